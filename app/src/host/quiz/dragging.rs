//! Dragging a part, or a question into any round. The arrows do the same by touch and keyboard.

use leptos::{ev, prelude::*};

use super::saving::{Draft, questions_of};

/// A part, or one of its questions.
pub type Spot = (usize, Option<usize>);

const KIND: &str = "application/x-quizhall-spot";

pub fn handle(spot: Spot) -> impl IntoView {
    let start = move |event: ev::DragEvent| {
        event
            .data_transfer()
            .map(|data| data.set_data(KIND, &serde_json::to_string(&spot).unwrap_or_default()));
    };
    view! { <span class="handle" draggable="true" aria-hidden="true" on:dragstart=start></span> }
}

/// For `on:drop`. A question that is dropped on a round itself goes to its end.
pub fn drop_at(draft: Draft, (part, place): Spot) -> impl Fn(ev::DragEvent) {
    move |event| {
        let dragged = event
            .data_transfer()
            .and_then(|data| serde_json::from_str::<Spot>(&data.get_data(KIND).ok()?).ok());
        let Some((from, question)) = dragged.filter(|_| !draft.adding.is_busy()) else { return };
        event.prevent_default();
        event.stop_propagation();
        if question.is_none() && from < draft.quiz.read().parts.len() {
            return draft.move_part(from, Some(part));
        }
        draft.reshape(|quiz| match question {
            Some(at) if questions_of(quiz, part).is_some() => {
                let item = questions_of(quiz, from)
                    .filter(|items| at < items.len())
                    .map(|items| items.remove(at));
                if let Some((item, items)) = item.zip(questions_of(quiz, part)) {
                    items.insert(place.unwrap_or(usize::MAX).min(items.len()), item);
                }
            }
            _ => {}
        });
    }
}
