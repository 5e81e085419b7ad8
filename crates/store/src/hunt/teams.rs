use protocol::{Name, hunt::TeamId};
use rules::hunt::Team;
use sqlx::types::Json;

use super::HuntTx;
use crate::{Result, secret::Player};

pub struct TeamRow {
    pub id: TeamId,
    pub code: String,
    pub team: Team,
    pub members: Vec<String>,
}

pub struct Member {
    pub team: TeamId,
    pub name: String,
    pub has_guessed: bool,
    /// For a test seat, the hash of the sign-in or token that took it.
    pub credential: Option<String>,
}

impl HuntTx {
    pub async fn member(&mut self, player: &Player) -> Result<Option<Member>> {
        let query = sqlx::query_as(
            "SELECT team_id, name, has_guessed, coalesce(session, token) FROM team_members WHERE hunt_id = $1 AND player = $2",
        );
        let row: Option<(i64, String, bool, Option<String>)> =
            query.bind(self.id.0).bind(player.as_str()).fetch_optional(&mut *self.tx).await?;
        Ok(row.map(|(team, name, has_guessed, credential)| Member {
            team: TeamId(team),
            name,
            has_guessed,
            credential,
        }))
    }

    /// Holds off the player's other changes of team.
    pub async fn lock_member(&mut self, player: &Player) -> Result<Option<Member>> {
        let lock = sqlx::query("SELECT pg_advisory_xact_lock(hashtextextended($1, $2))");
        lock.bind(player.as_str()).bind(self.id.0).execute(&mut *self.tx).await?;
        self.member(player).await
    }

    /// One team, or with `None` all of them.
    pub async fn teams(&mut self, only: Option<TeamId>) -> Result<Vec<TeamRow>> {
        let query = sqlx::query_as(
            "SELECT id, code, team, ARRAY(SELECT name FROM team_members WHERE team_id = id ORDER BY name_key)
             FROM teams WHERE hunt_id = $1 AND id BETWEEN $2 AND $3 ORDER BY id",
        );
        let (first, last) = only.map_or((0, i64::MAX), |id| (id.0, id.0));
        let rows: Vec<(i64, String, Json<Team>, Vec<String>)> =
            query.bind(self.id.0).bind(first).bind(last).fetch_all(&mut *self.tx).await?;
        Ok(rows
            .into_iter()
            .map(|(id, code, Json(team), members)| TeamRow { id: TeamId(id), code, team, members })
            .collect())
    }

    /// Locks teams in the order of their ids, so that two players who swap teams do not deadlock.
    pub async fn lock_teams(&mut self, ids: &[TeamId]) -> Result<()> {
        let lock = sqlx::query(
            "SELECT FROM teams WHERE hunt_id = $1 AND id = ANY ($2) ORDER BY id FOR UPDATE",
        );
        lock.bind(self.id.0)
            .bind(ids.iter().map(|id| id.0).collect::<Vec<_>>())
            .execute(&mut *self.tx)
            .await?;
        Ok(())
    }

    /// Reads after locking, so that it sees the members that the lock's last holder added.
    pub async fn lock_team(&mut self, id: TeamId) -> Result<Option<TeamRow>> {
        self.lock_teams(&[id]).await?;
        Ok(self.teams(Some(id)).await?.pop())
    }

    pub async fn team_with_code(&mut self, code: &str) -> Result<Option<TeamId>> {
        let query = sqlx::query_scalar("SELECT id FROM teams WHERE hunt_id = $1 AND code = $2");
        Ok(query.bind(self.id.0).bind(code).fetch_optional(&mut *self.tx).await?.map(TeamId))
    }

    pub async fn team_count(&mut self) -> Result<i64> {
        Ok(sqlx::query_scalar("SELECT count(*) FROM teams WHERE hunt_id = $1")
            .bind(self.id.0)
            .fetch_one(&mut *self.tx)
            .await?)
    }

    /// `None` if the name is taken.
    pub async fn add_team(&mut self, team: &Team, code: &str) -> Result<Option<TeamId>> {
        let insert = sqlx::query_scalar(
            "INSERT INTO teams (hunt_id, name_key, code, team) VALUES ($1, $2, $3, $4) ON CONFLICT DO NOTHING RETURNING id",
        );
        let insert = insert.bind(self.id.0).bind(name_key(team)).bind(code).bind(Json(team));
        Ok(insert.fetch_optional(&mut *self.tx).await?.map(TeamId))
    }

    /// Returns false, and stores nothing, if its name is another team's.
    pub async fn save_team(&mut self, row: &TeamRow) -> Result<bool> {
        let update = sqlx::query(
            "UPDATE teams SET team = $3, name_key = $4
             WHERE id = $2 AND NOT EXISTS (SELECT FROM teams WHERE hunt_id = $1 AND name_key = $4 AND id <> $2)",
        );
        let update =
            update.bind(self.id.0).bind(row.id.0).bind(Json(&row.team)).bind(name_key(&row.team));
        Ok(update.execute(&mut *self.tx).await?.rows_affected() > 0)
    }

    pub async fn delete_teams(&mut self, ids: &[TeamId]) -> Result<()> {
        self.lock_teams(ids).await?;
        let delete = sqlx::query("DELETE FROM teams WHERE hunt_id = $1 AND id = ANY ($2)");
        let ids: Vec<i64> = ids.iter().map(|id| id.0).collect();
        delete.bind(self.id.0).bind(ids).execute(&mut *self.tx).await?;
        Ok(())
    }

    /// Returns false if a teammate has that name. A seat with a `credential` ends with it.
    pub async fn add_member(
        &mut self,
        team: TeamId,
        player: &Player,
        name: &Name,
        credential: Option<&str>,
    ) -> Result<bool> {
        // One that has just ended is taken for a sign-in, which the foreign key then refuses.
        let insert = sqlx::query(
            "INSERT INTO team_members (hunt_id, player, team_id, name, name_key, session, token)
             SELECT $1, $2, $3, $4, $5, nullif($6, token), token
             FROM (SELECT (SELECT hash FROM api_tokens WHERE hash = $6)) AS known (token) ON CONFLICT DO NOTHING",
        );
        let insert = insert
            .bind(self.id.0)
            .bind(player.as_str())
            .bind(team.0)
            .bind(name.as_str())
            .bind(name.key())
            .bind(credential);
        Ok(insert.execute(&mut *self.tx).await?.rows_affected() > 0)
    }

    /// The team gets a new version, so that a turn that the member has begun is not saved.
    pub async fn remove_member(&mut self, team: TeamId, name: &str) -> Result<()> {
        let delete = sqlx::query(
            "WITH renewed AS (UPDATE teams SET team = team WHERE id = $2)
             DELETE FROM team_members WHERE hunt_id = $1 AND team_id = $2 AND name = $3",
        );
        delete.bind(self.id.0).bind(team.0).bind(name).execute(&mut *self.tx).await?;
        Ok(())
    }
}

/// The test team is hidden, so its name must not stand in a real team's way.
fn name_key(team: &Team) -> String {
    if team.is_test { String::new() } else { team.name.key() }
}
