//! What pairs of games say of two engines' strength.
//!
//! The two games of a pair share an opening, so they are one sample with five outcomes. All figures
//! come from one likelihood: that of the samples under the best distribution with a given mean. Unlike
//! a normal approximation, it stays sound when there are few pairs or all end alike.

use std::str::FromStr;

/// Half of the 95% point of chi-squared with one degree of freedom.
const DEVIANCE_95: f64 = 1.920_729_4;
/// How often a sequential test may take the wrong side, either way.
const ERROR_RATE: f64 = 0.05;
/// The greatest difference in Elo that a test may be about.
const MOST_ELO: f64 = 1000.0;

/// How many pairs gave an engine 0, 0.5, 1, 1.5 and 2 points.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Pairs(pub [u64; 5]);

/// A difference in logistic Elo, with its 95% interval. After only wins or only losses, some are infinite.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Elo {
    /// The estimate.
    pub value: f64,
    /// The lower end.
    pub low: f64,
    /// The upper end.
    pub high: f64,
    /// The likelihood of superiority, from 0 to 1.
    pub superiority: f64,
}

fn elo_of(score: f64) -> f64 {
    400.0 * (score / (1.0 - score)).log10()
}

fn score_of(elo: f64) -> f64 {
    1.0 / (1.0 + 10f64.powf(-elo / 400.0))
}

/// The point between the two at which `holds` stops being true, coming from `inside`.
fn boundary(mut inside: f64, mut outside: f64, holds: impl Fn(f64) -> bool) -> f64 {
    for _ in 0..50 {
        let middle = inside.midpoint(outside);
        *(if holds(middle) { &mut inside } else { &mut outside }) = middle;
    }
    inside
}

impl Pairs {
    /// The number of pairs.
    pub fn count(&self) -> u64 {
        self.0.iter().sum()
    }

    /// The sum of `term` of each pair's score, from 0 to 1.
    fn sum(&self, term: impl Fn(f64) -> f64) -> f64 {
        let seen = (0..).zip(self.0).filter(|&(_, count)| count > 0);
        seen.map(|(quarters, count)| count as f64 * term(f64::from(quarters) / 4.0)).sum()
    }

    /// How much less likely the pairs are if the true mean score is `mean`, as a logarithm.
    fn deviance(&self, mean: f64) -> f64 {
        // The best distribution divides each frequency by this, for the tilt that gives the mean.
        let divisor = |tilt: f64, score: f64| 1.0 + tilt * (score - mean);
        let is_rising = |tilt| self.sum(|score| (score - mean) / divisor(tilt, score)) > 0.0;
        let tilt = boundary(-1.0 / (1.0 - mean), 1.0 / mean, is_rising);
        self.sum(|score| divisor(tilt, score).ln()).max(0.0)
    }

    /// None before the first pair.
    pub fn elo(&self) -> Option<Elo> {
        let mean = (self.count() > 0).then(|| self.sum(|score| score) / self.count() as f64)?;
        let [low, high] =
            [0.0, 1.0].map(|end| boundary(mean, end, |it| self.deviance(it) < DEVIANCE_95));
        let sigmas = (2.0 * self.deviance(0.5)).sqrt().copysign(mean - 0.5);
        let superiority = libm::erfc(-sigmas / std::f64::consts::SQRT_2) / 2.0;
        Some(Elo { value: elo_of(mean), low: elo_of(low), high: elo_of(high), superiority })
    }
}

/// A sequential probability ratio test between two differences in Elo.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Sprt {
    elos: [f64; 2],
}

impl Sprt {
    /// `ELO0` and `ELO1`.
    pub fn elos(&self) -> [f64; 2] {
        self.elos
    }

    /// The ratio at which it decides for `ELO1`. At minus this, it decides for `ELO0`.
    pub fn bound() -> f64 {
        ((1.0 - ERROR_RATE) / ERROR_RATE).ln()
    }

    /// The logarithm of how much likelier the pairs are under `ELO1` than under `ELO0`.
    pub fn ratio(&self, pairs: &Pairs) -> f64 {
        let [null, other] = self.elos.map(|elo| pairs.deviance(score_of(elo)));
        null - other
    }

    /// Whether it has decided for `ELO1`; none while it goes on.
    pub fn decision(&self, pairs: &Pairs) -> Option<bool> {
        Some(self.ratio(pairs))
            .filter(|ratio| ratio.abs() >= Sprt::bound())
            .map(|ratio| ratio > 0.0)
    }
}

impl FromStr for Sprt {
    type Err = String;

    fn from_str(text: &str) -> Result<Sprt, String> {
        let elo = |text: &str| text.trim().parse().ok().filter(|elo: &f64| elo.abs() <= MOST_ELO);
        let elos = text.split_once(',').and_then(|(low, high)| Some([elo(low)?, elo(high)?]));
        let elos = elos.filter(|[low, high]| low < high).ok_or_else(|| {
            format!("give two numbers from -{MOST_ELO} to {MOST_ELO}, the lower first, as in 0,10")
        })?;
        Ok(Sprt { elos })
    }
}
