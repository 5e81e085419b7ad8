a_built_in_pack_cant_be = Ein mitgeliefertes Paket lässt sich nicht ändern. Mach eine Kopie.
a_choice_question_needs_at_least = Eine Auswahlfrage braucht mindestens eine falsche Option.
a_list_must_ask_for_one = Eine Liste muss mindestens eine Antwort verlangen und genug Einträge dafür haben.
a_question_to_put_in_order = Eine Reihenfolge braucht mindestens zwei verschiedene Einträge.
a_restored_pack_is_private_until = Ein wiederhergestelltes Paket ist privat, bis du es wieder teilst.
a_wrong_choice = Eine falsche Option
accents_count = Akzente zählen
accepted_reason = Gültig: { $reason }
add_a_picture = Bild hinzufügen
add_a_sound = Ton hinzufügen
add_question = Frage hinzufügen
all_packs = Alle Pakete
also_accept = Auch gelten lassen?
an_option_right_or_wrong = Eine Option, richtig oder falsch
and_count_more = und { $count } mehr
another_accepted_answer = Eine weitere gültige Antwort
as_in_the_pack = Wie im Paket
as_usual = Wie üblich
bring_your_own_questions = Bring deine eigenen Fragen mit
change_n_questions =
    { $n ->
        [one] { $n } Frage ändern
       *[other] { $n } Fragen ändern
    }
choice_or_alternative = Option oder Alternative
choose_a_file = Wähle eine Datei
column_number = Spalte { $number }
copy = Kopieren
copy_question_number = Frage { $number } kopieren
copy_title = { $title } kopieren
create_pack = Paket erstellen
credit = Quellenangabe
credit_word = Quellenangabe
delete = Löschen
delete_pack = Paket löschen
delete_question_number = Frage { $number } löschen
delete_this_pack_you_can_restore =
    { $n ->
        [one] Dieses Paket löschen? Du kannst es { $n } Tag lang wiederherstellen.
       *[other] Dieses Paket löschen? Du kannst es { $n } Tage lang wiederherstellen.
    }
delete_this_question = Diese Frage löschen?
deleted_packs_count = Gelöschte Pakete ({ $count })
deleted_questions_count = Gelöschte Fragen ({ $count })
describe_the_picture_for_players_who = Beschreibe das Bild für alle, die es nicht sehen können.
done = Fertig
down = Nach unten
down_question_number = Frage { $number } nach unten
drop_a_file_here_a_spreadsheet = Zieh eine Datei hierher: eine Tabelle (von Kahoot, Quizizz, Blooket oder deine eigene), GIFT, Aiken, Open Trivia DB, das YAML eines Quizbots oder ein Quizhall-Paket.
earlier = Vorherige
edit_a_pack = Paket bearbeiten
edit_question_number = Frage { $number } bearbeiten
exactly_as_written = Genau wie geschrieben
explanation = Erklärung
explanation_label = Erklärung
export_rename_or_delete = Exportieren, umbenennen oder löschen
flagged = Markiert
for_players_who_cant_see_it = Für alle, die es nicht sehen können. Verrate die Antwort nicht.
forgiving = Nachsichtig
forgiving_takes_slips_and_other_wordings = Nachsichtig lässt Tippfehler und andere Formulierungen gelten. Wo die Schreibweise zählt, zählen auch Endungen und Akzente. Genau wie geschrieben schließt Großbuchstaben und Satzzeichen ein.
found_from_the_questions = Aus den Fragen erkannt
found_from_the_questions_language = Aus den Fragen erkannt: { $language }
hint = Hinweis
host_this_pack = Als Quiz leiten
id = ID
import = Import
import_n_questions =
    { $n ->
        [one] { $n } Frage importieren
       *[other] { $n } Fragen importieren
    }
