-- A pack with no owner is the administrator's.
ALTER TABLE packs ADD owner_id bigint REFERENCES organisers ON DELETE SET NULL;

-- Pictures and sounds, named by the SHA-256 of their content. None is removed with its question,
-- since a game's own copy of that question may still show it.
CREATE TABLE media (
    name text PRIMARY KEY,
    content bytea NOT NULL
);
