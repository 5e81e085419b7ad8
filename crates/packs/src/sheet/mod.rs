//! Spreadsheets: the layouts of Kahoot, Quizizz and Blooket, our own, and any with plain headers.

mod cells;
mod header;
mod ods;
mod own;
mod rows;
mod workbook;
pub mod write;

use std::io::{Read, Seek};

use protocol::editor::{Column, Columns, Role};

use self::{
    cells::{Row, Sheet},
    header::Layout,
};
pub use self::{
    own::{write_csv, write_xlsx},
    rows::{by_place, by_text},
    workbook::check_workbook,
};
use crate::{Archive, Format, Reading, Unreadable};

const DELIMITERS: [u8; 4] = *b",;\t|";
/// How many rows with something in them may stand above the header.
const HEADER_SEARCH: usize = 40;

fn first_rows(text: &str, delimiter: u8) -> Vec<Row> {
    cells::from_csv(text, delimiter, HEADER_SEARCH).unwrap_or_default()
}

pub fn has_header(text: &str) -> bool {
    DELIMITERS.into_iter().any(|delimiter| header::find(&first_rows(text, delimiter)).is_some())
}

pub fn read_csv(text: &str, columns: Option<&Columns>) -> Result<Reading, Unreadable> {
    // The delimiter that finds a header, or else the one that splits the most rows.
    let merit = |delimiter: &u8| {
        let rows = first_rows(text, *delimiter);
        let named = header::find(&rows)
            .map_or(0, |layout| layout.roles.iter().filter(|role| **role != Role::Ignore).count());
        (named, rows.iter().filter(|row| row.cells.len() > 1).count())
    };
    let delimiter = DELIMITERS.into_iter().max_by_key(merit).filter(|best| merit(best).1 > 0).ok_or_else(|| {
        Unreadable::new("The file is in no format that Quizhall knows. Try a sheet with the headers Question and Answer, or a numbered list.")
    })?;
    read(
        Format::Csv,
        vec![Sheet { name: String::new(), rows: cells::from_csv(text, delimiter, usize::MAX)? }],
        columns,
    )
}

pub fn read_xlsx(file: impl Read + Seek, columns: Option<&Columns>) -> Result<Reading, Unreadable> {
    read(Format::Xlsx, cells::from_xlsx(file)?, columns)
}

pub fn read_ods(
    archive: Archive<impl Read + Seek>,
    columns: Option<&Columns>,
) -> Result<Reading, Unreadable> {
    read(Format::Ods, ods::read(archive)?, columns)
}

/// Reads every sheet that has a header; `columns` is about the first that can't be understood.
fn read(
    format: Format,
    mut sheets: Vec<Sheet>,
    mut columns: Option<&Columns>,
) -> Result<Reading, Unreadable> {
    sheets.retain(|sheet| !sheet.rows.is_empty());
    let (mut reading, is_one) = (Reading::new(format), sheets.len() == 1);
    let none_has_header = sheets.iter().all(|sheet| header::find(&sheet.rows).is_none());
    for (at, Sheet { name, rows }) in sheets.into_iter().enumerate() {
        let prefix = if is_one { String::new() } else { format!("sheet \"{name}\", ") };
        let layout = match header::find(&rows) {
            Some(layout) if layout.is_own => {
                own::read(&mut reading, &prefix, &rows[layout.first_row - 1..]);
                continue;
            }
            Some(layout) if rows::answer_style(&layout, &rows).is_some() => layout,
            None if !(none_has_header && at == 0) => {
                reading.note(
                    format!("sheet \"{name}\""),
                    "It has no headers such as Question and Answer, and was left out.",
                );
                continue;
            }
            found => {
                let Some(named) = columns.take() else { return Err(unclear(found, &rows)) };
                let first_row =
                    found.map_or(usize::from(named.has_header), |layout| layout.first_row);
                Layout {
                    roles: named.roles.clone(),
                    options: header::option_columns(&named.roles, &[]),
                    first_row,
                    ..Layout::default()
                }
            }
        };
        let Some(style) = rows::answer_style(&layout, &rows).filter(|_| layout.is_complete())
        else {
            return Err(unclear(Some(layout), &rows));
        };
        rows::read(&mut reading, &prefix, &layout, style, rows);
    }
    Ok(reading)
}

fn unclear(layout: Option<Layout>, rows: &[Row]) -> Unreadable {
    let message = match &layout {
        Some(layout) if layout.is_complete() => {
            "The answer column holds numbers or letters that could be the answers themselves or the places of the right options. \
             Head it \"Answer text\" or \"Answer number\"."
        }
        _ => {
            "It is not clear which column is which. Put headers such as Question and Answer above the columns."
        }
    };
    let shown = &rows[layout.as_ref().map_or(0, |layout| layout.first_row.saturating_sub(1))..];
    let column = |at: usize| {
        let guess =
            layout.as_ref().map_or(&[Role::Question, Role::Answer][..], |layout| &layout.roles);
        let samples =
            shown.iter().take(3).map(|row| row.cell(at).chars().take(60).collect()).collect();
        Column { samples, role: guess.get(at).copied().unwrap_or(Role::Ignore) }
    };
    let width = shown.iter().map(|row| row.cells.len()).max().unwrap_or(0);
    let has_header = layout.as_ref().is_some_and(|layout| layout.first_row > 0);
    Unreadable {
        message: message.into(),
        columns: Some(((0..width).map(column).collect(), has_header)),
    }
}
