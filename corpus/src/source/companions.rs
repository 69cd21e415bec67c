//! Files that a file of games refers to, which lie in its folder or its archive.

use std::{
    fs,
    path::{Path, PathBuf},
    sync::{Arc, Mutex, MutexGuard, PoisonError},
};

use flipko_core::internal::interrupt;
use flipko_formats::internal::{Companions, Wanted};

use crate::{
    archives::{Unpacker, ZipListing},
    stream::{Buffer, Meter, origin::Origin, volumes},
};

/// Which of the `wanted` companions the file at `path` is.
fn index_of(path: &str, wanted: &Wanted) -> Option<usize> {
    let name = path.rsplit(['/', '\\']).next()?;
    let is_it = |names: &&[&str]| names.iter().any(|known| known.eq_ignore_ascii_case(name));
    wanted.names.iter().position(is_it)
}

/// The companions that were last looked for in a folder.
#[derive(Default)]
pub struct Recent(Mutex<Option<(PathBuf, Arc<Companions>)>>);

/// Where a file's companions are.
pub enum Home {
    /// In the folder of the file at this path.
    Beside(PathBuf),
    /// In this archive, which is searched once.
    Archive { origin: Origin, found: Mutex<Option<Arc<Companions>>> },
    /// In a stream, where only those that have passed can be had.
    Passed(Mutex<Arc<Companions>>),
}

fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

impl Home {
    pub fn of_archive(origin: Option<Origin>) -> Home {
        match origin {
            Some(origin) => Home::Archive { origin, found: Mutex::default() },
            None => Home::Passed(Mutex::default()),
        }
    }

    pub fn offer(&self, name: &str, buffer: Buffer, wanted: &Wanted) {
        if let (Home::Passed(passed), Some(index)) = (self, index_of(name, wanted)) {
            Arc::make_mut(&mut lock(passed)).read(index, buffer.into_stream(), wanted);
        }
    }

    pub fn find(&self, wanted: &Wanted, recent: &Recent) -> Arc<Companions> {
        match self {
            Home::Beside(path) => {
                let folder = path.parent().unwrap_or(Path::new(""));
                let mut recent = lock(&recent.0);
                recent.take_if(|(last, _)| last != folder);
                let look = || (folder.to_owned(), Arc::new(in_folder(folder, wanted)));
                Arc::clone(&recent.get_or_insert_with(look).1)
            }
            Home::Archive { origin, found } => {
                Arc::clone(lock(found).get_or_insert_with(|| Arc::new(in_archive(origin, wanted))))
            }
            Home::Passed(passed) => Arc::clone(&lock(passed)),
        }
    }
}

/// A name in capitals, in the letter cases that people give it: `AB.CD`, `ab.cd`, `Ab.cd` and so on.
fn spellings(name: &str) -> impl Iterator<Item = String> {
    let cases = |word: &str| {
        let with_capitals = |count: usize| word[..count].to_owned() + &word[count..].to_lowercase();
        [word.len(), 0, 1, 2].map(with_capitals)
    };
    let (stem, ending) = name.split_once('.').expect("a companion's name has an ending");
    let endings = cases(ending);
    let with_endings = move |stem: String| endings.clone().map(|end| format!("{stem}.{end}"));
    cases(stem).into_iter().flat_map(with_endings)
}

/// The folder may hold a million files, so each name is tried instead of listing them.
fn in_folder(folder: &Path, wanted: &Wanted) -> Companions {
    let mut found = Companions::default();
    for (index, names) in wanted.names.iter().enumerate() {
        let mut paths = names.iter().flat_map(|name| spellings(name)).map(|name| folder.join(name));
        if let Some(Ok(file)) = paths.find(|path| path.is_file()).map(fs::File::open) {
            found.read(index, file, wanted);
        }
    }
    found
}

fn in_archive(origin: &Origin, wanted: &Wanted) -> Companions {
    let mut found = Companions::default();
    let mut search = |mut files: Unpacker| {
        while interrupt::check().is_ok()
            && let Some(file) = files.next()
        {
            match (index_of(&file.name, wanted), file.content) {
                (Some(index), Some(Ok(buffer))) => found.read(index, buffer.into_stream(), wanted),
                _ => files.note_failure(),
            }
        }
    };
    // Whoever reads the games reports an archive that cannot be opened.
    let meter = Meter::default();
    if let Ok(buffer) = volumes::open(origin, &meter).map(Buffer::new) {
        match ZipListing::open("", &buffer, Some(origin), &meter) {
            Ok(Some(mut zip)) => {
                while let Some(member) = zip.next() {
                    search(Unpacker::of_member(member));
                }
            }
            Ok(None) => search(Unpacker::of_file(String::new(), buffer, Some(origin), &meter)),
            Err(_) => {}
        }
    }
    found
}
