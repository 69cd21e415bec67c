//! A game's fingerprint. Users store these, so the steps that `docs/stability.md` gives can never
//! change.

use std::collections::BTreeMap;

use flipko_core::{Color, Kind, Move, Point, Position, Size, Symmetry, internal::mix};

use super::{Line, Step};

/// What stands for a pass in place of a point's number.
const PASS: u64 = 1023;

/// What happens on a point.
#[derive(Clone, Copy)]
enum Deed {
    Played(Color),
    SetUp(Option<Color>),
}

/// The running hash of each of the eight images.
struct ImageHashes {
    size: Size,
    hashes: [u64; 8],
}

impl ImageHashes {
    fn new(kind: Kind, size: Size) -> ImageHashes {
        let first = |symmetry: Symmetry| {
            let size = symmetry.size(size);
            mix(1024 * u64::from(kind == Kind::Reversi)
                + (32 * size.height() + size.width()) as u64)
        };
        ImageHashes { size, hashes: Symmetry::ALL.map(first) }
    }

    #[inline(always)]
    fn code(&self, deed: Deed, mv: Move, symmetry: Symmetry) -> u64 {
        let deed = match deed {
            Deed::Played(color) => color as u64,
            Deed::SetUp(Some(color)) => 2 + color as u64,
            Deed::SetUp(None) => 4,
        };
        let place = match symmetry.transform(self.size, mv) {
            Move::Place(point) if symmetry.size(self.size).contains(point) => {
                (32 * point.row() + point.col()) as u64
            }
            Move::Place(_) => PASS - 1,
            Move::Pass => PASS,
        };
        1024 * deed + place
    }

    fn play(&mut self, color: Color, mv: Move) {
        for (index, symmetry) in Symmetry::ALL.into_iter().enumerate() {
            let code = self.code(Deed::Played(color), mv, symmetry);
            self.hashes[index] = mix(self.hashes[index] ^ code);
        }
    }

    /// Takes all the changes since the last move at once, since their order means nothing.
    fn set_up(&mut self, changes: &mut BTreeMap<Point, Option<Color>>) {
        if changes.is_empty() {
            return;
        }
        for (index, symmetry) in Symmetry::ALL.into_iter().enumerate() {
            let mut all = 0;
            for (&point, &content) in changes.iter() {
                all ^= mix(self.code(Deed::SetUp(content), point.into(), symmetry));
            }
            self.hashes[index] = mix(self.hashes[index] ^ all);
        }
        changes.clear();
    }
}

pub(in crate::records) fn of(line: &Line) -> u64 {
    let mut images = ImageHashes::new(line.kind(), line.size());
    let mut changes = BTreeMap::new();
    let mut turn = line.start.turn();
    if let Position::Reversi(start) = line.start {
        let discs = line.size().points().filter(|&point| start.at(point).is_some());
        changes.extend(discs.map(|point| (point, start.at(point))));
        if start.implies_pass(None) {
            turn = turn.opponent();
        }
    }

    let mut has_moved = false;
    for step in &line.steps {
        match (step, line.kind()) {
            (&Step::Move(color, mv), Kind::Go) => {
                let color = color.unwrap_or(turn);
                images.set_up(&mut changes);
                images.play(color, mv);
                turn = color.opponent();
                has_moved = true;
            }
            // Formats differ in whether they write passes and colours, and the first mover's
            // colour settles all of them.
            (&Step::Move(_, mv @ Move::Place(_)), Kind::Reversi) => {
                images.set_up(&mut changes);
                images.play(turn, mv);
            }
            (Step::Setup(setup), Kind::Go) => {
                changes.extend(setup.iter().copied());
                // Emptying a point of the empty board does nothing.
                changes.retain(|_, content| has_moved || content.is_some());
            }
            (&Step::Turn(color), Kind::Go) => turn = color,
            (_, Kind::Reversi) => {}
        }
    }
    images.set_up(&mut changes);
    images.hashes.into_iter().min().expect("there are eight")
}
