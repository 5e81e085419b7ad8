//! The middle of the room: the waiting screen, the question, the reveal and the results.

use leptos::{ev, html, prelude::*, task::spawn_local};
use protocol::{
    counted,
    room::{Answer, ClientMessage, GameId, Phase, QuestionView, Reveal, Share},
};

use super::{address, api, choices::Choices, connection::Connection, state::RoomState};
use crate::ui::{
    Credit,
    browser::{focus_soon, origin, request_id, share},
    countdown::mm_ss,
    form::{Fields, hold_composition},
};

#[component]
pub fn Stage(connection: Connection, game: GameId) -> impl IntoView {
    let room = connection.room;
    // A memo, so that a fresh view of the same question leaves a half-typed answer alone.
    let phase = Memo::new(move |_| {
        room.stage.with(|stage| stage.as_ref().map(|stage| stage.phase.clone()))
    });
    let show = move |phase| match phase {
        None => view! { <h1 class="centred">"Taking your seat…"</h1> }.into_any(),
        Some(Phase::Lobby { questions, seconds }) => {
            waiting(connection, &game, questions, seconds).into_any()
        }
        Some(Phase::Question(question)) => asking(connection, question).into_any(),
        Some(Phase::Reveal { question, reveal }) => revealing(room, question, reveal).into_any(),
        Some(Phase::Results { winners, more_winners, score }) => {
            results(room, &winners, more_winners, score).into_any()
        }
    };
    let announcement = move || match phase.get() {
        Some(Phase::Question(question)) => question.text,
        Some(Phase::Reveal { reveal, .. }) => format!("It was {}.", reveal.answer),
        Some(Phase::Results { .. }) => "The round is over.".to_owned(),
        None | Some(Phase::Lobby { .. }) => String::new(),
    };
    let source = Memo::new(move |_| {
        room.stage.with(|stage| stage.as_ref().map(|s| (s.source.clone(), s.credit.clone())))
    });
    let source = move || {
        source.get().map(|(source, credit)| view! { <p class="credit">{source}</p> {credit.map(|text| view! { <Credit text /> })} })
    };
    view! {
        <section class="card marquee stack" aria-label="Stage">
            {move || {
                let phase = phase.get();
                untrack(|| show(phase))
            }}
            <div>{source}</div>
        </section>
        // As a label, so that the page's text does not hold the question twice.
        <div aria-live="polite" class="hidden-label">
            {move || Some(announcement()).filter(|text| !text.is_empty()).map(|text| view! { <span role="img" aria-label=text></span> })}
        </div>
    }
}

fn waiting(
    connection: Connection,
    game: &GameId,
    questions: u32,
    seconds: u32,
) -> impl IntoView + use<> {
    let link = StoredValue::new(origin() + &address(game));
    let (code, note) = (RwSignal::new(String::new()), RwSignal::new(""));
    spawn_local(async move {
        if let Ok(reply) = api::qr_code(link.get_value()).await {
            code.try_set(reply.data);
        }
    });
    view! {
        <div class="stack centred">
            <h1>"Gather your friends"</h1>
            <div class="qr" role="img" aria-label="QR code of the link to this game" inner_html=code></div>
            <a class="invite" href=link.get_value()>{link.get_value()}</a>
            <div class="stack actions">
                <button class="primary" on:click=move |_| connection.send(ClientMessage::Start { request: request_id() })>
                    "Start"
                </button>
                <button on:click=move |_| note.set(share(&link.get_value()))>"Share link"</button>
            </div>
            <small role="status">{note}</small>
            <p class="muted">{format!("{}, {} each.", counted(questions, "question"), counted(seconds, "second"))}</p>
        </div>
    }
}

fn heading(question: &QuestionView, clock: Option<AnyView>) -> impl IntoView + use<> {
    view! {
        <div class="card-top">
            <span class="chip theme">{question.theme.clone()}</span>
            <span class="muted">{format!("Question {} of {}", question.number, question.of)}</span>
            {clock}
        </div>
        <h1 class="question" dir="auto">{question.text.clone()}</h1>
        <crate::ui::Media media=question.media.clone() />
    }
}

