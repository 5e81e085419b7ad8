//! Pages whose WASM is fetched only when they are opened, so that a player's first visit is light.

use leptos::prelude::*;
use leptos_router::{LazyRoute, lazy_route};

use crate::{account, host, hunt, packs};

macro_rules! lazy_pages {
    ($($name:ident => $page:path,)*) => {$(
        pub struct $name;

        #[lazy_route]
        impl LazyRoute for $name {
            fn data() -> Self {
                Self
            }

            fn view(_page: Self) -> AnyView {
                // The rest of the page is awake before this piece has arrived.
                crate::ui::browser::provide_hydration();
                $page().into_any()
            }
        }
    )*};
}

lazy_pages! {
    Host => host::HostPage,
    Screen => host::ScreenPage,
    Report => host::ReportPage,
    Quiz => host::QuizPage,
    Account => account::AccountPage,
    Desk => hunt::DeskPage,
    Library => packs::LibraryPage,
    Editor => packs::EditorPage,
}
