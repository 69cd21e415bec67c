//! A run of games that one thread plays, and where their results go.

use super::Outputs;
use crate::{Color, Point, Rng, Size};

/// How a kernel keeps a set of points: row `r` is in word `r % words`, from bit
/// `stride * (r / words)` up.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) struct Grid {
    pub words: usize,
    pub stride: usize,
}

impl Grid {
    pub const MOST_WORDS: usize = 13;

    /// The word and the bit of a point.
    fn locate(self, point: Point) -> (usize, usize) {
        (point.row() % self.words, point.row() / self.words * self.stride + point.col())
    }

    /// The set with these rows.
    pub fn words_of(self, rows: impl Iterator<Item = u32>) -> [u64; Grid::MOST_WORDS] {
        let mut words = [0; Grid::MOST_WORDS];
        for (row, cols) in rows.enumerate() {
            let (word, bit) = self.locate(Point::new(row, 0));
            words[word] |= u64::from(cols) << bit;
        }
        words
    }
}

/// A finished game. Each pair has the set of the player whose `turn` it is, and the other's.
pub(crate) struct LastBoard<const WORDS: usize> {
    pub moves: u32,
    pub turn: Color,
    pub stones: [[u64; WORDS]; 2],
    pub owned: [[u64; WORDS]; 2],
}

/// What all the shares of a call have in common.
pub(crate) struct Plan {
    seed: u64,
    size: Size,
    /// The length of a row of actions.
    max_moves: usize,
    /// By action, the place of its point in a set: 64 times the word, plus the bit.
    places: Vec<u16>,
    /// By place, the action.
    actions: Vec<u16>,
}

impl Plan {
    pub fn new(seed: u64, size: Size, grid: Grid, max_moves: usize) -> Plan {
        let mut plan =
            Plan { seed, size, max_moves, places: Vec::new(), actions: vec![0; 64 * grid.words] };
        for (action, point) in (0..).zip(size.points()) {
            let (word, bit) = grid.locate(point);
            plan.places.push((64 * word + bit) as u16);
            plan.actions[64 * word + bit] = action;
        }
        plan
    }
}

/// Games `first` onwards. Methods name them by their places in the share.
pub(crate) struct Share<'a, 'b> {
    plan: &'a Plan,
    first: usize,
    len: usize,
    out: Outputs<'b>,
    /// How many games each colour has owned each point in. Counting eight points with one addition,
    /// byte `b` of entry `[word][k]` is for bit `8 * b + k` of that word.
    owned: [[[u64; 8]; Grid::MOST_WORDS]; 2],
}

impl<'a, 'b> Share<'a, 'b> {
    /// A count must fit a byte, and every kernel's blocks divide this.
    pub const MOST_GAMES: usize = 192;

    pub fn new(plan: &'a Plan, first: usize, len: usize, out: Outputs<'b>) -> Self {
        Share { plan, first, len, out, owned: [[[0; 8]; _]; 2] }
    }

    #[inline(always)]
    pub fn len(&self) -> usize {
        self.len
    }

    #[inline(always)]
    pub fn rng(&self, game: usize) -> Rng {
        Rng::stream(self.plan.seed, (self.first + game) as u64)
    }

    #[inline(always)]
    pub fn wants_actions(&self) -> bool {
        !self.out.actions.is_empty()
    }

    /// Notes a game's move, counted from 0: `bit` of `word`, or a pass if it is zero.
    #[inline]
    pub fn record(&mut self, game: usize, number: u32, word: usize, bit: u64) {
        let action = match bit {
            0 => self.plan.size.area() as i32,
            _ => self.plan.actions[64 * word + bit.trailing_zeros() as usize].into(),
        };
        if (number as usize) < self.plan.max_moves {
            self.out.actions.set(game * self.plan.max_moves + number as usize, action);
        }
    }

    #[inline(always)]
    pub fn finish<const WORDS: usize>(&mut self, game: usize, last: &LastBoard<WORDS>) {
        let mut margin = 0;
        for (words, color) in last.owned.iter().zip([last.turn, last.turn.opponent()]) {
            for (&word, counts) in words.iter().zip(&mut self.owned[color as usize]) {
                margin += word.count_ones() as i32 * i32::from(color.sign());
                for (shift, count) in counts.iter_mut().enumerate() {
                    *count += word >> shift & 0x0101_0101_0101_0101;
                }
            }
        }
        self.out.moves.set(game, last.moves);
        self.out.margins.set(game, margin);
        if self.wants_actions() {
            self.end_actions(game, last.moves as usize);
        }
        if !self.out.boards.is_empty() {
            self.write_board(game, last.turn, &last.stones[0], &last.stones[1]);
        }
    }

    fn end_actions(&mut self, game: usize, moves: usize) {
        let row = game * self.plan.max_moves;
        self.out.actions.fill(row + moves..row + self.plan.max_moves, -1);
    }

    fn write_board(&mut self, game: usize, turn: Color, own: &[u64], other: &[u64]) {
        for (index, &place) in (game * self.plan.size.area()..).zip(&self.plan.places) {
            let has = |words: &[u64]| (words[usize::from(place / 64)] >> (place % 64)) as i8 & 1;
            self.out.boards.set(index, (has(own) - has(other)) * turn.sign());
        }
    }

    /// Adds, for each point, the games in which Black owned it less those in which White did.
    pub fn add_leads(&self, leads: &mut [i64]) {
        for (lead, &place) in leads.iter_mut().zip(&self.plan.places) {
            let word = usize::from(place / 64);
            let bit = usize::from(place % 64);
            let [black, white] =
                self.owned.each_ref().map(|owned| owned[word][bit % 8].to_le_bytes()[bit / 8]);
            *lead += i64::from(black) - i64::from(white);
        }
    }
}
