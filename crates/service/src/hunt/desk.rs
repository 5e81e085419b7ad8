//! The organisers' view of a hunt, and their actions on it.

use std::collections::HashMap;

use live::Topic;
use protocol::{
    Code, Name, Refusal, bounded,
    desk::{
        Action, DeskView, HuntAction, MAX_ENTRY_CODES, Puzzle, PuzzleId, PuzzleReport, TeamReport,
    },
    hunt::{HuntId, MAX_MESSAGE_CHARS, MessageEntry, TeamId},
    paragraphs, phrase,
};
use rules::{
    Timestamp,
    hunt::{MAX_MARKDOWN_CHARS, standings},
    names,
};
use store::{
    hunt::{HuntTx, TeamRow},
    secret,
};

use super::{files, finish, markdown, open_as_organiser, teams};
use crate::Call;

pub async fn view(call: &Call, hunt: HuntId) -> Result<DeskView, Refusal> {
    let ((mut tx, organiser), now) =
        (open_as_organiser(call, Some(hunt), false).await?, call.clock.now());
    let (teams, all_files, hunt) = (tx.teams(None).await?, tx.files().await?, tx.hunt.clone());
    let ranked = standings(&hunt, teams.iter().map(|row| (row.id, &row.team)), None);
    let ranks: HashMap<TeamId, u32> = ranked.iter().map(|row| (row.team, row.rank)).collect();
    let competing = || teams.iter().map(|row| &row.team).filter(|team| team.competes());
    let puzzle = |puzzle: &Puzzle| PuzzleReport {
        puzzle: puzzle.clone(),
        files: all_files
            .iter()
            .filter(|file| file.puzzle == puzzle.id)
            .map(|file| files::view(tx.id, file))
            .collect(),
        opened: competing().filter(|team| team.has_unlocked(&hunt, puzzle, now)).count() as u32,
        solved: competing().filter(|team| team.has_solved(puzzle.id)).count() as u32,
    };
    let puzzles = hunt.puzzles().iter().map(puzzle).collect();
    let ids = |keep: &dyn Fn(&Puzzle) -> bool| {
        hunt.puzzles().iter().filter(|p| keep(p)).map(|p| p.id).collect()
    };
    let team = |row: &TeamRow| TeamReport {
        id: row.id,
        rank: ranks.get(&row.id).copied(),
        name: row.team.name.to_string(),
        code: row.code.clone(),
        members: row.members.clone(),
        xp: row.team.xp(),
        solves: row.team.solves(),
        is_test: row.team.is_test,
        disqualified: row.team.disqualified,
        cooling: ids(&|puzzle| row.team.is_cooling(puzzle.id, now)),
        locked: ids(&|puzzle| !row.team.has_unlocked(&hunt, puzzle, now)),
    };
    let mut teams: Vec<TeamReport> = teams.iter().map(team).collect();
    teams.sort_by_key(|team| team.rank.unwrap_or(u32::MAX));
    Ok(DeskView {
        id: tx.id,
        state: hunt.state(now),
        setup: hunt.setup().clone(),
        frozen: hunt.frozen_at().is_some(),
        featured: tx.featured,
        is_admin: organiser.is_admin,
        organisers: tx.organisers().await?.into_iter().map(|(_, name)| name).collect(),
        puzzles,
        teams,
        announcements: hunt.announcements().to_vec(),
        guesses: tx.latest_guesses().await?,
        threads: tx.threads().await?,
        unused_entry_codes: tx.entry_codes().await?,
    })
}

pub async fn preview(
    call: &Call,
    hunt: HuntId,
    puzzle: PuzzleId,
    text: &str,
) -> Result<String, Refusal> {
    let all_files = open_as_organiser(call, Some(hunt), false).await?.0.files().await?;
    let text = bounded(phrase!(the_text), text.to_owned(), 0..=MAX_MARKDOWN_CHARS)?;
    markdown::check(vec![text.clone()]).await?;
    markdown::render(text, files::folder(hunt, puzzle, &all_files)).await
}

async fn team_of(tx: &mut HuntTx, team: TeamId) -> Result<TeamRow, Refusal> {
    tx.lock_team(team)
        .await?
        .ok_or_else(|| Refusal::new(Code::UnknownTeam, phrase!(this_hunt_has_no_such_team)))
}

