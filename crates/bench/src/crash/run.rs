//! What the players and the faults share. They all run in one task, so it needs no locks.

use std::{
    cell::{Cell, RefCell, RefMut},
    collections::HashSet,
    time::Duration,
};

use rand::SeedableRng;
use rand_chacha::ChaCha8Rng;
use tokio::{
    sync::Notify,
    time::{sleep, timeout},
};

use super::Report;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Period {
    Faults,
    /// The faults are done, and every room must show that it moves on.
    Calm,
    /// Players only see their last request through.
    Over,
}

pub struct Run {
    seed: u64,
    streams: Cell<u64>,
    period: Cell<Period>,
    moved_on: RefCell<HashSet<String>>,
    report: RefCell<Report>,
    /// A room's player has just sent an answer.
    pub sent: Notify,
    /// One has just sent an answer with little of its clock left.
    pub sent_late: Notify,
    /// A room has just acknowledged one.
    pub acknowledged: Notify,
}

impl Run {
    pub fn new(seed: u64) -> Self {
        Self {
            seed,
            streams: Cell::new(0),
            period: Cell::new(Period::Faults),
            moved_on: RefCell::default(),
            report: RefCell::new(Report { seed, ..Report::default() }),
            sent: Notify::new(),
            sent_late: Notify::new(),
            acknowledged: Notify::new(),
        }
    }

    /// Each user has its own, so that the faults do not depend on how the players' turns fall.
    pub fn generator(&self) -> ChaCha8Rng {
        let mut generator = ChaCha8Rng::seed_from_u64(self.seed);
        generator.set_stream(self.streams.replace(self.streams.get() + 1));
        generator
    }

    pub fn period(&self) -> Period {
        self.period.get()
    }

    pub fn enter(&self, period: Period) {
        self.period.set(period);
    }

    /// How many room players have been given a new question since the faults.
    pub fn moved_on(&self) -> usize {
        self.moved_on.borrow().len()
    }

    pub fn note_new_question(&self, who: &str) {
        if self.period() == Period::Calm {
            self.moved_on.borrow_mut().insert(who.to_owned());
        }
    }

    pub fn faults_so_far(&self) -> usize {
        self.report.borrow().faults.values().sum()
    }

    /// Not to be kept across an `await`.
    pub fn report(&self) -> RefMut<'_, Report> {
        self.report.borrow_mut()
    }

    pub fn into_report(self) -> Report {
        self.report.into_inner()
    }

    /// The pause before a solo or hunt guess. It keeps within the rate limit, and ends as a room's
    /// answer goes out, so that a fault aimed at that answer finds these in flight too.
    pub async fn pause(&self) {
        sleep(Duration::from_millis(250)).await;
        timeout(Duration::from_millis(500), self.sent.notified()).await.ok();
    }
}
