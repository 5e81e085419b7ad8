a_big_screen_a_phone_on = Eine Leinwand, ein Handy auf jedem Tisch und das letzte Wort bei jeder Antwort.
a_breaks_title = eines Pausentitels
a_class_list_is_for_pupils = Eine Klassenliste ist für Schüler, die allein spielen. Schalte die Teams aus.
a_class_list_needs_at_least = Eine Klassenliste braucht mindestens einen Schüler. Füge erst einen weiteren hinzu.
a_pupils_name = eines Schülernamens
a_quiz_is_a_running_order = Ein Quiz ist ein Ablauf aus Runden, Titelfolien und Pausen.
a_rounds_name = eines Rundennamens
a_saved_quiz_has_its_own = Ein gespeichertes Quiz hat seine eigenen Runden und Zeiten.
a_self_paced_quiz_cant_be = Ein Quiz im eigenen Tempo lässt sich nicht pausieren.
a_slides_text = eines Folientexts
a_slides_title = eines Folientitels
a_tenth_more_for_each_right = Ein Zehntel mehr für jede richtige Antwort in Folge, bis zur Hälfte.
a_tie_break_is_for_those = Ein Stechen ist für alle, die sich am Ende einen Platz teilen.
absent = abwesend
absent_label = Abwesend
add = Hinzufügen
add_5_minutes = 5 Minuten mehr
add_15_seconds = 15 Sekunden mehr
add_a_break = Pause hinzufügen
add_a_day = Einen Tag mehr
add_a_round = Runde hinzufügen
add_a_slide = Folie hinzufügen
add_a_table_that_plays_on = Tisch hinzufügen, der auf Papier spielt
add_as_accepted = Als gültig hinzufügen
add_pupils = Schüler hinzufügen
add_questions = Fragen hinzufügen
add_table = Tisch hinzufügen
add_to_the_list = Zur Liste hinzufügen
all_on_one_sheet = Alles auf einem Bogen
all_questions_stay_open_until_you = Alle Fragen bleiben offen, bis du einsammelst.
and_count_more_find_a_name = und { $count } weitere: Such einen Namen unter Spieler
and_n_other_answers_with_fewer =
    { $n ->
        [one] Und { $n } weitere, seltenere Antwort.
       *[other] Und { $n } weitere, seltenere Antworten.
    }
