//! The position that a user's own search or playout policy works on.

use std::{fmt, ops::Deref, sync::OnceLock};

use super::chains::{ChainArrays, Chains};
use crate::{
    Color, IllegalMove, Move, Point, ReplayError, Rng, Symmetry,
    go::{
        AtariPosition, Captures, PointSet, Position,
        board::{list::ACTION_WORDS, neighbourhood::beside},
    },
    machine::memory::Out,
    simd::{Kernel, on_active},
};

/// A [`Position`] for a search or a playout that chooses its own moves. It dereferences to its
/// position for what is not listed here.
///
/// From the first question about a single point or for `_bits`, it keeps its chains, their liberties
/// and each point's pattern up to date, and such questions are look-ups. That first question
/// allocates, and nothing else does. [`Clone::clone_from`] reuses the memory, whereas a clone starts
/// without.
///
/// In the `_bits` of a set, [action](crate::Size::action) `a` is bit `a % 64` of word `a / 64`.
///
/// ```
/// use flipko_core::{Move, Rng, Size, go::{Position, SearchPosition}};
///
/// // Capture, else escape an atari if that gains a liberty, else play at random.
/// fn choose(position: &SearchPosition, rng: &mut Rng) -> Move {
///     let own = position.turn();
///     let captures = position.atari_liberties(own.opponent()).iter();
///     let escapes = position.atari_liberties(own).iter();
///     let escapes = escapes.filter(|&point| position.liberties_after(own, point) > 1);
///     let urgent = captures.chain(escapes).map(Move::from).find(|&mv| position.is_legal(mv));
///     urgent.unwrap_or_else(|| position.random_move(rng))
/// }
///
/// let mut position = SearchPosition::from(Position::new(Size::GO_9));
/// let mut rng = Rng::new(1);
/// while position.captured().is_empty() {
///     position.play(choose(&position, &mut rng))?;
/// }
/// # Ok::<(), flipko_core::Error>(())
/// ```
pub struct SearchPosition {
    sets: AtariPosition,
    prisoners: [u32; 2],
    /// Made on demand, so that a replay, or a position that is only stored, does not pay for them.
    chains: OnceLock<Chains>,
}

impl From<Position> for SearchPosition {
    #[inline]
    fn from(position: Position) -> SearchPosition {
        SearchPosition::new(position.into(), [0; 2])
    }
}

impl Clone for SearchPosition {
    #[inline]
    fn clone(&self) -> SearchPosition {
        SearchPosition::new(self.sets, self.prisoners)
    }

    #[inline]
    fn clone_from(&mut self, source: &SearchPosition) {
        if self.size() != source.size() {
            self.chains.take();
        }
        (self.sets, self.prisoners) = (source.sets, source.prisoners);
        self.follow_sets(source.chains.get());
    }
}

impl Deref for SearchPosition {
    type Target = Position;

    #[inline]
    fn deref(&self) -> &Position {
        &self.sets
    }
}

/// Moves.
impl SearchPosition {
    #[inline]
    fn new(sets: AtariPosition, prisoners: [u32; 2]) -> SearchPosition {
        SearchPosition { sets, prisoners, chains: OnceLock::new() }
    }

    /// A position as reached by a move that took these stones off.
    #[inline]
    pub(crate) fn after(position: Position, captured: PointSet, prisoners: [u32; 2]) -> Self {
        let sets = AtariPosition { captured: captured.words, ..position.into() };
        SearchPosition::new(sets, prisoners)
    }

    /// Brings the chains up to date, if there are any, after the sets have changed without them.
    #[inline]
    fn follow_sets(&mut self, known: Option<&Chains>) {
        if let Some(chains) = self.chains.get_mut() {
            chains.set(&self.sets, known);
        }
    }

    /// Plays a move for the player to move.
    #[inline]
    pub fn play(&mut self, mv: Move) -> Result<Captures, IllegalMove> {
        self.play_action(self.size().action(mv).ok_or(IllegalMove::OffBoard)?)
    }

