//! The hunt routes. Each takes `hunt`, in its query or in the body of a POST, for a hunt other than the featured one.

use leptos::{
    prelude::*,
    server_fn::codec::{GetUrl, Json, PutJson},
};
use protocol::{
    Reply, RequestId,
    desk::{Action, DeskView, PuzzleId},
    hunt::{GameSettings, HuntId, HuntView, PuzzleView, Scoreboard, TeamView},
};
#[cfg(feature = "ssr")]
use {
    crate::serve::{self, after_form},
    axum::{extract::Query, http::request::Parts},
    protocol::{Code, Refusal, hunt::HuntState},
    service::hunt::{desk, open, page, play, settings, teams, views},
};

use crate::api::{Patient, Refused};

pub fn address(hunt: HuntId) -> String {
    format!("/hunt?hunt={}", hunt.0)
}

/// The hunt that a request means: the one in its body, or else in `?hunt=`.
#[cfg(feature = "ssr")]
fn meant(hunt: Option<HuntId>) -> Result<Option<HuntId>, Refusal> {
    #[derive(serde::Deserialize)]
    struct InQuery {
        hunt: Option<HuntId>,
    }
    let in_query =
        with_context(|parts: &Parts| Query::<InQuery>::try_from_uri(&parts.uri)).transpose();
    let in_query = in_query
        .map_err(|_| Refusal::new(Code::BadRequest, "`hunt` must be a hunt's number.".into()))?;
    Ok(hunt.or(in_query.and_then(|query| query.hunt)))
}

#[cfg(feature = "ssr")]
fn aim(hunt: Option<HuntId>, number: u32, brief: Option<bool>) -> Result<play::Aim, Refusal> {
    Ok(play::Aim { hunt: meant(hunt)?, number, is_brief: brief == Some(true) })
}

#[server(prefix = "/api", endpoint = "game-settings", input = GetUrl, client = Patient)]
pub async fn read_settings(hunt: Option<HuntId>) -> Result<Reply<GameSettings>, Refused> {
    let call = serve::reading()?;
    Ok(Reply::ok(
        "The game's settings.",
        settings::view(&open(&call, meant(hunt)?).await?, call.clock.now()),
    ))
}

#[server(prefix = "/api", endpoint = "game-settings", input = PutJson, client = Patient)]
pub async fn change_settings(
    #[server(flatten)] changes: serde_json::Map<String, serde_json::Value>,
) -> Result<Reply<GameSettings>, Refused> {
    Ok(settings::change(&serve::acting()?, meant(None)?, changes).await?)
}

/// A `brief` reply leaves out what has a tag in `have`, and long texts unless their puzzles are `open`.
#[server(prefix = "/api", endpoint = "hunt", input = GetUrl, client = Patient)]
pub async fn read_hunt(
    hunt: Option<HuntId>,
    brief: Option<bool>,
    have: Option<String>,
    open: Option<String>,
) -> Result<Reply<HuntView>, Refused> {
    let (have, open) = (have.unwrap_or_default(), open.unwrap_or_default());
    let held = (brief == Some(true)).then(|| page::Held::new(&have, &open));
    Ok(Reply::ok("The hunt.", page::hunt(&serve::reading()?, meant(hunt)?, held).await?))
}

#[server(prefix = "/api", endpoint = "hunt/puzzles", input = GetUrl, client = Patient)]
pub async fn list_puzzles(hunt: Option<HuntId>) -> Result<Reply<Vec<PuzzleView>>, Refused> {
    let view = read_hunt(hunt, None, None, None).await?.data;
    if view.team.is_none() && view.state != HuntState::Finished {
        return Err(Code::NoTeam.into());
    }
    Ok(Reply::ok("Your team's open puzzles.", view.puzzles))
}

#[server(prefix = "/api", endpoint = "hunt/scoreboard", input = GetUrl, client = Patient)]
pub async fn read_scoreboard(hunt: Option<HuntId>) -> Result<Reply<Scoreboard>, Refused> {
    let call = serve::reading()?;
    Ok(Reply::ok(
        "The scoreboard.",
        views::scoreboard(&call, open(&call, meant(hunt)?).await?).await?,
    ))
}

#[server(prefix = "/api", endpoint = "hunt/team", input = Json, client = Patient)]
pub async fn create_team(
    hunt: Option<HuntId>,
    team: String,
    name: String,
    entry_code: Option<String>,
) -> Result<Reply<TeamView>, Refused> {
    Ok(teams::create(&serve::arriving()?, meant(hunt)?, &team, &name, entry_code).await?)
}

