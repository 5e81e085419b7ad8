use protocol::host::Cue;

use super::*;

#[test]
fn next_walks_through_the_running_order() {
    let mut sim = Sim::hosting(Settings::default(), "", evening());
    let mut cues = Vec::new();
    while let Some(cue) = sim.console().cue {
        cues.push(cue);
        sim.advance(1);
    }
    let expected = [
        &[Cue::Begin, Cue::Round][..],
        &[Cue::Question, Cue::Reveal],
        &[Cue::Question, Cue::RunClock, Cue::Reveal],
        &[Cue::Question, Cue::Reveal],
        &[Cue::Standings, Cue::Break, Cue::Round],
        &[Cue::Sheet, Cue::Collect, Cue::Release, Cue::Podium],
    ];
    assert_eq!(cues, expected.concat());
}

#[test]
fn r10_two_nexts_move_once_and_the_room_outlives_its_last_question() {
    let (mut sim, [ann]) = Sim::begun(Settings::default(), towns(2), ["Ann"]);
    sim.guess(ann, 1, "Lisk").unwrap();
    let next = HostCommand::Next { step: sim.scene().step };
    let sent = Command::Host { request: sim.request(), command: next.clone() };
    assert_eq!((sim.send(sent.clone()), sim.send(sent)), (Ok(()), Ok(())));
    assert_eq!(sim.host(next), Err(Code::StaleStep));
    assert_eq!((sim.card().question.number, sim.card().reveal), (2, None));

    sim.advance(2);
    assert_eq!(sim.pace(|step| HostCommand::Next { step }), Err(Code::GameOver));
    assert!(matches!(sim.scene().act, Act::Podium { .. }) && !sim.room.is_closed());
    assert_eq!(sim.report().rows[0].score, 100);
}

#[test]
fn a_clock_can_wait_for_the_reading_or_be_left_out() {
    let questions = vec![with_terms(town(), Some(10), true), with_terms(town(), None, false)];
    let (mut sim, _) =
        Sim::begun(Settings::default(), quiz(vec![round(false, questions)]), ["Ann"]);
    sim.wait(60_000);
    assert_eq!(
        sim.scene().clock.map(|clock| (clock.ms_left, clock.running)),
        Some((10_000, false))
    );
    sim.advance(1);
    sim.wait(10_000);
    assert!(sim.card().reveal.is_some());
    sim.advance(1);
    sim.wait(3_600_000);
    assert_eq!((sim.scene().clock, sim.card().reveal), (None, None));
}

#[test]
fn a_pause_added_time_and_an_outage_all_move_the_deadline() {
    let (mut sim, [ann]) = Sim::begun(Settings::default(), towns(1), ["Ann"]);
    sim.wait(10_000);
    sim.host(HostCommand::Pause(true)).unwrap();
    sim.wait(100_000);
    assert_eq!(sim.guess(ann, 1, "Lisk"), Err(Code::GamePaused));
    sim.host(HostCommand::Pause(false)).unwrap();
    sim.pace(|step| HostCommand::AddTime { step, seconds: 15 }).unwrap();
    sim.restart_after(500_000);
    sim.wait(34_999);
    assert_eq!(sim.card().reveal, None);
    sim.wait(1);
    assert_eq!(sim.guess(ann, 1, "Lisk"), Err(Code::StaleQuestion));
}

#[test]
fn a_skipped_question_counts_for_nobody_and_ending_keeps_what_was_answered() {
    let (mut sim, [ann, _]) = Sim::begun(Settings::default(), towns(3), ["Ann", "Bram"]);
    sim.guess(ann, 1, "Lisk").unwrap();
    sim.pace(|step| HostCommand::Skip { step }).unwrap();
    assert_eq!(sim.scores([ann]), [0]);
    sim.guess(ann, 2, "Lisk").unwrap();
    sim.pace(|step| HostCommand::End { step }).unwrap();
    assert_eq!((sim.scores([ann]), sim.report().questions.len()), ([100], 1));
}

#[test]
fn a_room_lasts_through_a_break_with_every_phone_locked_and_closes_after_an_idle_day() {
    let (mut sim, [ann]) = Sim::begun(Settings::default(), evening(), ["Ann"]);
    sim.advance(2);
    sim.guess(ann, 1, "Lisk").unwrap();
    sim.advance(7);
    sim.send(Command::Disconnect { seat: ann }).unwrap();
    sim.wait(2 * 3_600_000);
    sim.restart_after(60_000);
    assert!(matches!(sim.scene().act, Act::Break { .. }));
    assert_eq!((sim.room.seat_of("Ann"), sim.scores([ann])), (Some(ann), [100]));
    sim.wait(24 * 3_600_000);
    assert!(sim.room.is_closed());
    assert_eq!(sim.report().rows[0].score, 100);
}

#[test]
fn the_next_quiz_keeps_or_resets_the_scores() {
    let (mut sim, [ann]) = Sim::begun(Settings::default(), towns(1), ["Ann"]);
    sim.guess(ann, 1, "Lisk").unwrap();
    assert_eq!(sim.load(towns(1), true), Err(Code::NotNow));
    sim.advance(1);
    let first = sim.console().report;
    sim.load(Programme { title: "Chosen by mistake".into(), ..towns(1) }, true).unwrap();
    sim.load(towns(1), true).unwrap();
    sim.advance(1);
    assert_eq!(sim.guess(ann, 1, "Lisk"), Err(Code::StaleQuestion));
    sim.guess(ann, 3, "Lisk").unwrap();
    sim.advance(1);
    assert_eq!(sim.board().rounds, ["Tuesday", "Rivers"]);
    assert_eq!(sim.board().rows[0].rounds, [100, 100]);
    assert_ne!(sim.console().report, first);
    sim.load(towns(1), false).unwrap();
    assert_eq!(sim.scores([ann]), [0]);
}
