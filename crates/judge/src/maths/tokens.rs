//! Reads a phrase's words and marks as the signs of an expression.

use crate::{
    class::Class,
    language::{Language, look_up},
    notation::{FUNCTIONS, is_operator},
    phrase::{Phrase, Word},
    units::Unit,
};

#[derive(Clone, Debug, PartialEq)]
pub enum Token {
    /// With its digits.
    Number(f64, String),
    Letter(String),
    Function(&'static str),
    Unit(Unit),
    /// The power of the unit that follows: square metres.
    UnitPower(i8),
    Sign(char),
    /// "And" or "or".
    Also,
}

/// What letters may stand for.
#[derive(Clone, Copy, Debug)]
pub struct Reading {
    pub units: bool,
    /// Whole words as variables: mass ÷ volume.
    pub words: bool,
    /// Whether G and g are two variables.
    pub capitals: bool,
}

/// `None` if some word has no place in an expression.
pub fn read(phrase: &Phrase, reading: Reading, language: &Language) -> Option<Vec<Token>> {
    let (mut tokens, words) = (Vec::new(), &phrase.words);
    for (at, word) in words.iter().enumerate() {
        push_marks(&word.marks, &mut tokens);
        let (before, after) = (at.checked_sub(1).map(|at| &words[at]), words.get(at + 1));
        let is_number = |word: Option<&Word>| word.is_some_and(|word| word.numeric);
        let is_spoken = word.typed.chars().count() > 1;
        match (word.unit.filter(|_| reading.units), look_up(&language.operators, &word.text)) {
            _ if word.numeric => {
                // A lower line has no way to raise a digit: cm2, mc2.
                if word.marks.is_empty()
                    && matches!(tokens.last(), Some(Token::Letter(_) | Token::Unit(_)))
                    && !before.is_some_and(is_currency)
                {
                    tokens.push(Token::Sign('^'));
                }
                push_number(word, &mut tokens)?;
            }
            (Some(unit), _) => push_unit(word, unit, after, &mut tokens),
            _ if word.typed == "x"
                && is_number(before)
                && is_number(after)
                && (word.marks == after?.marks) =>
            {
                tokens.push(Token::Sign('×'))
            }
            (_, Some("square")) => tokens.push(Token::UnitPower(2)),
            (_, Some("cubic")) => tokens.push(Token::UnitPower(3)),
            (_, Some(":" | "/" | "×"))
                if word.is(Class::LINK) && before.is_none_or(|own| own.is(Class::FILLER)) => {}
            // "Plus de 40" is more than forty.
            (_, Some("+" | "-"))
                if is_spoken
                    && after.is_some_and(|own| {
                        own.is(Class::LINK | Class::FILLER) && own.text.len() > 1
                    }) =>
            {
                return None;
            }
            (_, Some("√")) => tokens.push(Token::Function("sqrt")),
            (_, Some(signs)) if is_spoken => tokens.extend(signs.chars().map(|c| {
                c.to_digit(10)
                    .map_or(Token::Sign(c), |digit| Token::Number(digit.into(), c.to_string()))
            })),
            _ if word.text == "√" => tokens.push(Token::Function("sqrt")),
            _ if word.text == "∛" => tokens.push(Token::Function("cbrt")),
            _ if word.typed == "+" => tokens.push(Token::Sign('+')),
            _ if word.text.chars().all(is_operator) => tokens
                .extend(word.text.chars().map(|c| Token::Sign(if c == '÷' { '/' } else { c }))),
            _ if word.is(Class::AND | Class::HEDGE)
                && (is_spoken || word.text == "&" || is_between_values(word, after, &tokens)) =>
            {
                tokens.push(Token::Also)
            }
            _ if is_spoken
                && word.is(Class::FILLER | Class::LINK | Class::ARTICLE)
                && word.marks.ends_with(' ') == (at > 0)
                && after.is_none_or(|own| own.marks.starts_with(' ')) => {}
            _ if at == 0 && after.is_some_and(|own| own.is(Class::FILLER) && own.marks == " ") => {}
            _ => push_letters(word, reading, &mut tokens)?,
        }
    }
    push_marks(&phrase.tail, &mut tokens);
    Some(tokens)
}

fn is_currency(word: &Word) -> bool {
    "$£€¥".contains(&word.text)
}

/// Spanish "y" and "o" join two values, where algebra would have no spaces.
fn is_between_values(word: &Word, after: Option<&Word>, tokens: &[Token]) -> bool {
    word.marks == " "
        && after.is_some_and(|own| own.marks == " " && own.numeric)
        && matches!(tokens.last(), Some(Token::Number(..)))
}

fn push_marks(marks: &str, tokens: &mut Vec<Token>) {
    let sign = |mark| match mark {
        '*' | '·' => Some('×'),
        ';' => Some(','),
        '-' | '/' | '(' | ')' | '[' | ']' | '{' | '}' | ',' | ':' | '|' => Some(mark),
        _ => None,
    };
    tokens.extend(marks.chars().filter_map(sign).map(Token::Sign));
}

fn push_number(word: &Word, tokens: &mut Vec<Token>) -> Option<()> {
    let number = |digits: &str| Some(Token::Number(digits.parse().ok()?, digits.to_owned()));
    let (value, digits) = (word.value?, word.text.trim_start_matches('-'));
    tokens.extend(word.text.starts_with('-').then_some(Token::Sign('-')));
    match (digits.split_once('/'), digits.split_once('e')) {
        _ if digits.contains(' ') => tokens.push(Token::Number(value.abs(), digits.to_owned())),
        (Some((top, bottom)), _) => {
            tokens.extend([number(top)?, Token::Sign('/'), number(bottom)?])
        }
        (_, Some((factor, power))) => tokens.extend([
            number(factor)?,
            Token::Sign('×'),
            number("10")?,
            Token::Sign('^'),
            number(power)?,
        ]),
        _ => tokens.push(number(digits)?),
    }
    Some(())
}

fn push_unit(word: &Word, unit: Unit, after: Option<&Word>, tokens: &mut Vec<Token>) {
    // With a power, ms is metres and seconds: 9.8 ms^-2.
    let start = word
        .written
        .strip_suffix('s')
        .filter(|_| after.is_some_and(|own| own.text == "^") && word.written.ends_with("ms"));
    let parts = start.and_then(Unit::of_symbol).zip(Unit::of_symbol("s"));
    if unit.is_temperature() {
        tokens.pop_if(|last| matches!(last, Token::Unit(own) if own.is_any(&["°"])));
    }
    tokens.extend(
        parts
            .map_or(vec![unit], |(first, second)| vec![first, second])
            .into_iter()
            .map(Token::Unit),
    );
}

/// "mv" is two variables, and "sinx" a function and a variable.
fn push_letters(word: &Word, reading: Reading, tokens: &mut Vec<Token>) -> Option<()> {
    let text = if reading.capitals { &word.written } else { &word.typed };
    if reading.words
        && text.len() > 3
        && !FUNCTIONS.contains(&text.as_str())
        && word.is(Class::WORD)
    {
        tokens.push(Token::Letter(word.text.clone()));
        return Some(());
    }
    let (mut rest, mut letters) = (text.as_str(), 0);
    while let Some(first) = rest.chars().next() {
        let name = FUNCTIONS.into_iter().find(|name| rest.starts_with(name));
        tokens.push(match name {
            Some("pi") => Token::Letter("π".to_owned()),
            Some("theta") => Token::Letter("θ".to_owned()),
            Some("root") => Token::Function("sqrt"),
            Some(name) => Token::Function(name),
            None => Token::Letter(first.to_string()),
        });
        letters += usize::from(name.is_none());
        rest = &rest[name.map_or(first.len_utf8(), str::len)..];
    }
    (letters <= 3 && !text.is_empty()).then_some(())
}
