//! A game's report as a spreadsheet.

use protocol::report::{Attendance, Grade, PlayerResult, QuestionResult, Report};

use crate::{
    ExportFormat, Unreadable,
    sheet::write::{self, Table, Value},
};

fn text(text: impl Into<String>) -> Value {
    Value::Text(text.into())
}

/// An empty cell, unlike a 0, is left out of a spreadsheet's average.
fn number(number: Option<impl Into<f64>>) -> Value {
    number.map_or(text(""), |number| Value::Number(number.into()))
}

fn players(report: &Report) -> Vec<Vec<Value>> {
    let headings =
        ["Name", "Nickname", "Attendance", "Place", "Score", "Right", "Out of", "Percent"]
            .map(text);
    let question = |(at, question): (u32, &QuestionResult)| {
        [text(format!("Q{at}: {}", question.text)), text(format!("Q{at} mark"))]
    };
    let row = |row: &PlayerResult| {
        let attendance = match row.attendance {
            Attendance::Present => "present",
            Attendance::Absent => "absent",
            Attendance::OnPaper => "on paper",
        };
        let ((right, out_of), took_part) =
            (row.marks().unzip(), row.attendance != Attendance::Absent);
        let first = [
            text(&row.name),
            text(row.nickname.clone().unwrap_or_default()),
            text(attendance),
            number(row.rank.filter(|_| took_part)),
            number(took_part.then_some(row.score as f64)),
            number(right),
            number(out_of),
            number(row.percent()),
        ];
        let cells = row.cells.iter().flat_map(|cell| {
            let mark = match cell.grade {
                Grade::Right => "right",
                Grade::Wrong => "wrong",
                Grade::Unanswered => "no answer",
                Grade::Absent if row.attendance == Attendance::OnPaper => "on paper",
                Grade::Absent => "absent",
                Grade::Void => "void",
            };
            [text(&cell.answer), text(mark)]
        });
        first.into_iter().chain(cells).collect()
    };
    let header =
        headings.into_iter().chain((1..).zip(&report.questions).flat_map(question)).collect();
    [header].into_iter().chain(report.rows.iter().map(row)).collect()
}

fn questions(report: &Report) -> Vec<Vec<Value>> {
    let header =
        ["Question", "Answer", "Round", "Right", "Wrong", "No answer", "Commonest wrong answers"]
            .map(text);
    let row = |(at, question): (u32, &QuestionResult)| {
        let count = |count: u32| number((!question.void).then_some(count));
        let wrong: Vec<String> = question
            .wrong_answers
            .iter()
            .map(|(guess, count)| format!("{guess} ({count})"))
            .collect();
        vec![
            text(format!("Q{at}: {}", question.text)),
            text(&question.answer),
            text(&question.round),
            count(question.right),
            count(question.wrong),
            count(question.unanswered),
            text(wrong.join("; ")),
        ]
    };
    [header.into()].into_iter().chain((1..).zip(&report.questions).map(row)).collect()
}

/// A row for each player or team; xlsx has a second sheet with a row for each question.
pub fn export_report(report: &Report, format: ExportFormat) -> Result<Vec<u8>, Unreadable> {
    Ok(match format {
        ExportFormat::Csv => write::csv(players(report).into_iter())?,
        ExportFormat::Xlsx => write::xlsx([
            Table {
                name: if report.teams { "Teams" } else { "Players" },
                widths: &[28, 20, 12],
                rows: players(report),
            },
            Table {
                name: "Questions",
                widths: &[60, 24, 20, 9, 9, 11, 50],
                rows: questions(report),
            },
        ])?,
        ExportFormat::Pack | ExportFormat::Zip | ExportFormat::Html => {
            return Err(Unreadable::new("A report comes as csv or xlsx."));
        }
    })
}
