//! Fluent, on the server. Browsers get its output as templates, which spares them its code.

use std::{collections::HashMap, convert::Infallible, sync::LazyLock};

use fluent_bundle::{FluentArgs, FluentResource, FluentValue, concurrent::FluentBundle};
use icu_decimal::{DecimalFormatter, options::GroupingStrategy};
use icu_locale_core::Locale;
use intl_memoizer::{Memoizable, concurrent::IntlLangMemoizer};
use serde_json::{Map, Value};
use unic_langid::LanguageIdentifier;

use crate::{Argument, Language, Phrase};

/// Each message's part, key and arguments.
const MESSAGES: &[(&str, &str, &[&str])] = include!(concat!(env!("OUT_DIR"), "/messages.rs"));
/// CLDR's plural categories besides `other`.
const PLURALS: [&str; 5] = ["zero", "one", "two", "few", "many"];

type Formatter = fn(&FluentValue<'_>, &IntlLangMemoizer) -> Option<String>;

pub struct Catalogue {
    bundle: FluentBundle<FluentResource>,
    /// The messages that take no arguments.
    texts: HashMap<&'static str, String>,
}

impl Catalogue {
    fn new(language: Language, formatter: Option<Formatter>) -> Self {
        let mut bundle =
            FluentBundle::new_concurrent(language.code().parse().into_iter().collect());
        // Scripts read labels as plain text; pages isolate users' text with markup.
        bundle.set_use_isolating(false);
        bundle.set_formatter(formatter);
        let source = FluentResource::try_new(language.source().to_owned());
        bundle.add_resource(source.expect("the build has parsed it")).expect("no key comes twice");
        let mut catalogue = Self { bundle, texts: HashMap::new() };
        let plain = MESSAGES.iter().filter(|(_, _, names)| names.is_empty());
        catalogue.texts = plain.map(|(_, key, _)| (*key, catalogue.format(key, None))).collect();
        catalogue
    }

    pub fn of(language: Language) -> &'static Self {
        static ALL: LazyLock<Vec<Catalogue>> = LazyLock::new(|| {
            Language::ALL.iter().map(|own| Catalogue::new(*own, Some(group_digits))).collect()
        });
        &ALL[language as usize]
    }

    /// English with bare numbers, for the API, the commands and the log.
    pub fn for_programs() -> &'static Self {
        static OWN: LazyLock<Catalogue> = LazyLock::new(|| Catalogue::new(Language::English, None));
        &OWN
    }

    /// A message that takes no arguments.
    pub fn text<'a>(&'a self, key: &'a str) -> &'a str {
        self.texts.get(key).map_or(key, String::as_str)
    }

    pub fn has(&self, key: &str) -> bool {
        self.bundle.has_message(key)
    }

    pub fn word(&self, phrase: &Phrase) -> String {
        let args = phrase.args.iter().map(|(name, argument)| {
            let value: FluentValue<'_> = match argument {
                Argument::Number(number) => number.into(),
                Argument::Text(text) => text.into(),
                Argument::Phrase(inner) => self.word(inner).into(),
            };
            (&**name, value)
        });
        self.format(&phrase.key, Some(&args.collect()))
    }

    fn format(&self, key: &str, args: Option<&FluentArgs<'_>>) -> String {
        match self.bundle.get_message(key).and_then(|message| message.value()) {
            Some(pattern) => self.bundle.format_pattern(pattern, args, &mut Vec::new()).into(),
            None => key.to_owned(),
        }
    }

    /// The messages of one part, with `{name}` for each argument. A plural form that differs from
    /// `other` has a key of its own, such as `n_points.few`.
    pub fn templates(language: Language, part: &str) -> Map<String, Value> {
        let (counting, mut templates) = (Self::new(language, Some(keep_count_open)), Map::new());
        for (_, key, names) in MESSAGES.iter().filter(|(own, ..)| *own == part) {
            let catalogue = if names.contains(&"n") { &counting } else { Self::of(language) };
            let template = |plural: &str| {
                let hole = |name| if name == "n" { plural.into() } else { format!("{{{name}}}") };
                catalogue
                    .format(key, Some(&names.iter().map(|name| (*name, hole(*name))).collect()))
            };
            let other = template("other");
            for (plural, own) in PLURALS.map(|plural| (plural, template(plural))) {
                templates.extend((own != other).then(|| (format!("{key}.{plural}"), own.into())));
            }
            templates.insert((*key).to_owned(), other.into());
        }
        templates
    }
}

/// A category's name chooses its form, and is then written as a hole.
fn keep_count_open(value: &FluentValue<'_>, _: &IntlLangMemoizer) -> Option<String> {
    matches!(value, FluentValue::String(text) if text == "other" || PLURALS.contains(&&**text))
        .then(|| "{n}".to_owned())
}

struct Digits(Locale);

impl Memoizable for Digits {
    type Args = ();
    type Error = Infallible;

    fn construct(language: LanguageIdentifier, (): ()) -> Result<Self, Infallible> {
        Ok(Self(language.to_string().parse().unwrap_or(Locale::UNKNOWN)))
    }
}

/// From five digits on, so that a year stays as it is.
fn group_digits(value: &FluentValue<'_>, memory: &IntlLangMemoizer) -> Option<String> {
    let FluentValue::Number(number) = value else { return None };
    let Ok(locale) = memory.with_try_get((), |digits: &Digits| (&digits.0).into());
    let formatter = DecimalFormatter::try_new(locale, GroupingStrategy::Min2.into()).ok()?;
    Some(formatter.format_to_string(&(number.value as i64).into()))
}
