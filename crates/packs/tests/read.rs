use protocol::pack::Difficulty;
use protocol::question::Kind;
use quizhall_packs::{Format, read};
use rules::Record;

const PACK: &str = r#"
format = 1
title = "Mills"

[[question]]
text = "Which mill stands on the Tarn?"
answer = "Zoë’s Mill"
accept = ["", "  ", "The Old Mill"]
difficulty = "Easy"

[[question]]
text = "When was it built?"
answer = 1887
"#;

#[test]
fn j3_blank_alternatives_are_dropped() {
    let reading = read(PACK.as_bytes(), "file").unwrap();
    assert_eq!((reading.format, reading.pack.title.as_str()), (Format::Pack, "Mills"));
    assert_eq!(Record::from(reading.pack.questions[0].clone()).accept, ["The Old Mill"]);
    assert_eq!(Record::from(reading.pack.questions[0].clone()).difficulty, Some(Difficulty::Easy));
    assert_eq!(Record::from(reading.pack.questions[1].clone()).answer, "1887");
}

#[test]
fn i5_a_file_reads_the_same_however_it_was_saved() {
    let clean = read(PACK.as_bytes(), "file").unwrap().pack;
    let utf16: Vec<u8> =
        format!("\u{feff}{PACK}").encode_utf16().flat_map(u16::to_le_bytes).collect();
    let saved = [
        encoding_rs::WINDOWS_1252.encode(PACK).0.into_owned(),
        format!("\u{feff}{}", PACK.replace('\n', "\r\n")).into_bytes(),
        utf16,
    ];
    for bytes in saved {
        assert_eq!(read(&bytes, "file").unwrap().pack, clean);
    }
}

#[test]
fn each_unusable_question_is_named_with_its_fault() {
    let file = format!(
        "{PACK}[[question]]\ntext = 'Who?'\n[[question]]\ntext = 'Who?'\nanswer = 'x'\nrejct = ['y']"
    );
    let reading = read(file.as_bytes(), "file").unwrap();
    let problems: Vec<_> =
        reading.problems.iter().map(|p| format!("{}: {}", p.place, p.message)).collect();
    assert_eq!(
        problems,
        ["question 3: The answer is empty.", "question 4: The key \"rejct\" is unknown."]
    );
    assert_eq!(reading.pack.questions.len(), 2);
}

#[test]
fn an_unreadable_file_says_why() {
    let why = |text: &str| read(text.as_bytes(), "file").unwrap_err().to_string();
    assert!(why(" \n").contains("empty"));
    assert!(why("format = 2\n[[question]]").contains("format = 2"));
    assert!(why("format = 1\n[[question]]\ntext = \"open").contains("line 3"));
    assert!(why("[{\"question\": ").contains("JSON"));
}

#[test]
fn i4_open_trivia_db_is_decoded_once_in_each_encoding() {
    let entry = |kind: &str, question: &str, answer: &str| {
        format!(
            r#"{{"results": [{{"type": "{kind}", "question": "{question}", "correct_answer": "{answer}"}}]}}"#
        )
    };
    for file in [
        entry("multiple", "40&deg; &amp;lt; 1+1? ", "Caf&eacute; d&#039;Ys"),
        entry("multiple", "40%C2%B0+%26lt%3B+1%2B1%3F", "Caf%C3%A9+d%27Ys"),
        entry("multiple", "40%C2%B0%20%26lt%3B%201%2B1%3F", "Caf%C3%A9%20d%27Ys"),
        entry("bXVsdGlwbGU=", "NDDCsCAmbHQ7IDErMT8=", "Q2Fmw6kgZCdZcw=="),
    ] {
        let question = &read(file.as_bytes(), "file").unwrap().pack.questions[0];
        assert_eq!(
            (&*question.prompt.text, &*question.form.answer()),
            ("40° &lt; 1+1?", "Café d'Ys")
        );
        let ruling = question.rule(
            "cafe dys",
            rules::Judging { mode: judge::Mode::Fair, known: &Default::default() },
        );
        assert_eq!(ruling.verdict(), judge::Verdict::Correct);
    }
}

#[test]
fn true_or_false_is_not_for_typing() {
    let file = r#"[{"question": "Ice floats.", "correct_answer": "True", "incorrect_answers": ["False"]}]"#;
    let question = &read(file.as_bytes(), "file").unwrap().pack.questions[0];
    assert_eq!(Record::from(question.clone()).kind, Some(Kind::TrueFalse));
    assert!(!question.can_be_typed());
}
