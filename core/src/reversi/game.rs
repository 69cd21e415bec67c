//! A game of Reversi: a position and its history.

use super::{PointSet, Position, Rules, Score};
use crate::{
    Color, Error, IllegalMove, Kind, Move, Point, ReplayError, Symmetry, Verdict,
    basics::error::replay,
    machine::save::{FLAG, Reader, Writer},
};

// In a saved game these stand where an action could, and no board has so many.
const RULES_FOLLOW: u16 = 0xFFFF;
const RULING_FOLLOWS: u16 = 0xFFFE;

/// A game of Reversi from any position, with undo. The default is the usual 8x8 game.
///
/// Two games are equal when they have the same rules, start, moves and result.
#[derive(Clone, Debug, Default)]
pub struct Game {
    position: Position,
    /// Each move, with the position before it.
    history: Vec<(Position, Move)>,
    rules: Rules,
    /// A result that was given, and not reached by the moves.
    ruling: Option<Verdict>,
}

impl PartialEq for Game {
    fn eq(&self, other: &Game) -> bool {
        (self.position, self.rules, &self.history) == (other.position, other.rules, &other.history)
            && self.verdict() == other.verdict()
    }
}

impl Eq for Game {}

impl Game {
    /// A game that begins at `start`.
    pub fn new(start: Position) -> Game {
        Game::with_rules(start, Rules::default())
    }

    /// A game that begins at `start`, and is counted by `rules`.
    pub fn with_rules(start: Position, rules: Rules) -> Game {
        Game { position: start, history: Vec::new(), rules, ruling: None }
    }

    /// How it is counted.
    pub fn rules(&self) -> Rules {
        self.rules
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

    /// The discs that the last move turned over.
    pub fn last_flipped(&self) -> PointSet {
        let Some((before, _)) = self.history.last() else { return PointSet(0) };
        before.stones(before.turn().opponent()) & self.position.stones(before.turn())
    }

    /// Whether the game has ended: by [`Game::end`], or because neither player has a move.
    #[inline]
    pub fn is_over(&self) -> bool {
        self.ruling.is_some() || self.position.is_over()
    }

    /// [`Position::standing`] of the position now.
    pub fn standing(&self) -> Score {
        self.position.standing()
    }

    /// The result by the count of the board, whether or not the game is over.
    pub fn counted(&self) -> Verdict {
        Verdict::of_margin(self.rules.margin(self.standing()))
    }

    /// The result; none until the game is over.
    pub fn verdict(&self) -> Option<Verdict> {
        self.ruling.or_else(|| self.is_over().then(|| self.counted()))
    }

    /// The result, if it does not come from counting the board.
    pub fn given_verdict(&self) -> Option<Verdict> {
        self.ruling
    }

    /// Ends a game that is not over with a loss, an agreed draw or no result.
    pub fn end(&mut self, verdict: Verdict) -> Result<(), IllegalMove> {
        if self.is_over() {
            return Err(IllegalMove::GameOver);
        }
        self.overrule(verdict);
        Ok(())
    }

    /// Gives the game this result, whatever it had.
    pub fn overrule(&mut self, verdict: Verdict) {
        self.ruling = Some(verdict);
    }

    /// Takes back a result that was given, so that play can go on if anyone has a move.
    pub fn resume(&mut self) {
        self.ruling = None;
    }

    /// Plays a move for the player to move, and returns the discs that it turned over.
    pub fn play(&mut self, mv: Move) -> Result<PointSet, IllegalMove> {
        self.play_as(self.position.turn(), mv)
    }

    /// Plays a move for `color`. If the opponent is to move but must pass, that pass is played
    /// first, so records that leave passes out replay as they are.
    pub fn play_as(&mut self, color: Color, mv: Move) -> Result<PointSet, IllegalMove> {
        if self.ruling.is_some() {
            return Err(IllegalMove::GameOver);
        }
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

    /// Takes back the last move, with any result since, and returns it. With no move to take back,
    /// it changes nothing.
    pub fn undo(&mut self) -> Option<Move> {
        let (before, mv) = self.history.pop()?;
        self.position = before;
        self.ruling = None;
        Some(mv)
    }

    /// The same game, history included, on a board turned or mirrored.
    pub fn transformed(&self, symmetry: Symmetry) -> Game {
        let history = self.history.iter().map(|(before, mv)| {
            (before.transformed(symmetry), symmetry.transform(before.size(), *mv))
        });
        Game { position: self.position.transformed(symmetry), history: history.collect(), ..*self }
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
        if self.rules != Rules::default() {
            out.bytes(RULES_FOLLOW.to_le_bytes());
            out.bytes(self.rules.komi.to_le_bytes());
            out.choice(&FLAG, self.rules.is_anti);
        }
        if let Some(verdict) = self.ruling {
            out.bytes(RULING_FOLLOWS.to_le_bytes());
            out.verdict(verdict);
        }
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
                match u16::from_le_bytes(input.bytes()?) {
                    RULES_FOLLOW => {
                        game.rules = Rules { komi: input.real()?, is_anti: input.choice(&FLAG)? };
                    }
                    RULING_FOLLOWS => game.overrule(input.verdict()?),
                    action => _ = game.play(input.size.move_of(action.into()))?,
                }
            }
            Ok(game)
        })
    }
}
