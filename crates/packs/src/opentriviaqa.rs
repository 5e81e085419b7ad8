//! OpenTriviaQA text: `#Q` and the question, `^` and the right answer, then lettered options.

use rules::Record;

use crate::{Format, Reading, reading::Flaw};

pub fn fits(text: &str) -> bool {
    ["#Q ", "^ "].iter().all(|mark| text.lines().any(|line| line.trim_start().starts_with(mark)))
}

pub fn read(text: &str) -> Reading {
    let mut reading = Reading::new(Format::Opentriviaqa);
    let lines: Vec<(usize, &str)> =
        (1..).zip(text.lines().map(str::trim)).filter(|(_, line)| !line.is_empty()).collect();
    for entry in lines.chunk_by(|_, (_, next)| !next.starts_with("#Q")) {
        let place = || format!("line {}", entry[0].0);
        match entry[0].1.strip_prefix("#Q") {
            Some(first) => reading
                .add_foreign(place, question(first, entry[1..].iter().map(|(_, line)| *line))),
            None => reading.note(place(), "This text before the first #Q was left out."),
        }
    }
    reading
}

/// Everything up to the `^` is the question, even a line that looks like an option.
fn question<'a>(first: &str, mut lines: impl Iterator<Item = &'a str>) -> Result<Record, Flaw> {
    let mut question = Record { text: first.to_owned(), ..Record::default() };
    loop {
        match lines.next().map(|line| (line, line.strip_prefix('^'))) {
            Some((_, Some(answer))) => break question.answer = answer.to_owned(),
            Some((line, None)) => question.text.extend(["\n", line]),
            None => {
                return Err(Flaw::of(question, "There is no line with ^ and the right answer."));
            }
        }
    }
    for line in lines {
        match (line.split_once(char::is_whitespace), question.wrong.last_mut()) {
            (Some((letter, option)), _) if letter.len() == 1 => {
                question.wrong.push(option.to_owned())
            }
            (_, Some(option)) => option.extend([" ", line]),
            (_, None) => question.answer.extend([" ", line]),
        }
    }
    Ok(question)
}
