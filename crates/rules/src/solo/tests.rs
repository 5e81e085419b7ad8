use judge::{Known, Mode};
use proptest::{prelude::*, test_runner::RngSeed};

use super::*;
use crate::{PackId, Record};

/// A game on a simulated clock, whose every answer is "Ada Quillwort".
struct Sim {
    game: Game,
    now: Timestamp,
    left: u32,
    closed: Vec<ClosedTurn>,
}

impl Sim {
    fn start(questions: u32, change: impl FnOnce(&mut Setup)) -> Self {
        let mut setup = Setup {
            player: Name::parse("Ines").unwrap(),
            pack: None,
            adaptive: false,
            quick: false,
            available: questions,
            limits: Limits { game_time: Millis::seconds(1800), least_answer_time: Millis(500) },
            seed: Seed([7; 32]),
        };
        change(&mut setup);
        let now = Timestamp(1_000_000);
        let mut sim =
            Self { game: Game::new(1, setup, now), now, left: questions, closed: Vec::new() };
        assert_eq!(sim.game.state(), State::Created);
        sim.deal();
        sim
    }

    fn new() -> Self {
        Self::start(1000, |_| {})
    }

    fn deal(&mut self) {
        if self.game.needs_question() {
            let question =
                Record { text: "Who?".into(), answer: "Ada Quillwort".into(), ..Record::default() }
                    .into_question()
                    .unwrap();
            self.game.deal((self.left > 0).then(|| question.into()), self.now);
            self.left = self.left.saturating_sub(1);
        }
    }

    fn wait(&mut self, ms: i64) {
        self.now += Millis(ms);
        self.closed.extend(self.game.tick(self.now));
    }

    fn view(&self) -> GameView {
        self.game.view(self.now)
    }

    fn id(&self) -> QuestionId {
        self.view().question.map_or(QuestionId(0), |question| question.id)
    }

    fn send(&mut self, command: Command) -> Result<Step, Code> {
        let judging = Judging { mode: Mode::Fair, known: &Known::default() };
        let step = self.game.handle(command, judging, self.now).map_err(|refusal| refusal.code)?;
        self.closed.extend(step.closed.clone());
        self.deal();
        Ok(step)
    }

    fn guess_now(&mut self, question: QuestionId, text: &str, sent: i64) -> Result<Step, Code> {
        self.send(Command::Answer {
            question,
            guess: Guess::parse(text).unwrap(),
            client_elapsed: Some(Millis(sent)),
        })
    }

    fn guess(&mut self, text: &str) -> Result<Step, Code> {
        self.wait(1000);
        self.guess_now(self.id(), text, 900)
    }

    fn skip(&mut self) -> Result<Step, Code> {
        self.wait(1000);
        self.send(Command::Skip { question: self.id() })
    }
}

#[test]
fn each_attempt_is_worth_the_same_and_a_hint_costs_one_point() {
    let mut sim = Sim::new();
    sim.guess("moss").unwrap();
    sim.guess("fern").unwrap();
    sim.guess("Ada Quillwort").unwrap();
    assert_eq!(sim.view().score, 2);
    assert_eq!(sim.view().question.unwrap().hint, None);
    sim.send(Command::Hint { question: sim.id() }).unwrap();
    sim.send(Command::Hint { question: sim.id() }).unwrap();
    assert_eq!(sim.view().question.unwrap().hint.unwrap(), "A__ Q________");
    sim.guess("Ada Quillwort").unwrap();
    assert_eq!(sim.view().score, 3);
}

#[test]
fn the_third_miss_shows_the_answer_and_a_skip_does_not() {
    let mut sim = Sim::new();
    assert_eq!(sim.guess("moss").unwrap().closed, None);
    assert_eq!(sim.guess("moss").unwrap().closed, None);
    assert_eq!(sim.guess("moss").unwrap().closed.unwrap().view().answer.unwrap(), "Ada Quillwort");
    assert_eq!(sim.skip().unwrap().closed.unwrap().view().answer, None);
    assert_eq!((sim.view().questions, sim.view().score), (2, 0));
}

#[test]
fn only_the_first_prompt_is_free() {
    let mut sim = Sim::new();
    assert_eq!(sim.guess("Ada").unwrap().verdict, Some(Verdict::Prompt));
    assert_eq!(sim.view().question.unwrap().attempts_left, 3);
    assert_eq!(sim.guess("Ada").unwrap().verdict, Some(Verdict::Incorrect));
    assert_eq!(sim.view().question.unwrap().attempts_left, 2);
}

