//! The host's ways back, and the other slips that a room forgives.

use protocol::{host::Cue, quiz::TieBreak};

use super::*;

fn back(sim: &mut Sim) -> Result<(), Code> {
    sim.pace(|step| HostCommand::Back { step })
}

fn reopen(sim: &mut Sim) -> Result<(), Code> {
    sim.pace(|step| HostCommand::Reopen { step })
}

#[test]
fn back_shows_the_last_answer_again_and_the_open_question_keeps_its_answers() {
    let (mut sim, [ann, bram]) = Sim::begun(Settings::default(), towns(3), ["Ann", "Bram"]);
    sim.guess_all(1, &[(ann, "Lisk"), (bram, "Orm")]);
    sim.advance(1);
    sim.guess(ann, 2, "Lisk").unwrap();
    back(&mut sim).unwrap();
    assert!(sim.card().reveal.is_some() && sim.scene().clock.is_none());
    assert_eq!(sim.guess(bram, 2, "Lisk"), Err(Code::StaleQuestion));
    assert_eq!(back(&mut sim), Err(Code::NotNow));
    sim.wait(600_000);
    sim.advance(1);
    sim.guess(bram, 2, "Lisk").unwrap();
    assert_eq!(sim.scores([ann, bram]), [200, 100]);
    assert_eq!(sim.replayed(), sim.room);
}

#[test]
fn back_restores_a_skipped_sheet_with_its_answers() {
    let sheets = quiz(vec![round(true, vec![town(); 2])]);
    let (mut sim, [ann]) = Sim::begun(Settings::default(), sheets, ["Ann"]);
    sim.guess(ann, 1, "Lisk").unwrap();
    sim.pace(|step| HostCommand::Skip { step }).unwrap();
    back(&mut sim).unwrap();
    assert_eq!((sim.console().cue, sim.console().report), (Some(Cue::Collect), None));
    sim.advance(3);
    assert_eq!((sim.scores([ann]), sim.report().questions.len()), ([100], 2));
}

#[test]
fn back_from_an_early_end_shows_no_question_that_was_not_asked() {
    let (mut sim, _) = Sim::begun(Settings::default(), towns(5), ["Ann"]);
    sim.pace(|step| HostCommand::End { step }).unwrap();
    back(&mut sim).unwrap();
    assert_eq!(sim.card().question.number, 1);
}

#[test]
fn a_reopened_sheet_takes_changes_and_a_blank_takes_an_answer_back() {
    let sheets = quiz(vec![round(true, vec![town(); 2])]);
    let (mut sim, [ann]) = Sim::begun(Settings::default(), sheets, ["Ann"]);
    sim.guess(ann, 1, "Lisk").unwrap();
    assert_eq!(reopen(&mut sim), Err(Code::NotNow));
    sim.advance(2);
    reopen(&mut sim).unwrap();
    assert_eq!(sim.scores([ann]), [0]);
    assert!(!sim.seen_by(None).contains("Lisk"));
    sim.guess(ann, 1, " ").unwrap();
    sim.guess(ann, 2, "Lisk").unwrap();
    sim.advance(2);
    assert_eq!((sim.scores([ann]), sim.paper(ann).answers.len()), ([100], 1));
}

#[test]
fn closed_homework_reopens_for_a_day() {
    let (mut sim, [ann]) = Sim::begun(Settings::default(), towns(1), ["Ann"]);
    sim.advance(2);
    sim.load(sim.closing_in(60, towns(2)), false).unwrap();
    sim.guess(ann, 2, "Lisk").unwrap();
    let device =
        Command::Join { player: "tablet".into(), name: Name::parse("ann").unwrap(), code: None };
    assert_eq!(sim.send(device), Err(Code::NameTaken));
    sim.wait(60_000);
    reopen(&mut sim).unwrap();
    assert_eq!(sim.guess(ann, 2, "Orm"), Err(Code::AlreadyAnswered));
    sim.guess(ann, 3, "Lisk").unwrap();
    sim.wait(86_400_000);
    assert_eq!(sim.report().rows[0].score, 200);
}

#[test]
fn a_removed_player_is_restored_with_their_answers_and_phone() {
    let (mut sim, [ann, _]) = Sim::begun(Settings::default(), towns(2), ["Ann", "Bram"]);
    sim.guess(ann, 1, "Lisk").unwrap();
    sim.advance(1);
    sim.host(HostCommand::Remove { seat: ann }).unwrap();
    assert_eq!(sim.console().removed, [(ann, "Ann".to_owned())]);
    sim.host(HostCommand::Restore { seat: ann }).unwrap();
    assert_eq!((sim.room.seat_of("Ann"), sim.scores([ann])), (Some(ann), [100]));
    assert_eq!(sim.host(HostCommand::Restore { seat: ann }), Err(Code::NotNow));
    assert_eq!(sim.replayed(), sim.room);
}

#[test]
fn voiding_an_open_question_closes_it_and_an_appeal_can_be_turned_down() {
    let (mut sim, [ann, _]) = Sim::begun(Settings::default(), towns(2), ["Ann", "Bram"]);
    sim.write(Mark::Void { turn: TurnId(1) });
    assert!(sim.card().void && sim.scene().clock.is_none());
    sim.advance(1);
    sim.guess(ann, 2, "Orm").unwrap();
    sim.advance(1);
    sim.appeal(ann, 2).unwrap();
    assert_eq!(sim.marking().sheets[0].groups[0].open_appeals, 1);
    sim.write(Mark::Rule { turn: TurnId(2), guess: "Orm".into(), accept: false });
    assert!(sim.paper(ann).answers[0].turned_down && sim.marking().asked[1].appeals == 0);
}

#[test]
fn a_private_line_never_goes_to_a_guessed_player() {
    let (mut sim, [ann, marie, cy]) =
        Sim::begun(Settings::default(), towns(1), ["Ann", "Ann Marie", "Cy"]);
    assert_eq!(sim.chat(cy, "/pm Ann Marie is late"), Err(Code::UnknownPlayer));
    for line in ["/pmAnn newt", "/pm Ann: Marie is late", "/pm Ann Marie: wren"] {
        sim.chat(cy, line).unwrap();
    }
    let reads = |seat| ["newt", "late", "wren"].map(|word| sim.seen_by(seat).contains(word));
    assert_eq!(
        [Some(ann), Some(marie), None].map(reads),
        [[true, true, false], [false, false, true], [false; 3]]
    );
}

#[test]
fn made_up_players_play_a_whole_evening_and_prepared_tie_breaks_wait_for_the_host() {
    let tie_breaks = vec![TieBreak { text: "How many steps?".into(), answer: "21".into() }];
    let settings = Settings { moves_on: true, ..Settings::default() };
    let mut sim = Sim::hosting(settings, "", Programme { tie_breaks, ..evening() });
    sim.host(HostCommand::AddMadeUpPlayers { count: 8 }).unwrap();
    sim.advance(1);
    (0..1200).for_each(|_| sim.wait(1000));
    let report = sim.report();
    assert!(report.questions.iter().all(|question| question.right + question.wrong == 8));
    assert!(report.rows[0].score > report.rows[7].score);
    assert!(sim.room.results().unwrap().turned_down.is_empty() && sim.replayed() == sim.room);
    assert!(sim.console().tie_breaks.len() == 1 && !sim.seen_by(None).contains("steps?"));
    sim.join("Ann").unwrap();
    assert_eq!(sim.host(HostCommand::AddMadeUpPlayers { count: 1 }), Err(Code::NotNow));
}
