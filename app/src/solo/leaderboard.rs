use leptos::{prelude::*, server_fn::codec::GetUrl};
use leptos_meta::Title;
use leptos_router::{
    NavigateOptions,
    hooks::{use_navigate, use_query_map},
};
use protocol::{
    Reply,
    pack::PackView,
    solo::{Kind, Period, Standing},
};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
#[cfg(feature = "ssr")]
use {super::service, crate::backend::Call, store::leaderboard::Board};

use crate::{
    api::Refused,
    ui::{PackOptions, browser::asleep, countdown::duration, loaded},
};

#[server(prefix = "/api", endpoint = "leaderboard", input = GetUrl)]
pub async fn leaderboard(
    pack: Option<String>,
    kind: Option<Kind>,
    period: Option<Period>,
) -> Result<Reply<Vec<Standing>>, Refused> {
    let call = Call::reading()?;
    if !call.settings.has_leaderboards {
        return Err(protocol::Refusal::new(
            protocol::Code::SwitchedOff,
            "Leaderboards are switched off on this server.",
        )
        .into());
    }
    let pack = service::shared_pack(&call, pack).await?;
    let board = Board {
        pack: pack.as_deref(),
        kind: kind.unwrap_or_default(),
        period: period.unwrap_or_default(),
    };
    let now = call.clock.now();
    call.store.end_overdue_games(now).await?;
    Ok(Reply::ok("The top ten.", call.store.top(&board, &call.visitor.player, now).await?))
}

#[derive(Clone, Serialize, Deserialize, JsonSchema)]
pub struct BoardView {
    pack: Option<String>,
    kind: Kind,
    period: Period,
    packs: Vec<PackView>,
    top: Vec<Standing>,
    /// The visitor's best game, if it is not in the top ten.
    own: Option<Standing>,
}

/// With no pack or kind named, the board of the visitor's last game.
#[server(prefix = "/api", endpoint = "solo/board", input = GetUrl)]
pub async fn board_page(
    pack: Option<String>,
    kind: Option<Kind>,
    period: Option<Period>,
) -> Result<Reply<BoardView>, Refused> {
    let call = Call::reading()?;
    let mut packs = call.store.shared_packs().await?;
    packs.retain(|pack| pack.typed_questions > 0);
    let last = service::latest(&call).await?.filter(|game| {
        pack.is_none()
            && kind.is_none()
            && game.pack.as_ref().is_none_or(|slug| packs.iter().any(|p| p.slug == *slug))
    });
    let (pack, kind) = last.map_or((pack, kind.unwrap_or_default()), |game| (game.pack, game.kind));
    let (pack, period) = (pack.filter(|slug| !slug.is_empty()), period.unwrap_or_default());
    let top = leaderboard(pack.clone(), Some(kind), Some(period)).await?.data;
    let own = if top.iter().any(|standing| standing.you) {
        None
    } else {
        let board = Board { pack: pack.as_deref(), kind, period };
        call.store.own_standing(&board, &call.visitor.player, call.clock.now()).await?
    };
    Ok(Reply::ok("The board.", BoardView { pack, kind, period, packs, top, own }))
}

pub fn board_address(pack: Option<&str>, kind: Kind, period: Period) -> String {
    let pack = pack.map(|slug| format!("pack={slug}&")).unwrap_or_default();
    format!("/leaderboard?{pack}kind={}&period={}", kind.as_str(), period.as_str())
}

#[component]
pub fn LeaderboardPage() -> impl IntoView {
    let query = use_query_map();
    let choice = move || {
        let query = query.read();
        let kind = Kind::ALL.into_iter().find(|kind| query.get_str("kind") == Some(kind.as_str()));
        let period =
            Period::ALL.into_iter().find(|period| query.get_str("period") == Some(period.as_str()));
        (query.get("pack"), kind, period)
    };
    let page = Resource::new(choice, |(pack, kind, period)| board_page(pack, kind, period));
    view! {
        <Title text=t!("Leaderboard") />
        {loaded(page, board)}
    }
}

fn board(page: BoardView) -> impl IntoView {
    let BoardView { pack, kind, period, packs, top, own } = page;
    let tab = |label: &'static str, to_kind: Kind, to_period: Period| {
        let current = ((to_kind, to_period) == (kind, period)).then_some("true");
        view! { <a href=board_address(pack.as_deref(), to_kind, to_period) aria-current=current>{label}</a> }
    };
    let kinds = Kind::ALL.into_iter().zip([t!("Standard"), t!("Adaptive"), t!("Quick")]);
    let kinds = kinds.map(|(kind, label)| tab(label, kind, period)).collect_view();
    let periods = Period::ALL.into_iter().zip([t!("All time"), t!("This week"), t!("Today")]);
    let periods = periods.map(|(period, label)| tab(label, kind, period)).collect_view();
    let navigate = use_navigate();
    let choose_pack = move |event| {
        let slug = Some(event_target_value(&event)).filter(|slug| !slug.is_empty());
        navigate(&board_address(slug.as_deref(), kind, period), NavigateOptions::default());
    };
    let empty = top.is_empty();
    view! {
        <h1>{t!("Leaderboard")}</h1>
        <div class="filters">
            <select aria-label=t!("Pack") disabled=asleep() on:change=choose_pack>
                <option value="">{t!("All built-in questions")}</option>
                <PackOptions packs chosen=pack.clone() />
            </select>
            <nav class="tabs" aria-label=t!("Kind of game")>{kinds}</nav>
            <nav class="tabs" aria-label=t!("Period")>{periods}</nav>
        </div>
        <section class="card flush" tabindex="0" aria-label=t!("Top ten")>
            <table class="board">
                <thead>
                    <tr>
                        {[t!("Rank"), t!("Player"), t!("Score"), t!("Questions"), t!("Success Rate"), t!("Duration")]
                            .map(|heading| view! { <th scope="col">{heading}</th> })}
                    </tr>
                </thead>
                <tbody>{top.into_iter().map(row).collect_view()}</tbody>
                {own.map(|own| view! { <tfoot>{row(own)}</tfoot> })}
            </table>
            {empty.then(|| view! { <p class="empty">{t!("Nobody is here yet.")} " " <a href="/">{t!("Take the top spot.")}</a></p> })}
        </section>
    }
}

fn row(standing: Standing) -> impl IntoView {
    view! {
        <tr class:you=standing.you aria-current=standing.you.then_some("true")>
            <td><span class="rank" data-rank=standing.rank>{standing.rank}</span></td>
            <td class="name"><bdi>{standing.player}</bdi></td>
            <td><b>{standing.score}</b></td>
            <td>{standing.questions}</td>
            <td>{t!("{rate}%", rate = standing.success_rate)}</td>
            <td>{duration(standing.duration_seconds)}</td>
        </tr>
    }
}
