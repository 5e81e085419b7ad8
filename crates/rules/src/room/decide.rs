//! Turns commands and the passing of time into events.

use protocol::{
    Code, Name, Refusal, RequestId, Verdict,
    host::HostCommand,
    room::{Answer, SeatId, TurnId},
};

use super::{
    EMPTY_TIME, Entry, Event, Given, News, POINTS, Phase, Programme, RESULTS_TIME, REVEAL_TIME,
    Results, Room, Stock, answer, chat, seats::Presence,
};
use crate::{Judging, Millis, Timestamp};

#[derive(Clone, Debug)]
pub enum Command {
    /// A player who has a seat already keeps it. In a hosted room, a `code` leads to its seat.
    Join {
        player: String,
        name: Name,
        code: Option<String>,
    },
    Connect {
        seat: SeatId,
    },
    Disconnect {
        seat: SeatId,
    },
    Leave {
        player: String,
    },
    Start {
        seat: SeatId,
        request: RequestId,
    },
    Answer {
        seat: SeatId,
        request: RequestId,
        turn: TurnId,
        answer: Answer,
    },
    Chat {
        seat: SeatId,
        request: RequestId,
        to: Option<SeatId>,
        text: String,
    },
    Appeal {
        seat: SeatId,
        request: RequestId,
        turn: TurnId,
    },
    /// The caller has checked that this comes from the host, as it has for `Load`.
    Host {
        request: RequestId,
        command: HostCommand,
    },
    Load {
        programme: Box<Programme>,
        keep_scores: bool,
    },
    Stock(Stock),
    /// From whoever runs the server, or deletes the room's report.
    Close,
    /// Forgets the chat's oldest lines.
    WipeChat,
    /// The clock that was started at `since` is only now being shown.
    Delay {
        since: Timestamp,
    },
    /// The room was out of service from `since` until now.
    Recover {
        since: Timestamp,
    },
}

/// What has happened to a room: the entries to commit, and what to tell its players afterwards.
#[derive(Debug, Default)]
pub struct Outcome {
    pub entries: Vec<Entry>,
    pub news: Vec<News>,
    /// The last word on quizzes that have made way for another. [`News::Report`] is about the current one.
    pub results: Vec<Results>,
}

impl Room {
    /// A refused or repeated command changes nothing, though time may have passed. What the command
    /// makes due is left for the next call, or for [`Room::tick`]. `now` is when the command arrived.
    pub fn take(
        &mut self,
        command: Command,
        judging: Judging<'_>,
        now: Timestamp,
        out: &mut Outcome,
    ) -> Result<(), Refusal> {
        let now = now.max(self.changed_at);
        // Deadlines that fell in an outage are moved, not met.
        if !matches!(command, Command::Recover { .. } | Command::Delay { .. }) {
            self.tick(now, out);
        }
        if self.is_closed() {
            return Err(Code::UnknownGame.into());
        }
        let makes_way = matches!(command, Command::Load { .. });
        let events = self.decide(command, judging, now)?;
        out.results.extend(makes_way.then(|| self.results()).flatten());
        for event in events {
            self.record(event, now, out);
        }
        Ok(())
    }

    /// Does whatever is due. A call that comes early or twice changes nothing.
    pub fn tick(&mut self, now: Timestamp, out: &mut Outcome) {
        loop {
            let events = self.due(now);
            if events.is_empty() {
                return;
            }
            events.into_iter().for_each(|event| self.record(event, now, out));
        }
    }

    fn record(&mut self, event: Event, at: Timestamp, out: &mut Outcome) {
        let starts_round = matches!(event, Event::RoundStarted { .. });
        let entry = Entry { at, event };
        self.apply(&entry, &mut out.news);
        out.entries.push(entry);
        if starts_round {
            self.record(self.opening(at), at, out);
        }
    }

    fn due(&self, now: Timestamp) -> Vec<Event> {
        match (self.seats.next_lapse().filter(|(at, _)| *at <= now), self.hosted()) {
            _ if self.is_closed() => Vec::new(),
            (Some((_, seat)), _) => vec![Event::Lapsed { seat }],
            (None, Some(hosted)) => hosted.due(now),
            (None, None) => self.due_without_host(now).into_iter().collect(),
        }
    }

