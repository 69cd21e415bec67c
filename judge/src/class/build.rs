//! Making a command of a submission.

use std::{
    env,
    ffi::OsString,
    fs, io,
    os::unix::ffi::OsStringExt,
    path::{self, Path, PathBuf},
    sync::OnceLock,
    time::Duration,
};

use super::{
    Outcome,
    sources::{Recipe, Sources},
};
use crate::{
    excerpt::excerpt,
    grade::{
        Language, Limits, is_ready,
        run::{self, Mishap, Run},
    },
    process::{Launch, TempFolder},
};

const COMPILING: Duration = Duration::from_secs(10);
/// In the teacher's command, this stands for the submission.
const PLACE: &str = "{}";
const NO_COMMAND: &str = "it has no C, C++ or Python, and no command was given for other languages";

/// A submission that is ready to run.
pub struct Program {
    pub command: Vec<OsString>,
    /// The student's files that it is made of.
    pub files: Vec<PathBuf>,
    /// Whether the command starts with a file of the student's, and not with one of the teacher's tools.
    pub is_own: bool,
    _folder: TempFolder,
}

/// Why a submission cannot be run.
pub struct Refusal {
    pub outcome: Outcome,
    pub cause: String,
    /// What the compiler said.
    pub messages: String,
}

impl Refusal {
    fn no_program(cause: impl ToString) -> Refusal {
        Refusal { outcome: Outcome::NoProgram, cause: cause.to_string(), messages: String::new() }
    }
}

pub struct Builder<'a> {
    /// The teacher's command for other languages.
    other: Option<&'a [String]>,
    headers: &'a [PathBuf],
    python: OnceLock<OsString>,
}

impl<'a> Builder<'a> {
    pub fn new(other: Option<&'a [String]>, headers: &'a [PathBuf]) -> Builder<'a> {
        Builder { other, headers, python: OnceLock::new() }
    }

    /// The outer error is not the student's fault: a missing compiler, say, or a full disk.
    pub fn build(&self, submission: &Path) -> io::Result<Result<Program, Refusal>> {
        let (recipe, sources) =
            match Sources::list(submission).and_then(|it| Ok((it.recipe()?, it))) {
                Ok(found) => found,
                Err(error) => return Ok(Err(Refusal::no_program(error))),
            };
        let folder = TempFolder::new()?;
        let home = folder.path();
        let files = match &recipe {
            Recipe::Compile(units) => units.clone(),
            Recipe::Python(file) | Recipe::Other(file) => vec![file.clone()],
        };
        let (command, refusal) = match recipe {
            Recipe::Compile(units) => {
                let program = home.join("program");
                let command = self.compiler(&sources, &units, &program, home)?;
                (vec![program.into()], compile(command, &sources)?)
            }
            Recipe::Python(script) => {
                sources.copy_to(home)?;
                let python = self.python()?;
                let check =
                    vec![python.clone(), "-Im".into(), "py_compile".into(), script.clone().into()];
                (vec![python, home.join(script).into()], compile(check, &sources)?)
            }
            Recipe::Other(path) => {
                sources.copy_to(home)?;
                let path = home.join(path);
                let command = match self.other {
                    Some(words) => filled_in(words, &path),
                    None if is_ready(&path) => vec![path.into()],
                    None => return Ok(Err(Refusal::no_program(NO_COMMAND))),
                };
                (command, None)
            }
        };
        let is_own = Path::new(&command[0]).starts_with(home);
        Ok(refusal.map_or(Ok(Program { command, files, is_own, _folder: folder }), Err))
    }

    /// The command that compiles `units`. The class's headers are copied to `headers` for it.
    fn compiler(
        &self,
        sources: &Sources,
        units: &[PathBuf],
        program: &Path,
        headers: &Path,
    ) -> io::Result<Vec<OsString>> {
        let is_cpp = |unit: &PathBuf| Language::of(unit) == Some(Language::Cpp);
        let mut command = if units.iter().any(is_cpp) {
            tool("CXX", Language::Cpp)?
        } else {
            tool("CC", Language::C)?
        };
        for header in self.headers {
            fs::copy(header, headers.join(header.file_name().unwrap_or_default()))?;
        }
        // After the system's, so that a student's `string.h` hides nothing.
        for folder in sources.header_folders().into_iter().chain([headers]) {
            command.extend(["-idirafter".into(), folder.into()]);
        }
        for unit in units {
            command.extend([
                "-x".into(),
                if is_cpp(unit) { "c++" } else { "c" }.into(),
                unit.into(),
            ]);
        }
        command.extend(["-o".into(), program.into(), "-lm".into()]);
        Ok(command)
    }

    /// The interpreter itself: a version manager's script is slow, and needs the teacher's variables.
    fn python(&self) -> io::Result<OsString> {
        if let Some(python) = self.python.get() {
            return Ok(python.clone());
        }
        let mut command = tool("PYTHON", Language::Python)?;
        command.extend(["-Ic", "import sys; sys.stdout.write(sys.executable)"].map(OsString::from));
        let run = run_tool(Launch::here(command))?;
        if run.mishap.is_some() {
            let said = String::from_utf8_lossy(&run.stderr);
            return Err(io::Error::other(format!("cannot run Python: {}", said.trim())));
        }
        Ok(self.python.get_or_init(|| OsString::from_vec(run.stdout)).clone())
    }
}

