//! Removes the differences that no mode cares about: letter case, Unicode form and accents.

use unicode_normalization::{UnicodeNormalization, char::is_combining_mark};

/// Lower case in composed compatibility form, accents kept.
pub fn lower(text: &str) -> String {
    if text.is_ascii() {
        return text.to_ascii_lowercase();
    }
    let mut spaced = String::with_capacity(text.len());
    for c in text.chars().filter(|c| !is_invisible(*c)) {
        match c {
            // Decomposed, this would be a space and a combining accent.
            '´' => spaced.push('\''),
            // Decomposed, 1½ would read as 11⁄2.
            '¼'..='¾' | '⅐'..='⅞' => spaced.extend([' ', c]),
            _ => spaced.push(c),
        }
    }
    // The round trip through upper case joins ß with ss and ς with σ.
    let cased = spaced.nfkd().flat_map(char::to_lowercase).flat_map(char::to_uppercase);
    cased.flat_map(char::to_lowercase).nfkc().map(ascii_digit).collect()
}

/// Drops the accents from the result of [`lower`].
pub fn unaccent(lower: &str) -> String {
    if lower.is_ascii() {
        return lower.to_owned();
    }
    let mut bare = String::with_capacity(lower.len());
    for c in lower.nfd().filter(|c| !is_accent(*c)).nfc() {
        match c {
            'æ' => bare.push_str("ae"),
            'œ' => bare.push_str("oe"),
            'þ' => bare.push_str("th"),
            'ø' => bare.push('o'),
            'đ' | 'ð' => bare.push('d'),
            'ł' => bare.push('l'),
            'ħ' => bare.push('h'),
            _ => bare.push(c),
        }
    }
    bare
}

pub fn fold(text: &str) -> String {
    unaccent(&lower(text))
}

/// Vowel signs in Indic scripts and Thai are marks too, but they spell the word.
pub fn is_word_char(c: char) -> bool {
    c.is_ascii_alphanumeric()
        || (!c.is_ascii() && !is_apostrophe(c) && (c.is_alphanumeric() || is_combining_mark(c)))
}

pub fn is_apostrophe(c: char) -> bool {
    matches!(c, '\'' | '’' | '‘' | '`' | 'ʼ' | 'ʻ' | 'ʿ' | 'ʾ')
}

pub fn is_minus(c: char) -> bool {
    matches!(c, '-' | '−' | '–' | '‐')
}

/// Marks that writers often leave out: Latin, Greek and Cyrillic accents, Hebrew and Arabic vowels.
fn is_accent(c: char) -> bool {
    // U+0338 strikes a symbol through, as in ≠.
    matches!(c, '\u{300}'..='\u{337}' | '\u{339}'..='\u{36f}' | '\u{591}'..='\u{5bd}'
        | '\u{5c1}'..='\u{5c7}' | '\u{640}' | '\u{64b}'..='\u{65f}' | '\u{670}')
}

/// Soft hyphens, direction marks, joiners and emoji style selectors, which keyboards add unseen.
fn is_invisible(c: char) -> bool {
    matches!(c, '\u{ad}' | '\u{200b}'..='\u{200f}' | '\u{202a}'..='\u{202e}' | '\u{2060}'
        | '\u{fe0e}' | '\u{fe0f}' | '\u{feff}')
}

fn ascii_digit(c: char) -> char {
    // The zeros of Arabic, Persian, Devanagari, Bengali and Thai digits.
    const ZEROS: [u32; 5] = [0x660, 0x6f0, 0x966, 0x9e6, 0xe50];
    ZEROS.iter().find_map(|zero| char::from_digit((c as u32).checked_sub(*zero)?, 10)).unwrap_or(c)
}
