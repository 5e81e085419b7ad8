//! What a question's own words say about its answer.

use super::{
    align::same_word,
    phrase::{Phrase, Word},
    vocabulary::Class,
};

#[derive(Debug, Default)]
pub struct Question {
    pub phrase: Phrase,
    pub asks_for_person: bool,
    /// It asks for a title or a place, which may look like a person's name.
    pub asks_for_work: bool,
    /// It asks "how many", "how long" or the like, so the number is the answer.
    pub asks_for_amount: bool,
    /// It asks "when" or for a year, and not for a date, so the year is enough.
    pub asks_for_year: bool,
    /// It asks "where", and not how precisely, so the country or state is enough.
    pub asks_where: bool,
    pub asks_for_full_name: bool,
    pub asks_for_order: bool,
    pub asks_for_spelling: bool,
    /// It asks what a short form stands for, or for the short form.
    pub asks_about_initials: bool,
}

impl Question {
    pub fn parse(folded: &str) -> Self {
        let phrase = Phrase::parse(folded);
        let any = |words: &[&str]| words.iter().any(|word| phrase.has(word));
        let says = |texts: &[&str]| texts.iter().any(|text| folded.contains(text));
        // The noun that is asked for comes soon after the question word: "which Dutch painter".
        let opener = phrase.words.iter().position(|word| matches!(&*word.text, "which" | "what"));
        let near = opener.into_iter().flat_map(|at| phrase.words.iter().skip(at + 1).take(4));
        let noun = near.into_iter().find(|word| word.is(Class::ROLE | Class::TITLE | Class::WORK));
        let asks_for_work = noun.is_some_and(|noun| noun.is(Class::WORK));
        Self {
            asks_for_person: !asks_for_work && (noun.is_some() || any(&["who", "whom", "whose"])),
            asks_for_work,
            asks_for_amount: says(&["how many", "how long", "how old", "how much", "how far"]),
            asks_for_year: (any(&["year"])
                || phrase.words.first().is_some_and(|word| word.text == "when"))
                && !any(&["date", "day", "month", "exactly", "birthday"]),
            asks_where: phrase.words.first().is_some_and(|word| word.text == "where")
                && !any(&["exactly"]),
            asks_for_full_name: says(&["full name", "first name", "real name", "middle name"]),
            asks_for_order: says(&["in order", "order of", "what order", "correct order"])
                || any(&["respectively", "sequence"]),
            asks_for_spelling: any(&["spelling", "spelled", "spelt"])
                || says(&["you spell", "to spell"]),
            asks_about_initials: says(&["stand for", "stands for", "short for"])
                || any(&["abbreviation", "acronym", "initial", "symbol"]),
            phrase,
        }
    }

    /// Whether the answer may be a description, in which not every word is needed. Every word of a
    /// title is, and with no question there is no telling.
    pub fn allows_description(&self) -> bool {
        !self.phrase.words.is_empty() && !self.asks_for_work && !self.asks_about_initials
    }

    pub fn gives(&self, word: &Word) -> bool {
        self.phrase.words.iter().any(|own| same_word(own, word))
    }

    /// Whether the guess has no word that the question does not have, letter for letter.
    pub fn is_echoed_by(&self, guess: &Phrase) -> bool {
        let typed_there = |word: &Word| self.phrase.words.iter().any(|own| own.text == word.text);
        guess.content().next().is_some() && guess.content().all(typed_there)
    }
}
