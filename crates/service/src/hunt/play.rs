//! A team's actions on a puzzle, each under the lock on the team's row.

use live::Topic;
use protocol::{
    Code, Guess, Refusal, Reply, RequestId, bounded,
    desk::Puzzle,
    hunt::{
        GuessEntry, GuessResult, HuntId, HuntState, MAX_MESSAGE_CHARS, MessageEntry, PuzzleView,
    },
    paragraphs, phrase,
};
use rules::{
    Timestamp,
    hunt::{check, may_write},
};
use store::hunt::{HuntTx, NewGuess, TeamRow};

use super::{finish, open, own_team, views};
use crate::{Api, Call};

struct Turn {
    tx: HuntTx,
    row: TeamRow,
    player: String,
    puzzle: Puzzle,
    now: Timestamp,
}

impl Turn {
    async fn begin(call: &Call, mut tx: HuntTx, number: u32) -> Result<Self, Refusal> {
        let member = tx.lock_member(&call.visitor.player).await?.ok_or(Code::NoTeam)?;
        let (row, now) = (tx.lock_team(member.team).await?.ok_or(Code::NoTeam)?, call.clock.now());
        // A locked puzzle and a missing one get the same refusal.
        let Some(puzzle) = tx
            .hunt
            .numbered(number)
            .filter(|puzzle| tx.hunt.shows(puzzle, Some(&row.team), call.arrived))
            .cloned()
        else {
            row.team.may_play(&tx.hunt, call.arrived)?;
            return Err(Code::UnknownPuzzle.into());
        };
        Ok(Self { tx, row, player: member.name, puzzle, now })
    }

    /// Commits, and replies with `reply` and the puzzle's texts.
    async fn end(mut self, call: &Call, reply: Reply<PuzzleView>, scored: bool) -> Api<PuzzleView> {
        let whole =
            views::puzzles(&mut self.tx, Some(&self.row), Some(self.puzzle.number), self.now)
                .await?
                .pop();

        let changed = [Topic::Team(self.row.id)]
            .into_iter()
            .chain(scored.then_some(Topic::Scoreboard(self.tx.id)));
        finish(call, self.tx, changed).await?;
        let PuzzleView { body_html, files, guesses, messages, solution_html, .. } = match whole {
            Some(whole) => whole.render().await?,
            None => PuzzleView::default(),
        };
        Ok(Reply {
            data: PuzzleView { body_html, files, guesses, messages, solution_html, ..reply.data },
            ..reply
        })
    }

    fn view(&self) -> PuzzleView {
        self.tx.hunt.view_puzzle(&self.puzzle, Some(&self.row.team), self.now)
    }
}

pub async fn answer(
    call: &Call,
    hunt: Option<HuntId>,
    number: u32,
    guess: &str,
    request: Option<RequestId>,
) -> Api<PuzzleView> {
    let (guess, tx) = (Guess::parse(guess)?, open(call, hunt).await?);
    if tx.hunt.state(call.arrived) == HuntState::Finished {
        return check_unscored(call, tx, number, &guess).await;
    }
    let mut turn = Turn::begin(call, tx, number).await?;
    let (team, puzzle) = (turn.row.id, turn.puzzle.id);
    if let Some(request) = &request
        && let Some(reply) = turn.tx.first_reply(team, request).await?
    {
        return turn.end(call, reply, false).await;
    }
    let is_repeat = turn.tx.has_tried(team, puzzle, guess.as_str()).await?;
    let late = turn.row.team.is_late.then_some((turn.tx.id, puzzle, call.visitor.address));
    late.map(|late| call.hunt_allowances.may_guess(late, turn.now)).transpose()?;
    let judged = turn.row.team.guess(
        &turn.tx.hunt,
        &turn.puzzle,
        &guess,
        is_repeat,
        call.arrived,
        turn.now,
    )?;
    if let Some(late) = late.filter(|_| judged.mark == GuessResult::Incorrect) {
        call.hunt_allowances.add_miss(late, turn.now);
    }
    let success = judged.mark == GuessResult::Correct;
    let reply = Reply::new(
        success,
        judged.message,
        PuzzleView { verdict: Some(judged.mark), ..turn.view() },
    );
    let line = GuessEntry {
        player: turn.player.clone(),
        text: guess.as_str().to_owned(),
        mark: judged.mark,
    };
    let (player, request) = (&call.visitor.player, request.as_ref());
    turn.tx
        .add_guess(NewGuess {
            player,
            team,
            puzzle,
            at: call.arrived,
            line: &line,
            near: judged.near,
            request,
            reply: &reply,
        })
        .await?;
    turn.tx.save_team(&turn.row).await?;
    turn.end(call, reply, success).await
}

/// After the end anyone may check an answer, and nothing is stored.
async fn check_unscored(
    call: &Call,
    mut tx: HuntTx,
    number: u32,
    guess: &Guess,
) -> Api<PuzzleView> {
    let judged = check(tx.hunt.numbered(number).ok_or(Code::UnknownPuzzle)?, guess);
    let row = own_team(call, &mut tx).await?.map(|(row, _)| row);
    let shown = views::puzzles(&mut tx, row.as_ref(), Some(number), call.arrived).await?.pop();
    drop(tx);
    let view = shown.ok_or(Code::UnknownPuzzle)?.render().await?;
    let message = phrase!(verdict_the_hunt_is_over_so, verdict = judged.message);
    Ok(Reply::new(
        judged.mark == GuessResult::Correct,
        message,
        PuzzleView { verdict: Some(judged.mark), ..view },
    ))
}

/// The hint with this `id`, or else the one at this `place`.
pub async fn hint(
    call: &Call,
    hunt: Option<HuntId>,
    number: u32,
    place: usize,
    id: Option<u32>,
) -> Api<PuzzleView> {
    let mut turn = Turn::begin(call, open(call, hunt).await?, number).await?;
    // No hint has the default id.
    let id = id.or_else(|| Some(turn.view().hints.get(place)?.id)).unwrap_or_default();
    turn.row.team.buy_hint(&turn.tx.hunt, &turn.puzzle, id, call.arrived)?;
    turn.tx.save_team(&turn.row).await?;
    let reply = Reply::ok(phrase!(here_is_your_hint), turn.view());
    turn.end(call, reply, true).await
}

pub async fn write(call: &Call, hunt: Option<HuntId>, number: u32, text: &str) -> Api<PuzzleView> {
    let text = bounded(phrase!(the_message), paragraphs(text), 1..=MAX_MESSAGE_CHARS)?;
    let mut turn = Turn::begin(call, open(call, hunt).await?, number).await?;
    let threads = turn.tx.threads(Some(turn.row.id)).await?;
    let thread = threads.iter().find(|thread| thread.puzzle == turn.puzzle.id);
    may_write(thread.map_or(&[], |thread| &thread.messages))?;
    turn.tx
        .add_message(
            turn.row.id,
            turn.puzzle.id,
            &MessageEntry { player: Some(turn.player.clone()), text },
        )
        .await?;
    let reply = Reply::ok("Your message is with the organisers.", turn.view());
    turn.end(call, reply, false).await
}
