-- A node owns its rooms until its lease ends, on the database's clock, which all nodes share.
ALTER TABLE nodes ADD lease_until timestamptz NOT NULL DEFAULT '-infinity';

-- It rises whenever a room is loaded, and every write names it, so an earlier owner cannot write.
ALTER TABLE rooms ADD epoch bigint NOT NULL DEFAULT 0;
CREATE INDEX rooms_by_node ON rooms (node_id);

-- Keeps this site's messages apart from another's on the same NATS server.
ALTER TABLE site ADD channel text NOT NULL DEFAULT md5(random()::text);
