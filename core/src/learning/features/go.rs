//! The planes of a Go position that [`Features`](crate::features::Features) choose.

use super::{
    Encoder, Layers, MOST, Network, PlanesOut,
    cells::{self, Cells},
    ledger::Ledger,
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

/// The last eight moves, as 16 bits each with the newest lowest. One that was never made is 0.
#[derive(Clone, Copy, Default)]
pub(crate) struct LastMoves(u128);

impl LastMoves {
    /// The lowest bit of a move's mover, which is 1 or 2. Below it is its point from 1, or 0 for a pass.
    const MOVER: usize = 1 << 14;

    #[inline]
    pub fn of(game: &Game) -> LastMoves {
        LastMoves::default().then_backwards(game.moves().rev())
    }

    #[inline(always)]
    pub fn then(self, mover: Color, mv: Move) -> LastMoves {
        let number = mv.point().map_or(0, |point| 1 + 32 * point.row() + point.col());
        LastMoves(self.0 << 16 | ((mover as usize + 1) * LastMoves::MOVER + number) as u128)
    }

    /// These and then `later`, which has the newest first.
    #[inline]
    pub fn then_backwards(self, later: impl Iterator<Item = (Color, Move)>) -> LastMoves {
        let mut moves = [(Color::Black, Move::Pass); MOST];
        let mut count = 0;
        for made in later.take(MOST) {
            moves[count] = made;
            count += 1;
        }
        moves[..count].iter().rev().fold(self, |last, &(mover, mv)| last.then(mover, mv))
    }

    /// The move with `age` moves after it, and its mover.
    #[inline]
    pub(super) fn get(self, age: usize) -> Option<(Color, Move)> {
        let bits = usize::from((self.0 >> (16 * age)) as u16);
        let mover = Color::BOTH[(bits / LastMoves::MOVER).checked_sub(1)?];
        let number = (bits % LastMoves::MOVER).checked_sub(1);
        Some((
            mover,
            number.map_or(Move::Pass, |number| Point::new(number / 32, number % 32).into()),
        ))
    }
}

/// A game at one moment, as an observer is to see it.
pub(crate) struct View<'a> {
    pub position: &'a Position,
    /// None if the game is over. It may also be if [`needs_legal`] says no.
    pub legal: Option<&'a PointSet>,
    pub last_moves: LastMoves,
    /// Read only for features that have global inputs.
    pub ledger: &'a Ledger,
    pub observer: Color,
    pub symmetry: Symmetry,
    /// The last boards. These alone have been turned by the symmetry.
    pub cells: &'a [u16],
}

#[inline]
pub(crate) fn needs_legal(encoder: &Encoder) -> bool {
    encoder.features.ko
        || encoder.features.legal
        || encoder.features.network == Some(Network::KataGo)
}

/// How many of the last moves the features read.
#[inline]
pub(crate) fn needs_moves(encoder: &Encoder) -> usize {
    if encoder.features.network == Some(Network::KataGo) {
        MOST
    } else {
        encoder.features.last_moves
    }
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
        ledger: &Ledger::of(game),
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

    pub(super) fn barred_by_superko(&self) -> Option<PointSet> {
        self.legal.map(|legal| self.position.legal_points() - *legal)
    }

    /// The position of `age` moves ago, up to 6, with its ko. Like the one now, it is not turned.
    pub(super) fn position_before(&self, age: usize) -> Position {
        let size = self.symmetry.size(self.position.size());
        let board = |age| {
            let stones = cells::stones_before(self.cells, size, age);
            Position::unhashed(stones.map(|stones| stones.transformed(self.symmetry.inverse())))
        };
        let position = board(age);
        // No ko is kept, so the move that may have made one is played again. It leads to another
        // board only if a setup followed, or it was a suicide, and neither leaves a ko.
        let replayed = self.last_moves.get(age).and_then(|(mover, mv)| {
            let mut earlier = board(age + 1);
            earlier.play_as(mover, mv).ok().map(|_| earlier)
        });
        replayed.filter(|replayed| replayed.stones == position.stones).unwrap_or(position)
    }

    pub(super) fn push(&self, points: Option<PointSet>, layers: &mut Layers) {
        let points = points.unwrap_or(PointSet::none(self.position.size()));
        let image = points.transformed(self.symmetry);
        on_active!(kernel => kernel.enter(
            #[inline(always)]
            || layers.push_rows(kernel.simd(), |row| image.row(row)),
        ));
    }

    pub(super) fn push_point(&self, point: Option<Point>, layers: &mut Layers) {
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

pub(crate) fn leela_zero(view: &View<'_>, _: usize, layers: &mut Layers) {
    let own_first = |cell| cells::colors_apart(cell).rotate_left(8 * view.observer as u32);
    layers.start_with(view.cells, 2 * MOST, own_first);
    for color in Color::BOTH {
        layers.push_constant(view.observer == color);
    }
}

pub(crate) fn liberties(view: &View<'_>, most: usize, layers: &mut Layers) {
    let size = view.position.size();
    for &words in &on_active!(kernel => by_liberties(kernel, view.position, most))[..most] {
        view.push(Some(PointSet { words, size }), layers);
    }
}

pub(crate) fn ko(view: &View<'_>, _: usize, layers: &mut Layers) {
    view.push_point(view.position.ko(), layers);
    view.push(view.barred_by_superko(), layers);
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
    for age in 0..moves {
        view.push_point(view.last_moves.get(age).and_then(|(_, mv)| mv.point()), layers);
    }
}

/// The stones by their chain's liberties, from 1 to `most` or more.
pub(super) fn by_liberties(kernel: impl Kernel, position: &Position, most: usize) -> [Words; MOST] {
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
