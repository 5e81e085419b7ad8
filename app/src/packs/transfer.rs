//! Files on their way in and out.

use std::path::Path;

use axum::body::Bytes;
use packs::{Exported, Unreadable, draft, media::Media};
use protocol::{
    Code, Refusal, Reply,
    editor::{ImportOptions, Imported},
};

use super::service;
use crate::{
    api::{Api, Refused},
    backend::{Call, aside},
};

const PREVIEWED: usize = 20;

/// The body is one line of [`ImportOptions`] as JSON, then the file. Nothing is kept between a
/// preview and the save, so the page sends the file for each.
pub async fn import_pack(
    call: &Call,
    body: impl Future<Output = Result<Bytes, Refusal>>,
) -> Api<Imported> {
    let owner = call.organiser().await?;
    let body = body.await?;
    let first_line = body.split(|byte| *byte == b'\n').next().unwrap_or_default();
    let unreadable = |error| {
        Refusal::new(
            Code::BadRequest,
            format!("The first line must be the options, as JSON: {error}."),
        )
    };
    let ImportOptions { file_name, title, columns, mended, save } =
        serde_json::from_slice(first_line).map_err(unreadable)?;
    let file = body.slice(body.len().min(first_line.len() + 1)..);
    let read = aside(move || {
        let stem =
            Path::new(&file_name).file_stem().and_then(|stem| stem.to_str()).unwrap_or("New pack");
        let mut reading = packs::read_with(&file, stem, columns.as_ref())?;
        reading.mend(&mended);
        Ok((if save { Vec::new() } else { reading.duplicates() }, reading))
    });
    let (duplicates, mut reading) = match read.await? {
        Err(Unreadable { message, columns: Some((columns, has_header)) }) => {
            return Ok(Reply {
                success: false,
                message: message.clone(),
                data: Imported::Unclear { message, columns, has_header },
            });
        }
        read => read?,
    };
    let title = title.unwrap_or_else(|| reading.pack.title.clone());
    if !save {
        let missing = call.store.missing_media(&reading.pack).await?;
        for name in
            missing.into_iter().filter(|name| reading.media.iter().all(|media| media.name != *name))
        {
            let message = "This picture or sound is not in the file; a zip can bring it, or add it in the editor.".to_owned();
            reading.problems.push(protocol::editor::Problem {
                place: name,
                message,
                remains: None,
            });
        }
        let (count, first) = (
            reading.pack.questions.len(),
            reading.pack.questions.iter().take(PREVIEWED).map(draft::from_question).collect(),
        );
        return Ok(Reply::ok(
            "Nothing is saved yet.",
            Imported::Preview { title, count, first, problems: reading.problems, duplicates },
        ));
    }
    if reading.pack.questions.is_empty() {
        return Err(Refusal::new(Code::BadFile, "The file has no usable question.").into());
    }
    for Media { name, content } in &reading.media {
        call.store.add_media(name, content).await?;
    }
    Ok(Reply::ok(
        "The pack is saved.",
        Imported::Saved { slug: service::add(call, &owner, reading.pack, &title).await? },
    ))
}

pub async fn export_pack(call: &Call, slug: &str, format: &str) -> Result<Exported, Refused> {
    service::readable_pack(call, slug).await?;
    let format =
        format.parse().map_err(|message: String| Refusal::new(Code::BadRequest, message))?;
    let (pack, media) = call.store.load_pack_with_media(slug).await?.ok_or(Code::UnknownPack)?;
    let media: Vec<Media> =
        media.into_iter().map(|(name, content)| Media { name, content }).collect();
    Ok(aside(move || packs::export(&pack, &media, format)).await??)
}

/// `family` is "image" or "audio". Returns the name for a question to use.
pub async fn upload_media(
    call: &Call,
    family: &str,
    body: impl Future<Output = Result<Bytes, Refusal>>,
) -> Api<String> {
    call.organiser().await?;
    let media = Media::new(body.await?.into(), family)
        .map_err(|message| Refusal::new(Code::BadFile, message))?;
    call.store.add_media(&media.name, &media.content).await?;
    Ok(Reply::ok("The file is saved.", media.name))
}