#[test]
fn hasty_and_badly_timed_guesses_cost_nothing() {
    let mut sim = Sim::new();
    sim.wait(499);
    let before = sim.game.clone();
    assert_eq!(sim.guess_now(sim.id(), "moss", 400), Err(Code::TooFast));
    assert_eq!(sim.send(Command::Skip { question: sim.id() }), Err(Code::TooFast));
    sim.wait(1);
    assert_eq!(sim.guess_now(sim.id(), "moss", -1), Err(Code::BadTiming));
    assert_eq!(sim.guess_now(sim.id(), "moss", 2501), Err(Code::BadTiming));
    assert_eq!(sim.guess_now(QuestionId(1), "moss", 400), Err(Code::StaleQuestion));
    assert_eq!(sim.game, before);
    assert!(sim.guess_now(sim.id(), "moss", 500).is_ok());
}

#[test]
fn the_game_ends_as_of_its_deadline_however_late_that_is_noticed() {
    let mut sim = Sim::new();
    sim.wait(1_799_999);
    assert_eq!((sim.view().state, sim.view().seconds_left), (State::Active, 1));
    sim.wait(86_400_000);
    let view = sim.view();
    assert_eq!((view.state, view.seconds_left, view.duration_seconds), (State::TimedOut, 0, 1800));
    assert_eq!((view.questions, view.question), (0, None));
    assert_eq!(sim.game.ended_at(), Some(Timestamp(2_800_000)));
    assert_eq!(sim.guess("Ada Quillwort"), Err(Code::GameOver));
}

#[test]
fn a_pause_stops_the_clock_and_skips_the_question_twice_a_game() {
    let mut sim = Sim::new();
    for pauses in 1..=2 {
        let hidden = sim.id();
        sim.wait(10_000);
        sim.send(Command::Pause).unwrap();
        sim.wait(1_799_999);
        assert_eq!((sim.view().question, sim.view().questions), (None, pauses));
        assert_eq!(sim.guess_now(hidden, "Ada Quillwort", 0), Err(Code::GamePaused));
        sim.send(Command::Resume).unwrap();
        assert_ne!(sim.id(), hidden);
        assert_eq!(sim.view().seconds_left, 1800 - 10 * pauses);
    }
    assert_eq!(sim.send(Command::Pause), Err(Code::NoPausesLeft));
    assert_eq!(sim.send(Command::Resume), Err(Code::NotPaused));
}

#[test]
fn half_an_hour_paused_abandons_the_game() {
    let mut sim = Sim::new();
    sim.send(Command::Pause).unwrap();
    sim.wait(1_800_000);
    assert_eq!(sim.view().state, State::Abandoned);
}

#[test]
fn a_game_completes_when_the_questions_run_out_or_a_quick_one_has_had_ten() {
    for (available, quick, played) in [(6, false, 6), (6, true, 6), (50, true, 10)] {
        let mut sim = Sim::start(available, |setup| setup.quick = quick);
        while sim.skip().is_ok() {}
        let view = sim.view();
        assert_eq!((view.state, view.questions, view.total), (State::Completed, played, played));
    }
}

#[test]
fn adaptive_difficulty_follows_the_player_up_and_down() {
    let shelves = Difficulty::ALL.map(|level| Shelf { pack: PackId(1), level, size: 100 });
    let mut sim = Sim::start(100, |setup| setup.adaptive = true);
    let mut levels = String::new();
    for right in [true, true, true, true, true, false, false, false, false] {
        levels.push_str(&sim.game.draws(&shelves)[0].shelf.level.as_str()[..1]);
        if right { sim.guess("Ada Quillwort") } else { sim.skip() }.unwrap();
    }
    assert_eq!(levels, "eemmhhhme");
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 64, rng_seed: RngSeed::Fixed(2), ..ProptestConfig::default() })]

    #[test]
    fn totals_always_agree_with_the_turns(moves in prop::collection::vec((0..8_u8, 0..90_000_i64), 0..60)) {
        let mut sim = Sim::start(20, |_| {});
        for (action, delay) in moves {
            sim.wait(delay);
            let before = sim.game.clone();
            let result = match action {
                0 | 1 => sim.guess_now(sim.id(), "Ada Quillwort", 0),
                2 | 3 => sim.guess_now(sim.id(), "moss", 0),
                4 => sim.send(Command::Hint { question: sim.id() }),
                5 => sim.send(Command::Skip { question: sim.id() }),
                6 => sim.send(Command::Pause),
                _ => sim.send(Command::Resume),
            };
            prop_assert!(result.is_ok() || sim.game == before);
            let view = sim.view();
            prop_assert_eq!(view.score, sim.closed.iter().map(|turn| u32::from(turn.points)).sum::<u32>());
            prop_assert_eq!(view.question.is_some(), view.state == State::Active);
            prop_assert!(view.duration_seconds <= 1800);
            prop_assert!(!serde_json::to_string(&view).unwrap().contains("Quillwort"));
            let stored = serde_json::to_string(&sim.game).unwrap();
            prop_assert_eq!(&serde_json::from_str::<Game>(&stored).unwrap(), &sim.game);
        }
    }
}
