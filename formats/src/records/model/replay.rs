//! Replaying the main line of a record.

use flipko_core::{Color, Game, Kind, Move, Position, go, reversi};

use super::{Cursor, Illegal, Record, Step};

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

impl Record {
    /// Stands at the start of the main line.
    pub(crate) fn cursor(&self, rules: Option<go::Rules>) -> Cursor {
        self.cursor_at(self.line.start, rules)
    }

    /// Stands at the `start` of another of its lines.
    pub(super) fn cursor_at(&self, start: Position, rules: Option<go::Rules>) -> Cursor {
        Cursor::new(match start {
            Position::Go(start) => {
                let rules = self.go_rules(rules);
                let mut game = go::Game::new(start.size(), rules);
                game.set_komi(rules.komi);
                if self.handicap() >= 2 {
                    game.declare_handicap(self.handicap()).expect("the stones fit the board");
                }
                game.into()
            }
            Position::Reversi(start) => {
                reversi::Game::with_rules(start, self.reversi_rules()).into()
            }
        })
    }

    fn reversi_rules(&self) -> reversi::Rules {
        let mut rules = reversi::Rules::default();
        rules.komi = self.info.komi.unwrap_or(0.0);
        rules.is_anti = self.is_anti_othello();
        rules
    }

    /// The rules that [`Record::replay`] plays Go under.
    pub(crate) fn go_rules(&self, chosen: Option<go::Rules>) -> go::Rules {
        let mut lenient =
            if self.customs.is_by_area { go::Rules::CHINESE } else { go::Rules::JAPANESE };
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
    /// suicide allowed, which refuses only what every common rule set refuses. Such a record is
    /// counted by territory, unless its komi or its program says area. The komi is the record's, or
    /// else 0. A colour may move twice running, and play may go on after two passes or a cycle.
    pub fn replay(&self, rules: Option<go::Rules>) -> Replay {
        self.replay_until(rules, |_, _| false)
    }

    /// The fault that [`Record::replay`] would find. It is quicker, since it keeps no game.
    pub fn check(&self, rules: Option<go::Rules>) -> Result<(), Illegal> {
        if self.is_plainly_legal(self.go_rules(rules)) {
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
        let mut cursor = self.cursor(rules);
        let illegal = cursor.run(&self.line, is_enough).err();
        if cursor.next == self.line.len() {
            self.close(&mut cursor.game, rules);
        }
        Replay { game: cursor.game, moves: cursor.moves, illegal }
    }

    /// The moves of the main line, with the forced passes that a Reversi record leaves out.
    /// From an illegal move on, they are as written.
    pub fn moves(&self) -> Vec<(Color, Move)> {
        let mut cursor = self.cursor(None);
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
