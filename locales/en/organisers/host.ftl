a_big_screen_a_phone_on = A big screen, a phone on every table, and the last word on every answer.
a_breaks_title = a break's title
a_class_list_is_for_pupils = A class list is for pupils who play alone. Switch teams off.
a_class_list_needs_at_least = A class list needs at least one pupil. Add another first.
a_pupils_name = a pupil's name
a_quiz_is_a_running_order = A quiz is a running order of rounds, title slides and breaks.
a_rounds_name = a round's name
a_saved_quiz_has_its_own = A saved quiz has its own rounds and times.
a_self_paced_quiz_cant_be = A self-paced quiz can't be paused.
a_slides_text = a slide's text
a_slides_title = a slide's title
a_tenth_more_for_each_right = A tenth more for each right answer in a row, up to half.
a_tie_break_is_for_those = A tie-break is for those who share a place at the end.
absent = absent
absent_label = Absent
add = Add
add_5_minutes = Add 5 minutes
add_15_seconds = Add 15 seconds
add_a_break = Add a break
add_a_day = Add a day
add_a_round = Add a round
add_a_slide = Add a slide
add_a_table_that_plays_on = Add a table that plays on paper
add_as_accepted = Add as accepted
add_pupils = Add pupils
add_questions = Add questions
add_table = Add table
add_to_the_list = Add to the list
all_on_one_sheet = All on one sheet
all_questions_stay_open_until_you = All questions stay open until you collect.
and_count_more_find_a_name = and { $count } more: find a name under Players
and_n_other_answers_with_fewer =
    { $n ->
        [one] And { $n } other answer with fewer takers.
       *[other] And { $n } other answers with fewer takers.
    }
announces_the_round = Announces the round.
ask_tie_break = Ask tie-break
asks_a_question = Asks a question.
at_0_is_untimed_empty_the_questions = 0 is untimed. Empty: the question's own, or 30.
away = away
be_the_role = Be the { $role }
begins_the_break = Begins the break.
begins_the_quiz_latecomers_can_still = Begins the quiz. Latecomers can still join.
big_screen = Big screen
breaks_title = Break's title
change_key = Change key
change_the_key_or_void = Change the key, or void the question
choose_a_question_to_show_it = Choose a question to show it alone on the big screen.
class = Class
class_line_is_not_clear = The line "{ $line }" is not clear. Write a name, then any extra time, as in +25%.
class_list = Class list
clear_out_with_all_who_came = Clear out with all who came later
close_room = Close room
close_the_room_for_everyone_its = Close the room for everyone? Its reports are kept.
closes_the_question_and_shows = Closes the question and shows the answer.
collects_the_sheets_for_marking = Collects the sheets for marking.
count_the_answer_of_name = Count the answer of { $name }
count_wrong = Wrong
counts = counts
create_quiz = Create quiz
current_key = Key: { $key }
delete_quiz = Delete quiz
delete_this_game = Delete this game
delete_this_game_with_its_players = Delete this game with its players' names and answers? Its room closes too. Other quizzes in that room keep their own reports.
delete_this_quiz_its_packs = Delete this quiz? Its packs and reports are kept.
dispute_counts = Rejected: { $rejected }. Appealed: { $appealed }. Overruled: { $overruled }.
does_not_count = does not count
download_csv = Download CSV
download_xlsx = Download xlsx
end_quiz = End quiz
end_the_quiz_now_and_show = End the quiz now, and show the final results?
end_this_quiz_before_the_next = End this quiz before the next.
enter_number = Enter number
enter_score = Enter score
extra_time = Extra time, %
extra_time_for_name = Extra time for { $name }
extra_time_is_from_0 = Extra time is from 0 to { $most }%, so that of { $name } is unchanged.
find = Find
find_a_name = Find a name
from_the_pack = From the pack
give_points = Give points
guess_to_question_number = "{ $guess }" to question { $number }
guesses_that_this_pack_turned_down = Guesses that this pack turned down ({ $count })
half_time = Half time
hands_out_the_sheet = Hands out the sheet.
has_joined = has joined
have_answered = { $done } of { $total } have answered
hold_the_clock_while_i_read = Hold the clock while I read out
homework_one_go_each_in_shuffled = Homework: one go each, in shuffled order, with the answers held until then.
host_a_quiz = Host a quiz
host_another = Host another
host_this_quiz = Host this quiz
in_the_quiz = In the quiz
join_at_site = Join at { $site }
keep_the_scores = Keep the scores
load_quiz = Load quiz
lock_room = Lock room
mark_below_then_show_the_answers = Mark below, then show the answers and points.
mark_question_number = Mark question { $number }
mark_question_number_n_appeals =
    { $n ->
        [one] Mark question { $number }, { $n } appeal
       *[other] Mark question { $number }, { $n } appeals
    }
