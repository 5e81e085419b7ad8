//! Lean sockets, brief hunts and parts of reports: what a page is spared.

use serde_json::{Value, json};

use crate::{
    harness::{Client, TestApp},
    hunts::{Night, guess},
    socket::Seat,
};

async fn lean_seat(app: &TestApp, game: &str, name: &str) -> Seat {
    let client = app.client();
    client.post("/api/rooms/join", json!({"name": name, "game": game})).await.data();
    Seat::open_as(client, game, "player&lean=true").await
}

/// A patch takes null keys away.
fn plain<T: serde::de::DeserializeOwned>(value: &Value) -> T {
    serde_json::from_value(value.clone()).unwrap()
}

#[tokio::test(flavor = "multi_thread")]
async fn a_lean_socket_knows_what_a_plain_one_does_for_fewer_bytes() {
    use protocol::show::{Act, Board, Paper};
    let app = TestApp::start(&[]).await;
    app.import_herbs(3).await;
    let opening = json!({"choice": {"pack": "herbs", "count": 3, "typed": true}, "settings": {"no_chat": true}});
    let mut host = Seat::host(&app.client(), opening).await;
    let mut lean = lean_seat(&app, &host.game, "Ann").await;
    let mut whole = Seat::open(lean.client.clone(), &host.game).await;
    for turn in 1..=3 {
        host.advance(1).await;
        lean.guess(turn, if turn == 2 { "Moss" } else { "Quillwort" }).await;
        // A tab that opens in between must not put the others out of step.
        let late = Seat::open_as(lean.client.clone(), &host.game, "player&lean=true").await;
        whole
            .until(|view| {
                view["scene"]["act"]["question"]["question"]["turn"] == turn
                    && view["scene"]["act"]["question"]["reveal"].is_object()
            })
            .await;
        lean.catch_up().await;
        for own in [&lean, &late] {
            assert_eq!(plain::<Act>(&own.view["scene"]["act"]), plain(&whole.view["scene"]["act"]));
            assert_eq!(plain::<Paper>(&own.view["paper"]), plain(&whole.view["paper"]));
            assert_eq!(own.view["board"]["rows"], json!([]));
        }
    }
    host.advance(1).await;
    for own in [&mut lean, &mut whole] {
        own.act("podium").await;
    }
    assert_eq!(plain::<Board>(&lean.view["board"]), plain(&whole.view["board"]));
    assert_eq!(lean.view["board"]["rows"][0]["score"], 200);
    assert!(lean.heard[1..].concat().len() * 3 < whole.heard[1..].concat().len() * 2);
}

