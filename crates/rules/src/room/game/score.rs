//! Scores are worked out afresh from the answers and the host's marks, so that any mark can be undone.

use std::{borrow::Cow, cell::OnceCell, collections::HashMap};

use judge::{Judge, Mode};

use protocol::{host::Mark, question::Answer, room::SeatId, show::Settings};

use super::{Game, Given, MadeMark, Progress};
use crate::{Question, question::Share};

/// The quickest answer earns this much more, and each earlier answer of a streak this much.
const SPEED_PERCENT: u32 = 50;
const STREAK_PERCENT: u32 = 10;
const LONGEST_STREAK: u16 = 5;

/// How one question is marked, with the host's marks applied.
pub struct Scheme<'a> {
    pub question: Cow<'a, Question>,
    pub void: bool,
    key: u32,
    /// The host's rulings, each with its place: where several cover an answer, the latest holds.
    rules: HashMap<Cover, (usize, bool)>,
    /// If the closest answer wins, how far off that is.
    nearest: Option<f64>,
    /// Knows which differences between guesses count. Only a host's marking needs it.
    grouper: OnceCell<Option<Judge>>,
}

/// The answers that a ruling is about.
#[derive(PartialEq, Eq, Hash)]
enum Cover {
    Group(String),
    Spelling(String),
    Seat(SeatId),
}

impl Scheme<'_> {
    /// Guesses with the same group are marked together.
    pub fn group(&self, guess: &str) -> String {
        let prepare =
            || Some(self.question.form.key()?.judge(&self.question.prompt.text, Mode::Fair));
        let judge = self.grouper.get_or_init(prepare).as_ref();
        // In an answer of several parts, signs tell which part is which.
        judge.map_or_else(|| guess.to_lowercase(), |judge| judge.group(guess))
    }

    /// What the judge made of it.
    pub fn judged(&self, given: &Given) -> Share {
        match self.nearest {
            Some(nearest) => {
                self.question.form.distance(&given.answer).is_some_and(|off| off <= nearest).into()
            }
            None => given.share_by(self.key),
        }
    }

    /// What the host made of it.
    pub fn ruled(&self, seat: SeatId, given: &Given) -> Option<bool> {
        let guess = given.answer.typed().filter(|_| !self.rules.is_empty())?;
        let covers = [
            Cover::Group(self.group(&guess)),
            Cover::Spelling(guess.into_owned()),
            Cover::Seat(seat),
        ];
        covers.iter().filter_map(|cover| self.rules.get(cover)).max().map(|rule| rule.1)
    }
}

impl Game {
    /// Those that are not undone, each with its place.
    pub fn standing_marks(&self) -> impl DoubleEndedIterator<Item = (usize, &Mark)> {
        self.marks
            .iter()
            .enumerate()
            .filter(|(_, made)| !made.undone)
            .map(|(at, made)| (at, &made.mark))
    }

    /// The question that a mark is about.
    pub fn marked_by(&self, mark: &Mark) -> Option<usize> {
        self.shown(mark.turn()?)
    }

    /// Returns the question that it is about.
    pub fn add_mark(&mut self, mark: &Mark, shares: &[(SeatId, Share)]) -> Option<usize> {
        self.marks.push(MadeMark { mark: mark.clone(), undone: false });
        let (key, question) = (self.marks.len() as u32, self.marked_by(mark)?);
        for (seat, share) in shares {
            if let Some(given) = self.given_mut(*seat, question) {
                given.rekeyed = given.rekeyed.iter().copied().chain([(key, *share)]).collect();
            }
        }
        Some(question)
    }

    pub fn is_void(&self, question: usize) -> bool {
        self.standing_marks().any(|(_, mark)| *mark == Mark::Void { turn: self.turn(question) })
    }

