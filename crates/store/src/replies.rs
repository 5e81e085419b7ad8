//! Replies that are kept for a while, so that a request that is sent again is carried out once.

use crate::{Result, Store};

pub enum Claim {
    /// The caller is to carry the request out, and then to [`Store::settle_reply`].
    First,
    UnderWay,
    Answered(Vec<u8>),
}

impl Store {
    /// A claim that has had no reply for minutes is taken to have died with its node.
    pub async fn claim_reply(&self, key: &str) -> Result<Claim> {
        let claim = sqlx::query(
            "INSERT INTO replies (key) VALUES ($1) ON CONFLICT (key) DO UPDATE SET claimed_at = now()
             WHERE replies.body IS NULL AND replies.claimed_at < now() - interval '3 minutes'",
        );
        if claim.bind(key).execute(&self.pool).await?.rows_affected() == 1 {
            return Ok(Claim::First);
        }
        let body =
            sqlx::query_scalar("SELECT body FROM replies WHERE key = $1 AND body IS NOT NULL");
        Ok(body
            .bind(key)
            .fetch_optional(&self.pool)
            .await?
            .map_or(Claim::UnderWay, Claim::Answered))
    }

    /// With no body the request was refused, and may be tried again.
    pub async fn settle_reply(&self, key: &str, body: Option<&[u8]>) -> Result<()> {
        let query = match body {
            Some(body) => {
                sqlx::query("UPDATE replies SET body = $2 WHERE key = $1").bind(key).bind(body)
            }
            None => sqlx::query("DELETE FROM replies WHERE key = $1").bind(key),
        };
        Ok(query.execute(&self.pool).await.map(drop)?)
    }

    pub async fn forget_old_replies(&self) -> Result<()> {
        let delete =
            sqlx::query("DELETE FROM replies WHERE claimed_at < now() - interval '10 minutes'");
        Ok(delete.execute(&self.pool).await.map(drop)?)
    }
}
