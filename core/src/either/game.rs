//! A game of either kind, for code that serves both.

use super::position::either;
use crate::{
    Color, Error, IllegalMove, Kind, Move, Point, Position, ReplayError, Rng, Settlement, Size,
    Symmetry, Verdict,
    basics::error::check_len,
    go,
    machine::{memory::Out, save::Reader},
    reversi,
};

/// A game of Go or of Reversi. The methods are those that both have.
#[derive(Clone, Debug, PartialEq, Eq)]
#[expect(clippy::large_enum_variant, reason = "a box would cost every Go move a pointer chase")]
pub enum Game {
    /// A game of Go.
    Go(go::Game),
    /// A game of Reversi.
    Reversi(reversi::Game),
}

impl From<go::Game> for Game {
    fn from(game: go::Game) -> Game {
        Game::Go(game)
    }
}

impl From<reversi::Game> for Game {
    fn from(game: reversi::Game) -> Game {
        Game::Reversi(game)
    }
}

impl Game {
    /// Which game it is.
    #[inline]
    pub fn kind(&self) -> Kind {
        match self {
            Game::Go(_) => Kind::Go,
            Game::Reversi(_) => Kind::Reversi,
        }
    }

    /// The board's size.
    #[inline]
    pub fn size(&self) -> Size {
        either!(Game, self, game => game.position().size())
    }

    /// The player to move.
    #[inline]
    pub fn turn(&self) -> Color {
        either!(Game, self, game => game.position().turn())
    }

    /// A copy of the position now.
    pub fn position(&self) -> Position {
        either!(Game, self, game => (*game.position()).into())
    }

    /// The moves so far, passes included.
    pub fn moves(&self) -> Vec<(Color, Move)> {
        either!(Game, self, game => game.moves().collect())
    }

    /// The number of moves so far, passes included.
    #[inline]
    pub fn move_count(&self) -> usize {
        either!(Game, self, game => game.moves().len())
    }

    /// The last move, and who played it.
    pub fn last_move(&self) -> Option<(Color, Move)> {
        either!(Game, self, game => game.moves().next_back())
    }

    /// The stones that the last move took off the board, or the discs that it turned over.
    pub fn last_taken(&self) -> Vec<Point> {
        match self {
            Game::Go(game) => game.last_captured().iter().collect(),
            Game::Reversi(game) => game.last_flipped().iter().collect(),
        }
    }

    /// Whether the game has ended, by its moves or by [`Game::end`].
    #[inline]
    pub fn is_over(&self) -> bool {
        either!(Game, self, game => game.is_over())
    }

    /// Counts the board; in Go as [`go::Game::settle`] describes.
    pub fn settle(&self) -> Settlement {
        match self {
            Game::Go(game) => Settlement::Go(game.settle()),
            Game::Reversi(game) => Settlement::Reversi(*game.position(), game.rules()),
        }
    }

    /// The result; none until the game is over.
    pub fn verdict(&self) -> Option<Verdict> {
        either!(Game, self, game => game.verdict())
    }

    /// The result, if it does not come from counting the board.
    pub fn given_verdict(&self) -> Option<Verdict> {
        either!(Game, self, game => game.given_verdict())
    }

    /// Ends the game with a [loss](Verdict::loss), an agreed [draw](Verdict::DRAW) or
    /// [no result](Verdict::VOID). A game that is over refuses, unless two passes in Go ended it.
    pub fn end(&mut self, verdict: Verdict) -> Result<(), IllegalMove> {
        either!(Game, self, game => game.end(verdict))
    }

    /// Gives the game this result, whatever it had.
    pub fn overrule(&mut self, verdict: Verdict) {
        either!(Game, self, game => game.overrule(verdict));
    }

    /// Lets play go on, however the game has ended, if anyone has a move.
    pub fn resume(&mut self) {
        either!(Game, self, game => game.resume());
    }

    /// Plays a move for the player to move.
    #[inline]
    pub fn play(&mut self, mv: Move) -> Result<(), IllegalMove> {
        self.play_as(self.turn(), mv)
    }

    /// Plays a move for `color`: in Go at any time, in Reversi if the opponent must pass.
    #[inline]
    pub fn play_as(&mut self, color: Color, mv: Move) -> Result<(), IllegalMove> {
        either!(Game, self, game => game.play_as(color, mv).map(drop))
    }

    /// Plays moves in turn, up to the first that is refused.
    pub fn replay(&mut self, moves: impl IntoIterator<Item = Move>) -> Result<(), ReplayError> {
        either!(Game, self, game => game.replay(moves))
    }

    /// Takes back the last move and returns it. With no move to take back, it changes nothing.
    pub fn undo(&mut self) -> Option<Move> {
        either!(Game, self, game => game.undo())
    }

    /// The legal moves, row by row from the top left, with any pass last.
    pub fn legal_moves(&self) -> Vec<Move> {
        let (mut moves, may_pass): (Vec<_>, _) = match self {
            _ if self.given_verdict().is_some() => return Vec::new(),
            Game::Go(game) => {
                (game.legal_points().iter().map(Move::Place).collect(), !game.is_over())
            }
            Game::Reversi(game) => {
                let position = game.position();
                (position.legal_points().iter().map(Move::Place).collect(), position.must_pass())
            }
        };
        if may_pass {
            moves.push(Move::Pass);
        }
        moves
    }

    /// Writes 1 for each legal [action](Size::action) and 0 for the others. `mask` has an element
    /// for each point and one for the pass.
    pub fn legal_mask(&self, mask: &mut [u8]) -> Result<(), Error> {
        check_len("the mask", mask.len(), self.size().area() + 1)?;
        match self {
            _ if self.given_verdict().is_some() => mask.fill(0),
            Game::Go(game) => game.legal_points().write_actions(!game.is_over(), Out::Values(mask)),
            Game::Reversi(_) => self.position().legal_mask(mask)?,
        }
        Ok(())
    }

    /// A random legal move, drawn as each game's `random_move` describes; none after the end.
    pub fn random_move(&self, rng: &mut Rng) -> Option<Move> {
        match self {
            _ if self.given_verdict().is_some() => None,
            Game::Go(game) => game.random_move(rng),
            Game::Reversi(game) => game.position().random_move(rng),
        }
    }

    /// The same game, history included, on a board turned or mirrored.
    pub fn transformed(&self, symmetry: Symmetry) -> Game {
        either!(Game, self, game => game.transformed(symmetry).into())
    }

    /// The game with its history, as bytes that every later release loads.
    pub fn save(&self) -> Vec<u8> {
        either!(Game, self, game => game.save())
    }

    /// Loads a saved game of either kind. Every move is checked again.
    pub fn load(bytes: &[u8]) -> Result<Game, Error> {
        match Reader::open(bytes)?.kind {
            Kind::Go => go::Game::load(bytes).map(Game::Go),
            Kind::Reversi => reversi::Game::load(bytes).map(Game::Reversi),
        }
    }
}
