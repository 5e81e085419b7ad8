use leptos::{ev, html, prelude::*};
use protocol::{
    Code, Refusal, Reply,
    desk::DeskView,
    desk::{
        Action, HuntAction, KeepGoing, MAX_FILE_BYTES, MAX_PUZZLES, MAX_XP, PUZZLE_NUMBERS, Puzzle,
        PuzzleId, Unlock,
    },
    hunt::{FileView, HuntId},
    phrase,
};
use web_sys::{File, js_sys::encode_uri_component};

use super::{Desk, hints};
use crate::{
    api::{Api, put_file},
    hunt::api,
    ui::{
        browser::{confirm, focus_soon, focused_heading},
        drafts,
        fields::{Area, Check, EnterButton, FileInput, Input, Number, Select, options},
        form::Fields,
        time,
    },
};

/// Reads lines of the form "left | right".
fn pairs<T>(
    text: &str,
    form: &str,
    make: impl Fn(&str, &str) -> Option<T>,
) -> Result<Vec<T>, String> {
    let read = |line: &str| {
        let pair = line.split_once('|').and_then(|(left, right)| make(left.trim(), right.trim()));
        pair.ok_or_else(|| t!(line_should_have, line, form))
    };
    text.lines().filter(|line| !line.trim().is_empty()).map(read).collect()
}

fn read(fields: &Fields, id: PuzzleId, revision: u32) -> Result<Puzzle, String> {
    let after = fields.text("after");
    let after = after
        .split([',', ';', ' '])
        .filter(|part| !part.is_empty())
        .map(|part| part.parse().map_err(|_| t!(text_is_not_a_puzzles_number, text = part)));
    let unlock = match fields.text("unlock").as_str() {
        "after" => Unlock::After(after.collect::<Result<_, _>>()?),
        "solves" => Unlock::Solves(fields.number("solves")),
        "at" => {
            Unlock::At(time::from_field(&fields.text("at")).ok_or(t!(choose_the_time_at_which))?)
        }
        _ => Unlock::Open,
    };
    Ok(Puzzle {
        id,
        revision,
        number: fields.number("number"),
        title: fields.text("title"),
        round: fields.text("round"),
        body: fields.text("body"),
        answers: fields.text("answers").lines().map(str::to_owned).collect(),
        judge: fields.optional("judge"),
        xp: fields.number("xp"),
        hints: hints::read(fields),
        keep_going: pairs(&fields.text("partials"), t!(guess_reply), |guess, reply| {
            Some(KeepGoing { guess: guess.to_owned(), reply: reply.to_owned() })
        })?,
        unlock,
        is_final: fields.has("final"),
        solution: fields.text("solution"),
    })
}

