//! The planes of a Go position that [`Features`](crate::features::Features) choose.

use super::{
    Encoder, Layers, MOST, PlanesOut,
    cells::{self, Cells},
};
use crate::{
    Color, Kind, Move, Point, Symmetry,
    go::{
        Game, PointSet, Position,
        board::{
            bits::{Bits, with_layout},
            layout::Words,
            placing::Board,
        },
    },
    simd::{Kernel, on_active, sealed::Sealed},
};

/// The points of the last eight moves, as 16 bits each with the newest lowest. A pass is 0, like a
/// move that was never made.
#[derive(Clone, Copy, Default)]
pub(crate) struct LastMoves(u128);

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
pub(crate) struct View<'a> {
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
pub(crate) fn needs_legal(encoder: &Encoder) -> bool {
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
        match out {
            PlanesOut::Bytes(out) if encoder.is_default => {
                cells::write(kernel, self.cells, self.observer, out);
            }
            out => self.write_chosen(kernel, encoder, out),
        }
    }

    fn write_chosen(&self, kernel: impl Kernel, encoder: &Encoder, out: PlanesOut<'_>) {
        Layers::with(self.symmetry.size(self.position.size()), |layers| {
            for (count, row) in encoder.features.rows(Kind::Go) {
                row.go.inspect(|planes| (planes.push)(self, count, layers));
            }
            layers.write(kernel, &encoder.features, out);
        });
    }

    fn push(&self, points: Option<PointSet>, layers: &mut Layers) {
        let points = points.unwrap_or(PointSet::none(self.position.size()));
        let image = points.transformed(self.symmetry);
        on_active!(kernel => kernel.enter(
            #[inline(always)]
            || layers.push_rows(kernel.simd(), |row| image.row(row)),
        ));
    }

    fn push_point(&self, point: Option<Point>, layers: &mut Layers) {
        layers.push_point(point.map(|point| self.symmetry.point(self.position.size(), point)));
    }
}

pub(crate) fn history(view: &View<'_>, boards: usize, layers: &mut Layers) {
    on_active!(kernel => kernel.enter(
        #[inline(always)]
        || {
            match view.observer {
                Color::Black => layers.start_with(view.cells, 2 * boards, |cell| cell),
                Color::White => layers.start_with(view.cells, 2 * boards, cells::colors_exchanged),
            }
            layers.push_constant(view.observer == Color::White);
        },
    ));
}

pub(crate) fn liberties(view: &View<'_>, most: usize, layers: &mut Layers) {
    let size = view.position.size();
    for &words in &on_active!(kernel => by_liberties(kernel, view.position, most))[..most] {
        view.push(Some(PointSet { words, size }), layers);
    }
}

pub(crate) fn ko(view: &View<'_>, _: usize, layers: &mut Layers) {
    view.push_point(view.position.ko(), layers);
    view.push(view.legal.map(|legal| view.position.legal_points() - *legal), layers);
}

pub(crate) fn legal(view: &View<'_>, _: usize, layers: &mut Layers) {
    view.push(view.legal.copied(), layers);
}

pub(crate) fn ladders(view: &View<'_>, _: usize, layers: &mut Layers) {
    view.push(Some(view.position.ladders()), layers);
}

pub(crate) fn pass_alive(view: &View<'_>, _: usize, layers: &mut Layers) {
    for color in [view.observer, view.observer.opponent()] {
        let life = view.position.pass_alive(color);
        view.push(Some(life.stones | life.territory), layers);
    }
}

pub(crate) fn last_moves(view: &View<'_>, moves: usize, layers: &mut Layers) {
    (0..moves).for_each(|age| view.push_point(view.last_moves.point(age), layers));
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
