//! Questions as people type them: Aiken, and numbered lists with their answers beside or below them.

use rules::Record;

use crate::{Format, MAX_QUESTIONS, Reading, reading::Flaw};

/// The number and the rest of "3. text", "3) text" or "Q3: text". "Q: text" has the number 0.
fn numbered(line: &str) -> Option<(u32, &str)> {
    let labelled = ["Question", "question", "QUESTION", "Q", "q"]
        .iter()
        .find_map(|label| line.strip_prefix(label));
    let rest = labelled.unwrap_or(line).trim_start();
    let (digits, rest) =
        rest.split_at(rest.find(|c: char| !c.is_ascii_digit()).unwrap_or(rest.len()));
    let text = rest
        .strip_prefix(['.', ')', ':'])
        .filter(|text| !text.starts_with(|c: char| c.is_ascii_digit()))?;
    Some((digits.parse().ok().or(labelled.map(|_| 0))?, text.trim()))
}

/// The place from 0 and the text of "B) text", "b. text" or "(b) text".
fn option(line: &str) -> Option<(usize, &str)> {
    let mut chars = line.trim_start_matches(['(', '*']).chars();
    let letter = chars.next()?.to_ascii_lowercase();
    let text = chars.as_str().strip_prefix([')', '.', ':'])?;
    ('a'..='j').position(|own| own == letter).map(|place| (place, text.trim()))
}

fn answer(line: &str) -> Option<&str> {
    let (label, rest) = line.split_once([':', '='])?;
    let label = label.trim_end_matches(|c: char| c.is_ascii_digit() || c == ' ').to_lowercase();
    matches!(&*label, "answer" | "ans" | "correct answer" | "correct" | "solution")
        .then_some(rest.trim())
}

pub fn has_answer_lines(text: &str) -> bool {
    let lines = || text.lines().map(str::trim);
    lines().any(|line| answer(line).is_some_and(|answer| !answer.is_empty()))
        && lines()
            .any(|line| option(line).is_some() || numbered(line).is_some() || line.ends_with('?'))
}

pub fn is_numbered(text: &str) -> bool {
    text.lines()
        .filter(|line| !line.trim().is_empty())
        .take(6)
        .any(|line| numbered(line.trim()).is_some())
}

#[derive(Default)]
struct Entry<'a> {
    line: usize,
    number: Option<u32>,
    text: Vec<&'a str>,
    options: Vec<&'a str>,
    answer: Option<&'a str>,
    starred: Option<usize>,
}

pub fn read(text: &str) -> Reading {
    let lines: Vec<(usize, &str)> =
        (1..).zip(text.lines().map(str::trim)).filter(|(_, line)| !line.is_empty()).collect();
    let is_key_heading = |line: &str| {
        matches!(&*judge::words(line).join(" "), "answers" | "answer key" | "solutions")
    };
    let (questions, key) = lines
        .split_at(lines.iter().rposition(|(_, line)| is_key_heading(line)).unwrap_or(lines.len()));
    let is_numbered = is_numbered(text);
    let mut entries: Vec<Entry> = Vec::new();
    for (at, &(line, text)) in questions.iter().enumerate() {
        // One more than the limit, besides a title, is enough to have the file refused.
        if entries.len() > MAX_QUESTIONS + 1 {
            break;
        }
        let start = numbered(text).filter(|_| is_numbered);
        if let Some(entry) =
            entries.last_mut().filter(|entry| entry.answer.is_none() && start.is_none())
        {
            // "A: Paris" is the answer, unless a B follows it.
            let b_follows = questions
                .get(at + 1)
                .and_then(|(_, next)| option(next))
                .is_some_and(|(place, _)| place == 1);
            match (answer(text), option(text)) {
                (Some(given), _) => entry.answer = Some(given),
                (_, Some((0, given))) if entry.options.is_empty() && !b_follows && is_numbered => {
                    entry.answer = Some(given)
                }
                (_, Some((place, given))) if place == entry.options.len() => {
                    entry.starred = entry
                        .starred
                        .or((text.starts_with('*') || given.ends_with(" *")).then_some(place));
                    entry.options.push(given.trim_end_matches(" *"));
                }
                _ if entry.options.is_empty() => entry.text.push(text),
                _ => entries.push(Entry { line, text: vec![text], ..Entry::default() }),
            }
        } else {
            entries.push(Entry {
                line,
                number: start.map(|(number, _)| number),
                text: vec![start.map_or(text, |(_, rest)| rest)],
                ..Entry::default()
            });
        }
    }

    let mut reading = Reading::new(if is_numbered { Format::List } else { Format::Aiken });
    // Rounds may each count from 1, so the key is followed in order.
    let mut key = key.iter().filter_map(|(_, line)| numbered(line)).peekable();
    for (at, mut entry) in entries.into_iter().enumerate() {
        let listed =
            key.next_if(|(number, _)| Some(*number) == entry.number).map(|(_, given)| given);
        entry.answer = entry.answer.or(listed);
        if at == 0
            && is_numbered
            && entry.number.is_none()
            && entry.answer.is_none()
            && entry.options.is_empty()
        {
            reading.pack.title = rules::Pack::tidy_title(entry.text[0]).unwrap_or_default();
        } else {
            let line = entry.line;
            reading.add_foreign(|| format!("line {line}"), question(entry));
        }
    }
    reading
}

