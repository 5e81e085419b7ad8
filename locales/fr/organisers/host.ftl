a_big_screen_a_phone_on = Un grand écran, un téléphone sur chaque table et le dernier mot sur chaque réponse.
a_breaks_title = du titre d'une pause
a_class_list_is_for_pupils = Une liste de classe est faite pour des élèves qui jouent seuls. Désactive les équipes.
a_class_list_needs_at_least = Une liste de classe a besoin d'au moins un élève. Ajoutes-en d'abord un autre.
a_pupils_name = du nom d'un élève
a_quiz_is_a_running_order = Un quiz est un programme de manches, de diapositives et de pauses.
a_rounds_name = du nom d'une manche
a_saved_quiz_has_its_own = Un quiz enregistré a ses propres manches et durées.
a_self_paced_quiz_cant_be = Un quiz en autonomie ne peut pas être mis en pause.
a_slides_text = du texte d'une diapositive
a_slides_title = du titre d'une diapositive
a_tenth_more_for_each_right = Un dixième de plus par bonne réponse d'affilée, jusqu'à la moitié.
a_tie_break_is_for_those = Le départage concerne ceux qui sont ex æquo à la fin.
absent = absent
absent_label = Absent
add = Ajouter
add_5_minutes = Ajouter 5 minutes
add_15_seconds = Ajouter 15 secondes
add_a_break = Ajouter une pause
add_a_day = Ajouter un jour
add_a_round = Ajouter une manche
add_a_slide = Ajouter une diapositive
add_a_table_that_plays_on = Ajouter une table qui joue sur papier
add_as_accepted = Ajouter comme acceptée
add_pupils = Ajouter des élèves
add_questions = Ajouter des questions
add_table = Ajouter la table
add_to_the_list = Ajouter à la liste
all_on_one_sheet = Tout sur une feuille
all_questions_stay_open_until_you = Toutes les questions restent ouvertes jusqu'à ce que tu ramasses les feuilles.
and_count_more_find_a_name = et { $count } de plus : cherche un nom sous Joueurs
and_n_other_answers_with_fewer =
    { $n ->
        [one] Et { $n } autre réponse moins fréquente.
       *[other] Et { $n } autres réponses moins fréquentes.
    }
announces_the_round = Annonce la manche.
ask_tie_break = Lancer le départage
asks_a_question = Pose une question.
at_0_is_untimed_empty_the_questions = 0 pour ne pas limiter. Vide : la durée de la question, ou 30.
away = absent
be_the_role = À toi d'être { $role }
begins_the_break = Lance la pause.
begins_the_quiz_latecomers_can_still = Lance le quiz. Les retardataires peuvent encore entrer.
big_screen = Grand écran
breaks_title = Titre de la pause
change_key = Modifier le corrigé
change_the_key_or_void = Modifier le corrigé ou annuler la question
choose_a_question_to_show_it = Choisis une question pour l'afficher seule sur le grand écran.
class = Classe
class_line_is_not_clear = La ligne « { $line } » n'est pas claire. Écris un nom puis, si besoin, le temps en plus, par exemple +25%.
class_list = Liste de la classe
clear_out_with_all_who_came = Retirer avec tous ceux arrivés après
close_room = Fermer le salon
close_the_room_for_everyone_its = Fermer le salon pour tout le monde ? Ses rapports sont conservés.
closes_the_question_and_shows = Clôt la question et affiche la réponse.
collects_the_sheets_for_marking = Ramasse les feuilles pour la correction.
count_the_answer_of_name = Compter la réponse de { $name }
count_wrong = Fausses
counts = compte
create_quiz = Créer le quiz
current_key = Corrigé : { $key }
delete_quiz = Supprimer le quiz
delete_this_game = Supprimer cette partie
delete_this_game_with_its_players = Supprimer cette partie avec les noms et les réponses de ses joueurs ? Son salon ferme aussi. Les autres quiz de ce salon gardent leurs rapports.
delete_this_quiz_its_packs = Supprimer ce quiz ? Ses paquets et ses rapports sont conservés.
dispute_counts = Refus : { $rejected }. Contestations : { $appealed }. Rectifications : { $overruled }.
does_not_count = ne compte pas
download_csv = Télécharger en CSV
download_xlsx = Télécharger en xlsx
end_quiz = Terminer le quiz
end_the_quiz_now_and_show = Terminer le quiz maintenant et afficher les résultats finaux ?
end_this_quiz_before_the_next = Termine ce quiz avant le suivant.
enter_number = Saisir le nombre
enter_score = Saisir le score
extra_time = Temps en plus, %
extra_time_for_name = Temps en plus pour { $name }
extra_time_is_from_0 = Le temps en plus va de 0 à { $most } %, donc celui de { $name } ne change pas.
find = Chercher
find_a_name = Chercher un nom
from_the_pack = Du paquet
give_points = Donner les points
guess_to_question_number = « { $guess } » à la question { $number }
guesses_that_this_pack_turned_down = Propositions que ce paquet a refusées ({ $count })
half_time = Mi-temps
hands_out_the_sheet = Distribue la feuille.
has_joined = a rejoint le salon
have_answered = { $done } sur { $total } ont répondu
hold_the_clock_while_i_read = Retenir le chrono pendant que je lis
homework_one_go_each_in_shuffled = Devoirs : un passage chacun, dans le désordre, avec les réponses cachées jusque-là.
host_a_quiz = Animer un quiz
host_another = En animer un autre
host_this_quiz = Animer ce quiz
in_the_quiz = Dans le quiz
join_at_site = Rejoins-nous sur { $site }
keep_the_scores = Garder les scores
load_quiz = Charger le quiz
lock_room = Verrouiller le salon
mark_below_then_show_the_answers = Corrige ci-dessous, puis affiche les réponses et les points.
mark_question_number = Corriger la question { $number }
mark_question_number_n_appeals =
    { $n ->
        [one] Corriger la question { $number }, { $n } contestation
       *[other] Corriger la question { $number }, { $n } contestations
    }
