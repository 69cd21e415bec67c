//! Making the workloads.

use std::{
    fs,
    hash::{DefaultHasher, Hash, Hasher},
    path::Path,
};

use flipko_core::{Color, Game, Move, Point, Rng, Size, go};
use flipko_corpus::Reader;
use flipko_formats::records::Record;

use crate::workload::Workload;

/// Plays at random to the end, and gives the actions.
fn random_games(size: Size, count: u64) -> Vec<Vec<usize>> {
    let one = |seed| {
        let (mut game, mut rng) = (go::Game::new(size, go::Rules::CHINESE_OGS), Rng::new(seed));
        while let Some(mv) = game.random_move(&mut rng) {
            game.play(mv).unwrap();
        }
        actions(&game.into())
    };
    (0..count).map(one).collect()
}

fn actions(game: &Game) -> Vec<usize> {
    game.moves().into_iter().map(|(_, mv)| game.size().action(mv).unwrap()).collect()
}

/// The actions of a record that is a whole 19x19 game which every peer can play: no setup, turns
/// in order, no repetition, and nothing after two passes.
fn plain_game(record: &Record) -> Option<Vec<usize>> {
    let mut game = Game::from(go::Game::new(Size::GO_19, go::Rules::CHINESE_OGS));
    game.replay(record.moves().into_iter().map(|(_, mv)| mv)).ok()?;
    let same = game.moves() == record.moves()
        && game.position().hash() == record.replay(None).game.position().hash();
    (same && game.move_count() >= 50).then(|| actions(&game))
}

/// A white spiral and a black one that fill the board but for the two ends of the black one and
/// the inner end of the white. The last move, at the rim, has to follow both to the centre.
fn spiral(side: usize) -> Vec<usize> {
    let (size, mut white, mut at, mut step) =
        (Size::square(side).unwrap(), Vec::new(), (0, 0), (0, 1));
    for length in [side - 1].into_iter().chain((1..side).rev().step_by(2).flat_map(|n| [n, n])) {
        for _ in 0..length {
            white.push(Point::new(at.0 as usize, at.1 as usize));
            at = (at.0 + step.0, at.1 + step.1);
        }
        step = (step.1, -step.0);
    }
    let (centre, rim) = (Point::new(at.0 as usize, at.1 as usize), Point::new(1, 0));
    let black = size.points().filter(|p| !white.contains(p) && ![centre, rim].contains(p));
    let stones = white
        .iter()
        .map(|&p| (Color::White, p))
        .chain(black.chain([rim]).map(|p| (Color::Black, p)));
    let mut moves = Vec::new();
    for (color, point) in stones {
        moves.extend((moves.len() % 2 != color as usize).then_some(Move::Pass));
        moves.push(point.into());
    }
    moves.into_iter().map(|mv| size.action(mv).unwrap()).collect()
}

/// Writes every workload to `folder`, unless this very source has already written them there.
/// Those of real games need the test data.
pub fn write(folder: &Path) {
    let data = flipko_testkit::shared("data");
    let mut hasher = DefaultHasher::new();
    (include_str!("loads.rs"), include_str!("workload.rs"), &data).hash(&mut hasher);
    let stamp = folder.join(format!("written-{:x}", hasher.finish()));
    if stamp.exists() {
        return;
    }
    _ = fs::remove_dir_all(folder);
    fs::create_dir_all(folder).unwrap();
    write_made_up(folder);
    if let Some(data) = data {
        write_real(folder, &data);
    }
    fs::write(stamp, "").unwrap();
}

fn write_made_up(folder: &Path) {
    let write = |name: &str, side, amount, games| {
        Workload { side, amount, games }.write(&folder.join(name))
    };
    let counted = [
        ("perft", 8, 11),
        ("random-8", 8, 100_000),
        ("random-9", 9, 10_000),
        ("random-13", 13, 5000),
        ("random-19", 19, 2500),
    ];
    let stepped = [
        ("random-25", 25, 1000),
        ("steps-8", 8, 2000),
        ("steps-9", 9, 160),
        ("steps-19", 19, 60),
        ("whole-9", 9, 6 * 81),
        ("whole-19", 19, 2 * 361),
    ];
    for (name, side, amount) in counted.into_iter().chain(stepped) {
        write(name, side, amount, Vec::new());
    }
    write("games-9", 9, 8, random_games(Size::GO_9, 1000));
    write("games-25", 25, 20, random_games(Size::square(25).unwrap(), 100));
    for side in [19, 25] {
        write(&format!("spiral-{side}"), side, 30_000, vec![spiral(side)]);
    }
}

fn write_real(folder: &Path, data: &Path) {
    let write = |name: &str, side, amount, games| {
        Workload { side, amount, games }.write(&folder.join(name))
    };
    fs::copy(data.join("reversi/records/obf/fforum-1-19.obf"), folder.join("ffo")).unwrap();
    std::os::unix::fs::symlink(data.join("go/records"), folder.join("records")).unwrap();
    for (name, file, step) in [("endings", "ogs-19", 16), ("professional", "professional", 24)] {
        fs::create_dir_all(folder.join(name)).unwrap();
        let games = fs::read_to_string(data.join(format!("endings/{file}.sgf"))).unwrap();
        for (index, game) in games.lines().enumerate().step_by(step) {
            fs::write(folder.join(format!("{name}/{index}.sgf")), game).unwrap();
        }
    }
    let wthor = Reader::open(data.join("reversi/records/wthor/WTH_2015.wtb"));
    write(
        "real-8",
        8,
        60,
        wthor.map(|entry| actions(&entry.parse().unwrap().replay(None).game)).collect(),
    );

    let copy = |from: &str, to: String| {
        fs::create_dir_all(folder.join(&to).parent().unwrap()).unwrap();
        fs::copy(from, folder.join(to)).unwrap();
    };
    let (mut games, entries) = (Vec::new(), Reader::open(data.join("go/records")));
    for (index, entry) in entries.filter(|entry| entry.index() == 0).enumerate() {
        for round in 0..100 {
            copy(entry.file(), format!("corpus-100/{}/{round}/{index}", round / 10));
        }
        let Ok(record) = entry.parse() else { continue };
        let plain = plain_game(&record);
        // The peers read fewer files: UTF-8, one game, one move a node, no line break in a point.
        let trees =
            fs::read_to_string(entry.file()).ok().and_then(|text| sgf_parse::go::parse(&text).ok());
        let is_odd = ["hon-50-2.mgt", "buzco1.sgf"].iter().any(|name| entry.file().ends_with(name));
        if trees.is_some_and(|trees| trees.len() == 1)
            && !is_odd
            && record.replay(None).illegal.is_none()
        {
            copy(entry.file(), format!("sgf/{index}"));
            // OpenSpiel ends a game after two moves for each point.
            if plain.as_ref().is_some_and(|actions| actions.len() <= 2 * Size::GO_19.area()) {
                copy(entry.file(), format!("sgf-19/{index}"));
            }
        }
        games.extend(plain);
    }
    write("real-19", 19, 100, games.clone());
    write("real-19-once", 19, 1, games.clone());
    write("real-19-short", 19, 8, games);
}
