use leptos::{ev, prelude::*, task::spawn_local};
use protocol::pack::PackView;

use super::{api, session::Session};
use crate::{
    lazy::Solo,
    ui::{
        InEnglish, PackOptions, Problem,
        form::{Fields, hold_composition, problem_signal},
    },
};

#[component]
pub fn Start(session: Session, packs: Vec<PackView>) -> impl IntoView {
    let earlier_problem = problem_signal();
    let submit = move |event: ev::SubmitEvent| {
        let fields = Fields::take(&event);
        earlier_problem.set(None);
        session.send(async move |_| {
            // First, so that the game's clock does not run meanwhile.
            Solo::load().await;
            let (adaptive, quick) = (fields.has("adaptive"), fields.has("quick"));
            api::start(
                fields.optional("name"),
                fields.optional("pack"),
                Some(adaptive),
                Some(quick),
            )
            .await
        });
    };
    let (name, pack) =
        untrack(|| session.read(|game| (game.player.clone(), game.pack.clone()))).unzip();
    let has_played = name.is_some();
    view! {
        <section class="hero">
            <h1>{t!(think_you_know_it)} " " <em>{t!(type_it)}</em></h1>
            <p>{t!(trivia_with_a_fair_judge)}</p>
        </section>
        <crate::room::PinBox />
        {has_played.then(|| Solo::LastGame.view())}
        <form
            class="card marquee stack"
            method="post"
            action="/forms/solo"
            data-no-game=!has_played
            on:submit=submit
            on:focusin=|_| spawn_local(Solo::load())
        >
            <label class="field">
                {t!(your_name)}
                <input
                    name="name"
                    value=name
                    autocomplete="nickname"
                    enterkeyhint="go"
                    on:keydown=hold_composition
                />
            </label>
            <div class="field">
                <label for="pack">{t!(pack)}</label>
                <select id="pack" name="pack">
                    <option value="">{t!(all_built_in_questions)}</option>
                    <PackOptions packs chosen=pack.flatten() />
                </select>
                <InEnglish />
            </div>
            <label class="check">
                <input type="checkbox" name="adaptive" />
                <span>
                    {t!(adaptive_difficulty)} <small>{t!(questions_get_harder_as_you_get)}</small>
                </span>
            </label>
            <Problem text=Signal::derive(move || session.refusal().or(earlier_problem.get())) />
            <div class="pair">
                <div>
                    <button class="primary">{t!(play_solo)}</button>
                    <small>{t!(as_many_as_you_can_against)}</small>
                </div>
                <div>
                    <button name="quick" value="on">
                        {t!(quick_game)}
                    </button>
                    <small>{t!(ten_questions_no_name_needed)}</small>
                </div>
            </div>
        </form>
        <ul class="facts">
            <li>
                <b>"2"</b>
                {t!(points_for_a_right_answer)}
            </li>
            <li>
                <b>"3"</b>
                {t!(attempts_at_each_question)}
            </li>
            <li>
                <b>"1"</b>
                {t!(point_buys_you_a_hint)}
            </li>
        </ul>
    }
}
