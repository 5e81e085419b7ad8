//! Load, apply the rules, commit, reply: one transaction for each action.

use protocol::{
    Code, Name, Refusal, Reply, RequestId, Verdict,
    pack::PackView,
    phrase,
    solo::{BoardView, Deterrents, GameView, HomeView, Kind, Period, Standing, TurnView},
};
use rules::{
    Judging, Timestamp, names,
    solo::{ClosedTurn, Command, Setup},
};
use store::{leaderboard::Board, secret, solo::Locked};

use crate::{Api, Call};

/// How many generated names are tried, in case one is in use.
const NAME_TRIES: usize = 8;

pub struct Choice {
    pub name: Option<String>,
    pub pack: Option<String>,
    pub adaptive: bool,
    pub quick: bool,
}

/// The visitor's latest game, as it was `at` that time.
async fn load(call: &Call, at: Timestamp) -> Result<Option<Locked>, Refusal> {
    let Some(mut locked) = call.store.lock_game(&call.visitor.player).await? else {
        return Ok(None);
    };
    // Its deadline may have fallen in an outage that has only just ended.
    if locked.game.wake_at().is_some_and(|due| due <= at) {
        locked.commit().await?;
        call.store.keep_solo_time(call.clock.now()).await?;
        locked = call.store.lock_game(&call.visitor.player).await?.ok_or(Code::NoGame)?;
    }
    locked.tick(at).await?;
    Ok(Some(locked))
}

pub async fn latest(call: &Call) -> Result<Option<GameView>, Refusal> {
    let Some(locked) = load(call, call.clock.settled()).await? else { return Ok(None) };
    Ok(Some(locked.commit().await?.view(call.clock.now())))
}

async fn playable_packs(call: &Call) -> Result<Vec<PackView>, Refusal> {
    let mut packs = call.store.shared_packs().await?;
    packs.retain(|pack| pack.typed_questions > 0);
    Ok(packs)
}

pub async fn home(call: &Call) -> Result<HomeView, Refusal> {
    let deterrents =
        Deterrents { paste: call.settings.block_paste, dev_tools: call.settings.block_dev_tools };
    Ok(HomeView { packs: playable_packs(call).await?, game: latest(call).await?, deterrents })
}

pub async fn top_ten(
    call: &Call,
    pack: Option<String>,
    kind: Kind,
    period: Period,
) -> Result<Vec<Standing>, Refusal> {
    if !call.settings.has_leaderboards {
        return Err(Refusal::new(
            Code::SwitchedOff,
            phrase!(leaderboards_are_switched_off_on_this),
        ));
    }
    let (pack, now) = (shared_pack(call, pack).await?, call.clock.now());
    call.store.end_overdue_games(call.clock.settled()).await?;
    Ok(call
        .store
        .top(&Board { pack: pack.as_deref(), kind, period }, &call.visitor.player, now)
        .await?)
}

/// With no pack or kind named, the board of the visitor's last game.
pub async fn board(
    call: &Call,
    pack: Option<String>,
    kind: Option<Kind>,
    period: Period,
) -> Result<BoardView, Refusal> {
    let packs = playable_packs(call).await?;
    let last = latest(call).await?.filter(|game| {
        pack.is_none()
            && kind.is_none()
            && game.pack.as_ref().is_none_or(|slug| packs.iter().any(|own| own.slug == *slug))
    });
    let (pack, kind) = last.map_or((pack, kind.unwrap_or_default()), |game| (game.pack, game.kind));
    let pack = pack.filter(|slug| !slug.is_empty());
    let (top, board) = (
        top_ten(call, pack.clone(), kind, period).await?,
        Board { pack: pack.as_deref(), kind, period },
    );
    let own = match top.iter().any(|standing| standing.you) {
        true => None,
        false => call.store.own_standing(&board, &call.visitor.player, call.clock.now()).await?,
    };
    Ok(BoardView { pack, kind, period, packs, top, own })
}

pub async fn review(call: &Call) -> Result<Vec<TurnView>, Refusal> {
    let mut locked = load(call, call.clock.settled()).await?.ok_or(Code::NoGame)?;
    let turns = locked.turns().await?;
    locked.commit().await?;
    Ok(turns.iter().map(ClosedTurn::view).collect())
}

/// `None`, or an empty slug, is all built-in questions.
async fn shared_pack(call: &Call, slug: Option<String>) -> Result<Option<String>, Refusal> {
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
        if choice.quick && typed.trim().is_empty() { None } else { Some(Name::parse(&typed)?) };
    let pack = shared_pack(call, choice.pack).await?;
    let available = call.store.typed_question_count(pack.as_deref()).await?;
    if available == 0 {
        return Err(Code::EmptyPack.into());
    }
    // An overdue game must not hold on to its player or its name.
    call.store.end_overdue_games(call.clock.settled()).await?;
    for _ in 0..if name.is_some() { 1 } else { NAME_TRIES } {
        let setup = Setup {
            player: name
                .clone()
                .unwrap_or_else(|| names::generate(secret::seed(), call.visitor.language)),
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
            let game = locked.commit().await?;
            return Ok(Reply::ok(game.welcome(), game.view(now)));
        }
        if let Some(game) = latest(call).await?.filter(|game| !game.state.is_over()) {
            return Ok(Reply::ok(phrase!(you_already_have_a_game_here), game));
        }
    }
    Err(Code::NameInUse.into())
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
        Err(refusal) => return Ok(Err(refusal)),
    };
    locked.record(step.closed.as_ref()).await?;
    let now = call.clock.now();
    locked.deal(now).await?;
    let revealed = step.closed.as_ref().map(ClosedTurn::view);
    let success = step.verdict.is_none_or(|verdict| verdict == Verdict::Correct);
    let reply = Reply::new(
        success,
        step.message,
        GameView { revealed, verdict: step.verdict, ..locked.game.view(now) },
    );
    if let Some(request) = request {
        locked.keep_reply(request, reply.clone());
    }
    Ok(Ok(reply))
}
