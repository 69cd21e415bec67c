//! Playing random games to the end, a vector of them at a time.

use fearless_simd::prelude::*;

use super::{
    boards::{Boards, Setting},
    sets::{Lanes, Sets, all_zero, where_zero},
};
use crate::{
    Color, Rng,
    go::board::shifts::Shifts,
    rollouts::{Grid, LastBoard, Share},
    simd::{WIDEST, nth_bit},
};

/// Vectors of games that take turns, so that the CPU has other work while one waits.
const GROUPS: usize = 2;

/// The position that every game starts from, as words of its grid.
pub(super) struct Start {
    pub area: [u64; Grid::MOST_WORDS],
    pub own: [u64; Grid::MOST_WORDS],
    pub other: [u64; Grid::MOST_WORDS],
    pub ko: [u64; Grid::MOST_WORDS],
    pub turn: Color,
    pub suicide: bool,
    pub max_moves: u32,
    /// A board is crowded after a draw from fewer candidates than this.
    pub few: u64,
}

/// How far each game has come. Flags are all ones or zero.
#[derive(Clone, Copy)]
struct Progress<V> {
    moves: V,
    /// Whether the last move was a pass.
    has_passed: V,
    /// A finished game passes until the others are, which is not counted.
    is_playing: V,
    /// Whether the player to move is not the first.
    is_second: V,
}

/// The games of one vector. They start together, so that all are in the same phase: an opening
/// needs few floods in any lane.
#[derive(Clone)]
struct Group<S: Simd, const WORDS: usize, const STRIDE: u32> {
    boards: Boards<Sets<S, WORDS, STRIDE>>,
    candidates: Sets<S, WORDS, STRIDE>,
    /// All ones for the games whose candidates have been sifted.
    crowded: Lanes<S>,
    /// How many candidates each game drew from.
    counts: [u64; WIDEST],
    /// Each game's move: its bit, which a pass lacks, and the word that has it.
    bits: [u64; WIDEST],
    words: [u64; WIDEST],
    rngs: [Rng; WIDEST],
    progress: Progress<Lanes<S>>,
    /// The place in the share of the first lane's game.
    first: usize,
    /// The lanes that hold a game of the share.
    len: usize,
}

impl<S: Simd, const WORDS: usize, const STRIDE: u32> Group<S, WORDS, STRIDE> {
    const LANES: usize = Lanes::<S>::LEN;

    #[inline(always)]
    fn begin(&mut self, first: usize, fresh: &Self, share: &Share<'_, '_>) {
        self.boards = fresh.boards;
        self.candidates = fresh.candidates;
        self.crowded = fresh.crowded;
        self.first = first;
        self.len = share.len().saturating_sub(first).min(Self::LANES);
        self.progress = fresh.progress;
        for lane in 0..Self::LANES {
            self.rngs[lane] = share.rng(first + lane);
        }
    }

    /// Draws a move for each game, with ordinary registers.
    #[inline(always)]
    fn draw(&mut self, simd: S) {
        for lane in 0..Self::LANES {
            let candidates = self.candidates.of_lane(lane);
            let mut before = [0; WORDS];
            let mut count = 0;
            for index in 0..WORDS {
                before[index] = count;
                count += candidates[index].count_ones() as usize;
            }
            let choice = self.rngs[lane].below(count);
            let index = before[1..].iter().filter(|&&earlier| earlier <= choice).count();
            self.bits[lane] = nth_bit(simd, candidates[index], choice - before[index]);
            self.words[lane] = index as u64;
            self.counts[lane] = count as u64;
        }
    }

