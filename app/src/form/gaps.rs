use leptos::prelude::*;
use protocol::question::{Draft, Layout};

use super::{Entry, Form, parts, typed::Typed};

pub struct Gaps;

impl Form for Gaps {
    const KEYS: &[&str] = &[];

    fn name() -> &'static str {
        t!(fill_in_the_gaps)
    }

    fn editor(_: Draft) -> impl IntoView {
        let (one, several) = ("{{Vienna}}", "{{Vienna|Wien}}");
        view! { <small>{t!(in_the_question_write_a_gap, one, several)}</small> }
    }

    fn input(layout: Layout, entry: Entry) -> impl IntoView {
        parts::input(layout, entry)
    }

    fn screen(layout: Layout, closest_wins: bool) -> impl IntoView {
        Typed::screen(layout, closest_wins)
    }
}
