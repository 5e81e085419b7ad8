//! The routes that lead into a room; from there on it is the socket.

use leptos::{
    prelude::*,
    server_fn::codec::{GetUrl, Json},
};
use protocol::{
    Reply,
    pack::PackView,
    room::{GameId, Options},
    show::Door,
};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
#[cfg(feature = "ssr")]
use {
    crate::backend::{Call, after_form},
    live::Wish,
    protocol::{Code, Name, Refusal},
};

use crate::api::Refused;

#[derive(Clone, Serialize, Deserialize, JsonSchema)]
pub struct EntranceView {
    /// The room in which the visitor has a seat: the one asked for, or else their latest.
    pub seated: Option<GameId>,
    pub invited_to: Option<String>,
    pub default_name: String,
    pub packs: Vec<PackView>,
    /// Set if that room has a host.
    pub door: Option<Door>,
    /// Why the room that was asked for can't be entered.
    pub problem: Option<String>,
    pub has_quick_rooms: bool,
    pub has_chat: bool,
}

#[derive(Clone, Serialize, Deserialize, JsonSchema)]
pub struct Seated {
    pub game: GameId,
}

#[derive(Clone, Serialize, Deserialize, JsonSchema)]
pub struct InvitationView {
    pub link: String,
    pub svg: String,
}

/// The room with this Game ID or PIN.
#[cfg(feature = "ssr")]
async fn find(call: &Call, typed: &str) -> Result<GameId, Refusal> {
    let Some(pin) = protocol::show::read_pin(typed) else { return GameId::parse(typed) };
    let look_up = async {
        let found = call.store.room_with_pin(&pin).await.map_err(|error| Refused::from(error).0)?;
        found.ok_or_else(|| {
            Refusal::new(Code::UnknownGame, "No room has that PIN. Check it and try again.")
        })
    };
    call.throttle.guess(&call.visitor.player, call.visitor.address, look_up).await
}

#[server(prefix = "/api", endpoint = "rooms/entrance", input = GetUrl)]
pub async fn entrance(game: Option<String>) -> Result<Reply<EntranceView>, Refused> {
    let (call, game) = (Call::reading()?, game.filter(|typed| !typed.trim().is_empty()));
    let id = match &game {
        Some(typed) => find(&call, typed).await,
        None => call.store.latest_room(&call.visitor.player).await?.ok_or(Code::UnknownGame.into()),
    };
    let seen = async {
        Ok::<_, Refusal>((
            call.rooms
                .ask(id.as_ref().map_err(Clone::clone)?, call.caller(None), Wish::Look)
                .await?,
            id.clone()?,
        ))
    };
    let (seated, door, problem) = match seen.await {
        Ok((room, id)) => (
            room.is_seated.then_some(id),
            room.door.filter(|_| room.is_seated || game.is_some()),
            None,
        ),
        Err(refusal) if refusal.code == Code::Unavailable => return Err(refusal.into()),
        Err(refusal) => (None, None, game.is_some().then_some(refusal.message)),
    };
    let view = EntranceView {
        packs: if seated.is_some() || door.is_some() {
            Vec::new()
        } else {
            call.store.shared_packs().await?
        },
        default_name: rules::names::generate(store::secret::seed()).to_string(),
        invited_to: game,
        has_quick_rooms: call.settings.has_quick_rooms,
        has_chat: call.settings.has_chat,
        seated,
        door,
        problem,
    };
    Ok(Reply::ok("Welcome.", view))
}

#[server(prefix = "/api", endpoint = "rooms/create", input = Json)]
pub async fn create(name: String, options: Option<Options>) -> Result<Reply<Seated>, Refused> {
    let call = Call::arriving()?;
    if !call.settings.has_quick_rooms {
        return Err(Refusal::new(
            Code::SwitchedOff,
            "Quick rooms are switched off on this server.",
        )
        .into());
    }
    let mut options = options.unwrap_or_default();
    options.filter_profanity |= call.settings.filter_profanity;
    let (name, address) = (Name::punctuated(&name)?, call.visitor.address);
    let game = call.rooms.create(options, call.caller(None), name, address).await?;
    Ok(Reply::ok("Your game is ready.", Seated { game }))
}

/// `game` is a Game ID or a PIN. A team's, a pupil's or a one-time `code` leads to its seat.
#[server(prefix = "/api", endpoint = "rooms/join", input = Json)]
pub async fn join(
    game: String,
    name: String,
    code: Option<String>,
) -> Result<Reply<Seated>, Refused> {
    let call = Call::arriving()?;
    let (game, has_code) = (find(&call, &game).await?, code.is_some());
    let joining = call.rooms.ask(
        &game,
        call.caller(None),
        Wish::Join { name: Name::punctuated(&name)?, code, address: call.visitor.address },
    );
    if has_code {
        call.throttle.guess(&call.visitor.player, call.visitor.address, joining).await
    } else {
        joining.await
    }?;
    Ok(Reply::ok("You are in.", Seated { game }))
}

/// Sends the lobby's form. The page and a plain form post both come this way.
pub async fn enter(field: impl Fn(&str) -> Option<String>) -> Result<Reply<Seated>, Refused> {
    let name = field("name").or_else(|| field("default_name")).unwrap_or_default();
    // Enter in a field presses the first button, whichever was meant.
    let joins = field("join").is_some() || (field("create").is_none() && field("game").is_some());
    if joins {
        return join(field("game").unwrap_or_default(), name, field("code")).await;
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
    let game = field("game").and_then(|typed| {
        protocol::show::read_pin(&typed).or(GameId::parse(&typed).ok().map(|id| id.to_string()))
    });
    let form = game.map_or_else(|| "/play".to_owned(), |game| format!("/play?game={game}"));
    after_form(&form, enter(field).await.map(|reply| super::address(&reply.data.game)));
    Ok(())
}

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

/// The page sends its own link, since only the browser knows the address that it came by. It comes
/// back with an address that phones can reach, and with its QR code.
#[server(prefix = "/api", endpoint = "rooms/invitation", input = Json)]
pub async fn invitation(link: String) -> Result<Reply<InvitationView>, Refused> {
    let settings = &Call::reading()?.settings;
    let uri: axum::http::Uri =
        link.parse().map_err(|_| Refusal::new(Code::BadRequest, "That is not a link."))?;
    let is_local = uri.host().is_some_and(|host| {
        host == "localhost"
            || host
                .trim_matches(['[', ']'])
                .parse()
                .is_ok_and(|ip: std::net::IpAddr| ip.is_loopback() || ip.is_unspecified())
    });
    let site = settings.public_url.as_ref().or(settings.lan_url.as_ref().filter(|_| is_local));
    let link =
        site.zip(uri.path_and_query()).map_or(link.clone(), |(site, path)| format!("{site}{path}"));
    Ok(Reply::ok(
        "The link, and its QR code.",
        InvitationView { svg: qr_code(link.clone()).await?.data, link },
    ))
}
