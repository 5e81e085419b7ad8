//! Removes the differences that seldom matter: Unicode form, letter case and accents.

use unicode_normalization::{UnicodeNormalization, char::is_combining_mark};

/// One way of writing each sign, whatever the keyboard: x² is x^2, and <= is ≤. Case and accents stay.
pub fn tidy(text: &str) -> String {
    let mut tidy = String::with_capacity(text.len());
    let mut chars = text.trim().chars().filter(|c| !is_invisible(*c)).peekable();
    let mut is_raised = false;
    while let Some(c) = chars.next() {
        let was_raised = std::mem::replace(&mut is_raised, "⁰¹²³⁴⁵⁶⁷⁸⁹⁺⁻ⁿˣ".contains(c));
        match c {
            _ if is_raised && !was_raised => tidy.extend(['^', c]),
            // The mark of an ordinal, which people also type for degrees.
            'º' | 'ª' if tidy.trim_end().ends_with(|c: char| c.is_ascii_digit()) => {
                tidy.extend(chars.peek().filter(|next| "CFcf".contains(**next)).map(|_| '°'));
            }
            '¼'..='¾' | '⅐'..='⅞' => tidy.extend([' ', c]),
            '´' => tidy.push('\''),
            _ => tidy.push(c),
        }
    }
    if !tidy.is_ascii() {
        tidy = tidy.nfkc().map(interchanged).collect();
    }
    for (typed, sign) in
        [("<=", "≤"), (">=", "≥"), ("!=", "≠"), ("->", "→"), ("+/-", "±"), ("+-", "±")]
    {
        if tidy.contains(typed) {
            tidy = tidy.replace(typed, sign);
        }
    }
    tidy.trim().to_owned()
}

/// One of the signs or letters that keyboards give for each other.
fn interchanged(c: char) -> char {
    match c {
        _ if is_apostrophe(c) => '\'',
        '−' | '–' | '‐' | '—' => '-',
        '“' | '”' | '„' | '«' | '»' => '"',
        '⁄' | '∕' => '/',
        '⋅' => '·',
        '⩽' => '≤',
        '⩾' => '≥',
        // Katakana to hiragana.
        'ァ'..='ヶ' => char::from_u32(c as u32 - 0x60).unwrap_or(c),
        // Persian and Arabic layouts.
        'ی' | 'ى' => 'ي',
        'ک' => 'ك',
        'ة' => 'ه',
        _ => ascii_digit(c),
    }
}

/// As it is typed without those keys: München is Muenchen. `None` if that changes nothing.
pub fn spelled_out(text: &str) -> Option<String> {
    const LETTERS: [(char, &str); 10] = [
        ('œ', "oe"),
        ('æ', "ae"),
        ('ä', "ae"),
        ('ö', "oe"),
        ('ü', "ue"),
        ('å', "aa"),
        ('Ä', "Ae"),
        ('Ö', "Oe"),
        ('Ü', "Ue"),
        ('Å', "Aa"),
    ];
    let has_any = !text.is_ascii() && LETTERS.iter().any(|(letter, _)| text.contains(*letter));
    has_any.then(|| {
        LETTERS.iter().fold(text.to_owned(), |text, (letter, pair)| text.replace(*letter, pair))
    })
}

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
    // Cyrillic й is a letter of its own.
    let mut before = ' ';
    let is_kept =
        |c: &char| (std::mem::replace(&mut before, *c), *c) == ('и', '\u{306}') || !is_accent(*c);
    for c in lower.nfd().filter(is_kept).nfc() {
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

/// In these scripts one sign or mark more or less makes another word, so nothing is a slip: those of
/// India and South-East Asia, and Chinese, Japanese and Korean.
pub fn is_of_a_terse_script(c: char) -> bool {
    matches!(c, '\u{900}'..='\u{109f}' | '\u{1780}'..='\u{17ff}' | '\u{3040}'..)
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
