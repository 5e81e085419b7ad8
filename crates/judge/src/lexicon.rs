//! Words and names from public lexicons. `scripts/lexicon.py` builds the files.

use std::{io::Read, sync::LazyLock};

use flate2::read::GzDecoder;

use crate::{class::Class, language::Language};

/// Sorted lines of a key, a tab and a value. They are searched where they lie, since a map of so
/// many would take several times the memory.
struct Table {
    text: String,
    /// The first bytes of a line, and where it starts, at even steps through the text. A search
    /// of these stays in the processor's cache, and leaves only a few lines to read.
    signposts: Vec<(u128, u32)>,
}

const SIGNPOST_BYTES: usize = 512;

/// Its first bytes, as a number in the same order.
fn start_of(text: &[u8]) -> u128 {
    u128::from_be_bytes(std::array::from_fn(|at| text.get(at).copied().unwrap_or(0)))
}

static WORDS: LazyLock<Table> =
    LazyLock::new(|| Table::unpack(include_bytes!("../lexicon/words.gz")));
static NAMES: LazyLock<Table> =
    LazyLock::new(|| Table::unpack(include_bytes!("../lexicon/names.gz")));
static FORMS: LazyLock<Table> =
    LazyLock::new(|| Table::unpack(include_bytes!("../lexicon/forms.gz")));

impl Table {
    fn unpack(packed: &[u8]) -> Self {
        // gzip ends with the text's size. A buffer that grew to it would take a third more.
        let size = packed.last_chunk().map_or(0, |size| u32::from_le_bytes(*size));
        let mut text = String::with_capacity(size as usize);
        GzDecoder::new(packed).read_to_string(&mut text).expect("the lexicon is built in whole");
        let line_after = |at: usize| {
            let start = at + text.as_bytes()[at..].iter().position(|byte| *byte == b'\n')? + 1;
            (start < text.len()).then(|| (start_of(&text.as_bytes()[start..]), start as u32))
        };
        Self {
            signposts: (0..text.len()).step_by(SIGNPOST_BYTES).filter_map(line_after).collect(),
            text,
        }
    }

    /// The entries from the first whose key is not before this one.
    fn entries_from(&self, key: &str) -> impl Iterator<Item = (&str, &str)> + use<'_> {
        let (bytes, wanted) = (self.text.as_bytes(), start_of(key.as_bytes()));
        let (before, after) =
            self.signposts.split_at(self.signposts.partition_point(|(start, _)| *start < wanted));
        let mut low = before.last().map_or(0, |(_, at)| *at as usize);
        let mut high = after
            .iter()
            .find(|(start, _)| *start > wanted)
            .map_or(bytes.len(), |(_, at)| *at as usize);
        while low < high {
            let before = &bytes[low..(low + high) / 2];
            let start = low + before.iter().rposition(|byte| *byte == b'\n').map_or(0, |at| at + 1);
            if bytes[start..bytes.len().min(start + key.len())] < *key.as_bytes() {
                low = start + bytes[start..].iter().take_while(|byte| **byte != b'\n').count() + 1;
            } else {
                high = start;
            }
        }
        self.text[low..].lines().filter_map(|line| line.split_once('\t'))
    }

    fn get(&self, key: &str) -> Option<&str> {
        self.entries_from(key).next().filter(|(own, _)| *own == key).map(|(_, value)| value)
    }
}

/// Unpacks the tables now, which takes some 50 ms, so that no guess waits for it.
pub fn prepare() {
    for table in [&WORDS, &NAMES, &FORMS] {
        LazyLock::force(table);
    }
}

fn class_of_marks(value: &str, language: &Language) -> Class {
    let class = |mark: char| match mark {
        _ if Some(mark) == language.lexicon => Class::COMMON,
        _ if Some(mark.to_ascii_lowercase()) == language.lexicon => Class::RARE,
        // Every language borrows from English.
        'e' => Class::RARE,
        't' => Class::TERM,
        'c' => Class::SUBSTANCE,
        'g' => Class::GIVEN_NAME,
        'h' => Class::PERSON,
        'm' => Class::MONONYM,
        'l' => Class::PLACE,
        'r' => Class::REGION,
        'o' => Class::PEOPLE,
        'x' => Class::PROPER,
        _ => Class::NONE,
    };
    value.chars().take_while(|mark| *mark != ' ').map(class).fold(Class::NONE, |all, own| all | own)
}

/// The roles of a folded word, or of a name with its words run together.
pub fn class_of(key: &str, language: &Language) -> Class {
    WORDS.get(key).map_or(Class::NONE, |value| class_of_marks(value, language))
}

/// Each entry whose key starts so: its key, its roles and its written form.
pub fn starting(
    start: &str,
    language: &Language,
) -> impl Iterator<Item = (&'static str, Class, &'static str)> {
    WORDS.entries_from(start).take_while(move |(key, _)| key.starts_with(start)).map(
        |(key, value)| {
            (
                key,
                class_of_marks(value, language),
                value.split_once(' ').map_or(key, |(_, written)| written),
            )
        },
    )
}

/// What else the thing with this key is called.
pub fn other_names(key: &str) -> impl Iterator<Item = &'static str> + use<> {
    NAMES.get(key).into_iter().flat_map(|names| names.split('|'))
}

pub fn british_spelling(word: &str) -> Option<&'static str> {
    FORMS.get(&format!("spelling {word}"))
}

pub fn irregular_singular(word: &str) -> Option<&'static str> {
    FORMS.get(&format!("plural {word}"))
}

pub fn is_nickname(short: &str, full: &str) -> bool {
    FORMS.get(&format!("nickname {short} {full}")).is_some()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_table_is_sorted_and_its_ends_are_found() {
        for table in [&*WORDS, &*NAMES, &*FORMS] {
            let keys: Vec<&str> = table.entries_from("").map(|(key, _)| key).collect();
            assert!(keys.is_sorted());
            let sample = keys.iter().step_by(97).chain(keys.last());
            assert_eq!(sample.clone().find(|key| table.get(key).is_none()), None);
            assert_eq!(table.get("\u{10ffff}"), None);
        }
    }
}
