//! The guesses as the host marks them.

use std::{cmp::Reverse, collections::BTreeMap};

use protocol::{
    host::{AskedEntry, Group, Mark, MarkSheet, Marking, Spelling, StrokeView, Taker},
    room::Answer,
};

use super::{Hosted, game::Stroke};

const LISTED_GROUPS: usize = 100;
const LISTED_SPELLINGS: usize = 50;
const LISTED_TAKERS: usize = 40;
const LISTED_STROKES: usize = 200;

impl Hosted<'_> {
    /// Each with the judge's verdict. Appeals and near misses come first. A ruling moves no group,
    /// so that taps land where aimed.
    pub(super) fn groups(self, question: usize) -> Vec<(bool, Group)> {
        let (scheme, is_found) = (self.game.scheme(question), self.finder(&self.show.search));
        let split = self.game.split.as_ref().filter(|(at, _)| *at == question);
        let split = split.map(|(_, guess)| scheme.group(guess));
        let mut groups = BTreeMap::<(String, bool), (Group, BTreeMap<&str, Spelling>)>::new();
        for (seat, handed) in self.game.answers_to(question) {
            let Answer::Text(guess) = &handed.answer else { continue };
            let (alike, judged, right) = (scheme.group(guess), scheme.judged(handed), handed.right);
            let is_split = split.as_ref() == Some(&alike);
            let (group, spellings) = groups.entry((alike, judged)).or_insert_with(|| {
                let near = handed.near && !judged;
                (
                    Group { guess: guess.clone(), right: true, near, ..Group::default() },
                    BTreeMap::new(),
                )
            });
            group.count += 1;
            group.counted += u32::from(right);
            group.right &= right;
            group.overruled |= right != judged;
            group.appeals += u32::from(handed.appealed);
            if is_split {
                let spelling = spellings
                    .entry(guess)
                    .or_insert_with(|| Spelling { guess: guess.clone(), ..Spelling::default() });
                spelling.count += 1;
                spelling.counted += u32::from(right);
                if spelling.takers.len() < LISTED_TAKERS && is_found(&seat) {
                    let name = self.pupil_name(seat).unwrap_or_else(|| self.name(seat));
                    spelling.takers.push(Taker { seat, name, right, appealed: handed.appealed });
                }
            }
        }
        let mut listed = Vec::new();
        for ((_, judged), (mut group, spellings)) in groups {
            group.spellings.extend(spellings.into_values());
            group.spellings.sort_by_key(|spelling| Reverse(spelling.count));
            group.spellings.truncate(LISTED_SPELLINGS);
            listed.push((judged, group));
        }
        listed.sort_by_key(|(judged, group)| {
            Reverse((group.appeals > 0, group.near, !judged, group.count))
        });
        listed
    }

    fn mark_sheet(self, at: usize) -> MarkSheet {
        let posed = &self.game.questions[at];
        let groups = if posed.is_closed() { self.groups(at) } else { Vec::new() };
        MarkSheet {
            turn: self.game.turn(at),
            number: at as u32 + 1,
            text: posed.dealt.question.text.clone(),
            key: posed.reveal.as_ref().map(|reveal| reveal.answer.clone()),
            choices: posed.choices.clone(),
            pick: posed.dealt.question.pick(),
            void: self.game.is_void(at),
            more_groups: groups.len().saturating_sub(LISTED_GROUPS) as u32,
            groups: groups.into_iter().take(LISTED_GROUPS).map(|(_, group)| group).collect(),
        }
    }

    fn open_appeals(self, question: usize) -> u32 {
        let answers = self.game.answers_to(question);
        let mut appealed =
            answers.filter(|(_, handed)| handed.appealed && !handed.right).peekable();
        let Some(scheme) = appealed.peek().map(|_| self.game.scheme(question)) else { return 0 };
        appealed
            .filter(|(seat, handed)| !scheme.void && scheme.ruled(*seat, handed).is_none())
            .count() as u32
    }

    pub(in crate::room) fn marking(self) -> Marking {
        let game = self.game;
        let shown = || (0..game.questions.len()).filter(|at| game.shown(game.turn(*at)).is_some());
        let entry = |at: usize| AskedEntry {
            turn: game.turn(at),
            number: at as u32 + 1,
            text: game.questions[at].dealt.question.text.clone(),
            appeals: self.open_appeals(at),
        };
        let marked =
            game.looking_at.or(shown().next()).map_or(0..0, |at| match game.round_of(at) {
                Some(round) if round.sheet => round.questions.clone(),
                _ => at..at + 1,
            });
        let stroke = |(at, Stroke { mark, undone }): (usize, &Stroke)| {
            let number = mark.turn().map(|turn| (turn.0 - game.first_turn + 1).to_string());
            let name = match mark {
                Mark::Award { seat, .. }
                | Mark::PaperScore { seat, .. }
                | Mark::Answer { seat, .. } => Some(self.name(*seat)),
                Mark::Rule { .. }
                | Mark::Spelling { .. }
                | Mark::Void { .. }
                | Mark::Key { .. } => None,
            };
            let subject = number.into_iter().chain(name).collect::<Vec<_>>().join(", ");
            StrokeView { stroke: at as u32, mark: mark.clone(), subject, undone: *undone }
        };
        Marking {
            asked: shown().map(entry).collect(),
            sheets: shown()
                .filter(|at| marked.contains(at))
                .map(|at| self.mark_sheet(at))
                .collect(),
            strokes: game.pen.iter().enumerate().rev().take(LISTED_STROKES).map(stroke).collect(),
        }
    }
}
