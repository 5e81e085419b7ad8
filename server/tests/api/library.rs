use reqwest::Method;
use serde_json::{Value, json};

use crate::{
    accounts::invited,
    harness::{Client, Response, TestApp},
    socket::Seat,
};

const SHEET: &[u8] = b"Question,Answer\nWhich herb?,Quillwort\nWhich tarn?,\nWhich herb?,Moss\n";

async fn import(client: &Client, options: Value, file: &[u8]) -> Response {
    let body = [format!("{options}\n").as_bytes(), file].concat();
    client.send(Method::PUT, "/api/organiser/import", |request| request.body(body)).await
}

pub async fn save(client: &Client, file: &[u8]) -> String {
    import(client, json!({"save": true}), file).await.data()["saved"]["slug"]
        .as_str()
        .unwrap()
        .to_owned()
}

pub async fn edit(client: &Client, slug: &str, edit: Value) -> Response {
    client.post("/api/organiser/pack", json!({"slug": slug, "edit": edit})).await
}

pub async fn questions(client: &Client, slug: &str) -> Vec<Value> {
    let page = client.get(&format!("/api/organiser/pack?slug={slug}")).await;
    page.data()["questions"].as_array().unwrap().iter().map(|placed| placed[1].clone()).collect()
}

#[tokio::test(flavor = "multi_thread")]
async fn a_preview_saves_nothing_and_a_mended_row_keeps_its_place() {
    let app = TestApp::start(&[]).await;
    let mara = invited(&app, "Mara").await;
    let preview =
        import(&mara, json!({"file_name": "Tarns.csv"}), SHEET).await.data()["preview"].clone();
    assert_eq!(
        (&preview["title"], &preview["count"], &preview["problems"][0]["place"]),
        (&json!("Tarns"), &json!(2), &json!("row 3"))
    );
    assert_eq!(preview["duplicates"].as_array().unwrap().len(), 1);
    assert!(!mara.get("/api/organiser/packs").await.text.contains("Tarns"));

    let mended =
        json!({"save": true, "mended": [["row 3", {"text": "Which tarn?", "answer": "Red Tarn"}]]});
    let slug = import(&mara, mended, SHEET).await.data()["saved"]["slug"].clone();
    let answers: Vec<Value> = questions(&mara, slug.as_str().unwrap())
        .await
        .iter()
        .map(|q| q["answer"].clone())
        .collect();
    assert_eq!(answers, ["Quillwort", "Red Tarn", "Moss"]);
    assert_eq!(import(&mara, json!({}), b"\x89PNG\0\0").await.refusal(), (400, "bad_file"));
}

#[tokio::test(flavor = "multi_thread")]
async fn a_pack_is_its_makers_alone_and_private_until_shared() {
    let app = TestApp::start(&[]).await;
    let (mara, noor) = (invited(&app, "Mara").await, invited(&app, "Noor").await);
    let slug = save(&mara, SHEET).await;
    let play = async || {
        app.client().post("/api/solo/start", json!({"quick": true, "pack": slug})).await.status
    };
    assert_eq!(play().await, 404);
    edit(&mara, &slug, json!({"share": true})).await.data();
    assert_eq!(play().await, 200);
    for refused in [
        noor.get(&format!("/api/organiser/pack?slug={slug}")).await,
        noor.get(&format!("/api/organiser/export/{slug}/csv")).await,
        edit(&noor, &slug, json!({"share": false})).await,
        noor.post("/api/organiser/pack/delete", json!({"slug": slug})).await,
        noor.post("/api/organiser/pack/review", json!({"slug": slug, "draft": {}, "guess": ""}))
            .await,
        noor.post("/api/organiser/packs", json!({"title": "Mine", "copy_of": slug})).await,
    ] {
        assert_eq!(refused.refusal(), (404, "unknown_pack"));
    }
    assert_eq!(edit(&mara, "builtin-art", json!({"share": false})).await.status, 403);
}

