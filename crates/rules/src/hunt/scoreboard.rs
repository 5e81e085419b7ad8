use std::cmp::Reverse;

use protocol::hunt::{TeamId, TeamStanding};

use super::{
    Hunt, Team,
    team::{Cause, Change},
};
use crate::Timestamp;

/// The level, from 1, and the XP gained within it.
pub fn level(hunt: &Hunt, xp: i64) -> (u32, u32) {
    let (xp, per_level) = (u32::try_from(xp.max(0)).unwrap_or(u32::MAX), hunt.setup.xp_per_level);
    ((xp / per_level).saturating_add(1), xp % per_level)
}

/// Ranks the competing teams by what was known before `cut_off`: solvers of a final puzzle in the
/// order that they solved it, then by XP, then by who reached it first.
pub fn standings<'a>(
    hunt: &Hunt,
    teams: impl Iterator<Item = (TeamId, &'a Team)>,
    cut_off: Option<Timestamp>,
) -> Vec<TeamStanding> {
    let is_final = |change: &&&Change| matches!(change.cause, Cause::Solve(id) if hunt.puzzle(id).is_some_and(|p| p.is_final));
    let standing = |(id, team): (TeamId, &Team)| {
        let mut known: Vec<&Change> = team
            .ledger
            .iter()
            .filter(|change| cut_off.is_none_or(|cut| change.recorded_at < cut))
            .collect();
        known.sort_by_key(|change| change.at);
        let history: Vec<(i64, i64)> = (known.iter())
            .scan(0, |xp, change| {
                *xp += change.xp;
                Some((change.at.0, *xp))
            })
            .collect();
        let xp = history.last().map_or(0, |(_, xp)| *xp);
        let time =
            |change: Option<&&Change>| change.map_or(Timestamp(i64::MAX), |change| change.at);
        let last_gain = (known.iter().rfind(|change| change.xp > 0))
            .or_else(|| known.iter().find(|change| matches!(change.cause, Cause::Solve(_))));
        let final_solve = known.iter().find(is_final);
        let standing = TeamStanding {
            rank: 0,
            team: id,
            name: team.name.to_string(),
            xp,
            level: level(hunt, xp).0,
            solves: known.iter().filter(|change| matches!(change.cause, Cause::Solve(_))).count()
                as u32,
            solved_final: final_solve.is_some(),
            you: false,
            history,
        };
        ((time(final_solve), Reverse(xp), time(last_gain), id), standing)
    };
    let mut keyed: Vec<_> = teams.filter(|(_, team)| team.competes()).map(standing).collect();
    keyed.sort_by_key(|(key, _)| *key);
    (1..).zip(keyed).map(|(rank, (_, standing))| TeamStanding { rank, ..standing }).collect()
}
