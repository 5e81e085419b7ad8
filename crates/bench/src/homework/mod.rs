//! A self-paced quiz for a class, and one mark after its end.

mod device;
mod pupil;
mod report;
mod teacher;

use std::sync::Arc;

use anyhow::Result;
use futures::{StreamExt, future::try_join, stream};
use tokio::{sync::Barrier, task::JoinSet};

pub use self::report::Report;
use self::{
    pupil::{Pupil, Record},
    teacher::Teacher,
};
use crate::{
    browser::{Browser, Site},
    cli::Homework,
    progress,
};

pub async fn run(options: &Homework) -> Result<Report> {
    let site = Site::new(&options.target, u64::from(options.pupils) + 1)?;
    let mut organiser = Browser::organiser(&site, &options.token);
    let pack = teacher::import_pack(&mut organiser, options.questions).await?;
    let report = play(&site, &mut organiser, &pack, options).await;
    let deleted = teacher::delete_pack(&mut organiser, &pack).await;
    report.and_then(|report| deleted.map(|()| report))
}

async fn play(
    site: &Arc<Site>,
    organiser: &mut Browser,
    pack: &str,
    options: &Homework,
) -> Result<Report> {
    let (mut teacher, game) = Teacher::set_homework(organiser, pack, options.questions).await?;
    let bell = Arc::new(Barrier::new(options.pupils as usize + 1));
    let played = try_join(teacher.run(&bell), attend(site, &game, &bell, options)).await;
    teacher.close().await;
    let ((), records) = played?;
    Ok(Report::new(options.questions, &records))
}

/// Fails as soon as one pupil does, since the others would wait for them at the bell.
async fn attend(
    site: &Arc<Site>,
    game: &str,
    bell: &Arc<Barrier>,
    options: &Homework,
) -> Result<Vec<Record>> {
    let bar = progress::step("Answers", u64::from(options.pupils) * u64::from(options.questions));
    let mut pupils = JoinSet::new();
    let mut arrivals = stream::iter(0..options.pupils)
        .map(|number| Pupil::join(site, options, game, number))
        .buffer_unordered(usize::from(options.target.concurrency));
    while let Some(pupil) = arrivals.next().await {
        pupils.spawn(pupil?.run(Arc::clone(bell), bar.clone()));
    }
    let mut records = Vec::new();
    while let Some(ended) = pupils.join_next().await {
        records.push(ended??);
    }
    Ok(records)
}