/// The question and the answer of "Capital of Peru? Lima", "... - Lima" or "... (Lima)".
fn split_inline(line: &str) -> Option<(&str, &str)> {
    let asked = line.rfind('?').map(|at| line.split_at(at + 1));
    let dashed = || {
        ["\t", " Answer:", " - ", " – ", " — ", " = ", " | "]
            .iter()
            .find_map(|mark| line.rsplit_once(mark))
    };
    let bracketed = || line.strip_suffix(')')?.rsplit_once(" (");
    let (text, given) = asked.or_else(dashed).or_else(bracketed)?;
    let given = given.trim();
    let given = ["- ", "–", "—", "= ", ":", "|", "A:"]
        .iter()
        .find_map(|mark| given.strip_prefix(mark))
        .unwrap_or(given)
        .trim();
    let given = given.strip_prefix('(').and_then(|inner| inner.strip_suffix(')')).unwrap_or(given);
    Some((text, answer(given).unwrap_or(given)))
        .filter(|(_, given)| given.chars().any(char::is_alphanumeric))
}

fn question(mut entry: Entry<'_>) -> Result<Record, Flaw> {
    if entry.answer.is_none() && entry.options.is_empty() && entry.number.is_some() {
        match entry.text[..] {
            [only] => {
                (entry.text[0], entry.answer) =
                    split_inline(only).map_or((only, None), |(text, given)| (text, Some(given)))
            }
            [_, below] if !below.ends_with('?') => {
                entry.answer = entry.text.pop().map(|given| given.trim_start_matches("- "))
            }
            _ => {}
        }
    }
    let wrong = entry.options.iter().map(|option| (*option).to_owned()).collect();
    let question = Record { text: entry.text.join("\n"), wrong, ..Record::default() };
    if entry.number.is_none() && entry.options.is_empty() && option(entry.text[0]).is_some() {
        return Err(Flaw::of(question, "This option has no question before it."));
    }
    if entry.options.len() == 1 {
        return Err(Flaw::of(question, "It has only one option."));
    }
    let chosen = match (entry.answer, entry.starred) {
        (Some(given), _) if entry.options.is_empty() => {
            return Ok(Record { answer: given.to_owned(), ..question });
        }
        (Some(given), _) => {
            let by_letter = option(&format!("{given})")).map(|(place, _)| place);
            let by_text = entry
                .options
                .iter()
                .position(|option| option.to_lowercase() == given.to_lowercase());
            if given.len() == 1 { by_letter.or(by_text) } else { by_text.or(by_letter) }
        }
        (None, Some(starred)) => Some(starred),
        (None, None) => {
            return Err(Flaw::of(
                question,
                "It has no answer. Add a line such as \"Answer: ...\".",
            ));
        }
    };
    match chosen.and_then(|place| entry.options.get(place)) {
        Some(right) => Ok(Record { answer: (*right).to_owned(), ..question }),
        None => Err(Flaw::of(
            question,
            format!("The answer \"{}\" is none of its options.", entry.answer.unwrap_or_default()),
        )),
    }
}