#[component]
pub fn Editor(desk: Desk, puzzle: Puzzle, editing: RwSignal<Option<Puzzle>>) -> impl IntoView {
    let (id, revision, preview) = (puzzle.id, puzzle.revision, RwSignal::new(None::<String>));
    let (base, form, hints_draft) =
        (StoredValue::new(puzzle.clone()), NodeRef::<html::Form>::new(), move || {
            format!("hints of {} {}", desk.id.0, id.0)
        });
    let close = move || {
        Fields::of(form.try_get_untracked().flatten()).forget_drafts();
        drafts::write(&hints_draft(), None);
        editing.try_set(None);
    };
    // After a conflict has been named, the next save is meant to win it.
    let insists = StoredValue::new(false);
    // The form closes after a save, so nothing may be typed during one.
    let is_saving = RwSignal::new(false);
    let save = move |edited: Puzzle| {
        let (base, wins) = (base.get_value(), insists.get_value());
        let request = async move {
            let reports = api::read_desk(desk.id).await?.data.puzzles;
            let merged = match reports.into_iter().find(|report| report.puzzle.id == id) {
                Some(latest) => {
                    latest.puzzle.with_changes(&base, &edited, wins).ok_or_else(|| {
                        Refusal::new(
                            Code::EditConflict,
                            phrase!(someone_else_has_changed_the_same_part),
                        )
                    })?
                }
                None => edited,
            };
            api::act(desk.id, Action::Hunt(HuntAction::SavePuzzle(merged))).await?;
            // Or the list would open the puzzle as it was before.
            Ok(Reply::ok("", api::read_desk(desk.id).await.ok()))
        };
        let done = move |reply: Reply<Option<Reply<DeskView>>>| {
            desk.view.edit(|view| reply.data.into_iter().for_each(|fresh| *view = fresh.data));
            close();
        };
        let focused = document().active_element();
        is_saving.set(true);
        desk.sender.send_or(request, done, move |refusal| {
            is_saving.try_set(false);
            focused.map(wasm_bindgen::JsCast::unchecked_into).into_iter().for_each(focus_soon);
            insists.try_set_value(refusal.code == Code::EditConflict);
        });
    };
    let cancel = move |_| {
        let is_untouched = read(&Fields::of(form.get()), id, revision)
            .is_ok_and(|typed| typed == base.get_value());
        if is_untouched || confirm(t!(close_this_puzzle_without_saving_your)) {
            close();
        }
    };
    let submit = move |event: ev::SubmitEvent| {
        let fields = Fields::take(&event);
        if fields.has("preview") {
            return desk
                .sender
                .send(api::preview(desk.id, id, fields.text("body")), move |reply| {
                    preview.set(Some(reply.data))
                });
        }
        match read(&fields, id, revision) {
            Ok(puzzle) => save(puzzle),
            Err(problem) => desk.sender.refuse(problem),
        }
    };
    let delete = move |_| {
        if confirm(t!(delete_this_puzzle_teams_keep)) {
            desk.act_then(Action::Hunt(HuntAction::DeletePuzzle(id)), close);
        }
    };
    let heading = focused_heading(true);
    let is_new = id == PuzzleId(0);
    let lines = |lines: Vec<String>| lines.join("\n");
    view! {
        <form
            class="card stack"
            node_ref=form
            inert=is_saving
            data-draft=format!("puzzle {}", id.0)
            on:submit=submit
        >
            <h2 tabindex="-1" node_ref=heading>
                {if is_new { t!(new_puzzle) } else { t!(edit_puzzle) }}
            </h2>
            <EnterButton />
            <Input label=t!(puzzle_title) name="title" value=puzzle.title />
            <div class="pair">
                <Number
                    label=t!(number)
                    name="number"
                    within=PUZZLE_NUMBERS
                    value=puzzle.number.to_string()
                />
                <Number label=t!(xp) name="xp" within=0..=MAX_XP value=puzzle.xp.to_string() />
                <Input label=t!(round) name="round" value=puzzle.round />
            </div>
            <Area
                label=t!(body)
                name="body"
                value=puzzle.body
                rows=8
                help=t!(markdown_place_an_uploaded_picture)
            />
            <p>
                <button class="small" name="preview" value="on" formnovalidate data-keeps-drafts>
                    {t!(preview)}
                </button>
            </p>
            {move || {
                preview
                    .get()
                    .map(|html| {
                        view! {
                            <section
                                class="prose preview"
                                aria-label=t!(preview)
                                inner_html=html
                            ></section>
                        }
                    })
            }}
            {if is_new {
                view! { <p class="muted">{t!(save_the_puzzle_then_edit_it)}</p> }.into_any()
            } else {
                view! { <Files desk id /> }.into_any()
            }}
            <Area
                label=t!(answers)
                name="answers"
                value=lines(puzzle.answers)
                rows=2
                help=t!(one_on_each_line)
            />
            <Select
                label=t!(judge)
                name="judge"
                value=puzzle.judge.unwrap_or_default()
                options=options([
                    ("", t!(exact_all_but_case_accents_spacing)),
                    ("fair", t!(fair_forgives_slips_too)),
                    ("classic", t!(classic_85_similar)),
                ])
            />
            <hints::Hints first=puzzle.hints draft=hints_draft() />
            <Area
                label=t!(keep_going_replies)
                name="partials"
                value=lines(
                    puzzle
                        .keep_going
                        .iter()
                        .map(|partial| format!("{} | {}", partial.guess, partial.reply))
                        .collect(),
                )
                rows=2
                help=t!(partial_answers_that_cost_no_attempt)
            />
            <UnlockRule unlock=puzzle.unlock />
            <Check label=t!(final_puzzle_the_first_team) name="final" checked=puzzle.is_final />
            <Area
                label=t!(solution)
                name="solution"
                value=puzzle.solution
                help=t!(markdown_shown_when_the_hunt)
            />
            <div class="row">
                <button class="primary grow">{t!(save_puzzle)}</button>
                <button type="button" on:click=cancel>
                    {t!(cancel)}
                </button>
                {(!is_new)
                    .then(|| {
                        view! {
                            <button type="button" class="quiet" on:click=delete>
                                {t!(delete_puzzle)}
                            </button>
                        }
                    })}
            </div>
        </form>
    }
}

