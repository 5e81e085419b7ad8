use leptos::{ev, prelude::*};
use protocol::{
    desk::{
        Action, HuntAction, KeepGoing, MAX_FILE_BYTES, MAX_PUZZLES, MAX_XP, PUZZLE_NUMBERS, Puzzle,
        PuzzleId, Unlock,
    },
    hunt::{FileView, HuntId},
};
use web_sys::{File, js_sys::encode_uri_component};

use super::{Desk, hints};
use crate::{
    api::{Api, put_file},
    hunt::api,
    ui::{
        browser::{confirm, focused_heading},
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
        pair.ok_or_else(|| {
            t!("The line \"{line}\" should have the form \"{form}\".", line = line, form = form)
        })
    };
    text.lines().filter(|line| !line.trim().is_empty()).map(read).collect()
}

fn read(fields: &Fields, id: PuzzleId, revision: u32) -> Result<Puzzle, String> {
    let after = fields.text("after");
    let after = after.split([',', ';', ' ']).filter(|part| !part.is_empty()).map(|part| {
        part.parse().map_err(|_| {
            t!("\"{text}\" is not a puzzle's number. Write them as 1, 2.", text = part)
        })
    });
    let unlock = match fields.text("unlock").as_str() {
        "after" => Unlock::After(after.collect::<Result<_, _>>()?),
        "solves" => Unlock::Solves(fields.number("solves")),
        "at" => Unlock::At(
            time::from_field(&fields.text("at"))
                .ok_or(t!("Choose the time at which the puzzle unlocks."))?,
        ),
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
        keep_going: pairs(&fields.text("partials"), t!("guess | reply"), |guess, reply| {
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
            Ok(puzzle) => desk
                .act_then(Action::Hunt(HuntAction::SavePuzzle(puzzle)), move || editing.set(None)),
            Err(problem) => desk.sender.problem.set(Some(problem)),
        }
    };
    let delete = move |_| {
        if confirm(t!("Delete this puzzle? Teams keep the XP that it gave them.")) {
            desk.act_then(Action::Hunt(HuntAction::DeletePuzzle(id)), move || editing.set(None));
        }
    };
    let heading = focused_heading(true);
    let is_new = id == PuzzleId(0);
    let lines = |lines: Vec<String>| lines.join("\n");
    view! {
        <form class="card stack" on:submit=submit>
            <h2 tabindex="-1" node_ref=heading>{if is_new { t!("New puzzle") } else { t!("Edit puzzle") }}</h2>
            <EnterButton />
            <Input label=t!("Puzzle title") name="title" value=puzzle.title />
            <div class="pair">
                <Number label=t!("Number") name="number" within=PUZZLE_NUMBERS value=puzzle.number.to_string() />
                <Number label=t!("XP") name="xp" within=0..=MAX_XP value=puzzle.xp.to_string() />
                <Input label=t!("Round") name="round" value=puzzle.round />
            </div>
            <Area label=t!("Body") name="body" value=puzzle.body rows=8 help=t!("Markdown. Place an uploaded picture with ![what it shows](name.png).") />
            <p><button class="small" name="preview" value="on" formnovalidate>{t!("Preview")}</button></p>
            {move || preview.get().map(|html| view! { <section class="prose preview" aria-label=t!("Preview") inner_html=html></section> })}
            {if is_new { view! { <p class="muted">{t!("Save the puzzle, then edit it to add pictures and files.")}</p> }.into_any() } else { view! { <Files desk id /> }.into_any() }}
            <Area label=t!("Answers") name="answers" value=lines(puzzle.answers) rows=2 help=t!("One on each line.") />
            <Select
                label=t!("Judge")
                name="judge"
                value=puzzle.judge.unwrap_or_default()
                options=options([("", t!("Exact: all but case, accents, spacing and punctuation")), ("fair", t!("Fair: forgives slips too")), ("classic", t!("Classic: 85% similar"))])
            />
            <hints::Hints first=puzzle.hints />
            <Area
                label=t!("Keep-going replies")
                name="partials"
                value=lines(puzzle.keep_going.iter().map(|partial| format!("{} | {}", partial.guess, partial.reply)).collect())
                rows=2
                help=t!("Partial answers that cost no attempt, one on each line: LANT | That is the first half.")
            />
            <UnlockRule unlock=puzzle.unlock />
            <Check label=t!("Final puzzle: the first team to solve it wins") name="final" checked=puzzle.is_final />
            <Area label=t!("Solution") name="solution" value=puzzle.solution help=t!("Markdown, shown when the hunt is over.") />
            <div class="row">
                <button class="primary grow">{t!("Save puzzle")}</button>
                <button type="button" on:click=move |_| editing.set(None)>{t!("Cancel")}</button>
                {(!is_new).then(|| view! { <button type="button" class="quiet" on:click=delete>{t!("Delete puzzle")}</button> })}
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
            "after" => view! { <Input label=t!("Numbers of those puzzles") name="after" value help=t!("Such as 1, 2") /> }.into_any(),
            "solves" => view! { <Number label=t!("How many solves") name="solves" within=1..=MAX_PUZZLES value /> }.into_any(),
            "at" => view! { <Input label=t!("Time, where you are") name="at" kind="datetime-local" value /> }.into_any(),
            _ => ().into_any(),
        }
    };
    let rules = [
        ("open", t!("From the start")),
        ("after", t!("After given puzzles")),
        ("solves", t!("After a number of solves")),
        ("at", t!("At a time")),
    ];
    view! {
        <div class="pair roomy">
            <Select label=t!("Unlocks") name="unlock" value=first options=options(rules) on:change=move |event| rule.set(event_target_value(&event)) />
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
        let remove =
            desk.button(t!("Remove"), Action::DeleteFile { puzzle: id, name: file.name.clone() });
        view! { <li class="row spread"><a href=file.address target="_blank" rel="external">{file.name}</a> {remove}</li> }
    };
    view! {
        <ul class="list">{move || files.get().into_iter().map(file).collect_view()}</ul>
        <div class="field">
            <FileInput label=t!("Add a picture or file") on_file=add />
            <small>{t!("Teams get it with the puzzle, unless its name starts with \"solution\": then only when the hunt is over.")}</small>
        </div>
    }
}