    pub fn scheme(&self, at: usize) -> Scheme<'_> {
        let (asked, own) = (&self.questions[at], self.turn(at));
        let (question, void) = (Cow::Borrowed(&asked.dealt.question), self.is_void(at));
        let mut scheme = Scheme {
            question,
            void,
            key: 0,
            rules: HashMap::new(),
            nearest: None,
            grouper: OnceCell::new(),
        };
        for (place, mark) in self.standing_marks() {
            let (cover, accept) = match mark {
                _ if mark.turn() != Some(own) => continue,
                Mark::Rule { guess, accept, .. } => (Cover::Group(scheme.group(guess)), accept),
                Mark::Spelling { guess, accept, .. } => (Cover::Spelling(guess.clone()), accept),
                Mark::Answer { seat, accept, .. } => (Cover::Seat(*seat), accept),
                Mark::Key { key, .. } => {
                    let Some(form) = asked.dealt.question.form.rekeyed(&asked.layout, key) else {
                        continue;
                    };
                    // Earlier rulings were about the old key, as the explanation was.
                    scheme.rules.clear();
                    scheme.grouper.take();
                    let question = scheme.question.to_mut();
                    (question.form, question.prompt.explanation) = (form, None);
                    scheme.key = place as u32 + 1;
                    continue;
                }
                Mark::Void { .. } | Mark::Award { .. } | Mark::PaperScore { .. } => continue,
            };
            scheme.rules.insert(cover, (place, *accept));
        }
        if asked.closest {
            let in_play = self
                .answers_to(at)
                .filter(|(seat, given)| scheme.ruled(*seat, given) != Some(false));
            let distances =
                in_play.filter_map(|(_, given)| scheme.question.form.distance(&given.answer));
            scheme.nearest = Some(distances.fold(f64::INFINITY, f64::min));
        }
        scheme
    }

    /// Marks these questions again, then adds up and ranks every scorecard. `shown` words a typed
    /// answer for a chart, or hides it.
    pub fn rescore(
        &mut self,
        changed: impl IntoIterator<Item = usize>,
        settings: Settings,
        shown: &dyn Fn(&str) -> Option<String>,
    ) {
        for question in changed {
            if self.questions[question].is_closed() {
                self.remark(question, settings, shown);
            }
        }
        self.add_up(settings);
        self.rank();
    }

    fn remark(&mut self, at: usize, settings: Settings, shown: &dyn Fn(&str) -> Option<String>) {
        let scheme = self.scheme(at);
        let earned = |seat, given| {
            scheme.ruled(seat, given).map_or_else(|| scheme.judged(given), Share::from)
        };
        let marked: Vec<(&Answer, Share)> =
            self.answers_to(at).map(|(seat, given)| (&given.answer, earned(seat, given))).collect();
        let mut reveal = scheme.question.reveal(&self.questions[at].layout, &marked, shown);
        if settings.class && self.questions[at].closest {
            // The closest number is not the key, and is not to be shown.
            reveal.spread.clear();
        }
        let shares: Vec<Share> = marked.into_iter().map(|(_, share)| share).collect();
        let answers = self.scorecards.values_mut().filter_map(|card| card.answer_mut(at));
        answers.zip(shares).for_each(|(given, share)| given.earned = Some(share));
        self.questions[at].reveal = Some(reveal);
    }

    fn add_up(&mut self, settings: Settings) {
        let counts =
            |at: usize| self.questions[at].progress == Progress::Revealed && !self.is_void(at);
        let counts: Vec<bool> = self.scored().map(counts).collect();
        // Each seat has its own order in a self-paced quiz, so there is no streak to speak of.
        let has_streaks = settings.streaks && !self.is_self_paced();
        for card in self.scorecards.values_mut() {
            let (mut streak, mut answers) = (0, card.answers.iter_mut().peekable());
            card.rounds.clear();
            for round in &self.rounds {
                let mut sum = 0;
                for at in round.questions.clone() {
                    let given = answers.next_if(|given| given.question() == at);
                    let share =
                        given.as_ref().and_then(|given| given.earned).filter(|_| counts[at]);
                    if counts[at] {
                        streak = if has_streaks && share.is_some_and(Share::is_whole) {
                            streak + 1
                        } else {
                            0
                        };
                    }
                    let Some(given) = given else { continue };
                    let speed = if settings.speed_bonus {
                        u32::from(given.speed) * SPEED_PERCENT
                    } else {
                        0
                    };
                    let run = u32::from(u16::saturating_sub(streak, 1).min(LONGEST_STREAK))
                        * STREAK_PERCENT
                        * 1000;
                    let plain = share.unwrap_or(Share::NONE).of(self.questions[at].terms.points);
                    given.points =
                        (u64::from(plain) * u64::from(100_000 + speed + run) / 100_000) as u32;
                    given.streak = if counts[at] { streak } else { 0 };
                    sum += given.points as i32;
                }
                card.rounds.push(sum);
            }
            card.score = card.carried;
        }
        for made in self.marks.iter().filter(|made| !made.undone) {
            match &made.mark {
                Mark::Award { seat, points, .. } => {
                    let card = self.scorecards.get_mut(seat);
                    card.into_iter()
                        .for_each(|card| card.score = card.score.saturating_add(*points));
                }
                Mark::PaperScore { seat, round, points } => {
                    let questions = &self.questions[self.rounds[*round as usize].questions.clone()];
                    // A sheet's paper scores are held with everyone else's.
                    let is_out = questions.iter().any(|asked| asked.progress == Progress::Revealed);
                    if let Some(card) = self.scorecards.get_mut(seat).filter(|_| is_out) {
                        card.rounds[*round as usize] = *points;
                    }
                }
                Mark::Rule { .. }
                | Mark::Spelling { .. }
                | Mark::Answer { .. }
                | Mark::Void { .. }
                | Mark::Key { .. } => {}
            }
        }
        for card in self.scorecards.values_mut() {
            card.score = card.score.saturating_add(card.rounds.iter().sum());
        }
    }

    /// Keeps only their points. Without a host nothing is marked again, and a crowd's answers to a
    /// long round would fill its snapshots.
    pub fn forget_answers(&mut self) {
        for card in self.scorecards.values_mut() {
            card.answers.clear();
            card.rounds.fill(0);
            card.carried = card.score;
        }
    }
}
