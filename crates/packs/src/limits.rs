//! What bounds the memory of reading a file. Each is checked before that memory is taken.

use toml_parser::{Source, lexer::TokenKind};

use crate::Unreadable;

/// A pack or a hunt as text, once it is unpacked and decoded.
pub const MAX_TEXT_BYTES: usize = 128 << 20;
/// One line, cell or question of a file.
pub const MAX_ENTRY_BYTES: usize = 1 << 20;
const MAX_LINES: usize = 4_000_000;
/// The commas and brackets of JSON and YAML, each of which can make a value.
const MAX_MARKS: usize = 5_000_000;
/// TOML is parsed this many tokens at a time, or as soon after as a question ends.
const PART_TOKENS: usize = 20_000;
/// A parsed token takes about a hundred times its own size.
const MAX_TOKENS: usize = 2_000_000;

pub fn too_long(what: &str) -> String {
    format!("{what} is longer than {} MB.", MAX_ENTRY_BYTES >> 20)
}

pub fn too_much_text() -> Unreadable {
    Unreadable::new(format!("The file holds more than {} MB of text.", MAX_TEXT_BYTES >> 20))
}

pub fn check_lines(text: &str) -> Result<(), Unreadable> {
    for (number, line) in (1..).zip(text.lines()) {
        if line.len() > MAX_ENTRY_BYTES {
            return Err(Unreadable::new(too_long(&format!("Line {number}"))));
        }
        if number > MAX_LINES {
            return Err(Unreadable::new(format!("The file has more than {MAX_LINES} lines.")));
        }
    }
    Ok(())
}

pub fn check_marks(text: &str) -> Result<(), Unreadable> {
    let mut marks = text.bytes().filter(|byte| matches!(byte, b',' | b'[' | b'{' | b':'));
    match marks.nth(MAX_MARKS) {
        Some(_) => Err(Unreadable::new(format!("The file has more than {MAX_MARKS} values."))),
        None => Ok(()),
    }
}

/// Where TOML can be cut, before a line that starts with `header`, into parts that are small enough
/// to parse. The last is the end of the text.
pub fn toml_parts(text: &str, header: Option<&str>) -> Result<Vec<usize>, Unreadable> {
    let (mut ends, mut tokens) = (Vec::new(), 0);
    for token in Source::new(text).lex() {
        let end = token.span().end();
        let is_cut = |header| text[end..].trim_start_matches([' ', '\t']).starts_with(header);
        tokens += 1;
        if tokens > PART_TOKENS && token.kind() == TokenKind::Newline && header.is_some_and(is_cut)
        {
            ends.push(end);
            tokens = 0;
        } else if tokens > MAX_TOKENS {
            let line = text[..end].matches('\n').count() + 1;
            let message =
                format!("Line {line} is in a section of more than {MAX_TOKENS} values and lines.");
            return Err(Unreadable::new(message));
        }
    }
    ends.push(text.len());
    Ok(ends)
}
