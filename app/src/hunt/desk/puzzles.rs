use leptos::prelude::*;
use protocol::{
    desk::{Puzzle, PuzzleReport},
    solo::success_rate,
};

use super::{Desk, editor::Editor};
use crate::ui::{browser::focused_heading, drafts};

const USUAL_XP: u32 = 50;

/// The puzzles with their solve rates, or the editor for one of them.
pub fn list(desk: Desk) -> impl IntoView {
    let reports = desk.part(|view| view.puzzles.clone());
    let editing = drafts::kept(format!("puzzle of {}", desk.id.0), None::<Puzzle>);
    let add = move |_| {
        let last = reports.get().pop().map(|report| report.puzzle).unwrap_or_default();
        editing.set(Some(Puzzle {
            number: last.number + 1,
            round: last.round,
            xp: USUAL_XP,
            ..Puzzle::default()
        }));
    };
    let row = move |PuzzleReport { puzzle, opened, solved, .. }| {
        let (name, rate) =
            (format!("{}. {}", puzzle.number, puzzle.title), success_rate(solved, opened));
        let label = t!(edit_name, name);
        let round = puzzle.round.clone();
        view! {
            <li class="row spread unbroken">
                <div>
                    <p>
                        <b>{name}</b>
                        " "
                        <small>{round}</small>
                    </p>
                    {(opened > 0)
                        .then(|| {
                            view! {
                                <p class="muted">{t!(solved_by_teams, solved, opened, rate)}</p>
                            }
                        })}
                </div>
                <button
                    class="small"
                    aria-label=label
                    on:click=move |_| editing.set(Some(puzzle.clone()))
                >
                    {t!(edit)}
                </button>
            </li>
        }
    };
    let has_edited = StoredValue::new(false);
    move || match editing.get() {
        Some(puzzle) => {
            has_edited.set_value(true);
            view! { <Editor desk puzzle editing /> }.into_any()
        }
        None => view! {
            <section class="card stack">
                <h2 tabindex="-1" node_ref=focused_heading(has_edited.get_value())>
                    {t!(puzzles)}
                </h2>
                {move || {
                    reports
                        .read()
                        .is_empty()
                        .then(|| view! { <p class="muted">{t!(none_yet_add_the_first_then)}</p> })
                }}
                <ul class="list">{move || reports.get().into_iter().map(row).collect_view()}</ul>
                <button class="primary" on:click=add>
                    {t!(add_puzzle)}
                </button>
            </section>
        }
        .into_any(),
    }
}
