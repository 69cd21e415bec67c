//! Real records against their expected results.

use std::{collections::HashMap, fs, path::Path};

use flipko_corpus::Reader;
use flipko_formats::records::{Format, Record};
use serde_json::Value;
use sha2::{Digest, Sha256};

use crate::support::*;

fn table(folder: &Path) -> Vec<HashMap<String, String>> {
    let text = fs::read_to_string(folder.join("expected.tsv")).unwrap();
    let mut lines = text.lines().map(|line| line.split('\t').map(str::to_owned));
    let names: Vec<_> = lines.next().unwrap().collect();
    lines.map(|cells| names.iter().cloned().zip(cells).collect()).collect()
}

fn text(value: &Value) -> String {
    value
        .as_str()
        .map_or_else(|| value.as_f64().map(|n| n.to_string()).unwrap_or_default(), str::to_owned)
}

fn digest(text: String) -> String {
    format!("{:x}", Sha256::digest(text))[..16].to_owned()
}

fn outcome(row: &Value) -> String {
    match row.get("illegal") {
        Some(illegal) => format!("illegal:{}:{}", illegal["move"], text(&illegal["reason"])),
        None => text(&row["status"]),
    }
}

/// The first declares UTF-8 wrongly, and the second has one Chinese character to guess by.
const NEEDS_ENCODING: [(&str, &str); 2] =
    [("t-encoding-cp949.sgf", "cp949"), ("gnugo/9handicap.sgf", "gbk")];

#[test]
fn every_go_row_matches() {
    for folder in ["data/go", "data/go/quirks", "data/habits/go"].into_iter().filter_map(shared) {
        for expected in table(&folder) {
            let (file, game) = (&expected["file"], expected["game"].parse::<usize>().unwrap());
            let mut check = command();
            check.args(["check", "--json"]).arg(folder.join(file));
            if let Some((_, name)) = NEEDS_ENCODING.iter().find(|(it, _)| file.ends_with(it)) {
                check.args(["--encoding", name]);
            }
            let rows = run(&mut check, "").rows();
            let row = &rows[game];
            assert!(!folder.ends_with("habits/go") || rows.len() == 1, "{file}");
            assert_eq!(outcome(row), expected.get("outcome").map_or("ok", |o| o), "{row}");
            for (column, value) in expected.iter().filter(|_| row["status"] != "error") {
                let found = match column.as_str() {
                    "file" | "outcome" | "note" => continue,
                    "black_name" | "white_name" if value == "*" => continue,
                    "size" => text(&row["width"]),
                    "board_sha256" => digest(text(&row["board"])),
                    key => text(&row[key]),
                };
                assert_eq!(&found, value, "{column} of {file}");
            }
        }
    }
}

#[test]
fn every_reversi_row_matches() {
    for folder in ["data/reversi", "data/reversi/quirks", "data/habits/reversi"]
        .into_iter()
        .filter_map(shared)
    {
        for expected in table(&folder) {
            let rows = check_json(folder.join(&expected["file"])).rows();
            let sum = |key: &str| {
                rows.iter().map(|row| row[key].as_u64().unwrap()).sum::<u64>().to_string()
            };
            let found = [
                ("games", rows.len().to_string()),
                ("moves", sum("moves")),
                ("black", sum("black")),
                ("white", sum("white")),
                ("illegal", rows.iter().filter(|row| row["status"] != "ok").count().to_string()),
                (
                    "boards_sha256",
                    digest(rows.iter().map(|row| text(&row["board"]) + "\n").collect()),
                ),
            ];
            for (column, value) in found {
                assert_eq!(value, expected[column], "{column} of {}", expected["file"]);
            }
        }
    }
}

#[test]
fn the_faulty_go_games_and_no_others_are_reported() {
    let Some(folder) = shared("data/go/records") else { return };
    let faulty = check_json(&folder).rows().into_iter().filter(|row| row["status"] != "ok");
    let found: Vec<_> = faulty
        .map(|row| format!("{} {}", text(&row["file"]).rsplit('/').next().unwrap(), outcome(&row)))
        .collect();
    let expected = [
        "owl42.sgf error",
        "M-65-5.sgf illegal:228:occupied",
        "M-77-1.mgt illegal:177:occupied",
        "M-77-2.mgt illegal:138:occupied",
        "T-22-4.mgt illegal:278:occupied",
        "fixed-atari_and_cap6.sgf illegal:244:occupied",
        "fixed-first_line_connect3.sgf illegal:225:occupied",
    ];
    assert_eq!(found, expected);
    let strict = run(
        command().args(["check", "--rules", "chinese-kgs"]).arg(folder.join("gnugo/verybad.sgf")),
        "",
    );
    assert!(strict.stdout.contains("move 122") && strict.stdout.ends_with("[superko]\n"));
}

fn records(path: &str) -> impl Iterator<Item = Record> {
    shared(path).into_iter().flat_map(Reader::open).flat_map(|entry| entry.parse())
}

