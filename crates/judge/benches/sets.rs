//! Measures each mode on labelled sets: `cargo bench -p quizhall-judge -- FOLDER [--errors]`.
//!
//! FOLDER holds `.jsonl` files of `{"question", "answers", "guess", "correct"}`.

use std::{error::Error, fs, hint::black_box, path::Path, time::Instant};

use quizhall_judge::{AnswerKey, Judge, Mode, Verdict};
use serde::Deserialize;

#[derive(Deserialize)]
struct Line {
    question: String,
    answers: Vec<String>,
    guess: String,
    correct: bool,
}

impl Line {
    fn judge(&self, mode: Mode) -> Judge {
        Judge::new(&AnswerKey::new(&self.question, self.answers.iter().map(String::as_str)), mode)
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
        "| Set | Mode | Right accepted | Wrong accepted | Balanced accuracy |\n|---|---|---|---|---|"
    );
    let mut nanoseconds = Vec::new();
    for path in paths {
        let (name, lines) = (path.file_stem().unwrap_or_default().display(), read(&path)?);
        for mode in [Mode::Fair, Mode::Classic, Mode::Exact] {
            // Accepted and all, of wrong guesses and of right ones.
            let mut counts = [[0.0; 2]; 2];
            for (number, line) in (1..).zip(&lines) {
                let judge = line.judge(mode);
                let started = Instant::now();
                let ruling = black_box(judge.rule(black_box(&line.guess)));
                nanoseconds.extend((mode == Mode::Fair).then(|| started.elapsed().as_nanos()));
                let accepted = ruling.verdict() == Verdict::Correct;
                counts[usize::from(line.correct)][0] += f64::from(accepted);
                counts[usize::from(line.correct)][1] += 1.0;
                if show_errors && mode == Mode::Fair && accepted != line.correct {
                    eprintln!("{name}\t{number}\t{}\t{ruling:?}", line.guess);
                }
            }
            let [wrong, right] = counts.map(|[accepted, all]| accepted / all * 100.0);
            let [right, wrong, balanced] = [right, wrong, (right + 100.0 - wrong) / 2.0]
                .map(|share| if share.is_nan() { "-".to_owned() } else { format!("{share:.2}%") });
            println!("| {name} | {mode} | {right} | {wrong} | {balanced} |");
        }
    }
    nanoseconds.sort_unstable();
    let median = nanoseconds.get(nanoseconds.len() / 2).ok_or("the folder holds no sets")?;
    println!("\nMedian for a fair guess against a prepared answer: {median} ns");
    Ok(())
}
