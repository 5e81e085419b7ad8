-- Each running server says here that it is alive, so that its successor knows how long the outage was.
CREATE TABLE nodes (
    id bigint GENERATED ALWAYS AS IDENTITY PRIMARY KEY,
    alive_at bigint NOT NULL
);

-- A room is its snapshot plus the batches after it. Both are JSON, and hold answers and private messages.
CREATE TABLE rooms (
    id text PRIMARY KEY,
    node_id bigint NOT NULL REFERENCES nodes,
    snapshot text NOT NULL,
    snapshot_batch bigint NOT NULL DEFAULT 0
);

-- The key lets only one writer append each batch, even if two believe that they run the room.
CREATE TABLE room_batches (
    room_id text NOT NULL REFERENCES rooms ON DELETE CASCADE,
    number bigint NOT NULL,
    entries text NOT NULL,
    PRIMARY KEY (room_id, number)
);

-- The room that each browser joined last, for when it comes back without the address.
CREATE TABLE latest_rooms (
    player text PRIMARY KEY,
    room_id text NOT NULL REFERENCES rooms ON DELETE CASCADE
);

CREATE INDEX latest_rooms_by_room ON latest_rooms (room_id);

-- Open Trivia DB's questions, fetched ahead for all rooms.
CREATE TABLE pool (
    fingerprint bigint PRIMARY KEY,
    category text NOT NULL,
    level text NOT NULL,
    typed boolean NOT NULL,
    body jsonb NOT NULL,
    times_drawn integer NOT NULL DEFAULT 0
);

-- One row: when the service may next be called. It outlives a restart.
CREATE TABLE pool_allowance (next_call_at bigint NOT NULL);
INSERT INTO pool_allowance VALUES (0);
