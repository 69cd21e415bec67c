//! `flipko grade --class`, a teacher's own cases, and the hints for slips.

use std::{collections::BTreeMap, fs};

use crate::support::*;

const START: &str = "_ _ _ _ _ _ _ _\n";

/// The right solution in C, or that with one of its bugs.
fn solution(exercise: &str, bug: &str) -> String {
    let code =
        fs::read_to_string(root().join(format!("c-harness/solutions/{exercise}.c"))).unwrap();
    code.replace(r#"*bug = """#, &format!("*bug = {bug:?}"))
}

/// A C program with `body` before a right solution of Reversi.
fn after(body: &str) -> String {
    let right = solution("reversi", "").replace("int main(", "int solve(");
    let headers = "#include <stdlib.h>\n#include <unistd.h>";
    format!("{headers}\n{right}\nint main(int c, char **v) {{ {body}; return solve(c, v); }}\n")
}

/// A folder with three cases in `own/`, worked out by hand and saved as on Windows.
fn with_cases() -> Scratch {
    let scratch = Scratch::new();
    let rows = [
        ("1", "_ o x _ _ _ _ _", "x x x _ _ _ _ _"),
        ("2", "_ o x o o x _ _", "x x x o o x _ _"),
        ("10", "_ o x o o o x _", "x x x o o o x _"),
    ];
    for (name, before, after) in rows {
        let input = format!("\u{FEFF}{before}\n{}x 0 0\n", START.repeat(7));
        let output = format!("{after}\r\n{}", START.repeat(7));
        scratch.write(&format!("own/{name}.in"), input.replace('\n', "\r\n"));
        scratch.write(&format!("own/{name}.out"), utf16(&output, u16::to_le_bytes));
    }
    scratch
}

/// The `columns` of each student in a table, as Python's reader finds them.
fn marks(scratch: &Scratch, file: &str, columns: &str) -> BTreeMap<String, String> {
    let code = "import csv, json, sys
rows = csv.DictReader(open(sys.argv[1], encoding='utf-8'))
print(json.dumps({r['student']: ' '.join(r[c] for c in sys.argv[2:]).strip() for r in rows}))";
    serde_json::from_str(&scratch.shell(&format!("python3 - {file} {columns}"), code).success())
        .unwrap()
}

fn map<const N: usize>(rows: [(&str, &str); N]) -> BTreeMap<String, String> {
    rows.into_iter().map(|(student, row)| (student.to_owned(), row.to_owned())).collect()
}

#[test]
fn an_exported_folder_gets_a_row_and_a_text_for_each_student_and_stays_as_it_was() {
    let right = solution("reversi", "");
    let python = "import os\ndef go(): os.execvp('flipko', ['flipko', 'reversi'])\n";
    let scratch = with_cases();
    scratch
        .write("in/Zoë Müller.c", utf16(&right, u16::to_le_bytes))
        .write("in/=1+1.c", solution("reversi", "missing-break"))
        .write("in/-o.cpp", format!("#include <cstddef>\n{right}"))
        .write("in/ann.c", "int main( {")
        .write("in/ann.py", "def (")
        .write(
            "in/Bo Li_7_file/src/main.c",
            "#include \"a.h\"\n#include \"b.c\"\nint main(void) { return go(); }",
        )
        .write("in/Bo Li_7_file/src/b.c", "int go(void) { return solve(0, 0); }")
        .write("in/Bo Li_7_file/src/old.c", "int main(void) { return 1; }")
        .write("in/Bo Li_7_file/src/._main.c", "\0\x05")
        .write("in/Bo Li_7_file/-a.c", right.replace("int main(", "int solve("))
        .write("in/Bo Li_7_file/include/a.h", "int solve(int, char **);")
        .write("in/cy/play.py", "import rules\nopen(__file__, 'a').write('#')\nrules.go()\n")
        .write("in/cy/rules.py", python)
        .write("in/di/report.pdf", "%PDF")
        .write("in/ed $(x)'s.sh", "flipko reversi")
        .write("in/flo.zip", "PK")
        .write("in/fay/starter.c", "int main(void) { return 0; }")
        .write("in/fay/play.py", python)
        .write("in/gus.c", after("solve(c, v); return 3"));
    for stray in [".DS_Store", "__MACOSX/._ann.c", "README", "task.pdf", "old marks.csv"] {
        scratch.write(&format!("in/{stray}"), "stray");
    }
    let sums = "find in -type f -not -path 'in/marks*' -exec cksum {} + | sort";
    let before = scratch.sh(sums).success();
    // The second run meets what the first has written.
    for _ in 0..2 {
        let line = r#"flipko grade reversi --class in --cases own --csv in/marks.csv --run "sh -c 'sh {}'""#;
        scratch.sh(line).fails(0, "skipped in/task.pdf");
        let expected = [
            ("Zoë Müller", "ok 3 3"),
            ("'=1+1", "wrong_board 1 3 2"),
            ("'-o", "ok 3 3"),
            ("ann.c", "compile_error 0 3"),
            ("ann.py", "compile_error 0 3"),
            ("Bo Li_7_file", "ok 3 3"),
            ("cy", "ok 3 3"),
            ("di", "no_program 0 3"),
            ("ed $(x)'s", "ok 3 3"),
            ("fay", "read_nothing 0 3 1"),
            ("flo", "no_program 0 3"),
            ("gus", "crash 0 3 1"),
        ];
        assert_eq!(marks(&scratch, "in/marks.csv", "status passed cases case"), map(expected));
    }
    assert_eq!(scratch.sh(sums).success(), before);
    for (student, words) in [
        ("=1+1", "Expected"),
        ("ann.c", "ann.c:1:"),
        ("ann.py", "SyntaxError"),
        ("fay", "Graded: starter.c"),
        ("flo", "unpacked"),
        ("gus", "the board is right, but it ended with exit code 3"),
        ("Zoë Müller", "3 of 3 cases right"),
    ] {
        let text = scratch.read(&format!("in/marks-feedback/{student}.txt"));
        assert!(text.contains(words), "{text}");
    }
}

#[test]
fn a_row_of_go_names_the_first_rule_that_is_broken() {
    let scratch = Scratch::new();
    scratch.write("in/a.c", solution("go", "")).write("in/b.c", solution("go", "no-ko"));
    scratch.sh("flipko grade go --class in --random 0 --csv - > marks.csv").success();
    let rows = marks(&scratch, "marks.csv", "status case rule");
    assert_eq!(rows["a"], "ok");
    assert!(
        rows["b"].starts_with("wrong_board") && rows["b"].contains("-ko-retaken-at-once "),
        "{rows:?}"
    );
    assert_eq!(scratch.names(), ["in", "marks.csv"]);
}

#[test]
fn runaways_cost_only_their_own_marks() {
    let scratch = with_cases();
    scratch
        .write("in/loops.c", after("for (;;) {}"))
        .write("in/floods.c", after("for (;;) puts(\"again and again and again\")"))
        .write("in/leaves.c", after("if (!fork()) { setsid(); sleep(99); }"))
        .write("in/forks.c", after("for (int i = 0; i < 7; i++) fork(); sleep(99)"))
        .write("in/right.c", after(""));
    scratch.sh("mkdir tmp; TMPDIR=$PWD/tmp flipko grade reversi --class in --cases own --timeout 0.5 --csv m.csv; rmdir tmp").success();
    let expected = [
        ("loops", "timeout 0"),
        ("floods", "flood 0"),
        ("leaves", "left_children 0"),
        ("forks", "many_processes 0"),
        ("right", "ok 3"),
    ];
    assert_eq!(marks(&scratch, "m.csv", "status passed"), map(expected));
}

#[test]
fn a_mark_is_that_of_the_program_alone_unless_it_runs_away_throughout() {
    let scratch = Scratch::new();
    // Each case is how long to sleep.
    let code = "#include <stdio.h>\n#include <unistd.h>\nint main(void) { int ms; scanf(\"%d\", &ms); usleep(ms * 1000); puts(\"up\"); }";
    scratch.write("in/a.c", code);
    let slow = [9000, 9000, 9000, 150, 0, 0, 9000, 0, 0, 0, 0, 150];
    for (folder, times, row) in [("slow", slow, "8 0"), ("never", [9000; 12], "0 11")] {
        for (case, time) in times.into_iter().enumerate() {
            scratch
                .write(&format!("{folder}/{case}.in"), time.to_string())
                .write(&format!("{folder}/{case}.out"), "up");
        }
        scratch
            .sh(&format!("flipko grade go --class in --cases {folder} --timeout 0.5 --csv m.csv"))
            .success();
        assert_eq!(marks(&scratch, "m.csv", "passed not_run")["a"], row, "{folder}");
    }
}

#[test]
fn waiting_for_a_core_is_not_running_out_of_time() {
    let scratch = with_cases();
    let work = after("while (clock() < CLOCKS_PER_SEC / 10) {}");
    for student in 0..8 {
        scratch.write(&format!("in/{student}.c"), format!("#include <time.h>\n{work}"));
    }
    // All on one core, each takes 0.8 s by the clock.
    let core = "taskset -c $(awk -F '[\t,-]' '/Cpus_allowed_list/ { print $2 }' /proc/self/status)";
    let line = format!("{core} flipko grade reversi --class in --cases own --timeout 0.3 --jobs 8");
    scratch.sh(&line).fails(0, "8 of 8 submissions passed every case");
}

#[test]
fn an_interrupt_ends_a_hanging_compiler_and_keeps_the_old_marks() {
    let scratch = Scratch::new();
    scratch
        .write("in/a.c", "")
        .write("m.csv", "old")
        .write("hang.sh", "echo $$ > $1/new; mv $1/new $1/pid; exec sleep 99");
    let line = r#"mkdir tmp; set -m
        TMPDIR=$PWD/tmp CC="sh ./hang.sh $PWD" flipko grade go --class in --csv m.csv &
        until [ -e pid ]; do test $SECONDS -lt 60; sleep 0.01; done
        kill -INT $!; wait $! || test $? = 130; test ! -e /proc/$(cat pid); rmdir tmp"#;
    scratch.sh(line).success();
    assert_eq!(scratch.names(), ["hang.sh", "in", "m.csv", "pid"]);
    assert_eq!(scratch.read("m.csv"), "old");
}

#[test]
fn a_teachers_mistake_is_told_and_costs_no_file_and_no_marks() {
    let scratch = with_cases();
    scratch.write("in/a.c", after("")).write("in/b.rb", "").write("notes/a.txt", "mine");
    let grade = "flipko grade reversi --class in --cases own";
    scratch.sh(&format!("{grade} --csv in/a.c")).fails(2, "is the input");
    scratch.sh(&format!("{grade} --csv own/1.out")).fails(2, "is the input");
    scratch.sh(&format!("{grade} --feedback notes")).fails(2, "has other files");
    scratch.sh(&format!("CC=no-cc {grade} --csv m.csv")).fails(1, "cannot run no-cc");
    scratch.sh(&format!("{grade} --csv m.csv --run no-ruby")).fails(1, "cannot run no-ruby");
    scratch.sh("flipko grade go --class notes").fails(1, "no submissions");
    scratch.sh(&format!("echo > own/2.out; {grade}")).fails(1, "2.out: it is empty");
    scratch.sh(&format!("cp own/1.out own/3.out; {grade}")).fails(1, "3.out: there is no 3.in");
    scratch.sh(&format!("rm own/[23].out; {grade}")).fails(1, "2.in: there is no 2.out");
    scratch
        .sh(&format!("mkdir own/more; mv own/2.in own/more; {grade}"))
        .fails(1, "more: cases in");
    scratch.sh(&format!("rm -r own/more; : > own/1.in; {grade}")).fails(1, "1.in: it is empty");
    assert_eq!(scratch.names(), ["in", "notes", "own"]);
}

#[test]
fn cases_are_found_as_windows_names_them() {
    let scratch = with_cases();
    scratch.sh("cd own; mv 1.in 1.IN; mv 2.in 2.in.txt; mv 2.out 2.Out.TXT").success();
    let printed = scratch.sh("flipko grade reversi --cases own -- flipko reversi").success();
    assert_eq!(printed, "3 of 3 cases right\n");
}

#[test]
fn cases_of_other_options_are_not_mixed() {
    let scratch = Scratch::new();
    scratch.sh("flipko cases go --size 4 --random 3 -o c").success();
    scratch.sh("flipko cases go --size 4 --random 1 -o c").fails(0, "2 other inputs");
    let sums = scratch.sh("cksum c/*").success();
    scratch.sh("flipko cases go --size 3 --random 0 -o c").fails(2, "is a case of other options");
    assert_eq!(scratch.sh("cksum c/*").success(), sums);
}

#[test]
fn an_answer_of_the_teachers_need_not_be_a_board() {
    let scratch = Scratch::new();
    scratch
        .write("own/a.in", "1\n")
        .write("own/a.out", "illegal\n")
        .write("own/b.in", "2\n")
        .write("own/b.out", "2\n");
    let ran = scratch.sh("flipko grade go --cases own -- cat");
    assert!(
        ran.stdout.contains("Expected: \"illegal\"")
            && ran.stdout.ends_with("1 of 2 cases right\n"),
        "{ran:?}"
    );
}

#[test]
fn an_ordinary_slip_gets_its_hint() {
    let scratch = with_cases();
    scratch.write("main.c", "int main;").write("sol.py", "").write("b.py", "");
    for name in ["solve", "all/a", "all/b", "all/c"] {
        scratch
            .write(name, "#!/bin/sh\nflipko reversi")
            .sh(&format!("chmod +x {name} main.c"))
            .success();
    }
    for (command, code, hint) in [
        ("main.c", 1, "compile it first with cc main.c"),
        ("./main.c", 1, "compile it first"),
        ("./sol.py", 1, "write -- python3 ./sol.py"),
        ("solve", 1, "write ./solve"),
        ("all", 1, "give --class all"),
        ("all/*", 1, "these are 3 programs"),
        ("*.py", 1, "these are 2 programs"),
        ("sh all/*", 0, "only all/a may be run"),
        // A wrapper and its program look the same.
        ("all/[ab]", 0, "these are 2 programs"),
    ] {
        scratch.sh(&format!("flipko grade reversi --cases own -- {command}")).fails(code, hint);
    }
    scratch.sh("flipko grade reversi --cases own --class all").fails(0, "3 of 3 submissions");
}
