//! The baseline's framing: Socket.IO 5 packets inside Engine.IO 4 packets.
//!
//! The first digit is Engine.IO's (0 open, 2 ping, 3 pong, 4 message), and the second
//! Socket.IO's (0 connect, 1 disconnect, 2 event, 3 acknowledgement). A request's number may follow.

use anyhow::{Context, Result, bail};
use serde_json::json;

use super::messages::{Ask, Heard};
use crate::{cli::Round, wire::leading};

pub const PATH: &str = "/socket.io/?EIO=4&transport=websocket";

/// The packet that joins `game`; the first player's makes the room.
pub fn greeting(game: &str, player: u64, name: &str, round: &Round) -> String {
    let options = json!({"count": round.questions, "seconds": round.seconds, "typed": round.typed});
    let auth =
        json!({"game": game, "player": player.to_string(), "name": name, "options": options});
    format!("40{auth}")
}

/// What Socket.IO's client would say to `text` by itself.
pub fn reflex<'a>(text: &str, greeting: &'a str) -> Option<&'a str> {
    match text.as_bytes().first() {
        Some(b'0') => Some(greeting),
        Some(b'2') => Some("3"),
        _ => None,
    }
}

pub fn write(request: u32, ask: &Ask) -> Result<String> {
    Ok(match ask {
        Ask::Start => format!(r#"42{request}["start"]"#),
        Ask::Answer { turn, answer } => {
            format!(r#"42{request}["answer",{turn},{}]"#, serde_json::to_string(answer)?)
        }
        Ask::Chat => bail!("the baseline has no chat"),
        Ask::Next { .. } | Ask::Close => bail!("the baseline has no hosts"),
        Ask::Leave => "41".to_owned(),
    })
}

pub fn read(text: &str) -> Result<Option<Heard>> {
    if let Some((kind, body)) = text.strip_prefix("42[\"").and_then(|rest| rest.split_once("\",")) {
        return Ok(match kind {
            "view" => Some(Heard::View(leading(body)?)),
            "stage" => Some(Heard::Stage(leading(body)?)),
            "you" => Some(Heard::You(leading(body)?)),
            _ => None,
        });
    }
    let Some(reply) = text.strip_prefix("43") else { return Ok(None) };
    let (request, arguments) = reply.split_at(reply.find('[').context("a reply has no list")?);
    let mut refusals: Vec<String> = leading(arguments)?;
    Ok(Some(Heard::Reply { request: request.parse()?, refusal: refusals.pop() }))
}
