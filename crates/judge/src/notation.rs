//! Which marks in a text mean something, and when its capitals do.

use crate::{fold::is_word_char, language::Language, units::Unit};

pub const FUNCTIONS: [&str; 11] =
    ["sqrt", "cbrt", "sin", "cos", "tan", "log", "ln", "exp", "theta", "pi", "root"];
const ELEMENTS: &str = " H He Li Be B C N O F Ne Na Mg Al Si P S Cl Ar K Ca Sc Ti V Cr Mn Fe Co Ni Cu Zn Ga \
    Ge As Se Br Kr Rb Sr Y Zr Nb Mo Tc Ru Rh Pd Ag Cd In Sn Sb Te I Xe Cs Ba La Ce Pr Nd Pm Sm Eu Gd Tb \
    Dy Ho Er Tm Yb Lu Hf Ta W Re Os Ir Pt Au Hg Tl Pb Bi Po At Rn Fr Ra Ac Th Pa U Np Pu Am Cm Bk Cf Es \
    Fm Md No Lr Rf Db Sg Bh Hs Mt Ds Rg Cn Nh Fl Mc Lv Ts Og ";

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Notation {
    /// Hyphens, slashes and brackets are punctuation.
    Words,
    /// They are operators.
    Symbols,
    /// A chemical formula or equation.
    Chemical,
}

/// A sign that is never punctuation.
pub fn is_operator(c: char) -> bool {
    matches!(c, '<' | '>' | '=' | '^' | '+' | '±' | '×' | '÷' | '\u{2190}'..='\u{22ff}')
}

fn letter_runs(text: &str) -> impl Iterator<Item = &str> + Clone {
    text.split(|c: char| !c.is_alphabetic()).filter(|run| !run.is_empty())
}

/// The elements of a text that is nothing but a chemical formula or equation, in their order.
pub fn elements(text: &str) -> Option<Vec<&str>> {
    if text.contains(|c: char| !c.is_ascii_alphanumeric() && !" ()[]^+-=.·→⇌".contains(c)) {
        return None;
    }
    let mut found = Vec::new();
    for mut run in letter_runs(text)
        .filter(|run| !["s", "l", "g", "aq"].contains(run) || !text.contains(&format!("({run})")))
    {
        while !run.is_empty() {
            let length = 1 + run[1..].chars().take_while(char::is_ascii_lowercase).count();
            if length > 2 || !ELEMENTS.contains(&format!(" {} ", &run[..length])) {
                return None;
            }
            found.push(&run[..length]);
            run = &run[length..];
        }
    }
    Some(found).filter(|found| !found.is_empty())
}

impl Notation {
    /// `text` is tidy. "NO" and "In" are formulas only if `asks_for_symbol`.
    pub fn of(text: &str, asks_for_symbol: bool) -> Self {
        let has_digit = text.contains(|c: char| c.is_ascii_digit());
        let is_chemical = elements(text).is_some_and(|elements| {
            let is_one_piece =
                text.starts_with(char::is_alphabetic) && !text.contains([' ', '-', '=']);
            let is_compound =
                elements.len() > 1 && (has_digit || text.contains(char::is_lowercase));
            let is_ion = text.ends_with(['+', '-'])
                && text.contains(|c: char| c == '^' || c.is_lowercase() || c.is_ascii_digit());
            (is_one_piece && (asks_for_symbol || is_compound))
                || is_ion
                || text.contains(['→', '⇌'])
        });
        match is_chemical {
            true => Self::Chemical,
            false if text.contains(is_operator) || is_algebra(text, has_digit) => Self::Symbols,
            false => Self::Words,
        }
    }
}

/// Whether the guess puts a sign in or before an answer that has none to show that it is maths:
/// xy is not x-y or -xy.
pub fn parts_a_term(answer: &str, lower_guess: &str) -> bool {
    let is_term = (answer.len() <= 3 && answer.chars().all(|c| c.is_ascii_lowercase()))
        || answer.eq_ignore_ascii_case("infinity");
    is_term
        && lower_guess.contains(['-', '/'])
        && Notation::of(lower_guess, false) == Notation::Symbols
}

