//! A puzzle's hints in its editor. Each row keeps its hint's id, which teams' purchases follow.

use leptos::prelude::*;
use protocol::desk::{Hint, MAX_XP};

use crate::ui::{
    Each,
    browser::confirm,
    drafts,
    fields::{Input, Number},
    form::{Fields, read_number},
};

const FIRST_COST: u32 = 10;

/// Rows with no text are left out.
pub fn read(fields: &Fields) -> Vec<Hint> {
    let number = |text: String| read_number(&text).unwrap_or_default();
    let rows =
        fields.all("hint_id").into_iter().zip(fields.all("hint_cost")).zip(fields.all("hint_text"));
    let hints = rows.map(|((id, cost), text)| Hint { id: number(id), cost: number(cost), text });
    hints.filter(|hint| !hint.text.trim().is_empty()).collect()
}

#[component]
pub fn Hints(first: Vec<Hint>, draft: String) -> impl IntoView {
    let hints = drafts::kept(draft, first);
    // A new row has an id that no stored hint has, so that it is never taken for one.
    let new_ids =
        hints.get_untracked().into_iter().map(|hint| hint.id).filter(|id| *id > u32::MAX / 2);
    let unused_id = StoredValue::new(new_ids.min().unwrap_or(u32::MAX));
    let add = move |_| {
        unused_id.update_value(|id| *id -= 1);
        hints.write().push(Hint {
            id: unused_id.get_value(),
            text: String::new(),
            cost: FIRST_COST,
        });
    };
    let row = move |Hint { id, text, cost }| {
        let at = move || hints.read().iter().position(|hint| hint.id == id).unwrap_or_default();
        let raise = move |_| {
            let at = at();
            hints.write().swap(at, at.saturating_sub(1));
        };
        let delete = move |_| {
            if confirm(&t!(delete_hint_number, number = at() + 1)) {
                hints.write().retain(|hint| hint.id != id);
            }
        };
        view! {
            <div
                class="hint-row"
                data-draft=id
                role="group"
                aria-label=move || t!(hint_number, number = at() + 1)
            >
                <input type="hidden" name="hint_id" value=id />
                <Input label=t!(hint_label) name="hint_text" value=text />
                <Number label=t!(cost) name="hint_cost" within=0..=MAX_XP value=cost.to_string() />
                <span class="row arrows">
                    <button
                        type="button"
                        class="small"
                        aria-label=t!(move_up)
                        disabled=move || at() == 0
                        on:click=raise
                    >
                        "↑"
                    </button>
                    <button type="button" class="small" aria-label=t!(delete_hint) on:click=delete>
                        "✕"
                    </button>
                </span>
            </div>
        }
    };
    view! {
        <div class="stack" role="group" aria-label=t!(hints)>
            <Each each=move || hints.get() key=|hint| hint.id children=row />
            <p>
                <button type="button" class="small" on:click=add>
                    {t!(add_a_hint)}
                </button>
                " "
                <small>{t!(teams_buy_them_in_this_order)}</small>
            </p>
        </div>
    }
}
