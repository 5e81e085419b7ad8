//! A team's turns at a puzzle. One that a teammate's has overtaken is taken again.

use std::sync::Arc;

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
use store::hunt::{Addition, Edition, Log, NewGuess, Precedent, Seat, Visit};

use super::{nudge, page, views};
use crate::{Api, Call};

/// The puzzle that a request is about.
#[derive(Clone, Copy)]
pub struct Aim {
    pub hunt: Option<HuntId>,
    pub number: u32,
    /// The reply goes without the puzzle's texts.
    pub is_brief: bool,
}

struct Turn<'a> {
    call: &'a Call,
    aim: Aim,
    visit: Visit,
    edition: Arc<Edition>,
    seat: Option<Seat<Precedent>>,
    now: Timestamp,
}

/// The visitor's seat, and the puzzle if their team may see it.
fn playable<'a, 'b>(
    edition: &'a Edition,
    seat: &'b mut Option<Seat<Precedent>>,
    number: u32,
    arrived: Timestamp,
) -> Result<(&'b mut Seat<Precedent>, &'a Puzzle), Refusal> {
    let (hunt, seat) = (&edition.hunt, seat.as_mut().ok_or(Code::NoTeam)?);
    // A locked puzzle and a missing one get the same refusal.
    match hunt.numbered(number).filter(|puzzle| hunt.shows(puzzle, Some(&seat.team), arrived)) {
        Some(puzzle) => Ok((seat, puzzle)),
        None => seat.team.may_play(hunt, arrived).and(Err(Code::UnknownPuzzle.into())),
    }
}

impl<'a> Turn<'a> {
    async fn begin(
        call: &'a Call,
        aim: Aim,
        request: Option<&RequestId>,
        guess: Option<&str>,
    ) -> Result<Self, Refusal> {
        let visit = call.store.play_hunt(aim.hunt, &call.visitor.player, request, guess).await?;
        let (visit, seat) = visit.ok_or(Code::UnknownHunt)?;
        Ok(Self {
            call,
            aim,
            edition: Arc::clone(&visit.edition),
            visit,
            seat,
            now: call.clock.now(),
        })
    }

    async fn log(&mut self, puzzle: &Puzzle) -> store::Result<Log> {
        let Some(seat) = &self.seat else { return Ok(Log::default()) };
        Ok(self
            .visit
            .logs(seat.team_id, &[puzzle.id])
            .await?
            .remove(&puzzle.id)
            .unwrap_or_default())
    }

    fn nudge(&self, scored: bool) {
        let (id, team) =
            (self.edition.id, self.seat.as_ref().map(|seat| Topic::Team(seat.team_id)));
        nudge(
            self.call,
            id,
            &self.edition.hunt,
            team.into_iter().chain(scored.then_some(Topic::Scoreboard(id))),
        );
    }

    /// Tells the team's pages of a turn that has been saved, and replies. A brief reply has the
    /// puzzle's tags, so that its page need not fetch the puzzle again.
    async fn end_saved(
        self,
        puzzle: &Puzzle,
        mut reply: Reply<PuzzleView>,
        log: Log,
        scored: bool,
    ) -> Api<PuzzleView> {
        self.nudge(scored);
        if self.aim.is_brief {
            let tagged = page::tagged(&self.edition, puzzle, self.seat.as_ref(), self.now);
            reply.data = PuzzleView { verdict: reply.data.verdict, ..tagged };
        }
        self.end(puzzle, reply, log).await
    }

    /// Adds the puzzle's files, log and texts to a reply.
    async fn end(self, puzzle: &Puzzle, reply: Reply<PuzzleView>, log: Log) -> Api<PuzzleView> {
        let Self { aim, visit, edition, now, .. } = self;
        drop(visit);
        let files = views::outline(&edition, puzzle, None, now).files;
        let view = views::with_log(PuzzleView { files, without_text: true, ..reply.data }, log);
        let data =
            if aim.is_brief { view } else { views::with_text(view, &edition, puzzle, now).await? };
        Ok(Reply { data, ..reply })
    }
}

