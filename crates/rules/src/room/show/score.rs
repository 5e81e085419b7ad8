//! Scores are worked out afresh from the answers and the pen, so that any mark can be undone.

use std::{borrow::Cow, cmp::Reverse, collections::HashMap};

use protocol::{
    host::Mark,
    room::{Answer, Pick, SeatId},
    show::Settings,
};

use super::game::{Game, Handed, Posed, Progress};
use crate::{
    Question,
    room::{answer, chat},
};

/// The quickest answer earns this much more, and each earlier answer of a streak this much.
const SPEED_PERCENT: u32 = 50;
const STREAK_PERCENT: u32 = 10;
const LONGEST_STREAK: u32 = 5;

/// How one question is marked, with the pen's strokes applied.
pub struct Scheme<'a> {
    pub question: Cow<'a, Question>,
    pub void: bool,
    key: u32,
    /// The host's rulings, each with its stroke: where several cover an answer, the latest holds.
    rules: HashMap<Cover, (usize, bool)>,
    /// The number asked for, and how near the nearest guess is.
    closest: Option<(f64, f64)>,
}

/// The answers that a ruling is about.
#[derive(PartialEq, Eq, Hash)]
enum Cover {
    Group(String),
    Spelling(String),
    Seat(SeatId),
}

impl Posed {
    /// The question as it reads with another key.
    pub fn rekeyed(&self, key: &Answer) -> Question {
        let old = &self.dealt.question;
        let mut new = Question {
            accept: Vec::new(),
            reject: Vec::new(),
            also_right: Vec::new(),
            explanation: None,
            ..old.clone()
        };
        let chosen: Vec<String> = key.chosen(&self.choices).into_iter().cloned().collect();
        match chosen.split_first() {
            Some((first, more)) if old.pick() != Pick::InOrder => {
                (new.answer, new.also_right) = (first.clone(), more.to_vec())
            }
            _ => (new.answer, new.items) = (key.worded(&self.choices), chosen),
        }
        new.wrong.retain(|wrong| judge::normalise(wrong) != judge::normalise(&new.answer));
        new
    }
}

impl Scheme<'_> {
    /// Guesses with the same group are marked together.
    pub fn group(&self, guess: &str) -> String {
        if self.question.accents_count { guess.to_lowercase() } else { judge::normalise(guess) }
    }

    /// What the judge made of it.
    pub fn judged(&self, handed: &Handed) -> bool {
        match self.closest {
            Some((target, nearest)) => distance(target, handed).is_some_and(|off| off <= nearest),
            None => handed.right_by.contains(&self.key),
        }
    }

    /// What the host made of it.
    pub fn ruled(&self, seat: SeatId, handed: &Handed) -> Option<bool> {
        match &handed.answer {
            Answer::Text(guess) if !self.rules.is_empty() => {
                let covers = [
                    Cover::Group(self.group(guess)),
                    Cover::Spelling(guess.clone()),
                    Cover::Seat(seat),
                ];
                covers.iter().filter_map(|cover| self.rules.get(cover)).max().map(|rule| rule.1)
            }
            Answer::Text(_) | Answer::Choice(_) | Answer::Choices(_) => None,
        }
    }
}

/// Rounded, so that binary fractions don't part two guesses that are equally far off.
fn distance(target: f64, handed: &Handed) -> Option<f64> {
    let Answer::Text(guess) = &handed.answer else { return None };
    Some(((judge::number(guess)? - target).abs() * 1e9).round())
}

impl Game {
    pub fn marks(&self) -> impl DoubleEndedIterator<Item = (usize, &Mark)> {
        self.pen
            .iter()
            .enumerate()
            .filter(|(_, stroke)| !stroke.undone)
            .map(|(at, stroke)| (at, &stroke.mark))
    }

    pub fn is_void(&self, question: usize) -> bool {
        self.marks().any(|(_, mark)| *mark == Mark::Void { turn: self.turn(question) })
    }

