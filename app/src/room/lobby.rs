use leptos::{ev, prelude::*};
use leptos_router::hooks::use_navigate;
use protocol::room::{CATEGORIES, Options};

use super::{
    address,
    api::{EntranceView, enter},
    chat::Chat,
    go,
};
use crate::ui::{
    Problem,
    form::{Fields, hold_composition, problem_signal},
    sender::Sender,
};

#[component]
pub fn Lobby(entrance: EntranceView, #[prop(into)] on_seated: Callback<()>) -> impl IntoView {
    let EntranceView { invited_to, default_name, packs, .. } = entrance;
    let (problem, navigate) = (problem_signal(), use_navigate());
    let sender = Sender::showing(problem);
    let submit = move |event: ev::SubmitEvent| {
        let (fields, navigate) = (Fields::take(&event), navigate.clone());
        let field =
            move |name: &str| fields.optional(name).or_else(|| fields.has(name).then(String::new));
        sender
            .send(enter(field), move |reply| go(&navigate, &address(&reply.data.game), on_seated));
    };
    let (defaults, invited) =
        (Options::default(), invited_to.is_some() && problem.read_untracked().is_none());
    let category = |(id, name): (u8, &'static str)| view! { <option value=id>{name}</option> };
    let packs = packs
        .into_iter()
        .map(|pack| view! { <option value=format!("pack:{}", pack.slug)>{pack.title}</option> });
    view! {
        <section class="hero">
            <h1>{if invited { "You're " } else { "Play with " }} <em>{if invited { "invited!" } else { "friends." }}</em></h1>
            <p>"You are in the lobby as " <b>{default_name.clone()}</b> "."</p>
        </section>
        <form class="card marquee stack" method="post" action="/forms/play" on:submit=submit>
            // Enter presses a form's first button; this one leaves the choice to what was typed.
            <input type="submit" class="hidden-label" tabindex="-1" aria-hidden="true" />
            <input type="hidden" name="default_name" value=default_name.clone() />
            <label class="field">
                "Your name"
                <input name="name" placeholder=default_name autocomplete="nickname" on:keydown=hold_composition />
            </label>
            <div class="field">
                <label for="game">"Game ID"</label>
                <div class="with-button">
                    <input id="game" name="game" class="code" value=invited_to autocomplete="off" autocapitalize="characters" spellcheck="false" />
                    <button name="join" value="on" class:primary=invited>"Join game"</button>
                </div>
            </div>
            <Problem text=problem />
            <p class="divider">"or start your own"</p>
            <button name="create" value="on" class:primary=!invited>"Create game"</button>
            <details>
                <summary>"Options for a new game"</summary>
                <div class="stack">
                    <div class="field">
                        <label for="source">"Category or pack"</label>
                        <select id="source" name="source">
                            <optgroup label="Open Trivia DB">
                                <option value="">"Any category"</option>
                                {CATEGORIES.into_iter().map(category).collect_view()}
                            </optgroup>
                            <optgroup label="Packs">{packs.collect_view()}</optgroup>
                        </select>
                    </div>
                    <div class="pair">
                        <div class="field">
                            <label for="difficulty">"Difficulty"</label>
                            <select id="difficulty" name="difficulty">
                                <option value="">"Any"</option>
                                <option value="easy">"Easy"</option>
                                <option value="medium">"Medium"</option>
                                <option value="hard">"Hard"</option>
                            </select>
                        </div>
                        <label class="field">
                            "Questions"
                            <input name="count" type="number" value=defaults.count min=*Options::COUNT.start() max=*Options::COUNT.end() />
                        </label>
                        <label class="field">
                            "Seconds each"
                            <input name="seconds" type="number" value=defaults.seconds min=*Options::SECONDS.start() max=*Options::SECONDS.end() />
                        </label>
                    </div>
                    <label class="check"><input type="checkbox" name="typed" /> "Type answers instead of choosing"</label>
                    <label class="check"><input type="checkbox" name="filter" /> "Filter profanity"</label>
                </div>
            </details>
        </form>
        <Chat connection=None />
    }
}
