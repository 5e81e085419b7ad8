//! Sounds, made in the browser. They are off until a player asks for them.

use std::cell::{Cell, OnceCell};

use leptos::{ev, prelude::*};
use wasm_bindgen::JsValue;
use web_sys::{AudioContext, OscillatorType};

use super::browser::{asleep, listen, local_storage};

const KEY: &str = "quizhall_sound";
const VOLUME: f32 = 0.15;

#[derive(Clone, Copy)]
pub enum Sound {
    Question,
    Tick,
    Right,
    Wrong,
    Fanfare,
}

thread_local! {
    /// Never set on the server. It is no context, since replies arrive outside any component.
    static IS_ON: Cell<bool> = const { Cell::new(false) };
    static SPEAKER: OnceCell<Option<AudioContext>> = const { OnceCell::new() };
}

#[derive(Clone, Copy)]
struct Audible(RwSignal<bool>);

pub fn provide() {
    let is_on = RwSignal::new(false);
    Effect::new(move || {
        is_on.set(
            local_storage().and_then(|storage| storage.get_item(KEY).ok()?).as_deref()
                == Some("on"),
        )
    });
    Effect::new(move || IS_ON.set(is_on.get()));
    // iOS lets sound begin only during a tap, and most sounds come with a message.
    listen(ev::click, |_| drop(IS_ON.get().then(speaker)));
    provide_context(Audible(is_on));
}

fn speaker() -> Option<AudioContext> {
    let speaker =
        SPEAKER.with(|speaker| speaker.get_or_init(|| AudioContext::new().ok()).clone())?;
    // A browser keeps it suspended until the page has been touched.
    drop(speaker.resume());
    Some(speaker)
}

impl Sound {
    /// Pitches in hertz, and how long each lasts in seconds.
    fn notes(self) -> (&'static [f32], f64) {
        match self {
            Self::Question => (&[392.0, 523.3], 0.12),
            Self::Tick => (&[880.0], 0.05),
            Self::Right => (&[523.3, 659.3, 784.0], 0.1),
            Self::Wrong => (&[220.0, 174.6], 0.18),
            Self::Fanfare => (&[392.0, 523.3, 659.3, 784.0, 659.3, 784.0, 1046.5], 0.15),
        }
    }

    pub fn play(self) {
        if IS_ON.get() {
            self.ring().ok();
        }
    }

    fn ring(self) -> Result<(), JsValue> {
        let speaker = speaker().ok_or(JsValue::NULL)?;
        let (pitches, length) = self.notes();
        for (number, pitch) in (0..).zip(pitches) {
            let (tone, volume, at) = (
                speaker.create_oscillator()?,
                speaker.create_gain()?,
                speaker.current_time() + f64::from(number) * length,
            );
            tone.set_type(OscillatorType::Triangle);
            tone.frequency().set_value(*pitch);
            volume
                .gain()
                .set_value_at_time(VOLUME, at)?
                .exponential_ramp_to_value_at_time(0.001, at + 2.0 * length)?;
            tone.connect_with_audio_node(&volume)?
                .connect_with_audio_node(&speaker.destination())?;
            tone.start_with_when(at)?;
            tone.stop_with_when(at + 2.0 * length)?;
        }
        Ok(())
    }
}

#[component]
pub fn SoundSwitch() -> impl IntoView {
    let Audible(is_on) = expect_context();
    let switch = move |_| {
        is_on.update(|is_on| *is_on = !*is_on);
        local_storage()
            .map(|storage| storage.set_item(KEY, if is_on.get() { "on" } else { "off" }));
        is_on.get().then(|| Sound::Right.ring());
    };
    view! {
        <button
            class="quiet small sound"
            aria-label=t!(sound)
            aria-pressed=move || is_on.get().to_string()
            disabled=asleep()
            on:click=switch
        ></button>
    }
}
