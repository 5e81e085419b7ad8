use protocol::{
    Code, Guess, Name,
    desk::{Hint, HuntAction, KeepGoing, TeamAction, Unlock},
    hunt::{GuessResult, PuzzleView, TeamId},
};

use super::*;

/// A running hunt on a simulated clock; every answer is "Lantern".
struct Sim {
    hunt: Hunt,
    teams: [Team; 2],
    now: Timestamp,
}

const HERONS: usize = 0;
const OTTERS: usize = 1;

fn puzzle(number: u32, unlock: Unlock) -> Puzzle {
    Puzzle {
        number,
        title: format!("Puzzle {number}"),
        answers: vec!["Lantern".into()],
        xp: 50,
        hints: vec![Hint { id: 0, text: "It glows.".into(), cost: 10 }],
        keep_going: vec![KeepGoing { guess: "Lant".into(), reply: "Go on.".into() }],
        unlock,
        is_final: number == 5,
        ..Puzzle::default()
    }
}

impl Sim {
    fn new(setup: Setup) -> Self {
        let teams = ["Herons", "Otters"].map(|name| Team::new(Name::parse(name).unwrap(), false));
        let mut sim = Self {
            hunt: Hunt::new(Setup { title: "Night".into(), ..setup }).unwrap(),
            teams,
            now: Timestamp(0),
        };
        let unlocks = [
            Unlock::Open,
            Unlock::Open,
            Unlock::After(vec![1]),
            Unlock::Solves(2),
            Unlock::At(3_600_000),
        ];
        for (number, unlock) in (1..).zip(unlocks) {
            sim.edit(HuntAction::SavePuzzle(puzzle(number, unlock))).unwrap();
        }
        sim.edit(HuntAction::SetState(HuntState::InProgress)).unwrap();
        sim
    }

    fn edit(&mut self, action: HuntAction) -> Result<(), String> {
        self.hunt.edit(action, self.now).map_err(|refusal| refusal.message)
    }

    fn wait(&mut self, seconds: u32) {
        self.now += Millis::seconds(seconds);
    }

    fn try_guess(
        &mut self,
        team: usize,
        number: u32,
        text: &str,
        is_repeat: bool,
    ) -> Result<Judged, Code> {
        let (puzzle, guess) = (self.hunt.numbered(number).unwrap(), Guess::parse(text).unwrap());
        self.teams[team]
            .guess(&self.hunt, puzzle, &guess, is_repeat, self.now, self.now)
            .map_err(|refusal| refusal.code)
    }

    fn guess(&mut self, team: usize, number: u32, text: &str) -> Result<GuessResult, Code> {
        self.try_guess(team, number, text, false).map(|judged| judged.mark)
    }

    fn buy(&mut self, team: usize, number: u32, place: usize) -> Result<(), Code> {
        let (puzzle, id) =
            (self.hunt.numbered(number).unwrap(), self.view(team, number).hints[place].id);
        self.teams[team].buy_hint(&self.hunt, puzzle, id, self.now).map_err(|refusal| refusal.code)
    }

    fn view(&self, team: usize, number: u32) -> PuzzleView {
        self.hunt.view_puzzle(
            self.hunt.numbered(number).unwrap(),
            Some(&self.teams[team]),
            self.now,
        )
    }

    fn open(&self, team: usize) -> Vec<u32> {
        let shown = self
            .hunt
            .puzzles()
            .iter()
            .filter(|puzzle| self.hunt.shows(puzzle, Some(&self.teams[team]), self.now));
        shown.map(|puzzle| puzzle.number).collect()
    }

    fn board(&self) -> Vec<String> {
        let rows = standings(&self.hunt, (1..).map(TeamId).zip(&self.teams), self.hunt.frozen_at());
        rows.iter().map(|row| format!("{} {}", row.name, row.xp)).collect()
    }
}

#[test]
fn h7_every_third_miss_starts_a_wait_that_may_grow() {
    for (growing_cooldowns, waits) in [(false, [60, 60, 60]), (true, [60, 120, 240])] {
        let mut sim = Sim::new(Setup { growing_cooldowns, ..Setup::default() });
        for wait in waits {
            for left in [3, 2, 1] {
                assert_eq!(sim.view(OTTERS, 1).attempts_left, left);
                sim.guess(OTTERS, 1, "lamp").unwrap();
            }
            assert_eq!(
                (sim.view(OTTERS, 1).attempts_left, sim.view(OTTERS, 1).cooldown_seconds_left),
                (0, wait)
            );
            assert_eq!(
                (sim.view(OTTERS, 2).attempts_left, sim.view(HERONS, 1).attempts_left),
                (3, 3)
            );
            sim.wait(wait - 1);
            assert_eq!(sim.guess(OTTERS, 1, "Lantern"), Err(Code::CoolingDown));
            sim.wait(1);
        }
        assert_eq!(sim.guess(OTTERS, 1, "lamp"), Ok(GuessResult::Incorrect));
    }
}

