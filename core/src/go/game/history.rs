//! The past of a Go game: what undo restores, and where repetitions are looked up.

use super::{
    handicap::HandicapPlacing,
    screen::{Screen, digest},
};
use crate::{
    Color, Move, Size,
    go::{
        Ko, Position,
        board::{
            layout::{Layout, Words},
            state::State,
        },
    },
};

/// What a game knows besides its position.
#[derive(Clone, Copy, Default)]
pub(crate) struct Counters {
    /// The stones that Black and White have taken.
    pub prisoners: [u32; 2],
    /// The moves before the last setup, or under simple ko the last resumption. No repetition is
    /// looked for further back.
    pub since: usize,
    /// The passes in a row just made.
    pub passes: u8,
    /// The colour that has just moved; none before the first move and after a setup.
    pub mover: Option<Color>,
    /// Whether the last move brought about a situation for the third time, under simple ko.
    pub is_third_time: bool,
    pub placing: HandicapPlacing,
}

/// A move, and the state before it.
#[derive(Clone, Copy)]
pub(crate) struct PastMove {
    pub color: Color,
    pub mv: Move,
    pub state: State,
    pub counters: Counters,
}

impl PastMove {
    /// The colour that moved into this step's board. A board that was set up counts as made by
    /// the opponent of whoever plays on it first.
    pub fn mover(&self) -> Color {
        self.counters.mover.unwrap_or(self.color.opponent())
    }
}

#[derive(Default)]
pub(crate) struct History {
    pub steps: Vec<PastMove>,
    /// For each step, the words in use of Black's stones and then White's.
    boards: Vec<u64>,
    /// A hash table of step numbers plus one, with linear probing. It is at most a quarter full.
    /// Under superko it holds each situation once. Under simple ko it holds every step, but stays
    /// empty until the `screen` fails. Entries leave in the reverse of the order they came in, so
    /// removing one is just clearing it.
    table: Vec<usize>,
    /// Each situation that [`History::is_third_time`] was asked about.
    screen: Screen<8>,
}

const FIRST_TABLE_LEN: usize = 1024;

/// A copy is nearly always made to be played on, so it has room for a few more moves.
impl Clone for History {
    fn clone(&self) -> History {
        const SPARE_STEPS: usize = 4;
        let Some(step) = self.steps.first() else { return History::default() };
        let words = 2 * Layout::of(step.state.size).words();
        let mut copy = History {
            steps: Vec::with_capacity(self.steps.len() + SPARE_STEPS),
            boards: Vec::with_capacity(self.boards.len() + SPARE_STEPS * words),
            table: self.table.clone(),
            screen: self.screen,
        };
        copy.steps.extend_from_slice(&self.steps);
        copy.boards.extend_from_slice(&self.boards);
        copy
    }
}

impl History {
    /// Adds a step, played on the board `stones`.
    #[inline(always)]
    pub fn push(&mut self, step: PastMove, stones: &[Words; 2], ko: Ko) {
        if self.steps.capacity() == 0 {
            self.reserve(step.state.size);
        }
        for words in stones {
            // Constant lengths make the copies a few instructions.
            match Layout::of(step.state.size) {
                Layout::Small => self.boards.extend_from_slice(&words.0[..Layout::Small.words()]),
                Layout::Medium => self.boards.extend_from_slice(&words.0[..Layout::Medium.words()]),
                Layout::Large => self.boards.extend_from_slice(&words.0),
            }
        }
        self.steps.push(step);
        if ko == Ko::Simple && self.table.is_empty() {
            return;
        }
        if self.steps.len() * 4 > self.table.len() {
            self.build_table(ko);
        } else {
            self.enter(self.steps.len() - 1, ko);
        }
    }

    #[cold]
    fn build_table(&mut self, ko: Ko) {
        self.table = vec![0; (self.steps.len() * 4).next_power_of_two().max(FIRST_TABLE_LEN)];
        (0..self.steps.len()).for_each(|index| self.enter(index, ko));
    }

    /// Makes room for a game of usual length, to save growing step by step.
    #[cold]
    fn reserve(&mut self, size: Size) {
        self.steps.reserve(size.area());
        self.boards.reserve(size.area() * 2 * Layout::of(size).words());
    }

    /// Removes the last step, and gives it with the position before it.
    pub fn pop(&mut self) -> Option<(PastMove, Position)> {
        let index = self.steps.len().checked_sub(1)?;
        let step = self.steps[index];
        let position = self.position(index);
        if !self.table.is_empty() {
            let slot = self.probe(step.state.key, step.counters.since, |other| other == index);
            self.table[slot] = 0;
        }
        self.boards.truncate(index * 2 * Layout::of(step.state.size).words());
        self.steps.pop();
        Some((step, position))
    }

