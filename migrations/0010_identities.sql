-- A question keeps its id through edits, so that a saved quiz never asks another in its place.
ALTER TABLE questions ADD id text NOT NULL DEFAULT substr(md5(random()::text), 1, 12);

-- Hints get ids, at first their places from 1. A team's purchase is of the hint that has its text,
-- or else of the one in the place where it was bought.
UPDATE teams SET team = jsonb_set(team, '{progress}', (
    SELECT coalesce(jsonb_object_agg(key, value || jsonb_build_object('hints', (
        SELECT coalesce(jsonb_agg(jsonb_build_object('text', bought.text, 'id', coalesce((
            SELECT listed.place
            FROM hunts, jsonb_array_elements(hunt->'puzzles') AS puzzle,
                jsonb_array_elements(puzzle->'hints') WITH ORDINALITY AS listed (hint, place)
            WHERE hunts.id = hunt_id AND puzzle->>'id' = key AND listed.hint->>'text' = bought.text
            ORDER BY listed.place <> bought.place, listed.place LIMIT 1
        ), bought.place)) ORDER BY bought.place), '[]')
        FROM jsonb_array_elements_text(value->'hints') WITH ORDINALITY AS bought (text, place)
    ))), '{}') FROM jsonb_each(team->'progress')
));

UPDATE hunts SET hunt = jsonb_set(jsonb_set(hunt, '{setup,revision}', '1'), '{puzzles}', (
    SELECT coalesce(jsonb_agg(puzzle || jsonb_build_object('hints', (
        SELECT coalesce(jsonb_agg(hint || jsonb_build_object('id', place) ORDER BY place), '[]')
        FROM jsonb_array_elements(puzzle->'hints') WITH ORDINALITY AS listed (hint, place)
    )) ORDER BY at), '[]') FROM jsonb_array_elements(hunt->'puzzles') WITH ORDINALITY AS own (puzzle, at)
));
