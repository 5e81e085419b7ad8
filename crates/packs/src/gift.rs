//! Moodle's GIFT: a question's text with its answers in braces.

use protocol::question::Kind;
use rules::Record;

use crate::{Format, Reading, limits, reading::Flaw, text::blocks};

/// Where any of `marks` stands in `text` without a backslash before it.
fn unescaped<'a>(text: &'a str, marks: &'a [char]) -> impl Iterator<Item = usize> + 'a {
    let mut is_escaped = false;
    text.char_indices().filter_map(move |(at, c)| {
        let found = !is_escaped && marks.contains(&c);
        is_escaped = !is_escaped && c == '\\';
        found.then_some(at)
    })
}

fn cut<'a>(text: &'a str, mark: &str) -> Option<(&'a str, &'a str)> {
    let at = unescaped(text, &[mark.chars().next()?]).find(|at| text[*at..].starts_with(mark))?;
    Some((&text[..at], &text[at + mark.len()..]))
}

pub fn fits(text: &str) -> bool {
    let opens_answers = |rest: &str| {
        let word: String =
            rest.trim_start().chars().take_while(|c| !matches!(c, '}' | '#')).take(6).collect();
        word.starts_with(['=', '~']) || rest.trim_start().starts_with('#') || truth(&word).is_some()
    };
    unescaped(text, &['{']).any(|at| opens_answers(&text[at + 1..]))
}

fn truth(word: &str) -> Option<&'static str> {
    match word.trim().to_uppercase().as_str() {
        "T" | "TRUE" => Some("True"),
        "F" | "FALSE" => Some("False"),
        _ => None,
    }
}

pub fn read(text: &str) -> Reading {
    let mut reading = Reading::new(Format::Gift);
    let lines = (1..).zip(text.lines()).filter(|(_, line)| !line.trim_start().starts_with("//"));
    // A blank line between braces does not end a question.
    let mut in_braces = false;
    let holds = |line: &str| {
        in_braces =
            unescaped(line, &['{', '}']).last().map_or(in_braces, |at| line[at..].starts_with('{'));
        in_braces
    };
    let mut theme = String::new();
    for (line, block) in blocks(lines, holds) {
        let mut rest = block.trim();
        if let Some(category) = rest.strip_prefix("$CATEGORY:") {
            let (path, after) = category.split_once('\n').unwrap_or((category, ""));
            (theme, rest) = (path.rsplit('/').next().unwrap_or_default().to_owned(), after);
        }
        if reading.is_overfull() {
            break;
        } else if rest.len() > limits::MAX_ENTRY_BYTES {
            reading.note(format!("line {line}"), limits::too_long("The entry"));
        } else if !rest.is_empty() {
            reading.add(
                || format!("line {line}"),
                question(rest).map(|question| Record { theme: theme.clone(), ..question }),
            );
        }
    }
    reading
}

/// Without its escapes, its format marker, and its markup if that marker says that it has some.
fn plain(text: &str, is_html: bool) -> String {
    let text = text.trim();
    let marker = ["[html]", "[moodle]", "[plain]", "[markdown]"]
        .into_iter()
        .find(|marker| text.starts_with(marker));
    let (mut chars, mut out) =
        (text[marker.map_or(0, str::len)..].chars().peekable(), String::new());
    let (is_html, mut in_tag) = (marker.map_or(is_html, |marker| marker == "[html]"), false);
    while let Some(c) = chars.next() {
        match c {
            '<' if is_html
                && chars.peek().is_some_and(|next| next.is_ascii_alphabetic() || *next == '/') =>
            {
                let name: String = chars.clone().take(3).collect();
                out.extend((name.starts_with("br") || name == "/p>").then_some('\n'));
                in_tag = true;
            }
            '>' if in_tag => in_tag = false,
            _ if in_tag => {}
            '\\' => out.push(
                chars
                    .next_if(|next| "~=#{}:\\n".contains(*next))
                    .map_or('\\', |c| if c == 'n' { '\n' } else { c }),
            ),
            '\n' => out.push(' '),
            _ => out.push(c),
        }
    }
    match marker {
        _ if is_html => html_escape::decode_html_entities(&out).into_owned(),
        Some("[markdown]") => out.replace("**", ""),
        _ => out,
    }
}

struct Choice<'a> {
    is_marked_wrong: bool,
    percent: f64,
    text: &'a str,
}

