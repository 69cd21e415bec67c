//! Real numbers: random ones, and functions that the system's library makes a call for.

use std::f32::consts::{LN_2, LOG2_E, TAU};

use crate::Rng;

/// `e` to the power of `x`, which is at most 0, to five digits; below -87 it is 0. A loop over it
/// runs in vectors.
#[inline]
pub(super) fn exp(x: f32) -> f32 {
    /// Adding this leaves a whole number in the lowest bits.
    const ROUNDER: f32 = 12_582_912.0;
    let rounded = x * LOG2_E + ROUNDER;
    let rest = x - (rounded - ROUNDER) * LN_2;
    let series =
        [6.0, 5.0, 4.0, 3.0, 2.0, 1.0].iter().fold(1.0, |sum, n| 1.0 + sum * rest * (1.0 / n));
    let power_of_two = f32::from_bits(rounded.to_bits().wrapping_add(127) << 23);
    if x < -87.0 { 0.0 } else { series * power_of_two }
}

/// The logarithm of `1 + x`, for a positive `x` that is mostly tiny.
#[inline]
pub(super) fn ln_1p(x: f64) -> f64 {
    if x < 0.01 { x * (1.0 - x * (0.5 - x * (1.0 / 3.0))) } else { x.ln_1p() }
}

/// A whole number that is ordered as `number` is.
#[inline]
pub(super) fn ordered(number: f64) -> i64 {
    // Adding 0 makes one zero of the two.
    let bits = (number + 0.0).to_bits() as i64;
    bits ^ (bits >> 63 & i64::MAX)
}

/// Uniform between 0 and 1, and never either.
pub(super) fn uniform(rng: &mut Rng) -> f32 {
    const STEPS: usize = 1 << 23;
    (rng.below(STEPS) as f32 + 0.5) / STEPS as f32
}

pub(super) fn gumbel(rng: &mut Rng) -> f32 {
    -(-uniform(rng).ln()).ln()
}

/// The logarithm of a gamma variate, by Marsaglia and Tsang's method. With a small `shape` the
/// variate itself would round to 0.
fn log_gamma(rng: &mut Rng, shape: f32) -> f32 {
    let d = shape + 1.0 - 1.0 / 3.0;
    loop {
        let normal = (-2.0 * uniform(rng).ln()).sqrt() * (TAU * uniform(rng)).cos();
        let cube = (1.0 + normal / (9.0 * d).sqrt()).powi(3);
        let luck = uniform(rng);
        let is_surely_in = luck < 1.0 - 0.0331 * normal.powi(4);
        if cube > 0.0
            && (is_surely_in || luck.ln() < normal * normal / 2.0 + d * (1.0 - cube + cube.ln()))
        {
            // That was one of `shape + 1`.
            return (d * cube).ln() + uniform(rng).ln() / shape;
        }
    }
}

/// Fills `shares` with a draw from the symmetric Dirichlet distribution.
pub(super) fn dirichlet(rng: &mut Rng, alpha: f64, shares: &mut [f64]) {
    shares.fill_with(|| log_gamma(rng, alpha as f32).into());
    let most = shares.iter().copied().fold(f64::MIN, f64::max);
    shares.iter_mut().for_each(|share| *share = exp((*share - most) as f32).into());
    let scale = 1.0 / shares.iter().sum::<f64>();
    shares.iter_mut().for_each(|share| *share *= scale);
}

#[cfg(test)]
mod tests {
    use super::*;

    fn mean_and_variance(mut draw: impl FnMut() -> f64) -> (f64, f64) {
        let draws: Vec<_> = (0..40_000).map(|_| draw()).collect();
        let mean_of = |power| draws.iter().map(|it| it.powi(power)).sum::<f64>() / 40_000.0;
        (mean_of(1), mean_of(2) - mean_of(1).powi(2))
    }

    #[test]
    fn the_functions_agree_with_the_systems() {
        for x in (0..8700).map(|step| step as f32 / -100.0) {
            assert!((exp(x) / x.exp() - 1.0).abs() < 1e-5, "{x}");
            assert!(
                (ln_1p(f64::from(x) / -1000.0) - (f64::from(x) / -1000.0).ln_1p()).abs() < 1e-8
            );
        }
        assert_eq!(
            [exp(0.0), exp(-88.0), exp(f32::MIN), exp(f32::NEG_INFINITY)],
            [1.0, 0.0, 0.0, 0.0]
        );
    }

    #[test]
    fn the_noises_have_their_moments() {
        let rng = &mut Rng::new(1);
        let (mean, variance) = mean_and_variance(|| gumbel(rng).into());
        assert!((mean - 0.5772).abs() < 0.02 && (variance - 1.6449).abs() < 0.06);
        for alpha in [1e-6, 0.03, 0.3, 2.5] {
            let mut shares = [0.0; 4];
            let (mean, variance) = mean_and_variance(|| {
                dirichlet(rng, alpha, &mut shares);
                shares[1]
            });
            let expected = 0.25 * 0.75 / (4.0 * alpha + 1.0);
            assert!((mean - 0.25).abs() < 0.01 && (variance / expected - 1.0).abs() < 0.04);
        }
    }
}
