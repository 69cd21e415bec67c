//! Callers' own programs, each built on flipko's shared library and on a board of its own.

use std::{path::Path, process::Command};

/// Builds a program on the board called `name`: `flipko`, or else its own. Both get the same
/// compiler and flags.
fn build(title: &str, name: &str, source: &Path, defines: &[String]) -> Command {
    let program = Path::new(env!("CARGO_TARGET_TMPDIR")).join(format!("{title}-{name}"));
    let mut cc = Command::new("cc");
    cc.args(["-O3", "-march=native", "-Iinclude"])
        .args(defines)
        .arg(source)
        .arg("-o")
        .arg(&program);
    if name == "flipko" {
        let library = crate::built();
        cc.arg("-L").arg(&library).arg(format!("-Wl,-rpath,{}", library.display())).arg("-lflipko");
    }
    assert!(cc.current_dir(env!("CARGO_MANIFEST_DIR")).status().unwrap().success());
    Command::new(program)
}

/// `examples/solver.c`.
pub fn solver(name: &str) -> Command {
    let plain = (name != "flipko").then(|| "-DPLAIN".to_owned());
    build("solver", name, "benches/solver/timed.c".as_ref(), plain.as_slice())
}

/// The test data's playout policy, for about three million moves. It reads no workload.
pub fn policy(name: &str, side: usize) -> Option<Command> {
    let source = flipko_testkit::shared("trials/policy/policy.c")?;
    let board = if name == "flipko" { "<board.h>" } else { "\"own_board.h\"" };
    let defines =
        [format!("-DN={side}"), format!("-DBOARD={board}"), "-Ibenches/policy".to_owned()];
    let mut program = build(&format!("policy-{side}"), name, &source, &defines);
    program.arg((2_400_000 / (side * side)).to_string());
    Some(program)
}