announces_the_round = Kündigt die Runde an.
ask_tie_break = Stechen starten
asks_a_question = Stellt eine Frage.
at_0_is_untimed_empty_the_questions = 0 heißt ohne Limit. Leer: die Zeit der Frage oder 30.
away = abwesend
be_the_role = Sei der { $role }
begins_the_break = Beginnt die Pause.
begins_the_quiz_latecomers_can_still = Startet das Quiz. Nachzügler können noch beitreten.
big_screen = Leinwand
breaks_title = Titel der Pause
change_key = Lösung ändern
change_the_key_or_void = Lösung ändern oder Frage annullieren
choose_a_question_to_show_it = Wähle eine Frage, um sie allein auf der Leinwand zu zeigen.
class = Klasse
class_line_is_not_clear = Die Zeile „{ $line }“ ist unklar. Schreibe einen Namen und danach bei Bedarf die Zusatzzeit, etwa +25%.
class_list = Klassenliste
clear_out_with_all_who_came = Mit allen, die später kamen, entfernen
close_room = Raum schließen
close_the_room_for_everyone_its = Den Raum für alle schließen? Seine Berichte bleiben erhalten.
closes_the_question_and_shows = Schließt die Frage und zeigt die Antwort.
collects_the_sheets_for_marking = Sammelt die Bögen zur Korrektur ein.
count_the_answer_of_name = Die Antwort von { $name } zählen
count_wrong = Falsch
counts = zählt
create_quiz = Quiz erstellen
current_key = Lösung: { $key }
delete_quiz = Quiz löschen
delete_this_game = Dieses Spiel löschen
delete_this_game_with_its_players = Dieses Spiel mit allen Namen und Antworten löschen? Auch sein Raum wird geschlossen. Andere Quiz in diesem Raum behalten ihre Berichte.
delete_this_quiz_its_packs = Dieses Quiz löschen? Seine Pakete und Berichte bleiben erhalten.
dispute_counts = Abgelehnt: { $rejected }. Einsprüche: { $appealed }. Überstimmt: { $overruled }.
does_not_count = zählt nicht
download_csv = CSV herunterladen
download_xlsx = xlsx herunterladen
end_quiz = Quiz beenden
end_the_quiz_now_and_show = Das Quiz jetzt beenden und das Endergebnis zeigen?
end_this_quiz_before_the_next = Beende dieses Quiz vor dem nächsten.
enter_number = Zahl eintragen
enter_score = Punkte eintragen
extra_time = Zusatzzeit, %
extra_time_for_name = Zusatzzeit für { $name }
extra_time_is_from_0 = Mehr Zeit geht von 0 bis { $most } %, darum bleibt sie für { $name } unverändert.
find = Suchen
find_a_name = Namen suchen
from_the_pack = Aus dem Paket
give_points = Punkte vergeben
guess_to_question_number = „{ $guess }“ bei Frage { $number }
guesses_that_this_pack_turned_down = Versuche, die dieses Paket abgelehnt hat ({ $count })
half_time = Halbzeit
hands_out_the_sheet = Teilt den Bogen aus.
has_joined = ist dabei
have_answered = { $done } von { $total } haben geantwortet
hold_the_clock_while_i_read = Uhr anhalten, während ich vorlese
homework_one_go_each_in_shuffled = Hausaufgabe: ein Durchgang pro Person, in gemischter Reihenfolge; die Antworten gibt es erst danach.
host_a_quiz = Ein Quiz leiten
host_another = Ein weiteres leiten
host_this_quiz = Dieses Quiz leiten
in_the_quiz = Im Quiz
join_at_site = Mach mit auf { $site }
keep_the_scores = Punkte behalten
load_quiz = Quiz laden
lock_room = Raum sperren
mark_below_then_show_the_answers = Korrigiere unten und zeig dann Antworten und Punkte.
mark_question_number = Frage { $number } korrigieren
mark_question_number_n_appeals =
    { $n ->
        [one] Frage { $number } korrigieren, { $n } Einspruch
       *[other] Frage { $number } korrigieren, { $n } Einsprüche
    }
marking = Korrektur
minutes = Minuten
minutes_word = Die Zahl der Minuten
more_names = Weitere Namen
move_down = Nach unten
move_on_by_itself = Automatisch weitergehen
move_to_another_device = Auf ein anderes Gerät umziehen
mute = Stummschalten
muted = stummgeschaltet
n_appeals =
    { $n ->
        [one] { $n } Einspruch
       *[other] { $n } Einsprüche
    }
n_questions_are_no_longer =
    { $n ->
        [one] { $n } Frage ist nicht mehr in ihrem Paket. Nimm sie heraus, um dieses Quiz zu leiten.
       *[other] { $n } Fragen sind nicht mehr in ihren Paketen. Nimm sie heraus, um dieses Quiz zu leiten.
    }
n_results =
    { $n ->
        [one] { $n } Ergebnis
       *[other] { $n } Ergebnisse
    }
