-- A question's id is one of its keys. Questions are ordered by block, then by position, and each
-- block's size is kept, so that an edit finds or makes a place by touching one block.
UPDATE questions SET body = body || jsonb_build_object('id', id);
ALTER TABLE questions DROP CONSTRAINT questions_pkey, DROP id;
ALTER TABLE questions ADD id text NOT NULL GENERATED ALWAYS AS (body->>'id') STORED, ADD block integer;
ALTER TABLE questions ALTER block TYPE integer USING (position - 1) / 64, ALTER block SET NOT NULL,
    ADD PRIMARY KEY (pack_id, id);
CREATE INDEX questions_in_order ON questions (pack_id, block, position);
CREATE INDEX questions_by_fingerprint ON questions (pack_id, fingerprint);

CREATE TABLE question_blocks (
    pack_id bigint NOT NULL REFERENCES packs ON DELETE CASCADE,
    block integer NOT NULL,
    size integer NOT NULL,
    PRIMARY KEY (pack_id, block)
);
INSERT INTO question_blocks SELECT pack_id, block, count(*) FROM questions GROUP BY pack_id, block;

-- What is deleted can be restored for a time. A deleted pack gives up its slug, so nothing finds it.
ALTER TABLE packs ALTER slug DROP NOT NULL, ADD former_slug text, ADD deleted_at timestamptz;

CREATE TABLE deleted_questions (
    pack_id bigint NOT NULL REFERENCES packs ON DELETE CASCADE,
    id text NOT NULL,
    body jsonb NOT NULL,
    place integer NOT NULL,
    deleted_at timestamptz NOT NULL DEFAULT now(),
    PRIMARY KEY (pack_id, id)
);

-- A deleted question's picture is kept, but not served.
DELETE FROM media_uses WHERE pack_id IS NOT NULL;
ALTER TABLE media_uses DROP CONSTRAINT media_uses_pack_id_name_key,
    ADD question_id text, ADD deleted boolean NOT NULL DEFAULT false;
CREATE INDEX media_uses_by_question ON media_uses (pack_id, question_id);
INSERT INTO media_uses (name, pack_id, question_id)
SELECT name, pack_id, id FROM questions, unnest(ARRAY[body->>'image', body->>'audio']) AS name
WHERE name IS NOT NULL;

-- A turned-down guess follows its question through edits.
ALTER TABLE disputes ADD question_id text;
UPDATE disputes SET question_id = (
    SELECT id FROM questions WHERE (pack_id, fingerprint) = (disputes.pack_id, disputes.fingerprint)
    ORDER BY position LIMIT 1
);
ALTER TABLE disputes DROP fingerprint;
