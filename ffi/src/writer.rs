//! Writing records to a file.

use std::{ffi::c_char, path::PathBuf};

use flipko_corpus::{Output, SaveError, Writer};

use crate::{
    interrupt::guard_long,
    pointers::{Buffer, create, free, get, get_mut, path, string},
    record::flipko_record,
    status::{FLIPKO_UNWRITABLE, Failure, Outcome, flipko_status, guard},
};

/// Games on their way to a file, which appears whole or not at all.
pub struct flipko_writer {
    path: PathBuf,
    /// None once it is finished.
    writer: Option<Writer>,
    lost: String,
}

fn failure(path: &std::path::Path, error: SaveError) -> Failure {
    let message = format!("cannot write {}: {error}", path.display());
    match error {
        SaveError::UnknownFormat(_) => Failure::invalid(error),
        SaveError::Game(_) | SaveError::Full(_) => Failure::new(FLIPKO_UNWRITABLE, error),
        SaveError::Io(error) => Failure::system(&error, message),
        _ => Failure::new(FLIPKO_UNWRITABLE, message),
    }
}

fn finished<T>() -> Outcome<T> {
    Err(Failure::invalid("the writer is finished"))
}

/// A writer to `path`, in a format that flipko_record_write takes. A file keeps its symbolic links,
/// owner and mode, and a read-only one is refused.
/// Pipes, devices and /dev/stdout are written through.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn flipko_writer_new(
    path: *const c_char,
    format: *const c_char,
    out: *mut *mut flipko_writer,
) -> flipko_status {
    guard_long(|| {
        let path = self::path(path, "path")?;
        let format = string(format, "format")?;
        create(out, || {
            let output = Output::create(&path).map_err(|error| failure(&path, error.into()))?;
            let writer = Writer::new(output, &format).map_err(|error| failure(&path, error))?;
            Ok(flipko_writer { path, writer: Some(writer), lost: String::new() })
        })
    })
}

/// Frees a writer. Unless it was finished, a file stays as it was.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn flipko_writer_free(writer: *mut flipko_writer) {
    free(writer)
}

/// Adds a game. After FLIPKO_UNWRITABLE others may still be added.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn flipko_writer_add(
    writer: *mut flipko_writer,
    record: *const flipko_record,
) -> flipko_status {
    guard_long(|| {
        let handle = get_mut(writer, "writer")?;
        let record = &get(record, "record")?.0;
        let Some(writer) = &mut handle.writer else { return finished() };
        writer.add(record).map_err(|error| failure(&handle.path, error))
    })
}

/// Puts the file in its place; whatever the status, the writer takes no more games. A file that
/// holds games is not replaced with none, with what could be read of a damaged stream, with its own
/// games less some, or with fewer games after a gap in any input: that is FLIPKO_UNWRITABLE. The
/// inputs are the readers and finders that the games come from, and all that this thread has read
/// since flipko_writer_new.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn flipko_writer_finish(writer: *mut flipko_writer) -> flipko_status {
    guard_long(|| {
        let handle = get_mut(writer, "writer")?;
        let Some(writer) = handle.writer.take() else { return finished() };
        handle.lost = writer.lost().join("\n");
        writer.finish().map_err(|error| failure(&handle.path, error))
    })
}

/// What the format could not hold of the games so far, and what reading has dropped, one item a line.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn flipko_writer_lost(
    writer: *const flipko_writer,
    out: *mut c_char,
    capacity: usize,
    needed: *mut usize,
) -> flipko_status {
    guard(|| {
        let handle = get(writer, "writer")?;
        let out = Buffer::new(out, capacity, needed)?;
        match &handle.writer {
            Some(writer) => out.text(writer.lost().join("\n")),
            None => out.text(&handle.lost),
        }
    })
}
