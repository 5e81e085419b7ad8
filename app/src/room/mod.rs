//! Rooms: the lobby at `/play`, and the live game.

mod api;
mod chat;
mod choices;
mod connection;
mod lobby;
mod stage;
mod state;
mod table;

use leptos::prelude::*;
use leptos_meta::Title;
use leptos_router::{
    NavigateOptions,
    hooks::{use_navigate, use_query_map},
};
use protocol::room::{ClientMessage, GameId};

use self::{connection::Connection, state::Status};
use crate::ui::{Problem, browser::request_id, loaded};

#[component]
pub fn PlayPage() -> impl IntoView {
    let query = use_query_map();
    let entrance = Resource::new(move || query.read().get("game"), api::entrance);
    let page = move |entrance_view: api::EntranceView| match entrance_view.seated.clone() {
        Some(game) => view! { <Room game on_gone=move || entrance.refetch() /> }.into_any(),
        None => {
            view! { <lobby::Lobby entrance=entrance_view on_seated=move || entrance.refetch() /> }
                .into_any()
        }
    };
    view! {
        <Title text="Play with friends" />
        {loaded(entrance, page)}
    }
}

/// Goes to `address`; if the page is there already, its data must be fetched anew instead.
fn go(navigate: &impl Fn(&str, NavigateOptions), address: &str, refetch: Callback<()>) {
    let location = window().location();
    if location.pathname().unwrap_or_default() + &location.search().unwrap_or_default() == address {
        refetch.run(());
    } else {
        navigate(address, NavigateOptions::default());
    }
}

fn address(game: &GameId) -> String {
    format!("/play?game={game}")
}

#[component]
fn Room(game: GameId, #[prop(into)] on_gone: Callback<()>) -> impl IntoView {
    let connection = Connection::open(game.clone());
    let (room, navigate) = (connection.room, use_navigate());
    let to_lobby = StoredValue::new(move || go(&navigate, "/play", on_gone));
    Effect::new(move || {
        if room.status.get() == Status::Left {
            to_lobby.with_value(|go| go());
        }
    });
    let status = move || {
        match room.status.get() {
        Status::Offline => view! { <p class="banner warn">"You are offline. Reconnecting…"</p> }.into_any(),
        Status::Ended(reason) => view! {
            <p class="banner bad row spread">
                {reason} <button on:click=move |_| to_lobby.with_value(|go| go())>"Back to the lobby"</button>
            </p>
        }
        .into_any(),
        Status::Connecting | Status::Online | Status::Left => ().into_any(),
    }
    };
    view! {
        <div role="status" class="live sticky">{status}</div>
        <div class="room wide">
            <div class="stack">
                <stage::Stage connection game=game.clone() />
                <Problem text=room.problem />
            </div>
            <table::Statistics room game>
                <button class="quiet" on:click=move |_| connection.send(ClientMessage::Leave { request: request_id() })>
                    "Leave"
                </button>
            </table::Statistics>
            <chat::Chat connection=Some(connection) />
        </div>
    }
}
