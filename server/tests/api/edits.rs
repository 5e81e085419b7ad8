//! Questions by their ids: edits, imports over a pack, and the way back from a deletion.

use rules::Seed;
use serde_json::{Value, json};

use crate::{
    accounts::invited,
    harness::{Client, TestApp},
    library::{edit, questions, save},
};

async fn page(client: &Client, slug: &str, query: &str) -> Value {
    client.get(&format!("/api/organiser/pack?slug={slug}{query}")).await.data().clone()
}

async fn all_drafts(client: &Client, slug: &str) -> Vec<Value> {
    let mut drafts = Vec::new();
    loop {
        let page = page(client, slug, &format!("&from={}", drafts.len())).await;
        for placed in page["questions"].as_array().unwrap() {
            assert_eq!(placed[0], drafts.len());
            drafts.push(placed[1].clone());
        }
        if page["matching"] == drafts.len() {
            return drafts;
        }
    }
}

#[tokio::test(flavor = "multi_thread")]
async fn any_run_of_edits_leaves_the_order_of_a_plain_list_and_each_question_once_in_solo() {
    let app = TestApp::start(&[]).await;
    let admin = app.admin().await;
    let rows: String = (0..150).map(|number| format!("Town {number}?,Lisk\n")).collect();
    let slug = save(&admin, format!("Question,Answer\n{rows}").as_bytes()).await;
    let (mut list, mut deleted) = (all_drafts(&admin, &slug).await, Vec::new());
    for step in 0..300 {
        // The bytes of a seeded code stand in for dice.
        let dice =
            rules::names::code(Seed([(step % 251) as u8; 32]), 6 + step / 251 * 6).into_bytes();
        let roll = |at: usize, sides: usize| {
            (dice[dice.len() - 1 - at] as usize * 31 + dice[at] as usize * step) % sides
        };
        let (at, to) = (roll(0, list.len()), roll(1, list.len() + 2));
        let new = json!({
            "text": format!("Town {}?", roll(2, 150)), "answer": "Lisk",
            "difficulty": (["easy", "", "hard"][roll(3, 3)]),
            "kind": (["", "choice"][roll(4, 2)]), "wrong": "Orm",
        });
        let mut client = app.client();
        client.token.clone_from(&admin.token);
        let send = async |change: Value| edit(&client, &slug, change).await.data().clone();
        let seen = list[at].clone();
        match step % 6 {
            0 => {
                let stored = send(json!({"add": new})).await;
                assert_eq!(stored[0], list.len());
                list.push(stored[1].clone());
            }
            1 => {
                let stored = send(json!({"change": {"seen": seen, "to": new}})).await;
                assert_eq!((&stored[0], &stored[1]["id"]), (&json!(at), &seen["id"]));
                list[at] = stored[1].clone();
            }
            2 => {
                send(json!({"move": {"at": at, "seen": seen, "to": to}})).await;
                list.remove(at);
                list.insert(to.min(list.len()), seen);
            }
            3 => {
                send(json!({"copy": {"at": at, "seen": seen}})).await;
                let copy = page(&admin, &slug, &format!("&from={}", at + 1)).await["questions"][0]
                    [1]
                .clone();
                assert!(copy["text"] == seen["text"] && copy["id"] != seen["id"]);
                list.insert(at + 1, copy);
            }
            5 if deleted.len() > 5 => {
                let (place, draft): (usize, Value) = deleted.remove(0);
                send(json!({"restore": draft["id"]})).await;
                list.insert(place.min(list.len()), draft);
            }
            _ => {
                send(json!({"remove": {"at": at, "seen": seen}})).await;
                deleted.push((at, list.remove(at)));
            }
        }
    }
    assert_eq!(all_drafts(&admin, &slug).await, list);
    let typed =
        list.iter().filter(|draft| draft["kind"] != "choice").map(|draft| draft["text"].as_str());
    let distinct = typed.collect::<std::collections::HashSet<_>>().len() as i64;
    let shelved = sqlx::query_as(
        "SELECT (SELECT sum(size) FROM shelves WHERE pack_id = packs.id), count(DISTINCT fingerprint),
             count(*) FILTER (WHERE slot < (SELECT size FROM shelves WHERE pack_id = packs.id AND level = questions.level))
         FROM packs JOIN questions ON pack_id = packs.id WHERE slug = $1 AND slot IS NOT NULL GROUP BY packs.id",
    );
    let shelved: (i64, i64, i64) =
        shelved.bind(&slug).fetch_one(&mut app.db().await).await.unwrap();
    assert_eq!(shelved, (distinct, distinct, distinct));
}

