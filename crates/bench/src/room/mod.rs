//! Rooms that fill, play one round and drain.

mod audit;
mod connection;
mod messages;
mod party;
mod player;
mod quizhall;
mod record;
mod report;
mod socketio;

use std::{sync::Arc, time::Duration};

use anyhow::Result;
use futures::{StreamExt, TryStreamExt, future::try_join_all, stream};
use tokio::time::sleep;

use self::party::Party;
pub use self::report::Report;
use crate::{
    browser::Site,
    cli::{Protocol, Room, Rooms, Round, Target},
    progress,
};

/// Lets one phase's last broadcasts pass, and a watching script take its reading, before the next.
const SETTLE: Duration = Duration::from_millis(500);
/// Rooms don't play in step, so their starts are spread over the length of a reveal.
const STAGGER: Duration = Duration::from_secs(4);

pub struct Plan {
    protocol: Protocol,
    rooms: u32,
    /// In each room.
    players: u32,
    round: Round,
    /// Each player says a connection at each reveal.
    chat: bool,
}

pub async fn one(options: &Room) -> Result<Report> {
    let Room { target, players, round, protocol } = options;
    let plan = Plan {
        protocol: *protocol,
        rooms: 1,
        players: *players,
        round: round.clone(),
        chat: false,
    };
    run(target, Arc::new(plan)).await
}

pub async fn many(options: &Rooms) -> Result<Report> {
    let Rooms { target, rooms, players, round } = options;
    let plan = Plan {
        protocol: Protocol::Quizhall,
        rooms: *rooms,
        players: *players,
        round: round.clone(),
        chat: true,
    };
    run(target, Arc::new(plan)).await
}

async fn run(target: &Target, plan: Arc<Plan>) -> Result<Report> {
    let everyone = u64::from(plan.rooms) * u64::from(plan.players);
    let site = Site::new(target, everyone)?;
    let concurrency = usize::from(target.concurrency);
    let in_each_room = (concurrency / plan.rooms as usize).max(1);

    let bar = progress::step("Players to join", everyone);
    let mut parties: Vec<Party> = stream::iter(0..plan.rooms)
        .map(|_| Party::gather(&site, &plan, in_each_room, &bar))
        .buffer_unordered(concurrency)
        .try_collect()
        .await?;
    drop(bar);
    mark(&plan, "joined").await;

    if plan.round.questions > 0 {
        let questions = u64::from(plan.rooms) * u64::from(plan.round.questions);
        let bar = progress::step("Questions to play", questions);
        let playing = parties
            .iter_mut()
            .zip(0_u32..)
            .map(|(party, place)| party.play(STAGGER * place / plan.rooms, &bar));
        try_join_all(playing).await?;
        drop(bar);
        mark(&plan, "played").await;
    }

    let records = try_join_all(parties.into_iter().map(Party::leave)).await?;
    Ok(Report::new(&plan, &records))
}

async fn mark(plan: &Plan, name: &str) {
    if plan.round.marks {
        eprintln!("mark {name}");
    }
    sleep(SETTLE).await;
}
