a_big_screen_a_phone_on = Una pantalla grande, un móvil en cada mesa y la última palabra sobre cada respuesta.
a_breaks_title = del título de un descanso
a_class_list_is_for_pupils = Una lista de clase es para alumnos que juegan solos. Desactiva los equipos.
a_class_list_needs_at_least = Una lista de clase necesita al menos un alumno. Añade otro antes.
a_pupils_name = del nombre de un alumno
a_quiz_is_a_running_order = Un quiz es un programa de rondas, diapositivas y pausas.
a_rounds_name = del nombre de una ronda
a_saved_quiz_has_its_own = Un quiz guardado tiene sus propias rondas y tiempos.
a_self_paced_quiz_cant_be = Un quiz a ritmo propio no se puede pausar.
a_slides_text = del texto de una diapositiva
a_slides_title = del título de una diapositiva
a_tenth_more_for_each_right = Una décima parte más por cada acierto seguido, hasta la mitad.
a_tie_break_is_for_those = El desempate es para quienes comparten puesto al final.
absent = ausente
absent_label = Ausente
add = Añadir
add_5_minutes = Añadir 5 minutos
add_15_seconds = Añadir 15 segundos
add_a_break = Añadir una pausa
add_a_day = Añadir un día
add_a_round = Añadir una ronda
add_a_slide = Añadir una diapositiva
add_a_table_that_plays_on = Añadir una mesa que juega en papel
add_as_accepted = Añadir como aceptada
add_pupils = Añadir alumnos
add_questions = Añadir preguntas
add_table = Añadir mesa
add_to_the_list = Añadir a la lista
all_on_one_sheet = Todo en una hoja
all_questions_stay_open_until_you = Todas las preguntas siguen abiertas hasta que recojas las hojas.
and_count_more_find_a_name = y { $count } más: busca un nombre en Jugadores
and_n_other_answers_with_fewer =
    { $n ->
        [one] Y { $n } respuesta más, menos frecuente.
       *[other] Y { $n } respuestas más, menos frecuentes.
    }
announces_the_round = Anuncia la ronda.
ask_tie_break = Lanzar desempate
asks_a_question = Hace una pregunta.
at_0_is_untimed_empty_the_questions = 0 es sin límite. Vacío: los de la pregunta, o 30.
away = ausente
be_the_role = Sé el { $role }
begins_the_break = Empieza la pausa.
begins_the_quiz_latecomers_can_still = Empieza el quiz. Quien llegue tarde aún puede entrar.
big_screen = Pantalla grande
breaks_title = Título de la pausa
change_key = Cambiar solución
change_the_key_or_void = Cambiar la solución o anular la pregunta
choose_a_question_to_show_it = Elige una pregunta para mostrarla sola en la pantalla grande.
class = Clase
class_line_is_not_clear = La línea «{ $line }» no está clara. Escribe un nombre y después, si hace falta, el tiempo extra, por ejemplo +25%.
class_list = Lista de la clase
clear_out_with_all_who_came = Quitar con todos los que llegaron después
close_room = Cerrar sala
close_the_room_for_everyone_its = ¿Cerrar la sala para todos? Sus informes se conservan.
closes_the_question_and_shows = Cierra la pregunta y muestra la respuesta.
collects_the_sheets_for_marking = Recoge las hojas para corregirlas.
count_the_answer_of_name = Dar por buena la respuesta de { $name }
count_wrong = Fallos
counts = cuenta
create_quiz = Crear quiz
current_key = Solución: { $key }
delete_quiz = Eliminar quiz
delete_this_game = Eliminar esta partida
delete_this_game_with_its_players = ¿Eliminar esta partida con los nombres y las respuestas de sus jugadores? Su sala también se cierra. Los demás concursos de esa sala conservan sus informes.
delete_this_quiz_its_packs = ¿Eliminar este quiz? Sus paquetes e informes se conservan.
dispute_counts = Rechazos: { $rejected }. Reclamaciones: { $appealed }. Rectificaciones: { $overruled }.
does_not_count = no cuenta
download_csv = Descargar CSV
download_xlsx = Descargar xlsx
end_quiz = Terminar quiz
end_the_quiz_now_and_show = ¿Terminar el quiz ahora y mostrar los resultados finales?
end_this_quiz_before_the_next = Termina este quiz antes del siguiente.
enter_number = Anotar número
enter_score = Anotar puntuación
extra_time = Tiempo extra, %
extra_time_for_name = Tiempo extra para { $name }
extra_time_is_from_0 = El tiempo extra va de 0 a { $most } %, así que el de { $name } no cambia.
find = Buscar
find_a_name = Buscar un nombre
from_the_pack = Del paquete
give_points = Dar puntos
guess_to_question_number = «{ $guess }» en la pregunta { $number }
guesses_that_this_pack_turned_down = Respuestas que este paquete rechazó ({ $count })
half_time = Descanso
hands_out_the_sheet = Reparte la hoja.
has_joined = ha entrado
have_answered = Han respondido { $done } de { $total }
hold_the_clock_while_i_read = Parar el reloj mientras leo en voz alta
homework_one_go_each_in_shuffled = Deberes: una vez cada uno, en orden aleatorio y con las respuestas ocultas hasta entonces.
host_a_quiz = Presenta un quiz
host_another = Presentar otro
host_this_quiz = Presentar este quiz
in_the_quiz = En el quiz
join_at_site = Entra en { $site }
keep_the_scores = Conservar las puntuaciones
load_quiz = Cargar quiz
lock_room = Bloquear sala
mark_below_then_show_the_answers = Corrige abajo y luego muestra las respuestas y los puntos.
mark_question_number = Corregir la pregunta { $number }
mark_question_number_n_appeals =
    { $n ->
        [one] Corregir la pregunta { $number }, { $n } reclamación
       *[other] Corregir la pregunta { $number }, { $n } reclamaciones
    }
