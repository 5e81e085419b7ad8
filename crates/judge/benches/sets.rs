//! Measures the judge on labelled sets: `cargo bench -p quizhall-judge -- FOLDER [--errors]`.
//!
//! FOLDER holds `.jsonl` files of `{"question", "answers", "guess", "correct"}`. The figures are
//! from the third that is set aside, and `--errors` lists the misjudged lines of the rest.

use std::{error::Error, fs, hint::black_box, path::Path, time::Instant};

use quizhall_judge::{AnswerKey, Judge, Mode, Verdict};
use serde::Deserialize;
use sha2::{Digest, Sha256};

#[derive(Deserialize)]
struct Line {
    question: String,
    answers: Vec<String>,
    guess: String,
    correct: bool,
}

impl Line {
    fn is_set_aside(&self) -> bool {
        Sha256::digest(format!("{}\n{}", self.question, self.guess))[0] % 3 == 0
    }
    fn judge(&self, mode: Mode) -> Judge {
        Judge::new(&AnswerKey::new(&self.question, self.answers.iter().map(String::as_str)), mode)
    }
}

/// Accepted and all, of wrong guesses and of right ones.
#[derive(Default)]
struct Tally([[u32; 2]; 2]);

impl Tally {
    fn count(&mut self, line: &Line, verdict: Verdict) {
        let [accepted, all] = &mut self.0[usize::from(line.correct)];
        (*accepted, *all) = (*accepted + u32::from(verdict == Verdict::Correct), *all + 1);
    }

    fn percent(&self, of_right: bool) -> f64 {
        let [accepted, all] = self.0[usize::from(of_right)];
        f64::from(accepted) / f64::from(all) * 100.0
    }

    fn shown(&self, of_right: bool) -> String {
        match self.0[usize::from(of_right)] {
            [_, 0] => "-".to_owned(),
            [accepted, all @ ..100] => format!("{accepted} of {all}"),
            [accepted, all] => format!("{accepted} of {all}, {:.1}%", self.percent(of_right)),
        }
    }

    fn balanced(&self) -> String {
        let share = (self.percent(true) + 100.0 - self.percent(false)) / 2.0;
        if share.is_nan() { "-".to_owned() } else { format!("{share:.1}%") }
    }
}

fn read(path: &Path) -> Result<Vec<Line>, Box<dyn Error>> {
    Ok(fs::read_to_string(path)?.lines().map(serde_json::from_str).collect::<Result<_, _>>()?)
}

fn main() -> Result<(), Box<dyn Error>> {
    let arguments: Vec<String> = std::env::args().skip(1).collect();
    let folder = arguments.iter().find(|a| !a.starts_with("--")).ok_or("name a folder of sets")?;
    let show_errors = arguments.iter().any(|a| a == "--errors");
    let mut paths: Vec<_> = fs::read_dir(folder)?.flatten().map(|entry| entry.path()).collect();
    paths.retain(|path| path.extension().is_some_and(|extension| extension == "jsonl"));
    paths.sort();

    println!(
        "| Set | Right accepted | Wrong accepted | Balanced accuracy | `classic` |\n|---|---|---|---|---|"
    );
    quizhall_judge::prepare();
    let mut nanoseconds = Vec::new();
    for path in paths {
        let (name, lines) = (path.file_stem().unwrap_or_default().display(), read(&path)?);
        let (mut fair, mut classic) = (Tally::default(), Tally::default());
        for (number, line) in (1..).zip(&lines) {
            let judge = line.judge(Mode::Fair);
            let started = Instant::now();
            let ruling = black_box(judge.rule(black_box(&line.guess)));
            nanoseconds.push(started.elapsed().as_nanos());
            if line.is_set_aside() {
                fair.count(line, ruling.verdict());
                classic.count(line, line.judge(Mode::Classic).rule(&line.guess).verdict());
            } else if show_errors && (ruling.verdict() == Verdict::Correct) != line.correct {
                eprintln!("{name}\t{number}\t{}\t{ruling:?}", line.guess);
            }
        }
        let (right, wrong) = (fair.shown(true), fair.shown(false));
        println!("| {name} | {right} | {wrong} | {} | {} |", fair.balanced(), classic.balanced());
    }
    nanoseconds.sort_unstable();
    let median = nanoseconds.get(nanoseconds.len() / 2).ok_or("the folder holds no sets")?;
    println!("\nMedian for a fair guess against a prepared answer: {median} ns");
    Ok(())
}