    /// Plays the move that has this [number](crate::Size::action).
    #[inline(always)]
    pub fn play_action(&mut self, action: usize) -> Result<Captures, IllegalMove> {
        on_active!(kernel => self.play_action_with(kernel, action))
    }

    /// [`SearchPosition::play`] on a chosen path.
    #[inline(always)]
    pub fn play_with(&mut self, kernel: impl Kernel, mv: Move) -> Result<Captures, IllegalMove> {
        self.play_action_with(kernel, self.size().action(mv).ok_or(IllegalMove::OffBoard)?)
    }

    #[inline(always)]
    fn play_action_with(
        &mut self,
        kernel: impl Kernel,
        action: usize,
    ) -> Result<Captures, IllegalMove> {
        let mover = self.turn();
        let captures = match self.chains.get_mut() {
            Some(chains) => chains.play(kernel, &mut self.sets, action)?,
            None => self.sets.play_on(kernel, self.sets.size().move_of(action))?,
        };
        captures.credit(mover, &mut self.prisoners);
        Ok(captures)
    }

    /// Plays moves in turn, up to the first that is refused.
    pub fn replay(&mut self, moves: impl IntoIterator<Item = Move>) -> Result<(), ReplayError> {
        let result = self.sets.replay(moves, &mut self.prisoners);
        self.follow_sets(None);
        result
    }

    /// Like [`SearchPosition::replay`], and shows `visit` the legal points before each move.
    pub fn replay_with_masks(
        &mut self,
        moves: impl IntoIterator<Item = Move>,
        visit: impl FnMut(&PointSet),
    ) -> Result<(), ReplayError> {
        let result = self.sets.replay_with_masks(moves, &mut self.prisoners, visit);
        self.follow_sets(None);
        result
    }

    /// The move that [`Position::random_move`] draws.
    #[inline]
    pub fn random_move(&self, rng: &mut Rng) -> Move {
        self.sets.random_move(rng)
    }

    /// The position turned or mirrored.
    pub fn transformed(&self, symmetry: Symmetry) -> SearchPosition {
        SearchPosition::new(self.sets.transformed(symmetry), self.prisoners)
    }
}

/// Questions about the whole board.
impl SearchPosition {
    /// The points on which the player to move may play. A pass is always legal too.
    #[inline]
    pub fn legal_points(&self) -> PointSet {
        self.sets.legal_points()
    }

    /// [`SearchPosition::legal_points`] on a chosen path.
    #[inline(always)]
    pub fn legal_points_with(&self, kernel: impl Kernel) -> PointSet {
        self.sets.legal_points_with(kernel)
    }

    /// The stones of `color` whose chain has one liberty.
    #[inline]
    pub fn ataris(&self, color: Color) -> PointSet {
        self.sets.ataris(color)
    }

    /// Their liberties: where the opponent captures, and where `color` runs.
    #[inline]
    pub fn atari_liberties(&self, color: Color) -> PointSet {
        self.sets.atari_liberties(color)
    }

    /// Writes the actions of those in rising order, to the array that `room` gives for their number.
    #[inline]
    pub fn write_atari_liberties<'a, E>(
        &self,
        color: Color,
        room: impl FnOnce(usize) -> Result<Out<'a, i32>, E>,
    ) -> Result<(), E> {
        self.sets.write_atari_liberties(color, room)
    }

    /// The stones that the last move took off the board. After a suicide they are the mover's own.
    #[inline]
    pub fn captured(&self) -> PointSet {
        self.sets.captured()
    }

    /// The stones that `color` has taken, in any game that this position came from and since.
    #[inline]
    pub fn prisoners(&self, color: Color) -> u32 {
        self.prisoners[color as usize]
    }
}

#[inline(always)]
fn insert(bits: &mut [u64; ACTION_WORDS], action: usize) {
    bits[action / 64] |= 1 << (action % 64);
}

