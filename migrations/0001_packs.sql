CREATE TABLE packs (
    id bigint GENERATED ALWAYS AS IDENTITY PRIMARY KEY,
    slug text NOT NULL UNIQUE,
    title text NOT NULL,
    credit text,
    judge text,
    private boolean NOT NULL,
    -- Set for a built-in pack: the hash of its file, so that a start reloads only what changed.
    built_in_hash text,
    revision integer NOT NULL DEFAULT 1,
    question_count integer NOT NULL
);

CREATE TABLE questions (
    pack_id bigint NOT NULL REFERENCES packs ON DELETE CASCADE,
    position integer NOT NULL,
    -- The keys of the pack format.
    body jsonb NOT NULL,
    fingerprint bigint NOT NULL,
    level text NOT NULL,
    -- Numbers the typed questions of one level without gaps, so that a random one is one look-up.
    slot integer,
    PRIMARY KEY (pack_id, position)
);

CREATE UNIQUE INDEX questions_by_slot ON questions (pack_id, level, slot) WHERE slot IS NOT NULL;

-- How many slots each level of a pack has.
CREATE TABLE shelves (
    pack_id bigint NOT NULL REFERENCES packs ON DELETE CASCADE,
    level text NOT NULL,
    size integer NOT NULL,
    PRIMARY KEY (pack_id, level)
);
