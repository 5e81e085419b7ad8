//! A player's reading and playing, in two statements and no transaction: a team is read with its
//! version, and is saved only if that still holds.

use std::{collections::HashMap, sync::Arc};

use protocol::{
    Reply, RequestId,
    desk::PuzzleId,
    hunt::{GuessEntry, HuntId, MessageEntry, PuzzleView, TeamId},
};
use rules::{Timestamp, hunt::Team};
use serde::{Deserialize, de::DeserializeOwned};
use sqlx::{Postgres, pool::PoolConnection, postgres::PgArguments, query::QueryAs, types::Json};

use super::{Edition, edition::Version};
use crate::{
    Result, Store,
    secret::{self, Player},
    signed, unsigned,
};

/// How many guesses a team sees for each puzzle.
const TEAM_GUESSES: usize = 30;

/// The hunt's version, the visitor's seat, and something more of their team.
macro_rules! visit_sql {
    ($more:literal) => {
        concat!(
            "SELECT hunts.id, hunts.xmin::text, seat.* FROM hunts LEFT JOIN LATERAL (
                 SELECT name, has_guessed, teams.id, teams.xmin::text, code, team, ", $more, "
                 FROM team_members JOIN teams ON teams.id = team_id WHERE team_members.hunt_id = hunts.id AND player = $2 LIMIT 1
             ) AS seat ON true WHERE hunts.id = (SELECT coalesce($1, featured_hunt_id) FROM site)"
        )
    };
}

/// The [`Log`] of hunt `$1` and team `$2` for each `puzzle`.
macro_rules! log_sql {
    () => {
        "SELECT puzzle, ARRAY(
             SELECT line FROM hunt_guesses WHERE team_id = $2 AND puzzle_id = puzzle ORDER BY id DESC LIMIT 30
         ), ARRAY(
             SELECT jsonb_build_object('player', author, 'text', text) FROM hunt_messages
             WHERE hunt_id = $1 AND team_id = $2 AND puzzle_id = puzzle ORDER BY id
         )"
    };
}

/// Saves the team and whatever goes with that, and gives the puzzle's log from before.
macro_rules! save_sql {
    ($more:literal) => {
        concat!(
            "WITH saved AS (UPDATE teams SET team = $4 WHERE id = $2 AND xmin::text = $3 RETURNING $5::integer AS puzzle) ",
            $more,
            log_sql!(),
            " FROM saved"
        )
    };
}

type VisitRow<T> = (
    i64,
    Version,
    Option<String>,
    Option<bool>,
    Option<i64>,
    Option<Version>,
    Option<String>,
    Option<Json<Team>>,
    Option<Json<T>>,
);
type LogRow = (i32, Vec<Json<GuessEntry>>, Vec<Json<MessageEntry>>);
type Query<'q, Row> = QueryAs<'q, Postgres, Row, PgArguments>;

/// A hunt as one player finds it. It holds a connection.
pub struct Visit {
    db: PoolConnection<Postgres>,
    pub edition: Arc<Edition>,
}

pub struct Seat<T> {
    pub name: String,
    pub has_guessed: bool,
    pub team_id: TeamId,
    pub team_code: String,
    pub team: Team,
    version: Version,
    pub more: T,
}

/// The names of a team's members.
pub type Members = Vec<String>;

/// What a team has had to do with a request and its guess.
#[derive(Deserialize)]
pub struct Precedent {
    pub first_reply: Option<Reply<PuzzleView>>,
    pub tried_at: Vec<PuzzleId>,
}

/// A team's latest guesses at a puzzle, newest first, and its messages about it.
#[derive(Default)]
pub struct Log {
    pub guesses: Vec<GuessEntry>,
    pub messages: Vec<MessageEntry>,
}

pub struct NewGuess<'a> {
    pub player: &'a Player,
    pub at: Timestamp,
    pub line: GuessEntry,
    pub near: bool,
    pub request: Option<&'a RequestId>,
    pub reply: &'a Reply<PuzzleView>,
}

/// What is stored with a team's turn.
pub enum Addition<'a> {
    Nothing,
    /// It also ties the player to the team.
    Guess(NewGuess<'a>),
    Message(MessageEntry),
}

fn digest(guess: &str) -> String {
    secret::hash(judge::normalise(guess))
}

fn log((puzzle, guesses, messages): LogRow) -> (PuzzleId, Log) {
    let log = Log {
        guesses: guesses.into_iter().map(|line| line.0).collect(),
        messages: messages.into_iter().map(|line| line.0).collect(),
    };
    (PuzzleId(unsigned(puzzle)), log)
}

impl Store {
    /// `None` for `hunt` is the featured one.
    pub async fn visit_hunt(
        &self,
        hunt: Option<HuntId>,
        player: &Player,
    ) -> Result<Option<(Visit, Option<Seat<Members>>)>> {
        let query = sqlx::query_as(visit_sql!(
            "to_jsonb(ARRAY(SELECT name FROM team_members WHERE team_id = teams.id ORDER BY name_key))"
        ));
        self.visit(query.bind(hunt.map(|id| id.0)).bind(player.as_str())).await
    }