/// Whether a text with no plain operator is maths all the same: 2x, n-1, f(x) and (2, 5) are, but
/// B-52, yo-yo and 1939-1945 are not.
fn is_algebra(text: &str, has_digit: bool) -> bool {
    let longest = if has_digit || text.starts_with('-') { 3 } else { 1 };
    // A word that is spelled out: c-a-t.
    if text.split('-').count() > 2 && text.split('-').all(|part| part.len() == 1 && !has_digit) {
        return false;
    }
    let mut runs = letter_runs(text);
    if !runs
        .clone()
        .all(|run| run.chars().count() <= longest || FUNCTIONS.contains(&run) || run == "infinity")
    {
        return false;
    }
    let pairs = || text.chars().zip(text.chars().skip(1));
    let has_brackets = text.starts_with(['(', '[', '{'])
        || pairs().any(|(a, b)| matches!(b, '(' | '[') && a != ' ');
    let has_terms = text.contains(['-', '/', '*'])
        || pairs().any(|(a, b)| a.is_ascii_digit() && b.is_lowercase());
    let has_product = pairs().any(|(a, b)| a.is_ascii_digit() && b == '*');
    let is_call = runs.clone().count() > 1
        && runs.clone().any(|run| FUNCTIONS.contains(&run))
        && !text.contains(char::is_uppercase);
    has_brackets
        || has_product
        || is_call
        || (has_terms && runs.next().is_some() && !text.contains(char::is_uppercase))
}

/// What is left of a tidy, lower-case text without the spacing and punctuation that mean nothing.
/// A text of nothing but symbols keeps them all.
pub fn form(lower: &str, notation: Notation, language: &Language) -> String {
    if !lower.chars().any(is_word_char) {
        return lower.split_whitespace().collect();
    }
    let chars: Vec<char> = lower.chars().collect();
    let mut form = String::with_capacity(lower.len());
    for (at, &c) in chars.iter().enumerate() {
        match c {
            _ if is_word_char(c) => form.push(c),
            _ if notation == Notation::Chemical => form.push_str(chemical_mark(&chars, at)),
            _ => match number_mark(&chars, at, language)
                .or_else(|| other_mark(&chars, at, notation))
            {
                Some('.') if !form.ends_with(|c: char| c.is_ascii_digit()) => form.push_str("0."),
                Some(' ') if form.ends_with(' ') => {}
                mark => form.extend(mark.filter(|mark| *mark != THOUSANDS)),
            },
        }
    }
    if notation == Notation::Chemical { with_sorted_terms(&form) } else { form }
}

const THOUSANDS: char = '_';

fn number_mark(chars: &[char], at: usize, language: &Language) -> Option<char> {
    let digit_at = |at: usize| chars.get(at).is_some_and(char::is_ascii_digit);
    let before = at.checked_sub(1).map(|at| chars[at]);
    let is_inside = before.is_some_and(|c| c.is_ascii_digit()) && digit_at(at + 1);
    let is_zero = before == Some('0') && !(at > 1 && digit_at(at - 2));
    let parts_thousands =
        is_inside && !is_zero && digit_at(at + 2) && digit_at(at + 3) && !digit_at(at + 4);
    let separator = if language.has_decimal_comma { '.' } else { ',' };
    match chars[at] {
        ',' if matches!(chars[0], '(' | '[' | '{') => None,
        c if parts_thousands && (c == separator || c == ' ' || c == '\'') => Some(THOUSANDS),
        '.' | ',' if is_inside => Some('.'),
        '.' if digit_at(at + 1) && !before.is_some_and(is_word_char) => Some('.'),
        '/' if is_inside => Some('/'),
        _ => None,
    }
}

