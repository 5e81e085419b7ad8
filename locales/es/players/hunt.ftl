a_teammate_has_that_name_choose = Alguien de tu equipo tiene ese nombre. Elige otro o pide a los organizadores que liberen la plaza.
a_wait_of_time_follows_n =
    { $n ->
        [one] Tras { $n } respuesta incorrecta hay que esperar { $time }.
       *[other] Tras { $n } respuestas incorrectas hay que esperar { $time }.
    }
ask_for_a_hint_or_report = Pide una pista o avisa de un error
back_to_the_desk = Volver al panel
correction = Corrección:
count_solved = Resueltos
create_team = Crear equipo
ends_in_time = Termina en { $time }
entry_code = Código de inscripción
final_label = Final
finished = Terminada
first_score = Primeros puntos
from_the_organisers = De los organizadores:
hint_number_costs_cost_xp = Pista { $number } (cuesta { $cost } XP)
in_progress = En curso
invite = Invitar
join_team = Unirse
leave_team = Salir del equipo
leave_this_team_if_you_are = ¿Salir de este equipo? Si eres su último miembro, se borra, y su código de inscripción sigue contando como usado.
level = Nivel
n_attempts_remaining =
    { $n ->
        [one] Queda { $n } intento
       *[other] Quedan { $n } intentos
    }
n_puzzles_still_to_unlock =
    { $n ->
        [one] Queda { $n } acertijo por desbloquear.
       *[other] Quedan { $n } acertijos por desbloquear.
    }
new_announcement = Nuevo anuncio
new_teams_on_your_network_have = Los equipos nuevos de tu red han fallado demasiadas veces en este acertijo. Espera un momento.
no_team_has_entered_yet = Aún no se ha inscrito ningún equipo.
not_started = Sin empezar
only_the_hunts_organisers_can_join = Solo los organizadores de la cacería pueden entrar en el equipo de prueba, desde su panel.
or_join_your_friends = o únete a tus amigos
organisers = Organizadores
progress_to_the_next_level = Progreso hacia el siguiente nivel
puzzles = Acertijos
rules = Reglas
scoreboard = Marcador
solution = Solución
solved = Resuelto:
solved_the_final = resolvió el final
standings = Posiciones
starts_in_time = Empieza en { $time }
team = Equipo
team_level = Nivel { $level }
teams_of_up_to_n_players =
    { $n ->
        [one] Equipos de hasta { $n } jugador
       *[other] Equipos de hasta { $n } jugadores
    }
that_is_not_the_next_hint = Esa no es la siguiente pista.
the_hunt_is_over_you_can = La cacería ha terminado. Aún puedes comprobar respuestas, pero no puntúan.
the_hunt_is_paused_you_can = La cacería está en pausa. Puedes leer, pero no responder.
the_leading_teams_xp_over_time = XP de los mejores equipos a lo largo del tiempo
the_message = del mensaje
the_organisers_give_one_to_each = Los organizadores dan uno a cada equipo.
the_puzzles_will_appear_here_when = Los acertijos aparecerán aquí cuando empiece la cacería.
the_reason = del motivo
the_scoreboard_is_frozen_newer_scores = El marcador está congelado. Los nuevos puntos se guardan para el final.
the_wait_has_begun = La espera ha empezado.
the_wait_is_over = La espera ha terminado.
this_hunt_is_full_it_has = Esta cacería está completa: tiene { $n } equipos.
this_is_the_hidden_test_team = Este es el equipo de prueba oculto. Puede jugar antes de tiempo y no sale en ningún marcador.
this_team_has_been_disqualified = Este equipo ha sido descalificado.
time_later = { $time } después
try_again_in_time = Vuelve a intentarlo en { $time }
verdict_the_hunt_is_over_so = { $verdict } La cacería ha terminado, así que no puntúa.
wait_for_the_organisers_reply_before = Espera la respuesta de los organizadores antes de escribir más.
write_to_the_organisers = Escribe a los organizadores
wrong_answer = Respuesta incorrecta.
xp = XP
xp_to_next_level = { $xp } más para el nivel { $level }
xp_xp = { $xp } XP
you_already_tried_that = Eso ya lo has probado.
you_are_in_this_team_already = Ya estás en este equipo.
your_team = Tu equipo
your_teams_guesses = Las respuestas de tu equipo
