-- When a server last attended to running solo games. A long gap is an outage, which they get back.
ALTER TABLE site ADD attended_at timestamptz NOT NULL DEFAULT now();

-- The first reply to each request with an Idempotency-Key, for when it is sent again.
CREATE TABLE replies (
    -- The SHA-256 of the key, the sender's secrets and the request.
    key text PRIMARY KEY,
    claimed_at timestamptz NOT NULL DEFAULT now(),
    -- NULL while the request is under way.
    body bytea
);
