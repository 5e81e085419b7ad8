//! Quizhall's way into a room, and its messages; see docs/socket.md.

use anyhow::Result;
use serde::Deserialize;
use serde_json::{Value, json};

use super::{
    hosted::{Paper, Scene},
    messages::{Ask, CHAT_LINE, Heard, Stage, View, You},
};
use crate::{
    browser::Browser,
    cli::Round,
    wire::{Entered, Frame, Reply, extract, leading, numbered_id},
};

fn options(round: &Round) -> Value {
    json!({
        "pack": round.pack,
        "count": round.questions.max(1),
        "seconds": round.seconds,
        "typed": round.typed,
    })
}

/// Joins `game`, or without one creates a quick room. Returns its Game ID.
pub async fn enter(
    browser: &mut Browser,
    game: Option<&str>,
    name: &str,
    round: &Round,
) -> Result<String> {
    let (path, body) = match game {
        Some(game) => ("/api/rooms/join", json!({"game": game, "name": name})),
        None => ("/api/rooms/create", json!({"name": name, "options": options(round)})),
    };
    Ok(browser.post::<Entered>(path, &body).await?.game)
}

/// Opens a hosted room, and returns its Game ID.
pub async fn open(browser: &mut Browser, round: &Round) -> Result<String> {
    let body = json!({"choice": options(round)});
    Ok(browser.post::<Entered>("/api/host/open", &body).await?.game)
}

pub fn write(salt: u64, request: u32, ask: &Ask) -> Result<String> {
    let id = numbered_id(salt, request);
    let id = id.as_str();
    let host = |command: Value| json!({"type": "host", "request": id, "command": command});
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
        Ask::Next { step } => host(json!({"next": {"step": step}})).to_string(),
        Ask::Close => host(json!({"close": {}})).to_string(),
    })
}

/// The two parts that the driver follows, as the next patches will find them.
#[derive(Default, Deserialize)]
pub struct Reader {
    #[serde(alias = "scene")]
    stage: Value,
    /// Null for a host.
    #[serde(default, alias = "paper")]
    you: Value,
}

impl Reader {
    /// `None` for a kind of message that the driver has no use for.
    pub fn read(&mut self, text: &str) -> Result<Option<Heard>> {
        let frame = Frame::split(text)?;
        match frame.kind {
            "view" | "hall" => *self = leading(frame.body)?,
            "stage" | "scene" => frame.update(&mut self.stage)?,
            "you" | "paper" => frame.update(&mut self.you)?,
            _ => {}
        }
        Ok(Some(match frame.kind {
            "view" => {
                let view = View { stage: extract(&self.stage)?, you: extract(&self.you)? };
                Heard::View(Box::new(view))
            }
            "hall" => Heard::View(Box::new(View { stage: self.scene()?, you: self.paper()? })),
            "stage" => Heard::Stage(extract(&self.stage)?),
            "scene" => Heard::Stage(self.scene()?),
            "you" => Heard::You(extract(&self.you)?),
            "paper" => Heard::You(self.paper()?),
            "chat" if frame.body.contains(CHAT_LINE) => Heard::Said,
            "ack" | "refused" => {
                let reply: Reply = leading(frame.body)?;
                Heard::Reply { request: reply.number()?, refusal: reply.code }
            }
            _ => return Ok(None),
        }))
    }

    fn scene(&self) -> Result<Stage> {
        extract::<Scene>(&self.stage).map(Stage::from)
    }

    fn paper(&self) -> Result<You> {
        Ok(extract::<Option<Paper>>(&self.you)?.map(You::from).unwrap_or_default())
    }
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
        let heard = Reader::default().read(&text);
        assert!(matches!(heard, Ok(Some(Heard::Reply { request: 27, refusal: None }))));
    }

    #[test]
    fn a_new_kind_of_message_is_passed_over() {
        let heard = Reader::default().read(r#"{"seq":3,"message":{"confetti":{"you":1}}}"#);
        assert!(matches!(heard, Ok(None)));
    }
}