/// The words of `variable`, or the usual tool.
fn tool(variable: &str, language: Language) -> io::Result<Vec<OsString>> {
    let line = env::var(variable).ok().filter(|it| !it.trim().is_empty());
    let words =
        shlex::split(line.as_deref().unwrap_or(language.tool())).filter(|it| !it.is_empty());
    let words = words.ok_or_else(|| io::Error::other(format!("{variable} is not a command")))?;
    // It runs in another folder.
    let rooted = |word: String| {
        let is_path = word.contains('/') && Path::new(&word).exists();
        Ok(if is_path { path::absolute(word)?.into() } else { word.into() })
    };
    words.into_iter().map(rooted).collect()
}

fn run_tool(launch: Launch) -> io::Result<Run> {
    let name = launch.command[0].clone();
    run::run(launch, "", Limits::in_class(COMPILING))
        .map_err(|error| io::Error::other(format!("cannot run {}: {error}", name.display())))
}

/// Runs `command` in a copy of the sources, so that its messages have the student's own paths.
fn compile(command: Vec<OsString>, sources: &Sources) -> io::Result<Option<Refusal>> {
    let folder = TempFolder::new()?;
    sources.copy_to(folder.path())?;
    let mut launch = Launch::here(command);
    launch.environment.push(("TMPDIR".into(), folder.path().into()));
    launch.folder = Some(folder);
    let run = run_tool(launch)?;
    let messages = String::from_utf8_lossy(&run.stderr).into_owned();
    let cause = match run.mishap {
        None | Some(Mishap::LeftChildren) => return Ok(None),
        Some(Mishap::Timeout) => {
            format!("the compiler was still running after {} s", COMPILING.as_secs())
        }
        Some(Mishap::Memory) => "the compiler passed the limit of memory".to_owned(),
        Some(_) => {
            let signs = ["error:", "Error:", "undefined reference", "multiple definition"];
            let first = messages.lines().find(|line| signs.iter().any(|it| line.contains(it)));
            let first = excerpt(first.unwrap_or("the compiler failed").trim(), 200);
            format!("it does not compile: {first}")
        }
    };
    Ok(Some(Refusal { outcome: Outcome::CompileError, cause, messages }))
}

/// `words` with `path` in its place, or else at the end.
fn filled_in(words: &[String], path: &Path) -> Vec<OsString> {
    // Inside a word with spaces, it is part of a line of shell, where a student's file name must stay text.
    let text = path.to_string_lossy();
    let quoted = shlex::try_quote(&text).expect("a path has no NUL");
    let fill = |word: &String| match word.as_str() {
        PLACE => path.into(),
        _ if word.contains(char::is_whitespace) => word.replace(PLACE, &quoted).into(),
        _ => word.replace(PLACE, &text).into(),
    };
    let last = (!words.iter().any(|word| word.contains(PLACE))).then(|| path.into());
    words.iter().map(fill).chain(last).collect()
}
