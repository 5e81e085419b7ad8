use leptos::{
    prelude::*,
    server_fn::codec::{GetUrl, Json},
};
use protocol::{
    Reply,
    editor::{Deleted, Edit, PackEntry, PackPage, Review},
    question::Draft,
};
#[cfg(feature = "ssr")]
use {crate::serve, service::library};

use crate::api::{Patient, Refused};

#[server(prefix = "/api", endpoint = "organiser/packs", input = GetUrl, client = Patient)]
pub async fn list_packs() -> Result<Reply<Vec<PackEntry>>, Refused> {
    let call = serve::reading()?;
    Ok(Reply::ok("Your packs.", call.store.packs_of(&call.organiser().await?, None).await?))
}

/// Makes an empty pack, or a copy of one. Returns its slug.
#[server(prefix = "/api", endpoint = "organiser/packs", input = Json, client = Patient)]
pub async fn create_pack(title: String, copy_of: Option<String>) -> Result<Reply<String>, Refused> {
    Ok(Reply::ok("The pack is made.", library::create(&serve::acting()?, &title, copy_of).await?))
}

/// `from` is how many of the matching questions to pass over.
#[server(prefix = "/api", endpoint = "organiser/pack", input = GetUrl, client = Patient)]
pub async fn read_pack(
    slug: String,
    search: Option<String>,
    from: Option<usize>,
) -> Result<Reply<PackPage>, Refused> {
    let page =
        library::page(&serve::reading()?, &slug, &search.unwrap_or_default(), from.unwrap_or(0))
            .await?;
    Ok(Reply::ok("The pack.", page))
}

/// With its place; `None` if the pack has no question with that id.
#[server(prefix = "/api", endpoint = "organiser/pack/question", input = GetUrl, client = Patient)]
pub async fn read_question(
    slug: String,
    id: String,
) -> Result<Reply<Option<(usize, Draft)>>, Refused> {
    Ok(Reply::ok("The question.", library::question(&serve::reading()?, &slug, &id).await?))
}

/// Returns the place and the stored form of the question that was added or changed.
#[server(prefix = "/api", endpoint = "organiser/pack", input = Json, client = Patient)]
pub async fn edit_pack(slug: String, edit: Edit) -> Result<Reply<Option<(usize, Draft)>>, Refused> {
    Ok(library::edit(&serve::acting()?, &slug, edit).await?)
}

#[server(prefix = "/api", endpoint = "organiser/pack/delete", input = Json, client = Patient)]
pub async fn delete_pack(slug: String) -> Result<Reply<()>, Refused> {
    Ok(library::delete(&serve::acting()?, &slug).await?)
}

#[server(prefix = "/api", endpoint = "organiser/packs/deleted", input = GetUrl, client = Patient)]
pub async fn deleted_packs() -> Result<Reply<Vec<Deleted>>, Refused> {
    let call = serve::reading()?;
    Ok(Reply::ok("Your deleted packs.", call.store.deleted_packs(&call.organiser().await?).await?))
}

/// Returns its slug.
#[server(prefix = "/api", endpoint = "organiser/pack/restore", input = Json, client = Patient)]
pub async fn restore_pack(id: String) -> Result<Reply<String>, Refused> {
    Ok(Reply::ok("The pack is back, and private.", library::restore(&serve::acting()?, &id).await?))
}

#[server(prefix = "/api", endpoint = "organiser/pack/review", input = Json, client = Patient)]
pub async fn review_question(
    slug: String,
    draft: Draft,
    guess: String,
) -> Result<Reply<Review>, Refused> {
    Ok(Reply::ok(
        "What the judge makes of it.",
        library::review(&serve::reading()?, &slug, &draft, &guess).await?,
    ))
}
