use leptos::prelude::*;
use leptos_router::hooks::use_location;
#[cfg(feature = "ssr")]
use {
    crate::backend::{after_form, cookies},
    axum::http::header::SET_COOKIE,
    leptos_axum::ResponseOptions,
};

use super::{catalogue::Catalogue, language::Language};
use crate::api::Refused;

/// A plain form even once the WASM runs, since only a new page brings another catalogue.
#[component]
pub fn Languages() -> impl IntoView {
    let location = use_location();
    let (path, query) = (location.pathname, location.search);
    let page = move || match query.get().trim_start_matches('?') {
        "" => path.get(),
        query => format!("{}?{query}", path.get()),
    };
    let chosen = Catalogue::current().language;
    let button = move |language: Language| {
        let (code, current) = (language.code(), (language == chosen).then_some("true"));
        view! { <button class="quiet small" name="language" value=code lang=code aria-current=current>{language.name()}</button> }
    };
    view! {
        <form class="languages" method="post" action="/forms/language" aria-label=t!("Language")>
            <input type="hidden" name="page" value=page />
            {Language::ALL.into_iter().map(button).collect_view()}
        </form>
    }
}

#[server(prefix = "/forms", endpoint = "language")]
pub async fn choose_language(language: String, page: String) -> Result<(), Refused> {
    if let Some(language) = Language::from_code(&language)
        && let Some(response) = use_context::<ResponseOptions>()
    {
        let cookie = cookies::set(cookies::LANGUAGE, language.code(), cookies::PLAYER_DAYS);
        response.append_header(SET_COOKIE, cookie);
    }
    after_form("/", Ok(local(&page).to_owned()));
    Ok(())
}

/// `page` if it is a path on this server, else the front page.
#[cfg(feature = "ssr")]
pub fn local(page: &str) -> &str {
    // Browsers read `//` and `/\` as the start of another host, and drop tabs before they do.
    let is_local = page.strip_prefix('/').is_some_and(|rest| {
        !rest.starts_with(['/', '\\']) && rest.bytes().all(|byte| byte.is_ascii_graphic())
    });
    if is_local { page } else { "/" }
}
