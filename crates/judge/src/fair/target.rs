//! One way of giving an answer, and how well a guess fits it.

use super::{
    align::{Alignment, Allow, align},
    dates::{self, Agreement, Date},
    forms,
    leftovers::Leftovers,
    person::Person,
    phrase::Phrase,
    question::Question,
    spelling::Cost,
    vocabulary::{Class, class_of},
};
use crate::fold::{fold, is_word_char};

#[derive(Debug)]
pub struct Target {
    /// The answer as its author wrote it.
    pub written: String,
    pub phrase: Phrase,
    pub key: String,
    pub person: Option<Person>,
    /// Whether the author said where it is, in this form or a longer one.
    pub placed: bool,
    date: Option<Date>,
}

pub struct Guess {
    pub phrase: Phrase,
    pub key: String,
    dates: Vec<Date>,
}

impl Guess {
    pub fn new(phrase: Phrase) -> Self {
        Self { key: phrase.key(), dates: dates::readings(&phrase), phrase }
    }
}

/// From best to worst.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Fit {
    Full(Distance),
    Part,
    OtherThing,
    OtherNumber,
    None,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Distance {
    pub slips: Cost,
    /// Whether a person's given names were left out or added.
    pub other_names: bool,
    /// Whether any other word was left out or added.
    pub other_words: bool,
}

impl Target {
    /// The answer itself, and the shorter forms that it allows.
    pub fn all(written: &str, question: &Question) -> Vec<Self> {
        let folded = fold(written);
        if !folded.chars().any(is_word_char) {
            return Vec::new();
        }
        let phrases = forms::of(Phrase::parse(&folded), question);
        let whole = &phrases[0].words;
        let placed = (1..whole.len())
            .any(|at| whole[at].after_break && forms::locates(&whole[..at], &whole[at..]));
        let target = |phrase: Phrase| Self {
            placed,
            written: written.trim().to_owned(),
            key: phrase.key(),
            person: Person::find(&phrase, question),
            date: Some(dates::readings(&phrase))
                .filter(|dates| dates.len() == 1)
                .map(|dates| dates[0]),
            phrase,
        };
        phrases.into_iter().map(target).collect()
    }

    pub fn fit(&self, guess: &Guess, question: &Question) -> Fit {
        if self.key == guess.key && !self.key.is_empty() {
            return Fit::Full(Distance::default());
        }
        if let Some(date) = self.date
            && guess.dates.iter().any(|other| date.has_month() || other.has_month())
        {
            return match date.compare(&guess.dates, question) {
                Agreement::Same => Fit::Full(Distance::default()),
                Agreement::Enough => {
                    Fit::Full(Distance { other_words: true, ..Distance::default() })
                }
                Agreement::Vague => Fit::Part,
                Agreement::Other => Fit::OtherNumber,
            };
        }
        if dates::is_in_span(&self.phrase, &guess.phrase, question) {
            return Fit::Full(Distance { other_words: true, ..Distance::default() });
        }
        if self.has_initials(guess) && !question.asks_about_initials {
            return Fit::Full(Distance { other_words: true, ..Distance::default() });
        }
        let allow = Allow {
            slips: !question.asks_for_spelling,
            other_endings: question.allows_description() && !question.asks_for_person,
            short_names_before: self.person.as_ref().map_or(0, |person| person.surname),
        };
        let pairs = align(&self.phrase.words, &guess.phrase.words, allow);
        if !self.keeps_order(&pairs, &guess.phrase, question) {
            return Fit::None;
        }
        Leftovers { target: self, guess: &guess.phrase, question, pairs: &pairs }.fit()
    }

    /// JFK for John F. Kennedy. Two letters fit too many things, and so does a real word.
    fn has_initials(&self, guess: &Guess) -> bool {
        let initials_of = |all: bool| {
            let words = self.phrase.words.iter().filter(move |word| all || word.is_content());
            let words = words.skip_while(|word| word.is(Class::ARTICLE));
            words.map(|word| word.text.chars().next().filter(|_| !word.numeric))
        };
        let typed = || guess.phrase.words.iter().flat_map(|word| word.typed.chars()).map(Some);
        (initials_of(true).eq(typed()) || initials_of(false).eq(typed()))
            && typed().count() >= 3
            && !class_of(&guess.key).is(Class::TERM)
            && !self.is_list()
    }

    pub fn is_list(&self) -> bool {
        self.phrase
            .words
            .iter()
            .any(|word| word.text == "and" || word.after_break && !word.in_brackets)
    }

    /// Milk chocolate is not chocolate milk, but names and lists can be turned round.
    fn keeps_order(&self, pairs: &Alignment, guess: &Phrase, question: &Question) -> bool {
        let words = &self.phrase.words;
        let movable = Class::KIND | Class::TITLE | Class::UNIT;
        let has_numbers = words.iter().filter(|word| word.numeric).count() > 1;
        let in_order = |span: std::ops::Range<usize>| {
            let fixed = span.filter(|at| {
                let word = &words[*at];
                // Henry the Eighth, the second world war: one number can stand anywhere.
                let lone_number = !has_numbers
                    && word.value.is_some()
                    && !words.iter().any(|w| w.is_letter() && w.value.is_none());
                word.is_content() && !word.is(movable) && !lone_number
            });
            fixed.filter_map(|at| pairs.partners[at]).is_sorted()
        };
        if in_order(0..words.len()) {
            return true;
        }
        // A list in which a member comes twice is a sequence.
        let repeats = self.phrase.content().enumerate().any(|(at, word)| {
            word.after_break && self.phrase.content().take(at).any(|other| other.text == word.text)
        });
        if question.asks_for_order || repeats {
            return false;
        }
        if self.is_list() {
            let starts =
                (1..words.len()).filter(|at| words[*at].after_break || words[*at].text == "and");
            let edges: Vec<usize> = [0].into_iter().chain(starts).chain([words.len()]).collect();
            return edges.windows(2).all(|member| in_order(member[0]..member[1]));
        }
        let turned = guess.words.iter().any(|word| word.after_break)
            || guess.has("of") != self.phrase.has("of");
        let unknown_pair =
            words.len() == 2 && words.iter().all(|w| !w.is(Class::TERM) && !w.is_label());
        !has_numbers && (self.person.is_some() || turned || unknown_pair)
    }
}
