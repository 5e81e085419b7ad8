//! Hosted rooms: opening one, the host's console, the big screen, saved quizzes and reports.

pub(crate) mod api;
mod choice;
mod console;
mod disputes;
mod open;
mod quiz;
mod report;
mod screen;
#[cfg(feature = "ssr")]
pub(crate) mod service;

use leptos::prelude::*;
use leptos_meta::Title;
use leptos_router::hooks::use_query_map;
use protocol::room::GameId;

pub use self::{disputes::Disputes, quiz::QuizPage, report::ReportPage, screen::ScreenPage};
use crate::ui::loaded;

#[component]
pub fn HostPage() -> impl IntoView {
    let game = game_in_address();
    let shelf = Resource::new(move || game.get(), |_| api::read_shelf());
    let page = move |shelf| match game.get() {
        Some(game) => view! { <console::Console game shelf /> }.into_any(),
        None => view! { <open::Open shelf /> }.into_any(),
    };
    view! {
        <Title text=t!("Host a quiz") />
        {loaded(shelf, page)}
    }
}

fn game_in_address() -> Memo<Option<GameId>> {
    let query = use_query_map();
    Memo::new(move |_| GameId::parse(query.read().get_str("game")?).ok())
}

fn address(game: &GameId) -> String {
    format!("/host?game={game}")
}

pub fn report_address(id: &str) -> String {
    format!("/report?id={id}")
}
