-- For a hosted room: `host` is an organiser's id or a player, and `title` its first quiz's.
ALTER TABLE rooms ADD pin text UNIQUE, ADD host text, ADD title text;
CREATE INDEX rooms_by_host ON rooms (host) WHERE host IS NOT NULL;

-- A saved running order. One with no owner was made with a token from the command line.
CREATE TABLE quizzes (
    id bigint GENERATED ALWAYS AS IDENTITY PRIMARY KEY,
    owner_id bigint REFERENCES organisers ON DELETE CASCADE,
    revision integer NOT NULL DEFAULT 1,
    quiz jsonb NOT NULL
);

-- The results of a hosted quiz. With no owner, they are for the browser that hosted it.
CREATE TABLE reports (
    id text PRIMARY KEY,
    owner_id bigint REFERENCES organisers ON DELETE CASCADE,
    host_player text NOT NULL,
    title text NOT NULL,
    ended_at bigint NOT NULL,
    players integer NOT NULL,
    report text NOT NULL
);

CREATE INDEX reports_by_owner ON reports (owner_id);
CREATE INDEX reports_by_host ON reports (host_player);

-- Typed guesses that the judge did not accept, without who gave them.
CREATE TABLE disputes (
    report_id text NOT NULL REFERENCES reports ON DELETE CASCADE,
    pack_id bigint NOT NULL REFERENCES packs ON DELETE CASCADE,
    fingerprint bigint NOT NULL,
    guess text NOT NULL,
    -- The guess, normalised.
    alike text NOT NULL,
    rejected integer NOT NULL,
    appealed integer NOT NULL,
    overruled integer NOT NULL
);

CREATE INDEX disputes_by_report ON disputes (report_id);
CREATE INDEX disputes_by_pack ON disputes (pack_id);
