//! A Go position: the stones, the turn and the ko.

use std::fmt;

use super::{
    Captures, PointSet,
    atari::Tracked,
    bits::with_layout,
    board::Board,
    layout::Words,
    zobrist::{self, Stone},
};
use crate::{
    Color, IllegalMove, Kind, Move, Point, ReplayError, Size, Symmetry,
    error::replay,
    simd::{Kernel, active},
};

/// A Go position for search: `Copy`, and never allocating.
///
/// It knows capture, suicide and simple ko. Superko, prisoners and the end of the game need a
/// history, which a [`Game`](super::Game) has.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Position {
    pub(super) stones: [Words; 2],
    pub(super) state: State,
}

/// All of a position but its stones.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) struct State {
    /// The hash of the stones.
    pub key: u64,
    /// The stone that may not be played next.
    pub ko: Stone,
    pub size: Size,
    pub turn: Color,
    pub suicide: bool,
}

/// Connected stones of one colour.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Chain {
    /// Their colour.
    pub color: Color,
    /// The stones.
    pub stones: PointSet,
    /// The empty points beside them.
    pub liberties: PointSet,
}

impl Position {
    /// An empty board with Black to move, on which suicide is refused.
    pub const fn new(size: Size) -> Position {
        let state = State { key: 0, ko: Stone::NONE, size, turn: Color::Black, suicide: false };
        Position { stones: [Words::ZERO; 2], state }
    }

    /// The same position, with suicide of several stones allowed or not. A lone stone's never is.
    pub const fn with_suicide(mut self, allowed: bool) -> Position {
        self.state.suicide = allowed;
        self
    }

    /// The same position with `color` to move.
    pub const fn with_turn(mut self, color: Color) -> Position {
        self.state.turn = color;
        self
    }

    /// The board's size.
    #[inline]
    pub const fn size(&self) -> Size {
        self.state.size
    }

    /// The player to move.
    #[inline]
    pub const fn turn(&self) -> Color {
        self.state.turn
    }

    /// The point that simple ko bars to the player to move.
    pub fn ko(&self) -> Option<Point> {
        self.state.ko.get().filter(|&(color, _)| color == self.turn()).map(|(_, point)| point)
    }

    /// The stones of one colour.
    #[inline]
    pub const fn stones(&self, color: Color) -> PointSet {
        PointSet { words: self.stones[color as usize], size: self.size() }
    }

    pub(super) fn empty(&self) -> PointSet {
        PointSet::all(self.size()).minus(self.stones(Color::Black)).minus(self.stones(Color::White))
    }

    /// The colour on `point`; none if it is empty or off the board.
    #[inline]
    pub fn at(&self, point: Point) -> Option<Color> {
        Color::BOTH.into_iter().find(|&color| self.stones(color).contains(point))
    }

    /// A hash of the size, the stones, the turn and the ko. It is the same on every machine and
    /// in every release.
    pub fn hash(&self) -> u64 {
        self.state.key ^ zobrist::state_key(self.size(), self.turn(), self.state.ko)
    }

    /// Plays a move for the player to move.
    pub fn play(&mut self, mv: Move) -> Result<Captures, IllegalMove> {
        self.play_as(self.turn(), mv)
    }

    /// Plays a move for `color`, whoever was to move. The opponent is to move afterwards.
    pub fn play_as(&mut self, color: Color, mv: Move) -> Result<Captures, IllegalMove> {
        active!(kernel => self.play_as_with(kernel, color, mv))
    }

    /// [`Position::play`] on a chosen path.
    #[inline(always)]
    pub fn play_with(&mut self, kernel: impl Kernel, mv: Move) -> Result<Captures, IllegalMove> {
        self.play_as_with(kernel, self.turn(), mv)
    }

    #[inline(always)]
    pub(super) fn play_as_with(
        &mut self,
        kernel: impl Kernel,
        color: Color,
        mv: Move,
    ) -> Result<Captures, IllegalMove> {
        with_layout!(self.size(), H => {
            let mut board = Board::<H<_>>::load(kernel.simd(), self, color);
            let captures = board.play(mv)?;
            board.store(self);
            Ok(captures)
        })
    }

    /// Plays moves in turn, up to the first that is refused.
    pub fn replay(&mut self, moves: impl IntoIterator<Item = Move>) -> Result<(), ReplayError> {
        active!(kernel => self.replay_with(kernel, moves))
    }

