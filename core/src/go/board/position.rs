//! A Go position: the stones, the turn and the ko.

use std::fmt;

use super::{
    bits::{Bits, Half, with_layout},
    layout::{Layout, Words, with_constant},
    placing::{Board, Played},
    set::portable,
    shifts::Shifts,
    state::State,
    zobrist::{self, Stone},
};
use crate::{
    Color, Error, IllegalMove, Kind, Move, Point, ReplayError, Size,
    basics::error::{check_len, replay},
    go::{Captures, PointSet},
    machine::{
        bytes,
        memory::{Out, with_places},
    },
    simd::{Kernel, active, sealed::Sealed},
};

/// A Go position for search: `Copy`, and never allocating.
///
/// It knows capture, suicide and simple ko. Superko, prisoners and the end of the game need a
/// history, which a [`Game`](crate::go::Game) has.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Position {
    pub(crate) stones: [Words; 2],
    pub(crate) state: State,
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

impl<H: Half> Board<H> {
    /// The position with `color` to move.
    #[inline(always)]
    pub fn load(simd: H::Simd, position: &Position, color: Color) -> Self {
        let own = Bits::load(simd, &position.stones[color as usize]);
        let other = Bits::load(simd, &position.stones[color.opponent() as usize]);
        Board::new(own, other, State { turn: color, ..position.state })
    }

    #[inline(always)]
    pub fn store(&self, position: &mut Position) {
        self.own.store(&mut position.stones[self.state.turn as usize]);
        self.other.store(&mut position.stones[self.state.turn.opponent() as usize]);
        position.state = self.state;
    }
}

impl Position {
    /// An empty board with Black to move, on which suicide is refused.
    pub const fn new(size: Size) -> Position {
        let state = State { key: 0, ko: Stone::NONE, size, turn: Color::Black, suicide: false };
        Position { stones: [Words::ZERO; 2], state }
    }

