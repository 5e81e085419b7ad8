//! Rooms that fill, play one round and drain.

mod audit;
mod connection;
mod cues;
mod host;
mod hosted;
mod messages;
mod party;
mod plan;
mod player;
mod quizhall;
mod record;
mod report;
mod socketio;

use std::{sync::Arc, time::Duration};

use anyhow::Result;
use futures::{StreamExt, TryStreamExt, future::try_join_all, stream};
use tokio::time::sleep;

pub use self::report::Report;
use self::{party::Party, plan::Plan};
use crate::{
    cli::{Room, Rooms, Target},
    progress,
};

/// Lets one phase's last broadcasts pass, and a watching script take its reading, before the next.
const SETTLE: Duration = Duration::from_millis(500);

pub async fn one(options: &Room) -> Result<Report> {
    run(&options.target, Arc::new(Plan::one(options)?)).await
}

pub async fn many(options: &Rooms) -> Result<Report> {
    run(&options.target, Arc::new(Plan::many(options)?)).await
}

async fn run(target: &Target, plan: Arc<Plan>) -> Result<Report> {
    let concurrency = usize::from(target.concurrency);
    let in_each_room = (concurrency / plan.rooms as usize).max(1);

    let bar = progress::step("Players to join", plan.everyone());
    let mut parties: Vec<Party> = stream::iter(0..plan.rooms)
        .map(|room| Party::gather(&plan, room, in_each_room, &bar))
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
            .map(|(party, place)| party.play(plan.start_delay(place), &bar));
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
