//! Parts that several features share.

pub mod browser;
pub mod countdown;
pub mod fields;
pub mod follow;
pub mod form;
mod list;
mod page;
pub mod sender;
pub mod sound;
pub mod time;
pub mod wire;

pub use list::{Each, afresh};
pub use page::{Confetti, Credit, Media, NotFound, PackOptions, Problem, loaded};
