//! Replaying the main line of a record.

use flipko_core::{Color, Game, Kind, Move, Position, go, reversi};

use super::{Record, ending};
use crate::records::model::{Illegal, Step, play::Cursor};

/// How far a replay came.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Replay {
    /// The game, as far as it was played. At the end it has the record's marks and result.
    pub game: Game,
    /// The moves played: with passes in Go, and discs placed in Reversi.
    pub moves: usize,
    /// What stopped it early.
    pub illegal: Option<Illegal>,
}

/// A replay of the main line that goes one move at a time. [`Record::walk`] starts it.
///
/// ```
/// # use flipko_formats::records::Record;
/// # fn show(record: &Record) -> Result<(), flipko_formats::records::Illegal> {
/// let mut walk = record.walk(None);
/// while let Some(next) = walk.peek()? {
///     println!("{next:?} is played on {:?}", walk.game().position());
///     walk.play(next)?;
/// }
/// println!("{:?}", walk.finish().verdict());
/// # Ok(()) }
/// ```
#[derive(Clone)]
pub struct Walk<'a> {
    record: &'a Record,
    rules: Option<go::Rules>,
    cursor: Cursor,
}

impl Walk<'_> {
    pub(super) fn new(record: &Record, rules: Option<go::Rules>) -> Walk<'_> {
        Walk { record, rules, cursor: cursor_at(record, record.line.start, rules) }
    }

    /// The game so far.
    #[inline]
    pub fn game(&self) -> &Game {
        &self.cursor.game
    }

    /// The moves so far, counted as [`Replay::moves`] is.
    #[inline]
    pub fn moves(&self) -> usize {
        self.cursor.moves
    }

    /// The written moves, setups and changes of turn that are still to come.
    #[inline]
    pub fn steps_left(&self) -> usize {
        self.record.line.steps.len() - self.cursor.next
    }

    /// Applies any setup before the next move, and gives that move; none at the end. A forced pass
    /// that the record leaves out is given like any other move.
    #[inline]
    pub fn peek(&mut self) -> Result<Option<(Color, Move)>, Illegal> {
        self.cursor.peek(&self.record.line)
    }

    /// Plays what [`Walk::peek`] gave.
    #[inline]
    pub fn play(&mut self, next: (Color, Move)) -> Result<(), Illegal> {
        self.cursor.play(&self.record.line, next)
    }

    /// The game so far. At the end of the line it has the record's marks and result.
    pub fn finish(mut self) -> Game {
        if self.steps_left() == 0 {
            ending::close(self.record, &mut self.cursor.game, self.rules);
        }
        self.cursor.game
    }

    /// Plays on until `is_enough`, or to the end.
    pub(super) fn run(mut self, is_enough: impl Fn(&Cursor, Move) -> bool) -> Replay {
        let illegal = self.cursor.run(&self.record.line, is_enough).err();
        Replay { moves: self.moves(), game: self.finish(), illegal }
    }
}

/// Stands at the `start` of one of its lines.
pub(in crate::records) fn cursor_at(
    record: &Record,
    start: Position,
    rules: Option<go::Rules>,
) -> Cursor {
    Cursor::new(match start {
        Position::Go(start) => {
            let rules = record.go_rules(rules);
            let mut game = go::Game::new(start.size(), rules);
            game.set_komi(rules.komi);
            if record.handicap() >= 2 {
                game.declare_handicap(record.handicap()).expect("the stones fit the board");
            }
            game.into()
        }
        Position::Reversi(start) => reversi::Game::with_rules(start, reversi_rules(record)).into(),
    })
}

fn reversi_rules(record: &Record) -> reversi::Rules {
    let mut rules = reversi::Rules::default();
    rules.komi = record.info.komi.unwrap_or(0.0);
    rules.is_anti = record.is_anti_othello();
    rules
}

pub(super) fn moves(record: &Record) -> Vec<(Color, Move)> {
    let mut cursor = cursor_at(record, record.line.start, None);
    if record.kind() == Kind::Reversi {
        _ = cursor.run(&record.line, |_, _| false);
    }
    let mut moves = cursor.game.moves();
    let mut turn = cursor.game.turn();
    for step in &record.line.steps[cursor.next..] {
        if let &Step::Move(color, mv) = step {
            moves.push((color.unwrap_or(turn), mv));
            turn = color.unwrap_or(turn).opponent();
        }
    }
    moves
}
