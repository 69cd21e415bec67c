//! `examples/solver.c`, timed on flipko's shared library and on plain bitboards.

use std::{
    path::{Path, PathBuf},
    process::Command,
};

/// Builds the solver on the bitboards called `name`: `flipko`, or else the plain ones. Both get the
/// same compiler and flags.
pub fn program(name: &str) -> PathBuf {
    let program = Path::new(env!("CARGO_TARGET_TMPDIR")).join(format!("solver-{name}"));
    let mut cc = Command::new("cc");
    cc.args(["-O3", "-march=native", "-Iinclude", "benches/solver/timed.c", "-o"]).arg(&program);
    if name == "flipko" {
        let library = crate::built();
        cc.arg("-L").arg(&library).arg(format!("-Wl,-rpath,{}", library.display())).arg("-lflipko");
    } else {
        cc.arg("-DPLAIN");
    }
    assert!(cc.current_dir(env!("CARGO_MANIFEST_DIR")).status().unwrap().success());
    program
}