it_asks_for_asked_answers = Es sind { $asked } Antworten verlangt; erlaubt sind { $most }.
it_is_saved_when_you_leave = Wird gespeichert, sobald du das Feld verlässt.
judging_language_and_credit = Bewertung, Sprache und Quelle
language_of_the_pack = Sprache des Pakets
later = Nächste
leave_it_out = Weglassen
line_is_not_a_pair_put = „{ $line }“ ist kein Paar. Zwischen die beiden Seiten gehört genau ein |.
make_private = Privat machen
many_iphones_cannot_play_ogg_use = Viele iPhones spielen kein Ogg ab. Nimm einen Ton als MP3 oder M4A.
matching_needs_two_whole_pairs = Eine Zuordnung braucht mindestens zwei vollständige Paare, jedes mit eigener linker Seite, und zwei verschiedene rechte Seiten.
mend_it = Korrigieren
mended = Ausgebessert
more = Mehr
n_days_left =
    { $n ->
        [one] Noch { $n } Tag
       *[other] Noch { $n } Tage
    }
n_duplicates_kept =
    { $n ->
        [one] { $n } Duplikat, behalten
       *[other] { $n } Duplikate, behalten
    }
n_questions_ready =
    { $n ->
        [one] { $n } Frage bereit, { $flagged } markiert. Noch ist nichts gespeichert.
       *[other] { $n } Fragen bereit, { $flagged } markiert. Noch ist nichts gespeichert.
    }
name_of_a_media_file = Name einer Mediendatei
never_accept = Nie gelten lassen
never_accept_sentence = Nie gelten lassen?
new_question = Neue Frage
new_value = Neuer Wert
not_a_difficulty = „{ $text }“ ist keine Schwierigkeit; verwende easy, medium oder hard.
not_a_judge_mode = „{ $text }“ ist kein Jury-Modus.
not_a_kind = „{ $text }“ ist keine Frageart.
not_a_number = „{ $text }“ ist keine Zahl.
not_a_whole_number = „{ $text }“ ist keine ganze Zahl.
not_set = Nicht festgelegt
off = Aus
on = An
only_the_zip_holds_pictures = Nur das Zip enthält Bilder und Töne; die anderen Dateien nennen sie bloß, und ein gedrucktes Quiz hat keine Töne.
or_paste_them = Oder füge sie ein
or_say_here_what_each_column = Oder gib hier an, was jede Spalte enthält.
pack_file = Paketdatei
pack_title = Titel des Pakets
pasted_questions = Eingefügte Fragen
pictures_description = Bildbeschreibung
printable_quiz = Quiz zum Ausdrucken
private = Privat
private_players_cant_see_it = Privat: Beim Spielen ist es nicht zu sehen.
prompted_reason = Nachgefragt: { $reason }
put_two_curly_brackets_before = Vor und hinter die Antwort jeder Lücke gehören je zwei geschweifte Klammern.
question = Frage
question_text = Fragetext
ready_from_file = Bereit aus { $file }
refused_reason = Abgelehnt: { $reason }
remove_the_audio = Ton entfernen
remove_the_image = Bild entfernen
replace_this_setting_in_n_questions =
    { $n ->
        [one] Diese Einstellung in { $n } Frage ersetzen?
       *[other] Diese Einstellung in { $n } Fragen ersetzen?
    }
