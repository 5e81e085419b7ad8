use std::{fmt, ops::RangeInclusive};

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

macro_rules! codes {
    ($($code:ident = $status:literal $message:literal,)*) => {
        /// Why a request was refused. Clients match on these: add, never rename.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
        #[serde(rename_all = "snake_case")]
        pub enum Code { $($code,)* }

        impl Code {
            pub const ALL: &[Self] = &[$(Self::$code,)*];

            pub fn http_status(self) -> u16 {
                match self { $(Self::$code => $status,)* }
            }

            /// What to say when there is nothing more particular to say.
            pub fn message(self) -> &'static str {
                match self { $(Self::$code => $message,)* }
            }
        }
    };
}

codes! {
    BadRequest = 400 "The request could not be read.",
    NotFound = 404 "There is nothing at this address.",
    WrongMethod = 405 "This address does not take that method.",
    TooLarge = 413 "The request is too large.",
    CrossSite = 403 "Requests from other sites are refused.",
    RateLimited = 429 "Slow down a little, then try again.",
    Unavailable = 503 "The server can't be reached just now. Try again in a moment.",
    Internal = 500 "Something went wrong on the server.",

    InvalidName = 400 "That name can't be used. Try 2 to 50 letters, digits and spaces.",
    NameInUse = 409 "Someone is playing under that name right now. Choose another.",
    UnknownPack = 404 "There is no such pack.",
    EmptyPack = 409 "That pack has no questions that can be played this way.",
    EmptyGuess = 400 "Type an answer first.",
    GuessTooLong = 400 "An answer has at most 200 characters.",
    StaleQuestion = 409 "That question is no longer open.",

    NoGame = 404 "You have no game yet. Start one first.",
    TooFast = 429 "That was too fast. Read the question, then try again.",
    BadTiming = 400 "The time sent with the guess does not fit the server's clock.",
    GameOver = 409 "This game is over.",
    GamePaused = 409 "The game is paused.",
    NotPaused = 409 "The game is not paused.",
    NoPausesLeft = 409 "You have used both pauses.",

    UnknownGame = 404 "No game has that Game ID. Check it and try again.",
    NameTaken = 409 "That name is taken in this game. Choose another.",
    Full = 409 "This is full just now. Try again later.",
    NotInRoom = 403 "You are not in this game. Join it first.",
    AlreadyStarted = 409 "The round has already started.",
    AlreadyAnswered = 409 "You have already answered this question.",
    UnknownPlayer = 404 "Nobody in this game has that name.",
    InvalidMessage = 400 "A message has 1 to 500 characters.",
    InvalidSetting = 400 "A setting is out of range.",

    NotHost = 403 "Only the host can do that.",
    StaleStep = 409 "The show has moved on meanwhile.",
    RoomLocked = 403 "The host has locked this room.",
    Removed = 403 "The host has removed you from this game.",
    Muted = 403 "The host has muted you.",
    SwitchedOff = 403 "That is switched off here.",
    CodeNeeded = 403 "Type the personal code that your teacher gave you.",
    UnknownCode = 404 "That code doesn't fit this game. Check it and try again.",
    NotNow = 409 "That can't be done at this point of the quiz.",
    UnknownQuiz = 404 "There is no such quiz.",
    UnknownReport = 404 "There is no such report.",

    SignInNeeded = 401 "Sign in as an organiser, or send a valid API token.",
    WrongPassword = 401 "That name and password don't match.",
    Forbidden = 403 "That belongs to another organiser.",
    BadInvitation = 404 "That link has been used or has expired. Ask for a new one.",
    EditConflict = 409 "Someone else has changed this meanwhile. Copy your text, open it again, and redo your change.",

    BadFile = 400 "The file could not be read.",
    InvalidQuestion = 400 "The question can't be used as it is.",

    UnknownHunt = 404 "There is no such hunt.",
    UnknownPuzzle = 404 "Your team has no such puzzle open.",
    UnknownTeam = 404 "No team has that code.",
    NoTeam = 403 "Create or join a team first.",
    TeamNameTaken = 409 "Another team has that name. Choose another.",
    TeamFull = 409 "That team is full.",
    TeamFixed = 409 "You have guessed for your team, so you can't change it.",
    RegistrationClosed = 403 "This hunt takes no new teams.",
    BadEntryCode = 403 "A new team needs an unused entry code from the organisers.",
    Disqualified = 403 "Your team has been disqualified.",
    HuntNotRunning = 409 "The hunt is not in progress.",
    AlreadySolved = 409 "Your team has solved this puzzle.",
    CoolingDown = 429 "Too many wrong answers. Wait for the cooldown to end.",
}

/// An ordinary "no". On the wire it is a reply with `success` false and a `code`.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
pub struct Refusal {
    success: bool,
    pub message: String,
    data: Option<Wait>,
    pub code: Code,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
struct Wait {
    retry_after_seconds: u32,
}

impl Refusal {
    pub fn new(code: Code, message: impl Into<String>) -> Self {
        Self { success: false, message: message.into(), data: None, code }
    }

    /// Refuses a `value` outside `range`, naming its `field`.
    pub fn unless_within<T: PartialOrd + fmt::Display>(
        field: &str,
        value: T,
        range: RangeInclusive<T>,
    ) -> Result<T, Self> {
        if range.contains(&value) {
            return Ok(value);
        }
        Err(Self::new(
            Code::InvalidSetting,
            format!("{field} must be from {} to {}, not {value}.", range.start(), range.end()),
        ))
    }

    pub fn with_wait(self, seconds: u32) -> Self {
        Self { data: Some(Wait { retry_after_seconds: seconds }), ..self }
    }

    /// The seconds after which the same request may succeed.
    pub fn wait(&self) -> Option<u32> {
        self.data.map(|wait| wait.retry_after_seconds)
    }
}

impl From<Code> for Refusal {
    fn from(code: Code) -> Self {
        Self::new(code, code.message())
    }
}

impl fmt::Display for Refusal {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.message)
    }
}

impl std::error::Error for Refusal {}
