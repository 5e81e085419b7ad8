//! Quizhall's way into a room, and its framing; see docs/socket.md.

use anyhow::{Context, Result};
use protocol::RequestId;
use serde::Deserialize;
use serde_json::json;

use super::messages::{self, Ask, CHAT_LINE, Heard};
use crate::{browser::Browser, cli::Round};

#[derive(Deserialize)]
struct Seated {
    game: String,
}

#[derive(Deserialize)]
struct Reply {
    request: String,
    code: Option<String>,
}

/// Joins `game`, or without one creates a room. Returns its Game ID.
pub async fn enter(
    browser: &mut Browser,
    game: Option<&str>,
    name: &str,
    round: &Round,
) -> Result<String> {
    let (path, body) = match game {
        Some(game) => ("/api/rooms/join", json!({"game": game, "name": name})),
        None => {
            let options = json!({
                "pack": round.pack,
                "count": round.questions.max(1),
                "seconds": round.seconds,
                "typed": round.typed,
            });
            ("/api/rooms/create", json!({"name": name, "options": options}))
        }
    };
    Ok(browser.post::<Seated>(path, &body).await?.game)
}

/// The UUID ends in the request's number. `salt` makes it cost as much to store as a browser's.
pub fn write(salt: u64, request: u32, ask: &Ask) -> Result<String> {
    let id = RequestId::from_random((u128::from(salt) << 64) | u128::from(request));
    let id = id.as_str();
    Ok(match ask {
        Ask::Start => format!(r#"{{"type":"start","request":"{id}"}}"#),
        Ask::Answer { turn, answer } => {
            let answer = serde_json::to_string(answer)?;
            format!(r#"{{"type":"answer","request":"{id}","turn":{turn},"answer":{answer}}}"#)
        }
        Ask::Chat => {
            format!(r#"{{"type":"chat","request":"{id}","text":"{CHAT_LINE}","to":null}}"#)
        }
        Ask::Leave => format!(r#"{{"type":"leave","request":"{id}"}}"#),
    })
}

/// Finds a message's kind without parsing it, since most are of no use to the driver.
pub fn read(text: &str) -> Result<Option<Heard>> {
    let (kind, body) = text
        .split_once(r#""message":{""#)
        .and_then(|(_, rest)| rest.split_once("\":"))
        .with_context(|| format!("a message has no kind: {text}"))?;
    if !matches!(kind, "ack" | "refused") {
        return messages::read(kind, body);
    }
    let reply: Reply = messages::leading(body)?;
    let request = u32::from_str_radix(reply.request.rsplit('-').next().unwrap_or_default(), 16)?;
    Ok(Some(Heard::Reply { request, refusal: reply.code }))
}

#[cfg(test)]
mod tests {
    use protocol::room::{ClientMessage, Numbered, ServerMessage};

    use super::*;

    #[test]
    fn an_acknowledgement_gives_back_the_number_of_its_request() {
        let sent: ClientMessage =
            serde_json::from_str(&write(u64::MAX, 27, &Ask::Chat).unwrap()).unwrap();
        let message = ServerMessage::Ack { request: sent.request().unwrap().clone() };
        let text =
            serde_json::to_string(&Numbered { seq: None, seat_seq: Some(1), message }).unwrap();
        assert!(matches!(read(&text), Ok(Some(Heard::Reply { request: 27, refusal: None }))));
    }

    #[test]
    fn a_new_kind_of_message_is_passed_over() {
        assert!(matches!(read(r#"{"seq":3,"message":{"confetti":{"you":1}}}"#), Ok(None)));
    }
}
