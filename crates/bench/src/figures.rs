//! Summaries of timings and sizes.

use std::{fmt, time::Duration};

use serde::Serialize;

/// A table's labels and values.
pub type Rows = Vec<(&'static str, String)>;

/// In milliseconds; all are 0 without samples.
#[derive(Debug, PartialEq, Serialize)]
pub struct Spread {
    pub median: f64,
    pub p99: f64,
    pub max: f64,
}

impl Spread {
    pub fn of(samples: impl IntoIterator<Item = Duration>) -> Self {
        let mut sorted: Vec<Duration> = samples.into_iter().collect();
        sorted.sort_unstable();
        let percentile = |percent: usize| {
            let rank = (sorted.len() * percent).div_ceil(100);
            sorted.get(rank.saturating_sub(1)).copied().map_or(0.0, milliseconds)
        };
        Self { median: percentile(50), p99: percentile(99), max: percentile(100) }
    }
}

impl fmt::Display for Spread {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "median {:.1} ms, p99 {:.1} ms, most {:.1} ms", self.median, self.p99, self.max)
    }
}

/// Rounded down; 0 without samples.
pub fn mean(samples: impl Iterator<Item = usize>) -> usize {
    let (sum, count) = samples.fold((0_usize, 0_usize), |(sum, count), one| (sum + one, count + 1));
    sum / count.max(1)
}

fn milliseconds(time: Duration) -> f64 {
    time.as_micros() as f64 / 1000.0
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn percentiles_are_by_nearest_rank() {
        let spread = Spread::of((1..=200).rev().map(Duration::from_millis));
        assert_eq!(spread, Spread { median: 100.0, p99: 198.0, max: 200.0 });
        assert_eq!(Spread::of(Vec::new()), Spread { median: 0.0, p99: 0.0, max: 0.0 });
    }
}
