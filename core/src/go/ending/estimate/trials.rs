//! What a number of trials made of each point.

use super::trial::Trial;
use crate::{
    Color, Point, Rng,
    go::{PointSet, Position},
};

/// Any number would do. It is fixed so that a position always gets the same estimate.
const SEED: u64 = 0;

/// Trials in which the same player is cautious, or nobody.
struct Series {
    cautious: Option<Color>,
    /// For each point, the trials in which Black came to own it, less those in which White did.
    owned: Vec<i32>,
    /// For each point, the trials that left a stone there with a liberty that neither player fills.
    shared: Vec<i32>,
}

/// Three series of the same length: with Black cautious, with White cautious, and with neither.
///
/// Bold play kills what can be killed, but also throws away stones in seki. So a player is credited
/// with the better of the bold series and the one in which that player is cautious.
pub(super) struct Trials {
    start: Position,
    count: i32,
    series: [Series; 3],
}

const BOLD: usize = 2;

impl Trials {
    pub fn new(position: &Position) -> Trials {
        let start = position.afresh();
        let zeros = vec![0; start.size().area()];
        let series = [Some(Color::Black), Some(Color::White), None].map(|cautious| Series {
            cautious,
            owned: zeros.clone(),
            shared: zeros.clone(),
        });
        Trials { start, count: 0, series }
    }

    fn index(&self, point: Point) -> usize {
        point.row() * self.start.size().width() + point.col()
    }

    /// Plays until each series has `count` trials. The players take turns to start.
    pub fn extend_to(&mut self, count: i32) {
        for number in self.count..count {
            let start = self.start.with_turn(Color::BOTH[number as usize % 2]);
            for series in 0..self.series.len() {
                let rng = Rng::stream(SEED, (3 * number as usize + series) as u64);
                let end = Trial::play(start, self.series[series].cautious, rng);
                self.add(series, &end);
            }
        }
        self.count = count;
    }

    fn add(&mut self, series: usize, end: &Position) {
        let reach = Color::BOTH.map(|color| end.stones(color).flood(end.empty()));
        let neutral = reach[0] & reach[1];
        for color in Color::BOTH {
            for point in (reach[color as usize] - neutral).iter() {
                let index = self.index(point);
                self.series[series].owned[index] += i32::from(color.sign());
            }
            let stones = end.stones(color);
            for point in (neutral.neighbours() & stones).flood(stones).iter() {
                let index = self.index(point);
                self.series[series].shared[index] += 1;
            }
        }
    }

    /// The mean of `counts` over the trials and over `points`, in percent.
    fn percent(&self, counts: &[i32], points: PointSet) -> i32 {
        let sum: i32 = points.iter().map(|point| counts[self.index(point)]).sum();
        100 * sum / (self.count * points.len() as i32)
    }

    /// From 100 if `color` always keeps these points, to -100 if it always loses them.
    pub fn hold(&self, color: Color, points: PointSet) -> i32 {
        let hold = |series: &Series| self.percent(&series.owned, points) * i32::from(color.sign());
        hold(&self.series[color as usize]).max(hold(&self.series[BOLD]))
    }

    /// Whether these stones of `color` mostly end up beside a liberty that neither player fills.
    pub fn ends_in_seki(&self, color: Color, stones: PointSet) -> bool {
        self.percent(&self.series[color as usize].shared, stones) > 50
    }

    /// The mean owner of a point over all series, from 1 for Black to -1 for White.
    pub fn owner(&self, point: Point) -> f32 {
        let sum: i32 = self.series.iter().map(|series| series.owned[self.index(point)]).sum();
        sum as f32 / (3 * self.count) as f32
    }
}
