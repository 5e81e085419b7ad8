use leptos::prelude::*;
use protocol::show::Act;

use crate::room::{parts::Clock, state::RoomState};

/// The scene's clock, while it has one.
#[component]
pub fn SceneClock(room: RoomState) -> impl IntoView {
    let has_clock = Memo::new(move |_| room.of_scene(|scene| scene.clock.is_some()) == Some(true));
    move || has_clock.get().then(|| view! { <Clock room /> })
}

/// A title slide, a break or the title of a round; nothing for any other act.
pub fn interlude(room: RoomState, act: Act) -> impl IntoView {
    let (emblem, above, title, below) = match act {
        Act::Slide { title, text } => ("✨", String::new(), title, text),
        Act::Break { title } => (
            "🍿",
            String::new(),
            title,
            t!("Your seat is kept, even if your phone sleeps.").to_owned(),
        ),
        Act::Round { number, name, questions, sheet } => {
            let count = tn!(questions, "{n} question", "{n} questions");
            (
                if sheet { "📝" } else { "🎯" },
                t!("Round {number}", number = number),
                name,
                if sheet { t!("{questions}, all on one sheet", questions = count) } else { count },
            )
        }
        _ => return None,
    };
    Some(view! {
        <div class="stack centred interlude arrive">
            <span class="emblem" aria-hidden="true">{emblem}</span>
            {(!above.is_empty()).then(|| view! { <p class="chip theme">{above}</p> })}
            <h1 dir="auto">{title}</h1>
            <p class="lines" dir="auto">{below}</p>
            <SceneClock room />
        </div>
    })
}
