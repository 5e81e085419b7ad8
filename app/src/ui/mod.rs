//! Parts that several features share.

pub mod browser;
pub mod countdown;
pub mod drafts;
pub mod fields;
pub mod follow;
pub mod form;
mod list;
mod media;
mod page;
pub mod sender;
pub mod sound;
pub mod status;
pub mod taps;
pub mod time;
mod watch;
pub mod wire;

pub use list::{Each, afresh, gradually};
pub use media::{Cueing, Media, rich};
pub use page::{Confetti, Credit, InEnglish, NotFound, PackOptions, Problem, loaded, shown_title};
pub use watch::watch_pages;
