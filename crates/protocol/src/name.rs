use std::{fmt, ops::RangeInclusive};

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use unicode_normalization::{UnicodeNormalization, char::is_combining_mark};

use crate::{Code, Refusal, one_line, phrase};

/// What a player or a team is called.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
pub struct Name(String);

impl Name {
    pub const CHARS: RangeInclusive<usize> = 2..=50;

    /// Letters and digits in any script, with spaces and ordinary punctuation.
    pub fn parse(typed: &str) -> Result<Self, Refusal> {
        Self::with(typed, "'’‘\"“”„-–.,_!?¡¿&()#:;·%=+*/@$€£").ok_or_else(|| {
            let rule = phrase!(a_name_has_2_to_50);
            Refusal::new(Code::InvalidName, rule)
        })
    }

    /// An organiser's name, which may be an email address.
    pub fn account(typed: &str) -> Result<Self, Refusal> {
        Self::with(typed, "'’-._@+").ok_or_else(|| Code::InvalidName.into())
    }

    fn with(typed: &str, punctuation: &str) -> Option<Self> {
        if typed.trim().contains(char::is_control) {
            return None;
        }
        let name: String = one_line(typed).nfc().collect();
        // Hangul fillers count as letters, but show nothing.
        let filler = |c| matches!(c, '\u{115f}' | '\u{1160}' | '\u{3164}' | '\u{ffa0}');
        let letter = |c: char| c.is_alphanumeric() && !filler(c);
        let allowed = |c| {
            letter(c) || c == ' ' || is_combining_mark(c) || is_joiner(c) || punctuation.contains(c)
        };
        let fits = Self::CHARS.contains(&name.chars().count());
        (fits && name.chars().all(allowed) && name.chars().any(letter)).then_some(Self(name))
    }

    pub fn as_str(&self) -> &str {
        &self.0
    }

    /// Equal for names that differ only in letter case, Unicode form or the style of apostrophe.
    pub fn key(&self) -> String {
        let shown =
            self.0.nfkc().filter(|c| !is_joiner(*c)).map(|c| if c == '’' { '\'' } else { c });
        shown.flat_map(char::to_uppercase).flat_map(char::to_lowercase).collect()
    }
}

/// Persian and Indic spelling needs these, though they show nothing themselves.
fn is_joiner(c: char) -> bool {
    matches!(c, '\u{200c}' | '\u{200d}' | '\u{34f}' | '\u{fe00}'..='\u{fe0f}')
}

impl crate::ToArgument for Name {
    fn to_argument(&self) -> crate::Argument {
        self.0.to_argument()
    }
}

impl fmt::Display for Name {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn names_may_be_in_any_script() {
        for name in ["Jo", "Zoe\u{308} 2", "李明", "प्रिया", "Ольга", "ليلى", &"x".repeat(50)]
        {
            assert!(Name::parse(name).is_ok(), "{name}");
        }
    }

    #[test]
    fn other_names_are_refused() {
        for name in ["", " J ", "<b>Ivy</b>", "...", "a\0b", "\u{3164}\u{3164}", &"x".repeat(51)] {
            assert_eq!(Name::parse(name).unwrap_err().code, Code::InvalidName, "{name}");
        }
    }

    #[test]
    fn names_may_have_punctuation() {
        for name in ["Anne-Marie O'Brien", "100% Wrong", "E=MC Hammer", "AC/DC + Friends"] {
            assert!(Name::parse(name).is_ok(), "{name}");
        }
    }

    #[test]
    fn case_and_spacing_make_no_new_name() {
        let key = |name| Name::parse(name).unwrap().key();
        assert_eq!(key("  Zoë   Strauß "), key("ZOE\u{308} STRAUSS"));
        assert_ne!(key("Zoë"), key("Zoe"));
    }
}