/// Questions that the chains answer.
impl SearchPosition {
    /// For the C header, which reads them in place.
    #[doc(hidden)]
    #[inline]
    pub fn __arrays(&self) -> (ChainArrays<'_>, &[u32; 2]) {
        (self.arrays(), &self.prisoners)
    }

    #[inline(always)]
    fn arrays(&self) -> ChainArrays<'_> {
        self.chains.get_or_init(|| Chains::new(&self.sets)).arrays()
    }

    /// Where `point` is in the arrays.
    #[inline(always)]
    fn index(&self, point: Point) -> usize {
        self.size().action(point.into()).unwrap_or(self.size().area())
    }

    #[inline(always)]
    fn trimmed<'a>(&self, set: &'a [u64]) -> &'a [u64] {
        &set[..self.size().area().div_ceil(64)]
    }

    /// Whether the player to move may play `mv`.
    #[inline]
    pub fn is_legal(&self, mv: Move) -> bool {
        mv.point().is_none_or(|point| self.arrays().is_legal(self.index(point)))
    }

    /// [`Position::pattern`], for less work.
    #[inline]
    pub fn pattern(&self, point: Point) -> Option<u16> {
        Some(self.arrays().cells[self.size().action(point.into())?] as u16)
    }

    /// The number of liberties of the chain on `point`; 0 if there is no stone.
    #[inline]
    pub fn liberty_count(&self, point: Point) -> usize {
        self.arrays().liberty_count(self.index(point))
    }

    /// Those liberties.
    #[inline]
    pub fn liberty_bits(&self, point: Point) -> &[u64] {
        self.trimmed(self.arrays().liberties(self.index(point)))
    }

    /// The stones of the chain on `point`.
    #[inline]
    pub fn chain_bits(&self, point: Point) -> [u64; ACTION_WORDS] {
        let mut bits = [0; ACTION_WORDS];
        self.arrays().stones(self.index(point)).for_each(|stone| insert(&mut bits, stone));
        bits
    }

    /// The points with no stone.
    #[inline]
    pub fn empty_bits(&self) -> &[u64] {
        self.trimmed(self.arrays().empty)
    }

    /// The stones of `color` whose chain has one liberty.
    #[inline]
    pub fn atari_bits(&self, color: Color) -> &[u64] {
        let arrays = self.arrays();
        self.trimmed(&arrays.ataris[color as usize * arrays.stride..])
    }

    /// The number of liberties that the chain of a stone of `color` on `point` would have. Those that
    /// its captures give are counted, and ko is ignored. A self-atari gives 1. A suicide gives 0, as
    /// does a point that is not empty.
    pub fn liberties_after(&self, color: Color, point: Point) -> usize {
        if !self.size().contains(point) || self.at(point).is_some() {
            return 0;
        }
        let arrays = self.arrays();
        let sides = beside(point);
        let joined = sides
            .map(|side| (self.at(side) == Some(color)).then(|| arrays.numbers[self.index(side)]));
        // A captured stone leaves a liberty only if it touches the new chain.
        let touches = |stone| {
            let mut sides = self.size().move_of(stone).point().into_iter().flat_map(beside);
            sides.any(|side| {
                side == point || joined.contains(&Some(arrays.numbers[self.index(side)]))
            })
        };
        let mut bits = [0u64; ACTION_WORDS];
        for side in sides.into_iter().filter(|&side| self.size().contains(side)) {
            let (content, side) = (self.at(side), self.index(side));
            if content.is_none() {
                insert(&mut bits, side);
            } else if content == Some(color) {
                bits.iter_mut().zip(arrays.liberties(side)).for_each(|(word, more)| *word |= more);
            } else if arrays.is_in_atari(side, color.opponent()) {
                arrays.stones(side).filter(|&it| touches(it)).for_each(|it| insert(&mut bits, it));
            }
        }
        bits[self.index(point) / 64] &= !(1 << (self.index(point) % 64));
        self.trimmed(&bits).iter().map(|word| word.count_ones() as usize).sum()
    }
}

impl fmt::Debug for SearchPosition {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Debug::fmt(&self.sets, f)
    }
}
