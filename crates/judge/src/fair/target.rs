//! One way of giving an answer, and how well a guess fits it.

use super::{
    align::{Alignment, align},
    dates::{self, Agreement, Date},
    forms,
    person::Person,
    spare::Weighing,
    spelling::Cost,
};
use crate::{
    class::Class,
    fold::fold,
    literal::notation_of,
    maths::{Maths, Sameness},
    notation::{Notation, capitals_differ, form, parts_a_term},
    phrase::{Phrase, Word, class_of},
    question::{Ask, Question},
    units::Unit,
};

/// What a question forgives.
#[derive(Clone, Copy)]
pub struct Setting<'a> {
    pub question: &'a Question,
    pub slips: bool,
    /// A plural for a singular, or "rusting" for "rust".
    pub endings: bool,
}

#[derive(Debug)]
pub struct Target {
    /// The answer as its author wrote it.
    pub written: String,
    pub phrase: Phrase,
    pub key: String,
    /// What the lexicon knows of it as a whole.
    pub class: Class,
    pub person: Option<Person>,
    /// Whether the author said where it is, in this form or a longer one.
    pub placed: bool,
    date: Option<Date>,
    maths: Option<Maths>,
    /// A chemical formula or a piece of code, which is right only sign for sign.
    formula: Option<(String, Notation)>,
}

pub struct Guess<'a> {
    /// Tidy; `None` for a part of a guess.
    pub text: Option<&'a str>,
    pub phrase: Phrase,
    pub key: String,
    pub class: Class,
    dates: Vec<Date>,
}

impl<'a> Guess<'a> {
    pub fn new(phrase: Phrase, text: Option<&'a str>, question: &Question) -> Self {
        let language = question.language;
        Self {
            text,
            key: phrase.key(),
            class: class_of(&phrase.words, language),
            dates: dates::readings(&phrase, language),
            phrase,
        }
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
    /// Whether it fits another name of the answer.
    pub other_name: bool,
    /// Whether a person's given names were left out or added.
    pub other_names: bool,
    /// Whether any other word was left out or added.
    pub other_words: bool,
    /// Whether a name was added, or a word other than a name left out.
    pub is_loose: bool,
    pub as_maths: bool,
}

impl Target {
    /// The answer itself, and the shorter forms that it allows.
    pub fn all(tidy: &str, written: &str, question: &Question) -> Vec<Self> {
        let (whole, notation) =
            (Phrase::parse(tidy, question.language), notation_of(tidy, question));
        if whole.words.is_empty() {
            return Vec::new();
        }
        let mut maths = Maths::read(tidy, &whole, notation, question)
            .filter(|_| notation != Notation::Chemical);
        let is_code = notation == Notation::Symbols
            && maths.is_none()
            && tidy.len() > 2
            && (tidy.contains(['<', '>', '(', '[', '{', '=', '^']) || tidy.starts_with('-'))
            && !tidy.contains(" (");
        let formula =
            (is_code || notation == Notation::Chemical).then(|| (tidy.to_owned(), notation));
        let placed = forms::region_start(&whole.words, question).is_some();
        let phrases = if maths.is_some() || formula.is_some() {
            vec![whole]
        } else {
            forms::of(whole, question)
        };
        let target = |phrase: Phrase| Self {
            placed,
            written: written.to_owned(),
            key: phrase.key(),
            class: class_of(&phrase.words, question.language),
            person: Person::find(&phrase, question),
            date: Some(dates::readings(&phrase, question.language))
                .filter(|dates| dates.len() == 1)
                .map(|dates| dates[0]),
            maths: maths.take(),
            formula: formula.clone(),
            phrase,
        };
        phrases.into_iter().map(target).collect()
    }

    /// The first of these steps that has something to say decides. `others` are the question's
    /// other answers.
    pub fn fit(&self, guess: &Guess<'_>, setting: Setting<'_>, others: &[&Self]) -> Fit {
        let question = setting.question;
        let reworded = Fit::Full(Distance { other_words: true, ..Distance::default() });
        (self.fit_as_formula(guess, question))
            .or_else(|| self.fit_as_date(guess, question))
            .or_else(|| dates::is_same_time(&self.phrase, &guess.phrase).then_some(reworded))
            .or_else(|| {
                dates::is_in_span(&self.phrase, &guess.phrase, question).then_some(reworded)
            })
            .or_else(|| self.fit_as_maths(guess, question))
            .or_else(|| self.is_same_unit(guess, question).then_some(reworded))
            .or_else(|| {
                (self.key == guess.key && !self.key.is_empty())
                    .then_some(Fit::Full(Distance::default()))
            })
            .or_else(|| {
                (self.has_initials(guess) && setting.slips && !question.asks(Ask::Initials))
                    .then_some(reworded)
            })
            .unwrap_or_else(|| {
                let pairs = align(self, &guess.phrase.words, setting);
                match self.keeps_order(&pairs, &guess.phrase, question) {
                    true => Weighing { target: self, guess, question, pairs: &pairs, others }.fit(),
                    false => Fit::None,
                }
            })
    }

    fn fit_as_formula(&self, guess: &Guess<'_>, question: &Question) -> Option<Fit> {
        if guess.text.is_some_and(|text| parts_a_term(&self.written, text))
            && !question.asks(Ask::Affix)
        {
            return Some(Fit::None);
        }
        let (own, notation) = self.formula.as_ref()?;
        let written = || {
            guess
                .phrase
                .words
                .iter()
                .map(|word| {
                    format!(
                        "{}{}",
                        word.marks,
                        if word.numeric { &word.text } else { &word.written }
                    )
                })
                .collect()
        };
        let text = guess.text.map_or_else(written, str::to_owned);
        let form = |text| form(&fold(text), *notation, question.language);
        let is_same = form(own) == form(&text) && !capitals_differ(own, &text, *notation);
        Some(if is_same { Fit::Full(Distance::default()) } else { Fit::None })
    }

