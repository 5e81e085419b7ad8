use std::collections::{HashMap, HashSet};

use super::{person::Person, target::Target};
use crate::{
    class::Class,
    fold::tidy,
    lexicon::is_nickname,
    phrase::{Phrase, lexicon_key},
    question::Question,
};

/// A few namesakes settle any doubt, and keep the look-up short.
const MOST_NAMESAKES: usize = 8;

/// The answers of a whole pack. A guess that is one of them is no slip for another, and a surname
/// that two of them share is not enough. Looking one up takes the same time for any size of pack.
#[derive(Debug, Default)]
pub struct Known {
    keys: HashSet<String>,
    /// For each surname, the given names that go with it.
    families: HashMap<String, Vec<Vec<String>>>,
}

fn given_names(phrase: &Phrase, person: &Person) -> Vec<String> {
    phrase.words[person.given.clone()].iter().map(|word| word.text.clone()).collect()
}

fn is_one_name(a: &str, b: &str) -> bool {
    a.starts_with(b) || b.starts_with(a) || is_nickname(a, b) || is_nickname(b, a)
}

impl Known {
    /// Indexes a pack's answers. The answer being judged may be among them.
    pub fn new<'a>(answers: impl IntoIterator<Item = &'a str>) -> Self {
        Self::in_language(answers, None)
    }

    /// Like [`Known::new`], for a pack in the language of this BCP 47 tag.
    pub fn in_language<'a>(
        answers: impl IntoIterator<Item = &'a str>,
        language: Option<&str>,
    ) -> Self {
        let (mut known, no_question) = (Self::default(), Question::read("", language));
        for answer in answers {
            let phrase = Phrase::parse(&tidy(answer), no_question.language);
            if let Some(person) =
                Person::find(&phrase, &no_question).filter(|own| !own.given.is_empty())
            {
                let family = known.families.entry(phrase.words[person.surname].text.clone());
                let (family, given) = (family.or_default(), given_names(&phrase, &person));
                if family.len() < MOST_NAMESAKES && !family.contains(&given) {
                    family.push(given);
                }
            }
            known.keys.insert(lexicon_key(&phrase.words));
        }
        known
    }

    pub(super) fn has(&self, guess: &Phrase) -> bool {
        self.keys.contains(&lexicon_key(&guess.words))
    }

    /// Whether the pack knows someone else whom the guess names just as well as `answer`.
    pub(super) fn has_namesake(
        &self,
        guess: &Phrase,
        answer: &Target,
        answers: &[&Target],
    ) -> bool {
        let Some(person) = answer.person.as_ref().filter(|person| !person.given.is_empty()) else {
            return false;
        };
        let surname = &answer.phrase.words[person.surname].text;
        let is_ours = |given: &[String]| {
            let mut ours = answers
                .iter()
                .filter_map(|own| Some(given_names(&own.phrase, own.person.as_ref()?)));
            ours.any(|names| {
                !names.is_empty() && names.iter().zip(given).all(|(a, b)| is_one_name(a, b))
            })
        };
        let typed = guess.content().filter(|word| {
            word.text != *surname && (word.is(Class::GIVEN_NAME) || word.is_letter())
        });
        let fits = |given: &[String]| {
            typed.clone().all(|word| given.iter().any(|own| is_one_name(own, &word.text)))
        };
        self.families
            .get(surname)
            .is_some_and(|family| family.iter().any(|given| !is_ours(given) && fits(given)))
    }
}
