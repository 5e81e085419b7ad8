-- What --domain keeps: the ACME account's key, and each certificate with its own.
CREATE TABLE certificates (
    name text PRIMARY KEY,
    content bytea NOT NULL
);

-- A batch is soon replaced by a snapshot, and compressing it would delay its acknowledgements.
ALTER TABLE room_batches ALTER entries SET STORAGE EXTERNAL;