marking = Marking
minutes = Minutes
minutes_word = minutes
more_names = More names
move_down = Move down
move_on_by_itself = Move on by itself
move_to_another_device = Move to another device
mute = Mute
muted = muted
n_appeals =
    { $n ->
        [one] { $n } appeal
       *[other] { $n } appeals
    }
n_questions_are_no_longer =
    { $n ->
        [one] { $n } question is no longer in its pack. Take it out to host this quiz.
       *[other] { $n } questions are no longer in their packs. Take them out to host this quiz.
    }
n_results =
    { $n ->
        [one] { $n } result
       *[other] { $n } results
    }
name_points_in_round_number = { $name }: { $points } in round { $number }
names_the_closest_number_settles_their = { $names }. The closest number settles their order, and changes no score.
near_miss = Near miss
new_key = New key
next = Next
no = No.
no_answer = no answer
no_answer_label = No answer
no_chat = No chat
no_chat_filtered_names_only = No chat, filtered names, only the top five on show.
no_clock_is_running = No clock is running.
no_longer_in_its_pack = No longer in its pack
no_question_matches = No question matches.
no_quiz_is_under_way = No quiz is under way.
none_to_show = None to show.
not_saved_yet = Not saved yet…
now_on_show = Now on show
on_paper = on paper
on_paper_label = On paper
on_this_server_only_organisers_can = On this server, only organisers can host. Sign in first.
once_there_is_a_list_newcomers = Once there is a list, newcomers need a code from it.
once_you_have_pressed_start = Once you have pressed Start, the quiz runs without you.
one_on_each_line_end = One on each line. End a line with +25% for extra time. A list makes the room a class. The report has these names; the big screen shows nicknames.
one_shared_answer_from_any = One shared answer, from any of a team's phones.
open_room = Open room
open_the_big_screen = Open the big screen
opening_your_room = Opening your room…
organisers_can_also_bring_their_own = { $organisers } can also bring their own questions, and build a night of rounds.
overruled = Overruled
part_number = Part { $number }
pens_down_marking_in_progress = Pens down: marking in progress
percent = Percent
percent_missed = { $percent }% missed
personal_codes_for_pupils = Personal codes for pupils
play_another_quiz_or_close = Play another quiz, or close the room
play_as_a_sheet = Play as a sheet
play_something_else_or_close = Play something else, or close the room
players_scan_this_or_go = Players scan this, or go to { $site } and type the digits above.
points = Points
points_or_minus_points = Points, or minus points
points_word = points
print_codes = Print codes
pupil = Pupil
pupils_names = Pupils' names
question_number_counts = Question { $number }: counts
question_number_does_not_count = Question { $number }: does not count
question_number_guess_counts = Question { $number }: "{ $guess }" counts
question_number_guess_does_not_count = Question { $number }: "{ $guess }" does not count
question_number_new_key = Question { $number }: new key
question_number_the_spelling_guess_counts = Question { $number }: the spelling "{ $guess }" counts
question_number_the_spelling_guess_does = Question { $number }: the spelling "{ $guess }" does not count
question_number_void = Question { $number }: void
questions_and_time = Questions and time
questions_found = Questions found
quizmaster = quizmaster.
raising_the_curtain = Raising the curtain…
read_it_out_then_run = Read it out, then run the clock.
read_out_first = Read out first
redo = Redo
reject = Reject
remove_all_count_found = Remove all { $count } found
remove_the_n_seats_whose_names =
    { $n ->
        [one] Remove the { $n } seat whose name holds "{ $text }", with its answers and points?
       *[other] Remove the { $n } seats whose names hold "{ $text }", with their answers and points?
    }
