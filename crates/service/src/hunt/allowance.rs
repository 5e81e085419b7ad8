//! What one address may do in one hunt, beyond what each team may.

use std::{
    collections::HashMap,
    net::IpAddr,
    sync::{Mutex, MutexGuard, PoisonError},
};

use live::share::{Share, log_refusal};
use protocol::{Code, Refusal, desk::PuzzleId, hunt::HuntId, phrase};
use rules::{Millis, Timestamp};

const MAX_TEAMS: usize = 10_000;
const TEAMS: Share = Share { of: "teams in this hunt", floor: 20, times: 1 };
const TEAMS_REMEMBERED_FOR: Millis = Millis::seconds(7 * 24 * 60 * 60);
/// Late teams have 600 wrong guesses at a puzzle between them, and one more each second.
const MISS_COST: Millis = Millis::seconds(1);
const MISS_CREDIT: Millis = Millis::seconds(600);

pub type Guessers = (HuntId, PuzzleId, IpAddr);

#[derive(Default)]
struct Spent {
    /// How many teams, and when the last was made.
    teams: HashMap<(HuntId, IpAddr), (usize, Timestamp)>,
    /// When the misses so far are paid off.
    misses: HashMap<Guessers, Timestamp>,
}

#[derive(Default)]
pub struct HuntAllowances(Mutex<Spent>);

impl HuntAllowances {
    fn spent(&self) -> MutexGuard<'_, Spent> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// Counts a team that is added to a hunt with `teams`. One with an entry code has no `address`.
    pub(super) fn add_team(
        &self,
        hunt: HuntId,
        address: Option<IpAddr>,
        teams: usize,
        now: Timestamp,
    ) -> Result<(), Refusal> {
        if teams >= MAX_TEAMS {
            return Err(Refusal::new(Code::Full, phrase!(this_hunt_is_full_it_has, n = MAX_TEAMS)));
        }
        let Some(address) = address else { return Ok(()) };
        let mut spent = self.spent();
        let made = spent.teams.entry((hunt, address)).or_insert((0, now));
        // Teams may have been removed since.
        let held = made.0.min(teams);
        TEAMS.check(address, held, MAX_TEAMS - teams)?;
        *made = (held + 1, now);
        Ok(())
    }

    pub(super) fn may_guess(&self, guessers: Guessers, now: Timestamp) -> Result<(), Refusal> {
        let owed = self.spent().misses.get(&guessers).map_or(Millis(0), |paid| *paid - now);
        if owed < MISS_CREDIT {
            return Ok(());
        }
        log_refusal("guesses by new teams", guessers.2);
        let message = phrase!(new_teams_on_your_network_have);
        Err(Refusal::new(Code::RateLimited, message).with_wait(1))
    }

    pub(super) fn add_miss(&self, guessers: Guessers, now: Timestamp) {
        let mut spent = self.spent();
        let paid = spent.misses.entry(guessers).or_insert(now);
        *paid = now.max(*paid) + MISS_COST;
    }

    pub fn tidy(&self, now: Timestamp) {
        let mut spent = self.spent();
        spent.misses.retain(|_, paid| *paid > now);
        spent.teams.retain(|_, (_, last)| *last + TEAMS_REMEMBERED_FOR > now);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const HOME: IpAddr = IpAddr::V4(std::net::Ipv4Addr::new(192, 0, 2, 1));

    #[test]
    fn one_address_makes_half_of_a_hunts_teams_and_more_once_they_are_removed() {
        let allowances = HuntAllowances::default();
        let add = |address, teams| allowances.add_team(HuntId(1), address, teams, Timestamp(0));
        assert_eq!((0..).find(|teams| add(Some(HOME), *teams).is_err()), Some(5000));
        assert!(add(Some([192, 0, 2, 2].into()), 5000).is_ok());
        assert!(add(None, 9999).is_ok() && add(None, 10_000).is_err());
        assert!(add(Some(HOME), 30).is_ok());
    }

    #[test]
    fn late_teams_miss_under_a_thousand_times_in_five_minutes() {
        let (allowances, guessers) = (HuntAllowances::default(), (HuntId(1), PuzzleId(1), HOME));
        let judged = (0..300_000).step_by(10).map(Timestamp).filter(|now| {
            allowances
                .may_guess(guessers, *now)
                .inspect(|()| allowances.add_miss(guessers, *now))
                .is_ok()
        });
        assert_eq!(judged.count(), 900);
    }
}
