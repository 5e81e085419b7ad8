use protocol::{
    desk::{HuntAction, Puzzle, Setup},
    hunt::HuntState,
};
use rules::{Timestamp, hunt::Hunt};
use serde::Deserialize;

use crate::Unreadable;

#[derive(Deserialize)]
struct File {
    title: String,
    rules: String,
    puzzle: Vec<Puzzle>,
}

/// The hunt that a new installation features, already in progress.
pub fn demo_hunt(now: Timestamp) -> Result<Hunt, Unreadable> {
    let unreadable = |error: &dyn std::error::Error| Unreadable(format!("the demo hunt: {error}"));
    let File { title, rules, puzzle } =
        toml::from_str(include_str!("../../../hunts/demo.toml")).map_err(|e| unreadable(&e))?;
    let mut hunt =
        Hunt::new(Setup { title, rules, ..Setup::default() }).map_err(|e| unreadable(&e))?;
    for action in puzzle
        .into_iter()
        .map(HuntAction::SavePuzzle)
        .chain([HuntAction::SetState(HuntState::InProgress)])
    {
        hunt.edit(action, now).map_err(|e| unreadable(&e))?;
    }
    Ok(hunt)
}
