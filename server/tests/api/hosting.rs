use serde_json::{Value, json};

use crate::{
    accounts::invited,
    harness::{Client, Response, TestApp},
    library,
    socket::Seat,
};

/// Untimed, so that no question closes by itself on a slow machine.
pub fn typed(pack: &str) -> Value {
    json!({"choice": {"pack": pack, "typed": true, "seconds": 0}})
}

async fn with_herbs(flags: &[&str]) -> TestApp {
    let app = TestApp::start(flags).await;
    app.import_herbs(2).await;
    app
}

async fn open(client: &Client, opening: Value) -> Response {
    client.post("/api/host/open", opening).await
}

fn round(pack: &str, text: &str, answer: &str) -> Value {
    let terms = json!({"typed": true, "seconds": null});
    let item = json!({"pack": pack, "text": text, "answer": answer, "terms": terms});
    json!({"round": {"name": "Plants", "sheet": false, "questions": [item]}})
}

async fn save_quiz(client: &Client, parts: Value) -> Value {
    let quiz = json!({"quiz": {"title": "Tuesday", "parts": parts}});
    client.post("/api/organiser/quizzes", quiz).await.data().clone()
}

#[tokio::test(flavor = "multi_thread")]
async fn only_the_host_commands_and_sees_the_marking() {
    let app = with_herbs(&[]).await;
    let mut host = Seat::host(&app.client(), typed("herbs")).await;
    let game = host.game.clone();
    let mut ann = Seat::join(&app, &game, "Ann").await;
    // The projector is often a second window of the host's own browser.
    let mut screen = Seat::open_as(host.client.clone(), &game, "screen").await;
    for seat in [&mut ann, &mut screen] {
        assert_eq!(seat.command(json!({"next": {"step": 0}})).await, "not_host");
    }
    assert_eq!(ann.ask(json!({"type": "start"})).await, "not_host");
    let mut pretender = Seat::connect_as(ann.client.clone(), &game, "host", None).await.unwrap();
    assert_eq!(pretender.closed().await.0, 4403);
    let next = json!({"game": game, "choice": {"pack": "herbs"}});
    assert_eq!(ann.client.post("/api/host/next", next).await.refusal(), (403, "not_host"));

    host.reconnect().await;
    host.advance(1).await;
    for seat in [&mut ann, &mut screen] {
        seat.act("question").await;
        assert!(!seat.heard.concat().contains("Quillwort"));
    }
    ann.guess(1, "Merlin grass").await;
    host.until(|view| view["marking"]["sheets"][0]["groups"][0]["guess"] == "Merlin grass").await;
    let rule = json!({"mark": {"rule": {"turn": 1, "guess": "Merlin grass", "accept": true}}});
    assert_eq!(host.command(rule).await, "ack");
    for seat in [&mut ann, &mut screen] {
        seat.until(|view| view["board"]["rows"][0]["score"] == 100).await;
        assert!(seat.view["desk"].is_null() && seat.view["marking"].is_null());
    }
}

#[tokio::test(flavor = "multi_thread")]
async fn an_operator_can_ask_hosts_for_an_account_and_a_private_pack_is_its_owners() {
    let app = with_herbs(&["--hosts-need-account"]).await;
    let (mara, noor) = (invited(&app, "Mara").await, invited(&app, "Noor").await);
    assert_eq!(open(&app.client(), typed("herbs")).await.refusal(), (401, "sign_in_needed"));
    let slug = library::save(&mara, b"Question,Answer\nWhich tarn?,Red Tarn\n").await;
    assert_eq!(open(&noor, typed(&slug)).await.refusal(), (404, "unknown_pack"));
    assert!(!noor.get("/api/host").await.text.contains(&slug));

    let host = Seat::host(&mara, typed(&slug)).await;
    assert_eq!(mara.get("/api/host").await.data()["rooms"][0][0], *host.game);
    let mut other = Seat::connect_as(noor, &host.game, "host", None).await.unwrap();
    assert_eq!(other.closed().await.0, 4403);
    Seat::join(&app, &host.game, "Ann").await;
}

#[tokio::test(flavor = "multi_thread")]
async fn guessing_pins_is_throttled_but_the_game_id_and_other_browsers_still_get_in() {
    let app = with_herbs(&[]).await;
    let opened = open(&app.client(), typed("herbs")).await.data().clone();
    let (game, pin) = (opened["game"].as_str().unwrap(), opened["pin"].as_str().unwrap());
    let join = async |client: &Client, game: &str, name: &str| {
        client.post("/api/rooms/join", json!({"game": game, "name": name})).await.status
    };
    let (guesser, wrong) = (app.client(), if pin == "111111" { "222222" } else { "111111" });
    let mut misses = 0;
    while join(&guesser, wrong, "Hal").await == 404 {
        misses += 1;
        assert!(misses < 50, "it was never throttled");
    }
    assert!(misses >= 5, "a few slips must be free");
    assert_eq!(join(&guesser, pin, "Hal").await, 429);
    assert_eq!(join(&guesser, game, "Hal").await, 200);
    assert_eq!(join(&app.client(), pin, "Ann").await, 200);
}