marking = Corrección
minutes = Minutos
minutes_word = El número de minutos
more_names = Más nombres
move_down = Bajar
move_on_by_itself = Avanzar automáticamente
move_to_another_device = Pasar a otro dispositivo
mute = Silenciar
muted = silenciado
n_appeals =
    { $n ->
        [one] { $n } reclamación
       *[other] { $n } reclamaciones
    }
n_questions_are_no_longer =
    { $n ->
        [one] { $n } pregunta ya no está en su paquete. Quítala para presentar este quiz.
       *[other] { $n } preguntas ya no están en sus paquetes. Quítalas para presentar este quiz.
    }
n_results =
    { $n ->
        [one] { $n } resultado
       *[other] { $n } resultados
    }
name_points_in_round_number = { $name }: { $points } en la ronda { $number }
names_the_closest_number_settles_their = { $names }. El número más cercano decide su orden y no cambia ninguna puntuación.
near_miss = Por poco
new_key = Nueva solución
next = Siguiente
no = N.º
no_answer = sin respuesta
no_answer_label = Sin respuesta
no_chat = Sin chat
no_chat_filtered_names_only = Sin chat, con nombres filtrados y solo los cinco primeros a la vista.
no_clock_is_running = No hay ningún reloj en marcha.
no_longer_in_its_pack = Ya no está en su paquete
no_question_matches = Ninguna pregunta coincide.
no_quiz_is_under_way = No hay ningún quiz en curso.
none_to_show = No hay ninguna.
not_saved_yet = Aún sin guardar…
now_on_show = Ahora en pantalla
on_paper = en papel
on_paper_label = En papel
on_this_server_only_organisers_can = En este servidor, solo los organizadores pueden ser anfitriones. Inicia sesión primero.
once_there_is_a_list_newcomers = Cuando hay una lista, quien llega necesita uno de sus códigos.
once_you_have_pressed_start = Cuando pulses «Empezar», el quiz seguirá sin ti.
one_on_each_line_end = Uno por línea. Termina una línea con +25% para dar tiempo extra. Con una lista, la sala es una clase. El informe lleva estos nombres; la pantalla grande muestra apodos.
one_shared_answer_from_any = Una respuesta común, desde cualquier móvil del equipo.
open_room = Abrir sala
open_the_big_screen = Abrir la pantalla grande
opening_your_room = Abriendo tu sala…
organisers_can_also_bring_their_own = Los { $organisers } también pueden traer sus propias preguntas y montar una velada de rondas.
overruled = Rectificada
part_number = Parte { $number }
pens_down_marking_in_progress = Bolígrafos abajo: se está corrigiendo
percent = Porcentaje
percent_missed = { $percent } % de fallos
personal_codes_for_pupils = Códigos personales para alumnos
play_another_quiz_or_close = Jugar otro quiz o cerrar la sala
play_as_a_sheet = Jugar como hoja
play_something_else_or_close = Jugar a otra cosa o cerrar la sala
players_scan_this_or_go = Los jugadores escanean esto, o van a { $site } y escriben los dígitos de arriba.
points = Puntos
points_or_minus_points = Puntos, o puntos negativos
points_word = El número de puntos
print_codes = Imprimir códigos
pupil = Alumno
pupils_names = Nombres de los alumnos
question_number_counts = Pregunta { $number }: vale
question_number_does_not_count = Pregunta { $number }: no vale
question_number_guess_counts = Pregunta { $number }: «{ $guess }» cuenta
question_number_guess_does_not_count = Pregunta { $number }: «{ $guess }» no cuenta
question_number_new_key = Pregunta { $number }: nueva solución
question_number_the_spelling_guess_counts = Pregunta { $number }: la grafía «{ $guess }» vale
question_number_the_spelling_guess_does = Pregunta { $number }: la grafía «{ $guess }» no vale
question_number_void = Pregunta { $number }: anulada
questions_and_time = Preguntas y tiempo
questions_found = Preguntas encontradas
quizmaster = anfitrión.
raising_the_curtain = Se levanta el telón…
read_it_out_then_run = Léela en voz alta y pon en marcha el reloj.
read_out_first = Leer antes en voz alta
redo = Rehacer
reject = Rechazar
remove_all_count_found = Quitar los { $count } encontrados
remove_the_n_seats_whose_names =
    { $n ->
        [one] ¿Quitar { $n } plaza cuyo nombre contiene «{ $text }», con sus respuestas y puntos?
       *[other] ¿Quitar las { $n } plazas cuyo nombre contiene «{ $text }», con sus respuestas y puntos?
    }
