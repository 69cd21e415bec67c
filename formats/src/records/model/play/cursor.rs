//! Playing a line, step by step.

use std::fmt;

use flipko_core::{Color, Game, IllegalMove, Move, Point, go};

use super::{Line, Step, line::are_black};

/// The first thing in a record that the rules refuse.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub struct Illegal {
    /// The move's number, from 1: Go counts passes, and Reversi only discs. For a setup, the
    /// number of the move after it.
    pub number: usize,
    /// The player and the move, in the game's notation; none for a setup.
    pub played: Option<(Color, String)>,
    /// Why it was refused.
    pub illegal: IllegalMove,
}

impl fmt::Display for Illegal {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match &self.played {
            Some((color, mv)) => write!(f, "move {}, {color} {mv}: {}", self.number, self.illegal),
            None => write!(f, "setup before move {}: {}", self.number, self.illegal),
        }
    }
}

/// A replay under way.
#[derive(Clone)]
pub(in crate::records) struct Cursor {
    pub game: Game,
    /// The step to take next.
    pub next: usize,
    /// Counted as [`Replay::moves`](crate::records::Replay::moves) is.
    pub moves: usize,
}

impl Cursor {
    /// Stands at the start of `game`.
    pub fn new(game: Game) -> Cursor {
        Cursor { game, next: 0, moves: 0 }
    }

    /// Makes the game ready for the next move, and gives that move; none at the end. A forced
    /// pass that the record leaves out is given like any other move.
    #[inline]
    pub fn peek(&mut self, line: &Line) -> Result<Option<(Color, Move)>, Illegal> {
        while let Some(step) = line.steps.get(self.next) {
            match (step, &mut self.game) {
                (&Step::Move(color, mv), Game::Go(game)) => {
                    let color = color.unwrap_or(game.position().turn());
                    game.resume();
                    game.set_turn(color);
                    return Ok(Some((color, mv)));
                }
                // Some programs close a finished game with passes.
                (Step::Move(_, Move::Pass), Game::Reversi(game)) if game.is_over() => {}
                (&Step::Move(color, mv), Game::Reversi(game)) => {
                    let turn = game.position().turn();
                    if game.position().implies_pass(color) {
                        return Ok(Some((turn, Move::Pass)));
                    }
                    return Ok(Some((color.unwrap_or(turn), mv)));
                }
                (Step::Setup(changes), Game::Go(game)) => {
                    let number = self.moves + 1;
                    set_up(game, changes).map_err(|illegal| Illegal {
                        number,
                        played: None,
                        illegal,
                    })?;
                }
                // After two passes, naming the player to move says that play is to go on.
                (&Step::Turn(color), Game::Go(game)) => {
                    game.resume();
                    game.set_turn(color);
                }
                (Step::Setup(_) | Step::Turn(_), Game::Reversi(_)) => {}
            }
            self.next += 1;
        }
        Ok(None)
    }

    /// Plays what [`Cursor::peek`] gave.
    #[inline]
    pub fn play(&mut self, line: &Line, (color, mv): (Color, Move)) -> Result<(), Illegal> {
        if let Err(illegal) = self.game.play_as(color, mv) {
            let played = Some((color, line.kind().format_move(line.size(), mv)));
            return Err(Illegal { number: self.moves + 1, played, illegal });
        }
        if line.kind().counts(mv) {
            self.moves += 1;
        }
        // A pass that the record leaves out uses up none of its steps.
        if matches!(line.steps.get(self.next), Some(&Step::Move(_, written)) if written == mv) {
            self.next += 1;
        }
        Ok(())
    }

    /// Plays on until `is_enough`, or to the end.
    pub fn run(
        &mut self,
        line: &Line,
        is_enough: impl Fn(&Cursor, Move) -> bool,
    ) -> Result<(), Illegal> {
        while let Some(next) = self.peek(line)?.filter(|&(_, mv)| !is_enough(self, mv)) {
            self.play(line, next)?;
        }
        Ok(())
    }
}

/// Applies a setup; as a handicap if it is the black stones that the record declares as one.
fn set_up(game: &mut go::Game, changes: &[(Point, Option<Color>)]) -> Result<(), IllegalMove> {
    if changes.len() == game.handicap() && are_black(changes) {
        let points: Vec<_> = changes.iter().map(|&(point, _)| point).collect();
        if game.free_handicap(&points).is_ok() {
            return Ok(());
        }
    }
    game.setup(changes)
}
