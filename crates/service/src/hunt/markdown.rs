//! Organisers' Markdown as sanitised HTML.

use std::sync::LazyLock;

use ammonia::{Builder, UrlRelative};
use protocol::{Code, Refusal, phrase};
use pulldown_cmark::{Options, Parser, html::push_html};
use quick_cache::{Weighter, sync::Cache};

use crate::aside::MARKDOWN;

/// The sanitiser's work on each tag grows with the tags that are open around it.
const MAX_DEPTH: usize = 32;
/// HTML lets these go unclosed without nesting, so a written-out table may leave many open.
const LOOSE_TAGS: [&str; 8] = ["p", "li", "dd", "dt", "td", "th", "tr", "option"];
const MAX_LOOSE: usize = 2000;
const EMPTY_TAGS: [&str; 8] = ["br", "hr", "img", "wbr", "col", "area", "input", "source"];
const KEPT_BYTES: u64 = 64 << 20;

/// The Markdown, and the folder of its files.
type Source = (String, String);

#[derive(Clone)]
struct Size;

impl Weighter<Source, String> for Size {
    fn weight(&self, source: &Source, html: &String) -> u64 {
        (source.0.len() + html.len() + size_of::<(Source, String)>()) as u64
    }
}

/// Sanitised HTML. A bare file name in a link or image is looked for in the folder `files`.
pub async fn render(markdown: String, files: String) -> Result<String, Refusal> {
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
    push_html(&mut html, Parser::new_ext(markdown, options));
    html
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

fn sanitised(markdown: &str, files: String) -> String {
    // A stored text may be older than the limit.
    let html = Some(html(markdown)).filter(|html| is_shallow(html));
    let html = html.unwrap_or_else(|| format!("<pre>{}</pre>", ammonia::clean_text(markdown)));
    Builder::default()
        .url_relative(UrlRelative::Custom(Box::new(Locate(files))))
        // A wide block scrolls, which a keyboard can do only if it takes the focus.
        .set_tag_attribute_value("pre", "tabindex", "0")
        .clean(&html)
        .to_string()
}

struct Locate(String);

impl ammonia::UrlRelativeEvaluate<'_> for Locate {
    fn evaluate<'url>(&self, address: &'url str) -> Option<std::borrow::Cow<'url, str>> {
        Some(if address.contains(['/', '#']) {
            address.into()
        } else {
            format!("{}{address}", self.0).into()
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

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
        let shown = sanitised(&format!("{}<b>x", ">".repeat(40)), String::new());
        assert_eq!(shown, format!("<pre tabindex=\"0\">{}&lt;b&gt;x</pre>", "&gt;".repeat(40)));
    }
}
