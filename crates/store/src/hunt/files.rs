use protocol::desk::PuzzleId;

use super::HuntTx;
use crate::{Result, signed, unsigned};

pub struct FileEntry {
    pub puzzle: PuzzleId,
    pub name: String,
    pub media_type: String,
}

impl HuntTx {
    pub async fn files(&mut self) -> Result<Vec<FileEntry>> {
        let query = sqlx::query_as(
            "SELECT puzzle_id, name, media_type FROM hunt_files WHERE hunt_id = $1 ORDER BY name",
        );
        let rows: Vec<(i32, String, String)> =
            query.bind(self.id.0).fetch_all(&mut *self.tx).await?;
        Ok(rows
            .into_iter()
            .map(|(puzzle, name, media_type)| FileEntry {
                puzzle: PuzzleId(unsigned(puzzle)),
                name,
                media_type,
            })
            .collect())
    }

    /// Its media type and content.
    pub async fn file(
        &mut self,
        puzzle: PuzzleId,
        name: &str,
    ) -> Result<Option<(String, Vec<u8>)>> {
        let query = sqlx::query_as(
            "SELECT media_type, content FROM hunt_files WHERE hunt_id = $1 AND puzzle_id = $2 AND name = $3",
        );
        Ok(query
            .bind(self.id.0)
            .bind(signed(puzzle.0))
            .bind(name)
            .fetch_optional(&mut *self.tx)
            .await?)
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
        Ok(())
    }

    pub async fn delete_file(&mut self, puzzle: PuzzleId, name: &str) -> Result<()> {
        let delete = sqlx::query(
            "DELETE FROM hunt_files WHERE hunt_id = $1 AND puzzle_id = $2 AND name = $3",
        );
        delete.bind(self.id.0).bind(signed(puzzle.0)).bind(name).execute(&mut *self.tx).await?;
        Ok(())
    }
}
