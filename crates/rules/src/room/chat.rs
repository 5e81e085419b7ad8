use std::collections::VecDeque;

use protocol::{
    Code, Name, Phrase, Refusal, one_line, phrase,
    room::{CHAT_HISTORY, ChatKind, ChatLine, MAX_CHAT_CHARS, ROOM_VOICE, SeatId},
};
use rustrict::CensorStr;

use serde::{Deserialize, Serialize};

use super::{Event, News, Room, push_bounded};
use crate::{Millis, Timestamp};

/// Lines are dated, and so wiped, in spans of this length.
const SPAN: Millis = Millis::seconds(10 * 60);
const PRIVATE_HISTORY: usize = 50;
/// In a larger room a welcome goes to the newcomer alone, or arrivals would drown the chat.
const PUBLIC_WELCOMES: usize = 30;

/// The public lines. Each seat keeps its private ones.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Chat {
    pub lines: VecDeque<ChatLine>,
    last_line: u64,
    /// The time and id of the first line of each span.
    spans: VecDeque<(Timestamp, u64)>,
}

pub fn is_room_voice(name: &Name) -> bool {
    judge::words(name.as_str()).concat() == judge::words(ROOM_VOICE).concat()
}

/// The filter reads digits as letters. They are, inside a word; a number, alone or after a name, is not.
pub fn is_rude(text: &str) -> bool {
    const SHORTEST_NAME: usize = 3;
    let unnumbered = |word| {
        let stem = str::trim_end_matches(word, |c: char| !c.is_alphabetic());
        let is_name = stem.chars().count() >= SHORTEST_NAME && word.ends_with(char::is_numeric);
        if stem.is_empty() && word.contains(char::is_numeric) || is_name { stem } else { word }
    };
    text.split_whitespace().map(unnumbered).collect::<Vec<_>>().join(" ").is_inappropriate()
}

/// Builds the profanity filter's tables, for which the first room to need them would otherwise wait.
pub fn prepare_filter() {
    is_rude("prepare");
}

pub fn censored(text: &str) -> String {
    // Censoring also strips accents, so clean text is left alone.
    if is_rude(text) { text.censor() } else { text.to_owned() }
}

impl Room {
    /// When the oldest line that is kept was written. The caller decides when that is too long ago,
    /// and sends [`super::Command::WipeChat`].
    pub fn chat_since(&self) -> Option<Timestamp> {
        self.chat.spans.front().map(|(since, _)| *since)
    }

    /// Forgets the lines of the oldest span.
    pub(super) fn age_chat(&mut self) {
        self.chat.spans.pop_front();
        let first_kept = self.chat.spans.front().map(|(_, first)| *first);
        let is_kept = |line: &ChatLine| first_kept.is_some_and(|first| line.id >= first);
        self.chat.lines.retain(is_kept);
        self.seats.retain_private_chat(is_kept);
    }

    pub(super) fn read_chat(
        &self,
        seat: SeatId,
        to: Option<SeatId>,
        typed: &str,
    ) -> Result<Event, Refusal> {
        if !self.settings.has_chat() {
            return Err(Refusal::new(Code::SwitchedOff, phrase!(chat_is_switched_off_in_this)));
        }
        if self.seats[seat].muted {
            return Err(Code::Muted.into());
        }
        let line = one_line(typed);
        // With or without a space after it, it was not meant for everyone.
        let (to, text) = match line.split_at_checked("/pm".len()) {
            Some((command, rest)) if command.eq_ignore_ascii_case("/pm") => {
                self.read_private(rest.trim_start())?
            }
            _ => (to, &*line),
        };
        if to.is_some_and(|to| self.seats.get(to).is_none()) {
            return Err(Refusal::new(Code::UnknownPlayer, phrase!(that_player_has_left_the_game)));
        }
        if !(1..=MAX_CHAT_CHARS).contains(&text.chars().count()) {
            return Err(Code::InvalidMessage.into());
        }
        let text = if self.filters_profanity { censored(text) } else { text.to_owned() };
        Ok(Event::Said { seat, to, text })
    }

    /// Names hold spaces, so a line that starts with two players' names needs a colon after one.
    fn read_private<'a>(&self, rest: &'a str) -> Result<(Option<SeatId>, &'a str), Refusal> {
        let named = |(name, text): (&str, &'a str)| {
            Some((Some(self.seats.named(&Name::parse(name).ok()?)?), text.trim_start()))
        };
        let cuts = rest.match_indices(' ').map(|(at, _)| at).take(*Name::CHARS.end());
        let mut readings = cuts.chain([rest.len()]).map(|cut| rest.split_at(cut)).filter_map(named);
        match (rest.split_once(": ").and_then(named), readings.next(), readings.next()) {
            (Some(reading), _, _) | (None, Some(reading), None) => Ok(reading),
            (None, None, _) => {
                Err(Refusal::new(Code::UnknownPlayer, phrase!(nobody_in_this_game_has)))
            }
            (None, Some(_), Some(_)) => {
                Err(Refusal::new(Code::UnknownPlayer, phrase!(that_could_be_for_two_players)))
            }
        }
    }

    pub(super) fn welcome(&mut self, seat: SeatId, name: &Name, news: &mut Vec<News>) {
        let audience = (self.seats.len() > PUBLIC_WELCOMES).then_some(seat);
        let (voice, welcome) = (ROOM_VOICE.to_owned(), phrase!(welcome_name, name));
        self.post(audience, ChatKind::Notice, voice, welcome, news);
    }

    pub(super) fn say(
        &mut self,
        from: SeatId,
        to: Option<SeatId>,
        text: &str,
        news: &mut Vec<News>,
    ) {
        let name =
            |seat| self.seats.get(seat).map(|seat| seat.name().to_string()).unwrap_or_default();
        let sender = name(from);
        match to.map(|to| (to, name(to))) {
            None => self.post(None, ChatKind::Said, sender, text.into(), news),
            Some((to, receiver)) => {
                self.post(Some(from), ChatKind::PmTo, receiver, text.into(), news);
                self.post(Some(to), ChatKind::PmFrom, sender, text.into(), news);
            }
        }
    }

    fn post(
        &mut self,
        audience: Option<SeatId>,
        kind: ChatKind,
        name: String,
        text: Phrase,
        news: &mut Vec<News>,
    ) {
        let (chat, now) = (&mut self.chat, self.changed_at);
        chat.last_line += 1;
        if chat.spans.back().is_none_or(|(since, _)| *since + SPAN <= now) {
            chat.spans.push_back((now, chat.last_line));
        }
        let (text, phrase) = (text.to_string(), text.translatable().map(Box::new));
        let line = ChatLine { id: chat.last_line, kind, name, text, phrase };
        match audience.map(|seat| self.seats.get_mut(seat)) {
            None => push_bounded(&mut self.chat.lines, line.clone(), CHAT_HISTORY),
            Some(Some(seat)) => {
                // Most seats only ever get their welcome.
                seat.private_chat.reserve_exact(usize::from(seat.private_chat.is_empty()));
                push_bounded(&mut seat.private_chat, line.clone(), PRIVATE_HISTORY)
            }
            Some(None) => return,
        }
        news.push(News::Chat(audience, line));
    }
}
