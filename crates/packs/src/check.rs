//! What every question must satisfy, whatever file it came from.

use judge::{Known, Mode, Verdict};
use protocol::{Guess, one_line};
use rules::{Judging, Question, QuestionKind};

pub const MAX_QUESTIONS: usize = 200_000;
pub const MAX_TITLE_CHARS: usize = 120;
pub const MAX_CREDIT_CHARS: usize = 500;
const MAX_TEXT_CHARS: usize = 4000;
/// A choice is read, not typed, so it may be longer than a guess.
const MAX_CHOICE_CHARS: usize = 500;
const MAX_ALTERNATIVES: usize = 200;
const MAX_CHOICES: usize = 10;

pub fn limit(name: &str, text: &str, most: usize) -> Result<(), String> {
    let length = text.chars().count();
    if length > most {
        return Err(format!("The {name} has {length} characters; the limit is {most}."));
    }
    Ok(())
}

pub fn tidy_title(title: &str) -> Result<String, String> {
    let title = one_line(title);
    limit("title", &title, MAX_TITLE_CHARS)?;
    if title.is_empty() { Err("The title is empty.".to_owned()) } else { Ok(title) }
}

/// Keeps line breaks, but no stray spaces or control characters.
fn lines(text: &str) -> String {
    text.lines().map(one_line).collect::<Vec<_>>().join("\n").trim().to_owned()
}

fn list(name: &str, texts: &[String], except: &[String]) -> Result<Vec<String>, String> {
    if texts.len() > MAX_ALTERNATIVES {
        return Err(format!(
            "There are {} entries under {name}; the limit is {MAX_ALTERNATIVES}.",
            texts.len()
        ));
    }
    let mut kept = Vec::new();
    for text in texts.iter().map(|text| one_line(text)) {
        limit("choice or alternative", &text, MAX_CHOICE_CHARS)?;
        if !text.is_empty() && !except.contains(&text) && !kept.contains(&text) {
            kept.push(text);
        }
    }
    Ok(kept)
}

/// Trims every text and drops blank and repeated entries, or says why the question can't be used.
pub fn tidy(raw: &Question) -> Result<Question, String> {
    let optional =
        |text: &Option<String>| text.as_deref().map(lines).filter(|text| !text.is_empty());
    // An item may come twice, as a letter does in a word.
    list("items", &raw.items, &[])?;
    let items: Vec<String> =
        raw.items.iter().map(|item| one_line(item)).filter(|item| !item.is_empty()).collect();
    let is_order =
        raw.kind == Some(QuestionKind::Order) || (raw.kind.is_none() && !items.is_empty());
    let mut right = vec![if is_order { items.join(", ") } else { one_line(&raw.answer) }];
    let also_right = list("also_right", &raw.also_right, &right)?;
    right.extend_from_slice(&also_right);
    let mut question = Question {
        kind: if is_order { Some(QuestionKind::Order) } else { raw.kind },
        theme: one_line(&raw.theme),
        text: lines(&raw.text),
        accept: list("accept", &raw.accept, &right)?,
        reject: list("reject", &raw.reject, &right)?,
        wrong: list("wrong", &raw.wrong, &right)?,
        pick_all: raw.pick_all && !also_right.is_empty(),
        hint: optional(&raw.hint),
        explanation: optional(&raw.explanation),
        image: optional(&raw.image),
        image_alt: optional(&raw.image_alt),
        audio: optional(&raw.audio),
        answer: right.swap_remove(0),
        also_right,
        items,
        ..*raw
    };
    if question.text.is_empty() {
        return Err("The question text is empty.".to_owned());
    }
    if is_order && question.items.iter().all(|item| *item == question.items[0]) {
        return Err("A question to put in order needs at least two different items.".to_owned());
    }
    if !is_order && !question.items.is_empty() {
        return Err("Only a question of the kind \"order\" has items.".to_owned());
    }
    if question.answer.is_empty() {
        return Err("The answer is empty.".to_owned());
    }
    check_lengths(&question)?;
    settle_kind(&mut question)?;
    Ok(question)
}

