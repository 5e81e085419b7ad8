//! Who is listening to a room, and the numbering of what is sent to them.

use std::collections::BTreeMap;

use protocol::{
    key,
    room::{SeatId, ServerMessage, close},
};
use rules::{Timestamp, room::Room};

use crate::{
    link::LinkId,
    outlet::{Delivery, OutletId, Outlets, Text},
};

/// For one browser.
const MAX_TABS: usize = 8;

/// One socket, wherever it is.
pub type Tab = (OutletId, LinkId);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Viewer {
    Seat(SeatId),
    Host,
    Screen,
}

#[derive(Default)]
struct Listener {
    seq: u64,
    tabs: Vec<Tab>,
}

/// Its maps are ordered, as the room's are, so that a pass over a crowd walks memory in order.
#[derive(Default)]
pub struct Audience {
    pub outlets: Outlets,
    /// With the browser of each.
    tabs: BTreeMap<Tab, (Viewer, Box<str>)>,
    seats: BTreeMap<SeatId, Listener>,
    /// The tabs of the host and of the big screens.
    staff: Vec<Tab>,
    seq: u64,
}

impl Audience {
    pub fn len(&self) -> usize {
        self.tabs.len()
    }

    /// Whether the host or a big screen is connected.
    pub fn has_staff(&self) -> bool {
        !self.staff.is_empty()
    }

    pub fn viewer(&self, tab: Tab) -> Option<(Viewer, &str)> {
        self.tabs.get(&tab).map(|(viewer, player)| (*viewer, &**player))
    }

    pub fn tabs_at(&self, outlet: OutletId) -> Vec<Tab> {
        self.tabs.keys().copied().filter(|tab| tab.0 == outlet).collect()
    }

    pub fn tabs_of(&self, viewer: Viewer) -> Vec<Tab> {
        match viewer {
            Viewer::Seat(seat) => {
                self.seats.get(&seat).map(|listener| listener.tabs.clone()).unwrap_or_default()
            }
            Viewer::Host | Viewer::Screen => {
                self.staff.iter().copied().filter(|tab| self.tabs[tab].0 == viewer).collect()
            }
        }
    }

    pub fn attach(&mut self, tab: Tab, viewer: Viewer, player: String) {
        let same_browser: Vec<Tab> =
            self.tabs_of(viewer).into_iter().filter(|tab| *self.tabs[tab].1 == player).collect();
        self.tabs.insert(tab, (viewer, player.into()));
        let tabs = match viewer {
            Viewer::Seat(seat) => &mut self.seats.entry(seat).or_default().tabs,
            Viewer::Host | Viewer::Screen => &mut self.staff,
        };
        tabs.reserve_exact(1);
        tabs.push(tab);
        if same_browser.len() >= MAX_TABS {
            self.close(same_browser[0], close::TOO_MANY_TABS, key!(this_game_is_open_in_too));
            self.detach(same_browser[0]);
        }
    }

    /// Returns the tab's seat if this was its last.
    pub fn detach(&mut self, tab: Tab) -> Option<SeatId> {
        let Viewer::Seat(seat) = self.tabs.remove(&tab)?.0 else {
            self.staff.retain(|other| *other != tab);
            return None;
        };
        let tabs = &mut self.seats.get_mut(&seat)?.tabs;
        tabs.retain(|other| *other != tab);
        tabs.is_empty().then(|| self.seats.remove(&seat)).map(|_| seat)
    }

    /// The socket then detaches as any other does. A page shows the `reason`, which is a message's key.
    pub fn close(&mut self, (outlet, link): Tab, code: u16, reason: &str) {
        self.outlets.deliver(outlet, Delivery::Close(link, code, reason.into()));
    }

    pub fn close_all(&mut self, code: u16, reason: &str) {
        std::mem::take(&mut self.tabs).into_keys().for_each(|tab| self.close(tab, code, reason));
        self.outlets.flush();
    }

    /// What a seat is sent is numbered; what the host and the screens are sent stands alone.
    pub fn send(&mut self, viewer: Viewer, message: ServerMessage) {
        match viewer {
            Viewer::Seat(seat) => {
                if let Some(listener) = self.seats.get_mut(&seat) {
                    listener.send(&mut self.outlets, message);
                }
            }
            Viewer::Host | Viewer::Screen => {
                let text = Text::unnumbered(message);
                self.tabs_of(viewer).into_iter().for_each(|(outlet, link)| {
                    self.outlets.deliver(outlet, Delivery::To(link, text.clone()))
                });
            }
        }
    }

    pub fn send_each(&mut self, message: impl Fn(SeatId) -> Option<ServerMessage>) {
        for (seat, listener) in &mut self.seats {
            message(*seat)
                .into_iter()
                .for_each(|message| listener.send(&mut self.outlets, message));
        }
    }

    /// Serialised once, whatever the number of sockets.
    pub fn broadcast(&mut self, message: ServerMessage) {
        self.seq += 1;
        self.outlets.broadcast(Text::new(Some(self.seq), None, message));
    }

    pub fn send_view(&mut self, tab: Tab, room: &Room, now: Timestamp) {
        let Some((viewer, _)) = self.viewer(tab) else { return };
        let seat = if let Viewer::Seat(seat) = viewer { Some(seat) } else { None };
        let seat_seq =
            seat.and_then(|seat| self.seats.get(&seat)).map_or(0, |listener| listener.seq);
        let Some(view) = room.view_message(seat, now) else { return };
        self.outlets
            .deliver(tab.0, Delivery::View(tab.1, Text::new(Some(self.seq), Some(seat_seq), view)));
        if viewer == Viewer::Host {
            for message in [room.console_message(), room.marking_message()] {
                self.outlets.deliver(tab.0, Delivery::To(tab.1, Text::unnumbered(message)));
            }
        }
    }
}

impl Listener {
    fn send(&mut self, outlets: &mut Outlets, message: ServerMessage) {
        self.seq += 1;
        let text = Text::new(None, Some(self.seq), message);
        self.tabs
            .iter()
            .for_each(|(outlet, link)| outlets.deliver(*outlet, Delivery::To(*link, text.clone())));
    }
}