    fn due_without_host(&self, now: Timestamp) -> Option<Event> {
        if self.empty_since.is_some_and(|since| since + EMPTY_TIME <= now) {
            return Some(Event::Closed);
        }
        let is_over = self.phase_ends_at().is_some_and(|end| end <= now);
        let has_more =
            self.playing.as_ref().is_some_and(|stock| self.opened < stock.questions.len());
        match &self.phase {
            Phase::Asking { asked, .. }
                if is_over || (asked.waiting_for == 0 && !asked.answers.is_empty()) =>
            {
                Some(Event::Revealed { until: now + REVEAL_TIME })
            }
            Phase::Revealed { .. } if is_over && has_more => Some(self.opening(now)),
            Phase::Revealed { .. } if is_over => {
                Some(Event::RoundEnded { until: now + RESULTS_TIME })
            }
            Phase::Results { .. }
                if is_over && self.stock.is_some() && self.seats.waited_for() > 0 =>
            {
                Some(Event::RoundStarted { by: None })
            }
            Phase::Results { .. } if is_over => Some(Event::Rested),
            Phase::Lobby
            | Phase::Asking { .. }
            | Phase::Revealed { .. }
            | Phase::Results { .. }
            | Phase::Closed => None,
        }
    }

    /// Opens the round's next question.
    fn opening(&self, now: Timestamp) -> Event {
        let next = self.playing.as_ref().and_then(|stock| stock.questions.get(self.opened));
        let mut random = self.seed.generator(self.turn.into());
        let choices = next
            .map(|dealt| dealt.question.shuffled_choices(self.options.typed, &mut random))
            .unwrap_or_default();
        Event::Opened { choices, closes_at: now + Millis::seconds(self.options.seconds) }
    }

