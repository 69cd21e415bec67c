//! The search of Danihelka, Guez, Schrittwieser and Silver, "Policy improvement by planning with
//! Gumbel" (2022).

use super::{
    Options,
    nodes::{Choice, Edge},
    numbers,
};
use crate::Rng;

/// The paper's `c_visit` and `c_scale`, for values that run from 0 to 1 among the siblings.
const VISITS: f64 = 50.0;
const SCALE: f64 = 0.1;

fn prior_of(edge: &Edge) -> f64 {
    edge.prior.max(f32::MIN_POSITIVE).into()
}

/// What the values of a node's moves add to their logits. It is 0 for the best.
struct Advantage {
    /// The value of a move that has no visit: a mix of the node's own and the others'.
    unvisited: f64,
    most: f64,
    scale: f64,
}

impl Advantage {
    #[inline]
    fn of(node: Choice<'_>) -> Advantage {
        let (mut visits, mut most_visits, mut priors, mut weighted) = (0.0, 0, 0.0, 0.0);
        let (mut least, mut most) = (f64::MAX, f64::MIN);
        for edge in node.edges {
            let Some(value) = edge.mean() else { continue };
            visits += f64::from(edge.visits);
            most_visits = edge.visits.max(most_visits);
            priors += prior_of(edge);
            weighted += prior_of(edge) * value;
            (least, most) = (least.min(value), most.max(value));
        }
        let others = if visits > 0.0 { visits * weighted / priors } else { 0.0 };
        let unvisited = (node.value + others) / (visits + 1.0);
        let (least, most) = (least.min(unvisited), most.max(unvisited));
        let scale = (VISITS + f64::from(most_visits)) * SCALE / (most - least).max(1e-8);
        Advantage { unvisited, most, scale }
    }

    #[inline]
    fn at(&self, value: Option<f64>) -> f64 {
        (value.unwrap_or(self.unvisited) - self.most) * self.scale
    }
}

/// Fills `shares` with the improved policy of each edge.
#[inline]
pub(super) fn policy(node: Choice<'_>, shares: &mut Vec<f64>) {
    let advantage = Advantage::of(node);
    // The moves with no edge count as one.
    let rest = (node.untried_prior > 0.0).then(|| (node.untried_prior, advantage.at(None)));
    let moves =
        node.edges.iter().map(|edge| (prior_of(edge), advantage.at(edge.mean()))).chain(rest);
    // Nothing has the highest advantage if that is an unvisited move's, and there is none.
    let top =
        if rest.is_some() { 0.0 } else { moves.clone().map(|it| it.1).fold(f64::MIN, f64::max) };
    shares.clear();
    shares.extend(
        moves.map(|(prior, advantage)| prior * f64::from(numbers::exp((advantage - top) as f32))),
    );
    let scale = 1.0 / shares.iter().sum::<f64>();
    shares.truncate(node.edges.len());
    shares.iter_mut().for_each(|share| *share *= scale);
}

/// The value of a root under its improved `policy`. The mean of its visits would not do: halving spends
/// half of them on moves that it rejects.
pub(super) fn value(root: Choice<'_>, policy: &[f64]) -> f64 {
    let unvisited = Advantage::of(root).unvisited;
    root.edges
        .iter()
        .zip(policy)
        .map(|(edge, share)| share * edge.mean().unwrap_or(unvisited))
        .sum()
}

/// Below the root: the edge whose visits lag furthest behind the improved policy.
#[inline]
pub(super) fn choose(node: Choice<'_>, shares: &mut Vec<f64>) -> usize {
    if node.edges.len() == 1 {
        return 0;
    }
    policy(node, shares);
    let share = 1.0 / (1.0 + node.edges.iter().map(Edge::load).sum::<f64>());
    node.best(|index, edge| shares[index] - edge.load() * share)
}

/// Fills `logits` with those of a root's edges, plus noise.
pub(super) fn prepare(root: Choice<'_>, options: &Options, rng: &mut Rng, logits: &mut [f64]) {
    for (logit, edge) in logits.iter_mut().zip(root.edges) {
        *logit =
            f64::from(edge.prior.ln()) + options.gumbel_scale * f64::from(numbers::gumbel(rng));
    }
}

/// At the root: the best of the edges that this search has tried just `times`.
pub(super) fn choose_among(root: Choice<'_>, logits: &[f64], tries: &[u32], times: u32) -> usize {
    let advantage = Advantage::of(root);
    root.best(|index, edge| {
        let score = || (logits[index] + advantage.at(edge.mean())).max(f64::MIN);
        if tries[index] == times { score() } else { f64::NEG_INFINITY }
    })
}

/// Where sequential halving stands.
pub(super) struct Halving {
    /// How often each action that is still in the race has been tried before it.
    pub times: u32,
    /// Whether the race is halved just now.
    pub halves: bool,
}

/// The round of simulation `index` of `count`, in a race that starts with `considered` actions.
pub(super) fn round(considered: usize, count: usize, mut index: usize) -> Halving {
    let phases = considered.next_power_of_two().ilog2().max(1) as usize;
    let (mut racing, mut times) = (considered, 0);
    loop {
        let rounds = (count / (phases * racing)).max(1);
        if index < rounds * racing {
            return Halving {
                times: (times + index / racing) as u32,
                halves: index == 0 && times > 0,
            };
        }
        index -= rounds * racing;
        times += rounds;
        racing = (racing / 2).max(2).min(considered);
    }
}
