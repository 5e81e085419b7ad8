use std::str::FromStr;

use base64::{Engine, prelude::BASE64_STANDARD};
use html_escape::{encode_double_quoted_attribute, encode_text};
use rules::{Pack, Question};

use crate::{
    Unreadable, archive,
    media::{Media, sniff},
    native, sheet,
};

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
    pub(crate) fn file_type(self) -> (&'static str, &'static str) {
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

pub struct Exported {
    pub bytes: Vec<u8>,
    pub media_type: &'static str,
    pub ending: &'static str,
    /// What this format could not hold.
    pub loss: Option<&'static str>,
}

pub fn export(pack: &Pack, media: &[Media], format: ExportFormat) -> Result<Exported, Unreadable> {
    let bytes = match format {
        ExportFormat::Pack => native::write(pack).into_bytes(),
        ExportFormat::Csv => sheet::write_csv(pack)?,
        ExportFormat::Xlsx => sheet::write_xlsx(pack)?,
        ExportFormat::Html => printable(pack, media).into_bytes(),
        ExportFormat::Zip => {
            let text = native::write(pack);
            let files =
                media.iter().map(|media| (format!("media/{}", media.name), &media.content[..]));
            archive::write(
                [(archive::PACK_FILE.to_owned(), text.as_bytes())].into_iter().chain(files),
            )?
        }
    };
    let (media_type, ending) = format.file_type();
    let loss = match format {
        ExportFormat::Zip => None,
        ExportFormat::Html => pack
            .questions
            .iter()
            .any(|q| q.audio.is_some())
            .then_some("A printed quiz cannot hold its sounds."),
        ExportFormat::Pack | ExportFormat::Csv | ExportFormat::Xlsx => {
            (pack.questions.iter().any(|q| q.media().next().is_some())).then_some(
                "This format holds only the names of pictures and sounds; zip holds the files too.",
            )
        }
    };
    Ok(Exported { bytes, media_type, ending, loss })
}

fn printable(pack: &Pack, media: &[Media]) -> String {
    let picture = |question: &Question| {
        let content =
            &media.iter().find(|media| Some(&media.name) == question.image.as_ref())?.content;
        let alt = encode_double_quoted_attribute(question.image_alt.as_deref().unwrap_or(""));
        Some(format!(
            "<img alt=\"{alt}\" src=\"data:{};base64,{}\">",
            sniff(content)?.0,
            BASE64_STANDARD.encode(content)
        ))
    };
    let asked = |question: &Question| {
        // In an order that says nothing about which is right.
        let mut choices = question.choices();
        choices.sort_by_cached_key(|choice| {
            <sha2::Sha256 as sha2::Digest>::digest(format!("{}{choice}", question.text)).to_vec()
        });
        let choices: String =
            choices.iter().map(|choice| format!("<li>{}</li>", encode_text(choice))).collect();
        let note = match (question.pick_all, question.items.is_empty()) {
            (true, _) => " <i>(Choose all that are right.)</i>",
            (_, false) => " <i>(Put these in order.)</i>",
            _ => "",
        };
        let (text, picture) = (encode_text(&question.text), picture(question).unwrap_or_default());
        format!("<li><p>{text}{note}</p>{picture}<ol type=\"A\">{choices}</ol><hr></li>\n")
    };
    let answered = |question: &Question| {
        let more = question
            .accept
            .iter()
            .map(|also| format!("Also: {also}."))
            .chain(question.explanation.clone());
        format!(
            "<li><b>{}</b> {}</li>\n",
            encode_text(&question.revealed_answer()),
            encode_text(&more.collect::<Vec<_>>().join(" "))
        )
    };
    let (title, credit) =
        (encode_text(&pack.title), encode_text(pack.credit.as_deref().unwrap_or("")));
    format!(
        "<!DOCTYPE html>\n<html lang=\"en\"><meta charset=\"utf-8\"><title>{title}</title>\n<style>\
         body{{font:12pt/1.4 system-ui,sans-serif;max-width:44rem;margin:2rem auto;padding:0 1rem}}\
         li{{break-inside:avoid}}p{{white-space:pre-line}}img{{max-width:100%;max-height:7cm}}\
         hr{{margin:2rem 0 1rem;border:0;border-top:1px dotted}}h2{{break-before:page}}</style>\n\
         <h1>{title}</h1><p>Name: ____________________</p>\n<ol>{}</ol><small>{credit}</small>\n\
         <h2>Answers: {title}</h2>\n<ol>{}</ol></html>\n",
        pack.questions.iter().map(asked).collect::<String>(),
        pack.questions.iter().map(answered).collect::<String>(),
    )
}
