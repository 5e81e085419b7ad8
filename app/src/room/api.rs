//! The routes that lead into a room; from there on it is the socket.

use leptos::{
    prelude::*,
    server_fn::codec::{GetUrl, Json},
};
use protocol::{
    Reply,
    pack::PackView,
    room::{GameId, Options},
};
use serde::{Deserialize, Serialize};
#[cfg(feature = "ssr")]
use {
    crate::backend::{Call, after_form},
    protocol::{Code, Name, Refusal},
};

use crate::api::Refused;

#[derive(Clone, Serialize, Deserialize)]
pub struct EntranceView {
    /// The room in which the visitor has a seat: the one asked for, or else their latest.
    pub seated: Option<GameId>,
    pub invited_to: Option<String>,
    pub default_name: String,
    pub packs: Vec<PackView>,
}

#[derive(Clone, Serialize, Deserialize)]
pub struct Seated {
    pub game: GameId,
}

#[server(prefix = "/api", endpoint = "rooms/entrance", input = GetUrl)]
pub async fn entrance(game: Option<String>) -> Result<Reply<EntranceView>, Refused> {
    let call = Call::reading()?;
    let mut seated = match &game {
        Some(typed) => GameId::parse(typed).ok(),
        None => call.store.latest_room(&call.visitor.player).await?,
    };
    if let Some(id) = &seated {
        match call.rooms.is_seated(id, &call.visitor.player).await {
            Ok(true) => {}
            Err(refusal) if refusal.code == Code::Unavailable => return Err(refusal.into()),
            Ok(false) | Err(_) => seated = None,
        }
    }
    let default_name = rules::names::generate(store::secret::seed()).to_string();
    let packs = if seated.is_some() { Vec::new() } else { call.store.shared_packs().await? };
    Ok(Reply::ok("Welcome.", EntranceView { seated, invited_to: game, default_name, packs }))
}

#[server(prefix = "/api", endpoint = "rooms/create", input = Json)]
pub async fn create(name: String, options: Option<Options>) -> Result<Reply<Seated>, Refused> {
    let call = Call::arriving()?;
    let mut options = options.unwrap_or_default();
    options.filter_profanity |= call.settings.filter_profanity;
    let game = call.rooms.create(options, &call.visitor.player, Name::punctuated(&name)?).await?;
    Ok(Reply::ok("Your game is ready.", Seated { game }))
}

#[server(prefix = "/api", endpoint = "rooms/join", input = Json)]
pub async fn join(game: String, name: String) -> Result<Reply<Seated>, Refused> {
    let (call, game) = (Call::arriving()?, GameId::parse(&game)?);
    call.rooms.join(&game, &call.visitor.player, Name::punctuated(&name)?).await?;
    Ok(Reply::ok("You are in.", Seated { game }))
}

/// Sends the lobby's form. The page and a plain form post both come this way.
pub async fn enter(field: impl Fn(&str) -> Option<String>) -> Result<Reply<Seated>, Refused> {
    let name = field("name").or_else(|| field("default_name")).unwrap_or_default();
    // Enter in a field presses the first button, whichever was meant.
    let joins = field("join").is_some() || (field("create").is_none() && field("game").is_some());
    if joins {
        return join(field("game").unwrap_or_default(), name).await;
    }
    let (defaults, source) = (Options::default(), field("source").unwrap_or_default());
    let number =
        |name, default| field(name).map_or(default, |text| text.trim().parse().unwrap_or(0));
    let options = Options {
        pack: source.strip_prefix("pack:").map(str::to_owned),
        category: source.parse().ok(),
        difficulty: field("difficulty").and_then(|level| protocol::pack::Difficulty::parse(&level)),
        count: number("count", defaults.count),
        seconds: number("seconds", defaults.seconds),
        typed: field("typed").is_some(),
        filter_profanity: field("filter").is_some(),
    };
    create(name, Some(options)).await
}

/// The lobby's form, as it is sent before the WASM has arrived.
#[server(prefix = "/forms", endpoint = "play")]
pub async fn enter_by_form(
    #[server(flatten)] fields: std::collections::HashMap<String, String>,
) -> Result<(), Refused> {
    let field = |name: &str| fields.get(name).filter(|text| !text.trim().is_empty()).cloned();
    let game = field("game").and_then(|typed| GameId::parse(&typed).ok());
    let form = game.as_ref().map_or_else(|| "/play".to_owned(), super::address);
    after_form(&form, enter(field).await.map(|reply| super::address(&reply.data.game)));
    Ok(())
}

/// The page sends its own link, since only the browser knows the address that it came by.
#[server(prefix = "/api", endpoint = "rooms/qr", input = Json)]
pub async fn qr_code(link: String) -> Result<Reply<String>, Refused> {
    use fast_qr::convert::svg::SvgBuilder;

    const MAX_LINK_BYTES: usize = 300;
    Call::arriving()?;
    let code = fast_qr::QRBuilder::new(link.as_bytes());
    let code = (link.len() <= MAX_LINK_BYTES).then(|| code.build().ok()).flatten();
    let code = code.ok_or_else(|| {
        Refusal::new(Code::BadRequest, format!("A link has at most {MAX_LINK_BYTES} bytes."))
    })?;
    Ok(Reply::ok("The code, as SVG.", SvgBuilder::default().to_str(&code)))
}
