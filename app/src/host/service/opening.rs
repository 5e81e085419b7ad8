//! From a host's choice to a room's own copy of its questions.

use live::Wish;
use protocol::{
    Code, Refusal,
    pack::PackView,
    quiz::{Choice, DEFAULT_SECONDS, MAX_QUESTIONS, Part, Terms},
    room::GameId,
    show::Settings,
};
use rules::{
    Timestamp,
    room::{Opening, Planned, Programme},
};
use store::{accounts::Organiser, reports::Reader, secret};

use super::quizzes;
use crate::{
    api::Refused,
    backend::Call,
    host::api::{Opened, Shelf},
};

/// A built-in pack is far too long for one sitting, and has no order that matters.
const BUILT_IN_QUESTIONS: u32 = 10;

async fn host(call: &Call) -> Result<Option<Organiser>, Refused> {
    match call.organiser_if_any().await? {
        None if call.settings.hosts_need_account => Err(Refusal::new(
            Code::SignInNeeded,
            "On this server, only organisers can host. Sign in first.",
        )
        .into()),
        organiser => Ok(organiser),
    }
}

/// The shared packs, after the organiser's private ones.
async fn packs(call: &Call, organiser: Option<&Organiser>) -> Result<Vec<PackView>, Refused> {
    Ok(call
        .store
        .playable_packs(organiser)
        .await?
        .into_iter()
        .filter(|pack| pack.questions > 0)
        .collect())
}

pub async fn shelf(call: &Call) -> Result<Shelf, Refused> {
    let organiser = host(call).await?;
    let (store, organiser) = (&call.store, organiser.as_ref());
    Ok(Shelf {
        is_organiser: organiser.is_some(),
        packs: packs(call, organiser).await?,
        quizzes: if let Some(organiser) = organiser {
            store.quizzes_of(organiser).await?
        } else {
            Vec::new()
        },
        rooms: store.rooms_hosted_by(&call.caller(organiser)).await?,
        reports: store.reports_of(Reader { player: &call.visitor.player, organiser }, None).await?,
    })
}

async fn programme(
    call: &Call,
    organiser: Option<&Organiser>,
    choice: Choice,
) -> Result<Programme, Refused> {
    let (closes_at, playable) = (choice.closes_at.map(Timestamp), packs(call, organiser).await?);
    if let Some(id) = choice.quiz {
        let quiz = quizzes::own(call, id).await?.quiz;
        return Ok(Programme {
            parts: quizzes::deal(call, &quiz, &playable).await?,
            title: quiz.title,
            closes_at,
        });
    }
    let title =
        playable.into_iter().find(|pack| pack.slug == choice.pack).ok_or(Code::UnknownPack)?.title;
    let count = choice
        .count
        .or(choice.pack.starts_with(packs::BUILT_IN_PREFIX).then_some(BUILT_IN_QUESTIONS));
    let most = count.map_or(Ok(MAX_QUESTIONS), |count| {
        Refusal::unless_within("count", count as usize, 1..=MAX_QUESTIONS)
    })?;
    let salt = count.map(|_| secret::number().cast_signed());
    let plan = |dealt: rules::Dealt| {
        let seconds = Some(choice.seconds.or(dealt.question.seconds).unwrap_or(DEFAULT_SECONDS))
            .filter(|seconds| *seconds > 0);
        let terms =
            Terms { seconds, read_out: choice.read_out, typed: choice.typed, ..Terms::default() };
        terms.check().map(|()| Planned { dealt, terms })
    };
    let questions = call
        .store
        .deal_pack(&choice.pack, salt, most)
        .await?
        .into_iter()
        .map(plan)
        .collect::<Result<_, _>>()?;
    Ok(Programme {
        parts: vec![Part::Round { name: title.clone(), sheet: choice.sheet, questions }],
        title,
        closes_at,
    })
}

pub async fn open(
    call: &Call,
    choice: Choice,
    mut settings: Settings,
    class_list: String,
) -> Result<Opened, Refused> {
    let organiser = host(call).await?;
    let address = organiser.is_none().then_some(call.visitor.address);
    address.map(|address| call.throttle.opening(address)).transpose()?;
    settings.no_chat |= !call.settings.has_chat;
    let programme = programme(call, organiser.as_ref(), choice).await?;
    let opening =
        Opening { host: call.caller(organiser.as_ref()), settings, class_list, programme };
    let (game, pin) = call.rooms.host(opening, call.settings.filter_profanity, address).await?;
    Ok(Opened { game, pin })
}

pub async fn load(
    call: &Call,
    game: &GameId,
    choice: Choice,
    keep_scores: bool,
) -> Result<(), Refused> {
    let organiser = host(call).await?;
    let programme = Box::new(programme(call, organiser.as_ref(), choice).await?);
    call.rooms
        .ask(game, call.caller(organiser.as_ref()), Wish::Load { programme, keep_scores })
        .await?;
    Ok(())
}
