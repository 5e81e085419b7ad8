//! The players of one room, and its host.

use std::{sync::Arc, time::Duration};

use anyhow::{Result, bail};
use futures::{StreamExt, stream};
use indicatif::ProgressBar;
use tokio::{task::JoinSet, time::sleep};

use super::{
    Plan,
    cues::{Cue, Cues},
    host::Host,
    player::Player,
    record::{Record, RoomRecord},
};
use crate::browser::PATIENCE;

pub struct Party {
    plan: Arc<Plan>,
    cues: Arc<Cues>,
    players: JoinSet<Result<Record>>,
    /// Empty in a quick room.
    host: JoinSet<Result<Host>>,
}

impl Party {
    /// Makes the room with this number and fills it, `concurrency` players at a time.
    pub async fn gather(
        plan: &Arc<Plan>,
        room: u32,
        concurrency: usize,
        bar: &ProgressBar,
    ) -> Result<Self> {
        let cues = plan.cues();
        let (mut players, mut host) = (JoinSet::new(), JoinSet::new());
        let (game, seated) = if plan.is_hosted() {
            let opener = Host::open(plan.site(room, 0), plan).await?;
            let game = opener.game().to_owned();
            host.spawn(opener.run(Arc::clone(&cues)));
            (game, 0)
        } else {
            let creator = Player::arrive(plan, &cues, None, room, 0).await?;
            let game = creator.game().to_owned();
            players.spawn(creator.run());
            bar.inc(1);
            (game, 1)
        };

        let mut arrivals = stream::iter(seated..plan.players)
            .map(|number| Player::arrive(plan, &cues, Some(game.as_str()), room, number))
            .buffer_unordered(concurrency);
        while let Some(player) = arrivals.next().await {
            players.spawn(player?.run());
            bar.inc(1);
        }
        Ok(Self { plan: Arc::clone(plan), cues: Arc::clone(&cues), players, host })
    }

    /// Starts the round after `delay`, and returns when everyone has its results.
    pub async fn play(&mut self, delay: Duration, bar: &ProgressBar) -> Result<()> {
        sleep(delay).await;
        let patience = Duration::from_secs(u64::from(self.plan.round.seconds)) + PATIENCE;
        let mut cues = self.cues.follow();
        self.cues.start();
        loop {
            tokio::select! {
                _ = cues.changed() => {}
                Some(ended) = self.players.join_next() => {
                    ended??;
                    bail!("a player left before the end");
                }
                Some(ended) = self.host.join_next() => {
                    ended??;
                    bail!("a host left before the end");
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
        self.cues.leave();
        let mut players = Vec::new();
        while let Some(ended) = self.players.join_next().await {
            players.push(ended??);
        }
        if let Some(ended) = self.host.join_next().await {
            let host = ended??;
            host.close().await?;
        }
        Ok(RoomRecord { started: self.cues.started(), released: self.cues.released(), players })
    }
}
