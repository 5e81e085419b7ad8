//! Compares dates and times of day, whatever the order and form of their parts.

use crate::{
    class::Class,
    language::Language,
    phrase::{Phrase, Word},
    question::Question,
};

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

fn month(word: &str, language: &Language) -> Option<u32> {
    let fits = |name: &str| {
        (matches!(word.len(), 3 | 4) && name.starts_with(word))
            || (name.len() > 6 && strsim::osa_distance(name, word) == 1)
    };
    let mut months = (1..).zip(&language.months);
    let named = months.clone().find(|(_, name)| *name == word);
    named.or_else(|| months.find(|(_, name)| fits(name))).map(|(number, _)| number)
}

/// Each date that the whole phrase can mean: none, one, or two for the likes of 04/07/1776.
pub fn readings(phrase: &Phrase, language: &Language) -> Vec<Date> {
    let (mut named, mut numbers) = (None, Vec::new());
    for word in phrase.content().filter(|word| !word.is(Class::FILLER) && word.text != "ad") {
        // French "sept." is a month beside a day.
        if word.numeric && !(numbers.len() == 1 && month(&word.typed, language).is_some()) {
            // In 20.7.1969 or 7/20/1969 the last two groups were read as one number.
            match word.value.filter(|value| value.fract() == 0.0 && !word.text.contains(['.', '/']))
            {
                Some(value) => numbers.push(Some(value as u32)),
                None => numbers.extend(word.text.split(['.', '/']).map(|part| part.parse().ok())),
            }
        } else if named.is_some() {
            return Vec::new();
        } else {
            named = month(&word.typed, language);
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
    // Only English may put the month first.
    dates.truncate(if language.is_english() { 2 } else { 1 });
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

/// Whether both are one time of day: 7:30 pm and 19:30.
pub fn is_same_time(answer: &Phrase, guess: &Phrase) -> bool {
    let minutes = |phrase: &Phrase| {
        let words: Vec<&Word> = phrase.content().filter(|word| !word.is(Class::FILLER)).collect();
        let half =
            words.last().and_then(|last| ["am", "pm"].iter().position(|own| *own == last.text));
        let (hour, minute) = match (&words[..words.len() - usize::from(half.is_some())], half) {
            ([hour, minute], _) if minute.marks == ":" => (hour.value?, minute.value?),
            ([hour], Some(_)) => (hour.value?.trunc(), (hour.value?.fract() * 100.0).round()),
            _ => return None,
        };
        Some((half.map_or(hour, |half| hour % 12.0 + 12.0 * half as f64) * 60.0 + minute, half))
    };
    minutes(answer)
        .and_then(|own| Some((own, minutes(guess)?)))
        .is_some_and(|(own, other)| own.0 == other.0 && own.1.or(other.1).is_some())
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
        } else if question.is_year_enough()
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
