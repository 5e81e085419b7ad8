-- What --domain keeps: the ACME account's key, and each certificate with its own.
CREATE TABLE certificates (
    name text PRIMARY KEY,
    content bytea NOT NULL
);

-- A batch is soon replaced by a snapshot, and compressing it would delay its acknowledgements.
ALTER TABLE room_batches ALTER entries SET STORAGE EXTERNAL;

-- A page fetches a puzzle's guesses and messages only where its team has noted some.
UPDATE teams SET team = jsonb_set(team, '{activity}', noted.activity) FROM (
    SELECT team_id, jsonb_object_agg(puzzle_id, 1) AS activity
    FROM (SELECT team_id, puzzle_id FROM hunt_guesses UNION SELECT team_id, puzzle_id FROM hunt_messages) AS logged
    GROUP BY team_id
) AS noted WHERE teams.id = team_id;