remove_them_and_everyone_who_joined = ¿Quitar a este jugador y a todos los que entraron después, con sus respuestas y puntos?
remove_them_from_the_room = ¿Quitar a este participante de la sala, con sus respuestas y puntos?
remove_this_pupil_with_their_answers = ¿Quitar a este alumno, con sus respuestas y sus puntos? Su código deja de valer y la lista de la clase muestra uno nuevo.
reports = Informes
results_by_player = Resultados por jugador
results_by_question = Resultados por pregunta
results_by_team = Resultados por equipo
right = correcta
right_of_total_counted = valen { $right } de { $total }
round_number_name = Ronda { $number }: { $name }
round_word = La ronda
rounds_name = Nombre de la ronda
rounds_score = Puntuación de la ronda
running_order = Programa
saved = Guardado.
scoring_and_chat = Puntuación y chat
seats_are_kept_even_if_every = Las plazas se conservan aunque todos los móviles estén bloqueados.
seconds_0_untimed = Segundos (0: sin límite)
see_the_report = Ver el informe
self_paced_until = A su ritmo hasta
shows_the_final_results = Muestra los resultados finales.
shows_the_scores_so_far = Muestra la puntuación hasta ahora.
shows_the_slide = Muestra la diapositiva.
slide = Diapositiva
slides_text = Texto de la diapositiva
slides_title = Título de la diapositiva
so_many_at_random_empty = Esa cantidad, al azar. Vacío: las primeras 200 en orden, o diez de las incluidas.
speed_bonus = Bonus por rapidez
split = Desglosar
spotlight = Destacar
still_open = Sigue abierta.
streaks = Rachas
subject_organisers = organizadores
tables_name = Nombre de la mesa
take_name_off_the_list = ¿Quitar a { $name } de la lista, con sus respuestas y puntos?
take_these_out_of_the_quiz = Quita estas preguntas del quiz o añádelas de nuevo; ya no están en sus paquetes: { $questions }
take_this_round_out_with_its = ¿Quitar esta ronda, con sus preguntas?
that_key_is_not_complete = Esa solución no está completa.
that_mention = Que mencionen
that_pupil_is_no_longer_on = Ese alumno ya no está en la lista.
that_question_is_not_one = Esa pregunta no es de las que se han hecho en este quiz.
that_quiz_has_no_questions = Ese quiz no tiene preguntas.
that_seat_answers_on_its_own = Ese participante responde desde su propio móvil.
that_seat_has_no_typed_answer = Esa plaza no tiene ninguna respuesta escrita que corregir.
the_answer_must_be_a_number = La respuesta debe ser un número.
the_answers = Las respuestas
the_closing_time_must_be_within = El cierre debe ser en los próximos 90 días.
the_commonest_wrong_answers = Las respuestas incorrectas más comunes
the_downloads_have_n_rows_more =
    { $n ->
        [one] Las descargas tienen { $n } fila más.
       *[other] Las descargas tienen { $n } filas más.
    }
the_extra_time_of_name = El tiempo extra de { $name }
the_hardest_questions = Las preguntas más difíciles
the_number_of_marks = El número de correcciones de un quiz
the_number_of_parts = El número de partes
the_number_of_pupils = El número de alumnos
the_number_of_tie_breaks = El número de desempates
the_question_word = de la pregunta
the_right_number = El número correcto
the_room_is_locked = 🔒 La sala está bloqueada
the_search = de la búsqueda
their_tie_break_number = Su número de desempate
there_is_no_such_mark = Esa corrección no existe.
they_join_with_this_one_time = Entra con este código de un solo uso: { $code }
tie_break = Desempate
tie_break_question = Pregunta de desempate
tie_for_place_rank = Empate en el puesto { $rank }
title_of_a_new_quiz = Título de un quiz nuevo
typed = Escrita
undo = Deshacer
unlock_room = Desbloquear sala
unmute = Dejar de silenciar
up_to_half_as_much_again = Hasta la mitad más por una respuesta rápida.
use_for_the_whole_round = Usar en toda la ronda
void = anulada
void_it_counts_for_nobody = Anulada: no cuenta para nadie.
void_label = Anulada
void_question = Anular pregunta
welcome = Bienvenidos
wrong = incorrecta
your_marks = Tus correcciones
your_open_rooms = Tus salas abiertas
your_quizzes = Tus quizzes
