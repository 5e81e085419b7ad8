use protocol::room::{self as wire, ChatKind};
use rand::RngExt;

use super::*;
use crate::Seed;

#[test]
fn a_name_is_unique_in_its_room_and_the_rooms_own_is_reserved() {
    let mut sim = Sim::new(Options { filter_profanity: true, ..Options::default() });
    let seat = sim.join("O'Brien").unwrap();
    assert_eq!(sim.join("o’brien"), Err(Code::NameTaken));
    assert_eq!(sim.join("trivia-PAGE."), Err(Code::NameTaken));
    assert_eq!(sim.join("Shit Head"), Err(Code::InvalidName));
    assert_eq!(sim.join_as("O'Brien", "Another Name"), Ok(seat));
    sim.send(Command::Leave { player: "O'Brien".into() }).unwrap();
    assert!(sim.join("o’brien").is_ok());
}

#[test]
fn r2_an_answer_sent_twice_counts_once_and_is_acknowledged_twice() {
    let (mut sim, [bram, cleo]) = Sim::playing(["Bram", "Cleo"]);
    let answer = Command::Answer {
        seat: bram,
        request: sim.request(),
        turn: TurnId(1),
        answer: Answer::Text("Lisk".into()),
    };
    assert_eq!((sim.send(answer.clone()), sim.send(answer.clone())), (Ok(()), Ok(())));
    assert_eq!(sim.answer(bram, "Lisk"), Err(Code::AlreadyAnswered));
    sim.answer(cleo, "Orm").unwrap();
    sim.wait(4000);
    assert_eq!(sim.send(answer), Ok(()));
    assert_eq!((sim.view(bram).you.row.score, sim.view(bram).you.answer), (100, None));
    assert_eq!(sim.answer(bram, "Lisk"), Ok(()));
}

#[test]
fn r4_a_late_answer_does_not_count_for_the_next_question() {
    let (mut sim, [cleo]) = Sim::playing(["Cleo"]);
    sim.wait(24_000);
    assert_eq!(sim.answer_to(1, cleo, Answer::Text("Lisk".into())), Err(Code::StaleQuestion));
    assert_eq!((sim.turn(), sim.view(cleo).you.row.score), (2, 0));
    assert_eq!(sim.answer(cleo, "Lisk"), Ok(()));
}

#[test]
fn r5_a_leaver_neither_stalls_a_question_nor_ends_it_for_others() {
    let (mut sim, [ann, dov]) = Sim::playing(["Ann", "Dov"]);
    sim.answer(dov, "Orm").unwrap();
    sim.send(Command::Leave { player: "Dov".into() }).unwrap();
    assert!(sim.is_asking());
    sim.answer(ann, "Lisk").unwrap();
    assert!(!sim.is_asking());

    let mut sim = Sim::new(Options { typed: true, seconds: 60, ..Options::default() });
    let [ann, dov] = ["Ann", "Dov"].map(|name| sim.join(name).unwrap());
    sim.start(ann).unwrap();
    sim.answer(ann, "Lisk").unwrap();
    sim.send(Command::Disconnect { seat: dov }).unwrap();
    sim.wait(29_999);
    assert!(sim.is_asking());
    sim.wait(1);
    assert!(!sim.is_asking() && sim.view(dov).you.row.away);
}

#[test]
fn r6_the_answer_is_revealed_however_many_have_answered() {
    for answering in 0..=2 {
        let (mut sim, seats) = Sim::playing(["Ann", "Bram"]);
        seats[..answering].iter().for_each(|seat| sim.answer(*seat, "lisk").unwrap());
        sim.wait(if answering == 2 { 0 } else { 20_000 });
        let wire::Phase::Reveal { reveal, .. } = sim.view(seats[0]).stage.phase else {
            panic!("not revealed")
        };
        assert_eq!(
            (reveal.answer.as_str(), reveal.spread.iter().map(|s| s.count).sum()),
            ("Lisk", answering as u32)
        );
        sim.wait(4000);
        assert!(sim.is_asking());
    }
}

