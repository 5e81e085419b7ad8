use leptos::prelude::*;
use leptos_router::hooks::use_location;
use protocol::Language;

use crate::{
    api::{Patient, Refused},
    i18n::language,
};
#[cfg(feature = "ssr")]
use {crate::serve, service::cookies};

/// A plain form even once the WASM runs, since only a new page brings another catalogue.
#[component]
pub fn Languages() -> impl IntoView {
    let location = use_location();
    let (path, query) = (location.pathname, location.search);
    let page = move || match query.get().trim_start_matches('?') {
        "" => path.get(),
        query => format!("{}?{query}", path.get()),
    };
    let chosen = language();
    let button = move |language: Language| {
        let (code, current) = (language.code(), (language == chosen).then_some("true"));
        view! {
            <button class="quiet small" name="language" value=code lang=code aria-current=current>
                {language.name()}
            </button>
        }
    };
    view! {
        <form class="languages" method="post" action="/forms/language" aria-label=t!(language)>
            <input type="hidden" name="page" value=page />
            {Language::ALL.iter().copied().map(button).collect_view()}
        </form>
    }
}

#[server(prefix = "/forms", endpoint = "language", client = Patient)]
pub async fn choose_language(language: String, page: String) -> Result<(), Refused> {
    if let Some(language) = Language::from_code(&language) {
        serve::set_cookie(cookies::LANGUAGE, language.code(), cookies::PLAYER_DAYS);
    }
    serve::after_form("/", Ok(serve::local(&page).to_owned()));
    Ok(())
}
