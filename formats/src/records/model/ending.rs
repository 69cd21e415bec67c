//! The end of a recorded game: its territory marks, its count and its result.

use flipko_core::{Color, Game, Move, Point, go};

use super::{Ending, NodeError, NodeId, Record, Verdict};

/// The properties that mark Black's territory and White's.
const TERRITORY: [&str; 2] = ["TB", "TW"];

impl Record {
    /// The stones of `last`, the last board, that lie under the opponent's territory marks. None if
    /// the record has no marks for that board.
    pub fn marked_dead(&self, last: &go::Position) -> Result<Option<Vec<Point>>, NodeError> {
        let mut marks = None;
        for node in self.main_line() {
            let sets_up = node.names().any(|name| ["AB", "AW", "AE"].contains(&name));
            if sets_up || matches!(node.played()?, Some((_, Move::Place(_)))) {
                marks = None;
            }
            let points = [node.points(TERRITORY[0])?, node.points(TERRITORY[1])?];
            if points.iter().any(|points| !points.is_empty()) {
                marks = Some(points);
            }
        }
        let dead_under = |marks: &[Vec<Point>; 2], color: Color| {
            let mut points = marks[color.opponent() as usize].clone();
            points.retain(|&point| last.at(point) == Some(color));
            points
        };
        Ok(marks.map(|marks| Color::BOTH.map(|color| dead_under(&marks, color)).concat()))
    }

    /// The result of counting the last board: in Go without the `dead` stones, and under `rules` as
    /// [`Record::replay`] takes them. In Reversi the empty squares of a finished game go to the
    /// player with more discs, and then komi and anti-Othello are taken into account.
    pub fn count(&self, rules: Option<go::Rules>, dead: &[Point]) -> Result<Verdict, NodeError> {
        self.count_game(&self.game_at(rules, usize::MAX)?, dead)
    }

    /// [`Record::count`], given the game that a replay has led to.
    pub fn count_game(&self, last: &Game, dead: &[Point]) -> Result<Verdict, NodeError> {
        let margin = match last {
            Game::Go(game) => score(game, dead)?.margin(),
            Game::Reversi(_) if !dead.is_empty() => {
                return Err(NodeError::Property("Reversi has no dead stones".to_owned()));
            }
            Game::Reversi(game) => {
                self.reversi_margin(game.standing().margin()) - self.info.komi.unwrap_or(0.0)
            }
        };
        Ok(Verdict::of_margin(margin))
    }

    /// [`Record::outcome`], or else the count of `last` if that is a finished game of Reversi with no
    /// komi.
    pub(crate) fn outcome_given(&self, last: &Game) -> Option<i8> {
        self.outcome().or_else(|| match last {
            Game::Reversi(game) if game.is_over() && self.info.komi.unwrap_or(0.0) == 0.0 => {
                Some(self.reversi_margin(game.position().score().margin().signum()) as i8)
            }
            _ => None,
        })
    }

    /// What a lead in squares is worth to Black, before komi.
    pub(super) fn reversi_margin(&self, lead: i32) -> f64 {
        f64::from(if self.is_anti_othello() { -lead } else { lead })
    }

    /// Ends the game with the result of [`Record::count`]. In Go, the last node also gets the
    /// territory marks, which cover the dead stones.
    pub fn end_by_count(
        &mut self,
        rules: Option<go::Rules>,
        dead: &[Point],
    ) -> Result<Verdict, NodeError> {
        let last = self.game_at(rules, usize::MAX)?;
        let verdict = self.count_game(&last, dead)?;
        let marks = match last {
            Game::Go(game) => {
                let score = score(&game, dead)?;
                Color::BOTH.map(|color| marks_of(game.position(), &score, color))
            }
            Game::Reversi(_) => Default::default(),
        };
        self.end(verdict, &marks)?;
        Ok(verdict)
    }

    /// Ends the game with a loss by [`Ending::Resignation`], [`Ending::Time`] or
    /// [`Ending::Forfeit`], and with no territory marks.
    pub fn end_by_loss(&mut self, loser: Color, ending: Ending) -> Result<Verdict, NodeError> {
        if !matches!(ending, Ending::Resignation | Ending::Time | Ending::Forfeit) {
            let why = format!("a loss is by resignation, time or forfeit, not {}", ending.name());
            return Err(NodeError::Property(why));
        }
        let verdict = Verdict::won(loser.opponent(), ending);
        self.end(verdict, &Default::default())?;
        Ok(verdict)
    }

    fn end(&mut self, verdict: Verdict, marks: &[Vec<Point>; 2]) -> Result<(), NodeError> {
        let mut info = self.info.clone();
        info.result = Some(verdict.to_string());
        self.set_info(&info)?;

        let last = self.main_line().last().map_or(NodeId::ROOT, |node| node.id());
        let mut last = self.node_mut(last)?;
        for (name, points) in TERRITORY.into_iter().zip(marks) {
            if points.is_empty() { last.unset(name)? } else { last.set_points(name, points)? }
        }
        Ok(())
    }
}

fn score(game: &go::Game, dead: &[Point]) -> Result<go::Score, NodeError> {
    game.score(dead).map_err(|error| NodeError::Property(error.to_string()))
}

/// The territory of `color`, and the opponent's dead stones even where they lie on none.
fn marks_of(position: &go::Position, score: &go::Score, color: Color) -> Vec<Point> {
    let is_marked = |&point: &Point| match position.at(point) {
        Some(stone) => stone != color && score.dead.contains(point),
        None => score.owner(point) == Some(color),
    };
    position.size().points().filter(is_marked).collect()
}
