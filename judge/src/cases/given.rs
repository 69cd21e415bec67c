//! A teacher's own cases: `NAME.in` and `NAME.out`.

use std::{
    collections::{BTreeMap, HashMap},
    fs, io,
    path::{Path, PathBuf},
};

use super::{Case, Exercise, Input, Suite};

const EXTENSIONS: [&str; 2] = ["in", "out"];
const INPUT: usize = 0;

/// An input that comes with its answer.
#[derive(Clone)]
pub struct GivenInput {
    pub(super) exercise: Exercise,
    pub(super) text: String,
    pub(super) answer: String,
}

impl Suite {
    /// The cases in `folder`, in the order of their names. An error names the file.
    pub fn read(exercise: Exercise, folder: &Path) -> io::Result<Suite> {
        let named = Suite::new(exercise, 0, 0).cases.into_iter();
        let rules: HashMap<_, _> = named
            .filter_map(|case| Some(((case.input.text(), case.input.answer()), case.rule?)))
            .collect();
        let mut cases = Vec::new();
        for [input, output] in Suite::files(folder)? {
            let (name, _) = name_and_side(&input).expect("it is a case");
            let texts = (read(&input)?, read(&output)?);
            let rule = rules.get(&texts).cloned();
            // No move at all is a case of Go, whose answer is a board with no stone.
            let needs_moves = exercise == Exercise::Reversi || texts.1.contains(['o', '#']);
            for (file, text, is_needed) in
                [(&output, &texts.1, true), (&input, &texts.0, needs_moves)]
            {
                if is_needed && text.trim().is_empty() {
                    return Err(fault(file, "it is empty, so everyone would fail"));
                }
            }
            let rule = rule.unwrap_or_else(|| format!("The output must be that of {name}.out."));
            let (text, answer) = texts;
            let input = Input::Given(GivenInput { exercise, text, answer });
            cases.push(Case { name, rule: Some(rule), input });
        }
        Ok(Suite { cases, left_out: 0 })
    }

    /// The input and the output of each case in `folder`.
    pub fn files(folder: &Path) -> io::Result<Vec<[PathBuf; 2]>> {
        let mut cases = BTreeMap::<_, [Option<PathBuf>; 2]>::new();
        for path in entries(folder)? {
            let is_input = |path: &PathBuf| name_and_side(path).is_some_and(|it| it.1 == INPUT);
            if entries(&path).is_ok_and(|inner| inner.iter().any(is_input)) {
                return Err(fault(&path, "cases in a subfolder are not read; move them up"));
            }
            let Some((name, side)) = name_and_side(&path) else { continue };
            // So `2` comes before `10`.
            let start = name.trim_end_matches(|c: char| c.is_ascii_digit()).to_owned();
            if let Some(twin) =
                cases.entry((start, name.len(), name)).or_default()[side].replace(path)
            {
                return Err(fault(&twin, "another file has the same name but for its extension"));
            }
        }
        let mut pairs = Vec::new();
        for ((.., name), files) in cases {
            match files {
                [Some(input), Some(output)] => pairs.push([input, output]),
                [Some(alone), _] => {
                    return Err(fault(&alone, format!("there is no {name}.out for it")));
                }
                [_, Some(alone)] if !alone.ends_with("a.out") => {
                    return Err(fault(&alone, format!("there is no {name}.in for it")));
                }
                _ => {}
            }
        }
        if pairs.is_empty() {
            return Err(fault(folder, "it has no NAME.in and NAME.out"));
        }
        Ok(pairs)
    }
}

/// What is in `folder` and is not hidden.
fn entries(folder: &Path) -> io::Result<Vec<PathBuf>> {
    let list = |entries: fs::ReadDir| entries.collect::<io::Result<Vec<_>>>();
    let mut entries = fs::read_dir(folder).and_then(list).map_err(|error| fault(folder, error))?;
    entries.retain(|entry| !entry.file_name().as_encoded_bytes().starts_with(b"."));
    Ok(entries.iter().map(fs::DirEntry::path).collect())
}

/// The case that a file belongs to, and the place of its extension in [`EXTENSIONS`]. Notepad adds `.txt`.
fn name_and_side(path: &Path) -> Option<(String, usize)> {
    let has =
        |path: &Path, wanted| path.extension().is_some_and(|it| it.eq_ignore_ascii_case(wanted));
    let path = if has(path, "txt") { Path::new(path.file_stem()?) } else { path };
    let side = EXTENSIONS.iter().position(|&extension| has(path, extension))?;
    Some((flipko_formats::printable(&path.file_stem()?.to_string_lossy()), side))
}

/// Students must not fail for the mark and the line ends that the teacher's editor has added.
fn read(path: &Path) -> io::Result<String> {
    let bytes = fs::read(path).map_err(|error| fault(path, error))?;
    match encoding_rs::UTF_8.decode(&bytes) {
        (text, _, false) => Ok(text.replace("\r\n", "\n").replace('\r', "\n")),
        _ => Err(fault(path, "it is not UTF-8")),
    }
}

fn fault(path: &Path, cause: impl ToString) -> io::Error {
    io::Error::other(format!("{}: {}", path.display(), cause.to_string()))
}
