//! The solo routes.

use leptos::{
    prelude::*,
    server_fn::codec::{GetUrl, Json},
};
use protocol::{
    RequestId,
    solo::{BoardView, GameView, HomeView, Kind, Period, QuestionId, Standing, TurnView},
};
#[cfg(feature = "ssr")]
use {
    crate::serve::{self, after_form},
    protocol::{Code, Guess, Reply},
    rules::{Millis, solo::Command},
    service::solo::{self, Choice},
};

use crate::api::{Patient, Refused};

type GameReply = protocol::Reply<GameView>;

#[server(prefix = "/api", endpoint = "solo/home", input = GetUrl, client = Patient)]
pub async fn home() -> Result<protocol::Reply<HomeView>, Refused> {
    Ok(Reply::ok("Welcome.", solo::home(&serve::reading()?).await?))
}

#[server(prefix = "/api", endpoint = "leaderboard", input = GetUrl, client = Patient)]
pub async fn leaderboard(
    pack: Option<String>,
    kind: Option<Kind>,
    period: Option<Period>,
) -> Result<protocol::Reply<Vec<Standing>>, Refused> {
    let (kind, period) = (kind.unwrap_or_default(), period.unwrap_or_default());
    Ok(Reply::ok("The top ten.", solo::top_ten(&serve::reading()?, pack, kind, period).await?))
}

#[server(prefix = "/api", endpoint = "solo/board", input = GetUrl, client = Patient)]
pub async fn board_page(
    pack: Option<String>,
    kind: Option<Kind>,
    period: Option<Period>,
) -> Result<protocol::Reply<BoardView>, Refused> {
    Ok(Reply::ok(
        "The board.",
        solo::board(&serve::reading()?, pack, kind, period.unwrap_or_default()).await?,
    ))
}

#[server(prefix = "/api", endpoint = "solo/start", input = Json, client = Patient)]
pub async fn start(
    name: Option<String>,
    pack: Option<String>,
    adaptive: Option<bool>,
    quick: Option<bool>,
) -> Result<GameReply, Refused> {
    let choice =
        Choice { name, pack, adaptive: adaptive == Some(true), quick: quick == Some(true) };
    Ok(solo::start(&serve::arriving()?, choice).await?)
}

/// The start form, as it is sent before the WASM has arrived.
#[server(prefix = "/forms", endpoint = "solo", client = Patient)]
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

#[server(prefix = "/api", endpoint = "solo/game", input = GetUrl, client = Patient)]
pub async fn game() -> Result<GameReply, Refused> {
    let game = solo::latest(&serve::reading()?).await?;
    Ok(Reply::ok("Your game.", game.ok_or(Code::NoGame)?))
}

#[server(prefix = "/api", endpoint = "solo/review", input = GetUrl, client = Patient)]
pub async fn review() -> Result<protocol::Reply<Vec<TurnView>>, Refused> {
    Ok(Reply::ok("Your closed questions.", solo::review(&serve::reading()?).await?))
}

#[server(prefix = "/api", endpoint = "solo/answer", input = Json, client = Patient)]
pub async fn answer(
    question: QuestionId,
    guess: String,
    elapsed_ms: Option<f64>,
    request: Option<RequestId>,
) -> Result<GameReply, Refused> {
    let call = serve::acting()?;
    let client_elapsed = elapsed_ms.map(|ms| Millis(ms.floor() as i64));
    Ok(solo::act(
        &call,
        Command::Answer { question, guess: Guess::parse(&guess)?, client_elapsed },
        request,
    )
    .await?)
}

#[server(prefix = "/api", endpoint = "solo/hint", input = Json, client = Patient)]
pub async fn hint(question: QuestionId, request: Option<RequestId>) -> Result<GameReply, Refused> {
    Ok(solo::act(&serve::acting()?, Command::Hint { question }, request).await?)
}

#[server(prefix = "/api", endpoint = "solo/skip", input = Json, client = Patient)]
pub async fn skip(question: QuestionId, request: Option<RequestId>) -> Result<GameReply, Refused> {
    Ok(solo::act(&serve::acting()?, Command::Skip { question }, request).await?)
}

#[server(prefix = "/api", endpoint = "solo/pause", input = Json, client = Patient)]
pub async fn pause(request: Option<RequestId>) -> Result<GameReply, Refused> {
    Ok(solo::act(&serve::acting()?, Command::Pause, request).await?)
}

#[server(prefix = "/api", endpoint = "solo/resume", input = Json, client = Patient)]
pub async fn resume(request: Option<RequestId>) -> Result<GameReply, Refused> {
    Ok(solo::act(&serve::acting()?, Command::Resume, request).await?)
}

#[server(prefix = "/api", endpoint = "solo/finish", input = Json, client = Patient)]
pub async fn finish(request: Option<RequestId>) -> Result<GameReply, Refused> {
    Ok(solo::act(&serve::acting()?, Command::Finish, request).await?)
}

#[server(prefix = "/api", endpoint = "solo/abandon", input = Json, client = Patient)]
pub async fn abandon(request: Option<RequestId>) -> Result<GameReply, Refused> {
    Ok(solo::act(&serve::acting()?, Command::Abandon, request).await?)
}
