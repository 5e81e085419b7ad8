//! A sheet's cells as the text that its author saw.

use std::io::Cursor;

use calamine::{Data, Ods, Reader, Xlsx};

use crate::{MAX_QUESTIONS, Unreadable};

const MAX_COLUMNS: usize = 100;
const MAX_ROWS: usize = MAX_QUESTIONS + 100;

pub struct Sheet {
    pub name: String,
    /// Only those with something in them.
    pub rows: Vec<Row>,
}

pub struct Row {
    /// As a spreadsheet program shows it, from 1.
    pub number: usize,
    /// Without the empty ones at the end.
    pub cells: Vec<Box<str>>,
}

impl Row {
    pub fn cell(&self, at: usize) -> &str {
        self.cells.get(at).map_or("", |cell| cell)
    }
}

/// Cells must come row by row.
fn put(rows: &mut Vec<Row>, number: usize, column: usize, text: &str) -> Result<(), Unreadable> {
    if text.trim().is_empty() {
        return Ok(());
    }
    if column >= MAX_COLUMNS || rows.len() > MAX_ROWS {
        return Err(Unreadable::new(format!(
            "Row {number} is past the limit of {MAX_QUESTIONS} rows and {MAX_COLUMNS} columns."
        )));
    }
    if rows.last().is_none_or(|row| row.number != number) {
        rows.push(Row { number, cells: Vec::new() });
    }
    if let Some(Row { cells, .. }) = rows.last_mut() {
        cells.resize(cells.len().max(column + 1), Box::default());
        cells[column] = text.trim().into();
    }
    Ok(())
}

fn damaged(error: impl std::fmt::Display) -> Unreadable {
    Unreadable::new(format!("The spreadsheet cannot be read: {error}."))
}

pub fn from_csv(text: &str, delimiter: u8, most: usize) -> Result<Vec<Row>, Unreadable> {
    let mut reader = csv::ReaderBuilder::new()
        .delimiter(delimiter)
        .has_headers(false)
        .flexible(true)
        .from_reader(text.as_bytes());
    let (mut rows, mut record, mut number) = (Vec::new(), csv::StringRecord::new(), 0);
    while rows.len() < most && reader.read_record(&mut record).map_err(damaged)? {
        // The reader passes over blank lines, which a spreadsheet program counts as rows.
        let start = record
            .position()
            .and_then(|at| text.get(usize::try_from(at.byte()).ok()?..))
            .unwrap_or("");
        number += 1 + start.bytes().take_while(|byte| *byte == b'\n').count();
        for (column, cell) in record.iter().enumerate() {
            put(&mut rows, number, column, cell)?;
        }
    }
    Ok(rows)
}

/// Cell by cell, so that a stray value in a far corner costs no memory.
pub fn from_xlsx(bytes: &[u8]) -> Result<Vec<Sheet>, Unreadable> {
    let mut workbook = Xlsx::new(Cursor::new(bytes)).map_err(damaged)?;
    let mut sheets = Vec::new();
    let worksheets = workbook
        .sheets_metadata()
        .iter()
        .filter(|sheet| sheet.typ == calamine::SheetType::WorkSheet);
    for name in worksheets.map(|sheet| sheet.name.clone()).collect::<Vec<_>>() {
        let (mut reader, mut rows) =
            (workbook.worksheet_cells_reader(&name).map_err(damaged)?, Vec::new());
        while let Some(cell) = reader.next_cell().map_err(damaged)? {
            let (row, column) = cell.get_position();
            put(
                &mut rows,
                row as usize + 1,
                column as usize,
                &shown(&cell.get_value().clone().into()),
            )?;
        }
        sheets.push(Sheet { name, rows });
    }
    Ok(sheets)
}

pub fn from_ods(bytes: &[u8]) -> Result<Vec<Sheet>, Unreadable> {
    let sheet = |(name, range): (String, calamine::Range<Data>)| {
        let ((top, left), mut rows) = (range.start().unwrap_or_default(), Vec::new());
        for (row, column, value) in range.used_cells() {
            put(&mut rows, top as usize + row + 1, left as usize + column, &shown(value))?;
        }
        Ok(Sheet { name, rows })
    };
    Ods::new(Cursor::new(bytes)).map_err(damaged)?.worksheets().into_iter().map(sheet).collect()
}

fn shown(value: &Data) -> String {
    match value {
        // A spreadsheet shows 15 digits, which hides the noise of binary fractions.
        Data::Float(number) => format!("{number:.14e}").parse().unwrap_or(*number).to_string(),
        Data::Bool(truth) => if *truth { "True" } else { "False" }.to_owned(),
        Data::DateTime(time) => match time.to_ymd_hms_milli() {
            (.., hour, minute, 0, _) if time.as_f64() < 1.0 => format!("{hour}:{minute:02}"),
            (.., hour, minute, second, _) if time.as_f64() < 1.0 => {
                format!("{hour}:{minute:02}:{second:02}")
            }
            (year, month, day, 0, 0, ..) => format!("{year}-{month:02}-{day:02}"),
            (year, month, day, hour, minute, ..) => {
                format!("{year}-{month:02}-{day:02} {hour}:{minute:02}")
            }
        },
        Data::DateTimeIso(time) => time.trim_end_matches("T00:00:00").to_owned(),
        Data::Error(_) => String::new(),
        other => other.to_string(),
    }
}