#[test]
fn read_write_read_is_the_identity() {
    // A date and a result are written in the format's own spelling.
    let meaning = |info: &flipko_formats::records::Info| {
        let mut rest = info.clone();
        rest.date = rest.date.filter(|_| info.parsed_date().is_none());
        rest.result = rest.result.filter(|_| info.verdict().is_none());
        (rest, info.parsed_date(), info.verdict())
    };
    for record in records("data/go").chain(records("data/reversi")) {
        let format =
            record.format().filter(|&format| format != Format::Wthor).unwrap_or(Format::Pgn);
        let written = record.write(format).unwrap().text;
        let again = one(&written);
        let (before, after) = (record.replay(None), again.replay(None));
        assert_eq!(
            (meaning(again.info()), after.game, after.illegal),
            (meaning(record.info()), before.game, before.illegal)
        );
        assert_eq!(again.write(format).unwrap().text, written);
    }
}

#[test]
fn reversi_games_survive_every_format_that_holds_them() {
    let wthor = records("data/reversi/records/wthor/WTH_2021.wtb");
    let others =
        ["quirks", "records/ggf", "records/obf"].map(|name| format!("data/reversi/{name}"));
    for record in wthor.chain(others.iter().flat_map(|path| records(path))) {
        let before = record.replay(None);
        assert!(record.write(Format::Sgf).is_ok() && record.write(Format::Ggf).is_ok());
        for (format, written) in Format::writable().filter_map(|f| Some((f, record.write(f).ok()?)))
        {
            let again = one(&written.text);
            let after = again.replay(None);
            let boards = [&after, &before].map(|replay| replay.game.position().to_string());
            assert_eq!(boards[0], boards[1], "{}", written.text);
            assert!(
                format == Format::Obf
                    || (after.moves, after.illegal) == (before.moves, before.illegal.clone())
            );
            let is_lost = |what: &str| written.lost.iter().any(|lost| lost == what);
            assert!(is_lost("player names") || again.info().black_name == record.info().black_name);
            assert!(is_lost("the result") || again.outcome() == record.outcome());
        }
    }
}

#[test]
fn wthor_names_and_results_equal_those_of_its_pgn_copy() {
    let wthor = records("data/reversi/records/wthor/WTH_1977.wtb");
    for (ours, copy) in wthor.zip(records("data/reversi/records/pgn/WTH_1977.pgn")) {
        let [ours, copy] =
            [ours.info(), copy.info()].map(|i| [&i.black_name, &i.white_name, &i.result]);
        assert_eq!(ours, copy);
    }
}

#[test]
fn the_sgf_parse_crate_finds_the_same_tree_in_what_is_written() {
    /// Each node's number of children and its properties, in order.
    fn shape(text: &str) -> Option<Vec<(usize, Vec<String>)>> {
        let trees = sgf_parse::go::parse(text).ok().filter(|trees| trees.len() == 1)?;
        let (mut todo, mut nodes) = (vec![&trees[0]], Vec::new());
        while let Some(node) = todo.pop() {
            // Lists of points come back as unordered sets.
            let sorted = |text: String| {
                let mut parts: Vec<_> = text.split(['[', ']']).map(str::to_owned).collect();
                parts.sort();
                parts.concat()
            };
            let mut kept: Vec<(String, String)> = Vec::new();
            for property in node.properties().map(ToString::to_string) {
                let (name, values) = property.split_once('[')?;
                // A repeated property is written once, and repeated comments as one.
                match kept.iter_mut().find(|(earlier, _)| earlier == name) {
                    Some((_, earlier)) if name == "C" => {
                        *earlier = format!("{}\n{values}", earlier.strip_suffix(']')?);
                    }
                    Some(_) => return None,
                    None => kept.push((name.to_owned(), values.to_owned())),
                }
            }
            // These may be rewritten in the form that FF[4] asks for.
            let is_fact = |name: &str| ["CA", "FF", "KM", "TM", "DT", "GC"].contains(&name);
            let is_misnamed = |name: &str| nodes.is_empty() && ["TE", "KO"].contains(&name);
            kept.retain(|(name, _)| !is_fact(name) && !is_misnamed(name));
            let kept = kept.into_iter().map(|(name, values)| name + &sorted(values));
            nodes.push((node.children.len(), kept.collect()));
            todo.extend(&node.children);
        }
        Some(nodes)
    }
    let Some(folder) = shared("data/go/records") else { return };
    let mut compared = 0;
    // These have two moves in a node, which FF[4] forbids.
    let is_parted = |file: &str| file.ends_with("hon-50-2.mgt") || file.ends_with("buzco1.sgf");
    for entry in Reader::open(folder).filter(|entry| !is_parted(entry.file())) {
        let original = fs::read_to_string(entry.file()).ok().and_then(|text| shape(&text));
        if let (Some(original), Ok(record)) = (original, entry.parse()) {
            assert!(
                shape(&record.write(Format::Sgf).unwrap().text) == Some(original),
                "{}",
                entry.file()
            );
            compared += 1;
        }
    }
    assert!(compared > 300, "{compared}");
}