#[server(prefix = "/api", endpoint = "hunt/join", input = Json, client = Patient)]
pub async fn join_team(
    hunt: Option<HuntId>,
    code: String,
    name: String,
) -> Result<Reply<TeamView>, Refused> {
    Ok(teams::join(&serve::arriving()?, meant(hunt)?, &code, &name).await?)
}

/// Sends the team form. The page and a plain form post both come this way.
pub async fn enter(
    hunt: HuntId,
    field: impl Fn(&str) -> Option<String>,
) -> Result<Reply<TeamView>, Refused> {
    let text = |name| field(name).unwrap_or_default();
    if field("join").is_some() || (field("create").is_none() && field("code").is_some()) {
        join_team(Some(hunt), text("code"), text("name")).await
    } else {
        create_team(Some(hunt), text("team"), text("name"), field("entry_code")).await
    }
}

/// The team form, as it is sent before the WASM has arrived.
#[server(prefix = "/forms", endpoint = "team", client = Patient)]
pub async fn enter_team_by_form(
    #[server(flatten)] fields: std::collections::HashMap<String, String>,
) -> Result<(), Refused> {
    let field = |name: &str| fields.get(name).filter(|text| !text.trim().is_empty()).cloned();
    let hunt = HuntId(field("hunt").and_then(|id| id.parse().ok()).unwrap_or_default());
    let page = address(hunt);
    after_form(&page, enter(hunt, field).await.map(|_| page.clone()));
    Ok(())
}

#[server(prefix = "/api", endpoint = "hunt/leave", input = Json, client = Patient)]
pub async fn leave_team(hunt: Option<HuntId>) -> Result<Reply<()>, Refused> {
    Ok(teams::leave(&serve::acting()?, meant(hunt)?).await?)
}

#[server(prefix = "/api", endpoint = "hunt/answer", input = Json, client = Patient)]
pub async fn answer_puzzle(
    hunt: Option<HuntId>,
    puzzle: u32,
    guess: String,
    request: Option<RequestId>,
    brief: Option<bool>,
) -> Result<Reply<PuzzleView>, Refused> {
    Ok(play::answer(&serve::acting()?, aim(hunt, puzzle, brief)?, &guess, request).await?)
}

/// `hint` is its place among the puzzle's hints, from 0. Its `id` overrules that, as places can shift.
#[server(prefix = "/api", endpoint = "hunt/hint", input = Json, client = Patient)]
pub async fn buy_hint(
    hunt: Option<HuntId>,
    puzzle: u32,
    hint: usize,
    id: Option<u32>,
    brief: Option<bool>,
) -> Result<Reply<PuzzleView>, Refused> {
    Ok(play::hint(&serve::acting()?, aim(hunt, puzzle, brief)?, hint, id).await?)
}

#[server(prefix = "/api", endpoint = "hunt/message", input = Json, client = Patient)]
pub async fn write_message(
    hunt: Option<HuntId>,
    puzzle: u32,
    text: String,
    brief: Option<bool>,
) -> Result<Reply<PuzzleView>, Refused> {
    Ok(play::write(&serve::acting()?, aim(hunt, puzzle, brief)?, &text).await?)
}

#[server(prefix = "/api", endpoint = "organiser/hunts", input = Json, client = Patient)]
pub async fn create_hunt(title: String) -> Result<Reply<HuntId>, Refused> {
    Ok(Reply::ok("The hunt is made.", service::hunt::create(&serve::acting()?, title).await?))
}

#[server(prefix = "/api", endpoint = "organiser/hunt", input = GetUrl, client = Patient)]
pub async fn read_desk(hunt: HuntId) -> Result<Reply<DeskView>, Refused> {
    Ok(Reply::ok("The hunt, for its organisers.", desk::view(&serve::reading()?, hunt).await?))
}

#[server(prefix = "/api", endpoint = "organiser/hunt", input = Json, client = Patient)]
pub async fn act(hunt: HuntId, action: Action) -> Result<Reply<()>, Refused> {
    desk::act(&serve::acting()?, hunt, action).await?;
    Ok(Reply::ok("Done.", ()))
}

#[server(prefix = "/api", endpoint = "organiser/preview", input = Json, client = Patient)]
pub async fn preview(
    hunt: HuntId,
    puzzle: PuzzleId,
    markdown: String,
) -> Result<Reply<String>, Refused> {
    Ok(Reply::ok(
        "As players will see it.",
        desk::preview(&serve::acting()?, hunt, puzzle, &markdown).await?,
    ))
}
