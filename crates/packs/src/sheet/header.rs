//! Finds a sheet's header, and what each column holds.

use protocol::editor::Role;

use super::{HEADER_SEARCH, cells::Row, own};

#[derive(Default)]
pub struct Layout {
    pub roles: Vec<Role>,
    /// The column of option 1 or A, of option 2 or B, and so on, wherever in the sheet they stand.
    pub options: Vec<Option<usize>>,
    /// The place in the sheet's rows of the one after the header.
    pub first_row: usize,
    /// Whether it is an export of ours, which is read field by field.
    pub is_own: bool,
    /// Whether it is one of the templates that give the answer as an option's number.
    pub is_template: bool,
    /// The layout of the R package moodef, whose `a_1`, `a_2` are more answers if all are numbers.
    pub is_moodef: bool,
}

impl Layout {
    pub fn has(&self, role: Role) -> bool {
        self.roles.contains(&role)
    }

    pub fn options_in<'a>(&self, row: &'a Row) -> Vec<&'a str> {
        self.options.iter().map(|column| column.map_or("", |at| row.cell(at))).collect()
    }

    pub fn is_complete(&self) -> bool {
        self.has(Role::Question)
            && [Role::Answer, Role::AnswerText, Role::AnswerPlace]
                .into_iter()
                .any(|role| self.has(role))
    }
}

/// A header's words, without the advice that templates put after them.
fn name(cell: &str) -> String {
    let cell = protocol::one_line(cell.lines().next().unwrap_or(""));
    let ends = [" - ", " – ", "("].into_iter().filter_map(|mark| cell.find(mark));
    let head = cell[..ends.min().unwrap_or(cell.len())].replace('#', " number");
    // "Option1" is "option 1", and "CorrectAnswer" is compared without its space.
    judge::words(&head).concat()
}

fn role(name: &str, has_letters: bool) -> Role {
    let stem = name.trim_end_matches(|c: char| c.is_ascii_digit());
    let lettered = |prefix: &str| {
        name.strip_prefix(prefix).is_some_and(|rest| matches!(rest.as_bytes(), [b'a'..=b'j']))
    };
    match (stem, stem != name) {
        (
            "question" | "questions" | "questiontext" | "text" | "prompt" | "q" | "pregunta"
            | "frage",
            false,
        ) => Role::Question,
        ("a", false) if !has_letters => Role::Answer,
        ("answer", true) if has_letters => Role::Answer,
        ("option" | "choice" | "answer" | "alternative" | "opcion", true) => Role::Option,
        ("a", true) => Role::Wrong,
        _ if (has_letters && lettered(""))
            || ["option", "choice", "answer"].into_iter().any(lettered) =>
        {
            Role::Option
        }
        (
            "answer" | "answers" | "correct" | "correctanswer" | "correctanswers" | "rightanswer"
            | "solution" | "key" | "answerkey",
            _,
        )
        | ("respuesta" | "respuestacorrecta" | "antwort" | "richtigeantwort" | "reponse", _) => {
            Role::Answer
        }
        ("answertext" | "correctanswertext", _) => Role::AnswerText,
        (
            "answernumber"
            | "answerletter"
            | "correctoption"
            | "correctindex"
            | "correctletter"
            | "correctanswernumber",
            _,
        ) => Role::AnswerPlace,
        (
            "wrong" | "wronganswer" | "wronganswers" | "wrongchoices" | "incorrect"
            | "incorrectanswer" | "incorrectanswers" | "distractor",
            _,
        ) => Role::Wrong,
        (
            "accept" | "alsoaccept" | "accepted" | "acceptedanswers" | "alternatives" | "aliases",
            _,
        ) => Role::Accept,
        ("type" | "questiontype" | "kind", _) => Role::Kind,
        ("theme" | "category" | "topic" | "subject" | "round", _) => Role::Theme,
        ("difficulty" | "level", _) => Role::Difficulty,
        ("hint" | "clue", _) => Role::Hint,
        ("explanation" | "answerexplanation" | "feedback", _) => Role::Explanation,
        ("time" | "timelimit" | "timeinseconds" | "seconds", _) => Role::Seconds,
        _ => Role::Ignore,
    }
}

/// By the number or letter that ends each option's header, or in the order of the columns if some
/// have none or share one.
pub fn option_columns(roles: &[Role], names: &[String]) -> Vec<Option<usize>> {
    let columns = || (0..roles.len()).filter(|at| roles[*at] == Role::Option);
    let place = |at: usize| {
        let name = names.get(at)?;
        let number = name.trim_start_matches(|c: char| !c.is_ascii_digit()).parse::<usize>().ok();
        number
            .or_else(|| Some(1 + ('a'..='j').position(|letter| name.ends_with(letter))?))
            .filter(|number| *number <= 26)?
            .checked_sub(1)
    };
    let last = columns().filter_map(place).max().unwrap_or(0);
    let labelled: Vec<Option<usize>> =
        (0..=last).map(|wanted| columns().find(|at| place(*at) == Some(wanted))).collect();
    if labelled.iter().flatten().count() == columns().count() {
        labelled
    } else {
        columns().map(Some).collect()
    }
}

pub fn find(rows: &[Row]) -> Option<Layout> {
    rows.iter().take(HEADER_SEARCH).enumerate().find_map(|(at, row)| {
        let names: Vec<String> = row.cells.iter().map(|cell| name(cell)).collect();
        let has = |wanted: &str| names.iter().any(|name| name == wanted);
        let mut roles: Vec<Role> =
            names.iter().map(|name| role(name, has("b") || has("optiona"))).collect();
        // Beside "Question text", a column "Question" holds numbers or names.
        let question = names
            .iter()
            .position(|name| name == "questiontext")
            .or(roles.iter().position(|role| *role == Role::Question));
        for (column, role) in roles.iter_mut().enumerate() {
            if *role == Role::Question && Some(column) != question {
                *role = Role::Ignore;
            }
        }
        let layout = Layout {
            options: option_columns(&roles, &names),
            first_row: at + 1,
            is_own: has(&name(own::PACK_HEADINGS[0])),
            is_template: has("answer1") && has("timelimit")
                || has("option1") && (has("questiontype") || has("timeinseconds")),
            is_moodef: has("a1"),
            roles,
        };
        layout.is_complete().then_some(layout)
    })
}
