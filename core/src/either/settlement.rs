//! The count of a game of either kind.

use crate::{Color, Point, Tally, Verdict, go, reversi};

/// The count of a game of Go or of Reversi, as [`Game::settle`](crate::Game::settle) gives it.
#[derive(Clone, Debug, PartialEq)]
#[expect(clippy::large_enum_variant, reason = "a forest settles its nodes without allocating")]
pub enum Settlement {
    /// That of a game of Go.
    Go(go::Score),
    /// That of a game of Reversi: its last position, and how discs count in it.
    Reversi(reversi::Position, reversi::Rules),
}

impl Settlement {
    /// The points of one player.
    pub fn tally(&self, color: Color) -> Tally {
        match self {
            Settlement::Go(score) => [score.black, score.white][color as usize],
            Settlement::Reversi(position, rules) => rules.tally(position, color),
        }
    }

    /// Black's lead, komi included.
    pub fn margin(&self) -> f64 {
        match self {
            Settlement::Go(score) => score.margin(),
            Settlement::Reversi(position, rules) => rules.margin(position.standing()),
        }
    }

    /// The result by this count.
    pub fn verdict(&self) -> Verdict {
        Verdict::of_margin(self.margin())
    }

    /// The count of Go, which also knows the dead stones; none in Reversi.
    pub fn as_go(&self) -> Option<&go::Score> {
        if let Settlement::Go(score) = self { Some(score) } else { None }
    }

    /// Whose disc, living stone or territory `point` is.
    pub fn owner(&self, point: Point) -> Option<Color> {
        match self {
            Settlement::Go(score) => score.owner(point),
            Settlement::Reversi(position, _) => position.at(point),
        }
    }
}
