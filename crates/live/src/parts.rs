//! What sockets were last told of each part of a room, so that they are told only what is new.

use protocol::{patch, room::ServerMessage};
use serde::{Deserialize, Serialize};

use crate::outlet::Text;

/// The parts that all of a room's sockets share. A hosted room's have other names on the wire.
#[derive(Clone, Copy, Serialize, Deserialize)]
pub enum Part {
    Stage,
    Table,
    Answered,
}

/// For each [`Part`], whether a socket has what was last broadcast, and so can take a patch.
pub type Known = [bool; 3];

impl Part {
    pub fn of(message: &ServerMessage) -> Option<Self> {
        match message {
            ServerMessage::Stage(_) | ServerMessage::Scene(_) => Some(Self::Stage),
            ServerMessage::Table(_) | ServerMessage::Board(_) => Some(Self::Table),
            ServerMessage::Answered(_) | ServerMessage::Tally(_) => Some(Self::Answered),
            _ => None,
        }
    }
}

const USUAL_BYTES: usize = 1000;

fn written(message: &ServerMessage) -> String {
    let mut text = Vec::with_capacity(USUAL_BYTES);
    serde_json::to_writer(&mut text, message).expect("views hold only plain data");
    String::from_utf8(text).expect("JSON is text")
}

/// The last message of one kind.
#[derive(Default)]
pub struct Latest {
    text: Box<str>,
    /// A view has shown something else since, so even the same message would be news to someone.
    is_outdated: bool,
}

/// A message that is news, and the one before it.
pub struct Change<'a> {
    old: Box<str>,
    new: &'a str,
}

impl Latest {
    /// `None` if it would tell nobody anything.
    pub fn replace(&mut self, message: &ServerMessage) -> Option<Change<'_>> {
        // A page works its clock out from the scene and the seat's extra time.
        let sets_clock = matches!(message, ServerMessage::Scene(scene) if scene.clock.is_some());
        let new = written(message);
        if !std::mem::take(&mut self.is_outdated) && !sets_clock && *self.text == new {
            return None;
        }
        // Copied, since shrinking in place would leave a gap behind each seat's.
        Some(Change {
            old: std::mem::replace(&mut self.text, new.as_str().into()),
            new: &self.text,
        })
    }

    /// Notes that a view holds this, and returns whether it is what the next patch starts from.
    pub fn show(&mut self, message: &ServerMessage) -> bool {
        let shown = written(message);
        if self.text.is_empty() {
            self.text = shown.as_str().into();
        }
        let is_same = *self.text == shown;
        self.is_outdated |= !is_same;
        is_same
    }
}

impl Change<'_> {
    /// `counter` is the key of its number.
    pub fn whole(&self, counter: &str, number: u64) -> Text {
        Text(format!(r#"{{"{counter}":{number},"message":{}}}"#, self.new).into())
    }

    /// `None` unless that is shorter.
    pub fn patch(&self, counter: &str, number: u64) -> Option<Text> {
        let patch = patch::between(&self.old, self.new)
            .filter(|patch| patch.len() < self.new.len() && *self.old != *self.new)?;
        Some(Text(format!(r#"{{"{counter}":{number},"patch":{patch}}}"#).into()))
    }
}

/// The broadcasts to a room's lean sockets, or those to its others.
#[derive(Default)]
pub struct Broadcasts {
    pub sockets: usize,
    pub seq: u64,
    pub latest: [Latest; 3],
}

impl Broadcasts {
    /// Notes that a socket is sent this view.
    pub fn show(&mut self, view: &ServerMessage) -> Known {
        let parts = match view.clone() {
            ServerMessage::View(view) => [
                ServerMessage::Stage(Box::new(view.stage)),
                ServerMessage::Table(view.table),
                ServerMessage::Answered(view.answered),
            ],
            ServerMessage::Show(view) => [
                ServerMessage::Scene(Box::new(view.scene)),
                ServerMessage::Board(Box::new(view.board)),
                ServerMessage::Tally(view.tally),
            ],
            _ => return Known::default(),
        };
        std::array::from_fn(|part| self.latest[part].show(&parts[part]))
    }

    pub fn leave(&mut self) {
        self.sockets -= 1;
        if self.sockets == 0 {
            // Nothing is noted while nobody listens.
            self.latest = Default::default();
        }
    }
}
