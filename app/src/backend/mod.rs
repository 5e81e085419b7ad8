//! What server functions work with. None of this is compiled for the browser.

pub(crate) mod aside;
pub mod cookies;
mod openapi;
pub mod passwords;
mod shell;
pub mod transit;

use std::{net::IpAddr, sync::Arc};

use axum::http::{HeaderValue, StatusCode, header::LOCATION, request::Parts};
use leptos::prelude::*;
use leptos_axum::ResponseOptions;
use live::{Nudges, Rights, Rooms, Throttle};
use rules::Timestamp;
use store::{Clock, Store, accounts::Organiser, secret::Player};

pub use self::{openapi::openapi, shell::shell};
use crate::api::Refused;
pub use crate::{
    host::service::reports::export_report,
    hunt::service::{
        allowance::HuntAllowances,
        files::{download, export_hunt, import_hunt, upload},
        follower,
    },
    i18n::script as catalogue_script,
    packs::transfer::{export_pack, import_pack, upload_media},
};

/// What the operator chose.
#[derive(Clone, Debug)]
pub struct Settings {
    pub solo: rules::solo::Limits,
    pub judge: judge::Mode,
    pub block_paste: bool,
    pub block_dev_tools: bool,
    pub filter_profanity: bool,
    pub hosts_need_account: bool,
    pub has_quick_rooms: bool,
    pub has_chat: bool,
    pub has_leaderboards: bool,
    /// The address that links and QR codes get: always, or only in place of a loopback one.
    pub public_url: Option<String>,
    pub lan_url: Option<String>,
}

pub struct Services {
    pub store: Store,
    pub clock: Clock,
    pub settings: Settings,
    pub throttle: Arc<Throttle>,
    pub rooms: Arc<Rooms>,
    pub nudges: Arc<Nudges>,
    pub rights: Rights,
    pub hunt_allowances: HuntAllowances,
}

/// A kind of request. Each has its own threads and database connections, so play waits for no other.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Lane {
    Play,
    /// Pages and other reads.
    Reading,
    /// Organisers' work, and reports.
    Office,
}

/// Who sent a request. The server adds this to every request's extensions.
#[derive(Clone, Debug)]
pub struct Visitor {
    pub player: Player,
    /// For limits; an IPv6 address stands for its network.
    pub address: IpAddr,
    pub lane: Lane,
    /// An organiser's secrets, not yet checked.
    pub session: Option<String>,
    pub bearer: Option<String>,
}

/// The services and the visitor of the request being served.
pub struct Call {
    services: Arc<Services>,
    pub visitor: Visitor,
    /// By the connections of the visitor's lane.
    pub store: Store,
    /// When the whole request had arrived.
    pub arrived: Timestamp,
}

impl Call {
    pub fn new(services: Arc<Services>, visitor: Visitor) -> Self {
        let store = match visitor.lane {
            Lane::Play => services.store.clone(),
            Lane::Reading => services.store.for_reading(),
            Lane::Office => services.store.for_office(),
        };
        Self { arrived: services.clock.now(), services, visitor, store }
    }

    /// Ends this node's sockets whose right has just ended. If that fails, the next second does it.
    pub(crate) async fn review_rights(&self) {
        self.rights.review(&self.store, self.clock.now()).await.ok();
    }

    /// The organiser who is signed in, or whose token was sent.
    pub async fn organiser_if_any(&self) -> Result<Option<Organiser>, Refused> {
        Ok(match (&self.visitor.bearer, &self.visitor.session) {
            (Some(token), _) => {
                Some(self.store.token_holder(token).await?.ok_or(protocol::Code::SignInNeeded)?)
            }
            (None, Some(session)) => self.store.session_holder(session, self.clock.now()).await?,
            (None, None) => None,
        })
    }

    pub async fn organiser(&self) -> Result<Organiser, Refused> {
        self.organiser_if_any().await?.ok_or(protocol::Code::SignInNeeded.into())
    }

    /// The visitor as a room knows them.
    pub(crate) fn caller(&self, organiser: Option<&Organiser>) -> rules::room::Caller {
        rules::room::Caller {
            player: self.visitor.player.as_str().to_owned(),
            organiser: organiser.and_then(|organiser| organiser.id),
        }
    }

    /// For a request that only reads.
    pub(crate) fn reading() -> Result<Self, Refused> {
        let visitor =
            with_context(|parts: &Parts| parts.extensions.get::<Visitor>().cloned()).flatten();
        let call =
            use_context().zip(visitor).map(|(services, visitor)| Self::new(services, visitor));
        call.ok_or(protocol::Code::Internal.into())
    }

    /// For an action, which counts against the player's allowance.
    pub(crate) fn acting() -> Result<Self, Refused> {
        let call = Self::reading()?;
        call.throttle.action(&call.visitor.player)?;
        Ok(call)
    }

    /// For an action that needs no earlier one, so that dropping the cookie would reset its limit.
    pub(crate) fn arriving() -> Result<Self, Refused> {
        let call = Self::acting()?;
        call.throttle.arrival(call.visitor.address)?;
        Ok(call)
    }
}

impl std::ops::Deref for Call {
    type Target = Services;

    fn deref(&self) -> &Services {
        &self.services
    }
}

/// Ends a plain form post: on to the page that it led to, or back to `form` with the refusal.
pub(crate) fn after_form(form: &str, outcome: Result<String, Refused>) {
    let page = outcome.unwrap_or_else(|Refused(refusal)| {
        let code = serde_json::to_value(refusal.code).unwrap_or_default();
        let joint = if form.contains('?') { '&' } else { '?' };
        format!("{form}{joint}refused={}", code.as_str().unwrap_or_default())
    });
    if let Some(response) = use_context::<ResponseOptions>() {
        response.set_status(StatusCode::SEE_OTHER);
        response.insert_header(
            LOCATION,
            HeaderValue::try_from(page).unwrap_or(HeaderValue::from_static("/")),
        );
    }
}
