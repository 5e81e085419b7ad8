//! The framing of a room's socket, for every driver that opens one; see docs/socket.md.

use anyhow::{Context, Result};
use protocol::{RequestId, patch, room::VERSION};
use serde::{Deserialize, de::DeserializeOwned};
use serde_json::Value;

/// The reply to opening, creating or joining a room.
#[derive(Deserialize)]
pub struct Entered {
    pub game: String,
}

pub fn player_path(game: &str, is_lean: bool) -> String {
    format!("/ws/rooms/{game}?v={VERSION}{}", if is_lean { "&lean=true" } else { "" })
}

pub fn host_path(game: &str) -> String {
    format!("/ws/rooms/{game}?v={VERSION}&as=host")
}

/// The UUID ends in the request's number. `salt` makes it cost as much to store as a browser's.
pub fn numbered_id(salt: u64, request: u32) -> RequestId {
    RequestId::from_random((u128::from(salt) << 64) | u128::from(request))
}

/// The body of an `ack`, or with a code of a `refused`.
#[derive(Deserialize)]
pub struct Reply {
    request: String,
    pub code: Option<String>,
}

impl Reply {
    /// As given to [`numbered_id`].
    pub fn number(&self) -> Result<u32> {
        Ok(u32::from_str_radix(self.request.rsplit('-').next().unwrap_or_default(), 16)?)
    }
}

/// A message or a patch, not yet parsed, since most are of no use to a driver.
pub struct Frame<'a> {
    pub kind: &'a str,
    /// With the frame's closing braces after it.
    pub body: &'a str,
    is_patch: bool,
}

impl<'a> Frame<'a> {
    pub fn split(text: &'a str) -> Result<Self> {
        let parts = || {
            let (head, rest) = text.split_once(":{\"")?;
            let (kind, body) = rest.split_once("\":")?;
            Some(Self { kind, body, is_patch: head.ends_with("\"patch\"") })
        };
        parts().with_context(|| format!("a message has no kind: {text}"))
    }

    /// Replaces or patches the latest value of this frame's kind.
    pub fn update(&self, latest: &mut Value) -> Result<()> {
        let value: Value = leading(self.body)?;
        if self.is_patch {
            patch::apply(latest, value);
        } else {
            *latest = value;
        }
        Ok(())
    }
}

/// Reads the JSON value at the start of `text`, whatever follows it.
pub fn leading<T: DeserializeOwned>(text: &str) -> Result<T> {
    T::deserialize(&mut serde_json::Deserializer::from_str(text))
        .with_context(|| format!("a message could not be read: {text}"))
}

/// Reads the keys that a driver needs from a value that it keeps for patching.
pub fn extract<T: DeserializeOwned>(value: &Value) -> Result<T> {
    T::deserialize(value).with_context(|| format!("a message could not be read: {value}"))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_patch_is_told_from_a_message() {
        let frame = Frame::split(r#"{"seq":7,"patch":{"scene":{"step":2}}}"#).unwrap();
        assert_eq!((frame.kind, frame.is_patch), ("scene", true));
        let frame = Frame::split(r#"{"message":{"chat":{"patch":{"scene":1}}}}"#).unwrap();
        assert_eq!((frame.kind, frame.is_patch), ("chat", false));
    }
}