fn other_mark(chars: &[char], at: usize, notation: Notation) -> Option<char> {
    let (c, before) = (chars[at], at.checked_sub(1).map(|at| chars[at]));
    let is_digit = |c: Option<&char>| c.is_some_and(char::is_ascii_digit);
    let is_between_numbers = is_digit(chars[..at].iter().rfind(|c| **c != ' '))
        && is_digit(chars[at + 1..].iter().find(|c| **c != ' '));
    let is_before_number = is_digit(chars[at + 1..].iter().find(|c| **c != '.'));
    match c {
        '×' | '*' | '·' if is_between_numbers => Some('x'),
        '×' if notation == Notation::Symbols => None,
        // A lower line has no way to raise a digit: cm2 is cm².
        '^' if before.is_some_and(char::is_alphabetic) && is_digit(chars.get(at + 1)) => None,
        '÷' => Some('/'),
        '♯' => Some('#'),
        '%' | '‰' | '$' | '£' | '€' | '¥' | '♭' => Some(c),
        '#' if before.is_some_and(is_word_char) => Some(c),
        _ if is_operator(c) => Some(c),
        '-' | '/' | '(' | ')' | '[' | ']' | '{' | '}' | ',' | ':' | '|'
            if notation == Notation::Symbols =>
        {
            Some(c)
        }
        '-' if (is_before_number && !before.is_some_and(is_word_char))
            || ends_lone_letters(chars, at) =>
        {
            Some(c)
        }
        // 2:3 is not 23, nor 2 3/4 the same as 23/4; but a long code may be typed in any groups.
        _ if is_between_numbers
            && is_digit(chars.get(at + 1))
            && !before.is_some_and(|c| ",+/".contains(c) && notation == Notation::Symbols) =>
        {
            let digits = chars.iter().filter(|c| c.is_ascii_digit()).count();
            let groups = chars
                .chunk_by(|a, b| a.is_ascii_digit() == b.is_ascii_digit())
                .filter(|run| run[0].is_ascii_digit());
            ((digits <= 3 && groups.count() == 2) || chars.contains(&'/')).then_some(' ')
        }
        _ => None,
    }
}

fn chemical_mark(chars: &[char], at: usize) -> &'static str {
    match chars[at] {
        '(' | '[' => "(",
        ')' | ']' => ")",
        '+' => "+",
        '-' if !chars.get(at + 1).copied().is_some_and(is_word_char) => "-",
        '→' | '=' => "→",
        '⇌' => "⇌",
        _ => "",
    }
}

/// The substances on one side of an equation may come in any order.
fn with_sorted_terms(form: &str) -> String {
    let side = |side: &str| {
        let (terms, arrow) = side.split_at(side.trim_end_matches(['→', '⇌']).len());
        let mut terms: Vec<&str> = terms.split('+').collect();
        // An ion's charge is no place to cut.
        if !terms.contains(&"") {
            terms.sort_unstable();
        }
        terms.join("+") + arrow
    };
    form.split_inclusive(['→', '⇌']).map(side).collect()
}

/// Whether the text is one or two letters and the sign at `at`, as in the blood type AB-.
pub fn ends_lone_letters(chars: &[char], at: usize) -> bool {
    (1..=2).contains(&at)
        && at + 1 == chars.len()
        && chars[..at].iter().all(char::is_ascii_alphabetic)
}

/// Whether a guess with the answer's letters means something else by its capitals: CO for Co, or
/// 5 mJ for 5 MJ. "au" and "NACL" mean nothing else, so they stand.
pub fn capitals_differ(answer: &str, guess: &str, notation: Notation) -> bool {
    fn sorted(text: &str) -> Option<Vec<&str>> {
        let mut found = elements(text)?;
        found.sort_unstable();
        Some(found)
    }
    let is_other_formula = notation == Notation::Chemical
        && sorted(guess).is_some_and(|own| Some(own) != sorted(answer));
    let is_other_unit = |(a, g): (&str, &str)| {
        a != g
            && a.eq_ignore_ascii_case(g)
            && a.chars().count() > 1
            && Unit::of_symbol(a).zip(Unit::of_symbol(g)).is_some_and(|(a, g)| !a.is(g))
    };
    is_other_formula || letter_runs(answer).zip(letter_runs(guess)).any(is_other_unit)
}
