a_pause_skips_the_open_question = Une pause fait passer la question en cours ; il t'en reste { $n }.
adaptive = Adaptative
adaptive_difficulty = Difficulté adaptative
all_built_in_questions = Toutes les questions intégrées
all_time = Depuis le début
answer_is = Réponse : { $answer }
as_many_as_you_can_against = Un maximum de questions, contre la montre
attempts_at_each_question = essais par question
attempts_remaining_left_total = Essais restants : { $left }/{ $total }
break_label = Pause
change_game = Changer de partie
costs_n_points =
    { $n ->
        [one] coûte { $n } point
       *[other] coûte { $n } points
    }
count_right = Bonnes réponses
current_score_n_points =
    { $n ->
        [one] Score actuel : { $n } point
       *[other] Score actuel : { $n } points
    }
duration = Durée
finish = Terminer
finish_now_the_game_ends = Terminer maintenant ? La partie s'arrête sur ce score, et le temps restant est perdu.
game_abandoned = Partie abandonnée
game_abandoned_sentence = Partie abandonnée.
game_complete = Partie terminée !
game_finished = Partie terminée.
give_up = Abandonner
give_up_this_game_will_not = Abandonner ? Cette partie ne sera pas classée.
hint_label = Indice
kind_of_game = Type de partie
last_question = Question précédente
leaderboards_are_switched_off_on_this = Les classements sont désactivés sur ce serveur.
missed = Ratée
n_points_with_right_answers =
    { $n ->
        [one] { $n } point, bonnes réponses : { $right } sur { $total }
       *[other] { $n } points, bonnes réponses : { $right } sur { $total }
    }
nobody_is_here_yet = Il n'y a encore personne.
not_finished = Non terminée
only_1_minute_remaining = Plus que 1 minute !
only_5_minutes_remaining = Plus que 5 minutes !
only_10_seconds_left = Plus que 10 secondes !
pack = Paquet
pause = Pause
paused_sentence = En pause.
period = Période
play_again = Rejouer
play_solo = Jouer en solo
player = Joueur
player_scored_n_points_with_right =
    { $n ->
        [one] { $player } a marqué { $n } point, avec un résultat de { $right } sur { $total }.
       *[other] { $player } a marqué { $n } points, avec un résultat de { $right } sur { $total }.
    }
point_buys_you_a_hint = point pour un indice
points_for_a_right_answer = points par bonne réponse
questions_get_harder_as_you_get = Plus tu réponds juste, plus les questions se corsent.
quick = Rapide
quick_game = Partie rapide
rate = { $rate } %
resume = Reprendre
resumed = C'est reparti.
review_your_questions = Revois tes questions
right_label = Trouvée
right_of_total = { $right } sur { $total }
right_with_the_hint = Trouvée, avec l'indice
score = Score
see_the_ranking = Voir le classement
share_result = Partager le résultat
skipped = Passée
skipped_sentence = Question passée.
standard = Standard
success = Réussite
success_rate = Taux de réussite
take_the_top_spot = Prends la première place.
ten_questions_good_luck_name = Dix questions. Bonne chance, { $name } !
ten_questions_no_name_needed = Dix questions, sans donner de nom
thats_still_not_enough = Ce n'est toujours pas suffisant.
the_clock_has_stopped_come_back = Le chrono est arrêté. Reviens dans les 30 minutes pour une nouvelle question.
think_you_know_it = Tu crois savoir ?
this_pack_has_only_n_questions =
    { $n ->
        [one] Ce paquet n'a que { $n } question.
       *[other] Ce paquet n'a que { $n } questions.
    }
this_pack_is_no_longer_shared = Ce paquet n'est plus partagé, la partie est donc terminée. Ton score est conservé.
this_week = Cette semaine
time = Temps
times_up_sentence = Temps écoulé !
today = Aujourd'hui
top_ten = Les dix meilleurs
trivia_with_a_fair_judge = Un quiz à l'arbitre équitable : une faute de frappe marque quand même.
type_it = Écris-le.
you_already_have_a_game_here = Tu as déjà une partie ; la voici.
your_last_game = Ta dernière partie
your_questions = Tes questions
