//! `--csv`, and the searches that an archivist makes for a table.

use std::collections::BTreeMap;

use serde_json::Value;

use crate::support::*;

const GAMES: &str = "\
(;CA[UTF-8]SZ[5]KM[-2.5]RU[Chinese]PB[本因坊秀策]PW[=1+1]EV[Cup \"A\", 1;=2]PC[ @Łódź]RE[W+9.5]DT[2016]
  AB[ca:ce]AW[da:de][aa];B[];W[])
(;SZ[5];B[aa](;W[bb])(;W[aa]))(;B[pd];W[pd])(;SZ[0])(;GM[2]PB[-Ann];B[f5])";

type Row = BTreeMap<String, String>;

/// As a reader that knows nothing of the mark of UTF-8 sees it.
fn table(text: &str) -> Vec<Row> {
    assert!(text.starts_with('\u{FEFF}'), "{text}");
    let hidden = text.replacen('\u{FEFF}', "x", 1);
    csv::Reader::from_reader(hidden.as_bytes()).deserialize().map(Result::unwrap).collect()
}

fn column(scratch: &Scratch, line: &str, names: &str) -> Vec<String> {
    let rows = table(&scratch.sh(&format!("flipko {line} --csv -")).success());
    let cells = |row: &Row| Vec::from_iter(names.split(' ').map(|name| &*row[name])).join(",");
    rows.iter().map(cells).collect()
}

#[track_caller]
fn assert_has(row: &Row, name: &str, value: &Value) {
    let cell = || row.get(name).unwrap_or_else(|| panic!("no column {name}"));
    match value {
        Value::Object(fields) => fields.iter().for_each(|(key, value)| {
            assert_has(row, format!("{name}_{key}").trim_start_matches('_'), value)
        }),
        Value::Null => assert!(row.get(name).is_none_or(String::is_empty), "{name}"),
        Value::Number(number) => assert_eq!(cell().parse().ok(), number.as_f64(), "{name}"),
        Value::String(text) => assert_eq!(cell().trim_start_matches('\''), text),
        Value::Bool(truth) => assert_eq!(*cell(), truth.to_string()),
        Value::Array(items) => {
            assert_eq!(cell().is_empty(), items.is_empty(), "{name}");
            assert!(items.iter().filter_map(Value::as_str).all(|text| cell().contains(text)));
        }
    }
}

#[test]
fn a_table_has_every_fact_of_the_json() {
    let scratch = Scratch::new();
    scratch.write("g.sgf", GAMES).write("p", "X");
    for line in [
        "check g.sgf",
        "check g.sgf --variations --results",
        "score g.sgf",
        "score g.sgf --game 0",
        "find g.sgf --pattern p -o found.sgf",
        "find g.sgf --pattern p --next 2",
        "find g.sgf g.sgf --unique --dropped",
    ] {
        let objects = scratch.sh(&format!("flipko {line} --json --csv t.csv")).rows();
        let rows = table(&scratch.read("t.csv"));
        assert!(!rows.is_empty() && rows.len() == objects.len(), "{line}");
        rows.iter().zip(&objects).for_each(|(row, object)| assert_has(row, "", object));
        assert_eq!(scratch.sh(&format!("flipko {line} --csv -")).stdout, scratch.read("t.csv"));
    }
}

#[test]
fn text_stays_text_and_numbers_stay_numbers() {
    let scratch = Scratch::new();
    let text = scratch.write("g.sgf", GAMES).sh("flipko check g.sgf --csv -").stdout;
    let rows = table(&text);
    let cells = ["black_name", "white_name", "event", "place", "komi"].map(|name| &rows[0][name]);
    assert_eq!(cells, ["本因坊秀策", "'=1+1", "Cup \"A\", 1;=2", "'@Łódź", "-2.5"]);
    assert!(rows[4]["black_name"] == "'-Ann" && text.contains(",-2.5,"));
}

