//! AlphaZero's way of choosing, with the values scaled as in MuZero.

use super::{
    Options,
    nodes::{Choice, Edge},
    numbers,
};
use crate::Rng;

/// The visits at which exploration has grown by ln 2.
const BASE: f64 = 19652.0;

/// The edge to try. `prior` gives an edge's from its index.
#[inline]
pub(super) fn choose(
    node: Choice<'_>,
    exploration: f64,
    prior: impl Fn(usize, &Edge) -> f64,
) -> usize {
    if node.edges.len() == 1 {
        return 0;
    }
    let mean = node.mean();
    let (mut least, mut most, mut visits) = (mean, mean, 1.0);
    for edge in node.edges {
        visits += edge.load();
        let value = edge.mean().unwrap_or(mean);
        (least, most) =
            (if value < least { value } else { least }, if value > most { value } else { most });
    }
    let scale = 1.0 / (most - least).max(1e-8);
    let weight = visits.sqrt() * (exploration + numbers::ln_1p((visits + 1.0) / BASE));
    node.best(|index, edge| {
        // Values run from 0 to 1 among the siblings. A visit that is under way counts as 0, a loss.
        let gain = (edge.total - least * f64::from(edge.visits)) * scale;
        gain / edge.load().max(1.0) + weight * prior(index, edge) / (edge.load() + 1.0)
    })
}

/// Fills `priors` with those of a root's edges, mixed with noise.
pub(super) fn prepare(root: Choice<'_>, options: &Options, rng: &mut Rng, priors: &mut [f64]) {
    if options.noise > 0.0 {
        numbers::dirichlet(rng, options.alpha.unwrap_or(10.0 / priors.len() as f64), priors);
    }
    for (prior, edge) in priors.iter_mut().zip(root.edges) {
        *prior = options.noise * *prior + (1.0 - options.noise) * f64::from(edge.prior);
    }
}

/// Each edge's share of the visits; before the first, its prior.
pub(super) fn policy(root: Choice<'_>) -> impl Iterator<Item = f64> {
    let visits: f64 = root.edges.iter().map(|edge| f64::from(edge.visits)).sum();
    let share = move |edge: &Edge| f64::from(edge.visits) / visits;
    root.edges.iter().map(move |edge| if visits > 0.0 { share(edge) } else { edge.prior.into() })
}

/// The edge to play, given the `shares` of [`policy`]. `luck` is a uniform number.
pub(super) fn pick(root: Choice<'_>, shares: &[f64], temperature: f64, luck: f64) -> usize {
    let best = root.best(|index, _| shares[index]);
    if temperature == 0.0 {
        return best;
    }
    let mut weights = shares.iter().map(|share| (share / shares[best]).powf(1.0 / temperature));
    let mut left = luck * weights.clone().sum::<f64>();
    let is_drawn = |weight| {
        left -= weight;
        left < 0.0
    };
    weights.position(is_drawn).unwrap_or(best)
}
