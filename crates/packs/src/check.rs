//! What every question must satisfy, whatever file it came from.

use protocol::{Guess, one_line};
use rules::{Question, QuestionKind};

pub const MAX_TITLE_CHARS: usize = 120;
const MAX_TEXT_CHARS: usize = 2000;
/// A choice is read, not typed, so it may be longer than a guess.
const MAX_CHOICE_CHARS: usize = 500;
const MAX_ALTERNATIVES: usize = 200;
const MAX_WRONG_CHOICES: usize = 9;

pub fn limit(name: &str, text: &str, most: usize) -> Result<(), String> {
    let length = text.chars().count();
    if length > most {
        return Err(format!("The {name} has {length} characters; the limit is {most}."));
    }
    Ok(())
}

/// Keeps line breaks, but no stray spaces or control characters.
fn lines(text: &str) -> String {
    text.lines().map(one_line).collect::<Vec<_>>().join("\n").trim().to_owned()
}

fn list(name: &str, texts: &[String], except: &str, most: usize) -> Result<Vec<String>, String> {
    if texts.len() > most {
        return Err(format!(
            "There are {} entries under {name}; the limit is {most}.",
            texts.len()
        ));
    }
    let mut kept = Vec::new();
    for text in texts.iter().map(|text| one_line(text)) {
        limit(&format!("entry under {name}"), &text, MAX_CHOICE_CHARS)?;
        if !text.is_empty() && text != except && !kept.contains(&text) {
            kept.push(text);
        }
    }
    Ok(kept)
}

/// Trims every text and drops blank and repeated entries, or says why the question can't be used.
pub fn tidy(raw: Question) -> Result<Question, String> {
    let optional =
        |text: &Option<String>| text.as_deref().map(lines).filter(|text| !text.is_empty());
    let answer = one_line(&raw.answer);
    let mut question = Question {
        theme: one_line(&raw.theme),
        text: lines(&raw.text),
        accept: list("accept", &raw.accept, &answer, MAX_ALTERNATIVES)?,
        reject: list("reject", &raw.reject, &answer, MAX_ALTERNATIVES)?,
        wrong: list("wrong", &raw.wrong, &answer, MAX_WRONG_CHOICES)?,
        hint: optional(&raw.hint),
        explanation: optional(&raw.explanation),
        answer,
        ..raw
    };
    if question.text.is_empty() {
        return Err("The question text is empty.".to_owned());
    }
    if question.answer.is_empty() {
        return Err("The answer is empty.".to_owned());
    }
    limit("theme", &question.theme, MAX_TITLE_CHARS)?;
    limit("question text", &question.text, MAX_TEXT_CHARS)?;
    limit("hint", question.hint.as_deref().unwrap_or(""), MAX_TEXT_CHARS)?;
    limit("explanation", question.explanation.as_deref().unwrap_or(""), MAX_TEXT_CHARS)?;
    let longest = if question.wrong.is_empty() { Guess::MAX_CHARS } else { MAX_CHOICE_CHARS };
    limit("answer", &question.answer, longest)?;

    let truth =
        ["True", "False"].iter().position(|word| word.eq_ignore_ascii_case(&question.answer));
    let opposite = truth.map(|at| ["False", "True"][at]);
    let only_opposite = matches!(&question.wrong[..], [wrong] if opposite.is_some_and(|o| o.eq_ignore_ascii_case(wrong)));
    if only_opposite || question.kind == Some(QuestionKind::TrueFalse) {
        let opposite =
            opposite.ok_or("The answer of a true-or-false question is True or False.")?;
        question.kind = Some(QuestionKind::TrueFalse);
        question.answer = if opposite == "True" { "False" } else { "True" }.to_owned();
        question.wrong = vec![opposite.to_owned()];
    } else if question.answer.chars().count() > Guess::MAX_CHARS {
        question.kind = Some(QuestionKind::Choice);
    }
    if question.kind == Some(QuestionKind::Choice) && question.wrong.is_empty() {
        return Err("A choice question needs at least one wrong choice.".to_owned());
    }
    Ok(question)
}
