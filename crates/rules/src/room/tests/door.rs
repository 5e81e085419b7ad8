use super::*;
use crate::room::News;

#[test]
fn r8_the_host_can_mute_rename_and_remove_a_player_and_lock_the_room() {
    let (mut sim, [ann, hal]) = Sim::begun(Settings::default(), towns(1), ["Ann", "Hal"]);
    sim.host(HostCommand::Mute { seat: hal, muted: true }).unwrap();
    assert_eq!(sim.chat(hal, "spam"), Err(Code::Muted));
    assert_eq!(sim.chat(hal, "/pm Ann spam"), Err(Code::Muted));
    assert_eq!((sim.chat(ann, "hello"), sim.guess(hal, 1, "Lisk")), (Ok(()), Ok(())));

    let rename = |name: &str| HostCommand::Rename { seat: hal, name: name.into() };
    assert_eq!(sim.host(rename("ann")), Err(Code::NameTaken));
    sim.host(rename("Table 4")).unwrap();
    assert_eq!(sim.paper(hal).name, "Table 4");

    sim.host(HostCommand::Remove { seat: hal }).unwrap();
    assert_eq!((sim.join("Hal"), sim.board().players), (Err(Code::Removed), 1));
    sim.host(HostCommand::Lock(true)).unwrap();
    assert_eq!((sim.join("Cleo"), sim.join("Ann")), (Err(Code::RoomLocked), Ok(ann)));
}

#[test]
fn a_team_has_one_answer_however_many_phones() {
    let teams = Settings { teams: true, ..Settings::default() };
    let (mut sim, [otters, herons]) = Sim::begun(teams, towns(1), ["Otters", "Herons"]);
    let code = sim.paper(otters).team_code.unwrap();
    assert!(!sim.seen_by(Some(herons)).contains(&code) && !sim.seen_by(None).contains(&code));
    assert_eq!(sim.enter("Second phone", &code.to_lowercase()), Ok(otters));
    assert_eq!(sim.enter("Third phone", "no such code"), Err(Code::UnknownCode));
    sim.guess(otters, 1, "Lisk").unwrap();
    assert_eq!(sim.guess(otters, 1, "Lisk"), Err(Code::AlreadyAnswered));
    sim.guess(herons, 1, "Lisk").unwrap();
    assert_eq!((sim.scores([otters, herons]), sim.board().players), ([100, 100], 2));
    sim.advance(1);
    assert!(sim.report().teams);
}

#[test]
fn a_code_moves_a_seat_once_and_a_freed_device_leaves_its_seat_behind() {
    let (mut sim, [ann]) = Sim::begun(Settings::default(), towns(2), ["Ann"]);
    sim.guess(ann, 1, "Lisk").unwrap();
    sim.host(HostCommand::Lock(true)).unwrap();
    sim.host(HostCommand::Move { seat: ann }).unwrap();
    let code = sim.console().guests[0].move_code.clone().unwrap();
    assert_eq!(sim.enter("Tablet", &code), Ok(ann));
    assert_eq!(sim.room.seat_of("Ann"), None);
    assert_eq!(sim.enter("Another", &code), Err(Code::UnknownCode));

    sim.host(HostCommand::Lock(false)).unwrap();
    sim.send(Command::Leave { player: "Tablet".into() }).unwrap();
    let bram = sim.join_as("Tablet", "Bram").unwrap();
    assert_eq!(sim.scores([ann, bram]), [100, 0]);
}

#[test]
fn a_player_whom_a_newcomer_passes_is_told() {
    let (mut sim, [ann]) = Sim::begun(Settings::default(), towns(1), ["Ann"]);
    sim.write(Mark::Award { seat: ann, points: -50, reason: "Phone out".into() });
    sim.news.clear();
    sim.join("Bram").unwrap();
    assert_eq!(sim.paper(ann).rank, Some(2));
    assert!(sim.news.contains(&News::You(ann)));
}

#[test]
fn seats_are_removed_in_bulk_by_name_or_by_arrival() {
    let names = ["Ann", "Spam 1", "Bram", "Spam 2", "Cleo", "Dov"];
    let (mut sim, seats) = Sim::begun(Settings::default(), towns(1), names);
    sim.host(HostCommand::RemoveAll { from: SeatId(0), search: "spam".into() }).unwrap();
    sim.host(HostCommand::RemoveAll { from: seats[4], search: String::new() }).unwrap();
    sim.restart_after(0);
    assert_eq!(
        sim.console().guests.iter().map(|guest| &*guest.name).collect::<Vec<_>>(),
        ["Ann", "Bram"]
    );
    assert_eq!(sim.join("Spam 1"), Err(Code::Removed));
}
