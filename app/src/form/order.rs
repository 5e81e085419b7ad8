use leptos::prelude::*;
use protocol::question::{Draft, Layout};

use super::{Entry, Form, choice::Choice, sorted_lines};
use crate::ui::fields::Area;

pub struct Order;

impl Form for Order {
    const KEYS: &[&str] = &["items"];

    fn name() -> &'static str {
        t!(put_in_order)
    }

    fn editor(draft: Draft) -> impl IntoView {
        view! {
            <Area
                label=t!(items_in_the_right_order)
                name="items"
                value=draft.items
                rows=4
                help=t!(one_on_each_line)
            />
        }
    }

    fn preview(draft: &Draft) -> Vec<String> {
        sorted_lines(&draft.items)
    }

    fn input(layout: Layout, entry: Entry) -> impl IntoView {
        Choice::input(layout, entry)
    }

    fn screen(layout: Layout, closest_wins: bool) -> impl IntoView {
        Choice::screen(layout, closest_wins)
    }
}
