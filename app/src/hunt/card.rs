use leptos::{ev, html, prelude::*};
use protocol::{
    Code, Refusal, Reply,
    hunt::{
        FileView, GameSettings, GuessEntry, GuessResult, HintView, HuntView, MessageEntry,
        PuzzleView,
    },
};

use super::{
    api,
    cooldown::{Cooldown, rule},
};
use crate::{
    i18n::said,
    ui::{
        Problem,
        browser::{asleep, request_id},
        fields::{AnswerInput, Area},
        follow::Followed,
        form::Fields,
        sender::Sender,
        sound::Sound,
    },
};

/// A part of the puzzle that redraws only when it changes, so that the rest of the card stays put.
fn part<T: PartialEq + Send + Sync + 'static>(
    puzzle: Memo<PuzzleView>,
    part: fn(&PuzzleView) -> T,
) -> Memo<T> {
    Memo::new(move |_| puzzle.with(part))
}

/// A tag that the server does not give, so that the puzzle is fetched again.
const NEVER_HOLDS: &str = "-";

fn show_reply(hunt: Followed<HuntView>, puzzle: PuzzleView) {
    // A first guess binds a player to their team.
    if hunt.data.read_untracked().team.as_ref().is_some_and(|team| team.can_leave && !team.is_test)
    {
        hunt.refresh();
    }
    hunt.edit(|view| {
        if let Some(own) = view.puzzles.iter_mut().find(|old| old.id == puzzle.id) {
            // A repeat's reply is old, and has no tags; or the text has been edited meanwhile.
            let tag = if puzzle.text_tag == own.text_tag {
                puzzle.tag.clone()
            } else {
                NEVER_HOLDS.to_owned()
            };
            let text_tag = own.text_tag.clone();
            let before = std::mem::replace(own, PuzzleView { tag, text_tag, ..puzzle });
            own.keep_text(before);
        }
    });
}

#[component]
pub fn Card(
    hunt: Followed<HuntView>,
    first: PuzzleView,
    settings: RwSignal<GameSettings>,
    /// Fetches the text of the puzzle with this number.
    unfold: Callback<u32>,
) -> impl IntoView {
    let (id, number) = (first.id, first.number);
    let puzzle = Memo::new(move |last: Option<&PuzzleView>| {
        hunt.data
            .read()
            .puzzles
            .iter()
            .find(|puzzle| puzzle.id == id)
            .or(last)
            .unwrap_or(&first)
            .clone()
    });
    let (solved, body) = (part(puzzle, |p| p.solved), part(puzzle, |p| p.body_html.clone()));
    let (answer, is_folded) =
        (part(puzzle, |p| p.answer.clone()), part(puzzle, |p| p.without_text));
    let (errata, guesses) =
        (part(puzzle, |p| p.errata.clone()), part(puzzle, |p| p.guesses.clone()));
    // A file that the body shows already is not shown again.
    let files = part(puzzle, |p| {
        p.files
            .iter()
            .filter(|file| !p.without_text && !p.body_html.contains(&file.address))
            .cloned()
            .collect::<Vec<_>>()
    });
    let solution = part(puzzle, |p| {
        p.answer
            .clone()
            .filter(|_| !p.without_text && (!p.solved || p.solution_html.is_some()))
            .map(|answer| (answer, p.solution_html.clone()))
    });
    // Here and not in the form, which a solve removes before the stored cooldown could be.
    let cooldown = Cooldown::follow(puzzle);
    let in_team = Memo::new(move |_| hunt.data.read().team.is_some());
    view! {
        <article
            class="card puzzle"
            class:solved=solved
            data-draft=id
            id=format!("puzzle-{number}")
        >
            <fieldset class="bare stack" disabled=asleep()>
                <div class="card-top">
                    <span class="rank number">{number}</span>
                    <h3 class="grow">{move || puzzle.read().title.clone()}</h3>
                    {move || {
                        puzzle
                            .read()
                            .is_final
                            .then(|| view! { <span class="chip hot">{t!(final_label)}</span> })
                    }}
                    <span class="chip">{move || t!(xp_xp, xp = puzzle.read().xp)}</span>
                </div>
                {move || {
                    errata
                        .get()
                        .into_iter()
                        .map(|text| {
                            view! {
                                <p class="banner warn lines">
                                    <b>{t!(correction)} " "</b>
                                    {text}
                                </p>
                            }
                        })
                        .collect_view()
                }}
                <Show when=move || is_folded.get()>
                    <p>
                        <button on:click=move |_| unfold.run(number)>{t!(show_the_puzzle)}</button>
                    </p>
                </Show>
                <div class="prose" inner_html=body></div>
                {move || files.get().into_iter().map(file).collect_view()}
                <Show when=move || !is_folded.get()>
                    <Hints hunt puzzle />
                </Show>
                <div role="status" class="live">
                    {move || {
                        solved
                            .get()
                            .then(|| {
                                view! {
                                    <p class="banner good pop">
                                        "✓ " {t!(solved)} " " <b>{answer.get()}</b>
                                    </p>
                                }
                            })
                    }}
                </div>
                <Show when=move || !solved.get() && !is_folded.get()>
                    <Guessing hunt puzzle cooldown settings />
                </Show>
                <ul class="row guesses" aria-label=t!(your_teams_guesses)>
                    {move || guesses.get().into_iter().map(guess).collect_view()}
                </ul>
                {move || {
                    solution
                        .get()
                        .map(|(answer, html)| {
                            view! {
                                <details>
                                    <summary>{t!(solution)}</summary>
                                    <p>
                                        <b>{answer}</b>
                                    </p>
                                    <div class="prose" inner_html=html></div>
                                </details>
                            }
                        })
                }}
                <Show when=move || {
                    in_team.get() && (!is_folded.get() || !puzzle.read().messages.is_empty())
                }>
                    <Messages hunt puzzle />
                </Show>
            </fieldset>
        </article>
    }
}

