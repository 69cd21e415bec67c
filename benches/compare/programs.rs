//! Building the programs, and the command that runs each side.

use std::{
    path::{Path, PathBuf},
    process::Command,
};

use flipko_core::simd::Simd;

use crate::{
    Args, built,
    row::{RELEASE, Side},
};

const ROOT: &str = env!("CARGO_MANIFEST_DIR");
const C_SOURCES: [&str; 3] = ["bench.c", "bench_calls.c", "bench_games.c"];

fn c_program(name: &str) -> PathBuf {
    Path::new(env!("CARGO_TARGET_TMPDIR")).join(format!("bench-{name}"))
}

fn succeed(command: &mut Command) {
    assert!(command.status().unwrap().success(), "{command:?} failed");
}

fn compile(name: &str, include: &Path, library: &Path) {
    let mut cc = Command::new("cc");
    cc.arg("-O2").arg("-I").arg(include);
    cc.args(C_SOURCES.map(|source| Path::new(ROOT).join("c-harness").join(source)));
    cc.arg("-o").arg(c_program(name));
    cc.arg("-L").arg(library).arg(format!("-Wl,-rpath,{}", library.display())).arg("-lflipko");
    succeed(&mut cc);
}

/// Builds the command and the C program, as users would, and the C program for the last release too.
pub fn build(args: &Args) {
    let mut cargo = Command::new(env!("CARGO"));
    cargo.args(["build", "--release", "--quiet", "--target-dir"]).arg(built().parent().unwrap());
    succeed(cargo.current_dir(ROOT));
    compile("flipko", &Path::new(ROOT).join("include"), &built());
    if let Some(release) = args.paths_of(RELEASE).pop() {
        compile(RELEASE, release, release);
    }
}

fn command(program: &Path, words: &[&str]) -> Command {
    let mut command = Command::new(program);
    command.args(words);
    command
}

fn in_rust(program: &Path, work: &str, threads: usize) -> Command {
    command(program, &["--work", &threads.to_string(), work])
}

fn in_c(name: &str, work: &str) -> Command {
    let mut command = command(&c_program(name), &[work]);
    // Cargo points this at the checkout's library, which would then stand in for the release's.
    command.env_remove("LD_LIBRARY_PATH");
    command
}

fn in_python(work: &str, args: &Args) -> Command {
    command(&args.python, &[&format!("{ROOT}/benches/python_work.py"), work])
}

fn in_release(side: &Side, release: &Path, args: &Args) -> Option<Command> {
    match *side {
        Side::Rust(work, threads) => Some(in_rust(&release.join("compare"), work, threads)),
        Side::C(work) => Some(in_c(RELEASE, work)),
        Side::Python(work) => {
            let mut command = in_python(work, args);
            command.env("PYTHONPATH", release.join("python"));
            Some(command)
        }
        _ => None,
    }
}

/// A command for each program that was given for `side`. It lacks only the workload's path.
pub fn commands(side: &Side, path: Simd, args: &Args) -> Vec<Command> {
    let this = std::env::current_exe().unwrap();
    match side {
        Side::Rust(work, threads) => vec![in_rust(&this, work, *threads)],
        Side::GoGameBoard(work) => vec![command(&this, &["--work", "peer", work])],
        Side::C(work) => vec![in_c("flipko", work)],
        Side::Python(work) => vec![in_python(work, args)],
        Side::Solver(name) => vec![crate::callers::solver(name)],
        Side::Policy(name, side) => crate::callers::policy(name, *side).into_iter().collect(),
        Side::Given(name, work) => {
            let built_for = if path.name() == "avx512" { "avx512" } else { "avx2" };
            let mut programs = args.paths_of(name);
            programs.extend(args.paths_of(&format!("{name}@{built_for}")));
            programs.into_iter().map(|program| command(program, &[work])).collect()
        }
        Side::Released(side) => {
            let release = args.paths_of(RELEASE).pop();
            release.and_then(|release| in_release(side, release, args)).into_iter().collect()
        }
    }
}
