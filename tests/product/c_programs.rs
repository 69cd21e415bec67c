//! The C API from C: plainly, and under checkers.

use crate::support::*;

/// Builds a program of `c-harness` and runs it. `how` stands before the program.
fn build_and_run(compiler: &str, source: &str, how: &str, input: &str) -> Ran {
    let build =
        format!(r#"{compiler} -I"$ROOT/include" "$ROOT/c-harness/{source}.c" {SHARED} -lpthread"#);
    Scratch::new().shell(&format!("{build} && {how} ./a.out scratch.txt"), input)
}

fn every_program(compiler: &str, how: &str) {
    let reversi = std::fs::read_to_string(root().join("examples/reversi.txt")).unwrap();
    let programs = [
        ("tests/api", ""),
        ("tests/ending", ""),
        ("tests/files", ""),
        ("tests/find", ""),
        ("tests/lists", ""),
        ("tests/reversi", ""),
        ("tests/search", ""),
        ("tests/self_play", ""),
        ("tests/training", ""),
        ("tests/networks", ""),
        ("tests/tree", ""),
        ("tests/threads", ""),
        ("tests/verdict", ""),
        ("tests/view", ""),
        ("tests/copies", ""),
        ("go", "1 1 1"),
        ("tests/bodies_deleted", &reversi),
    ];
    for (source, input) in programs {
        build_and_run(compiler, source, how, input).success();
    }
    let faults = build_and_run(compiler, "tests/exercise_faults", how, "");
    assert!(faults.stderr.lines().all(|line| line.starts_with("flipko: ")), "{faults:#?}");
    assert_eq!((faults.stderr.lines().count(), faults.success().as_str()), (19, ""));
}

/// With `CC` and `FLIPKO_BUILT` for another machine, `FLIPKO_EMULATOR` runs the programs.
#[test]
fn the_harness_passes() {
    every_program(&cc(), "${FLIPKO_EMULATOR:-}");
}

#[test]
fn the_harness_is_clean_under_valgrind() {
    if has_program("valgrind") {
        every_program(&cc(), "valgrind -q --error-exitcode=9 --leak-check=full");
    }
}

#[test]
fn the_harness_is_clean_under_the_sanitizers() {
    if has_program("clang") {
        // Older sanitizers fail at start-up when the kernel randomises addresses widely.
        every_program(
            "clang -g -fsanitize=address,undefined -fno-sanitize-recover=all",
            "setarch -R",
        );
    }
}

#[test]
fn threads_are_clean_under_helgrind() {
    if has_program("valgrind") {
        build_and_run(&cc(), "tests/threads", "valgrind -q --tool=helgrind --error-exitcode=9", "")
            .success();
    }
}

#[test]
fn a_policy_plays_the_same_games_on_flipko_as_on_its_authors_board() {
    let Some(policy) = flipko_testkit::shared("trials/policy/policy.c") else { return };
    for (side, games) in [(9, 1000), (19, 100)] {
        let [ours, theirs] = ["$ROOT/benches/policy/board.h", "own_board.h"].map(|board| {
            let flags = format!(r#"-O1 -DN={side} -DBOARD="\"{board}\"" -I"$ROOT/include""#);
            let build = format!(r#"cc {flags} "{}" {SHARED}"#, policy.display());
            Scratch::new().sh(&format!("{build} && ./a.out {games} | cut -d' ' -f1,2")).success()
        });
        assert_eq!(ours, theirs);
    }
}
