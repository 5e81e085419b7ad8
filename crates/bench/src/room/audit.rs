//! Holds acknowledged answers against the reveals and the final scores.

use super::record::{Fate, Play, Record};

/// The acknowledged answers that one room has lost.
pub fn lost(players: &[Record]) -> usize {
    let questions = players.first().map_or(0, |player| player.plays.len());
    let at_reveals: usize = (0..questions).map(|at| lost_at_reveal(players, at)).sum();
    at_reveals + players.iter().map(lost_from_score).sum::<usize>()
}

/// The acknowledged answers whose player missed the reveal or the results.
pub fn unchecked(player: &Record) -> usize {
    acknowledged(player)
        .filter(|play| play.fate == Fate::Unseen || player.final_score.is_none())
        .count()
}

pub fn acknowledged(player: &Record) -> impl Iterator<Item = &Play> {
    player.plays.iter().filter(|play| play.acknowledged.is_some())
}

/// A lost answer can show in its player's message, in the room's count, or in both.
fn lost_at_reveal(players: &[Record], at: usize) -> usize {
    let plays: Vec<&Play> = players
        .iter()
        .map(|player| &player.plays[at])
        .filter(|play| play.acknowledged.is_some())
        .collect();
    let missing = plays.iter().filter(|play| play.fate == Fate::Missing).count();
    let counted = plays.iter().filter_map(|play| play.counted).min();
    missing.max(counted.map_or(0, |counted| plays.len().saturating_sub(counted)))
}

/// The fewest answers that explain a final score below the sum of the reveals' points.
fn lost_from_score(player: &Record) -> usize {
    let awards = || {
        acknowledged(player).map(|play| match play.fate {
            Fate::Scored(points) => points,
            Fate::Unseen | Fate::Missing => 0,
        })
    };
    let owed: u32 = awards().sum();
    let shortfall = owed.saturating_sub(player.final_score.unwrap_or(owed));
    shortfall.div_ceil(awards().max().unwrap_or(0).max(1)) as usize
}

#[cfg(test)]
mod tests {
    use std::time::Instant;

    use super::*;

    fn player(fates: &[Fate], counted: usize, score: u32) -> Record {
        let play = |fate: &Fate| Play {
            acknowledged: Some(Instant::now()),
            fate: *fate,
            counted: Some(counted),
            ..Play::default()
        };
        Record {
            plays: fates.iter().map(play).collect(),
            final_score: Some(score),
            ..Record::default()
        }
    }

    #[test]
    fn a_sound_round_loses_nothing() {
        assert_eq!(lost(&[player(&[Fate::Scored(100), Fate::Scored(0)], 1, 100)]), 0);
    }

    #[test]
    fn an_answer_missing_from_its_reveal_is_lost_once() {
        assert_eq!(lost(&[player(&[Fate::Missing], 0, 0)]), 1);
        assert_eq!(lost(&[player(&[Fate::Missing], 1, 0)]), 1);
        assert_eq!(lost(&[player(&[Fate::Unseen], 1, 0), player(&[Fate::Scored(0)], 1, 0)]), 1);
    }

    #[test]
    fn points_missing_from_the_final_score_are_lost_answers() {
        assert_eq!(lost(&[player(&[Fate::Scored(100); 3], 1, 100)]), 2);
    }
}
