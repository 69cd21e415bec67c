//! Replaying the main line of a record.

use std::fmt;

use flipko_core::{Color, Game, IllegalMove, Kind, Move, Point, Position, go, reversi};

use super::record::{Record, Step};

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
pub(crate) struct Cursor {
    pub game: Game,
    next: usize,
    moves: usize,
}

impl Cursor {
    pub fn new(record: &Record, rules: Option<go::Rules>) -> Cursor {
        let game = match record.start {
            Position::Go(start) => go::Game::new(start.size(), record.rules(rules)).into(),
            Position::Reversi(start) => reversi::Game::new(start).into(),
        };
        Cursor { game, next: 0, moves: 0 }
    }

    /// Makes the game ready for the next move, and gives that move; none at the end. A forced
    /// pass that the record leaves out is given like any other move.
    #[inline]
    pub fn peek(&mut self, record: &Record) -> Result<Option<(Color, Move)>, Illegal> {
        while let Some(step) = record.steps.get(self.next) {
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
                    set_up(game, changes, record.handicap).map_err(|illegal| Illegal {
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
    pub fn play(&mut self, record: &Record, (color, mv): (Color, Move)) -> Result<(), Illegal> {
        if let Err(illegal) = self.game.play_as(color, mv) {
            let played = Some((color, record.kind().format_move(record.size(), mv)));
            return Err(Illegal { number: self.moves + 1, played, illegal });
        }
        self.moves += usize::from(record.kind() == Kind::Go || mv != Move::Pass);
        let recorded = record.steps.get(self.next);
        self.next +=
            usize::from(matches!(recorded, Some(&Step::Move(_, written)) if written == mv));
        Ok(())
    }

    /// Plays on until `is_enough`, or to the end.
    fn run(
        &mut self,
        record: &Record,
        is_enough: impl Fn(&Cursor, Move) -> bool,
    ) -> Result<(), Illegal> {
        while let Some(next) = self.peek(record)?.filter(|&(_, mv)| !is_enough(self, mv)) {
            self.play(record, next)?;
        }
        Ok(())
    }
}

/// Applies a setup; as a handicap if it is the black stones that the record declares as one.
fn set_up(
    game: &mut go::Game,
    changes: &[(Point, Option<Color>)],
    handicap: usize,
) -> Result<(), IllegalMove> {
    if changes.len() == handicap
        && changes.iter().all(|&(_, content)| content == Some(Color::Black))
    {
        let points: Vec<_> = changes.iter().map(|&(point, _)| point).collect();
        if game.free_handicap(&points).is_ok() {
            return Ok(());
        }
    }
    game.setup(changes)
}

impl Record {
    /// The rules that the record names, if they are known.
    pub(crate) fn named_rules(&self) -> Option<go::Rules> {
        go::Rules::named(self.info.rules.as_deref()?).ok()
    }

    fn rules(&self, chosen: Option<go::Rules>) -> go::Rules {
        let mut lenient = go::Rules::CHINESE;
        lenient.suicide = true;
        let mut rules = chosen.or_else(|| self.named_rules()).unwrap_or(lenient);
        // An odd komi such as 6.75 becomes the half point that picks the same winner.
        let halves =
            |points: f64| if points.fract() == 0.0 { points } else { points.floor() + 0.5 };
        if let Some(Ok(komi)) = self.info.komi.map(|points| go::Komi::new(halves(points))) {
            rules.komi = komi;
        }
        rules
    }

    /// Replays the main line, up to any illegal move.
    ///
    /// Go is played under `rules`, or else those that the record names, or else with simple ko and
    /// suicide allowed, which refuses only what every common rule set refuses. The komi is the
    /// record's. A colour may move twice running, and play may go on after two passes.
    pub fn replay(&self, rules: Option<go::Rules>) -> Replay {
        self.replay_until(rules, |_, _| false)
    }

    /// Like [`Record::replay`], but stops after move `number`, counted as [`Replay::moves`] is.
    pub fn replay_to(&self, rules: Option<go::Rules>, number: usize) -> Replay {
        let is_counted = |mv| self.kind() == Kind::Go || mv != Move::Pass;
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
        let illegal = cursor.run(self, is_enough).err();
        Replay { game: cursor.game, moves: cursor.moves, illegal }
    }

    /// The moves of the main line, with the forced passes that a Reversi record leaves out.
    /// From an illegal move on, they are as written.
    pub fn moves(&self) -> Vec<(Color, Move)> {
        let mut cursor = Cursor::new(self, None);
        if self.kind() == Kind::Reversi {
            _ = cursor.run(self, |_, _| false);
        }
        let (mut moves, mut turn) = (cursor.game.moves(), cursor.game.turn());
        for step in &self.steps[cursor.next..] {
            if let &Step::Move(color, mv) = step {
                moves.push((color.unwrap_or(turn), mv));
                turn = color.unwrap_or(turn).opponent();
            }
        }
        moves
    }
}
