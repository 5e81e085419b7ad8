//! The table in `cases.tsv`, and what sets the three modes apart.

use quizhall_judge::{AnswerKey, Judge, Known, Mode, Ruling, Verdict};

fn name(verdict: Verdict) -> String {
    format!("{verdict:?}").to_lowercase()
}

#[test]
fn fair_agrees_with_the_table() {
    let cases: Vec<Vec<&str>> = (include_str!("cases.tsv").lines())
        .filter(|line| !line.trim().is_empty() && !line.starts_with('#'))
        .map(|line| line.split('\t').collect())
        .collect();
    assert!(cases.len() >= 300);
    assert!(cases.iter().filter(|case| case[0] == "incorrect").count() * 2 >= cases.len());
    let disagreement = |case: &Vec<&str>| {
        let judge = Judge::new(&AnswerKey::new(case[1], case[2].split(" | ")), Mode::Fair);
        let pack = Known::new(case.iter().skip(4).flat_map(|others| others.split(" | ")));
        let ruling = judge.rule_among(case[3], &pack);
        (name(ruling.verdict()) != case[0]).then(|| format!("{ruling:?} for {}", case.join("; ")))
    };
    let disagreements: Vec<String> = cases.iter().filter_map(disagreement).collect();
    assert!(disagreements.is_empty(), "{}", disagreements.join("\n"));
}

fn accepts(mode: Mode, answer: &str, guess: &str) -> bool {
    Judge::new(&AnswerKey::new("", [answer]), mode).rule(guess).verdict() == Verdict::Correct
}

#[test]
fn classic_wants_more_than_85_percent() {
    assert!(accepts(Mode::Classic, "Danube", "  DANUBE! "));
    assert!(accepts(Mode::Classic, "Henry VIII", "Henry VII"));
    assert!(accepts(Mode::Classic, "abcdefg", "abcdefx"));
    assert!(!accepts(Mode::Classic, "abcdefghijklmnopqrst", "abcdefghijklmnopqxxx"));
    assert!(!accepts(Mode::Classic, "The Beatles", "Beatles"));
}

#[test]
fn exact_forgives_only_case_accents_spacing_and_punctuation() {
    for (answer, guess) in
        [("Café d'Ys", "cafedys"), ("1,000", "1000"), ("3.5", "3,5"), ("R2-D2", "r2 d2")]
    {
        assert!(accepts(Mode::Exact, answer, guess), "{guess}");
    }
    for (answer, guess) in
        [("3.5", "35"), ("-40", "40"), ("1/2", "12"), ("C++", "C"), ("Paris", "Pairs")]
    {
        assert!(!accepts(Mode::Exact, answer, guess), "{guess}");
        assert!(!accepts(Mode::Exact, guess, answer), "{answer}");
    }
}

#[test]
fn symbols_are_compared_as_typed_in_every_mode() {
    for mode in [Mode::Fair, Mode::Classic, Mode::Exact] {
        for (answer, other) in [("🍕", "🍔"), ("?!", "!?"), ("=", "≠"), ("&", "and"), ("∞", "...")]
        {
            assert!(accepts(mode, answer, answer), "{mode} {answer}");
            assert!(!accepts(mode, answer, other), "{mode} {other}");
        }
    }
}

#[test]
fn a_question_can_make_accents_count() {
    let judge =
        Judge::new(&AnswerKey { accents_count: true, ..AnswerKey::new("", ["año"]) }, Mode::Fair);
    assert_eq!(judge.rule("AN\u{303}O"), Ruling::Same);
    assert_eq!(judge.rule("ano"), Ruling::OtherAccents);
}

#[test]
fn the_authors_lists_win_over_nearness() {
    let key = AnswerKey {
        reject: vec!["Orendy"],
        wrong: vec!["Orenda"],
        ..AnswerKey::new("", ["Orendi"])
    };
    let judge = Judge::new(&key, Mode::Fair);
    assert_eq!(judge.rule("orendy"), Ruling::Rejected);
    assert_eq!(judge.rule("orenda"), Ruling::OtherThing);
    assert_eq!(judge.rule("orrendi").to_string(), "Correct. It's spelled Orendi.");
    assert_eq!(judge.rule_among("orrendi", &Known::new(["Orrendi"])), Ruling::OtherThing);
}

#[test]
fn j3_a_blank_alternative_accepts_nothing() {
    for mode in [Mode::Fair, Mode::Classic, Mode::Exact] {
        let judge = Judge::new(&AnswerKey::new("", ["Tarn", "", "  "]), mode);
        let verdicts = ["pond", "", "?", "tarn"].map(|guess| name(judge.rule(guess).verdict()));
        assert_eq!(verdicts, ["incorrect", "incorrect", "incorrect", "correct"]);
    }
}

#[test]
fn a_guess_over_200_characters_is_refused() {
    let judge = Judge::new(&AnswerKey::new("", ["Tarn"]), Mode::Fair);
    assert_eq!(judge.rule(&format!("{:200}", "Tarn")), Ruling::Same);
    assert_eq!(judge.rule(&format!("{:201}", "Tarn")), Ruling::TooLong);
}
