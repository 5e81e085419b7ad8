//! The first step of every mode: is the guess literally an answer, or literally ruled out?

use std::sync::OnceLock;

use crate::{
    AnswerKey, Mode, Ruling,
    class::Class,
    classic::similarity_to,
    fold::{lower, spelled_out, tidy, unaccent},
    language::Language,
    lexicon::class_of,
    notation::{Notation, capitals_differ, elements, form, parts_a_term},
    question::{Ask, Question},
};

/// How much of a text's capitals counts.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Capitals {
    None,
    /// Those that make another formula or unit.
    Telling,
    All,
}

/// One way of writing a text. From each to the next, more is forgiven.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Level {
    Typed,
    Lower,
    Accented,
    Bare,
}

#[derive(Debug)]
struct Text {
    tidy: String,
    lower: String,
    /// For each notation, its form with accents and without. A guess is read in the answer's notation.
    forms: [OnceLock<[String; 2]>; 3],
}

impl Text {
    fn new(tidy: String) -> Self {
        let lower = lower(&tidy);
        let inner = lower.trim_matches(['"', ' ', '¿', '¡']).trim_end_matches(['.', '!', '?', ' ']);
        Self {
            lower: if inner.is_empty() { &lower } else { inner }.to_owned(),
            tidy,
            forms: Default::default(),
        }
    }

    fn at(&self, level: Level, notation: Notation, language: &Language) -> &str {
        let forms = || {
            self.forms[notation as usize].get_or_init(|| {
                let accented = form(&self.lower, notation, language);
                let bare = unaccent(&accented);
                [accented, bare]
            })
        };
        match level {
            Level::Typed => &self.tidy,
            Level::Lower => &self.lower,
            Level::Accented => &forms()[0],
            Level::Bare => &forms()[1],
        }
    }
}

#[derive(Debug)]
struct Entry {
    text: Text,
    notation: Notation,
    /// What a guess that is this one gets.
    ruling: Ruling,
}

#[derive(Debug)]
pub struct Literal {
    answers: Vec<Entry>,
    ruled_out: Vec<Entry>,
    language: &'static Language,
    mode: Mode,
    pub accents_count: bool,
    /// By the author, and not by the question's wording.
    pub are_accents_asked_for: bool,
    capitals: Capitals,
}

pub fn do_accents_count(key: &AnswerKey<'_>, mode: Mode, question: &Question) -> bool {
    let is_lesson = question.is_drill() || (question.asks(Ask::Spelling) && mode == Mode::Fair);
    key.accents_count
        || matches!(mode, Mode::Spelling | Mode::Written)
        || (mode != Mode::Classic && (is_lesson || question.language.accents_count))
}

/// How an answer is to be read.
pub fn notation_of(tidy: &str, question: &Question) -> Notation {
    // "Co" is cobalt whatever is asked, but "No" may be just a word.
    let is_symbol = || {
        tidy.len() == 2 && elements(tidy).is_some() && {
            let lower = lower(tidy);
            !(question.language.roles(&lower) != Class::NONE
                || class_of(&lower, question.language).is(Class::COMMON))
        }
    };
    match question.asks(Ask::Affix) && tidy.starts_with('-') {
        true => Notation::Words,
        false => Notation::of(tidy, question.asks(Ask::Symbol) || is_symbol()),
    }
}

impl Literal {
    pub fn new(key: &AnswerKey<'_>, mode: Mode, question: &Question) -> Self {
        let accents_count = do_accents_count(key, mode, question);
        let is_short_symbol = |answer: &&str| {
            let letters: Vec<char> = lower(answer).chars().collect();
            letters.len() == 1
                || letters
                    .chunks(2)
                    .all(|pair| pair.len() == 2 && pair[0] == pair[1] && pair[0].is_alphabetic())
        };
        let capitals = match mode {
            _ if key.ignores_case => Capitals::None,
            Mode::Classic => Capitals::None,
            Mode::Written => Capitals::All,
            _ if question.asks(Ask::Case) && key.answers.iter().all(is_short_symbol) => {
                Capitals::All
            }
            _ => Capitals::Telling,
        };
        let entries = |texts: &[&str], ruling: Ruling| -> Vec<Entry> {
            let texts = texts.iter().map(|text| tidy(text)).filter(|text| !text.is_empty());
            let entry = |text: String| Entry {
                notation: if mode == Mode::Classic {
                    Notation::Words
                } else {
                    notation_of(&text, question)
                },
                text: Text::new(text),
                ruling: ruling.clone(),
            };
            let spells_out = ruling == Ruling::Same && !key.accents_count && mode != Mode::Written;
            texts
                .flat_map(|text| [spelled_out(&text).filter(|_| spells_out), Some(text)])
                .flatten()
                .map(entry)
                .collect()
        };
        let mut ruled_out = entries(&key.reject, Ruling::Rejected);
        if mode != Mode::Classic {
            ruled_out.extend(entries(&key.wrong, Ruling::OtherThing));
        }
        let answers = entries(&key.answers, Ruling::Same);
        Self {
            answers,
            ruled_out,
            language: question.language,
            mode,
            accents_count,
            are_accents_asked_for: key.accents_count,
            capitals,
        }
    }

