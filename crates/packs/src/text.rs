use std::borrow::Cow;

use encoding_rs::{Encoding, UTF_8, WINDOWS_1252};

/// Follows a byte-order mark; without one, what is not UTF-8 is what Windows saves.
pub fn decode(bytes: &[u8]) -> Cow<'_, str> {
    let is_utf8 = Encoding::utf8_valid_up_to(bytes) == bytes.len();
    if is_utf8 { UTF_8 } else { WINDOWS_1252 }.decode(bytes).0
}
