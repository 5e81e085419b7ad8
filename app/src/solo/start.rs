use leptos::{ev, prelude::*};
use protocol::pack::PackView;

use super::{api, results::LastGame, session::Session};
use crate::ui::{
    PackOptions, Problem,
    form::{Fields, hold_composition, problem_signal},
};

#[component]
pub fn Start(session: Session, packs: Vec<PackView>) -> impl IntoView {
    let earlier_problem = problem_signal();
    let submit = move |event: ev::SubmitEvent| {
        let fields = Fields::take(&event);
        earlier_problem.set(None);
        session.send(move |_| {
            let (adaptive, quick) = (fields.has("adaptive"), fields.has("quick"));
            api::start(
                fields.optional("name"),
                fields.optional("pack"),
                Some(adaptive),
                Some(quick),
            )
        });
    };
    let (name, pack) =
        untrack(|| session.read(|game| (game.player.clone(), game.pack.clone()))).unzip();
    view! {
        <section class="hero">
            <h1>{t!("Think you know it?")} " " <em>{t!("Type it.")}</em></h1>
            <p>{t!("Trivia with a fair judge: a slip of the thumb still scores.")}</p>
        </section>
        <crate::room::PinBox />
        {name.is_some().then(|| view! { <LastGame session /> })}
        <form class="card marquee stack" method="post" action="/forms/solo" on:submit=submit>
            <label class="field">
                {t!("Your name")}
                <input name="name" value=name autocomplete="nickname" enterkeyhint="go" on:keydown=hold_composition />
            </label>
            <div class="field">
                <label for="pack">{t!("Pack")}</label>
                <select id="pack" name="pack">
                    <option value="">{t!("All built-in questions")}</option>
                    <PackOptions packs chosen=pack.flatten() />
                </select>
            </div>
            <label class="check">
                <input type="checkbox" name="adaptive" />
                <span>{t!("Adaptive difficulty")} <small>{t!("Questions get harder as you get them right.")}</small></span>
            </label>
            <Problem text=Signal::derive(move || session.refusal().or(earlier_problem.get())) />
            <div class="pair">
                <div>
                    <button class="primary">{t!("Play solo")}</button>
                    <small>{t!("As many as you can, against the clock")}</small>
                </div>
                <div>
                    <button name="quick" value="on">{t!("Quick game")}</button>
                    <small>{t!("Ten questions, no name needed")}</small>
                </div>
            </div>
        </form>
        <ul class="facts">
            <li><b>"2"</b> {t!("points for a right answer")}</li>
            <li><b>"3"</b> {t!("attempts at each question")}</li>
            <li><b>"1"</b> {t!("point buys you a hint")}</li>
        </ul>
    }
}
