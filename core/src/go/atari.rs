//! Finding the chains that have one liberty, which is all that the legal moves depend on.

use super::{
    bits::{Bits, Half},
    board::{Board, Played},
};
use crate::{IllegalMove, Move};

/// The chains through `suspects` that have one liberty. Those through `safe` have more.
#[inline(always)]
fn ataris_among<H: Half>(board: &Board<H>, mut suspects: Bits<H>, safe: Bits<H>) -> Bits<H> {
    let empty = board.empty();
    let mut ataris = Bits::none(empty.simd());
    while !suspects.is_empty() {
        let mut chain = suspects.first();
        let stones = if chain.meets(board.own) { board.own } else { board.other };
        // Two steps with no test cost less than the branches that they save.
        for _ in 0..2 {
            chain = chain | (chain.neighbours() & stones);
        }
        loop {
            let beside = chain.neighbours();
            let next = chain | (beside & stones);
            let free = (beside & empty).has_several() | next.meets(safe);
            let whole = (next ^ chain).is_empty();
            chain = next;
            if free | whole {
                if !free {
                    ataris = ataris | chain;
                }
                break;
            }
        }
        suspects = suspects - chain;
    }
    ataris
}

/// The points beside two or more of `points`.
#[inline(always)]
fn beside_several<H: Half>(points: Bits<H>) -> Bits<H> {
    let (left, right, up, down) = (points.left(), points.right(), points.up(), points.down());
    (left & right) | (up & down) | ((left | right) & (up | down))
}

/// `seeds`, and the stones connected to them in up to `steps` steps.
#[inline(always)]
fn spread<H: Half>(board: &Board<H>, seeds: Bits<H>, steps: usize) -> Bits<H> {
    let (mut own, mut other) = (seeds & board.own, seeds & board.other);
    for _ in 0..steps {
        own = own | (own.neighbours() & board.own);
        other = other | (other.neighbours() & board.other);
    }
    own | other
}

/// Most of the stones whose chain has two liberties or more, and no others.
#[inline(always)]
fn surely_safe<H: Half>(board: &Board<H>) -> Bits<H> {
    // Neighbours share no liberty, so two neighbours that each have one make two.
    let empty = board.empty();
    let breathing = empty.neighbours();
    let (own, other) = (breathing & board.own, breathing & board.other);
    let pairs = (own & own.neighbours()) | (other & other.neighbours());
    spread(board, pairs | beside_several(empty), 2)
}

impl<H: Half> Board<H> {
    /// The legal points. An empty point with an empty neighbour is one, so only the chains round
    /// the other empty points, the holes, need a look.
    #[inline(always)]
    pub fn legal(&self) -> Bits<H> {
        let empty = self.empty();
        let open = empty & empty.neighbours();
        let holes = empty - open;
        // A chain beside a hole has a second liberty if it reaches one of these stones.
        let safe = spread(self, open.neighbours() | beside_several(holes), 3);
        let doubtful = holes - (self.own & safe).neighbours();
        let suspects = (doubtful.neighbours() & (self.own | self.other)) - safe;
        self.legal_given(ataris_among(self, suspects, safe))
    }
}

/// A board that keeps its ataris up to date, for loops that need the legal points at every move.
#[derive(Clone, Copy)]
pub(super) struct Tracked<H> {
    pub board: Board<H>,
    pub ataris: Bits<H>,
    /// The stones whose chains [`Tracked::settle`] has yet to look at, and some known to be safe.
    unsettled: (Bits<H>, Bits<H>),
}

impl<H: Half> Tracked<H> {
    #[inline(always)]
    pub fn new(board: Board<H>) -> Self {
        let safe = surely_safe(&board);
        Tracked::with_ataris(board, ataris_among(&board, (board.own | board.other) - safe, safe))
    }

    #[inline(always)]
    pub fn with_ataris(board: Board<H>, ataris: Bits<H>) -> Self {
        let none = Bits::none(board.own.simd());
        Tracked { board, ataris, unsettled: (none, none) }
    }

    #[inline(always)]
    pub fn legal(&self) -> Bits<H> {
        self.board.legal_given(self.ataris)
    }

    /// Plays a move. [`Tracked::settle`] must follow before anything else.
    #[inline(always)]
    pub fn play(&mut self, mv: Move) -> Result<Played<H>, IllegalMove> {
        let before = self.board.empty();
        let played = self.board.play_given(mv, Some(self.ataris))?;
        let board = &self.board;
        let (stones, empty) = (board.own | board.other, board.empty());
        // Only a chain on or beside a point that changed can have gained or lost a liberty.
        let changed = before ^ empty;
        let touched = (changed | changed.neighbours()) & stones;
        self.ataris = self.ataris & stones;
        if touched.meets(self.ataris) {
            let stale = touched & self.ataris;
            let own = (stale & board.own).flood(board.own & self.ataris);
            self.ataris =
                self.ataris - own - (stale & board.other).flood(board.other & self.ataris);
        }
        let safe = surely_safe(board);
        self.unsettled = (touched - safe, safe);
        Ok(played)
    }

    /// Finishes a move. It is a step of its own so that games played side by side can overlap
    /// the rest, which has few branches.
    #[inline(always)]
    pub fn settle(&mut self) {
        self.ataris = self.ataris | ataris_among(&self.board, self.unsettled.0, self.unsettled.1);
    }
}
