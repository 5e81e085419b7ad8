use leptos::{
    prelude::*,
    server_fn::codec::{GetUrl, Json},
};
use protocol::{
    Reply,
    editor::{Draft, Edit, PackEntry, PackPage, Review},
};
#[cfg(feature = "ssr")]
use {super::service, crate::backend::Call};

use crate::api::Refused;

#[server(prefix = "/api", endpoint = "organiser/packs", input = GetUrl)]
pub async fn list_packs() -> Result<Reply<Vec<PackEntry>>, Refused> {
    let call = Call::reading()?;
    Ok(Reply::ok("Your packs.", call.store.packs_of(&call.organiser().await?, None).await?))
}

/// Makes an empty pack, or a copy of one. Returns its slug.
#[server(prefix = "/api", endpoint = "organiser/packs", input = Json)]
pub async fn create_pack(title: String, copy_of: Option<String>) -> Result<Reply<String>, Refused> {
    Ok(Reply::ok("The pack is made.", service::create(&Call::acting()?, &title, copy_of).await?))
}

/// `from` is how many of the matching questions to pass over.
#[server(prefix = "/api", endpoint = "organiser/pack", input = GetUrl)]
pub async fn read_pack(
    slug: String,
    search: Option<String>,
    from: Option<usize>,
) -> Result<Reply<PackPage>, Refused> {
    let page =
        service::page(&Call::reading()?, &slug, &search.unwrap_or_default(), from.unwrap_or(0))
            .await?;
    Ok(Reply::ok("The pack.", page))
}

/// Returns the place and the stored form of the question that was added or changed.
#[server(prefix = "/api", endpoint = "organiser/pack", input = Json)]
pub async fn edit_pack(slug: String, edit: Edit) -> Result<Reply<Option<(usize, Draft)>>, Refused> {
    service::edit(&Call::acting()?, &slug, edit).await
}

#[server(prefix = "/api", endpoint = "organiser/pack/delete", input = Json)]
pub async fn delete_pack(slug: String) -> Result<Reply<()>, Refused> {
    service::delete(&Call::acting()?, &slug).await
}

#[server(prefix = "/api", endpoint = "organiser/pack/review", input = Json)]
pub async fn review_question(
    slug: String,
    draft: Draft,
    guess: String,
) -> Result<Reply<Review>, Refused> {
    Ok(Reply::ok(
        "What the judge makes of it.",
        service::review(&Call::reading()?, &slug, &draft, &guess).await?,
    ))
}
