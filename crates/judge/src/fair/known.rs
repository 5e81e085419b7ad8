use std::collections::{HashMap, HashSet};

use super::{person::Person, phrase::Phrase, question::Question};
use crate::fold::fold;

/// The answers of a whole pack. A guess that is one of them is no slip for another, and a surname
/// that two of them share is not enough. Looking one up takes the same time for any size of pack.
#[derive(Debug, Default)]
pub struct Known {
    keys: HashSet<String>,
    /// For each surname, the given names that go with it.
    families: HashMap<String, Vec<Vec<String>>>,
}

impl Known {
    /// Indexes a pack's answers. The answer being judged may be among them.
    pub fn new<'a>(answers: impl IntoIterator<Item = &'a str>) -> Self {
        let mut known = Self::default();
        let no_question = Question::default();
        for answer in answers {
            let phrase = Phrase::parse(&fold(answer));
            if let Some(person) =
                Person::find(&phrase, &no_question).filter(|p| !p.given.is_empty())
            {
                let family = known.families.entry(phrase.words[person.surname].text.clone());
                let (family, given) = (family.or_default(), given_names(&phrase, &person));
                // A few namesakes settle any doubt, and keep the look-up short.
                if family.len() < 8 && !family.contains(&given) {
                    family.push(given);
                }
            }
            known.keys.insert(phrase.key());
        }
        known
    }

    pub(super) fn has(&self, key: &str) -> bool {
        self.keys.contains(key)
    }

    /// The given names of everyone with this surname.
    pub(super) fn family(&self, surname: &str) -> &[Vec<String>] {
        self.families.get(surname).map_or(&[], Vec::as_slice)
    }
}

pub(super) fn given_names(phrase: &Phrase, person: &Person) -> Vec<String> {
    phrase.words[person.given.clone()].iter().map(|word| word.text.clone()).collect()
}
