//! Recognises a person's name, and finds the surname in it.

use std::ops::Range;

use super::{
    phrase::{Phrase, Word},
    question::Question,
    vocabulary::{Class, class_of},
};

#[derive(Clone, Debug)]
pub struct Person {
    /// The given names and initials, by their places in the phrase.
    pub given: Range<usize>,
    /// The word that is enough alone.
    pub surname: usize,
}

impl Person {
    pub fn find(name: &Phrase, question: &Question) -> Option<Self> {
        let words = &name.words[..];
        let suffix = |word: &&Word| matches!(&*word.text, "junior" | "senior");
        let end = words.len() - words.iter().rev().take_while(suffix).count();
        let titles =
            words[..end.saturating_sub(1)].iter().take_while(|w| w.is(Class::TITLE)).count();
        let (first, last) = (words.get(titles)?, words.get(end.checked_sub(1)?)?);
        let unlike_a_name = |(at, word): (usize, &Word)| {
            word.numeric
                || word.after_break
                || word.is(Class::LINK | Class::HEDGE)
                || (word.is(Class::ARTICLE) && (word.text != "a" || at == 0 && end < 3))
        };
        if end - titles > 5
            || last.is_label()
            || question.asks_for_work
            || words[..end].iter().enumerate().any(unlike_a_name)
        {
            return None;
        }
        let place = Class::PLACE | Class::REGION;
        let is_person = if end - titles == 1 {
            question.asks_for_person || titles > 0 || !last.is(place | Class::TERM | Class::PEOPLE)
        } else if class_of(&name.key()).is(place | Class::TERM) || last.is(Class::KIND) {
            false
        } else if first.is(Class::LEADING_NAME) && !first.is(Class::GIVEN_NAME) {
            return Some(Self { given: titles + 1..end, surname: titles });
        } else {
            let plain_words = Class::TERM | Class::QUALIFIER | place;
            first.is(Class::GIVEN_NAME)
                || (first.is_letter() && words[titles + 1].is_letter())
                || (last.is(Class::FAMOUS) && !first.is(Class::QUALIFIER) && !last.is(plain_words))
                || (question.asks_for_person
                    && !last.is(plain_words)
                    && !first.is(Class::QUALIFIER | place))
        };
        is_person.then_some(Self { given: titles..end - 1, surname: end - 1 })
    }
}
