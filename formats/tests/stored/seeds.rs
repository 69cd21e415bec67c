//! A seed keeps its games, and a position its canonical form. Each test works out a digest for
//! each of its cases, and compares them with those that 0.1.0 gave.

use std::{collections::BTreeMap, fs};

use flipko_core::{
    Color, Game, Kind, Move, Planes, Playout, Point, Position, Rng, Size, Symmetry,
    batch::{self, Batch},
    go::{self, Ko, Rules},
    reversi,
};
use flipko_formats::{
    records::{Reader, Record},
    training::{self, Sampler, Symmetries},
};
use flipko_testkit::root;
use sha2::{Digest, Sha256};

/// Both sides of each boundary between Go's layouts, the usual boards, and narrow ones.
const GO_SIZES: &str =
    "2x2 3x3 5x5 9x9 11x10 11x11 12x10 13x13 19x19 20x24 21x5 25x25 5x1 4x7 3x25";
const SEEDS: [u64; 2] = [7, u64::MAX];

/// A digest for each case.
#[derive(Default)]
struct Digests(BTreeMap<String, Sha256>);

impl Digests {
    fn add(&mut self, case: &str, bytes: impl AsRef<[u8]>) {
        self.0.entry(case.to_owned()).or_default().update(bytes);
    }

    fn add_floats(&mut self, case: &str, values: &[f32]) {
        for value in values {
            // Adding zero makes -0 the same as 0.
            self.add(case, (value + 0.0).to_le_bytes());
        }
    }

    fn add_actions(&mut self, case: &str, actions: &[i32]) {
        for action in actions {
            self.add(case, action.to_le_bytes());
        }
    }

    #[track_caller]
    fn are_those_of(self, file: &str) {
        let path = root().join("tests/released/0.1.0/seeds").join(file);
        let mut found = Vec::new();
        for (case, digest) in self.0 {
            let start = digest.finalize()[..8].try_into().unwrap();
            found.push(format!("{case}: {:016x}", u64::from_be_bytes(start)));
        }
        let frozen = fs::read_to_string(path).unwrap();
        // Rewards have been corrected since: a truncated game has none, and stones in pass-alive
        // territory are dead.
        let frozen = frozen.lines().filter(|line| !line.contains(", rewards and flags:"));
        let changed: Vec<_> =
            frozen.clone().filter(|old| !found.iter().any(|new| new == old)).collect();
        assert!(changed.is_empty(), "these differ from 0.1.0: {changed:#?}");
        assert_eq!(found.len(), frozen.count());
    }
}

/// Plays random moves, up to `limit` or the end.
fn advance(game: &mut Game, rng: &mut Rng, limit: usize) {
    for _ in 0..limit {
        let Some(mv) = game.random_move(rng) else { break };
        game.play(mv).unwrap();
    }
}

/// Named games of every kind, size and ko rule: new ones, and some with a history.
fn starts() -> Vec<(String, Game)> {
    let mut starts = Vec::new();
    for size in GO_SIZES.split_whitespace() {
        for (name, ko, suicide) in [
            ("simple", Ko::Simple, false),
            ("positional", Ko::Positional, true),
            ("situational", Ko::Situational, false),
        ] {
            let mut rules = Rules::CHINESE;
            rules.ko = ko;
            rules.suicide = suicide;
            let game = go::Game::new(size.parse().unwrap(), rules);
            starts.push((format!("go {size} {name}"), Game::from(game)));
        }
    }
    for side in [4, 6, 8] {
        let position = reversi::Position::new(Size::square(side).unwrap()).unwrap();
        starts.push((format!("reversi {side}x{side}"), reversi::Game::new(position).into()));
    }
    for (name, mut game) in starts.clone() {
        if ["5x5", "8x8", "9x9", "13x13", "19x19"].iter().any(|size| name.contains(size)) {
            let moves = game.size().area() * 2 / 3;
            advance(&mut game, &mut Rng::new(1), moves);
            starts.push((format!("{name} under way"), game));
        }
    }
    starts
}

fn action(size: Size, mv: Option<Move>) -> i32 {
    mv.map_or(-1, |mv| size.action(mv).unwrap() as i32)
}