pub fn file(file: FileView) -> AnyView {
    if file.media_type.starts_with("audio/") {
        view! { <audio controls src=file.address aria-label=file.name></audio> }.into_any()
    } else if file.media_type.starts_with("image/") {
        view! { <img class="attachment" src=file.address alt=file.name /> }.into_any()
    } else {
        view! {
            <a href=file.address target="_blank" rel="external">
                {file.name}
            </a>
        }
        .into_any()
    }
}

pub fn guess(line: GuessEntry) -> impl IntoView {
    let (tone, mark) = match line.mark {
        GuessResult::Correct => ("chip good", "✓ "),
        GuessResult::KeepGoing => ("chip warn", "… "),
        GuessResult::Incorrect => ("chip", "✗ "),
    };
    view! {
        <li class=tone>
            {mark} <bdi>{line.text}</bdi> " " <small>{format!("({})", line.player)}</small>
        </li>
    }
}

pub fn message(line: MessageEntry) -> impl IntoView {
    let from_organisers = line.player.is_none();
    view! {
        <p class="lines" class:reply=from_organisers>
            <b>{line.player.unwrap_or_else(|| t!(organisers).to_owned())} ": "</b>
            {line.text}
        </p>
    }
}

#[component]
fn Guessing(
    hunt: Followed<HuntView>,
    puzzle: Memo<PuzzleView>,
    cooldown: Cooldown,
    settings: RwSignal<GameSettings>,
) -> impl IntoView {
    let (id, number) = untrack(|| (hunt.data.read().id, puzzle.read().number));
    let (sender, field) = (Sender::new(), NodeRef::<html::Input>::new());
    let (encouragement, error) = (RwSignal::new(None::<(&'static str, String)>), sender.problem);
    Effect::new(move |was_running: Option<bool>| {
        let is_running = cooldown.is_running.get();
        if was_running.is_some_and(|was_running| was_running != is_running) {
            // For screen readers, to which the timer says nothing.
            let news = if is_running { t!(the_wait_has_begun) } else { t!(the_wait_is_over) };
            encouragement.set(Some(("hidden-label", news.to_owned())));
            if !is_running {
                error.set(None);
                hunt.refresh();
            }
        }
        is_running
    });
    // The same miss is sent again only if it has been typed again.
    let has_missed = StoredValue::new(false);
    let submit = move |event: ev::SubmitEvent| {
        let fields = Fields::take(&event);
        let Some(guess) = fields.optional("guess").filter(|_| !has_missed.get_value()) else {
            return;
        };
        let request = request_id();
        encouragement.set(None);
        let judged = move |Reply { message, phrase, data, .. }: Reply<PuzzleView>| {
            let message = said(&message, &phrase);
            match data.verdict {
                Some(GuessResult::Incorrect) => {
                    Sound::Wrong.play();
                    has_missed.set_value(
                        field.get().is_some_and(|field| field.value() == fields.text("guess")),
                    );
                    error.set(Some(message));
                }
                Some(GuessResult::Correct) => {
                    Sound::Right.play();
                    encouragement.set(Some(("banner good pop", message)));
                }
                Some(GuessResult::KeepGoing) | None => {
                    encouragement.set(Some(("banner warn pop", message)));
                }
            }
            if data.cooldown_ms_left > 0 {
                fields.reset();
            }
            field.get().inspect(|field| field.select());
            show_reply(hunt, data);
        };
        // A teammate or the organisers got there first; the card will show how.
        let overtaken = move |refusal: &Refusal| {
            if matches!(refusal.code, Code::CoolingDown | Code::AlreadySolved) {
                error.set(None);
            }
            hunt.refresh();
        };
        sender.send_or(
            api::answer_puzzle(Some(id), number, guess, Some(request), Some(true)),
            judged,
            overtaken,
        );
    };
    let is_closed = Memo::new(move |_| cooldown.is_running.get() || !hunt.data.read().can_guess);
    let field_id = format!("guess-{number}");
    view! {
        <form class="field" on:submit=submit on:input=move |_| has_missed.set_value(false)>
            <label for=field_id.clone()>{t!(your_answer)}</label>
            <div class="with-button">
                <AnswerInput id=field_id field disabled=is_closed />
                <Show when=move || !is_closed.get()>
                    <button class="primary">{t!(submit)}</button>
                </Show>
            </div>
            <small>{move || puzzle.read().answer.is_none().then(|| settings.with(rule))}</small>
        </form>
        <Problem text=error />
        <div role="status" class="live">
            {move || encouragement.get().map(|(tone, text)| view! { <p class=tone>{text}</p> })}
        </div>
        {cooldown.banners()}
    }
}

#[component]
fn Hints(hunt: Followed<HuntView>, puzzle: Memo<PuzzleView>) -> impl IntoView {
    let (id, number) = untrack(|| (hunt.data.read().id, puzzle.read().number));
    let (hints, sender) = (part(puzzle, |puzzle| puzzle.hints.clone()), Sender::new());
    let next = Memo::new(move |_| {
        let for_sale = hunt.data.read().can_guess && !puzzle.read().solved;
        hints
            .read()
            .iter()
            .enumerate()
            .find(|(_, hint)| for_sale && hint.text.is_none())
            .map(|(at, hint)| (at, hint.id, hint.cost))
    });
    let bought = |hint: HintView| hint.text.map(|text| view! { <p class="hint">{text}</p> });
    let offer = move |(at, hint, cost): (usize, u32, u32)| {
        let buy = move |_| {
            sender.send(api::buy_hint(Some(id), number, at, Some(hint), Some(true)), move |reply| {
                show_reply(hunt, reply.data)
            })
        };
        view! {
            <p>
                <button class="small" on:click=buy>
                    {t!(hint_number_costs_cost_xp, number = at + 1, cost)}
                </button>
            </p>
        }
    };
    view! {
        {move || hints.get().into_iter().map(bought).collect_view()}
        {move || next.get().map(offer)}
        <Problem text=sender.problem />
    }
}

#[component]
fn Messages(hunt: Followed<HuntView>, puzzle: Memo<PuzzleView>) -> impl IntoView {
    let (id, number) = untrack(|| (hunt.data.read().id, puzzle.read().number));
    let (messages, sender) = (part(puzzle, |puzzle| puzzle.messages.clone()), Sender::new());
    let send = move |event: ev::SubmitEvent| {
        let fields = Fields::take(&event);
        sender.send(
            api::write_message(Some(id), number, fields.text("text"), Some(true)),
            move |reply| {
                fields.reset();
                show_reply(hunt, reply.data);
            },
        );
    };
    view! {
        <div class="thread live" aria-live="polite">
            {move || messages.get().into_iter().map(message).collect_view()}
        </div>
        <details class="muted">
            <summary>{t!(write_to_the_organisers)}</summary>
            <form class="stack" on:submit=send>
                <Area label=t!(ask_for_a_hint_or_report) name="text" />
                <Problem text=sender.problem />
                <button>{t!(send)}</button>
            </form>
        </details>
    }
}
