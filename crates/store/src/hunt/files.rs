use protocol::desk::PuzzleId;

use super::HuntTx;
use crate::{Result, media::Content, signed, unsigned};

#[derive(serde::Deserialize)]
pub struct FileEntry {
    pub puzzle: PuzzleId,
    pub name: String,
    pub media_type: String,
    pub length: u32,
    /// The SHA-256 of its content.
    pub digest: String,
}

impl HuntTx {
    pub async fn files(&mut self) -> Result<Vec<FileEntry>> {
        let query = sqlx::query_as(
            "SELECT puzzle_id, name, media_type, octet_length(content), digest FROM hunt_files WHERE hunt_id = $1 ORDER BY name",
        );
        let rows: Vec<(i32, String, String, i32, String)> =
            query.bind(self.id.0).fetch_all(&mut *self.tx).await?;
        Ok(rows
            .into_iter()
            .map(|(puzzle, name, media_type, length, digest)| FileEntry {
                digest,
                puzzle: PuzzleId(unsigned(puzzle)),
                length: unsigned(length),
                name,
                media_type,
            })
            .collect())
    }

    /// Its media type, its length, and where to read it.
    pub async fn file(
        &mut self,
        puzzle: PuzzleId,
        name: &str,
    ) -> Result<Option<(String, u32, Content)>> {
        let query = sqlx::query_as(
            "SELECT media_type, octet_length(content), digest FROM hunt_files
             WHERE hunt_id = $1 AND puzzle_id = $2 AND name = $3",
        );
        let query = query.bind(self.id.0).bind(signed(puzzle.0)).bind(name);
        let row: Option<(String, i32, String)> = query.fetch_optional(&mut *self.tx).await?;
        Ok(row.map(|(kind, length, digest)| (kind, unsigned(length), Content::HuntFile { digest })))
    }

    /// Replaces a file with the same name.
    pub async fn put_file(&mut self, file: &FileEntry, content: &[u8]) -> Result<()> {
        let insert = sqlx::query(
            "INSERT INTO hunt_files (hunt_id, puzzle_id, name, media_type, content) VALUES ($1, $2, $3, $4, $5)
             ON CONFLICT (hunt_id, puzzle_id, name) DO UPDATE SET media_type = $4, content = $5",
        );
        let insert = insert
            .bind(self.id.0)
            .bind(signed(file.puzzle.0))
            .bind(&file.name)
            .bind(&file.media_type);
        insert.bind(content).execute(&mut *self.tx).await?;
        self.renew_edition().await
    }

    pub async fn delete_file(&mut self, puzzle: PuzzleId, name: &str) -> Result<()> {
        let delete = sqlx::query(
            "DELETE FROM hunt_files WHERE hunt_id = $1 AND puzzle_id = $2 AND name = $3",
        );
        delete.bind(self.id.0).bind(signed(puzzle.0)).bind(name).execute(&mut *self.tx).await?;
        self.renew_edition().await
    }

    async fn renew_edition(&mut self) -> Result<()> {
        sqlx::query("UPDATE hunts SET hunt = hunt WHERE id = $1")
            .bind(self.id.0)
            .execute(&mut *self.tx)
            .await?;
        Ok(())
    }
}
