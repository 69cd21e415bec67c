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
            zobrist::Stone,
        },
    },
    machine::memory::Out,
    simd::{Kernel, active, on_active, sealed::Sealed},
};

/// A [`Position`] for a search or a playout that chooses its own moves: `Copy`, and never
/// allocating.
///
/// Each move also updates the stones in atari, so that the legal points and what a policy asks cost
/// a few instructions. It dereferences to its position for the rest.
///
/// ```
/// use flipko_core::{Move, Rng, Size, go::{Position, SearchPosition}};
///
/// // Capture, else escape an atari, else play at random.
/// fn choose(position: &SearchPosition, rng: &mut Rng) -> Move {
///     let colors = [position.turn().opponent(), position.turn()];
///     let urgent = colors.map(|color| position.atari_liberties(color) & position.legal_points());
///     match urgent.iter().find_map(|points| points.iter().next()) {
///         Some(point) => point.into(),
///         None => position.random_move(rng),
///     }
/// }
///
/// let mut position = SearchPosition::from(Position::new(Size::GO_9));
/// let mut rng = Rng::new(1);
/// while position.captured().is_empty() {
///     position.play(choose(&position, &mut rng))?;
/// }
/// # Ok::<(), flipko_core::Error>(())
/// ```
#[derive(Clone, Copy)]
pub struct SearchPosition {
    position: Position,
    /// The stones of both colours whose chain has one liberty.
    ataris: Words,
    captured: Words,
}

impl From<Position> for SearchPosition {
    #[inline]
    fn from(position: Position) -> SearchPosition {
        SearchPosition { position, ataris: find_ataris(&position), captured: Words::ZERO }
    }
}

impl Deref for SearchPosition {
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
        let mut position = SearchPosition::from(*self);
        let result = position.replay_with_masks(moves, visit);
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

impl SearchPosition {
    #[inline(always)]
    pub(crate) fn tracked<H: Half>(&self, simd: H::Simd) -> Tracked<H> {
        let board = Board::load(simd, &self.position, self.turn());
        Tracked::with_ataris(board, Bits::load(simd, &self.ataris))
    }

    #[inline(always)]
    fn set(&self, words: Words) -> PointSet {
        PointSet { words, size: self.size() }
    }

    /// This position, as reached by a move that took these stones off.
    #[inline]
    pub(crate) fn after_capture(self, captured: PointSet) -> SearchPosition {
        SearchPosition { captured: captured.words, ..self }
    }

    #[inline]
    pub(crate) fn set_turn(&mut self, color: Color) {
        self.position.state.turn = color;
    }

    /// Plays a move for the player to move.
    #[inline]
    pub fn play(&mut self, mv: Move) -> Result<Captures, IllegalMove> {
        on_active!(kernel => self.play_on(kernel, mv))
    }

    /// One copy of the move's code for each path, which all the crate's loops share.
    pub(crate) fn play_on(
        &mut self,
        kernel: impl Kernel,
        mv: Move,
    ) -> Result<Captures, IllegalMove> {
        kernel.enter(
            #[inline(always)]
            || self.play_with(kernel, mv),
        )
    }

    /// [`SearchPosition::play`] on a chosen path.
    #[inline(always)]
    pub fn play_with(&mut self, kernel: impl Kernel, mv: Move) -> Result<Captures, IllegalMove> {
        with_layout!(self.size(), H => {
            let mut tracked = self.tracked::<H<_>>(kernel.simd());
            let played = tracked.play(mv)?;
            tracked.board.store(&mut self.position);
            tracked.ataris.store(&mut self.ataris);
            played.removed.store(&mut self.captured);
            Ok(played.captures)
        })
    }

    /// Plays moves in turn, up to the first that is refused.
    pub fn replay(&mut self, moves: impl IntoIterator<Item = Move>) -> Result<(), ReplayError> {
        // Finding the ataris once at the end is cheaper than following them.
        let result = self.position.replay_noting(moves, &mut self.captured);
        self.ataris = find_ataris(&self.position);
        result
    }

    /// Like [`SearchPosition::replay`], and shows `visit` the legal points before each move.
    pub fn replay_with_masks(
        &mut self,
        moves: impl IntoIterator<Item = Move>,
        mut visit: impl FnMut(&PointSet),
    ) -> Result<(), ReplayError> {
        let mut legal = PointSet::none(self.size());
        active!(kernel => with_layout!(self.size(), H => {
            let mut tracked = self.tracked::<H<_>>(kernel.simd());
            let result = replay(moves, #[inline(always)] |mv| {
                tracked.legal().store(&mut legal.words);
                visit(&legal);
                tracked.play(mv)?.removed.store(&mut self.captured);
                Ok(())
            });
            tracked.board.store(&mut self.position);
            tracked.ataris.store(&mut self.ataris);
            result
        }))
    }

    /// Whether the player to move may play `mv`.
    #[inline]
    pub fn is_legal(&self, mv: Move) -> bool {
        let Move::Place(point) = mv else { return true };
        if !self.size().contains(point) || Stone::new(self.turn(), point) == self.state.ko {
            return false;
        }
        active!(kernel => with_layout!(self.size(), H => {
            let (stone, _) = Bits::point_and_neighbours(kernel.simd(), point);
            self.tracked::<H<_>>(kernel.simd()).legal().meets(stone)
        }))
    }

    /// The points on which the player to move may play. A pass is always legal too.
    #[inline]
    pub fn legal_points(&self) -> PointSet {
        active!(kernel => self.legal_points_with(kernel))
    }

    /// [`SearchPosition::legal_points`] on a chosen path.
    #[inline(always)]
    pub fn legal_points_with(&self, kernel: impl Kernel) -> PointSet {
        let mut legal = PointSet::none(self.size());
        self.store_legal(kernel, &mut legal);
        legal
    }

    /// Overwrites `legal`, a set on this board, which costs less than making one.
    #[inline(always)]
    pub(crate) fn store_legal(&self, kernel: impl Kernel, legal: &mut PointSet) {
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

    /// [`PointSet::write_list`] of those, for less work.
    #[inline]
    pub fn write_atari_liberties<'a, E>(
        &self,
        color: Color,
        room: impl FnOnce(usize) -> Result<Out<'a, i32>, E>,
    ) -> Result<(), E> {
        active!(kernel => with_layout!(self.size(), H => {
            write_list(self.atari_liberties_in::<H<_>>(kernel.simd(), color), self.size(), room)
        }))
    }

    /// Whether `color` has a chain in atari.
    #[inline(always)]
    pub fn has_atari(&self, color: Color) -> bool {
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
    pub(crate) fn for_each_captured(&self, visit: impl FnMut(Point)) {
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
    pub fn transformed(&self, symmetry: Symmetry) -> SearchPosition {
        let image = |words| transform_words(words, self.size(), symmetry);
        SearchPosition {
            position: self.position.transformed(symmetry),
            ataris: image(&self.ataris),
            captured: image(&self.captured),
        }
    }

    /// Writes the words in use of Black's stones, White's and the ataris, one set after another.
    #[inline]
    pub(crate) fn pack_sets(&self, packed: &mut [u64]) {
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
    pub(crate) fn unpack(&mut self, packed: &[u64], state: State) {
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

impl fmt::Debug for SearchPosition {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Debug::fmt(&self.position, f)
    }
}