    /// Black's stones and White's, for reading that needs no hash.
    pub(crate) fn unhashed(stones: [PointSet; 2]) -> Position {
        Position { stones: stones.map(|set| set.words), ..Position::new(stones[0].size()) }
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

    /// The points with no stone.
    pub fn empty(&self) -> PointSet {
        let size = self.size();
        let words = with_layout!(size, H => {
            Board::<H<_>>::load(portable(), self, Color::Black).empty().words()
        });
        PointSet { words, size }
    }

    pub(crate) fn stone_count(&self) -> usize {
        self.stones(Color::Black).len() + self.stones(Color::White).len()
    }

    /// The colour on `point`; none if it is empty or off the board.
    #[inline]
    pub fn at(&self, point: Point) -> Option<Color> {
        if !self.size().contains(point) {
            return None;
        }
        let layout = Layout::of(self.size());
        let (black, white) = (self.stones[0].has(layout, point), self.stones[1].has(layout, point));
        // A look-up, since a branch on the colour could not be predicted.
        [[None, Some(Color::White)], [Some(Color::Black); 2]][usize::from(black)]
            [usize::from(white)]
    }

    /// A hash of the size, the stones, the turn and the ko. It is the same on every machine and
    /// in every release.
    #[inline]
    pub fn hash(&self) -> u64 {
        self.state.key ^ zobrist::state_key(self.size(), self.turn(), self.state.ko)
    }

    /// Plays a move for the player to move.
    #[inline]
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
    pub(crate) fn play_as_with(
        &mut self,
        kernel: impl Kernel,
        color: Color,
        mv: Move,
    ) -> Result<Captures, IllegalMove> {
        with_layout!(self.size(), H => {
            let mut board = Board::<H<_>>::load(kernel.simd(), self, color);
            let captures = board.play(mv)?.captures;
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

    /// [`Position::replay`], which keeps in `captured` the stones that the last move took off, and
    /// adds to each colour's `prisoners`.
    pub(crate) fn replay_noting(
        &mut self,
        moves: impl IntoIterator<Item = Move>,
        captured: &mut Words,
        prisoners: &mut [u32; 2],
    ) -> Result<(), ReplayError> {
        active!(kernel => with_layout!(self.size(), H => {
            let mut board = Board::<H<_>>::load(kernel.simd(), self, self.turn());
            // Few moves remove stones, so only those store them.
            let mut played = 0usize;
            let mut noted = 0;
            let result = replay(moves, #[inline(always)] |mv| {
                let Played { captures, removed } = board.play(mv)?;
                played += 1;
                if captures != Captures::default() {
                    removed.store(captured);
                    captures.credit(board.state.turn.opponent(), prisoners);
                    noted = played;
                }
                Ok(())
            });
            if noted != played {
                *captured = Words::ZERO;
            }
            board.store(self);
            result
        }))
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
        let beside_empty = next.empty().neighbours();
        for stones in Color::BOTH.map(|color| next.stones(color)) {
            if (stones & beside_empty).flood(stones) != stones {
                return Err(IllegalMove::NoLiberty);
            }
        }
        next.state.ko = Stone::NONE;
        *self = next;
        Ok(())
    }

    #[inline]
    fn put(&mut self, point: Point, content: Option<Color>) {
        for color in Color::BOTH {
            let mut stones = self.stones(color);
            let present = content == Some(color);
            if stones.contains(point) != present {
                stones.put(point, present);
                self.stones[color as usize] = stones.words;
                self.state.key ^= Stone::new(color, point).key();
            }
        }
    }

    /// The chain on `point`, if there is a stone.
    #[inline]
    pub fn chain(&self, point: Point) -> Option<Chain> {
        let color = self.at(point)?;
        let size = self.size();
        active!(kernel => with_layout!(size, H => {
            let board = Board::<H<_>>::load(kernel.simd(), self, color);
            let stones = Bits::point_and_neighbours(kernel.simd(), point).0.flood(board.own);
            let liberties = PointSet { words: (stones.neighbours() & board.empty()).words(), size };
            Some(Chain { color, stones: PointSet { words: stones.words(), size }, liberties })
        }))
    }

    /// The liberties of the chain that a stone of `color` on `point` would be in, captures aside.
    pub(crate) fn liberties_with(&self, color: Color, point: Point) -> usize {
        with_layout!(self.size(), H => {
            let board = Board::<H<_>>::load(portable(), self, color);
            let stone = Bits::point_and_neighbours(portable(), point).0;
            ((stone.flood(board.own).neighbours() & board.empty()) - stone).len()
        })
    }

    /// Writes for each point the liberties of its chain, or 0 if it is empty. `out` has an element
    /// for each point, row by row.
    #[inline]
    pub fn liberties(&self, out: &mut [i32]) -> Result<(), Error> {
        let width = self.size().width();
        check_len("the board", out.len(), self.size().area())?;
        out.fill(0);
        active!(kernel => with_layout!(self.size(), H => {
            let board = Board::<H<_>>::load(kernel.simd(), self, self.turn());
            board.for_each_chain(#[inline(always)] |chain, liberties| {
                chain.for_each(|point| out[point.row() * width + point.col()] = liberties as i32);
            });
        }));
        Ok(())
    }

    /// Every chain: Black's and then White's, in the order of their first stones.
    pub fn chains(&self) -> impl Iterator<Item = Chain> {
        Color::BOTH.into_iter().flat_map(|color| self.chains_in(self.stones(color)))
    }

    /// The chains through `stones`, each once.
    pub(crate) fn chains_in(&self, mut stones: PointSet) -> impl Iterator<Item = Chain> {
        std::iter::from_fn(move || {
            let chain = self.chain(stones.first()?)?;
            stones -= chain.stones;
            Some(chain)
        })
    }

    /// The same stones with no ko and no suicide, to try out how the game would go on.
    pub(crate) fn afresh(&self) -> Position {
        let mut start = self.with_suicide(false);
        start.setup(&[]).expect("a setup of nothing only ends the ko");
        start
    }

    /// The eight points round `point` as two bits each, row by row from the top left in the lowest:
    /// 0 empty, 1 Black, 2 White, 3 off the board. A point off the board has none.
    #[inline]
    pub fn pattern(&self, point: Point) -> Option<u16> {
        /// Three bits, with a gap after each.
        const SPREAD: [u16; 8] = [0x00, 0x01, 0x04, 0x05, 0x10, 0x11, 0x14, 0x15];
        let size = self.size();
        if !size.contains(point) {
            return None;
        }
        // The board is framed by a column on each side, in which both colours' bits are set.
        let frame = 1 | u64::MAX << (size.width() + 1);
        let three = |row: usize| {
            if row >= size.height() {
                return 0b11_11_11;
            }
            let [black, white] = self.stones.each_ref().map(|words| {
                let framed = u64::from(words.row(Layout::of(size), row)) << 1 | frame;
                SPREAD[(framed >> point.col()) as usize % 8]
            });
            black | white << 1
        };
        let above = three(point.row().wrapping_sub(1));
        let below = three(point.row() + 1);
        let beside = three(point.row());
        let left = beside & 0b11;
        let right = beside >> 4;
        Some(above | left << 6 | right << 8 | below << 10)
    }

    /// Writes the board: 1 for Black, -1 for White and 0 for empty. It panics if `out` is shorter.
    #[inline]
    pub fn write_board(&self, out: Out<'_, i8>) {
        let [black, white] = &self.stones;
        active!(kernel => with_constant!(Layout::of(self.size()), LAYOUT => with_places!(out, places => {
            let black = |row| black.row(LAYOUT, row);
            let white = |row| white.row(LAYOUT, row);
            bytes::write_rows(kernel.simd(), self.size(), black, white, |byte| byte, places);
        })));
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
