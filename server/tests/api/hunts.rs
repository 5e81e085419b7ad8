use futures::{StreamExt, future::join_all};
use reqwest::Method;
use serde_json::{Value, json};

use crate::harness::{Client, Response, TestApp, uuid};

/// A featured hunt in progress. Every answer is Lantern; puzzle 3 opens after puzzle 1.
pub struct Night {
    pub app: TestApp,
    pub admin: Client,
    pub id: Value,
}

impl Night {
    pub async fn start() -> Self {
        let app = TestApp::start(&["--trusted-proxy", "127.0.0.1"]).await;
        let admin = app.admin().await;
        let id = admin.post("/api/organiser/hunts", json!({"title": "Night"})).await.data().clone();
        let night = Self { app, admin, id };
        for (number, unlock) in [(1, json!("open")), (2, json!("open")), (3, json!({"after": [1]}))]
        {
            let puzzle = json!({
                "number": number, "title": format!("Riddle {number}"), "answers": ["Lantern"], "xp": 50, "unlock": unlock,
                "body": "**Look** <script>alert(1)</script> [x](javascript:alert(1)) ![Map](map.png)", "solution": "By its wick.",
                "hints": [{"text": "It glows.", "cost": 10}], "keep_going": [{"guess": "Lant", "reply": "Go on."}],
            });
            night.act(json!({"hunt": {"save_puzzle": puzzle}})).await;
        }
        night.act(json!("feature")).await;
        night.set(json!({"state": "IN_PROGRESS"})).await.data();
        night
    }

    pub async fn act(&self, action: Value) {
        self.admin
            .post("/api/organiser/hunt", json!({"hunt": self.id, "action": action}))
            .await
            .data();
    }

    pub async fn set(&self, settings: Value) -> Response {
        self.admin.send(Method::PUT, "/api/game-settings", |request| request.json(&settings)).await
    }

    pub async fn desk(&self) -> Value {
        self.admin.get(&format!("/api/organiser/hunt?hunt={}", self.id)).await.data().clone()
    }

    pub async fn team(&self, team: &str) -> (Client, Value) {
        let client = self.app.client();
        let team =
            client.post("/api/hunt/team", json!({"team": team, "name": "Jo"})).await.data().clone();
        (client, team)
    }

    pub async fn teammate(&self, team: &Value, name: &str) -> (Client, Response) {
        let client = self.app.client();
        let joined =
            client.post("/api/hunt/join", json!({"code": team["code"], "name": name})).await;
        (client, joined)
    }
}

pub async fn guess(client: &Client, puzzle: u32, guess: &str) -> Response {
    client
        .post("/api/hunt/answer", json!({"puzzle": puzzle, "guess": guess, "request": uuid()}))
        .await
}

async fn cool_down(client: &Client) {
    for (text, left) in [("lamp", 2), ("torch", 1), ("candle", 0)] {
        assert_eq!(guess(client, 1, text).await.data()["attempts_left"], left);
    }
}

#[tokio::test(flavor = "multi_thread")]
async fn a_new_installation_has_a_demo_hunt_that_can_be_played_to_its_end() {
    let app = TestApp::start(&[]).await;
    let jo = app.client();
    let settings = jo.get("/api/game-settings").await;
    let expected = json!({"id": 1, "state": "IN_PROGRESS", "stateDisplayName": "In progress",
        "playersPerTeam": 4, "attemptsUntilCooldown": 3, "cooldownDuration": 60, "xpperLevel": 100});
    assert_eq!(
        settings.json,
        json!({"success": true, "message": settings.json["message"], "data": expected})
    );
    jo.post("/api/hunt/team", json!({"team": "Otters", "name": "Jo"})).await.data();
    assert_eq!(jo.get("/api/hunt/puzzles").await.data().as_array().unwrap().len(), 3);
    let demo = packs::hunt_file::demo(rules::Timestamp(0)).unwrap();
    assert!(demo.puzzles().len() >= 8);
    for puzzle in demo.puzzles() {
        assert_eq!(guess(&jo, puzzle.number, &puzzle.answers[0]).await.data()["solved"], true);
    }
}