save_these_settings = Diese Einstellungen speichern
saved_label = Gespeichert
saving = Wird gespeichert…
search = Suchen
set_as_homework = Als Hausaufgabe stellen
setting = Einstellung
share_pack = Paket teilen
share_this_pack_anyone_can_then = Dieses Paket teilen? Dann können es alle solo und in Räumen spielen und so die Antworten erfahren.
shared = Geteilt
shared_anyone_can_play_it = Geteilt: Alle können es spielen und so die Antworten erfahren.
shown_with_each_question_as_some = Steht bei jeder Frage, wie es manche Lizenzen verlangen.
solo_leaves_this_question_out_since = Im Solospiel entfällt diese Frage, da sie ihre Optionen braucht.
someone_else_has_changed_the_same = Jemand anderes hat inzwischen dasselbe Feld geändert.
spelling_counts = Die Schreibweise zählt
start_from_a_built_in_pack = Mit einem mitgelieferten Paket beginnen
such_as_1_what = Zum Beispiel: 1. Was ist die Hauptstadt von Peru? Lima
tag_is_not_a_language_tag = „{ $tag }“ ist kein Sprachkürzel wie de oder pt-BR.
that_is_one_of_the_questions = Das ist eine der falschen Optionen der Frage. Bearbeite zuerst die Frage.
that_question_can_no_longer_be = Diese Frage lässt sich nicht mehr wiederherstellen.
the_answer_is_empty = Die Antwort ist leer.
the_answer_of_a_number_question = Die Antwort auf eine Zahlenfrage ist eine Zahl, nicht „{ $answer }“.
the_answer_of_a_true = Die Antwort auf eine Wahr-oder-falsch-Frage ist True oder False.
the_difficulty = Die Schwierigkeit
the_explanation = Die Erklärung
the_file_has_no_usable_question = Die Datei enthält keine verwendbare Frage.
the_file_name_is_missing_add = Die Datei { $name } fehlt. Füge sie erneut hinzu.
the_first_row_is_a_header = Die erste Zeile ist eine Kopfzeile
the_hint = Der Hinweis
the_judge = Die Jury
the_list_has_item_twice = Die Liste enthält „{ $item }“ zweimal.
the_name_gives_away_the_answer = Das Feld „{ $name }“ verrät die Antwort „{ $answer }“.
the_name_has_length_characters = Das Feld „{ $name }“ hat { $length } Zeichen; erlaubt sind höchstens { $most }.
the_question = Die Frage
the_question_text_is_empty = Der Fragetext ist leer.
the_right_answer = Die richtige Antwort
the_right_answers_own_text = Der Text der richtigen Antwort
the_right_options_number_or_letter = Nummer oder Buchstabe der richtigen Option
the_seconds = Die Sekunden
the_server_could_not_hold = Der Server konnte die Datei nicht speichern: { $cause }.
the_theme = Das Thema
the_time_must_be_from_min = Die Zeit muss zwischen { $min } und { $max } Sekunden liegen.
the_title_is_empty = Der Titel ist leer.
the_tolerance_must_be_a_number = Die Toleranz muss eine Zahl ab 0 sein.
the_type_of_question = Die Art der Frage
theme = Thema
theme_label = Thema
there_are_count_choices_the_limit = Es gibt { $count } Optionen; erlaubt sind höchstens { $most }.
there_are_count_entries_under_key = Unter { $key } stehen { $count } Einträge; erlaubt sind höchstens { $most }.
these_are_the_latest_search = Das sind die neuesten. Weitere findest du über die Suche.
these_quizzes_use_it_titles = Verwendet in: { $titles }
this_picture_or_sound_is_not = Dieses Bild oder dieser Ton ist nicht in der Datei; lade ein Zip damit hoch oder ergänze es im Editor.
this_question_has_been_deleted_restore = Diese Frage wurde gelöscht. Stelle sie in einem anderen Tab wieder her, bei den gelöschten Fragen des Pakets.
tick_all_on_this_page = Alle auf dieser Seite auswählen
tick_none = Auswahl aufheben
tick_question_number = Frage { $number } auswählen
title = Titel
title_of_a_new_empty_pack = Titel eines neuen, leeren Pakets
try_a_guess = Probiere eine Antwort aus
typed_answers = Getippte Antworten
typed_or_choice = Tippen oder Auswahl
up = Nach oben
up_question_number = Frage { $number } nach oben
use_these_columns = Diese Spalten verwenden
use_this = Übernehmen
what_is_still_flagged_will_be = Was noch markiert ist, wird weggelassen.
what_the_picture_shows = Was das Bild zeigt
working = In Arbeit
wrong_choice_would_be_accepted = Die falsche Option „{ $choice }“ würde getippt als richtig gelten.
your_last_change_is_not_saved = Deine letzte Änderung ist nicht gespeichert. Verwerfen?
your_packs = Deine Pakete
your_question_appears_here = Hier erscheint deine Frage.
