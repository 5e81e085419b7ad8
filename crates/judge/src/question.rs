//! What a question's own words say about its answer.

use crate::{
    class::Class,
    fold::{fold, is_word_char, tidy},
    language::{Language, look_up},
    notation::{Notation, form},
    phrase::{Phrase, Word},
    units::Unit,
};

macro_rules! asks {
    ($($(#[$doc:meta])* $ask:ident = $key:literal,)*) => {
        /// Each language's table has the phrases that show these.
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub enum Ask { $($(#[$doc])* $ask,)* }

        impl Ask {
            pub fn named(key: &str) -> Option<Self> {
                match key { $($key => Some(Self::$ask),)* _ => None }
            }
        }
    };
}

asks! {
    /// The noun that is asked for follows: "which Dutch painter".
    Which = "which",
    Who = "who",
    Amount = "amount",
    Year = "year",
    /// More than a year.
    Date = "date",
    Where = "where",
    FullName = "full-name",
    Order = "order",
    /// Numbers with commas between them are a set, not a sequence.
    AnyOrder = "any-order",
    /// A reason or an example, in the player's own words.
    Open = "open",
    /// What a short form stands for, or the short form.
    Initials = "initials",
    /// One of a thing's names, so that another will not do.
    OneName = "one-name",
    Spelling = "spelling",
    /// A form of a word, such as a plural or a tense.
    Form = "form",
    Translation = "translation",
    /// A translation into the question's own language.
    Meaning = "meaning",
    Article = "article",
    /// A value written in one way, such as a decimal or a product of factors.
    NumberForm = "number-form",
    /// So many digits, final zeros included.
    Places = "places",
    Symbol = "symbol",
    /// Something in which every capital matters, as in a genotype.
    Case = "case",
    Unit = "unit",
    /// A part of a word, in which a hyphen is no minus sign.
    Affix = "affix",
}

#[derive(Debug)]
pub struct Question {
    pub language: &'static Language,
    /// Another language that it names, which a translation or a form is likely to be in.
    pub named: Option<&'static Language>,
    pub phrase: Phrase,
    pub units: Vec<Unit>,
    /// Those that follow no number, as in "how many metres".
    pub units_asked_for: Vec<Unit>,
    pub asks_for_person: bool,
    /// It asks for a title or a place, which may look like a person's name.
    pub asks_for_work: bool,
    asks: Vec<Ask>,
    in_symbols: String,
}

/// Words with spaces around them, `^` for the start, `.` for a clause's end, `_` for a blank, `@`
/// for the name of `language` and `*` for another's. Cues are written in the same way.
fn cue_text(folded: &str, language: &Language, named: &mut Option<&'static Language>) -> String {
    let mut text = String::from(" ^ ");
    let mut rest = folded.trim_start_matches(['¿', '¡']);
    while let Some(c) = rest.chars().next() {
        let (word, after) = rest.split_at(rest.find(|c| !is_word_char(c)).unwrap_or(rest.len()));
        let piece = match (c, look_up(&language.language_names, word)) {
            (_, Some(tag)) if tag == language.tag() => "@",
            (_, Some(tag)) => {
                *named = named.or(Language::of_tag(tag));
                "*"
            }
            _ if !word.is_empty() => word,
            ('.' | ',' | ';' | '?' | '!', _) => ".",
            (':', _) => ". :",
            ('(', _) => "(",
            ('"', _) => "\"",
            ('\'', _) if !rest[1..].starts_with(is_word_char) => "\"",
            ('_', _) if !text.ends_with("_ ") => "_",
            _ => "",
        };
        if !piece.is_empty() {
            text.extend([piece, " "]);
        }
        rest = if word.is_empty() { &rest[c.len_utf8()..] } else { after };
    }
    text + ". "
}

impl Question {
    /// With no `language`, its own wording decides.
    pub fn read(text: &str, language: Option<&str>) -> Self {
        let tidied = tidy(text);
        let folded = fold(&tidied);
        Self::skim(text, &folded, language).with_words(&tidied, &folded)
    }

    /// Only its language and what it asks for, which takes a small part of the time.
    pub fn skim(text: &str, folded: &str, language: Option<&str>) -> Self {
        let language = language.map_or_else(|| Language::of_sentence(text), Language::of_tag);
        let (language, mut asks, mut named) =
            (language.unwrap_or(Language::english()), Vec::new(), None);
        // A language lesson often asks in English, and a short sum is often taken for French.
        for own in
            [language].into_iter().chain(Some(Language::english()).filter(|own| *own != language))
        {
            let text = cue_text(folded, own, &mut named);
            asks.extend(own.cues.iter().filter(|(_, cue)| text.contains(cue)).map(|(ask, _)| *ask));
        }
        let (phrase, units, units_asked_for, asks_for_person, asks_for_work, in_symbols) =
            Default::default();
        Self {
            language,
            named,
            phrase,
            units,
            units_asked_for,
            asks_for_person,
            asks_for_work,
            asks,
            in_symbols,
        }
    }

    fn with_words(self, text: &str, folded: &str) -> Self {
        let Self { language, named, asks, .. } = self;
        let phrase = Phrase::parse(text, language);
        let opens = |word: &Word| {
            language.cues.iter().any(|(ask, cue)| *ask == Ask::Which && cue.trim() == word.text)
        };
        let mut after_opener = phrase.words.iter().skip_while(|word| !opens(word)).skip(1).take(4);
        let noun = after_opener.find(|word| word.is(Class::ROLE | Class::TITLE | Class::WORK));
        let asks_for_work = noun.is_some_and(|noun| noun.is(Class::WORK));
        let asked_unit = |pair: &[Word]| {
            let symbol = || {
                Unit::of_symbol(&pair[1].written).filter(|_| {
                    pair[0].is(Class::LINK) && pair[1].is_content() && !pair[1].is(Class::COMMON)
                })
            };
            Unit::named(&pair[1].typed, language).or_else(symbol).filter(|_| pair[1].unit.is_none())
        };
        let units_asked_for: Vec<Unit> = phrase.words.windows(2).filter_map(asked_unit).collect();
        Self {
            language,
            named,
            units: phrase
                .words
                .iter()
                .filter_map(|word| word.unit)
                .chain(units_asked_for.clone())
                .collect(),
            units_asked_for,
            asks_for_person: !asks_for_work && (noun.is_some() || asks.contains(&Ask::Who)),
            asks_for_work,
            asks,
            in_symbols: form(folded, Notation::Symbols, language),
            phrase,
        }
    }

    pub fn asks(&self, ask: Ask) -> bool {
        self.asks.contains(&ask)
    }

    pub fn is_blank(&self) -> bool {
        self.phrase.words.is_empty()
    }

    /// Whether it is a language lesson's question, whose answer must have every letter right.
    pub fn is_drill(&self) -> bool {
        let is_trivia = [Ask::Who, Ask::Amount, Ask::Where].into_iter().any(|ask| self.asks(ask));
        let is_foreign = self.asks(Ask::Translation) && !self.asks(Ask::Meaning);
        is_foreign || (self.asks(Ask::Form) && !is_trivia && !self.asks(Ask::Meaning))
    }

    pub fn is_year_enough(&self) -> bool {
        self.asks(Ask::Year) && !self.asks(Ask::Date)
    }

    /// Whether the answer may be a description, in which not every word is needed. Every word of a
    /// title is, and with no question there is no telling.
    pub fn allows_description(&self) -> bool {
        !self.is_blank()
            && !self.asks_for_work
            && !self.asks(Ask::Initials)
            && !self.asks(Ask::Translation)
    }

    /// Whether it has this word, or a long one with another ending: "economic" gives "economy".
    pub fn gives(&self, word: &Word) -> bool {
        let has_its_root = |own: &Word| {
            let shared =
                own.text.bytes().zip(word.text.bytes()).take_while(|(a, b)| a == b).count();
            shared >= 6
                && own.text.len().max(word.text.len()) <= shared + 2
                && word.is(Class::COMMON)
                && !word.numeric
        };
        self.phrase.words.iter().any(|own| own.is_same(word) || has_its_root(own))
    }

    /// Whether a number in its answer is part of a name, and no quantity.
    pub fn asks_for_name(&self) -> bool {
        (self.asks_for_person || self.asks_for_work)
            && !self.asks(Ask::Amount)
            && self.units.is_empty()
            && !self.phrase.has(Class::UNIT)
    }

    /// Whether the guess has no word that the question does not have, letter for letter.
    pub fn is_echoed_by(&self, guess: &Phrase) -> bool {
        let typed_there = |word: &Word| self.phrase.words.iter().any(|own| own.text == word.text);
        guess.content().next().is_some() && guess.content().all(typed_there)
    }

    /// Whether it has these words, one after the other.
    pub fn mentions(&self, name: &Phrase) -> bool {
        let (own, name): (Vec<&Word>, Vec<&Word>) =
            (self.phrase.content().collect(), name.content().collect());
        own.windows(name.len().max(1)).any(|run| run.iter().zip(&name).all(|(a, b)| a.is_same(b)))
    }

    /// Whether this expression stands in it, symbol for symbol.
    pub fn shows(&self, folded: &str) -> bool {
        let wanted = form(folded, Notation::Symbols, self.language);
        self.in_symbols.match_indices(&wanted).any(|(at, _)| {
            let (before, after) = (&self.in_symbols[..at], &self.in_symbols[at + wanted.len()..]);
            !before.ends_with(|c: char| c.is_ascii_digit())
                && !after.starts_with(|c: char| c.is_ascii_digit())
        })
    }
}
