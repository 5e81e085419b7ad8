//! `quizhall serve --lan`, on whatever network the machine has.

mod folder;

use folder::Folder;
use serde_json::{Value, json};

#[tokio::test]
async fn lan_invites_phones_to_an_address_that_answers_or_says_that_there_is_none() {
    let folder = Folder::new();
    let mut server = folder.serve_with(&["--lan"]);
    let port = server.url.rsplit(':').next().unwrap().to_owned();
    let local = format!("http://127.0.0.1:{port}");
    let own: Vec<String> = if_addrs::get_if_addrs()
        .unwrap()
        .iter()
        .filter(|own| own.ip().is_ipv4() && !own.is_loopback() && !own.is_link_local())
        .map(|own| format!("http://{}:{port}", own.ip()))
        .collect();

    let line = server.next_line();
    let site = if own.is_empty() {
        assert!(line.starts_with("Phones cannot join: "), "{line}");
        None
    } else {
        let printed = own.iter().find(|url| line == format!("Phones can join at {url}"));
        Some(printed.unwrap_or_else(|| panic!("{line:?} names none of {own:?}")))
    };

    let http = reqwest::Client::builder().no_proxy().build().unwrap();
    let health = http.get(format!("{}/healthz", site.unwrap_or(&local))).send().await.unwrap();
    assert_eq!(health.status(), 200);

    let page = "/play?game=DZ362UHVFMDCXG9Q";
    for (host, is_local) in [
        ("127.0.0.1", true),
        ("localhost", true),
        ("[::1]", true),
        ("0.0.0.0", true),
        ("quiz.example.org", false),
    ] {
        let browsed = format!("http://{host}:{port}");
        let request = http.post(format!("{local}/api/rooms/invitation"));
        let request = request.json(&json!({"link": format!("{browsed}{page}")}));
        let reply: Value = request.send().await.unwrap().json().await.unwrap();
        let expected = site.filter(|_| is_local).unwrap_or(&browsed);
        assert_eq!(reply["data"]["link"], format!("{expected}{page}"), "{host}");
    }
}
