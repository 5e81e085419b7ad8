//! Between a question and its all-text form, which the editor and exported sheets use.

use protocol::{editor::Draft, pack::Difficulty};
use rules::{Question, QuestionKind};

use crate::check;

pub fn from_question(question: &Question) -> Draft {
    let text = |text: &Option<String>| text.clone().unwrap_or_default();
    let flag = |flag: bool| if flag { "yes" } else { "" }.to_owned();
    Draft {
        text: question.text.clone(),
        answer: question.answer.clone(),
        accept: question.accept.join("\n"),
        wrong: question.wrong.join("\n"),
        theme: question.theme.clone(),
        difficulty: question.difficulty.map_or("", Difficulty::as_str).to_owned(),
        hint: text(&question.hint),
        explanation: text(&question.explanation),
        kind: question.kind.map_or("", QuestionKind::as_str).to_owned(),
        reject: question.reject.join("\n"),
        also_right: question.also_right.join("\n"),
        pick_all: flag(question.pick_all),
        items: question.items.join("\n"),
        tolerance: text(&question.tolerance.map(|number| number.to_string())),
        seconds: text(&question.seconds.map(|number| number.to_string())),
        judge: text(&question.judge.map(|mode| mode.to_string())),
        accents_count: flag(question.accents_count),
        image: text(&question.image),
        image_alt: text(&question.image_alt),
        audio: text(&question.audio),
    }
}

/// The tidied question, or why the draft can't be used.
pub fn to_question(draft: &Draft) -> Result<Question, String> {
    check::tidy(&parse(draft)?)
}

pub(crate) fn parse(draft: &Draft) -> Result<Question, String> {
    fn named<T>(
        name: &str,
        text: &str,
        read: impl Fn(&str) -> Option<T>,
    ) -> Result<Option<T>, String> {
        let text = text.trim().to_lowercase();
        (!text.is_empty())
            .then(|| read(&text).ok_or_else(|| format!("\"{text}\" is not a {name}.")))
            .transpose()
    }
    let list = |text: &str| {
        text.lines().filter(|line| !line.trim().is_empty()).map(str::to_owned).collect()
    };
    let flag = |text: &str| !matches!(&*text.trim().to_lowercase(), "" | "no" | "false" | "0");
    Ok(Question {
        kind: named("kind of question", &draft.kind, |text| {
            QuestionKind::ALL.into_iter().find(|kind| kind.as_str() == text)
        })?,
        theme: draft.theme.clone(),
        text: draft.text.clone(),
        answer: draft.answer.clone(),
        accept: list(&draft.accept),
        reject: list(&draft.reject),
        wrong: list(&draft.wrong),
        also_right: list(&draft.also_right),
        pick_all: flag(&draft.pick_all),
        items: list(&draft.items),
        tolerance: named("number for the tolerance", &draft.tolerance, judge::number)?,
        hint: Some(draft.hint.clone()),
        explanation: Some(draft.explanation.clone()),
        difficulty: named(
            "difficulty; use easy, medium or hard",
            &draft.difficulty,
            Difficulty::parse,
        )?,
        seconds: named("number of seconds", &draft.seconds, |text| text.parse().ok())?,
        judge: named("judge mode", &draft.judge, |text| text.parse().ok())?,
        accents_count: flag(&draft.accents_count),
        image: Some(draft.image.clone()),
        image_alt: Some(draft.image_alt.clone()),
        audio: Some(draft.audio.clone()),
    })
}
