-- Games that are already there count as new, so an upgrade deletes nothing.
ALTER TABLE solo_games ADD started_at bigint NOT NULL DEFAULT (extract(epoch FROM now()) * 1000)::bigint;
CREATE INDEX solo_games_by_age ON solo_games (started_at);
