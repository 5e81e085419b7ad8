//! What a hunt's players see.

use protocol::{
    Refusal,
    desk::Puzzle,
    hunt::{HuntState, HuntView, PuzzleView, Scoreboard, TeamView},
};
use rules::{
    Millis, Timestamp,
    hunt::{Hunt, level, standings},
};
use store::hunt::{HuntTx, TeamRow};

use super::{files, markdown, own_team};
use crate::Call;

const TOP_TEAMS: u32 = 100;
/// More lines than this make a chart unreadable.
const CHARTED_TEAMS: u32 = 6;

pub fn team(hunt: &Hunt, row: &TeamRow, has_guessed: bool) -> TeamView {
    let xp = row.team.xp();
    let (level, xp_in_level) = level(hunt, xp);
    TeamView {
        id: row.id,
        name: row.team.name.to_string(),
        code: row.code.clone(),
        members: row.members.clone(),
        xp,
        level,
        xp_in_level,
        xp_per_level: hunt.setup().xp_per_level,
        is_test: row.team.is_test,
        disqualified: row.team.disqualified,
        can_leave: row.team.lets_go(has_guessed),
        awards: row.team.awards(),
    }
}

/// A puzzle whose Markdown is yet to be rendered, which no transaction should wait for.
pub struct Unrendered {
    view: PuzzleView,
    body: String,
    solution: Option<String>,
    folder: markdown::Folder,
}

impl Unrendered {
    pub async fn render(self) -> Result<PuzzleView, Refusal> {
        let Self { mut view, body, solution, folder } = self;
        view.body_html = markdown::render(body, folder.clone()).await?;
        if let Some(solution) = solution {
            view.solution_html = Some(markdown::render(solution, folder).await?);
        }
        Ok(view)
    }
}

/// The puzzles that this team may see; with `only`, just that one.
pub async fn puzzles(
    tx: &mut HuntTx,
    row: Option<&TeamRow>,
    only: Option<u32>,
    now: Timestamp,
) -> store::Result<Vec<Unrendered>> {
    let team = row.map(|row| &row.team);
    let is_wanted = |puzzle: &&Puzzle| {
        only.is_none_or(|number| number == puzzle.number) && tx.hunt.shows(puzzle, team, now)
    };
    let shown: Vec<Puzzle> = tx.hunt.puzzles().iter().filter(is_wanted).cloned().collect();
    let (guesses, threads) = match row {
        Some(row) => {
            let ids: Vec<_> = shown.iter().map(|puzzle| puzzle.id).collect();
            (tx.guesses_of(row.id, &ids).await?, tx.threads(Some(row.id)).await?)
        }
        None => Default::default(),
    };
    let (all_files, is_over) = (tx.files().await?, tx.hunt.state(now) == HuntState::Finished);
    let view = |puzzle: Puzzle| {
        let own_files = all_files
            .iter()
            .filter(|file| file.puzzle == puzzle.id && tx.hunt.shows_file(&file.name, now));
        let thread = threads.iter().find(|thread| thread.puzzle == puzzle.id);
        let view = PuzzleView {
            files: own_files.map(|file| files::view(tx.id, file)).collect(),
            guesses: guesses
                .iter()
                .filter(|guess| guess.puzzle == puzzle.id)
                .map(|guess| guess.line.clone())
                .collect(),
            messages: thread.map(|thread| thread.messages.clone()).unwrap_or_default(),
            ..tx.hunt.view_puzzle(&puzzle, team, now)
        };
        let solution = Some(puzzle.solution).filter(|solution| is_over && !solution.is_empty());
        Unrendered {
            view,
            body: puzzle.body,
            solution,
            folder: files::folder(tx.id, puzzle.id, &all_files),
        }
    };
    Ok(shown.into_iter().map(view).collect())
}

pub async fn hunt(call: &Call, mut tx: HuntTx) -> Result<HuntView, Refusal> {
    let (own, now) = (own_team(call, &mut tx).await?, call.clock.now());
    let shown = puzzles(&mut tx, own.as_ref().map(|(row, _)| row), None, now).await?;
    let (id, hunt) = (tx.id, &tx.into_hunt());
    let (state, mut puzzles) = (hunt.state(now), Vec::new());
    for puzzle in shown {
        puzzles.push(puzzle.render().await?);
    }
    let rules_html =
        markdown::render(hunt.setup().rules.clone(), markdown::Folder::default()).await?;
    let for_all =
        hunt.announcements().iter().rev().filter(|announcement| announcement.puzzle.is_none());
    Ok(HuntView {
        id,
        title: hunt.setup().title.clone(),
        rules_html,
        state,
        registration: hunt.setup().registration,
        players_per_team: hunt.setup().players_per_team,
        settings_tag: format!("{}-{}", hunt.setup().attempts, hunt.setup().cooldown_seconds),
        ms_left: hunt.time_left(now).map(|left| left.0.unsigned_abs()),
        changes_in_ms: hunt.changes_in(now).map(Millis::whole),
        announcements: for_all.map(|announcement| announcement.text.clone()).collect(),
        can_guess: state == HuntState::Finished
            || own.as_ref().is_some_and(|(row, _)| row.team.may_play(hunt, now).is_ok()),
        team: own.map(|(row, member)| team(hunt, &row, member.has_guessed)),
        locked: (hunt.puzzles().len() - puzzles.len()) as u32,
        puzzles,
    })
}

pub async fn scoreboard(call: &Call, mut tx: HuntTx) -> store::Result<Scoreboard> {
    let own = tx.member(&call.visitor.player).await?.map(|member| member.team);
    let teams = tx.teams(None).await?;
    let mut rows =
        standings(&tx.hunt, teams.iter().map(|row| (row.id, &row.team)), tx.hunt.frozen_at());
    let count = rows.len() as u32;
    rows.retain_mut(|row| {
        row.you = Some(row.team) == own;
        if row.rank > CHARTED_TEAMS && !row.you {
            row.history.clear();
        }
        row.rank <= TOP_TEAMS || row.you
    });
    Ok(Scoreboard {
        hunt: tx.id,
        title: tx.hunt.setup().title.clone(),
        frozen: tx.hunt.frozen_at().is_some(),
        teams: count,
        rows,
    })
}