#[tokio::test(flavor = "multi_thread")]
async fn an_edit_that_names_no_id_still_finds_its_question() {
    let app = TestApp::start(&[]).await;
    let admin = app.admin().await;
    let slug = save(&admin, b"Question,Answer\nWhich herb?,Moss\nWhich tarn?,Red Tarn\n").await;
    let seen = json!({"text": "Which tarn?", "answer": "Red Tarn"});
    edit(&admin, &slug, json!({"move": {"at": 1, "seen": seen, "to": 0}})).await.data();
    edit(&admin, &slug, json!({"remove": {"at": 1, "seen": seen}})).await.data();
    assert_eq!(
        edit(&admin, &slug, json!({"remove": {"at": 0, "seen": seen}})).await.refusal(),
        (409, "edit_conflict")
    );
    assert_eq!(questions(&admin, &slug).await[0]["answer"], "Moss");
}

#[tokio::test(flavor = "multi_thread")]
async fn an_import_over_a_pack_keeps_ids_and_what_it_drops_can_be_restored() {
    let app = TestApp::start(&[]).await;
    let admin = app.admin().await;
    let file = |entries: &[&str]| {
        entries.iter().map(|keys| format!("[[question]]\n{keys}\n")).collect::<String>()
    };
    let (herb, tarn) =
        ("text = 'Which herb?'\nanswer = 'Moss'", "text = 'Which tarn?'\nanswer = 'Red'");
    app.import(
        "fells",
        &file(&[herb, tarn, "id = 7\ntext = 'Which fell?'\nanswer = 'Great'"]),
        true,
    )
    .await;
    let before = questions(&admin, "fells").await;
    assert_eq!(before[2]["id"], "7");
    for format in ["pack", "csv"] {
        let exported = admin.get(&format!("/api/organiser/export/fells/{format}")).await.text;
        assert!(exported.contains(before[0]["id"].as_str().unwrap()), "{exported}");
    }
    app.import(
        "fells",
        &file(&["id = 7\ntext = 'Which peak?'\nanswer = 'Great'", &herb.replace("Moss", "Fern")]),
        true,
    )
    .await;
    let ids = async || {
        questions(&admin, "fells").await.iter().map(|draft| draft["id"].clone()).collect::<Vec<_>>()
    };
    assert_eq!(ids().await, [2, 0].map(|at| before[at]["id"].clone()));
    let deleted = &page(&admin, "fells", "").await["deleted"];
    assert_eq!(*deleted, json!([{"id": before[1]["id"], "text": "Which tarn?", "days_left": 30}]));
    assert_eq!(page(&admin, "fells", "&search=herb").await["deleted_count"], 0);
    for _twice in 0..2 {
        edit(&admin, "fells", json!({"restore": before[1]["id"]})).await.data();
    }
    assert_eq!(ids().await, [2, 1, 0].map(|at| before[at]["id"].clone()));
}