#[tokio::test(flavor = "multi_thread")]
async fn two_tabs_can_edit_different_questions_but_not_overwrite_one() {
    let app = TestApp::start(&[]).await;
    let mara = invited(&app, "Mara").await;
    let slug = save(&mara, SHEET).await;
    let seen = questions(&mara, &slug).await;
    let change = |at: usize, answer: &str| json!({"change": {"at": at, "seen": seen[at], "to": {"text": "Which?", "answer": answer}}});
    edit(&mara, &slug, json!({"move": {"at": 1, "seen": seen[1], "to": 0}})).await.data();
    assert_eq!(edit(&mara, &slug, change(0, " ")).await.refusal(), (400, "invalid_question"));
    edit(&mara, &slug, change(0, "Fern")).await.data();
    assert_eq!(edit(&mara, &slug, change(0, "Sedge")).await.refusal(), (409, "edit_conflict"));
    assert_eq!(
        questions(&mara, &slug).await.iter().map(|q| &q["answer"]).collect::<Vec<_>>(),
        ["Moss", "Fern"]
    );
}

#[tokio::test(flavor = "multi_thread")]
async fn a_picture_is_checked_by_content_shown_in_play_and_travels_in_the_zip() {
    let app = TestApp::start(&[]).await;
    let mara = invited(&app, "Mara").await;
    let upload = async |content: &'static [u8]| {
        mara.send(Method::PUT, "/api/organiser/media/image", |r| r.body(content)).await
    };
    for content in [&b"<svg onload='x()'/>"[..], b"OggS...."] {
        assert_eq!(upload(content).await.refusal(), (400, "bad_file"));
    }
    let name = upload(b"GIF89a....").await.data().clone();
    let slug = save(
        &mara,
        format!(
            "[[question]]\ntext = 'What?'\nanswer = 'Moss'\nimage = {name}\nimage_alt = 'Green'"
        )
        .as_bytes(),
    )
    .await;
    let zip = mara.get(&format!("/api/organiser/export/{slug}/zip")).await.bytes;

    let other = TestApp::start(&[]).await;
    let (admin, player) = (other.admin().await, other.client());
    let slug = save(&admin, &zip).await;
    edit(&admin, &slug, json!({"share": true})).await.data();
    let media = player.post("/api/solo/start", json!({"quick": true, "pack": slug})).await.data()["question"]["media"].clone();
    let picture = player.get(media["image"].as_str().unwrap()).await;
    assert_eq!(
        (picture.headers["content-type"].to_str().unwrap(), &*picture.text),
        ("image/gif", "GIF89a....")
    );
    let mut seat = Seat::create(&other, "Ann", json!({"pack": slug})).await;
    seat.start().await;
    assert_eq!(seat.phase("question").await["media"], media);
}

#[tokio::test(flavor = "multi_thread")]
async fn a_room_plays_every_kind_of_question() {
    let app = TestApp::start(&[]).await;
    let several = "answer = 'A'\nalso_right = ['B']\nwrong = ['C']";
    let kinds = [
        (several.to_owned(), vec!["B"], vec!["C"]),
        (format!("{several}\npick_all = true"), vec!["B", "A"], vec!["A"]),
        ("items = ['A', 'B', 'C']".to_owned(), vec!["A", "B", "C"], vec!["B", "A", "C"]),
        ("answer = 'true'\nkind = 'true_false'".to_owned(), vec!["True"], vec!["False"]),
        ("answer = 1.33\ntolerance = 0.03".to_owned(), vec!["1.36"], vec!["1.37"]),
    ];
    for (keys, right, wrong) in kinds {
        app.import("one", &format!("[[question]]\ntext = 'Well?'\n{keys}"), false).await;
        let mut ann = Seat::create(&app, "Ann", json!({"pack": "one", "seconds": 600})).await;
        let mut bram = Seat::join(&app, &ann.game, "Bram").await;
        ann.start().await;
        let choices = ann.phase("question").await["choices"].as_array().unwrap().clone();
        for (seat, texts) in [(&mut ann, right), (&mut bram, wrong)] {
            let places: Option<Vec<usize>> =
                texts.iter().map(|text| choices.iter().position(|choice| choice == text)).collect();
            assert_eq!(
                seat.answer(
                    places.map_or(json!({"text": texts[0]}), |places| json!({"choices": places}))
                )
                .await,
                "ack"
            );
        }
        for (seat, score) in [(&mut ann, 100), (&mut bram, 0)] {
            seat.phase("reveal").await;
            assert_eq!(seat.view["you"]["row"]["score"], score, "{keys}");
        }
    }
}
