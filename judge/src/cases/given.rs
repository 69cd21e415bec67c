//! A teacher's own cases: `NAME.in` and `NAME.out`.

use std::{
    collections::HashMap,
    fs, io,
    path::{Path, PathBuf},
};

use super::{Case, Exercise, Input, Suite};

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
        for input in inputs(folder)? {
            let name = stem(&input);
            let texts = (read(&input)?, read(&input.with_extension("out"))?);
            if texts.1.trim().is_empty() {
                return Err(fault(
                    &input.with_extension("out"),
                    "it is empty, so everyone would fail",
                ));
            }
            let rule = rules.get(&texts).cloned();
            let rule = rule.unwrap_or_else(|| format!("The output must be that of {name}.out."));
            let (text, answer) = texts;
            let input = Input::Given(GivenInput { exercise, text, answer });
            cases.push(Case { name, rule: Some(rule), input });
        }
        Ok(Suite { cases, left_out: 0 })
    }
}

fn inputs(folder: &Path) -> io::Result<Vec<PathBuf>> {
    let mut inputs = Vec::new();
    for entry in fs::read_dir(folder).map_err(|error| fault(folder, error))? {
        let path = entry.map_err(|error| fault(folder, error))?.path();
        let has = |extension: &str| path.extension().is_some_and(|it| it == extension);
        if stem(&path).starts_with('.') {
            continue;
        }
        if has("in") {
            inputs.push(path);
        } else if has("out") && !path.ends_with("a.out") && !path.with_extension("in").exists() {
            return Err(fault(&path, format!("there is no {}.in for it", stem(&path))));
        }
    }
    if inputs.is_empty() {
        return Err(fault(folder, "it has no NAME.in and NAME.out"));
    }
    // So `2` comes before `10`.
    inputs.sort_by_cached_key(|path| {
        let name = stem(path);
        let start = name.trim_end_matches(|c: char| c.is_ascii_digit()).to_owned();
        (start, name.len(), name)
    });
    Ok(inputs)
}

fn stem(path: &Path) -> String {
    flipko_formats::printable(&path.file_stem().unwrap_or_default().to_string_lossy())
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
