//! A hosted room's scene and paper, read as a quick room's stage and `you`.

use serde::{Deserialize, de::IgnoredAny};

use super::messages::{Phase, Question, Reveal, Revealed, Row, Stage, You, YourAnswer};

#[derive(Deserialize)]
pub struct Scene {
    step: u64,
    act: Act,
}

#[derive(Deserialize)]
struct Act {
    question: Option<Card>,
    podium: Option<IgnoredAny>,
}

#[derive(Deserialize)]
struct Card {
    question: Question,
    reveal: Option<Reveal>,
}

impl From<Scene> for Stage {
    fn from(Scene { step, act }: Scene) -> Self {
        let (question, reveal) = match act.question {
            Some(Card { question, reveal: Some(reveal) }) => {
                (None, Some(Revealed { question, reveal }))
            }
            Some(Card { question, reveal: None }) => (Some(question), None),
            None => (None, None),
        };
        Self { step, phase: Phase { question, reveal, results: act.podium } }
    }
}

#[derive(Deserialize)]
pub struct Paper {
    score: u32,
    lines: Vec<Line>,
}

#[derive(Deserialize)]
struct Line {
    turn: u32,
    result: Option<Earned>,
}

#[derive(Deserialize)]
struct Earned {
    points: u32,
}

impl From<Paper> for You {
    fn from(Paper { score, lines }: Paper) -> Self {
        let answer = lines.last().map(|line| YourAnswer {
            turn: line.turn,
            points: line.result.as_ref().map(|earned| earned.points),
        });
        Self { row: Row { score }, answer }
    }
}
