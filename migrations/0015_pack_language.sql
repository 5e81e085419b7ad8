-- A BCP 47 tag. Unless it is given, it is found from the questions: NULL until that has been
-- tried, and '' if they do not tell.
ALTER TABLE packs
    ADD COLUMN language text,
    ADD COLUMN language_is_given boolean NOT NULL DEFAULT false;
