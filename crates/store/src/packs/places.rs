//! Between a question's place in its pack, counted from 0, and its row.

use std::collections::HashMap;

use rules::Question;
use sqlx::{PgConnection, types::Json};

use crate::{Result, signed, unsigned};

/// The block and position of the question at this place.
pub async fn locate(db: &mut PgConnection, pack: i64, place: usize) -> Result<Option<(i32, i32)>> {
    let query = sqlx::query_as(
        "SELECT found.block, position FROM (
             SELECT block, $2 - (passed - size) AS skipped FROM (
                 SELECT block, size, sum(size) OVER (ORDER BY block ROWS UNBOUNDED PRECEDING) AS passed
                 FROM question_blocks WHERE pack_id = $1
             ) AS counted WHERE passed > $2 ORDER BY block LIMIT 1
         ) AS found, LATERAL (
             SELECT position FROM questions WHERE pack_id = $1 AND block = found.block
             ORDER BY position OFFSET skipped LIMIT 1
         ) AS own",
    );
    Ok(query.bind(pack).bind(signed(place)).fetch_optional(db).await?)
}

pub async fn questions_from(
    db: &mut PgConnection,
    pack: i64,
    place: usize,
    most: usize,
) -> Result<Vec<Question>> {
    let Some((block, position)) = locate(db, pack, place).await? else { return Ok(Vec::new()) };
    let query = sqlx::query_scalar(
        "SELECT body FROM questions WHERE pack_id = $1 AND (block, position) >= ($2, $3)
         ORDER BY block, position LIMIT $4",
    );
    let bodies: Vec<Json<Question>> =
        query.bind(pack).bind(block).bind(position).bind(signed(most)).fetch_all(db).await?;
    Ok(bodies.into_iter().map(|body| body.0).collect())
}

/// The place of each of these questions that the pack has.
pub async fn of(
    db: &mut PgConnection,
    pack: i64,
    ids: &[String],
) -> Result<HashMap<String, usize>> {
    let query = sqlx::query_as(
        "SELECT id, (SELECT coalesce(sum(size), 0) FROM question_blocks WHERE pack_id = $1 AND block < own.block)
             + (SELECT count(*) FROM questions WHERE pack_id = $1 AND block = own.block AND position < own.position)
         FROM questions AS own WHERE pack_id = $1 AND id = ANY ($2)",
    );
    let rows: Vec<(String, i64)> = query.bind(pack).bind(ids).fetch_all(db).await?;
    Ok(rows.into_iter().map(|(id, place)| (id, unsigned(place) as usize)).collect())
}
