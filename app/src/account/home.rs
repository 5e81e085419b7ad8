use leptos::{ev, prelude::*};
use leptos_router::{NavigateOptions, hooks::use_navigate};
use protocol::{
    Reply,
    account::{AccountView, HuntEntry, TokenEntry},
    editor::MAX_ZIP_BYTES,
    hunt::HuntId,
};

use super::api;
use crate::{
    api::put_file,
    hunt::{create_hunt, desk_address},
    i18n::said,
    ui::{
        Problem,
        browser::{asleep, origin},
        fields::{FileInput, Input},
        follow::Followed,
        form::Fields,
        sender::Sender,
    },
};

#[component]
pub fn Home(first: AccountView, on_sign_out: Callback<()>) -> impl IntoView {
    let (name, is_admin) = (first.name.clone(), first.is_admin);
    let (account, sender, navigate) =
        (Followed::new(Some(first), api::account), Sender::new(), use_navigate());
    let navigate = StoredValue::new(navigate);
    let open = move |reply: Reply<HuntId>| {
        navigate.get_value()(&desk_address(reply.data), NavigateOptions::default())
    };
    let create = move |event: ev::SubmitEvent| {
        sender.send(create_hunt(Fields::take(&event).text("title")), open);
    };
    let import = move |file: web_sys::File| {
        sender.send(
            async move { put_file("/api/organiser/hunts/zip", "", &file, MAX_ZIP_BYTES).await },
            open,
        );
    };
    let hunt = |hunt: HuntEntry| {
        view! {
            <li class="row">
                <a class="grow" href=desk_address(hunt.id)>{hunt.title}</a>
                {hunt.featured.then(|| view! { <span class="chip hot">{t!("Featured")}</span> })}
                <span class="chip">{said(hunt.state.display_name())}</span>
            </li>
        }
    };
    view! {
        <fieldset class="bare stack" disabled=asleep()>
            <div class="row spread">
                <h1>{t!("Hello, {name}", name = name)}</h1>
                <button class="quiet" on:click=move |_| sender.send(api::sign_out(), move |_| on_sign_out.run(()))>{t!("Sign out")}</button>
            </div>
            <section class="card marquee stack">
                <h2>{t!("Your hunts")}</h2>
                <ul class="list">{move || account.data.get().map(|view| view.hunts.into_iter().map(hunt).collect_view())}</ul>
                <form class="inline" on:submit=create>
                    <Input label=t!("Title of a new hunt") name="title" />
                    <button class="primary">{t!("Create hunt")}</button>
                </form>
                <FileInput label=t!("Or bring a hunt's zip") on_file=import />
                <Problem text=sender.problem />
            </section>
            <section class="card row spread">
                <h2>{t!("Your questions")}</h2>
                <a class="button primary" href="/account/packs">{t!("Import and edit packs")}</a>
            </section>
            <section class="card row spread">
                <h2>{t!("Your quiz nights")}</h2>
                <a class="button primary" href="/host">{t!("Quizzes and reports")}</a>
            </section>
            {is_admin.then(Invitations)}
            <Tokens account />
            <Password />
        </fieldset>
    }
}

/// A secret that is shown once, under the server's words about it.
fn shown_once(secret: RwSignal<Option<Reply<String>>>) -> impl IntoView {
    move || {
        secret.get().map(|Reply { message, data, .. }| view! { <p class="banner good" role="status">{said(&message)} <code class="secret">{data}</code></p> })
    }
}

#[component]
fn Invitations() -> impl IntoView {
    let (sender, link) = (Sender::new(), RwSignal::new(None));
    let invite = move |_| {
        sender.send(api::invite(), move |reply| {
            link.set(Some(Reply {
                data: format!("{}/account?invitation={}", origin(), reply.data),
                ..reply
            }))
        });
    };
    view! {
        <section class="card stack">
            <h2>{t!("Other organisers")}</h2>
            <p class="muted">{t!("They can touch only the hunts that they make or that are shared with them.")}</p>
            <button on:click=invite>{t!("Invite an organiser")}</button>
            {shown_once(link)}
            <Problem text=sender.problem />
        </section>
    }
}

#[component]
fn Tokens(account: Followed<Option<AccountView>>) -> impl IntoView {
    let (sender, secret) = (Sender::new(), RwSignal::new(None));
    let make = move |event: ev::SubmitEvent| {
        let fields = Fields::take(&event);
        sender.send(api::make_token(fields.text("label")), move |reply| {
            fields.reset();
            secret.set(Some(reply));
            account.refresh();
        });
    };
    let token = move |TokenEntry { id, label }| {
        let revoke = move |_| {
            sender.send(api::revoke_token(id), move |_| {
                secret.set(None);
                account.refresh();
            })
        };
        view! { <li class="row spread">{label} <button class="small" on:click=revoke>{t!("Revoke")}</button></li> }
    };
    view! {
        <section class="card stack">
            <h2>{t!("API tokens")}</h2>
            <p class="muted">{t!("A script that sends one can do all that you can.")}</p>
            <ul class="list">{move || account.data.get().map(|view| view.tokens.into_iter().map(token).collect_view())}</ul>
            <form class="inline" on:submit=make>
                <Input label=t!("What it is for") name="label" />
                <button>{t!("Make token")}</button>
            </form>
            {shown_once(secret)}
            <Problem text=sender.problem />
        </section>
    }
}

#[component]
fn Password() -> impl IntoView {
    let (sender, changed) = (Sender::new(), RwSignal::new(false));
    let change = move |event: ev::SubmitEvent| {
        let fields = Fields::take(&event);
        changed.set(false);
        sender.send(api::change_password(fields.text("current"), fields.text("new")), move |_| {
            fields.reset();
            changed.set(true);
        });
    };
    view! {
        <details class="card">
            <summary>{t!("Change your password")}</summary>
            <form class="stack" method="post" on:submit=change>
                <Input label=t!("Current password") name="current" kind="password" autocomplete="current-password" />
                <Input label=t!("New password") name="new" kind="password" autocomplete="new-password" help=t!("At least 8 characters.") />
                <Problem text=sender.problem />
                <button>{t!("Change password")}</button>
                <p role="status">{move || changed.get().then_some(t!("Your password is changed."))}</p>
            </form>
        </details>
    }
}