#[tokio::test(flavor = "multi_thread")]
async fn a_bad_setting_is_named_and_changes_nothing() {
    let night = Night::start().await;
    let before = night.admin.get("/api/game-settings").await.data().clone();
    for (field, value) in [
        ("playersPerTeam", json!(0)),
        ("attemptsUntilCooldown", json!(-1)),
        ("cooldownDuration", json!("soon")),
        ("xpperLevel", json!(1.5)),
        ("state", json!("OVER")),
        ("cooldown", json!(5)),
        ("id", json!(1)),
    ] {
        let refused = night.set(json!({"playersPerTeam": 9, field: value})).await;
        assert!(
            refused.status == 400 && refused.json["message"].as_str().unwrap().contains(field),
            "{}",
            refused.text
        );
    }
    assert_eq!(night.set(before.clone()).await.data(), &before);
    assert_eq!(night.set(json!({"cooldownDuration": 150})).await.data()["cooldownDuration"], 150);
    assert_eq!(night.admin.get("/api/game-settings?hunt=1").await.data()["cooldownDuration"], 60);
    assert_eq!(
        night.admin.get("/api/game-settings?hunt=99").await.refusal(),
        (404, "unknown_hunt")
    );
}

#[tokio::test(flavor = "multi_thread")]
async fn h1_the_cooldown_is_the_teams_and_outlasts_a_restart() {
    let mut night = Night::start().await;
    let ((jo, otters), (heron, _)) = (night.team("Otters").await, night.team("Herons").await);
    cool_down(&jo).await;
    night.app.restart_after(5).await;
    let (kit, _) = night.teammate(&otters, "Kit").await;
    let refused = guess(&kit, 1, "Lantern").await;
    assert_eq!(refused.refusal(), (429, "cooling_down"));
    assert!(
        (20..=55)
            .contains(&refused.headers["retry-after"].to_str().unwrap().parse::<u32>().unwrap())
    );
    assert_eq!(
        kit.get("/api/hunt/puzzles").await.data()[0]["guesses"].as_array().unwrap().len(),
        3
    );
    assert_eq!(guess(&kit, 2, "lamp").await.data()["attempts_left"], 2);
    assert_eq!(guess(&heron, 1, "lamp").await.data()["attempts_left"], 2);
    night.app.wait(55);
    let repeat = guess(&kit, 1, " LAMP").await;
    assert_eq!(
        (&repeat.json["message"], &repeat.data()["attempts_left"]),
        (&json!("You already tried that."), &json!(2))
    );
}

#[tokio::test(flavor = "multi_thread")]
async fn fifty_parallel_guesses_from_a_whole_team_buy_three() {
    let night = Night::start().await;
    let (jo, otters) = night.team("Otters").await;
    let joined =
        join_all(["Kit", "Lee", "Max", "Noa", "Oli"].map(|name| night.teammate(&otters, name)))
            .await;
    assert_eq!(joined.iter().filter(|(_, reply)| reply.refusal() == (409, "team_full")).count(), 2);
    let team: Vec<&Client> = joined
        .iter()
        .filter(|(_, reply)| reply.status == 200)
        .map(|(client, _)| client)
        .chain([&jo])
        .collect();
    let texts: Vec<String> = (0..50).map(|number| format!("try {number}")).collect();
    let replies = join_all(
        texts.iter().zip(team.iter().cycle()).map(|(text, client)| guess(client, 1, text)),
    )
    .await;
    assert_eq!(replies.iter().filter(|reply| reply.status == 200).count(), 3);
    assert_eq!(night.desk().await["guesses"].as_array().unwrap().len(), 3);
}

#[tokio::test(flavor = "multi_thread")]
async fn a_guesser_cannot_change_team_and_throw_away_teams_can_be_shut_out() {
    let night = Night::start().await;
    let ((jo, otters), (heron, herons)) = (night.team("Otters").await, night.team("Herons").await);
    guess(&jo, 1, "lamp").await.data();
    let new_team = |code: &Value| json!({"team": "Fresh", "name": "Jo", "entry_code": code});
    for (route, body) in [
        ("team", new_team(&Value::Null)),
        ("join", json!({"code": herons["code"], "name": "Jo B"})),
        ("leave", json!({})),
    ] {
        assert_eq!(
            jo.post(&format!("/api/hunt/{route}"), body).await.refusal(),
            (409, "team_fixed")
        );
    }
    assert_eq!(
        heron.post("/api/hunt/team", json!({"team": "otters", "name": "Al"})).await.refusal(),
        (409, "team_name_taken")
    );
    assert_eq!(heron.get("/api/hunt").await.data()["team"]["name"], "Herons");

    night.act(json!({"hunt": {"configure": {"title": "Night", "registration": "codes"}}})).await;
    night.act(json!({"make_entry_codes": 1})).await;
    let code = night.desk().await["unused_entry_codes"][0].clone();
    for (code, status) in [(&Value::Null, 403), (&code, 200), (&code, 403)] {
        assert_eq!(night.app.client().post("/api/hunt/team", new_team(code)).await.status, status);
    }
    night.act(json!({"hunt": {"configure": {"title": "Night", "registration": "closed"}}})).await;
    assert_eq!(
        night.app.client().post("/api/hunt/team", new_team(&code)).await.refusal(),
        (403, "registration_closed")
    );
    night.act(json!({"free_seat": {"team": otters["id"], "name": "Jo"}})).await;
    assert_eq!(night.teammate(&otters, "Jo").await.1.status, 200);
}

