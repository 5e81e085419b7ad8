//! A language is a table of words, read from `languages/`.

use std::{
    collections::HashMap,
    fmt,
    sync::{Arc, LazyLock},
};

use crate::{class::Class, fold::fold, question::Ask};

const SHARED: &str = include_str!("../languages/shared.txt");

const TABLES: [&str; 7] = [
    include_str!("../languages/en.txt"),
    include_str!("../languages/de.txt"),
    include_str!("../languages/es.txt"),
    include_str!("../languages/fr.txt"),
    include_str!("../languages/it.txt"),
    include_str!("../languages/pt.txt"),
    include_str!("../languages/nl.txt"),
];

static ALL: LazyLock<Vec<Language>> = LazyLock::new(|| {
    let others = include_str!("../languages/others.txt").split("\n\n").skip(1);
    let mut all = Vec::from(TABLES.map(|table| Language::read(&[SHARED, table])));
    // A language without words of its own borrows the English ones, for titles and units.
    for table in others {
        let english = &all[0];
        let (roles, same) = (Arc::clone(&english.roles), Arc::clone(&english.same));
        let (prefixes, units, operators) =
            (english.prefixes.clone(), english.units.clone(), english.operators.clone());
        all.push(Language { roles, same, prefixes, units, operators, ..Language::read(&[table]) });
    }
    all
});

type Run = (Vec<String>, String);
pub(crate) type Pairs = Vec<(String, String)>;

/// What the judge knows of one language.
#[derive(Default)]
pub struct Language {
    tag: &'static str,
    /// ISO 639-3, as the detectors name it.
    code: &'static str,
    name: &'static str,
    letters: &'static str,
    pub(crate) lexicon: Option<char>,
    pub(crate) has_decimal_comma: bool,
    pub(crate) accents_count: bool,
    pub(crate) number_words: Option<text2num::Language>,
    roles: Arc<HashMap<String, Class>>,
    /// By their first word: runs of words, the longest first, and the words that they stand for.
    same: Arc<HashMap<String, Vec<Run>>>,
    /// Each phrase has a space at both ends.
    pub(crate) cues: Vec<(Ask, String)>,
    openers: Vec<&'static str>,
    pub(crate) months: Vec<String>,
    pub(crate) ordinal_endings: Vec<String>,
    pub(crate) decade_endings: Vec<String>,
    pub(crate) second: Vec<String>,
    pub(crate) point: Vec<String>,
    /// Groups of endings that one root can take.
    pub(crate) endings: Vec<Vec<String>>,
    pub(crate) plurals: Pairs,
    pub(crate) fractions: Pairs,
    pub(crate) number_letters: Pairs,
    pub(crate) sounds: Pairs,
    pub(crate) contractions: Pairs,
    pub(crate) operators: Pairs,
    pub(crate) prefixes: Pairs,
    pub(crate) units: Pairs,
    pub(crate) language_names: Pairs,
}

impl fmt::Debug for Language {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.tag)
    }
}

impl PartialEq for Language {
    fn eq(&self, other: &Self) -> bool {
        self.tag == other.tag
    }
}

pub(crate) fn look_up<'a>(pairs: &'a Pairs, word: &str) -> Option<&'a str> {
    pairs.iter().find(|(own, _)| own == word).map(|(_, meaning)| meaning.as_str())
}

fn role_named(key: &str) -> Option<Class> {
    Some(match key {
        "article" => Class::ARTICLE,
        "link" => Class::LINK,
        "of" => Class::OF,
        "and" => Class::AND,
        "but" => Class::BUT,
        "pronoun" => Class::PRONOUN,
        "filler" => Class::FILLER,
        "hedge" => Class::HEDGE,
        "negation" => Class::NEGATION,
        "qualifier" => Class::QUALIFIER,
        "kind" => Class::KIND,
        "makes-another" => Class::MAKES_ANOTHER,
        "title" => Class::TITLE,
        "suffix" => Class::SUFFIX,
        "unit" => Class::UNIT,
        "particle" => Class::PARTICLE,
        "role" => Class::ROLE,
        "work" => Class::WORK,
        "reverses" => Class::REVERSES,
        "family-first" => Class::FAMILY_FIRST,
        _ => return None,
    })
}

