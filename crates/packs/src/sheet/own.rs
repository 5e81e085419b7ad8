//! The layout that Quizhall exports, with a column for each key of the pack format.

use protocol::{editor::Draft, one_line};
use rules::{Pack, Question};
use rust_xlsxwriter::{Format as CellFormat, Workbook, XlsxError};

use super::cells::Row;
use crate::{Format, Reading, Unreadable, check, draft, reading::Flaw};

/// These are filled in on the first row only.
pub const PACK_HEADINGS: [&str; 3] = ["Pack title", "Pack credit", "Pack judge"];

/// A spreadsheet program runs a CSV cell that starts so as a formula, unless an apostrophe comes
/// first. Texts with their own apostrophes there get one more, so that removing it is exact.
fn needs_guard(cell: &str) -> bool {
    cell.trim_start_matches('\'').starts_with(['=', '+', '-', '@'])
}

pub fn read(reading: &mut Reading, prefix: &str, rows: &[Row]) {
    let Some((header, rows)) = rows.split_first() else { return };
    let is_csv = reading.format == Format::Csv;
    let column = |heading: &str| {
        header.cells.iter().position(|cell| judge::normalise(cell) == judge::normalise(heading))
    };
    let cell = |row: &Row, at: Option<usize>| {
        let cell = at.map_or("", |at| row.cell(at));
        cell.strip_prefix('\'')
            .filter(|rest| is_csv && needs_guard(rest))
            .unwrap_or(cell)
            .to_owned()
    };
    let [title, credit, judge] = PACK_HEADINGS.map(|heading| {
        let at = column(heading);
        rows.iter().map(|row| one_line(&cell(row, at))).find(|text| !text.is_empty())
    });
    reading.pack.title = title.unwrap_or_default().chars().take(check::MAX_TITLE_CHARS).collect();
    reading.pack.credit =
        credit.map(|credit| credit.chars().take(check::MAX_CREDIT_CHARS).collect());
    match judge.map(|mode| mode.parse()).transpose() {
        Ok(mode) => reading.pack.judge = mode,
        Err(cause) => reading.note(format!("{prefix}column \"{}\"", PACK_HEADINGS[2]), cause),
    }

    let columns: Vec<Option<usize>> =
        Draft::FIELDS.iter().map(|(_, heading)| column(heading)).collect();
    for row in rows.iter().filter(|row| row.cells != header.cells) {
        let mut columns = columns.iter();
        let draft = Draft::from_fn(|_| cell(row, columns.next().copied().flatten()));
        let remains = || Question {
            text: draft.text.clone(),
            answer: draft.answer.clone(),
            ..Question::default()
        };
        let entry = draft::parse(&draft).map_err(|message| Flaw::of(remains(), message)).and_then(
            |question| {
                let is_blank = question.answer.is_empty() && question.items.is_empty();
                if is_blank {
                    Err(Flaw::of(question, "The answer column is empty."))
                } else {
                    Ok(question)
                }
            },
        );
        if draft != Draft::default() {
            reading.add(|| format!("{prefix}row {}", row.number), entry);
        }
    }
}

fn rows(pack: &Pack) -> impl Iterator<Item = Vec<String>> {
    let header = Draft::FIELDS
        .iter()
        .map(|(_, heading)| *heading)
        .chain(PACK_HEADINGS)
        .map(str::to_owned)
        .collect();
    let row = |(at, question): (usize, &Question)| {
        let about = [
            Some(pack.title.clone()),
            pack.credit.clone(),
            pack.judge.map(|mode| mode.to_string()),
        ];
        let about = about.map(|text| text.filter(|_| at == 0).unwrap_or_default());
        draft::from_question(question)
            .values()
            .into_iter()
            .map(str::to_owned)
            .chain(about)
            .collect()
    };
    [header].into_iter().chain(pack.questions.iter().enumerate().map(row))
}

fn unwritable(error: impl std::fmt::Display) -> Unreadable {
    Unreadable::new(format!("The sheet cannot be written: {error}."))
}

/// With a byte-order mark, without which Excel garbles accents, and with every cell in quotes, so
/// that no other delimiter starts a new cell inside one.
pub fn write_csv(pack: &Pack) -> Result<Vec<u8>, Unreadable> {
    let mut writer = csv::WriterBuilder::new()
        .quote_style(csv::QuoteStyle::Always)
        .from_writer("\u{feff}".as_bytes().to_vec());
    for row in rows(pack) {
        writer
            .write_record(
                row.into_iter()
                    .map(|cell| if needs_guard(&cell) { format!("'{cell}") } else { cell }),
            )
            .map_err(unwritable)?;
    }
    writer.into_inner().map_err(unwritable)
}

/// Every cell is text, and formatted as text so that it stays so when it is edited.
pub fn write_xlsx(pack: &Pack) -> Result<Vec<u8>, Unreadable> {
    let write = || -> Result<Vec<u8>, XlsxError> {
        let (mut workbook, text) =
            (Workbook::new(), CellFormat::new().set_num_format("@").set_text_wrap());
        let (sheet, heading) = (workbook.add_worksheet(), text.clone().set_bold());
        sheet.set_freeze_panes(1, 0)?.set_column_range_width(1, 7, 24)?.set_column_width(0, 60)?;
        for (number, row) in (0..).zip(rows(pack)) {
            for (column, cell) in (0..).zip(row).filter(|(_, cell)| !cell.is_empty()) {
                sheet.write_string_with_format(
                    number,
                    column,
                    cell,
                    if number == 0 { &heading } else { &text },
                )?;
            }
        }
        workbook.save_to_buffer()
    };
    write().map_err(unwritable)
}
