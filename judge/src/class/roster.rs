//! Which entries of a class's folder are submissions, and whose.

use std::{
    collections::{HashMap, HashSet},
    fs, io,
    path::{Path, PathBuf},
};

use flipko_formats::printable;

use crate::grade::is_ready;

/// A folder that has a file of this name holds the texts of an earlier run.
pub const FEEDBACK_MARK: &str = ".flipko-feedback";

/// What systems, editors and build tools leave behind, in lower case.
const LITTER: [&str; 8] = [
    "__macosx",
    "__pycache__",
    "cmakefiles",
    "desktop.ini",
    "thumbs.db",
    "venv",
    "site-packages",
    "icon\r",
];
const HEADERS: [&str; 4] = ["h", "hh", "hpp", "hxx"];
/// The extensions, and the names, of files that are nobody's program.
const PAPERS: [&str; 27] = [
    "csv", "doc", "docx", "htm", "html", "in", "jpeg", "jpg", "json", "log", "md", "o", "ods",
    "odt", "out", "pdf", "png", "rtf", "tsv", "txt", "xls", "xlsx", "xml", "yml", "license",
    "makefile", "readme",
];

/// One student's file or folder.
pub struct Submission {
    /// Its name, for a file without the extension. No two are alike, and it is safe to print.
    pub student: String,
    /// Where it is.
    pub path: PathBuf,
}

/// What a class's folder holds.
#[derive(Default)]
pub struct Roster {
    /// In the order of their names.
    pub submissions: Vec<Submission>,
    /// Documents and the like, which are not graded.
    pub skipped: Vec<PathBuf>,
    /// Headers beside the submissions, which each of them may include.
    pub(super) headers: Vec<PathBuf>,
}

impl Roster {
    /// Lists `folder`. `cases` is the folder of the teacher's cases, which may be inside it.
    pub fn read(folder: &Path, cases: Option<&Path>) -> io::Result<Roster> {
        let cases = cases.and_then(|it| it.canonicalize().ok());
        let is_cases = |path: &Path| cases.is_some() && path.canonicalize().ok() == cases;
        let mut roster = Roster::default();
        let mut paths = Vec::new();
        for path in entries(folder)? {
            if path.join(FEEDBACK_MARK).exists() || is_cases(&path) {
                continue;
            }
            if path.is_file() && is_header(&path) {
                roster.headers.push(path);
            } else if path.is_file() && (is_paper(&path) || path.ends_with("a.out")) {
                roster.skipped.push(path);
            } else {
                paths.push(path);
            }
        }
        let students = students(&paths).into_iter().zip(paths);
        roster.submissions = students.map(|(student, path)| Submission { student, path }).collect();
        Ok(roster)
    }
}

/// `ann.c` and `ann.py` keep their extensions. Each name becomes that of a file, so case tells none apart.
fn students(paths: &[PathBuf]) -> Vec<String> {
    let short = |path: &Path| {
        let name = if path.is_dir() { path.file_name() } else { path.file_stem() };
        printable(&name.unwrap_or_default().to_string_lossy())
    };
    let mut counts = HashMap::<String, usize>::new();
    for path in paths {
        *counts.entry(short(path).to_lowercase()).or_default() += 1;
    }
    let mut taken = HashSet::new();
    let student = |path: &PathBuf| {
        let is_shared = counts[&short(path).to_lowercase()] > 1;
        let name = if is_shared { printable(&name_of(path)) } else { short(path) };
        let numbered = (2..).map(|number| format!("{name} ({number})"));
        let mut names = [name.clone()].into_iter().chain(numbered);
        names.find(|it| taken.insert(it.to_lowercase())).expect("the numbers do not end")
    };
    paths.iter().map(student).collect()
}

/// What is in `folder`, in order, without hidden files and litter.
pub(super) fn entries(folder: &Path) -> io::Result<Vec<PathBuf>> {
    let mut paths =
        fs::read_dir(folder)?.map(|entry| Ok(entry?.path())).collect::<io::Result<Vec<_>>>()?;
    paths.retain(|path| {
        let name = name_of(path).to_lowercase();
        !(name.starts_with('.')
            || name.starts_with("~$")
            || name.ends_with('~')
            || LITTER.contains(&&*name))
    });
    paths.sort_by_cached_key(|path| (name_of(path).to_lowercase(), path.clone()));
    Ok(paths)
}

pub(super) fn name_of(path: &Path) -> String {
    path.file_name().unwrap_or_default().to_string_lossy().into_owned()
}

/// Whether its extension, or its name if it has none, is one of `kinds`.
pub(super) fn is_any(file: &Path, kinds: &[&str]) -> bool {
    let kind = file.extension().or(file.file_name()).unwrap_or_default();
    kinds.iter().any(|it| kind.eq_ignore_ascii_case(it))
}

pub(super) fn is_header(file: &Path) -> bool {
    file.extension().is_some() && is_any(file, &HEADERS)
}

pub(super) fn is_paper(file: &Path) -> bool {
    is_any(file, &PAPERS) && !is_ready(file)
}
