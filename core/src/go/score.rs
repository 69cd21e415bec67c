//! Counting a game of Go.

use super::{Compensation, Game, PointSet, Scoring, territory};
use crate::{Color, Error, IllegalMove, Kind, Point};

/// One player's points. An item that the rules do not count is zero.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct Tally {
    /// Living stones, under area scoring.
    pub stones: u32,
    /// Surrounded points, those under dead stones included.
    pub territory: u32,
    /// Captured and dead stones of the opponent, under territory scoring.
    pub prisoners: u32,
    /// White's komi.
    pub komi: f64,
    /// White's compensation for a handicap.
    pub compensation: u32,
    /// The surrounded points that territory scoring leaves out because they are in seki. Some
    /// servers count them. They are not in the total.
    pub eyes_in_seki: u32,
    /// Likewise, those that it leaves out because they will have to be filled.
    pub false_eyes: u32,
}

impl Tally {
    /// The sum of the items.
    pub fn total(&self) -> f64 {
        let counts = [self.stones, self.territory, self.prisoners, self.compensation];
        counts.into_iter().map(f64::from).sum::<f64>() + self.komi
    }
}

/// The count of a game.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Score {
    /// Black's points.
    pub black: Tally,
    /// White's points.
    pub white: Tally,
    /// The stones that were taken off as dead, as whole chains.
    pub dead: PointSet,
    owned: [PointSet; 2],
}

impl Score {
    /// Black's total minus White's.
    pub fn margin(&self) -> f64 {
        self.black.total() - self.white.total()
    }

    /// The player with the higher total; none in a draw.
    pub fn winner(&self) -> Option<Color> {
        Color::leading(self.margin())
    }

    /// Whose living stone or territory `point` is.
    pub fn owner(&self, point: Point) -> Option<Color> {
        Color::BOTH.into_iter().find(|&color| self.owned[color as usize].contains(point))
    }
}

impl Game {
    /// Counts the board as it stands, once the `dead` stones are taken off. Naming one stone of
    /// a chain marks the whole chain.
    pub fn score(&self, dead: &[Point]) -> Result<Score, Error> {
        let rules = self.rules();
        let size = self.position().size();
        let dead = self.chains_through(dead)?;
        let mut cleared = *self.position();
        cleared.setup(&dead.iter().map(|point| (point, None)).collect::<Vec<_>>())?;

        let empty = cleared.empty();
        let neutral = territory::neutral(self.position(), dead);
        let mut owned = [PointSet::none(size); 2];
        let [black, mut white] = Color::BOTH.map(|color| {
            let mut tally = Tally::default();
            let mut territory = (cleared.stones(color).flood(empty) & empty) - neutral;
            match rules.scoring {
                Scoring::Area => tally.stones = cleared.stones(color).len() as u32,
                Scoring::Territory => {
                    let taken = (dead & self.position().stones(color.opponent())).len() as u32;
                    tally.prisoners = self.prisoners(color).saturating_add(taken);
                    let uncounted = territory::uncounted(self.position(), dead, color);
                    tally.eyes_in_seki = (territory & uncounted.seki).len() as u32;
                    tally.false_eyes = (territory & uncounted.false_eyes).len() as u32;
                    territory -= uncounted.seki | uncounted.false_eyes;
                }
            }
            tally.territory = territory.len() as u32;
            owned[color as usize] = territory | cleared.stones(color);
            tally
        });
        white.komi = rules.komi.points();
        white.compensation = self.compensation();
        Ok(Score { black, white, dead, owned })
    }

    /// The points that White receives for the handicap.
    pub(crate) fn compensation(&self) -> u32 {
        match self.rules().compensation {
            Compensation::None => 0,
            Compensation::PerStone => self.handicap() as u32,
            Compensation::PerStoneAfterFirst => self.handicap().saturating_sub(1) as u32,
        }
    }

    fn chains_through(&self, points: &[Point]) -> Result<PointSet, Error> {
        let size = self.position().size();
        points.iter().try_fold(PointSet::none(size), |stones, &point| {
            match self.position().chain(point) {
                Some(chain) => Ok(stones | chain.stones),
                None if !size.contains(point) => Err(IllegalMove::OffBoard.into()),
                None => Err(Error::NoStone(Kind::Go.format_move(size, point.into()))),
            }
        })
    }
}
