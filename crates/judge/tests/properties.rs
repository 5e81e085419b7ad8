use proptest::{prelude::*, test_runner::RngSeed};
use quizhall_judge::{AnswerKey, Judge, Known, Language, Mode, Suggestions, Verdict};
use unicode_normalization::UnicodeNormalization;

/// Random characters seldom reach the rules about words, so half the pieces are words they look for.
fn text() -> impl Strategy<Value = String> {
    let pieces = "the a of and or not I IV St mount north von Jr John Ólafur Straße ΟΔΌΣ İz ǅ 東京 \
        one hundred point half minus million July 4 1,000 3.5 1/2 1/0 1980s 2nd ½ km BC x π √ ^ ² = < ± : % £ per square und l' zwölf Co H2O translate plural why \
        but [ ] \" e5 - + # & ( ) , . / ' é";
    let word = prop::sample::select(pieces.split(' ').collect::<Vec<_>>()).prop_map(str::to_owned);
    let piece = (prop_oneof![word, "\\PC{1,3}", "[a-z]{1,8}", ".{1}"], " ?");
    prop::collection::vec(piece, 1..7)
        .prop_map(|pieces| pieces.into_iter().flat_map(|(a, b)| [a, b]).collect())
}

fn mode() -> impl Strategy<Value = Mode> {
    prop_oneof![3 => Just(Mode::Fair), 1 => Just(Mode::Classic), 1 => Just(Mode::Exact), 1 => Just(Mode::Spelling)]
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 1500, rng_seed: RngSeed::Fixed(3), ..ProptestConfig::default() })]

    #[test]
    fn an_answer_matches_itself(question in text(), answer in text(), mode in mode()) {
        prop_assume!(!quizhall_judge::normalise(&answer).is_empty());
        let judge = Judge::new(&AnswerKey::new(&question, [answer.as_str()]), mode);
        prop_assert_eq!(judge.rule(&answer).verdict(), Verdict::Correct);
    }

    #[test]
    fn unicode_form_and_ignored_case_never_change_a_verdict(answer in text(), more in text(), kept in 0..30_usize, mode in mode()) {
        let judge = Judge::new(&AnswerKey { ignores_case: true, ..AnswerKey::new("", [answer.as_str()]) }, mode);
        let cut: String = answer.chars().take(kept).collect();
        for guess in [answer.clone(), format!("{cut}{more}"), cut] {
            let verdict = judge.rule(&guess).verdict();
            for form in [guess.to_uppercase(), guess.to_lowercase(), guess.nfd().collect(), guess.nfc().collect()] {
                prop_assert_eq!(judge.rule(&form).verdict(), verdict, "{:?}", form);
            }
        }
    }

    #[test]
    fn no_input_panics_and_every_ruling_has_a_reason(texts in prop::array::uniform4(text()), mode in mode(), language in 0..9_usize) {
        let [question, answer, other, guess] = texts.each_ref().map(String::as_str);
        let language = Some(Language::all()[language].tag());
        let key = AnswerKey { wrong: vec![other], language, ..AnswerKey::new(question, [answer]) };
        // They are slow to find.
        prop_assert!(mode != Mode::Exact || !Suggestions::new(&key).accept.iter().any(|own| own == answer));
        let judge = Judge::new(&key, mode);
        for guess in [guess, &format!("{answer} {guess}"), &format!("{guess} {answer}")] {
            prop_assert!(!judge.rule_among(guess, &Known::new([answer, other])).to_string().is_empty());
        }
    }
}

#[test]
fn among_many_long_answers_a_slip_in_any_one_is_still_forgiven() {
    let answer =
        |number| format!("{}carriage {number}", "the lantern by the harbour wall and ".repeat(5));
    let answers: Vec<String> = (0..200).map(answer).collect();
    let judge = Judge::new(&AnswerKey::new("", answers.iter().map(String::as_str)), Mode::Fair);
    for (number, verdict) in
        [(0, Verdict::Correct), (199, Verdict::Correct), (200, Verdict::Incorrect)]
    {
        assert_eq!(
            judge.rule(&answer(number).replace("carriage", "carraige")).verdict(),
            verdict,
            "{number}"
        );
    }
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 1500, rng_seed: RngSeed::Fixed(5), ..ProptestConfig::default() })]

    #[test]
    fn terms_may_change_places_but_not_signs(terms in prop::collection::vec((any::<bool>(), 2..40_u32), 2..5), turn in 1..4_usize) {
        let written = |terms: &[(usize, (bool, u32))]| -> String {
            let term = |(power, (is_plus, size)): &(usize, (bool, u32))| format!("{} {size}y^{} ", if *is_plus { '+' } else { '-' }, power + 2);
            terms.iter().map(term).collect::<String>().trim_start_matches("+ ").to_owned()
        };
        let mut terms: Vec<_> = terms.into_iter().enumerate().collect();
        let judge = Judge::new(&AnswerKey::new("Expand the brackets.", [written(&terms).as_str()]), Mode::Fair);
        let by = turn % terms.len();
        terms.rotate_left(by);
        prop_assert_eq!(judge.rule(&written(&terms)).verdict(), Verdict::Correct);
        terms[0].1.0 ^= true;
        prop_assert_eq!(judge.rule(&written(&terms)).verdict(), Verdict::Incorrect);
    }

    #[test]
    fn no_run_of_signs_panics(answer in "[-+/*^()=<,.:0-9xem√ ]{1,14}", guess in "[-+/*^()=<,.:0-9xem√± ]{1,40}") {
        let judge = Judge::new(&AnswerKey::new("What is it?", [answer.as_str()]), Mode::Fair);
        prop_assert!(!judge.rule(&guess).to_string().is_empty());
        prop_assert!(quizhall_judge::number(&guess).is_none_or(f64::is_finite));
    }
}
