//! Telling what kind of program a file is.

use std::{fs::File, io::Read, os::unix::fs::PermissionsExt, path::Path};

/// How scripts, and the programs of Linux and macOS, begin.
const PROGRAM_STARTS: [&[u8]; 3] = [b"#!", b"\x7fELF", b"\xcf\xfa\xed\xfe"];

/// Those that need no command from the teacher.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Language {
    C,
    Cpp,
    Python,
}

impl Language {
    /// By the file's name.
    pub fn of(file: &Path) -> Option<Language> {
        let extension = file.extension()?.to_str()?;
        match &*extension.to_ascii_lowercase() {
            "c" if extension == "c" => Some(Language::C),
            "c" | "cc" | "cpp" | "cxx" | "c++" => Some(Language::Cpp),
            "py" => Some(Language::Python),
            _ => None,
        }
    }

    /// The usual name of its compiler or interpreter.
    pub fn tool(self) -> &'static str {
        match self {
            Language::C => "cc",
            Language::Cpp => "c++",
            Language::Python => "python3",
        }
    }
}

pub(super) fn is_executable(file: &Path) -> bool {
    file.metadata().is_ok_and(|it| it.is_file() && it.permissions().mode() & 0o111 != 0)
}

/// Whether it runs as it is. Files from another system's disk are all executable, so its start counts too.
pub(crate) fn is_ready(file: &Path) -> bool {
    let mut start = [0; 4];
    is_executable(file)
        && File::open(file).and_then(|mut it| it.read_exact(&mut start)).is_ok()
        && PROGRAM_STARTS.iter().any(|it| start.starts_with(it))
}
