//! A Reversi position: the discs and the turn.

use std::fmt;

use super::{
    PointSet, rays,
    set::{lowest_point, square},
    stability,
};
use crate::{
    Color, Error, IllegalMove, Kind, Move, Point, Rng, Size, Symmetry,
    basics::rng::mix,
    machine::{
        bytes,
        memory::{Out, with_places},
    },
    simd::{Kernel, active, nth_bit, sealed::Sealed},
};

/// A Reversi position for search: `Copy`, and never allocating.
///
/// A player with no move must play [`Move::Pass`]; the game is over when neither has one.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Position {
    /// The discs of the player to move.
    pub(crate) own: u64,
    pub(crate) other: u64,
    /// Every square of the board.
    pub(crate) board: u64,
    size: Size,
    pub(crate) turn: Color,
}

/// The count of a Reversi position.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Score {
    /// Black's squares.
    pub black: u32,
    /// White's squares.
    pub white: u32,
    /// The squares that are nobody's.
    pub empty: u32,
}

impl Score {
    /// Black's squares minus White's.
    pub fn margin(&self) -> i32 {
        self.black as i32 - self.white as i32
    }

    /// The player with more squares; none in a draw.
    pub fn winner(&self) -> Option<Color> {
        Color::leading(self.margin().into())
    }

    /// The tournament score: the empty squares go to the winner, and are shared in a draw.
    pub fn with_empties(&self) -> Score {
        let to_black = match self.winner() {
            Some(Color::Black) => self.empty,
            Some(Color::White) => 0,
            None => self.empty / 2,
        };
        Score { black: self.black + to_black, white: self.white + self.empty - to_black, empty: 0 }
    }
}

impl Position {
    /// The count that decides the game: the discs, and once it is over
    /// [the empty squares too](Score::with_empties).
    pub fn standing(&self) -> Score {
        if self.is_over() { self.score().with_empties() } else { self.score() }
    }

    /// The usual start on a 4x4, 6x6 or 8x8 board.
    pub fn new(size: Size) -> Result<Position, Error> {
        let mut position = Position::empty(size)?;
        let corner = 1 << (9 * (size.width() / 2 - 1));
        // The four squares from the top left one: it, the one to its right, and the two below.
        position.own = (corner << 1) | (corner << 8);
        position.other = corner | (corner << 9);
        Ok(position)
    }

    /// A 4x4, 6x6 or 8x8 board with no discs and Black to move, to [`setup`](Position::setup).
    pub fn empty(size: Size) -> Result<Position, Error> {
        let board = match (size.width(), size.height()) {
            (4, 4) => 0x0F0F_0F0F,
            (6, 6) => 0x3F3F_3F3F_3F3F,
            (8, 8) => u64::MAX,
            _ => return Err(Error::ReversiSize(size)),
        };
        Ok(Position { own: 0, other: 0, board, size, turn: Color::Black })
    }

    /// The 8x8 board on which `own` is Black, and to move. A square in both is `own`'s.
    #[inline]
    pub(crate) fn of_bitboards(own: u64, other: u64) -> Position {
        let other = other & !own;
        Position { own, other, board: u64::MAX, size: Size::REVERSI, turn: Color::Black }
    }

    /// The same position with `color` to move.
    #[inline]
    pub fn with_turn(self, color: Color) -> Position {
        let own = self.stones(color).0;
        let other = self.stones(color.opponent()).0;
        Position { own, other, turn: color, ..self }
    }

    /// Puts discs on squares or empties them, in order, without flipping.
    pub fn setup(&mut self, changes: &[(Point, Option<Color>)]) -> Result<(), IllegalMove> {
        if !changes.iter().all(|&(point, _)| self.size.contains(point)) {
            return Err(IllegalMove::OffBoard);
        }
        for &(point, content) in changes {
            let disc = 1 << square(point);
            for (discs, color) in
                [(&mut self.own, self.turn), (&mut self.other, self.turn.opponent())]
            {
                *discs = if content == Some(color) { *discs | disc } else { *discs & !disc };
            }
        }
        Ok(())
    }

    /// The board's size.
    #[inline]
    pub const fn size(&self) -> Size {
        self.size
    }

    /// The player to move.
    #[inline]
    pub const fn turn(&self) -> Color {
        self.turn
    }

    /// The discs of one colour.
    #[inline]
    pub fn stones(&self, color: Color) -> PointSet {
        PointSet(if color == self.turn { self.own } else { self.other })
    }

    /// Discs of one colour that can never be flipped: those that their edge alone shows to be safe,
    /// and those that have on each axis a full line or a stable neighbour of their colour. Other
    /// discs may be stable too.
    pub fn stable(&self, color: Color) -> PointSet {
        let Position { own, other, board, size, .. } = self.with_turn(color);
        PointSet(stability::stable(own, other, board, size.width()))
    }

    /// The colour on `point`; none if it is empty or off the board.
    pub fn at(&self, point: Point) -> Option<Color> {
        Color::BOTH.into_iter().find(|&color| self.stones(color).contains(point))
    }

    /// Writes the board: 1 for Black, -1 for White and 0 for empty. It panics if `out` is shorter.
    pub fn write_board(&self, out: Out<'_, i8>) {
        let [black, white] = Color::BOTH.map(|color| self.stones(color));
        let black = |row| black.row(row);
        let white = |row| white.row(row);
        active!(kernel => with_places!(out, places => {
            bytes::write_rows(kernel.simd(), self.size, black, white, |byte| byte, places);
        }));
    }

