//! Work on a folder of SGF files. The count is bytes.

use std::{fs, hint::black_box, path::Path, process::Command};

use flipko_core::Color;
use flipko_corpus::Reader;

use crate::workload::Report;

const REPEATS: usize = 10;
/// A rare shape, so that nearly every game is searched to its end.
const PATTERN: &str = r"?XOO?\nXO.XO\n?XOX.\n??X.?";

/// Times `each` on every file, from memory. The checksum is the sum of what it gives.
fn over_files(folder: &Path, each: impl Fn(&[u8]) -> usize) -> Report {
    let files: Vec<_> =
        fs::read_dir(folder).unwrap().map(|file| fs::read(file.unwrap().path()).unwrap()).collect();
    Report::timed(|| {
        let sums =
            [(); REPEATS].map(|()| files.iter().map(|file| each(black_box(file))).sum::<usize>());
        (sums[0] as u64, (REPEATS * files.iter().map(Vec::len).sum::<usize>()) as u64)
    })
}

fn check(folder: &Path, threads: usize) -> Command {
    let mut command = Command::new(crate::built().join("flipko"));
    command.args(["check", "--jobs", &threads.to_string()]).arg(folder);
    command
}

pub fn run(work: &str, folder: &Path, threads: usize) -> Option<Report> {
    let records =
        |file: &[u8]| Reader::from_bytes("", file.to_vec()).map(|entry| entry.parse().unwrap());
    Some(match work {
        "sgf-parse" => over_files(folder, |file| records(file).map(black_box).count()),
        "sgf-parse-crate" => over_files(folder, |file| {
            black_box(sgf_parse::go::parse(str::from_utf8(file).unwrap())).unwrap().len()
        }),
        "sgf-replay" => over_files(folder, |file| {
            let boards = records(file).map(|record| record.replay(None).game.position());
            boards.map(|board| board.count(Color::Black) + board.count(Color::White)).sum()
        }),
        "sgf-check" | "sgf-find" => {
            let find = format!("find --pattern <(printf '{PATTERN}')");
            let job = if work == "sgf-find" { &find } else { "check" };
            // The cap on memory is part of the claim: past 100 MB the command would fail.
            let line = format!(r#"ulimit -d 97656; exec "$0" {job} --jobs {threads} "$1""#);
            let mut command = Command::new("bash");
            command.args(["-c", &line]).arg(crate::built().join("flipko")).arg(folder);
            let bytes = Reader::bytes_under(folder);
            Report::timed(|| {
                (command.output().unwrap().status.code().expect("it ends by itself") as u64, bytes)
            })
        }
        "sgf-command" | "sgf-command-json" => {
            let json = work.ends_with("json").then_some("--json");
            let bytes = Reader::bytes_under(folder);
            Report::timed(|| {
                for _ in 0..REPEATS {
                    check(folder, threads).args(json).output().unwrap();
                }
                (0, REPEATS as u64 * bytes)
            })
        }
        _ => return None,
    })
}
