//! Saved quizzes. They name their questions, so a mended pack is played as mended.

use std::collections::HashMap;

use protocol::{
    Code, Refusal,
    pack::PackView,
    quiz::{DEFAULT_SECONDS, Item, Part, Quiz, SavedQuiz, Terms},
};
use rules::{
    Dealt, Question,
    identity::{Index, media_of},
    room::Planned,
};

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

/// The quiz with its questions as they read today, and those marked that are gone.
pub async fn read(call: &Call, id: i64) -> Result<SavedQuiz, Refused> {
    let (mut saved, organiser) = (own(call, id).await?, call.organiser().await?);
    let found =
        find(call, &saved.quiz, &call.store.playable_packs(Some(&organiser)).await?).await?;
    let readable = call.store.packs_of(&organiser, None).await?;
    for (item, found) in saved.quiz.items_mut().zip(found) {
        item.missing = found.is_none();
        // Another organiser's shared pack can be played, but not read.
        if let Some((id, dealt)) =
            found.filter(|_| readable.iter().any(|pack| pack.slug == item.pack))
        {
            *item = Item { terms: item.terms, ..naming(&item.pack, &id, &dealt.question) };
        }
    }
    Ok(saved)
}

fn naming(slug: &str, id: &str, question: &Question) -> Item {
    Item {
        pack: slug.to_owned(),
        id: Some(id.to_owned()),
        missing: false,
        text: question.text.clone(),
        answer: question.answer.clone(),
        media: media_of(question),
        terms: Terms { seconds: question.seconds.or(Some(DEFAULT_SECONDS)), ..Terms::default() },
    }
}

pub async fn items(call: &Call, slug: &str, search: &str) -> Result<Vec<Item>, Refused> {
    let (slug, wanted) = (readable_pack(call, slug).await?.slug, judge::normalise(search));
    let (pack, ids) = call.store.load_pack(&slug).await?.ok_or(Code::UnknownPack)?;
    let matching =
        ids.iter().zip(&pack.questions).filter(|(_, question)| question.mentions(&wanted));
    Ok(matching.take(LISTED_ITEMS).map(|(id, question)| naming(&slug, id, question)).collect())
}

/// For each of the quiz's items, its question with its id.
async fn find(
    call: &Call,
    quiz: &Quiz,
    playable: &[PackView],
) -> Result<Vec<Option<(String, Dealt)>>, Refused> {
    let mut candidates = HashMap::new();
    for pack in playable {
        let items: Vec<&Item> = quiz.items().filter(|item| item.pack == pack.slug).collect();
        if !items.is_empty() {
            candidates.insert(&pack.slug, call.store.candidates(&pack.slug, &items).await?);
        }
    }
    let indexes: HashMap<_, _> = (candidates.iter())
        .map(|(slug, own)| {
            (*slug, Index::new(own.iter().map(|(id, dealt)| (&**id, &dealt.question))))
        })
        .collect();
    let question = |item: &Item| {
        let place = indexes.get(&item.pack)?.find(item)?;
        Some(candidates[&item.pack][place].clone())
    };
    Ok(quiz.items().map(question).collect())
}

pub async fn deal(
    call: &Call,
    quiz: &Quiz,
    playable: &[PackView],
) -> Result<Vec<Part<Planned>>, Refused> {
    let found = find(call, quiz, playable).await?;
    let missing = quiz.items().zip(&found).filter(|(_, found)| found.is_none());
    let missing: Vec<String> = missing.map(|(item, _)| format!("\"{}\"", item.text)).collect();
    if !missing.is_empty() {
        let message = format!(
            "Take these out of the quiz, or add them again; they are no longer in their packs: {}",
            missing.join(", ")
        );
        return Err(Refusal::new(Code::InvalidQuestion, message).into());
    }
    let mut dealt = found.into_iter().flatten();
    let part = |part: &Part<Item>| match part.clone() {
        Part::Slide { title, text } => Part::Slide { title, text },
        Part::Break { title, minutes } => Part::Break { title, minutes },
        Part::Round { name, sheet, questions } => Part::Round {
            name,
            sheet,
            questions: (questions.iter().zip(&mut dealt))
                .map(|(item, (_, dealt))| Planned { dealt, terms: item.terms })
                .collect(),
        },
    };
    Ok(quiz.parts.iter().map(part).collect())
}
