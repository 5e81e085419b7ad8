//! What both servers are told and tell, apart from its framing.
//!
//! These types hold only the keys that the driver needs, so all others are passed over unread,
//! and a newer server's messages do no harm.

use protocol::question::Answer;
use serde::{Deserialize, de::IgnoredAny};

pub const CHAT_LINE: &str = "I knew that one, honestly";

pub enum Ask {
    Start,
    Answer { turn: u32, answer: Answer },
    Chat,
    Leave,
    Next { step: u64 },
    Close,
}

pub enum Heard {
    View(Box<View>),
    Stage(Stage),
    You(You),
    /// A player's line of chat.
    Said,
    Reply {
        request: u32,
        refusal: Option<String>,
    },
}

#[derive(Deserialize)]
pub struct View {
    pub stage: Stage,
    pub you: You,
}

#[derive(Deserialize)]
pub struct Stage {
    /// A hosted room's alone.
    #[serde(default)]
    pub step: u64,
    pub phase: Phase,
}

#[derive(Deserialize)]
pub struct Phase {
    pub question: Option<Question>,
    pub reveal: Option<Revealed>,
    pub results: Option<IgnoredAny>,
}

#[derive(Deserialize)]
pub struct Question {
    /// From 1. The room is new, so in its first round this is the question's number too.
    pub turn: u32,
    pub choices: Vec<IgnoredAny>,
    pub pick: String,
}

#[derive(Deserialize)]
pub struct Revealed {
    pub question: Question,
    pub reveal: Reveal,
}

#[derive(Deserialize)]
pub struct Reveal {
    pub spread: Vec<Share>,
}

#[derive(Deserialize)]
pub struct Share {
    pub count: usize,
    pub right: bool,
}

#[derive(Default, Deserialize)]
pub struct You {
    pub row: Row,
    pub answer: Option<YourAnswer>,
}

#[derive(Default, Deserialize)]
pub struct Row {
    pub score: u32,
}

#[derive(Deserialize)]
pub struct YourAnswer {
    pub turn: u32,
    pub points: Option<u32>,
}