    pub fn likeness(&self, guess: &str) -> f64 {
        let similarity = similarity_to(&self.bare(guess));
        let forms =
            self.answers.iter().map(|own| own.text.at(Level::Bare, Notation::Words, self.language));
        forms.map(similarity).fold(0.0, f64::max)
    }

    fn bare(&self, guess: &str) -> String {
        Text::new(tidy(guess)).at(Level::Bare, Notation::Words, self.language).to_owned()
    }

    pub fn do_all_capitals_count(&self) -> bool {
        self.capitals == Capitals::All
    }

    pub fn has_formula(&self) -> bool {
        self.answers.iter().any(|answer| answer.notation == Notation::Chemical)
    }

    /// `guess` is tidy. `None` leaves it to a more lenient step.
    pub fn rule(&self, guess: &str) -> Option<Ruling> {
        let guess = Text::new(guess.to_owned());
        let levels = [Level::Typed, Level::Lower, Level::Accented, Level::Bare];
        // The closest reading decides, so that an author can accept "it's" and reject "its".
        levels.into_iter().skip(usize::from(self.capitals == Capitals::None)).find_map(|level| {
            let is_it = |own: &&Entry| self.is_same(own, &guess, level);
            let mut answers =
                self.answers.iter().filter(is_it).map(|own| self.fault(own, &guess, level));
            let answer =
                answers.clone().find(|ruling| *ruling == Ruling::Same).or_else(|| answers.next());
            match (answer, self.ruled_out.iter().find(is_it)) {
                (Some(Ruling::Same), Some(_))
                    if level != Level::Typed && self.capitals != Capitals::None =>
                {
                    Some(Ruling::Ambiguous)
                }
                (answer, ruled_out) => answer.or(ruled_out.map(|own| own.ruling.clone())),
            }
        })
    }

    fn is_same(&self, own: &Entry, guess: &Text, level: Level) -> bool {
        let is_parted = self.mode != Mode::Classic && parts_a_term(&own.text.tidy, &guess.lower);
        let notation = if is_parted { Notation::Symbols } else { own.notation };
        own.text.at(level, notation, self.language) == guess.at(level, notation, self.language)
    }

    /// What is still wrong with a guess that is this answer at this level.
    fn fault(&self, own: &Entry, guess: &Text, level: Level) -> Ruling {
        let letters = |text: &str| {
            let mut letters: Vec<char> = text.chars().filter(|c| c.is_uppercase()).collect();
            letters.sort_unstable();
            letters
        };
        let has_other_capitals = match self.capitals {
            Capitals::None => false,
            Capitals::Telling => capitals_differ(&own.text.tidy, &guess.tidy, own.notation),
            Capitals::All => letters(&own.text.tidy) != letters(&guess.tidy),
        };
        // Where spelling counts, "its" is not "it's".
        let apostrophes = |text: &Text| text.lower.trim_matches('\'').matches('\'').count();
        let is_as_written = || own.text.tidy.split_whitespace().eq(guess.tidy.split_whitespace());
        match level {
            Level::Bare if self.accents_count => Ruling::OtherAccents,
            _ if has_other_capitals => Ruling::OtherCapitals,
            _ if self.accents_count
                && !self.are_accents_asked_for
                && apostrophes(&own.text) != apostrophes(guess) =>
            {
                Ruling::Different
            }
            _ if self.mode == Mode::Written && !is_as_written() => Ruling::Different,
            _ => Ruling::Same,
        }
    }

    /// Guesses that agree in this are one guess to a marker.
    pub fn group(&self, guess: &str) -> String {
        let text = Text::new(tidy(guess));
        if self.mode == Mode::Written {
            return text.tidy.split_whitespace().collect::<Vec<_>>().join(" ");
        }
        let level = if self.accents_count { Level::Accented } else { Level::Bare };
        let form = text.at(level, Notation::of(&text.lower, false), self.language);
        // Capitals, or the author's lists, may part two guesses with the same letters.
        match self.rule(&text.tidy) {
            None | Some(Ruling::Same) => form.to_owned(),
            Some(_) => format!("{form}\n"),
        }
    }
}
