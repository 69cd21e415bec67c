//! What the discs are worth at the end.

use super::{Position, Score};
use crate::{Color, Tally};

/// How a game of Reversi is counted. By default there is no komi, and more discs win.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct Rules {
    /// The discs added to White's lead. Servers give it with decimals.
    pub komi: f64,
    /// Whether this is anti-Othello, which fewer discs win.
    pub is_anti: bool,
}

impl Rules {
    /// Black's lead when the squares are shared as in `score`.
    pub fn margin(&self, score: Score) -> f64 {
        f64::from(if self.is_anti { -score.margin() } else { score.margin() }) - self.komi
    }

    pub(crate) fn tally(&self, position: &Position, color: Color) -> Tally {
        let komi = if color == Color::White { self.komi } else { 0.0 };
        Tally { komi, ..position.tally(color, position.is_over()) }
    }
}

impl Position {
    /// The discs of `color`, and `with_empties` the empty squares that go to it as the winner.
    pub fn tally(&self, color: Color, with_empties: bool) -> Tally {
        let share = |score: Score| [score.black, score.white][color as usize];
        let stones = share(self.score());
        let territory = if with_empties { share(self.score().with_empties()) - stones } else { 0 };
        Tally { stones, territory, ..Tally::default() }
    }
}
