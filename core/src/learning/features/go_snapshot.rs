//! A Go position with as much of its past as any planes show.

use smallvec::SmallVec;

use super::{
    Encoder, MOST, PlanesOut,
    cells::Cells,
    go::{LastMoves, View},
    ledger::Ledger,
};
use crate::{
    Color, Move, Point, Symmetry,
    go::{
        Game, Ko, PointSet, Position,
        board::layout::{Layout, with_constant},
    },
    machine::memory::Out,
    simd::Kernel,
};

/// A stone that came or went between two boards.
#[derive(Clone, Copy)]
struct Change {
    point: Point,
    color: Color,
    /// How many moves ago the later of the boards stood.
    age: u8,
}

/// Eight boards of 19x19 would take 1 KB, so only the newest is kept whole.
#[derive(Clone)]
pub(crate) struct GoSnapshot {
    position: Position,
    /// The newest first. Seven moves seldom make more than fit here.
    changes: SmallVec<[Change; 14]>,
    /// The boards that the game has had, up to eight.
    boards: u8,
    last_moves: LastMoves,
    ledger: Ledger,
    /// The points that only superko bars.
    barred: Box<[Point]>,
}

impl GoSnapshot {
    #[inline]
    pub fn first(game: &Game) -> GoSnapshot {
        let position = *game.position();
        let barred = match game.rules().ko {
            Ko::Simple => Box::default(),
            _ => (position.legal_points() - game.legal_points()).iter().collect(),
        };
        let last_moves = LastMoves::default();
        let ledger = Ledger::of(game);
        GoSnapshot { position, changes: SmallVec::new(), boards: 1, last_moves, ledger, barred }
    }

    #[inline]
    pub fn next(&self, mv: Move, game: &Game) -> GoSnapshot {
        let mut next = GoSnapshot::first(game);
        next.boards = (self.boards + 1).min(MOST as u8);
        next.last_moves = self.last_moves.then(self.turn(), mv);
        with_constant!(Layout::of(self.position.size()), LAYOUT => for color in Color::BOTH {
            let before = &self.position.stones[color as usize];
            let after = &game.position().stones[color as usize];
            LAYOUT.for_each_difference(&before.0, &after.0, |point| {
                next.changes.push(Change { point, color, age: 0 });
            });
        });
        let older = self.changes.iter().map(|change| Change { age: change.age + 1, ..*change });
        next.changes.extend(older.take_while(|change| usize::from(change.age) < MOST - 1));
        next
    }

    #[inline]
    pub fn turn(&self) -> Color {
        self.position.turn()
    }

    #[inline]
    pub fn write_globals(&self, encoder: &Encoder, out: Out<'_, f32>) {
        encoder.write_globals(self.last_moves, &self.ledger, self.turn(), out);
    }

    pub fn write(
        &self,
        kernel: impl Kernel,
        encoder: &Encoder,
        symmetry: Symmetry,
        planes: PlanesOut<'_>,
        mask: Out<'_, u8>,
    ) {
        let size = self.position.size();
        let [black, white] = Color::BOTH.map(|color| self.position.stones(color));
        let black = black.transformed(symmetry);
        let white = white.transformed(symmetry);
        let mut cells = Cells::unchanging(kernel, &black, &white, self.boards.into());
        for change in &self.changes {
            let ages = usize::from(change.age) + 1..usize::from(self.boards);
            cells.toggle_stone(change.color, symmetry.point(size, change.point), ages);
        }

        let legal = self.position.legal_points() - PointSet::of(size, self.barred.iter().copied());
        let view = View {
            position: &self.position,
            legal: Some(&legal),
            last_moves: self.last_moves,
            ledger: &self.ledger,
            observer: self.turn(),
            symmetry,
            cells: cells.padded(),
        };
        if !planes.is_empty() {
            view.write(kernel, encoder, planes);
        }
        if !mask.is_empty() {
            legal.transformed(symmetry).write_mask(kernel, true, mask);
        }
    }
}
