//! Organisers' Markdown as sanitised HTML.

use std::sync::LazyLock;

use ammonia::{Builder, UrlRelative};
use percent_encoding::percent_decode_str;
use protocol::{Code, Refusal, phrase};
use pulldown_cmark::{Event, Options, Parser, Tag, TagEnd, html::push_html};
use quick_cache::{Weighter, sync::Cache};

use crate::aside::MARKDOWN;

/// The sanitiser's work on each tag grows with the tags that are open around it.
const MAX_DEPTH: usize = 32;
/// HTML lets these go unclosed without nesting, so a written-out table may leave many open.
const LOOSE_TAGS: [&str; 8] = ["p", "li", "dd", "dt", "td", "th", "tr", "option"];
const MAX_LOOSE: usize = 2000;
const EMPTY_TAGS: [&str; 8] = ["br", "hr", "img", "wbr", "col", "area", "input", "source"];
const KEPT_BYTES: u64 = 64 << 20;

/// Where a bare file name in a link or image is looked for.
#[derive(Clone, Default, PartialEq, Eq, Hash)]
pub struct Folder {
    pub path: String,
    /// The name and address of each file in it.
    pub files: Vec<(String, String)>,
}

type Source = (String, Folder);

#[derive(Clone)]
struct Size;

impl Weighter<Source, String> for Size {
    fn weight(&self, source: &Source, html: &String) -> u64 {
        (source.0.len() + html.len() + size_of::<(Source, String)>()) as u64
    }
}

/// Sanitised HTML.
pub async fn render(markdown: String, files: Folder) -> Result<String, Refusal> {
    static KEPT: LazyLock<Cache<Source, String, Size>> =
        LazyLock::new(|| Cache::with_weighter(4096, KEPT_BYTES, Size));
    let source = (markdown, files);
    let work = async {
        let (markdown, files) = source.clone();
        MARKDOWN.run(move || sanitised(&markdown, files)).await
    };
    KEPT.get_or_insert_async(&source, work).await
}

/// Refuses texts that could not be shown as they are meant.
pub async fn check(texts: Vec<String>) -> Result<(), Refusal> {
    if MARKDOWN.run(move || texts.iter().all(|text| is_shallow(&html(text)))).await? {
        return Ok(());
    }
    let message = phrase!(quotes_lists_and_tags_can_be, n = MAX_DEPTH);
    Err(Refusal::new(Code::InvalidSetting, message))
}

fn html(markdown: &str) -> String {
    let (mut html, options) =
        (String::new(), Options::ENABLE_TABLES | Options::ENABLE_STRIKETHROUGH);
    let events = Parser::new_ext(markdown, options).into_offset_iter();
    push_html(&mut html, events.map(|(event, span)| as_typed(markdown, event, span)));
    html
}

/// In a puzzle, line breaks, sums and blanks are clues, not markup.
fn as_typed<'a>(markdown: &'a str, event: Event<'a>, span: std::ops::Range<usize>) -> Event<'a> {
    let is_factor = |c: Option<char>| c.is_some_and(|c| c.is_ascii_digit() || c == ')' || c == '(');
    let (before, after) =
        (markdown[..span.start].chars().next_back(), markdown[span.end..].chars().next());
    let touches_a_figure =
        [before, after].into_iter().any(|c| c.is_some_and(|c| c.is_ascii_digit()));
    let is_product = touches_a_figure
        && [before, after].into_iter().all(|c| is_factor(c) || c.is_some_and(char::is_alphabetic));
    let typed = markdown[span].trim();
    match event {
        Event::SoftBreak => Event::HardBreak,
        Event::Rule if typed.contains('_') => Event::Html(format!("<p>{typed}</p>").into()),
        Event::Start(Tag::Emphasis) | Event::End(TagEnd::Emphasis) if is_product => {
            Event::Text("*".into())
        }
        event => event,
    }
}

/// Markdown ends an address at a space, which the names of people's files often hold.
fn with_whole_names(markdown: &str, folder: &Folder) -> String {
    let spaced = folder.files.iter().filter(|(name, _)| name.contains(' '));
    spaced.fold(markdown.to_owned(), |text, (name, address)| {
        text.replace(&format!("]({name})"), &format!("]({address})"))
    })
}

