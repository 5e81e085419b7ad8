//! The figures of a run of rooms.

use std::time::Duration;

use serde::Serialize;

use super::{
    Plan, audit,
    record::{Record, RoomRecord},
};
use crate::{
    cli::Protocol,
    figures::{Rows, Spread},
};

#[derive(Serialize)]
pub struct Report {
    pub protocol: Protocol,
    pub rooms: u32,
    /// In all rooms together.
    pub players: usize,
    pub questions: u16,
    pub acknowledged: usize,
    /// Acknowledged, but missing from a reveal or from the final scores.
    pub lost: usize,
    /// Acknowledged to a player who then missed the reveal or the results.
    pub unchecked: usize,
    pub refused: usize,
    pub reconnects: usize,
    pub chat_acknowledged: usize,
    pub chat_received: usize,
    /// From a player's first request to their first view.
    pub join_ms: Spread,
    /// A question's way to each player: from the Start request for a room's first, and for the
    /// others, which the server's own timer opens, from when the first player has it.
    pub question_ms: Spread,
    /// From sending an answer to its acknowledgement.
    pub ack_ms: Spread,
    /// Over the questions: the way to the last player.
    pub last_question_ms: Spread,
    /// The same for first questions alone, where all the server's work is inside the time.
    pub start_to_last_ms: Spread,
    /// Over the questions: from the cue for all to answer to the last acknowledgement. With
    /// `--together`, that includes the second over which they answer.
    pub last_ack_ms: Spread,
    /// The text of the socket's messages, from joining to the results.
    pub bytes_per_player: usize,
}

impl Report {
    pub(super) fn new(plan: &Plan, rooms: &[RoomRecord]) -> Self {
        let players = || rooms.iter().flat_map(|room| &room.players);
        let total = |count: fn(&Record) -> usize| players().map(count).sum::<usize>();
        let questions =
            || rooms.iter().flat_map(|room| (0..room.released.len()).map(move |at| (room, at)));
        let acknowledgements = players()
            .flat_map(|player| &player.plays)
            .filter_map(|play| Some(play.acknowledged? - play.sent?));
        let last_way = |(room, at): (&RoomRecord, usize)| ways(room, at).into_iter().max();
        Self {
            protocol: plan.protocol,
            rooms: plan.rooms,
            players: players().count(),
            questions: plan.round.questions,
            acknowledged: total(|player| audit::acknowledged(player).count()),
            lost: rooms.iter().map(|room| audit::lost(&room.players)).sum(),
            unchecked: total(audit::unchecked),
            refused: total(|player| player.refused),
            reconnects: total(|player| player.reconnects),
            chat_acknowledged: total(|player| player.chat_acknowledged),
            chat_received: total(|player| player.chat_received),
            join_ms: Spread::of(players().map(|player| player.joining)),
            question_ms: Spread::of(questions().flat_map(|(room, at)| ways(room, at))),
            ack_ms: Spread::of(acknowledgements),
            last_question_ms: Spread::of(questions().filter_map(last_way)),
            start_to_last_ms: Spread::of(
                questions().filter(|(_, at)| *at == 0).filter_map(last_way),
            ),
            last_ack_ms: Spread::of(questions().filter_map(|(room, at)| burst(room, at))),
            bytes_per_player: total(|player| player.bytes) / players().count().max(1),
        }
    }

    pub fn rows(&self) -> Rows {
        let mut rows = vec![
            ("Rooms", self.rooms.to_string()),
            ("Players", self.players.to_string()),
            ("Questions", self.questions.to_string()),
            ("Acknowledged", self.acknowledged.to_string()),
            ("Lost", self.lost.to_string()),
            ("Unchecked", self.unchecked.to_string()),
            ("Refused", self.refused.to_string()),
            ("Reconnects", self.reconnects.to_string()),
            ("Joining", self.join_ms.to_string()),
            ("A question's way", self.question_ms.to_string()),
            ("Acknowledgement", self.ack_ms.to_string()),
            ("Until the last has the question", self.last_question_ms.to_string()),
            ("The same, from Start", self.start_to_last_ms.to_string()),
            ("Until the last is acknowledged", self.last_ack_ms.to_string()),
            ("Bytes for each player", self.bytes_per_player.to_string()),
        ];
        if self.chat_acknowledged > 0 {
            let chat = format!("{} sent, {} received", self.chat_acknowledged, self.chat_received);
            rows.push(("Lines of chat", chat));
        }
        rows
    }
}

fn ways(room: &RoomRecord, at: usize) -> Vec<Duration> {
    let receipts = || room.players.iter().filter_map(|player| player.plays[at].received);
    let start = if at == 0 { room.started } else { receipts().min() };
    receipts().filter_map(|received| Some(received - start?)).collect()
}

fn burst(room: &RoomRecord, at: usize) -> Option<Duration> {
    let last = room.players.iter().filter_map(|player| player.plays[at].acknowledged).max()?;
    Some(last - room.released[at]?)
}
