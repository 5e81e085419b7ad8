//! The messages that carry a room's views, in the form that its kind of room has.

use protocol::{
    room::{ChatLine, RoomView, SeatId, ServerMessage, VERSION},
    show::HallView,
};

use super::{CROWD, Room, show::Hosted};
use crate::Timestamp;

/// A socket's write buffer stays as large as its largest message, so a crowd's views hold only the
/// last few lines of the chat.
const CROWDS_HISTORY: usize = 5;

impl Room {
    /// The public chat, and the seat's own.
    fn chat_of(&self, seat: Option<SeatId>) -> Vec<ChatLine> {
        let private = seat
            .and_then(|seat| self.seats.get(seat))
            .into_iter()
            .flat_map(|seat| &seat.private_chat);
        let skipped =
            if self.players() > CROWD { self.chat.len().saturating_sub(CROWDS_HISTORY) } else { 0 };
        let mut chat: Vec<_> = self.chat.iter().skip(skipped).chain(private).cloned().collect();
        chat.sort_by_key(|line| line.id);
        chat
    }

    pub fn view(&self, seat: SeatId, now: Timestamp) -> Option<RoomView> {
        Some(RoomView {
            version: VERSION,
            game: self.id.clone(),
            stage: self.stage(now),
            table: self.table(),
            answered: self.answered(),
            you: self.you(seat)?,
            chat: self.chat_of(Some(seat)),
        })
    }

    /// All that a seat may see; without one, all that anybody may see of a hosted room.
    pub fn hall(&self, seat: Option<SeatId>, now: Timestamp) -> Option<HallView> {
        self.hosted().map(|hosted| HallView {
            version: VERSION,
            game: self.id.clone(),
            scene: hosted.scene(now),
            board: hosted.board(),
            tally: hosted.tally(),
            paper: seat.and_then(|seat| hosted.paper(seat)),
            chat: self.chat_of(seat),
        })
    }

    pub fn view_message(&self, seat: Option<SeatId>, now: Timestamp) -> Option<ServerMessage> {
        match self.hall(seat, now) {
            Some(hall) => Some(ServerMessage::Hall(Box::new(hall))),
            None => Some(ServerMessage::View(Box::new(self.view(seat?, now)?))),
        }
    }

    pub fn stage_message(&self, now: Timestamp) -> ServerMessage {
        match self.hosted() {
            Some(hosted) => ServerMessage::Scene(Box::new(hosted.scene(now))),
            None => ServerMessage::Stage(Box::new(self.stage(now))),
        }
    }

    pub fn table_message(&self) -> ServerMessage {
        match self.hosted() {
            Some(hosted) => ServerMessage::Board(Box::new(hosted.board())),
            None => ServerMessage::Table(self.table()),
        }
    }

    pub fn answered_message(&self) -> ServerMessage {
        self.hosted()
            .map(Hosted::tally)
            .map_or_else(|| ServerMessage::Answered(self.answered()), ServerMessage::Tally)
    }

    pub fn own_message(&self, seat: SeatId) -> Option<ServerMessage> {
        match self.hosted() {
            Some(hosted) => Some(ServerMessage::Paper(Box::new(hosted.paper(seat)?))),
            None => self.you(seat).map(ServerMessage::You),
        }
    }

    /// For the host alone, as is [`Room::marking_message`].
    pub fn desk_message(&self) -> Option<ServerMessage> {
        Some(ServerMessage::Desk(Box::new(self.hosted()?.desk())))
    }

    pub fn marking_message(&self) -> Option<ServerMessage> {
        Some(ServerMessage::Marking(Box::new(self.hosted()?.marking())))
    }
}