    #[inline(always)]
    fn play(
        &mut self,
        simd: S,
        setting: &Setting<S, WORDS, STRIDE>,
        start: &Start,
        share: &mut Share<'_, '_>,
    ) {
        let Progress { moves, has_passed, is_playing, is_second } = self.progress;
        let bits = Lanes::<S>::from_slice(simd, &self.bits[..Self::LANES]) & is_playing;
        let words = Lanes::<S>::from_slice(simd, &self.words[..Self::LANES]);
        let mut stone = Sets([bits; WORDS]);
        for index in 0..WORDS {
            stone.0[index] &= where_zero::<S>(words ^ index as u64);
        }
        if share.wants_actions() {
            self.record(share);
        }
        let is_refused = self.boards.play(stone, self.crowded, setting);
        // The difference is negative, and so has its top bit, where a game has few candidates.
        let counts = Lanes::<S>::from_slice(simd, &self.counts[..Self::LANES]);
        self.crowded = !where_zero::<S>((counts - start.few) >> 63) & is_playing;
        self.candidates = self.boards.candidates(self.crowded, setting);

        let is_pass = where_zero::<S>(bits);
        // All ones is -1.
        let moves = moves - (is_playing & !is_refused);
        let has_ended =
            (is_pass & has_passed) | where_zero::<S>(moves ^ u64::from(start.max_moves));
        self.progress = Progress {
            moves,
            has_passed: is_pass | (has_passed & is_refused),
            is_playing: is_playing & !has_ended,
            is_second: is_second ^ !is_refused,
        };
    }

    /// Notes the moves drawn. One that is refused gives way to the next, which has its number.
    #[inline(never)]
    fn record(&self, share: &mut Share<'_, '_>) {
        for lane in (0..self.len).filter(|&lane| self.progress.is_playing[lane] != 0) {
            let number = self.progress.moves[lane] as u32;
            share.record(self.first + lane, number, self.words[lane] as usize, self.bits[lane]);
        }
    }

    #[inline(always)]
    fn report(
        &self,
        setting: &Setting<S, WORDS, STRIDE>,
        first_turn: Color,
        share: &mut Share<'_, '_>,
    ) {
        let areas = self.boards.areas(setting);
        for lane in 0..self.len {
            let turn =
                if self.progress.is_second[lane] == 0 { first_turn } else { first_turn.opponent() };
            let stones = [self.boards.own.of_lane(lane), self.boards.other.of_lane(lane)];
            let owned = [areas[0].of_lane(lane), areas[1].of_lane(lane)];
            share.finish(
                self.first + lane,
                &LastBoard { moves: self.progress.moves[lane] as u32, turn, stones, owned },
            );
        }
    }
}

#[inline(always)]
pub(super) fn play_share<S: Simd, const WORDS: usize, const STRIDE: u32>(
    simd: S,
    start: &Start,
    share: &mut Share<'_, '_>,
) {
    let area = Sets::<S, WORDS, STRIDE>::splat(simd, &start.area);
    let edge = area - (area.left() & area.right() & area.up() & area.down());
    let suicide = Lanes::<S>::splat(simd, if start.suicide { u64::MAX } else { 0 });
    let setting = Setting { area, edge, suicide };
    let boards = Boards {
        own: Sets::splat(simd, &start.own),
        other: Sets::splat(simd, &start.other),
        barred: Sets::splat(simd, &start.ko),
    };
    let none = Lanes::<S>::splat(simd, 0);
    let candidates = boards.candidates(!none, &setting);
    let mut fresh = Group {
        boards,
        candidates,
        crowded: !none,
        counts: [0; WIDEST],
        bits: [0; WIDEST],
        words: [0; WIDEST],
        rngs: [const { Rng::new(0) }; WIDEST],
        progress: Progress { moves: none, has_passed: none, is_playing: none, is_second: none },
        first: 0,
        len: 0,
    };
    let mut groups: [_; GROUPS] = std::array::from_fn(|_| fresh.clone());
    fresh.progress.is_playing = !none;

    let mut next = 0;
    let mut active = GROUPS;
    while active > 0 {
        let mut index = 0;
        while index < active {
            let group = &mut groups[index];
            if !all_zero::<S>(group.progress.is_playing) {
                group.draw(simd);
                index += 1;
                continue;
            }
            group.report(&setting, start.turn, share);
            if next < share.len() {
                group.begin(next, &fresh, share);
                next += group.len;
            } else {
                active -= 1;
                groups.swap(index, active);
            }
        }
        for group in &mut groups[..active] {
            group.play(simd, &setting, start, share);
        }
    }
}
