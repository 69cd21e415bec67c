//! Finding the dead stones of each game in a folder, or its result. The count is the points of their boards.

use std::{
    hint::black_box,
    io::Write,
    path::Path,
    process::{Command, Stdio},
};

use flipko_core::Game;
use flipko_corpus::Reader;

use crate::workload::Report;

fn estimates(folder: &Path, counts: bool) -> u64 {
    let mut points = 0;
    for entry in Reader::open(folder) {
        let Game::Go(game) = entry.parse().unwrap().replay(None).game else { panic!("it is Go") };
        if counts {
            black_box(game.settle());
        } else {
            black_box(game.position().estimate());
        }
        points += game.position().size().area() as u64;
    }
    points
}

/// One process does all the games. None if GNU Go is not installed.
fn gnugo(folder: &Path, counts: bool) -> Option<Report> {
    let questions =
        if counts { "final_score" } else { "final_status_list dead\nfinal_status_list seki" };
    let mut commands = String::new();
    let mut points = 0;
    for entry in Reader::open(folder) {
        commands += &format!("loadsgf {}\n{questions}\n", entry.file());
        points += entry.parse().unwrap().size().area() as u64;
    }
    let start = |program| {
        let mut command = Command::new(program);
        command.args(["--mode", "gtp"]).stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().ok()
    };
    let mut child = ["gnugo", "/usr/games/gnugo"].into_iter().find_map(start)?;
    Some(Report::timed(|| {
        child.stdin.take().unwrap().write_all(commands.as_bytes()).unwrap();
        let answers = String::from_utf8(child.wait_with_output().unwrap().stdout).unwrap();
        assert!(!answers.contains('?'), "GNU Go refused a command: {answers}");
        (0, points)
    }))
}

pub fn run(work: &str, folder: &Path) -> Option<Report> {
    let counts = work.ends_with("-count-estimate");
    if work.starts_with("gnugo-") {
        gnugo(folder, counts)
    } else {
        Some(Report::timed(|| (0, estimates(folder, counts))))
    }
}