    /// The position before step `index`.
    pub fn position(&self, index: usize) -> Position {
        let mut stones = [Words::ZERO; 2];
        for (words, saved) in stones.iter_mut().zip(self.board(index)) {
            words.0[..saved.len()].copy_from_slice(saved);
        }
        Position { stones, state: self.steps[index].state }
    }

    /// Whether an earlier board has this hash, without which no board [`repeats`](Self::repeats).
    #[inline(always)]
    pub fn has_key(&self, key: u64, since: usize) -> bool {
        if self.table.is_empty() {
            return false;
        }
        self.table[self.probe(key, since, |index| self.steps[index].state.key == key)] != 0
    }

    /// Whether `ko` forbids `mover` to bring about the board of `position`.
    #[inline(always)]
    pub fn repeats(&self, position: &Position, mover: Color, since: usize, ko: Ko) -> bool {
        if self.table.is_empty() {
            return false;
        }
        let slot = self.probe(position.state.key, since, |index| {
            (ko == Ko::Positional || self.steps[index].mover() == mover)
                && self.has_board(index, position, since)
        });
        self.table[slot] != 0
    }

    /// Whether the board of `position` has twice before stood after a move of `mover`. The caller
    /// asks about every situation that may have stood even once, and may leave out the others.
    pub fn is_third_time(&mut self, position: &Position, mover: Color, since: usize) -> bool {
        if self.table.is_empty() {
            if !self.screen.add(digest(position.state.key, mover)) {
                return false;
            }
            self.build_table(Ko::Simple);
        }
        let mut times = 1;
        self.probe(position.state.key, since, |index| {
            let is_same =
                self.steps[index].mover() == mover && self.has_board(index, position, since);
            times += usize::from(is_same);
            false
        });
        times >= 3
    }

    /// Whether step `index` was played on the board of `position`, with no fresh start between.
    #[inline(always)]
    fn has_board(&self, index: usize, position: &Position, since: usize) -> bool {
        let step = &self.steps[index];
        (step.state.key, step.counters.since) == (position.state.key, since)
            && self.board(index).iter().zip(&position.stones).all(|(a, b)| b.0.starts_with(a))
    }

    fn board(&self, index: usize) -> [&[u64]; 2] {
        let words = Layout::of(self.steps[index].state.size).words();
        self.boards[index * 2 * words..][..2 * words].split_at(words).into()
    }

    #[inline(always)]
    fn enter(&mut self, index: usize, ko: Ko) {
        let situation = |step: &PastMove| (step.state.key, step.counters.since, step.mover());
        let step = &self.steps[index];
        let slot = self.probe(step.state.key, step.counters.since, |other| {
            ko != Ko::Simple
                && situation(&self.steps[other]) == situation(step)
                && self.board(other) == self.board(index)
        });
        if self.table[slot] == 0 {
            self.table[slot] = index + 1;
        }
    }

    /// The slot of the first step for this hash that `matches`, or else the free slot for one.
    #[inline(always)]
    fn probe(&self, key: u64, since: usize, mut matches: impl FnMut(usize) -> bool) -> usize {
        // With `since` mixed in, setting up one board again and again builds no cluster.
        let mut slot = (key as usize).wrapping_add(since.wrapping_mul(0x9E37_79B9));
        loop {
            slot &= self.table.len() - 1;
            match self.table[slot].checked_sub(1) {
                Some(index) if !matches(index) => slot += 1,
                _ => return slot,
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Point;

    fn with_stone(col: usize) -> Position {
        let mut position = Position::new(Size::GO_9);
        position.play(Point::new(0, col).into()).unwrap();
        position.state.key = 42;
        position
    }

    fn push(history: &mut History, position: &Position) {
        let state = position.state;
        let counters = Counters::default();
        let step = PastMove { color: Color::White, mv: Move::Pass, state, counters };
        history.push(step, &position.stones, Ko::Positional);
    }

    #[test]
    fn boards_with_one_hash_are_told_apart() {
        let mut history = History::default();
        push(&mut history, &with_stone(0));
        push(&mut history, &with_stone(1));
        let repeats = |col| history.repeats(&with_stone(col), Color::Black, 0, Ko::Positional);
        assert_eq!([0, 1, 2].map(repeats), [true, true, false]);
    }

    #[test]
    fn a_repeated_situation_takes_one_slot_of_a_sparse_table() {
        let mut history = History::default();
        (0..5000).for_each(|_| push(&mut history, &with_stone(0)));
        assert_eq!(history.table.iter().filter(|&&entry| entry != 0).count(), 1);
        assert_eq!(history.table.len(), 32768);
    }
}
