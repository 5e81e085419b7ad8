//! Makes one numeric word of each number that is spelled out or written in several parts.

use std::borrow::Cow;

use super::Word;
use crate::{
    class::Class,
    language::{Language, look_up},
    units::Unit,
};

/// The value of a Roman numeral in its strict form, so that "did" and "civil" stay words.
pub fn roman(word: &str) -> Option<f64> {
    #[rustfmt::skip]
    const SIGNS: [(&str, u32, usize); 13] = [
        ("m", 1000, 3), ("cm", 900, 1), ("d", 500, 1), ("cd", 400, 1), ("c", 100, 3), ("xc", 90, 1),
        ("l", 50, 1), ("xl", 40, 1), ("x", 10, 3), ("ix", 9, 1), ("v", 5, 1), ("iv", 4, 1), ("i", 1, 3),
    ];
    let (mut rest, mut total) = (word, 0);
    for (sign, value, most) in SIGNS {
        for _ in 0..most {
            let Some(after) = rest.strip_prefix(sign) else { break };
            (rest, total) = (after, total + value);
        }
    }
    (rest.is_empty() && total > 0).then_some(f64::from(total))
}

struct Spoken {
    text: String,
    stands_apart: bool,
}

impl text2num::Token for Spoken {
    fn text(&self) -> Cow<'_, str> {
        Cow::Borrowed(&self.text)
    }

    fn text_lowercase(&self) -> Cow<'_, str> {
        self.text()
    }

    fn nt_separated(&self, _: &Self) -> bool {
        self.stands_apart
    }
}

fn merged(parts: &[Word], value: f64, text: Option<String>) -> Word {
    let value =
        if value.abs() > 1e3 && value.abs() < 1e12 { (value * 1e3).round() / 1e3 } else { value };
    let typed = parts.iter().map(|word| word.typed.as_str()).collect();
    let text = text.unwrap_or_else(|| value.to_string());
    Word { typed, text, value: Some(value), numeric: true, ..parts[0].clone() }
}

fn is_spelled(word: &Word) -> bool {
    word.numeric && word.typed.starts_with(char::is_alphabetic)
}

pub fn join(words: Vec<Word>, language: &Language) -> Vec<Word> {
    let mut joined = Vec::with_capacity(words.len());
    let words = read_spelled(words, language);
    let is_alone = words.len() == 1;
    for word in words {
        joined.push(word);
        while let Some((count, word)) = last_number(&joined, is_alone, language) {
            joined.truncate(joined.len() - count);
            joined.push(word);
        }
    }
    joined
}

/// 1914-18 ends in 1918.
pub fn complete_span(words: &mut [Word]) {
    if let [first, last] = words
        && (first.numeric && last.numeric && last.marks == "-")
        && (first.text.len(), last.text.len()) == (4, 2)
        && first.text[2..] < last.text[..]
    {
        last.text.insert_str(0, &first.text[..2]);
        last.value = last.text.parse().ok();
    }
}

fn read_spelled(mut words: Vec<Word>, language: &Language) -> Vec<Word> {
    let Some(reader) = &language.number_words else { return words };
    let spoken = |word: &Word| {
        // The reader takes "o" for zero, and wants the accents that folding took.
        let text = if word.numeric || word.text == "o" { "?" } else { &word.text };
        let letters = language.number_letters.iter();
        let text = letters.fold(text.to_owned(), |text, (bare, own)| text.replace(bare, own));
        Spoken { text, stands_apart: word.after_break() }
    };
    let is_unit = |word: &Word| Unit::named(&word.text, language).is_some();
    let found = text2num::find_numbers(words.iter().map(spoken), reader, 0.0);
    let mut found: Vec<_> =
        found.into_iter().map(|own| (own.start..own.end, own.value, own.is_ordinal)).collect();
    let seconds = (0..words.len()).filter(|at| language.second.contains(&words[*at].text));
    let seconds: Vec<_> =
        seconds.filter(|at| !found.iter().any(|own| own.0.contains(at))).collect();
    found.extend(seconds.into_iter().map(|at| (at..at + 1, 2.0, true)));
    found.sort_by_key(|own| own.0.start);
    for (index, (span, value, is_ordinal)) in found.iter().cloned().enumerate().rev() {
        let first = &words[span.start];
        let after_number = span.start > 0
            && (words[span.start - 1].numeric
                || words[span.start - 1].text == "per"
                || (index > 0 && found[index - 1].0.end == span.start));
        let is_article = language.roles(&first.text).is(Class::ARTICLE)
            && words.get(span.end).is_some_and(|next| !is_unit(next));
        if span.len() > 1 || !(is_article || (after_number && is_unit(first))) {
            let number = Word { is_ordinal, ..merged(&words[span.clone()], value, None) };
            words.splice(span, [number]);
        }
    }
    words
}