fn choices(body: &str) -> Vec<Choice<'_>> {
    let starts: Vec<usize> = unescaped(body, &['=', '~']).chain([body.len()]).collect();
    let choice = |mark: &str, text| {
        let text = str::trim(cut(text, "#").map_or(text, |(answer, _feedback)| answer));
        let weighted = text.strip_prefix('%').and_then(|rest| rest.split_once('%'));
        let weighted =
            weighted.and_then(|(percent, text)| Some((percent.parse().ok()?, text.trim())));
        let (percent, text) = weighted.unwrap_or((if mark == "~" { 0.0 } else { 100.0 }, text));
        Choice { is_marked_wrong: mark == "~", percent, text }
    };
    let marked =
        starts.windows(2).map(|span| choice(&body[span[0]..=span[0]], &body[span[0] + 1..span[1]]));
    [choice("=", &body[..starts[0]])]
        .into_iter()
        .chain(marked)
        .filter(|choice| !choice.text.is_empty())
        .collect()
}

fn question(block: &str) -> Result<Record, Flaw> {
    let block = block
        .strip_prefix("::")
        .and_then(|rest| cut(rest, "::"))
        .map_or(block, |(_name, rest)| rest)
        .trim();
    let is_html = block.starts_with("[html]");
    let mut question = Record { text: plain(block, false), ..Record::default() };
    let Some((before, (body, after))) =
        cut(block, "{").and_then(|(before, rest)| Some((before, cut(rest, "}")?)))
    else {
        return Err(Flaw::of(question, "It has no answers in braces."));
    };
    question.text = plain(before, false);
    if cut(after, "{").is_some() {
        return Err(Flaw::of(
            question,
            "It has more than one set of answers; put a blank line between questions.",
        ));
    }
    if after.chars().any(char::is_alphanumeric) {
        question.text = format!("{} _____ {}", question.text, plain(after, is_html));
    }
    let (body, feedback) = cut(body, "####").unwrap_or((body, ""));
    question.explanation = Some(plain(feedback, is_html));
    let (body, all) = (body.trim(), choices(body.trim().trim_start_matches('#')));
    if body.is_empty() {
        return Err(Flaw::of(question, "An essay question has no right answer to judge."));
    }
    if let Some(answer) = truth(cut(body, "#").map_or(body, |(word, _)| word)) {
        return Ok(Record { kind: Some(Kind::TrueFalse), answer: answer.to_owned(), ..question });
    }
    if all.iter().all(|choice| !choice.is_marked_wrong && choice.text.contains("->")) {
        return Err(Flaw::of(question, "Matching questions are not supported."));
    }
    // Part credit is no credit here, unless no answer has more.
    let best = all.iter().map(|choice| choice.percent).fold(0.0, f64::max);
    let (right, others): (Vec<_>, Vec<_>) = all
        .iter()
        .partition(|choice| choice.percent > 0.0 && (choice.percent >= 100.0 || best < 100.0));
    let texts = |choices: &[&Choice]| {
        choices.iter().map(|choice| plain(choice.text, is_html)).collect::<Vec<_>>()
    };
    let Some((first, more)) = right.split_first() else {
        return Err(Flaw::of(question, "No answer is marked as right."));
    };
    question.answer = plain(first.text, is_html);
    if body.starts_with('#') {
        let Some((value, tolerance)) = range(first.text) else {
            return Err(Flaw::of(question, "Its answer is not a number or a range."));
        };
        let accept =
            more.iter().filter_map(|choice| Some(range(choice.text)?.0.to_string())).collect();
        return Ok(Record {
            kind: Some(Kind::Number),
            answer: value.to_string(),
            accept,
            tolerance: Some(tolerance).filter(|t| *t > 0.0),
            ..question
        });
    }
    if all.iter().any(|choice| choice.is_marked_wrong) {
        return Ok(Record {
            also_right: texts(more),
            pick_all: best < 100.0,
            wrong: texts(&others),
            ..question
        });
    }
    Ok(Record { accept: texts(more), ..question })
}

/// The middle and half the width of `1822`, `3.14:0.01` or `1..5`.
fn range(text: &str) -> Option<(f64, f64)> {
    let number = |text: &str| text.trim().parse::<f64>().ok().filter(|number| number.is_finite());
    let (middle, half) = match (text.split_once(".."), text.split_once(':')) {
        (Some((low, high)), _) => {
            (f64::midpoint(number(low)?, number(high)?), (number(high)? - number(low)?).abs() / 2.0)
        }
        (_, Some((value, tolerance))) => (number(value)?, number(tolerance)?),
        _ => (number(text)?, 0.0),
    };
    // Twelve digits are more than anyone writes, and fewer than rounding spoils.
    Some((format!("{middle:.11e}").parse().ok()?, format!("{half:.9e}").parse().ok()?))
}
