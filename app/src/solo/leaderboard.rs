use leptos::prelude::*;
use leptos_meta::Title;
use leptos_router::{
    NavigateOptions,
    hooks::{use_navigate, use_query_map},
};
use protocol::solo::{BoardView, Kind, Period, Standing};

use super::api::board_page;
use crate::ui::{PackOptions, browser::asleep, countdown::duration, loaded};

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
        <Title text=t!(leaderboard) />
        {loaded(page, board)}
    }
}

fn board(page: BoardView) -> impl IntoView {
    let BoardView { pack, kind, period, packs, top, own } = page;
    let tab = |label: &'static str, to_kind: Kind, to_period: Period| {
        let current = ((to_kind, to_period) == (kind, period)).then_some("true");
        view! {
            <a href=board_address(pack.as_deref(), to_kind, to_period) aria-current=current>
                {label}
            </a>
        }
    };
    let kinds = Kind::ALL.into_iter().zip([t!(standard), t!(adaptive), t!(quick)]);
    let kinds = kinds.map(|(kind, label)| tab(label, kind, period)).collect_view();
    let periods = Period::ALL.into_iter().zip([t!(all_time), t!(this_week), t!(today)]);
    let periods = periods.map(|(period, label)| tab(label, kind, period)).collect_view();
    let navigate = use_navigate();
    let choose_pack = move |event| {
        let slug = Some(event_target_value(&event)).filter(|slug| !slug.is_empty());
        navigate(&board_address(slug.as_deref(), kind, period), NavigateOptions::default());
    };
    let empty = top.is_empty();
    view! {
        <h1>{t!(leaderboard)}</h1>
        <div class="filters">
            <select aria-label=t!(pack) disabled=asleep() on:change=choose_pack>
                <option value="">{t!(all_built_in_questions)}</option>
                <PackOptions packs chosen=pack.clone() />
            </select>
            <nav class="tabs" aria-label=t!(kind_of_game)>
                {kinds}
            </nav>
            <nav class="tabs" aria-label=t!(period)>
                {periods}
            </nav>
        </div>
        <section class="card flush" tabindex="0" aria-label=t!(top_ten)>
            <table class="board">
                <thead>
                    <tr>
                        {[
                            t!(rank),
                            t!(player),
                            t!(score),
                            t!(questions),
                            t!(success_rate),
                            t!(duration),
                        ]
                            .map(|heading| view! { <th scope="col">{heading}</th> })}
                    </tr>
                </thead>
                <tbody>{top.into_iter().map(row).collect_view()}</tbody>
                {own.map(|own| view! { <tfoot>{row(own)}</tfoot> })}
            </table>
            {empty
                .then(|| {
                    view! {
                        <p class="empty">
                            {t!(nobody_is_here_yet)} " " <a href="/">{t!(take_the_top_spot)}</a>
                        </p>
                    }
                })}
        </section>
    }
}

fn row(standing: Standing) -> impl IntoView {
    view! {
        <tr class:you=standing.you aria-current=standing.you.then_some("true")>
            <td>
                <span class="rank" data-rank=standing.rank>
                    {standing.rank}
                </span>
            </td>
            <td class="name">
                <bdi>{standing.player}</bdi>
            </td>
            <td>
                <b>{standing.score}</b>
            </td>
            <td>{standing.questions}</td>
            <td>{t!(rate, rate = standing.success_rate)}</td>
            <td>{duration(standing.duration_seconds)}</td>
        </tr>
    }
}
