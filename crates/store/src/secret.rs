//! Random tokens, and the hashes that are stored in their place.

use rules::Seed;
use sha2::{Digest, Sha256};

fn random() -> [u8; 32] {
    let mut bytes = [0; 32];
    getrandom::fill(&mut bytes).expect("the operating system gives random bytes");
    bytes
}

pub fn seed() -> Seed {
    Seed(random())
}

pub fn number() -> u64 {
    u64::from_le_bytes(random().as_chunks().0[0])
}

pub fn token() -> String {
    hex::encode(random())
}

pub fn is_token(text: &str) -> bool {
    text.len() == 64 && text.bytes().all(|byte| byte.is_ascii_hexdigit())
}

pub fn hash(bytes: impl AsRef<[u8]>) -> String {
    hex::encode(Sha256::digest(bytes))
}

/// One browser, known by the hash of its cookie's token.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Player(String);

impl Player {
    pub fn from_token(token: &str) -> Self {
        Self(hash(token))
    }

    pub fn as_str(&self) -> &str {
        &self.0
    }
}