marking = Correction
minutes = Minutes
minutes_word = Le nombre de minutes
more_names = Autres noms
move_down = Descendre
move_on_by_itself = Avancer automatiquement
move_to_another_device = Passer sur un autre appareil
mute = Mettre en sourdine
muted = en sourdine
n_appeals =
    { $n ->
        [one] { $n } contestation
       *[other] { $n } contestations
    }
n_questions_are_no_longer =
    { $n ->
        [one] { $n } question n'est plus dans son paquet. Retire-la pour animer ce quiz.
       *[other] { $n } questions ne sont plus dans leurs paquets. Retire-les pour animer ce quiz.
    }
n_results =
    { $n ->
        [one] { $n } résultat
       *[other] { $n } résultats
    }
name_points_in_round_number = { $name } : { $points } à la manche { $number }
names_the_closest_number_settles_their = { $names }. Le nombre le plus proche décide de leur ordre, sans changer aucun score.
near_miss = Presque
new_key = Nouveau corrigé
next = Suivant
no = N°
no_answer = pas de réponse
no_answer_label = Pas de réponse
no_chat = Pas de chat
no_chat_filtered_names_only = Pas de chat, des noms filtrés, seuls les cinq premiers sont affichés.
no_clock_is_running = Aucun chrono ne tourne.
no_longer_in_its_pack = N'est plus dans son paquet
no_question_matches = Aucune question ne correspond.
no_quiz_is_under_way = Aucun quiz n'est en cours.
none_to_show = Aucune à afficher.
not_saved_yet = Pas encore enregistré…
now_on_show = À l'écran
on_paper = sur papier
on_paper_label = Sur papier
on_this_server_only_organisers_can = Sur ce serveur, seuls les organisateurs peuvent animer. Connecte-toi d'abord.
once_there_is_a_list_newcomers = Dès qu'il y a une liste, les nouveaux venus ont besoin d'un de ses codes.
once_you_have_pressed_start = Une fois que tu as appuyé sur « Commencer », le quiz se déroule sans toi.
one_on_each_line_end = Un par ligne. Termine une ligne par +25% pour du temps en plus. Avec une liste, le salon est une classe. Le rapport porte ces noms ; le grand écran affiche les pseudos.
one_shared_answer_from_any = Une réponse commune, depuis n'importe quel téléphone de l'équipe.
open_room = Ouvrir le salon
open_the_big_screen = Ouvrir le grand écran
opening_your_room = Ouverture de ton salon…
organisers_can_also_bring_their_own = Les { $organisers } peuvent aussi apporter leurs propres questions et composer une soirée en plusieurs manches.
overruled = Rectifiée
part_number = Partie { $number }
pens_down_marking_in_progress = Posez les stylos : correction en cours
percent = Pourcentage
percent_missed = { $percent } % d'échecs
personal_codes_for_pupils = Codes personnels des élèves
play_another_quiz_or_close = Jouer un autre quiz ou fermer le salon
play_as_a_sheet = Jouer sur une feuille
play_something_else_or_close = Jouer à autre chose ou fermer le salon
players_scan_this_or_go = Les joueurs scannent ceci, ou vont sur { $site } et tapent les chiffres ci-dessus.
points = Points
points_or_minus_points = Points, en plus ou en moins
points_word = Le nombre de points
print_codes = Imprimer les codes
pupil = Élève
pupils_names = Noms des élèves
question_number_counts = Question { $number } : compte
question_number_does_not_count = Question { $number } : ne compte pas
question_number_guess_counts = Question { $number } : « { $guess } » compte
question_number_guess_does_not_count = Question { $number } : « { $guess } » ne compte pas
question_number_new_key = Question { $number } : nouveau corrigé
question_number_the_spelling_guess_counts = Question { $number } : la graphie « { $guess } » compte
question_number_the_spelling_guess_does = Question { $number } : la graphie « { $guess } » ne compte pas
question_number_void = Question { $number } : annulée
questions_and_time = Questions et temps
questions_found = Questions trouvées
quizmaster = l'animateur.
raising_the_curtain = Le rideau se lève…
read_it_out_then_run = Lis-la à voix haute, puis lance le chrono.
read_out_first = Lire d'abord à voix haute
redo = Rétablir
reject = Refuser
remove_all_count_found = Retirer les { $count } trouvés
remove_the_n_seats_whose_names =
    { $n ->
        [one] Retirer { $n } place dont le nom contient « { $text } », avec ses réponses et ses points ?
       *[other] Retirer les { $n } places dont le nom contient « { $text } », avec leurs réponses et leurs points ?
    }
