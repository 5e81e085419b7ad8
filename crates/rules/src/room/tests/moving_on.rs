//! A hosted show whose host has walked away.

use protocol::host::Cue;

use super::*;

fn by_itself() -> Settings {
    Settings { moves_on: true, ..Settings::default() }
}

#[test]
fn it_waits_for_the_start_then_plays_a_whole_evening_to_its_report() {
    let mut sim = Sim::hosting(by_itself(), "", evening());
    let ann = sim.join("Ann").unwrap();
    sim.wait(3_600_000);
    assert_eq!(sim.console().cue, Some(Cue::Begin));
    sim.advance(1);
    let mut cues = Vec::new();
    while let Some(cue) = sim.console().cue {
        if cues.last() != Some(&cue) {
            cues.push(cue);
            // Refused wherever no typed question is open.
            let _ = sim.guess(ann, sim.turn(), "Lisk");
        }
        sim.wait(1000);
    }
    use Cue::*;
    let first = [Round, Question, Reveal, Question, RunClock, Reveal, Question, Reveal, Standings];
    assert_eq!(cues, [&first[..], &[Break, Round, Sheet, Collect, Podium]].concat());
    assert_eq!((sim.report().questions.len(), sim.scores([ann])), (5, [200]));
    sim.wait(3_600_000);
    assert!(matches!(sim.scene().act, Act::Podium { .. }) && sim.replayed() == sim.room);
}

#[test]
fn an_untimed_question_shows_a_clock_only_while_the_show_runs_itself() {
    let untimed = quiz(vec![round(false, vec![with_terms(town(), None, false); 2])]);
    let (mut sim, [ann, _]) =
        Sim::begun(Settings { speed_bonus: true, ..Settings::default() }, untimed, ["Ann", "Bram"]);
    sim.wait(600_000);
    sim.host(HostCommand::MovesOn(true)).unwrap();
    assert_eq!(sim.scene().clock.map(|clock| clock.ms_left), Some(60_000));
    sim.wait(59_000);
    sim.host(HostCommand::MovesOn(false)).unwrap();
    sim.wait(600_000);
    assert!(sim.scene().clock.is_none() && sim.is_asking());
    sim.host(HostCommand::MovesOn(true)).unwrap();
    sim.guess(ann, 1, "Lisk").unwrap();
    sim.wait(60_000);
    assert_eq!(sim.scores([ann]), [100], "a lent clock earns no speed bonus");
}

#[test]
fn a_pause_and_an_outage_hold_it_and_the_host_can_still_press_next() {
    let (mut sim, [ann]) = Sim::begun(by_itself(), towns(3), ["Ann"]);
    sim.guess(ann, 1, "Lisk").unwrap();
    sim.host(HostCommand::Pause(true)).unwrap();
    sim.wait(600_000);
    sim.host(HostCommand::Pause(false)).unwrap();
    sim.restart_after(600_000);
    sim.wait(6999);
    assert!(sim.card().reveal.is_some());
    sim.wait(1);
    assert_eq!((sim.turn(), sim.is_asking()), (2, true));
    sim.advance(2);
    sim.wait(29_999);
    assert_eq!((sim.turn(), sim.is_asking()), (3, true));
}

#[test]
fn a_pupil_has_their_extra_time_on_a_sheet_that_collects_itself() {
    let mut sim = Sim::hosting(by_itself(), "Ada +50%", quiz(vec![round(true, vec![town(); 2])]));
    let ada = sim.enter("Ada", &sim.console().pupils[0].code).unwrap();
    sim.advance(1);
    assert_eq!(sim.paper(ada).extra_ms, 30_000);
    sim.guess_all(1, &[(ada, "Orm")]);
    sim.guess_all(2, &[(ada, "Lisk")]);
    sim.wait(89_000);
    sim.guess(ada, 1, "Lisk").unwrap();
    sim.wait(1000);
    assert_eq!(sim.scores([ada]), [200]);
}
