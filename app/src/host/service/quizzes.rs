//! Saved quizzes. They name their questions, so a mended pack is played as mended.

use std::collections::HashMap;

use protocol::{
    Code, Refusal,
    pack::PackView,
    quiz::{DEFAULT_SECONDS, Item, Part, Quiz, SavedQuiz, Terms},
};
use rules::{Dealt, Question, room::Planned};

use crate::{api::Refused, backend::Call, packs::service::readable_pack};

const LISTED_ITEMS: usize = 100;

pub async fn own(call: &Call, id: i64) -> Result<SavedQuiz, Refused> {
    call.store.quiz(&call.organiser().await?, id).await?.ok_or(Code::UnknownQuiz.into())
}

pub async fn save(call: &Call, saved: SavedQuiz) -> Result<i32, Refused> {
    own(call, saved.id).await?;
    let saved = SavedQuiz { quiz: saved.quiz.checked()?, ..saved };
    call.store.save_quiz(&saved).await?.ok_or(Code::EditConflict.into())
}

fn media(question: &Question) -> String {
    question.media().map(String::as_str).collect()
}

pub async fn items(call: &Call, slug: &str, search: &str) -> Result<Vec<Item>, Refused> {
    let (slug, wanted) = (readable_pack(call, slug).await?.slug, judge::normalise(search));
    let pack = call.store.load_pack(&slug).await?.ok_or(Code::UnknownPack)?;
    let item = |question: &Question| Item {
        pack: slug.clone(),
        text: question.text.clone(),
        answer: question.answer.clone(),
        media: media(question),
        terms: Terms { seconds: question.seconds.or(Some(DEFAULT_SECONDS)), ..Terms::default() },
    };
    Ok(pack
        .questions
        .iter()
        .filter(|question| question.mentions(&wanted))
        .take(LISTED_ITEMS)
        .map(item)
        .collect())
}

/// Whether the question can be the item after an edit. Many questions share an answer such as
/// "True", and a picture round's share their text, so neither is enough alone.
fn could_be(item: &Item, question: &Question) -> bool {
    let has_same_media = media(question) == item.media;
    if question.text == item.text {
        return has_same_media || item.answer.is_empty() || question.answer == item.answer;
    }
    let (old, new) = (judge::words(&item.text), judge::words(&question.text));
    let kept = old.iter().filter(|word| new.contains(word)).count();
    question.answer == item.answer
        && ((has_same_media && !item.media.is_empty()) || kept * 2 >= old.len())
}

/// The question that is most like the item, unless two different ones are equally like it.
fn find<'a>(item: &Item, candidates: &'a [Dealt]) -> Option<&'a Dealt> {
    let likeness = |dealt: &Dealt| {
        let question = &dealt.question;
        (question.text == item.text, question.answer == item.answer, media(question) == item.media)
    };
    let possible: Vec<&Dealt> =
        candidates.iter().filter(|dealt| could_be(item, &dealt.question)).collect();
    let best = possible.iter().copied().max_by_key(|dealt| likeness(dealt))?;
    possible
        .into_iter()
        .all(|other| other.fingerprint == best.fingerprint || likeness(other) < likeness(best))
        .then_some(best)
}

pub async fn deal(
    call: &Call,
    quiz: &Quiz,
    playable: &[PackView],
) -> Result<Vec<Part<Planned>>, Refused> {
    let mut candidates = HashMap::<&str, Vec<Dealt>>::new();
    for pack in playable {
        let named: Vec<&str> = quiz
            .items()
            .filter(|item| item.pack == pack.slug)
            .flat_map(|item| [&*item.text, &*item.answer])
            .collect();
        if !named.is_empty() {
            candidates.insert(
                &pack.slug,
                call.store.deal_pack(&pack.slug, None, Some(&named), usize::MAX).await?,
            );
        }
    }
    let plan = |item: &Item| {
        let dealt =
            candidates.get(&*item.pack).and_then(|candidates| find(item, candidates)).cloned();
        let gone = || {
            Refusal::new(
                Code::InvalidQuestion,
                format!(
                    "\"{}\" is no longer in its pack. Take it out of the quiz, or add it again.",
                    item.text
                ),
            )
        };
        dealt.map(|dealt| Planned { dealt, terms: item.terms }).ok_or_else(gone)
    };
    let part = |part: &Part<Item>| {
        Ok(match part.clone() {
            Part::Slide { title, text } => Part::Slide { title, text },
            Part::Break { title, minutes } => Part::Break { title, minutes },
            Part::Round { name, sheet, questions } => Part::Round {
                name,
                sheet,
                questions: questions.iter().map(plan).collect::<Result<_, _>>()?,
            },
        })
    };
    quiz.parts.iter().map(part).collect()
}
