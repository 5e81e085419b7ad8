a_teammate_has_that_name_choose = Jemand im Team heißt schon so. Wähle einen anderen Namen oder bitte die Veranstalter, den Platz freizugeben.
a_wait_of_time_follows_n =
    { $n ->
        [one] Nach { $n } falschen Antwort musst du { $time } warten.
       *[other] Nach { $n } falschen Antworten musst du { $time } warten.
    }
ask_for_a_hint_or_report = Bitte um einen Hinweis oder melde einen Fehler
back_to_the_desk = Zurück zum Pult
correction = Korrektur:
count_solved = Gelöst
create_team = Team gründen
ends_in_time = Bis zum Ende: { $time }
entry_code = Teilnahmecode
final_label = Finale
finished = Beendet
first_score = Erste Punkte
from_the_organisers = Von den Veranstaltern:
hint_number_costs_cost_xp = Hinweis { $number } (kostet { $cost } XP)
in_progress = Läuft
invite = Einladen
join_team = Beitreten
leave_team = Team verlassen
leave_this_team_if_you_are = Dieses Team verlassen? Bist du das letzte Mitglied, wird es gelöscht, und sein Teilnahmecode bleibt verbraucht.
level = Level
n_attempts_remaining =
    { $n ->
        [one] Noch { $n } Versuch
       *[other] Noch { $n } Versuche
    }
n_puzzles_still_to_unlock =
    { $n ->
        [one] { $n } Rätsel ist noch gesperrt.
       *[other] { $n } Rätsel sind noch gesperrt.
    }
new_announcement = Neue Ankündigung
new_teams_on_your_network_have = Neue Teams in deinem Netz haben bei diesem Rätsel zu oft falsch geraten. Warte einen Moment.
no_team_has_entered_yet = Noch ist kein Team dabei.
not_started = Nicht gestartet
only_the_hunts_organisers_can_join = Nur die Veranstalter der Jagd kommen ins Testteam, über ihr Pult.
or_join_your_friends = oder mach bei deinen Freunden mit
organisers = Veranstalter
progress_to_the_next_level = Fortschritt zum nächsten Level
puzzles = Rätsel
rules = Regeln
scoreboard = Punktestand
solution = Lösung
solved = Gelöst:
solved_the_final = hat das Finale gelöst
standings = Tabelle
starts_in_time = Bis zum Start: { $time }
team = Team
team_level = Level { $level }
teams_of_up_to_n_players =
    { $n ->
        [one] Teams mit bis zu { $n } Person
       *[other] Teams mit bis zu { $n } Personen
    }
that_is_not_the_next_hint = Das ist nicht der nächste Hinweis.
the_hunt_is_over_you_can = Die Jagd ist vorbei. Du kannst Antworten noch prüfen, aber sie zählen nicht mehr.
the_hunt_is_paused_you_can = Die Jagd ist pausiert. Du kannst lesen, aber nicht antworten.
the_leading_teams_xp_over_time = Die XP der führenden Teams im Zeitverlauf
the_message = der Nachricht
the_organisers_give_one_to_each = Die Veranstalter geben jedem Team einen.
the_puzzles_will_appear_here_when = Die Rätsel erscheinen hier, sobald die Jagd beginnt.
the_reason = des Grundes
the_scoreboard_is_frozen_newer_scores = Der Punktestand ist eingefroren. Neue Punkte gibt es erst zum Finale zu sehen.
the_wait_has_begun = Die Wartezeit hat begonnen.
the_wait_is_over = Die Wartezeit ist vorbei.
this_hunt_is_full_it_has = Diese Jagd ist voll: Sie hat { $n } Teams.
this_is_the_hidden_test_team = Das ist das versteckte Testteam. Es darf vorab spielen und steht in keiner Tabelle.
this_team_has_been_disqualified = Dieses Team wurde disqualifiziert.
time_later = { $time } später
try_again_in_time = Nächster Versuch in { $time }
verdict_the_hunt_is_over_so = { $verdict } Die Jagd ist vorbei, daher zählt das nicht.
wait_for_the_organisers_reply_before = Warte auf die Antwort der Veranstalter, bevor du mehr schreibst.
write_to_the_organisers = Schreib den Veranstaltern
wrong_answer = Falsche Antwort.
xp = XP
xp_to_next_level = Noch { $xp } bis Level { $level }
xp_xp = { $xp } XP
you_already_tried_that = Das hast du schon versucht.
you_are_in_this_team_already = Du bist schon in diesem Team.
your_team = Dein Team
your_teams_guesses = Die Versuche deines Teams
