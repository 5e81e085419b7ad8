//! A right ends when its source does, and nothing is shown that no action has made public.

use serde_json::json;

use crate::{
    accounts::invited,
    harness::{Client, TestApp},
    hosting::typed,
    hunts::{Night, guess},
    library,
    socket::{self, Seat},
};

async fn screen(app: &TestApp, game: &str, key: &str) -> Seat {
    Seat::connect_as(app.client(), game, &format!("screen&key={key}"), None).await.unwrap()
}

#[tokio::test(flavor = "multi_thread")]
async fn a_locked_or_listed_room_is_shown_only_to_a_screen_that_its_host_opened_or_linked() {
    let app = TestApp::start(&[]).await;
    app.import_herbs(2).await;
    for command in [json!({"lock": true}), json!({"add_pupils": {"list": "Imogen"}})] {
        let mut host = Seat::host(&app.client(), typed("herbs")).await;
        let mut early = screen(&app, &host.game, "").await;
        early.act("lobby").await;
        assert_eq!(host.command(command).await, "ack");
        host.advance(1).await;
        for mut stranger in
            [early, screen(&app, &host.game, "").await, screen(&app, &host.game, "X").await]
        {
            assert_eq!(stranger.closed().await.0, 4403);
            assert!(!stranger.heard.concat().contains("Herb number"));
        }
        let key = host.view["desk"]["screen_key"].as_str().unwrap();
        screen(&app, &host.game, key).await.act("question").await;
        Seat::open_as(host.client.clone(), &host.game, "screen").await.act("question").await;
    }
}

#[tokio::test(flavor = "multi_thread")]
async fn a_console_ends_with_its_sign_in_or_token_and_its_room_goes_on() {
    let app = TestApp::start(&[]).await;
    app.import_herbs(2).await;
    let mara = invited(&app, "Mara").await;
    let mut script = app.client();
    let token = mara.post("/api/organiser/tokens/create", json!({"label": "Script"})).await;
    script.token = token.data().as_str().map(str::to_owned);
    let mut host = Seat::host(&mara, typed("herbs")).await;
    let mut scripted = Seat::open_as(script, &host.game, "host").await;
    let mut ann = Seat::join(&app, &host.game, "Ann").await;

    let id = mara.get("/api/account").await.data()["tokens"][0]["id"].clone();
    mara.post("/api/organiser/tokens/revoke", json!({"id": id})).await.data();
    assert_eq!(scripted.closed().await.0, 4403);
    host.advance(1).await;
    mara.post("/api/account/sign-out", json!({})).await.data();
    assert_eq!(host.closed().await.0, 4403);
    ann.guess(1, "Quillwort").await;
}

#[tokio::test(flavor = "multi_thread")]
async fn a_test_seat_and_a_desk_end_with_a_removal_a_sign_out_a_reset_or_time() {
    let night = Night::start().await;
    night.set(json!({"state": "NOT_STARTED"})).await.data();
    let puzzles = async |client: &Client| {
        client.get("/api/hunt").await.data()["puzzles"].as_array().unwrap().len()
    };
    for name in ["Removed", "Leaver", "Reset", "Expired"] {
        let noor = invited(&night.app, name).await;
        night.act(json!({"share": name})).await;
        noor.post("/api/organiser/hunt", json!({"hunt": night.id, "action": "join_test_team"}))
            .await
            .data();
        assert!(puzzles(&noor).await > 0);
        let team = noor.get("/api/hunt").await.data()["team"].clone();
        assert_eq!(night.teammate(&team, "Kit").await.1.refusal(), (403, "forbidden"));
        let desk = socket::connect(&noor, "/ws/hunt?page=desk", None).await.unwrap();
        let seat = socket::connect(&noor, "/ws/hunt", None).await.unwrap();
        match name {
            "Removed" => night.act(json!({"unshare": name})).await,
            "Leaver" => assert_eq!(noor.post("/api/account/sign-out", json!({})).await.status, 200),
            "Reset" => assert!(night.app.run(&["admin", "reset-password", name]).status.success()),
            _ => night.app.wait(31 * 86_400),
        }
        tokio::join!(socket::ended(desk), socket::ended(seat));
        night.app.eventually(async || puzzles(&noor).await == 0).await;
        assert_eq!(guess(&noor, 1, "Lantern").await.refusal(), (403, "no_team"), "{name}");
    }
}

#[tokio::test(flavor = "multi_thread")]
async fn unsharing_a_pack_ends_its_solo_games_with_their_scores_and_no_new_round_has_it() {
    let app = TestApp::start(&["--min-answer-ms", "0"]).await;
    let mara = invited(&app, "Mara").await;
    let rows: String = (0..20).map(|number| format!("Herb number {number}?,Quillwort\n")).collect();
    let slug = library::save(&mara, format!("Question,Answer\n{rows}").as_bytes()).await;
    library::edit(&mara, &slug, json!({"share": true})).await.data();
    let ines = app.client();
    let game = ines.post("/api/solo/start", json!({"name": "Ines", "pack": slug})).await;
    let game = ines.guess(game.data(), "Quillwort").await.data().clone();
    let mut ann = Seat::create(&app, "Ann", json!({"pack": slug})).await;

    library::edit(&mara, &slug, json!({"share": false})).await.data();
    assert_eq!(ines.guess(&game, "Moss").await.refusal(), (409, "game_over"));
    let ended = ines.get("/api/solo/game").await.data().clone();
    assert_eq!((&ended["score"], &ended["withdrawn"]), (&game["score"], &json!(true)));
    let review = ines.get("/api/solo/review").await;
    assert!(!review.data()[1].to_string().contains("Quillwort"), "{}", review.text);
    ann.start().await;
    assert!(!ann.phase("question").await.to_string().contains("Herb number"));
}
