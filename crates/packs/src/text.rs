use std::borrow::Cow;

use encoding_rs::{Encoding, UTF_8, WINDOWS_1252};

use crate::{Unreadable, limits};

/// Follows a byte-order mark; without one, what is not UTF-8 is what Windows saves.
pub fn decode(bytes: &[u8]) -> Result<Cow<'_, str>, Unreadable> {
    let is_utf8 = Encoding::utf8_valid_up_to(bytes) == bytes.len();
    let text = if is_utf8 { UTF_8 } else { WINDOWS_1252 }.decode(bytes).0;
    if text.len() > limits::MAX_TEXT_BYTES {
        return Err(limits::too_much_text());
    }
    if text.contains('\0') {
        return Err(Unreadable::new(
            "The file is not text in an encoding that can be read. Save it as UTF-8.",
        ));
    }
    Ok(if text.contains('\r') {
        text.replace("\r\n", "\n").replace('\r', "\n").into()
    } else {
        text
    })
}

/// Removes what a web page or a database leaves in a text: paired tags of style, and escaped quotes.
pub fn unmarked(text: &str) -> String {
    let mut plain = text.replace("\\'", "'");
    if plain.contains("</") {
        for tag in ["i", "b", "u", "em", "strong"] {
            let (open, close) = (format!("<{tag}>"), format!("</{tag}>"));
            // Tags with nothing between them are the subject of a question about HTML.
            if plain.contains(&open)
                && plain.contains(&close)
                && !plain.contains(&format!("{open}{close}"))
            {
                plain = plain.replace(&open, "").replace(&close, "");
            }
        }
    }
    plain
}

/// Runs of lines between blank ones, each with the number of its first line.
pub fn blocks<'a>(
    lines: impl Iterator<Item = (usize, &'a str)>,
    mut goes_on: impl FnMut(&str) -> bool,
) -> Vec<(usize, String)> {
    let (mut blocks, mut is_open) = (Vec::<(usize, String)>::new(), false);
    let mut is_held = false;
    for (number, line) in lines {
        match (line.trim().is_empty(), blocks.last_mut()) {
            (true, _) => is_open &= is_held,
            (false, Some((_, block))) if is_open => block.extend(["\n", line]),
            (false, _) => {
                blocks.push((number, line.to_owned()));
                is_open = true;
            }
        }
        is_held = goes_on(line);
    }
    blocks
}

/// Without the code fence around text that was copied from a chat. Line numbers stay as they were.
pub fn unfenced(text: &str) -> &str {
    let inside = text.trim().strip_prefix("```").and_then(|rest| rest.strip_suffix("```"));
    inside.and_then(|inside| Some(&inside[inside.find('\n')?..])).unwrap_or(text)
}
