use std::{
    ffi::OsStr,
    fs,
    io::Write,
    path::{Path, PathBuf},
    process::{Command, Stdio},
    sync::OnceLock,
};

use flipko_corpus::Reader;
use flipko_formats::records::Record;
pub use flipko_testkit::{has_program, releases_with, root, shared};
use serde_json::Value;
use tempfile::TempDir;

/// The folder with the command and both libraries. `cargo test` does not build them by itself.
///
/// They are built as the tests are, with overflow checks. `FLIPKO_BUILT` names a folder to test
/// instead, such as that of a release build.
pub fn built() -> &'static Path {
    static GIVEN: OnceLock<Option<PathBuf>> = OnceLock::new();
    let given = GIVEN.get_or_init(|| Some(root().join(std::env::var_os("FLIPKO_BUILT")?)));
    given.as_deref().unwrap_or_else(build)
}

fn build() -> &'static Path {
    static BUILD: OnceLock<(PathBuf, Ran)> = OnceLock::new();
    let (folder, build) = BUILD.get_or_init(|| {
        let target = Path::new(env!("CARGO_TARGET_TMPDIR")).parent().unwrap();
        let mut cargo = Command::new(env!("CARGO"));
        // Naming a test keeps the features that tests turn on, so no dependency is built twice.
        cargo.args(["build", "--locked", "--lib", "--bins", "--test", "product"]);
        cargo.arg("--target-dir").arg(target);
        (target.join("debug"), run(cargo.current_dir(root()), ""))
    });
    assert_eq!(build.code, Some(0), "{}", build.stderr);
    folder
}

#[derive(Debug)]
pub struct Ran {
    pub code: Option<i32>,
    pub stdout: String,
    pub stderr: String,
}

impl Ran {
    #[track_caller]
    pub fn success(self) -> String {
        assert_eq!(self.code, Some(0), "{}{}", self.stdout, self.stderr);
        self.stdout
    }

    /// Asserts the exit code, and that stderr has `words`.
    #[track_caller]
    pub fn fails(self, code: i32, words: &str) -> Ran {
        assert!(
            self.code == Some(code) && self.stderr.contains(words),
            "wanted {words:?}: {self:#?}"
        );
        self
    }

    pub fn rows(&self) -> Vec<Value> {
        self.stdout.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
    }
}

pub fn run(command: &mut Command, input: impl AsRef<[u8]>) -> Ran {
    command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
    let (mut child, input) = (command.spawn().unwrap(), input.as_ref());
    let mut stdin = child.stdin.take().unwrap();
    let output = std::thread::scope(|scope| {
        scope.spawn(move || stdin.write_all(input));
        child.wait_with_output().unwrap()
    });
    let text = |bytes: Vec<u8>| String::from_utf8_lossy(&bytes).into_owned();
    Ran { code: output.status.code(), stdout: text(output.stdout), stderr: text(output.stderr) }
}

pub fn command() -> Command {
    Command::new(built().join("flipko"))
}

/// Runs the command with arguments parted by spaces.
pub fn flipko(args: &str, input: impl AsRef<[u8]>) -> Ran {
    run(command().args(args.split_whitespace()), input)
}

/// A folder to work in, where `flipko` is on the path.
pub struct Scratch(TempDir);

impl Scratch {
    pub fn new() -> Scratch {
        Scratch(TempDir::new().unwrap())
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    pub fn write(&self, name: &str, content: impl AsRef<[u8]>) -> &Scratch {
        fs::create_dir_all(self.path(name).parent().unwrap()).unwrap();
        fs::write(self.path(name), content).unwrap();
        self
    }

    pub fn read(&self, name: &str) -> String {
        fs::read_to_string(self.path(name)).unwrap()
    }

    pub fn names(&self) -> Vec<String> {
        let entries = fs::read_dir(self.0.path()).unwrap();
        let mut names: Vec<_> =
            entries.map(|e| e.unwrap().file_name().into_string().unwrap()).collect();
        names.sort();
        names
    }

    /// Runs a line of shell. `$ROOT` is the checkout and `$LIB` the folder of the libraries.
    pub fn shell(&self, line: &str, input: impl AsRef<[u8]>) -> Ran {
        let path = format!("{}:{}", built().display(), std::env::var("PATH").unwrap());
        let mut bash = Command::new("bash");
        bash.args(["-e", "-o", "pipefail", "-c", line])
            .current_dir(self.0.path())
            .env("PATH", path);
        run(bash.env("ROOT", root()).env("LIB", built()).env_remove("LD_LIBRARY_PATH"), input)
    }

    pub fn sh(&self, line: &str) -> Ran {
        self.shell(line, "")
    }
}

/// The system's C compiler, with warnings as errors, as words of shell.
pub fn cc() -> String {
    let host = run(Command::new("rustc").args(["--print", "host-tuple"]), "").success();
    let mut build = cc::Build::new();
    let compiler = build
        .target(host.trim())
        .host(host.trim())
        .opt_level(1)
        .cargo_metadata(false)
        .get_compiler();
    format!("{} -std=c99 -g -Wall -Wextra -Werror", compiler.path().display())
}

/// Links against the shared library.
pub const SHARED: &str = r#"-L"$LIB" -Wl,-rpath,"$LIB" -lflipko"#;
/// Links against the static one.
pub const STATIC: &str = r#""$LIB/libflipko.a" -lpthread -ldl -lm"#;

pub struct Case {
    pub name: String,
    pub args: Vec<String>,
    pub input: String,
    pub output: String,
}

/// The cases of one file of `../shared/data/exercises`; none if it is missing.
pub fn cases(file: &str) -> Vec<Case> {
    let Some(path) = shared(&format!("data/exercises/{file}.jsonl")) else { return Vec::new() };
    let case = |line: &str| {
        let json: Value = serde_json::from_str(line).unwrap();
        let text = |value: &Value| value.as_str().unwrap().to_owned();
        let args =
            json["args"].as_array().map(|args| args.iter().map(text).collect()).unwrap_or_default();
        Case {
            name: text(&json["name"]),
            args,
            input: text(&json["input"]),
            output: text(&json["output"]),
        }
    };
    fs::read_to_string(path).unwrap().lines().map(case).collect()
}

pub fn check_json(path: impl AsRef<OsStr>) -> Ran {
    run(command().args(["check", "--json"]).arg(path), "")
}

/// Each game of a file's content, or the text of its error.
pub fn read(bytes: impl AsRef<[u8]>) -> Vec<Result<Record, String>> {
    let entries = Reader::from_bytes("test", bytes.as_ref().to_vec());
    entries.map(|entry| entry.parse().map_err(|error| error.to_string())).collect()
}

#[track_caller]
pub fn one(bytes: impl AsRef<[u8]>) -> Record {
    let [record] = read(bytes).try_into().unwrap();
    record.unwrap()
}

pub fn utf16(text: &str, to_bytes: fn(u16) -> [u8; 2]) -> Vec<u8> {
    format!("\u{FEFF}{text}").encode_utf16().flat_map(to_bytes).collect()
}

/// `text` as editors and other systems save it.
pub fn resavings(text: &str) -> Vec<Vec<u8>> {
    let texts = [
        text.replace('\n', "\r\n"),
        text.replace('\n', "\r"),
        text.replace('\n', " \n\n"),
        format!("\u{FEFF}{text}"),
        format!("\n\n{}", text.trim_end()),
    ];
    let wide =
        [utf16(text, u16::to_le_bytes), utf16(&text.replace('\n', "\r\n"), u16::to_be_bytes)];
    texts.into_iter().map(String::into_bytes).chain(wide).collect()
}
