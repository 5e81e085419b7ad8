use protocol::{
    Code, Name, Refusal, one_line,
    room::{CHAT_HISTORY, ChatKind, ChatLine, MAX_CHAT_CHARS, ROOM_VOICE, SeatId},
};
use rustrict::CensorStr;

use super::{News, Room, push_bounded};
use crate::{Millis, Timestamp};

/// Lines are dated, and so wiped, in spans of this length.
const SPAN: Millis = Millis::seconds(10 * 60);
const PRIVATE_HISTORY: usize = 50;
/// In a larger room a welcome goes to the newcomer alone, or arrivals would drown the chat.
const PUBLIC_WELCOMES: usize = 30;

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

pub fn censored(text: &str) -> String {
    // Censoring also strips accents, so clean text is left alone.
    if is_rude(text) { text.censor() } else { text.to_owned() }
}

impl Room {
    /// When the oldest line that is kept was written. The caller decides when that is too long ago,
    /// and sends [`super::Command::WipeChat`].
    pub fn chat_since(&self) -> Option<Timestamp> {
        self.chat_since
    }

    /// Forgets the lines before the next of `chat_spans`, or with `all` every line.
    pub(super) fn wipe_chat(&mut self, all: bool) {
        if all {
            self.chat_spans.clear();
        }
        let (since, first_kept) = self.chat_spans.pop_front().unzip();
        let is_kept = |line: &ChatLine| first_kept.is_some_and(|first| line.id >= first);
        self.chat.retain(is_kept);
        self.seats.retain_private_chat(is_kept);
        self.chat_since = since;
    }

    /// The text as others may see it.
    pub(super) fn filtered(&self, text: &str) -> String {
        if self.options.filter_profanity { censored(text) } else { text.to_owned() }
    }

    /// Who a message is for, and its text.
    pub(super) fn read_chat(
        &self,
        to: Option<SeatId>,
        typed: &str,
    ) -> Result<(Option<SeatId>, String), Refusal> {
        let line = one_line(typed);
        let (command, rest) = line.split_once(' ').unwrap_or((&line, ""));
        let (to, text) = if command.eq_ignore_ascii_case("/pm") {
            self.read_private(rest)?
        } else {
            (to, &*line)
        };
        if to.is_some_and(|to| self.seats.get(to).is_none()) {
            return Err(Refusal::new(Code::UnknownPlayer, "That player has left the game."));
        }
        if !(1..=MAX_CHAT_CHARS).contains(&text.chars().count()) {
            return Err(Code::InvalidMessage.into());
        }
        Ok((to, self.filtered(text)))
    }

    /// Names hold spaces, so the longest start that is a player's name wins.
    fn read_private<'a>(&self, rest: &'a str) -> Result<(Option<SeatId>, &'a str), Refusal> {
        let cuts = rest.match_indices(' ').map(|(at, _)| at).take(*Name::CHARS.end());
        let named = |cut: usize| {
            Some((
                self.seats.named(&Name::punctuated(&rest[..cut]).ok()?)?,
                rest[cut..].trim_start(),
            ))
        };
        let (seat, text) = cuts.chain([rest.len()]).filter_map(named).last().ok_or_else(|| {
            Refusal::new(
                Code::UnknownPlayer,
                "Nobody in this game has that name. Write /pm NAME text.",
            )
        })?;
        Ok((Some(seat), text))
    }

    pub(super) fn welcome(&mut self, seat: SeatId, name: &Name, news: &mut Vec<News>) {
        let audience = (self.seats.len() > PUBLIC_WELCOMES).then_some(seat);
        self.post(
            audience,
            ChatKind::Notice,
            ROOM_VOICE.to_owned(),
            &format!("Welcome, {name}!"),
            news,
        );
    }

    pub(super) fn say(
        &mut self,
        from: SeatId,
        to: Option<SeatId>,
        text: &str,
        news: &mut Vec<News>,
    ) {
        let name =
            |seat| self.seats.get(seat).map(|seat| seat.name.to_string()).unwrap_or_default();
        let sender = name(from);
        match to.map(|to| (to, name(to))) {
            None => self.post(None, ChatKind::Said, sender, text, news),
            Some((to, receiver)) => {
                self.post(Some(from), ChatKind::PmTo, receiver, text, news);
                self.post(Some(to), ChatKind::PmFrom, sender, text, news);
            }
        }
    }

    fn post(
        &mut self,
        audience: Option<SeatId>,
        kind: ChatKind,
        name: String,
        text: &str,
        news: &mut Vec<News>,
    ) {
        self.last_line += 1;
        let oldest = *self.chat_since.get_or_insert(self.changed_at);
        if self.chat_spans.back().map_or(oldest, |(since, _)| *since) + SPAN <= self.changed_at {
            self.chat_spans.push_back((self.changed_at, self.last_line));
        }
        let line = ChatLine { id: self.last_line, kind, name, text: text.to_owned() };
        match audience.map(|seat| self.seats.get_mut(seat)) {
            None => push_bounded(&mut self.chat, line.clone(), CHAT_HISTORY),
            Some(Some(seat)) => push_bounded(&mut seat.private_chat, line.clone(), PRIVATE_HISTORY),
            Some(None) => return,
        }
        news.push(News::Chat(audience, line));
    }
}
