a_pause_skips_the_open_question =
    { $n ->
        [one] Pauza pomija otwarte pytanie; została ci { $n } pauza.
        [few] Pauza pomija otwarte pytanie; zostały ci { $n } pauzy.
       *[other] Pauza pomija otwarte pytanie; zostało ci { $n } pauz.
    }
adaptive = Adaptacyjna
adaptive_difficulty = Trudność adaptacyjna
all_built_in_questions = Wszystkie wbudowane pytania
all_time = Od początku
answer_is = Odpowiedź: { $answer }
as_many_as_you_can_against = Ile zdołasz, na czas
attempts_at_each_question = próby na każde pytanie
attempts_remaining_left_total = Pozostałe próby: { $left }/{ $total }
break_label = Przerwa
change_game = Zmień grę
costs_n_points =
    { $n ->
        [one] za { $n } punkt
        [few] za { $n } punkty
       *[other] za { $n } punktów
    }
count_right = Poprawne
current_score_n_points =
    { $n ->
        [one] Obecny wynik: { $n } punkt
        [few] Obecny wynik: { $n } punkty
       *[other] Obecny wynik: { $n } punktów
    }
duration = Czas gry
finish = Zakończ
finish_now_the_game_ends = Zakończyć teraz? Gra skończy się z tym wynikiem, a pozostały czas przepadnie.
game_abandoned = Gra porzucona
game_abandoned_sentence = Gra porzucona.
game_complete = Gra ukończona!
game_finished = Gra zakończona.
give_up = Poddaj się
give_up_this_game_will_not = Poddajesz się? Ta gra nie trafi do rankingu.
hint_label = Podpowiedź
kind_of_game = Rodzaj gry
last_question = Poprzednie pytanie
leaderboards_are_switched_off_on_this = Rankingi są wyłączone na tym serwerze.
missed = Bez trafienia
n_points_with_right_answers =
    { $n ->
        [one] { $n } punkt, poprawne: { $right } z { $total }
        [few] { $n } punkty, poprawne: { $right } z { $total }
       *[other] { $n } punktów, poprawne: { $right } z { $total }
    }
nobody_is_here_yet = Nikogo tu jeszcze nie ma.
not_finished = Nieukończone
only_1_minute_remaining = Została 1 minuta!
only_5_minutes_remaining = Zostało 5 minut!
only_10_seconds_left = Zostało 10 sekund!
pack = Zestaw
pause = Pauza
paused_sentence = Wstrzymano.
period = Okres
play_again = Zagraj ponownie
play_solo = Graj solo
player = Gracz
player_scored_n_points_with_right =
    { $n ->
        [one] { $player } zdobywa { $n } punkt. Poprawne odpowiedzi: { $right } z { $total }.
        [few] { $player } zdobywa { $n } punkty. Poprawne odpowiedzi: { $right } z { $total }.
       *[other] { $player } zdobywa { $n } punktów. Poprawne odpowiedzi: { $right } z { $total }.
    }
point_buys_you_a_hint = punkt kosztuje podpowiedź
points_for_a_right_answer = punkty za poprawną odpowiedź
questions_get_harder_as_you_get = Im lepiej odpowiadasz, tym trudniejsze pytania.
quick = Szybka
quick_game = Szybka gra
rate = { $rate }%
resume = Wznów
resumed = Wznowiono.
review_your_questions = Przejrzyj swoje pytania
right_label = Poprawnie
right_of_total = { $right } z { $total }
right_with_the_hint = Poprawnie, z podpowiedzią
score = Wynik
see_the_ranking = Zobacz ranking
share_result = Udostępnij wynik
skipped = Pominięte
skipped_sentence = Pominięto.
standard = Standardowa
success = Skuteczność
success_rate = Skuteczność
take_the_top_spot = Zajmij pierwsze miejsce.
ten_questions_good_luck_name = Dziesięć pytań. Powodzenia, { $name }!
ten_questions_no_name_needed = Dziesięć pytań, bez podawania imienia
thats_still_not_enough = To wciąż za mało.
the_clock_has_stopped_come_back = Zegar stoi. Wróć w ciągu 30 minut po nowe pytanie.
think_you_know_it = Myślisz, że wiesz?
this_pack_has_only_n_questions =
    { $n ->
        [one] Ten zestaw ma tylko { $n } pytanie.
        [few] Ten zestaw ma tylko { $n } pytania.
       *[other] Ten zestaw ma tylko { $n } pytań.
    }
this_pack_is_no_longer_shared = Ten zestaw nie jest już udostępniony, więc gra się zakończyła. Twój wynik został zachowany.
this_week = Ten tydzień
time = Czas
times_up_sentence = Czas minął!
today = Dzisiaj
top_ten = Pierwsza dziesiątka
trivia_with_a_fair_judge = Quiz ze sprawiedliwym sędzią: literówka nie odbierze ci punktów.
type_it = Wpisz to.
you_already_have_a_game_here = Masz już grę; oto ona.
your_last_game = Twoja ostatnia gra
your_questions = Twoje pytania
