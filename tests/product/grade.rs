//! `flipko cases` and `flipko grade`.

use flipko_testkit::{go::Go, go::Repetition, reversi::Reversi};
use serde_json::Value;

use crate::support::*;

/// A folder with the solution of `exercise` as `./solution`.
fn with_solution(exercise: &str) -> Scratch {
    let scratch = Scratch::new();
    scratch
        .sh(&format!(r#"{} "$ROOT/c-harness/solutions/{exercise}.c" -o solution"#, cc()))
        .success();
    scratch
}

fn failures(ran: &Ran) -> Vec<Value> {
    ran.rows().into_iter().filter(|row| row["status"] != "ok").collect()
}

/// Each bug with the name of the first case that it fails.
fn every_bug_meets_its_rule(exercise: &str, bugs: &[(&str, &str)]) {
    let scratch = with_solution(exercise);
    let right = scratch.sh(&format!("flipko grade {exercise} --exact -- ./solution")).success();
    assert!(right.split(' ').next() == right.split(' ').nth(2), "{right}");
    for (bug, case) in bugs {
        let ran =
            scratch.sh(&format!("flipko grade {exercise} --random 0 --json -- ./solution {bug}"));
        let failed = failures(&ran.fails(1, "cases right"));
        assert_eq!(
            (&failed[0]["name"].as_str().unwrap()[4..], &failed[0]["status"]),
            (*case, &"wrong_board".into()),
            "{bug}"
        );
    }
}

#[test]
fn each_bug_of_reversi_is_caught_by_the_case_for_its_rule() {
    let bugs = [
        ("one-diagonal-missed", "direction-up-right"),
        ("always-black", "white-right"),
        ("first-line-missed", "closed-on-top-edge"),
        ("last-line-missed", "closed-on-right-edge"),
        ("first-direction", "from-top-left-corner"),
        ("one-disc", "run-of-2"),
        ("short-reach", "run-of-6"),
        ("last-own-disc", "first-own-disc"),
        ("missing-break", "past-own-disc"),
        ("gap-ignored", "gap-after-run"),
        ("edge-closes", "run-to-edge-right"),
        ("flat-index", "wrap-into-next-row"),
        ("negative-index", "wrap-round-left"),
        ("chain-reaction", "no-chain-reaction"),
    ];
    every_bug_meets_its_rule("reversi", &bugs);
}

#[test]
fn each_bug_of_go_is_caught_by_the_case_for_its_rule() {
    let bugs = [
        ("transposed", "black-stone"),
        ("alternates", "one-colour-twice"),
        ("overwrites", "occupied"),
        ("edge-is-liberty", "capture-on-top-edge"),
        ("short-chains", "capture-long-chain"),
        ("diagonals", "diagonal"),
        ("one-chain", "capture-two-chains"),
        ("flat-index", "capture-on-right-edge"),
        ("suicide-stays", "suicide"),
        ("suicide-takes-chain", "suicide-of-several"),
        ("suicide-first", "capture-ring"),
        ("no-ko", "ko-retaken-at-once"),
        ("skip-lifts-ko", "ko-after-skipped-move"),
        ("ko-for-ever", "ko-after-real-move"),
        ("ko-bars-both", "ko-filled"),
        ("snapback-is-ko", "snapback"),
        ("ko-after-any-capture", "no-ko-after-two"),
    ];
    every_bug_meets_its_rule("go", &bugs);
}

#[test]
fn random_cases_alone_catch_the_rare_rules() {
    let scratch = with_solution("go");
    for bug in ["no-ko", "skip-lifts-ko", "snapback-is-ko", "suicide-takes-chain", "one-chain"] {
        let ran = scratch.sh(&format!("flipko grade go --json -- ./solution {bug}"));
        assert!(failures(&ran).iter().any(|row| row["rule"].is_null()), "{bug}");
    }
}

#[test]
fn a_failure_is_shown_with_its_rule_its_input_and_both_boards() {
    let ran = with_solution("reversi").sh("flipko grade reversi --random 0 -- ./solution one-disc");
    let expected = "\
Case 038-run-of-2 fails: the board is wrong.
A run is flipped whole, however long; this one has 2.
";
    assert!(ran.code == Some(1) && ran.stdout.starts_with(expected), "{ran:?}");
    assert!(ran.stdout.contains("  _ o o x _ _ _ _\n") && ran.stdout.contains("  x 4 0\n"));
    assert!(
        ran.stdout.contains(" 4  x  x [x] x  _  _  _  _       x  x [o] x  _  _  _  _\n"),
        "{}",
        ran.stdout
    );
    assert!(ran.stdout.ends_with(" cases right\n"));
}

#[test]
fn a_random_failure_is_shrunk() {
    let ran = with_solution("reversi").sh("flipko grade reversi --json -- ./solution crowded");
    let input = failures(&ran)[0]["shrunk_input"].as_str().unwrap().to_owned();
    assert_eq!(input.matches(['x', 'o']).count(), 20 + 1, "the discs, and the mover");
    let ran = with_solution("go").sh("flipko grade go --random 20 -- ./solution few-moves");
    assert!(ran.stdout.contains("has been shrunk. On line 51: "), "{}", ran.stdout);
}

#[test]
fn line_ends_are_forgiven_and_a_layout_is_told_from_a_board() {
    let scratch = with_solution("reversi");
    let grade = |words: &str| scratch.sh(&format!("flipko grade reversi --random 0 {words}"));
    grade("-- ./solution sloppy-ends").success();
    for words in
        ["--exact -- ./solution sloppy-ends", "-- ./solution no-spaces", "-- ./solution prompt"]
    {
        assert!(
            grade(words).stdout.contains("the board is right, but its layout is wrong"),
            "{words}"
        );
    }
    let both = failures(&grade("--json -- sh -c './solution one-disc | tr -d \" \"'"));
    assert!(both[0]["status"] == "wrong_layout" && both[37]["status"] == "wrong_board");
}

/// The row of the first case for a line of shell, on the smallest suite.
fn first_row(scratch: &Scratch, line: &str, seconds: f64) -> Value {
    let grade = format!("flipko grade go --size 2 --random 0 --timeout {seconds} --json");
    let ran = scratch
        .write("solution", line.replace("pids", scratch.path("pids").to_str().unwrap()))
        .sh(&format!("{grade} -- bash solution"));
    assert_eq!(ran.code, Some(1), "{ran:?}");
    ran.rows().remove(0)
}

#[test]
fn a_solution_that_misbehaves_fails_with_the_cause_and_leaves_nothing() {
    let right = "flipko go --size 2";
    let cases = [
        ("echo $$ >> pids; exec sleep 99".to_owned(), "timeout"),
        ("trap '' TERM; exec >&- 2>&-; sleep 99 & echo $! >> pids; wait".to_owned(), "timeout"),
        ("kill -SEGV $$".to_owned(), "crash"),
        (format!("{right}; exit 3"), "crash"),
        ("yes".to_owned(), "flood"),
        (format!("{right}; yes >&2"), "flood"),
        ("flipko go --size 2 /dev/null".to_owned(), "read_nothing"),
        ("cat > /dev/null".to_owned(), "no_output"),
        ("cat /dev/stdin > /dev/null".to_owned(), "no_output"),
        (format!("{right}; sleep 99 & echo $! >> pids"), "left_children"),
        (format!("{right}; (setsid sleep 99 &> /dev/null & echo $! >> pids)"), "left_children"),
    ];
    std::thread::scope(|scope| {
        for (line, status) in &cases {
            scope.spawn(move || {
                let scratch = Scratch::new();
                // On a busy machine, a short limit would come before any other cause.
                let seconds = if *status == "timeout" { 0.3 } else { 60.0 };
                let row = first_row(scratch.write("pids", ""), line, seconds);
                assert_eq!(row["status"], *status, "{line}");
                for pid in scratch.read("pids").lines() {
                    assert!(!std::path::Path::new("/proc").join(pid).exists(), "{line}");
                }
            });
        }
    });
    Scratch::new().sh("flipko grade go -- ./missing").fails(1, "cannot run ./missing");
}

#[test]
fn a_hanging_solution_is_given_up_and_an_interrupt_ends_it() {
    let ran = Scratch::new().sh("flipko grade reversi --timeout 0.02 -- sleep 99");
    assert!(ran.stdout.ends_with("not run, after 10 had timed out\n"), "{ran:?}");
    let line = "flipko grade go --timeout 99 -- sh -c 'cd $0; echo $$ > new; mv new pid; exec sleep 99' $PWD &
        until [ -e pid ]; do sleep 0.01; done; kill $!; wait $! || true; test ! -e /proc/$(cat pid)";
    Scratch::new().sh(line).success();
}

#[test]
fn a_solution_and_its_folder_go_however_the_grader_ends() {
    let solution =
        "setsid sleep 99 & echo $! $$ > $1/new; pwd > $1/folder; mv $1/new $1/pids; wait";
    for kill in ["-KILL $!", "-KILL -- -$!", "-HUP $!", "-USR1 $!"] {
        let line = format!(
            "set -m; flipko grade go --timeout 99 -- sh solution.sh $PWD &
            until [ -e pids ]; do sleep 0.01; done; kill {kill}
            for left in $(printf '/proc/%s ' $(cat pids)) $(cat folder); do
                while [ -e $left ]; do test $SECONDS -lt 60; sleep 0.01; done
            done"
        );
        Scratch::new().write("solution.sh", solution).sh(&line).success();
    }
}

#[test]
fn each_run_has_a_fresh_folder_few_variables_and_a_file_as_stdin() {
    let solution = r#"set -e; test -z "$(ls -A)$SECRET"; test -f /dev/stdin; test "$HOME" -ef .
        echo spoilt | tee marks.txt ~/left > "$TMPDIR/left"; flipko go --size 2"#;
    let scratch = Scratch::new();
    scratch.write("s.sh", solution).write("marks.txt", "kept");
    let grade = "SECRET=1 TMPDIR=$PWD/tmp flipko grade go --size 2 --random 0 --";
    scratch.sh(&format!("mkdir tmp; {grade} sh s.sh")).success();
    scratch
        .sh(&format!("{grade} sh -c 'echo > marks.txt; flipko go --size 2'; rmdir tmp"))
        .success();
    assert_eq!(scratch.read("marks.txt"), "kept");
    assert_eq!(scratch.names(), ["marks.txt", "s.sh"]);
}

#[test]
fn a_command_keeps_the_meaning_of_its_relative_paths() {
    let scratch = Scratch::new();
    scratch.write("bin/run", "#!/bin/sh\nexec flipko go --size 2").write("go", "");
    scratch.write("a b/s.py", "import beside, installed").write("a b/beside.py", "");
    let set_up = r#"chmod +x bin/run; python3 -m venv --without-pip v
        echo 'import os; os.system("flipko go --size 2")' > $(echo v/lib/*/site-packages)/installed.py"#;
    scratch.sh(set_up).success();
    let grade = "flipko grade go --size 2 --random 0 --timeout 60 --";
    for line in [
        format!("{grade} bin/run"),
        format!("{grade} flipko go --size 2"),
        format!("{grade} env A=1 ./bin/run"),
        format!("{grade} sh -c './bin/run | cat'"),
        format!("{grade} sh -c '$0/run' bin"),
        format!("PATH=bin:$PATH {grade} run"),
        format!("{grade} v/bin/python 'a b/s.py'"),
        format!(". v/bin/activate; cd 'a b'; {grade} python3 s.py; test ! -e __pycache__"),
    ] {
        let ran = scratch.sh(&line);
        assert_eq!(ran.code, Some(0), "{line}: {ran:?}");
    }
}

#[test]
fn no_escape_code_of_a_solution_gets_through() {
    let scratch = Scratch::new();
    scratch.write(
        "s",
        "cat > /dev/null; printf ' 1 2\\n1 \\033\\n\\033[2J\\302\\233\\177' | tee /dev/stderr",
    );
    for flags in ["", "--json"] {
        let ran = scratch.sh(&format!("flipko grade go --size 2 --random 0 {flags} -- bash s"));
        let shown = ran.stdout + &ran.stderr;
        assert!(shown.contains("[2J") && !shown.contains(['\x1b', '\u{9b}', '\x7f']), "{shown:?}");
    }
}

#[test]
fn the_exercises_own_file_fails_until_it_is_linked_against_the_library() {
    let Some(source) = shared("seed/main.c") else { return };
    let scratch = Scratch::new();
    scratch.write("main.c", std::fs::read(source).unwrap());
    let own = scratch.sh("cc -w main.c; flipko grade reversi --random 0 -- ./a.out");
    assert!(own.code == Some(1) && own.stdout.contains("\n0 of "), "{own:?}");
    let build = r#"CFLAGS=-w FLIPKO_LIB_DIR="$LIB" "$ROOT/c-harness/run" -o linked main.c"#;
    scratch.sh(&format!("{build}; flipko grade reversi --exact -- ./linked")).success();
}

/// The numbers of each input, and the points of its output.
fn written(flags: &str, marks: [char; 3]) -> Vec<(String, Vec<i8>)> {
    let scratch = Scratch::new();
    scratch.sh(&format!("flipko cases {flags} --random 15 -o .")).success();
    let sign = |mark| marks.iter().position(|&it| it == mark).map(|index| index as i8 - 1);
    let names = scratch.names();
    let case = |name: &str| {
        let points = scratch.read(&format!("{name}.out")).chars().filter_map(sign).collect();
        (scratch.read(&format!("{name}.in")), points)
    };
    names.iter().filter_map(|name| name.strip_suffix(".in")).map(case).collect()
}

#[test]
fn written_cases_agree_with_the_reference() {
    for (input, output) in written("reversi", ['o', '_', 'x']) {
        let words: Vec<_> = input.split_whitespace().collect();
        let sign = |word: &&str| i8::from(*word == "x") - i8::from(*word == "o");
        let mut plain =
            Reversi { cells: words[..64].iter().map(sign).collect(), ..Reversi::new(8) };
        let at = 8 * words[65].parse::<usize>().unwrap() + words[66].parse::<usize>().unwrap();
        let flips = plain.flips(sign(&words[64]), at);
        assert!(!flips.is_empty() && words.len() == 67, "{input}");
        flips.into_iter().chain([at]).for_each(|at| plain.cells[at] = sign(&words[64]));
        assert_eq!(output, plain.cells, "{input}");
    }
    let rules = [
        ("simple", Repetition::Allowed, 9, 9),
        ("positional", Repetition::Positional, 12, 7),
        ("situational", Repetition::Situational, 4, 8),
    ];
    for (ko, repetition, width, height) in rules {
        for (input, output) in
            written(&format!("go --ko {ko} --size {width}x{height}"), ['o', '+', '#'])
        {
            let mut plain = Go { repetition, ..Go::new(width, height) };
            let numbers: Vec<usize> =
                input.split_whitespace().map(|it| it.parse().unwrap()).collect();
            for triple in numbers.chunks(3) {
                _ = plain.play(2 * triple[0] as i8 - 3, (triple[1] - 1) * width + triple[2] - 1);
            }
            assert_eq!(output, plain.cells, "{ko}: {input}");
        }
    }
}

#[test]
fn each_ko_rule_is_told_from_every_other_by_a_named_case() {
    let rules = ["simple", "positional", "situational", "vacated"];
    for (asked, played) in rules.iter().flat_map(|asked| rules.map(|played| (*asked, played))) {
        let line = format!(
            "flipko grade go --ko {asked} --random 0 --layout wide -- flipko go --ko {played} --layout wide"
        );
        assert_eq!(Scratch::new().sh(&line).code, Some((asked != played).into()), "{line}");
    }
}