#[test]
fn playouts_are_the_same() {
    let mut digests = Digests::default();
    for (case, game) in starts() {
        for seed in SEEDS {
            // More than two of the widest vectors, and a rest.
            let mut results = [Playout::default(); 19];
            game.position().playouts(seed, &mut results);
            for result in results {
                digests.add(&case, result.moves.to_le_bytes());
                digests.add(&case, result.margin.to_le_bytes());
            }
        }
    }
    digests.are_those_of("playouts.txt");
}

#[test]
fn random_moves_are_the_same() {
    let mut digests = Digests::default();
    for (case, start) in starts() {
        for seed in SEEDS {
            let mut game = start.clone();
            let size = game.size();
            let mut game_rng = Rng::new(seed);
            let mut position_rng = Rng::stream(seed, 3);
            for _ in 0..3 * size.area() {
                let of_position = game.position().random_move(&mut position_rng);
                let of_game = game.random_move(&mut game_rng);
                digests.add_actions(&case, &[action(size, of_position), action(size, of_game)]);
                let Some(mv) = of_game else { break };
                game.play(mv).unwrap();
            }
        }
    }
    digests.are_those_of("random_moves.txt");
}

/// Resets a batch and steps it at random for longer than a game can last, twice if it is small.
fn run_batch(digests: &mut Digests, case: &str, start: &Game, options: batch::Options) {
    let area = start.size().area();
    let is_small = area <= 81;
    let games = if is_small { 19 } else { 3 };
    let mut batch = Batch::new(start, games, options).unwrap();
    let mut actions = vec![0; games];
    let mut planes = vec![0; games * area * Planes::depth(start.kind())];
    let mut masks = vec![0; games * (area + 1)];
    let steps = options.max_moves.unwrap_or(2 * area) + 10;
    let rounds = if is_small { 2 } else { 1 };
    for step in (0..rounds).flat_map(|_| 0..steps) {
        // Planes are most of the bytes, and each holds the last eight positions.
        let wants_planes = step < 10 || step % 7 == 0 || step + 12 > steps;
        let mut outputs = batch::Outputs::default();
        if wants_planes {
            outputs.planes = &mut planes;
        }
        outputs.masks = &mut masks;
        if step == 0 {
            batch.reset(outputs).unwrap();
        } else {
            batch.random_actions(&mut actions).unwrap();
            batch.step(&actions, outputs).unwrap();
        }
        digests.add_actions(&format!("{case}, actions"), &actions);
        digests.add(&format!("{case}, masks"), &masks);
        if wants_planes {
            digests.add(&format!("{case}, planes"), &planes);
        }
    }
}

#[test]
fn batches_are_the_same() {
    let mut digests = Digests::default();
    for (case, start) in starts() {
        let mut options = batch::Options::default();
        options.seed = SEEDS[0];
        options.auto_reset = true;
        run_batch(&mut digests, &case, &start, options);
        options.seed = SEEDS[1];
        options.auto_reset = false;
        options.max_moves = Some(start.size().area().min(70));
        options.threads = 2;
        run_batch(&mut digests, &case, &start, options);
    }
    digests.are_those_of("batches.txt");
}

fn add_samples(digests: &mut Digests, case: &str, record: Record, seed: u64) {
    const ROWS: usize = 50;
    let area = record.size().area();
    let mut planes = vec![0; ROWS * area * Planes::depth(record.kind())];
    let mut masks = vec![0; ROWS * (area + 1)];
    let mut actions = [0; ROWS];
    let mut outcomes = [0.0; ROWS];
    let mut has_outcome = [0; ROWS];
    let mut sampler = Sampler::new(record.kind(), record.size(), Symmetries::Random(seed), None);
    sampler.load(record).unwrap();
    loop {
        let mut outputs = training::Outputs::default();
        outputs.planes = &mut planes;
        outputs.masks = &mut masks;
        outputs.actions = &mut actions;
        outputs.outcomes = &mut outcomes;
        outputs.has_outcome = &mut has_outcome;
        let rows = sampler.fill(&mut outputs, 0).unwrap();
        digests.add(case, &planes[..rows * planes.len() / ROWS]);
        digests.add(case, &masks[..rows * (area + 1)]);
        digests.add_actions(case, &actions[..rows]);
        digests.add_floats(case, &outcomes[..rows]);
        digests.add(case, &has_outcome[..rows]);
        if rows < ROWS {
            break;
        }
    }
}

