//! The planes of a Go position that [`Features`] choose.

use super::{
    Game, PointSet, Position,
    bits::{Bits, with_layout},
    board::Board,
    layout::Words,
    planes::{self, Cells},
};
use crate::{
    Color, Kind, Move, Point, Symmetry,
    features::{Encoder, Features, Layers, MOST, PlanesOut},
    simd::Kernel,
};

/// The points of the last eight moves, as 16 bits each with the newest lowest. A pass is 0, like a
/// move that was never made.
#[derive(Clone, Copy, Default)]
pub(super) struct LastMoves(u128);

impl LastMoves {
    #[inline]
    pub fn of(game: &Game) -> LastMoves {
        LastMoves::default().then_backwards(game.moves().rev().map(|(_, mv)| mv))
    }

    #[inline(always)]
    pub fn then(self, mv: Move) -> LastMoves {
        let number = mv.point().map_or(0, |point| 1 + 32 * point.row() + point.col());
        LastMoves(self.0 << 16 | number as u128)
    }

    /// These and then `later`, which has the newest first.
    #[inline]
    pub fn then_backwards(self, later: impl Iterator<Item = Move>) -> LastMoves {
        let mut moves = [Move::Pass; MOST];
        let mut count = 0;
        for mv in later.take(MOST) {
            moves[count] = mv;
            count += 1;
        }
        moves[..count].iter().rev().fold(self, |last, &mv| last.then(mv))
    }

    #[inline]
    fn point(self, age: usize) -> Option<Point> {
        let number = usize::from((self.0 >> (16 * age)) as u16).checked_sub(1)?;
        Some(Point::new(number / 32, number % 32))
    }
}

/// A game at one moment, as an observer is to see it.
pub(super) struct View<'a> {
    pub position: &'a Position,
    /// None if the game is over. It may also be if [`needs_legal`] says no.
    pub legal: Option<&'a PointSet>,
    pub last_moves: LastMoves,
    pub observer: Color,
    pub symmetry: Symmetry,
    /// The last boards. These alone have been turned by the symmetry.
    pub cells: &'a [u16],
}

#[inline]
pub(super) fn needs_legal(encoder: &Encoder) -> bool {
    encoder.features.ko || encoder.features.legal
}

pub(crate) fn write_game(
    kernel: impl Kernel,
    encoder: &Encoder,
    game: &Game,
    observer: Color,
    symmetry: Symmetry,
    out: PlanesOut<'_>,
) {
    let mut cells = Cells::of(game);
    if symmetry != Symmetry::Identity {
        cells = cells.transformed(symmetry);
    }
    let legal = (needs_legal(encoder) && !game.is_over()).then(|| game.legal_points());
    let view = View {
        position: game.position(),
        legal: legal.as_ref(),
        last_moves: LastMoves::of(game),
        observer,
        symmetry,
        cells: cells.padded(),
    };
    view.write(kernel, encoder, out);
}

impl View<'_> {
    /// `out` has the length for one position.
    #[inline(always)]
    pub fn write(&self, kernel: impl Kernel, encoder: &Encoder, out: PlanesOut<'_>) {
        if encoder.is_default {
            planes::write(kernel, self.cells, self.observer, out.bytes);
        } else {
            self.write_chosen(kernel, &encoder.features, out);
        }
    }

    fn write_chosen(&self, kernel: impl Kernel, features: &Features, out: PlanesOut<'_>) {
        Layers::with(self.symmetry.size(self.position.size()), |layers| {
            kernel.enter(
                #[inline(always)]
                || self.push_history(2 * features.boards(Kind::Go), layers),
            );
            self.push_rest(kernel, features, layers);
            layers.write(kernel, features, out);
        });
    }

    #[inline(always)]
    fn push_history(&self, depth: usize, layers: &mut Layers) {
        match self.observer {
            Color::Black => layers.start_with(self.cells, depth, |cell| cell),
            Color::White => layers.start_with(self.cells, depth, planes::colors_exchanged),
        }
        layers.push_constant(self.observer == Color::White);
    }

    /// Adds the planes that follow the history.
    fn push_rest(&self, kernel: impl Kernel, features: &Features, layers: &mut Layers) {
        let position = self.position;
        let size = self.position.size();
        let image = |point: Option<Point>| Some(self.symmetry.point(size, point?));
        if features.liberties > 0 {
            for words in &by_liberties(kernel, position, features.liberties)[..features.liberties] {
                self.push(kernel, PointSet { words: *words, size }, layers);
            }
        }
        if features.ko {
            layers.push_point(image(position.ko()));
            let barred = self.legal.map(|legal| position.legal_points() - *legal);
            self.push(kernel, barred.unwrap_or(PointSet::none(size)), layers);
        }
        if features.legal {
            self.push(kernel, self.legal.copied().unwrap_or(PointSet::none(size)), layers);
        }
        if features.ladders {
            self.push(kernel, position.ladders_on(kernel), layers);
        }
        if features.pass_alive {
            for color in [self.observer, self.observer.opponent()] {
                let life = position.pass_alive(color);
                self.push(kernel, life.stones | life.territory, layers);
            }
        }
        for age in 0..features.last_moves {
            layers.push_point(image(self.last_moves.point(age)));
        }
    }

    #[inline(never)]
    fn push(&self, kernel: impl Kernel, points: PointSet, layers: &mut Layers) {
        let image = points.transformed(self.symmetry);
        kernel.enter(
            #[inline(always)]
            || layers.push_rows(kernel.simd(), |row| image.row(row)),
        );
    }
}

/// The stones by their chain's liberties, from 1 to `most` or more.
fn by_liberties(kernel: impl Kernel, position: &Position, most: usize) -> [Words; MOST] {
    let mut sets = [Words::ZERO; MOST];
    with_layout!(position.size(), H => kernel.enter(#[inline(always)] || {
        let board = Board::<H<_>>::load(kernel.simd(), position, position.turn());
        board.for_each_chain(#[inline(always)] |chain, liberties| {
            let set = &mut sets[liberties.clamp(1, most) - 1];
            (Bits::load(kernel.simd(), set) | chain).store(set);
        });
    }));
    sets
}
