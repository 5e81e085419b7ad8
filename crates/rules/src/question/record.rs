//! A question as files and the database hold it: the keys of the pack format, side by side.

use judge::Mode;
use protocol::{
    Phrase, one_line,
    pack::Difficulty,
    phrase,
    question::{Draft, Kind},
    quiz::SECONDS,
};
use serde::{Deserialize, Serialize};

use super::{Form, Pack, Prompt, Question, parts};

const MAX_ID_CHARS: usize = 64;
const MAX_TEXT_CHARS: usize = 4000;
/// A choice is read, not typed, so it may be longer than a guess.
pub(super) const MAX_CHOICE_CHARS: usize = 500;
const MAX_ENTRIES: usize = 200;

macro_rules! record {
    ($($(#[$doc:meta])* $key:ident: $type:ty,)*) => {
        /// Any mixture of keys, sound or not; [`Record::into_question`] tells which. It is stored
        /// in this form: add keys, never rename one.
        #[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
        #[serde(default)]
        pub struct Record {
            $($(#[$doc])* #[serde(skip_serializing_if = "is_default")] pub $key: $type,)*
        }

        impl Record {
            /// `None` for a key that the format lacks.
            pub fn shape_of(key: &str) -> Option<Shape> {
                match key { $(stringify!($key) => Some(<$type>::SHAPE),)* _ => None }
            }

            pub fn from_draft(draft: &Draft) -> Result<Self, Phrase> {
                Ok(Self { $($key: Value::from_text(&draft.$key)?,)* })
            }

            pub fn to_draft(&self) -> Draft {
                Draft { $($key: self.$key.to_text(),)* }
            }

            /// Every text that it holds.
            pub fn texts(&self) -> impl Iterator<Item = &String> {
                [$(self.$key.texts(),)*].into_iter().flatten()
            }
        }
    };
}

record! {
    id: Option<String>,
    kind: Option<Kind>,
    theme: String,
    text: String,
    answer: String,
    accept: Vec<String>,
    reject: Vec<String>,
    wrong: Vec<String>,
    hint: Option<String>,
    explanation: Option<String>,
    difficulty: Option<Difficulty>,
    judge: Option<Mode>,
    accents_count: bool,
    /// More choices that are right. Any one counts, unless `pick_all` is set.
    also_right: Vec<String>,
    pick_all: bool,
    /// In the right order, or the answers of a list.
    items: Vec<String>,
    tolerance: Option<f64>,
    seconds: Option<u32>,
    image: Option<String>,
    image_alt: Option<String>,
    audio: Option<String>,
    language: Option<String>,
    pairs: Vec<[String; 2]>,
    /// How many of a list's items are asked for.
    need: Option<u32>,
}

fn is_default<T: Default + PartialEq>(value: &T) -> bool {
    *value == T::default()
}

impl Record {
    /// Trims every text and drops blank and repeated entries, or says why it can't be used.
    pub fn into_question(mut self) -> Result<Question, Phrase> {
        self.tidy()?;
        if self.text.is_empty() {
            return Err(phrase!(the_question_text_is_empty));
        }
        self.check_lengths()?;
        let question = Question::try_from(self)?;
        question.form.check_limits()?;
        Ok(question)
    }

    fn tidy(&mut self) -> Result<(), Phrase> {
        // Keeps line breaks, but no stray spaces or control characters.
        let lines = |text: &str| {
            text.lines().map(one_line).collect::<Vec<_>>().join("\n").trim().to_owned()
        };
        (self.text, self.theme) = (lines(&self.text), one_line(&self.theme));
        self.answer = one_line(&self.answer);
        self.language = Pack::tidy_language(self.language.as_deref().unwrap_or_default())?;
        self.id = self.id.as_deref().map(one_line).filter(|id| !id.is_empty());
        let Self { hint, explanation, image, image_alt, audio, .. } = self;
        for text in [hint, explanation, image, image_alt, audio] {
            *text = text.as_deref().map(lines).filter(|text| !text.is_empty());
        }
        // An item may come twice, as a letter does in a word.
        tidy_list("items", &mut self.items, |_, _| true)?;
        for side in self.pairs.as_flattened_mut() {
            *side = one_line(side);
            limit(phrase!(choice_or_alternative), side, MAX_CHOICE_CHARS)?;
        }
        let Self { answer, also_right, accept, reject, wrong, .. } = self;
        tidy_list("also_right", also_right, |text, kept| text != answer && !kept.contains(text))?;
        for (key, list) in [("accept", accept), ("reject", reject), ("wrong", wrong)] {
            tidy_list(key, list, |text, kept| {
                text != answer && !also_right.contains(text) && !kept.contains(text)
            })?;
        }
        self.pick_all &= !self.also_right.is_empty();
        Ok(())
    }

    fn check_lengths(&self) -> Result<(), Phrase> {
        limit(phrase!(theme), &self.theme, Pack::MAX_TITLE_CHARS)?;
        limit(phrase!(question_text), &self.text, MAX_TEXT_CHARS)?;
        for (name, text, most) in [
            (phrase!(id), &self.id, MAX_ID_CHARS),
            (phrase!(hint), &self.hint, MAX_TEXT_CHARS),
            (phrase!(explanation), &self.explanation, MAX_TEXT_CHARS),
            (phrase!(pictures_description), &self.image_alt, MAX_TEXT_CHARS),
            (phrase!(name_of_a_media_file), &self.image, 200),
            (phrase!(name_of_a_media_file), &self.audio, 200),
        ] {
            limit(name, text.as_deref().unwrap_or(""), most)?;
        }
        if self.seconds.is_some_and(|seconds| !SECONDS.contains(&seconds)) {
            return Err(phrase!(
                the_time_must_be_from_min,
                min = SECONDS.start(),
                max = SECONDS.end()
            ));
        }
        Ok(())
    }
}

pub fn limit(name: Phrase, text: &str, most: usize) -> Result<(), Phrase> {
    match text.chars().count() {
        length if length <= most => Ok(()),
        length => Err(phrase!(the_name_has_length_characters, name, length, most)),
    }
}

fn tidy_list(
    key: &str,
    list: &mut Vec<String>,
    is_wanted: impl Fn(&String, &[String]) -> bool,
) -> Result<(), Phrase> {
    if list.len() > MAX_ENTRIES {
        return Err(phrase!(
            there_are_count_entries_under_key,
            count = list.len(),
            key,
            most = MAX_ENTRIES
        ));
    }
    for text in std::mem::take(list).iter().map(|text| one_line(text)) {
        limit(phrase!(choice_or_alternative), &text, MAX_CHOICE_CHARS)?;
        if !text.is_empty() && is_wanted(&text, list) {
            list.push(text);
        }
    }
    Ok(())
}

/// Checks no limits, so that what was stored under other ones still opens.
impl TryFrom<Record> for Question {
    type Error = Phrase;

    fn try_from(mut record: Record) -> Result<Self, Phrase> {
        let form = Form::read(&mut record)?;
        let Record {
            id,
            text,
            theme,
            hint,
            explanation,
            difficulty,
            seconds,
            image,
            image_alt,
            audio,
            ..
        } = record;
        let prompt =
            Prompt { text, theme, hint, explanation, difficulty, seconds, image, image_alt, audio };
        Ok(Self { id, prompt, form })
    }
}

impl From<Question> for Record {
    fn from(Question { id, prompt, form }: Question) -> Self {
        let Prompt { text, theme, hint, explanation, difficulty, seconds, image, image_alt, audio } =
            prompt;
        let own = form.write();
        Self {
            id,
            // A text with gaps is its form's, since it holds the answers.
            text: if own.text.is_empty() { text } else { own.text },
            theme,
            hint,
            explanation,
            difficulty,
            seconds,
            image,
            image_alt,
            audio,
            ..own
        }
    }
}

impl Question {
    pub fn from_draft(draft: &Draft) -> Result<Self, Phrase> {
        Record::from_draft(draft)?.into_question()
    }

    pub fn to_draft(&self) -> Draft {
        Record::from(self.clone()).to_draft()
    }
}

/// What a key holds, for readers that are lenient about how it is written.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Shape {
    Text,
    List,
    Pairs,
    /// One of a few words, in any letter case.
    Name,
    Other,
}

/// A key's value, which a draft holds as text.
trait Value: Sized {
    const SHAPE: Shape;

    fn from_text(text: &str) -> Result<Self, Phrase>;

    fn to_text(&self) -> String;

    fn texts(&self) -> &[String] {
        &[]
    }
}

impl Value for String {
    const SHAPE: Shape = Shape::Text;

    fn from_text(text: &str) -> Result<Self, Phrase> {
        Ok(text.to_owned())
    }

    fn to_text(&self) -> String {
        self.clone()
    }

    fn texts(&self) -> &[String] {
        std::slice::from_ref(self)
    }
}

impl Value for Option<String> {
    const SHAPE: Shape = Shape::Text;

    fn from_text(text: &str) -> Result<Self, Phrase> {
        Ok(Some(text.to_owned()))
    }

    fn to_text(&self) -> String {
        self.clone().unwrap_or_default()
    }

    fn texts(&self) -> &[String] {
        self.as_slice()
    }
}

impl Value for Vec<String> {
    const SHAPE: Shape = Shape::List;

    fn from_text(text: &str) -> Result<Self, Phrase> {
        Ok(text.lines().filter(|line| !line.trim().is_empty()).map(str::to_owned).collect())
    }

    fn to_text(&self) -> String {
        self.join("\n")
    }

    fn texts(&self) -> &[String] {
        self
    }
}

/// A pair is a line with a bar between its sides, or a tab as a spreadsheet's rows are pasted.
impl Value for Vec<[String; 2]> {
    const SHAPE: Shape = Shape::Pairs;

    fn from_text(text: &str) -> Result<Self, Phrase> {
        let pair = |line: &str| {
            <[String; 2]>::try_from(parts::split(&line.trim().replace('\t', "|")))
                .map_err(|_| phrase!(line_is_not_a_pair_put, line))
        };
        text.lines().filter(|line| !line.trim().is_empty()).map(pair).collect()
    }

    fn to_text(&self) -> String {
        let line =
            |pair: &[String; 2]| pair.each_ref().map(|side| side.replace('|', "\\|")).join(" | ");
        self.iter().map(line).collect::<Vec<_>>().join("\n")
    }

    fn texts(&self) -> &[String] {
        self.as_flattened()
    }
}

impl Value for bool {
    const SHAPE: Shape = Shape::Other;

    fn from_text(text: &str) -> Result<Self, Phrase> {
        Ok(!matches!(&*text.trim().to_lowercase(), "" | "no" | "false" | "0"))
    }

    fn to_text(&self) -> String {
        if *self { "yes" } else { "" }.to_owned()
    }
}

/// Values that are left out when their text is empty.
macro_rules! optional {
    ($($type:ty: $shape:ident, $read:expr, $write:expr, $refusal:ident;)*) => {$(
        impl Value for Option<$type> {
            const SHAPE: Shape = Shape::$shape;

            fn from_text(text: &str) -> Result<Self, Phrase> {
                let (text, read): (_, fn(&str) -> Self) = (text.trim().to_lowercase(), $read);
                let refusal = || phrase!($refusal, text);
                (!text.is_empty()).then(|| read(&text).ok_or_else(refusal)).transpose()
            }

            fn to_text(&self) -> String {
                self.map($write).map(|value| value.to_string()).unwrap_or_default()
            }
        }
    )*};
}

optional! {
    Kind: Name, Kind::parse, Kind::as_str, not_a_kind;
    Difficulty: Name, Difficulty::parse, Difficulty::as_str, not_a_difficulty;
    Mode: Name, |text| text.parse().ok(), std::convert::identity, not_a_judge_mode;
    f64: Other, judge::number, std::convert::identity, not_a_number;
    u32: Other, |text| text.parse().ok(), std::convert::identity, not_a_whole_number;
}
