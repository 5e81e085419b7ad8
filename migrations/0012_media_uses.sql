-- A picture or sound is served, and kept, only while a pack or a room has it. A pack may name one
-- that is missing, so `name` refers to nothing.
CREATE TABLE media_uses (
    name text NOT NULL,
    pack_id bigint REFERENCES packs ON DELETE CASCADE,
    room_id text REFERENCES rooms ON DELETE CASCADE,
    UNIQUE (pack_id, name),
    UNIQUE (room_id, name)
);
CREATE INDEX media_uses_by_name ON media_uses (name);

INSERT INTO media_uses (name, pack_id)
SELECT DISTINCT name, pack_id FROM questions, unnest(ARRAY[body->>'image', body->>'audio']) AS name
WHERE name IS NOT NULL;

INSERT INTO media_uses (name, room_id)
SELECT DISTINCT found[1], id
FROM (SELECT id, snapshot FROM rooms UNION ALL SELECT room_id, entries FROM room_batches) AS stored (id, json),
    regexp_matches(json, '"(?:image|audio)":"([^"]+)"', 'g') AS found;

-- An upload waits until then for its question to be saved. Content is stored uncompressed, so that
-- a part of it can be read alone.
ALTER TABLE media ADD awaited_until timestamptz, ALTER content SET STORAGE EXTERNAL;
ALTER TABLE hunt_files ALTER content SET STORAGE EXTERNAL,
    ADD digest text NOT NULL GENERATED ALWAYS AS (encode(sha256(content), 'hex')) STORED;
CREATE INDEX hunt_files_by_digest ON hunt_files (digest);
