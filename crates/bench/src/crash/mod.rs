//! Plays every mode on a server of its own while that server is broken again and again, and
//! then checks that nothing acknowledged is lost.

mod client;
mod crowd;
mod faults;
mod freeze;
mod homework;
mod host;
mod hosted;
mod hunt;
mod ledger;
mod relay;
mod report;
mod resend;
mod room;
mod run;
mod seat;
mod server;
mod solo;
mod thinking;
mod timeliness;

use std::time::Duration;

use anyhow::{Result, bail};
use protocol::quiz::MAX_QUESTIONS;
use tokio::{
    signal::unix::{SignalKind, signal},
    time::{Instant, sleep, timeout},
};

pub use self::report::Report;
use self::{
    crowd::Crowd,
    relay::Relay,
    run::{Period, Run},
    server::Server,
};
use crate::{browser::PATIENCE, cli::Crash, hunt::setup::ANSWER};

const ROOM_PLAYERS: usize = 3;
const PACK: &str = "crash";
const PACK_QUESTIONS: usize = 40;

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
    server.import(PACK, &pack("Crash", PACK_QUESTIONS))?;
    server.import(homework::PACK, &pack("Homework", MAX_QUESTIONS))?;

    let run = Run::new(options.seed);
    let mut crowd = Crowd::gather(&relay, &server.token()?, options.faults, &run).await?;
    let tabs = crowd.live_tabs();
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

fn pack(title: &str, questions: usize) -> String {
    let mut pack = format!("title = '{title}'\n");
    for number in 1..=questions {
        pack.push_str(&format!(
            "[[question]]\ntext = 'Riddle number {number}?'\nanswer = '{ANSWER}'\nwrong = ['Moss', 'Fern']\n"
        ));
    }
    pack
}
