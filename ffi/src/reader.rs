//! Reading records from files, folders, archives and bytes.

use std::ffi::c_char;

use flipko_core::internal::memory;
use flipko_corpus::{Reader, StreamError};
use flipko_formats::records::{Entry, Record};

use crate::{
    interrupt::{guard_long, unless_interrupted},
    pointers::{Buffer, array, create, free, get, get_mut, path, string},
    record::flipko_record,
    sized::{self, report, sized},
    status::{
        FLIPKO_END, FLIPKO_INTERRUPTED, FLIPKO_UNREADABLE, Failure, Outcome, flipko_status, guard,
    },
    values::{FLAG, size_or_nine},
};

/// The games of a file, folder or archive, read lazily. Formats are found by content.
pub struct flipko_reader {
    pub(crate) reader: Reader,
    /// Doubts that have been taken from the reader, and did not fit the caller's buffer.
    untold: Vec<String>,
    /// The file of the game last read or refused, and its place there.
    file: Vec<u8>,
    index: usize,
    /// Whether what was last refused is that whole file.
    is_file_fault: bool,
    /// An interruption can fall in the middle of a game, so there is no going on after it.
    was_interrupted: bool,
}

impl flipko_reader {
    fn refuse_if_interrupted(&self) -> Outcome {
        if self.was_interrupted {
            let why = "the reader was interrupted, and cannot go on";
            return Err(Failure::new(FLIPKO_INTERRUPTED, why));
        }
        Ok(())
    }

    pub(crate) fn set_place(&mut self, file: &[u8], index: usize) {
        file.clone_into(&mut self.file);
        self.index = index;
        self.is_file_fault = false;
    }

    /// Reads the entry that the place has been set to.
    fn parse(&mut self, entry: &Entry) -> Outcome<Record> {
        entry.parse().map_err(|error| {
            self.is_file_fault = error.is_of_file();
            Failure::new(FLIPKO_UNREADABLE, error)
        })
    }

    /// Lets `take` have the reader. After a fault in a game, that game is the one last refused.
    pub(crate) fn feed<T>(
        &mut self,
        take: impl FnOnce(&mut Reader) -> Result<T, StreamError>,
    ) -> Outcome<T> {
        self.refuse_if_interrupted()?;
        let taken = take(&mut self.reader);
        self.was_interrupted = unless_interrupted().is_err();
        self.refuse_if_interrupted()?;
        if let Err(
            StreamError::Unreadable { file, index, .. } | StreamError::Illegal { file, index, .. },
        ) = &taken
        {
            self.set_place(file.as_bytes(), *index);
        }
        self.is_file_fault =
            matches!(&taken, Err(StreamError::Unreadable { error, .. }) if error.is_of_file());
        Ok(taken?)
    }

    fn next(&mut self) -> Outcome<Record> {
        let entry = self.feed(|reader| Ok(reader.next()))?;
        let file = entry.as_ref().map_or("", Entry::file);
        self.set_place(file.as_bytes(), entry.as_ref().map_or(0, Entry::index));
        self.parse(&entry.ok_or_else(|| Failure::new(FLIPKO_END, "there are no more games"))?)
    }
}

/// The reader tells the place, so the message has only the cause.
impl From<StreamError> for Failure {
    fn from(error: StreamError) -> Failure {
        match error {
            StreamError::Unreadable { error, .. } => Failure::new(FLIPKO_UNREADABLE, error),
            StreamError::Illegal { illegal, .. } => illegal.into(),
            StreamError::Refused(error) => error.into(),
            StreamError::TemporaryFile { kind, .. } => Failure::system(&kind.into(), error),
            other => Failure::invalid(other),
        }
    }
}

/// How records are read.
#[repr(C)]
#[derive(Clone, Copy, Default)]
pub struct flipko_reader_options {
    /// The sizeof this struct.
    pub struct_size: u32,
    /// The columns for Go triples, which do not say theirs; 0 means 9.
    pub width: i32,
    /// Their rows; 0 means as many as columns.
    pub height: i32,
    /// 1 to skip a file that holds no game even though it was named outright, as in a folder.
    pub may_be_empty: i32,
    /// The encoding of text that declares none and is not UTF-8, such as "gbk"; null to guess it.
    pub encoding: *const c_char,
}

