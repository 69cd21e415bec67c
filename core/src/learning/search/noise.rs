//! Random real numbers.

use std::f64::consts::TAU;

use crate::Rng;

/// Uniform between 0 and 1, and never either.
pub(super) fn uniform(rng: &mut Rng) -> f64 {
    const STEPS: usize = 1 << 31;
    (rng.below(STEPS) as f64 + 0.5) / STEPS as f64
}

pub(super) fn gumbel(rng: &mut Rng) -> f64 {
    -(-uniform(rng).ln()).ln()
}

/// The logarithm of a gamma variate, by Marsaglia and Tsang's method. With a small `shape` the
/// variate itself would round to 0.
fn log_gamma(rng: &mut Rng, shape: f64) -> f64 {
    let d = shape + 1.0 - 1.0 / 3.0;
    loop {
        let normal = (-2.0 * uniform(rng).ln()).sqrt() * (TAU * uniform(rng)).cos();
        let cube = (1.0 + normal / (9.0 * d).sqrt()).powi(3);
        if cube > 0.0 && uniform(rng).ln() < normal * normal / 2.0 + d * (1.0 - cube + cube.ln()) {
            // That was one of `shape + 1`.
            return (d * cube).ln() + uniform(rng).ln() / shape;
        }
    }
}

/// Fills `shares` with a draw from the symmetric Dirichlet distribution.
pub(super) fn dirichlet(rng: &mut Rng, alpha: f64, shares: &mut [f64]) {
    shares.fill_with(|| log_gamma(rng, alpha));
    softmax(shares);
}

pub(super) fn softmax(logits: &mut [f64]) {
    let most = logits.iter().copied().fold(f64::MIN, f64::max);
    logits.iter_mut().for_each(|logit| *logit = (*logit - most).exp());
    let sum: f64 = logits.iter().sum();
    logits.iter_mut().for_each(|weight| *weight /= sum);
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
    fn the_noises_have_their_moments() {
        let rng = &mut Rng::new(1);
        let (mean, variance) = mean_and_variance(|| gumbel(rng));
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