    /// As [`Store::visit_hunt`], for a turn that may be a guess.
    pub async fn play_hunt(
        &self,
        hunt: Option<HuntId>,
        player: &Player,
        request: Option<&RequestId>,
        guess: Option<&str>,
    ) -> Result<Option<(Visit, Option<Seat<Precedent>>)>> {
        let query = sqlx::query_as(visit_sql!(
            "jsonb_build_object(
                 'first_reply', (SELECT reply FROM hunt_guesses WHERE team_id = teams.id AND request = (SELECT $3::text)),
                 'tried_at', ARRAY(SELECT puzzle_id FROM hunt_guesses WHERE team_id = teams.id AND digest = (SELECT $4::text))
             )"
        ));
        let query = query.bind(hunt.map(|id| id.0)).bind(player.as_str());
        self.visit(query.bind(request.map(RequestId::as_str)).bind(guess.map(digest))).await
    }

    async fn visit<T: DeserializeOwned + Send + Unpin + 'static>(
        &self,
        query: Query<'_, VisitRow<T>>,
    ) -> Result<Option<(Visit, Option<Seat<T>>)>> {
        let mut db = self.pool.acquire().await?;
        let Some((id, edition, name, has_guessed, team_id, version, code, team, more)) =
            query.fetch_optional(&mut *db).await?
        else {
            return Ok(None);
        };
        let seat = || {
            Some(Seat {
                name: name?,
                has_guessed: has_guessed?,
                team_id: TeamId(team_id?),
                team_code: code?,
                team: team?.0,
                version: version?,
                more: more?.0,
            })
        };
        let edition = self.editions.get(&mut db, HuntId(id), edition).await?;
        Ok(edition.map(|edition| (Visit { db, edition }, seat())))
    }
}

impl Visit {
    pub async fn logs(
        &mut self,
        team: TeamId,
        puzzles: &[PuzzleId],
    ) -> Result<HashMap<PuzzleId, Log>> {
        if puzzles.is_empty() {
            return Ok(HashMap::new());
        }
        let query =
            sqlx::query_as(concat!(log_sql!(), " FROM unnest((SELECT $3::integer[])) AS puzzle"));
        let puzzles: Vec<i32> = puzzles.iter().map(|id| signed(id.0)).collect();
        let query = query.bind(self.edition.id.0).bind(team.0).bind(puzzles);
        Ok(query.fetch_all(&mut *self.db).await?.into_iter().map(log).collect())
    }

    /// Commits a turn at a puzzle, and returns its log. `None`, with nothing stored, if the team or
    /// its members have changed since it was read.
    pub async fn save<T>(
        &mut self,
        seat: &mut Seat<T>,
        puzzle: PuzzleId,
        addition: Addition<'_>,
    ) -> Result<Option<Log>> {
        if !matches!(addition, Addition::Nothing) {
            seat.team.note_activity(puzzle);
        }
        let saving = |sql: &'static str| {
            let query =
                sqlx::query_as::<_, LogRow>(sql).bind(self.edition.id.0).bind(seat.team_id.0);
            query.bind(&seat.version).bind(Json(&seat.team)).bind(signed(puzzle.0))
        };
        let query = match &addition {
            Addition::Nothing => saving(save_sql!("")),
            Addition::Guess(guess) => saving(save_sql!(
                ", tied AS (UPDATE team_members SET has_guessed = true FROM saved WHERE hunt_id = $1 AND player = $6 AND NOT has_guessed),
                 logged AS (
                     INSERT INTO hunt_guesses (hunt_id, team_id, puzzle_id, at, line, digest, near, request, reply)
                     SELECT $1, $2, puzzle, $7, $8, $9, $10, $11, $12 FROM saved
                 ) "
            ))
            .bind(guess.player.as_str())
            .bind(guess.at.0)
            .bind(Json(&guess.line))
            .bind(digest(&guess.line.text))
            .bind(guess.near)
            .bind(guess.request.map(RequestId::as_str))
            .bind(Json(guess.reply)),
            Addition::Message(message) => saving(save_sql!(
                ", logged AS (INSERT INTO hunt_messages (hunt_id, team_id, puzzle_id, author, text) SELECT $1, $2, puzzle, $6, $7 FROM saved) "
            ))
            .bind(&message.player)
            .bind(&message.text),
        };
        // All rows are fetched, so that the commit has been confirmed.
        let Some((_, mut log)) = query.fetch_all(&mut *self.db).await?.pop().map(log) else {
            return Ok(None);
        };
        match addition {
            Addition::Nothing => {}
            Addition::Guess(guess) => log.guesses.insert(0, guess.line),
            Addition::Message(message) => log.messages.push(message),
        }
        log.guesses.truncate(TEAM_GUESSES);
        Ok(Some(log))
    }
}
