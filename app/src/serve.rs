//! Between Leptos's request and the `service` crate. None of this is compiled for the browser.

use axum::http::{
    HeaderValue, StatusCode,
    header::{LOCATION, SET_COOKIE},
    request::Parts,
};
use leptos::prelude::*;
use leptos_axum::ResponseOptions;
use protocol::{Code, Refusal};
use service::{Call, Visitor, cookies};

use crate::api::Refused;

/// For a request that only reads.
pub fn reading() -> Result<Call, Refusal> {
    let visitor =
        with_context(|parts: &Parts| parts.extensions.get::<Visitor>().cloned()).flatten();
    let call = use_context().zip(visitor).map(|(services, visitor)| Call::new(services, visitor));
    call.ok_or(Code::Internal.into())
}

/// For an action, which counts against the player's allowance.
pub fn acting() -> Result<Call, Refusal> {
    let call = reading()?;
    call.throttle.action(&call.visitor.player)?;
    Ok(call)
}

/// For an action that needs no earlier one, so that dropping the cookie would reset its limit.
pub fn arriving() -> Result<Call, Refusal> {
    let call = acting()?;
    call.throttle.arrival(call.visitor.address)?;
    Ok(call)
}

pub fn set_cookie(name: &str, value: &str, days: i64) {
    if let Some(response) = use_context::<ResponseOptions>() {
        response.append_header(SET_COOKIE, cookies::set(name, value, days));
    }
}

/// Ends a plain form post: on to the page that it led to, or back to `form` with the refusal.
pub fn after_form(form: &str, outcome: Result<String, Refused>) {
    let page = outcome.unwrap_or_else(|Refused(refusal)| {
        let code = serde_json::to_value(refusal.code).unwrap_or_default();
        let joint = if form.contains('?') { '&' } else { '?' };
        format!("{form}{joint}refused={}", code.as_str().unwrap_or_default())
    });
    if let Some(response) = use_context::<ResponseOptions>() {
        response.set_status(StatusCode::SEE_OTHER);
        response.insert_header(
            LOCATION,
            HeaderValue::try_from(page).unwrap_or(HeaderValue::from_static("/")),
        );
    }
}

/// `page` if it is a path on this server, else the front page.
pub fn local(page: &str) -> &str {
    // Browsers read `//` and `/\` as the start of another host, and drop tabs before they do.
    let is_local = page.strip_prefix('/').is_some_and(|rest| {
        !rest.starts_with(['/', '\\']) && rest.bytes().all(|byte| byte.is_ascii_graphic())
    });
    if is_local { page } else { "/" }
}

#[cfg(test)]
mod tests {
    use super::local;

    #[test]
    fn switching_language_leads_to_no_other_site() {
        assert_eq!(local("/hunt?hunt=2"), "/hunt?hunt=2");
        for page in
            ["", "https://example.com", "//example.com", "/\\example.com", "/\t/example.com"]
        {
            assert_eq!(local(page), "/");
        }
    }
}
