//! A Go position that keeps its ataris up to date.

use std::{fmt, ops::Deref};

use crate::{
    Color, IllegalMove, Move, Point, ReplayError, Rng, Symmetry,
    basics::error::replay,
    go::{
        Captures, PointSet, Position,
        board::{
            atari::Tracked,
            bits::{Bits, Half, with_layout},
            images::transform_words,
            layout::{Layout, Words, with_constant},
            list::write_list,
            placing::Board,
            shifts::Shifts,
            state::State,
        },
    },
    machine::memory::Out,
    simd::{Kernel, active, on_active, sealed::Sealed},
};

/// A [`Position`] whose moves also update the stones in atari, so that the legal points cost a few
/// instructions. It is small enough to copy for each move. It dereferences to its position.
#[derive(Clone, Copy)]
pub(crate) struct AtariPosition {
    pub(super) position: Position,
    /// The stones of both colours whose chain has one liberty.
    pub(super) ataris: Words,
    pub(super) captured: Words,
}

impl From<Position> for AtariPosition {
    #[inline]
    fn from(position: Position) -> AtariPosition {
        AtariPosition { position, ataris: find_ataris(&position), captured: Words::ZERO }
    }
}

impl Deref for AtariPosition {
    type Target = Position;

    #[inline]
    fn deref(&self) -> &Position {
        &self.position
    }
}

impl Position {
    /// Like [`Position::replay`], and shows `visit` the legal points before each move. That is
    /// faster than asking for them each time.
    pub fn replay_with_masks(
        &mut self,
        moves: impl IntoIterator<Item = Move>,
        visit: impl FnMut(&PointSet),
    ) -> Result<(), ReplayError> {
        let mut position = AtariPosition::from(*self);
        let result = position.replay_with_masks(moves, &mut [0; 2], visit);
        *self = *position;
        result
    }
}

#[inline]
fn find_ataris(position: &Position) -> Words {
    active!(kernel => with_layout!(position.size(), H => {
        Tracked::new(Board::<H<_>>::load(kernel.simd(), position, position.turn())).ataris.words()
    }))
}

impl AtariPosition {
    #[inline(always)]
    pub fn tracked<H: Half>(&self, simd: H::Simd) -> Tracked<H> {
        let board = Board::load(simd, &self.position, self.turn());
        Tracked { board, ataris: Bits::load(simd, &self.ataris) }
    }

    #[inline(always)]
    fn set(&self, words: Words) -> PointSet {
        PointSet { words, size: self.size() }
    }

    #[inline]
    pub fn set_turn(&mut self, color: Color) {
        self.position.state.turn = color;
    }

    /// Plays a move for the player to move.
    #[inline]
    pub fn play(&mut self, mv: Move) -> Result<Captures, IllegalMove> {
        on_active!(kernel => self.play_on(kernel, mv))
    }

    /// One copy of the move's code for each path, which all the crate's loops share.
    pub fn play_on(&mut self, kernel: impl Kernel, mv: Move) -> Result<Captures, IllegalMove> {
        kernel.enter(
            #[inline(always)]
            || self.play_with(kernel, mv),
        )
    }

    #[inline(always)]
    fn play_with(&mut self, kernel: impl Kernel, mv: Move) -> Result<Captures, IllegalMove> {
        with_layout!(self.size(), H => {
            let mut tracked = self.tracked::<H<_>>(kernel.simd());
            let played = tracked.play(mv)?;
            tracked.board.store(&mut self.position);
            tracked.ataris.store(&mut self.ataris);
            played.removed.store(&mut self.captured);
            Ok(played.captures)
        })
    }

    /// Plays moves in turn, up to the first that is refused, and adds to each colour's `prisoners`.
    pub fn replay(
        &mut self,
        moves: impl IntoIterator<Item = Move>,
        prisoners: &mut [u32; 2],
    ) -> Result<(), ReplayError> {
        // Finding the ataris once at the end is cheaper than following them.
        let result = self.position.replay_noting(moves, &mut self.captured, prisoners);
        self.ataris = find_ataris(&self.position);
        result
    }