remove_them_and_everyone_who_joined = Remove them and everyone who joined after them, with their answers and points?
remove_them_from_the_room = Remove them from the room, with their answers and points?
remove_this_pupil_with_their_answers = Remove this pupil, with their answers and points? Their code stops working, and the class list shows a new one.
reports = Reports
results_by_player = Results by player
results_by_question = Results by question
results_by_team = Results by team
right = right
right_of_total_counted = { $right } of { $total } counted
round_number_name = Round { $number }: { $name }
round_word = round
rounds_name = Round's name
rounds_score = Round's score
running_order = Running order
saved = Saved.
scoring_and_chat = Scoring and chat
seats_are_kept_even_if_every = Seats are kept, even if every phone is locked.
seconds_0_untimed = Seconds (0: untimed)
see_the_report = See the report
self_paced_until = Self-paced until
shows_the_final_results = Shows the final results.
shows_the_scores_so_far = Shows the scores so far.
shows_the_slide = Shows the slide.
slide = Slide
slides_text = Slide's text
slides_title = Slide's title
so_many_at_random_empty = So many at random. Empty: the first 200 in order, or ten built-in ones.
speed_bonus = Speed bonus
split = Split
spotlight = Spotlight
still_open = Still open.
streaks = Streaks
subject_organisers = Organisers
tables_name = Table's name
take_name_off_the_list = Take { $name } off the list, with their answers and points?
take_these_out_of_the_quiz = Take these out of the quiz, or add them again; they are no longer in their packs: { $questions }
take_this_round_out_with_its = Take this round out, with its questions?
that_key_is_not_complete = That key is not complete.
that_mention = That mention
that_pupil_is_no_longer_on = That pupil is no longer on the list.
that_question_is_not_one = That question is not one of those asked in this quiz.
that_quiz_has_no_questions = That quiz has no questions.
that_seat_answers_on_its_own = That seat answers on its own phone.
that_seat_has_no_typed_answer = That seat has no typed answer to mark.
the_answer_must_be_a_number = The answer must be a number.
the_answers = The answers
the_closing_time_must_be_within = The closing time must be within the next 90 days.
the_commonest_wrong_answers = The commonest wrong answers
the_downloads_have_n_rows_more =
    { $n ->
        [one] The downloads have { $n } row more.
       *[other] The downloads have { $n } rows more.
    }
the_extra_time_of_name = The extra time of { $name }
the_hardest_questions = The hardest questions
the_number_of_marks = The number of marks in a quiz
the_number_of_parts = The number of parts
the_number_of_pupils = The number of pupils
the_number_of_tie_breaks = The number of tie-breaks
the_question_word = the question
the_right_number = The right number
the_room_is_locked = 🔒 The room is locked
the_search = the search
their_tie_break_number = Their tie-break number
there_is_no_such_mark = There is no such mark.
they_join_with_this_one_time = They join with this one-time code: { $code }
tie_break = Tie-break
tie_break_question = Tie-break question
tie_for_place_rank = Tie for place { $rank }
title_of_a_new_quiz = Title of a new quiz
typed = Typed
undo = Undo
unlock_room = Unlock room
unmute = Unmute
up_to_half_as_much_again = Up to half as much again for a quick answer.
use_for_the_whole_round = Use for the whole round
void = void
void_it_counts_for_nobody = Void: it counts for nobody.
void_label = Void
void_question = Void question
welcome = Welcome
wrong = wrong
your_marks = Your marks
your_open_rooms = Your open rooms
your_quizzes = Your quizzes
