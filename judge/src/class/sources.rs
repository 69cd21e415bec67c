//! The files of one submission, and which of them make its program.

use std::{
    collections::{BTreeSet, HashSet},
    fs, io,
    path::{Path, PathBuf},
};

use super::roster::{self, name_of};
use crate::grade::Language;

const MOST_ENTRIES: usize = 2000;
/// A larger file, such as a film, is no part of a program.
const MOST_BYTES: u64 = 16 << 20;
const ARCHIVES: [&str; 8] = ["7z", "bz2", "gz", "rar", "tar", "tgz", "xz", "zip"];

/// A submission's files, by their paths from `root`. Each starts with `./`, so none is taken for an option.
pub struct Sources {
    root: PathBuf,
    files: Vec<PathBuf>,
}

/// How a program is made of them.
pub enum Recipe {
    Compile(Vec<PathBuf>),
    Python(PathBuf),
    /// The file or folder for the teacher's command.
    Other(PathBuf),
}

/// A file of source code.
struct Code<'a> {
    path: &'a PathBuf,
    text: String,
}

impl Sources {
    pub fn list(submission: &Path) -> io::Result<Sources> {
        let (root, mut pending) = if submission.metadata()?.is_dir() {
            (submission, roster::entries(submission)?)
        } else {
            (submission.parent().unwrap_or(submission), vec![submission.to_owned()])
        };
        let mut files = Vec::new();
        let mut seen = 0;
        while let Some(path) = pending.pop() {
            seen += 1;
            if seen > MOST_ENTRIES {
                return Err(io::Error::other(format!("it has over {MOST_ENTRIES} files")));
            }
            if path.is_dir() && !path.is_symlink() {
                pending.extend(roster::entries(&path)?);
            } else if path.metadata().is_ok_and(|it| it.is_file() && it.len() <= MOST_BYTES) {
                files.push(Path::new(".").join(path.strip_prefix(root).map_err(io::Error::other)?));
            }
        }
        files.sort();
        Ok(Sources { root: root.to_owned(), files })
    }

    /// Nothing is compiled or run in the teacher's own folder.
    pub fn copy_to(&self, folder: &Path) -> io::Result<()> {
        for file in &self.files {
            let copy = folder.join(file);
            fs::create_dir_all(copy.parent().unwrap_or(folder))?;
            let original = self.root.join(file);
            if Language::of(file).is_some() || roster::is_header(file) {
                fs::write(copy, read_code(&original)?)?;
            } else {
                fs::copy(original, copy)?;
            }
        }
        Ok(())
    }

    pub fn paths(&self) -> impl Iterator<Item = PathBuf> {
        self.files.iter().map(|file| self.root.join(file))
    }

    pub fn header_folders(&self) -> BTreeSet<&Path> {
        self.files.iter().filter(|it| roster::is_header(it)).filter_map(|it| it.parent()).collect()
    }

    /// An error says why there is no program, to follow the student's name.
    pub fn recipe(&self) -> io::Result<Recipe> {
        let native = self.code(&[Language::C, Language::Cpp])?;
        let python = self.code(&[Language::Python])?;
        if native.iter().any(Code::has_main) || (python.is_empty() && !native.is_empty()) {
            return Ok(Recipe::Compile(units(&native)));
        }
        if !python.is_empty() {
            return script(&python).map(Recipe::Python);
        }
        let others: Vec<_> =
            self.files.iter().filter(|it| !roster::is_paper(&self.root.join(it))).collect();
        match others[..] {
            [] => Err(io::Error::other("it has no source code")),
            [only] if roster::is_any(only, &ARCHIVES) => {
                Err(io::Error::other(format!("{} has to be unpacked first", name_of(only))))
            }
            [only] => Ok(Recipe::Other(only.clone())),
            _ => Ok(Recipe::Other(".".into())),
        }
    }

    fn code(&self, languages: &[Language]) -> io::Result<Vec<Code<'_>>> {
        let files = self
            .files
            .iter()
            .filter(|it| Language::of(it).is_some_and(|it| languages.contains(&it)));
        files
            .map(|path| {
                Ok(Code {
                    path,
                    text: String::from_utf8_lossy(&read_code(&self.root.join(path))?).into(),
                })
            })
            .collect()
    }
}

/// Editors on Windows may save UTF-16, which no compiler reads. Other bytes stay as they are.
fn read_code(file: &Path) -> io::Result<Vec<u8>> {
    let bytes = fs::read(file)?;
    Ok(match encoding_rs::Encoding::for_bom(&bytes) {
        Some((encoding, _)) if encoding != encoding_rs::UTF_8 => {
            encoding.decode(&bytes).0.into_owned().into()
        }
        _ => bytes,
    })
}

impl Code<'_> {
    fn stem(&self) -> &str {
        self.path.file_stem().and_then(|it| it.to_str()).unwrap_or_default()
    }

    fn is_named_main(&self) -> bool {
        self.stem().trim_matches('_').eq_ignore_ascii_case("main")
    }

    fn lines_from(&self, start: &str) -> impl Iterator<Item = &str> {
        self.text.lines().filter_map(move |line| line.trim_start().strip_prefix(start))
    }

    fn has_main(&self) -> bool {
        let mut starts =
            ["int main", "void main", "main"].into_iter().flat_map(|it| self.lines_from(it));
        starts.any(|rest| rest.trim_start().starts_with('('))
    }
}

/// The files to compile: not those that another includes, nor drafts and tests beside a `main.c`.
fn units(files: &[Code]) -> Vec<PathBuf> {
    let lines = files.iter().flat_map(|file| file.lines_from("#include"));
    let included: HashSet<_> =
        lines.filter_map(|it| Path::new(it.split('"').nth(1)?).file_name()).collect();
    let mains = files.iter().filter(|it| it.is_named_main() && it.has_main());
    let main = mains.min_by_key(|it| it.path.components().count());
    let depth = |file: &Code| file.path.components().count();
    let is_unit = |file: &&Code| match main {
        Some(main) if file.has_main() => file.is_named_main() && depth(file) == depth(main),
        _ => files.len() == 1 || !file.path.file_name().is_some_and(|it| included.contains(it)),
    };
    files.iter().filter(is_unit).map(|file| file.path.clone()).collect()
}

/// The file of Python to start: `main.py`, or else the only one that is no test and that none imports.
fn script(files: &[Code]) -> io::Result<PathBuf> {
    let is_test = |file: &&Code| file.stem().starts_with("test") || file.stem().ends_with("_test");
    let lines = files
        .iter()
        .filter(|it| !is_test(it))
        .flat_map(|it| it.lines_from("import ").chain(it.lines_from("from ")));
    let imported: HashSet<_> =
        lines.flat_map(|it| it.split([' ', ',', '.'])).chain(["__init__"]).collect();
    let choices: [Vec<_>; 3] = [
        files.iter().collect(),
        files.iter().filter(|it| it.is_named_main()).collect(),
        files.iter().filter(|it| !is_test(it) && !imported.contains(it.stem())).collect(),
    ];
    let only = choices.iter().find(|it| it.len() == 1).map(|it| it[0].path.clone());
    only.ok_or_else(|| {
        io::Error::other("it has several programs in Python; name the one to run main.py")
    })
}
