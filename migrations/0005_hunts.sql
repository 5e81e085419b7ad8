CREATE TABLE hunts (
    id bigint GENERATED ALWAYS AS IDENTITY PRIMARY KEY,
    -- Its settings, puzzles and announcements.
    hunt jsonb NOT NULL
);

-- One row. The demo hunt is installed once, so that deleting it lasts.
CREATE TABLE site (
    featured_hunt_id bigint REFERENCES hunts ON DELETE SET NULL,
    has_had_demo boolean NOT NULL
);
INSERT INTO site VALUES (NULL, false);

CREATE TABLE hunt_organisers (
    hunt_id bigint NOT NULL REFERENCES hunts ON DELETE CASCADE,
    organiser_id bigint NOT NULL REFERENCES organisers ON DELETE CASCADE,
    PRIMARY KEY (hunt_id, organiser_id)
);

CREATE TABLE hunt_files (
    hunt_id bigint NOT NULL REFERENCES hunts ON DELETE CASCADE,
    puzzle_id integer NOT NULL,
    name text NOT NULL,
    media_type text NOT NULL,
    content bytea NOT NULL,
    PRIMARY KEY (hunt_id, puzzle_id, name)
);

CREATE TABLE hunt_entry_codes (
    hunt_id bigint NOT NULL REFERENCES hunts ON DELETE CASCADE,
    code text NOT NULL,
    PRIMARY KEY (hunt_id, code)
);

-- Every action of a team takes the lock on its row.
CREATE TABLE teams (
    id bigint GENERATED ALWAYS AS IDENTITY PRIMARY KEY,
    hunt_id bigint NOT NULL REFERENCES hunts ON DELETE CASCADE,
    name_key text NOT NULL,
    code text NOT NULL,
    -- Its counts, cooldowns, hints and XP.
    team jsonb NOT NULL,
    UNIQUE (hunt_id, name_key),
    UNIQUE (hunt_id, code)
);

CREATE TABLE team_members (
    hunt_id bigint NOT NULL,
    player text NOT NULL,
    team_id bigint NOT NULL REFERENCES teams ON DELETE CASCADE,
    name text NOT NULL,
    name_key text NOT NULL,
    has_guessed boolean NOT NULL DEFAULT false,
    PRIMARY KEY (hunt_id, player),
    UNIQUE (team_id, name_key)
);

CREATE TABLE hunt_guesses (
    id bigint GENERATED ALWAYS AS IDENTITY PRIMARY KEY,
    hunt_id bigint NOT NULL,
    team_id bigint NOT NULL REFERENCES teams ON DELETE CASCADE,
    puzzle_id integer NOT NULL,
    at bigint NOT NULL,
    -- Who guessed what, and its mark.
    line jsonb NOT NULL,
    -- The hash of its normalised text, to know a repeat.
    digest text NOT NULL,
    near boolean NOT NULL,
    -- The first reply, without the puzzle's texts, for when the request is sent again.
    request text,
    reply jsonb NOT NULL,
    UNIQUE (team_id, request)
);

CREATE INDEX hunt_guesses_by_hunt ON hunt_guesses (hunt_id, id);
CREATE INDEX hunt_guesses_by_puzzle ON hunt_guesses (team_id, puzzle_id, id);

CREATE TABLE hunt_messages (
    id bigint GENERATED ALWAYS AS IDENTITY PRIMARY KEY,
    hunt_id bigint NOT NULL,
    team_id bigint NOT NULL REFERENCES teams ON DELETE CASCADE,
    puzzle_id integer NOT NULL,
    -- The player's name; NULL for the organisers.
    author text,
    text text NOT NULL
);

CREATE INDEX hunt_messages_by_team ON hunt_messages (hunt_id, team_id);
