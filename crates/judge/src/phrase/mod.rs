//! A text as words and numbers, each with what is known of it.

mod numbers;
mod scan;

use crate::{
    class::Class,
    language::{Language, look_up},
    lexicon,
    units::{Unit, is_near},
};

#[derive(Clone, Debug, Default)]
pub struct Word {
    /// With its capitals and accents.
    pub written: String,
    /// Folded.
    pub typed: String,
    /// With abbreviations written out, in one spelling, and in digits if it is a number.
    pub text: String,
    /// What it would be the plural of.
    pub singulars: Vec<String>,
    pub class: Class,
    /// Its value, if it can be read as a number in digits, words or Roman numerals.
    pub value: Option<f64>,
    /// Whether it can only be a number. Roman numerals are letters too.
    pub numeric: bool,
    pub is_ordinal: bool,
    /// The unit that it names, if it stands where a unit would.
    pub unit: Option<Unit>,
    /// The spaces and punctuation before it.
    pub marks: String,
    pub in_brackets: bool,
}

impl Word {
    pub fn is(&self, roles: Class) -> bool {
        self.class.is(roles)
    }

    /// Whether it is known as a name, and is no everyday word.
    pub fn is_name(&self) -> bool {
        self.is(Class::NAME) && !self.is(Class::COMMON)
    }

    /// HTTPS or TACG, in which each letter stands for something.
    pub fn is_acronym(&self) -> bool {
        let is_word = self.is(Class::COMMON | Class::SOMEONE | Class::SOMEWHERE);
        (2..=6).contains(&self.written.len())
            && self.written.chars().all(|c| c.is_ascii_uppercase())
            && !is_word
    }

    pub fn is_letter(&self) -> bool {
        !self.numeric && self.unit.is_none() && self.text.chars().nth(1).is_none()
    }

    /// Numbers, numerals, lone letters and symbols, in which any change is another answer.
    pub fn is_label(&self) -> bool {
        self.numeric || self.value.is_some_and(|value| value < 100.0) || self.is_letter()
    }

    /// Whether it says something by itself.
    pub fn is_content(&self) -> bool {
        !self.is(Class::ARTICLE | Class::LINK)
    }

    /// Whether a comma, slash or bracket stands before it.
    pub fn after_break(&self) -> bool {
        self.marks.contains([',', ';', '/', '、', '،'])
            || (self.in_brackets && self.marks.contains(['(', '[']))
    }

    pub fn is_spelled_as(&self, other: &Self) -> bool {
        match self.unit.zip(other.unit) {
            Some((own, other)) => own.is(other),
            None => {
                self.text == other.text
                    || (!self.typed.is_empty() && self.typed == other.typed)
                    || self.has_value_of(other)
            }
        }
    }

    /// The same word, or its plural or singular. Owens is not several of Owen.
    pub fn is_same(&self, other: &Self) -> bool {
        let is_someone =
            |word: &Self| word.is(Class::SOMEONE | Class::SOMEWHERE) && !word.is(Class::COMMON);
        let shares_singular = self.text.ends_with('s')
            && other.text.ends_with('s')
            && self.singulars.iter().any(|one| other.singulars.contains(one));
        let is_plural = self.singulars.contains(&other.text)
            || other.singulars.contains(&self.text)
            || shares_singular;
        self.is_spelled_as(other) || (is_plural && !(is_someone(self) && is_someone(other)))
    }

    fn has_value_of(&self, other: &Self) -> bool {
        // 6/8 time is not 3/4 time, and 007 is not 7.
        let is_plain = |word: &Self| !word.text.contains('/') && !has_leading_zero(&word.text);
        let is_number = self.numeric || other.numeric || self.is_ordinal || other.is_ordinal;
        is_number
            && is_plain(self)
            && is_plain(other)
            && self.value.zip(other.value).is_some_and(|(a, b)| is_near(a, b))
    }

    fn classify(&mut self, language: &Language) {
        if language.is_english()
            && let Some(british) = lexicon::british_spelling(&self.text)
        {
            british.clone_into(&mut self.text);
        }
        self.class = language.roles(&self.text);
        if !self.is_content() {
            self.class = self.class | Class::COMMON;
            return;
        }
        self.class = self.class | lexicon::class_of(&self.text, language);
        if !self.is_acronym() {
            self.singulars = language.singulars(&self.text);
        }
        if language.is_english() {
            self.singulars.extend(lexicon::irregular_singular(&self.text).map(str::to_owned));
        }
        for singular in &self.singulars {
            self.class =
                self.class | language.roles(singular).only(Class::UNIT | Class::KIND | Class::ROLE);
            self.class = self.class
                | lexicon::class_of(singular, language).only(Class::TERM | Class::SUBSTANCE);
        }
        self.value = numbers::roman(&self.text);
        // François Ier, the XVIIIth.
        let stems = language
            .ordinal_endings
            .iter()
            .filter_map(|ending| self.text.strip_suffix(ending.as_str()));
        let is_numeral = |stem: &&str| {
            !self.is(Class::COMMON)
                || self.written.starts_with(&stem.to_uppercase())
                    && stem.len() + 2 == self.text.len()
        };
        if let Some(value) =
            stems.filter(is_numeral).filter_map(numbers::roman).find(|value| *value < 40.0)
        {
            (self.value, self.is_ordinal) = (Some(value), true);
        }
    }
}

