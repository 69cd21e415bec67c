//! A position of a [`GoStepper`](super::GoStepper), and how a forest's node packs it.

use super::repeats::Fingerprint;
use crate::{
    Color, IllegalMove, Move,
    go::{
        AtariPosition, Game,
        board::{state::State, zobrist::Stone},
        game::handicap::HandicapPlacing,
    },
    simd::Kernel,
};

/// A position, with the counts that the end of the game and repetitions need.
#[derive(Clone, Copy)]
pub(crate) struct Moment {
    pub position: AtariPosition,
    pub stones: usize,
    /// The most stones that any earlier board of the game had.
    most_before: u16,
    placing: HandicapPlacing,
    /// The passes in a row just made.
    passes: u8,
    /// Whether the game has a result that is no count.
    pub is_ruled: bool,
}

/// A packed [`Moment`] is its three sets, its hash, and a word with these fields.
#[derive(Clone, Copy)]
enum Field {
    Stones = 0,
    MostBefore = 10,
    HandicapLeft = 20,
    Passes = 30,
    Turn = 40,
    IsRuled = 41,
    Ko = 48,
}

impl Field {
    #[inline(always)]
    fn holding(self, value: impl Into<u64>) -> u64 {
        value.into() << self as u32
    }

    #[inline(always)]
    fn of(self, packed: &[u64]) -> u16 {
        let bits = match self {
            Field::Turn | Field::IsRuled => 1,
            Field::Ko => 16,
            _ => 10,
        };
        (packed[packed.len() - 1] >> self as u32 & ((1 << bits) - 1)) as u16
    }
}

/// The hash and the number of stones of a packed moment.
#[inline(always)]
pub(crate) fn packed_fingerprint(packed: &[u64]) -> Fingerprint {
    Fingerprint { key: packed[packed.len() - 2], stones: Field::Stones.of(packed).into() }
}

/// The player to move in a packed moment.
#[inline(always)]
pub(crate) fn packed_turn(packed: &[u64]) -> Color {
    Color::BOTH[usize::from(Field::Turn.of(packed))]
}

impl Moment {
    pub fn of(game: &Game) -> Moment {
        let position = AtariPosition::from(*game.position());
        let most = game.situations().map(|(position, _)| position.stone_count()).max();
        Moment {
            position,
            stones: position.stone_count(),
            most_before: most.unwrap_or(0) as u16,
            placing: game.counters.placing,
            passes: game.counters.passes,
            is_ruled: game.given_verdict().is_some(),
        }
    }

    #[inline(always)]
    pub fn is_over(&self) -> bool {
        self.passes >= Game::PASSES_TO_END || self.is_ruled
    }

    /// False if the game has ended anyway, or the board has more stones than any before it.
    #[inline(always)]
    pub fn may_end_a_cycle(&self) -> bool {
        self.stones <= self.most_before.into() && !self.is_over()
    }

    #[inline(always)]
    pub fn fingerprint(&self) -> Fingerprint {
        Fingerprint { key: self.position.state.key, stones: self.stones }
    }

    /// Plays a move under simple ko.
    #[inline]
    pub fn play(&mut self, kernel: impl Kernel, mv: Move) -> Result<(), IllegalMove> {
        if self.is_over() {
            return Err(IllegalMove::GameOver);
        }
        let mover = self.position.turn();
        let captures = self.position.play_on(kernel, mv)?;
        self.most_before = self.most_before.max(self.stones as u16);
        if mv == Move::Pass {
            self.passes += 1;
        } else {
            self.passes = 0;
            self.stones = self.stones + 1 - captures.total();
        }
        if self.placing.keeps_turn_after(mover, mv) {
            self.position.set_turn(mover);
        }
        Ok(())
    }

    #[inline]
    pub fn pack(&self, packed: &mut [u64]) {
        let (sets, [key, fields]) = packed.split_last_chunk_mut().expect("it has its length");
        let State { ko, turn, .. } = self.position.state;
        self.position.pack_sets(sets);
        *key = self.position.state.key;
        *fields = Field::Stones.holding(self.stones as u16)
            | Field::MostBefore.holding(self.most_before)
            | Field::HandicapLeft.holding(self.placing.left)
            | Field::Passes.holding(self.passes)
            | Field::Turn.holding(turn as u8)
            | Field::IsRuled.holding(self.is_ruled)
            | Field::Ko.holding(ko.number());
    }

    /// Another moment of the same game.
    #[inline]
    pub fn unpacked(mut self, packed: &[u64]) -> Moment {
        let Fingerprint { key, stones } = packed_fingerprint(packed);
        let ko = Stone::numbered(Field::Ko.of(packed));
        let turn = packed_turn(packed);
        self.position.unpack(packed, State { key, ko, turn, ..self.position.state });
        self.stones = stones;
        self.most_before = Field::MostBefore.of(packed);
        self.placing = HandicapPlacing::of(Field::HandicapLeft.of(packed));
        self.passes = Field::Passes.of(packed) as u8;
        self.is_ruled = Field::IsRuled.of(packed) != 0;
        self
    }
}