pub async fn answer(
    call: &Call,
    aim: Aim,
    guess: &str,
    request: Option<RequestId>,
) -> Api<PuzzleView> {
    let (guess, request, mut has_paid) = (Guess::parse(guess)?, request.as_ref(), false);
    loop {
        let mut turn = Turn::begin(call, aim, request, Some(guess.as_str())).await?;
        let (edition, now) = (Arc::clone(&turn.edition), turn.now);
        if edition.hunt.state(call.arrived) == HuntState::Finished {
            return check_unscored(turn, &edition, &guess).await;
        }
        let (seat, puzzle) = playable(&edition, &mut turn.seat, aim.number, call.arrived)?;
        if let Some(reply) = seat.more.first_reply.take() {
            let log = turn.log(puzzle).await?;
            // The first try may have been cut off between its commit and its nudge.
            turn.nudge(reply.success);
            return turn.end(puzzle, reply, log).await;
        }
        let (team, is_repeat) = (&mut seat.team, seat.more.tried_at.contains(&puzzle.id));
        let late =
            (team.is_late && !has_paid).then_some((edition.id, puzzle.id, call.visitor.address));
        late.map(|late| call.hunt_allowances.may_guess(late, now)).transpose()?;
        let judged = team.guess(&edition.hunt, puzzle, &guess, is_repeat, call.arrived, now)?;
        if let Some(late) = late.filter(|_| judged.mark == GuessResult::Incorrect) {
            call.hunt_allowances.add_miss(late, now);
            has_paid = true;
        }
        let view = PuzzleView {
            verdict: Some(judged.mark),
            ..edition.hunt.view_puzzle(puzzle, Some(team), now)
        };
        let reply = Reply::new(judged.mark == GuessResult::Correct, judged.message, view);
        let line = GuessEntry {
            player: seat.name.clone(),
            text: guess.as_str().to_owned(),
            mark: judged.mark,
        };
        let player = &call.visitor.player;
        let guess =
            NewGuess { player, at: call.arrived, line, near: judged.near, request, reply: &reply };
        if let Some(log) = turn.visit.save(seat, puzzle.id, Addition::Guess(guess)).await? {
            let scored = reply.success;
            return turn.end_saved(puzzle, reply, log, scored).await;
        }
    }
}

/// After the end anyone may check an answer, and nothing is stored.
async fn check_unscored(mut turn: Turn<'_>, edition: &Edition, guess: &Guess) -> Api<PuzzleView> {
    let puzzle = edition.hunt.numbered(turn.aim.number).ok_or(Code::UnknownPuzzle)?;
    let (judged, team) = (check(puzzle, guess), turn.seat.as_ref().map(|seat| &seat.team));
    let view = PuzzleView {
        verdict: Some(judged.mark),
        ..edition.hunt.view_puzzle(puzzle, team, turn.now)
    };
    let message = phrase!(verdict_the_hunt_is_over_so, verdict = judged.message);
    let log = turn.log(puzzle).await?;
    turn.end(puzzle, Reply::new(judged.mark == GuessResult::Correct, message, view), log).await
}

/// The hint with this `id`, or else the one at this `place`.
pub async fn hint(call: &Call, aim: Aim, place: usize, id: Option<u32>) -> Api<PuzzleView> {
    loop {
        let mut turn = Turn::begin(call, aim, None, None).await?;
        let (edition, now) = (Arc::clone(&turn.edition), turn.now);
        let (seat, puzzle) = playable(&edition, &mut turn.seat, aim.number, call.arrived)?;
        let view = |seat: &Seat<Precedent>| edition.hunt.view_puzzle(puzzle, Some(&seat.team), now);
        // No hint has the default id.
        let id = id.or_else(|| Some(view(seat).hints.get(place)?.id)).unwrap_or_default();
        seat.team.buy_hint(&edition.hunt, puzzle, id, call.arrived)?;
        let reply = Reply::ok(phrase!(here_is_your_hint), view(seat));
        if let Some(log) = turn.visit.save(seat, puzzle.id, Addition::Nothing).await? {
            return turn.end_saved(puzzle, reply, log, true).await;
        }
    }
}

pub async fn write(call: &Call, aim: Aim, text: &str) -> Api<PuzzleView> {
    let text = bounded(phrase!(the_message), paragraphs(text), 1..=MAX_MESSAGE_CHARS)?;
    loop {
        let mut turn = Turn::begin(call, aim, None, None).await?;
        let edition = Arc::clone(&turn.edition);
        let (seat, puzzle) = playable(&edition, &mut turn.seat, aim.number, call.arrived)?;
        let logs = turn.visit.logs(seat.team_id, &[puzzle.id]).await?;
        logs.values().try_for_each(|log| may_write(&log.messages))?;
        let view = edition.hunt.view_puzzle(puzzle, Some(&seat.team), turn.now);
        let message = MessageEntry { player: Some(seat.name.clone()), text: text.clone() };
        if let Some(log) = turn.visit.save(seat, puzzle.id, Addition::Message(message)).await? {
            let reply = Reply::ok("Your message is with the organisers.", view);
            return turn.end_saved(puzzle, reply, log, false).await;
        }
    }
}
