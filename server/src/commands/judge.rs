use std::io::{self, BufRead, Read};

use anyhow::{Result, bail};
use judge::{AnswerKey, Judge, Mode, Verdict};
use serde::{Deserialize, Serialize};

const MAX_LINE_BYTES: u64 = 4 << 20;

#[derive(Deserialize)]
struct Case {
    question: Option<String>,
    answers: Vec<String>,
    guess: String,
    language: Option<String>,
}

#[derive(Serialize)]
struct Judged {
    verdict: Verdict,
    reason: String,
}

/// A line that can't be read gets a line out too, so that the two files stay in step.
pub fn run(mode: Mode) -> Result<()> {
    let (mut input, mut line) = (io::stdin().lock(), Vec::new());
    let mut first_fault = None;
    for number in 1.. {
        line.clear();
        if input.by_ref().take(MAX_LINE_BYTES).read_until(b'\n', &mut line)? == 0 {
            break;
        }
        let text = line.strip_prefix("\u{feff}".as_bytes()).unwrap_or(&line);
        let case = if line.len() as u64 == MAX_LINE_BYTES && !line.ends_with(b"\n") {
            input.skip_until(b'\n')?;
            Err(format!("it is longer than {} MB", MAX_LINE_BYTES >> 20))
        } else if text.trim_ascii().is_empty() {
            continue;
        } else {
            serde_json::from_slice::<Case>(text.trim_ascii()).map_err(|error| error.to_string())
        };
        let judged = case.map(|case| judge(&case, mode)).unwrap_or_else(|cause| {
            let reason = format!(
                "Line {number} could not be read: {}.",
                cause.replace(" at line 1 ", " at ")
            );
            first_fault.get_or_insert_with(|| reason.clone());
            Judged { verdict: Verdict::Incorrect, reason }
        });
        super::print(serde_json::to_string(&judged)? + "\n")?;
    }
    first_fault.map_or(Ok(()), |fault| bail!(fault))
}

fn judge(case: &Case, mode: Mode) -> Judged {
    let question = case.question.as_deref().unwrap_or_default();
    let language = case.language.as_deref().filter(|tag| !tag.trim().is_empty());
    let key =
        AnswerKey { language, ..AnswerKey::new(question, case.answers.iter().map(String::as_str)) };
    let ruling = Judge::new(&key, mode).rule(&case.guess);
    Judged { verdict: ruling.verdict(), reason: ruling.to_string() }
}
