//! Compares calendar dates, whatever the order and form of their parts.

use super::{phrase::Phrase, question::Question, vocabulary::Class};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Date {
    year: Option<u32>,
    month: Option<u32>,
    day: Option<u32>,
}

pub enum Agreement {
    Same,
    /// The guess has the year, and no more was asked for.
    Enough,
    /// The guess lacks a part of the answer, or can be read in two ways.
    Vague,
    Other,
}

fn month(word: &str) -> Option<u32> {
    const MONTHS: [&str; 12] = [
        "january",
        "february",
        "march",
        "april",
        "may",
        "june",
        "july",
        "august",
        "september",
        "october",
        "november",
        "december",
    ];
    let fits = |name: &str| {
        (matches!(word.len(), 3 | 4) && name.starts_with(word))
            || name == word
            || (name.len() > 6 && strsim::osa_distance(name, word) == 1)
    };
    (1..).zip(MONTHS).find(|(_, name)| fits(name)).map(|(number, _)| number)
}

/// Each date that the whole phrase can mean: none, one, or two for the likes of 04/07/1776.
pub fn readings(phrase: &Phrase) -> Vec<Date> {
    let (mut named, mut numbers) = (None, Vec::new());
    for word in phrase.content().filter(|word| !word.is(Class::FILLER) && word.text != "ad") {
        if word.numeric {
            // In 20.7.1969 or 7/20/1969 the last two groups were read as one number.
            match word.value.filter(|value| value.fract() == 0.0 && !word.text.contains(['.', '/']))
            {
                Some(value) => numbers.push(Some(value as u32)),
                None => numbers.extend(word.text.split(['.', '/']).map(|part| part.parse().ok())),
            }
        } else if named.is_some() {
            return Vec::new();
        } else {
            named = month(&word.text);
            if named.is_none() {
                return Vec::new();
            }
        }
    }
    let date = |year, month, day| Date { year, month, day };
    let is_year = |number: Option<u32>| number.is_some_and(|number| number > 31);
    let mut dates = match (named, &numbers[..]) {
        _ if numbers.contains(&None) => Vec::new(),
        (Some(_), &[]) => vec![date(None, named, None)],
        (_, &[year]) if is_year(year) => vec![date(year, named, None)],
        (Some(_), &[day]) => vec![date(None, named, day)],
        (Some(_), &[day, year] | &[year, day]) if is_year(year) => vec![date(year, named, day)],
        (None, &[year, month, day]) if year > Some(999) => vec![date(year, month, day)],
        (None, &[a, b, year]) if year > Some(999) => vec![date(year, b, a), date(year, a, b)],
        (None, &[a, b]) if phrase.words.iter().any(|word| word.text.contains('/')) => {
            vec![date(None, b, a), date(None, a, b)]
        }
        _ => Vec::new(),
    };
    dates.retain(|date| date.month.is_none_or(|m| (1..=12).contains(&m)) && date.day <= Some(31));
    dates.dedup();
    dates
}

/// Whether the guess names the answer's decade, or a year in it, or a year in its span of years
/// when the question asks for any one.
pub fn is_in_span(answer: &Phrase, guess: &Phrase, question: &Question) -> bool {
    // Each word's value, with `None` for the mark of a decade.
    let parts = |phrase: &Phrase| -> Option<Vec<Option<f64>>> {
        let words = phrase.content().filter(|word| !word.is(Class::FILLER));
        words.map(|word| (word.numeric || word.text == "decade").then_some(word.value)).collect()
    };
    let Some((answer, guess)) = parts(answer).and_then(|answer| Some((answer, parts(guess)?)))
    else {
        return false;
    };
    let any_year = || {
        question
            .phrase
            .words
            .windows(2)
            .any(|pair| pair[1].text == "year" && matches!(&*pair[0].text, "a" | "any"))
    };
    match (&answer[..], &guess[..]) {
        ([Some(start), None], [Some(short), None]) => {
            (1900.0..2030.0).contains(start) && start % 100.0 == *short
        }
        ([Some(start), None], [Some(year)]) => {
            (start + 1.0..start + 10.0).contains(year) && start % 100.0 != 0.0
        }
        ([Some(first), Some(last)], [Some(year)]) => (first..=last).contains(&year) && any_year(),
        _ => false,
    }
}

impl Date {
    pub fn has_month(self) -> bool {
        self.month.is_some()
    }

    /// `question` may give the year, or ask for the year alone.
    pub fn compare(self, guesses: &[Self], question: &Question) -> Agreement {
        let parts = |date: &Self| [date.year, date.month, date.day];
        let agrees = |guess: &&Self| {
            let shared = parts(&self).into_iter().zip(parts(guess)).filter_map(|(a, b)| a.zip(b));
            shared.clone().next().is_some() && shared.clone().all(|(a, b)| a == b)
        };
        let Some(guess) = guesses.iter().find(agrees) else { return Agreement::Other };
        let given_year =
            question.phrase.words.iter().any(|word| word.value == self.year.map(f64::from));

        let whole = (self.year.is_none() || guess.year.is_some() || given_year)
            && (self.month.is_none() || guess.month.is_some())
            && (self.day.is_none() || guess.day.is_some());
        if whole && (guesses.len() == 1 || !self.has_month()) {
            Agreement::Same
        } else if question.asks_for_year
            && !given_year
            && guess.year.is_some()
            && guesses.len() == 1
        {
            Agreement::Enough
        } else {
            Agreement::Vague
        }
    }
}
