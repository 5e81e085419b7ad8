use std::collections::HashSet;

use packs::opentdb::{Client, Failure, Filter};
use rules::Millis;
use serde_json::json;
use store::Clock;

use crate::{
    harness::TestApp,
    opentdb_mock::{Mock, Outage},
    socket::Seat,
};

async fn online(size: usize, outage: Option<Outage>) -> (TestApp, Mock) {
    let clock = Clock::default();
    let mock = Mock::start(clock.clone(), size).await;
    mock.service().outage = outage;
    (TestApp::start_on(clock, &["--opentdb-url", &mock.url]).await, mock)
}

/// Lets time pass a second at a time until the pool has this many questions of a category.
async fn fill_pool(app: &TestApp, category: &str, count: i64) {
    let mut db = app.db().await;
    app.eventually(async || {
        app.wait(1);
        let query =
            sqlx::query_scalar::<_, i64>("SELECT count(*) FROM pool WHERE category LIKE $1");
        query.bind(category).fetch_one(&mut db).await.unwrap() >= count
    })
    .await;
}

#[tokio::test(flavor = "multi_thread")]
async fn the_client_understands_every_response_code_and_outage() {
    let clock = Clock::default();
    let mock = Mock::start(clock.clone(), 3).await;
    let (client, art) =
        (Client::new(&mock.url).unwrap(), Filter { category: Some(25), difficulty: None });
    let ask = async |wait: u32, amount: u32, token: Option<&str>| {
        clock.advance(Millis::seconds(wait));
        client.questions(art, amount, token).await.map(|questions| questions.len())
    };
    let token = client.new_token().await.unwrap();
    assert_eq!(ask(0, 1, None).await, Err(Failure::RateLimited));
    mock.service().limit_with_200 = true;
    assert_eq!(ask(0, 1, None).await, Err(Failure::RateLimited));
    assert_eq!(ask(5, 500, None).await, Err(Failure::TooFew));
    assert_eq!(ask(5, 2, Some(&token)).await, Ok(2));
    assert_eq!(ask(5, 2, Some(&token)).await, Err(Failure::TooFew));
    assert_eq!(ask(5, 1, Some(&token)).await, Ok(1));
    assert_eq!(ask(6 * 3600, 1, Some(&token)).await, Err(Failure::BadToken));
    assert_eq!(mock.service().codes, [0, 5, 5, 1, 0, 4, 0, 3]);
    for outage in [Outage::Page(200), Outage::Page(503), Outage::Hangup] {
        mock.service().outage = Some(outage);
        assert!(matches!(ask(5, 1, None).await, Err(Failure::Outage(_))), "{outage:?}");
    }
}

#[tokio::test(flavor = "multi_thread")]
async fn rooms_share_a_pool_filled_at_the_allowed_pace_and_repeat_nothing() {
    let (app, mock) = online(12, None).await;
    let options = json!({"category": 17, "seconds": 600});
    let mut ann = Seat::create(&app, "Ann", options.clone()).await;
    Seat::create(&app, "Bram", options).await;
    fill_pool(&app, "Science & Nature", 12).await;

    ann.start().await;
    assert_eq!(ann.view["stage"]["source"], "From Open Trivia DB.");
    assert!(
        ann.view["stage"]["credit"]
            .as_str()
            .unwrap()
            .contains("creativecommons.org/licenses/by-sa/4.0")
    );
    let mut questions = ann.play_round(&app).await;
    ann.skip_ahead(&app, 5).await;
    questions.extend(ann.play_round(&app).await);
    let texts: HashSet<&str> =
        questions.iter().map(|question| question["text"].as_str().unwrap()).collect();
    assert_eq!(texts.len(), 10);
    assert!(texts.iter().all(|text| text.starts_with("Is π < 4 in riddle 17.")), "{texts:?}");
    assert!(!mock.service().codes.contains(&5));
}

#[tokio::test(flavor = "multi_thread")]
async fn a_stalled_service_delays_no_round_and_the_room_says_what_it_got() {
    let (app, _mock) = online(12, Some(Outage::Stall)).await;
    let mut ann = Seat::create(&app, "Ann", json!({})).await;
    ann.start().await;
    assert_eq!(ann.phase("question").await["of"], 5);
    assert!(ann.view["stage"]["source"].as_str().unwrap().starts_with("From the built-in packs"));
}

#[tokio::test(flavor = "multi_thread")]
async fn in_an_outage_the_saved_pool_plays_on_and_the_service_is_tried_again() {
    let (app, mock) = online(12, None).await;
    fill_pool(&app, "%", 50).await;
    mock.service().outage = Some(Outage::Page(200));
    let source = async || {
        app.wait(2);
        Seat::create(&app, "Ann", json!({"count": 20})).await.view["stage"]["source"].to_string()
    };
    app.eventually(async || source().await.contains("saved pool")).await;
    mock.service().outage = None;
    app.eventually(async || source().await.contains("From Open Trivia DB.")).await;
}
