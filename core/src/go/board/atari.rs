//! Finding the chains that have one liberty, which is all that the legal moves depend on.
//!
//! Following a chain to count its liberties is a loop that the CPU cannot predict. So a few shifts
//! of the whole board first mark stones that are *safe*, with two liberties or more, and only the
//! remaining *suspects* are followed, each until it meets a safe stone or a second liberty.
//!
//! ```text
//! . . . . O .     a is beside several empty points, so it is safe.
//! . a O b b O     Each b is beside one. Neighbours share no liberty, so together they have two.
//! . . O O . O     c is beside one and has no friend to help: a suspect, and in fact in atari.
//! . O c . O .
//! . . O . . .
//! ```

use super::{
    bits::{Bits, Half},
    placing::{Board, Played},
    shifts::{Shifts, beside_several},
};
use crate::{IllegalMove, Move};

/// The chains through `suspects` that have one liberty. Those through `safe` have more.
#[cfg_attr(not(debug_assertions), inline(always))]
pub(crate) fn ataris_among<H: Half>(
    board: &Board<H>,
    mut suspects: Bits<H>,
    safe: Bits<H>,
) -> Bits<H> {
    let empty = board.empty();
    let mut ataris = Bits::none(empty.simd());
    while !suspects.is_empty() {
        let mut chain = suspects.first();
        let stones = Bits::choose(chain.meets(board.own), board.own, board.other);
        // Two steps with no test cost less than the branches that they save.
        for _ in 0..2 {
            chain = chain | (chain.neighbours() & stones);
        }
        loop {
            let beside = chain.neighbours();
            let next = chain | (beside & stones);
            // `|` and not `||`, here and below, so that there is one branch.
            let is_free = (beside & empty).has_several() | next.meets(safe);
            let is_whole = (next ^ chain).is_empty();
            chain = next;
            if is_free | is_whole {
                ataris = Bits::choose(is_free, ataris, ataris | chain);
                break;
            }
        }
        suspects = suspects - chain;
    }
    ataris
}

/// `seeds`, and the stones connected to them in up to `steps` steps.
#[cfg_attr(not(debug_assertions), inline(always))]
fn spread<H: Half>(board: &Board<H>, seeds: Bits<H>, steps: usize) -> Bits<H> {
    let mut own = seeds & board.own;
    let mut other = seeds & board.other;
    for _ in 0..steps {
        own = own | (own.neighbours() & board.own);
        other = other | (other.neighbours() & board.other);
    }
    own | other
}

/// Most of the stones whose chain has two liberties or more, and no others.
#[cfg_attr(not(debug_assertions), inline(always))]
fn surely_safe<H: Half>(board: &Board<H>) -> Bits<H> {
    // Neighbours share no liberty, so two neighbours that each have one make two.
    let empty = board.empty();
    let beside_empty = empty.neighbours();
    let own = beside_empty & board.own;
    let other = beside_empty & board.other;
    let pairs = (own & own.neighbours()) | (other & other.neighbours());
    spread(board, pairs | beside_several(empty), 2)
}

impl<H: Half> Board<H> {
    /// Shows `visit` each chain, and the number of its liberties.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub fn for_each_chain(&self, mut visit: impl FnMut(Bits<H>, usize)) {
        for mut rest in [self.own, self.other] {
            while !rest.is_empty() {
                let chain = rest.first().flood(rest);
                visit(chain, (chain.neighbours() & self.empty()).len());
                rest = rest - chain;
            }
        }
    }

    /// The legal points. An empty point with an empty neighbour is one, so only the chains round
    /// the other empty points, the holes, need a look.
    #[cfg_attr(not(debug_assertions), inline(always))]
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
pub(crate) struct Tracked<H> {
    pub board: Board<H>,
    pub ataris: Bits<H>,
}

impl<H: Half> Tracked<H> {
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub fn new(board: Board<H>) -> Self {
        // Looking at a chain by itself is dear, so as many as can be are settled together first.
        let safe = spread(&board, surely_safe(&board), 4);
        let own = board.own - safe;
        let other = board.other - safe;
        let joined = (own & board.own.neighbours()) | (other & board.other.neighbours());
        let lone = (own | other) - joined;
        Tracked { board, ataris: lone | ataris_among(&board, joined, safe) }
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    pub fn legal(&self) -> Bits<H> {
        self.board.legal_given(self.ataris)
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    pub fn play(&mut self, mv: Move) -> Result<Played<H>, IllegalMove> {
        let played = self.board.play_given(mv, Some(self.ataris))?;
        let board = &self.board;
        let Move::Place(point) = mv else { return Ok(played) };
        // The turn has passed, so the mover's stones are `other`.
        let (stone, beside) = Bits::point_and_neighbours(board.own.simd(), point);
        // Chains in atari that join the stone or border on removed ones may be so no longer. All
        // have one colour: the mover's, unless the move was suicide.
        let mut near = beside;
        let mut gainers = board.other;
        if played.captures.total() > 0 {
            self.ataris = self.ataris - played.removed;
            near = near | played.removed.neighbours();
            if played.captures.lost > 0 {
                gainers = board.own;
            }
        }
        let stale = near & self.ataris;
        if !stale.is_empty() {
            self.ataris = self.ataris - stale.flood(gainers & self.ataris);
        }
        // Only the stone's chain and the opponent's beside it have lost a liberty.
        let safe = surely_safe(board);
        let suspects = ((stone & board.other) | (beside & board.own)) - safe;
        self.ataris = self.ataris | ataris_among(board, suspects, safe);
        Ok(played)
    }
}
