//! Archives that are split into several files.
//!
//! `a.7z.001`, `a.7z.002` and so on are the bytes of one file, cut anywhere. The first stands for them
//! all. `a.z01`, `a.z02` and `a.zip` count their places anew in each part, and are refused.

use std::{
    fs::{self, File},
    io::{self, Read},
    path::{self, Path, PathBuf},
    sync::Arc,
};

use super::{
    Meter, Stream,
    origin::Origin,
    packing::{Packing, TAR_BLOCK, is_archive_name},
    system,
};

/// What a file is to a split archive.
pub enum Role {
    Whole,
    First(Volumes),
    /// It is read with the first part, which has this path.
    Later(PathBuf),
    /// It cannot be read, for this reason.
    Stray(String),
}

/// The parts of an archive, as one file. Each is open only during a read, as there may be thousands.
#[derive(Clone)]
pub struct Volumes {
    /// Each part, and where it ends.
    parts: Arc<[(PathBuf, u64)]>,
    /// The name that one more part would have.
    next: Arc<str>,
}

/// The path of a file that ends in a number.
struct Numbered<'a> {
    path: &'a Path,
    width: usize,
}

impl Numbered<'_> {
    fn part(&self, number: u32) -> PathBuf {
        self.path.with_extension(format!("{number:0width$}", width = self.width))
    }

    /// The parts from `first` on, until one is missing.
    fn volumes(&self, first: u32) -> Volumes {
        let mut parts = Vec::new();
        let mut end = 0;
        loop {
            let path = self.part(first + parts.len() as u32);
            let Some(metadata) = fs::metadata(&path).ok().filter(fs::Metadata::is_file) else {
                return Volumes { parts: parts.into(), next: file_name(&path).into() };
            };
            end += metadata.len();
            parts.push((path::absolute(&path).unwrap_or(path), end));
        }
    }
}

fn file_name(path: &Path) -> String {
    path.file_name().unwrap_or_default().to_string_lossy().into_owned()
}

/// The value of an ending that is two to four digits.
fn number(digits: &str) -> Option<u32> {
    let is_number = (2..=4).contains(&digits.len()) && digits.bytes().all(|it| it.is_ascii_digit());
    digits.parse().ok().filter(|_| is_number)
}

/// Whether a name is like `a.7z.002` or `a.z02`.
pub fn is_part_name(name: &str) -> bool {
    name.rsplit_once('.').is_some_and(|(stem, ending)| match ending.strip_prefix(['z', 'Z']) {
        Some(digits) => number(digits).is_some_and(|number| number < 10),
        None => number(ending).is_some() && is_archive_name(stem),
    })
}

/// Opening a pipe would wait, so only a file is opened.
fn open_file(path: &Path) -> Option<File> {
    path.is_file().then(|| File::open(path).ok())?
}

fn starts_packed(path: &Path) -> bool {
    let mut head = Vec::new();
    _ = open_file(path).map(|file| file.take(TAR_BLOCK as u64).read_to_end(&mut head));
    Packing::of(&head).is_some()
}

/// Whether the record that ends a zip says that other parts come before it.
fn ends_split_zip(path: &Path) -> bool {
    let mut end = [0; 22];
    _ = open_file(path).map(|file| {
        let place = file.metadata()?.len().saturating_sub(end.len() as u64);
        system::read_at(&file, &mut end, place)
    });
    // With all bits set, the number stands in another record.
    end.starts_with(b"PK\x05\x06") && !matches!(end[4..6], [0, 0] | [0xFF, 0xFF])
}

impl Role {
    /// Only a file with the name of a part, or of a zip, is looked at.
    pub fn of(path: &Path) -> Role {
        let Some(ending) = path.extension().and_then(|it| it.to_str()) else { return Role::Whole };
        if let Some(number) = number(ending) {
            // The numbers go on from 999 to 1000.
            let width = if number < 1000 { ending.len() } else { 3 };
            return Role::of_numbered(&Numbered { path, width }, number);
        }
        let Some((z @ ("z" | "Z"), rest)) = ending.split_at_checked(1) else { return Role::Whole };
        let last = path.with_extension(if z == "z" { "zip" } else { "ZIP" });
        let is_part = match number(rest) {
            Some(_) => is_part_name(&file_name(path)) || ends_split_zip(&last),
            None => rest.eq_ignore_ascii_case("ip") && ends_split_zip(path),
        };
        if !is_part || !path.is_file() {
            return Role::Whole;
        }
        Role::Stray(format!(
            "it is part of a split zip; join the parts first, as with `zip -s 0 {} --out whole.zip`",
            file_name(&last)
        ))
    }

    fn of_numbered(name: &Numbered<'_>, number: u32) -> Role {
        let first = if name.part(0).is_file() { 0 } else { 1 };
        let is_packed = |number| starts_packed(&name.part(number));
        let has_first = is_packed(first);
        let is_named_as_part = is_part_name(&file_name(name.path));
        if !(is_named_as_part || has_first && name.width > 2) || !name.path.is_file() {
            return Role::Whole;
        }
        // Whole archives get numbers too, as backups do.
        let is_missing = |number| !name.part(number).is_file();
        if has_first && is_packed(first + 1) && (is_missing(first + 2) || is_packed(first + 2)) {
            return Role::Whole;
        }
        match (first..number).find(|&number| is_missing(number)) {
            None if !has_first => Role::Whole,
            None if number == first => Role::First(name.volumes(first)),
            None => Role::Later(name.part(first)),
            Some(_) if starts_packed(name.path) => Role::Whole,
            Some(missing) => Role::Stray(format!(
                "it is part of a split archive, and cannot be joined to the rest: {} is missing",
                file_name(&name.part(missing))
            )),
        }
    }
}

impl Volumes {
    pub fn len(&self) -> u64 {
        self.parts.last().map_or(0, |(_, end)| *end)
    }

    pub fn read_at(&self, buffer: &mut [u8], place: u64) -> io::Result<usize> {
        if place >= self.len() {
            return Ok(0);
        }
        let index = self.parts.partition_point(|(_, end)| *end <= place);
        let start = index.checked_sub(1).map_or(0, |before| self.parts[before].1);
        let path = &self.parts[index].0;
        File::open(path)
            .and_then(|file| system::read_at(&file, buffer, place - start))
            .map_err(|error| io::Error::new(error.kind(), format!("{}: {error}", file_name(path))))
    }

    pub fn stream(&self, meter: &Meter) -> Stream {
        let volumes = self.clone();
        let read_at = move |buffer: &mut [u8], place| volumes.read_at(buffer, place);
        Box::new(meter.count(system::OwnPlace(read_at, 0)))
    }

    /// Adds the likely cause to the error of an archive that ends early.
    pub fn explain(&self, error: io::Error) -> io::Error {
        if error.kind() != io::ErrorKind::UnexpectedEof {
            return error;
        }
        io::Error::other(format!("{error}; there is no {} to join to it", self.next))
    }

    /// A stream whose errors are [explained](Volumes::explain).
    pub fn explaining(&self, stream: Stream) -> Stream {
        Box::new(Explained(self.clone(), stream))
    }
}

struct Explained(Volumes, Stream);

impl Read for Explained {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        self.1.read(buffer).map_err(|error| self.0.explain(error))
    }
}

/// Opens a file, or all the parts of which it is the first.
pub fn open(origin: &Origin, meter: &Meter) -> io::Result<Stream> {
    if let Origin::Path(path) = origin
        && let Role::First(volumes) = Role::of(path)
    {
        return Ok(volumes.stream(meter));
    }
    origin.open(meter)
}
