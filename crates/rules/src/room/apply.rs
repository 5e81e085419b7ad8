//! The one place where a room changes.

use std::collections::BTreeMap;

use protocol::room::{ChatLine, SeatId};

use super::{
    AWAY_TIME, Asked, Entry, Event, FULL_TABLE, GRACE, Phase, Room, ShowEvent, push_bounded,
    seats::{Presence, REMEMBERED_REQUESTS},
};
use crate::{Millis, Timestamp};

/// The results name at most this many winners.
const NAMED_WINNERS: usize = 10;

/// Which views an event has changed.
#[derive(Clone, Debug, PartialEq)]
pub enum News {
    Stage,
    Table,
    Answered,
    /// Every seat's own score or answer.
    Scores,
    You(SeatId),
    /// A line for one seat, or for all.
    Chat(Option<SeatId>, ChatLine),
    Unseated(SeatId),
    /// A seat of a hosted room has lost a device.
    Freed(SeatId),
    /// The host's list of people, their marking, and the stored report.
    Desk,
    Marks,
    Report,
}

impl Room {
    pub fn apply(&mut self, entry: &Entry, news: &mut Vec<News>) {
        let at = entry.at;
        self.changed_at = at;
        match &entry.event {
            Event::Joined { seat, player, name } => {
                self.last_seat = seat.0;
                // The seat is waited for while its socket is on the way.
                let presence = Presence::Dropped { until: at + GRACE };
                self.reseat(*seat, at, news, |room| {
                    room.seats.add(*seat, player.clone(), name.clone(), presence)
                });
                if self.show.is_none() {
                    self.welcome(*seat, name, news);
                }
            }
            Event::Left { seat } => self.unseat(*seat, at, news),
            Event::Connected { seat } => {
                self.show.iter_mut().for_each(|show| show.arrive(*seat));
                self.set_presence(*seat, Presence::Online, at, news)
            }
            Event::Dropped { seat } => {
                self.set_presence(*seat, Presence::Dropped { until: at + GRACE }, at, news)
            }
            Event::Lapsed { seat } => {
                self.set_presence(*seat, Presence::Away { since: at }, at, news)
            }
            Event::Stocked(stock) => {
                self.stock = Some(stock.clone());
                news.extend((self.phase == Phase::Lobby).then_some(News::Stage));
            }
            Event::RoundStarted { by } => {
                if let Some((seat, request)) = by {
                    self.remember(*seat, *request);
                }
                self.start_round(at, news);
            }
            Event::Opened { choices, closes_at } => {
                self.judges.forget();
                (self.turn, self.opened) = (self.turn + 1, self.opened + 1);
                let waiting_for = self.seats.waited_for();
                let asked =
                    Asked { choices: choices.clone(), answers: BTreeMap::new(), waiting_for };
                self.phase = Phase::Asking { asked, closes_at: *closes_at };
                news.extend([News::Stage, News::Answered]);
            }
            Event::Answered { seat, request, answer } => {
                self.remember(*seat, *request);
                self.reseat(*seat, at, news, |room| {
                    if let Phase::Asking { asked, .. } = &mut room.phase {
                        asked.answers.insert(*seat, answer.clone());
                    }
                });
                news.extend([News::You(*seat), News::Answered]);
            }
            Event::Revealed { until } => self.reveal(*until, news),
            Event::RoundEnded { until } => self.end_round(*until, news),
            Event::Rested => {
                self.phase = Phase::Lobby;
                news.push(News::Stage);
            }
            Event::Said { seat, request, to, text } => {
                self.remember(*seat, *request);
                self.say(*seat, *to, text, news);
            }
            Event::ChatWiped => self.wipe_chat(true),
            Event::ChatAged => self.wipe_chat(false),
            Event::Delayed { by } => self.postpone(*by),
            Event::Recovered { outage } => self.recover(*outage, at),
            Event::Closed => self.phase = Phase::Closed,
            Event::Renamed { seat, name } => {
                self.seats.rename(*seat, name.clone());
                self.show.iter().for_each(|show| show.restate(news));
                // The stage names those in a tie-break.
                news.extend([News::Stage, News::Table, News::You(*seat), News::Marks]);
            }
            Event::Did { seat: Some(seat), request } => self.remember(*seat, *request),
            Event::Did { seat: None, request } => self
                .show
                .iter_mut()
                .for_each(|show| push_bounded(&mut show.requests, *request, REMEMBERED_REQUESTS)),
            Event::Show(event) => {
                self.options.filter_profanity |= *event == ShowEvent::MadeClass;
                self.show.iter_mut().for_each(|show| show.apply(event, at, news))
            }
        }
    }

    fn remember(&mut self, seat: SeatId, request: u64) {
        if let Some(seat) = self.seats.get_mut(seat) {
            seat.remember(request);
        }
    }

