-- A seat in a test team ends with the sign-in or token that took it. Earlier ones name neither.
DELETE FROM team_members USING teams WHERE teams.id = team_id AND team->'is_test' = 'true';
ALTER TABLE team_members
    ADD session text REFERENCES sessions ON DELETE CASCADE,
    ADD token text REFERENCES api_tokens (hash) ON DELETE CASCADE;
CREATE INDEX team_members_by_session ON team_members (session) WHERE session IS NOT NULL;
CREATE INDEX team_members_by_token ON team_members (token) WHERE token IS NOT NULL;

-- `closing` is the operator's word to whichever node runs the room. Rooms that are open already
-- must not pass for new ones.
ALTER TABLE rooms
    ADD opened_at timestamptz NOT NULL DEFAULT now() - interval '1 day',
    ADD closing boolean NOT NULL DEFAULT false;
ALTER TABLE rooms ALTER opened_at SET DEFAULT now();
