//! How a game ended, and who won it.

use std::fmt;

use crate::{Color, Error};

/// How a game ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Ending {
    /// It was counted, and one side was ahead.
    Margin,
    /// The loser resigned.
    Resignation,
    /// The loser ran out of time.
    Time,
    /// The loser forfeited, or made an illegal move.
    Forfeit,
    /// A record names the winner, and no more.
    Win,
    /// It was drawn.
    Draw,
    /// It has no result, or was suspended.
    Void,
}

impl Ending {
    /// The name in lower case, such as `resignation`.
    pub const fn name(self) -> &'static str {
        match self {
            Ending::Margin => "margin",
            Ending::Resignation => "resignation",
            Ending::Time => "time",
            Ending::Forfeit => "forfeit",
            Ending::Win => "win",
            Ending::Draw => "draw",
            Ending::Void => "void",
        }
    }

    /// Whether a player lost whatever the board says: by resignation, time or forfeit.
    pub const fn is_loss(self) -> bool {
        matches!(self, Ending::Resignation | Ending::Time | Ending::Forfeit)
    }
}

/// The result of a game. It prints as SGF writes it: `B+3.5`, `W+R`, `0`, `Void`.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Verdict {
    /// How the game ended.
    pub ending: Ending,
    /// Who won; nobody after a draw or a void game.
    pub winner: Option<Color>,
    /// Black's count minus White's, if the game was counted or drawn.
    pub margin: Option<f64>,
}

impl Verdict {
    /// A draw, by the count or by agreement.
    pub const DRAW: Verdict = Verdict { ending: Ending::Draw, winner: None, margin: Some(0.0) };
    /// No result.
    pub const VOID: Verdict = Verdict { ending: Ending::Void, winner: None, margin: None };

    /// The result of a count, given Black's points minus White's.
    pub fn of_margin(margin: f64) -> Verdict {
        match Color::leading(margin) {
            None => Verdict::DRAW,
            winner => Verdict { ending: Ending::Margin, winner, margin: Some(margin) },
        }
    }

    /// A win by `points`.
    pub fn won_by(winner: Color, points: f64) -> Verdict {
        let margin = Some(points * f64::from(winner.sign()));
        Verdict { ending: Ending::Margin, winner: Some(winner), margin }
    }

    /// A win that has no margin.
    pub const fn won(winner: Color, ending: Ending) -> Verdict {
        Verdict { ending, winner: Some(winner), margin: None }
    }

    /// A loss by resignation, time or forfeit. Any other `ending` is refused.
    pub fn loss(loser: Color, ending: Ending) -> Result<Verdict, Error> {
        if !ending.is_loss() {
            return Err(Error::NoLoss(ending));
        }
        Ok(Verdict::won(loser.opponent(), ending))
    }

    /// What the game is worth to Black: 1, -1, or 0 for a draw. A void game has no outcome.
    pub fn outcome(self) -> Option<i8> {
        (self.ending != Ending::Void).then(|| self.winner.map_or(0, Color::sign))
    }
}

impl fmt::Display for Verdict {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.winner {
            Some(Color::Black) => f.write_str("B+")?,
            Some(Color::White) => f.write_str("W+")?,
            None => {}
        }
        match self.ending {
            Ending::Margin => write!(f, "{}", self.margin.unwrap_or(0.0).abs()),
            Ending::Resignation => f.write_str("R"),
            Ending::Time => f.write_str("T"),
            Ending::Forfeit => f.write_str("F"),
            Ending::Win => Ok(()),
            Ending::Draw => f.write_str("0"),
            Ending::Void => f.write_str("Void"),
        }
    }
}
