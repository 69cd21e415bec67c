//! A quick screen for superko, for games that keep only the hashes of their boards.
//!
//! It proves that no legal move repeats a board, which is nearly always so. When it cannot, the
//! caller asks a [`Game`], which holds the rule.
//!
//! Earlier boards are filed by their number of stones. A move that captures nothing adds one stone,
//! so it can only repeat a board with one stone more, whose hash differs by that stone's key: one
//! look at those few boards covers all such moves. The others are played and looked up.

use crate::{
    Error, Move, Size,
    basics::error::check_range,
    go::{
        AtariPosition, Game, PointSet,
        board::{
            bits::{Bits, with_layout},
            shifts::Shifts,
            zobrist::Stone,
        },
    },
    machine::memory,
    simd::Kernel,
};

/// All that the screen knows of a board.
#[derive(Clone, Copy)]
pub(crate) struct Fingerprint {
    pub key: u64,
    pub stones: usize,
}

/// The boards of a game so far.
pub(crate) trait Past {
    /// Whether `test` holds for the hash of any board with this many stones.
    fn any(&self, stones: usize, test: impl Fn(u64) -> bool) -> bool;

    fn may_hold(&self, board: Fingerprint) -> bool {
        self.any(board.stones, |key| key == board.key)
    }
}

#[derive(Clone, Copy)]
struct Filed {
    key: u64,
    /// The place of the board before it with as many stones.
    earlier: u32,
}

/// A [`Past`] as a linked list for each number of stones.
pub(crate) struct PastBoards {
    filed: Vec<Filed>,
    /// By number of stones, the place of the latest board.
    latest: Vec<u32>,
}

impl PastBoards {
    /// No place in `filed`, which ends a list.
    const END: u32 = u32::MAX;

    pub fn new(size: Size) -> Result<PastBoards, Error> {
        let latest = memory::filled(size.area() + 1, PastBoards::END)?;
        Ok(PastBoards { filed: Vec::new(), latest })
    }

    /// The boards that superko looks back to in `game`.
    pub fn of(game: &Game) -> Result<PastBoards, Error> {
        let mut boards = PastBoards::new(game.position().size())?;
        for (position, _) in game.situations() {
            boards.make_room(boards.len() + 1)?;
            boards.add(Fingerprint { key: position.state.key, stones: position.stone_count() });
        }
        Ok(boards)
    }

    pub fn len(&self) -> usize {
        self.filed.len()
    }

    pub fn make_room(&mut self, boards: usize) -> Result<(), Error> {
        check_range("the number of moves", boards, 0..=PastBoards::END as usize - 1)?;
        memory::make_room(&mut self.filed, boards)
    }

    /// Becomes equal to `other`, within the room that it has.
    pub fn copy_from(&mut self, other: &PastBoards) {
        self.filed.clone_from(&other.filed);
        self.latest.copy_from_slice(&other.latest);
    }

    #[inline]
    pub fn add(&mut self, board: Fingerprint) {
        let latest = &mut self.latest[board.stones];
        let earlier = std::mem::replace(latest, self.filed.len() as u32);
        self.filed.push(Filed { key: board.key, earlier });
    }
}

impl Past for PastBoards {
    #[inline]
    fn any(&self, stones: usize, test: impl Fn(u64) -> bool) -> bool {
        let mut place = self.latest.get(stones).copied().unwrap_or(PastBoards::END);
        while let Some(board) = self.filed.get(place as usize) {
            if test(board.key) {
                return true;
            }
            place = board.earlier;
        }
        false
    }
}

/// A position whose moves are to be screened.
pub(crate) struct Screened<'a> {
    pub position: &'a AtariPosition,
    pub stones: usize,
    /// Its legal points under simple ko.
    pub legal: &'a PointSet,
    /// Includes every point that has ever lost a stone. A stone anywhere else makes a new board.
    pub emptied: &'a PointSet,
}

impl Screened<'_> {
    /// False if no legal move brings back a board of `past`.
    #[inline]
    pub fn may_repeat(&self, kernel: impl Kernel, past: &impl Past) -> bool {
        let is_one_move_on = |key: u64| {
            let stone = Stone::with_key(key ^ self.position.state.key).get();
            stone.is_some_and(|(color, point)| {
                color == self.position.turn() && self.legal.contains(point)
            })
        };
        past.any(self.stones + 1, is_one_move_on)
            || self.any_removal(kernel, &|board| past.may_hold(board))
    }

    /// Whether `test` holds for the board after any capture or suicide that could repeat one.
    fn any_removal(&self, kernel: impl Kernel, test: &dyn Fn(Fingerprint) -> bool) -> bool {
        kernel.enter(#[inline(always)] || with_layout!(self.position.size(), H => {
            let simd = kernel.simd();
            let tracked = self.position.tracked::<H<_>>(simd);
            let board = tracked.board;
            let ataris = tracked.ataris;
            let mut points = (board.other & ataris).neighbours() & Bits::load(simd, &self.emptied.words);
            if board.state.suicide {
                points = points | ((board.own & ataris).neighbours() - board.empty().neighbours());
            }
            let mut found = false;
            (points & Bits::load(simd, &self.legal.words)).for_each(#[inline(always)] |point| {
                let mut next = board;
                if let Ok(played) = next.play_given(Move::Place(point), Some(ataris)) {
                    let stones = self.stones + 1 - played.captures.total();
                    found |= test(Fingerprint { key: next.state.key, stones });
                }
            });
            found
        }))
    }
}
