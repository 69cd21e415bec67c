//! `flipko reversi`, `flipko go` and `flipko perft`.

use flipko_core::simd::Simd;

use crate::support::*;

const START: &str =
    "________\n________\n________\n___ox___\n___xo___\n________\n________\n________\n";

#[test]
fn every_case_matches_on_every_path() {
    // An emulated command is slow to start, and has one path.
    let is_emulated = std::env::var_os("FLIPKO_EMULATOR").is_some();
    let stride = if is_emulated { 8 } else { 1 };
    let paths = if is_emulated { vec![Simd::active()] } else { Simd::available() };
    for (file, game) in [("reversi", "reversi"), ("go", "go"), ("go-article", "go")] {
        for case in cases(file).into_iter().step_by(stride) {
            for path in &paths {
                let ran = run(
                    command().arg(game).args(&case.args).env("FLIPKO_SIMD", path.name()),
                    &case.input,
                );
                assert_eq!(ran.success(), case.output, "{file} {} on {path:?}", case.name);
            }
        }
    }
}

#[test]
fn the_command_refuses_the_illegal_reversi_cases() {
    for case in cases("reversi-unchecked") {
        assert_eq!(flipko("reversi", &case.input).fails(1, "line 9: ").stdout, "");
    }
}

#[test]
fn the_version_names_the_path_in_use() {
    for path in Simd::available() {
        let version = run(command().arg("--version").env("FLIPKO_SIMD", path.name()), "").success();
        assert_eq!(version, format!("flipko {} ({path:?})\n", env!("CARGO_PKG_VERSION")));
    }
    run(command().arg("go").env("FLIPKO_SIMD", "avx9"), "").fails(2, "portable, avx2, avx512");
}

#[test]
fn pasted_input_gives_the_clean_result() {
    let reversi = format!("{}x 2 3\no 2 2\no 2 4\n", START.replace('_', "_ "));
    for (game, clean) in [("reversi", reversi.as_str()), ("go", "1 1 1\n2 1 2\n2 2 1\n")] {
        let expected = flipko(game, clean).success();
        let spacings =
            ["\t", "\u{A0}", "\u{3000}", ",", ", ", "，", "\n"].map(|gap| clean.replace(' ', gap));
        let typed = spacings.into_iter().chain([clean.to_uppercase(), clean.replace('2', "２")]);
        for input in typed.map(String::into_bytes).chain(resavings(clean)) {
            assert_eq!(
                flipko(game, &input).success(),
                expected,
                "{:?}",
                String::from_utf8_lossy(&input)
            );
        }
    }
}

#[test]
fn bad_input_is_an_error_that_names_the_line() {
    let go = [
        ("1 1 1\n3 1 2\n", "line 2: the colour is 3"),
        ("1 1 1\r\r1 0 2", "line 3: row 0 is off the 9x9 board"),
        ("1 1 1\r\n1 2 10\r\n", "line 2: column 10 is off"),
        ("1 1 1\n\nresign\n", "line 3: expected a colour, 1 or 2, found \"resign\""),
        ("1 1 1\n2 2\n\n", "line 2: the triple is cut off"),
        ("1 1 1\n2 2\n1 5 5\n", "line 2: a triple seems to be cut off"),
        ("1 1 99999999999999999999", "line 1: expected a column"),
        ("1 1.5 1", "line 1: expected a row"),
    ];
    for (input, message) in go {
        assert_eq!(flipko("go", input).fails(1, message).stdout, "");
    }
    let reversi = [
        ("x 2 3\nx 3 3", "line 10: x 3 3 is illegal: the point is occupied"),
        ("x 0 0", "line 9: x 0 0 is illegal: the move flips no disc"),
        ("x -1 3", "off the board"),
        ("x 2", "line 9: the move is cut off"),
        ("black 2 3", "line 9: expected the player"),
        ("_ x 2 3", "more than 64 cells"),
        ("", "line 8: a move must follow"),
    ];
    for (moves, message) in reversi {
        assert_eq!(flipko("reversi", format!("{START}{moves}")).fails(1, message).stdout, "");
    }
    flipko("reversi", "x o\n_ ?").fails(1, "line 2: expected a cell");
    flipko("reversi", "x o\n_").fails(1, "line 2: the board is cut off after 3");
    flipko("go no-such-file", "").fails(1, "no-such-file: cannot read");
    flipko("go --size 26", "").fails(2, "1 to 25");
}

#[test]
fn a_row_with_the_wrong_number_of_cells_is_named() {
    for (line, row) in (1..=8).flat_map(|line| ["_______", "_________"].map(|row| (line, row))) {
        let mut rows: Vec<_> = START.lines().collect();
        rows[line - 1] = row;
        flipko("reversi", rows.join("\n") + "\nx 2 3\n").fails(1, &format!("line {line}: "));
    }
    let wrapped = START.replacen("\n_", "_\n", 1) + "x 2 3";
    assert_eq!(
        flipko("reversi", wrapped).success(),
        flipko("reversi", format!("{START}x 2 3")).success()
    );
}

