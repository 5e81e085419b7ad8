use leptos::{ev, prelude::*};
use leptos_meta::Title;
use leptos_router::{
    NavigateOptions,
    hooks::{use_navigate, use_query_map},
};
use protocol::editor::{Draft, Edit, PAGE_SIZE, PackPage};

use super::{api, question::QuestionForm};
use crate::ui::{
    Problem,
    browser::{asleep, confirm, focused_heading},
    fields::Input,
    follow::Followed,
    form::Fields,
    loaded,
    sender::Sender,
};

#[component]
pub fn EditorPage() -> impl IntoView {
    let query = use_query_map();
    let page = Resource::new(
        move || query.read().get("slug").unwrap_or_default(),
        |slug| api::read_pack(slug, None, None),
    );
    view! {
        <Title text=t!("Edit a pack") />
        {loaded(page, |first| view! { <Editor first /> })}
    }
}

#[component]
fn Editor(first: PackPage) -> impl IntoView {
    let (slug, search, from) = (
        StoredValue::new(first.pack.slug.clone()),
        StoredValue::new(String::new()),
        RwSignal::new(0),
    );
    let page = Followed::new(first, move || {
        api::read_pack(slug.get_value(), Some(search.get_value()), Some(from.get()))
    });
    let (sender, navigate) = (Sender::new(), use_navigate());
    let send = move |edit| {
        sender.send_or(
            api::edit_pack(slug.get_value(), edit),
            move |_| page.refresh(),
            move |_| page.refresh(),
        )
    };
    // The question that is open: its place, or `None` for a new one.
    let open = RwSignal::new(None::<(Option<usize>, Draft)>);
    let (title, private) = (
        Memo::new(move |_| page.data.read().pack.title.clone()),
        Memo::new(move |_| page.data.read().pack.private),
    );
    let rename = move |event: ev::SubmitEvent| {
        send(Edit::Rename { from: title.get(), to: Fields::take(&event).text("title") })
    };
    let share = move |_| {
        if !private.get()
            || confirm(t!(
                "Share this pack? Anyone can then play it in solo and rooms, and so learn its answers."
            ))
        {
            send(Edit::Share(private.get()));
        }
    };
    // A question to ask first, with the quizzes that use the pack, or just one of its questions.
    let agrees = move |question: &str, only: Option<usize>| {
        let quizzes = page.data.read().quizzes.clone().into_iter();
        let using = quizzes.filter(|(_, places)| only.is_none_or(|at| places.contains(&at)));
        let titles: Vec<String> = using.map(|(title, _)| title).collect();
        let used = (!titles.is_empty())
            .then(|| t!("These quizzes use it: {titles}", titles = titles.join(", ")));
        confirm(&[question.to_owned()].into_iter().chain(used).collect::<Vec<_>>().join("\n"))
    };
    let delete = move |_| {
        let navigate = navigate.clone();
        if agrees(t!("Delete this pack? This cannot be undone."), None) {
            sender.send(api::delete_pack(slug.get_value()), move |_| {
                navigate("/account/packs", NavigateOptions::default())
            });
        }
    };
    let exports = [
        ("xlsx", "Excel"),
        ("csv", "CSV"),
        ("pack", t!("Pack file")),
        ("zip", "Zip"),
        ("html", t!("Printable quiz")),
    ];
    let export = move |(format, label): (&str, &'static str)| {
        let address = format!("/api/organiser/export/{}/{format}", slug.get_value());
        view! { <a class="button small" href=address rel="external" target=(format == "html").then_some("_blank")>{label}</a> }
    };
    let row = move |(at, draft): (usize, Draft)| {
        let seen = StoredValue::new(Box::new(draft.clone()));
        let button =
            move |label: &'static str, name: String, edit: fn(usize, Box<Draft>) -> Edit| {
                let click = move |_| {
                    let edit = edit(at, seen.get_value());
                    if !matches!(edit, Edit::Remove { .. })
                        || agrees(t!("Delete this question?"), Some(at))
                    {
                        send(edit);
                    }
                };
                view! { <button class="small" aria-label=name on:click=click>{label}</button> }
            };
        view! {
            <li class="row">
                <span class="grow">{format!("{}. {} ", at + 1, draft.text)} <b>{draft.answer}</b></span>
                <span class="row tools">
                    <button class="small primary" aria-label=t!("Edit question {number}", number = at + 1) on:click=move |_| open.set(Some((Some(at), *seen.get_value())))>{t!("Edit")}</button>
                    {button(t!("Up"), t!("Up question {number}", number = at + 1), |at, seen| Edit::Move { at, seen, to: at.saturating_sub(1) })}
                    {button(t!("Down"), t!("Down question {number}", number = at + 1), |at, seen| Edit::Move { at, seen, to: at + 1 })}
                    {button(t!("Copy"), t!("Copy question {number}", number = at + 1), |at, seen| Edit::Copy { at, seen })}
                    {button(t!("Delete"), t!("Delete question {number}", number = at + 1), |at, seen| Edit::Remove { at, seen })}
                </span>
            </li>
        }
    };
    let turn_to = move |start: usize| {
        from.set(start);
        page.refresh();
    };
    let find = move |event| {
        search.set_value(event_target_value(&event));
        turn_to(0);
    };
    let questions = Memo::new(move |_| page.data.read().questions.clone());
    let has_edited = StoredValue::new(false);
    let list = move || {
        view! {
            <section class="card stack">
                <div class="row spread">
                    <h2 tabindex="-1" node_ref=focused_heading(has_edited.get_value())>{move || tn!(page.data.read().matching, "{n} question", "{n} questions")}</h2>
                    <button class="primary" on:click=move |_| open.set(Some((None, Draft::default())))>{t!("Add question")}</button>
                </div>
                <input type="search" aria-label=t!("Search") placeholder=t!("Search") value=search.get_value() on:input=find />
                <ul class="list">{move || questions.get().into_iter().map(row).collect_view()}</ul>
                <div class="row spread">
                    <Show when=move || { from.get() > 0 }><button class="small" on:click=move |_| turn_to(from.get().saturating_sub(PAGE_SIZE))>{t!("Earlier")}</button></Show>
                    <Show when=move || { from.get() + PAGE_SIZE < page.data.read().matching }><button class="small" on:click=move |_| turn_to(from.get() + PAGE_SIZE)>{t!("Later")}</button></Show>
                </div>
            </section>
        }
    };
    let close = Callback::new(move |()| {
        has_edited.set_value(true);
        open.set(None);
        page.refresh();
    });
    view! {
        <fieldset class="bare stack wide" disabled=asleep()>
            <section class="card marquee stack">
                <div class="row spread"><h1>{title}</h1> <a href="/account/packs">{t!("All packs")}</a></div>
                <div class="row spread">
                    <p>{move || if private.get() { t!("Private: players can't see it.") } else { t!("Shared: anyone can play it, and so learn its answers.") }}</p>
                    <button on:click=share>{move || if private.get() { t!("Share pack") } else { t!("Make private") }}</button>
                </div>
                <details>
                    <summary>{t!("Export, rename or delete")}</summary>
                    <div class="stack">
                        <div class="row tools">{exports.map(export)}</div>
                        <small>{t!("Only the zip holds pictures and sounds; the other files just name them, and a printed quiz has no sounds.")}</small>
                        <form class="inline" on:submit=rename>
                            {move || view! { <Input label=t!("Pack title") name="title" value=title.get() /> }}
                            <button>{t!("Rename")}</button>
                            <button type="button" class="quiet" on:click=delete>{t!("Delete pack")}</button>
                        </form>
                    </div>
                </details>
            </section>
            <Problem text=sender.problem />
            <crate::host::Disputes slug=slug.get_value() on_accepted=move || page.refresh() />
            {move || match open.get() {
                Some((at, first)) => view! { <QuestionForm slug at first on_close=close /> }.into_any(),
                None => list().into_any(),
            }}
        </fieldset>
    }
}
