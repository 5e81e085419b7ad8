//! Where a room's messages leave it: to this node's sockets, or as one copy to each other node.

use std::collections::{BTreeMap, HashMap};

use axum::extract::ws::Utf8Bytes;
use protocol::room::{Numbered, ServerMessage};
use serde::{Deserialize, Deserializer, Serialize, Serializer};
use tokio::sync::mpsc;

use crate::{
    link::{Link, LinkId},
    parts::{Known, Part},
};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct OutletId(pub u64);

pub const HERE: OutletId = OutletId(0);

/// A message as it goes on the wire; copies share their bytes.
#[derive(Clone)]
pub struct Text(pub Utf8Bytes);

impl Text {
    pub fn new(seq: Option<u64>, seat_seq: Option<u64>, message: ServerMessage) -> Self {
        Self(
            serde_json::to_string(&Numbered { seq, seat_seq, message })
                .expect("views hold only plain data")
                .into(),
        )
    }

    pub fn unnumbered(message: ServerMessage) -> Self {
        Self::new(None, None, message)
    }
}

impl Serialize for Text {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(&self.0)
    }
}

impl<'de> Deserialize<'de> for Text {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        String::deserialize(deserializer).map(|text| Self(text.into()))
    }
}

#[derive(Clone, Serialize, Deserialize)]
pub enum Delivery {
    /// To those that are not lean.
    All(Text),
    AllLean {
        part: Option<Part>,
        whole: Text,
        patch: Option<Text>,
    },
    To(LinkId, Text),
    /// With what a lean socket then knows.
    View(LinkId, Text, Option<Known>),
    Close(LinkId, u16, Box<str>),
}

/// One room's sockets on this node.
#[derive(Default)]
pub struct Sockets {
    links: BTreeMap<LinkId, Link>,
    woken: Vec<LinkId>,
    wakes_plain: bool,
    wakes_lean: bool,
}

impl Sockets {
    pub fn plug(&mut self, link: Link) {
        self.links.insert(link.id, link);
    }

    pub fn unplug(&mut self, id: LinkId) -> Option<Link> {
        self.links.remove(&id)
    }

    pub fn deliver(&mut self, delivery: Delivery) {
        match delivery {
            Delivery::All(text) => {
                let plain = self.links.values().filter(|link| link.known.is_none());
                plain.for_each(|link| link.push(text.0.clone()));
                self.wakes_plain = true;
            }
            Delivery::AllLean { part, whole, patch } => {
                for link in self.links.values_mut() {
                    let Some(known) = &mut link.known else { continue };
                    let knew =
                        part.is_some_and(|part| std::mem::replace(&mut known[part as usize], true));
                    link.push(patch.as_ref().filter(|_| knew).unwrap_or(&whole).0.clone());
                }
                self.wakes_lean = true;
            }
            Delivery::View(id, text, known) => {
                if let Some(link) = self.links.get_mut(&id) {
                    (link.has_view, link.known) = (true, known);
                }
                self.deliver(Delivery::To(id, text));
            }
            Delivery::To(id, text) => {
                if let Some(link) = self.links.get(&id) {
                    link.push(text.0);
                    self.woken.push(id);
                }
            }
            Delivery::Close(id, code, reason) => {
                self.unplug(id).into_iter().for_each(|link| link.close(code, &reason))
            }
        }
    }

    /// Sends what has been delivered.
    pub fn flush(&mut self) {
        let mut woken = std::mem::take(&mut self.woken);
        let (plain, lean) =
            (std::mem::take(&mut self.wakes_plain), std::mem::take(&mut self.wakes_lean));
        let has_broadcast = |link: &&Link| if link.known.is_some() { lean } else { plain };
        if plain || lean {
            self.links.values().filter(has_broadcast).for_each(Link::wake);
        }
        woken.dedup();
        let links = woken.iter().filter_map(|id| self.links.get(id));
        links.filter(|link| !has_broadcast(link)).for_each(Link::wake);
    }
}

#[derive(Default)]
pub struct Outlets {
    pub here: Sockets,
    elsewhere: HashMap<OutletId, (mpsc::Sender<Vec<Delivery>>, Vec<Delivery>)>,
}

impl Outlets {
    pub fn open(&mut self, id: OutletId, sender: mpsc::Sender<Vec<Delivery>>) {
        self.elsewhere.insert(id, (sender, Vec::new()));
    }

    pub fn shut(&mut self, id: OutletId) {
        self.elsewhere.remove(&id);
    }

    pub fn is_open(&self, id: OutletId) -> bool {
        id == HERE || self.elsewhere.contains_key(&id)
    }

    pub fn deliver(&mut self, outlet: OutletId, delivery: Delivery) {
        if outlet == HERE {
            self.here.deliver(delivery);
        } else if let Some((_, waiting)) = self.elsewhere.get_mut(&outlet) {
            waiting.push(delivery);
        }
    }

    pub fn broadcast(&mut self, delivery: Delivery) {
        self.elsewhere.values_mut().for_each(|(_, waiting)| waiting.push(delivery.clone()));
        self.here.deliver(delivery);
    }

    /// A node that has fallen behind is cut off, as a socket would be.
    pub fn flush(&mut self) {
        self.elsewhere.retain(|_, (sender, waiting)| {
            waiting.is_empty() || sender.try_send(std::mem::take(waiting)).is_ok()
        });
        self.here.flush();
    }
}