/// What a terminal shows if `typed` is typed into the command, until it shows `awaited`. The input
/// does not end before that.
fn at_a_terminal(command: &str, typed: &str, awaited: &str) -> String {
    let wait =
        format!("for _ in $(seq 500); do grep -qsF '{awaited}' shown && break; sleep 0.02; done");
    let line = format!(
        "(cat typed; {wait}; cp shown early) | script -qec 'flipko {command}' /dev/null > shown"
    );
    let scratch = Scratch::new();
    scratch.write("typed", typed).sh(&line).success();
    assert!(scratch.read("early").contains(awaited), "{}", scratch.read("shown"));
    scratch.read("shown")
}

#[test]
fn at_a_terminal_each_move_is_answered_at_once_and_a_slip_can_be_retyped() {
    if !has_program("script") {
        return;
    }
    let typed = format!("_______\n{START}x 2\nx 0 0\nx 2 3\n");
    let shown = at_a_terminal("reversi", &typed, "_ _ _ x x _ _ _");
    for words in ["paste the board", "this one has 7", "Type a move", "cut off", "flips no disc"] {
        assert!(shown.contains(words), "{words}: {shown}");
    }
    let shown =
        at_a_terminal("go --size 2 --explain", "1 1\n2 1 1 1 3 3\n1 1 2\n", "line 3: White");
    assert_eq!(shown.matches("Type that line again").count(), 2, "{shown}");
    assert!(shown.contains("1 + o"), "{shown}");
}

#[test]
fn explain_tells_captures_and_skips() {
    let ran = flipko("go --explain", "1 1 1\n2 1 2\n2 2 1\n1 1 1\n1 1 2\n");
    let lines: Vec<_> = ran.stderr.lines().collect();
    assert_eq!(lines[0], "line 1: White at (1, 1) captures nothing");
    assert_eq!(lines[2], "line 3: Black at (2, 1) captures 1: (1, 1)");
    assert!(
        lines[3].contains("skipped: suicide")
            && lines[4].contains("skipped: the point is occupied")
    );
}

#[test]
fn the_superko_rules_differ_on_send_two_return_one() {
    let input = "2 1 2 1 2 1 2 2 3 1 2 2 2 1 4 1 5 5 2 1 1 1 1 3 2 1 2";
    for (rule, is_skipped) in [("simple", false), ("situational", false), ("positional", true)] {
        let ran = flipko(&format!("go --explain --ko {rule}"), input);
        assert_eq!((ran.code, ran.stderr.contains("skipped: superko")), (Some(0), is_skipped));
    }
}

#[test]
fn ten_million_moves_stream_in_little_memory() {
    let line = "(yes '1 1 1 2 1 2 2 2 1 1 2 2 1 1 3' || true) | head -n 2000000 | (ulimit -d 8192; flipko go --size 3)";
    assert_eq!(Scratch::new().sh(line).success().lines().count(), 4);
}

#[test]
fn a_closed_pipe_is_quiet_and_a_full_disk_is_not() {
    let (reader, writer) = std::io::pipe().unwrap();
    drop(reader);
    for args in [&["go", "/dev/null"][..], &["perft", "go", "1"], &["completions", "bash"]] {
        let output = command().args(args).stdout(writer.try_clone().unwrap()).output().unwrap();
        assert_eq!((output.status.code(), output.stderr), (Some(0), Vec::new()));
    }
    Scratch::new().sh("flipko go > /dev/full").fails(1, "cannot write stdout");
}

#[test]
fn perft_prints_the_count_alone() {
    for path in Simd::available() {
        let ran =
            run(command().args(["perft", "reversi", "11"]).env("FLIPKO_SIMD", path.name()), "");
        assert_eq!(ran.success(), "212258800\n");
    }
    assert_eq!(
        flipko("perft go 100 --size 3x1 --rules tromp-taylor --jobs 1", "").success(),
        "907\n"
    );
    flipko("perft reversi 3 --size 5", "").fails(2, "4x4, 6x6 and 8x8");
}

#[test]
fn every_command_has_an_example_in_its_help() {
    for name in [
        "reversi",
        "go",
        "cases",
        "grade",
        "check",
        "find",
        "show",
        "score",
        "convert",
        "perft",
        "completions",
    ] {
        let help = flipko(&format!("{name} --help"), "").success();
        assert!(help.split_once("Example").unwrap().1.contains(&format!("flipko {name}")));
    }
    assert!(flipko("completions zsh", "").success().contains("tromp-taylor"));
}
