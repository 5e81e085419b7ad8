#[cfg(feature = "ssr")]
use {
    crate::backend::cookies,
    axum::http::{HeaderMap, header::ACCEPT_LANGUAGE, request::Parts},
};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Language {
    #[default]
    English,
    Spanish,
    German,
    French,
}

impl Language {
    /// In the order of the variants.
    pub const ALL: [Self; 4] = [Self::English, Self::Spanish, Self::German, Self::French];

    pub fn code(self) -> &'static str {
        match self {
            Self::English => "en",
            Self::Spanish => "es",
            Self::German => "de",
            Self::French => "fr",
        }
    }

    pub fn from_code(code: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|language| language.code().eq_ignore_ascii_case(code))
    }

    /// What it calls itself.
    pub fn name(self) -> &'static str {
        match self {
            Self::English => "English",
            Self::Spanish => "Español",
            Self::German => "Deutsch",
            Self::French => "Français",
        }
    }

    /// CLDR's category "one". Its "many", for whole millions, is left to the plural.
    pub fn is_singular(self, count: i64) -> bool {
        match self {
            Self::English | Self::Spanish | Self::German => count.unsigned_abs() == 1,
            Self::French => count.unsigned_abs() <= 1,
        }
    }
}

#[cfg(feature = "ssr")]
impl Language {
    pub fn of_request() -> Self {
        leptos::prelude::with_context(|parts: &Parts| Self::asked_in(&parts.headers))
            .unwrap_or_default()
    }

    /// The visitor's own choice, else the browser's, else English.
    pub fn asked_in(headers: &HeaderMap) -> Self {
        cookies::read(headers, cookies::LANGUAGE)
            .and_then(|code| Self::from_code(&code))
            .or_else(|| Self::preferred(headers.get(ACCEPT_LANGUAGE)?.to_str().ok()?))
            .unwrap_or_default()
    }

    /// The first of ours with the highest weight; a weight of 0 means "not this one".
    fn preferred(accepted: &str) -> Option<Self> {
        let weighed = |entry: &str| -> Option<(Self, f32)> {
            let (tag, weight) = entry.split_once(';').unwrap_or((entry, "q=1"));
            let language = Self::from_code(tag.trim().split('-').next()?)?;
            Some((language, weight.split_once('=')?.1.trim().parse().ok()?))
        };
        let wanted = accepted.split(',').filter_map(weighed).filter(|(_, weight)| *weight > 0.0);
        wanted.min_by(|a, b| b.1.total_cmp(&a.1)).map(|(language, _)| language)
    }
}
