use std::io::{self, IsTerminal};

use indicatif::{ProgressBar, ProgressStyle};

/// A bar on standard error until it is dropped, or one line where that is no terminal.
pub fn step(label: &'static str, count: u64) -> ProgressBar {
    if !io::stderr().is_terminal() {
        eprintln!("{label}: {count}");
    }
    let style = ProgressStyle::with_template("{msg} {wide_bar} {pos}/{len} {elapsed}")
        .unwrap_or_else(|_| ProgressStyle::default_bar());
    ProgressBar::new(count).with_style(style).with_message(label)
}
