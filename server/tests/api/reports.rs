use std::io::Cursor;

use calamine::{Data, Reader, Xlsx};
use serde_json::json;

use crate::{
    accounts::invited,
    harness::{Client, TestApp},
    hosting::typed,
    library,
    socket::Seat,
};

const SHEET: &[u8] = b"Question,Answer\nWhich herb?,Quillwort\n";

/// Ends the quiz after its one question, and returns the id of its report.
async fn finish(host: &mut Seat) -> String {
    host.advance(1).await;
    host.until(|view| view["desk"]["report"].is_string()).await;
    host.view["desk"]["report"].as_str().unwrap().to_owned()
}

/// Imogen is right, Tomas types a formula, and Wren is absent. Returns Tomas and the report's id.
async fn lesson(app: &TestApp, teacher: &Client) -> (Seat, String) {
    let mut opening = typed(&library::save(teacher, SHEET).await);
    opening["settings"] = json!({"class": true, "speed_bonus": true});
    opening["class_list"] = json!("Imogen Achebe\nTomas Varga\n@Wren Okafor");
    let mut host = Seat::host(teacher, opening).await;
    let enter = async |at: usize, name: &str| {
        let (client, code) = (app.client(), &host.view["desk"]["pupils"][at]["code"]);
        let body = json!({"game": host.game, "name": name, "code": code});
        client.post("/api/rooms/join", body).await.data();
        Seat::open(client, &host.game).await
    };
    let (mut imogen, mut tomas) = (enter(0, "Ann").await, enter(1, "Bram").await);
    host.advance(1).await;
    imogen.guess(1, "Quillwort").await;
    tomas.guess(1, "=1+1").await;
    (tomas, finish(&mut host).await)
}

#[tokio::test(flavor = "multi_thread")]
async fn downloads_keep_absent_apart_from_wrong_and_hold_no_formula() {
    let app = TestApp::start(&[]).await;
    let mara = invited(&app, "Mara").await;
    let (_, id) = lesson(&app, &mara).await;
    let csv = mara.get(&format!("/api/reports/{id}/csv")).await.text.replace('"', "");
    let expected = [
        "\u{feff}Name,Nickname,Attendance,Place,Score,Right,Out of,Percent,Q1: Which herb?,Q1 mark",
        "Imogen Achebe,Ann,present,1,100,1,1,100,Quillwort,right",
        "Tomas Varga,Bram,present,2,0,0,1,0,'=1+1,wrong",
        "'@Wren Okafor,,absent,,,,,,,absent",
    ];
    assert_eq!(csv.lines().collect::<Vec<_>>(), expected);

    let german =
        mara.get(&format!("/api/reports/{id}/csv?language=de")).await.text.replace('"', "");
    assert!(german.contains(",Punkte,") && german.contains("Quillwort,richtig"), "{german}");
    assert_eq!(mara.get(&format!("/api/reports/{id}/csv?language=xx")).await.status, 400);

    let file = mara.get(&format!("/api/reports/{id}/xlsx")).await.bytes;
    let mut book = Xlsx::new(Cursor::new(file)).unwrap();
    let players = book.worksheet_range("Players").unwrap();
    assert_eq!(players.get_value((2, 8)), Some(&Data::String("=1+1".into())));
    assert_eq!(players.get_value((2, 7)), Some(&Data::Float(0.0)));
    assert_eq!(players.get_value((3, 7)), Some(&Data::Empty));
    for sheet in ["Players", "Questions"] {
        assert_eq!(book.worksheet_formula(sheet).unwrap().used_cells().count(), 0);
    }
}

