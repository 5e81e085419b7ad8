use super::counted;
use anyhow::{Result, ensure};
use protocol::{Name, room::GameId};
use service::passwords;
use store::{rooms::OpenRoom, secret};

use crate::{cli::AdminCommand, database::Database};

const NEW_PASSWORD_CHARS: usize = 16;

fn describe(room: &OpenRoom) -> String {
    let what = match (&room.title, &room.organiser) {
        (Some(title), Some(organiser)) => format!("\"{title}\", hosted by {organiser}"),
        (Some(title), None) => format!("\"{title}\", hosted with no account"),
        (None, _) => "a quick room".to_owned(),
    };
    let (age, browsers) = (counted(room.minutes_open, "minute"), counted(room.browsers, "browser"));
    format!("{}\t{age}\t{browsers}\t{what}\n", room.id)
}

pub async fn run(command: AdminCommand) -> Result<()> {
    let line = match command {
        AdminCommand::RemoveName { name, database } => {
            let name = Name::parse(&name)?;
            let games =
                Database::with(&database, async |store| store.remove_name(&name).await).await?;
            ensure!(games > 0, "nobody has played solo as \"{name}\"");
            format!("Deleted {} of {name}.", counted(games, "game"))
        }
        AdminCommand::Rooms(database) => {
            let rooms = Database::with(&database, async |store| store.open_rooms().await).await?;
            let lines: String = rooms.iter().map(describe).collect();
            format!("{lines}{} open.", counted(rooms.len(), "room"))
        }
        AdminCommand::CloseRooms { games, opened_within, database } => {
            let ids =
                games.iter().map(|game| GameId::parse(game)).collect::<Result<Vec<_>, _>>()?;
            let ids: Vec<&str> = ids.iter().map(GameId::as_str).collect();
            let close = async |store: &store::Store| store.close_rooms(&ids, opened_within).await;
            let closed = Database::with(&database, close).await?;
            let line = format!("Closing {}.", counted(closed.len(), "room"));
            let unknown: Vec<&str> =
                ids.into_iter().filter(|id| !closed.iter().any(|own| own == id)).collect();
            ensure!(
                unknown.is_empty(),
                "{line} No open room has the Game ID {}",
                unknown.join(" or ")
            );
            line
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
