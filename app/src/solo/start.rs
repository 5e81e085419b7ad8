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
            <h1>"Think you know it? " <em>"Type it."</em></h1>
            <p>"Trivia with a fair judge: a slip of the thumb still scores."</p>
        </section>
        <crate::room::PinBox />
        {name.is_some().then(|| view! { <LastGame session /> })}
        <form class="card marquee stack" method="post" action="/forms/solo" on:submit=submit>
            <label class="field">
                "Your name"
                <input name="name" value=name autocomplete="nickname" enterkeyhint="go" on:keydown=hold_composition />
            </label>
            <div class="field">
                <label for="pack">"Pack"</label>
                <select id="pack" name="pack">
                    <option value="">"All built-in questions"</option>
                    <PackOptions packs chosen=pack.flatten() />
                </select>
            </div>
            <label class="check">
                <input type="checkbox" name="adaptive" />
                <span>"Adaptive difficulty" <small>"Questions get harder as you get them right."</small></span>
            </label>
            <Problem text=Signal::derive(move || session.refusal().or(earlier_problem.get())) />
            <div class="pair">
                <div>
                    <button class="primary">"Play solo"</button>
                    <small>"As many as you can, against the clock"</small>
                </div>
                <div>
                    <button name="quick" value="on">"Quick game"</button>
                    <small>"Ten questions, no name needed"</small>
                </div>
            </div>
        </form>
        <ul class="facts">
            <li><b>"2"</b> "points for a right answer"</li>
            <li><b>"3"</b> "attempts at each question"</li>
            <li><b>"1"</b> "point buys you a clue"</li>
        </ul>
    }
}
