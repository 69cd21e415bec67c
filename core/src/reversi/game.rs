//! A game of Reversi: a position and its history.

use super::{PointSet, Position, Score};
use crate::{
    Color, Error, IllegalMove, Kind, Move, Point, ReplayError, Symmetry,
    error::replay,
    save::{Reader, Writer},
};

/// A game of Reversi from any position, with undo. The default is the usual 8x8 game.
///
/// Two games are equal when they have the same start and the same moves.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Game {
    position: Position,
    /// Each move, with the position before it.
    history: Vec<(Position, Move)>,
}

impl Game {
    /// A game that begins at `start`.
    pub fn new(start: Position) -> Game {
        Game { position: start, history: Vec::new() }
    }

    /// The position now.
    #[inline]
    pub fn position(&self) -> &Position {
        &self.position
    }

    fn start(&self) -> &Position {
        self.history.first().map_or(&self.position, |(start, _)| start)
    }

    /// The moves so far, passes included.
    pub fn moves(&self) -> impl ExactSizeIterator<Item = (Color, Move)> + DoubleEndedIterator {
        self.history.iter().map(|(before, mv)| (before.turn(), *mv))
    }

    /// Whether neither player has a move.
    #[inline]
    pub fn is_over(&self) -> bool {
        self.position.is_over()
    }

    /// The count that decides the game: the discs, and once it is over
    /// [the empty squares too](Score::with_empties).
    pub fn standing(&self) -> Score {
        let discs = self.position.score();
        if self.is_over() { discs.with_empties() } else { discs }
    }

    /// Plays a move for the player to move, and returns the discs that it turned over.
    pub fn play(&mut self, mv: Move) -> Result<PointSet, IllegalMove> {
        self.play_as(self.position.turn(), mv)
    }

    /// Plays a move for `color`. If the opponent is to move but must pass, that pass is played
    /// first, so records that leave passes out replay as they are.
    pub fn play_as(&mut self, color: Color, mv: Move) -> Result<PointSet, IllegalMove> {
        let before = self.position;
        let mover = self.position.with_turn(color);
        let has_passed = before.implies_pass(Some(color));
        let mut next = mover;
        let may_move = color == before.turn() || has_passed;
        let played = if may_move { next.play(mv) } else { Err(IllegalMove::WrongTurn) };
        let flips =
            played.map_err(|why| if self.is_over() { IllegalMove::GameOver } else { why })?;
        if has_passed {
            self.history.push((before, Move::Pass));
        }
        self.history.push((mover, mv));
        self.position = next;
        Ok(flips)
    }

    /// Plays moves in turn, up to the first that is refused.
    pub fn replay(&mut self, moves: impl IntoIterator<Item = Move>) -> Result<(), ReplayError> {
        replay(moves, |mv| self.play(mv))
    }

    /// Takes back the last move and returns it. With no move to take back, it changes nothing.
    pub fn undo(&mut self) -> Option<Move> {
        let (before, mv) = self.history.pop()?;
        self.position = before;
        Some(mv)
    }

    /// The same game, history included, on a board turned or mirrored.
    pub fn transformed(&self, symmetry: Symmetry) -> Game {
        let history = self.history.iter().map(|(before, mv)| {
            (before.transformed(symmetry), symmetry.transform(before.size(), *mv))
        });
        Game { position: self.position.transformed(symmetry), history: history.collect() }
    }

    /// The game with its history, as bytes that every later release loads.
    pub fn save(&self) -> Vec<u8> {
        let start = self.start();
        let mut out = Writer::new(Kind::Reversi, start.size());
        out.choice(&Color::BOTH, start.turn());
        for color in Color::BOTH {
            out.bytes(start.stones(color).bits().to_le_bytes());
        }
        self.moves().for_each(|(_, mv)| out.action(mv));
        out.finish()
    }

    /// Loads what [`Game::save`] wrote. Every move is checked again.
    pub fn load(bytes: &[u8]) -> Result<Game, Error> {
        Reader::open(bytes)?.read(Kind::Reversi, |input| {
            let mut start = Position::empty(input.size)?.with_turn(input.choice(&Color::BOTH)?);
            for color in Color::BOTH {
                let discs = PointSet(u64::from_le_bytes(input.bytes()?));
                if discs.iter().any(|point| start.at(point).is_some()) {
                    return Err(IllegalMove::Occupied.into());
                }
                let discs: Vec<(Point, _)> = discs.iter().map(|p| (p, Some(color))).collect();
                start.setup(&discs)?;
            }
            let mut game = Game::new(start);
            while !input.is_done() {
                game.play(input.action()?)?;
            }
            Ok(game)
        })
    }
}
