use super::*;

fn choice(text: &str, answer: &str) -> Question {
    let (text, answer, wrong) = (text.into(), answer.into(), vec!["y".into()]);
    Record { text, answer, wrong, ..Record::default() }.into_question().unwrap()
}

#[test]
fn questions_that_lean_on_their_choices_cannot_be_typed() {
    for (text, answer) in [
        ("Which of these is a fish?", "Tench"),
        ("Which one of the following is red?", "Ruby"),
        ("Which metal is not magnetic?", "Tin"),
        ("In chess, this piece can NOT move backwards.", "Pawn"),
        ("What do bees make?", "All of the above"),
    ] {
        assert!(!choice(text, answer).can_be_typed(), "{text}");
    }
}

#[test]
fn a_denial_that_is_only_part_of_the_story_changes_nothing() {
    for text in ["Who sang \"I'm Not in Love\"?", "It is not a bear. Which animal eats eucalyptus?"]
    {
        assert!(choice(text, "x").can_be_typed(), "{text}");
    }
}

#[test]
fn the_guess_limits_agree() {
    assert_eq!(protocol::Guess::MAX_CHARS, judge::MAX_GUESS_CHARS);
}

fn read(keys: serde_json::Value) -> Result<Question, String> {
    let record: Record = serde_json::from_value(keys).unwrap();
    Record { text: "Which?".into(), ..record }.into_question().map_err(|why| why.to_string())
}

#[test]
fn the_keys_decide_the_form_and_are_written_back() {
    use serde_json::json;
    for (keys, form) in [
        (json!({"answer": "Ash"}), "Typed"),
        (json!({"kind": "typed", "answer": "Ash", "reject": ["Ashe"], "judge": "exact"}), "Typed"),
        (json!({"answer": "Ash", "wrong": ["Elm"], "accept": ["Fraxinus"]}), "Choice"),
        (json!({"kind": "typed", "answer": "Ash", "wrong": ["Elm"]}), "Choice"),
        (
            json!({"kind": "choice", "answer": "Ash", "also_right": ["Elm"], "pick_all": true}),
            "Choice",
        ),
        (json!({"kind": "true_false", "answer": "False", "wrong": ["True"]}), "TrueFalse"),
        (json!({"kind": "number", "answer": "4", "wrong": ["5"], "tolerance": 0.5}), "Number"),
        (json!({"kind": "order", "answer": "a, b", "items": ["a", "b"], "id": "first"}), "Order"),
        (json!({"kind": "match", "pairs": [["a|b", "c\\"], ["d", "e"]], "wrong": ["f"]}), "Match"),
        (
            json!({"kind": "list", "items": ["Ash|Fraxinus", "Elm"], "need": 1, "judge": "exact"}),
            "List",
        ),
    ] {
        let question = read(keys.clone()).unwrap();
        assert!(format!("{:?}", question.form).starts_with(form), "{keys}");
        let mut written = json!(question);
        assert_eq!(serde_json::from_value::<Question>(written.clone()).unwrap(), question);
        assert_eq!(Question::from_draft(&question.to_draft()).unwrap(), question);
        written.as_object_mut().unwrap().remove("text");
        assert_eq!(written, keys);
    }
}

#[test]
fn an_impossible_question_cannot_be_made() {
    use serde_json::json;
    for (keys, why) in [
        (json!({}), "answer is empty"),
        (json!({"kind": "choice", "answer": "Ash", "wrong": ["Ash"]}), "wrong choice"),
        (json!({"kind": "true_false", "answer": "Ash"}), "True or False"),
        (json!({"kind": "number", "answer": "Ash"}), "is a number"),
        (json!({"answer": "4", "tolerance": -1}), "0 or more"),
        (json!({"items": ["a", "a"]}), "two different items"),
        (json!({"kind": "typed", "answer": "a", "items": ["a", "b"]}), "has items"),
        (json!({"answer": "a", "id": "x".repeat(65)}), "limit is 64"),
        (json!({"pairs": [["a", "b"]], "wrong": ["c"]}), "two whole pairs"),
        (json!({"pairs": [["a", "b"], ["a", "c"]]}), "two whole pairs"),
        (json!({"pairs": [["a", "b"], ["c", " "]]}), "two whole pairs"),
        (json!({"kind": "typed", "answer": "a", "pairs": [["a", "b"]]}), "has pairs"),
        (json!({"items": ["a", "b"], "need": 3}), "as many items"),
        (json!({"items": ["a", "a|b"], "need": 1}), "twice"),
        (json!({"kind": "list", "items": ('a'..='k').collect::<Vec<_>>()}), "limit is 10"),
    ] {
        assert!(read(keys.clone()).unwrap_err().contains(why), "{keys}");
    }
}

#[test]
fn a_text_with_gaps_is_shown_without_its_answers_and_written_back_with_them() {
    let gaps = |text: &str| {
        let kind = Some(protocol::question::Kind::Gaps);
        Record { kind, text: text.into(), ..Record::default() }.into_question()
    };
    let written = r"An {{ash | rowan}} or {{a\|b}}.";
    let question = gaps(written).unwrap();
    assert_eq!(question.prompt.text, "An (1)\u{a0}_____ or (2)\u{a0}_____.");
    assert_eq!(question.answers(), ["ash", "rowan", "a|b"]);
    assert_eq!(question.to_draft().text, written);
    for text in ["No gap", "An {{ash", "An {{ash}} or {elm}}", "An {{ash or {{elm}}", "An {{ | }}"]
    {
        assert!(gaps(text).is_err(), "{text}");
    }
}

#[test]
fn part_marks_are_rounded_down() {
    let points =
        [(0, 3), (1, 3), (2, 3), (3, 3)].map(|(right, parts)| Share::new(right, parts).of(100));
    assert_eq!(points, [0, 33, 66, 100]);
}

/// Each of `old` and `new` is an id, a text and an answer.
fn carried(old: &[[&str; 3]], new: &[[&str; 3]]) -> Vec<String> {
    let question = |[id, text, answer]: &[&str; 3]| Question {
        id: Some(id.to_string()).filter(|id| !id.is_empty()),
        ..choice(text, answer)
    };
    let mut new: Vec<_> = new.iter().map(question).collect();
    identity::carry_ids(&old.iter().map(question).collect::<Vec<_>>(), &mut new);
    new.into_iter().map(|own| own.id.unwrap_or_default()).collect()
}

#[test]
fn a_file_without_ids_keeps_those_of_the_same_texts() {
    let old = [["a", "Tree?", "Ash"], ["b", "Fish?", "Tench"], ["c", "Fish?", "Roach"]];
    let new =
        [["", "Fish?", "Roach"], ["", "Fish?", "Pike"], ["", "Tree?", "Elm"], ["", "Bird?", "Jay"]];
    assert_eq!(carried(&old, &new), ["c", "", "a", ""]);
}

#[test]
fn a_files_own_ids_win_and_a_copied_row_leaves_its_id_to_the_original() {
    let old = [["a", "Tree?", "Ash"], ["b", "Fish?", "Tench"]];
    let new = [
        ["a", "Bird?", "Jay"],
        ["a", "Tree?", "Ash"],
        ["b", "Which fish?", "Tench"],
        ["", "Fish?", "Tench"],
    ];
    assert_eq!(carried(&old, &new), ["", "a", "b", ""]);
}
