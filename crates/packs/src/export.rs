use std::{
    io::{Seek, Write},
    str::FromStr,
};

use base64::{Engine, prelude::BASE64_STANDARD};
use html_escape::{encode_double_quoted_attribute, encode_text};
use protocol::{
    editor::MAX_ZIP_BYTES,
    question::{Layout, Pick},
};
use rules::{
    Pack, Question, Seed,
    question::{Key, Manner, Prompt},
};

use crate::{Unreadable, media::sniff, native, pack_zip, sheet};

/// Gives the content of a file by its name, if there is such a file.
pub type Fetch<'a> = &'a mut dyn FnMut(&str) -> Result<Option<Vec<u8>>, Unreadable>;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ExportFormat {
    Pack,
    Csv,
    Xlsx,
    /// The pack format with its pictures and sounds.
    Zip,
    /// A page to print, with the answers on a sheet of their own.
    Html,
}

impl FromStr for ExportFormat {
    type Err = String;

    fn from_str(name: &str) -> Result<Self, String> {
        match name.to_lowercase().as_str() {
            "pack" | "toml" => Ok(Self::Pack),
            "csv" => Ok(Self::Csv),
            "xlsx" => Ok(Self::Xlsx),
            "zip" => Ok(Self::Zip),
            "html" | "print" => Ok(Self::Html),
            _ => Err(format!("\"{name}\" is not a format; use pack, csv, xlsx, zip or html")),
        }
    }
}

impl ExportFormat {
    /// Its media type, and the ending of its file's name.
    pub fn file_type(self) -> (&'static str, &'static str) {
        match self {
            Self::Pack => ("application/toml", "toml"),
            Self::Csv => ("text/csv; charset=utf-8", "csv"),
            Self::Xlsx => {
                ("application/vnd.openxmlformats-officedocument.spreadsheetml.sheet", "xlsx")
            }
            Self::Html => ("text/html; charset=utf-8", "html"),
            Self::Zip => ("application/zip", "zip"),
        }
    }
}

/// Writes the pack to `out`, and returns what this format could not hold.
pub fn export(
    pack: &Pack,
    format: ExportFormat,
    fetch: Fetch<'_>,
    mut out: impl Write + Seek,
) -> Result<Option<&'static str>, Unreadable> {
    let mut write = |bytes: &[u8]| out.write_all(bytes).map_err(Unreadable::unwritten);
    match format {
        ExportFormat::Pack => write(native::write(pack).as_bytes()),
        ExportFormat::Csv => write(&sheet::write_csv(pack)?),
        ExportFormat::Xlsx => write(&sheet::write_xlsx(pack)?),
        ExportFormat::Html => printable(pack, fetch, write),
        ExportFormat::Zip => pack_zip::write(pack, fetch, out),
    }?;
    Ok(match format {
        ExportFormat::Zip => None,
        ExportFormat::Html => pack
            .questions
            .iter()
            .any(|q| q.prompt.audio.is_some())
            .then_some("A printed quiz cannot hold its sounds."),
        ExportFormat::Pack | ExportFormat::Csv | ExportFormat::Xlsx => {
            (pack.questions.iter().any(|q| q.prompt.media().next().is_some())).then_some(
                "This format holds only the names of pictures and sounds; zip holds the files too.",
            )
        }
    })
}

fn picture(prompt: &Prompt, fetch: Fetch<'_>) -> Result<String, Unreadable> {
    let content = prompt.image.as_deref().map(fetch).transpose()?.flatten().unwrap_or_default();
    let Some((media_type, _)) = sniff(&content) else { return Ok(String::new()) };
    let alt = encode_double_quoted_attribute(prompt.image_alt.as_deref().unwrap_or(""));
    let data = BASE64_STANDARD.encode(content);
    Ok(format!("<img alt=\"{alt}\" src=\"data:{media_type};base64,{data}\">"))
}

/// Shuffled by its text, so that every print of it is the same.
fn printed_layout(question: &Question) -> Layout {
    let seed = Seed(<sha2::Sha256 as sha2::Digest>::digest(&question.prompt.text).into());
    let mut layout =
        question.form.lay_out(&question.prompt.text, Manner::default(), &mut seed.generator(0));
    if layout.pick == Pick::InOrder && layout.choices == question.form.write().items {
        layout.choices.rotate_left(1);
    }
    layout
}

/// Such as "B, D: ", or nothing for a question without choices.
fn right_letters(question: &Question) -> String {
    let places = question.form.right_places(&printed_layout(question));
    let letters: Vec<String> = places.into_iter().map(protocol::question::letter).collect();
    if letters.is_empty() { String::new() } else { letters.join(", ") + ": " }
}

fn printable(
    pack: &Pack,
    fetch: Fetch<'_>,
    mut write: impl FnMut(&[u8]) -> Result<(), Unreadable>,
) -> Result<(), Unreadable> {
    let asked = |question: &Question, picture: String| {
        let layout = printed_layout(question);
        let line = |prompt: &String| match layout.pick {
            Pick::ForEach => format!("<li>{} ____</li>", encode_text(prompt)),
            _ => "<li>____________________</li>".to_owned(),
        };
        let prompts = match layout.prompts.iter().map(line).collect::<String>() {
            lines if lines.is_empty() => lines,
            lines => format!("<ol>{lines}</ol>"),
        };
        let choices: String = layout
            .choices
            .iter()
            .map(|choice| format!("<li>{}</li>", encode_text(choice)))
            .collect();
        let note =
            question.form.instruction().map(|note| format!(" <i>({note})</i>")).unwrap_or_default();
        let text = encode_text(&question.prompt.text);
        format!("<li><p>{text}{note}</p>{picture}{prompts}<ol type=\"A\">{choices}</ol><hr></li>\n")
    };
    let answered = |question: &Question| {
        let more = question
            .form
            .keys()
            .iter()
            .flat_map(Key::accepted)
            .map(|also| format!("Also: {also}."))
            .chain(question.prompt.explanation.clone());
        format!(
            "<li>{}<b>{}</b> {}</li>\n",
            right_letters(question),
            encode_text(&question.form.revealed()),
            encode_text(&more.collect::<Vec<_>>().join(" "))
        )
    };
    let (title, credit) =
        (encode_text(&pack.title), encode_text(pack.credit.as_deref().unwrap_or("")));
    let start = format!(
        "<!DOCTYPE html>\n<html lang=\"en\"><meta charset=\"utf-8\"><title>{title}</title>\n<style>\
         body{{font:12pt/1.4 system-ui,sans-serif;max-width:44rem;margin:2rem auto;padding:0 1rem}}\
         li{{break-inside:avoid}}p{{white-space:pre-line}}img{{max-width:100%;max-height:7cm}}\
         hr{{margin:2rem 0 1rem;border:0;border-top:1px dotted}}h2{{break-before:page}}</style>\n\
         <h1>{title}</h1><p>Name: ____________________</p>\n<ol>"
    );
    write(start.as_bytes())?;
    let mut written = 0;
    for question in &pack.questions {
        let entry = asked(question, picture(&question.prompt, fetch)?);
        written += entry.len();
        if written > MAX_ZIP_BYTES {
            return Err(Unreadable::unwritten(format!("it would pass {} MB", MAX_ZIP_BYTES >> 20)));
        }
        write(entry.as_bytes())?;
    }
    let answers: String = pack.questions.iter().map(answered).collect();
    let end = format!(
        "</ol><small>{credit}</small>\n<h2>Answers: {title}</h2>\n<ol>{answers}</ol></html>\n"
    );
    write(end.as_bytes())
}
