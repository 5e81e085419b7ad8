//! Files on their way in and out.

use std::{io::BufReader, path::Path};

use packs::{
    Archive, Unreadable, draft,
    media::{Enclosed, Media},
};
use protocol::{
    Code, Refusal, Reply,
    editor::{ImportOptions, Imported, MAX_MEDIA_BYTES},
};

use super::service;
use crate::{
    api::{Api, Refused},
    backend::{
        Call, aside,
        transit::{Export, Upload, fetch},
    },
};

const PREVIEWED: usize = 20;
/// Room for an import's first line, with its mended rows.
const MAX_OPTIONS_BYTES: usize = 1 << 20;

/// The body is one line of [`ImportOptions`] as JSON, then the file. Nothing is kept between a
/// preview and the save, so the page sends the file for each.
pub async fn import_pack(call: &Call, mut body: Upload) -> Api<Imported> {
    let owner = call.organiser().await?;
    let first_line = body.first_line(MAX_OPTIONS_BYTES).await?;
    let unreadable = |error| {
        Refusal::new(
            Code::BadRequest,
            format!("The first line must be the options, as JSON: {error}."),
        )
    };
    let ImportOptions { file_name, title, columns, mended, save } =
        serde_json::from_slice(&first_line).map_err(unreadable)?;
    let mut file = BufReader::new(body.file().await?);
    let read = aside::FILES.run(move || {
        let stem =
            Path::new(&file_name).file_stem().and_then(|stem| stem.to_str()).unwrap_or("New pack");
        let mut reading = packs::read_with(&mut file, stem, columns.as_ref())?;
        let mended = reading.mend(&mended);
        Ok((if save { Vec::new() } else { reading.duplicates() }, mended, reading, file))
    });
    let (duplicates, mended, mut reading, file) = match read.await? {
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
            Imported::Preview {
                title,
                count,
                first,
                mended,
                problems: reading.problems,
                duplicates,
            },
        ));
    }
    if reading.pack.questions.is_empty() {
        return Err(Refusal::new(Code::BadFile, "The file has no usable question.").into());
    }
    if !reading.media.is_empty() {
        let mut archive = Archive::open(file)?;
        for Enclosed { name, path } in &reading.media {
            let content = archive.file(path, MAX_MEDIA_BYTES)?.ok_or(Code::BadFile)?;
            call.store.add_media(name, &content).await?;
        }
    }
    Ok(Reply::ok(
        "The pack is saved.",
        Imported::Saved { slug: service::add(call, &owner, reading.pack, &title).await? },
    ))
}

pub async fn export_pack(call: &Call, slug: &str, format: &str) -> Result<Export, Refused> {
    service::readable_pack(call, slug).await?;
    let format =
        format.parse().map_err(|message: String| Refusal::new(Code::BadRequest, message))?;
    let (pack, store) = (service::load(call, slug).await?, call.store.clone());
    Export::make(format, move |out| {
        packs::export(&pack, format, &mut |name| fetch(store.media(name)), out).map(drop)
    })
    .await
}

/// `family` is "image" or "audio". Returns the name for a question to use.
pub async fn upload_media(call: &Call, family: &str, body: Upload) -> Api<String> {
    call.organiser().await?;
    let media = Media::new(body.bytes(MAX_MEDIA_BYTES).await?, family)
        .map_err(|message| Refusal::new(Code::BadFile, message))?;
    call.store.add_media(&media.name, &media.content).await?;
    Ok(Reply::ok("The file is saved.", media.name))
}
