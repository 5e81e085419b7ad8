use protocol::report::{Attendance, Grade};

use super::*;

const LIST: &str = "Name\r\nImogen Achebe\nTomas Varga, +50%\n\n\"Wren Okafor\"\n";

/// Imogen and Tomas have come, as Ann and Bram.
fn lesson(programme: Programme) -> (Sim, [SeatId; 2]) {
    let mut sim = Sim::hosting(class(), LIST, programme);
    let pupils = sim.console().pupils;
    let seats =
        [("Ann", 0), ("Bram", 1)].map(|(name, at)| sim.enter(name, &pupils[at].code).unwrap());
    (sim, seats)
}

fn attendance(sim: &Sim) -> Vec<Attendance> {
    sim.report().rows.iter().map(|row| row.attendance).collect()
}

#[test]
fn a_class_has_no_chat_and_no_rude_names() {
    let (mut sim, [ann, _]) = Sim::begun(class(), towns(1), ["Ann", "Bram"]);
    assert_eq!(sim.chat(ann, "hello"), Err(Code::SwitchedOff));
    assert_eq!(sim.chat(ann, "/pm Bram hello"), Err(Code::SwitchedOff));
    assert_eq!(sim.join("Shit Head"), Err(Code::InvalidName));
}

#[test]
fn a_class_sees_its_top_five_and_never_a_wrong_answer() {
    let (mut sim, seats) =
        Sim::begun(class(), towns(1), ["Ann", "Bram", "Cleo", "Dov", "Eda", "Finn", "Gus"]);
    for seat in &seats[..6] {
        sim.guess(*seat, 1, "Lisk").unwrap();
    }
    sim.guess(seats[6], 1, "Orm").unwrap();
    assert_eq!((sim.board().rows.len(), sim.paper(seats[6]).rank), (5, None));
    let seen = sim.seen_by(None) + &sim.seen_by(Some(seats[0]));
    assert!(!seen.contains("Orm") && !seen.contains("Gus"));
}

#[test]
fn a_small_classs_last_place_is_neither_on_the_board_nor_in_a_tie_break() {
    let (mut sim, [ann, bram, cleo]) = Sim::begun(class(), towns(2), ["Ann", "Bram", "Cleo"]);
    for (turn, text) in [(1, "Lisk"), (2, "Orm")] {
        sim.guess_all(turn, &[(ann, "Lisk"), (bram, text), (cleo, text)]);
        sim.advance(1);
    }
    assert!(sim.board().rows.len() == 1 && sim.console().ties.is_empty());
    let (text, answer) = ("How many steps?".into(), "100".into());
    let asked = sim.pace(|step| HostCommand::TieBreak { step, rank: 2, text, answer });
    assert_eq!(asked, Err(Code::NotNow));
}

#[test]
fn the_report_has_pupils_names_and_keeps_absent_apart_from_wrong() {
    let (mut sim, [ann, bram]) = lesson(towns(2));
    assert_eq!(sim.join("Cleo"), Err(Code::CodeNeeded));
    sim.advance(1);
    sim.guess_all(1, &[(ann, "Lisk"), (bram, "Orm")]);
    sim.advance(1);
    sim.guess(ann, 2, "Lisk").unwrap();
    sim.advance(2);
    let seen = sim.seen_by(None) + &sim.seen_by(Some(bram));
    assert!(seen.contains("Ann") && !seen.contains("Imogen"));

    let report = sim.report();
    let rows: Vec<_> = (report.rows.iter())
        .map(|row| (row.name.as_str(), row.percent(), row.cells[0].grade, row.cells[1].grade))
        .collect();
    let expected = [
        ("Imogen Achebe", Some(100), Grade::Right, Grade::Right),
        ("Tomas Varga", Some(0), Grade::Wrong, Grade::Unanswered),
        ("Wren Okafor", None, Grade::Absent, Grade::Absent),
    ];
    assert_eq!(rows, expected);
    assert_eq!(report.questions[0].wrong_answers, [("Orm".to_owned(), 1)]);
}

#[test]
fn a_pupil_who_stays_away_from_the_next_quiz_is_absent_from_it() {
    let (mut sim, [ann, bram]) = lesson(towns(1));
    sim.advance(3);
    assert_eq!(attendance(&sim), [Attendance::Present, Attendance::Present, Attendance::Absent]);
    for seat in [ann, bram] {
        sim.send(Command::Disconnect { seat }).unwrap();
    }
    sim.wait(3_600_000);
    sim.load(towns(1), false).unwrap();
    sim.send(Command::Connect { seat: ann }).unwrap();
    sim.advance(3);
    assert_eq!(attendance(&sim), [Attendance::Present, Attendance::Absent, Attendance::Absent]);
}

#[test]
fn a_removed_pupil_returns_only_with_a_new_code_from_the_teacher() {
    let (mut sim, [ann, _]) = lesson(towns(1));
    let old = sim.console().pupils[0].code.clone();
    sim.advance(1);
    sim.guess(ann, 1, "Orm").unwrap();
    sim.host(HostCommand::Remove { seat: ann }).unwrap();
    sim.restart_after(1000);
    for device in ["Ann", "Another phone"] {
        assert_eq!(sim.enter(device, &old), Err(Code::UnknownCode));
    }
    let new = sim.console().pupils[0].code.clone();
    let back = sim.enter("Ann", &new).unwrap();
    assert_eq!(sim.guess(back, 1, "Lisk"), Ok(()));
}

