use leptos::{ev, html, prelude::*};
use protocol::{
    Code,
    room::{ChatLine, ClientMessage, MAX_CHAT_CHARS, SeatId},
};

use super::{
    connection::Connection,
    parts::Announcement,
    state::{RoomState, worded},
};
use crate::{
    i18n::word,
    ui::{
        Each, Problem,
        browser::{asleep, request_id},
        drafts,
        form::{Fields, hold_composition},
    },
};

/// The chat box; in the lobby it has no connection.
#[component]
pub fn Chat(connection: Option<Connection>) -> impl IntoView {
    let room = connection.map(|connection| connection.room);
    let problem = room.map_or_else(RwSignal::default, |room| room.chat_problem);
    let field = NodeRef::<html::Input>::new();
    // Kept here and not in the select, so that a message for someone who left never goes to all.
    let to = RwSignal::new(None::<(SeatId, String)>);
    Effect::new(move |is_restored: Option<()>| {
        let Some(key) = connection.map(|connection| connection.path.get_value()) else { return };
        let read = |kept: String| {
            kept.split_once(' ')
                .and_then(|(seat, name)| Some((SeatId(seat.parse().ok()?), name.to_owned())))
        };
        if is_restored.is_none() {
            to.set(drafts::read(&key).and_then(read));
        }
        drafts::write(&key, to.get().map(|(seat, name)| format!("{} {name}", seat.0)).as_deref());
    });
    let submit = move |event: ev::SubmitEvent| {
        let fields = Fields::take(&event);
        let text = fields.optional("text");
        match (connection, text) {
            (None, _) => problem.set(Some(t!(create_or_join_a_game).to_owned())),
            (_, None) => {}
            (_, Some(text)) if text.chars().count() > 2 * MAX_CHAT_CHARS => {
                problem.set(Some(word(&Code::InvalidMessage.phrase())));
            }
            (Some(connection), Some(text)) => {
                problem.set(None);
                connection.send(ClientMessage::Chat {
                    request: request_id(),
                    text,
                    to: to.get().map(|(seat, _)| seat),
                });
                fields.forget_drafts();
                field.get().inspect(|field| field.set_value(""));
            }
        }
    };
    Effect::new(move || {
        if let Some((text, field)) = room.and_then(|room| room.unsent.get()).zip(field.get())
            && field.value().is_empty()
        {
            field.set_value(&text);
        }
    });
    let others = Memo::new(move |_| {
        let Some(room) = room else { return Vec::new() };
        let own = room.you.get().map(|own| own.seat).or(room.of_paper(|paper| paper.seat));
        let rows = room.table.get().rows.into_iter().map(|row| (row.seat, row.name));
        let places = room.board.read().recipients.clone();
        // Kept in order by hand, since `sort` adds 3 KB to every player's first visit.
        let mut others: Vec<(SeatId, String)> = Vec::new();
        for other in rows.chain(places).filter(|(seat, _)| Some(*seat) != own).chain(to.get()) {
            if let Err(at) = others.binary_search_by_key(&other.0, |(seat, _)| *seat) {
                others.insert(at, other);
            }
        }
        others
    });
    let choose = move |event| {
        let chosen = event_target_value(&event).parse().ok().map(SeatId);
        to.set(others.get().into_iter().find(|(seat, _)| Some(*seat) == chosen));
    };
    view! {
        <section class="card stack chat" aria-label=t!(chat)>
            <h2>{t!(chat)}</h2>
            <ChatLog room />
            <Problem text=problem />
            <form on:submit=submit>
                <fieldset class="bare stack" disabled=asleep()>
                    {room
                        .map(|_| {
                            view! {
                                <select aria-label=t!(recipient) on:change=choose>
                                    <option value="">{t!(to_everyone)}</option>
                                    <Each
                                        each=move || others.get()
                                        key=Clone::clone
                                        let((seat, name))
                                    >
                                        <option
                                            value=seat.0
                                            prop:selected=move || {
                                                to.read().as_ref().is_some_and(|(own, _)| *own == seat)
                                            }
                                        >
                                            {t!(privately_to_name, name)}
                                        </option>
                                    </Each>
                                </select>
                            }
                        })}
                    <div class="with-button">
                        <input
                            id="message"
                            name="text"
                            aria-label=t!(message)
                            placeholder=t!(message)
                            node_ref=field
                            dir="auto"
                            autocomplete="off"
                            enterkeyhint="send"
                            on:keydown=hold_composition
                        />
                        <button>{t!(send)}</button>
                    </div>
                </fieldset>
            </form>
        </section>
    }
}

#[component]
pub fn ChatLog(room: Option<RoomState>) -> impl IntoView {
    let log = NodeRef::<html::Div>::new();
    let lines = move || room.map(|room| room.chat.get()).unwrap_or_default();
    // Someone who has scrolled up to read is left there.
    let (follows, last_top) = (StoredValue::new(true), StoredValue::new(0));
    let scrolled = move |event: ev::Event| {
        let log: web_sys::Element = event_target(&event);
        let is_at_end = log.scroll_height() - log.scroll_top() < log.client_height() + 30;
        follows.set_value(
            is_at_end || (follows.get_value() && log.scroll_top() >= last_top.get_value()),
        );
        last_top.set_value(log.scroll_top());
    };
    Effect::new(move || {
        lines();
        if let Some(log) = log.get().filter(|_| follows.get_value()) {
            request_animation_frame(move || log.set_scroll_top(log.scroll_height()));
        }
    });
    let news = room.map_or_else(RwSignal::default, |room| room.chat_news);
    // The log itself is silent, or it would read out the history and every line of a busy room.
    view! {
        <Announcement text=news />
        <div
            class="log"
            role="log"
            aria-live="off"
            aria-label=t!(chat_history)
            tabindex="0"
            node_ref=log
            on:scroll=scrolled
        >
            <Each each=lines key=|line| line.id children=line />
            {room.is_none().then(|| view! { <p class="muted">{t!(chat_opens_when_you_are)}</p> })}
        </div>
    }
}

fn line(line: ChatLine) -> impl IntoView {
    let (class, label, text) = worded(line);
    view! {
        <p class=class>
            <b>{label}</b>
            ": "
            <bdi>{text}</bdi>
        </p>
    }
}