/// The number that the last few words make together, and how many they are.
fn last_number(words: &[Word], is_alone: bool, language: &Language) -> Option<(usize, Word)> {
    let last = words.last().filter(|last| !last.after_break())?;
    let back = |count: usize| words.len().checked_sub(count + 1).map(|at| &words[at]);
    let cardinal = |count| {
        back(count).filter(|word| word.numeric && !word.is_ordinal).and_then(|word| word.value)
    };
    let is =
        |count, role| back(count).is_some_and(|word: &Word| language.roles(&word.text).is(role));
    let whole = |count| {
        cardinal(count).filter(|value| {
            value.fract() == 0.0 && !back(count).is_some_and(|own| own.text.contains('/'))
        })
    };
    let made = |count: usize, value, text| {
        Some((count, merged(&words[words.len() - count..], value, text)))
    };
    let spelled = |count| cardinal(count).filter(|_| back(count).is_some_and(is_spelled));

    // Three quarters, two fifths, a half.
    let named =
        look_up(&language.fractions, &last.text).and_then(|parts| parts.parse::<f64>().ok());
    let ordinal = last.value.filter(|parts| {
        last.is_ordinal
            && is_spelled(last)
            && spelled(1).is_some_and(|top| top < *parts)
            && *parts > 2.0
    });
    if let Some(parts) = named.or(ordinal) {
        let (count, top) = match whole(1) {
            Some(top) => (2, top),
            None if is(1, Class::ARTICLE) && back(1).is_some_and(|own| own.text != "the") => {
                (2, 1.0)
            }
            None if is_alone || is(1, Class::AND) => (1, 1.0),
            None => return None,
        };
        return made(count, top / parts, Some(format!("{top}/{parts}")));
    }
    let value = cardinal(0);
    // 2 3/4, two and a half.
    if let Some(part) = value.filter(|part| {
        (0.0..1.0).contains(part) && last.text.contains('/') && !last.text.contains(' ')
    }) {
        let count = if is(1, Class::AND) && is_spelled(last) { 2 } else { 1 };
        if let Some(units) = whole(count).filter(|_| last.marks.trim().is_empty()) {
            return made(
                count + 1,
                units + part.copysign(units),
                Some(format!("{units} {}", last.text)),
            );
        }
    }
    // 1.5 million, and after a currency sign 50m.
    let is_money = back(2).is_some_and(|sign| "$£€".contains(&sign.text));
    let scale = spelled(0).filter(|scale| {
        [1e2, 1e3, 1e6, 1e9, 1e12].contains(scale)
            && spelled(1).is_none_or(|own| own.fract() != 0.0)
    });
    let sum = [("k", 1e3), ("m", 1e6), ("bn", 1e9)]
        .into_iter()
        .find(|(sign, _)| is_money && *sign == last.text);
    if let Some((count, scale)) = cardinal(1).zip(scale.or(sum.map(|(_, scale)| scale))) {
        return made(2, count * scale, None);
    }
    // A year as it is spoken: nineteen forty-five, nineteen oh five.
    let oh = usize::from(back(1).is_some_and(|word| word.text == "oh"));
    if let Some((century, year)) = spelled(1 + oh).zip(spelled(0))
        && (10.0..=20.0).contains(&century)
        && (if oh == 1 { 1.0..10.0 } else { 10.0..100.0 }).contains(&year)
    {
        return made(2 + oh, century * 100.0 + year, None);
    }
    let word_before = &back(1)?.text;
    if let Some((units, rest)) =
        whole(2).zip(whole(0)).filter(|_| language.point.contains(word_before))
    {
        return made(3, format!("{units}.{rest}").parse().ok()?, None);
    }
    let is_sign = look_up(&language.operators, word_before) == Some("-")
        && back(2).is_none_or(|own| !own.numeric && own.text.len() > 1);
    let value = value.filter(|value| is_sign && *value > 0.0)?;
    made(2, -value, Some(format!("-{}", last.text)))
}
