use std::ops::RangeInclusive;

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::hunt::{HuntId, HuntState};

pub const PASSWORD_CHARS: RangeInclusive<usize> = 8..=256;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
pub struct AccountView {
    pub name: String,
    pub is_admin: bool,
    pub hunts: Vec<HuntEntry>,
    pub tokens: Vec<TokenEntry>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
pub struct HuntEntry {
    pub id: HuntId,
    pub title: String,
    pub state: HuntState,
    pub featured: bool,
}

/// The token itself is shown once, when it is made.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
pub struct TokenEntry {
    pub id: i64,
    pub label: String,
}
