//! What server functions work with. None of this is compiled for the browser.

pub mod cookies;
mod shell;

use std::{net::IpAddr, sync::Arc};

use axum::http::{HeaderValue, StatusCode, header::LOCATION, request::Parts};
use leptos::prelude::*;
use leptos_axum::ResponseOptions;
use live::{Rooms, Throttle};
use store::{Clock, Store, secret::Player};

pub use self::shell::shell;
use crate::api::Refused;

/// What the operator chose.
#[derive(Clone, Debug)]
pub struct Settings {
    pub solo: rules::solo::Limits,
    pub judge: judge::Mode,
    pub block_paste: bool,
    pub block_dev_tools: bool,
    pub filter_profanity: bool,
}

pub struct Services {
    pub store: Store,
    pub clock: Clock,
    pub settings: Settings,
    pub throttle: Arc<Throttle>,
    pub rooms: Arc<Rooms>,
}

/// Who sent a request. The server adds this to every request's extensions.
#[derive(Clone, Debug)]
pub struct Visitor {
    pub player: Player,
    pub address: IpAddr,
}

/// The services and the visitor of the request being served.
pub(crate) struct Call {
    services: Arc<Services>,
    pub visitor: Visitor,
}

impl Call {
    /// For a request that only reads.
    pub fn reading() -> Result<Self, Refused> {
        let visitor =
            with_context(|parts: &Parts| parts.extensions.get::<Visitor>().cloned()).flatten();
        let call = use_context().zip(visitor).map(|(services, visitor)| Self { services, visitor });
        call.ok_or(protocol::Code::Internal.into())
    }

    /// For an action, which counts against the player's allowance.
    pub fn acting() -> Result<Self, Refused> {
        let call = Self::reading()?;
        call.throttle.action(&call.visitor.player)?;
        Ok(call)
    }

    /// For an action that needs no earlier one, so that dropping the cookie would reset its limit.
    pub fn arriving() -> Result<Self, Refused> {
        let call = Self::acting()?;
        call.throttle.arrival(call.visitor.address)?;
        Ok(call)
    }
}

impl std::ops::Deref for Call {
    type Target = Services;

    fn deref(&self) -> &Services {
        &self.services
    }
}

/// Ends a plain form post: on to the page that it led to, or back to `form` with the refusal.
pub(crate) fn after_form(form: &str, outcome: Result<String, Refused>) {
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
