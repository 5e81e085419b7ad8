//! Making, joining and leaving teams.

use live::Topic;
use protocol::{
    Code, Name, Refusal, Reply,
    hunt::{HuntId, HuntState, Registration, TeamId, TeamView},
};
use rules::{hunt::Team, names};
use store::{
    accounts::Organiser,
    hunt::{HuntTx, Member},
    secret,
};

use super::{finish, open, views};
use crate::{
    api::{Api, Refused},
    backend::Call,
};

pub const CODE_CHARS: usize = 8;

/// Takes the player out of their team. One who has guessed stays, or a new team would be a new set
/// of attempts. A team that is left empty and has done nothing is removed, which frees its name.
async fn unseat(tx: &mut HuntTx, member: Option<&Member>, by_force: bool) -> Result<(), Refused> {
    let Some(member) = member else { return Ok(()) };
    let Some(row) = tx.lock_team(member.team).await? else { return Ok(()) };
    if member.has_guessed && !row.team.is_test && !by_force {
        return Err(Code::TeamFixed.into());
    }
    tx.remove_member(row.id, &member.name).await?;
    if row.members.len() == 1 && !row.team.has_played() {
        tx.delete_teams(&[row.id]).await?;
    }
    Ok(())
}

/// The test team sees every puzzle, so a seat in it needs an organiser's `credential`, and ends with it.
async fn seat(
    call: &Call,
    mut tx: HuntTx,
    team: TeamId,
    name: &Name,
    before: Option<Member>,
    credential: Option<&str>,
) -> Api<TeamView> {
    let mut row = tx.lock_team(team).await?.ok_or(Code::UnknownTeam)?;
    if row.team.is_test && credential.is_none() {
        let message = "Only the hunt's organisers can join its test team, from their own page.";
        return Err(Refusal::new(Code::Forbidden, message).into());
    }
    if row.members.len() >= tx.hunt.setup().players_per_team as usize && !row.team.is_test {
        return Err(Code::TeamFull.into());
    }
    if !tx.add_member(team, &call.visitor.player, name, credential).await? {
        return Err(Refusal::new(
            Code::NameTaken,
            "A teammate has that name. Choose another, or ask the organisers to free the seat.",
        )
        .into());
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
    let (mut team, name) = (Team::new(Name::punctuated(team)?, false), Name::punctuated(name)?);
    let mut tx = open(call, hunt).await?;
    let before = tx.lock_member(&call.visitor.player).await?;
    unseat(&mut tx, before.as_ref(), false).await?;
    let (visitor, state) = (&call.visitor, tx.hunt.state(call.arrived));
    let address = match tx.hunt.setup().registration {
        _ if state == HuntState::Finished => return Err(Code::RegistrationClosed.into()),
        Registration::Closed => return Err(Code::RegistrationClosed.into()),
        Registration::Codes => {
            let code = names::read_code(&entry_code.unwrap_or_default());
            let attempt = async {
                let is_used =
                    tx.use_entry_code(&code).await.map_err(|error| Refused::from(error).0)?;
                is_used.then_some(None).ok_or(Code::BadEntryCode.into())
            };
            call.throttle.guess(&visitor.player, visitor.address, attempt).await?
        }
        Registration::Open => Some(visitor.address),
    };
    team.is_late = address.is_some() && state != HuntState::NotStarted;
    let teams = tx.team_count().await? as usize;
    let id = tx
        .add_team(&team, &names::code(secret::seed(), CODE_CHARS))
        .await?
        .ok_or(Code::TeamNameTaken)?;
    call.hunt_allowances.add_team(tx.id, address, teams, call.arrived)?;
    seat(call, tx, id, &name, before, None).await
}

pub async fn join(call: &Call, hunt: Option<HuntId>, code: &str, name: &str) -> Api<TeamView> {
    let (mut tx, name) = (open(call, hunt).await?, Name::punctuated(name)?);
    let attempt = async {
        let found = tx.team_with_code(&names::read_code(code)).await;
        found.map_err(|error| Refused::from(error).0)?.ok_or(Code::UnknownTeam.into())
    };
    let team = call.throttle.guess(&call.visitor.player, call.visitor.address, attempt).await?;
    let before = tx.lock_member(&call.visitor.player).await?;
    if let Some((row, member)) =
        views::own_team(call, &mut tx).await?.filter(|(row, _)| row.id == team)
    {
        return Ok(Reply::ok(
            "You are in this team already.",
            views::team(&tx.hunt, &row, member.has_guessed),
        ));
    }
    tx.lock_teams(&[team, before.as_ref().map_or(team, |member| member.team)]).await?;
    unseat(&mut tx, before.as_ref(), false).await?;
    seat(call, tx, team, &name, before, None).await
}

pub async fn leave(call: &Call, hunt: Option<HuntId>) -> Api<()> {
    let mut tx = open(call, hunt).await?;
    let member = tx.lock_member(&call.visitor.player).await?.ok_or(Code::NoTeam)?;
    unseat(&mut tx, Some(&member), false).await?;
    let changed = [Topic::Team(member.team), Topic::Scoreboard(tx.id)];
    finish(call, tx, changed).await?;
    Ok(Reply::ok("You have left the team.", ()))
}

/// Seats an organiser's browser in the hunt's one test team.
pub(super) async fn join_test_team(
    call: &Call,
    mut tx: HuntTx,
    organiser: &Organiser,
) -> Result<(), Refused> {
    let (before, name) =
        (tx.lock_member(&call.visitor.player).await?, Name::account(&organiser.name)?);
    unseat(&mut tx, before.as_ref(), true).await?;
    tx.add_team(
        &Team::new(Name::plain("Test team")?, true),
        &names::code(secret::seed(), CODE_CHARS),
    )
    .await?;
    let team =
        tx.teams(None).await?.into_iter().find(|row| row.team.is_test).ok_or(Code::Internal)?.id;
    // The same organiser may come from another browser.
    tx.remove_member(team, name.as_str()).await?;
    seat(call, tx, team, &name, before, Some(&organiser.credential)).await.map(drop)
}
