//! What an organiser's pack editor and importer see and send, answers included.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

pub const MAX_MEDIA_BYTES: usize = 20 << 20;
/// The largest question file, in bytes: room for some 200,000 questions.
pub const MAX_IMPORT_BYTES: usize = 100 << 20;
/// The largest zip of a pack or a hunt, packed or not. Its files pass through memory one at a time.
pub const MAX_ZIP_BYTES: usize = 1200 << 20;
pub const PAGE_SIZE: usize = 50;

macro_rules! draft {
    ($($field:ident = $heading:literal,)*) => {
        /// A question as a form or a spreadsheet row holds it: all text, with one entry of a list on
        /// each line. The fields are the keys of the pack format.
        #[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
        #[serde(default)]
        pub struct Draft { $(pub $field: String,)* }

        impl Draft {
            /// Each field's key, and its heading in an exported sheet.
            pub const FIELDS: &[(&str, &str)] = &[$((stringify!($field), $heading),)*];

            pub fn from_fn(mut value: impl FnMut(&str) -> String) -> Self {
                Self { $($field: value(stringify!($field)),)* }
            }

            /// In the order of [`Draft::FIELDS`].
            pub fn values(&self) -> Vec<&str> {
                vec![$(&self.$field,)*]
            }
        }
    };
}

draft! {
    text = "Question",
    answer = "Answer",
    accept = "Also accept",
    wrong = "Wrong choices",
    theme = "Theme",
    difficulty = "Difficulty",
    hint = "Hint",
    explanation = "Explanation",
    kind = "Kind",
    reject = "Reject",
    also_right = "Other right choices",
    pick_all = "Pick all",
    items = "Items in order",
    tolerance = "Tolerance",
    seconds = "Seconds",
    judge = "Judge",
    accents_count = "Accents count",
    image = "Image",
    image_alt = "Image description",
    audio = "Audio",
}

/// What a spreadsheet's column holds.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum Role {
    Ignore,
    Question,
    /// The right answer, as its text or as its option's letter or number.
    Answer,
    AnswerText,
    AnswerPlace,
    /// One of the choices, the right one among them.
    Option,
    Wrong,
    Accept,
    Kind,
    Theme,
    Difficulty,
    Hint,
    Explanation,
    Seconds,
}

/// A column of a sheet that could not be understood, for the organiser to name.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
pub struct Column {
    pub samples: Vec<String>,
    pub role: Role,
}

/// The organiser's word on what each column holds.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
pub struct Columns {
    pub roles: Vec<Role>,
    pub has_header: bool,
}

/// Something in a file that was left out.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
pub struct Problem {
    /// Such as "question 3" or "row 9".
    pub place: String,
    pub message: String,
    /// How many usable questions come before it, and what could be read of it.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub remains: Option<(usize, Box<Draft>)>,
}

/// The first line of an import's body; the file follows it.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(default)]
pub struct ImportOptions {
    pub file_name: String,
    pub title: Option<String>,
    pub columns: Option<Columns>,
    /// By the places of the problems that they mend.
    pub mended: Vec<(String, Draft)>,
    /// Without this it is a preview.
    pub save: bool,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum Imported {
    Unclear {
        message: String,
        columns: Vec<Column>,
        has_header: bool,
    },
    Preview {
        title: String,
        count: usize,
        first: Vec<Draft>,
        /// What each mended entry has become, by the place of its problem.
        mended: Vec<(String, Draft)>,
        problems: Vec<Problem>,
        duplicates: Vec<String>,
    },
    Saved {
        slug: String,
    },
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
pub struct PackEntry {
    pub slug: String,
    pub title: String,
    pub questions: u32,
    pub private: bool,
    pub built_in: bool,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
pub struct PackPage {
    pub pack: PackEntry,
    /// How many questions match the search, and one page of them with their places from 0.
    pub matching: usize,
    pub questions: Vec<(usize, Draft)>,
    /// The titles of the organiser's quizzes that use the pack, each with its questions' places.
    pub quizzes: Vec<(String, Vec<usize>)>,
}

/// An edit names the question as the editor last saw it, so that one tab cannot undo another's work.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum Edit {
    Rename { from: String, to: String },
    Share(bool),
    Add(Box<Draft>),
    Change { at: usize, seen: Box<Draft>, to: Box<Draft> },
    Move { at: usize, seen: Box<Draft>, to: usize },
    Copy { at: usize, seen: Box<Draft> },
    Remove { at: usize, seen: Box<Draft> },
}

/// What the server makes of a draft.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, JsonSchema)]
pub struct Review {
    pub warnings: Vec<String>,
    pub verdict: Option<(crate::Verdict, String)>,
}