#[tokio::test(flavor = "multi_thread")]
async fn a_mark_on_homework_reaches_only_the_pupil_whom_it_changes() {
    let app = TestApp::start(&[]).await;
    app.import_herbs(40).await;
    let choice =
        json!({"pack": "herbs", "count": 40, "typed": true, "closes_at": app.now() + 3_600_000});
    let teacher = app.client();
    let mut host =
        Seat::host(&teacher, json!({"choice": choice, "settings": {"class": true}})).await;
    let (mut ann, mut bo) =
        (lean_seat(&app, &host.game, "Ann").await, Seat::join(&app, &host.game, "Bo").await);
    let mut cy = lean_seat(&app, &host.game, "Cy").await;
    let mut bytes = Vec::new();
    for turn in [30, 20, 25, 10, 15, 12, 35, 11, 13, 14] {
        ann.heard.clear();
        ann.guess(turn, "Quillwort").await;
        bytes.push(
            ann.heard
                .iter()
                .filter(|text| text.contains("\"paper\""))
                .map(String::len)
                .sum::<usize>(),
        );
    }
    assert!(bytes[9] < bytes[0] + 30, "{bytes:?}");
    bo.guess(10, "Quillwort").await;
    cy.guess(10, "Merlin grass").await;
    assert_eq!(host.command(json!({"end": {"step": host.view["scene"]["step"]}})).await, "ack");
    // Worth nothing to the board: Cy stays last, whom a class does not show.
    assert_eq!(
        host.command(json!({"mark": {"award": {"seat": 2, "points": 500, "reason": "Neat"}}}))
            .await,
        "ack"
    );
    for own in [&mut ann, &mut bo, &mut cy] {
        own.catch_up().await;
        own.heard.clear();
    }
    let mark = json!({"mark": {"rule": {"turn": 10, "guess": "Merlin grass", "accept": true}}});
    assert_eq!(host.command(mark).await, "ack");
    cy.until(|view| view["paper"]["score"] == 100).await;
    for own in [&mut ann, &mut bo] {
        own.catch_up().await;
        assert_eq!(own.heard, [r#"{"message":{"pong":{}}}"#]);
    }
}

#[tokio::test(flavor = "multi_thread")]
async fn a_locked_room_holds_up_no_other_rooms_commit() {
    let app = TestApp::start(&[]).await;
    app.import_herbs(5).await;
    let options = json!({"pack": "herbs"});
    let (mut held, mut free) =
        (Seat::create(&app, "Ann", options.clone()).await, Seat::create(&app, "Bo", options).await);
    let mut db = app.db().await;
    sqlx::raw_sql("BEGIN").execute(&mut db).await.unwrap();
    sqlx::query("SELECT FROM rooms WHERE id = $1 FOR UPDATE")
        .bind(&held.game)
        .execute(&mut db)
        .await
        .unwrap();
    held.send_raw(json!({"type": "start", "request": crate::harness::uuid()}).to_string()).await;
    free.start().await;
    assert_eq!(free.answer(json!({"choice": 0})).await, "ack");
    held.catch_up().await;
    assert!(held.view["stage"]["phase"]["lobby"].is_object());
    sqlx::raw_sql("COMMIT").execute(&mut db).await.unwrap();
    held.phase("question").await;
}

/// Fetches the hunt as its page does, and returns the reply as it came.
async fn refresh(
    client: &Client,
    page: &mut protocol::hunt::HuntView,
    open: &str,
) -> protocol::hunt::HuntView {
    let reply = client.get(&format!("/api/hunt?brief=true&have={}&open={open}", page.tags())).await;
    let changes: protocol::hunt::HuntView = plain(reply.data());
    let before = std::mem::replace(page, changes.clone());
    page.complete(before);
    changes
}

#[tokio::test(flavor = "multi_thread")]
async fn a_hunts_page_fetches_only_what_it_shows_and_what_has_changed() {
    let night = Night::start().await;
    for number in 4..=8 {
        let puzzle = json!({"number": number, "title": "Long", "answers": ["Lantern"], "body": "word ".repeat(9000)});
        night.act(json!({"hunt": {"save_puzzle": puzzle}})).await;
    }
    let ((jo, _), mut page) = (night.team("Owls").await, Default::default());
    let numbers = |view: &protocol::hunt::HuntView, has_text: bool| -> Vec<u32> {
        view.puzzles
            .iter()
            .filter(|own| own.body_html.is_empty() != has_text)
            .map(|own| own.number)
            .collect()
    };
    let first = refresh(&jo, &mut page, "").await;
    assert_eq!((numbers(&first, true), numbers(&first, false)), (vec![1, 2, 4, 5], vec![6, 7, 8]));
    assert_eq!(refresh(&jo, &mut page, "").await.puzzles, []);

    guess(&jo, 4, "Lamp").await.data();
    guess(&jo, 1, "Lantern").await.data();
    let changes = refresh(&jo, &mut page, "7").await;
    assert_eq!((numbers(&changes, true), numbers(&changes, false)), (vec![3, 7], vec![1, 4]));
    assert_eq!(page.puzzles[3].guesses[0].text, "Lamp");

    let mut edited = night.desk().await["puzzles"][1]["puzzle"].clone();
    edited["body"] = json!("Anew");
    night.act(json!({"hunt": {"save_puzzle": edited}})).await;
    night
        .act(json!({"hunt": {"delete_puzzle": night.desk().await["puzzles"][4]["puzzle"]["id"]}}))
        .await;
    assert_eq!(numbers(&refresh(&jo, &mut page, "").await, true), [2]);

    let mut renumbered = night.desk().await["puzzles"][1]["puzzle"].clone();
    renumbered["number"] = json!(9);
    night.act(json!({"hunt": {"save_puzzle": renumbered}})).await;
    refresh(&jo, &mut page, "6.8").await;
    page.puzzles.iter_mut().for_each(|own| (own.tag, own.text_tag) = Default::default());
    let whole: protocol::hunt::HuntView = plain(jo.get("/api/hunt").await.data());
    assert_eq!(page.puzzles, whole.puzzles);
}

#[tokio::test(flavor = "multi_thread")]
async fn a_large_report_comes_in_parts_with_whole_totals() {
    let app = TestApp::start(&[]).await;
    app.import_herbs(200).await;
    let choice =
        json!({"pack": "herbs", "count": 200, "typed": true, "closes_at": app.now() + 3_600_000});
    let teacher = app.client();
    let mut host = Seat::host(&teacher, json!({"choice": choice})).await;
    let mut ann = Seat::join(&app, &host.game, "Ann").await;
    ann.guess(1, "Quillwort").await;
    ann.guess(200, "Quillwort").await;
    for number in 1..60 {
        app.client()
            .post("/api/rooms/join", json!({"name": format!("Pupil {number}"), "game": host.game}))
            .await
            .data();
    }
    assert_eq!(host.command(json!({"end": {"step": host.view["scene"]["step"]}})).await, "ack");
    host.until(|view| view["desk"]["report"].is_string()).await;
    let id = host.view["desk"]["report"].as_str().unwrap();
    let part = async |query: &str| {
        teacher.get(&format!("/api/report/page?id={id}&{query}")).await.data().clone()
    };
    let last = part("question=999").await;
    assert_eq!(last["questions"], json!({"from": 180, "size": 30, "total": 200}));
    assert_eq!(last["report"]["rows"][0]["cells"][19]["answer"], "Quillwort");
    assert_eq!(last["totals"][0], json!({"marks": [2, 200], "percent": 1}));
    assert_eq!(part("row=50").await["report"]["rows"].as_array().unwrap().len(), 10);
    let mut large = teacher.get(&format!("/api/report?id={id}")).await.data().clone();
    large["questions"] = json!(vec![large["questions"][0].clone(); 300]);
    large["rows"][0]["cells"] =
        json!(vec![json!({"grade": "wrong", "answer": "Carbon dioxide"}); 300]);
    large["rows"] = json!(vec![large["rows"][0].clone(); 200]);
    let store = sqlx::query("UPDATE reports SET report = $1").bind(large.to_string());
    store.execute(&mut app.db().await).await.unwrap();
    let page = teacher.get(&format!("/report?id={id}")).await.text;
    println!("A report of 200 by 300 has {} bytes.", page.len());
    assert!(page.contains("Carbon dioxide") && page.len() < 500_000);
    assert_eq!(
        app.client().get(&format!("/api/report/page?id={id}")).await.refusal().1,
        "unknown_report"
    );
}