#[test]
fn a_latecomer_is_marked_out_of_the_questions_that_they_were_there_for() {
    let (mut sim, [ann]) = Sim::begun(class(), towns(3), ["Ann"]);
    sim.guess(ann, 1, "Lisk").unwrap();
    sim.advance(1);
    let bram = sim.join("Bram").unwrap();
    sim.guess_all(2, &[(ann, "Lisk"), (bram, "Lisk")]);
    // The last question is asked and closed with no answer from either.
    sim.advance(3);
    let rows = sim.report().rows;
    assert_eq!((rows[0].marks(), rows[1].marks()), (Some((2, 3)), Some((1, 2))));
    assert_eq!((rows[1].cells[0].grade, rows[1].percent()), (Grade::Absent, Some(50)));
}

#[test]
fn extra_time_is_the_named_pupils_alone() {
    let (mut sim, [ann, bram]) = lesson(towns(1));
    sim.advance(1);
    assert_eq!((sim.paper(ann).extra_ms, sim.paper(bram).extra_ms), (0, 15_000));
    sim.wait(44_000);
    assert_eq!(sim.guess(ann, 1, "Lisk"), Err(Code::StaleQuestion));
    assert_eq!(sim.card().reveal, None);
    sim.guess(bram, 1, "Lisk").unwrap();
    assert_eq!(sim.scores([ann, bram]), [0, 100]);
}

#[test]
fn a_self_paced_quiz_gives_one_go_in_ones_own_order_and_holds_its_answers() {
    let (mut sim, [ann, bram]) = lesson(towns(1));
    sim.load(sim.closing_in(3600, towns(12)), false).unwrap();
    let order = sim.paper(ann).order;
    assert!(order.len() == 12 && order != sim.paper(bram).order);
    sim.guess(ann, order[0].0, "Lisk").unwrap();
    assert_eq!(sim.guess(ann, order[0].0, "Lisk"), Err(Code::AlreadyAnswered));

    let code = sim.console().pupils[0].code.clone();
    assert_eq!(sim.enter("Home laptop", &code), Ok(ann));
    sim.restart_after(3_599_999);
    assert_eq!(sim.paper(ann).order, order);
    assert!(sim.scores([ann]) == [0] && !sim.seen_by(Some(bram)).contains("Lisk"));
    sim.wait(1);
    assert!(sim.scores([ann]) == [100] && sim.seen_by(Some(bram)).contains("Lisk"));
    assert_eq!(sim.report().rows[0].marks(), Some((1, 12)));
}

#[test]
fn a_class_list_makes_a_class_whose_names_may_hold_any_number() {
    let mut late = Sim::hosting(Settings::default(), "", towns(1));
    late.host(HostCommand::AddPupils { list: LIST.into() }).unwrap();
    for mut sim in [Sim::hosting(Settings::default(), LIST, towns(1)), late] {
        let code = sim.console().pupils[0].code.clone();
        assert_eq!(sim.enter("Shit Head", &code), Err(Code::InvalidName));
        let seat = sim.enter("Player 493", &code).unwrap();
        assert_eq!(sim.chat(seat, "hello"), Err(Code::SwitchedOff));
    }
}

#[test]
fn an_absent_pupil_who_looks_in_afterwards_does_not_uncover_the_last_place() {
    let (mut sim, [ann, bram]) = lesson(towns(1));
    sim.load(sim.closing_in(3600, towns(2)), false).unwrap();
    let order = sim.paper(ann).order;
    sim.guess_all(order[0].0, &[(ann, "Lisk"), (bram, "Lisk")]);
    sim.guess(ann, order[1].0, "Lisk").unwrap();
    sim.wait(3_600_000);
    let code = sim.console().pupils[2].code.clone();
    sim.enter("Wren", &code).unwrap();
    assert_eq!(sim.board().rows.iter().map(|row| row.score).collect::<Vec<_>>(), [200]);
}

#[test]
fn a_line_of_the_list_is_edited_or_removed_by_its_code() {
    let (mut sim, [_, bram]) = lesson(towns(1));
    let [imogen, tomas] = [0, 1].map(|at| sim.console().pupils[at].code.clone());
    sim.host(HostCommand::RemovePupil { code: imogen.clone() }).unwrap();
    let (name, percent) = (Some("Tomas Vargha +12.5%".into()), None);
    sim.host(HostCommand::EditPupil { code: tomas, name, percent }).unwrap();
    sim.restart_after(0);
    assert_eq!(sim.enter("Ann", &imogen), Err(Code::UnknownCode));
    sim.advance(1);
    assert_eq!(sim.paper(bram).extra_ms, 3750);
    sim.advance(2);
    let names: Vec<_> = sim.report().rows.into_iter().map(|row| row.name).collect();
    assert_eq!(names, ["Tomas Vargha", "Wren Okafor"]);
}

#[test]
fn a_chart_has_true_counts_and_in_a_class_nothing_that_was_typed() {
    let planned = plan(Record { tolerance: Some(3.0), ..bridges().dealt.question.into() });
    for settings in [Settings::default(), class()] {
        let programme = quiz(vec![round(false, vec![planned.clone()])]);
        let (mut sim, [ann, bram]) = Sim::begun(settings, programme, ["Ann", "Bram"]);
        sim.guess_all(1, &[(ann, "19"), (bram, "23")]);
        let spread = sim.card().reveal.unwrap().spread;
        let mut bars: Vec<_> = spread.iter().map(|bar| (&*bar.text, bar.count)).collect();
        bars.sort_unstable();
        assert_eq!(
            bars,
            if settings.class { vec![("21 ± 3", 2)] } else { vec![("19", 1), ("23", 1)] }
        );
    }
}
