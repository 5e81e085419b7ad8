//! What a hunt's players see.

use protocol::{
    Refusal,
    desk::Puzzle,
    hunt::{HuntState, PuzzleView, Scoreboard, TeamView},
};
use rules::{
    Timestamp,
    hunt::{Hunt, Team, level, standings},
};
use store::hunt::{Edition, HuntTx, Log, TeamRow};

use super::{files, markdown};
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

/// A puzzle without its log and its texts.
pub(super) fn outline(
    edition: &Edition,
    puzzle: &Puzzle,
    team: Option<&Team>,
    now: Timestamp,
) -> PuzzleView {
    let shown =
        edition.files(puzzle.id).iter().filter(|file| edition.hunt.shows_file(&file.name, now));
    PuzzleView {
        files: shown.map(|file| files::view(edition.id, file)).collect(),
        without_text: true,
        ..edition.hunt.view_puzzle(puzzle, team, now)
    }
}

pub(super) fn with_log(view: PuzzleView, Log { guesses, messages }: Log) -> PuzzleView {
    PuzzleView { guesses, messages, ..view }
}

/// No connection to the database should wait for this.
pub(super) async fn with_text(
    view: PuzzleView,
    edition: &Edition,
    puzzle: &Puzzle,
    now: Timestamp,
) -> Result<PuzzleView, Refusal> {
    let render = |text: &String| {
        markdown::render(
            text.clone(),
            files::folder(edition.id, puzzle.id, edition.files(puzzle.id)),
        )
    };
    let has_solution =
        edition.hunt.state(now) == HuntState::Finished && !puzzle.solution.is_empty();
    let solution_html = if has_solution { Some(render(&puzzle.solution).await?) } else { None };
    Ok(PuzzleView {
        body_html: render(&puzzle.body).await?,
        solution_html,
        without_text: false,
        ..view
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
