//! Turns the rows under a header into questions.

use protocol::question::Kind;
use protocol::{editor::Role, pack::Difficulty};
use rules::Record;

use super::{cells::Row, header::Layout};
use crate::{Reading, reading::Flaw};

/// How the answer column names the right option. It is decided for the whole sheet, since "2" in a
/// row whose options are 1, 2 and 4 can mean either.
#[derive(Clone, Copy, PartialEq)]
pub enum Style {
    Text,
    Place,
    /// The answer is not among the options, which are all wrong.
    Apart,
}

fn filled<'a>(layout: &'a Layout, row: &'a Row, roles: &'a [Role]) -> Vec<&'a str> {
    let columns = layout.roles.iter().enumerate().filter(|(_, role)| roles.contains(role));
    columns.map(|(at, _)| row.cell(at)).filter(|cell| !cell.is_empty()).collect()
}

const ANSWERS: &[Role] = &[Role::Answer, Role::AnswerText, Role::AnswerPlace];

pub fn by_text(answers: &[&str], options: &[&str]) -> Option<Vec<usize>> {
    let find = |answer: &&str| {
        let same = |option: &&str| {
            protocol::one_line(option).to_lowercase() == protocol::one_line(answer).to_lowercase()
        };
        options.iter().position(|option| option == answer).or_else(|| options.iter().position(same))
    };
    answers.iter().map(find).collect::<Option<Vec<_>>>().filter(|places| !places.is_empty())
}

/// "2", "B", "1,3", or "1.3" where a spreadsheet took the comma for a decimal one.
pub fn by_place(answers: &[&str], options: &[&str]) -> Option<Vec<usize>> {
    let marks = answers.iter().flat_map(|answer| {
        answer.trim_end_matches(".0").split([',', ';', '.', ' ', '&', ')', '\u{a0}'])
    });
    let is_filler = |mark: &&str| {
        mark.is_empty()
            || ["and", "option", "answer"].iter().any(|word| word.eq_ignore_ascii_case(mark))
    };
    let place = |mark: &str| {
        let letter = || {
            ('a'..='j')
                .position(|letter| mark.eq_ignore_ascii_case(letter.encode_utf8(&mut [0; 4])))
        };
        let place =
            mark.parse::<usize>().ok().and_then(|number| number.checked_sub(1)).or_else(letter)?;
        options.get(place).is_some_and(|option| !option.is_empty()).then_some(place)
    };
    marks
        .filter(|mark| !is_filler(mark))
        .map(place)
        .collect::<Option<Vec<_>>>()
        .filter(|places| !places.is_empty())
}

/// `None` if every row can be read both ways, with different results.
pub fn answer_style(layout: &Layout, rows: &[Row]) -> Option<Style> {
    if layout.has(Role::AnswerPlace) || (layout.is_template && !layout.has(Role::AnswerText)) {
        return Some(Style::Place);
    }
    let (mut texts, mut places, mut neither, mut differ) = (0, 0, 0, false);
    for row in rows.iter().skip(layout.first_row) {
        let (answers, options) = (filled(layout, row, ANSWERS), layout.options_in(row));
        let (text, place) = (
            by_text(&answers, &options),
            by_place(&answers, &options).filter(|_| !layout.has(Role::AnswerText)),
        );
        texts += usize::from(text.is_some());
        places += usize::from(place.is_some());
        neither += usize::from(
            text.is_none()
                && place.is_none()
                && !answers.is_empty()
                && options.iter().any(|option| !option.is_empty()),
        );
        differ |= text.is_some() && place.is_some() && text != place;
    }
    match texts.cmp(&places) {
        _ if texts == 0 && neither > places => Some(Style::Apart),
        std::cmp::Ordering::Less => Some(Style::Place),
        std::cmp::Ordering::Equal if differ => None,
        _ => Some(Style::Text),
    }
}

pub fn read(reading: &mut Reading, prefix: &str, layout: &Layout, style: Style, rows: Vec<Row>) {
    let header =
        layout.first_row.checked_sub(1).and_then(|at| rows.get(at)).map(|row| row.cells.clone());
    for row in rows.into_iter().skip(layout.first_row) {
        // Templates number their empty rows, and Quizizz's explains itself under the header.
        let content = [
            Role::Question,
            Role::Option,
            Role::Wrong,
            Role::Answer,
            Role::AnswerText,
            Role::AnswerPlace,
        ];
        let is_advice = filled(layout, &row, &[Role::Question])
            .first()
            .is_some_and(|text| text.starts_with("Text of the question"));
        if !filled(layout, &row, &content).is_empty()
            && !is_advice
            && Some(&row.cells) != header.as_ref()
        {
            reading.add_foreign(
                || format!("{prefix}row {}", row.number),
                question(layout, style, &row),
            );
        }
    }
}

