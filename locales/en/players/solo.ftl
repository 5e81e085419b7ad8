a_pause_skips_the_open_question = A pause skips the open question; you have { $n } left.
adaptive = Adaptive
adaptive_difficulty = Adaptive difficulty
all_built_in_questions = All built-in questions
all_time = All time
answer_is = Answer: { $answer }
as_many_as_you_can_against = As many as you can, against the clock
attempts_at_each_question = attempts at each question
attempts_remaining_left_total = Attempts remaining: { $left }/{ $total }
break_label = Break
change_game = Change game
costs_n_points =
    { $n ->
        [one] costs { $n } point
       *[other] costs { $n } points
    }
count_right = Right
current_score_n_points =
    { $n ->
        [one] Current score: { $n } point
       *[other] Current score: { $n } points
    }
duration = Duration
finish = Finish
finish_now_the_game_ends = Finish now? The game ends with this score, and the time that is left is lost.
game_abandoned = Game abandoned
game_abandoned_sentence = Game abandoned.
game_complete = Game complete!
game_finished = Game finished.
give_up = Give up
give_up_this_game_will_not = Give up? This game will not be ranked.
hint_label = Hint
kind_of_game = Kind of game
last_question = Last question
leaderboards_are_switched_off_on_this = Leaderboards are switched off on this server.
missed = Missed
n_points_with_right_answers =
    { $n ->
        [one] { $n } point, { $right } of { $total } right
       *[other] { $n } points, { $right } of { $total } right
    }
nobody_is_here_yet = Nobody is here yet.
not_finished = Not finished
only_1_minute_remaining = 1 minute remaining!
only_5_minutes_remaining = 5 minutes remaining!
only_10_seconds_left = 10 seconds left!
pack = Pack
pause = Pause
paused_sentence = Paused.
period = Period
play_again = Play again
play_solo = Play solo
player = Player
player_scored_n_points_with_right =
    { $n ->
        [one] { $player } scored { $n } point, with { $right } of { $total } right.
       *[other] { $player } scored { $n } points, with { $right } of { $total } right.
    }
point_buys_you_a_hint = point buys you a hint
points_for_a_right_answer = points for a right answer
questions_get_harder_as_you_get = Questions get harder as you get them right.
quick = Quick
quick_game = Quick game
rate = { $rate }%
resume = Resume
resumed = Resumed.
review_your_questions = Review your questions
right_label = Right
right_of_total = { $right } of { $total }
right_with_the_hint = Right, with the hint
score = Score
see_the_ranking = See the ranking
share_result = Share result
skipped = Skipped
skipped_sentence = Skipped.
standard = Standard
success = Success
success_rate = Success Rate
take_the_top_spot = Take the top spot.
ten_questions_good_luck_name = Ten questions. Good luck, { $name }!
ten_questions_no_name_needed = Ten questions, no name needed
thats_still_not_enough = That's still not enough.
the_clock_has_stopped_come_back = The clock has stopped. Come back within 30 minutes for a new question.
think_you_know_it = Think you know it?
this_pack_has_only_n_questions =
    { $n ->
        [one] This pack has only { $n } question.
       *[other] This pack has only { $n } questions.
    }
this_pack_is_no_longer_shared = This pack is no longer shared, so the game has ended. Your score is kept.
this_week = This week
time = Time
times_up_sentence = Time's up!
today = Today
top_ten = Top ten
trivia_with_a_fair_judge = Trivia with a fair judge: a slip of the thumb still scores.
type_it = Type it.
you_already_have_a_game_here = You already have a game; here it is.
your_last_game = Your last game
your_questions = Your questions
