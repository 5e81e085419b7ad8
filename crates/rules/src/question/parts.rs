//! What the forms share that are answered with several texts, each with a key of its own.

use protocol::{
    Code, Guess, Phrase, Refusal, one_line, phrase,
    question::{Answer, Kind, Layout},
};

use super::{Key, Record, form::misfit, limit};

/// At each bar, unless it is written `\|`.
pub fn split(text: &str) -> Vec<String> {
    let mut parts = Vec::<String>::new();
    for piece in text.split('|') {
        match parts.last_mut().filter(|part| part.ends_with('\\')) {
            Some(part) => part.replace_range(part.len() - 1.., &format!("|{piece}")),
            None => parts.push(piece.to_owned()),
        }
    }
    parts.iter().map(|part| one_line(part)).collect()
}

/// The keys of a record that tell how its parts are judged.
pub fn judging(record: &Record) -> Record {
    Record {
        reject: record.reject.clone(),
        judge: record.judge,
        accents_count: record.accents_count,
        language: record.language.clone(),
        ..Record::default()
    }
}

/// `written` is an answer and its alternatives; the record tells how it is judged.
pub fn key(written: &str, record: &Record) -> Result<Key, Phrase> {
    let mut answers = split(written).into_iter().filter(|answer| !answer.is_empty());
    let answer = answers.next().unwrap_or_default();
    Key::take(&mut Record { answer, accept: answers.collect(), ..judging(record) })
}

pub fn check_limits(keys: &[Key], asked: usize) -> Result<(), Phrase> {
    const MAX_ALTERNATIVES: usize = 20;
    if asked > Answer::MAX_TEXTS {
        return Err(phrase!(it_asks_for_asked_answers, asked, most = Answer::MAX_TEXTS));
    }
    for key in keys {
        limit(phrase!(answer), key.answer(), Guess::MAX_CHARS)?;
        if key.accepted().len() > MAX_ALTERNATIVES {
            let (count, key, most) = (key.accepted().len(), key.answer(), MAX_ALTERNATIVES);
            return Err(phrase!(there_are_count_entries_under_key, count, key, most));
        }
    }
    Ok(())
}

pub fn answers(keys: &[Key], joint: &str) -> String {
    keys.iter().map(Key::answer).collect::<Vec<_>>().join(joint)
}

pub fn layout(kind: Kind, count: usize) -> Layout {
    let prompts = (1..=count).map(|number| number.to_string()).collect();
    Layout { kind, prompts, ..Layout::default() }
}

/// With one text for each prompt; those that were left out are empty.
pub fn read_answer(layout: &Layout, answer: Answer) -> Result<Answer, Refusal> {
    let count = layout.prompts.len();
    match &answer {
        Answer::Texts(_) if answer.is_blank() => Err(Code::EmptyGuess.into()),
        Answer::Texts(texts) if texts.len() <= count => {
            let mut texts: Vec<String> = texts.iter().map(|text| one_line(text)).collect();
            if texts.iter().any(|text| text.chars().count() > Guess::MAX_CHARS) {
                return Err(Code::GuessTooLong.into());
            }
            texts.resize(count, String::new());
            Ok(Answer::Texts(texts))
        }
        _ => Err(misfit()),
    }
}
