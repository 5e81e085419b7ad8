//! How a pack gets fairer each time it is played.

use judge::{Known, Verdict};
use packs::draft;
use protocol::{Code, Guess, Refusal, report::Dispute};
use rules::Judging;
use store::reports::DisputeRow;

use crate::{api::Refused, backend::Call, packs::service::own_pack};

pub async fn list(call: &Call, slug: &str) -> Result<Vec<Dispute>, Refused> {
    own_pack(call, slug).await?;
    // Only what the pack now spells out is left off, whichever mode its games are judged in.
    let judging = Judging { mode: judge::Mode::Exact, known: &Known::default() };
    let is_open =
        |row: &DisputeRow| row.question.rule(&row.guess, judging).verdict() != Verdict::Correct;
    let count = |count: i64| u32::try_from(count).unwrap_or(u32::MAX);
    let dispute = |row: DisputeRow| Dispute {
        question: row.fingerprint.to_string(),
        answer: row.question.revealed_answer(),
        text: row.question.text,
        guess: row.guess,
        rejected: count(row.rejected),
        appealed: count(row.appealed),
        overruled: count(row.overruled),
    };
    Ok(call.store.disputes(slug).await?.into_iter().filter(is_open).map(dispute).collect())
}

pub async fn accept(
    call: &Call,
    slug: &str,
    fingerprint: &str,
    guess: &str,
) -> Result<(), Refused> {
    own_pack(call, slug).await?;
    let (guess, mut locked) =
        (Guess::parse(guess)?, call.store.lock_pack(slug).await?.ok_or(Code::UnknownPack)?);
    let question = locked
        .pack
        .questions
        .iter_mut()
        .find(|question| fingerprint.parse() == Ok(question.fingerprint()));
    let question = question.ok_or(Code::EditConflict)?;
    let is_other = |text: &String| judge::normalise(text) != judge::normalise(guess.as_str());
    if !question.wrong.iter().all(is_other) {
        return Err(Refusal::new(
            Code::InvalidQuestion,
            "That is one of the question's wrong choices. Edit the question first.",
        )
        .into());
    }
    question.reject.retain(is_other);
    question.accept.push(guess.as_str().to_owned());
    // The same checks and limits as for any other edit.
    *question = draft::to_question(&draft::from_question(question))
        .map_err(|message| Refusal::new(Code::InvalidQuestion, message))?;
    Ok(locked.commit().await?)
}