    #[inline(always)]
    fn replay_with(
        &mut self,
        kernel: impl Kernel,
        moves: impl IntoIterator<Item = Move>,
    ) -> Result<(), ReplayError> {
        with_layout!(self.size(), H => {
            let mut board = Board::<H<_>>::load(kernel.simd(), self, self.turn());
            let result = replay(moves, #[inline(always)] |mv| board.play(mv));
            board.store(self);
            result
        })
    }

    /// Like [`Position::replay`], and shows `visit` the legal points before each move. That is
    /// faster than asking for them each time.
    pub fn replay_with_masks(
        &mut self,
        moves: impl IntoIterator<Item = Move>,
        visit: impl FnMut(&PointSet),
    ) -> Result<(), ReplayError> {
        active!(kernel => self.replay_tracked(kernel, moves, visit))
    }

    #[inline(always)]
    fn replay_tracked(
        &mut self,
        kernel: impl Kernel,
        moves: impl IntoIterator<Item = Move>,
        mut visit: impl FnMut(&PointSet),
    ) -> Result<(), ReplayError> {
        let mut legal = PointSet::none(self.size());
        with_layout!(self.size(), H => {
            let mut tracked = Tracked::new(Board::<H<_>>::load(kernel.simd(), self, self.turn()));
            let result = replay(moves, #[inline(always)] |mv| {
                tracked.legal().store(&mut legal.words);
                visit(&legal);
                tracked.play(mv)?;
                tracked.settle();
                Ok(())
            });
            tracked.board.store(self);
            result
        })
    }

    /// The points on which the player to move may play. A pass is always legal too.
    pub fn legal_points(&self) -> PointSet {
        active!(kernel => self.legal_points_with(kernel))
    }

    /// [`Position::legal_points`] on a chosen path.
    #[inline(always)]
    pub fn legal_points_with(&self, kernel: impl Kernel) -> PointSet {
        let words = with_layout!(self.size(), H => {
            Board::<H<_>>::load(kernel.simd(), self, self.turn()).legal().words()
        });
        PointSet { words, size: self.size() }
    }

    /// Puts stones on points or empties them, in order, without capturing. This ends any ko.
    /// It is refused if a point is off the board or a chain would be left without a liberty.
    pub fn setup(&mut self, changes: &[(Point, Option<Color>)]) -> Result<(), IllegalMove> {
        let mut next = *self;
        for &(point, color) in changes {
            if !self.size().contains(point) {
                return Err(IllegalMove::OffBoard);
            }
            next.put(point, color);
        }
        let breathing = next.empty().neighbours();
        for stones in Color::BOTH.map(|color| next.stones(color)) {
            if stones.and(breathing).flood(stones) != stones {
                return Err(IllegalMove::NoLiberty);
            }
        }
        next.state.ko = Stone::NONE;
        *self = next;
        Ok(())
    }

    fn put(&mut self, point: Point, content: Option<Color>) {
        for color in Color::BOTH {
            let (mut stones, present) = (self.stones(color), content == Some(color));
            if stones.contains(point) != present {
                stones.put(point, present);
                self.stones[color as usize] = stones.words;
                self.state.key ^= Stone::new(color, point).key();
            }
        }
    }

    /// The chain on `point`, if there is a stone.
    pub fn chain(&self, point: Point) -> Option<Chain> {
        let color = self.at(point)?;
        let stones = PointSet::of(self.size(), [point]).flood(self.stones(color));
        Some(self.chain_of(color, stones))
    }

    /// Every chain: Black's and then White's, in the order of their first stones.
    pub fn chains(&self) -> impl Iterator<Item = Chain> {
        Color::BOTH.into_iter().flat_map(move |color| {
            self.stones(color).parts().map(move |stones| self.chain_of(color, stones))
        })
    }

    fn chain_of(&self, color: Color, stones: PointSet) -> Chain {
        Chain { color, stones, liberties: stones.neighbours().and(self.empty()) }
    }

    /// The position turned or mirrored.
    pub fn transformed(&self, symmetry: Symmetry) -> Position {
        let size = self.size();
        let mut image = Position::new(symmetry.size(size)).with_turn(self.turn());
        for color in Color::BOTH {
            for point in self.stones(color).iter() {
                image.put(symmetry.point(size, point), Some(color));
            }
        }
        if let Some((color, point)) = self.state.ko.get() {
            image.state.ko = Stone::new(color, symmetry.point(size, point));
        }
        image.with_suicide(self.state.suicide)
    }

    /// The one position that stands for all eight images of this one, and the symmetry that leads
    /// to it. The choice is the same in every release.
    pub fn canonical(&self) -> (Position, Symmetry) {
        Symmetry::least(
            |symmetry| self.transformed(symmetry),
            |image| {
                let rows = |color| {
                    let stones = image.stones(color);
                    (0..image.size().height()).map(|row| stones.row(row)).collect::<Vec<_>>()
                };
                (image.size(), Color::BOTH.map(rows), image.state.ko)
            },
        )
    }
}

impl fmt::Display for Position {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        Kind::Go.draw(f, self.size(), |point| self.at(point))
    }
}

impl fmt::Debug for Position {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} to move\n{self}", self.turn())
    }
}