#[test]
fn a_table_costs_no_other_file() {
    let scratch = Scratch::new();
    scratch.write("d/g.sgf", "(;B[aa];W[aa])".repeat(9000)).write("t.csv", "old");
    for command in ["check", "find", "score"] {
        scratch.sh(&format!("flipko {command} d --csv d/g.sgf")).fails(2, "holds games");
        scratch.sh(&format!("flipko {command} --csv d/g.sgf")).fails(2, "holds games");
        scratch.sh(&format!("flipko {command} t.csv --csv t.csv")).fails(2, "is the input");
        scratch.sh(&format!("flipko {command} d --csv - --json")).fails(2, "cannot share stdout");
    }
    scratch.sh("flipko find d --csv a.sgf -o ./a.sgf").fails(2, "cannot share a.sgf");
    scratch.sh("flipko find missing --csv t.csv").fails(1, "no table was written");
    assert_eq!((scratch.read("t.csv"), scratch.names().len()), ("old".into(), 2));
    scratch.sh("flipko check d --csv d/t.csv | head -1").fails(1, "0 unreadable\n");
    assert_eq!(table(&scratch.read("d/t.csv")).len(), 9000);
}

#[test]
fn a_table_among_the_games_is_written_again() {
    for game in ["(;SZ[5]PB[a];B[aa];W[bb])", "f5d6c3"] {
        for command in ["check", "find", "score", "find --next 2"] {
            let scratch = Scratch::new();
            let line = format!("flipko {command} . --csv t.csv > /dev/null; cat t.csv");
            let first = scratch.write("g.txt", game).sh(&line).success();
            assert_eq!((table(&first).len(), scratch.sh(&line).success()), (1, first));
        }
    }
}

#[test]
fn a_file_is_written_though_nobody_reads_the_lines() {
    let scratch = Scratch::new();
    scratch.write("g.sgf", "(;B[aa];W[bb])".repeat(3000));
    scratch.sh("flipko find g.sgf --json -o found.sgf | head -1").success();
    scratch.sh("flipko check found.sgf").fails(0, "3000 games");
}

#[test]
fn names_match_without_accents_and_in_any_order() {
    let names = "José Müller|Mu\u{308}ller, Jose\u{301}|Stanisław Søren|Cho Chikun|U Cho|本因坊秀策|李|이세돌";
    let game = |name| format!("(;CA[UTF-8]PW[{name}]EV[{name}]PC[x])(;CA[UTF-8]PC[{name}])");
    let scratch = Scratch::new();
    scratch.write("g.sgf", String::from_iter(names.split('|').map(game)));
    let cases: [(&str, &[usize]); 12] = [
        ("jose muller", &[0, 1]),
        ("MÜLLER,  José", &[0, 1]),
        ("mull jose", &[0, 1]),
        ("ulle", &[0, 1]),
        ("soren stanislaw", &[2]),
        ("cho u", &[4]),
        ("cho cho", &[]),
        ("秀策 本因坊", &[5]),
        ("黎", &[]),
        ("li", &[]),
        ("세돌 이", &[7]),
        ("?", &[]),
    ];
    for (text, names) in cases {
        for (flag, second) in [("player", 0), ("event", 0), ("place", 1)] {
            let games = Vec::from_iter(names.iter().map(|name| (2 * name + second).to_string()));
            let found = column(&scratch, &format!("find g.sgf --{flag} '{text}'"), "game");
            assert_eq!(found, games, "{flag} {text}");
        }
    }
}

