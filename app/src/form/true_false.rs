use leptos::prelude::*;
use protocol::question::{Draft, Layout, Reveal};

use super::{Entry, Form, choice::Choice};
use crate::ui::fields::Input;

pub struct TrueFalse;

/// One of `choices` as it is shown: those of a true-or-false question are translated.
pub fn shown(text: &str, choices: &[String]) -> String {
    let is_truth = |choice: &String| matches!(choice.as_str(), "True" | "False");
    let is_true_or_false = choices.len() == 2 && choices.iter().all(is_truth);
    match text {
        "True" if is_true_or_false => t!(true_label).to_owned(),
        "False" if is_true_or_false => t!(false_label).to_owned(),
        _ => text.to_owned(),
    }
}

/// Each of `choices` as [`shown`].
pub fn shown_choices(choices: &[String]) -> Vec<String> {
    choices.iter().map(|text| shown(text, choices)).collect()
}

/// The reveal with its answer and its spread as [`shown`].
pub fn shown_reveal(mut reveal: Reveal, choices: &[String]) -> Reveal {
    reveal.answer = shown(&reveal.answer, choices);
    for bar in &mut reveal.spread {
        bar.text = shown(&bar.text, choices);
    }
    reveal
}

fn translated(layout: Layout) -> Layout {
    Layout { choices: shown_choices(&layout.choices), ..layout }
}

impl Form for TrueFalse {
    const KEYS: &[&str] = &["answer"];

    fn name() -> &'static str {
        t!(true_or_false)
    }

    fn editor(draft: Draft) -> impl IntoView {
        view! {
            <Input
                label=t!(right_answer)
                name="answer"
                value=draft.answer
                help=t!(write_true_or_false)
            />
        }
    }

    fn preview(_: &Draft) -> Vec<String> {
        vec![t!(true_label).to_owned(), t!(false_label).to_owned()]
    }

    fn input(layout: Layout, entry: Entry) -> impl IntoView {
        Choice::input(translated(layout), entry)
    }

    fn screen(layout: Layout, closest_wins: bool) -> impl IntoView {
        Choice::screen(translated(layout), closest_wins)
    }
}
