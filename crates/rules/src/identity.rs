//! Which question of a pack a saved quiz means. Where that is in doubt, it means none.

use std::collections::HashMap;

use protocol::quiz::Item;

use crate::Question;

/// The questions of one pack, or those of them that may be meant, each with its id.
pub struct Index<'a> {
    questions: Vec<(&'a str, &'a Question)>,
    by_id: HashMap<&'a str, usize>,
    by_text: HashMap<&'a str, Vec<usize>>,
}

/// As [`Item::media`] has them.
pub fn media_of(question: &Question) -> String {
    question.media().map(String::as_str).collect()
}

/// Whether a question with the same text may be this one with a corrected key. Choice questions
/// share texts such as "Which is a fish?", so there the old key must still be a choice.
fn may_have_had(question: &Question, answer: &str) -> bool {
    let choices = question.choices();
    choices.is_empty() || choices.iter().any(|choice| choice == answer)
}

impl<'a> Index<'a> {
    pub fn new(questions: impl Iterator<Item = (&'a str, &'a Question)>) -> Self {
        let questions: Vec<_> = questions.collect();
        let (mut by_id, mut by_text) = (HashMap::new(), HashMap::<_, Vec<_>>::new());
        for (at, (id, question)) in questions.iter().enumerate() {
            by_id.insert(*id, at);
            by_text.entry(&*question.text).or_default().push(at);
        }
        Self { questions, by_id, by_text }
    }

    pub fn id(&self, place: usize) -> &'a str {
        self.questions[place].0
    }

    /// The place of the item's question among those that the index was made from.
    pub fn find(&self, item: &Item) -> Option<usize> {
        if let Some(place) = item.id.as_deref().and_then(|id| self.by_id.get(id)) {
            return Some(*place);
        }
        let question = |at: &usize| self.questions[*at].1;
        let same_text = self.by_text.get(&*item.text)?;
        let mut alike: Vec<usize> =
            same_text.iter().copied().filter(|at| media_of(question(at)) == item.media).collect();
        if alike.is_empty() && item.id.is_none() && item.media.is_empty() && same_text.len() == 1 {
            // A script need not name the picture of a question whose text is its own.
            alike.clone_from(same_text);
        }
        match (alike.iter().find(|at| question(at).answer == item.answer), &alike[..]) {
            (Some(same), _) => Some(*same),
            // An id that is gone was deleted: only the very same question can take its place.
            (None, [only]) if item.id.is_none() => (item.answer.is_empty()
                || may_have_had(question(only), &item.answer))
            .then_some(*only),
            (None, _) => None,
        }
    }
}

/// For each question of a file that replaces a pack, the id of the `old` question that it is.
pub fn carried_ids<'a>(
    old: &[(&'a str, &'a Question)],
    new: &'a [Question],
) -> Vec<Option<String>> {
    let look = |question: &Question| (question.text.clone(), media_of(question));
    let mut before = HashMap::<_, Vec<_>>::new();
    let mut unchanged = HashMap::<_, Vec<&str>>::new();
    for (id, question) in old.iter().rev() {
        before.entry(look(question)).or_default().push((*id, *question));
        unchanged.entry((look(question), &*question.answer)).or_default().push(id);
    }
    let mut counts = HashMap::<_, usize>::new();
    new.iter().for_each(|question| *counts.entry(look(question)).or_default() += 1);
    let mut id_of = |question: &'a Question| {
        let (seen, answer) = (look(question), &*question.answer);
        match before.get(&seen)?[..] {
            [(id, only)] if counts[&seen] == 1 => {
                (only.answer == answer || may_have_had(question, &only.answer)).then_some(id)
            }
            _ => unchanged.get_mut(&(seen, answer))?.pop(),
        }
    };
    new.iter().map(|question| id_of(question).map(str::to_owned)).collect()
}
