//! Which question of a pack is meant where no id says so. Where that is in doubt, none is.

use std::collections::{HashMap, HashSet};

use protocol::quiz::{DEFAULT_SECONDS, Item, Terms};

use super::{Key, Question};

fn media_of(question: &Question) -> String {
    question.prompt.media().map(String::as_str).collect()
}

/// How a saved quiz names a question of the pack with this slug.
pub fn item(slug: &str, question: &Question) -> Item {
    Item {
        pack: slug.to_owned(),
        id: question.id.clone(),
        missing: false,
        text: question.prompt.text.clone(),
        answer: question.form.answer(),
        media: media_of(question),
        terms: Terms {
            seconds: question.prompt.seconds.or(Some(DEFAULT_SECONDS)),
            ..Terms::default()
        },
    }
}

/// Whether a question with the same text may be this one with a corrected key. Choice questions
/// share texts such as "Which is a fish?", so there the old key must still be a choice.
fn may_have_had(question: &Question, answer: &str) -> bool {
    let choices = question.form.key().map(Key::choices).unwrap_or_default();
    choices.is_empty() || choices.iter().any(|choice| choice == answer)
}

/// The item's question among `candidates`, which are all that have its id or its text.
pub fn find<'a, T: AsRef<Question>>(item: &Item, candidates: &'a [T]) -> Option<&'a T> {
    if let Some(id) = &item.id
        && let Some(found) = candidates.iter().find(|own| own.as_ref().id.as_ref() == Some(id))
    {
        return Some(found);
    }
    let same_text: Vec<&T> =
        candidates.iter().filter(|own| own.as_ref().prompt.text == item.text).collect();
    let mut alike = same_text.clone();
    alike.retain(|own| media_of(own.as_ref()) == item.media);
    if alike.is_empty() && item.id.is_none() && item.media.is_empty() && same_text.len() == 1 {
        // A script need not name the picture of a question whose text is its own.
        alike = same_text;
    }
    match (alike.iter().find(|own| own.as_ref().form.answer() == item.answer), &alike[..]) {
        (Some(same), _) => Some(same),
        // An id that is gone was deleted: only the very same question can take its place.
        (None, [only]) if item.id.is_none() => {
            (item.answer.is_empty() || may_have_had(only.as_ref(), &item.answer)).then_some(only)
        }
        (None, _) => None,
    }
}

/// Gives each question of a file the id of the `old` question that it is, and leaves no id on two.
pub fn carry_ids(old: &[Question], new: &mut [Question]) {
    let look = |question: &Question| (question.prompt.text.clone(), media_of(question));
    let old_looks: HashMap<_, _> = old.iter().map(|own| (&own.id, look(own))).collect();
    // A copied row has its original's id, which stays with the one that reads as it did.
    let mut taken = HashSet::new();
    for is_unchanged in [true, false] {
        for question in new.iter_mut().filter(|question| question.id.is_some()) {
            if (old_looks.get(&question.id) == Some(&look(question))) == is_unchanged
                && !taken.insert(question.id.clone())
            {
                question.id = None;
            }
        }
    }
    let mut before = HashMap::<_, Vec<&Question>>::new();
    let mut same = HashMap::<_, Vec<&Question>>::new();
    for question in old.iter().rev().filter(|question| !taken.contains(&question.id)) {
        before.entry(look(question)).or_default().push(question);
        same.entry((look(question), question.form.answer())).or_default().push(question);
    }
    let mut unnamed: Vec<&mut Question> = new.iter_mut().filter(|own| own.id.is_none()).collect();
    let mut counts = HashMap::<_, usize>::new();
    unnamed.iter().for_each(|question| *counts.entry(look(question)).or_default() += 1);
    for question in &mut unnamed {
        let (seen, answer) = (look(question), question.form.answer());
        let was = match before.get(&seen).map(Vec::as_slice) {
            Some([only]) if counts[&seen] == 1 => Some(*only),
            _ => same.get_mut(&(seen, answer)).and_then(Vec::pop),
        };
        question.id = was.and_then(|was| was.id.clone());
    }
}

impl AsRef<Question> for super::Dealt {
    fn as_ref(&self) -> &Question {
        &self.question
    }
}
