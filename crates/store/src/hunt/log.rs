//! Guesses, and the messages between teams and organisers.

use protocol::{
    Reply, RequestId,
    desk::{LoggedGuess, PuzzleId, Thread},
    hunt::{GuessEntry, MessageEntry, PuzzleView, TeamId},
};
use rules::Timestamp;
use sqlx::types::Json;

use super::HuntTx;
use crate::{
    Result,
    secret::{self, Player},
    signed, unsigned,
};

/// How many guesses a team sees for each puzzle, and organisers in all.
const TEAM_GUESSES: i64 = 30;
const LOGGED_GUESSES: i64 = 300;

pub struct NewGuess<'a> {
    pub player: &'a Player,
    pub team: TeamId,
    pub puzzle: PuzzleId,
    pub at: Timestamp,
    pub line: &'a GuessEntry,
    pub near: bool,
    pub request: Option<&'a RequestId>,
    pub reply: &'a Reply<PuzzleView>,
}

type GuessRow = (i64, i64, i64, i32, bool, Json<GuessEntry>);

fn logged((id, at, team, puzzle, near, Json(line)): GuessRow) -> LoggedGuess {
    LoggedGuess { id, at, team: TeamId(team), puzzle: PuzzleId(unsigned(puzzle)), near, line }
}

fn digest(guess: &str) -> String {
    secret::hash(judge::normalise(guess))
}

impl HuntTx {
    pub async fn first_reply(
        &mut self,
        team: TeamId,
        request: &RequestId,
    ) -> Result<Option<Reply<PuzzleView>>> {
        let query = sqlx::query_scalar(
            "SELECT reply FROM hunt_guesses WHERE team_id = $1 AND request = $2",
        );
        let reply: Option<Json<_>> =
            query.bind(team.0).bind(request.as_str()).fetch_optional(&mut *self.tx).await?;
        Ok(reply.map(|reply| reply.0))
    }

    pub async fn has_tried(&mut self, team: TeamId, puzzle: PuzzleId, guess: &str) -> Result<bool> {
        let query = sqlx::query_scalar(
            "SELECT EXISTS (SELECT FROM hunt_guesses WHERE team_id = $1 AND puzzle_id = $2 AND digest = $3)",
        );
        Ok(query
            .bind(team.0)
            .bind(signed(puzzle.0))
            .bind(digest(guess))
            .fetch_one(&mut *self.tx)
            .await?)
    }

    /// Also ties the player to the team.
    pub async fn add_guess(&mut self, guess: NewGuess<'_>) -> Result<()> {
        sqlx::query(
            "WITH tied AS (UPDATE team_members SET has_guessed = true WHERE hunt_id = $1 AND player = $10 AND NOT has_guessed)
             INSERT INTO hunt_guesses (hunt_id, team_id, puzzle_id, at, line, digest, near, request, reply)
             VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9)",
        )
        .bind(self.id.0)
        .bind(guess.team.0)
        .bind(signed(guess.puzzle.0))
        .bind(guess.at.0)
        .bind(Json(guess.line))
        .bind(digest(&guess.line.text))
        .bind(guess.near)
        .bind(guess.request.map(RequestId::as_str))
        .bind(Json(guess.reply))
        .bind(guess.player.as_str())
        .execute(&mut *self.tx)
        .await?;
        Ok(())
    }

    /// The team's latest on each of these puzzles, newest first.
    pub async fn guesses_of(
        &mut self,
        team: TeamId,
        puzzles: &[PuzzleId],
    ) -> Result<Vec<LoggedGuess>> {
        let query = sqlx::query_as(
            "SELECT latest.* FROM unnest($2::integer[]) AS puzzle, LATERAL (
                 SELECT id, at, team_id, puzzle_id, near, line FROM hunt_guesses
                 WHERE team_id = $1 AND puzzle_id = puzzle ORDER BY id DESC LIMIT $3
             ) AS latest ORDER BY id DESC",
        );
        let query = query
            .bind(team.0)
            .bind(puzzles.iter().map(|id| signed(id.0)).collect::<Vec<_>>())
            .bind(TEAM_GUESSES);
        Ok(query.fetch_all(&mut *self.tx).await?.into_iter().map(logged).collect())
    }

    pub async fn latest_guesses(&mut self) -> Result<Vec<LoggedGuess>> {
        self.guesses(Some(LOGGED_GUESSES)).await
    }

    /// The hunt's guesses, newest first.
    pub async fn guesses(&mut self, most: Option<i64>) -> Result<Vec<LoggedGuess>> {
        let query = sqlx::query_as(
            "SELECT id, at, team_id, puzzle_id, near, line FROM hunt_guesses WHERE hunt_id = $1 ORDER BY id DESC LIMIT $2",
        );
        Ok(query
            .bind(self.id.0)
            .bind(most)
            .fetch_all(&mut *self.tx)
            .await?
            .into_iter()
            .map(logged)
            .collect())
    }

    /// Marks a guess as right; with `for_all`, each team's first guess of the same text instead.
    pub async fn accept_guess(&mut self, id: i64, for_all: bool) -> Result<Vec<LoggedGuess>> {
        let query = sqlx::query_as(
            "UPDATE hunt_guesses SET line = jsonb_set(line, '{mark}', '\"correct\"') WHERE id IN (
                 SELECT min(same.id) FROM hunt_guesses AS chosen JOIN hunt_guesses AS same USING (hunt_id, puzzle_id, digest)
                 WHERE hunt_id = $1 AND chosen.id = $2 AND ($3 OR same.id = $2) GROUP BY same.team_id
             ) RETURNING id, at, team_id, puzzle_id, near, line",
        );
        Ok(query
            .bind(self.id.0)
            .bind(id)
            .bind(for_all)
            .fetch_all(&mut *self.tx)
            .await?
            .into_iter()
            .map(logged)
            .collect())
    }

    pub async fn add_message(
        &mut self,
        team: TeamId,
        puzzle: PuzzleId,
        message: &MessageEntry,
    ) -> Result<()> {
        let insert = sqlx::query(
            "INSERT INTO hunt_messages (hunt_id, team_id, puzzle_id, author, text) VALUES ($1, $2, $3, $4, $5)",
        );
        let insert = insert.bind(self.id.0).bind(team.0).bind(signed(puzzle.0));
        insert.bind(&message.player).bind(&message.text).execute(&mut *self.tx).await?;
        Ok(())
    }

    /// One team's threads, or with `None` all; the one that was written to last comes first.
    pub async fn threads(&mut self, team: Option<TeamId>) -> Result<Vec<Thread>> {
        let query = sqlx::query_as(
            "SELECT team_id, puzzle_id, jsonb_agg(jsonb_build_object('player', author, 'text', text) ORDER BY id)
             FROM hunt_messages WHERE hunt_id = $1 AND ($2::bigint IS NULL OR team_id = $2) GROUP BY team_id, puzzle_id ORDER BY max(id) DESC",
        );
        let rows: Vec<(i64, i32, Json<Vec<MessageEntry>>)> =
            query.bind(self.id.0).bind(team.map(|id| id.0)).fetch_all(&mut *self.tx).await?;
        let thread = |(team, puzzle, Json(messages)): (i64, i32, _)| Thread {
            team: TeamId(team),
            puzzle: PuzzleId(unsigned(puzzle)),
            messages,
        };
        Ok(rows.into_iter().map(thread).collect())
    }
}
