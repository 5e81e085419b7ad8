use std::{borrow::Cow, fmt};

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

/// Something to say, which each reader words in their own language. `Display` gives the English.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
pub struct Phrase {
    pub key: Cow<'static, str>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub args: Vec<(Cow<'static, str>, Argument)>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum Argument {
    Number(i64),
    Text(String),
    Phrase(Phrase),
}

impl Phrase {
    /// Use [`crate::phrase!`], which checks the key.
    pub fn new(key: &'static str, args: &[(&'static str, &dyn ToArgument)]) -> Self {
        let args = args.iter().map(|(name, value)| (Cow::from(*name), value.to_argument()));
        Self { key: key.into(), args: args.collect() }
    }

    /// A text that is not translated: an author's own, or one that is meant for a program.
    pub fn verbatim(text: impl ToArgument) -> Self {
        crate::phrase!(verbatim, text)
    }

    /// `None` if it is [verbatim](Self::verbatim), and so adds nothing to its English.
    pub fn translatable(self) -> Option<Self> {
        Some(self).filter(|phrase| phrase.key != crate::key!(verbatim, text))
    }
}

impl fmt::Display for Phrase {
    #[cfg(not(target_arch = "wasm32"))]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&crate::Catalogue::for_programs().word(self))
    }

    /// A page has only its own language, and shows the phrase in that.
    #[cfg(target_arch = "wasm32")]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.key)
    }
}

impl std::error::Error for Phrase {}

impl From<String> for Phrase {
    fn from(text: String) -> Self {
        Self::verbatim(text)
    }
}

impl From<&str> for Phrase {
    fn from(text: &str) -> Self {
        Self::verbatim(text)
    }
}

pub trait ToArgument {
    fn to_argument(&self) -> Argument;
}

macro_rules! numbers {
    ($($number:ty),*) => {$(
        impl ToArgument for $number {
            fn to_argument(&self) -> Argument {
                Argument::Number(i128::from(*self).try_into().unwrap_or(i64::MAX))
            }
        }
    )*};
}

numbers!(u8, u16, u32, u64, i32, i64);

impl ToArgument for usize {
    fn to_argument(&self) -> Argument {
        (*self as u64).to_argument()
    }
}

impl ToArgument for str {
    fn to_argument(&self) -> Argument {
        Argument::Text(self.to_owned())
    }
}

impl ToArgument for String {
    fn to_argument(&self) -> Argument {
        Argument::Text(self.clone())
    }
}

impl ToArgument for Phrase {
    fn to_argument(&self) -> Argument {
        Argument::Phrase(self.clone())
    }
}

impl<T: ToArgument + ?Sized> ToArgument for &T {
    fn to_argument(&self) -> Argument {
        (**self).to_argument()
    }
}
