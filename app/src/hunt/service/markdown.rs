use ammonia::{Builder, UrlRelative};
use pulldown_cmark::{Options, Parser, html::push_html};

/// Sanitised HTML. A bare file name in a link or image is looked for in the folder `files`.
pub fn render(markdown: &str, files: String) -> String {
    let mut html = String::new();
    push_html(
        &mut html,
        Parser::new_ext(markdown, Options::ENABLE_TABLES | Options::ENABLE_STRIKETHROUGH),
    );
    let locate = Locate(files);
    Builder::default()
        .url_relative(UrlRelative::Custom(Box::new(locate)))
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
