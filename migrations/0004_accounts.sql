CREATE TABLE organisers (
    id bigint GENERATED ALWAYS AS IDENTITY PRIMARY KEY,
    name text NOT NULL,
    name_key text NOT NULL UNIQUE,
    password_hash text NOT NULL,
    is_admin boolean NOT NULL
);

-- Sessions, tokens and invitations are stored as the SHA-256 of their secret.
CREATE TABLE sessions (
    hash text PRIMARY KEY,
    organiser_id bigint NOT NULL REFERENCES organisers ON DELETE CASCADE,
    expires_at bigint NOT NULL
);

CREATE TABLE api_tokens (
    id bigint GENERATED ALWAYS AS IDENTITY PRIMARY KEY,
    hash text NOT NULL UNIQUE,
    -- NULL for one made on the command line, which has an administrator's rights.
    organiser_id bigint REFERENCES organisers ON DELETE CASCADE,
    label text NOT NULL
);

CREATE TABLE invitations (
    hash text PRIMARY KEY,
    is_admin boolean NOT NULL,
    expires_at bigint NOT NULL
);

-- A browser that has signed in before has its own allowance, which no guesser can use up.
CREATE TABLE known_browsers (
    organiser_id bigint NOT NULL REFERENCES organisers ON DELETE CASCADE,
    player text NOT NULL,
    PRIMARY KEY (organiser_id, player)
);
