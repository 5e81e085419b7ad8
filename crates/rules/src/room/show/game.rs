//! One quiz in a hosted room: its steps, its questions and each seat's answers.

use std::{collections::BTreeMap, ops::Range};

use protocol::{
    Code, Refusal,
    host::Mark,
    quiz::{Part, Terms},
    room::{Answer, Reveal, SeatId, TurnId},
    show::Settings,
};
use serde::{Deserialize, Serialize};

use super::{Purpose, clock::Clock, generator};
use crate::{Dealt, Millis, QuestionKind, Seed, Timestamp};

const LONGEST_SELF_PACED: Millis = Millis::seconds(90 * 24 * 60 * 60);

/// A running order with its own copy of each question.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Programme {
    pub title: String,
    pub parts: Vec<Part<Planned>>,
    /// Set for a self-paced quiz.
    pub closes_at: Option<Timestamp>,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Planned {
    pub dealt: Dealt,
    pub terms: Terms,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Game {
    /// Counts the room's quizzes from 1.
    pub number: u32,
    pub title: String,
    /// The title of the quiz whose scores were kept.
    pub earlier: Option<String>,
    pub first_turn: u32,
    pub steps: Vec<Step>,
    pub at: usize,
    pub rounds: Vec<Round>,
    pub questions: Vec<Posed>,
    pub scripts: BTreeMap<SeatId, Script>,
    /// From the first place to the last.
    pub ranking: Vec<SeatId>,
    pub pen: Vec<Stroke>,
    pub clock: Option<Clock>,
    pub paused: bool,
    /// How many seats have answered all that is open.
    pub done: u32,
    pub spotlight: Option<TurnId>,
    pub looking_at: Option<usize>,
    /// A question, and a guess of the group whose spellings the host has asked for.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub split: Option<(usize, String)>,
    pub last_revealed: Option<usize>,
    pub ended_at: Option<Timestamp>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Step {
    Lobby,
    Slide { title: String, text: String },
    Break { title: String, minutes: u32 },
    Round(usize),
    Question(usize),
    Sheet(usize),
    SelfPaced,
    Standings,
    Podium,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Round {
    pub name: String,
    pub sheet: bool,
    pub questions: Range<usize>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Progress {
    Waiting,
    Open,
    /// Closed, with its answer and points kept back for marking.
    Held,
    Revealed,
    Skipped,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Posed {
    pub dealt: Dealt,
    pub terms: Terms,
    /// In the order shown; empty for a typed answer.
    pub choices: Vec<String>,
    pub closest: bool,
    /// For a tie-break, who may answer. It belongs to no round.
    pub tied: Vec<SeatId>,
    pub progress: Progress,
    /// Worked out with the scores, as are a script's and an answer's last fields.
    pub reveal: Option<Reveal>,
}

/// One seat's quiz.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Script {
    pub carried: i32,
    /// So many questions were over before the seat was taken.
    pub missed: usize,
    /// The seat is left over from the last quiz, and nobody has come to it since.
    #[serde(default)]
    pub vacant: bool,
    /// By question, as far as there are any.
    pub answers: Vec<Option<Handed>>,
    pub rounds: Vec<i32>,
    pub score: i32,
    pub rank: u32,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Handed {
    pub answer: Answer,
    /// The keys that accept it: 0 is the pack's, and any other a stroke's place plus 1.
    pub right_by: Vec<u32>,
    pub near: bool,
    /// The time that was left, in thousandths.
    pub speed: u32,
    pub appealed: bool,
    pub right: bool,
    pub points: u32,
    pub streak: u32,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Stroke {
    pub mark: Mark,
    pub undone: bool,
}

impl Script {
    pub fn answer(&self, question: usize) -> Option<&Handed> {
        self.answers.get(question)?.as_ref()
    }

    pub fn has_answered(&self, mut questions: Range<usize>) -> bool {
        !questions.is_empty() && questions.all(|question| self.answer(question).is_some())
    }
}

impl Posed {
    pub fn new(Planned { dealt, terms }: Planned, choices: Vec<String>, closest: bool) -> Self {
        Self {
            dealt,
            terms,
            choices,
            closest,
            tied: Vec::new(),
            progress: Progress::Waiting,
            reveal: None,
        }
    }

    pub fn is_closed(&self) -> bool {
        matches!(self.progress, Progress::Held | Progress::Revealed)
    }
}

impl Game {
    /// `before` is the room's last quiz.
    pub fn new(
        programme: Programme,
        before: Option<&Self>,
        settings: Settings,
        seed: Seed,
        now: Timestamp,
    ) -> Result<Self, Refusal> {
        let first_turn = before.map_or(1, |game| game.turn(game.questions.len()).0);
        let is_plain = programme.parts.len() == 1;
        let (mut steps, mut rounds, mut questions) =
            (vec![Step::Lobby], Vec::new(), Vec::<Posed>::new());
        for part in programme.parts {
            match part {
                Part::Slide { title, text } => steps.push(Step::Slide { title, text }),
                Part::Break { title, minutes } => steps.push(Step::Break { title, minutes }),
                Part::Round { questions: planned, .. } if planned.is_empty() => {}
                Part::Round { name, sheet, questions: planned } => {
                    let range = questions.len()..questions.len() + planned.len();
                    for planned in planned {
                        let question = &planned.dealt.question;
                        let is_number = question.kind == Some(QuestionKind::Number);
                        let mut random = generator(
                            seed,
                            Purpose::Choices,
                            u64::from(first_turn) + questions.len() as u64,
                        );
                        let choices = question
                            .shuffled_choices(planned.terms.typed || is_number, &mut random);
                        // A pupil's mark must not depend on what the others guessed.
                        let closest = is_number && question.tolerance.is_none() && !settings.class;
                        questions.push(Posed::new(planned, choices, closest));
                    }
                    steps.extend((!is_plain).then_some(Step::Round(rounds.len())));
                    if sheet {
                        steps.push(Step::Sheet(rounds.len()));
                    } else {
                        steps.extend(range.clone().map(Step::Question));
                    }
                    steps.push(Step::Standings);
                    rounds.push(Round { name, sheet, questions: range });
                }
            }
        }
        if questions.is_empty() {
            return Err(Refusal::new(Code::EmptyPack, "That quiz has no questions."));
        }
        // The final standings are the podium's to tell.
        steps.iter().rposition(|step| *step == Step::Standings).map(|last| steps.remove(last));
        steps.push(Step::Podium);
        let mut clock = None;
        if let Some(closes_at) = programme.closes_at {
            if closes_at <= now || closes_at > now + LONGEST_SELF_PACED {
                return Err(Refusal::new(
                    Code::InvalidSetting,
                    "The closing time must be within the next 90 days.",
                ));
            }
            (steps, clock) =
                (vec![Step::SelfPaced, Step::Podium], Some(Clock::running(closes_at - now, now)));
            questions.iter_mut().for_each(|posed| posed.progress = Progress::Open);
        }
        Ok(Self {
            // A quiz that was never begun leaves no gap in the numbers of the reports.
            number: before.map_or(1, |game| game.number + u32::from(game.ended_at.is_some())),
            title: programme.title,
            earlier: None,
            first_turn,
            steps,
            at: 0,
            rounds,
            questions,
            scripts: BTreeMap::new(),
            ranking: Vec::new(),
            pen: Vec::new(),
            clock,
            paused: false,
            done: 0,
            spotlight: None,
            looking_at: None,
            split: None,
            last_revealed: None,
            ended_at: None,
        })
    }

    pub fn step(&self) -> &Step {
        &self.steps[self.at]
    }

    pub fn media(&self) -> impl Iterator<Item = &String> {
        self.questions.iter().flat_map(|posed| posed.dealt.question.media())
    }

    pub fn turn(&self, question: usize) -> TurnId {
        TurnId(self.first_turn + question as u32)
    }

    /// The place of a question that has been shown.
    pub fn shown(&self, turn: TurnId) -> Option<usize> {
        let question = turn.0.checked_sub(self.first_turn)? as usize;
        let progress = self.questions.get(question)?.progress;
        (!matches!(progress, Progress::Waiting | Progress::Skipped)).then_some(question)
    }

    /// The questions of all rounds, which leaves out tie-breaks.
    pub fn scored(&self) -> Range<usize> {
        0..self.rounds.last().map_or(0, |round| round.questions.end)
    }

    pub fn round_of(&self, question: usize) -> Option<&Round> {
        self.rounds.iter().find(|round| round.questions.contains(&question))
    }

    pub fn is_self_paced(&self) -> bool {
        self.steps[0] == Step::SelfPaced
    }

    pub fn on_show(&self) -> Range<usize> {
        match self.step() {
            Step::Question(question) => *question..question + 1,
            Step::Sheet(round) => self.rounds[*round].questions.clone(),
            Step::SelfPaced => self.scored(),
            Step::Podium if self.is_self_paced() => self.scored(),
            Step::Lobby
            | Step::Slide { .. }
            | Step::Break { .. }
            | Step::Round(_)
            | Step::Standings
            | Step::Podium => 0..0,
        }
    }

    /// The questions on show move together.
    pub fn progress(&self) -> Option<Progress> {
        self.questions[self.on_show()].first().map(|posed| posed.progress)
    }

    pub fn is_open(&self) -> bool {
        self.progress() == Some(Progress::Open)
    }

    /// How many questions are over for someone who comes now.
    pub fn missed(&self) -> usize {
        self.questions.iter().rposition(Posed::is_closed).map_or(0, |last| last + 1)
    }

    pub fn arrive(&mut self, seat: SeatId) {
        let missed = self.missed();
        if let Some(script) = self.scripts.get_mut(&seat).filter(|script| script.vacant) {
            (script.vacant, script.missed) = (false, missed);
        }
    }

    pub fn answers_to(&self, question: usize) -> impl Iterator<Item = (SeatId, &Handed)> {
        self.scripts
            .iter()
            .filter_map(move |(seat, script)| Some((*seat, script.answer(question)?)))
    }
}
