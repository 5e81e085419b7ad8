//! A hunt of the driver's own.

use anyhow::Result;
use serde::de::IgnoredAny;
use serde_json::{Value, json};

use crate::browser::Browser;

/// It solves every puzzle.
pub const ANSWER: &str = "Lantern";
const RIDDLE: &str = "I have a **wick** and a handle, and I am carried at night. What am I?";

/// Returns the id of a hunt that is yet to start, in which each puzzle opens the next.
pub async fn create(organiser: &mut Browser, puzzles: u32) -> Result<i64> {
    let hunt = create_empty(organiser).await?;
    for number in 1..=puzzles {
        let unlock = if number == 1 { json!("open") } else { json!({"after": [number - 1]}) };
        add_puzzle(organiser, hunt, number, RIDDLE, unlock).await?;
    }
    Ok(hunt)
}

/// The same with all puzzles open, each with its own text of about `chars` characters.
pub async fn create_open(organiser: &mut Browser, puzzles: u32, chars: u32) -> Result<i64> {
    let hunt = create_empty(organiser).await?;
    for number in 1..=puzzles {
        let paragraph = format!("Riddle {number}: {RIDDLE}\n\n");
        let body = paragraph.repeat((chars as usize / paragraph.len()).max(1));
        add_puzzle(organiser, hunt, number, &body, json!("open")).await?;
    }
    Ok(hunt)
}

async fn create_empty(organiser: &mut Browser) -> Result<i64> {
    organiser.post("/api/organiser/hunts", &json!({"title": "Bench"})).await
}

async fn add_puzzle(
    organiser: &mut Browser,
    hunt: i64,
    number: u32,
    body: &str,
    unlock: Value,
) -> Result<()> {
    let puzzle = json!({
        "number": number,
        "title": format!("Riddle {number}"),
        "body": body,
        "answers": [ANSWER],
        "xp": 50,
        "unlock": unlock,
    });
    act(organiser, hunt, json!({"hunt": {"save_puzzle": puzzle}})).await
}

/// Teams that are made after this share an allowance of wrong guesses.
pub async fn start(organiser: &mut Browser, hunt: i64) -> Result<()> {
    act(organiser, hunt, json!({"hunt": {"set_state": "IN_PROGRESS"}})).await
}

pub async fn delete(organiser: &mut Browser, hunt: i64) -> Result<()> {
    act(organiser, hunt, json!("delete")).await
}

pub async fn act(organiser: &mut Browser, hunt: i64, action: Value) -> Result<()> {
    let body = json!({"hunt": hunt, "action": action});
    organiser.post::<IgnoredAny>("/api/organiser/hunt", &body).await?;
    Ok(())
}
