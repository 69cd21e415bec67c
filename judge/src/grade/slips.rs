//! The ordinary slips in typing a solution's command.

use std::{env, ffi::OsString, os::unix::ffi::OsStrExt, path::Path};

use super::language::{Language, is_executable, is_ready};

const USE_CLASS: &str = "to grade several, put them in a folder and give --class FOLDER";

/// What seems to be wrong with a command, and how to put it right.
pub enum Slip {
    /// There is no point in running it.
    Certain(String),
    /// It may be meant so, as when a wrapper is given a program.
    Likely(String),
}

impl Slip {
    /// Looks at the files that `command` names, and runs nothing.
    pub fn find(command: &[OsString]) -> Option<Slip> {
        let words: Vec<_> = command.iter().map(Path::new).collect();
        let (&program, args) = words.split_first()?;
        if is_glob(&words) {
            let (first, count) = (program.display(), words.len());
            let text = format!(
                "these are {count} programs, and {first} would get the others as its arguments; {USE_CLASS}"
            );
            let is_sorted = words.is_sorted()
                || words.is_sorted_by_key(|it| it.as_os_str().to_ascii_lowercase());
            let is_certain = (count > 2 && is_sorted) || !can_start(program);
            return Some(if is_certain { Slip::Certain(text) } else { Slip::Likely(text) });
        }
        of_program(program).or_else(|| {
            let first = args.first().filter(|_| is_glob(args))?.display();
            Some(Slip::Likely(format!(
                "of these {} programs only {first} may be run; {USE_CLASS}",
                args.len()
            )))
        })
    }
}

fn of_program(program: &Path) -> Option<Slip> {
    let name = program.to_string_lossy();
    let typed = shlex::try_quote(&name).ok()?;
    let is_bare = !program.as_os_str().as_bytes().contains(&b'/');
    let path = env::var_os("PATH").unwrap_or_default();
    let mut on_path = env::split_paths(&path).map(|folder| folder.join(program));
    if let Some(found) = on_path.find(|file| is_bare && is_executable(file)) {
        let is_other =
            is_executable(program) && found.canonicalize().ok() != program.canonicalize().ok();
        let text =
            format!("this runs {}; for the one in this folder, write ./{typed}", found.display());
        return is_other.then_some(Slip::Likely(text));
    }
    let text = match Language::of(program) {
        _ if !program.exists() => return None,
        _ if program.is_dir() => {
            format!("it is a folder; for a folder of submissions, give --class {typed}")
        }
        Some(Language::Python) if !can_start(program) => {
            format!("it is source code; write -- python3 {typed}")
        }
        Some(language) if !can_start(program) => {
            format!(
                "it is source code; compile it first with {} {typed}, and write -- ./a.out",
                language.tool()
            )
        }
        _ if is_bare => format!("it is in this folder and not on the PATH; write ./{typed}"),
        _ if !is_executable(program) => {
            format!("it is not executable; name its interpreter before it, or run chmod +x {typed}")
        }
        _ => return None,
    };
    Some(Slip::Certain(format!("cannot run {name}: {text}")))
}

/// Whether they are several programs, as `class/*` or `*/a.out` would give.
fn is_glob(words: &[&Path]) -> bool {
    let is_program = |it: &&Path| is_executable(it) || (it.is_file() && Language::of(it).is_some());
    let are_alike = |a: &Path, b: &Path| a.parent() == b.parent() || a.file_name() == b.file_name();
    words.len() > 1 && words.iter().all(|it| is_program(it) && are_alike(it, words[0]))
}

fn can_start(file: &Path) -> bool {
    if Language::of(file).is_some() { is_ready(file) } else { is_executable(file) }
}
