//! Where the games of a batch or a forest stop, and what they are worth there.

use super::Outcome;
use crate::{Color, Error, Game, Settlement, Size, basics::error::check_range};

/// What every game of a batch or a forest goes by.
#[derive(Clone, Copy)]
pub(crate) struct Limits {
    /// The moves after which a game is truncated.
    pub max_moves: usize,
    /// Whether the estimate decides the dead stones.
    pub estimate: bool,
}

impl Limits {
    pub fn new(size: Size, max_moves: Option<usize>, estimate: bool) -> Result<Limits, Error> {
        let max_moves = max_moves.unwrap_or(Limits::usual_moves(size));
        check_range("the limit on moves", max_moves, 1..=usize::MAX)?;
        Ok(Limits { max_moves, estimate })
    }

    /// The default limit on moves.
    #[inline]
    pub fn usual_moves(size: Size) -> usize {
        2 * size.area()
    }

    /// `game`, which has ended or been cut off, with the marks that it is counted by.
    pub fn marked(self, mut game: Game) -> Game {
        if let Game::Go(game) = &mut game
            && self.estimate
            && game.dead().is_none()
            && game.given_verdict().is_none()
        {
            game.mark_estimate();
        }
        game
    }
}

/// A game that is over or cut off.
pub(crate) struct End {
    pub count: Settlement,
    /// Nobody wins a game that is cut off.
    pub winner: Option<Color>,
}

impl End {
    #[cold]
    pub fn of(game: Game, limits: Limits) -> End {
        let game = limits.marked(game);
        let end = End::counted(game.settle(), game.is_over());
        match game.given_verdict() {
            Some(verdict) => End { winner: verdict.winner, ..end },
            None => end,
        }
    }

    /// That of a game with no result but its `count`.
    pub fn counted(count: Settlement, is_over: bool) -> End {
        End { winner: count.verdict().winner.filter(|_| is_over), count }
    }

    /// The outcome of a node, or of a step, that has this end.
    pub fn outcome(&self, is_over: bool) -> Outcome {
        Outcome { winner: self.winner, terminated: is_over, truncated: !is_over }
    }
}
