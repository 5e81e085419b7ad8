//! Writes tables in which no cell can run as a formula.

use rust_xlsxwriter::{Format, Workbook, XlsxError};

use crate::Unreadable;

pub enum Value {
    Text(String),
    Number(f64),
}

/// Its first row is its header.
pub struct Table<'a, R> {
    pub name: &'a str,
    /// Of the first columns.
    pub widths: &'static [u16],
    pub rows: R,
}

/// A spreadsheet program runs a CSV cell that starts so as a formula, unless an apostrophe comes
/// first. Texts with their own apostrophes there get one more, so that removing it is exact.
pub fn needs_guard(cell: &str) -> bool {
    cell.trim_start_matches('\'').starts_with(['=', '+', '-', '@'])
}

fn unwritable(error: impl std::fmt::Display) -> Unreadable {
    Unreadable::new(format!("The sheet cannot be written: {error}."))
}

/// With a byte-order mark, without which Excel garbles accents, and with every cell in quotes, so
/// that no other delimiter starts a new cell inside one.
pub fn csv(rows: impl Iterator<Item = Vec<Value>>) -> Result<Vec<u8>, Unreadable> {
    let mut writer = csv::WriterBuilder::new()
        .quote_style(csv::QuoteStyle::Always)
        .from_writer("\u{feff}".as_bytes().to_vec());
    let cell = |value| match value {
        Value::Text(text) if needs_guard(&text) => format!("'{text}"),
        Value::Text(text) => text,
        Value::Number(number) => number.to_string(),
    };
    for row in rows {
        writer.write_record(row.into_iter().map(cell)).map_err(unwritable)?;
    }
    writer.into_inner().map_err(unwritable)
}

/// Text is formatted as text, so that it stays so when it is edited.
pub fn xlsx<'a, R: IntoIterator<Item = Vec<Value>>>(
    tables: impl IntoIterator<Item = Table<'a, R>>,
) -> Result<Vec<u8>, Unreadable> {
    let write = || -> Result<Vec<u8>, XlsxError> {
        let (mut workbook, text) =
            (Workbook::new(), Format::new().set_num_format("@").set_text_wrap());
        let heading = text.clone().set_bold();
        for table in tables {
            let sheet = workbook.add_worksheet().set_name(table.name)?.set_freeze_panes(1, 0)?;
            for (column, width) in (0..).zip(table.widths) {
                sheet.set_column_width(column, *width)?;
            }
            for (number, row) in (0..).zip(table.rows) {
                for (column, value) in (0..).zip(row) {
                    match value {
                        Value::Text(cell) if cell.is_empty() => continue,
                        Value::Text(cell) => sheet.write_string_with_format(
                            number,
                            column,
                            cell,
                            if number == 0 { &heading } else { &text },
                        )?,
                        Value::Number(cell) => sheet.write_number(number, column, cell)?,
                    };
                }
            }
        }
        workbook.save_to_buffer()
    };
    write().map_err(unwritable)
}
