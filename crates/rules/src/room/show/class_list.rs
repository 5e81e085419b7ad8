//! A class list as teachers paste it: a pupil on each line, or in each row of a spreadsheet.

use std::ops::RangeInclusive;

use protocol::{Code, Refusal, bounded, one_line};

use super::{Hosted, Pupil, ShowEvent};

const MAX_PUPILS: usize = 1000;
pub const EXTRA_PERCENT: RangeInclusive<u32> = 0..=300;
const HEADINGS: [&str; 10] =
    ["name", "names", "first", "last", "full", "surname", "forename", "pupil", "student", "extra"];

/// A name, and the extra time in a last word such as "+25%".
fn read_line(line: &str) -> (String, u32) {
    let line = one_line(line).replace(" %", "%");
    let extra = line
        .strip_suffix('%')
        .map(|rest| rest.split_at(rest.trim_end_matches(|c: char| c.is_ascii_digit()).len()));
    let (name, percent) = match extra {
        Some((name, digits)) if !digits.is_empty() => (name, digits.parse().unwrap_or(u32::MAX)),
        _ => (&*line, 0),
    };
    (name.replace('"', "").trim_end_matches([' ', ',', ';', '+']).to_owned(), percent)
}

fn is_heading(name: &str) -> bool {
    judge::words(name).iter().all(|word| HEADINGS.contains(&word.as_str()) || word == "time")
}

impl Hosted<'_> {
    pub(super) fn add_pupils(self, list: &str) -> Result<ShowEvent, Refusal> {
        let mut lines: Vec<_> =
            list.split(['\n', '\r']).map(read_line).filter(|(name, _)| !name.is_empty()).collect();
        if lines.first().is_some_and(|(name, _)| is_heading(name)) {
            lines.remove(0);
        }
        if self.show.settings.teams && !lines.is_empty() {
            return Err(Refusal::new(
                Code::InvalidSetting,
                "A class list is for pupils who play alone. Switch teams off.",
            ));
        }
        Refusal::unless_within(
            "The number of pupils",
            self.show.pupils.len() + lines.len(),
            0..=MAX_PUPILS,
        )?;
        let codes = self.new_codes(lines.len());
        let pupil = |((name, percent), code)| {
            let name = bounded("a pupil's name", name, 1..=100)?;
            let extra_percent = Refusal::unless_within(
                &format!("The extra time of {name}"),
                percent,
                EXTRA_PERCENT,
            )?;
            Ok(Pupil { name, code, extra_percent, seat: None })
        };
        lines
            .into_iter()
            .zip(codes)
            .map(pupil)
            .collect::<Result<_, _>>()
            .map(ShowEvent::PupilsAdded)
    }
}
