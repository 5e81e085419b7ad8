//! Between a form and the judge.

use std::{
    collections::HashMap,
    sync::{Mutex, PoisonError},
};

use judge::{Judge, Known, Mode, Ruling};
use protocol::{Code, Phrase, Verdict, phrase};

use super::Key;

/// More than a sheet has open at once.
const PREPARED_JUDGES: usize = 1024;
const KEPT_VERDICTS: usize = 100;
/// A miss that is spelled at least this much like an answer is shown to the host first.
const NEAR: f64 = 0.6;

/// What judging needs besides the question.
#[derive(Clone, Copy)]
pub struct Judging<'a> {
    /// The operator's choice, for questions and packs that make none.
    pub mode: Mode,
    /// The answers of the question's pack.
    pub known: &'a Known,
}

/// Tells apart a room's questions, and the keys that the host has given one.
type Marked = (u32, u32);

/// Judges that are prepared once for a question, not for each guess. They are no part of a room's
/// state: a copy starts empty, and all are equal.
#[derive(Debug, Default)]
pub struct Judges(Mutex<HashMap<(Marked, usize), Prepared>>);

#[derive(Debug)]
struct Prepared {
    judge: Judge,
    /// Many in a room type the same. With each verdict, whether it is a near miss, once that is asked.
    verdicts: HashMap<Box<str>, (Verdict, Option<bool>)>,
}

impl Clone for Judges {
    fn clone(&self) -> Self {
        Self::default()
    }
}

impl PartialEq for Judges {
    fn eq(&self, _: &Self) -> bool {
        true
    }
}

/// Judges the typed parts of one answer.
pub struct Marker<'a> {
    judges: &'a Judges,
    marked: Marked,
    text: &'a str,
    judging: Judging<'a>,
    /// Whether a part was a near miss; `None` if nobody will ask.
    pub near: Option<bool>,
    /// Whether a part was on the way, but not enough.
    pub prompted: bool,
}

impl Judges {
    /// `text` is the question's.
    pub fn marker<'a>(&'a self, marked: Marked, text: &'a str, judging: Judging<'a>) -> Marker<'a> {
        Marker { judges: self, marked, text, judging, near: None, prompted: false }
    }
}

impl Marker<'_> {
    /// `part` tells apart the keys of a form that has several.
    pub fn accepts(&mut self, part: usize, key: &Key, guess: &str) -> bool {
        let mut prepared = self.judges.0.lock().unwrap_or_else(PoisonError::into_inner);
        if prepared.len() >= PREPARED_JUDGES {
            prepared.clear();
        }
        let prepare = || Prepared {
            judge: key.judge(self.text, self.judging.mode),
            verdicts: HashMap::new(),
        };
        let Prepared { judge, verdicts } =
            prepared.entry((self.marked, part)).or_insert_with(prepare);
        let known = verdicts.get(guess).copied();
        let (verdict, mut is_near) = known
            .unwrap_or_else(|| (verdict_of(&key.rule(judge, guess, self.judging.known)), None));
        self.prompted |= verdict == Verdict::Prompt;
        if let Some(near) = &mut self.near {
            *near |= *is_near.get_or_insert_with(|| {
                verdict == Verdict::Prompt
                    || (verdict == Verdict::Incorrect && judge.likeness(guess) >= NEAR)
            });
        }
        if known.is_none() && verdicts.len() < KEPT_VERDICTS {
            verdicts.insert(guess.into(), (verdict, is_near));
        }
        verdict == Verdict::Correct
    }
}

pub fn verdict_of(ruling: &Ruling) -> Verdict {
    match ruling.verdict() {
        judge::Verdict::Correct => Verdict::Correct,
        judge::Verdict::Prompt => Verdict::Prompt,
        judge::Verdict::Incorrect => Verdict::Incorrect,
    }
}

pub fn reason_of(ruling: &Ruling) -> Phrase {
    let stopped = |answer: &str| match answer.ends_with(['.', '!', '?']) {
        true => answer.to_owned(),
        false => format!("{answer}."),
    };
    match ruling {
        Ruling::Same => phrase!(correct),
        Ruling::Misspelled(answer) => phrase!(correct_its_spelled_answer, answer = stopped(answer)),
        Ruling::Reworded(answer) => phrase!(correct_we_had_answer, answer = stopped(answer)),
        Ruling::Incomplete => phrase!(thats_part_of_it_be_more),
        Ruling::Ambiguous => phrase!(that_could_mean_more_than_one),
        Ruling::Empty => Code::EmptyGuess.phrase(),
        Ruling::TooLong => Code::GuessTooLong.phrase(),
        Ruling::Hedge => phrase!(give_one_answer_at_a_time),
        Ruling::Negation => phrase!(say_what_it_is_not_what),
        Ruling::Echo => phrase!(that_only_repeats_the_question),
        Ruling::Rejected => phrase!(the_questions_author_ruled_that_out),
        Ruling::OtherNumber => phrase!(the_number_letter_or_date),
        Ruling::OtherThing => phrase!(that_names_something_else),
        Ruling::OtherAccents => phrase!(accents_count_in_this_question),
        Ruling::OtherCapitals => phrase!(capital_letters_count_in_this_answer),
        Ruling::Different => phrase!(thats_not_it),
        other => Phrase::verbatim(other.to_string()),
    }
}
