//! Who gets a seat, and which devices sit on it.

use protocol::{Code, Name, Refusal, room::SeatId};

use super::{Hosted, Pass, Purpose, ShowEvent, game::Step, generator};
use crate::{names, room::Event};

const CODE_CHARS: usize = 6;
const TEAM_PHONES: usize = 12;

impl Hosted<'_> {
    /// Codes that are not in use.
    pub(super) fn new_codes(self, count: usize) -> Vec<String> {
        let mut random = generator(self.room.seed, Purpose::Code, self.show.codes_made);
        let mut codes = Vec::new();
        while codes.len() < count {
            let code = names::draw_code(&mut random, CODE_CHARS);
            if !self.show.passes.contains_key(&code) && !codes.contains(&code) {
                codes.push(code);
            }
        }
        codes
    }

    /// The events that make a seat, and its id.
    pub(super) fn new_seat(
        self,
        name: Name,
        pupil: Option<usize>,
        on_paper: bool,
    ) -> Result<(SeatId, Vec<Event>), Refusal> {
        self.room.admit(&name)?;
        let seat = SeatId(self.room.last_seat + 1);
        let team_code = (self.show.settings.teams && !on_paper).then(|| self.new_codes(1).concat());
        let seated = ShowEvent::Seated { seat, pupil, team_code, on_paper };
        Ok((seat, vec![Event::Joined { seat, player: String::new(), name }, seated.into()]))
    }

    pub(in crate::room) fn join(
        self,
        device: String,
        name: Name,
        code: Option<&str>,
    ) -> Result<Vec<Event>, Refusal> {
        let (show, own) = (self.show, self.show.seat_of(&device));
        let pass = match code.map(|code| show.passes.get(&names::read_code(code))) {
            Some(Some(pass)) => Some(*pass),
            // A one-time code that is sent again has done its work.
            _ if own.is_some() && (code.is_none() || show.pupils.is_empty()) => {
                return Ok(Vec::new());
            }
            Some(None) => return Err(Code::UnknownCode.into()),
            None => None,
        };
        // The host's own codes let a removed player back in.
        if show.barred.contains(&device) && matches!(pass, None | Some(Pass::Team(_))) {
            return Err(Code::Removed.into());
        }
        let (existing, pupil) = match pass {
            Some(Pass::Team(seat) | Pass::Move(seat)) => (Some(seat), None),
            Some(Pass::Pupil(pupil)) => (show.pupils[pupil].seat, Some(pupil)),
            None if show.pupils.is_empty() => (None, None),
            None => return Err(Code::CodeNeeded.into()),
        };
        let (seat, mut events) = match existing {
            Some(_) if existing == own => return Ok(Vec::new()),
            Some(seat) => (seat, self.make_way(seat, pass)?),
            None if show.locked => return Err(Code::RoomLocked.into()),
            None => self.new_seat(name, pupil, false)?,
        };
        events.extend(self.leave(&device));
        events.push(ShowEvent::Manned { seat, device }.into());
        Ok(events)
    }

    /// A team takes one more phone; any other seat is taken from the device that had it.
    fn make_way(self, seat: SeatId, pass: Option<Pass>) -> Result<Vec<Event>, Refusal> {
        let (devices, is_move) =
            (&self.show.members[&seat].devices, pass == Some(Pass::Move(seat)));
        let kept = if self.show.settings.teams { TEAM_PHONES - 1 } else { 0 };
        if devices.len() > kept && pass == Some(Pass::Team(seat)) {
            return Err(Refusal::new(
                Code::TeamFull,
                format!("That team is full: it has {TEAM_PHONES} phones."),
            ));
        }
        let freed = devices
            .iter()
            .rev()
            .skip(kept)
            .map(|device| ShowEvent::Freed { device: device.clone() });
        Ok(freed
            .chain(is_move.then_some(ShowEvent::MoveCode { seat, code: None }))
            .map(Event::from)
            .collect())
    }

    /// Frees a device. Its seat stays, with its answers, unless it has nothing to keep.
    pub(in crate::room) fn leave(self, device: &str) -> Vec<Event> {
        let Some(seat) = self.show.seat_of(device) else { return Vec::new() };
        let is_blank = *self.game.step() == Step::Lobby && self.game.scripts[&seat].score == 0;
        if is_blank && self.show.members[&seat].devices.len() == 1 {
            vec![ShowEvent::Unseated { seat, barred: false }.into(), Event::Left { seat }]
        } else {
            vec![ShowEvent::Freed { device: device.to_owned() }.into()]
        }
    }

    /// A pupil's code goes with the seat, or it would open a blank one and give them a second go.
    pub(super) fn remove(self, seats: Vec<SeatId>) -> Vec<Event> {
        let pupils: Vec<usize> =
            seats.iter().filter_map(|seat| self.show.members[seat].pupil).collect();
        let codes = self.new_codes(pupils.len()).into_iter().zip(pupils);
        let mut events = vec![ShowEvent::Cleared { seats: seats.clone() }.into()];
        events.extend(seats.into_iter().map(|seat| Event::Left { seat }));
        events.extend(codes.map(|(code, pupil)| Event::from(ShowEvent::PupilCode { pupil, code })));
        events
    }

    pub(in crate::room) fn may_chat(self, seat: SeatId) -> Result<(), Refusal> {
        match self.show.members.get(&seat) {
            _ if !self.show.settings.has_chat() => {
                Err(Refusal::new(Code::SwitchedOff, "Chat is switched off in this room."))
            }
            Some(member) if member.muted => Err(Code::Muted.into()),
            _ => Ok(()),
        }
    }
}