    /// A hash of the size, the discs and the turn. It is the same on every machine and in every
    /// release.
    #[inline]
    pub fn hash(&self) -> u64 {
        let state = mix((self.size.width() * 2 + self.turn as usize) as u64);
        mix(mix(state ^ self.stones(Color::Black).0) ^ self.stones(Color::White).0)
    }

    /// The squares on which the player to move may play.
    #[inline]
    pub fn legal_points(&self) -> PointSet {
        active!(kernel => self.legal_points_with(kernel))
    }

    /// [`Position::legal_points`] on a chosen path.
    #[inline(always)]
    pub fn legal_points_with(&self, kernel: impl Kernel) -> PointSet {
        PointSet(rays::ends(kernel.simd(), self.own, self.other) & self.vacant())
    }

    /// The empty squares of the board.
    #[inline(always)]
    fn vacant(&self) -> u64 {
        self.board & !(self.own | self.other)
    }

    /// Whether the player to move has no move, while the opponent has one.
    pub fn must_pass(&self) -> bool {
        self.legal_points().is_empty() && !self.is_over()
    }

    /// Whether a move by `mover`, or by whoever can move, follows a forced pass that was left out.
    #[inline]
    pub fn implies_pass(&self, mover: Option<Color>) -> bool {
        mover != Some(self.turn) && self.must_pass()
    }

    /// Whether neither player has a move.
    pub fn is_over(&self) -> bool {
        Color::BOTH.into_iter().all(|color| self.with_turn(color).legal_points().is_empty())
    }

    /// Plays a move for the player to move, and returns the discs that it turned over.
    #[inline]
    pub fn play(&mut self, mv: Move) -> Result<PointSet, IllegalMove> {
        match mv {
            Move::Place(point) => active!(kernel => self.place(kernel, point)),
            Move::Pass => active!(kernel => self.pass(kernel)),
        }
    }

    /// [`Position::play`] on a chosen path.
    #[inline(always)]
    pub fn play_with(&mut self, kernel: impl Kernel, mv: Move) -> Result<PointSet, IllegalMove> {
        // Small enough to be inlined before the move is packed into one argument. Taking that apart
        // again would cost a twentieth of the speed.
        match mv {
            Move::Place(point) => self.place(kernel, point),
            Move::Pass => self.pass(kernel),
        }
    }

    #[inline(always)]
    fn place(&mut self, kernel: impl Kernel, point: Point) -> Result<PointSet, IllegalMove> {
        if !PointSet(self.vacant()).contains(point) {
            let is_on_board = self.size.contains(point);
            return Err(if is_on_board { IllegalMove::Occupied } else { IllegalMove::OffBoard });
        }
        let flips = rays::flips(kernel.simd(), self.own, self.other, square(point));
        if flips == 0 {
            return Err(IllegalMove::NoFlips);
        }
        let movers = (self.own | 1 << square(point)) ^ flips;
        self.own = self.other ^ flips;
        self.other = movers;
        self.turn = self.turn.opponent();
        Ok(PointSet(flips))
    }

    #[inline(always)]
    fn pass(&mut self, kernel: impl Kernel) -> Result<PointSet, IllegalMove> {
        if !self.legal_points_with(kernel).is_empty() {
            return Err(IllegalMove::MustMove);
        }
        let passed = self.with_turn(self.turn.opponent());
        if passed.legal_points_with(kernel).is_empty() {
            return Err(IllegalMove::GameOver);
        }
        *self = passed;
        Ok(PointSet(0))
    }

    /// A move drawn uniformly from the legal ones; none once the game is over.
    pub fn random_move(&self, rng: &mut Rng) -> Option<Move> {
        match active!(kernel => draw(kernel, self.legal_points_with(kernel).0, rng)) {
            0 => self.must_pass().then_some(Move::Pass),
            disc => Some(Move::Place(lowest_point(disc))),
        }
    }

    /// The discs on the board.
    pub fn score(&self) -> Score {
        let [black, white] = Color::BOTH.map(|color| self.stones(color).len() as u32);
        Score { black, white, empty: self.size.area() as u32 - black - white }
    }

    /// The position turned or mirrored.
    pub fn transformed(&self, symmetry: Symmetry) -> Position {
        let image = |discs| PointSet(discs).transformed(self.size, symmetry).0;
        Position { own: image(self.own), other: image(self.other), ..*self }
    }

    /// The one position that stands for all eight images of this one, and the symmetry that leads
    /// to it. The choice is the same in every release.
    pub fn canonical(&self) -> (Position, Symmetry) {
        Symmetry::least(|symmetry| self.transformed(symmetry), |image| (image.own, image.other))
    }
}

/// One of the bits of `moves`, drawn uniformly; 0 if it has none. It always takes one number.
#[inline(always)]
pub(crate) fn draw(kernel: impl Kernel, moves: u64, rng: &mut Rng) -> u64 {
    nth_bit(kernel.simd(), moves, rng.below(moves.count_ones() as usize))
}

/// The usual 8x8 start.
impl Default for Position {
    fn default() -> Position {
        Position::new(Size::REVERSI).expect("8x8 is a Reversi board")
    }
}

impl fmt::Display for Position {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        Kind::Reversi.draw(f, self.size, |point| self.at(point))
    }
}

impl fmt::Debug for Position {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} to move\n{self}", self.turn)
    }
}
