a_teammate_has_that_name_choose = A teammate has that name. Choose another, or ask the organisers to free the seat.
a_wait_of_time_follows_n =
    { $n ->
        [one] A wait of { $time } follows { $n } wrong answer.
       *[other] A wait of { $time } follows { $n } wrong answers.
    }
ask_for_a_hint_or_report = Ask for a hint, or report an error
back_to_the_desk = Back to the desk
correction = Correction:
count_solved = Solved
create_team = Create team
ends_in_time = Ends in { $time }
entry_code = Entry code
final_label = Final
finished = Finished
first_score = First score
from_the_organisers = From the organisers:
hint_number_costs_cost_xp = Hint { $number } (costs { $cost } XP)
in_progress = In progress
invite = Invite
join_team = Join team
leave_team = Leave team
leave_this_team_if_you_are = Leave this team? If you are its last member, it is deleted, and its entry code stays used.
level = Level
n_attempts_remaining =
    { $n ->
        [one] { $n } attempt remaining
       *[other] { $n } attempts remaining
    }
n_puzzles_still_to_unlock =
    { $n ->
        [one] { $n } puzzle still to unlock.
       *[other] { $n } puzzles still to unlock.
    }
new_announcement = New announcement
new_teams_on_your_network_have = New teams on your network have guessed wrong too often at this puzzle. Wait a moment.
no_team_has_entered_yet = No team has entered yet.
not_started = Not started
only_the_hunts_organisers_can_join = Only the hunt's organisers can join its test team, from their own page.
or_join_your_friends = or join your friends
organisers = Organisers
progress_to_the_next_level = Progress to the next level
puzzles = Puzzles
rules = Rules
scoreboard = Scoreboard
solution = Solution
solved = Solved:
solved_the_final = solved the final
standings = Standings
starts_in_time = Starts in { $time }
team = Team
team_level = Level { $level }
teams_of_up_to_n_players =
    { $n ->
        [one] Teams of up to { $n } player
       *[other] Teams of up to { $n } players
    }
that_is_not_the_next_hint = That is not the next hint.
the_hunt_is_over_you_can = The hunt is over. You can still check answers, but they are not scored.
the_hunt_is_paused_you_can = The hunt is paused. You can read, but not guess.
the_leading_teams_xp_over_time = The leading teams' XP over time
the_message = the message
the_organisers_give_one_to_each = The organisers give one to each team.
the_puzzles_will_appear_here_when = The puzzles will appear here when the hunt starts.
the_reason = the reason
the_scoreboard_is_frozen_newer_scores = The scoreboard is frozen. Newer scores are kept for the finale.
the_wait_has_begun = The wait has begun.
the_wait_is_over = The wait is over.
this_hunt_is_full_it_has = This hunt is full: it has { $n } teams.
this_is_the_hidden_test_team = This is the hidden test team. It may play early, and is on no scoreboard.
this_team_has_been_disqualified = This team has been disqualified.
time_later = { $time } later
try_again_in_time = Try again in { $time }
verdict_the_hunt_is_over_so = { $verdict } The hunt is over, so this is not scored.
wait_for_the_organisers_reply_before = Wait for the organisers' reply before you write more.
write_to_the_organisers = Write to the organisers
wrong_answer = Wrong answer.
xp = XP
xp_to_next_level = { $xp } more to level { $level }
xp_xp = { $xp } XP
you_already_tried_that = You already tried that.
you_are_in_this_team_already = You are in this team already.
your_team = Your team
your_teams_guesses = Your team's guesses