    pub fn scheme(&self, at: usize) -> Scheme<'_> {
        let (posed, own) = (&self.questions[at], self.turn(at));
        let question = Cow::Borrowed(&posed.dealt.question);
        let mut scheme = Scheme {
            question,
            void: self.is_void(at),
            key: 0,
            rules: HashMap::new(),
            closest: None,
        };
        for (stroke, mark) in self.marks() {
            let (cover, accept) = match mark {
                _ if mark.turn() != Some(own) => continue,
                Mark::Rule { guess, accept, .. } => (Cover::Group(scheme.group(guess)), accept),
                Mark::Spelling { guess, accept, .. } => (Cover::Spelling(guess.clone()), accept),
                Mark::Answer { seat, accept, .. } => (Cover::Seat(*seat), accept),
                Mark::Key { key, .. } => {
                    // Earlier rulings were about the old key.
                    scheme.rules.clear();
                    (scheme.question, scheme.key) =
                        (Cow::Owned(posed.rekeyed(key)), stroke as u32 + 1);
                    continue;
                }
                Mark::Void { .. } | Mark::Award { .. } | Mark::PaperScore { .. } => continue,
            };
            scheme.rules.insert(cover, (stroke, *accept));
        }
        if let Some(target) = judge::number(&scheme.question.answer).filter(|_| posed.closest) {
            let in_play = self
                .answers_to(at)
                .filter(|(seat, handed)| scheme.ruled(*seat, handed) != Some(false));
            let nearest = in_play
                .filter_map(|(_, handed)| distance(target, handed))
                .fold(f64::INFINITY, f64::min);
            scheme.closest = Some((target, nearest));
        }
        scheme
    }

    /// Marks these questions again, then adds up and ranks every script.
    pub fn rescore(&mut self, changed: impl IntoIterator<Item = usize>, settings: Settings) {
        for question in changed {
            if self.questions[question].is_closed() {
                self.remark(question, settings);
            }
        }
        self.add_up(settings);
        self.rank();
    }

    fn remark(&mut self, at: usize, settings: Settings) {
        let scheme = self.scheme(at);
        let marked: Vec<(&Answer, bool)> = (self.answers_to(at))
            .map(|(seat, handed)| {
                (
                    &handed.answer,
                    scheme.ruled(seat, handed).unwrap_or_else(|| scheme.judged(handed)),
                )
            })
            .collect();
        // These go up on a wall, so they are filtered in every hosted room.
        let shown = |guess: &str| (!settings.class).then(|| chat::censored(guess));
        let mut reveal = answer::reveal(
            &scheme.question,
            &self.questions[at].choices,
            marked.iter().copied(),
            shown,
        );
        if settings.class && self.questions[at].closest {
            // The closest number is not the key, and is not to be shown.
            reveal.spread.clear();
        }
        let verdicts: Vec<bool> = marked.into_iter().map(|(_, right)| right).collect();
        let answers =
            self.scripts.values_mut().filter_map(|script| script.answers.get_mut(at)?.as_mut());
        answers.zip(verdicts).for_each(|(handed, right)| handed.right = right);
        self.questions[at].reveal = Some(reveal);
    }

    fn add_up(&mut self, settings: Settings) {
        let counts: Vec<bool> = self
            .scored()
            .map(|at| self.questions[at].progress == Progress::Revealed && !self.is_void(at))
            .collect();
        // Each seat has its own order in a self-paced quiz, so there is no streak to speak of.
        let has_streaks = settings.streaks && !self.is_self_paced();
        for script in self.scripts.values_mut() {
            let mut streak = 0;
            script.rounds.clear();
            for round in &self.rounds {
                let mut sum = 0;
                for at in round.questions.clone() {
                    let handed = script.answers.get_mut(at).and_then(Option::as_mut);
                    let is_right = counts[at] && handed.as_ref().is_some_and(|handed| handed.right);
                    if counts[at] {
                        streak = if is_right && has_streaks { streak + 1 } else { 0 };
                    }
                    let Some(handed) = handed else { continue };
                    let speed = if settings.speed_bonus { handed.speed * SPEED_PERCENT } else { 0 };
                    let run =
                        u32::saturating_sub(streak, 1).min(LONGEST_STREAK) * STREAK_PERCENT * 1000;
                    let earned = u64::from(self.questions[at].terms.points)
                        * u64::from(100_000 + speed + run)
                        / 100_000;
                    (handed.points, handed.streak) =
                        if is_right { (earned as u32, streak) } else { (0, 0) };
                    sum += handed.points as i32;
                }
                script.rounds.push(sum);
            }
            script.score = script.carried;
        }
        for stroke in self.pen.iter().filter(|stroke| !stroke.undone) {
            match &stroke.mark {
                Mark::Award { seat, points, .. } => self
                    .scripts
                    .get_mut(seat)
                    .into_iter()
                    .for_each(|script| script.score = script.score.saturating_add(*points)),
                Mark::PaperScore { seat, round, points } => {
                    let questions = &self.questions[self.rounds[*round as usize].questions.clone()];
                    // A sheet's paper scores are held with everyone else's.
                    if let Some(script) = self.scripts.get_mut(seat).filter(|_| {
                        questions.iter().any(|posed| posed.progress == Progress::Revealed)
                    }) {
                        script.rounds[*round as usize] = *points;
                    }
                }
                Mark::Rule { .. }
                | Mark::Spelling { .. }
                | Mark::Answer { .. }
                | Mark::Void { .. }
                | Mark::Key { .. } => {}
            }
        }
        for script in self.scripts.values_mut() {
            script.score = script.score.saturating_add(script.rounds.iter().sum());
        }
    }

    fn rank(&mut self) {
        let mut order: Vec<(Reverse<i32>, SeatId)> =
            self.scripts.iter().map(|(seat, script)| (Reverse(script.score), *seat)).collect();
        order.sort_unstable();
        let mut places: Vec<Vec<SeatId>> = order
            .chunk_by(|a, b| a.0 == b.0)
            .map(|level| level.iter().map(|(_, seat)| *seat).collect())
            .collect();
        for tie_break in self.scored().end..self.questions.len() {
            places = places.into_iter().flat_map(|level| self.part(level, tie_break)).collect();
        }
        self.ranking.clear();
        for level in places {
            let rank = self.ranking.len() as u32 + 1;
            for seat in level {
                self.scripts.get_mut(&seat).into_iter().for_each(|script| script.rank = rank);
                self.ranking.push(seat);
            }
        }
    }

    /// Orders seats that are level by a tie-break, if all of them played it.
    fn part(&self, level: Vec<SeatId>, tie_break: usize) -> Vec<Vec<SeatId>> {
        let posed = &self.questions[tie_break];
        let applies = posed.progress == Progress::Revealed
            && level.iter().all(|seat| posed.tied.binary_search(seat).is_ok());
        let scheme = applies.then(|| self.scheme(tie_break)).filter(|scheme| !scheme.void);
        let Some((scheme, (target, _))) = scheme.as_ref().and_then(|own| Some((own, own.closest?)))
        else {
            return vec![level];
        };
        // What counts comes first, and what the host has rejected is as good as no answer.
        let off = |seat: &SeatId| match self.scripts[seat].answer(tie_break) {
            Some(handed) if handed.right => -1.0,
            Some(handed) if scheme.ruled(*seat, handed).is_none() => {
                distance(target, handed).unwrap_or(f64::INFINITY)
            }
            _ => f64::INFINITY,
        };
        let mut order: Vec<(f64, SeatId)> =
            level.into_iter().map(|seat| (off(&seat), seat)).collect();
        order.sort_by(|a, b| a.0.total_cmp(&b.0));
        order
            .chunk_by(|a, b| a.0 == b.0)
            .map(|same| same.iter().map(|(_, seat)| *seat).collect())
            .collect()
    }

    /// Gives a newcomer their place without ranking everyone again.
    pub fn enrol(&mut self, seat: SeatId) {
        let at = self.ranking.partition_point(|other| self.scripts[other].score >= 0);
        let above = at.checked_sub(1).map(|above| &self.scripts[&self.ranking[above]]);
        let rank =
            above.filter(|script| script.score == 0).map_or(at as u32 + 1, |script| script.rank);
        for below in &self.ranking[at..] {
            self.scripts.get_mut(below).into_iter().for_each(|script| script.rank += 1);
        }
        self.ranking.insert(at, seat);
        let missed = self.missed();
        let rounds = vec![0; self.rounds.len()];
        self.scripts
            .insert(seat, super::game::Script { missed, rounds, rank, ..Default::default() });
    }
}
