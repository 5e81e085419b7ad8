use anyhow::{Result, ensure};
use app::backend::passwords;
use protocol::Name;
use store::secret;

use crate::{cli::AdminCommand, database::Database};

const NEW_PASSWORD_CHARS: usize = 16;

pub async fn run(command: AdminCommand) -> Result<()> {
    let line = match command {
        AdminCommand::RemoveName { name, database } => {
            let name = Name::plain(&name)?;
            let games =
                Database::with(&database, async |store| store.remove_name(&name).await).await?;
            ensure!(games > 0, "nobody has played solo as \"{name}\"");
            format!("Deleted {} of {name}.", protocol::counted(games as i64, "game"))
        }
        AdminCommand::Token(database) => {
            Database::with(&database, async |store| {
                store.make_token(None, "From the command line").await
            })
            .await?
        }
        AdminCommand::ResetPassword { name, database } => {
            let (name, password) =
                (Name::account(&name)?, rules::names::code(secret::seed(), NEW_PASSWORD_CHARS));
            let hash = passwords::hash(password.clone()).await?;
            // The account may have been stolen, and a thief would have made a token.
            let reset = async |store: &store::Store| {
                store.revoke_all_tokens(&name).await.and(store.set_password(&name, &hash).await)
            };
            let found = Database::with(&database, reset).await?;
            ensure!(found, "there is no organiser called \"{name}\"");
            password
        }
    };
    Ok(super::print(line + "\n")?)
}
