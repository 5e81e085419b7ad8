use leptos::prelude::*;

use super::browser::{every, monotonic_ms};

/// Counts down from a time left that the server gave. It works out the rest on each tick and never
/// counts ticks, which a background tab skips.
#[derive(Clone, Copy)]
pub struct Countdown {
    ms_left: RwSignal<f64>,
    /// On the monotonic clock; `None` while it stands still.
    ends_at: StoredValue<Option<f64>>,
}

impl Countdown {
    pub fn new(ms_left: impl Into<f64>, running: bool) -> Self {
        let countdown = Self { ms_left: RwSignal::new(0.0), ends_at: StoredValue::new(None) };
        countdown.set(ms_left, running);
        every(100, move || {
            if let Some(Some(ends_at)) = countdown.ends_at.try_get_value()
                && countdown.ms_left.get_untracked() > 0.0
            {
                countdown.ms_left.set((ends_at - monotonic_ms()).max(0.0));
            }
        });
        countdown
    }

    pub fn set(self, ms_left: impl Into<f64>, running: bool) {
        let ms_left = ms_left.into();
        self.ends_at.set_value(running.then(|| monotonic_ms() + ms_left));
        self.ms_left.set(ms_left);
    }

    /// Rounded up, so that it is 0 only when the time is over.
    pub fn seconds(self) -> Memo<u32> {
        Memo::new(move |_| (self.ms_left.get() / 1000.0).ceil() as u32)
    }
}

/// 04:05
pub fn mm_ss(seconds: u32) -> String {
    format!("{:02}:{:02}", seconds / 60, seconds % 60)
}

/// 2:30, 1:02:30 or 3 days 1:02:30
pub fn wait(seconds: u32) -> String {
    let (days, hours, minutes, seconds) =
        (seconds / 86_400, seconds / 3600 % 24, seconds / 60 % 60, seconds % 60);
    match (days, hours) {
        (0, 0) => format!("{minutes}:{seconds:02}"),
        (0, _) => format!("{hours}:{minutes:02}:{seconds:02}"),
        _ => format!("{} {hours}:{minutes:02}:{seconds:02}", t!(n_days, n = days)),
    }
}

/// 28m, or 45s when it is less than a minute.
pub fn duration(seconds: u32) -> String {
    if seconds < 60 { t!(seconds_s, seconds) } else { t!(minutes_m, minutes = seconds / 60) }
}
