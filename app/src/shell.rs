use std::sync::Arc;

use axum::http::{HeaderValue, header::CONTENT_SECURITY_POLICY};
use leptos::{nonce::use_nonce, prelude::*};
use leptos_axum::ResponseOptions;
use leptos_meta::MetaTags;

use service::Services;

use crate::{App, i18n};

/// In old JavaScript, since it is for browsers that run nothing newer.
const BROWSER_CHECK: &str = "function tooOld() { document.getElementById('too-old').hidden = false; }\
    if (!window.WebAssembly) tooOld();\
    else addEventListener('unhandledrejection', function (event) { if (event.reason instanceof WebAssembly.CompileError) tooOld(); });";

/// A piece of the WASM that cannot be fetched ends the page, so a short gap in the Wi-Fi must not.
const FETCH_PIECES_PATIENTLY: &str = "(function (once) { window.fetch = function again(what, how, wait) {\
    return once(what, how).catch(function (error) {\
    if (wait > 4000 || !/[.]wasm$/.test(what)) throw error;\
    return new Promise(function (go) { setTimeout(go, wait || 500); })\
    .then(function () { return again(what, how, 2 * (wait || 500)); }); }); }; })(fetch);";

/// The document around every page.
pub fn shell(options: LeptosOptions) -> impl IntoView {
    set_content_security_policy();
    let language = i18n::language();
    let has_leaderboards =
        use_context::<Arc<Services>>().is_none_or(|services| services.settings.has_leaderboards);
    view! {
        <!DOCTYPE html>
        <html lang=language.code()>
            <head>
                <meta charset="utf-8" />
                <meta name="viewport" content="width=device-width, initial-scale=1" />
                <meta name="color-scheme" content="light dark" />
                <meta name="theme-color" content="#2a1458" />
                <meta name="description" content=t!(trivia_and_puzzle_hunts_that_anyone) />
                <link rel="icon" href="/icon.svg" type="image/svg+xml" />
                <link rel="apple-touch-icon" href="/icon-192.png" />
                <link rel="manifest" href="/manifest.webmanifest" />
                <link rel="stylesheet" href="/pkg/quizhall.css" />
                <script nonce=use_nonce() inner_html=FETCH_PIECES_PATIENTLY></script>
                {i18n::script_tag()}
                <AutoReload options=options.clone() />
                <HydrationScripts options />
                <MetaTags />
            </head>
            <body class:no-leaderboards=!has_leaderboards>
                <App />
                <p id="too-old" class="banner bad" role="alert" hidden>
                    {t!(this_browser_cannot_run_quizhall_update)}
                </p>
                <noscript>
                    <p class="banner bad">{t!(quizhall_needs_javascript_switch_it_on)}</p>
                </noscript>
                <script nonce=use_nonce() inner_html=BROWSER_CHECK></script>
                <p id="crashed" class="banner bad row spread" role="alert" hidden>
                    {t!(this_page_has_stopped_working_whatever)}
                    <a class="button" href="" rel="external">
                        {t!(reload)}
                    </a>
                </p>
            </body>
        </html>
    }
}

fn set_content_security_policy() {
    let (Some(nonce), Some(response)) = (use_nonce(), use_context::<ResponseOptions>()) else {
        return;
    };
    // `cargo leptos watch` reloads the page through a socket on another port.
    let reload = if std::env::var_os("LEPTOS_WATCH").is_some() { " ws:" } else { "" };
    let policy = format!(
        "default-src 'self'; script-src 'self' 'nonce-{nonce}' 'wasm-unsafe-eval'; \
         style-src-attr 'unsafe-inline'; connect-src 'self'{reload}; object-src 'none'; \
         base-uri 'none'; form-action 'self'; frame-ancestors 'none'"
    );
    if let Ok(policy) = HeaderValue::try_from(policy) {
        response.insert_header(CONTENT_SECURITY_POLICY, policy);
    }
}
