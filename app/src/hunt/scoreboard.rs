use leptos::prelude::*;
use leptos_meta::Title;
use protocol::hunt::{Scoreboard, TeamStanding};

use super::{address, api, hunt_in_address};
use crate::ui::{countdown::wait, follow::Followed, loaded};

const WIDTH: f64 = 400.0;
const HEIGHT: f64 = 160.0;

#[component]
pub fn ScoreboardPage() -> impl IntoView {
    let asked = hunt_in_address();
    view! {
        <Title text=t!(scoreboard) />
        {loaded(
            Resource::new(move || asked.get(), api::read_scoreboard),
            |first| view! { <Board first /> },
        )}
    }
}

#[component]
fn Board(first: Scoreboard) -> impl IntoView {
    let id = first.hunt;
    let board = Followed::new(first, move || api::read_scoreboard(Some(id)));
    board.listen(Memo::new(move |_| format!("/hunt?hunt={}&page=scoreboard", id.0)));
    let rows = Memo::new(move |_| board.data.read().rows.clone());
    let cut = move || {
        let (last, total) = (rows.read().len(), board.data.read().teams);
        (last < total as usize).then(|| view! { <small>{t!(showing_first_to_last_of_total, first = 1, last, total)}</small> })
    };
    board.unless_gone(view! {
        <section class="hero">
            <h1>{t!(scoreboard)}</h1>
            <p>
                <a href=address(id)>{move || board.data.read().title.clone()}</a>
                {move || format!(", {}", t!(n_teams, n = board.data.read().teams))}
            </p>
        </section>
        {move || {
            board
                .data
                .read()
                .frozen
                .then(|| {
                    view! { <p class="banner warn">{t!(the_scoreboard_is_frozen_newer_scores)}</p> }
                })
        }}
        {move || rows.with(|rows| chart(rows))}
        <section class="card flush" tabindex="0" aria-label=t!(standings)>
            <table class="board">
                <thead>
                    <tr>
                        {[t!(rank), t!(team), t!(xp), t!(level), t!(count_solved)]
                            .map(|heading| view! { <th scope="col">{heading}</th> })}
                    </tr>
                </thead>
                <tbody>{move || rows.get().into_iter().map(row).collect_view()}</tbody>
            </table>
            {move || {
                rows.read()
                    .is_empty()
                    .then(|| view! { <p class="empty">{t!(no_team_has_entered_yet)}</p> })
            }}
        </section>
        {cut}
    })
}

fn row(team: TeamStanding) -> impl IntoView {
    view! {
        <tr class:you=team.you aria-current=team.you.then_some("true")>
            <td>
                <span class="rank" data-rank=(team.solves > 0).then_some(team.rank)>
                    {team.rank}
                </span>
            </td>
            <td class="name">
                <bdi>{team.name}</bdi>
                {team.solved_final.then(|| view! { <small>" ★ " {t!(solved_the_final)}</small> })}
            </td>
            <td>
                <b>{team.xp}</b>
            </td>
            <td>{team.level}</td>
            <td>{team.solves}</td>
        </tr>
    }
}

/// Each leading team's XP over time, as steps. Lines differ in their dashes as well as their colour.
fn chart(rows: &[TeamStanding]) -> Option<impl IntoView + use<>> {
    let points = || rows.iter().flat_map(|team| &team.history);
    let (first, last) = (points().map(|(at, _)| *at).min()?, points().map(|(at, _)| *at).max()?);
    let (low, high) =
        (points().map(|(_, xp)| *xp).min()?.min(0), points().map(|(_, xp)| *xp).max()?.max(1));
    // A margin at each end shows the first step's rise and the last one's level.
    let x = |at: i64| WIDTH * (0.05 + 0.9 * (at - first) as f64 / (last - first).max(1) as f64);
    let y = |xp: i64| HEIGHT * (0.97 - 0.94 * (xp - low) as f64 / (high - low) as f64);
    let charted = || rows.iter().filter(|team| !team.history.is_empty()).enumerate();
    let line = |(series, team): (usize, &TeamStanding)| {
        let steps: String =
            team.history.iter().map(|(at, xp)| format!("H{:.1}V{:.1}", x(*at), y(*xp))).collect();
        view! { <path data-series=series d=format!("M0 {:.1}{steps}H{WIDTH}", y(0)) /> }
    };
    let key = |(series, team): (usize, &TeamStanding)| {
        view! {
            <li>
                <svg viewBox="0 0 30 4" width="30" height="4" aria-hidden="true">
                    <path data-series=series d="M0 2H30" />
                </svg>
                <bdi>{team.name.clone()}</bdi>
            </li>
        }
    };
    Some(view! {
        <figure class="card chart">
            <small>{t!(xp_xp, xp = high)}</small>
            <svg
                viewBox=format!("0 0 {WIDTH} {HEIGHT}")
                role="img"
                aria-label=t!(the_leading_teams_xp_over_time)
            >
                {charted().map(line).collect_view()}
            </svg>
            <small class="row spread">
                <span>{t!(first_score)}</span>
                <span>{t!(time_later, time = wait(((last - first) / 1000) as u32))}</span>
            </small>
            <figcaption>
                <ul class="row">{charted().map(key).collect_view()}</ul>
            </figcaption>
        </figure>
    })
}