fn asking(connection: Connection, question: QuestionView) -> impl IntoView {
    let (room, turn) = (connection.room, question.turn);
    let saved =
        Memo::new(move |_| room.answer.get().filter(|own| own.turn == turn).map(|own| own.answer));
    let given = Memo::new(move |_| {
        let on_its_way = |message: &ClientMessage| match message {
            ClientMessage::Answer { turn: its, answer, .. } if *its == turn => Some(answer.clone()),
            _ => None,
        };
        saved.get().or_else(|| connection.pending.read().iter().find_map(on_its_way))
    });
    let answer = move |answer| {
        if given.get_untracked().is_none() {
            connection.send(ClientMessage::Answer { request: request_id(), turn, answer });
        }
    };
    let field = NodeRef::<html::Input>::new();
    // Someone who is in the middle of a chat message is left to finish it.
    if document()
        .active_element()
        .is_none_or(|active| active.id() != "message" || typed_in(&active).is_empty())
    {
        window().scroll_to_with_x_and_y(0.0, 0.0);
        field.on_load(|field| focus_soon(field.into()));
    }
    let typing = move || {
        let submit = move |event: ev::SubmitEvent| {
            Fields::take(&event).optional("guess").map(Answer::Text).map_or((), answer)
        };
        let shown = move || {
            given
                .get()
                .and_then(|given| if let Answer::Text(text) = given { Some(text) } else { None })
        };
        view! {
            <form class="field" on:submit=submit>
                <label for="guess">"Your answer"</label>
                <fieldset class="bare with-button" disabled=move || given.read().is_some()>
                    <input
                        id="guess"
                        name="guess"
                        node_ref=field
                        value=shown
                        dir="auto"
                        autocomplete="off"
                        autocapitalize="off"
                        spellcheck="false"
                        enterkeyhint="send"
                        on:keydown=hold_composition
                    />
                    <button class="primary">"Submit"</button>
                </fieldset>
            </form>
        }
    };
    let progress = move || match (saved.read().is_some(), given.read().is_some()) {
        (true, _) => format!(
            "Answer locked in. Waiting for {}.",
            counted(room.answered.read().waiting_for, "player")
        ),
        (false, true) => "Sending your answer…".to_owned(),
        (false, false) => String::new(),
    };
    let (seconds, whole) = (room.clock.seconds(), f64::from(question.seconds));
    let clock = view! {
        <span class="clock" class:urgent=move || { seconds.get() <= 5 } role="timer" aria-label="Time left">
            {move || mm_ss(seconds.get())}
        </span>
    };
    view! {
        {heading(&question, Some(clock.into_any()))}
        <div class="fuse" aria-hidden="true"><i style:width=move || format!("{}%", f64::from(seconds.get()) / whole * 100.0)></i></div>
        {if question.choices.is_empty() {
            typing().into_any()
        } else {
            view! { <Choices choices=question.choices pick=question.pick given on_answer=answer /> }.into_any()
        }}
        <p class="centred progress"><b>{progress}</b></p>
    }
}

fn typed_in(element: &web_sys::Element) -> String {
    wasm_bindgen::JsCast::dyn_ref::<web_sys::HtmlInputElement>(element)
        .map(web_sys::HtmlInputElement::value)
        .unwrap_or_default()
}

fn revealing(room: RoomState, question: QuestionView, reveal: Reveal) -> impl IntoView {
    let (turn, total) =
        (question.turn, reveal.spread.iter().map(|share| share.count).sum::<u32>().max(1));
    let points = Memo::new(move |_| {
        room.answer.get().filter(|own| own.turn == turn).and_then(|own| own.points)
    });
    let verdict = move || {
        let (tone, mark, text) = match points.get() {
            Some(0) => ("bad shake", "✗", "Not this time."),
            Some(_) => ("good pop", "✓", "Correct!"),
            None => ("warn", "!", "You didn't answer."),
        };
        view! {
            <div class=format!("banner verdict {tone}") data-mark=mark role="status">
                <p><b>{text}</b></p>
                {points.get().filter(|points| *points > 0).map(|points| view! { <b class="gain">{format!("+{points}")}</b> })}
                <p>"The answer was " <b>{reveal.answer.clone()}</b> "."</p>
                {reveal.explanation.clone().map(|text| view! { <p class="aside">{text}</p> })}
            </div>
        }
    };
    let bar = move |share: Share| {
        view! {
            <li class:right=share.right>
                <i style:width=format!("{}%", share.count * 100 / total)></i>
                <span dir="auto">{share.right.then_some("✓ ")} {share.text}</span>
                <b>{share.count}</b>
            </li>
        }
    };
    view! {
        {heading(&question, None)}
        {verdict}
        {move || room.you.get().map(|own| {
            let players = room.table.read().players;
            view! { <p class="centred"><b>{format!("You have {}: place {} of {players}", counted(own.score, "point"), own.rank)}</b></p> }
        })}
        <ul class="spread-bars" aria-label="How everyone answered">{reveal.spread.into_iter().map(bar).collect_view()}</ul>
    }
}

fn results(
    room: RoomState,
    winners: &[String],
    more_winners: u32,
    score: u32,
) -> impl IntoView + use<> {
    let others = (more_winners > 0).then(|| format!(" and {}", counted(more_winners, "other")));
    let (title, seconds) =
        (if winners.len() == 1 { "Winner" } else { "Winners" }, room.clock.seconds());
    let row = |row: protocol::room::Row| {
        view! { <li><span class="rank" data-rank=(row.score > 0).then_some(row.rank)>{row.rank}</span> <bdi>{row.name}</bdi> <b>{row.score}</b></li> }
    };
    view! {
        {(score > 0).then(crate::ui::Confetti)}
        <div class="stack centred">
            <h1>{title}</h1>
            <p class="winners pop">{winners.join(", ")} {others}</p>
            <p>{if score == 0 { "Nobody scored this time.".to_owned() } else { format!("with {}", counted(score, "point")) }}</p>
        </div>
        <h2>"Final scores"</h2>
        <ol class="players">{move || room.table.get().rows.into_iter().take(10).map(row).collect_view()}</ol>
        <p class="centred muted">{move || format!("Next round in {}", counted(seconds.get(), "second"))}</p>
    }
}
