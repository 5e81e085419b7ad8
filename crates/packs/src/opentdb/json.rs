use base64::{Engine, prelude::BASE64_STANDARD};
use percent_encoding::percent_decode_str;
use protocol::pack::Difficulty;
use rules::Record;
use serde::Deserialize;
use serde_json::{Value, value::RawValue};

use super::CREDIT;
use crate::{Format, Reading, Unreadable, limits};

#[derive(Deserialize)]
struct Entry {
    #[serde(default, rename = "type")]
    kind: String,
    #[serde(default)]
    difficulty: String,
    #[serde(default)]
    category: String,
    question: String,
    correct_answer: Value,
    #[serde(default)]
    incorrect_answers: Vec<Value>,
}

#[derive(Clone, Copy)]
enum Encoding {
    Html,
    Url,
    Base64,
}

impl Encoding {
    /// The service encodes every string of a result alike, so the fixed words give it away.
    fn of(entry: &Entry) -> Self {
        let decoded = |text| Self::Base64.decode(text).unwrap_or_default();
        let url_safe = |c: char| c.is_ascii_alphanumeric() || "%+-_.~".contains(c);
        if matches!(&*decoded(&entry.kind), "multiple" | "boolean")
            || Difficulty::parse(&decoded(&entry.difficulty)).is_some()
        {
            Self::Base64
        } else if entry.question.contains(['%', '+'])
            && entry.question.chars().chain(entry.category.chars()).all(url_safe)
        {
            Self::Url
        } else {
            Self::Html
        }
    }

    fn decode(self, text: &str) -> Result<String, String> {
        let bytes = match self {
            Self::Html => return Ok(html_escape::decode_html_entities(text).into_owned()),
            // Both URL encodings write a real plus as %2B, so a plus is always a space.
            Self::Url => Some(percent_decode_str(&text.replace('+', " ")).collect()),
            Self::Base64 => BASE64_STANDARD.decode(text).ok(),
        };
        let decoded = bytes.and_then(|bytes| String::from_utf8(bytes).ok());
        decoded.ok_or_else(|| "A text is not in the encoding of the rest of its entry.".to_owned())
    }
}

/// Reads a reply of the API, or a bare list of its results.
pub fn read(text: &str) -> Result<Reading, Unreadable> {
    #[derive(Deserialize)]
    struct ApiReply<'a> {
        #[serde(borrow)]
        results: Vec<&'a RawValue>,
    }
    let entries = if text.trim_start().starts_with('[') {
        serde_json::from_str(text)
    } else {
        serde_json::from_str(text).map(|reply: ApiReply| reply.results)
    };
    let entries = entries.map_err(|error| {
        Unreadable::new(format!("The file is not Open Trivia DB JSON: {error}."))
    })?;
    let mut reading = Reading::new(Format::Opentdb);
    reading.pack.credit = Some(CREDIT.to_owned());
    for (at, entry) in entries.into_iter().enumerate() {
        reading.add(|| format!("question {}", at + 1), question(entry).map_err(Into::into));
        reading.check_size()?;
    }
    Ok(reading)
}

fn question(raw: &RawValue) -> Result<Record, String> {
    if raw.get().len() > limits::MAX_ENTRY_BYTES {
        return Err(limits::too_long("The entry"));
    }
    let entry: Entry = serde_json::from_str(raw.get()).map_err(|error| {
        let error = error.to_string();
        format!("Cannot be read: {}.", error.split(" at line ").next().unwrap_or(&error))
    })?;
    let encoding = Encoding::of(&entry);
    let choice = |value: &Value| match value {
        Value::String(text) => encoding.decode(text),
        Value::Null => Ok(String::new()),
        Value::Array(_) | Value::Object(_) => Err("An answer must be one text.".to_owned()),
        other => Ok(other.to_string()),
    };
    Ok(Record {
        theme: encoding.decode(&entry.category)?,
        text: encoding.decode(&entry.question)?,
        answer: choice(&entry.correct_answer)?,
        wrong: entry.incorrect_answers.iter().map(choice).collect::<Result<_, _>>()?,
        difficulty: Difficulty::parse(&encoding.decode(&entry.difficulty)?),
        ..Record::default()
    })
}