pub fn has_leading_zero(digits: &str) -> bool {
    digits.strip_prefix('0').is_some_and(|rest| rest.starts_with(|c: char| c.is_ascii_digit()))
}

#[derive(Clone, Debug, Default)]
pub struct Phrase {
    pub words: Vec<Word>,
    /// The marks after the last word.
    pub tail: String,
}

impl Phrase {
    /// `text` is tidy.
    pub fn parse(text: &str, language: &Language) -> Self {
        let (words, tail) = scan::scan(text, language);
        let mut words = numbers::join(write_out(words, language), language);
        let mut is_measure = false;
        for at in 0..words.len() {
            let word = &mut words[at];
            let is_sign = "%°$£€¥¢".contains(&word.text);
            if !word.numeric && (is_sign || (is_measure && !word.marks.contains([',', '(']))) {
                // A final "in" is inches; elsewhere it is the word.
                let is_word = word.typed.len() > 1
                    && language
                        .roles(&word.typed)
                        .is(Class::LINK | Class::ARTICLE | Class::FILLER | Class::UNIT);
                word.unit = Unit::named(&word.text, language)
                    .or_else(|| Unit::of_symbol(&word.written).filter(|_| !is_word));
            }
            // What may stand between a number and its unit: 9π cm², 60 miles per hour.
            let operator = look_up(&language.operators, &word.text);
            let is_per = operator == Some("/") && !(language.is_english() && word.text == "in");
            let joins = is_per
                || matches!(operator, Some("square" | "cubic"))
                || matches!(&*word.text, "π" | "pi" | "^");
            is_measure = word.numeric || word.unit.is_some() || (is_measure && joins);
            match word.unit {
                Some(_) => word.class = Class::UNIT,
                None if word.numeric => {}
                None => word.classify(language),
            }
            if at > 0 && words[at].is(Class::QUALIFIER) {
                words[at - 1].make_letter();
            }
        }
        words.last_mut().into_iter().for_each(Word::make_letter);
        numbers::complete_span(&mut words);
        Self { words, tail }
    }

    pub fn content(&self) -> impl Iterator<Item = &Word> + Clone {
        self.words.iter().filter(|word| word.is_content())
    }

    /// Its words run together without articles: equal keys name the same thing.
    pub fn key(&self) -> String {
        let mut key = String::new();
        for word in self.words.iter().filter(|word| !word.is(Class::ARTICLE)) {
            // 1-2 is not 12.
            if word.numeric && key.ends_with(|c: char| c.is_ascii_digit()) {
                key.push(' ');
            }
            match word.unit {
                Some(unit) => key.push_str(&format!("{unit:?}")),
                None => key.push_str(if word.is(Class::AND) { "&" } else { &word.text }),
            }
        }
        key
    }

    pub fn has(&self, roles: Class) -> bool {
        self.words.iter().any(|word| word.is(roles))
    }

    /// The words that `keep` chooses, if that leaves some out and some in.
    pub fn part(&self, keep: impl Fn(usize, &Word) -> bool) -> Option<Self> {
        let kept = self.words.iter().enumerate().filter(|(at, word)| keep(*at, word));
        let mut part =
            Self { words: kept.map(|(_, word)| word.clone()).collect(), tail: String::new() };
        part.words.first_mut()?.marks.clear();
        (part.words.len() < self.words.len() && part.content().next().is_some()).then_some(part)
    }
}

impl Word {
    /// At the end, or before a qualifier, "a" is the letter: Vitamin A, A minor.
    fn make_letter(&mut self) {
        if self.is_letter()
            && self.text != "&"
            && self.is(Class::ARTICLE | Class::LINK | Class::HEDGE)
        {
            (self.class, self.value) = (Class::NONE, numbers::roman(&self.text));
        }
    }
}

/// How the lexicon would list these words.
pub fn lexicon_key(words: &[Word]) -> String {
    let letters =
        words.iter().filter(|word| !word.is(Class::ARTICLE)).flat_map(|word| word.typed.chars());
    letters.filter(|c| c.is_alphanumeric()).collect()
}

/// What these words are known as, taken together.
pub fn class_of(words: &[Word], language: &Language) -> Class {
    lexicon::class_of(&lexicon_key(words), language)
}

/// Replaces abbreviations and set phrases by what they stand for.
fn write_out(words: Vec<Word>, language: &Language) -> Vec<Word> {
    let (mut written, mut rest) = (Vec::with_capacity(words.len()), &words[..]);
    while let Some(first) = rest.first() {
        let starts = |run: &[String]| {
            let is_next = |(at, (own, word)): (usize, (&String, &Word))| {
                *own == word.text && (at == 0 || word.marks.chars().all(|c| " .-".contains(c)))
            };
            run.len() <= rest.len() && run.iter().zip(rest).enumerate().all(is_next)
        };
        let Some((run, meaning)) =
            language.runs_from(&first.text).iter().find(|(run, _)| starts(run))
        else {
            written.push(first.clone());
            rest = &rest[1..];
            continue;
        };
        let mut word = Word {
            typed: rest[..run.len()].iter().map(|word| &*word.typed).collect(),
            ..first.clone()
        };
        for text in meaning.split(' ') {
            let value = text.parse().ok();
            written.push(Word { text: text.to_owned(), value, numeric: value.is_some(), ..word });
            word =
                Word { marks: " ".to_owned(), in_brackets: first.in_brackets, ..Word::default() };
        }
        rest = &rest[run.len()..];
    }
    written
}
