//! Everyone who plays through the faults.

use anyhow::Result;
use futures::future::join_all;

use super::{
    client::{Client, Tab},
    homework::Homework,
    host::Host,
    hosted::{self, Clock},
    hunt,
    relay::Relay,
    room,
    run::Run,
    solo,
};
use crate::{
    browser::{Browser, Site},
    cli::Target,
};

/// A room mostly shows its last answer, so it takes many for a question to be open at all times.
const QUICK_ROOMS: usize = 16;
const HOSTED_ROOMS: [Clock; 6] =
    [Clock::Long, Clock::Long, Clock::Short, Clock::Short, Clock::Short, Clock::Short];
const SOLO_PLAYERS: usize = 4;
const TEAMS: usize = 3;
/// With the relay's two ends and the clients that never read, each player costs a few.
const SOCKETS: u64 = 850;

pub struct Crowd {
    quick: Vec<Client<room::Player>>,
    hosted: Vec<Client<hosted::Player>>,
    hosts: Vec<Host>,
    homework: Homework,
    soloists: Vec<solo::Player>,
    teams: Vec<hunt::Team>,
}

impl Crowd {
    /// Everyone gets their cookie before the faults, since a lost first reply is a lost player.
    pub async fn gather(relay: &Relay, token: &str, faults: u32, run: &Run) -> Result<Self> {
        let site = Site::new(&Target { url: relay.url(), concurrency: 32, json: false }, SOCKETS)?;
        let mut crowd = Self {
            quick: Vec::new(),
            hosted: Vec::new(),
            hosts: Vec::new(),
            homework: Homework::set(&site, faults, run).await?,
            soloists: Vec::new(),
            teams: Vec::new(),
        };
        for number in 0..SOLO_PLAYERS {
            crowd.soloists.push(solo::Player::enter(&site, number, run).await?);
        }
        let hunt = hunt::create(&mut Browser::organiser(&site, token), faults).await?;
        for number in 0..TEAMS {
            crowd.teams.push(hunt::Team::enter(&site, hunt, number, run).await?);
        }
        for clock in HOSTED_ROOMS {
            let (host, players) = hosted::fill(&site, clock, run).await?;
            crowd.hosts.push(host);
            crowd.hosted.extend(players);
        }
        for _ in 0..QUICK_ROOMS {
            crowd.quick.extend(room::fill(&site, run).await?);
        }
        Ok(crowd)
    }

    /// Of the players in quick and hosted rooms, room by room.
    pub fn live_tabs(&self) -> Vec<Tab> {
        self.quick.iter().map(Client::tab).chain(self.hosted.iter().map(Client::tab)).collect()
    }

    pub async fn play(&mut self, run: &Run) {
        let (quick, hosted, hosts, homework, soloists, teams) = tokio::join!(
            join_all(self.quick.iter_mut().map(|player| player.play(run))),
            join_all(self.hosted.iter_mut().map(|player| player.play(run))),
            join_all(self.hosts.iter_mut().map(|host| host.play(run))),
            self.homework.play(run),
            join_all(self.soloists.iter_mut().map(|player| player.play(run))),
            join_all(self.teams.iter_mut().map(|team| team.play(run))),
        );
        note_failures([quick, hosted, hosts, homework, soloists, teams], run);
    }

    pub async fn audit(&mut self, run: &Run) {
        let (quick, hosted, homework, soloists, teams) = tokio::join!(
            join_all(self.quick.iter_mut().map(|player| player.audit(run))),
            join_all(self.hosted.iter_mut().map(|player| player.audit(run))),
            self.homework.audit(run),
            join_all(self.soloists.iter_mut().map(|player| player.audit(run))),
            join_all(self.teams.iter_mut().map(|team| team.audit(run))),
        );
        note_failures([quick, hosted, vec![homework], soloists, teams], run);
    }
}

fn note_failures(results: impl IntoIterator<Item = Vec<Result<()>>>, run: &Run) {
    for error in results.into_iter().flatten().filter_map(Result::err) {
        run.report().stuck(&format!("{error:#}"));
    }
}
