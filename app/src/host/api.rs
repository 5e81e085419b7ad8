//! Opening a hosted room, saved quizzes and reports. Hosting itself goes over the room's socket.

use leptos::{
    prelude::*,
    server_fn::codec::{GetUrl, Json},
};
use protocol::{
    Reply,
    pack::PackView,
    quiz::{Choice, Item, Quiz, QuizEntry, SavedQuiz},
    report::{Dispute, Report, ReportEntry},
    room::GameId,
    show::Settings,
};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
#[cfg(feature = "ssr")]
use {
    super::service::{disputes, opening, quizzes, reports},
    crate::backend::Call,
};

use crate::api::Refused;

#[derive(Clone, Serialize, Deserialize, JsonSchema)]
pub struct Shelf {
    pub is_organiser: bool,
    pub packs: Vec<PackView>,
    pub quizzes: Vec<QuizEntry>,
    /// The visitor's rooms that are still open, with the title that each began with.
    pub rooms: Vec<(GameId, String)>,
    pub reports: Vec<ReportEntry>,
}

#[derive(Clone, Serialize, Deserialize, JsonSchema)]
pub struct Opened {
    pub game: GameId,
    pub pin: String,
}

/// What the visitor can host, and has hosted.
#[server(prefix = "/api", endpoint = "host", input = GetUrl)]
pub async fn read_shelf() -> Result<Reply<Shelf>, Refused> {
    Ok(Reply::ok("What you can host.", opening::shelf(&Call::reading()?).await?))
}

#[server(prefix = "/api", endpoint = "host/open", input = Json)]
pub async fn open_room(
    choice: Choice,
    settings: Option<Settings>,
    class_list: Option<String>,
) -> Result<Reply<Opened>, Refused> {
    let opened = opening::open(
        &Call::arriving()?,
        choice,
        settings.unwrap_or_default(),
        class_list.unwrap_or_default(),
    )
    .await?;
    Ok(Reply::ok("Your room is open.", opened))
}

#[server(prefix = "/api", endpoint = "host/next", input = Json)]
pub async fn next_quiz(
    game: String,
    choice: Choice,
    keep_scores: Option<bool>,
) -> Result<Reply<()>, Refused> {
    opening::load(&Call::acting()?, &GameId::parse(&game)?, choice, keep_scores.unwrap_or(false))
        .await?;
    Ok(Reply::ok("The next quiz is ready.", ()))
}

/// `id` is a hosted quiz's, or `hunt-` and a hunt's number.
#[server(prefix = "/api", endpoint = "report", input = GetUrl)]
pub async fn read_report(id: String) -> Result<Reply<Report>, Refused> {
    Ok(Reply::ok("The report.", reports::page(&Call::acting()?, &id).await?))
}

#[server(prefix = "/api", endpoint = "report/delete", input = Json)]
pub async fn delete_report(id: String) -> Result<Reply<()>, Refused> {
    reports::delete(&Call::acting()?, &id).await?;
    Ok(Reply::ok("The game is deleted, with its players' data.", ()))
}

/// Returns the new quiz's id.
#[server(prefix = "/api", endpoint = "organiser/quizzes", input = Json)]
pub async fn create_quiz(quiz: Quiz) -> Result<Reply<i64>, Refused> {
    let call = Call::acting()?;
    Ok(Reply::ok(
        "The quiz is made.",
        call.store.add_quiz(&call.organiser().await?, &quiz.checked()?).await?,
    ))
}

#[server(prefix = "/api", endpoint = "organiser/quiz", input = GetUrl)]
pub async fn read_quiz(id: i64) -> Result<Reply<SavedQuiz>, Refused> {
    Ok(Reply::ok("The quiz.", quizzes::read(&Call::reading()?, id).await?))
}

/// Returns the new revision.
#[server(prefix = "/api", endpoint = "organiser/quiz", input = Json)]
pub async fn save_quiz(id: i64, revision: i32, quiz: Quiz) -> Result<Reply<i32>, Refused> {
    Ok(Reply::ok(
        "Saved.",
        quizzes::save(&Call::acting()?, SavedQuiz { id, revision, quiz }).await?,
    ))
}

#[server(prefix = "/api", endpoint = "organiser/quiz/delete", input = Json)]
pub async fn delete_quiz(id: i64) -> Result<Reply<()>, Refused> {
    let call = Call::acting()?;
    call.store.delete_quiz(quizzes::own(&call, id).await?.id).await?;
    Ok(Reply::ok("The quiz is deleted.", ()))
}

/// A pack's first questions that match, as a quiz names them.
#[server(prefix = "/api", endpoint = "organiser/quiz/items", input = GetUrl)]
pub async fn pack_items(slug: String, search: Option<String>) -> Result<Reply<Vec<Item>>, Refused> {
    Ok(Reply::ok(
        "The questions.",
        quizzes::items(&Call::reading()?, &slug, &search.unwrap_or_default()).await?,
    ))
}

#[server(prefix = "/api", endpoint = "organiser/pack/disputes", input = GetUrl)]
pub async fn list_disputes(slug: String) -> Result<Reply<Vec<Dispute>>, Refused> {
    Ok(Reply::ok(
        "The guesses that the pack did not accept.",
        disputes::list(&Call::reading()?, &slug).await?,
    ))
}

/// Makes a disputed guess one of its question's accepted answers.
#[server(prefix = "/api", endpoint = "organiser/pack/accept", input = Json)]
pub async fn accept_dispute(
    slug: String,
    question: String,
    guess: String,
) -> Result<Reply<()>, Refused> {
    disputes::accept(&Call::acting()?, &slug, &question, &guess).await?;
    Ok(Reply::ok("The pack accepts it from now on.", ()))
}
