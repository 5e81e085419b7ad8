//! A hunt for its players' page: all of it, or only what the page lacks.

use std::{
    collections::HashSet,
    hash::{BuildHasher, BuildHasherDefault, DefaultHasher, Hash},
};

use base64::{Engine, prelude::BASE64_URL_SAFE_NO_PAD};
use protocol::{
    Code, Refusal,
    desk::Puzzle,
    hunt::{HuntId, HuntState, HuntView, PuzzleView},
};
use rules::{Millis, Timestamp};
use store::hunt::{Edition, Members, Seat, TeamRow};

use super::{markdown, views};
use crate::Call;

/// Of the Markdown that a brief reply brings unasked: all of most hunts, or two of the longest puzzles.
const UNASKED_BYTES: usize = 100_000;
/// A tag for each puzzle and each text of the largest hunt fits in a proxy's 8 KB for an address.
const TAG_CHARS: usize = 6;

/// What a page has, by its tags, and the numbers of the puzzles whose texts it wants.
pub struct Held<'a> {
    tags: HashSet<&'a str>,
    open: HashSet<u32>,
}

impl<'a> Held<'a> {
    pub fn new(tags: &'a str, open: &str) -> Self {
        Self {
            tags: tags.split('.').filter(|tag| !tag.is_empty()).collect(),
            open: open.split('.').filter_map(|number| number.parse().ok()).collect(),
        }
    }
}

/// It must be made only of what the visitor may see.
fn tag(content: impl Hash) -> String {
    let hash = BuildHasherDefault::<DefaultHasher>::new().hash_one(content);
    BASE64_URL_SAFE_NO_PAD.encode(hash.to_le_bytes())[..TAG_CHARS].to_owned()
}

/// A puzzle's outline, with its tags.
pub(super) fn tagged<T>(
    edition: &Edition,
    puzzle: &Puzzle,
    seat: Option<&Seat<T>>,
    now: Timestamp,
) -> PuzzleView {
    let mut view = views::outline(edition, puzzle, seat.map(|seat| &seat.team), now);
    let [body, solution] = edition.text_hashes(puzzle.id);
    let solution = (edition.hunt.state(now) == HuntState::Finished).then_some(solution);
    view.text_tag = tag((puzzle.number, body, solution, &view.files));
    view.tag = tag((&view, seat.map(|seat| (seat.team_id, seat.team.activity(puzzle.id)))));
    view
}

struct Shown<'a> {
    puzzle: &'a Puzzle,
    view: PuzzleView,
    needs_text: bool,
}

/// Keeps the puzzles that the page lacks. Returns its tags that no longer hold.
fn narrow(shown: &mut Vec<Shown>, held: &Held, is_over: bool) -> Vec<String> {
    let mut gone = held.tags.clone();
    shown.retain_mut(|Shown { puzzle, view, needs_text }| {
        *needs_text = !gone.remove(view.text_tag.as_str());
        !gone.remove(view.tag.as_str()) || (*needs_text && held.open.contains(&puzzle.number))
    });
    let mut left = UNASKED_BYTES;
    for is_solved in [false, true] {
        let unasked = shown
            .iter_mut()
            .filter(|own| own.needs_text && !held.open.contains(&own.puzzle.number));
        for own in unasked.filter(|own| own.view.solved == is_solved) {
            let bytes = own.puzzle.body.len() + if is_over { own.puzzle.solution.len() } else { 0 };
            own.needs_text = bytes <= left;
            left = left.checked_sub(bytes).unwrap_or(left);
        }
    }
    gone.into_iter().map(str::to_owned).collect()
}

/// With `held`, it leaves out what the page has.
pub async fn hunt(
    call: &Call,
    hunt: Option<HuntId>,
    held: Option<Held<'_>>,
) -> Result<HuntView, Refusal> {
    let (mut visit, seat) =
        call.store.visit_hunt(hunt, &call.visitor.player).await?.ok_or(Code::UnknownHunt)?;
    let (edition, now) = (std::sync::Arc::clone(&visit.edition), call.clock.now());
    let (hunt, team) = (&edition.hunt, seat.as_ref().map(|seat| &seat.team));
    let outline = |puzzle| match held {
        Some(_) => tagged(&edition, puzzle, seat.as_ref(), now),
        None => views::outline(&edition, puzzle, team, now),
    };
    let mut shown: Vec<Shown> =
        (hunt.puzzles().iter().filter(|puzzle| hunt.shows(puzzle, team, now)))
            .map(|puzzle| Shown { puzzle, view: outline(puzzle), needs_text: true })
            .collect();
    let mut view = frame(&edition, seat.as_ref(), shown.len(), now);
    if let Some(held) = &held {
        view.rules_tag = tag(&hunt.setup().rules);
        view.gone = narrow(&mut shown, held, view.state == HuntState::Finished);
        view.gone.retain(|tag| *tag != view.rules_tag);
    }
    let mut logs = match &seat {
        Some(Seat { team_id, team, .. }) => {
            let logged = shown.iter().map(|own| own.puzzle.id).filter(|id| team.activity(*id) > 0);
            visit.logs(*team_id, &logged.collect::<Vec<_>>()).await?
        }
        None => Default::default(),
    };
    drop(visit);
    for Shown { puzzle, view: outline, needs_text } in shown {
        let own = views::with_log(outline, logs.remove(&puzzle.id).unwrap_or_default());
        view.puzzles.push(if needs_text {
            views::with_text(own, &edition, puzzle, now).await?
        } else {
            own
        });
    }
    if held.is_none_or(|held| !held.tags.contains(view.rules_tag.as_str())) {
        view.rules_html =
            markdown::render(hunt.setup().rules.clone(), markdown::Folder::default()).await?;
    }
    Ok(view)
}

/// All but the puzzles and the rules.
fn frame(
    Edition { id, hunt, .. }: &Edition,
    seat: Option<&Seat<Members>>,
    shown: usize,
    now: Timestamp,
) -> HuntView {
    let (setup, state) = (hunt.setup(), hunt.state(now));
    let for_all =
        hunt.announcements().iter().rev().filter(|announcement| announcement.puzzle.is_none());
    HuntView {
        id: *id,
        title: setup.title.clone(),
        state,
        registration: setup.registration,
        players_per_team: setup.players_per_team,
        settings_tag: format!("{}-{}", setup.attempts, setup.cooldown_seconds),
        ms_left: hunt.time_left(now).map(|left| left.0.unsigned_abs()),
        changes_in_ms: hunt.changes_in(now).map(Millis::whole),
        announcements: for_all.map(|announcement| announcement.text.clone()).collect(),
        can_guess: state == HuntState::Finished
            || seat.is_some_and(|seat| seat.team.may_play(hunt, now).is_ok()),
        team: seat.map(|seat| {
            let row = TeamRow {
                id: seat.team_id,
                code: seat.team_code.clone(),
                team: seat.team.clone(),
                members: seat.more.clone(),
            };
            views::team(hunt, &row, seat.has_guessed)
        }),
        locked: (hunt.puzzles().len() - shown) as u32,
        ..HuntView::default()
    }
}
