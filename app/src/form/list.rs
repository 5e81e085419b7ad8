use leptos::prelude::*;
use protocol::question::{Draft, Layout};

use super::{Entry, Form, parts, typed::Typed};
use crate::ui::fields::{Area, Input};

pub struct List;

impl Form for List {
    const KEYS: &[&str] = &["items", "need"];

    fn name() -> &'static str {
        t!(name_several)
    }

    fn editor(draft: Draft) -> impl IntoView {
        view! {
            <Area
                label=t!(all_the_right_answers)
                name="items"
                value=draft.items
                rows=4
                help=t!(one_on_each_line_other_names)
            />
            <Input label=t!(how_many_to_name_if_not) name="need" value=draft.need />
        }
    }

    fn input(layout: Layout, entry: Entry) -> impl IntoView {
        parts::input(layout, entry)
    }

    fn screen(layout: Layout, closest_wins: bool) -> impl IntoView {
        Typed::screen(layout, closest_wins)
    }
}