sized!(flipko_reader_options: may_be_empty, encoding);

/// How far a reader has come.
#[repr(C)]
#[derive(Clone, Copy, Default)]
pub struct flipko_progress {
    /// The sizeof this struct.
    pub struct_size: u32,
    /// 1 once the reader has come to its end.
    pub is_used_up: u32,
    /// The place in its file, from 0, of the game last read or refused.
    pub index: u64,
    /// The files passed over because they are no records.
    pub skipped: u64,
    /// The bytes taken from files on disk, before any unpacking.
    pub bytes_read: u64,
    /// 1 if flipko_reader_doubts has something to say.
    pub doubts: u32,
    /// 1 if what was last refused is a whole file, and no game in it.
    pub is_file_fault: u32,
}

sized!(flipko_progress: bytes_read, is_file_fault);

unsafe fn new(
    options: *const flipko_reader_options,
    out: *mut *mut flipko_reader,
    open: impl FnOnce() -> Reader,
) -> Outcome {
    // SAFETY: the caller's promise.
    unsafe {
        let options = sized::options(options, "options")?.unwrap_or_default();
        let size = size_or_nine(options.width, options.height)?;
        let name = (!options.encoding.is_null()).then(|| string(options.encoding, "encoding"));
        let encoding = name.transpose()?.map(|name| name.parse()).transpose();
        let encoding = encoding.map_err(Failure::invalid)?;
        let reader = if FLAG.value(options.may_be_empty)? { open().may_be_empty() } else { open() };
        let reader = reader.with_size(size).with_encoding(encoding);
        create(out, || {
            Ok(flipko_reader {
                reader,
                untold: Vec::new(),
                file: Vec::new(),
                index: 0,
                is_file_fault: false,
                was_interrupted: false,
            })
        })
    }
}

/// A reader of a file, or of every file under a folder. If the path cannot be read,
/// flipko_reader_next says so.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn flipko_reader_new_path(
    path: *const c_char,
    options: *const flipko_reader_options,
    out: *mut *mut flipko_reader,
) -> flipko_status {
    guard(|| {
        let path = self::path(path, "path")?;
        new(options, out, || Reader::open(path))
    })
}

/// A reader of `len` files and folders, one after another. Each is opened when its turn comes.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn flipko_reader_new_paths(
    paths: *const *const c_char,
    len: usize,
    options: *const flipko_reader_options,
    out: *mut *mut flipko_reader,
) -> flipko_status {
    guard(|| {
        let paths = array(paths, len, "paths")?.iter().map(|&each| path(each, "a path"));
        let paths = paths.collect::<Outcome<Vec<_>>>()?;
        new(options, out, || Reader::open_all(paths))
    })
}

/// A reader of a copy of `len` bytes, as the content of a file called `name`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn flipko_reader_new_bytes(
    name: *const c_char,
    bytes: *const u8,
    len: usize,
    options: *const flipko_reader_options,
    out: *mut *mut flipko_reader,
) -> flipko_status {
    guard(|| {
        let name = string(name, "name")?;
        let bytes = array(bytes, len, "bytes")?;
        let copy = memory::copy_of(bytes)?;
        new(options, out, || Reader::from_bytes(&name, copy))
    })
}

/// Frees a reader.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn flipko_reader_free(reader: *mut flipko_reader) {
    free(reader)
}

/// Keeps only shard `index` of `count`, from 0. Readers of the same input give each game once between
/// them. A file goes whole to one, and the others do not open it, unless it is large or has been
/// begun: then they take its games in turn.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn flipko_reader_keep_shard(
    reader: *mut flipko_reader,
    index: usize,
    count: usize,
) -> flipko_status {
    guard(|| get_mut(reader, "reader")?.reader.keep_shard(index, count).map_err(Failure::invalid))
}

/// Puts the files that have not been begun in an order drawn from `seed`. An archive is one file.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn flipko_reader_shuffle_files(
    reader: *mut flipko_reader,
    seed: u64,
) -> flipko_status {
    guard(|| {
        get_mut(reader, "reader")?.reader.shuffle_files(seed);
        Ok(())
    })
}

