//! How a pack gets fairer each time it is played.

use protocol::{Code, Guess, Refusal, report::Dispute};
use rules::question::review;
use store::reports::DisputeRow;

use super::{invalid, own_pack};
use crate::{Call, aside};

pub async fn list(call: &Call, slug: &str) -> Result<Vec<Dispute>, Refusal> {
    own_pack(call, slug).await?;
    let rows = call.store.disputes(slug).await?.into_iter();
    let count = |count: i64| u32::try_from(count).unwrap_or(u32::MAX);
    let dispute = move |row: DisputeRow| Dispute {
        question: row.question.id.unwrap_or_default(),
        answer: row.question.form.revealed(),
        text: row.question.prompt.text,
        guess: row.guess,
        rejected: count(row.rejected),
        appealed: count(row.appealed),
        overruled: count(row.overruled),
    };
    let is_open = |row: &DisputeRow| !review::spells_out(&row.question, &row.guess);
    aside::REVIEWS.run(move || rows.filter(is_open).map(dispute).collect()).await
}

pub async fn accept(call: &Call, slug: &str, id: &str, guess: &str) -> Result<(), Refusal> {
    own_pack(call, slug).await?;
    let (guess, mut pack) =
        (Guess::parse(guess)?, call.store.lock_pack(slug).await?.ok_or(Code::UnknownPack)?);
    let old = pack.question(id).await?.ok_or(Code::EditConflict)?;
    pack.replace(&old, &mut review::accepting(old.clone(), &guess).map_err(invalid)?).await?;
    Ok(pack.commit().await?)
}