fn question(layout: &Layout, style: Style, row: &Row) -> Result<Record, Flaw> {
    let one = |role| filled(layout, row, &[role]).first().map(|text| (*text).to_owned());
    let lines = |role| {
        filled(layout, row, &[role])
            .into_iter()
            .flat_map(str::lines)
            .map(str::to_owned)
            .collect::<Vec<_>>()
    };
    let (answers, options) = (filled(layout, row, ANSWERS), layout.options_in(row));
    let owned = |texts: &[&str]| {
        texts
            .iter()
            .filter(|text| !text.is_empty())
            .map(|text| (*text).to_owned())
            .collect::<Vec<_>>()
    };
    let last_option = options.iter().rposition(|option| !option.is_empty()).map_or(0, |at| at + 1);
    let mut question = Record {
        text: one(Role::Question).unwrap_or_default(),
        theme: one(Role::Theme).unwrap_or_default(),
        accept: lines(Role::Accept),
        // An empty option keeps its place, so that a flagged row can be mended by its letters.
        wrong: (options.iter().take(last_option).map(|option| protocol::one_line(option)))
            .chain(lines(Role::Wrong))
            .collect(),
        hint: one(Role::Hint),
        explanation: one(Role::Explanation),
        difficulty: one(Role::Difficulty).and_then(|level| Difficulty::parse(&level)),
        seconds: one(Role::Seconds)
            .and_then(|text| judge::number(&text))
            .filter(|s| (1.0..=3600.0).contains(s))
            .map(|s| s as u32),
        ..Record::default()
    };
    // Blooket marks a typed answer in a column with no header.
    let typing = layout.is_template
        && (0..row.cells.len())
            .filter(|at| layout.roles.get(*at).is_none_or(|role| *role == Role::Ignore))
            .any(|at| judge::normalise(row.cell(at)) == "typing");
    let kind = if typing { "typed".to_owned() } else { one(Role::Kind).unwrap_or_default() };
    let mut right = owned(&answers);
    match judge::words(&kind).concat().as_str() {
        "choice" => question.kind = Some(Kind::Choice),
        "" | "multiplechoice" | "multiple" | "mcq" | "mc" | "quiz" | "singlechoice" | "single" => {}
        "checkbox" | "multipleselect" | "multiselect" => question.pick_all = true,
        "truefalse" | "trueorfalse" | "boolean" | "tf"
            if options.iter().all(|option| option.is_empty()) =>
        {
            question.kind = Some(Kind::TrueFalse)
        }
        "truefalse" | "trueorfalse" | "boolean" | "tf" => {}
        "number" | "numeric" | "numerical" => question.kind = Some(Kind::Number),
        "typed" | "text" | "shortanswer" | "fillintheblank" | "fillintheblanks" | "typeanswer" => {
            right = if layout.is_template {
                owned(&options)
            } else {
                [right, owned(&options)].concat()
            };
            question.wrong = lines(Role::Wrong);
            question.kind = (!question.wrong.is_empty()).then_some(Kind::Typed);
            return with_answers(question, right, false);
        }
        _ => {
            return Err(Flaw::of(
                question,
                format!("Questions of the type \"{kind}\" cannot be played here."),
            ));
        }
    }
    if layout.is_moodef {
        return moodef(question, right);
    }
    if answers.is_empty() {
        let column = layout
            .roles
            .iter()
            .position(|role| ANSWERS.contains(role))
            .and_then(|at| ('A'..='Z').nth(at));
        return Err(Flaw::of(
            question,
            format!(
                "The answer column{} is empty.",
                column.map(|letter| format!(" ({letter})")).unwrap_or_default()
            ),
        ));
    }
    if style == Style::Apart || options.iter().all(|option| option.is_empty()) {
        return match layout.is_template && answers.iter().all(|answer| answer.len() == 1) {
            true => {
                Err(Flaw::of(question, "The answer column names an option, but the row has none."))
            }
            false => with_answers(question, right, false),
        };
    }
    match by_place(&answers, &options)
        .filter(|_| style == Style::Place)
        .or_else(|| by_text(&answers, &options))
    {
        Some(places) => with_answers(
            question,
            places.into_iter().map(|at| options[at].to_owned()).collect(),
            true,
        ),
        None => Err(Flaw::of(
            question,
            format!(
                "The answer column says \"{}\", which is none of the options.",
                answers.join(", ")
            ),
        )),
    }
}

fn with_answers(
    mut question: Record,
    right: Vec<String>,
    are_choices: bool,
) -> Result<Record, Flaw> {
    let mut right = right.into_iter();
    question.answer = right.next().unwrap_or_default();
    if are_choices { &mut question.also_right } else { &mut question.accept }.extend(right);
    Ok(question)
}

/// moodef leaves the kind of question to its cells.
fn moodef(mut question: Record, mut right: Vec<String>) -> Result<Record, Flaw> {
    if question.text.contains("[[1]]") {
        return Err(Flaw::of(question, "Questions with several gaps are not supported."));
    }
    let first = right.first().cloned().unwrap_or_default();
    let (value, tolerance) = first.split_once("<|>").unwrap_or((&first, ""));
    if judge::number(value).is_some()
        && question.wrong.iter().all(|other| judge::number(other).is_some())
    {
        right = [vec![value.to_owned()], std::mem::take(&mut question.wrong)].concat();
        (question.kind, question.tolerance) = (Some(Kind::Number), judge::number(tolerance));
    } else if !tolerance.is_empty() {
        return Err(Flaw::of(question, "Matching questions are not supported."));
    } else if question.wrong.is_empty() && ["true", "false"].contains(&&*value.to_lowercase()) {
        question.kind = Some(Kind::TrueFalse);
    }
    with_answers(question, right, false)
}