    fn fit_as_date(&self, guess: &Guess<'_>, question: &Question) -> Option<Fit> {
        // 1/2 is a date only beside one that cannot be a fraction.
        let is_fraction = |phrase: &Phrase| phrase.words.len() == 1 && phrase.words[0].numeric;
        let date = self
            .date
            .filter(|date| guess.dates.iter().any(|other| date.has_month() || other.has_month()))?;
        if is_fraction(&self.phrase) && is_fraction(&guess.phrase) {
            return None;
        }
        Some(match date.compare(&guess.dates, question) {
            Agreement::Same => Fit::Full(Distance::default()),
            Agreement::Enough => Fit::Full(Distance { other_words: true, ..Distance::default() }),
            Agreement::Vague => Fit::Part,
            Agreement::Other => Fit::OtherNumber,
        })
    }

    fn fit_as_maths(&self, guess: &Guess<'_>, question: &Question) -> Option<Fit> {
        Some(match self.maths.as_ref()?.compare(&guess.phrase, question)? {
            Sameness::No => Fit::OtherNumber,
            sameness => Fit::Full(Distance {
                other_words: sameness == Sameness::Value,
                as_maths: true,
                ..Distance::default()
            }),
        })
    }

    /// Pa for pascal, where a unit is asked for.
    fn is_same_unit(&self, guess: &Guess<'_>, question: &Question) -> bool {
        let unit = |phrase: &Phrase| match phrase.content().collect::<Vec<_>>()[..] {
            [word] => Unit::named(&word.typed, question.language)
                .or_else(|| Unit::of_symbol(&word.written).filter(|own| !own.is_any(&["C", "F"]))),
            _ => None,
        };
        let has_a_symbol = || {
            [&self.phrase, &guess.phrase]
                .iter()
                .any(|own| own.content().all(|word| word.typed.len() <= 3))
        };
        question.asks(Ask::Unit)
            && !question.asks(Ask::Initials)
            && has_a_symbol()
            && unit(&self.phrase).zip(unit(&guess.phrase)).is_some_and(|(a, b)| a.is(b))
    }

    /// JFK for John F. Kennedy. Two letters fit too many things, and so does a real word.
    fn has_initials(&self, guess: &Guess<'_>) -> bool {
        let initials_of = |all: bool| {
            let words = self.phrase.words.iter().filter(move |word| all || word.is_content());
            let words = words.skip_while(|word| word.is(Class::ARTICLE));
            words.map(|word| word.text.chars().next().filter(|_| !word.numeric))
        };
        let typed = || guess.phrase.content().flat_map(|word| word.typed.chars()).map(Some);
        let is_word = guess.class.is(Class::COMMON)
            && guess.phrase.content().any(|word| word.written.contains(char::is_lowercase));
        (initials_of(true).eq(typed()) || initials_of(false).eq(typed()))
            && typed().count() >= 3
            && !is_word
            && !self.is_list()
    }

    pub fn is_list(&self) -> bool {
        self.phrase
            .words
            .iter()
            .any(|word| word.is(Class::AND) || word.after_break() && !word.in_brackets)
    }

    /// Milk chocolate is not chocolate milk, but names and lists can be turned round.
    fn keeps_order(&self, pairs: &Alignment, guess: &Phrase, question: &Question) -> bool {
        let words = &self.phrase.words;
        let has_numbers = words.iter().filter(|word| word.numeric).count() > 1;
        let has_letters =
            words.iter().any(|word| word.is_letter() && word.value.is_none() && word.is_content());
        let in_order = |span: std::ops::Range<usize>| {
            // Henry the Eighth, the second world war: one number can stand anywhere.
            let is_movable = |word: &Word| {
                (!word.is_content() && !word.is(Class::REVERSES))
                    || word.is(Class::KIND | Class::TITLE | Class::UNIT)
                    || (word.value.is_some() && !has_numbers && !has_letters)
            };
            span.filter(|at| !is_movable(&words[*at]))
                .filter_map(|at| pairs.partners[at])
                .is_sorted()
        };
        if in_order(0..words.len()) {
            return true;
        }
        // A list in which a member comes twice is a sequence.
        let content = self.phrase.content();
        let repeats = content.clone().enumerate().any(|(at, word)| {
            word.after_break() && content.clone().take(at).any(|other| other.text == word.text)
        });
        if question.asks(Ask::Order)
            || repeats
            || (self.maths.is_some() && !question.asks(Ask::AnyOrder))
        {
            return false;
        }
        if self.is_list() {
            let starts =
                (1..words.len()).filter(|at| words[*at].after_break() || words[*at].is(Class::AND));
            let edges: Vec<usize> = [0].into_iter().chain(starts).chain([words.len()]).collect();
            return edges.windows(2).all(|member| in_order(member[0]..member[1]));
        }
        let links = |phrase: &Phrase| {
            phrase.words.iter().skip(1).any(|word| word.is(Class::LINK) && !word.is(Class::FILLER))
        };
        let is_turned =
            guess.words.iter().any(Word::after_break) || links(guess) != links(&self.phrase);
        let is_two_names = words.len() == 2
            && words.iter().all(|word| !word.is(Class::COMMON) && !word.is_label());
        let is_surname_moved =
            self.person.as_ref().is_some_and(|person| in_order(person.given.clone()));
        !has_numbers && (is_surname_moved || is_turned || is_two_names)
    }
}