#[test]
fn samples_under_random_symmetries_are_the_same() {
    let mut digests = Digests::default();
    let games = fs::read(root().join("tests/released/0.1.0/seeds/games.sgf")).unwrap();
    for (index, entry) in Reader::from_bytes("games", games).enumerate() {
        for seed in SEEDS {
            add_samples(&mut digests, &format!("game {index}"), entry.parse().unwrap(), seed);
        }
    }
    digests.are_those_of("samples.txt");
}

/// Adds the form and the symmetry that each image of `position` gets.
fn add_canonical(digests: &mut Digests, case: &str, position: Position) {
    for symmetry in Symmetry::ALL {
        let (form, chosen) = position.transformed(symmetry).canonical();
        digests.add(case, form.hash().to_le_bytes());
        digests.add(case, [chosen as u8]);
    }
}

/// Stones that `symmetry` maps to themselves, so that several images tie.
fn symmetric_stones(size: Size, symmetry: Symmetry, rng: &mut Rng) -> Vec<(Point, Option<Color>)> {
    let mut stones = Vec::new();
    for color in [Color::Black, Color::White] {
        let mut mv = size.move_of(rng.below(size.area()));
        for _ in 0..4 {
            let point = size.points().nth(size.action(mv).unwrap()).unwrap();
            stones.push((point, Some(color)));
            mv = symmetry.transform(size, mv);
        }
    }
    stones
}

#[test]
fn canonical_forms_are_the_same() {
    let mut digests = Digests::default();
    let mut kos = 0;
    for (case, start) in starts() {
        let size = start.size();
        let mut rng = Rng::new(SEEDS[0]);
        let mut game = start.clone();
        for number in 0..2 * size.area() {
            let position = game.position();
            if matches!(position, Position::Go(go) if go.ko().is_some()) {
                kos += 1;
                add_canonical(&mut digests, &format!("{case}, ko"), position);
            } else if number < 4 || number % (size.area() / 10 + 1) == 0 {
                add_canonical(&mut digests, &case, position);
            }
            advance(&mut game, &mut rng, 1);
        }
        if start.move_count() > 0 {
            continue;
        }
        for symmetry in Symmetry::ALL.into_iter().filter(|symmetry| symmetry.size(size) == size) {
            let stones = symmetric_stones(size, symmetry, &mut rng);
            let mut position = start.position();
            let placed = match &mut position {
                Position::Go(position) => position.setup(&stones),
                Position::Reversi(position) => position.setup(&stones),
            };
            // On the smallest Go boards the stones may have no liberty.
            assert!(placed.is_ok() || start.kind() == Kind::Go);
            add_canonical(&mut digests, &format!("{case}, symmetric"), position);
        }
    }
    assert!(kos > 100, "only {kos} positions have a ko");
    digests.are_those_of("canonical.txt");
}

/// The stones are the same left and right, so only the ko tells the two images apart.
#[test]
fn a_ko_breaks_a_tie_between_images_as_it_did() {
    let mut digests = Digests::default();
    for size in ["9x9", "9x5", "13x13", "19x19", "25x9"] {
        let size: Size = size.parse().unwrap();
        let at = |row: usize, col: usize| size.points().nth(row * size.width() + col).unwrap();
        let mut stones = vec![(at(0, 0), Some(Color::White))];
        stones.push((at(0, size.width() - 2), Some(Color::Black)));
        for (row, col, color) in [(1, 0, Color::Black), (1, 1, Color::White), (0, 2, Color::White)]
        {
            stones.push((at(row, col), Some(color)));
            stones.push((at(row, size.width() - 1 - col), Some(color)));
        }
        let mut position = go::Position::new(size);
        position.setup(&stones).unwrap();
        position.play(at(0, 1).into()).unwrap();
        assert!(position.ko().is_some());
        add_canonical(
            &mut digests,
            &format!("{}x{}", size.width(), size.height()),
            position.into(),
        );
    }
    digests.are_those_of("canonical_ko.txt");
}