impl Language {
    /// Every language that the judge has a table for, English first.
    pub fn all() -> &'static [Self] {
        &ALL
    }

    /// English, which also stands in for a language that has no table.
    pub fn english() -> &'static Self {
        &ALL[0]
    }

    /// The language of a BCP 47 tag, such as `de` or `pt-BR`.
    pub fn of_tag(tag: &str) -> Option<&'static Self> {
        let primary = tag.trim().split(['-', '_']).next()?;
        ALL.iter().find(|language| language.tag.eq_ignore_ascii_case(primary))
    }

    /// The language of many questions together, if it is clear.
    pub fn of_questions(texts: &str) -> Option<&'static Self> {
        Self::of_code(whatlang::detect(texts).filter(whatlang::Info::is_reliable)?.lang().code())
    }

    /// This detector knows fewer languages than the one above, but is far better on one sentence.
    pub(crate) fn of_sentence(text: &str) -> Option<&'static Self> {
        // A quiz question is short, and a sum is mostly signs: how it opens tells most.
        let words =
            text.split(' ').filter(|word| word.chars().filter(|c| c.is_alphabetic()).count() > 1);
        let first: Vec<String> = words.take(2).map(str::to_lowercase).collect();
        let opened = first.iter().find_map(|word| {
            Self::with_words().iter().find(|own| own.openers.contains(&word.as_str()))
        });
        let detected = || Self::of_code(whichlang::detect_language(text).three_letter_code());
        // Without a table or a letter of its own, a language is more likely a false guess than not.
        let is_borne_out =
            |own: &&Self| first.len() > 1 && (own.lexicon.is_some() || !text.is_ascii());
        opened.or_else(|| detected().filter(is_borne_out))
    }

    fn of_code(code: &str) -> Option<&'static Self> {
        ALL.iter().find(|language| language.code == code)
    }

    /// Its BCP 47 tag.
    pub fn tag(&self) -> &'static str {
        self.tag
    }

    /// Its name for itself.
    pub fn name(&self) -> &'static str {
        self.name
    }

    pub(crate) fn letters(&self) -> &'static str {
        self.letters
    }

    pub(crate) fn is_english(&self) -> bool {
        self.tag == "en"
    }

    /// Those that have words of their own.
    pub(crate) fn with_words() -> &'static [Self] {
        &ALL[..TABLES.len()]
    }

    pub(crate) fn roles(&self, word: &str) -> Class {
        self.roles.get(word).copied().unwrap_or_default()
    }

    pub(crate) fn runs_from(&self, word: &str) -> &[Run] {
        self.same.get(word).map_or(&[], Vec::as_slice)
    }

    /// What this word would be the plural of. They need not be words.
    pub(crate) fn singulars(&self, word: &str) -> Vec<String> {
        let singular = |(many, one): &(String, String)| {
            let singular = format!("{}{one}", word.strip_suffix(many.as_str())?);
            (singular.len() > 1 + usize::from(self.is_english())).then_some(singular)
        };
        self.plurals.iter().filter(|_| !word.ends_with("ss")).filter_map(singular).collect()
    }

    fn read(tables: &[&'static str]) -> Self {
        let mut language = Self::default();
        let lines = tables.iter().flat_map(|table| table.lines());
        for (key, value) in
            lines.filter(|line| !line.starts_with('#')).filter_map(|line| line.split_once(": "))
        {
            language.take(key, value);
        }
        Arc::make_mut(&mut language.same)
            .values_mut()
            .for_each(|runs| runs.sort_by_key(|(run, _)| usize::MAX - run.len()));
        language.number_words = text2num::get_interpreter_for(language.tag);
        language
    }

    fn take(&mut self, key: &str, value: &'static str) {
        let words = || value.split(' ').map(fold);
        let pairs = || {
            let sides = value.split(", ").filter_map(|pair| pair.split_once(" ="));
            sides.map(|(word, meaning)| (fold(word), meaning.trim().to_owned()))
        };
        let folded_pairs =
            || pairs().map(|(word, meaning)| (word, fold(&meaning).replace('_', " ")));
        match key {
            "tag" => self.tag = value,
            "code" => self.code = value,
            "name" => self.name = value,
            "letters" => self.letters = value,
            "lexicon" => self.lexicon = value.chars().next(),
            "decimal" => self.has_decimal_comma = true,
            "accents" => self.accents_count = true,
            "openers" => self.openers.extend(value.split(' ')),
            "months" => self.months.extend(words()),
            "ordinal-endings" => self.ordinal_endings.extend(words()),
            "decade-endings" => self.decade_endings.extend(words()),
            "second" => self.second.extend(words()),
            "point" => self.point.extend(words()),
            "endings" => {
                let group =
                    |group: &str| group.split(' ').map(|ending| ending.replace('-', "")).collect();
                self.endings.extend(value.split(", ").map(group));
            }
            "plurals" => self.plurals.extend(folded_pairs()),
            "contractions" => self.contractions.extend(folded_pairs()),
            "sounds" => self.sounds.extend(pairs()),
            "fractions" => self.fractions.extend(pairs()),
            "number-letters" => self.number_letters.extend(pairs()),
            "operators" => self.operators.extend(pairs()),
            "prefixes" => self.prefixes.extend(pairs()),
            "units" => self.units.extend(pairs()),
            "language-names" => self.language_names.extend(pairs()),
            "same" => {
                for (run, meaning) in folded_pairs() {
                    let run: Vec<String> = run.split(' ').map(str::to_owned).collect();
                    Arc::make_mut(&mut self.same)
                        .entry(run[0].clone())
                        .or_default()
                        .push((run, meaning));
                }
            }
            _ => match (role_named(key), key.strip_prefix("asks-").and_then(Ask::named)) {
                (Some(role), _) => words().for_each(|word| {
                    let roles = Arc::make_mut(&mut self.roles).entry(word).or_default();
                    *roles = *roles | role;
                }),
                (_, Some(ask)) => {
                    self.cues.extend(value.split(", ").map(|cue| (ask, format!(" {} ", fold(cue)))))
                }
                _ => panic!("a language's table has the unknown key {key}"),
            },
        }
    }
}