/// Passes over the next file without opening it, or gives FLIPKO_END; flipko_reader_file then has
/// its path. What is no file, such as a broken link, is FLIPKO_UNREADABLE, and the next call goes on.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn flipko_reader_next_file(reader: *mut flipko_reader) -> flipko_status {
    guard(|| {
        let reader = get_mut(reader, "reader")?;
        match reader.reader.next_file() {
            Some(Ok(path)) => reader.set_place(path.as_os_str().as_encoded_bytes(), 0),
            Some(Err(entry)) => {
                reader.set_place(entry.file().as_bytes(), entry.index());
                reader.parse(&entry)?;
            }
            None => return Err(Failure::new(FLIPKO_END, "there are no more files")),
        }
        Ok(())
    })
}

/// The next game, or FLIPKO_END. After FLIPKO_UNREADABLE the reader has passed that game or file,
/// and the next call goes on.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn flipko_reader_next(
    reader: *mut flipko_reader,
    out: *mut *mut flipko_record,
) -> flipko_status {
    guard_long(|| create(out, || get_mut(reader, "reader")?.next().map(flipko_record)))
}

/// The first record that can be read, and at each further call the one after it, or FLIPKO_END. The
/// reader still gives them all, and can still share out or mix its files. So every shard can learn the
/// board of the very first game.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn flipko_reader_peek(
    reader: *mut flipko_reader,
    out: *mut *mut flipko_record,
) -> flipko_status {
    guard_long(|| {
        let reader = get_mut(reader, "reader")?;
        create(out, || {
            let peeked = reader.feed(|reader| Ok(reader.peek()))?;
            let (location, record) =
                peeked.ok_or_else(|| Failure::new(FLIPKO_END, "there are no more games"))?;
            reader.set_place(location.file.as_bytes(), location.index);
            Ok(flipko_record(record))
        })
    })
}

/// The file of the game last read or refused; "archive/member" inside an archive.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn flipko_reader_file(
    reader: *const flipko_reader,
    out: *mut c_char,
    capacity: usize,
    needed: *mut usize,
) -> flipko_status {
    guard(|| {
        let reader = get(reader, "reader")?;
        let out = Buffer::new(out, capacity, needed)?;
        out.text(&reader.file)
    })
}

/// What the reader has had to guess or assume since the last call, such as an encoding: a line for the
/// user on each. No kind of doubt is told twice.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn flipko_reader_doubts(
    reader: *mut flipko_reader,
    out: *mut c_char,
    capacity: usize,
    needed: *mut usize,
) -> flipko_status {
    guard(|| {
        let flipko_reader { reader, untold, .. } = get_mut(reader, "reader")?;
        untold.extend(reader.doubts().take_news("encoding="));
        Buffer::new(out, capacity, needed)?.text(untold.join("\n"))?;
        untold.clear();
        Ok(())
    })
}

/// Makes a new `reader` share the doubts of an `earlier` one, so that a run over both tells each once.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn flipko_reader_share_doubts(
    reader: *mut flipko_reader,
    earlier: *const flipko_reader,
) -> flipko_status {
    guard(|| {
        let doubts = get(earlier, "earlier")?.reader.doubts().clone();
        get_mut(reader, "reader")?.reader.share_doubts(&doubts);
        Ok(())
    })
}

/// How far the reader has come.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn flipko_reader_progress(
    reader: *const flipko_reader,
    out: *mut flipko_progress,
) -> flipko_status {
    guard(|| {
        let flipko_reader { reader, untold, index, is_file_fault, .. } = get(reader, "reader")?;
        let progress = flipko_progress {
            index: *index as u64,
            skipped: reader.skipped() as u64,
            bytes_read: reader.bytes_read(),
            doubts: (reader.doubts().has_news() || !untold.is_empty()).into(),
            is_file_fault: (*is_file_fault).into(),
            is_used_up: reader.is_used_up().into(),
            ..Default::default()
        };
        report(out, progress)
    })
}
