//! Turns commands and the passing of time into events.

use protocol::{
    Code, Guess, Name, Refusal, RequestId, Verdict,
    room::{Answer, SeatId, TurnId},
};
use rand::seq::SliceRandom;

use super::{
    EMPTY_TIME, Entry, Event, Given, News, POINTS, Phase, RESULTS_TIME, REVEAL_TIME, Room, Stock,
    chat, seats::Presence,
};
use crate::{Judging, Millis, QuestionKind, Timestamp, question::verdict_of};

#[derive(Clone, Debug)]
pub enum Command {
    /// A player who has a seat already keeps it.
    Join {
        player: String,
        name: Name,
    },
    Connect {
        seat: SeatId,
    },
    Disconnect {
        seat: SeatId,
    },
    Leave {
        seat: SeatId,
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
    Stock(Stock),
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
}

impl Room {
    /// A refused or repeated command changes nothing, though time may have passed.
    pub fn handle(
        &mut self,
        command: Command,
        judging: Judging<'_>,
        now: Timestamp,
        out: &mut Outcome,
    ) -> Result<(), Refusal> {
        // Deadlines that fell in an outage are moved, not met.
        if !matches!(command, Command::Recover { .. }) {
            self.tick(now, out);
        }
        if self.is_closed() {
            return Err(Code::UnknownGame.into());
        }
        if let Some(event) = self.decide(command, judging, now)? {
            self.record(event, now, out);
            self.tick(now, out);
        }
        Ok(())
    }

    /// Does whatever is due. A call that comes early or twice changes nothing.
    pub fn tick(&mut self, now: Timestamp, out: &mut Outcome) {
        while let Some(event) = self.due(now) {
            self.record(event, now, out);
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

    fn due(&self, now: Timestamp) -> Option<Event> {
        if self.is_closed() {
            return None;
        }
        if let Some((_, seat)) = self.seats.next_lapse().filter(|(at, _)| *at <= now) {
            return Some(Event::Lapsed { seat });
        }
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
        let mut choices = Vec::new();
        if let Some(question) = next.map(|dealt| &dealt.question)
            && !(self.options.typed && question.can_be_typed())
        {
            choices = question.choices();
            if question.kind == Some(QuestionKind::TrueFalse) {
                choices.sort_by_key(|choice| choice != "True");
            } else {
                choices.shuffle(&mut self.seed.generator(self.turn.into()));
            }
        }
        Event::Opened { choices, closes_at: now + Millis::seconds(self.options.seconds) }
    }

    fn decide(
        &self,
        command: Command,
        judging: Judging<'_>,
        now: Timestamp,
    ) -> Result<Option<Event>, Refusal> {
        let seated = |seat: SeatId| self.seats.get(seat).ok_or(Code::NotInRoom);
        if let Command::Start { seat, request }
        | Command::Answer { seat, request, .. }
        | Command::Chat { seat, request, .. } = &command
            && seated(*seat)?.has_done(request.digest())
        {
            return Ok(None);
        }
        Ok(match command {
            Command::Join { player, .. } if self.seat_of(&player).is_some() => None,
            Command::Join { player, name } => {
                self.admit(&name)?;
                Some(Event::Joined { seat: SeatId(self.last_seat + 1), player, name })
            }
            Command::Connect { seat } => {
                (seated(seat)?.presence() != Presence::Online).then_some(Event::Connected { seat })
            }
            Command::Disconnect { seat } => {
                (seated(seat)?.presence() == Presence::Online).then_some(Event::Dropped { seat })
            }
            Command::Leave { seat } => self.seats.get(seat).map(|_| Event::Left { seat }),
            Command::Start { .. } if self.phase != Phase::Lobby => {
                return Err(Code::AlreadyStarted.into());
            }
            Command::Start { .. } if self.stock.is_none() => return Err(Code::EmptyPack.into()),
            Command::Start { seat, request } => {
                Some(Event::RoundStarted { by: Some((seat, request.digest())) })
            }
            Command::Answer { seat, request, turn, answer } => Some(Event::Answered {
                seat,
                request: request.digest(),
                answer: self.mark(seat, turn, answer, judging)?,
            }),
            Command::Chat { seat, request, to, text } => {
                let (to, text) = self.read_chat(to, &text)?;
                Some(Event::Said { seat, request: request.digest(), to, text })
            }
            Command::Stock(stock) => (self.is_between_rounds() && !stock.questions.is_empty())
                .then_some(Event::Stocked(stock)),
            Command::Recover { since } => {
                Some(Event::Recovered { outage: (now - since.max(self.changed_at)).max(Millis(0)) })
            }
        })
    }

    /// Whether a newcomer with this name would get a seat.
    pub fn admit(&self, name: &Name) -> Result<(), Refusal> {
        if self.seats.len() >= self.max_players as usize {
            return Err(Refusal::new(
                Code::Full,
                format!("This game is full: it has {} players.", self.max_players),
            ));
        }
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
        let misfit = || Refusal::new(Code::BadRequest, "That answer does not fit this question.");
        let (answer, verdict) = match answer {
            Answer::Choice(_) | Answer::Choices(_) if !asked.choices.is_empty() => {
                let places = answer.places();
                let is_new = |(at, place): (usize, &usize)| {
                    asked.choices.get(*place).filter(|_| !places[..at].contains(place))
                };
                let chosen = places
                    .iter()
                    .enumerate()
                    .map(is_new)
                    .collect::<Option<Vec<_>>>()
                    .ok_or_else(misfit)?;
                (
                    answer,
                    if dealt.question.accepts_choices(&chosen) {
                        Verdict::Correct
                    } else {
                        Verdict::Incorrect
                    },
                )
            }
            Answer::Text(text) if asked.choices.is_empty() => {
                let guess = Guess::parse(&text)?;
                (
                    Answer::Text(guess.as_str().to_owned()),
                    verdict_of(&dealt.question.rule(guess.as_str(), judging)),
                )
            }
            Answer::Choice(_) | Answer::Choices(_) | Answer::Text(_) => return Err(misfit()),
        };
        let right = verdict == Verdict::Correct;
        Ok(Given {
            answer,
            right,
            near: verdict == Verdict::Prompt,
            points: if right { POINTS } else { 0 },
        })
    }
}
