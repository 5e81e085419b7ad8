use argon2::{
    Argon2,
    password_hash::{PasswordHasher, PasswordVerifier, phc::PasswordHash},
};
use protocol::{Code, Refusal, account::PASSWORD_CHARS, bounded, phrase};

use super::aside::PASSWORDS;

/// Argon2id with a random salt.
pub async fn hash(password: String) -> Result<String, Refusal> {
    let password = bounded(phrase!(the_password), password, PASSWORD_CHARS)?;
    let hashed = PASSWORDS
        .run(move || Some(Argon2::default().hash_password(password.as_bytes()).ok()?.to_string()));
    hashed.await.ok().flatten().ok_or_else(|| Code::Internal.into())
}

/// With no hash to compare, it takes as long, so that the time tells no one which names exist.
pub async fn matches(password: String, hash: Option<String>) -> bool {
    let compare = move || match hash {
        Some(hash) => Argon2::default()
            .verify_password(password.as_bytes(), &PasswordHash::new(&hash).ok()?)
            .ok(),
        None => Argon2::default().hash_password(password.as_bytes()).ok().and(None),
    };
    PASSWORDS.run(compare).await == Ok(Some(()))
}