#[test]
fn h3_a_partial_answer_costs_no_attempt_and_a_slip_is_a_miss() {
    let mut sim = Sim::new(Setup::default());
    assert_eq!(
        [sim.guess(OTTERS, 1, "Lanturn"), sim.guess(OTTERS, 1, "lamp")],
        [Ok(GuessResult::Incorrect); 2]
    );
    for _ in 0..2 {
        assert_eq!(
            sim.try_guess(OTTERS, 1, "l-a-n-t", true).unwrap().message.to_string(),
            "Go on."
        );
    }
    assert_eq!(
        (sim.view(OTTERS, 1).attempts_left, sim.view(OTTERS, 1).cooldown_seconds_left),
        (1, 0)
    );
    assert_eq!(sim.guess(OTTERS, 1, " LAN TERN!"), Ok(GuessResult::Correct));
    assert_eq!(
        (sim.view(OTTERS, 1).misses, sim.guess(OTTERS, 1, "Lantern")),
        (0, Err(Code::AlreadySolved))
    );
}

#[test]
fn a_repeat_costs_an_attempt_unless_repeats_are_free() {
    for (free_repeats, left) in [(false, 2), (true, 3)] {
        let mut sim = Sim::new(Setup { free_repeats, ..Setup::default() });
        assert_eq!(
            sim.try_guess(OTTERS, 1, "lamp", true).unwrap().message.to_string(),
            "You already tried that."
        );
        assert_eq!(sim.view(OTTERS, 1).attempts_left, left);
    }
}

#[test]
fn each_unlock_rule_opens_its_puzzle() {
    let mut sim = Sim::new(Setup::default());
    assert_eq!(
        (sim.open(OTTERS), sim.guess(OTTERS, 3, "Lantern")),
        (vec![1, 2], Err(Code::UnknownPuzzle))
    );
    sim.guess(OTTERS, 1, "Lantern").unwrap();
    assert_eq!(sim.open(OTTERS), [1, 2, 3]);
    sim.guess(OTTERS, 3, "Lantern").unwrap();
    assert_eq!(
        (sim.open(OTTERS), sim.hunt.changes_in(sim.now)),
        (vec![1, 2, 3, 4], Some(Millis::seconds(3600)))
    );
    sim.wait(3600);
    sim.teams[HERONS].edit(&sim.hunt, TeamAction::Unlock(PuzzleId(4)), sim.now).unwrap();
    assert_eq!(sim.open(HERONS), [1, 2, 4, 5]);
}

#[test]
fn a_schedule_starts_and_ends_a_hunt_and_a_hand_overrules_it() {
    let mut sim =
        Sim::new(Setup { starts_at: Some(10_000), ends_at: Some(20_000), ..Setup::default() });
    sim.edit(HuntAction::SetState(HuntState::NotStarted)).unwrap();
    sim.teams[HERONS].is_test = true;
    assert_eq!(
        (sim.open(OTTERS), sim.guess(OTTERS, 1, "Lantern")),
        (vec![], Err(Code::HuntNotRunning))
    );
    assert_eq!(
        (sim.guess(HERONS, 1, "Lantern"), sim.board()),
        (Ok(GuessResult::Correct), vec!["Otters 0".to_owned()])
    );
    sim.wait(10);
    assert_eq!(
        (sim.guess(OTTERS, 1, "lamp"), sim.view(OTTERS, 1).answer),
        (Ok(GuessResult::Incorrect), None)
    );
    sim.wait(10);
    assert_eq!(
        (sim.open(OTTERS).len(), sim.guess(OTTERS, 1, "Lantern")),
        (5, Err(Code::HuntNotRunning))
    );
    assert_eq!(sim.view(OTTERS, 1).answer.unwrap(), "Lantern");
    sim.edit(HuntAction::SetState(HuntState::Paused)).unwrap();
    assert_eq!(sim.hunt.state(sim.now), HuntState::Paused);
}

#[test]
fn h4_the_team_that_reached_the_score_first_ranks_first() {
    for by_award in [false, true] {
        let mut sim = Sim::new(Setup::default());
        sim.guess(OTTERS, 1, "Lantern").unwrap();
        sim.wait(300);
        if by_award {
            sim.teams[HERONS]
                .edit(&sim.hunt, TeamAction::Award { xp: 50, reason: "Costumes".into() }, sim.now)
                .unwrap();
        } else {
            sim.guess(HERONS, 2, "Lantern").unwrap();
        }
        assert_eq!(sim.board(), ["Otters 50", "Herons 50"]);
    }
}

#[test]
fn a_hint_is_paid_for_once_and_the_final_puzzle_decides_the_winner() {
    let mut sim = Sim::new(Setup::default());
    sim.wait(3600);
    assert_eq!(sim.view(OTTERS, 5).hints[0].text, None);
    for _ in 0..2 {
        sim.buy(OTTERS, 5, 0).unwrap();
    }
    assert_eq!(sim.view(OTTERS, 5).hints[0].text.as_deref(), Some("It glows."));
    for (team, number) in [(HERONS, 1), (HERONS, 2), (OTTERS, 5)] {
        sim.guess(team, number, "Lantern").unwrap();
    }
    assert_eq!(sim.board(), ["Otters 40", "Herons 100"]);
    assert_eq!(
        [-10, 99, 100, 250].map(|xp| level(&sim.hunt, xp)),
        [(1, 0), (1, 99), (2, 0), (3, 50)]
    );
}

