//! What a hunt's page holds, so that it fetches only what has changed.

use std::collections::BTreeMap;

use anyhow::Result;
use serde::Deserialize;

use crate::browser::Browser;

#[derive(Deserialize)]
struct Changes {
    rules_tag: String,
    puzzles: Vec<Puzzle>,
    #[serde(default)]
    gone: Vec<String>,
}

#[derive(Deserialize)]
struct Puzzle {
    number: u32,
    tag: String,
    text_tag: String,
    #[serde(default)]
    without_text: bool,
}

#[derive(Default)]
pub struct Page {
    rules_tag: Option<String>,
    puzzles: BTreeMap<u32, Puzzle>,
}

impl Page {
    /// Of the open puzzles, rising.
    pub fn numbers(&self) -> impl Iterator<Item = u32> {
        self.puzzles.keys().copied()
    }

    /// Returns the size of the reply.
    pub async fn refresh(&mut self, browser: &mut Browser, hunt: i64) -> Result<usize> {
        let path = format!("/api/hunt?hunt={hunt}&brief=true&have={}", self.have());
        let before = browser.received();
        let changes = browser.get(&path).await?;
        self.take(changes);
        Ok(browser.received() - before)
    }

    /// Fetches the text of a puzzle that came without it.
    pub async fn show(&mut self, browser: &mut Browser, hunt: i64, number: u32) -> Result<()> {
        if self.puzzles.get(&number).is_some_and(|puzzle| puzzle.without_text) {
            self.puzzles.remove(&number);
            self.refresh(browser, hunt).await?;
        }
        Ok(())
    }

    /// Takes the tag from the reply to a guess, unless the puzzle's text has been edited meanwhile.
    pub fn retag(&mut self, number: u32, tag: String, text_tag: &str) {
        if let Some(own) = self.puzzles.get_mut(&number).filter(|own| own.text_tag == text_tag) {
            own.tag = tag;
        }
    }

    fn text_tags(&self) -> impl Iterator<Item = &String> {
        self.puzzles.values().filter(|puzzle| !puzzle.without_text).map(|puzzle| &puzzle.text_tag)
    }

    fn have(&self) -> String {
        let puzzles = self.puzzles.values().map(|puzzle| &puzzle.tag);
        let tags = self.rules_tag.iter().chain(puzzles).chain(self.text_tags());
        tags.map(String::as_str).collect::<Vec<_>>().join(".")
    }

    fn take(&mut self, Changes { rules_tag, mut puzzles, gone }: Changes) {
        for puzzle in &mut puzzles {
            puzzle.without_text &= !self.text_tags().any(|held| *held == puzzle.text_tag);
        }
        self.rules_tag = Some(rules_tag);
        self.puzzles.retain(|_, puzzle| !gone.contains(&puzzle.tag));
        self.puzzles.extend(puzzles.into_iter().map(|puzzle| (puzzle.number, puzzle)));
    }
}

#[cfg(test)]
mod tests {
    use serde_json::{Value, json};

    use super::*;

    #[test]
    fn a_changed_puzzle_keeps_the_text_that_the_page_holds() {
        let mut page = Page::default();
        let mut take = |changes: Value| {
            page.take(serde_json::from_value(changes).unwrap());
            page.have()
        };
        let first = json!({"rules_tag": "r", "puzzles": [
            {"number": 1, "tag": "a", "text_tag": "x"},
            {"number": 2, "tag": "b", "text_tag": "y", "without_text": true},
        ]});
        assert_eq!(take(first), "r.a.b.x");
        let second = json!({"rules_tag": "r", "gone": ["a", "b"], "puzzles": [
            {"number": 1, "tag": "c", "text_tag": "x", "without_text": true},
        ]});
        assert_eq!(take(second), "r.c.x");
    }
}
