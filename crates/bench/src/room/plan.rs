//! The shape of a run: its rooms, where each player connects, and when they answer.

use std::{iter, sync::Arc, time::Duration};

use anyhow::Result;

use super::cues::Cues;
use crate::{
    browser::Site,
    cli::{Protocol, Room, Rooms, Round, Target},
};

/// Rooms don't play in step, so their starts are spread over the length of a reveal.
const STAGGER: Duration = Duration::from_secs(4);
/// Rooms that do play in step have all their answers spread over this.
const BURST: Duration = Duration::from_secs(1);

pub struct Plan {
    pub protocol: Protocol,
    pub rooms: u32,
    /// In each room.
    pub players: u32,
    pub round: Round,
    /// Each player says a line at each reveal.
    pub chat: bool,
    /// One for each node.
    sites: Vec<Arc<Site>>,
    /// The cues of all rooms, if they play in step.
    together: Option<Arc<Cues>>,
}

impl Plan {
    pub fn one(Room { target, players, round, protocol }: &Room) -> Result<Self> {
        Ok(Self {
            protocol: *protocol,
            rooms: 1,
            players: *players,
            round: round.clone(),
            chat: false,
            sites: vec![Site::new(target, u64::from(*players) + 1)?],
            together: None,
        })
    }

    pub fn many(options: &Rooms) -> Result<Self> {
        let Rooms { target, rooms, players, round, protocol, together, also } = options;
        let everyone = u64::from(*rooms) * u64::from(*players);
        // Each further node has a pool of HTTP connections too.
        let pools = 2 * u64::from(target.concurrency) * also.len() as u64;
        let sockets = everyone + u64::from(*rooms) + pools;
        let site = |url: &String| Site::new(&Target { url: url.clone(), ..*target }, sockets);
        Ok(Self {
            protocol: *protocol,
            rooms: *rooms,
            players: *players,
            round: round.clone(),
            chat: !*together && *protocol == Protocol::Quizhall,
            sites: iter::once(&target.url).chain(also).map(site).collect::<Result<_>>()?,
            together: together.then(|| Arc::new(Cues::new(everyone, round.questions))),
        })
    }

    pub fn everyone(&self) -> u64 {
        u64::from(self.rooms) * u64::from(self.players)
    }

    /// The baseline has no hosts: its first player starts, and a timer moves on.
    pub fn is_hosted(&self) -> bool {
        self.round.hosted && self.protocol == Protocol::Quizhall
    }

    /// Both the rooms and each room's players go round the nodes.
    pub fn site(&self, room: u32, player: u32) -> &Arc<Site> {
        &self.sites[(room as usize + player as usize) % self.sites.len()]
    }

    /// For one more room.
    pub fn cues(&self) -> Arc<Cues> {
        let own = || Arc::new(Cues::new(u64::from(self.players), self.round.questions));
        self.together.clone().unwrap_or_else(own)
    }

    pub fn start_delay(&self, room: u32) -> Duration {
        if self.together.is_some() { Duration::ZERO } else { STAGGER * room / self.rooms }
    }

    /// From the cue. Each room's answers take the whole burst, which leaves it least to batch.
    pub fn answer_delay(&self, room: u32, player: u32) -> Duration {
        if self.together.is_none() {
            return Duration::ZERO;
        }
        (BURST * player + BURST * room / self.rooms) / self.players
    }
}