#[test]
fn r9_a_right_and_a_wrong_answer_look_the_same_until_the_reveal() {
    let views = ["Lisk", "Orm"].map(|text| {
        let (mut sim, [ann, bram]) = Sim::playing(["Ann", "Bram"]);
        sim.answer(ann, text).unwrap();
        let mut own = sim.view(ann);
        assert_eq!(own.you.answer.take().unwrap().points, None);
        serde_json::to_string(&(own, sim.view(bram))).unwrap()
    });
    assert_eq!(views[0], views[1]);
    assert!(!views[0].contains("Lisk"));
}

#[test]
fn ties_share_the_win_and_a_new_round_follows_in_five_seconds() {
    let (mut sim, [ann, bram, cleo]) = Sim::playing(["Ann", "Bram", "Cleo"]);
    for _ in 0..5 {
        [(ann, "Lisk"), (bram, "Vey"), (cleo, "Lisk")]
            .into_iter()
            .for_each(|(seat, text)| sim.answer(seat, text).unwrap());
        sim.wait(4000);
    }
    let results = wire::Phase::Results {
        winners: vec!["Ann".into(), "Cleo".into()],
        more_winners: 0,
        score: 500,
    };
    assert_eq!(sim.view(bram).stage.phase, results);
    assert_eq!(sim.view(bram).table.rows.iter().map(|row| row.rank).collect::<Vec<_>>(), [1, 1, 3]);
    sim.wait(4999);
    assert!(!sim.is_asking());
    sim.wait(1);
    let view = sim.view(ann);
    assert_eq!((view.stage.round, view.you.row.score, view.you.row.wins), (2, 0, 1));
}

#[test]
fn an_outage_is_given_back_and_everyone_is_waited_for_afresh() {
    let (mut sim, [ann, bram]) = Sim::playing(["Ann", "Bram"]);
    sim.answer(ann, "Lisk").unwrap();
    sim.wait(5000);
    sim.restart_after(3_600_000);
    assert_eq!(
        (sim.view(bram).stage.ms_left, sim.view(bram).answered.waiting_for),
        (Some(15_000), 1)
    );
    sim.answer(bram, "Lisk").unwrap();
    assert_eq!(sim.view(ann).you.row.score, 100);
}

#[test]
fn a_private_message_reaches_its_two_players_only() {
    let (mut sim, [ann, anne, bram]) = Sim::playing(["Ann", "Ann Marie", "Bram"]);
    sim.chat(bram, "/PM ann marie: see you at 8").unwrap();
    assert_eq!(sim.chat(bram, "/pm Zed a secret"), Err(Code::UnknownPlayer));
    assert_eq!(sim.chat(bram, "/pm Ann"), Err(Code::InvalidMessage));
    assert_eq!(sim.chat(bram, &"x".repeat(501)), Err(Code::InvalidMessage));
    sim.restart_after(1000);
    let last =
        |seat| sim.view(seat).chat.pop().map(|line| (line.kind, line.name, line.text)).unwrap();
    assert_eq!(last(anne), (ChatKind::PmFrom, "Bram".into(), "see you at 8".into()));
    assert_eq!(last(bram), (ChatKind::PmTo, "Ann Marie".into(), "see you at 8".into()));
    assert_eq!(last(ann), (ChatKind::Notice, "Trivia Page".into(), "Welcome, Bram!".into()));
}

#[test]
fn a_wipe_takes_public_and_private_lines_and_the_next_line_dates_the_chat() {
    let (mut sim, [ann, bram]) = Sim::playing(["Ann", "Bram"]);
    let began = sim.now;
    sim.wait(1000);
    sim.chat(ann, "/pm Bram psst").unwrap();
    assert_eq!(sim.room.chat_since(), Some(began));
    sim.send(Command::WipeChat).unwrap();
    sim.restart_after(1000);
    assert_eq!((sim.view(bram).chat.len(), sim.room.chat_since()), (0, None));
    sim.chat(ann, "hello").unwrap();
    assert_eq!(sim.room.chat_since(), Some(sim.now));
}

