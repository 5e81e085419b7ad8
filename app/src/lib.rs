//! The pages, each with its server functions beside it.
#![recursion_limit = "256"]

// First, so that its macros reach the other modules.
#[macro_use]
mod i18n;

mod account;
pub mod api;
#[cfg(feature = "ssr")]
pub mod backend;
mod host;
mod hunt;
mod lazy;
mod packs;
mod room;
mod solo;
mod ui;

use leptos::prelude::*;
use leptos_meta::{Title, provide_meta_context};
use leptos_router::{
    Lazy, SsrMode,
    components::{A, Route, Router, Routes},
    path,
};

#[component]
pub fn App() -> impl IntoView {
    provide_meta_context();
    ui::browser::provide_hydration();
    ui::sound::provide();
    // Pages are rendered whole before they are sent, so that they work before any script runs.
    view! {
        <Title formatter=|page: String| format!("{page} · Quizhall") text=t!("Trivia for everyone") />
        <Router>
            <header class="site-header">
                <a href="/" class="brand">
                    <img src="/icon.svg" alt="" width="36" height="36" />
                    "Quizhall"
                </a>
                <nav aria-label=t!("Main")>
                    <A href="/" exact=true>{t!("Solo")}</A>
                    <A href="/play">{t!("Rooms")}</A>
                    <A href="/host">{t!("Host")}</A>
                    <A href="/hunt">{t!("Hunt")}</A>
                    <A href="/leaderboard">{t!("Leaderboard")}</A>
                </nav>
                <ui::sound::SoundSwitch />
            </header>
            <main>
                <Routes fallback=ui::NotFound>
                    <Route path=path!("/") view=solo::SoloPage ssr=SsrMode::Async />
                    <Route path=path!("/leaderboard") view=solo::LeaderboardPage ssr=SsrMode::Async />
                    <Route path=path!("/play") view=room::PlayPage ssr=SsrMode::Async />
                    <Route path=path!("/host") view={Lazy::<lazy::Host>::new()} ssr=SsrMode::Async />
                    <Route path=path!("/screen") view={Lazy::<lazy::Screen>::new()} ssr=SsrMode::Async />
                    <Route path=path!("/report") view={Lazy::<lazy::Report>::new()} ssr=SsrMode::Async />
                    <Route path=path!("/account/quiz") view={Lazy::<lazy::Quiz>::new()} ssr=SsrMode::Async />
                    <Route path=path!("/hunt") view=hunt::HuntPage ssr=SsrMode::Async />
                    <Route path=path!("/hunt/scoreboard") view=hunt::ScoreboardPage ssr=SsrMode::Async />
                    <Route path=path!("/account") view={Lazy::<lazy::Account>::new()} ssr=SsrMode::Async />
                    <Route path=path!("/account/hunt") view={Lazy::<lazy::Desk>::new()} ssr=SsrMode::Async />
                    <Route path=path!("/account/packs") view={Lazy::<lazy::Library>::new()} ssr=SsrMode::Async />
                    <Route path=path!("/account/pack") view={Lazy::<lazy::Editor>::new()} ssr=SsrMode::Async />
                </Routes>
            </main>
            <footer class="site-footer"><A href="/account">{t!("For organisers")}</A> <i18n::Languages /></footer>
        </Router>
    }
}
