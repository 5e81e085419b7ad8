//! Parts that several features share.

pub mod browser;
pub mod countdown;
pub mod form;
mod page;

pub use page::{Confetti, Credit, NotFound, PackOptions, Problem, loaded};
