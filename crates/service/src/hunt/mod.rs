//! Load, apply the rules, commit, nudge.

pub mod allowance;
pub mod desk;
pub mod files;
pub mod markdown;
pub mod page;
pub mod play;
pub mod settings;
pub mod teams;
pub mod views;

use live::{Follower, Topic};
use protocol::{Code, Refusal, hunt::HuntId};

use store::{
    accounts::{Organiser, Right},
    hunt::{HuntTx, Member, TeamRow},
};

use crate::Call;

/// `None` is the featured hunt.
async fn open_with(call: &Call, hunt: Option<HuntId>, to_edit: bool) -> Result<HuntTx, Refusal> {
    call.store.open_hunt(hunt, to_edit).await?.ok_or(Code::UnknownHunt.into())
}

pub async fn open(call: &Call, hunt: Option<HuntId>) -> Result<HuntTx, Refusal> {
    open_with(call, hunt, false).await
}

/// Every organiser's route on a hunt comes through here.
async fn open_as_organiser(
    call: &Call,
    hunt: Option<HuntId>,
    to_edit: bool,
) -> Result<(HuntTx, Organiser), Refusal> {
    let organiser = call.organiser().await?;
    let mut tx = open_with(call, hunt, to_edit).await?;
    if tx.is_run_by(&organiser).await? { Ok((tx, organiser)) } else { Err(Code::Forbidden.into()) }
}

async fn own_team(call: &Call, tx: &mut HuntTx) -> store::Result<Option<(TeamRow, Member)>> {
    let Some(member) = tx.member(&call.visitor.player).await? else { return Ok(None) };
    Ok(tx.teams(Some(member.team)).await?.pop().map(|row| (row, member)))
}

pub async fn create(call: &Call, title: String) -> Result<HuntId, Refusal> {
    let organiser = call.organiser().await?;
    let hunt = rules::hunt::Hunt::new(protocol::desk::Setup { title, ..Default::default() })?;
    let tx = call.store.create_hunt(hunt, &organiser).await?;
    let id = tx.id;
    tx.commit().await?;
    Ok(id)
}

/// Commits, then tells the open pages.
async fn finish(
    call: &Call,
    tx: HuntTx,
    changed: impl IntoIterator<Item = Topic>,
) -> Result<(), Refusal> {
    let (id, hunt) = (tx.id, std::sync::Arc::clone(&tx.hunt));
    tx.commit().await?;
    nudge(call, id, &hunt, changed);
    Ok(())
}

/// A frozen scoreboard is not even told that something happened.
fn nudge(
    call: &Call,
    id: HuntId,
    hunt: &rules::hunt::Hunt,
    changed: impl IntoIterator<Item = Topic>,
) {
    let is_frozen = hunt.frozen_at().is_some();
    let changed =
        changed.into_iter().filter(|topic| !(is_frozen && *topic == Topic::Scoreboard(id)));
    call.nudges.send(changed.chain([Topic::Desk(id)]));
}

/// What the visitor's page may follow.
pub async fn follower(
    call: &Call,
    hunt: Option<HuntId>,
    page: Option<&str>,
) -> Result<Follower, Refusal> {
    let (player, address) = (call.visitor.player.clone(), call.visitor.address);
    let (hunt, topics, credential) = if page == Some("desk") {
        let (tx, organiser) = open_as_organiser(call, hunt, false).await?;
        (tx.id, vec![Topic::Desk(tx.id)], Some(organiser.credential))
    } else {
        call.throttle.arrival(address)?;
        let mut tx = open(call, hunt).await?;
        let (more, credential) = match page {
            Some("scoreboard") => (Some(Topic::Scoreboard(tx.id)), None),
            _ => (tx.member(&player).await?)
                .map_or((None, None), |member| (Some(Topic::Team(member.team)), member.credential)),
        };
        (tx.id, [Topic::Hunt(tx.id)].into_iter().chain(more).collect(), credential)
    };
    let right =
        credential.map(|credential| call.rights.watch(Right { credential, hunt: Some(hunt) }));
    Ok(Follower { topics, player, address, right })
}

pub async fn report(call: &Call, hunt: HuntId) -> Result<protocol::report::Report, Refusal> {
    let (mut tx, _) = open_as_organiser(call, Some(hunt), false).await?;
    let teams = tx.teams(None).await?.into_iter().map(|row| (row.id, row.team)).collect();
    let (guesses, hunt) = (tx.guesses(None).await?, tx.hunt.clone());
    drop(tx);
    crate::aside::FILES.run(move || rules::hunt::report(&hunt, &teams, &guesses)).await
}
