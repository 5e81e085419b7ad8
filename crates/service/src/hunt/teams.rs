//! Making, joining and leaving teams.

use live::Topic;
use protocol::{
    Code, Name, Refusal, Reply,
    hunt::{HuntId, TeamId, TeamView},
    phrase,
};
use rules::{hunt::Team, names};
use store::{
    accounts::Organiser,
    hunt::{HuntTx, Member},
    secret,
};

use super::{finish, open, own_team, views};
use crate::{Api, Call};

pub const CODE_CHARS: usize = 8;

/// Takes the player out of their team. A team that is left empty and has done nothing is removed,
/// which frees its name.
async fn unseat(
    tx: &mut HuntTx,
    player: &secret::Player,
    member: Option<&Member>,
    by_force: bool,
) -> Result<(), Refusal> {
    let Some(member) = member else { return Ok(()) };
    let Some(row) = tx.lock_team(member.team).await? else { return Ok(()) };
    // Read again under the team's lock, which a guess has had to wait for or has passed.
    let has_guessed = tx.member(player).await?.is_some_and(|member| member.has_guessed);
    if !(by_force || row.team.lets_go(has_guessed)) {
        return Err(Code::TeamFixed.into());
    }
    tx.remove_member(row.id, &member.name).await?;
    if row.members.len() == 1 && !row.team.has_played() {
        tx.delete_teams(&[row.id]).await?;
    }
    Ok(())
}

/// A seat in the test team needs an organiser's `credential`, and ends with it.
async fn seat(
    call: &Call,
    mut tx: HuntTx,
    team: TeamId,
    name: &Name,
    before: Option<Member>,
    credential: Option<&str>,
) -> Api<TeamView> {
    let mut row = tx.lock_team(team).await?.ok_or(Code::UnknownTeam)?;
    row.team.admit(&tx.hunt, row.members.len(), credential.is_some())?;
    if !tx.add_member(team, &call.visitor.player, name, credential).await? {
        return Err(Refusal::new(Code::NameTaken, phrase!(a_teammate_has_that_name_choose)));
    }
    row.members.push(name.to_string());
    let (view, hunt) = (views::team(&tx.hunt, &row, false), tx.id);
    let changed = [Topic::Team(team), Topic::Scoreboard(hunt)]
        .into_iter()
        .chain(before.map(|member| Topic::Team(member.team)));
    finish(call, tx, changed).await?;
    Ok(Reply::ok("You are in the team.", view))
}

pub async fn create(
    call: &Call,
    hunt: Option<HuntId>,
    team: &str,
    name: &str,
    entry_code: Option<String>,
) -> Api<TeamView> {
    let (team, name) = (Name::parse(team)?, Name::parse(name)?);
    let mut tx = open(call, hunt).await?;
    let before = tx.lock_member(&call.visitor.player).await?;
    unseat(&mut tx, &call.visitor.player, before.as_ref(), false).await?;
    let (visitor, (team, needs_code)) = (&call.visitor, tx.hunt.new_team(team, call.arrived)?);
    if needs_code {
        let code = names::read_code(&entry_code.unwrap_or_default());
        let attempt = async {
            tx.use_entry_code(&code).await?.then_some(()).ok_or(Code::BadEntryCode.into())
        };
        call.throttle.guess(&visitor.player, visitor.address, attempt).await?;
    }
    let address = (!needs_code).then_some(visitor.address);
    let teams = tx.team_count().await? as usize;
    let id = tx
        .add_team(&team, &names::code(secret::seed(), CODE_CHARS))
        .await?
        .ok_or(Code::TeamNameTaken)?;
    call.hunt_allowances.add_team(tx.id, address, teams, call.arrived)?;
    seat(call, tx, id, &name, before, None).await
}

pub async fn join(call: &Call, hunt: Option<HuntId>, code: &str, name: &str) -> Api<TeamView> {
    let (mut tx, name) = (open(call, hunt).await?, Name::parse(name)?);
    let attempt =
        async { tx.team_with_code(&names::read_code(code)).await?.ok_or(Code::UnknownTeam.into()) };
    let team = call.throttle.guess(&call.visitor.player, call.visitor.address, attempt).await?;
    let before = tx.lock_member(&call.visitor.player).await?;
    if let Some((row, member)) = own_team(call, &mut tx).await?.filter(|(row, _)| row.id == team) {
        return Ok(Reply::ok(
            phrase!(you_are_in_this_team_already),
            views::team(&tx.hunt, &row, member.has_guessed),
        ));
    }
    tx.lock_teams(&[team, before.as_ref().map_or(team, |member| member.team)]).await?;
    unseat(&mut tx, &call.visitor.player, before.as_ref(), false).await?;
    seat(call, tx, team, &name, before, None).await
}

pub async fn leave(call: &Call, hunt: Option<HuntId>) -> Api<()> {
    let mut tx = open(call, hunt).await?;
    let member = tx.lock_member(&call.visitor.player).await?.ok_or(Code::NoTeam)?;
    unseat(&mut tx, &call.visitor.player, Some(&member), false).await?;
    let changed = [Topic::Team(member.team), Topic::Scoreboard(tx.id)];
    finish(call, tx, changed).await?;
    Ok(Reply::ok("You have left the team.", ()))
}

/// Seats an organiser's browser in the hunt's one test team.
pub(super) async fn join_test_team(
    call: &Call,
    mut tx: HuntTx,
    organiser: &Organiser,
) -> Result<(), Refusal> {
    let (before, name) =
        (tx.lock_member(&call.visitor.player).await?, Name::account(&organiser.name)?);
    unseat(&mut tx, &call.visitor.player, before.as_ref(), true).await?;
    tx.add_team(
        &Team::new(Name::parse("Test team")?, true),
        &names::code(secret::seed(), CODE_CHARS),
    )
    .await?;
    let team =
        tx.teams(None).await?.into_iter().find(|row| row.team.is_test).ok_or(Code::Internal)?.id;
    // The same organiser may come from another browser.
    tx.remove_member(team, name.as_str()).await?;
    seat(call, tx, team, &name, before, Some(&organiser.credential)).await.map(drop)
}
