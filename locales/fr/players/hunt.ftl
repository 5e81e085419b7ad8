a_teammate_has_that_name_choose = Quelqu'un de l'équipe porte ce nom. Choisis-en un autre, ou demande aux organisateurs de libérer la place.
a_wait_of_time_follows_n =
    { $n ->
        [one] Après { $n } mauvaise réponse, il faut attendre { $time }.
       *[other] Après { $n } mauvaises réponses, il faut attendre { $time }.
    }
ask_for_a_hint_or_report = Demande un indice ou signale une erreur
back_to_the_desk = Retour à la régie
correction = Correction :
count_solved = Résolues
create_team = Créer une équipe
ends_in_time = Se termine dans { $time }
entry_code = Code d'inscription
final_label = Finale
finished = Terminée
first_score = Premiers points
from_the_organisers = De la part des organisateurs :
hint_number_costs_cost_xp = Indice { $number } (coûte { $cost } XP)
in_progress = En cours
invite = Inviter
join_team = Rejoindre
leave_team = Quitter l'équipe
leave_this_team_if_you_are = Quitter cette équipe ? Si tu en es le dernier membre, elle sera supprimée, et son code d'inscription ne pourra pas resservir.
level = Niveau
n_attempts_remaining =
    { $n ->
        [one] { $n } essai restant
       *[other] { $n } essais restants
    }
n_puzzles_still_to_unlock =
    { $n ->
        [one] Encore { $n } énigme à débloquer.
       *[other] Encore { $n } énigmes à débloquer.
    }
new_announcement = Nouvelle annonce
new_teams_on_your_network_have = Les nouvelles équipes de ton réseau se sont trop souvent trompées sur cette énigme. Attends un instant.
no_team_has_entered_yet = Aucune équipe n'est encore inscrite.
not_started = Pas commencée
only_the_hunts_organisers_can_join = Seuls les organisateurs de la chasse peuvent rejoindre l'équipe de test, depuis leur régie.
or_join_your_friends = ou rejoins tes amis
organisers = Organisateurs
progress_to_the_next_level = Progression vers le niveau suivant
puzzles = Énigmes
rules = Règles
scoreboard = Tableau des scores
solution = Solution
solved = Résolue :
solved_the_final = a résolu la finale
standings = Classement
starts_in_time = Commence dans { $time }
team = Équipe
team_level = Niveau { $level }
teams_of_up_to_n_players =
    { $n ->
        [one] Équipes de { $n } joueur au plus
       *[other] Équipes de { $n } joueurs au plus
    }
that_is_not_the_next_hint = Ce n'est pas le prochain indice.
the_hunt_is_over_you_can = La chasse est terminée. Tu peux encore vérifier des réponses, mais elles ne comptent plus.
the_hunt_is_paused_you_can = La chasse est en pause. Tu peux lire, mais pas répondre.
the_leading_teams_xp_over_time = Les XP des équipes de tête au fil du temps
the_message = du message
the_organisers_give_one_to_each = Les organisateurs en donnent un à chaque équipe.
the_puzzles_will_appear_here_when = Les énigmes apparaîtront ici au début de la chasse.
the_reason = du motif
the_scoreboard_is_frozen_newer_scores = Le tableau est gelé. Les nouveaux scores sont gardés pour la fin.
the_wait_has_begun = L'attente a commencé.
the_wait_is_over = L'attente est terminée.
this_hunt_is_full_it_has = Cette chasse est complète : elle compte { $n } équipes.
this_is_the_hidden_test_team = Voici l'équipe de test masquée. Elle peut jouer en avance et ne figure sur aucun tableau.
this_team_has_been_disqualified = Cette équipe a été disqualifiée.
time_later = { $time } plus tard
try_again_in_time = Réessaie dans { $time }
verdict_the_hunt_is_over_so = { $verdict } La chasse est terminée, cela ne compte donc pas.
wait_for_the_organisers_reply_before = Attends la réponse des organisateurs avant d'écrire à nouveau.
write_to_the_organisers = Écris aux organisateurs
wrong_answer = Mauvaise réponse.
xp = XP
xp_to_next_level = Encore { $xp } avant le niveau { $level }
xp_xp = { $xp } XP
you_already_tried_that = Tu as déjà essayé ça.
you_are_in_this_team_already = Tu es déjà dans cette équipe.
your_team = Ton équipe
your_teams_guesses = Les propositions de ton équipe
