//! Solo trivia: the start form, the game, the review and the leaderboard.

pub mod api;
mod deterrents;
mod leaderboard;
mod play;
mod results;

mod session;
mod start;

use leptos::prelude::*;
use leptos_meta::Title;
use protocol::solo::{HomeView, State};

pub use self::leaderboard::LeaderboardPage;
use self::session::Session;
use crate::{lazy, ui::loaded};

#[derive(Clone, Copy, PartialEq)]
enum Screen {
    Start,
    Playing,
    Results,
}

#[component]
pub fn SoloPage() -> impl IntoView {
    view! {
        <Title text=t!(trivia_for_everyone) />
        {loaded(Resource::new(|| (), |()| api::home()), |home| view! { <Solo home /> })}
    }
}

#[component]
fn Solo(home: HomeView) -> impl IntoView {
    let session = Session::new(home.game);
    let packs = StoredValue::new(home.packs);
    provide_context(session);
    provide_context(home.deterrents);
    let screen = Memo::new(move |before: Option<&Screen>| match session.read(|game| game.state) {
        None => Screen::Start,
        Some(State::Created | State::Active | State::Paused) => Screen::Playing,
        // A game that ended on an earlier visit is shown beside the start form.
        Some(_) if matches!(before, None | Some(Screen::Start)) || session.dismissed.get() => {
            Screen::Start
        }
        Some(_) => Screen::Results,
    });
    move || match screen.get() {
        Screen::Start => view! { <start::Start session packs=packs.get_value() /> }.into_any(),
        Screen::Playing => lazy::Solo::Playing.view(),
        Screen::Results => lazy::Solo::Results.view(),
    }
}

#[component]
pub fn Playing() -> impl IntoView {
    view! { <play::Play session=expect_context() deterrents=expect_context() /> }
}

#[component]
pub fn Results() -> impl IntoView {
    view! { <results::Results session=expect_context() /> }
}

#[component]
pub fn LastGame() -> impl IntoView {
    view! { <results::LastGame session=expect_context() /> }
}
