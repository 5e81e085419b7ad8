//! The keys and certificates of a server that serves HTTPS itself.

use crate::{Result, Store};

impl Store {
    pub async fn certificate(&self, name: &str) -> Result<Option<Vec<u8>>> {
        let query = sqlx::query_scalar("SELECT content FROM certificates WHERE name = $1");
        Ok(query.bind(name).fetch_optional(&self.pool).await?)
    }

    pub async fn save_certificate(&self, name: &str, content: &[u8]) -> Result<()> {
        let insert = sqlx::query(
            "INSERT INTO certificates VALUES ($1, $2) ON CONFLICT (name) DO UPDATE SET content = $2",
        );
        insert.bind(name).bind(content).execute(&self.pool).await?;
        Ok(())
    }
}
