//! The editor's work on a pack: one transaction for each edit, under the pack's lock.

use judge::Known;
use packs::{MAX_QUESTIONS, draft, tidy_title};
use protocol::{
    Code, Guess, Refusal, Reply,
    editor::{Draft, Edit, PAGE_SIZE, PackEntry, PackPage, Review},
    quiz::Quiz,
};
use rules::{Judging, Pack, Question, identity::Index, names, verdict_of};
use store::{accounts::Organiser, packs::Origin, secret};

use crate::{
    api::{Api, Refused},
    backend::Call,
};

fn invalid(message: String) -> Refused {
    Refusal::new(Code::InvalidQuestion, message).into()
}

/// Another organiser's pack is refused just as a missing one is.
pub async fn readable_pack(call: &Call, slug: &str) -> Result<PackEntry, Refused> {
    call.store
        .packs_of(&call.organiser().await?, Some(slug))
        .await?
        .pop()
        .ok_or(Code::UnknownPack.into())
}

pub async fn own_pack(call: &Call, slug: &str) -> Result<PackEntry, Refused> {
    let entry = readable_pack(call, slug).await?;
    if entry.built_in {
        Err(Refusal::new(Code::Forbidden, "A built-in pack can't be changed. Make a copy.").into())
    } else {
        Ok(entry)
    }
}

pub async fn load(call: &Call, slug: &str) -> Result<Pack, Refused> {
    Ok(call.store.load_pack(slug).await?.ok_or(Code::UnknownPack)?.0)
}

/// The titles of the organiser's quizzes that use a pack, each with the places of its questions.
async fn uses(
    call: &Call,
    slug: &str,
    pack: &Pack,
    ids: &[String],
) -> Result<Vec<(String, Vec<usize>)>, Refused> {
    let quizzes = call.store.quizzes_using(&call.organiser().await?, slug).await?;
    let index = Index::new(ids.iter().map(String::as_str).zip(&pack.questions));
    let places = |quiz: &Quiz| {
        quiz.items().filter(|item| item.pack == slug).filter_map(|item| index.find(item)).collect()
    };
    let uses = quizzes.iter().map(|quiz| (quiz.title.clone(), places(quiz)));
    Ok(uses.filter(|(_, places): &(_, Vec<_>)| !places.is_empty()).collect())
}

async fn stored_uses(call: &Call, slug: &str) -> Result<Vec<(String, Vec<usize>)>, Refused> {
    let (pack, ids) = call.store.load_pack(slug).await?.ok_or(Code::UnknownPack)?;
    uses(call, slug, &pack, &ids).await
}

/// `done`, and which quizzes have lost a question by it.
fn with_losses(done: &str, quizzes: Vec<(String, Vec<usize>)>) -> String {
    let titles: Vec<String> = quizzes.iter().map(|(title, _)| format!("\"{title}\"")).collect();
    match titles.is_empty() {
        true => done.to_owned(),
        false => format!("{done} These quizzes now lack a question: {}", titles.join(", ")),
    }
}

pub async fn delete(call: &Call, slug: &str) -> Api<()> {
    own_pack(call, slug).await?;
    let quizzes = stored_uses(call, slug).await?;
    call.store.delete_pack(slug).await?;
    Ok(Reply::ok(with_losses("The pack is deleted.", quizzes), ()))
}

/// Stores a new, private pack, and returns its slug.
pub async fn add(
    call: &Call,
    owner: &Organiser,
    mut pack: Pack,
    title: &str,
) -> Result<String, Refused> {
    pack.title =
        tidy_title(title).map_err(|message| Refusal::new(Code::InvalidSetting, message))?;
    // The random start keeps it from ever replacing another, or passing for a built-in one.
    let words: String =
        judge::words(&pack.title).join("-").chars().filter(char::is_ascii).take(40).collect();
    let slug = format!("{}-{words}", names::code(secret::seed(), 8).to_lowercase())
        .trim_end_matches('-')
        .to_owned();
    let origin = Origin::New { private: true, owner: owner.id };
    call.store.save_pack(&slug, &pack, origin, drop).await?.ok_or(Code::Internal)?;
    Ok(slug)
}

pub async fn create(call: &Call, title: &str, copy_of: Option<String>) -> Result<String, Refused> {
    let owner = call.organiser().await?;
    let pack = match copy_of {
        Some(slug) => load(call, &readable_pack(call, &slug).await?.slug).await?,
        None => Pack::default(),
    };
    add(call, &owner, pack, title).await
}

