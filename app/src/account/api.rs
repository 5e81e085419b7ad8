use leptos::{
    prelude::*,
    server_fn::codec::{GetUrl, Json},
};
use protocol::{Reply, account::AccountView};
#[cfg(feature = "ssr")]
use {
    crate::backend::{Call, cookies, passwords},
    protocol::{Code, Name, Refusal, account::HuntEntry, bounded, one_line},
    store::accounts::SESSION_DAYS,
};

use crate::api::Refused;

#[cfg(feature = "ssr")]
fn set_session(token: &str, days: u32) {
    if let Some(response) = use_context::<leptos_axum::ResponseOptions>() {
        response.append_header(
            axum::http::header::SET_COOKIE,
            cookies::set(cookies::SESSION, token, days.into()),
        );
    }
}

#[cfg(feature = "ssr")]
async fn start_session(call: &Call, organiser: i64) -> Result<Reply<()>, Refused> {
    // Its cookie is about to be replaced, and no sign-out could then end it.
    if let Some(earlier) = &call.visitor.session {
        call.store.end_session(earlier).await?;
    }
    call.review_rights().await;
    set_session(
        &call.store.start_session(organiser, &call.visitor.player, call.clock.now()).await?,
        SESSION_DAYS,
    );
    Ok(Reply::ok("You are signed in.", ()))
}

/// Returns the account's id if the password is right.
#[cfg(feature = "ssr")]
async fn check_password(call: &Call, name: &str, password: String) -> Result<i64, Refused> {
    let name = Name::account(name).map_err(|_| Code::WrongPassword)?;
    let account = call.store.credentials(&name, &call.visitor.player).await?;
    let known =
        account.as_ref().filter(|account| account.knows_browser).map(|_| &call.visitor.player);
    call.throttle.sign_in(name.key(), call.visitor.address, known)?;
    let (id, hash) = account.map(|account| (account.id, account.password_hash)).unzip();
    let is_right = passwords::matches(password, hash).await;
    id.filter(|_| is_right).ok_or(Code::WrongPassword.into())
}

/// `None` when nobody is signed in.
#[server(prefix = "/api", endpoint = "account", input = GetUrl)]
pub async fn account() -> Result<Reply<Option<AccountView>>, Refused> {
    let call = Call::reading()?;
    let organiser = match call.organiser().await {
        Err(Refused(refusal)) if refusal.code == Code::SignInNeeded => {
            return Ok(Reply::ok("Nobody is signed in.", None));
        }
        found => found?,
    };
    let now = call.clock.now();
    let hunts = call.store.hunts_of(&organiser).await?.into_iter();
    let hunts = hunts.map(|(id, hunt, featured)| HuntEntry {
        id,
        title: hunt.setup().title.clone(),
        state: hunt.state(now),
        featured,
    });
    let tokens = call.store.tokens(&organiser).await?;
    let view = AccountView {
        name: organiser.name,
        is_admin: organiser.is_admin,
        hunts: hunts.collect(),
        tokens,
    };
    Ok(Reply::ok("Your account.", Some(view)))
}

#[server(prefix = "/api", endpoint = "account/sign-in", input = Json)]
pub async fn sign_in(name: String, password: String) -> Result<Reply<()>, Refused> {
    let call = Call::arriving()?;
    start_session(&call, check_password(&call, &name, password).await?).await
}

#[server(prefix = "/api", endpoint = "account/sign-out", input = Json)]
pub async fn sign_out() -> Result<Reply<()>, Refused> {
    let call = Call::acting()?;
    if let Some(session) = &call.visitor.session {
        call.store.end_session(session).await?;
        call.review_rights().await;
    }
    set_session("", 0);
    Ok(Reply::ok("You are signed out.", ()))
}

#[server(prefix = "/api", endpoint = "account/create", input = Json)]
pub async fn create_account(
    invitation: String,
    name: String,
    password: String,
) -> Result<Reply<()>, Refused> {
    let (call, name) = (Call::arriving()?, Name::account(&name)?);
    if !call.store.is_invitation(&invitation, call.clock.now()).await? {
        return Err(Code::BadInvitation.into());
    }
    match call
        .store
        .accept_invitation(&invitation, &name, &passwords::hash(password).await?)
        .await?
    {
        Ok(id) => start_session(&call, id).await,
        Err(Code::NameTaken) => {
            Err(Refusal::new(Code::NameTaken, "Another organiser has that name.").into())
        }
        Err(code) => Err(code.into()),
    }
}

/// Also signs the organiser out everywhere else.
#[server(prefix = "/api", endpoint = "organiser/password", input = Json)]
pub async fn change_password(current: String, new: String) -> Result<Reply<()>, Refused> {
    let call = Call::acting()?;
    let name = call.organiser().await?.name;
    let id = check_password(&call, &name, current).await?;
    call.store.set_password(&Name::account(&name)?, &passwords::hash(new).await?).await?;
    start_session(&call, id).await
}

/// Returns the secret for a link to `/account?invitation=`.
#[server(prefix = "/api", endpoint = "organiser/invite", input = Json)]
pub async fn invite() -> Result<Reply<String>, Refused> {
    let call = Call::acting()?;
    if !call.organiser().await?.is_admin {
        return Err(
            Refusal::new(Code::Forbidden, "Only the administrator can invite organisers.").into()
        );
    }
    Ok(Reply::ok(
        "This link works once, within a week.",
        call.store.invite(false, call.clock.now()).await?,
    ))
}

#[server(prefix = "/api", endpoint = "organiser/tokens/create", input = Json)]
pub async fn make_token(label: String) -> Result<Reply<String>, Refused> {
    const MAX_TOKENS: usize = 100;
    let call = Call::acting()?;
    let organiser = call.organiser().await?;
    Refusal::unless_within(
        "The number of tokens",
        call.store.tokens(&organiser).await?.len() + 1,
        0..=MAX_TOKENS,
    )?;
    let token = call
        .store
        .make_token(organiser.id, &bounded("the label", one_line(&label), 1..=100)?)
        .await?;
    Ok(Reply::ok("Copy this token now; it is not shown again.", token))
}

#[server(prefix = "/api", endpoint = "organiser/tokens/revoke", input = Json)]
pub async fn revoke_token(id: i64) -> Result<Reply<()>, Refused> {
    let call = Call::acting()?;
    if !call.store.revoke_token(&call.organiser().await?, id).await? {
        return Err(Refusal::new(Code::NotFound, "You have no such token.").into());
    }
    call.review_rights().await;
    Ok(Reply::ok("The token is revoked.", ()))
}
