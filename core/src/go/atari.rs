//! Finding the chains that have one liberty, which is all that the legal moves depend on.

use super::{
    bits::{Bits, Half},
    board::{Board, Played},
};
use crate::{IllegalMove, Move};

/// The chains through `suspects` that have one liberty. Those through `safe` have more.
#[cfg_attr(not(debug_assertions), inline(always))]
pub(super) fn ataris_among<H: Half>(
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
            let free = (beside & empty).has_several() | next.meets(safe);
            let whole = (next ^ chain).is_empty();
            chain = next;
            if free | whole {
                ataris = Bits::choose(free, ataris, ataris | chain);
                break;
            }
        }
        suspects = suspects - chain;
    }
    ataris
}

/// The points beside two or more of `points`.
#[cfg_attr(not(debug_assertions), inline(always))]
pub(super) fn beside_several<H: Half>(points: Bits<H>) -> Bits<H> {
    let (left, right, up, down) = (points.left(), points.right(), points.up(), points.down());
    (left & right) | (up & down) | ((left | right) & (up | down))
}

/// The points beside three or more of `points`.
#[cfg_attr(not(debug_assertions), inline(always))]
pub(super) fn beside_three<H: Half>(points: Bits<H>) -> Bits<H> {
    let (left, right, up, down) = (points.left(), points.right(), points.up(), points.down());
    (left & right & (up | down)) | (up & down & (left | right))
}

/// `seeds`, and the stones connected to them in up to `steps` steps.
#[cfg_attr(not(debug_assertions), inline(always))]
fn spread<H: Half>(board: &Board<H>, seeds: Bits<H>, steps: usize) -> Bits<H> {
    let (mut own, mut other) = (seeds & board.own, seeds & board.other);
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
    let breathing = empty.neighbours();
    let (own, other) = (breathing & board.own, breathing & board.other);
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
pub(super) struct Tracked<H> {
    pub board: Board<H>,
    pub ataris: Bits<H>,
    /// The stones whose chains [`Tracked::settle`] has yet to look at, and some known to be safe.
    unsettled: (Bits<H>, Bits<H>),
}

impl<H: Half> Tracked<H> {
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub fn new(board: Board<H>) -> Self {
        // Looking at a chain by itself is dear, so as many as can be are settled together first.
        let safe = spread(&board, surely_safe(&board), 4);
        let (own, other) = (board.own - safe, board.other - safe);
        let joined = (own & board.own.neighbours()) | (other & board.other.neighbours());
        let lone = (own | other) - joined;
        Tracked::with_ataris(board, lone | ataris_among(&board, joined, safe))
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    pub fn with_ataris(board: Board<H>, ataris: Bits<H>) -> Self {
        let none = Bits::none(board.own.simd());
        Tracked { board, ataris, unsettled: (none, none) }
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    pub fn legal(&self) -> Bits<H> {
        self.board.legal_given(self.ataris)
    }

    /// Plays a move. [`Tracked::settle`] must follow before anything else.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub fn play(&mut self, mv: Move) -> Result<Played<H>, IllegalMove> {
        let played = self.board.play_given(mv, Some(self.ataris))?;
        let board = &self.board;
        let Move::Place(point) = mv else {
            self.unsettled.0 = Bits::none(board.own.simd());
            return Ok(played);
        };
        // The turn has passed, so the mover's stones are `other`.
        let (stone, beside) = Bits::point_and_neighbours(board.own.simd(), point);
        // Chains in atari that join the stone or border on removed ones may be so no longer. All
        // have one colour: the mover's, unless the move was suicide.
        let (mut near, mut gainers) = (beside, board.other);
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
        self.unsettled = (((stone & board.other) | (beside & board.own)) - safe, safe);
        Ok(played)
    }

    /// Finishes a move. It is a step of its own so that games played side by side can overlap
    /// the rest, which has few branches.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub fn settle(&mut self) {
        self.ataris = self.ataris | ataris_among(&self.board, self.unsettled.0, self.unsettled.1);
    }
}
