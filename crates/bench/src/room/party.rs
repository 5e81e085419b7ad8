//! The players of one room, and the cues that keep them together.

use std::{
    sync::{
        Arc, OnceLock,
        atomic::{AtomicU32, Ordering},
    },
    time::{Duration, Instant},
};

use anyhow::{Result, bail};
use futures::{StreamExt, stream};
use indicatif::ProgressBar;
use tokio::{sync::watch, task::JoinSet, time::sleep};

use super::{
    Plan,
    player::Player,
    record::{Record, RoomRecord},
};
use crate::browser::{PATIENCE, Site};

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
    reached: AtomicU32,
    opened: OnceLock<Instant>,
}

/// The last player to reach a gate gives the cue, so that the others wake nobody.
pub struct Cues {
    players: u32,
    current: watch::Sender<Cue>,
    questions: Vec<Gate>,
    results: Gate,
}

impl Cues {
    pub fn follow(&self) -> watch::Receiver<Cue> {
        let mut cues = self.current.subscribe();
        // A task may first run after a cue has been given.
        cues.mark_changed();
        cues
    }

    pub fn has_question(&self, turn: u32) {
        self.reach(&self.questions[turn as usize - 1], Cue::Answer(turn));
    }

    pub fn has_results(&self) {
        self.reach(&self.results, Cue::Done);
    }

    fn reach(&self, gate: &Gate, cue: Cue) {
        if gate.reached.fetch_add(1, Ordering::Relaxed) + 1 == self.players {
            gate.opened.get_or_init(Instant::now);
            self.current.send_replace(cue);
        }
    }
}

pub struct Party {
    plan: Arc<Plan>,
    cues: Arc<Cues>,
    players: JoinSet<Result<Record>>,
    started: Option<Instant>,
}

impl Party {
    /// Makes a room and fills it, `concurrency` players at a time.
    pub async fn gather(
        site: &Arc<Site>,
        plan: &Arc<Plan>,
        concurrency: usize,
        bar: &ProgressBar,
    ) -> Result<Self> {
        let cues = Arc::new(Cues {
            players: plan.players,
            current: watch::channel(Cue::Wait).0,
            questions: (0..plan.round.questions).map(|_| Gate::default()).collect(),
            results: Gate::default(),
        });
        let mut players = JoinSet::new();
        let creator = Player::arrive(site, plan, &cues, None, 0).await?;
        let game = creator.game().to_owned();
        players.spawn(creator.run());
        bar.inc(1);

        let mut arrivals = stream::iter(1..plan.players)
            .map(|number| Player::arrive(site, plan, &cues, Some(game.as_str()), number))
            .buffer_unordered(concurrency);
        while let Some(player) = arrivals.next().await {
            players.spawn(player?.run());
            bar.inc(1);
        }
        Ok(Self { plan: Arc::clone(plan), cues: Arc::clone(&cues), players, started: None })
    }

    /// Starts the round after `delay`, and returns when everyone has its results.
    pub async fn play(&mut self, delay: Duration, bar: &ProgressBar) -> Result<()> {
        sleep(delay).await;
        let patience = Duration::from_secs(u64::from(self.plan.round.seconds)) + PATIENCE;
        let mut cues = self.cues.current.subscribe();
        self.started = Some(Instant::now());
        self.cues.current.send_replace(Cue::Start);
        loop {
            tokio::select! {
                _ = cues.changed() => {}
                Some(ended) = self.players.join_next() => {
                    ended??;
                    bail!("a player left before the end");
                }
                _ = sleep(patience) => bail!("a room stopped moving"),
            }
            let cue = *cues.borrow_and_update();
            match cue {
                Cue::Answer(_) => bar.inc(1),
                Cue::Done => return Ok(()),
                Cue::Wait | Cue::Start | Cue::Leave => {}
            }
        }
    }

    pub async fn leave(mut self) -> Result<RoomRecord> {
        self.cues.current.send_replace(Cue::Leave);
        let mut players = Vec::new();
        while let Some(ended) = self.players.join_next().await {
            players.push(ended??);
        }
        let released = self.cues.questions.iter().map(|gate| gate.opened.get().copied()).collect();
        Ok(RoomRecord { started: self.started, released, players })
    }
}
