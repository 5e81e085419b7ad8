//! A card's attempts and cooldown. The server decides both; this counts down and keeps the mirror.

use leptos::prelude::*;
use protocol::hunt::{DEFAULT_ATTEMPTS, DEFAULT_COOLDOWN_SECONDS, GameSettings, PuzzleView};

use crate::ui::countdown::{Countdown, wait};

#[derive(Clone, Copy)]
pub struct Cooldown {
    pub seconds_left: Memo<u32>,
    pub is_running: Memo<bool>,
    /// `None` until there has been a miss.
    pub attempts_left: Memo<Option<u32>>,
}

impl Cooldown {
    pub fn follow(puzzle: Memo<PuzzleView>) -> Self {
        let clock = Countdown::new(puzzle.read_untracked().cooldown_ms_left, true);
        Effect::new(move || clock.set(puzzle.read().cooldown_ms_left, true));
        let seconds_left = clock.seconds();
        let is_running = Memo::new(move |_| seconds_left.get() > 0);
        Effect::new(move || mirror(&puzzle.read(), is_running.get()));
        let attempts_left = Memo::new(move |_| {
            puzzle.with(|puzzle| {
                (puzzle.misses > 0 && puzzle.cooldown_ms_left == 0 && !puzzle.solved)
                    .then_some(puzzle.attempts_left)
            })
        });
        Self { seconds_left, is_running, attempts_left }
    }

    pub fn banners(self) -> impl IntoView {
        view! {
            <div role="status" class="live">
                {move || {
                    self.attempts_left
                        .get()
                        .map(|left| {
                            view! {
                                <p class="banner warn">{t!(n_attempts_remaining, n = left)}</p>
                            }
                        })
                }}
            </div>
            <Show when=move || self.is_running.get()>
                <p class="banner bad cooling pop" role="timer">
                    <svg viewBox="0 0 24 24" width="26" height="26" aria-hidden="true">
                        <circle cx="12" cy="12" r="9.5" />
                        <path d="M12 6.5V12l3.5 2.5" />
                    </svg>
                    {move || t!(try_again_in_time, time = wait(self.seconds_left.get()))}
                </p>
            </Show>
        }
    }
}

/// The rule in words. A setting that is missing or 0 takes the default.
pub fn rule(settings: &GameSettings) -> String {
    let or = |value: u32, default: u32| if value == 0 { default } else { value };
    let (attempts, seconds) = (
        or(settings.attempts_until_cooldown, DEFAULT_ATTEMPTS),
        or(settings.cooldown_duration, DEFAULT_COOLDOWN_SECONDS),
    );
    t!(a_wait_of_time_follows_n, n = attempts, time = t!(n_seconds, n = seconds))
}

/// Writes the cooldown to localStorage, or removes it. It is never read back, so a corrupt value,
/// another team's, or blocked storage can do no harm.
fn mirror(puzzle: &PuzzleView, is_running: bool) {
    let Some(storage) = crate::ui::browser::local_storage() else { return };
    let key = format!("puzzle_cooldown_{}", puzzle.number);
    if is_running && puzzle.cooldown_ms_left > 0 {
        let end = web_sys::js_sys::Date::now() as i64 + i64::from(puzzle.cooldown_ms_left);
        storage
            .set_item(&key, &format!("{{\"endTime\":{end},\"attempts\":{}}}", puzzle.misses))
            .ok();
    } else {
        storage.remove_item(&key).ok();
    }
}