#[tokio::test(flavor = "multi_thread")]
async fn a_deleted_pack_comes_back_private_with_its_pictures_for_thirty_days() {
    let app = TestApp::start(&[]).await;
    let (mara, noor) = (invited(&app, "Mara").await, invited(&app, "Noor").await);
    let name = mara.put("/api/organiser/media/image", &b"GIF89a...."[..]).await.data().clone();
    let slug = save(
        &mara,
        format!("[[question]]\ntext = 'What?'\nanswer = 'Moss'\nimage = {name}").as_bytes(),
    )
    .await;
    let (draft, store) = (questions(&mara, &slug).await.remove(0), &app.server().services().store);
    let is_served = async || {
        store.purge_deleted().await.unwrap();
        store.delete_unused_media().await.unwrap();
        app.client().get(&format!("/api/media/{}", name.as_str().unwrap())).await.status == 200
    };
    let wait = async |days: i32| {
        for age in [
            "UPDATE packs SET deleted_at = deleted_at - $1 * interval '1 day'",
            "UPDATE deleted_questions SET deleted_at = deleted_at - $1 * interval '1 day'",
        ] {
            sqlx::query(age).bind(days).execute(&mut app.db().await).await.unwrap();
        }
    };
    edit(&mara, &slug, json!({"share": true})).await.data();
    edit(&mara, &slug, json!({"remove": {"seen": draft}})).await.data();
    assert!(!is_served().await);
    mara.post("/api/organiser/pack/delete", json!({"slug": slug})).await.data();
    assert!(!mara.get("/api/organiser/packs").await.text.contains(&slug));
    wait(29).await;
    assert!(!is_served().await);
    let deleted = mara.get("/api/organiser/packs/deleted").await.data()[0].clone();
    assert_eq!(
        (&deleted["days_left"], noor.get("/api/organiser/packs/deleted").await.data()),
        (&json!(1), &json!([]))
    );
    let restore = async |client: &Client| {
        client.post("/api/organiser/pack/restore", json!({"id": deleted["id"]})).await
    };
    assert_eq!(restore(&noor).await.refusal(), (404, "unknown_pack"));
    assert_eq!(*restore(&mara).await.data(), slug);
    edit(&mara, &slug, json!({"restore": draft["id"]})).await.data();
    assert_eq!(page(&mara, &slug, "").await["pack"]["private"], true);
    assert!(is_served().await);

    mara.post("/api/organiser/pack/delete", json!({"slug": slug})).await.data();
    wait(30).await;
    assert!(!is_served().await);
    assert_eq!(restore(&mara).await.refusal(), (404, "unknown_pack"));
    assert_eq!(store.media(name.as_str().unwrap()).await.unwrap(), None);
}

#[tokio::test(flavor = "multi_thread")]
async fn a_packs_language_is_found_until_it_is_given_and_games_are_judged_in_it() {
    let app = TestApp::start(&[]).await;
    let admin = app.admin().await;
    let row = |number| {
        format!("Wie viele Brücken führen in der {number}. Stadt über den breiten Fluss?,14\n")
    };
    let slug = save(
        &admin,
        format!("Question,Answer\n{}", (1..=4).map(row).collect::<String>()).as_bytes(),
    )
    .await;
    edit(&admin, &slug, json!({"share": true})).await.data();
    let about = async || page(&admin, &slug, "").await["about"].clone();
    let verdict = async |name, guess| {
        let player = app.client();
        let game = player.post("/api/solo/start", json!({"name": name, "pack": slug})).await;
        app.wait(5);
        player.guess(game.data(), guess).await.data()["verdict"].clone()
    };
    assert_eq!(
        (&about().await["found_language"], verdict("Ann", "vierzehn").await),
        (&json!("Deutsch"), json!("correct"))
    );

    edit(&admin, &slug, json!({"about": {"language": "fr-CA", "credit": " Ours "}})).await.data();
    edit(&admin, &slug, json!({"about": {"judge": "spelling"}})).await.data();
    let now = about().await;
    assert_eq!(
        json!([now["language"], now["credit"], now["judge"]]),
        json!(["fr-CA", "Ours", "spelling"])
    );
    assert_eq!(
        [verdict("Ben", "vierzehn").await, verdict("Cyd", "quatorze").await],
        ["incorrect", "correct"]
    );
    for wrong in [
        json!({"language": "German!"}),
        json!({"judge": "kind"}),
        json!({"credit": "x".repeat(501)}),
    ] {
        assert_eq!(
            edit(&admin, &slug, json!({"about": wrong})).await.refusal().1,
            "invalid_question"
        );
    }

    // As a pack of an earlier release is stored.
    sqlx::query("UPDATE packs SET language = NULL, language_is_given = false")
        .execute(&mut app.db().await)
        .await
        .unwrap();
    app.server().services().store.find_languages().await.unwrap();
    assert_eq!(about().await["found_language"], "Deutsch");
}