    /// Like [`AtariPosition::replay`], and shows `visit` the legal points before each move.
    pub fn replay_with_masks(
        &mut self,
        moves: impl IntoIterator<Item = Move>,
        prisoners: &mut [u32; 2],
        mut visit: impl FnMut(&PointSet),
    ) -> Result<(), ReplayError> {
        let mut legal = PointSet::none(self.size());
        active!(kernel => with_layout!(self.size(), H => {
            let mut tracked = self.tracked::<H<_>>(kernel.simd());
            let result = replay(moves, #[inline(always)] |mv| {
                tracked.legal().store(&mut legal.words);
                visit(&legal);
                let mover = tracked.board.state.turn;
                let played = tracked.play(mv)?;
                played.removed.store(&mut self.captured);
                played.captures.credit(mover, prisoners);
                Ok(())
            });
            tracked.board.store(&mut self.position);
            tracked.ataris.store(&mut self.ataris);
            result
        }))
    }

    /// The points on which the player to move may play. A pass is always legal too.
    #[inline]
    pub fn legal_points(&self) -> PointSet {
        active!(kernel => self.legal_points_with(kernel))
    }

    /// [`AtariPosition::legal_points`] on a chosen path.
    #[inline(always)]
    pub fn legal_points_with(&self, kernel: impl Kernel) -> PointSet {
        let mut legal = PointSet::none(self.size());
        self.store_legal(kernel, &mut legal);
        legal
    }

    /// Overwrites `legal`, a set on this board, which costs less than making one.
    #[inline(always)]
    pub fn store_legal(&self, kernel: impl Kernel, legal: &mut PointSet) {
        with_layout!(self.size(), H => {
            self.tracked::<H<_>>(kernel.simd()).legal().store(&mut legal.words);
        });
    }

    /// The stones of `color` whose chain has one liberty.
    #[inline]
    pub fn ataris(&self, color: Color) -> PointSet {
        self.stones(color) & self.set(self.ataris)
    }

    /// Their liberties: where the opponent captures, and where `color` runs.
    #[inline]
    pub fn atari_liberties(&self, color: Color) -> PointSet {
        active!(kernel => with_layout!(self.size(), H => {
            self.set(self.atari_liberties_in::<H<_>>(kernel.simd(), color).words())
        }))
    }

    /// Writes their actions in rising order, to the array that `room` gives for their number.
    #[inline]
    pub fn write_atari_liberties<'a, E>(
        &self,
        color: Color,
        room: impl FnOnce(usize) -> Result<Out<'a, i32>, E>,
    ) -> Result<(), E> {
        // A policy asks for these at every move, and mostly there are none.
        if !self.has_atari(color) {
            return room(0).map(drop);
        }
        active!(kernel => with_layout!(self.size(), H => {
            write_list(self.atari_liberties_in::<H<_>>(kernel.simd(), color), self.size(), room)
        }))
    }

    /// Whether `color` has a chain in atari.
    #[inline(always)]
    fn has_atari(&self, color: Color) -> bool {
        let stones = &self.position.stones[color as usize];
        with_constant!(Layout::of(self.size()), LAYOUT => {
            (0..LAYOUT.words()).fold(0, |any, word| any | stones.0[word] & self.ataris.0[word]) != 0
        })
    }

    #[inline(always)]
    fn atari_liberties_in<H: Half>(&self, simd: H::Simd, color: Color) -> Bits<H> {
        let board = Board::<H>::load(simd, &self.position, color);
        (board.own & Bits::load(simd, &self.ataris)).neighbours() & board.empty()
    }

    /// The stones that the last move took off the board. After a suicide they are the mover's own.
    #[inline]
    pub fn captured(&self) -> PointSet {
        self.set(self.captured)
    }

    /// Shows `visit` each of those, in no promised order.
    #[inline(always)]
    pub fn for_each_captured(&self, visit: impl FnMut(Point)) {
        with_constant!(Layout::of(self.size()), LAYOUT => {
            LAYOUT.for_each_difference(&self.captured.0, &Words::ZERO.0, visit);
        });
    }

    /// The move that [`Position::random_move`] draws.
    #[inline]
    pub fn random_move(&self, rng: &mut Rng) -> Move {
        active!(kernel => with_layout!(self.size(), H => {
            let tracked = self.tracked::<H<_>>(kernel.simd());
            tracked.board.draw(tracked.legal(), tracked.board.edge(), rng)
        }))
    }

    /// The position turned or mirrored.
    pub fn transformed(&self, symmetry: Symmetry) -> AtariPosition {
        let image = |words| transform_words(words, self.size(), symmetry);
        AtariPosition {
            position: self.position.transformed(symmetry),
            ataris: image(&self.ataris),
            captured: image(&self.captured),
        }
    }

    /// Writes the words in use of Black's stones, White's and the ataris, one set after another.
    #[inline]
    pub fn pack_sets(&self, packed: &mut [u64]) {
        let [black, white] = &self.position.stones;
        with_constant!(Layout::of(self.size()), LAYOUT => {
            let parts = packed.as_chunks_mut::<{ LAYOUT.words() }>().0;
            for (part, words) in parts.iter_mut().zip([black, white, &self.ataris]) {
                part.copy_from_slice(&words.0[..LAYOUT.words()]);
            }
        });
    }

    /// Becomes the position on the same board whose sets were packed, and which has this state.
    #[inline]
    pub fn unpack(&mut self, packed: &[u64], state: State) {
        self.position.state = state;
        let [black, white] = &mut self.position.stones;
        with_constant!(Layout::of(state.size), LAYOUT => {
            let parts = packed.as_chunks::<{ LAYOUT.words() }>().0;
            for (part, words) in parts.iter().zip([black, white, &mut self.ataris]) {
                words.0[..LAYOUT.words()].copy_from_slice(part);
            }
        });
    }
}

impl fmt::Debug for AtariPosition {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Debug::fmt(&self.position, f)
    }
}
