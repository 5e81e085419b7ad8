//! Many teams in one hunt.

mod page;
pub mod setup;
mod team;

use std::{sync::Arc, time::Duration};

use anyhow::{Result, ensure};
use futures::{StreamExt, TryStreamExt, future::try_join_all, stream};
use protocol::hunt::{GameSettings, HuntState};
use serde::{Serialize, de::IgnoredAny};
use tokio::time::Instant;

use self::team::Team;
use crate::{
    browser::{Browser, Site},
    cli::Hunt,
    figures::{Rows, Spread, mean},
    progress,
};

#[derive(Serialize)]
pub struct Report {
    pub teams: u32,
    pub seconds: f64,
    pub acknowledged: usize,
    /// Acknowledged guesses that their puzzle does not list at the end, and solves that it forgot.
    pub lost: usize,
    /// As during a cooldown.
    pub refused: usize,
    pub solved: usize,
    pub guesses_per_second: f64,
    /// The most that the teams send at their pace.
    pub ceiling_per_second: f64,
    pub join_ms: Spread,
    pub ack_ms: Spread,
    /// Fetching the hunt again after a nudge.
    pub refresh_ms: Spread,
    pub scoreboard_ms: Spread,
    /// The mean size of the first reply that has puzzles, uncompressed.
    pub first_page_bytes: usize,
    /// The same for a refresh after a nudge.
    pub refresh_bytes: usize,
}

impl Report {
    pub fn rows(&self) -> Rows {
        vec![
            ("Teams", self.teams.to_string()),
            ("Acknowledged", self.acknowledged.to_string()),
            ("Lost", self.lost.to_string()),
            ("Refused", self.refused.to_string()),
            ("Solved", self.solved.to_string()),
            ("Guesses a second", format!("{:.0}", self.guesses_per_second)),
            ("The most at this pace", format!("{:.0}", self.ceiling_per_second)),
            ("Joining", self.join_ms.to_string()),
            ("Acknowledgement", self.ack_ms.to_string()),
            ("Refresh after a nudge", self.refresh_ms.to_string()),
            ("Scoreboard", self.scoreboard_ms.to_string()),
            ("Bytes of a first page", self.first_page_bytes.to_string()),
            ("Bytes of a refresh", self.refresh_bytes.to_string()),
        ]
    }
}

pub async fn run(options: &Hunt) -> Result<Report> {
    let site = Site::new(&options.target, u64::from(options.teams))?;
    let Some(token) = &options.token else {
        let featured: GameSettings = Browser::new(&site).get("/api/game-settings").await?;
        ensure!(
            featured.state == HuntState::InProgress,
            "the featured hunt is not in progress; start it, or give --token"
        );
        return play(&site, featured.id.0, None, options).await;
    };
    let mut organiser = Browser::organiser(&site, token);
    let hunt = match options.puzzles {
        Some(puzzles) => setup::create_open(&mut organiser, puzzles, options.puzzle_chars).await?,
        None => setup::create(&mut organiser, options.guesses.div_ceil(2)).await?,
    };
    let report = play(&site, hunt, Some(&mut organiser), options).await;
    let deleted = setup::delete(&mut organiser, hunt).await;
    report.and_then(|report| deleted.map(|()| report))
}

/// An `organiser` starts the hunt once the teams are in.
async fn play(
    site: &Arc<Site>,
    hunt: i64,
    organiser: Option<&mut Browser>,
    options: &Hunt,
) -> Result<Report> {
    let bar = progress::step("Teams to join", u64::from(options.teams));
    let mut teams: Vec<Team> = stream::iter(0..options.teams)
        .map(|_| Team::enter(site, hunt))
        .buffer_unordered(usize::from(options.target.concurrency))
        .inspect(|_| bar.inc(1))
        .try_collect()
        .await?;
    drop(bar);

    if let Some(organiser) = organiser {
        setup::start(organiser, hunt).await?;
        try_join_all(teams.iter_mut().map(Team::see_the_start)).await?;
    }

    let bar = progress::step("Guesses", u64::from(options.teams) * u64::from(options.guesses));
    let (began, pause) = (Instant::now(), Duration::from_millis(u64::from(options.pause_ms)));
    // Teams don't guess in step, so their first guesses are spread over one pause.
    let guessing = teams.iter_mut().zip(0_u32..).map(|(team, place)| {
        team.play(options, began + pause * place / options.teams, pause, &bar)
    });
    try_join_all(guessing).await?;
    let seconds = began.elapsed().as_secs_f64();
    drop(bar);

    let lost = try_join_all(teams.iter_mut().map(Team::count_lost)).await?;
    let guesses = || teams.iter().flat_map(|team| &team.acknowledged);
    let refreshes = || teams.iter().flat_map(|team| &team.refreshes);
    let acknowledged = guesses().count();
    Ok(Report {
        teams: options.teams,
        seconds,
        acknowledged,
        lost: lost.iter().sum(),
        refused: teams.iter().map(|team| team.refused).sum(),
        solved: guesses().filter(|guess| guess.solved).count(),
        guesses_per_second: acknowledged as f64 / seconds,
        ceiling_per_second: f64::from(options.teams) * 1000.0 / f64::from(options.pause_ms.max(1)),
        join_ms: Spread::of(teams.iter().map(|team| team.joining)),
        ack_ms: Spread::of(guesses().map(|guess| guess.took)),
        refresh_ms: Spread::of(refreshes().map(|refresh| refresh.took)),
        first_page_bytes: mean(teams.iter().map(|team| team.first_page_bytes)),
        refresh_bytes: mean(refreshes().map(|refresh| refresh.bytes)),
        scoreboard_ms: time_scoreboard(site, hunt).await?,
    })
}

async fn time_scoreboard(site: &Arc<Site>, hunt: i64) -> Result<Spread> {
    const READS: usize = 10;
    let (mut browser, path) = (Browser::new(site), format!("/api/hunt/scoreboard?hunt={hunt}"));
    let mut times = Vec::new();
    for _ in 0..READS {
        let began = Instant::now();
        browser.get::<IgnoredAny>(&path).await?;
        times.push(began.elapsed());
    }
    Ok(Spread::of(times))
}