name_points_in_round_number = { $name }: { $points } in Runde { $number }
names_the_closest_number_settles_their = { $names }. Wer am nächsten liegt, steht vorn; die Punkte ändern sich nicht.
near_miss = Knapp daneben
new_key = Neue Lösung
next = Weiter
no = Nr.
no_answer = keine Antwort
no_answer_label = Keine Antwort
no_chat = Kein Chat
no_chat_filtered_names_only = Kein Chat, gefilterte Namen, nur die besten fünf sind zu sehen.
no_clock_is_running = Es läuft keine Uhr.
no_longer_in_its_pack = Nicht mehr im Paket
no_question_matches = Keine Frage passt.
no_quiz_is_under_way = Es läuft kein Quiz.
none_to_show = Keine vorhanden.
not_saved_yet = Noch nicht gespeichert…
now_on_show = Gerade zu sehen
on_paper = auf Papier
on_paper_label = Auf Papier
on_this_server_only_organisers_can = Auf diesem Server können nur Veranstalter Quizmaster sein. Melde dich zuerst an.
once_there_is_a_list_newcomers = Sobald es eine Liste gibt, brauchen Neue einen Code daraus.
once_you_have_pressed_start = Sobald du „Starten“ gedrückt hast, läuft das Quiz ohne dich.
one_on_each_line_end = Einer pro Zeile. Beende eine Zeile mit +25% für mehr Zeit. Mit einer Liste ist der Raum eine Klasse. Im Bericht stehen diese Namen; die Leinwand zeigt Spitznamen.
one_shared_answer_from_any = Eine gemeinsame Antwort, von einem beliebigen Handy des Teams.
open_room = Raum öffnen
open_the_big_screen = Leinwand öffnen
opening_your_room = Dein Raum wird geöffnet…
organisers_can_also_bring_their_own = { $organisers } können auch eigene Fragen mitbringen und einen Abend aus mehreren Runden bauen.
overruled = Überstimmt
part_number = Teil { $number }
pens_down_marking_in_progress = Stifte weg: Es wird korrigiert
percent = Prozent
percent_missed = { $percent } % nicht gewusst
personal_codes_for_pupils = Persönliche Codes für Schüler
play_another_quiz_or_close = Noch ein Quiz spielen oder den Raum schließen
play_as_a_sheet = Als Bogen spielen
play_something_else_or_close = Etwas anderes spielen oder den Raum schließen
players_scan_this_or_go = Zum Mitspielen das hier scannen oder auf { $site } die Ziffern oben eingeben.
points = Punkte
points_or_minus_points = Punkte oder Minuspunkte
points_word = Die Punktzahl
print_codes = Codes drucken
pupil = Schüler
pupils_names = Namen der Schüler
question_number_counts = Frage { $number }: zählt
question_number_does_not_count = Frage { $number }: zählt nicht
question_number_guess_counts = Frage { $number }: „{ $guess }“ zählt
question_number_guess_does_not_count = Frage { $number }: „{ $guess }“ zählt nicht
question_number_new_key = Frage { $number }: neue Lösung
question_number_the_spelling_guess_counts = Frage { $number }: Die Schreibweise „{ $guess }“ zählt
question_number_the_spelling_guess_does = Frage { $number }: Die Schreibweise „{ $guess }“ zählt nicht
question_number_void = Frage { $number }: annulliert
questions_and_time = Fragen und Zeit
questions_found = Gefundene Fragen
quizmaster = Quizmaster.
raising_the_curtain = Der Vorhang hebt sich…
read_it_out_then_run = Lies sie vor und starte dann die Uhr.
read_out_first = Erst vorlesen
redo = Wiederherstellen
reject = Ablehnen
remove_all_count_found = Alle { $count } Treffer entfernen
remove_the_n_seats_whose_names =
    { $n ->
        [one] { $n } Platz mit „{ $text }“ im Namen samt Antworten und Punkten entfernen?
       *[other] { $n } Plätze mit „{ $text }“ im Namen samt Antworten und Punkten entfernen?
    }