#[tokio::test(flavor = "multi_thread")]
async fn a_saved_quiz_follows_edits_to_its_pack_but_never_plays_another_question() {
    let app = TestApp::start(&[]).await;
    let (mara, noor) = (invited(&app, "Mara").await, invited(&app, "Noor").await);
    let file = "Question,Answer\nIs the tarn salty?,False\nIs the tarn dry?,False\nWhich herb?,Moss\nWhich fish?,Char\n";
    let slug = library::save(&mara, file.as_bytes()).await;
    let named = [("Is the tarn salty?", "False"), ("Which herb?", "Moss"), ("Which fish?", "Char")];
    let id =
        save_quiz(&mara, named.iter().map(|(text, answer)| round(&slug, text, answer)).collect())
            .await;
    let (opening, drafts) =
        (json!({"choice": {"quiz": id}}), library::questions(&mara, &slug).await);
    let to = json!({"text": "Name the plant.", "answer": "Quillwort"});
    library::edit(&mara, &slug, json!({"change": {"at": 2, "seen": drafts[2], "to": to}}))
        .await
        .data();
    let mut host = Seat::host(&mara, opening.clone()).await;
    host.advance(2).await;
    assert_eq!(host.act("question").await["question"]["text"], "Is the tarn salty?");

    for (at, is_used) in [(3, true), (0, true), (1, false)] {
        let removed =
            library::edit(&mara, &slug, json!({"remove": {"at": at, "seen": drafts[at]}})).await;
        assert_eq!(removed.json["message"].as_str().unwrap().contains("Tuesday"), is_used);
        assert_eq!(open(&mara, opening.clone()).await.refusal(), (400, "invalid_question"));
    }
    let refused = open(&mara, opening.clone()).await.text;
    assert!(refused.contains("salty") && refused.contains("Which fish?"), "{refused}");
    let read = mara.get(&format!("/api/organiser/quiz?id={id}")).await;
    let item = |at: usize| &read.data()["quiz"]["parts"][at]["round"]["questions"][0];
    assert_eq!([0, 1, 2].map(|at| item(at)["missing"] == true), [true, false, true]);
    assert_eq!((&item(1)["text"], &item(1)["answer"]), (&to["text"], &to["answer"]));

    let save = json!({"id": id, "revision": 1, "quiz": {"title": "Friday", "parts": []}});
    for refused in [
        open(&noor, opening).await,
        noor.get(&format!("/api/organiser/quiz?id={id}")).await,
        noor.post("/api/organiser/quiz", save.clone()).await,
        noor.post("/api/organiser/quiz/delete", json!({"id": id})).await,
    ] {
        assert_eq!(refused.refusal(), (404, "unknown_quiz"));
    }
    assert_eq!(mara.post("/api/organiser/quiz", save.clone()).await.status, 200);
    assert_eq!(mara.post("/api/organiser/quiz", save).await.refusal(), (409, "edit_conflict"));
}

#[tokio::test(flavor = "multi_thread")]
async fn a_restart_in_a_break_keeps_the_host_the_teams_and_the_scores() {
    let mut app = with_herbs(&[]).await;
    let mara = invited(&app, "Mara").await;
    let parts = json!([
        round("herbs", "Herb number 0?", "Quillwort"),
        {"break": {"title": "Drinks", "minutes": 10}},
        round("herbs", "Herb number 1?", "Quillwort"),
    ]);
    let id = save_quiz(&mara, parts).await;
    let opening = json!({"choice": {"quiz": id}, "settings": {"teams": true}});
    let mut host = Seat::host(&mara, opening).await;
    let mut otters = Seat::join(&app, &host.game, "Otters").await;
    host.advance(2).await;
    otters.guess(1, "Quillwort").await;
    host.advance(2).await;
    let pin = host.view["scene"]["pin"].clone();

    app.restart_after(7200).await;
    host.reconnect().await;
    otters.reconnect().await;
    assert_eq!(otters.view["scene"]["act"]["break"]["title"], "Drinks");
    assert!(otters.view["scene"]["clock"]["ms_left"].as_i64().unwrap() > 400_000);
    let (phone, code) = (app.client(), otters.view["paper"]["team_code"].clone());
    phone.post("/api/rooms/join", json!({"game": pin, "name": "Kit", "code": code})).await.data();
    let mut kit = Seat::open(phone, &host.game).await;
    host.advance(2).await;
    kit.guess(2, "Quillwort").await;
    otters.until(|view| view["paper"]["score"] == 200).await;
}

#[tokio::test(flavor = "multi_thread")]
async fn an_operator_can_switch_off_chat_and_quick_rooms() {
    let chat = json!({"type": "chat", "text": "hello"});
    let app = with_herbs(&["--no-chat", "--no-quick-rooms"]).await;
    let created = app.client().post("/api/rooms/create", json!({"name": "Ann"})).await;
    assert_eq!(created.refusal(), (403, "switched_off"));
    let host = Seat::host(&app.client(), typed("herbs")).await;
    let mut ann = Seat::join(&app, &host.game, "Ann").await;
    assert_eq!(ann.view["scene"]["settings"]["no_chat"], true);
    assert_eq!(ann.ask(chat.clone()).await, "switched_off");

    let app = with_herbs(&["--no-chat"]).await;
    let mut bram = Seat::create(&app, "Bram", json!({"pack": "herbs"})).await;
    assert_eq!(bram.ask(chat).await, "switched_off");
}
