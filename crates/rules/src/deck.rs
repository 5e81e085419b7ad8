//! Chooses where to look for the next question, in a time that does not grow with the pack.

use protocol::pack::Difficulty;
use rand::{Rng, RngExt};

use crate::PackId;

/// The questions of one level in one pack, numbered from 0 without gaps.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Shelf {
    pub pack: PackId,
    pub level: Difficulty,
    pub size: u32,
}

/// Take the first question on the shelf, from `start` on and round again, that is new to the game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Draw {
    pub shelf: Shelf,
    pub start: u32,
}

/// Every shelf, in the order to try them: nearest to the `wanted` level first, then at random,
/// with each question equally likely.
pub fn draws(shelves: &[Shelf], wanted: Option<Difficulty>, random: &mut impl Rng) -> Vec<Draw> {
    let mut keyed: Vec<(u8, f64, Draw)> = (shelves.iter().filter(|shelf| shelf.size > 0))
        .map(|&shelf| {
            let distance = wanted.map_or(0, |wanted| (wanted as u8).abs_diff(shelf.level as u8));
            // The least of exponential variates falls on each shelf in proportion to its size.
            let race = -(1.0 - random.random::<f64>()).ln() / f64::from(shelf.size);
            (distance, race, Draw { shelf, start: random.random_range(0..shelf.size) })
        })
        .collect();
    keyed.sort_by(|a, b| a.0.cmp(&b.0).then(a.1.total_cmp(&b.1)));
    keyed.into_iter().map(|(_, _, draw)| draw).collect()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Seed;

    fn shelves() -> Vec<Shelf> {
        let shelf = |level, size| Shelf { pack: PackId(1), level, size };
        vec![shelf(Difficulty::Easy, 90), shelf(Difficulty::Medium, 9), shelf(Difficulty::Hard, 1)]
    }

    #[test]
    fn a_shelf_comes_first_in_proportion_to_its_size() {
        let first = |turn| draws(&shelves(), None, &mut Seed([1; 32]).generator(turn))[0];
        let easy = (0..2000).filter(|turn| first(*turn).shelf.level == Difficulty::Easy).count();
        assert!((1750..1850).contains(&easy), "{easy}");
    }

    #[test]
    fn a_used_up_level_falls_back_to_the_nearest() {
        let order = draws(&shelves(), Some(Difficulty::Hard), &mut Seed([1; 32]).generator(0));
        let levels: Vec<_> = order.iter().map(|draw| draw.shelf.level).collect();
        assert_eq!(levels, [Difficulty::Hard, Difficulty::Medium, Difficulty::Easy]);
    }
}
