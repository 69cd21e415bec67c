//! The rows and fields of a table, as spreadsheets save it.

use std::{cell::RefCell, io::Cursor, io::SeekFrom};

use csv::{ByteRecord, Position, Reader, ReaderBuilder};

use crate::records::{stream::Buffer, syntax::lines::trimmed};

/// The likeliest comes first.
pub(super) const SEPARATORS: [u8; 4] = *b"\t,;|";

thread_local! {
    /// One for each separator, since to build a reader takes far longer than to read a row.
    static READERS: RefCell<[Reader<Cursor<Vec<u8>>>; 4]> = RefCell::new(SEPARATORS.map(|separator| {
        let mut builder = ReaderBuilder::new();
        builder.delimiter(separator).has_headers(false).flexible(true).from_reader(Cursor::default())
    }));
}

/// The first row of `bytes`, and whether it is the only one.
fn read(bytes: &[u8], separator: u8) -> (ByteRecord, bool) {
    let index = SEPARATORS.iter().position(|&known| known == separator).expect("it is listed");
    READERS.with_borrow_mut(|readers| {
        let reader = &mut readers[index];
        bytes.clone_into(reader.get_mut().get_mut());
        let mut row = ByteRecord::with_capacity(bytes.len(), 16);
        reader
            .seek_raw(SeekFrom::Start(0), Position::new())
            .and_then(|()| reader.read_byte_record(&mut row))
            .expect("bytes in memory can be read");
        let rest = &bytes[reader.position().byte() as usize..];
        (row, rest.trim_ascii().is_empty())
    })
}

/// The fields of `row`, without the white space around them.
pub(super) fn fields(row: &[u8], separator: u8) -> Vec<String> {
    let (mut fields, _) = read(row, separator);
    // People type a space after the separator, which hides a quote from the reader.
    if fields.iter().any(|field| field.starts_with(b" \"")) {
        let separator_text = char::from(separator);
        let tight = String::from_utf8_lossy(row)
            .replace(&format!("{separator_text} \""), &format!("{separator_text}\""));
        (fields, _) = read(tight.trim_start_matches(' ').as_bytes(), separator);
    }
    fields.iter().map(|field| trimmed(&String::from_utf8_lossy(field)).to_owned()).collect()
}

/// The same, if quotes also count in the middle of a field, as in `Ann "a, b" C`.
pub(super) fn fields_between_quotes(row: &[u8], separator: u8) -> Vec<String> {
    let mut is_open = false;
    let ends_field = |&byte: &u8| {
        is_open ^= byte == b'"';
        byte == separator && !is_open
    };
    let text = |field: &[u8]| {
        let field = String::from_utf8_lossy(field);
        let field = trimmed(&field);
        let inside = field.strip_prefix('"').and_then(|rest| rest.strip_suffix('"'));
        inside.map_or_else(|| field.to_owned(), |inside| inside.replace("\"\"", "\""))
    };
    row.split(ends_field).map(text).collect()
}

/// Whether a row has nothing in its fields.
pub(super) fn is_empty(row: &[u8]) -> bool {
    row.iter().all(|byte| b" \"\r\n".contains(byte) || SEPARATORS.contains(byte))
}

/// The length up to the first line break that has an even number of quotes before it.
fn paired_len(bytes: &[u8]) -> Option<usize> {
    let mut is_open = false;
    let ends_row = |&at: &usize| {
        is_open ^= bytes[at] == b'"';
        bytes[at] != b'"' && !is_open
    };
    memchr::memchr3_iter(b'"', b'\n', b'\r', bytes).find(ends_row).map(|at| at + 1)
}

/// The length of the first row, whose quoted fields may hold line breaks. A quote that is never
/// closed spoils only its own line.
pub(super) fn first_len(bytes: &[u8]) -> usize {
    let line = memchr::memchr2(b'\n', b'\r', bytes).map_or(bytes.len(), |at| at + 1);
    let len = paired_len(bytes).unwrap_or(bytes.len());
    let is_one_row = || {
        memchr::memchr_iter(b'"', &bytes[..len]).count().is_multiple_of(2)
            && SEPARATORS.iter().any(|&separator| read(&bytes[..len], separator).1)
    };
    if len > line && is_one_row() { len } else { line }
}

/// The same, for the row that `input` is at.
pub(super) fn measure(input: &mut Buffer) -> usize {
    input.measure(paired_len);
    first_len(input.data())
}