    fn set_presence(
        &mut self,
        seat: SeatId,
        presence: Presence,
        at: Timestamp,
        news: &mut Vec<News>,
    ) {
        self.reseat(seat, at, news, |room| room.seats.set_presence(seat, presence));
    }

    fn unseat(&mut self, seat: SeatId, at: Timestamp, news: &mut Vec<News>) {
        // Those below move up. A crowd learns its own places at the next reveal, as each costs a message.
        let has_scored = self.seats.get(seat).is_some_and(|seat| seat.score > 0);
        news.extend((has_scored && self.seats.len() <= FULL_TABLE).then_some(News::Scores));
        self.reseat(seat, at, news, |room| drop(room.seats.remove(seat)));
        news.push(News::Unseated(seat));
    }

    /// Makes a change to one seat, and keeps the counts that depend on it right.
    fn reseat(
        &mut self,
        seat: SeatId,
        at: Timestamp,
        news: &mut Vec<News>,
        change: impl FnOnce(&mut Self),
    ) {
        let listed = |room: &Self| room.seats.get(seat).map(super::seats::Seat::is_waited_for);
        let holds_up = |room: &Self| {
            listed(room) == Some(true)
                && room.asked().is_some_and(|asked| !asked.answers.contains_key(&seat))
        };
        let (was_listed, held_up) = (listed(self), holds_up(self));
        change(self);
        let holds_up = holds_up(self);
        if let Phase::Asking { asked, .. } = &mut self.phase {
            asked.waiting_for = asked.waiting_for + u32::from(holds_up) - u32::from(held_up);
        }
        if listed(self) != was_listed {
            news.extend([News::Table, News::Answered]);
        }
        self.empty_since = (self.seats.waited_for() == 0).then(|| self.empty_since.unwrap_or(at));
    }

    fn start_round(&mut self, at: Timestamp, news: &mut Vec<News>) {
        let long_gone =
            |presence| matches!(presence, Presence::Away { since } if since + AWAY_TIME <= at);
        let freed: Vec<SeatId> = self
            .seats
            .ranked()
            .filter(|(_, seat)| long_gone(seat.presence()))
            .map(|(id, _)| id)
            .collect();
        for seat in freed {
            self.unseat(seat, at, news);
        }
        (self.round, self.opened, self.playing) = (self.round + 1, 0, self.stock.take());
        if let Some(stock) = &self.playing {
            if stock.recycled {
                self.seen.clear();
            }
            self.seen.extend(stock.questions.iter().map(|dealt| dealt.fingerprint));
        }
        self.seats.rescore(|_, seat| seat.score = 0);
        news.extend([News::Table, News::Scores]);
    }

    /// Scores move only here, so that nothing tells a player earlier whether they were right.
    fn reveal(&mut self, until: Timestamp, news: &mut Vec<News>) {
        let Some(reveal) = self.make_reveal() else { return };
        if let Phase::Asking { asked, .. } = std::mem::replace(&mut self.phase, Phase::Lobby) {
            self.seats.rescore(|id, seat| {
                seat.score += asked.answers.get(&id).map_or(0, |given| given.points)
            });
            self.phase = Phase::Revealed { asked, reveal, until };
        }
        news.extend([News::Stage, News::Table, News::Scores, News::Answered]);
    }

    fn end_round(&mut self, until: Timestamp, news: &mut Vec<News>) {
        let score = self.seats.ranked().next().map_or(0, |(_, seat)| seat.score);
        let mut winners = Vec::new();
        self.seats.rescore(|_, seat| {
            if seat.score == score && score > 0 {
                seat.wins += 1;
                winners.push(seat.name.to_string());
            }
        });
        let more_winners = winners.len().saturating_sub(NAMED_WINNERS) as u32;
        winners.truncate(NAMED_WINNERS);
        self.phase = Phase::Results { winners, more_winners, score, until };
        news.extend([News::Stage, News::Table, News::Scores]);
    }

    fn postpone(&mut self, by: Millis) {
        match &mut self.phase {
            Phase::Asking { closes_at: end, .. }
            | Phase::Revealed { until: end, .. }
            | Phase::Results { until: end, .. } => {
                *end += by;
            }
            Phase::Lobby | Phase::Closed => {}
        }
        self.show.iter_mut().for_each(|show| show.postpone(by));
    }

    /// Gives the lost time back, and a fresh grace to everyone who was waited for.
    fn recover(&mut self, outage: Millis, at: Timestamp) {
        self.postpone(outage);
        self.empty_since = self.empty_since.map(|since| since + outage);
        // An older snapshot does not date its chat.
        self.chat_since = self.chat_since.or((!self.chat.is_empty()).then_some(at));
        let present: Vec<SeatId> = self
            .seats
            .ranked()
            .filter(|(_, seat)| seat.is_waited_for())
            .map(|(id, _)| id)
            .collect();
        for seat in present {
            self.seats.set_presence(seat, Presence::Dropped { until: at + GRACE });
        }
    }
}