pub async fn page(call: &Call, slug: &str, search: &str, from: usize) -> Result<PackPage, Refused> {
    let (entry, wanted) = (own_pack(call, slug).await?, judge::normalise(search));
    let (pack, ids) = call.store.load_pack(slug).await?.ok_or(Code::UnknownPack)?;
    let quizzes = uses(call, slug, &pack, &ids).await?;
    let matches = |(_, question): &(usize, &Question)| question.mentions(&wanted);
    let matching: Vec<_> = pack.questions.iter().enumerate().filter(matches).collect();
    let shown = matching
        .iter()
        .skip(from)
        .take(PAGE_SIZE)
        .map(|(at, question)| (*at, draft::from_question(question)));
    Ok(PackPage { pack: entry, questions: shown.collect(), matching: matching.len(), quizzes })
}

pub async fn edit(call: &Call, slug: &str, edit: Edit) -> Api<Option<(usize, Draft)>> {
    own_pack(call, slug).await?;
    let is_removal = matches!(edit, Edit::Remove { .. });
    let mut quizzes = if is_removal { stored_uses(call, slug).await? } else { Vec::new() };
    let mut locked = call.store.lock_pack(slug).await?.ok_or(Code::UnknownPack)?;
    let (Pack { title, questions, .. }, ids) = (&mut locked.pack, &mut locked.ids);
    // Another tab may have moved the question; only a change to the question itself is a conflict.
    let find = |questions: &[Question], at: usize, seen: &Draft| {
        let is_it = |at: &usize| {
            questions.get(*at).is_some_and(|question| draft::from_question(question) == *seen)
        };
        [at].into_iter().chain(0..questions.len()).find(is_it).ok_or(Code::EditConflict)
    };
    let mut touched = None;
    match edit {
        Edit::Rename { from, .. } if from != *title => return Err(Code::EditConflict.into()),
        Edit::Rename { to, .. } => *title = tidy_title(&to).map_err(invalid)?,
        Edit::Share(shared) => locked.private = !shared,
        Edit::Add(new) => {
            touched = Some(questions.len());
            questions.push(draft::to_question(&new).map_err(invalid)?);
            ids.push(None);
        }
        Edit::Change { at, seen, to } => {
            let at = *touched.insert(find(questions, at, &seen)?);
            questions[at] = draft::to_question(&to).map_err(invalid)?;
        }
        Edit::Move { at, seen, to } => {
            let at = find(questions, at, &seen)?;
            let (moved, id, to) = (questions.remove(at), ids.remove(at), to.min(questions.len()));
            questions.insert(to, moved);
            ids.insert(to, id);
        }
        Edit::Copy { at, seen } => {
            let at = find(questions, at, &seen)?;
            questions.insert(at + 1, questions[at].clone());
            ids.insert(at + 1, None);
        }
        Edit::Remove { at, seen } => {
            let at = find(questions, at, &seen)?;
            questions.remove(at);
            ids.remove(at);
            quizzes.retain(|(_, places)| places.contains(&at));
        }
    }
    Refusal::unless_within("The number of questions", questions.len(), 0..=MAX_QUESTIONS)?;
    let stored = touched.map(|at| (at, draft::from_question(&questions[at])));
    locked.commit().await?;
    Ok(Reply::ok(with_losses("Saved.", quizzes), stored))
}

/// Judges as a game would: with the pack's mode and its other answers.
pub async fn review(
    call: &Call,
    slug: &str,
    draft: &Draft,
    guess: &str,
) -> Result<Review, Refused> {
    own_pack(call, slug).await?;
    let (pack, question) = (load(call, slug).await?, draft::to_question(draft).map_err(invalid)?);
    let mode = pack.judge.unwrap_or(call.settings.judge);
    let mut warnings = packs::warnings(&question, mode);
    let verdict = Guess::parse(guess).ok().map(|guess| {
        let known = Known::new(pack.questions.iter().map(|other| other.answer.as_str()));
        let ruling = question.rule(guess.as_str(), Judging { mode, known: &known });
        (verdict_of(&ruling), ruling.to_string())
    });
    if !question.can_be_typed() {
        warnings.push("Solo leaves this question out, since it needs its choices.".to_owned());
    }
    let missing =
        call.store.missing_media(&Pack { questions: vec![question], ..Pack::default() }).await?;
    warnings
        .extend(missing.iter().map(|name| format!("The file {name} is missing. Add it again.")));
    Ok(Review { warnings, verdict })
}
