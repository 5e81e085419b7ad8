//! Finds a round's questions at once, never waiting for the network.

use packs::opentdb::{CREDIT, Filter};
use protocol::{Code, Refusal, room::CATEGORIES};
use rules::{
    Dealt,
    room::{Room, Source, Stock},
};
use store::{Store, packs::Wish};

use crate::{feed::Feed, unavailable};

#[derive(Clone, Copy)]
enum Shelf<'a> {
    /// `None` is all built-in packs.
    Pack(Option<&'a str>),
    Pool(Option<&'a str>),
}

fn wish<'a>(room: &Room, except: &'a [i64]) -> Wish<'a> {
    let options = room.options();
    Wish {
        level: options.difficulty,
        typed: options.typed,
        except,
        salt: room.draw_salt(),
        count: options.count as usize,
    }
}

/// Refuses a room whose pack has nothing for it.
pub async fn check_pack(store: &Store, room: &Room) -> Result<(), Refusal> {
    let Some(slug) = &room.options().pack else { return Ok(()) };
    store.shared_pack_title(slug).await.map_err(unavailable)?.ok_or(Code::UnknownPack)?;
    let found = store.draw_from_pack(Some(slug), &wish(room, &[])).await.map_err(unavailable)?;
    if found.is_empty() { Err(Code::EmptyPack.into()) } else { Ok(()) }
}

pub async fn next_round(store: &Store, feed: &Feed, room: &Room) -> store::Result<Stock> {
    let (seen, options) = (room.seen(), room.options());
    let wish = wish(room, &seen);
    let chosen = match &options.pack {
        Some(slug) => match store.shared_pack_title(slug).await? {
            Some(title) => {
                Some(draw(store, Shelf::Pack(Some(slug)), wish, Source::Pack { title }).await?)
            }
            None => None,
        },
        None => {
            from_pool(
                store,
                feed,
                Filter { category: options.category, difficulty: options.difficulty },
                wish,
            )
            .await?
        }
    };
    if let Some(stock) = chosen.filter(|stock| !stock.questions.is_empty()) {
        return Ok(stock);
    }
    if let Some(slug) = options.category.and_then(nearest_built_in) {
        let questions = store.draw_from_pack(Some(slug), &wish).await?;
        if questions.len() == wish.count {
            return Ok(Stock { questions, source: Source::BuiltIn, recycled: false });
        }
    }
    draw(store, Shelf::Pack(None), wish, Source::BuiltIn).await
}

/// `None` if the pool has too few that are new to the room, and more may still come.
async fn from_pool(
    store: &Store,
    feed: &Feed,
    filter: Filter,
    wish: Wish<'_>,
) -> store::Result<Option<Stock>> {
    let category =
        CATEGORIES.iter().find(|(id, _)| Some(*id) == filter.category).map(|(_, name)| *name);
    // Looking two rounds further ahead gives the feed time to fetch them.
    let ahead = store.peek_at_pool(category, &Wish { count: wish.count * 3, ..wish }).await?.len();
    feed.note_draw(filter, ahead < wish.count * 3);
    if ahead < wish.count && !feed.is_used_up(filter) {
        return Ok(None);
    }
    let source = if feed.is_in_reach() { Source::OpenTriviaDb } else { Source::SavedPool };
    let mut stock = draw(store, Shelf::Pool(category), wish, source).await?;
    store.mark_drawn(&stock.questions).await?;
    stock.questions.iter_mut().for_each(|dealt| dealt.credit = Some(CREDIT.to_owned()));
    Ok(Some(stock))
}

/// Takes the questions that are new to the room, and makes up the number with others.
async fn draw(
    store: &Store,
    shelf: Shelf<'_>,
    wish: Wish<'_>,
    source: Source,
) -> store::Result<Stock> {
    let mut questions = take(store, shelf, wish).await?;
    let recycled = questions.len() < wish.count;
    if recycled {
        let taken: Vec<i64> = questions.iter().map(|dealt| dealt.fingerprint).collect();
        questions.extend(
            take(store, shelf, Wish { except: &taken, count: wish.count - taken.len(), ..wish })
                .await?,
        );
    }
    Ok(Stock { questions, source, recycled })
}

async fn take(store: &Store, shelf: Shelf<'_>, wish: Wish<'_>) -> store::Result<Vec<Dealt>> {
    match shelf {
        Shelf::Pack(slug) => store.draw_from_pack(slug, &wish).await,
        Shelf::Pool(category) => store.peek_at_pool(category, &wish).await,
    }
}

fn nearest_built_in(category: u8) -> Option<&'static str> {
    Some(match category {
        10 => "builtin-literature",
        11 | 14 | 26 | 29 | 31 | 32 => "builtin-film",
        12 | 13 => "builtin-music",
        15 | 16 | 19 => "builtin-numbers-and-games",
        17 => "builtin-science",
        18 | 28 | 30 => "builtin-technology",
        20 => "builtin-mythology",
        21 => "builtin-sport",
        22 => "builtin-geography",
        23 | 24 => "builtin-world-history",
        25 => "builtin-art",
        27 => "builtin-nature",
        _ => return None,
    })
}
