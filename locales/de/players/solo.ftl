a_pause_skips_the_open_question = Eine Pause überspringt die offene Frage; du hast noch { $n }.
adaptive = Adaptiv
adaptive_difficulty = Adaptive Schwierigkeit
all_built_in_questions = Alle mitgelieferten Fragen
all_time = Gesamt
answer_is = Antwort: { $answer }
as_many_as_you_can_against = So viele du schaffst, gegen die Uhr
attempts_at_each_question = Versuche pro Frage
attempts_remaining_left_total = Verbleibende Versuche: { $left }/{ $total }
break_label = Pause
change_game = Anderes Spiel
costs_n_points =
    { $n ->
        [one] kostet { $n } Punkt
       *[other] kostet { $n } Punkte
    }
count_right = Richtig
current_score_n_points =
    { $n ->
        [one] Spielstand: { $n } Punkt
       *[other] Spielstand: { $n } Punkte
    }
duration = Dauer
finish = Beenden
finish_now_the_game_ends = Jetzt beenden? Das Spiel endet mit dieser Punktzahl, und die restliche Zeit verfällt.
game_abandoned = Spiel aufgegeben
game_abandoned_sentence = Spiel aufgegeben.
game_complete = Spiel geschafft!
game_finished = Spiel beendet.
give_up = Aufgeben
give_up_this_game_will_not = Aufgeben? Dieses Spiel kommt dann nicht in die Bestenliste.
hint_label = Hinweis
kind_of_game = Spielart
last_question = Vorige Frage
leaderboards_are_switched_off_on_this = Bestenlisten sind auf diesem Server ausgeschaltet.
missed = Nicht gewusst
n_points_with_right_answers =
    { $n ->
        [one] { $n } Punkt, { $right } von { $total } richtig
       *[other] { $n } Punkte, { $right } von { $total } richtig
    }
nobody_is_here_yet = Hier ist noch niemand.
not_finished = Nicht beendet
only_1_minute_remaining = Noch 1 Minute!
only_5_minutes_remaining = Noch 5 Minuten!
only_10_seconds_left = Noch 10 Sekunden!
pack = Paket
pause = Pause
paused_sentence = Pausiert.
period = Zeitraum
play_again = Noch einmal spielen
play_solo = Solo spielen
player = Name
player_scored_n_points_with_right =
    { $n ->
        [one] { $player } hat { $n } Punkt erzielt, mit { $right } von { $total } richtig.
       *[other] { $player } hat { $n } Punkte erzielt, mit { $right } von { $total } richtig.
    }
point_buys_you_a_hint = Punkt kostet ein Hinweis
points_for_a_right_answer = Punkte pro richtiger Antwort
questions_get_harder_as_you_get = Je mehr du weißt, desto schwerer werden die Fragen.
quick = Schnell
quick_game = Schnelles Spiel
rate = { $rate } %
resume = Weiterspielen
resumed = Weiter geht's.
review_your_questions = Sieh dir deine Fragen an
right_label = Richtig
right_of_total = { $right } von { $total }
right_with_the_hint = Richtig, mit Hinweis
score = Punkte
see_the_ranking = Zur Bestenliste
share_result = Ergebnis teilen
skipped = Übersprungen
skipped_sentence = Übersprungen.
standard = Standard
success = Quote
success_rate = Trefferquote
take_the_top_spot = Hol dir den ersten Platz.
ten_questions_good_luck_name = Zehn Fragen. Viel Glück, { $name }!
ten_questions_no_name_needed = Zehn Fragen, auch ohne Namen
thats_still_not_enough = Das reicht immer noch nicht.
the_clock_has_stopped_come_back = Die Uhr steht. Komm innerhalb von 30 Minuten zurück, dann gibt es eine neue Frage.
think_you_know_it = Du weißt es?
this_pack_has_only_n_questions =
    { $n ->
        [one] Dieses Paket hat nur { $n } Frage.
       *[other] Dieses Paket hat nur { $n } Fragen.
    }
this_pack_is_no_longer_shared = Dieses Paket ist nicht mehr geteilt, darum ist das Spiel zu Ende. Deine Punkte bleiben.
this_week = Diese Woche
time = Zeit
times_up_sentence = Die Zeit ist um!
today = Heute
top_ten = Die besten zehn
trivia_with_a_fair_judge = Ein Quiz mit fairer Jury: Auch mit Tippfehler gibt es Punkte.
type_it = Tipp es ein.
you_already_have_a_game_here = Du hast schon ein Spiel; hier ist es.
your_last_game = Dein letztes Spiel
your_questions = Deine Fragen
