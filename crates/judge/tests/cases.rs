//! The table in `cases.tsv`, and what sets the three modes apart.

use quizhall_judge::{AnswerKey, Judge, Known, Language, Mode, Ruling, Suggestions, Verdict};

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
    assert!(cases.iter().filter(|case| case[0] != "correct").count() * 2 >= cases.len());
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
fn symbols_and_telling_capitals_count_in_every_mode_but_classic() {
    let pairs = [
        ("p > 2", "p < 2"),
        ("√7", "7"),
        ("a+b", "a-b"),
        ("ab", "a/b"),
        ("10^3", "103"),
        ("1 1/2", "11/2"),
        ("4 MV", "4 mV"),
        ("Ni", "NI"),
        ("$9", "£9"),
    ];
    for (answer, guess) in pairs {
        for mode in [Mode::Fair, Mode::Spelling, Mode::Exact, Mode::Written] {
            assert!(!accepts(mode, answer, guess), "{mode} {guess}");
        }
    }
    assert!(accepts(Mode::Classic, "p > 2", "p < 2") && accepts(Mode::Classic, "Ni", "NI"));
    for (answer, guess) in
        [("p > 2", "P>2"), ("B-52", "b52"), ("4 8 15 16", "481516"), ("No", "NO"), ("9 km", "9 KM")]
    {
        assert!(accepts(Mode::Exact, answer, guess), "{guess}");
    }
}

#[test]
fn a_key_that_ignores_case_does_so_even_in_formulas() {
    for (answer, guess) in [("Ni", "NI"), ("4 MV", "4 mv"), ("NaOH", "naoh")] {
        for mode in [Mode::Exact, Mode::Fair] {
            let key = AnswerKey { ignores_case: true, ..AnswerKey::new("", [answer]) };
            assert_eq!(Judge::new(&key, mode).rule(guess), Ruling::Same, "{guess}");
        }
    }
}

#[test]
fn the_three_plain_modes_forgive_less_and_less() {
    let guesses = ["Émile Zola", "émile zola.", "Zola", "Emile Zola", "Émile Zolla"];
    let accepted =
        |mode| guesses.iter().take_while(|guess| accepts(mode, "Émile Zola", guess)).count();
    assert_eq!([Mode::Fair, Mode::Spelling, Mode::Written].map(accepted), [5, 3, 1]);
    assert!(
        !accepts(Mode::Spelling, "Émile Zola", "Émile Zolla")
            && !accepts(Mode::Spelling, "otter", "otters")
    );
    assert!(!accepts(Mode::Spelling, "Émile Zola", "it's Emile Zola"));
}

#[test]
fn the_language_decides_separators_and_tones() {
    let rule = |language, answer, guess| {
        Judge::new(
            &AnswerKey { language: Some(language), ..AnswerKey::new("", [answer]) },
            Mode::Fair,
        )
        .rule(guess)
    };
    assert_eq!(rule("pt-BR", "2.500", "2500"), Ruling::Same);
    assert_eq!(rule("en", "2.500", "2500"), Ruling::OtherNumber);
    assert_eq!(rule("vi", "bàn", "bán"), Ruling::OtherAccents);
    assert_eq!(rule("vi", "cái bàn", "cái ban"), Ruling::OtherAccents);
    assert_eq!(rule("en", "bàn", "ban"), Ruling::Same);
    assert_eq!(quizhall_judge::number_in("1.200,5 km", Some("de")), Some(1200.5));
}

#[test]
fn a_packs_language_is_found_from_its_questions() {
    let found = |text| Language::of_questions(text).map(Language::tag);
    assert_eq!(
        found("Która rzeka przepływa przez Kraków? Kto napisał tę powieść? Ile nóg ma pająk?"),
        Some("pl")
    );
    assert_eq!(
        found(
            "Welcher Fluss fließt durch die Stadt? Wer schrieb den Roman? Wie viele Beine hat eine Spinne?"
        ),
        Some("de")
    );
    assert_eq!(found("7 × 8"), None);
}

#[test]
fn letters_are_offered_where_accents_count_whatever_the_answer() {
    let letters = |question, answer, mode| {
        let key = AnswerKey::new(question, [answer]);
        assert_eq!(Judge::letters_for(&key, mode), Judge::new(&key, mode).letters());
        Judge::letters_for(&key, mode)
    };
    for answer in ["canto", "cantó"] {
        assert_eq!(letters("Conjugate the Spanish verb cantar.", answer, Mode::Fair), "áéíñóúü");
    }
    assert_eq!(letters("Welches Tier hat eine Mähne?", "Löwe", Mode::Spelling), "äöüß");
    assert_eq!(letters("Welches Tier hat eine Mähne?", "Löwe", Mode::Fair), "");
    assert_eq!(letters("How do you spell it?", "rhythm", Mode::Fair), "");
}

#[test]
fn guesses_that_are_judged_apart_are_grouped_apart() {
    let judge = Judge::new(&AnswerKey::new("", ["Ni"]), Mode::Fair);
    assert_eq!(judge.group("Ni"), judge.group(" ni."));
    assert_ne!(judge.group("Ni"), judge.group("NI"));
    assert_ne!(judge.group("p > 2"), judge.group("p < 2"));
}

#[test]
fn suggestions_leave_out_what_the_key_has() {
    let mut key = AnswerKey::new("Which country is it?", ["Iran"]);
    let Suggestions { accept, reject } = Suggestions::new(&key);
    assert!(
        accept.contains(&"Persia".into()) && reject.contains(&"Iraq".into()),
        "{accept:?} {reject:?}"
    );
    key.answers.push("persia");
    key.wrong.push("Iraq");
    let Suggestions { accept, reject } = Suggestions::new(&key);
    assert!(!accept.contains(&"Persia".into()) && !reject.contains(&"Iraq".into()));
}

#[test]
fn the_authors_lists_win_over_case_values_and_other_names() {
    for (answer, ruled_out, guess) in [
        ("Polish", "polish", "polish"),
        ("1/5", "0.2", "0.20"),
        ("Iran", "Persia", "it is Persia"),
        ("x-ray", "xray", "xray"),
    ] {
        let key = AnswerKey::new("What is it?", [answer]);
        assert_eq!(Judge::new(&key, Mode::Fair).rule(guess).verdict(), Verdict::Correct, "{guess}");
        for key in [
            AnswerKey { reject: vec![ruled_out], ..key.clone() },
            AnswerKey { wrong: vec![ruled_out], ..key },
        ] {
            assert_eq!(
                Judge::new(&key, Mode::Fair).rule(guess).verdict(),
                Verdict::Incorrect,
                "{guess}"
            );
            assert_eq!(Judge::new(&key, Mode::Fair).rule(answer), Ruling::Same);
        }
    }
}

#[test]
fn symbols_are_compared_as_typed_in_every_mode() {
    for mode in [Mode::Fair, Mode::Classic, Mode::Exact] {
        for (answer, other) in [("🍕", "🍔"), ("?!", "!?"), ("=", "≠"), ("∞", "...")] {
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