fn is_shallow(html: &str) -> bool {
    // Each open tag, and how deep it is.
    let mut open: Vec<(&str, usize)> = Vec::new();
    for tag in html.split('<').skip(1) {
        let (end, rest) = tag.strip_prefix('/').map_or((false, tag), |rest| (true, rest));
        let name =
            rest.split(|c: char| c == '>' || c == '/' || c.is_whitespace()).next().unwrap_or("");
        let is_among = |names: &[&str]| names.iter().any(|own| own.eq_ignore_ascii_case(name));
        if end {
            let start = open.iter().rposition(|(own, _)| own.eq_ignore_ascii_case(name));
            // Other tags outlive the block that they were opened in.
            let is_closed = |at: &usize| open[*at].1 == open[open.len() - 1].1;
            open.truncate(start.filter(is_closed).unwrap_or(open.len()));
        } else if name.starts_with(|c: char| c.is_ascii_alphabetic()) && !is_among(&EMPTY_TAGS) {
            let depth =
                open.last().map_or(0, |(_, depth)| *depth) + usize::from(!is_among(&LOOSE_TAGS));
            if depth > MAX_DEPTH || open.len() > MAX_LOOSE {
                return false;
            }
            open.push((name, depth));
        }
    }
    true
}

fn sanitised(markdown: &str, files: Folder) -> String {
    // A stored text may be older than the limit.
    let html = Some(html(&with_whole_names(markdown, &files))).filter(|html| is_shallow(html));
    let html = html.unwrap_or_else(|| format!("<pre>{}</pre>", ammonia::clean_text(markdown)));
    Builder::default()
        .url_relative(UrlRelative::Custom(Box::new(Locate(files))))
        // A wide block scrolls, which a keyboard can do only if it takes the focus.
        .set_tag_attribute_value("pre", "tabindex", "0")
        .set_tag_attribute_value("table", "tabindex", "0")
        .clean(&html)
        .to_string()
}

struct Locate(Folder);

impl ammonia::UrlRelativeEvaluate<'_> for Locate {
    fn evaluate<'url>(&self, address: &'url str) -> Option<std::borrow::Cow<'url, str>> {
        let (Folder { path, files }, name) =
            (&self.0, percent_decode_str(address).decode_utf8_lossy());
        Some(match files.iter().find(|(own, _)| *own == name) {
            Some((_, versioned)) => versioned.clone().into(),
            None if address.contains(['/', '#']) => address.into(),
            None => format!("{path}{address}").into(),
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_puzzles_lines_sums_blanks_and_file_names_stay_as_typed() {
        let files = vec![("old map.png".into(), "/f/old%20map.png?v=1".into())];
        for (typed, shown) in [
            ("Hill\nOwl", "<p>Hill<br>\nOwl</p>"),
            ("2*3*4 and 5*x*y", "<p>2*3*4 and 5*x*y</p>"),
            ("a *real* un*bend*ing one", "<p>a <em>real</em> un<em>bend</em>ing one</p>"),
            ("_ _ _", "<p>_ _ _</p>"),
            ("---", "<hr>"),
            ("![](old map.png)", "<p><img src=\"/f/old%20map.png?v=1\" alt=\"\"></p>"),
        ] {
            assert_eq!(
                sanitised(typed, Folder { path: "/f/".into(), files: files.clone() }).trim(),
                shown
            );
        }
    }

    #[test]
    fn depth_counts_and_length_does_not() {
        let table = format!("<table>{}</table>", "<tr><td>a<td><b>b</b><br>".repeat(300));
        let prose = "> *One* **two**\n\n- a\n  - b\n\n".repeat(500);
        for text in [">".repeat(MAX_DEPTH), "- ".repeat(MAX_DEPTH) + "x", table, prose] {
            assert!(is_shallow(&html(&text)), "{text:.40}");
        }
        for part in [">", "- ", "<div>", "<b>x\n\n", "<li><dd>"] {
            assert!(!is_shallow(&html(&(part.repeat(5000) + "x"))), "{part}");
        }
    }

    #[test]
    fn a_stored_text_that_is_too_deep_is_shown_as_it_was_typed() {
        let shown = sanitised(&format!("{}<b>x", ">".repeat(40)), Folder::default());
        assert_eq!(shown, format!("<pre tabindex=\"0\">{}&lt;b&gt;x</pre>", "&gt;".repeat(40)));
    }
}
