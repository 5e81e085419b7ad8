use protocol::solo::{Kind, Period, Standing, success_rate};
use rules::{Timestamp, solo::Game};
use sqlx::{AssertSqlSafe, PgConnection};

use crate::{Result, Store, secret::Player, signed, unsigned};

pub const TOP: usize = 10;
const DAY_MS: i64 = 86_400_000;

pub struct Board<'a> {
    /// `None` for all built-in questions.
    pub pack: Option<&'a str>,
    pub kind: Kind,
    pub period: Period,
}

#[derive(sqlx::FromRow)]
struct Row {
    rank: i64,
    name: String,
    score: i32,
    questions: i32,
    right_answers: i32,
    played_ms: i64,
    you: bool,
}

impl From<Row> for Standing {
    fn from(row: Row) -> Self {
        Self {
            rank: unsigned(row.rank),
            player: row.name,
            score: unsigned(row.score),
            questions: unsigned(row.questions),
            success_rate: success_rate(unsigned(row.right_answers), unsigned(row.questions)),
            duration_seconds: unsigned(row.played_ms / 1000),
            you: row.you,
        }
    }
}

impl Store {
    pub async fn top(
        &self,
        board: &Board<'_>,
        player: &Player,
        now: Timestamp,
    ) -> Result<Vec<Standing>> {
        self.standings(board, player, now, |on_board| {
            format!(
                "SELECT row_number() OVER (ORDER BY score DESC, played_ms, game_id) AS rank, *, player = $4 AS you
                 FROM (SELECT * FROM solo_results WHERE {on_board}
                       ORDER BY score DESC, played_ms, game_id LIMIT {TOP}) AS top
                 ORDER BY rank"
            )
        })
        .await
    }

    /// The player's best game on this board.
    pub async fn own_standing(
        &self,
        board: &Board<'_>,
        player: &Player,
        now: Timestamp,
    ) -> Result<Option<Standing>> {
        let rows = self.standings(board, player, now, |on_board| {
            format!(
                "WITH own AS MATERIALIZED (SELECT * FROM solo_results WHERE player = $4),
                 best AS (SELECT * FROM own WHERE {on_board} ORDER BY score DESC, played_ms, game_id LIMIT 1)
                 SELECT *, true AS you, 1 + (
                     SELECT count(*) FROM solo_results WHERE {on_board} AND score >= best.score
                         AND (score > best.score OR (played_ms, game_id) < (best.played_ms, best.game_id))
                 ) AS rank FROM best"
            )
        });
        Ok(rows.await?.pop())
    }

    /// `sql` is given the condition that selects the board's rows; `$4` is the player.
    async fn standings(
        &self,
        board: &Board<'_>,
        player: &Player,
        now: Timestamp,
        sql: impl FnOnce(&'static str) -> String,
    ) -> Result<Vec<Standing>> {
        let day = now.0 / DAY_MS;
        let (on_board, period) = match board.period {
            Period::All => ("pack = $1 AND kind = $2 AND $3 = 0", 0),
            Period::Week => ("pack = $1 AND kind = $2 AND week = $3", (day + 3) / 7),
            Period::Today => ("pack = $1 AND kind = $2 AND day = $3", day),
        };
        let rows: Vec<Row> = sqlx::query_as(AssertSqlSafe(sql(on_board)))
            .bind(board.pack.unwrap_or(""))
            .bind(board.kind.as_str())
            .bind(period)
            .bind(player.as_str())
            .fetch_all(&self.pool)
            .await?;
        Ok(rows.into_iter().map(Standing::from).collect())
    }
}

/// Puts a game on its boards, if it has ended in a way that ranks.
pub(crate) async fn record(db: &mut PgConnection, game: &Game) -> Result<()> {
    let Some(ended_at) = game.ended_at().filter(|_| game.state().is_ranked()) else {
        return Ok(());
    };
    let view = game.view(ended_at);
    sqlx::query(
        "INSERT INTO solo_results
             (game_id, player, name, pack, kind, score, questions, right_answers, played_ms, ended_at)
         SELECT id, player, $2, $3, $4, $5, $6, $7, $8, $9 FROM solo_games WHERE id = $1",
    )
    .bind(game.id())
    .bind(view.player)
    .bind(view.pack.unwrap_or_default())
    .bind(view.kind.as_str())
    .bind(signed(view.score))
    .bind(signed(view.questions))
    .bind(signed(view.right))
    .bind(game.playing_time(ended_at).0)
    .bind(ended_at.0)
    .execute(db)
    .await?;
    Ok(())
}
