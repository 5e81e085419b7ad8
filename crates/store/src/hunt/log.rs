//! Guesses, and the messages between teams and organisers.

use protocol::{
    desk::{LoggedGuess, PuzzleId, Thread},
    hunt::{GuessEntry, MessageEntry, TeamId},
};
use sqlx::types::Json;

use super::HuntTx;
use crate::{Result, signed, unsigned};

/// How many guesses organisers see.
const LOGGED_GUESSES: i64 = 300;

type GuessRow = (i64, i64, i64, i32, bool, Json<GuessEntry>);

fn logged((id, at, team, puzzle, near, Json(line)): GuessRow) -> LoggedGuess {
    LoggedGuess { id, at, team: TeamId(team), puzzle: PuzzleId(unsigned(puzzle)), near, line }
}

impl HuntTx {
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

    /// The one that was written to last comes first.
    pub async fn threads(&mut self) -> Result<Vec<Thread>> {
        let query = sqlx::query_as(
            "SELECT team_id, puzzle_id, jsonb_agg(jsonb_build_object('player', author, 'text', text) ORDER BY id)
             FROM hunt_messages WHERE hunt_id = $1 GROUP BY team_id, puzzle_id ORDER BY max(id) DESC",
        );
        let rows: Vec<(i64, i32, Json<Vec<MessageEntry>>)> =
            query.bind(self.id.0).fetch_all(&mut *self.tx).await?;
        let thread = |(team, puzzle, Json(messages)): (i64, i32, _)| Thread {
            team: TeamId(team),
            puzzle: PuzzleId(unsigned(puzzle)),
            messages,
        };
        Ok(rows.into_iter().map(thread).collect())
    }
}