#[tokio::test(flavor = "multi_thread")]
async fn h2_a_double_click_and_a_teammate_make_one_solve() {
    let night = Night::start().await;
    let (jo, otters) = night.team("Otters").await;
    let (kit, _) = night.teammate(&otters, "Kit").await;
    let click = json!({"puzzle": 1, "guess": "Lantern", "request": uuid()});
    let (first, second, _) = tokio::join!(
        jo.post("/api/hunt/answer", click.clone()),
        jo.post("/api/hunt/answer", click),
        guess(&kit, 1, "Lantern")
    );
    assert_eq!(first.json, second.json);
    let hunt = kit.get("/api/hunt").await.data().clone();
    assert_eq!((&hunt["team"]["xp"], hunt["puzzles"].as_array().unwrap().len()), (&json!(50), 3));
    assert_eq!(hunt["puzzles"][0]["guesses"].as_array().unwrap().len(), 1);
}

#[tokio::test(flavor = "multi_thread")]
async fn h5_nothing_moves_for_others_while_the_scoreboard_is_frozen() {
    let night = Night::start().await;
    let ((otter, _), (heron, _)) = (night.team("Otters").await, night.team("Herons").await);
    night.act(json!({"hunt": {"freeze": true}})).await;
    let look = async || {
        join_all(
            ["/api/hunt", "/api/hunt/puzzles", "/api/hunt/scoreboard"]
                .map(async |path| otter.get(path).await.text),
        )
        .await
    };
    let before = look().await;
    guess(&heron, 1, "Lantern").await.data();
    heron.post("/api/hunt/hint", json!({"puzzle": 2, "hint": 0})).await.data();
    assert_eq!(look().await, before);
    let mut nudges =
        crate::socket::connect(&otter, "/ws/hunt?page=scoreboard", None).await.unwrap();
    nudges.next().await.unwrap().unwrap();
    night.act(json!({"hunt": {"freeze": false}})).await;
    assert_eq!(nudges.next().await.unwrap().unwrap().to_text().unwrap(), "changed");
    let top = otter.get("/api/hunt/scoreboard").await.data()["rows"][0].clone();
    assert_eq!((&top["name"], &top["xp"]), (&json!("Herons"), &json!(40)));
}

#[tokio::test(flavor = "multi_thread")]
async fn h6_a_locked_puzzle_its_files_and_all_secrets_stay_on_the_server() {
    let night = Night::start().await;
    let (jo, _) = night.team("Otters").await;
    let file = |puzzle: u32, name: &str| format!("/api/hunt/files/{}/{puzzle}/{name}", night.id);
    for (path, content) in [
        (file(3, "map.png"), &b"\x89PNG\r\n..."[..]),
        (file(1, "x.png"), b"<svg/>"),
        (file(1, "Solution.txt"), b"x"),
    ] {
        night.admin.send(Method::PUT, &path, |request| request.body(content)).await.data();
    }
    assert_eq!(guess(&jo, 3, "Lantern").await.json, guess(&jo, 77, "Lantern").await.json);
    assert_eq!(
        jo.post("/api/hunt/hint", json!({"puzzle": 3, "hint": 0})).await.refusal(),
        (404, "unknown_puzzle")
    );
    for (client, path) in [
        (&jo, file(3, "map.png")),
        (&jo, file(1, "Solution.txt")),
        (&jo, file(1, "%20Solution.txt")),
        (&night.app.client(), file(1, "x.png")),
    ] {
        assert_eq!(client.get(&path).await.status, 404, "{path}");
    }
    assert_eq!(night.desk().await["guesses"], json!([]));
    let seen = jo.get("/hunt").await.text + &jo.get("/api/hunt").await.text;
    assert!(seen.contains("<strong>Look</strong>") && seen.contains(&file(1, "map.png")));
    for secret in ["Riddle 3", "Lant", "glows", "wick", "Go on", "Solution.txt", "alert(1)"] {
        assert!(!seen.contains(secret), "{secret}");
    }
    assert_eq!(jo.get(&file(1, "x.png")).await.headers["content-disposition"], "attachment");
    guess(&jo, 1, "Lantern").await.data();
    assert_eq!(jo.get(&file(3, "map.png")).await.headers["content-type"], "image/png");
}

