//! Recognises a person's name, and finds the surname in it.

use std::ops::Range;

use crate::{
    class::Class,
    phrase::{Phrase, Word, class_of},
    question::Question,
};

const MOST_NAMES: usize = 5;

#[derive(Clone, Debug)]
pub struct Person {
    /// The given names and initials, by their places in the phrase.
    pub given: Range<usize>,
    /// The word that is enough alone.
    pub surname: usize,
}

/// How many words at the start only say who someone is: "Sir", "the Dutch painter", "US President".
pub fn description_length(words: &[Word]) -> usize {
    let describes = |word: &&Word| {
        let is_adjective = word.is(Class::PEOPLE | Class::REGION | Class::COMMON)
            || word.is_letter()
            || word.is_acronym();
        (is_adjective || word.is(Class::TITLE | Class::ROLE | Class::FILLER))
            && !word.is(Class::HEDGE | Class::NEGATION | Class::AND | Class::QUALIFIER)
            && !word.after_break()
    };
    let start: Vec<&Word> = words
        .iter()
        .take(words.len().saturating_sub(1).min(MOST_NAMES))
        .take_while(describes)
        .collect();
    let is_trade = |(at, word): &(usize, &&Word)| {
        word.is(Class::TITLE | Class::ROLE)
            && !(*at > 0 && words[at - 1].is(Class::GIVEN_NAME) && !words[at - 1].is(Class::PEOPLE))
            && !words[at + 1].is(Class::LINK)
    };
    start.iter().enumerate().rfind(is_trade).map_or(0, |(at, _)| at + 1)
}

impl Person {
    pub fn find(name: &Phrase, question: &Question) -> Option<Self> {
        let words = &name.words[..];
        let end =
            words.len() - words.iter().rev().take_while(|word| word.is(Class::SUFFIX)).count();
        let start = description_length(&words[..end]);
        let (first, last) = (words.get(start)?, words.get(end.checked_sub(1)?)?);
        let unlike_a_name = |(at, word): (usize, &Word)| {
            let is_initial = word.is_letter() && word.text != "&" && (at > 0 || end > 2);
            let is_joint = word.is(Class::LINK | Class::HEDGE | Class::ARTICLE) && !is_initial;
            word.numeric
                || word.after_break()
                || (is_joint && !(at > 0 && word.is(Class::PARTICLE)))
        };
        if end - start > MOST_NAMES
            || last.is_label()
            || question.asks_for_work
            || words[start..end].iter().enumerate().any(unlike_a_name)
        {
            return None;
        }
        let whole = class_of(&words[start..end], question.language);
        let is_person = if end - start == 1 {
            let is_someone = last.is(Class::PERSON) && !last.is(Class::COMMON | Class::REGION);
            question.asks_for_person
                || start > 0
                || is_someone
                || !last.is(Class::WORD | Class::SOMEWHERE | Class::PEOPLE)
        } else if first.is(Class::FAMILY_FIRST)
            && !whole.is(Class::SOMEWHERE)
            && (question.asks_for_person || whole.is(Class::PERSON))
        {
            return Some(Self { given: start + 1..end, surname: start });
        } else if whole.is(Class::SOMEWHERE | Class::WORD | Class::PERSON) {
            whole.is(Class::PERSON)
        } else {
            let is_surname = !last.is(Class::COMMON)
                || (last.is(Class::NAME) && last.written.starts_with(char::is_uppercase));
            let has_given_name = first.is(Class::GIVEN_NAME)
                && (!first.is(Class::COMMON) || question.asks_for_person || last.is_name());
            let has_initials = first.is_letter() && words[start + 1].is_letter();
            let is_asked_for = question.asks_for_person
                && (is_surname || !first.is(Class::COMMON))
                && !first.is(Class::QUALIFIER | Class::REGION | Class::PEOPLE)
                && !(first.is(Class::PLACE) && last.is(Class::COMMON));
            !last.is(Class::KIND) && (has_given_name || has_initials || is_asked_for)
        };
        is_person.then_some(Self { given: start..end - 1, surname: end - 1 })
    }
}