    fn decide(
        &self,
        command: Command,
        judging: Judging<'_>,
        now: Timestamp,
    ) -> Result<Vec<Event>, Refusal> {
        let seated = |seat: SeatId| self.seats.get(seat).ok_or(Code::NotInRoom);
        let did = match &command {
            Command::Start { seat, request }
            | Command::Answer { seat, request, .. }
            | Command::Appeal { seat, request, .. }
            | Command::Chat { seat, request, .. } => {
                if seated(*seat)?.has_done(request.digest()) {
                    return Ok(Vec::new());
                }
                Some(Event::Did { seat: Some(*seat), request: request.digest() })
            }
            Command::Host { request, .. } => {
                if self.show().is_some_and(|show| show.requests.contains(&request.digest())) {
                    return Ok(Vec::new());
                }
                Some(Event::Did { seat: None, request: request.digest() })
            }
            _ => None,
        };
        let done = |events: Vec<Event>| Ok(did.into_iter().chain(events).collect());
        let event =
            match (command, self.hosted()) {
                (Command::Connect { seat }, _) => (seated(seat)?.presence() != Presence::Online)
                    .then_some(Event::Connected { seat }),
                (Command::Disconnect { seat }, _) => (seated(seat)?.presence() == Presence::Online)
                    .then_some(Event::Dropped { seat }),
                (Command::Chat { seat, request, to, text }, hosted) => {
                    hosted.map(|hosted| hosted.may_chat(seat)).transpose()?;
                    let (to, text) = self.read_chat(to, &text)?;
                    Some(Event::Said { seat, request: request.digest(), to, text })
                }
                (Command::Close, Some(hosted)) => return Ok(hosted.closing()),
                (Command::Close, None) => Some(Event::Closed),
                (Command::WipeChat, _) => Some(Event::ChatAged),
                (Command::Delay { since }, _) => Some(Event::Delayed { by: now - since }),
                (Command::Recover { since }, hosted) => {
                    let outage = (now - since.max(self.changed_at)).max(Millis(0));
                    let more = hosted.into_iter().flat_map(|hosted| hosted.recovery(outage, now));
                    return Ok([Event::Recovered { outage }].into_iter().chain(more).collect());
                }

                (Command::Join { player, name, code }, Some(hosted)) => {
                    return hosted.join(player, name, code.as_deref());
                }
                (Command::Leave { player }, Some(hosted)) => return Ok(hosted.leave(&player)),
                (Command::Answer { seat, turn, answer, .. }, Some(hosted)) => {
                    return done(vec![hosted.hand_in(seat, turn, answer, judging, now)?.into()]);
                }
                (Command::Appeal { seat, turn, .. }, Some(hosted)) => {
                    return done(vec![hosted.appeal(seat, turn)?.into()]);
                }
                (Command::Host { command, .. }, Some(hosted)) => {
                    return done(hosted.obey(command, judging, now)?);
                }
                (Command::Load { programme, keep_scores }, Some(hosted)) => {
                    Some(hosted.load(*programme, keep_scores, now)?.into())
                }
                (Command::Start { .. } | Command::Stock(_), Some(_)) => {
                    return Err(Code::NotHost.into());
                }
                (Command::Appeal { .. } | Command::Host { .. } | Command::Load { .. }, None) => {
                    return Err(Refusal::new(Code::NotHost, "This room has no host."));
                }

                (Command::Join { player, .. }, None) if self.seat_of(&player).is_some() => None,
                (Command::Join { player, name, .. }, None) => {
                    self.admit(&name)?;
                    Some(Event::Joined { seat: SeatId(self.last_seat + 1), player, name })
                }
                (Command::Leave { player }, None) => {
                    self.seat_of(&player).map(|seat| Event::Left { seat })
                }
                (Command::Start { .. }, None) if self.phase != Phase::Lobby => {
                    return Err(Code::AlreadyStarted.into());
                }
                (Command::Start { .. }, None) if self.stock.is_none() => {
                    return Err(Code::EmptyPack.into());
                }
                (Command::Start { seat, request }, None) => {
                    Some(Event::RoundStarted { by: Some((seat, request.digest())) })
                }
                (Command::Answer { seat, request, turn, answer }, None) => Some(Event::Answered {
                    seat,
                    request: request.digest(),
                    answer: self.mark(seat, turn, answer, judging)?,
                }),
                (Command::Stock(stock), None) => (self.is_between_rounds()
                    && !stock.questions.is_empty())
                .then_some(Event::Stocked(stock)),
            };
        Ok(event.into_iter().collect())
    }

    /// Whether a newcomer with this name would get a seat.
    pub fn admit(&self, name: &Name) -> Result<(), Refusal> {
        if self.seats.len() >= self.max_players as usize {
            return Err(Refusal::new(
                Code::Full,
                format!("This game is full: it has {} players.", self.max_players),
            ));
        }
        self.check_name(name)
    }

    pub(super) fn check_name(&self, name: &Name) -> Result<(), Refusal> {
        if self.seats.named(name).is_some() || chat::is_room_voice(name) {
            return Err(Code::NameTaken.into());
        }
        if self.options.filter_profanity && chat::is_rude(name.as_str()) {
            return Err(Refusal::new(
                Code::InvalidName,
                "This game filters names, and won't take that one.",
            ));
        }
        Ok(())
    }

    fn mark(
        &self,
        seat: SeatId,
        turn: TurnId,
        answer: Answer,
        judging: Judging<'_>,
    ) -> Result<Given, Refusal> {
        let (Phase::Asking { asked, .. }, Some(dealt), true) =
            (&self.phase, self.question(), turn.0 == self.turn)
        else {
            return Err(Code::StaleQuestion.into());
        };
        if asked.answers.contains_key(&seat) {
            return Err(Code::AlreadyAnswered.into());
        }
        let answer = answer::read(answer, &asked.choices)?;
        let verdict =
            self.judges.verdict((turn.0, 0), &dealt.question, &asked.choices, &answer, judging);
        let right = verdict == Verdict::Correct;
        Ok(Given {
            answer,
            right,
            near: verdict == Verdict::Prompt,
            points: if right { POINTS } else { 0 },
        })
    }
}
