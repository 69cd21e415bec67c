//! Finding the dead stones at the end of a game.
//!
//! The position is played out some dozens of times by players who answer each threat ([`answers`])
//! and keep out of sekis ([`trial`]). Stones that are mostly taken are dead ([`judge`]). All of it
//! is integers and a fixed seed, so every machine gives the same answer.

mod answers;
mod bent_four;
mod judge;
mod shapes;
mod trial;
mod trials;

use self::judge::Judge;
use crate::{
    Point,
    go::{PointSet, Position, Rules, Scoring},
};

/// How a position would be counted. A later release may judge a position better, and so differently.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Estimate {
    /// The dead stones. Pass-alive ones never are.
    pub dead: PointSet,
    /// The stones that live in seki.
    pub seki: PointSet,
    /// The stones that may have been judged wrongly, whether dead or alive.
    pub doubtful: PointSet,
    /// False if a large part of the board is still to be played out.
    pub is_finished: bool,
    owners: Vec<f32>,
}

impl Estimate {
    /// Whether the game is finished, with no stone in doubt.
    pub fn is_sure(&self) -> bool {
        self.is_finished && self.doubtful.is_empty()
    }

    /// Whose `point` is likely to be by area, from 1 for Black to -1 for White; 0 off the board.
    pub fn owner(&self, point: Point) -> f32 {
        let size = self.dead.size();
        if size.contains(point) {
            self.owners[point.row() * size.width() + point.col()]
        } else {
            0.0
        }
    }
}

impl Position {
    /// Finds the dead stones of a finished game, in some milliseconds. Of an unfinished one it gives
    /// a rough map, and says that it is unsure. The turn and any ko make no difference.
    ///
    /// ```
    /// use flipko_core::{Color, Point, Size, go};
    ///
    /// // A wall for each player, and a white stone behind Black's.
    /// let mut stones = vec![(Point::new(4, 1), Some(Color::White))];
    /// for row in 0..9 {
    ///     stones.push((Point::new(row, 3), Some(Color::Black)));
    ///     stones.push((Point::new(row, 4), Some(Color::White)));
    /// }
    /// let mut game = go::Game::new(Size::GO_9, go::Rules::JAPANESE);
    /// game.setup(&stones)?;
    ///
    /// let dead: Vec<_> = game.position().estimate().dead.iter().collect();
    /// assert_eq!(dead, [Point::new(4, 1)]);
    /// assert_eq!(game.score(&dead)?.margin(), 27.0 + 1.0 - 36.0 - 6.5);
    /// # Ok::<(), flipko_core::Error>(())
    /// ```
    pub fn estimate(&self) -> Estimate {
        self.estimate_under(Rules::CHINESE)
    }

    /// [`Position::estimate`], with the rulings of `rules`: under territory scoring, bent four in the
    /// corner is dead.
    pub fn estimate_under(&self, rules: Rules) -> Estimate {
        let mut judge = Judge::new(self);
        if rules.scoring == Scoring::Territory && !rules.has_pass_stones() {
            judge.rule_on_bent_fours();
        }
        let seki = judge.seki();
        let open = judge.open();
        Estimate {
            dead: judge.dead,
            seki,
            doubtful: judge.doubtful(seki, open),
            is_finished: open.is_empty(),
            owners: judge.owners(open),
        }
    }
}