remove_them_and_everyone_who_joined = Diesen Platz und alle, die später kamen, samt Antworten und Punkten entfernen?
remove_them_from_the_room = Aus dem Raum entfernen, samt Antworten und Punkten?
remove_this_pupil_with_their_answers = Diese Person samt Antworten und Punkten entfernen? Ihr Code gilt dann nicht mehr, und die Klassenliste zeigt einen neuen.
reports = Berichte
results_by_player = Ergebnisse nach Person
results_by_question = Ergebnisse nach Frage
results_by_team = Ergebnisse nach Team
right = richtig
right_of_total_counted = { $right } von { $total } gezählt
round_number_name = Runde { $number }: { $name }
round_word = Die Runde
rounds_name = Name der Runde
rounds_score = Punkte der Runde
running_order = Ablauf
saved = Gespeichert.
scoring_and_chat = Wertung und Chat
seats_are_kept_even_if_every = Die Plätze bleiben erhalten, auch wenn alle Handys gesperrt sind.
seconds_0_untimed = Sekunden (0: ohne Limit)
see_the_report = Zum Bericht
self_paced_until = Im eigenen Tempo bis
shows_the_final_results = Zeigt das Endergebnis.
shows_the_scores_so_far = Zeigt den Zwischenstand.
shows_the_slide = Zeigt die Folie.
slide = Folie
slides_text = Text der Folie
slides_title = Titel der Folie
so_many_at_random_empty = So viele, zufällig gewählt. Leer: die ersten 200 der Reihe nach oder zehn mitgelieferte.
speed_bonus = Tempobonus
split = Aufteilen
spotlight = Groß zeigen
still_open = Noch offen.
streaks = Serien
subject_organisers = Veranstalter
tables_name = Name des Tisches
take_name_off_the_list = { $name } samt Antworten und Punkten von der Liste nehmen?
take_these_out_of_the_quiz = Nimm diese Fragen aus dem Quiz oder füge sie erneut hinzu; sie sind nicht mehr in ihren Paketen: { $questions }
take_this_round_out_with_its = Diese Runde mit ihren Fragen entfernen?
that_key_is_not_complete = Diese Lösung ist unvollständig.
that_mention = Mit dem Stichwort
that_pupil_is_no_longer_on = Dieser Schüler steht nicht mehr auf der Liste.
that_question_is_not_one = Diese Frage wurde in diesem Quiz nicht gestellt.
that_quiz_has_no_questions = Dieses Quiz hat keine Fragen.
that_seat_answers_on_its_own = Dieser Platz antwortet am eigenen Handy.
that_seat_has_no_typed_answer = Dieser Platz hat keine getippte Antwort zum Bewerten.
the_answer_must_be_a_number = Die Antwort muss eine Zahl sein.
the_answers = Die Antworten
the_closing_time_must_be_within = Das Ende muss in den nächsten 90 Tagen liegen.
the_commonest_wrong_answers = Die häufigsten falschen Antworten
the_downloads_have_n_rows_more =
    { $n ->
        [one] Die Downloads haben { $n } Zeile mehr.
       *[other] Die Downloads haben { $n } Zeilen mehr.
    }
the_extra_time_of_name = Die Zusatzzeit von { $name }
the_hardest_questions = Die schwersten Fragen
the_number_of_marks = Die Zahl der Korrekturen in einem Quiz
the_number_of_parts = Die Zahl der Teile
the_number_of_pupils = Die Zahl der Schüler
the_number_of_tie_breaks = Die Zahl der Stechen
the_question_word = der Frage
the_right_number = Die richtige Zahl
the_room_is_locked = 🔒 Der Raum ist gesperrt
the_search = der Suche
their_tie_break_number = Zahl im Stechen
there_is_no_such_mark = Diese Korrektur gibt es nicht.
they_join_with_this_one_time = Der Beitritt geht mit diesem Einmalcode: { $code }
tie_break = Stechen
tie_break_question = Frage fürs Stechen
tie_for_place_rank = Gleichstand auf Platz { $rank }
title_of_a_new_quiz = Titel eines neuen Quiz
typed = Zum Tippen
undo = Rückgängig
unlock_room = Raum entsperren
unmute = Stummschaltung aufheben
up_to_half_as_much_again = Bis zur Hälfte mehr für eine schnelle Antwort.
use_for_the_whole_round = Für die ganze Runde verwenden
void = annulliert
void_it_counts_for_nobody = Annulliert: Sie zählt für niemanden.
void_label = Annulliert
void_question = Frage annullieren
welcome = Willkommen
wrong = falsch
your_marks = Deine Korrekturen
your_open_rooms = Deine offenen Räume
your_quizzes = Deine Quizze
