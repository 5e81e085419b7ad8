use argon2::{
    Argon2,
    password_hash::{PasswordHasher, PasswordVerifier, phc::PasswordHash},
};
use protocol::{Code, Refusal, account::PASSWORD_CHARS, bounded};
use tokio::sync::Semaphore;

/// A hash takes 19 MB and a core, so a flood of sign-ins waits here and not in the games' way.
static HASHING: Semaphore = Semaphore::const_new(2);

async fn aside<T: Send + 'static>(work: impl FnOnce() -> Option<T> + Send + 'static) -> Option<T> {
    let permit = HASHING.acquire().await.ok()?;
    tokio::task::spawn_blocking(move || (work(), permit).0).await.ok()?
}

/// Argon2id with a random salt.
pub async fn hash(password: String) -> Result<String, Refusal> {
    let password = bounded("the password", password, PASSWORD_CHARS)?;
    let hashed =
        aside(move || Some(Argon2::default().hash_password(password.as_bytes()).ok()?.to_string()));
    hashed.await.ok_or_else(|| Code::Internal.into())
}

/// With no hash to compare, it takes as long, so that the time tells no one which names exist.
pub async fn matches(password: String, hash: Option<String>) -> bool {
    let compare = move || match hash {
        Some(hash) => Argon2::default()
            .verify_password(password.as_bytes(), &PasswordHash::new(&hash).ok()?)
            .ok(),
        None => Argon2::default().hash_password(password.as_bytes()).ok().and(None),
    };
    aside(compare).await.is_some()
}