remove_them_and_everyone_who_joined = Retirer ce joueur et tous ceux arrivés après, avec leurs réponses et leurs points ?
remove_them_from_the_room = Retirer ce participant du salon, avec ses réponses et ses points ?
remove_this_pupil_with_their_answers = Retirer cet élève, avec ses réponses et ses points ? Son code ne marche plus, et la liste de la classe en affiche un nouveau.
reports = Rapports
results_by_player = Résultats par joueur
results_by_question = Résultats par question
results_by_team = Résultats par équipe
right = juste
right_of_total_counted = { $right } sur { $total } comptées
round_number_name = Manche { $number } : { $name }
round_word = La manche
rounds_name = Nom de la manche
rounds_score = Score de la manche
running_order = Programme
saved = Enregistré.
scoring_and_chat = Points et chat
seats_are_kept_even_if_every = Les places sont gardées, même si tous les téléphones sont verrouillés.
seconds_0_untimed = Secondes (0 : sans limite)
see_the_report = Voir le rapport
self_paced_until = À son rythme jusqu'au
shows_the_final_results = Affiche les résultats finaux.
shows_the_scores_so_far = Affiche les scores jusqu'ici.
shows_the_slide = Affiche la diapositive.
slide = Diapositive
slides_text = Texte de la diapositive
slides_title = Titre de la diapositive
so_many_at_random_empty = Ce nombre, au hasard. Vide : les 200 premières dans l'ordre, ou dix questions intégrées.
speed_bonus = Bonus de rapidité
split = Détailler
spotlight = Mettre en avant
still_open = Encore ouverte.
streaks = Séries
subject_organisers = organisateurs
tables_name = Nom de la table
take_name_off_the_list = Retirer { $name } de la liste, avec ses réponses et ses points ?
take_these_out_of_the_quiz = Retire ces questions du quiz, ou ajoute-les de nouveau ; elles ne sont plus dans leurs paquets : { $questions }
take_this_round_out_with_its = Retirer cette manche, avec ses questions ?
that_key_is_not_complete = Ce corrigé est incomplet.
that_mention = Qui mentionnent
that_pupil_is_no_longer_on = Cet élève n'est plus sur la liste.
that_question_is_not_one = Cette question n'a pas été posée dans ce quiz.
that_quiz_has_no_questions = Ce quiz n'a pas de questions.
that_seat_answers_on_its_own = Ce participant répond sur son propre téléphone.
that_seat_has_no_typed_answer = Cette place n'a pas de réponse tapée à corriger.
the_answer_must_be_a_number = La réponse doit être un nombre.
the_answers = Les réponses
the_closing_time_must_be_within = La clôture doit avoir lieu dans les 90 prochains jours.
the_commonest_wrong_answers = Les mauvaises réponses les plus fréquentes
the_downloads_have_n_rows_more =
    { $n ->
        [one] Les téléchargements ont { $n } ligne de plus.
       *[other] Les téléchargements ont { $n } lignes de plus.
    }
the_extra_time_of_name = Le temps supplémentaire de { $name }
the_hardest_questions = Les questions les plus difficiles
the_number_of_marks = Le nombre de corrections d'un quiz
the_number_of_parts = Le nombre de parties
the_number_of_pupils = Le nombre d'élèves
the_number_of_tie_breaks = Le nombre de départages
the_question_word = de la question
the_right_number = Le bon nombre
the_room_is_locked = 🔒 Le salon est verrouillé
the_search = de la recherche
their_tie_break_number = Son nombre pour le départage
there_is_no_such_mark = Cette correction n'existe pas.
they_join_with_this_one_time = Voici son code à usage unique pour entrer : { $code }
tie_break = Départage
tie_break_question = Question de départage
tie_for_place_rank = Égalité pour la place { $rank }
title_of_a_new_quiz = Titre d'un nouveau quiz
typed = À taper
undo = Défaire
unlock_room = Déverrouiller le salon
unmute = Rendre la parole
up_to_half_as_much_again = Jusqu'à moitié plus pour une réponse rapide.
use_for_the_whole_round = Appliquer à toute la manche
void = annulée
void_it_counts_for_nobody = Annulée : elle ne compte pour personne.
void_label = Annulée
void_question = Annuler la question
welcome = Bienvenue
wrong = faux
your_marks = Tes corrections
your_open_rooms = Tes salons ouverts
your_quizzes = Tes quiz