#[tokio::test(flavor = "multi_thread")]
async fn guesses_count_only_in_progress_and_afterwards_anyone_can_check() {
    let night = Night::start().await;
    let (jo, _) = night.team("Otters").await;
    for (state, shown) in [("NOT_STARTED", 0), ("PAUSED", 2)] {
        night.set(json!({"state": state})).await.data();
        assert_eq!(guess(&jo, 1, "Lantern").await.refusal(), (409, "hunt_not_running"));
        assert_eq!(jo.get("/api/hunt/puzzles").await.data().as_array().unwrap().len(), shown);
    }
    night.act(json!("join_test_team")).await;
    assert_eq!(guess(&night.admin, 1, "Lantern").await.data()["solved"], true);
    night.set(json!({"state": "FINISHED"})).await.data();
    let checked = guess(&night.app.client(), 3, "Lantern").await;
    assert_eq!(
        (&checked.json["success"], &checked.data()["solution_html"]),
        (&json!(true), &json!("<p>By its wick.</p>\n"))
    );
    assert_eq!(guess(&jo, 1, "Lantern").await.data()["solved"], false);
    let board = jo.get("/api/hunt/scoreboard").await;
    assert_eq!((&board.data()["teams"], &board.data()["rows"][0]["xp"]), (&json!(1), &json!(0)));
}

#[tokio::test(flavor = "multi_thread")]
async fn an_organiser_can_lift_accept_unlock_and_disqualify() {
    let night = Night::start().await;
    let ((jo, otters), (heron, herons)) = (night.team("Otters").await, night.team("Herons").await);
    cool_down(&jo).await;
    night.act(json!({"team": [otters["id"], {"lift_cooldown": 1}]})).await;
    assert_eq!(guess(&jo, 1, "Lant").await.data()["attempts_left"], 3);
    night.act(json!({"team": [herons["id"], {"unlock": 3}]})).await;
    guess(&heron, 3, "no").await.data();
    guess(&heron, 1, "Lamp!").await.data();

    night.act(json!({"accept_guess": {"guess": night.desk().await["guesses"][0]["id"], "for_all": true}})).await;
    let standings = async || {
        let board = jo.get("/api/hunt/scoreboard").await;
        board.data()["rows"]
            .as_array()
            .unwrap()
            .iter()
            .map(|row| format!("{} {}", row["name"], row["xp"]))
            .collect::<Vec<_>>()
    };
    assert_eq!(standings().await, ["\"Otters\" 50", "\"Herons\" 50"]);
    assert_eq!(guess(&night.team("Latecomers").await.0, 1, "lamp").await.data()["solved"], true);
    night.act(json!({"team": [otters["id"], {"disqualify": true}]})).await;
    assert_eq!(guess(&jo, 2, "Lantern").await.refusal(), (403, "disqualified"));
    assert_eq!(standings().await, ["\"Herons\" 50", "\"Latecomers\" 50"]);
}

#[tokio::test(flavor = "multi_thread")]
async fn a_hunt_travels_as_one_zip() {
    let night = Night::start().await;
    let map = |hunt: &Value| format!("/api/hunt/files/{hunt}/3/map.png");
    night.admin.send(Method::PUT, &map(&night.id), |request| request.body("a map")).await.data();
    let zip = night.admin.get(&format!("/api/organiser/hunts/{}/zip", night.id)).await.bytes;
    let copy = night
        .admin
        .send(Method::PUT, "/api/organiser/hunts/zip", |request| request.body(zip))
        .await
        .data()
        .clone();
    let (old, new) = (
        night.desk().await,
        night.admin.get(&format!("/api/organiser/hunt?hunt={copy}")).await.data().clone(),
    );
    assert_eq!((&new["setup"], &new["state"]), (&old["setup"], &json!("NOT_STARTED")));
    for at in 0..3 {
        let [mut old, mut new] = [&old, &new].map(|desk| desk["puzzles"][at]["puzzle"].clone());
        (old["revision"], new["revision"]) = (Value::Null, Value::Null);
        assert_eq!(old, new);
    }
    assert_eq!(night.admin.get(&map(&copy)).await.text, "a map");
}
