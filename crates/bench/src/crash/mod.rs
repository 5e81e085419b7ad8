//! Plays all three modes on a server of its own while that server is broken again and again, and
//! then checks that nothing acknowledged is lost.

mod faults;
mod hunt;
mod ledger;
mod relay;
mod report;
mod resend;
mod room;
mod run;
mod server;
mod solo;

use std::time::Duration;

use anyhow::{Result, bail};
use futures::future::{join_all, join3};
use tokio::{
    signal::unix::{SignalKind, signal},
    time::{Instant, sleep, timeout},
};

pub use self::report::Report;
use self::{
    relay::Relay,
    run::{Period, Run},
    server::Server,
};
use crate::{
    browser::{Browser, PATIENCE, Site},
    cli::{Crash, Target},
    hunt::setup::ANSWER,
};

/// A room mostly shows its last answer, so it takes many for a question to be open at all times.
const ROOMS: usize = 16;
const ROOM_PLAYERS: usize = 3;
const SOLO_PLAYERS: usize = 4;
const TEAMS: usize = 3;
const PACK: &str = "crash";
const PACK_QUESTIONS: usize = 40;
/// With the relay's two ends and the clients that never read, each player costs a few.
const SOCKETS: u64 = 700;

pub async fn run(options: &Crash) -> Result<Report> {
    let mut interrupt = signal(SignalKind::interrupt())?;
    let mut terminate = signal(SignalKind::terminate())?;
    let mut hang_up = signal(SignalKind::hangup())?;
    // Leaving this way drops the server, which ends its processes.
    tokio::select! {
        report = Box::pin(drive(options)) => return report,
        _ = interrupt.recv() => {}
        _ = terminate.recv() => {}
        _ = hang_up.recv() => {}
    }
    bail!("interrupted")
}

async fn drive(options: &Crash) -> Result<Report> {
    let started = Instant::now();
    let relay = Relay::start().await?;
    let program = options.server.clone().map_or_else(std::env::current_exe, Ok)?;
    let mut server = Server::new(program)?;
    relay.aim(Some(server.start().await?));
    server.import(PACK, &pack())?;

    let run = Run::new(options.seed);
    let mut crowd = Crowd::gather(&relay, &server.token()?, options.faults, &run).await?;
    let tabs: Vec<room::Tab> = crowd.seats.iter().map(room::Player::tab).collect();
    let directing = async {
        faults::inflict(options.faults, &mut server, &relay, &tabs, &run).await?;
        run.enter(Period::Calm);
        let give_up = Instant::now() + PATIENCE;
        while run.moved_on() < tabs.len() && Instant::now() < give_up {
            sleep(Duration::from_millis(50)).await;
        }
        for _ in run.moved_on()..tabs.len() {
            run.report().stuck("a room player got no new question after the last fault");
        }
        run.enter(Period::Over);
        sleep(PATIENCE).await;
        run.report().stuck("some requests never got a reply");
        anyhow::Ok(())
    };
    tokio::select! {
        () = crowd.play(&run) => {}
        directed = directing => directed?,
    }

    // The audit must see what the database has, not what the server remembers.
    faults::kill_server(&mut server, &relay).await?;
    if timeout(PATIENCE, crowd.audit(&run)).await.is_err() {
        run.report().stuck("the audit got no reply");
    }
    let mut report = run.into_report();
    report.seconds = started.elapsed().as_secs_f64();
    Ok(report)
}

fn pack() -> String {
    let mut pack = "title = 'Crash'\n".to_owned();
    for number in 1..=PACK_QUESTIONS {
        pack.push_str(&format!(
            "[[question]]\ntext = 'Riddle number {number}?'\nanswer = '{ANSWER}'\nwrong = ['Moss', 'Fern']\n"
        ));
    }
    pack
}

struct Crowd {
    seats: Vec<room::Player>,
    soloists: Vec<solo::Player>,
    teams: Vec<hunt::Team>,
}

impl Crowd {
    /// Everyone gets their cookie before the faults, since a lost first reply is a lost player.
    async fn gather(relay: &Relay, token: &str, faults: u32, run: &Run) -> Result<Self> {
        let site = Site::new(&Target { url: relay.url(), concurrency: 32, json: false }, SOCKETS)?;
        let mut crowd = Self { seats: Vec::new(), soloists: Vec::new(), teams: Vec::new() };
        for number in 0..SOLO_PLAYERS {
            crowd.soloists.push(solo::Player::enter(&site, number, run).await?);
        }
        let hunt = hunt::create(&mut Browser::organiser(&site, token), faults).await?;
        for number in 0..TEAMS {
            crowd.teams.push(hunt::Team::enter(&site, hunt, number, run).await?);
        }
        for _ in 0..ROOMS {
            crowd.seats.extend(room::fill(&site, run).await?);
        }
        Ok(crowd)
    }

    async fn play(&mut self, run: &Run) {
        let (seats, soloists, teams) = join3(
            join_all(self.seats.iter_mut().map(|player| player.play(run))),
            join_all(self.soloists.iter_mut().map(|player| player.play(run))),
            join_all(self.teams.iter_mut().map(|team| team.play(run))),
        )
        .await;
        note_failures([seats, soloists, teams], run);
    }

    async fn audit(&mut self, run: &Run) {
        let (seats, soloists, teams) = join3(
            join_all(self.seats.iter_mut().map(|player| player.audit(run))),
            join_all(self.soloists.iter_mut().map(|player| player.audit(run))),
            join_all(self.teams.iter_mut().map(|team| team.audit(run))),
        )
        .await;
        note_failures([seats, soloists, teams], run);
    }
}

fn note_failures(results: [Vec<Result<()>>; 3], run: &Run) {
    for error in results.into_iter().flatten().filter_map(Result::err) {
        run.report().stuck(&format!("{error:#}"));
    }
}
