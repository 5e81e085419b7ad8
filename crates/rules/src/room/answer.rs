//! Reading, judging and counting answers, for quick and hosted rooms alike.

use std::{
    collections::{BTreeMap, HashMap},
    sync::{Mutex, PoisonError},
};

use judge::Judge;
use protocol::{
    Code, Guess, Refusal, Verdict,
    room::{Answer, Pick, Reveal, Share},
};

use crate::{Judging, Question, QuestionKind, verdict_of};

const TYPED_SHARES: usize = 6;
/// More than a sheet has open at once.
const PREPARED_JUDGES: usize = 256;

/// The answer as it is stored, if it fits a question that shows these `choices`.
pub fn read(answer: Answer, choices: &[String]) -> Result<Answer, Refusal> {
    let places = answer.places();
    let is_new =
        |(at, place): (usize, &usize)| *place < choices.len() && !places[..at].contains(place);
    match &answer {
        Answer::Text(text) if choices.is_empty() => {
            Ok(Answer::Text(Guess::parse(text)?.as_str().to_owned()))
        }
        Answer::Choice(_) | Answer::Choices(_)
            if !choices.is_empty() && places.iter().enumerate().all(is_new) =>
        {
            Ok(answer)
        }
        Answer::Choice(_) | Answer::Choices(_) | Answer::Text(_) => {
            Err(Refusal::new(Code::BadRequest, "That answer does not fit this question."))
        }
    }
}

/// A turn, and which of its keys: 0 is the pack's.
pub type KeyId = (u32, u32);

/// Judges that are prepared once for a question, not for each guess. They are no part of a room's
/// state: a copy starts empty, and all are equal.
#[derive(Debug, Default)]
pub struct Judges(Mutex<HashMap<KeyId, Judge>>);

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

impl Judges {
    pub fn verdict(
        &self,
        key: KeyId,
        question: &Question,
        choices: &[String],
        answer: &Answer,
        judging: Judging<'_>,
    ) -> Verdict {
        let Answer::Text(guess) = answer else {
            let is_right = question.accepts_choices(&answer.chosen(choices));
            return if is_right { Verdict::Correct } else { Verdict::Incorrect };
        };
        self.with(key, question, judging, |judge| {
            verdict_of(&question.rule_by(judge, guess, judging.known))
        })
    }

    pub fn with<T>(
        &self,
        key: KeyId,
        question: &Question,
        judging: Judging<'_>,
        work: impl FnOnce(&Judge) -> T,
    ) -> T {
        let mut prepared = self.0.lock().unwrap_or_else(PoisonError::into_inner);
        if prepared.len() >= PREPARED_JUDGES {
            prepared.clear();
        }
        work(prepared.entry(key).or_insert_with(|| question.judge(judging.mode)))
    }

    pub fn forget(&mut self) {
        *self = Self::default();
    }
}

/// The answer, and how the `given` ones are spread. `shown` words a typed one, or hides it.
pub fn reveal<'a>(
    question: &Question,
    choices: &[String],
    given: impl Iterator<Item = (&'a Answer, bool)>,
    shown: impl Fn(&str) -> Option<String>,
) -> Reveal {
    // Whole orders are counted as typed answers are.
    let is_order = question.pick() == Pick::InOrder;
    let share = |text: &String| Share {
        text: text.clone(),
        count: 0,
        right: question.is_right_choice(text),
    };
    let mut spread: Vec<Share> = choices.iter().filter(|_| !is_order).map(share).collect();
    let is_number = question.kind == Some(QuestionKind::Number) || question.tolerance.is_some();
    // Right guesses are one share under the key, unless they are different numbers that may be shown.
    let mut by_key = Share { text: question.answer.clone(), count: 0, right: true };
    let mut typed = BTreeMap::<(bool, String), Share>::new();
    for (answer, right) in given {
        match (spread.is_empty(), right && !is_number) {
            (false, _) => {}
            (true, true) => by_key.count += 1,
            (true, false) => {
                let text = answer.worded(choices);
                let group = typed.entry((right, judge::normalise(&text)));
                group.or_insert(Share { text, count: 0, right }).count += 1;
            }
        }
        for place in answer.places() {
            spread.get_mut(*place).into_iter().for_each(|share| share.count += 1);
        }
    }
    let mut typed: Vec<Share> = typed.into_values().collect();
    typed.sort_by_key(|share| std::cmp::Reverse((share.right, share.count)));
    // Room is kept for the commonest wrong ones, however many numbers are right.
    let right_rows = typed.iter().filter(|share| share.right).count();
    let most_right = TYPED_SHARES - (typed.len() - right_rows).min(TYPED_SHARES / 2);
    let is_listed = right_rows <= most_right;
    let mut listed = Vec::new();
    for share in typed {
        let fits = listed.len() < TYPED_SHARES && (is_listed || !share.right);
        match fits.then(|| shown(&share.text)).flatten() {
            Some(text) => listed.push(Share { text, ..share }),
            None if share.right => {
                (by_key.text, by_key.count) =
                    (question.revealed_answer(), by_key.count + share.count)
            }
            None => {}
        }
    }
    let by_key = Some(by_key).filter(|share| share.count > 0);
    spread.extend(by_key.into_iter().chain(listed).take(TYPED_SHARES));
    Reveal { answer: question.revealed_answer(), explanation: question.explanation.clone(), spread }
}
