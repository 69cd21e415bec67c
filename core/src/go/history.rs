//! The past of a Go game: what undo restores and what superko looks up.

use super::{
    Ko, Position,
    layout::{Layout, Words},
    state::State,
};
use crate::{Color, Move, Size};

/// What a game knows besides its position.
#[derive(Clone, Copy, Default)]
pub(super) struct Progress {
    /// The stones that Black and White have taken.
    pub prisoners: [u32; 2],
    /// The moves before the last setup. Superko does not look back past it.
    pub setup_at: usize,
    /// The passes in a row just made.
    pub passes: u8,
    /// The colour that has just moved; none before the first move and after a setup.
    pub mover: Option<Color>,
}

/// A move, and the state before it.
#[derive(Clone, Copy)]
pub(super) struct PastMove {
    pub color: Color,
    pub mv: Move,
    pub state: State,
    pub progress: Progress,
}

impl PastMove {
    /// The colour that moved into this step's board. A board that was set up counts as made by
    /// the opponent of whoever plays on it first.
    fn mover(&self) -> Color {
        self.progress.mover.unwrap_or(self.color.opponent())
    }
}

#[derive(Default)]
pub(super) struct History {
    pub steps: Vec<PastMove>,
    /// For each step, the words in use of Black's stones and then White's.
    boards: Vec<u64>,
    /// A hash table of step numbers plus one, with linear probing. It is at most a quarter full,
    /// holds each situation once, and stays empty under simple ko. Entries leave in the reverse
    /// of the order they came in, so removing one is just clearing it.
    table: Vec<usize>,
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
        if ko == Ko::Simple {
            return;
        }
        if self.steps.len() * 4 > self.table.len() {
            self.table = vec![0; (self.table.len() * 2).max(FIRST_TABLE_LEN)];
            (0..self.steps.len() - 1).for_each(|index| self.enter(index));
        }
        self.enter(self.steps.len() - 1);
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
            let slot = self.probe(step.state.key, step.progress.setup_at, |other| other == index);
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
    pub fn has_key(&self, key: u64, setup_at: usize) -> bool {
        if self.table.is_empty() {
            return false;
        }
        self.table[self.probe(key, setup_at, |index| self.steps[index].state.key == key)] != 0
    }

    /// Whether `ko` forbids `mover` to bring about the board of `position`.
    #[inline(always)]
    pub fn repeats(&self, position: &Position, mover: Color, setup_at: usize, ko: Ko) -> bool {
        if self.table.is_empty() {
            return false;
        }
        let key = position.state.key;
        let slot = self.probe(key, setup_at, |index| {
            let step = &self.steps[index];
            (step.state.key, step.progress.setup_at) == (key, setup_at)
                && (ko == Ko::Positional || step.mover() == mover)
                && self.board(index).iter().zip(&position.stones).all(|(a, b)| b.0.starts_with(a))
        });
        self.table[slot] != 0
    }

    fn board(&self, index: usize) -> [&[u64]; 2] {
        let words = Layout::of(self.steps[index].state.size).words();
        self.boards[index * 2 * words..][..2 * words].split_at(words).into()
    }

    #[inline(always)]
    fn enter(&mut self, index: usize) {
        let situation = |step: &PastMove| (step.state.key, step.progress.setup_at, step.mover());
        let step = &self.steps[index];
        let slot = self.probe(step.state.key, step.progress.setup_at, |other| {
            situation(&self.steps[other]) == situation(step)
                && self.board(other) == self.board(index)
        });
        if self.table[slot] == 0 {
            self.table[slot] = index + 1;
        }
    }

    /// The slot of the first step for this hash that `matches`, or else the free slot for one.
    #[inline(always)]
    fn probe(&self, key: u64, setup_at: usize, matches: impl Fn(usize) -> bool) -> usize {
        // With `setup_at` mixed in, setting up one board again and again builds no cluster.
        let mut slot = (key as usize).wrapping_add(setup_at.wrapping_mul(0x9E37_79B9));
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
        let progress = Progress::default();
        let step = PastMove { color: Color::White, mv: Move::Pass, state, progress };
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
