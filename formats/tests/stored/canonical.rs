//! A position keeps its canonical form. Each test works out a digest for each of its cases, and
//! compares them with those that 0.1.0 gave.
//!
//! The positions come from seeded games. A release that changes `random_move` has to store them.

use std::{collections::BTreeMap, fs};

use flipko_core::{Color, Kind, Point, Position, Rng, Size, Symmetry, go};
use flipko_testkit::root;
use sha2::{Digest, Sha256};

use crate::starts::{advance, starts};

/// A digest for each case.
#[derive(Default)]
struct Digests(BTreeMap<String, Sha256>);

impl Digests {
    fn add(&mut self, case: &str, bytes: impl AsRef<[u8]>) {
        self.0.entry(case.to_owned()).or_default().update(bytes);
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
        assert_eq!(found, frozen.lines().collect::<Vec<_>>());
    }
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
        let mut rng = Rng::new(7);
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
