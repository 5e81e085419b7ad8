//! The solo routes.

use leptos::{
    prelude::*,
    server_fn::codec::{GetUrl, Json},
};
use protocol::{
    RequestId,
    pack::PackView,
    solo::{GameView, QuestionId, TurnView},
};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
#[cfg(feature = "ssr")]
use {
    super::service::{self, Choice},
    crate::backend::{Call, after_form},
    protocol::{Code, Guess, Reply},
    rules::{Millis, solo::Command},
};

use super::deterrents::Deterrents;
use crate::api::Refused;

type GameReply = protocol::Reply<GameView>;

#[derive(Clone, Serialize, Deserialize, JsonSchema)]
pub struct HomeView {
    pub game: Option<GameView>,
    pub packs: Vec<PackView>,
    pub deterrents: Deterrents,
}

#[server(prefix = "/api", endpoint = "solo/home", input = GetUrl)]
pub async fn home() -> Result<protocol::Reply<HomeView>, Refused> {
    let call = Call::reading()?;
    let mut packs = call.store.shared_packs().await?;
    packs.retain(|pack| pack.typed_questions > 0);
    let deterrents =
        Deterrents { paste: call.settings.block_paste, dev_tools: call.settings.block_dev_tools };
    Ok(Reply::ok("Welcome.", HomeView { game: service::latest(&call).await?, packs, deterrents }))
}

#[server(prefix = "/api", endpoint = "solo/start", input = Json)]
pub async fn start(
    name: Option<String>,
    pack: Option<String>,
    adaptive: Option<bool>,
    quick: Option<bool>,
) -> Result<GameReply, Refused> {
    let choice =
        Choice { name, pack, adaptive: adaptive == Some(true), quick: quick == Some(true) };
    service::start(&Call::arriving()?, choice).await
}

/// The start form, as it is sent before the WASM has arrived.
#[server(prefix = "/forms", endpoint = "solo")]
pub async fn start_by_form(
    name: Option<String>,
    pack: Option<String>,
    adaptive: Option<String>,
    quick: Option<String>,
) -> Result<(), Refused> {
    let started = start(name, pack, Some(adaptive.is_some()), Some(quick.is_some())).await;
    after_form("/", started.map(|_| "/".to_owned()));
    Ok(())
}

#[server(prefix = "/api", endpoint = "solo/game", input = GetUrl)]
pub async fn game() -> Result<GameReply, Refused> {
    let game = service::latest(&Call::reading()?).await?;
    Ok(Reply::ok("Your game.", game.ok_or(Code::NoGame)?))
}

#[server(prefix = "/api", endpoint = "solo/review", input = GetUrl)]
pub async fn review() -> Result<protocol::Reply<Vec<TurnView>>, Refused> {
    Ok(Reply::ok("Your closed questions.", service::review(&Call::reading()?).await?))
}

#[server(prefix = "/api", endpoint = "solo/answer", input = Json)]
pub async fn answer(
    question: QuestionId,
    guess: String,
    elapsed_ms: Option<f64>,
    request: Option<RequestId>,
) -> Result<GameReply, Refused> {
    let call = Call::acting()?;
    let client_elapsed = elapsed_ms.map(|ms| Millis(ms.floor() as i64));
    service::act(
        &call,
        Command::Answer { question, guess: Guess::parse(&guess)?, client_elapsed },
        request,
    )
    .await
}

#[server(prefix = "/api", endpoint = "solo/hint", input = Json)]
pub async fn hint(question: QuestionId, request: Option<RequestId>) -> Result<GameReply, Refused> {
    service::act(&Call::acting()?, Command::Hint { question }, request).await
}

#[server(prefix = "/api", endpoint = "solo/skip", input = Json)]
pub async fn skip(question: QuestionId, request: Option<RequestId>) -> Result<GameReply, Refused> {
    service::act(&Call::acting()?, Command::Skip { question }, request).await
}

#[server(prefix = "/api", endpoint = "solo/pause", input = Json)]
pub async fn pause(request: Option<RequestId>) -> Result<GameReply, Refused> {
    service::act(&Call::acting()?, Command::Pause, request).await
}

#[server(prefix = "/api", endpoint = "solo/resume", input = Json)]
pub async fn resume(request: Option<RequestId>) -> Result<GameReply, Refused> {
    service::act(&Call::acting()?, Command::Resume, request).await
}

#[server(prefix = "/api", endpoint = "solo/finish", input = Json)]
pub async fn finish(request: Option<RequestId>) -> Result<GameReply, Refused> {
    service::act(&Call::acting()?, Command::Finish, request).await
}

#[server(prefix = "/api", endpoint = "solo/abandon", input = Json)]
pub async fn abandon(request: Option<RequestId>) -> Result<GameReply, Refused> {
    service::act(&Call::acting()?, Command::Abandon, request).await
}
