//! Replaying a line of a record.

use std::fmt;

use flipko_core::{Color, Game, IllegalMove, Kind, Move, Point, Position, go, reversi};

use super::{Line, Record, Step, line::are_black};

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

/// How far a replay came.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Replay {
    /// The game, as far as it was played.
    pub game: Game,
    /// The moves played: with passes in Go, and discs placed in Reversi.
    pub moves: usize,
    /// What stopped it early.
    pub illegal: Option<Illegal>,
}

/// A replay under way.
#[derive(Clone)]
pub(crate) struct Cursor {
    pub game: Game,
    /// The step to take next.
    pub(super) next: usize,
    /// Counted as [`Replay::moves`] is.
    pub(super) moves: usize,
}

impl Cursor {
    /// Stands at the start of the main line.
    pub fn new(record: &Record, rules: Option<go::Rules>) -> Cursor {
        Cursor::at(record.line.start, record, rules)
    }

    /// Stands at the `start` of another line of `record`.
    pub(super) fn at(start: Position, record: &Record, rules: Option<go::Rules>) -> Cursor {
        let game = match start {
            Position::Go(start) => {
                let mut game = go::Game::new(start.size(), record.rules(rules));
                if let stones @ 2.. = record.handicap() {
                    game.declare_handicap(stones).expect("the stones fit the board");
                }
                game.into()
            }
            Position::Reversi(start) => reversi::Game::new(start).into(),
        };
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
                    let is_skipped = color != Some(turn) && game.position().must_pass();
                    return Ok(Some(if is_skipped {
                        (turn, Move::Pass)
                    } else {
                        (color.unwrap_or(turn), mv)
                    }));
                }
                (Step::Setup(changes), Game::Go(game)) => {
                    let number = self.moves + 1;
                    set_up(game, changes).map_err(|illegal| Illegal {
                        number,
                        played: None,
                        illegal,
                    })?;
                }
                (&Step::Turn(color), Game::Go(game)) => game.set_turn(color),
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
    pub(super) fn run(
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

impl Record {
    fn rules(&self, chosen: Option<go::Rules>) -> go::Rules {
        let mut lenient = go::Rules::CHINESE;
        lenient.suicide = true;
        let mut rules = chosen.or_else(|| self.named_rules()).unwrap_or(lenient);
        // An odd komi such as 6.75 becomes the half point that picks the same winner.
        let halves =
            |points: f64| if points.fract() == 0.0 { points } else { points.floor() + 0.5 };
        let points = self.info.komi.map_or(0.0, halves).clamp(-1000.0, 1000.0);
        rules.komi = go::Komi::new(points).unwrap_or_default();
        rules
    }

    /// Replays the main line, up to any illegal move.
    ///
    /// Go is played under `rules`, or else those that the record names, or else with simple ko and
    /// suicide allowed, which refuses only what every common rule set refuses. The komi is the
    /// record's, or else 0. A colour may move twice running, and play may go on after two passes.
    pub fn replay(&self, rules: Option<go::Rules>) -> Replay {
        self.replay_until(rules, |_, _| false)
    }

    /// The fault that [`Record::replay`] would find. It is quicker, since it keeps no game.
    pub fn check(&self, rules: Option<go::Rules>) -> Result<(), Illegal> {
        if self.is_plainly_legal(self.rules(rules)) {
            return Ok(());
        }
        self.replay(rules).illegal.map_or(Ok(()), Err)
    }

    /// Whether this is Go that needs no history to judge, and a bare position takes all of it.
    fn is_plainly_legal(&self, rules: go::Rules) -> bool {
        let (Position::Go(start), go::Ko::Simple) = (self.line.start, rules.ko) else {
            return false;
        };
        let mut position = start.with_suicide(rules.suicide);
        let in_turn = |step: &Step, next: &Step| match (step, next) {
            (Step::Move(first, _), Step::Move(second, _)) => first.map(Color::opponent) == *second,
            _ => false,
        };
        self.line.steps.chunk_by(in_turn).all(|run| match &run[0] {
            &Step::Move(Some(color), _) => {
                position = position.with_turn(color);
                let played =
                    |step: &Step| if let &Step::Move(_, mv) = step { Some(mv) } else { None };
                position.replay(run.iter().map_while(played)).is_ok()
            }
            Step::Move(None, _) => false,
            Step::Setup(changes) => position.setup(changes).is_ok(),
            Step::Turn(_) => true,
        })
    }

    /// Like [`Record::replay`], but stops after move `number`, counted as [`Replay::moves`] is.
    pub fn replay_to(&self, rules: Option<go::Rules>, number: usize) -> Replay {
        let is_counted = |mv| self.kind().counts(mv);
        self.replay_until(rules, |cursor, mv| cursor.moves >= number && is_counted(mv))
    }

    /// The game after the first `count` of [`Record::moves`], or after all if there are fewer.
    pub fn game_at(&self, rules: Option<go::Rules>, count: usize) -> Result<Game, Illegal> {
        let replay = self.replay_until(rules, |cursor, _| cursor.game.move_count() >= count);
        replay.illegal.map_or(Ok(replay.game), Err)
    }

    fn replay_until(
        &self,
        rules: Option<go::Rules>,
        is_enough: impl Fn(&Cursor, Move) -> bool,
    ) -> Replay {
        let mut cursor = Cursor::new(self, rules);
        let illegal = cursor.run(&self.line, is_enough).err();
        Replay { game: cursor.game, moves: cursor.moves, illegal }
    }

    /// The moves of the main line, with the forced passes that a Reversi record leaves out.
    /// From an illegal move on, they are as written.
    pub fn moves(&self) -> Vec<(Color, Move)> {
        let mut cursor = Cursor::new(self, None);
        if self.kind() == Kind::Reversi {
            _ = cursor.run(&self.line, |_, _| false);
        }
        let mut moves = cursor.game.moves();
        let mut turn = cursor.game.turn();
        for step in &self.line.steps[cursor.next..] {
            if let &Step::Move(color, mv) = step {
                moves.push((color.unwrap_or(turn), mv));
                turn = color.unwrap_or(turn).opponent();
            }
        }
        moves
    }

    /// The moves of a Reversi game without its forced passes.
    pub(in crate::records) fn unforced_moves(&self) -> Vec<(Color, Move)> {
        let legal = self.replay(None).game.move_count();
        let moves = self.moves().into_iter().enumerate();
        moves
            .filter(|&(index, (_, mv))| mv != Move::Pass || index >= legal)
            .map(|(_, m)| m)
            .collect()
    }
}