#[test]
fn the_filter_stars_out_rude_words_and_leaves_other_text_alone() {
    let mut sim = Sim::new(Options { filter_profanity: true, ..Options::default() });
    let ann = sim.join("Zoë").unwrap();
    for (said, shown) in [("oh shit", "oh s***"), ("café at 8?", "café at 8?")] {
        sim.chat(ann, said).unwrap();
        assert_eq!(sim.view(ann).chat.pop().unwrap().text, shown);
    }
}

#[test]
fn a_large_room_shows_its_top_and_a_full_one_says_so() {
    let mut sim = Sim::new(Options::default());
    let seats: Vec<SeatId> =
        (0..200).map(|number| sim.join(&format!("Player {number}")).unwrap()).collect();
    let view = sim.view(seats[199]);
    assert_eq!(
        (view.table.players, view.table.rows.len(), &*view.you.row.name),
        (200, 10, "Player 199")
    );
    assert_eq!(sim.join("One More"), Err(Code::Full));
}

#[test]
fn a_replayed_room_equals_the_live_one_and_no_room_gets_stuck() {
    let mut rounds = 0;
    for seed in 0..40 {
        let mut random = Seed([seed; 32]).generator(0);
        let mut sim = Sim::new(Options {
            typed: seed % 2 == 0,
            count: 3,
            seconds: 10 + u32::from(seed),
            ..Options::default()
        });
        for step in 0..300 {
            let player = format!("Player {}", random.random_range(0..6));
            let seat = sim.room.seat_of(&player).unwrap_or(SeatId(0));
            let turn = sim.turn().saturating_sub(u32::from(random.random_ratio(1, 8)));
            // Refusals are part of the play.
            let _ = match random.random_range(0..16) {
                0..=2 => sim.join(&player).map(drop),
                3 => sim.send(Command::Leave { player }),
                4 => sim.send(Command::Disconnect { seat }),
                5 => sim.start(seat),
                6..=8 => sim.answer_to(turn, seat, Answer::Choice(random.random_range(0..4))),
                9..=11 => sim.answer_to(turn, seat, Answer::Text(["Lisk", "Orm"][step % 2].into())),
                12 => sim.chat(seat, ["hello", "/pm Player 1 psst"][step % 2]),
                13 => {
                    sim.restart_after(random.random_range(0..400_000));
                    Ok(())
                }
                _ => {
                    sim.wait(random.random_range(0..20_000));
                    Ok(())
                }
            };
            if sim.is_asking() {
                let game = sim.game();
                let silent = sim.room.seats.ids_where(|id, seat| {
                    seat.is_present() && !game.scorecards[&id].has_answered(game.on_show())
                });
                assert_eq!(game.awaited as usize, silent.len(), "seed {seed}");
            }
            assert!(
                sim.game().at == 0 || sim.room.is_closed() || sim.room.wake_at() > Some(sim.now),
                "seed {seed}"
            );
            if step % 10 == 0 {
                assert_eq!(sim.replayed(), sim.room, "seed {seed}");
            }
            if step % 70 == 0 {
                sim.take_snapshot();
            }
        }
        rounds += sim.game().number;
        sim.restart_after(0);
        sim.wait(330_000);
        assert!(sim.room.is_closed(), "seed {seed}");
    }
    assert!(rounds > 100, "the simulation must get to play: {rounds}");
}

#[test]
fn ranks_close_up_when_the_leader_leaves_and_nobody_wins_with_nothing() {
    let (mut sim, [ann, bram, cleo]) = Sim::playing(["Ann", "Bram", "Cleo"]);
    for (seat, text) in [(ann, "Lisk"), (bram, "Orm"), (cleo, "Orm")] {
        sim.answer(seat, text).unwrap();
    }
    sim.send(Command::Leave { player: "Ann".into() }).unwrap();
    assert_eq!(sim.view(bram).table.rows.iter().map(|row| row.rank).collect::<Vec<_>>(), [1, 1]);
    let winners = std::iter::repeat_with(|| {
        sim.wait(1000);
        sim.view(bram).stage.phase
    })
    .find_map(|phase| match phase {
        protocol::room::Phase::Results { winners, more_winners, .. } => {
            Some((winners, more_winners))
        }
        _ => None,
    });
    assert_eq!(winners, Some((Vec::new(), 0)));
}
