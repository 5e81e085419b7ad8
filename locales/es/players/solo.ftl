a_pause_skips_the_open_question =
    { $n ->
        [one] Una pausa salta la pregunta actual; te queda { $n }.
       *[other] Una pausa salta la pregunta actual; te quedan { $n }.
    }
adaptive = Adaptativa
adaptive_difficulty = Dificultad adaptativa
all_built_in_questions = Todas las preguntas incluidas
all_time = Histórico
answer_is = Respuesta: { $answer }
as_many_as_you_can_against = Todas las que puedas, contrarreloj
attempts_at_each_question = intentos por pregunta
attempts_remaining_left_total = Intentos restantes: { $left }/{ $total }
break_label = Descanso
change_game = Cambiar de partida
costs_n_points =
    { $n ->
        [one] cuesta { $n } punto
       *[other] cuesta { $n } puntos
    }
count_right = Aciertos
current_score_n_points =
    { $n ->
        [one] Puntuación: { $n } punto
       *[other] Puntuación: { $n } puntos
    }
duration = Duración
finish = Terminar
finish_now_the_game_ends = ¿Terminar ya? La partida acaba con esta puntuación y se pierde el tiempo que queda.
game_abandoned = Partida abandonada
game_abandoned_sentence = Partida abandonada.
game_complete = ¡Partida completada!
game_finished = Partida terminada.
give_up = Rendirse
give_up_this_game_will_not = ¿Te rindes? Esta partida no entrará en la clasificación.
hint_label = Pista
kind_of_game = Tipo de partida
last_question = Pregunta anterior
leaderboards_are_switched_off_on_this = Las clasificaciones están desactivadas en este servidor.
missed = Fallada
n_points_with_right_answers =
    { $n ->
        [one] { $n } punto, aciertos: { $right } de { $total }
       *[other] { $n } puntos, aciertos: { $right } de { $total }
    }
nobody_is_here_yet = Aún no hay nadie.
not_finished = Sin terminar
only_1_minute_remaining = ¡Queda 1 minuto!
only_5_minutes_remaining = ¡Quedan 5 minutos!
only_10_seconds_left = ¡Quedan 10 segundos!
pack = Paquete
pause = Pausa
paused_sentence = En pausa.
period = Periodo
play_again = Volver a jugar
play_solo = Jugar en solitario
player = Jugador
player_scored_n_points_with_right =
    { $n ->
        [one] { $player } consiguió { $n } punto y acertó { $right } de { $total }.
       *[other] { $player } consiguió { $n } puntos y acertó { $right } de { $total }.
    }
point_buys_you_a_hint = punto cuesta una pista
points_for_a_right_answer = puntos por acierto
questions_get_harder_as_you_get = Las preguntas se complican a medida que aciertas.
quick = Rápida
quick_game = Partida rápida
rate = { $rate } %
resume = Reanudar
resumed = Seguimos.
review_your_questions = Repasa tus preguntas
right_label = Acertada
right_of_total = { $right } de { $total }
right_with_the_hint = Acertada, con la pista
score = Puntos
see_the_ranking = Ver la clasificación
share_result = Compartir resultado
skipped = Saltada
skipped_sentence = Pregunta saltada.
standard = Estándar
success = Éxito
success_rate = Tasa de acierto
take_the_top_spot = Hazte con el primer puesto.
ten_questions_good_luck_name = Diez preguntas. ¡Suerte, { $name }!
ten_questions_no_name_needed = Diez preguntas, sin dar tu nombre
thats_still_not_enough = Sigue sin ser suficiente.
the_clock_has_stopped_come_back = El reloj está parado. Vuelve antes de 30 minutos y tendrás una pregunta nueva.
think_you_know_it = ¿Crees que lo sabes?
this_pack_has_only_n_questions =
    { $n ->
        [one] Este paquete solo tiene { $n } pregunta.
       *[other] Este paquete solo tiene { $n } preguntas.
    }
this_pack_is_no_longer_shared = Este paquete ya no está compartido, así que la partida ha terminado. Tu puntuación se conserva.
this_week = Esta semana
time = Tiempo
times_up_sentence = ¡Se acabó el tiempo!
today = Hoy
top_ten = Los diez mejores
trivia_with_a_fair_judge = Preguntas con un juez justo: una errata también puntúa.
type_it = Escríbelo.
you_already_have_a_game_here = Ya tienes una partida; aquí está.
your_last_game = Tu última partida
your_questions = Tus preguntas
