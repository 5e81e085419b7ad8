//! Load, apply the rules, commit, reply: one transaction for each action.

use protocol::{
    Code, Name, Reply, RequestId, Verdict, counted,
    solo::{GameView, Kind, QUICK_QUESTIONS, TurnView},
};
use rules::{
    Judging, Timestamp, names,
    solo::{ClosedTurn, Command, Setup},
};
use store::{secret, solo::Locked};

use crate::{
    api::{Api, Refused},
    backend::Call,
};

/// How many generated names are tried, in case one is in use.
const NAME_TRIES: usize = 8;

pub struct Choice {
    pub name: Option<String>,
    pub pack: Option<String>,
    pub adaptive: bool,
    pub quick: bool,
}

/// The visitor's latest game, as it was `at` that time.
async fn load(call: &Call, at: Timestamp) -> Result<Option<Locked>, Refused> {
    let Some(mut locked) = call.store.lock_game(&call.visitor.player).await? else {
        return Ok(None);
    };
    locked.tick(at).await?;
    Ok(Some(locked))
}

pub async fn latest(call: &Call) -> Result<Option<GameView>, Refused> {
    let Some(locked) = load(call, call.clock.settled()).await? else { return Ok(None) };
    Ok(Some(locked.commit().await?.view(call.clock.now())))
}

pub async fn review(call: &Call) -> Result<Vec<TurnView>, Refused> {
    let mut locked = load(call, call.clock.settled()).await?.ok_or(Code::NoGame)?;
    let turns = locked.turns().await?;
    locked.commit().await?;
    Ok(turns.iter().map(ClosedTurn::view).collect())
}

/// `None`, or an empty slug, is all built-in questions.
pub async fn shared_pack(call: &Call, slug: Option<String>) -> Result<Option<String>, Refused> {
    match slug.filter(|slug| !slug.is_empty()) {
        Some(slug) if call.store.shared_pack_title(&slug).await?.is_none() => {
            Err(Code::UnknownPack.into())
        }
        slug => Ok(slug),
    }
}

pub async fn start(call: &Call, choice: Choice) -> Api<GameView> {
    let typed = choice.name.unwrap_or_default();
    let name =
        if choice.quick && typed.trim().is_empty() { None } else { Some(Name::plain(&typed)?) };
    let pack = shared_pack(call, choice.pack).await?;
    let available = call.store.typed_question_count(pack.as_deref()).await?;
    if available == 0 {
        return Err(Code::EmptyPack.into());
    }
    // An overdue game must not hold on to its player or its name.
    call.store.end_overdue_games(call.clock.settled()).await?;
    for _ in 0..if name.is_some() { 1 } else { NAME_TRIES } {
        let setup = Setup {
            player: name.clone().unwrap_or_else(|| names::generate(secret::seed())),
            pack: pack.clone(),
            adaptive: choice.adaptive,
            quick: choice.quick,
            available,
            limits: call.settings.solo,
            seed: secret::seed(),
        };
        let now = call.clock.now();
        if let Some(mut locked) = call.store.create_game(&call.visitor.player, setup, now).await? {
            locked.deal(now).await?;
            let game = locked.commit().await?.view(now);
            return Ok(Reply::ok(welcome(&game), game));
        }
        if let Some(game) = latest(call).await?.filter(|game| !game.state.is_over()) {
            return Ok(Reply::ok("You already have a game; here it is.", game));
        }
    }
    Err(Code::NameInUse.into())
}

fn welcome(game: &GameView) -> String {
    match game.kind {
        _ if game.total < QUICK_QUESTIONS => {
            format!("This pack has only {}.", counted(game.total, "question"))
        }
        Kind::Quick => format!("Ten questions. Good luck, {}!", game.player),
        Kind::Standard | Kind::Adaptive => format!("Good luck, {}!", game.player),
    }
}

pub async fn act(call: &Call, command: Command, request: Option<RequestId>) -> Api<GameView> {
    let arrival = call.clock.arrive();
    let mut locked = load(call, arrival.at).await?.ok_or(Code::NoGame)?;
    let outcome = play(call, &mut locked, command, request, arrival.at).await?;
    // Even after a refusal: the deadline may have ended the game.
    locked.commit().await?;
    outcome
}

async fn play(
    call: &Call,
    locked: &mut Locked,
    command: Command,
    request: Option<RequestId>,
    arrived: Timestamp,
) -> store::Result<Api<GameView>> {
    if let Some(request) = &request
        && let Some(reply) = locked.first_reply(request).await?
    {
        return Ok(Ok(reply));
    }
    let known = locked.known().await?;

    let step = match locked.game.handle(
        command,
        Judging { mode: call.settings.judge, known: &known },
        arrived,
    ) {
        Ok(step) => step,
        Err(refusal) => return Ok(Err(refusal.into())),
    };
    locked.record(step.closed.as_ref()).await?;
    let now = call.clock.now();
    locked.deal(now).await?;
    let revealed = step.closed.as_ref().map(ClosedTurn::view);
    let reply = Reply {
        success: step.verdict.is_none_or(|verdict| verdict == Verdict::Correct),
        message: step.message,
        data: GameView { revealed, verdict: step.verdict, ..locked.game.view(now) },
    };
    if let Some(request) = request {
        locked.keep_reply(request, reply.clone());
    }
    Ok(Ok(reply))
}
