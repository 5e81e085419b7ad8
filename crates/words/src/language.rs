macro_rules! languages {
    ($($variant:ident = $code:literal $name:literal,)*) => {
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub enum Language { $($variant,)* }

        impl Language {
            /// In the order of the variants.
            pub const ALL: &[Self] = &[$(Self::$variant,)*];

            pub fn code(self) -> &'static str {
                match self { $(Self::$variant => $code,)* }
            }

            /// What it calls itself.
            pub fn name(self) -> &'static str {
                match self { $(Self::$variant => $name,)* }
            }

            #[cfg(not(target_arch = "wasm32"))]
            pub(crate) fn source(self) -> &'static str {
                match self {
                    $(Self::$variant => include_str!(concat!(env!("OUT_DIR"), "/", $code, ".ftl")),)*
                }
            }
        }
    };
}

languages! {
    English = "en" "English",
    Spanish = "es" "Español",
    German = "de" "Deutsch",
    French = "fr" "Français",
    Polish = "pl" "Polski",
}

impl Language {
    /// From a tag such as `de` or `de-AT`.
    pub fn from_code(tag: &str) -> Option<Self> {
        let code = tag.split('-').next()?;
        Self::ALL.iter().copied().find(|language| language.code().eq_ignore_ascii_case(code))
    }
}
