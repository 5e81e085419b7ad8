//! What the players of a room saw, and when.

use std::time::{Duration, Instant};

pub struct RoomRecord {
    /// When the Start request was cued.
    pub started: Option<Instant>,
    /// For each question, when the last player had it and all were cued to answer.
    pub released: Vec<Option<Instant>>,
    pub players: Vec<Record>,
}

#[derive(Default)]
pub struct Record {
    pub joining: Duration,
    /// One for each question.
    pub plays: Vec<Play>,
    /// `None` if the player never saw the results.
    pub final_score: Option<u32>,
    pub bytes: usize,
    pub reconnects: usize,
    pub refused: usize,
    pub chat_acknowledged: usize,
    pub chat_received: usize,
}

#[derive(Clone, Default)]
pub struct Play {
    pub received: Option<Instant>,
    pub sent: Option<Instant>,
    pub acknowledged: Option<Instant>,
    pub fate: Fate,
    /// How many answers the reveal counted, where it counts each exactly once.
    pub counted: Option<usize>,
}

/// What the server later said of an answer.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub enum Fate {
    /// The player was disconnected through the reveal.
    #[default]
    Unseen,
    /// It had none from this player, or gave a right one no points.
    Missing,
    Scored(u32),
}