#[test]
fn a_frozen_board_hides_even_an_earlier_guess_accepted_later() {
    let mut sim = Sim::new(Setup::default());
    sim.wait(10);
    sim.edit(HuntAction::Freeze(true)).unwrap();
    sim.wait(10);
    sim.teams[OTTERS].solve(&sim.hunt.puzzles()[0], Timestamp(0), sim.now);
    assert_eq!(sim.board(), ["Herons 0", "Otters 0"]);
    sim.edit(HuntAction::Freeze(false)).unwrap();
    assert_eq!(sim.board(), ["Otters 50", "Herons 0"]);
}

#[test]
fn edits_that_would_strand_a_puzzle_or_undo_a_colleague_are_refused() {
    let mut sim = Sim::new(Setup::default());
    let (before, first) = (sim.hunt.clone(), sim.hunt.puzzles()[0].clone());
    let mut save = |puzzle| sim.edit(HuntAction::SavePuzzle(puzzle)).unwrap_err();
    assert!(
        save(Puzzle { unlock: Unlock::After(vec![3]), ..first.clone() })
            .contains("could never unlock")
    );
    assert!(save(Puzzle { number: 2, ..first.clone() }).contains("has the number 2"));
    assert!(
        save(Puzzle { answers: vec![" ".into()], ..first.clone() }).contains("number of answers")
    );
    assert!(save(Puzzle { revision: 0, ..first.clone() }).contains("Someone else"));
    assert!(
        sim.edit(HuntAction::DeletePuzzle(first.id))
            .unwrap_err()
            .contains("Puzzle 3 unlocks after puzzle 1")
    );
    assert_eq!(sim.hunt, before);
    sim.edit(HuntAction::SavePuzzle(Puzzle { number: 9, ..first })).unwrap();
    assert_eq!(sim.hunt.numbered(3).unwrap().unlock, Unlock::After(vec![9]));
}

#[test]
fn a_purchase_follows_its_hint_through_edits() {
    let mut sim = Sim::new(Setup::default());
    sim.buy(OTTERS, 1, 0).unwrap();
    let mut edited = sim.hunt.numbered(1).unwrap().clone();
    edited.hints[0].text = "It shines.".into();
    edited.hints.insert(0, Hint { id: 0, text: "It is carried.".into(), cost: 5 });
    sim.edit(HuntAction::SavePuzzle(edited)).unwrap();
    sim.buy(OTTERS, 1, 1).unwrap();
    assert_eq!((sim.teams[OTTERS].xp(), sim.view(OTTERS, 1).hints[0].text.clone()), (-10, None));
    sim.buy(OTTERS, 1, 0).unwrap();
    assert_eq!(sim.teams[OTTERS].xp(), -15);
}

#[test]
fn no_save_finishes_a_hunt_or_undoes_another() {
    let mut sim = Sim::new(Setup::default());
    sim.wait(600);
    let first = sim.hunt.setup().clone();
    let ending = |ms| HuntAction::Configure(Setup { ends_at: Some(ms), ..first.clone() });
    assert!(sim.edit(ending(500_000)).unwrap_err().contains("in the past"));
    sim.edit(ending(700_000)).unwrap();
    let (stale, slower) = (sim.hunt.setup().clone(), Setup { attempts: 9, ..first.clone() });
    assert_eq!(
        sim.edit(HuntAction::Configure(slower.clone())).unwrap_err(),
        Code::EditConflict.phrase().to_string()
    );
    let merged = stale.with_changes(&first, &slower).unwrap();
    assert_eq!((merged.attempts, merged.ends_at), (9, Some(700_000)));
    assert_eq!(merged.with_changes(&first, &Setup { attempts: 5, ..first.clone() }), None);

    sim.wait(200);
    sim.edit(HuntAction::SetState(HuntState::InProgress)).unwrap();
    assert!(sim.edit(HuntAction::Configure(Setup { revision: None, ..stale })).is_err());
    assert_eq!(sim.hunt.state(sim.now), HuntState::InProgress);
}

#[test]
fn a_solve_that_is_worth_nothing_costs_no_place() {
    let mut sim = Sim::new(Setup::default());
    let free = Puzzle { xp: 0, ..sim.hunt.numbered(2).unwrap().clone() };
    sim.edit(HuntAction::SavePuzzle(free)).unwrap();
    for (team, number) in [(OTTERS, 1), (HERONS, 1), (OTTERS, 2)] {
        sim.wait(1);
        sim.guess(team, number, "Lantern").unwrap();
    }
    assert_eq!(sim.board(), ["Otters 50", "Herons 50"]);
}
