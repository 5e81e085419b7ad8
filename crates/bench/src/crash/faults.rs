//! Which faults there are, and when each lands.

use std::time::Duration;

use anyhow::Result;
use rand::{RngExt, seq::SliceRandom};
use tokio::time::{sleep, timeout};

use super::{
    ROOM_PLAYERS,
    client::Tab,
    relay::{Relay, Trouble},
    run::Run,
    server::Server,
};
use crate::{browser::PATIENCE, progress};

const SHORTEST_STALL: Duration = Duration::from_millis(500);
pub const LONGEST_STALL: Duration = Duration::from_secs(3);

#[derive(Clone, Copy)]
enum Fault {
    KillServer,
    StopDatabase,
    StallDatabase,
    Cut,
    Stall,
    NeverRead,
}

impl Fault {
    fn name(self) -> &'static str {
        match self {
            Self::KillServer => "kill_server",
            Self::StopDatabase => "stop_database",
            Self::StallDatabase => "stall_database",
            Self::Cut => "cut",
            Self::Stall => "stall",
            Self::NeverRead => "never_read",
        }
    }
}

#[derive(Clone, Copy)]
enum Moment {
    /// Between an answer and its acknowledgement, where it could be doubled.
    InFlight,
    /// Just after an acknowledgement, where one that came too early would be lost.
    Acknowledged,
    /// As a short clock runs out, where answers that wait could be taken for late ones.
    NearDeadline,
}

/// Shuffled and dealt whole, so that any ten faults from the start hold every kind.
const DECK: [(Fault, Moment); 10] = [
    (Fault::KillServer, Moment::InFlight),
    (Fault::KillServer, Moment::Acknowledged),
    (Fault::KillServer, Moment::Acknowledged),
    (Fault::StopDatabase, Moment::InFlight),
    (Fault::StopDatabase, Moment::Acknowledged),
    (Fault::StallDatabase, Moment::NearDeadline),
    (Fault::Cut, Moment::InFlight),
    (Fault::Cut, Moment::InFlight),
    (Fault::Stall, Moment::InFlight),
    (Fault::NeverRead, Moment::InFlight),
];

pub async fn inflict(
    count: u32,
    server: &mut Server,
    relay: &Relay,
    tabs: &[Tab],
    run: &Run,
) -> Result<()> {
    let (mut random, mut deck) = (run.generator(), Vec::<(Fault, Moment)>::new());
    // Kept open and unread until the next such fault.
    let mut unread = Vec::new();
    let bar = progress::step("Faults", u64::from(count));
    for _ in 0..count {
        if deck.is_empty() {
            deck.extend(DECK);
            deck.shuffle(&mut random);
        }
        let (fault, moment) = deck.remove(0);
        // Time for the players to come back from the last one.
        sleep(Duration::from_millis(random.random_range(300..700))).await;
        let (cue, delay_ms) = match moment {
            Moment::InFlight => (&run.sent, random.random_range(0..6)),
            Moment::Acknowledged => (&run.acknowledged, 0),
            Moment::NearDeadline => (&run.sent_late, 0),
        };
        if timeout(PATIENCE, cue.notified()).await.is_err() {
            run.report().stuck("no room takes answers any more");
            break;
        }
        if delay_ms > 0 {
            sleep(Duration::from_millis(delay_ms)).await;
        }
        let salt: u8 = random.random();
        match fault {
            Fault::KillServer => kill_server(server, relay).await?,
            Fault::StopDatabase => server.stop_database().await?,
            Fault::StallDatabase => {
                server.stall_database(random.random_range(SHORTEST_STALL..LONGEST_STALL)).await?;
            }
            Fault::Cut => {
                relay.trouble(Trouble { hold: Duration::from_millis(100), cut: true, salt });
            }
            Fault::Stall => {
                // Some outlast a player's wait, so that a request arrives after its own repeat.
                let hold = random.random_range(SHORTEST_STALL..LONGEST_STALL);
                relay.trouble(Trouble { hold, cut: false, salt });
            }
            Fault::NeverRead => {
                unread.clear();
                for tab in tabs.iter().step_by(ROOM_PLAYERS) {
                    unread.extend(tab.open().await.ok());
                }
            }
        }
        *run.report().faults.entry(fault.name()).or_default() += 1;
        bar.inc(1);
    }
    Ok(())
}

pub async fn kill_server(server: &mut Server, relay: &Relay) -> Result<()> {
    relay.aim(None);
    server.kill()?;
    relay.aim(Some(server.start().await?));
    Ok(())
}