pub async fn act(call: &Call, hunt: HuntId, action: Action) -> Result<(), Refusal> {
    let texts = match &action {
        Action::Hunt(HuntAction::Configure(setup)) => vec![&setup.rules],
        Action::Hunt(HuntAction::SavePuzzle(puzzle)) => vec![&puzzle.body, &puzzle.solution],
        _ => Vec::new(),
    };
    if !texts.is_empty() {
        // Before the hunt is locked, and not for a stranger. A text that is too long is refused below.
        call.organiser().await?;
        let start = |text: &String| paragraphs(text).chars().take(MAX_MARKDOWN_CHARS).collect();
        markdown::check(texts.into_iter().map(start).collect()).await?;
    }
    let ((mut tx, organiser), now) =
        (open_as_organiser(call, Some(hunt), true).await?, call.clock.now());
    let mut changed = Vec::new();
    match action {
        Action::Hunt(action) => {
            if let HuntAction::SavePuzzle(puzzle) = &action {
                tx.hunt.check_reach(puzzle)?;
            }
            tx.hunt_mut().edit(action, now)?;
            tx.save().await?;
            changed.push(Topic::Hunt(hunt));
        }
        Action::Team(team, action) => {
            let mut row = team_of(&mut tx, team).await?;
            row.team.edit(&tx.hunt, action, now)?;
            if !tx.save_team(&row).await? {
                return Err(Code::TeamNameTaken.into());
            }
            changed.extend([Topic::Team(team), Topic::Scoreboard(hunt)]);
        }
        Action::FreeSeat { team, name } => {
            if !team_of(&mut tx, team).await?.members.contains(&name) {
                return Err(Refusal::new(
                    Code::UnknownPlayer,
                    phrase!(that_team_has_no_such_member),
                ));
            }
            tx.remove_member(team, &name).await?;
            changed.push(Topic::Team(team));
        }
        Action::RemoveTeams(teams) => {
            tx.delete_teams(&teams).await?;
            changed.extend([Topic::Hunt(hunt), Topic::Scoreboard(hunt)]);
        }
        Action::AcceptGuess { guess, for_all } => {
            changed = accept(&mut tx, guess, for_all, now).await?
        }
        Action::Reply { team, puzzle, text } => {
            let text = bounded(phrase!(the_reply), paragraphs(&text), 1..=MAX_MESSAGE_CHARS)?;
            let (mut row, puzzle) = (team_of(&mut tx, team).await?, tx.hunt.existing(puzzle)?.id);
            row.team.note_activity(puzzle);
            tx.save_team(&row).await?;
            tx.add_message(team, puzzle, &MessageEntry { player: None, text }).await?;
            changed.push(Topic::Team(team));
        }
        Action::MakeEntryCodes(count) => {
            let room_left = MAX_ENTRY_CODES.saturating_sub(tx.entry_codes().await?.len());
            let count = Refusal::unless_within(
                phrase!(the_number_of_codes),
                count as usize,
                1..=room_left,
            )?;
            tx.add_entry_codes(
                &(0..count)
                    .map(|_| names::code(secret::seed(), teams::CODE_CHARS))
                    .collect::<Vec<_>>(),
            )
            .await?;
        }
        Action::DeleteFile { puzzle, name } => {
            tx.delete_file(puzzle, &protocol::one_line(&name)).await?;
            changed.push(Topic::Hunt(hunt));
        }
        Action::Share(name) => share(&mut tx, &name, true).await?,
        Action::Unshare(name) => {
            share(&mut tx, &name, false).await?;
            if !organiser.is_admin && tx.organisers().await?.is_empty() {
                return Err(Refusal::new(Code::InvalidSetting, phrase!(a_hunt_needs_at_least_one)));
            }
            // The test team's page must fetch again, and the removed organiser's sockets end first.
            tx.commit().await?;
            call.review_rights().await;
            call.nudges.send([Topic::Hunt(hunt), Topic::Desk(hunt)]);
            return Ok(());
        }
        Action::JoinTestTeam => return teams::join_test_team(call, tx, &organiser).await,
        Action::Feature if !organiser.is_admin => {
            return Err(Refusal::new(Code::Forbidden, phrase!(only_the_administrator_can_feature)));
        }
        Action::Feature => tx.feature().await?,
        Action::Delete => tx.delete().await?,
    }
    finish(call, tx, changed).await
}

async fn share(tx: &mut HuntTx, name: &str, shared: bool) -> Result<(), Refusal> {
    let found = tx.set_shared(&Name::account(name)?, shared).await?;
    found
        .then_some(())
        .ok_or_else(|| Refusal::new(Code::UnknownPlayer, phrase!(no_organiser_has_that_name)))
}

/// A solve counts from when the guess was made, so that the team loses no tie for the delay.
async fn accept(
    tx: &mut HuntTx,
    guess: i64,
    for_all: bool,
    now: Timestamp,
) -> Result<Vec<Topic>, Refusal> {
    let accepted = tx.accept_guess(guess, for_all).await?;
    let first = accepted
        .first()
        .ok_or_else(|| Refusal::new(Code::NotFound, phrase!(this_hunt_has_no_such_guess)))?;
    let mut puzzle = tx.hunt.existing(first.puzzle)?.clone();
    let mut changed = vec![Topic::Scoreboard(tx.id)];
    tx.lock_teams(&accepted.iter().map(|guess| guess.team).collect::<Vec<_>>()).await?;
    for guess in &accepted {
        let mut row = team_of(tx, guess.team).await?;
        row.team.solve(&puzzle, Timestamp(guess.at), now);
        row.team.note_activity(puzzle.id);
        tx.save_team(&row).await?;
        changed.push(Topic::Team(guess.team));
    }
    if for_all && !puzzle.answers.contains(&first.line.text) {
        puzzle.answers.push(first.line.text.clone());
        tx.hunt_mut().edit(HuntAction::SavePuzzle(puzzle), now)?;
        tx.save().await?;
    }
    Ok(changed)
}
