//! A sheet's cells as the text that its author saw.

use std::io::{Read, Seek};

use calamine::{Data, DataRef, Reader, Xlsx};

use crate::{MAX_QUESTIONS, Unreadable, limits};

const MAX_COLUMNS: usize = 100;
/// These are for all sheets together. An export of the largest pack has 4.6 million cells.
const MAX_ROWS: usize = MAX_QUESTIONS + 100;
const MAX_CELLS: usize = 6_000_000;
const MAX_SHEETS: usize = 500;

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

/// The sheets of a file as they are read, and what they take so far.
#[derive(Default)]
pub struct Grid {
    pub sheets: Vec<Sheet>,
    rows: usize,
    cells: usize,
    bytes: usize,
}

impl Grid {
    pub fn begin_sheet(&mut self, name: String) -> Result<(), Unreadable> {
        if self.sheets.len() >= MAX_SHEETS {
            return Err(Unreadable::new(format!("The file has more than {MAX_SHEETS} sheets.")));
        }
        // The name is repeated in the place of each of its problems.
        self.sheets.push(Sheet { name: name.chars().take(100).collect(), rows: Vec::new() });
        Ok(())
    }

    fn past_the_limit(number: usize) -> Unreadable {
        Unreadable::new(format!(
            "Row {number} is past the limit of {MAX_QUESTIONS} rows, {MAX_COLUMNS} columns and {MAX_CELLS} cells."
        ))
    }

    pub fn check_column(number: usize, column: usize) -> Result<(), Unreadable> {
        if column < MAX_COLUMNS { Ok(()) } else { Err(Self::past_the_limit(number)) }
    }

    /// Cells must come row by row.
    pub fn put(&mut self, number: usize, column: usize, text: &str) -> Result<(), Unreadable> {
        self.bytes += text.len();
        if text.len() > limits::MAX_ENTRY_BYTES {
            return Err(Unreadable::new(limits::too_long(&format!("A cell of row {number}"))));
        }
        if self.bytes > limits::MAX_TEXT_BYTES {
            return Err(limits::too_much_text());
        }
        let text = text.trim();
        let Some(Sheet { rows, .. }) = self.sheets.last_mut().filter(|_| !text.is_empty()) else {
            return Ok(());
        };
        Self::check_column(number, column)?;
        if self.rows > MAX_ROWS || self.cells > MAX_CELLS {
            return Err(Self::past_the_limit(number));
        }
        if rows.last().is_none_or(|row| row.number != number) {
            rows.last_mut().into_iter().for_each(|row| row.cells.shrink_to_fit());
            rows.push(Row { number, cells: Vec::new() });
            self.rows += 1;
        }
        if let Some(Row { cells, .. }) = rows.last_mut() {
            self.cells += (column + 1).saturating_sub(cells.len());
            cells.resize(cells.len().max(column + 1), Box::default());
            cells[column] = text.into();
        }
        Ok(())
    }
}

pub fn damaged(error: impl std::fmt::Display) -> Unreadable {
    Unreadable::new(format!("The spreadsheet cannot be read: {error}."))
}

pub fn from_csv(text: &str, delimiter: u8, most: usize) -> Result<Vec<Row>, Unreadable> {
    let mut reader = csv::ReaderBuilder::new()
        .delimiter(delimiter)
        .has_headers(false)
        .flexible(true)
        .from_reader(text.as_bytes());
    let (mut grid, mut record, mut number) = (Grid::default(), csv::StringRecord::new(), 0);
    grid.begin_sheet(String::new())?;
    while grid.rows < most && reader.read_record(&mut record).map_err(damaged)? {
        // The reader passes over blank lines, which a spreadsheet program counts as rows.
        let start = record
            .position()
            .and_then(|at| text.get(usize::try_from(at.byte()).ok()?..))
            .unwrap_or("");
        number += 1 + start.bytes().take_while(|byte| *byte == b'\n').count();
        for (column, cell) in record.iter().enumerate() {
            grid.put(number, column, cell)?;
        }
    }
    Ok(grid.sheets.swap_remove(0).rows)
}

/// Cell by cell, so that a stray value in a far corner costs no memory.
pub fn from_xlsx(file: impl Read + Seek) -> Result<Vec<Sheet>, Unreadable> {
    let (mut workbook, mut grid) = (Xlsx::new(file).map_err(damaged)?, Grid::default());
    let worksheets = workbook
        .sheets_metadata()
        .iter()
        .filter(|sheet| sheet.typ == calamine::SheetType::WorkSheet);
    for name in worksheets.map(|sheet| sheet.name.clone()).collect::<Vec<_>>() {
        grid.begin_sheet(name.clone())?;
        let mut reader = workbook.worksheet_cells_reader(&name).map_err(damaged)?;
        while let Some(cell) = reader.next_cell().map_err(damaged)? {
            let (row, column) = cell.get_position();
            let mut put = |text: &str| grid.put(row as usize + 1, column as usize, text);
            match cell.get_value() {
                DataRef::SharedString(text) => put(text),
                DataRef::String(text) => put(text),
                other => put(&shown(&other.clone().into())),
            }?;
        }
    }
    Ok(grid.sheets)
}

pub fn shown(value: &Data) -> String {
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