fn check_lengths(question: &Question) -> Result<(), String> {
    limit("theme", &question.theme, MAX_TITLE_CHARS)?;
    limit("question text", &question.text, MAX_TEXT_CHARS)?;
    for (name, text) in [
        ("hint", &question.hint),
        ("explanation", &question.explanation),
        ("picture's description", &question.image_alt),
    ] {
        limit(name, text.as_deref().unwrap_or(""), MAX_TEXT_CHARS)?;
    }
    for name in question.media() {
        limit("name of a media file", name, 200)?;
    }
    if question.kind != Some(QuestionKind::Order) {
        limit(
            "answer",
            &question.answer,
            if question.wrong.is_empty() { Guess::MAX_CHARS } else { MAX_CHOICE_CHARS },
        )?;
    }
    let choices = question.items.len().max(1 + question.also_right.len() + question.wrong.len());
    if choices > MAX_CHOICES {
        return Err(format!("There are {choices} choices; the limit is {MAX_CHOICES}."));
    }
    if question.seconds.is_some_and(|seconds| !(1..=3600).contains(&seconds)) {
        return Err("The time must be from 1 to 3600 seconds.".to_owned());
    }
    Ok(())
}

fn settle_kind(question: &mut Question) -> Result<(), String> {
    let truth =
        |text: &str| ["False", "True"].iter().position(|word| word.eq_ignore_ascii_case(text));
    let only_opposite = matches!(&question.wrong[..], [wrong] if truth(wrong).zip(truth(&question.answer)).is_some_and(|(a, b)| a != b));
    if question.tolerance.is_some() {
        question.kind.get_or_insert(QuestionKind::Number);
    }
    match question.kind {
        Some(QuestionKind::Order) => {}
        kind if only_opposite || kind == Some(QuestionKind::TrueFalse) => {
            let is_true = truth(&question.answer)
                .ok_or("The answer of a true-or-false question is True or False.")?;
            question.kind = Some(QuestionKind::TrueFalse);
            (question.answer, question.wrong) = (
                ["False", "True"][is_true].to_owned(),
                vec![["True", "False"][is_true].to_owned()],
            );
        }
        Some(QuestionKind::Number) if judge::number(&question.answer).is_none() => {
            return Err(format!(
                "The answer of a number question is a number, not \"{}\".",
                question.answer
            ));
        }
        Some(QuestionKind::Choice)
            if question.wrong.is_empty() && question.also_right.is_empty() =>
        {
            return Err("A choice question needs at least one wrong choice.".to_owned());
        }
        _ if question.pick_all || question.answer.chars().count() > Guess::MAX_CHARS => {
            question.kind = Some(QuestionKind::Choice)
        }
        _ => {}
    }
    if question.tolerance.is_some_and(|tolerance| !(tolerance.is_finite() && tolerance >= 0.0)) {
        return Err("The tolerance must be a number, 0 or more.".to_owned());
    }
    Ok(())
}

/// What is allowed, but is probably a mistake.
pub fn warnings(question: &Question, mode: Mode) -> Vec<String> {
    let spaced = |text: &str| format!(" {} ", judge::words(text).join(" "));
    let mut found = Vec::new();
    for (name, text) in [
        ("question", Some(&question.text)),
        ("hint", question.hint.as_ref()),
        ("picture's description", question.image_alt.as_ref()),
    ] {
        // A lone letter, such as the article "a", is in most sentences.
        let shows = |answer: &&str| {
            answer.chars().count() > 1
                && text.is_some_and(|text| spaced(text).contains(&spaced(answer)))
        };
        let leaked =
            question.answers().find(shows).filter(|_| name == "hint" || question.can_be_typed());
        found
            .extend(leaked.map(|answer| format!("The {name} gives away the answer \"{answer}\".")));
    }
    let judging = Judging { mode, known: &Known::default() };
    let accepted = question.wrong.iter().filter(|wrong| {
        question.can_be_typed() && question.rule(wrong, judging).verdict() == Verdict::Correct
    });
    found.extend(
        accepted.map(|wrong| {
            format!("The wrong choice \"{wrong}\" would be accepted if it were typed.")
        }),
    );
    if question.image.is_some() && question.image_alt.is_none() {
        found.push("Describe the picture, for players who can't see it.".to_owned());
    }
    found
}
