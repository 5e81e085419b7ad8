use std::collections::{BTreeMap, HashMap};

use serde::Serialize;

use crate::figures::Rows;

const PROBLEMS_SHOWN: usize = 10;

#[derive(Default, Serialize)]
pub struct Report {
    pub seed: u64,
    pub seconds: f64,
    pub acknowledged: usize,
    pub acknowledged_by_mode: BTreeMap<&'static str, usize>,
    /// How often a request was sent again for want of a reply.
    pub resent: usize,
    /// Acknowledged answers that the server does not have.
    pub lost: usize,
    /// Answers that it has more often than it acknowledged them.
    pub doubled: usize,
    /// Scores that are not the sum of their acknowledged answers.
    pub wrong_scores: usize,
    /// Answers to a short clock that are known to have reached the server in time.
    pub timely: usize,
    /// Those of them that were refused as late.
    pub refused_in_time: usize,
    /// Players who could not go on.
    pub stuck: usize,
    pub faults: BTreeMap<&'static str, usize>,
    /// The first few, in words.
    pub problems: Vec<String>,
}

impl Report {
    pub fn failures(&self) -> usize {
        self.lost + self.doubled + self.wrong_scores + self.refused_in_time + self.stuck
    }

    pub fn acknowledge(&mut self, mode: &'static str) {
        self.acknowledged += 1;
        *self.acknowledged_by_mode.entry(mode).or_default() += 1;
    }

    pub fn lose(&mut self, who: &str, answer: &str) {
        self.lost += 1;
        self.describe(format!("{who} lost {answer}"));
    }

    fn double(&mut self, who: &str, answer: &str) {
        self.doubled += 1;
        self.describe(format!("{who} has {answer} once too often"));
    }

    pub fn refuse_in_time(&mut self, who: &str, answer: &str) {
        self.refused_in_time += 1;
        self.describe(format!("{who} was refused as late, though in time, with {answer}"));
    }

    pub fn stuck(&mut self, problem: &str) {
        self.stuck += 1;
        self.describe(problem.to_owned());
    }

    pub fn compare_score(&mut self, who: &str, earned: i64, shown: i64) {
        if earned != shown {
            self.wrong_scores += 1;
            self.describe(format!("{who} earned {earned}, and has {shown}"));
        }
    }

    /// Each acknowledged answer must be stored once, and nothing else may be.
    pub fn compare_answers(&mut self, who: &str, acknowledged: &[String], stored: &[String]) {
        let mut surplus = HashMap::<&str, i32>::new();
        for answer in stored {
            *surplus.entry(answer.as_str()).or_default() += 1;
        }
        for answer in acknowledged {
            *surplus.entry(answer.as_str()).or_default() -= 1;
        }
        for (answer, count) in surplus {
            for _ in count..0 {
                self.lose(who, answer);
            }
            for _ in 0..count {
                self.double(who, answer);
            }
        }
    }

    fn describe(&mut self, problem: String) {
        if self.problems.len() < PROBLEMS_SHOWN {
            self.problems.push(problem);
        }
    }

    pub fn rows(&self) -> Rows {
        let mut rows = vec![
            ("Seed", self.seed.to_string()),
            ("Seconds", format!("{:.0}", self.seconds)),
            ("Faults", tally(&self.faults)),
            ("Acknowledged", tally(&self.acknowledged_by_mode)),
            ("Sent again", self.resent.to_string()),
            ("Lost", self.lost.to_string()),
            ("Doubled", self.doubled.to_string()),
            ("Wrong scores", self.wrong_scores.to_string()),
            ("Refused in time", format!("{} of {} checked", self.refused_in_time, self.timely)),
            ("Stuck", self.stuck.to_string()),
        ];
        rows.extend(self.problems.iter().map(|problem| ("Problem", problem.clone())));
        rows
    }
}

fn tally(counts: &BTreeMap<&'static str, usize>) -> String {
    let parts: Vec<String> = counts.iter().map(|(kind, count)| format!("{kind} {count}")).collect();
    format!("{} ({})", counts.values().sum::<usize>(), parts.join(", "))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_doubled_answer_does_not_hide_a_lost_one() {
        let mut report = Report::default();
        let (acknowledged, stored) = (["a", "b", "c"], ["c", "a", "a"]);
        report.compare_answers("Ann", &acknowledged.map(String::from), &stored.map(String::from));
        assert_eq!((report.lost, report.doubled), (1, 1));
    }
}