#[test]
fn a_depth_gives_lines_of_moves() {
    let scratch = Scratch::new();
    // The first two are one line, mirrored in the diagonal on which its first move stands.
    let games = "(;SZ[9]RE[B+R];B[cc];W[ec];B[cg])(;SZ[9]RE[W+R];B[gg];W[ge];B[cg])\
        (;SZ[9]RE[B+R];B[cc];W[ec];B[gc])(;SZ[9];B[cc])(;SZ[9];B[cc];B[dd];W[])";
    scratch.write("2024/g.sgf", games).write("start.sgf", "(;SZ[9])");
    let lines = |flags: &str| {
        column(&scratch, &format!("find --position start.sgf {flags}"), "next games wins losses")
    };
    let expected = ["C7 E7 C3,2,1,1", "C7 Black D6 pass,1,0,0", "C7 E7 G7,1,1,0", "C7 end,1,0,0"];
    for flags in ["--next 3 2024", "2024 --next=3"] {
        assert_eq!(lines(flags), expected);
    }
    for flags in ["--next 2024", "--next 2024/g.sgf", "2024 --next", "2024 --next 1"] {
        assert_eq!(lines(flags), ["C7,5,2,1"]);
    }
    assert_eq!(column(&scratch, "find 2024 --next 3", "next games wins losses"), expected);
    scratch.sh("flipko find --next 3 < start.sgf").fails(2, "needs --position");
    for depth in [0, 33] {
        let line = format!("flipko find 2024 --position start.sgf --next {depth}");
        scratch.sh(&line).fails(2, "give 1 to 32");
    }
}

#[test]
fn a_record_is_a_pattern() {
    let scratch = Scratch::new();
    let games = [
        "(;B[pd];W[dp];B[jj];W[qf];B[nc])",
        "(;W[dp];B[fq];W[cn])",
        "(;B[jj];W[kl];B[aa])",
        "(;B[pd];B[re];W[qf])",
    ];
    scratch.write("g.sgf", games.concat()).write("joseki.sgf", "(;B[pd];W[qf])(;B[hh];W[ij])");
    let found =
        |flags: &str| column(&scratch, &format!("find g.sgf --pattern {flags}"), "game move");
    assert_eq!(found("joseki.sgf"), ["0,4", "1,2"]);
    assert_eq!(found("- --corner < joseki.sgf"), ["0,4", "1,2"]);
    assert_eq!(found("joseki.sgf --fixed-orientation"), ["0,4"]);
    assert_eq!(found("joseki.sgf --move 1"), ["0,1", "1,1", "3,1"]);
    assert_eq!(found("joseki.sgf --game 1"), ["0,4", "1,2", "2,2"]);
    assert!(found("joseki.sgf --game 1 --corner").is_empty());
    assert_eq!(column(&scratch, "find g.sgf --pattern joseki.sgf --next", "next games"), ["F17,2"]);

    scratch.write("r.txt", "f5d6c3\ne6f4\nf5f6\n");
    assert_eq!(column(&scratch, "find r.txt --pattern <(echo f5d6)", "game"), ["0", "1"]);
    scratch.sh("flipko find g.sgf --pattern joseki.sgf --move 0").fails(1, "no stone");
    scratch.shell("flipko find g.sgf --pattern -", "(;B[pd];W[qf").fails(1, "<stdin>:1:");
    scratch.shell("flipko find g.sgf --pattern - --move 1", "XO").fails(2, "for a record");
}

#[test]
fn skipped_files_are_named() {
    let scratch = Scratch::new();
    scratch.write("d/a.sgf", "(;SZ[5])").write("d/notes", "hello").write("more/read.me", "hello");
    scratch.sh("tar cf d/m.tar more").success();
    for command in ["check --jobs 1", "check", "find", "score", "convert -o out.sgf"] {
        let ran = scratch.sh(&format!("flipko {command} d --skipped")).fails(0, "skipped 2 files");
        let names = ran.stderr.lines().filter_map(|line| Some(line.split_once(": skipped, ")?.0));
        assert_eq!(Vec::from_iter(names), ["d/m.tar/more/read.me", "d/notes"]);
        assert!(!scratch.sh(&format!("flipko {command} d")).stderr.contains("notes"));
    }
    assert!(!scratch.sh("flipko check d/notes --skipped").stderr.contains("skipped"));
}
