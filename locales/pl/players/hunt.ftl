a_teammate_has_that_name_choose = Ktoś w drużynie ma już tę nazwę. Wybierz inną lub poproś organizatorów o zwolnienie miejsca.
a_wait_of_time_follows_n =
    { $n ->
        [one] Po { $n } błędnej odpowiedzi następuje kara czasowa: { $time }.
        [few] Po { $n } błędnych odpowiedziach następuje kara czasowa: { $time }.
       *[other] Po { $n } błędnych odpowiedziach następuje kara czasowa: { $time }.
    }
ask_for_a_hint_or_report = Poproś o podpowiedź lub zgłoś błąd
back_to_the_desk = Wróć do panelu
correction = Sprostowanie:
count_solved = Rozwiązane
create_team = Utwórz drużynę
ends_in_time = Do końca: { $time }
entry_code = Kod wstępu
final_label = Finał
finished = Zakończony
first_score = Pierwsze punkty
from_the_organisers = Od organizatorów:
hint_number_costs_cost_xp = Podpowiedź { $number } (za { $cost } XP)
in_progress = Trwa
invite = Zaproś
join_team = Dołącz
leave_team = Opuść drużynę
leave_this_team_if_you_are = Opuścić tę drużynę? Jeśli jesteś w niej ostatnią osobą, zostanie usunięta, a jej kod wstępu pozostanie wykorzystany.
level = Poziom
n_attempts_remaining =
    { $n ->
        [one] Została { $n } próba
        [few] Zostały { $n } próby
       *[other] Zostało { $n } prób
    }
n_puzzles_still_to_unlock =
    { $n ->
        [one] Jeszcze { $n } zagadka do odblokowania.
        [few] Jeszcze { $n } zagadki do odblokowania.
       *[other] Jeszcze { $n } zagadek do odblokowania.
    }
new_announcement = Nowe ogłoszenie
new_teams_on_your_network_have = Nowe drużyny w twojej sieci zbyt często myliły się przy tej zagadce. Poczekaj chwilę.
no_team_has_entered_yet = Nie zgłosiła się jeszcze żadna drużyna.
not_started = Nierozpoczęty
only_the_hunts_organisers_can_join = Do drużyny testowej mogą dołączyć tylko organizatorzy turnieju, ze swojego panelu.
or_join_your_friends = albo dołącz do znajomych
organisers = Organizatorzy
progress_to_the_next_level = Postęp do następnego poziomu
puzzles = Zagadki
rules = Zasady
scoreboard = Tablica wyników
solution = Rozwiązanie
solved = Rozwiązano:
solved_the_final = finał rozwiązany
standings = Klasyfikacja
starts_in_time = Do startu: { $time }
team = Drużyna
team_level = Poziom { $level }
teams_of_up_to_n_players =
    { $n ->
        [one] Drużyny do { $n } osoby
        [few] Drużyny do { $n } osób
       *[other] Drużyny do { $n } osób
    }
that_is_not_the_next_hint = To nie jest następna podpowiedź.
the_hunt_is_over_you_can = Turniej się zakończył. Nadal możesz sprawdzać odpowiedzi, ale nie są punktowane.
the_hunt_is_paused_you_can = Turniej jest wstrzymany. Możesz czytać, ale nie możesz odpowiadać.
the_leading_teams_xp_over_time = XP czołowych drużyn w czasie
the_message = wiadomości
the_organisers_give_one_to_each = Organizatorzy dają po jednym każdej drużynie.
the_puzzles_will_appear_here_when = Zagadki pojawią się tutaj, gdy turniej się rozpocznie.
the_reason = powodu
the_scoreboard_is_frozen_newer_scores = Tablica wyników jest zamrożona. Nowsze wyniki poznamy w finale.
the_wait_has_begun = Kara czasowa się zaczęła.
the_wait_is_over = Kara czasowa minęła.
this_hunt_is_full_it_has = Ten turniej ma już komplet. Liczba drużyn: { $n }.
this_is_the_hidden_test_team = To ukryta drużyna testowa. Może grać przed startem i nie ma jej na tablicy wyników.
this_team_has_been_disqualified = Ta drużyna została zdyskwalifikowana.
time_later = { $time } później
try_again_in_time = Do następnej próby: { $time }
verdict_the_hunt_is_over_so = { $verdict } Turniej się zakończył, więc nie ma za to punktów.
wait_for_the_organisers_reply_before = Zanim napiszesz więcej, poczekaj na odpowiedź organizatorów.
write_to_the_organisers = Napisz do organizatorów
wrong_answer = Błędna odpowiedź.
xp = XP
xp_to_next_level = Jeszcze { $xp } do poziomu { $level }
xp_xp = { $xp } XP
you_already_tried_that = Ta odpowiedź już padła.
you_are_in_this_team_already = Jesteś już w tej drużynie.
your_team = Twoja drużyna
your_teams_guesses = Odpowiedzi twojej drużyny
