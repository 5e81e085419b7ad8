//! The host's changes to the class list.

use protocol::{Code, Percent, Refusal, bounded, host::MOST_EXTRA_PERCENT, one_line};

use super::{
    Hosted, Pass, Pupil, ShowEvent,
    class_list::{Line, read_line},
};
use crate::{names, room::Event};

const MAX_PUPILS: usize = 1000;

fn checked_name(name: &str) -> Result<String, Refusal> {
    bounded("a pupil's name", one_line(name), 1..=100)
}

fn checked_time(name: &str, percent: Percent) -> Result<Percent, Refusal> {
    let range = Percent::whole(0)..=Percent::whole(MOST_EXTRA_PERCENT);
    Refusal::unless_within(&format!("The extra time of {name}"), percent, range)
}

impl Hosted<'_> {
    pub(super) fn add_pupils(self, lines: Vec<Line>) -> Result<Vec<Event>, Refusal> {
        if self.show.settings.teams && !lines.is_empty() {
            return Err(Refusal::new(
                Code::InvalidSetting,
                "A class list is for pupils who play alone. Switch teams off.",
            ));
        }
        let count = self.show.pupils.len() + lines.len();
        Refusal::unless_within("The number of pupils", count, 0..=MAX_PUPILS)?;
        let codes = self.new_codes(lines.len());
        let pupil = |(line, code): (Line, _)| {
            let name = checked_name(&line.name)?;
            let extra_percent = checked_time(&name, line.extra_percent)?;
            Ok(Pupil { name, code, extra_percent, seat: None })
        };
        let pupils = lines.into_iter().zip(codes).map(pupil).collect::<Result<_, Refusal>>()?;
        let class = (count > 0 && !self.show.settings.class).then_some(ShowEvent::MadeClass);
        Ok([ShowEvent::PupilsAdded(pupils)].into_iter().chain(class).map(Event::from).collect())
    }

    pub(super) fn pupil_with(self, code: &str) -> Result<usize, Refusal> {
        match self.show.passes.get(&names::read_code(code)) {
            Some(Pass::Pupil(pupil)) => Ok(*pupil),
            _ => Err(Refusal::new(Code::UnknownPlayer, "That pupil is no longer on the list.")),
        }
    }

    pub(super) fn edit_pupil(
        self,
        pupil: usize,
        name: Option<String>,
        mut percent: Option<Percent>,
    ) -> Result<Vec<Event>, Refusal> {
        let listed = self.show.pupils.get(pupil).ok_or(Code::UnknownPlayer)?;
        let mut events = Vec::new();
        if let Some(typed) = name {
            let Line { name, extra_percent } = read_line(&typed, false)?;
            percent = percent.or(Some(extra_percent).filter(|own| *own > Percent::default()));
            events.push(ShowEvent::PupilRenamed { pupil, name: checked_name(&name)? }.into());
        }
        if let Some(percent) = percent {
            let percent = checked_time(&listed.name, percent)?;
            events.push(ShowEvent::ExtraTime { pupil, percent }.into());
        }
        Ok(events)
    }

    pub(super) fn remove_pupil(self, pupil: usize) -> Result<Vec<Event>, Refusal> {
        // With no list, anyone could join and watch.
        if self.show.pupils.len() == 1 {
            let message = "A class list needs at least one pupil. Add another first.";
            return Err(Refusal::new(Code::NotNow, message));
        }
        let mut events = self.remove(self.show.pupils[pupil].seat.into_iter().collect());
        events.push(ShowEvent::PupilRemoved { pupil }.into());
        Ok(events)
    }
}
