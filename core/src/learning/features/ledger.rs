//! What a network is told of a Go game that its boards do not show.

use crate::{
    Color, Move,
    go::{Game, Rules, game::handicap::HandicapPlacing},
};

/// The rules of a game, and the counts that follow from its moves.
#[derive(Clone, Copy)]
pub(crate) struct Ledger {
    pub rules: Rules,
    /// Black's stones less White's, on the board or captured.
    pub stone_lead: i32,
    /// The passes in a row just made.
    pub passes: u8,
    /// The handicap stones that Black has placed.
    handicap: u16,
    placing: HandicapPlacing,
}

impl Ledger {
    #[inline]
    pub fn of(game: &Game) -> Ledger {
        let [black, white] = Color::BOTH.map(|color| {
            game.position().stones(color).len() as i64 + i64::from(game.prisoners(color.opponent()))
        });
        Ledger {
            rules: game.rules(),
            stone_lead: (black - white) as i32,
            passes: game.counters.passes,
            handicap: (game.handicap() - game.handicap_left()) as u16,
            placing: game.counters.placing,
        }
    }

    #[inline(always)]
    pub fn then(mut self, mover: Color, mv: Move) -> Ledger {
        if mv == Move::Pass {
            self.passes += 1;
            return self;
        }
        self.passes = 0;
        self.stone_lead += i32::from(mover.sign());
        if self.placing.left > 0 {
            self.handicap += u16::from(mover == Color::Black);
            self.placing.keeps_turn_after(mover, mv);
        }
        self
    }

    /// The handicap so far. One stone is none.
    pub fn handicap(&self) -> usize {
        if self.handicap >= 2 { self.handicap.into() } else { 0 }
    }
}
