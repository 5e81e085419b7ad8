//! The cues that keep players together: those of one room, or of all rooms.

use std::{
    sync::{
        OnceLock,
        atomic::{AtomicU64, Ordering},
    },
    time::Instant,
};

use tokio::sync::watch;

#[derive(Clone, Copy)]
pub enum Cue {
    Wait,
    Start,
    /// Everyone has the question with this turn.
    Answer(u32),
    /// Everyone has the results.
    Done,
    Leave,
}

/// Opens when every player has reached it.
#[derive(Default)]
struct Gate {
    reached: AtomicU64,
    opened: OnceLock<Instant>,
}

/// The last player to reach a gate gives the cue, so that the others wake nobody.
pub struct Cues {
    players: u64,
    current: watch::Sender<Cue>,
    started: OnceLock<Instant>,
    questions: Vec<Gate>,
    results: Gate,
}

impl Cues {
    pub fn new(players: u64, questions: u16) -> Self {
        Self {
            players,
            current: watch::channel(Cue::Wait).0,
            started: OnceLock::new(),
            questions: (0..questions).map(|_| Gate::default()).collect(),
            results: Gate::default(),
        }
    }

    pub fn follow(&self) -> watch::Receiver<Cue> {
        let mut cues = self.current.subscribe();
        // A task may first run after a cue has been given.
        cues.mark_changed();
        cues
    }

    /// Gives the cue once, however many rooms share it.
    pub fn start(&self) {
        if self.started.set(Instant::now()).is_ok() {
            self.current.send_replace(Cue::Start);
        }
    }

    pub fn has_question(&self, turn: u32) {
        self.reach(&self.questions[turn as usize - 1], Cue::Answer(turn));
    }

    pub fn has_results(&self) {
        self.reach(&self.results, Cue::Done);
    }

    pub fn leave(&self) {
        self.current.send_replace(Cue::Leave);
    }

    pub fn started(&self) -> Option<Instant> {
        self.started.get().copied()
    }

    /// For each question, when all were cued to answer.
    pub fn released(&self) -> Vec<Option<Instant>> {
        self.questions.iter().map(|gate| gate.opened.get().copied()).collect()
    }

    fn reach(&self, gate: &Gate, cue: Cue) {
        if gate.reached.fetch_add(1, Ordering::Relaxed) + 1 == self.players {
            gate.opened.get_or_init(Instant::now);
            self.current.send_replace(cue);
        }
    }
}