#[tokio::test(flavor = "multi_thread")]
async fn a_report_is_its_hosts_alone_and_is_deleted_with_its_room() {
    let app = TestApp::start(&[]).await;
    let (mara, noor) = (invited(&app, "Mara").await, invited(&app, "Noor").await);
    let (mut tomas, id) = lesson(&app, &mara).await;
    let page = format!("/api/report?id={id}");
    for other in [&noor, &tomas.client] {
        for refused in [
            other.get(&page).await,
            other.get(&format!("/api/reports/{id}/csv")).await,
            other.post("/api/report/delete", json!({"id": id})).await,
        ] {
            assert_eq!(refused.refusal(), (404, "unknown_report"));
        }
    }
    assert_eq!(mara.get("/api/host").await.data()["reports"][0]["id"], *id);
    assert_eq!(mara.get(&page).await.data()["questions"][0]["wrong_answers"], json!([["=1+1", 1]]));

    mara.post("/api/report/delete", json!({"id": id})).await.data();
    assert_eq!(tomas.closed().await.0, 4404);
    assert_eq!(mara.get(&page).await.status, 404);
    let mut db = app.db().await;
    let left = "SELECT count(*) FROM (SELECT 1 FROM rooms UNION ALL SELECT 1 FROM room_batches
                UNION ALL SELECT 1 FROM reports UNION ALL SELECT 1 FROM disputes) AS kept";
    app.eventually(async || {
        sqlx::query_scalar::<_, i64>(left).fetch_one(&mut db).await.unwrap() == 0
    })
    .await;
}

#[tokio::test(flavor = "multi_thread")]
async fn a_late_overrule_reaches_the_report_and_one_click_adds_the_guess_to_the_pack() {
    let app = TestApp::start(&[]).await;
    let (mara, noor) = (invited(&app, "Mara").await, invited(&app, "Noor").await);
    let slug = library::save(&mara, SHEET).await;
    let mut host = Seat::host(&mara, typed(&slug)).await;
    let mut ann = Seat::join(&app, &host.game, "Ann").await;
    host.advance(1).await;
    ann.guess(1, "Merlin grass").await;
    let id = finish(&mut host).await;
    assert_eq!(ann.ask(json!({"type": "appeal", "turn": 1})).await, "ack");
    let rule = json!({"mark": {"rule": {"turn": 1, "guess": "Merlin grass", "accept": true}}});
    assert_eq!(host.command(rule).await, "ack");
    assert_eq!(mara.get(&format!("/api/report?id={id}")).await.data()["rows"][0]["score"], 100);

    let list = format!("/api/organiser/pack/disputes?slug={slug}");
    let seen = library::questions(&mara, &slug).await.remove(0);
    let mut to = seen.clone();
    to["text"] = "Which lake herb?".into();
    library::edit(&mara, &slug, json!({"change": {"seen": seen, "to": to}})).await.data();
    let dispute = mara.get(&list).await.data()[0].clone();
    assert_eq!((&dispute["question"], &dispute["text"]), (&seen["id"], &to["text"]));
    assert_eq!(
        mara.get(&format!("/api/report?id={id}")).await.data()["questions"][0]["id"],
        seen["id"]
    );
    assert_eq!((&dispute["appealed"], &dispute["overruled"]), (&json!(1), &json!(1)));
    let accept = json!({"slug": slug, "question": dispute["question"], "guess": dispute["guess"]});
    assert_eq!(noor.get(&list).await.status, 404);
    assert_eq!(noor.post("/api/organiser/pack/accept", accept.clone()).await.status, 404);
    mara.post("/api/organiser/pack/accept", accept).await.data();
    assert_eq!(mara.get(&list).await.data(), &json!([]));

    let next =
        json!({"game": host.game, "choice": {"pack": slug, "seconds": 0}, "keep_scores": true});
    mara.post("/api/host/next", next).await.data();
    host.advance(1).await;
    ann.guess(2, "Merlin grass").await;
    ann.until(|view| view["paper"]["score"] == 200).await;
}

#[tokio::test(flavor = "multi_thread")]
async fn a_hunt_has_a_report_for_its_organisers() {
    let app = TestApp::start(&[]).await;
    let (admin, noor, jo) = (app.admin().await, invited(&app, "Noor").await, app.client());
    jo.post("/api/hunt/team", json!({"team": "Otters", "name": "Jo"})).await.data();
    jo.post("/api/hunt/answer", json!({"puzzle": 1, "guess": "candle"})).await.data();
    let report = admin.get("/api/report?id=hunt-1").await.data().clone();
    assert_eq!(report["teams"], true);
    assert_eq!(report["rows"][0]["name"], "Otters");
    assert_eq!(report["rows"][0]["cells"][0], json!({"grade": "wrong", "answer": "candle"}));
    assert_eq!(report["questions"][0]["wrong_answers"], json!([["candle", 1]]));
    for (client, status) in [(&admin, 200), (&noor, 403), (&jo, 401)] {
        assert_eq!(client.get("/api/reports/hunt-1/csv").await.status, status);
    }
}