#[component]
fn UnlockRule(unlock: Unlock) -> impl IntoView {
    let (first, value) = match unlock {
        Unlock::Open => ("open", String::new()),
        Unlock::After(numbers) => {
            ("after", numbers.iter().map(u32::to_string).collect::<Vec<_>>().join(", "))
        }
        Unlock::Solves(count) => ("solves", count.to_string()),
        Unlock::At(ms) => ("at", time::to_field(Some(ms))),
    };
    let rule = RwSignal::new(first.to_owned());
    let detail = move || {
        let value = if rule.get() == first { value.clone() } else { String::new() };
        match rule.get().as_str() {
            "after" => view! { <Input label=t!(numbers_of_those_puzzles) name="after" value help=t!(such_as_1_2) /> }.into_any(),
            "solves" => view! { <Number label=t!(how_many_solves) name="solves" within=1..=MAX_PUZZLES value /> }.into_any(),
            "at" => view! { <Input label=t!(time_where_you_are) name="at" kind="datetime-local" value /> }.into_any(),
            _ => ().into_any(),
        }
    };
    let rules = [
        ("open", t!(from_the_start)),
        ("after", t!(after_given_puzzles)),
        ("solves", t!(after_a_number_of_solves)),
        ("at", t!(at_a_time)),
    ];
    view! {
        <div class="pair roomy">
            <Select
                label=t!(unlocks)
                name="unlock"
                value=first
                options=options(rules)
                on:change=move |event| rule.set(event_target_value(&event))
            />
            {detail}
        </div>
    }
}

async fn upload(hunt: HuntId, puzzle: PuzzleId, file: File) -> Api<FileView> {
    let address = format!(
        "/api/hunt/files/{}/{}/{}",
        hunt.0,
        puzzle.0,
        String::from(encode_uri_component(&file.name()))
    );
    put_file(&address, "", &file, MAX_FILE_BYTES).await
}

#[component]
fn Files(desk: Desk, id: PuzzleId) -> impl IntoView {
    let files = desk.part(move |view| {
        view.puzzles
            .iter()
            .filter(|report| report.puzzle.id == id)
            .flat_map(|report| report.files.clone())
            .collect::<Vec<_>>()
    });
    let add = move |file| desk.sender.send(upload(desk.id, id, file), move |_| desk.view.refresh());
    let file = move |file: FileView| {
        let remove = desk.asking_button(
            t!(remove),
            t!(delete_the_file_name, name = file.name),
            Action::DeleteFile { puzzle: id, name: file.name.clone() },
        );
        view! {
            <li class="row spread">
                <a href=file.address target="_blank" rel="external">
                    {file.name}
                </a>
                {remove}
            </li>
        }
    };
    view! {
        <ul class="list">{move || files.get().into_iter().map(file).collect_view()}</ul>
        <div class="field">
            <FileInput label=t!(add_a_picture_or_file) on_file=add />
            <small>{t!(teams_get_it_with_the_puzzle)}</small>
        </div>
    }
}
