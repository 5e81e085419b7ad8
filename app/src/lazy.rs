//! The pages, in pieces of WASM that are fetched when first needed, so that a first visit is light.
//!
//! Code that several pieces share gets a file for each such set of pieces, and small files compress
//! badly. So pages that are used together share a piece.

use leptos::prelude::*;
use leptos_router::ChooseView;

use crate::{account, host, hunt, packs, room, solo, ui::browser::wake};

macro_rules! pieces {
    ($($piece:ident in $file:ident $(with $words:path)? { $($name:ident => $page:path,)* })*) => {$(
        #[derive(Clone, Copy)]
        pub enum $piece {
            $($name,)*
        }

        #[lazy]
        fn $file() -> fn($piece) -> AnyView {
            |page| match page {
                $($piece::$name => $page().into_any(),)*
            }
        }

        impl ChooseView for $piece {
            async fn choose(self) -> AnyView {
                $($words().await;)?
                let show = $file().await;
                wake();
                show(self)
            }

            async fn preload(&self) {
                $file().await;
            }
        }
    )*};
}

pieces! {
    Solo in solo_pages {
        Game => solo::SoloPage,
        Leaderboard => solo::LeaderboardPage,
    }
    Rooms in room_pages {
        Play => room::PlayPage,
    }
    Hunts in hunt_pages {
        Play => hunt::HuntPage,
        Scoreboard => hunt::ScoreboardPage,
    }
    Organisers in organiser_pages with crate::i18n::load_organisers_words {
        Console => host::HostPage,
        Screen => host::ScreenPage,
        Report => host::ReportPage,
        Account => account::AccountPage,
        Quiz => host::QuizPage,
        Desk => hunt::DeskPage,
        Library => packs::LibraryPage,
        Editor => packs::EditorPage,
    }
}
