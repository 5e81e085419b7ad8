//! How a show moves on: at the host's word, or when a clock runs out.

use protocol::{Percent, host::Cue};

use super::{
    Hosted, ShowEvent,
    game::{Progress, Step},
};
use crate::{Millis, Timestamp, room::Event};

/// Long enough for phones to reconnect, and hand in what they hold.
const HANDING_IN: Millis = Millis::seconds(30);
/// Phones that have waited longer than this are taken to have given up.
const LONGEST_WAIT: Millis = Millis::seconds(10 * 60);

impl Hosted<'_> {
    /// What follows an outage that ends now.
    pub(in crate::room) fn recovery(self, outage: Millis, now: Timestamp) -> Vec<Event> {
        let (game, mut events) = (self.game, Vec::new());
        let closes_at = self.closes_at().filter(|_| *game.step() == Step::SelfPaced);
        // Answers that were given in time must not be lost to an outage across the closing time.
        if let Some(left) = closes_at.map(|end| end - now)
            && outage <= LONGEST_WAIT
            && (Millis(0) - outage..HANDING_IN).contains(&left)
        {
            events.push(ShowEvent::TimeAdded(HANDING_IN - left.max(Millis(0))).into());
        }
        // An earlier release let a room have a class list without being a class.
        if !self.show.pupils.is_empty() && !self.show.settings.class {
            events.push(ShowEvent::MadeClass.into());
        }
        events
    }
    /// What the host's `next` would do.
    pub(super) fn next(self) -> Option<(Cue, ShowEvent)> {
        let game = self.game;
        let onward = ShowEvent::Moved { to: game.at + 1 };
        Some(match (game.step(), game.progress()) {
            (Step::Lobby, _) => (Cue::Begin, onward),
            (Step::Question(_), Some(Progress::Open))
                if game.clock.as_ref().is_some_and(|clock| !clock.started) =>
            {
                (Cue::RunClock, ShowEvent::ClockStarted)
            }
            (Step::Question(_), Some(Progress::Open)) => (Cue::Reveal, ShowEvent::Revealed),
            (Step::Sheet(_), Some(Progress::Open)) => (Cue::Collect, ShowEvent::Collected),
            (Step::Sheet(_), Some(Progress::Held)) => (Cue::Release, ShowEvent::Revealed),
            _ => match game.steps.get(game.at + 1)? {
                Step::Slide { .. } => (Cue::Slide, onward),
                Step::Break { .. } => (Cue::Break, onward),
                Step::Round(_) => (Cue::Round, onward),
                Step::Question(_) => (Cue::Question, onward),
                Step::Sheet(_) => (Cue::Sheet, onward),
                Step::Standings => (Cue::Standings, onward),
                Step::Podium | Step::Lobby | Step::SelfPaced => (Cue::Podium, onward),
            },
        })
    }

    pub(super) fn to_podium(self) -> ShowEvent {
        ShowEvent::Moved { to: self.game.steps.len() - 1 }
    }

    /// A quiz that is under way is ended first, so that it has its report.
    pub(in crate::room) fn closing(self) -> Vec<Event> {
        let end = (!self.show.is_between_quizzes()).then(|| self.to_podium().into());
        end.into_iter().chain([Event::Closed]).collect()
    }

    /// When what is open closes by itself, with the extra time of those who have yet to answer.
    fn closes_at(self) -> Option<Timestamp> {
        let ends_at = self.game.clock.as_ref().filter(|_| self.game.is_open())?.ends_at()?;
        let seats = self
            .show
            .pupils
            .iter()
            .filter(|pupil| pupil.extra_percent > Percent::default())
            .filter_map(|pupil| pupil.seat);
        let silent =
            seats.filter(|seat| !self.game.scripts[seat].has_answered(self.game.on_show()));
        Some(ends_at + silent.map(|seat| self.extra_time(seat)).max().unwrap_or_default())
    }

    /// How many may answer what is on show.
    pub(super) fn answerers(self) -> u32 {
        let tied =
            self.game.questions[self.game.on_show()].first().map_or(0, |posed| posed.tied.len());
        if tied > 0 { tied as u32 } else { self.show.manned }
    }

    /// A locked phone is waited for, since its table is still thinking; so is a table with paper.
    fn all_have_answered(self) -> bool {
        let (game, Step::Question(question)) = (self.game, self.game.step()) else { return false };
        let tied = &game.questions[*question].tied;
        let plays = |(seat, member): &(_, &super::Member)| {
            if tied.is_empty() {
                member.on_paper || !member.devices.is_empty()
            } else {
                tied.binary_search(seat).is_ok()
            }
        };
        let mut players =
            self.show.members.iter().map(|(seat, member)| (*seat, member)).filter(plays);
        game.is_open()
            && !game.paused
            && game.done >= self.answerers().max(1)
            && players.all(|(seat, _)| game.scripts[&seat].answer(*question).is_some())
    }

    pub(in crate::room) fn wake_at(self) -> Timestamp {
        self.closes_at().unwrap_or(self.show.idle_at())
    }

    pub(in crate::room) fn due(self, now: Timestamp) -> Vec<Event> {
        match self.game.step() {
            _ if self.all_have_answered() => vec![ShowEvent::Revealed.into()],
            _ if self.wake_at() > now => Vec::new(),
            _ if self.closes_at().is_none() => self.closing(),
            Step::SelfPaced => vec![self.to_podium().into()],
            _ => vec![ShowEvent::Revealed.into()],
        }
    }
}
