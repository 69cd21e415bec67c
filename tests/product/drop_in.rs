//! The library in place of the four functions of an unchanged `main.c`.

use std::{fs, path::Path, process::Command};

use flipko_core::simd::Simd;

use crate::support::*;

const EMPTY: &str = "________________________________________________________________\n";

pub fn example() -> String {
    fs::read_to_string(root().join("examples/reversi.txt")).unwrap()
}

/// Which of the three calls of `main` reach the library. Only the library's functions complain:
/// of a board cut short, of a move off the board, and of a full disk.
pub fn calls_that_reach_the_library(scratch: &Scratch) -> [bool; 3] {
    let probes = [
        ("CreateBoard", "x o".to_owned(), "/dev/null"),
        ("PlaceStone", format!("{EMPTY}x 0 8"), "/dev/null"),
        ("PrintBoard", format!("{EMPTY}x 0 0"), "/dev/full"),
    ];
    probes.map(|(name, input, stdout)| {
        // The exercise's own CreateBoard spins for ever at the end of its input.
        let ran = scratch.shell(&format!("ulimit -t 1; ./main > {stdout}"), input);
        ran.stderr.contains(&format!("flipko: {name}: "))
    })
}

fn every_route(source: &Path) {
    let source = source.display();
    for compiler in ["gcc", "clang"].into_iter().filter(|compiler| has_program(compiler)) {
        for level in ["-O0", "-O2"] {
            let cc = format!("{compiler} {level} -w");
            let pull = "-Wl,-u,CreateBoard,-u,PlaceStone,-u,UpdateBoardInDir,-u,PrintBoard";
            let routes = [
                format!(
                    r#"{cc} -include "$ROOT/include/flipko_override.h" -c "{source}" -o main.o; {cc} {pull} {STATIC} main.o -o main"#
                ),
                format!(
                    r#"{cc} -fPIC -shared -fsemantic-interposition "{source}" -o libmain.so; {cc} -Wl,--no-as-needed {SHARED} "$PWD/libmain.so" -o main"#
                ),
            ];
            for route in routes {
                let scratch = Scratch::new();
                scratch.sh(&route).success();
                assert_eq!(calls_that_reach_the_library(&scratch), [true; 3], "{route}");
                assert_eq!(
                    scratch.shell("./main", example()).success(),
                    flipko("reversi", example()).success()
                );
            }
        }
    }
    let scratch = Scratch::new();
    scratch.sh(&format!(r#"cc -w "{source}" -o main"#)).success();
    assert_eq!(calls_that_reach_the_library(&scratch), [false; 3]);
}

#[test]
fn the_exercises_own_file_reaches_the_library_by_every_route() {
    shared("seed/main.c").inspect(|source| every_route(source));
}

#[test]
fn the_projects_own_file_reaches_the_library_by_every_route() {
    every_route(&root().join("c-harness/reversi.c"));
}

/// The exercise's file without the bodies of `functions`.
fn without_bodies(source: &str, functions: &[&str]) -> String {
    functions.iter().fold(source.to_owned(), |source, name| {
        let start = source.rfind(&format!("\nvoid {name}(")).unwrap();
        format!("{}{}", &source[..start], source[start..].split_once("\n}").unwrap().1)
    })
}

#[test]
fn the_exercises_own_file_links_plainly_once_its_bodies_are_deleted() {
    let Some(source) = shared("seed/main.c").map(|path| fs::read_to_string(path).unwrap()) else {
        return;
    };
    let names = ["CreateBoard", "UpdateBoardInDir", "PlaceStone", "PrintBoard"];
    let routes =
        [(4, SHARED, [true; 3]), (4, STATIC, [true; 3]), (2, SHARED, [true, false, false])];
    for compiler in ["gcc", "clang"].into_iter().filter(|compiler| has_program(compiler)) {
        for (level, (deleted, library, reached)) in
            ["-O0", "-O2"].into_iter().flat_map(|l| routes.map(|r| (l, r)))
        {
            let scratch = Scratch::new();
            scratch.write("main.c", without_bodies(&source, &names[..deleted]));
            scratch.sh(&format!("{compiler} {level} -w main.c {library} -o main")).success();
            assert_eq!(calls_that_reach_the_library(&scratch), reached);
            assert_eq!(
                scratch.shell("./main", example()).success(),
                flipko("reversi", example()).success()
            );
        }
    }
}

#[test]
fn a_caller_keeps_its_own_place_stone_and_print_board() {
    let expected =
        format!("own {}\n", flipko("reversi", example()).success().replace([' ', '\n'], ""));
    let renamed = format!("-DPlaceStone=OwnPlaceStone -DPrintBoard=OwnPrintBoard {STATIC}");
    for library in [SHARED, &renamed, &format!("-Wl,--allow-multiple-definition {STATIC}")] {
        let line = format!(
            r#"{} -DKEEP "$ROOT/c-harness/tests/bodies_deleted.c" {library}; ./a.out"#,
            cc()
        );
        assert_eq!(Scratch::new().shell(&line, example()).success(), expected);
    }
}

#[test]
fn the_run_script_links_a_file_and_runs_it() {
    for game in ["reversi", "go"] {
        let line = format!(
            r#"cd "$ROOT"; FLIPKO_LIB_DIR="$LIB" c-harness/run c-harness/{game}.c < examples/{game}.txt"#
        );
        let expected =
            Scratch::new().sh(&format!(r#"flipko {game} "$ROOT/examples/{game}.txt""#)).success();
        assert_eq!(Scratch::new().sh(&line).success(), expected);
    }
}

#[test]
fn every_reversi_case_through_a_pipe_between_scanf_and_printf() {
    let cases: Vec<_> = ["reversi", "reversi-unchecked"].into_iter().flat_map(cases).collect();
    let input: String =
        cases.iter().map(|case| format!("\n{}\n{}", case.name, case.input.trim_end())).collect();
    let output: String =
        cases.iter().map(|case| format!("{}: {}", case.name, case.output)).collect();
    let scratch = Scratch::new();
    scratch
        .sh(&format!(r#"{} -I"$ROOT/include" "$ROOT/c-harness/tests/many_cases.c" {STATIC}"#, cc()))
        .success();
    for path in Simd::available() {
        let ran = scratch
            .shell(&format!("FLIPKO_SIMD={path:?} ./a.out"), format!("{}{input}!", cases.len()));
        assert_eq!(ran.success(), format!("{output}end!"));
    }
}

#[test]
fn every_go_case_without_arguments_through_go_replay() {
    let scratch = Scratch::new();
    scratch.sh(&format!(r#"{} -I"$ROOT/include" "$ROOT/c-harness/go.c" {SHARED}"#, cc())).success();
    for case in cases("go").into_iter().filter(|case| case.args.is_empty()) {
        for path in Simd::available() {
            let ran = run(
                Command::new(scratch.path("a.out")).env("FLIPKO_SIMD", path.name()),
                &case.input,
            );
            assert_eq!(ran.success(), case.output, "{} on {path:?}", case.name);
        }
    }
}

#[test]
fn the_run_script_reaches_the_library_or_refuses() {
    let source = fs::read_to_string(root().join("c-harness/reversi.c")).unwrap();
    let run = |name: &str, source: String| {
        let line = format!(r#"FLIPKO_LIB_DIR="$LIB" CFLAGS=-O2 "$ROOT/c-harness/run" {name}"#);
        Scratch::new().write(name, source).shell(&line, example())
    };
    if has_program("c++") {
        assert_eq!(run("a.cpp", source.clone()).success(), flipko("reversi", example()).success());
        let overloaded =
            source.replace("PrintBoard(char cells[8][8])", "PrintBoard(const char cells[8][8])");
        run("a.cpp", overloaded).fails(1, "would run its own PrintBoard");
    }
    let renamed = source.replace("Board", "Grid").replace("Stone", "Disc");
    run("a.c", renamed).fails(1, "would not reach the library");
}
