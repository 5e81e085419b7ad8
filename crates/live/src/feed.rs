//! Keeps the pool filled from Open Trivia DB, at the pace that the service allows.

use std::{
    collections::{BTreeMap, VecDeque},
    sync::{Mutex, MutexGuard, PoisonError},
    time::Duration,
};

use packs::opentdb::{Client, Failure, Filter, MAX_AMOUNT};
use rules::{Millis, Timestamp};

use crate::Setup;

/// The service allows one call in 5 s; this is counted from the end of the last.
const PACE: Millis = Millis(5200);
/// Longer than a call can take, so that nobody else calls meanwhile.
const CALL_TIME: Millis = Millis::seconds(15);
const LONGEST_WAIT: Millis = Millis::seconds(60);
/// The pool is topped up while it has fewer questions than this that no room has had.
const FRESH_WANTED: u32 = 100;
/// A token is forgotten after six idle hours, and new questions appear.
const USED_UP_FOR: Millis = Millis::seconds(6 * 60 * 60);
const POLL: Duration = Duration::from_millis(200);

#[derive(Default)]
struct State {
    in_reach: bool,
    /// Filters for which a room is running low.
    wanted: VecDeque<Filter>,
    /// Whether the pool may have run low since it was last counted.
    drawn_from: bool,
    /// How many to ask for, where the service has fewer than a full call's worth.
    amounts: BTreeMap<Filter, u32>,
    used_up: BTreeMap<Filter, Timestamp>,
}

pub struct Feed(Mutex<State>);

impl Feed {
    pub fn new(online: bool) -> Self {
        Self(Mutex::new(State { in_reach: online, drawn_from: true, ..State::default() }))
    }

    fn state(&self) -> MutexGuard<'_, State> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }

    pub fn is_in_reach(&self) -> bool {
        self.state().in_reach
    }

    /// Whether the service has sent all that it has for this filter.
    pub fn is_used_up(&self, filter: Filter) -> bool {
        self.state().used_up.contains_key(&filter)
    }

    pub fn note_draw(&self, filter: Filter, running_low: bool) {
        let mut state = self.state();
        state.drawn_from = true;
        if running_low && !state.wanted.contains(&filter) {
            state.wanted.push_back(filter);
        }
    }

    pub async fn run(&self, setup: &Setup) {
        let Some(client) = &setup.opentdb else { return };
        let mut caller =
            Caller { feed: self, setup, client, token: None, has_fetched: false, failures: 0 };
        loop {
            if let Err(error) = caller.step().await {
                tracing::warn!(%error, "the pool of questions cannot be filled");
            }
            tokio::time::sleep(POLL).await;
        }
    }
}

struct Caller<'a> {
    feed: &'a Feed,
    setup: &'a Setup,
    client: &'a Client,
    token: Option<String>,
    has_fetched: bool,
    failures: u32,
}

impl Caller<'_> {
    /// Makes one call, if one is needed and allowed.
    async fn step(&mut self) -> store::Result<()> {
        let (store, clock) = (&self.setup.store, &self.setup.clock);
        let Some(filter) = self.next_filter().await? else { return Ok(()) };
        if !store.claim_call(clock.now(), CALL_TIME).await? {
            return Ok(());
        }
        let amount = self.feed.state().amounts.get(&filter).copied().unwrap_or(MAX_AMOUNT);
        // The first questions are fetched without a token, to have them five seconds sooner.
        let result = if self.token.is_none() && self.has_fetched {
            self.client.new_token().await.map(|token| self.token = Some(token))
        } else {
            match self.client.questions(filter, amount, self.token.as_deref()).await {
                Ok(questions) => {
                    store.add_to_pool(&questions).await?;
                    self.has_fetched = true;
                    self.feed.state().wanted.retain(|wanted| *wanted != filter);
                    Ok(())
                }
                Err(failure) => Err(failure),
            }
        };
        let wait = self.learn(result, filter, amount);
        store.set_next_call(clock.now() + wait).await
    }

    async fn next_filter(&self) -> store::Result<Option<Filter>> {
        {
            let (mut state, now) = (self.feed.state(), self.setup.clock.now());
            let State { wanted, used_up, drawn_from, .. } = &mut *state;
            used_up.retain(|_, since| *since + USED_UP_FOR > now);
            wanted.retain(|filter| !used_up.contains_key(filter));
            if !wanted.is_empty() || !*drawn_from || used_up.contains_key(&Filter::default()) {
                return Ok(wanted.front().copied());
            }
        }
        let is_low = self.setup.store.fresh_in_pool().await? < FRESH_WANTED;
        self.feed.state().drawn_from = is_low;
        Ok(is_low.then(Filter::default))
    }

    /// Returns how long to wait before the next call.
    fn learn(&mut self, result: Result<(), Failure>, filter: Filter, amount: u32) -> Millis {
        let mut state = self.feed.state();
        let is_trouble = matches!(result, Err(Failure::Outage(_) | Failure::RateLimited));
        self.failures = if is_trouble { self.failures + 1 } else { 0 };
        // One refusal for pace may be a neighbour on the same address; several are an outage.
        state.in_reach = !matches!(result, Err(Failure::Outage(_))) && self.failures < 3;
        match result {
            Ok(()) => {}
            Err(Failure::TooFew) if amount > 1 => drop(state.amounts.insert(filter, amount / 2)),
            Err(Failure::TooFew | Failure::BadParameter) => {
                state.amounts.remove(&filter);
                state.used_up.insert(filter, self.setup.clock.now());
            }
            Err(Failure::BadToken) => self.token = None,
            Err(failure @ (Failure::Outage(_) | Failure::RateLimited)) => {
                if self.failures == 1 {
                    tracing::warn!(%failure, "Open Trivia DB gave no questions");
                }
            }
        }
        Millis(PACE.0 << self.failures.saturating_sub(1).min(4)).min(LONGEST_WAIT)
    }
}
