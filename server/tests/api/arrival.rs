//! An action is timed when it arrives, however long the database keeps it waiting.

use serde_json::{Value, json};
use sqlx::PgConnection;

use crate::{
    harness::{TestApp, uuid},
    hunts::{Night, guess},
    socket::Seat,
};

/// Holds up whoever needs what it has locked, until it is dropped.
struct Stall(PgConnection);

impl Stall {
    async fn by(app: &TestApp, lock: &'static str) -> Self {
        let mut db = app.db().await;
        sqlx::raw_sql(lock).execute(&mut db).await.unwrap();
        Self(db)
    }

    async fn is_met(&mut self, app: &TestApp) {
        let waits = "SELECT EXISTS (SELECT FROM pg_locks WHERE NOT granted AND pg_backend_pid() = ANY (pg_blocking_pids(pid)))";
        app.eventually(async || sqlx::query_scalar(waits).fetch_one(&mut self.0).await.unwrap())
            .await;
    }

    async fn end_after(mut self, app: &TestApp, seconds: u32) {
        self.is_met(app).await;
        app.wait(seconds);
    }
}

/// Returns once the server has read it, which its reply to a later ping shows.
async fn send(seat: &mut Seat, mut message: Value) {
    message["request"] = uuid().into();
    seat.send_raw(message.to_string()).await;
    seat.send_raw(json!({"type": "ping"}).to_string()).await;
    while seat.next().await.unwrap()["pong"].is_null() {}
}

async fn is_acknowledged(seat: &mut Seat) -> bool {
    loop {
        let message = seat.next().await.unwrap();
        if !message["ack"].is_null() || !message["refused"].is_null() {
            return message["refused"].is_null();
        }
    }
}

const ROOMS: &str = "BEGIN; LOCK room_batches";

#[tokio::test(flavor = "multi_thread")]
async fn answers_in_time_count_with_their_speed_in_a_live_round_and_in_homework() {
    for is_homework in [false, true] {
        let app = TestApp::start(&[]).await;
        app.import_herbs(1).await;
        let closes_at = is_homework.then(|| app.now() + 1_000_000);
        let choice =
            json!({"pack": "herbs", "typed": true, "seconds": 1000, "closes_at": closes_at});
        let mut host =
            Seat::host(&app.client(), json!({"choice": choice, "settings": {"speed_bonus": true}}))
                .await;
        let mut seats = Vec::new();
        for name in ["Ann", "Bram", "Cleo"] {
            seats.push(Seat::join(&app, &host.game, name).await);
        }
        host.advance(usize::from(!is_homework)).await;
        let mut stall = Stall::by(&app, ROOMS).await;
        for (seat, seconds) in seats.iter_mut().zip([100, 500, 500]) {
            app.wait(seconds);
            send(seat, json!({"type": "answer", "turn": 1, "answer": {"text": "Quillwort"}})).await;
            stall.is_met(&app).await;
        }
        drop(stall);
        for (seat, is_in_time) in seats.iter_mut().zip([true, true, false]) {
            assert_eq!(is_acknowledged(seat).await, is_in_time, "homework: {is_homework}");
        }
        seats[1].until(|view| view["paper"]["score"] != 0).await;
        let score = seats[1].view["paper"]["score"].as_i64().unwrap();
        assert!(if is_homework { score == 100 } else { (110..=120).contains(&score) }, "{score}");
    }
}

#[tokio::test(flavor = "multi_thread")]
async fn a_question_that_is_shown_late_has_its_whole_time() {
    let app = TestApp::start(&[]).await;
    app.import_herbs(1).await;
    let opening = json!({"choice": {"pack": "herbs", "typed": true, "seconds": 1000}});
    let mut host = Seat::host(&app.client(), opening).await;
    let mut ann = Seat::join(&app, &host.game, "Ann").await;
    let (stall, step) = (Stall::by(&app, ROOMS).await, host.view["scene"]["step"].clone());
    send(&mut host, json!({"type": "host", "command": {"next": {"step": step}}})).await;
    stall.end_after(&app, 2000).await;
    ann.act("question").await;
    assert!(ann.view["scene"]["clock"]["ms_left"].as_i64().unwrap() > 900_000);
    ann.guess(1, "Quillwort").await;
}

#[tokio::test(flavor = "multi_thread")]
async fn a_solo_guess_before_the_games_end_counts() {
    let app = TestApp::start(&["--min-answer-ms", "0"]).await;
    app.import_herbs(20).await;
    let ines = app.client();
    let game = ines.start_herbs("Ines").await;
    let stall = Stall::by(&app, "BEGIN; SELECT FROM solo_games FOR UPDATE").await;
    let (reply, ()) = tokio::join!(ines.guess(&game, "Quillwort"), stall.end_after(&app, 1900));
    assert_eq!(reply.data()["right"], 1);
    assert_eq!(ines.get("/api/solo/game").await.data()["state"], "timed_out");
}

#[tokio::test(flavor = "multi_thread")]
async fn a_guess_before_a_hunts_end_is_scored() {
    let night = Night::start().await;
    let setup = json!({"title": "Night", "ends_at": night.app.now() + 1_000_000});
    night.act(json!({"hunt": {"configure": setup}})).await;
    let (jo, _) = night.team("Otters").await;
    let stall = Stall::by(&night.app, "BEGIN; SELECT FROM teams FOR UPDATE").await;
    tokio::join!(guess(&jo, 1, "Lantern"), stall.end_after(&night.app, 2000));
    let desk = night.desk().await;
    assert_eq!((&desk["state"], &desk["teams"][0]["xp"]), (&json!("FINISHED"), &json!(50)));
}

#[tokio::test(flavor = "multi_thread")]
async fn play_goes_on_while_reads_and_organisers_work_are_stuck() {
    let app = TestApp::start(&["--min-answer-ms", "0"]).await;
    app.import_herbs(20).await;
    let (admin, ines) = (app.admin().await, app.client());
    let game = ines.start_herbs("Ines").await;
    let mut ann = Seat::create(&app, "Ann", json!({"pack": "herbs", "seconds": 120})).await;
    let mut stall = Stall::by(&app, "BEGIN; LOCK hunts, media").await;
    let paths = ["/api/hunt/scoreboard", "/api/organiser/hunt?hunt=1", "/api/media/any.png"];
    let stuck = futures::future::join_all(paths.repeat(40).into_iter().map(|path| admin.get(path)));
    let play = async {
        stall.is_met(&app).await;
        ann.start().await;
        assert_eq!(ann.answer(json!({"choice": 0})).await, "ack");
        assert_eq!(ines.guess(&game, "Quillwort").await.data()["right"], 1);
        drop(stall);
    };
    tokio::join!(stuck, play);
}
