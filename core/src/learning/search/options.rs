//! How a search behaves.

use crate::{Error, basics::error::check_range, forest};

/// How a search chooses where to look.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Method {
    /// AlphaZero's upper bound, with noise at the root. The policy target is the share of visits.
    #[default]
    Puct,
    /// Gumbel sampling with sequential halving at the root (Danihelka et al., 2022). It improves on
    /// the network's policy even with a handful of simulations.
    Gumbel,
}

/// How a [`Search`](super::Search) behaves. The defaults are for self-play. For the strongest
/// moves, set `noise`, `temperature` and `gumbel_scale` to 0.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Options {
    /// How it chooses where to look.
    pub method: Method,
    /// Tree `i` depends on this, its game, `i` and the network alone.
    pub seed: u64,
    /// The most leaves that one tree hands out at once, from 1 to 65,536; by default 1. Virtual loss
    /// keeps them apart.
    pub leaves: usize,
    /// Whether each leaf is shown under a random symmetry, which is undone on its logits.
    pub symmetries: bool,
    /// Whether a game that ends is replaced with its start. On by default.
    pub auto_reset: bool,
    /// PUCT: the weight of the priors against the values; by default 1.25.
    pub exploration: f64,
    /// PUCT: the share of Dirichlet noise in the root's priors, from 0 to 1; by default 0.25.
    pub noise: f64,
    /// PUCT: the noise's concentration. The default is 10 divided by the number of legal moves.
    pub alpha: Option<f64>,
    /// PUCT: an action is drawn by its visits to the power of 1 over this; by default 1. With 0 it is
    /// the most visited.
    pub temperature: f64,
    /// PUCT: the moves of each game after which the temperature is 0. By default it never is.
    pub temperature_moves: Option<usize>,
    /// Gumbel: the most actions that halving starts from; by default 16.
    pub considered: usize,
    /// Gumbel: the scale of the noise on the root's logits; by default 1.
    pub gumbel_scale: f64,
    /// The limit on moves, the dead stones, and the threads that make positions and planes.
    pub forest: forest::Options,
}

impl Default for Options {
    fn default() -> Options {
        Options {
            method: Method::default(),
            seed: 0,
            leaves: 1,
            symmetries: false,
            auto_reset: true,
            exploration: 1.25,
            noise: 0.25,
            alpha: None,
            temperature: 1.0,
            temperature_moves: None,
            considered: 16,
            gumbel_scale: 1.0,
            forest: forest::Options::default(),
        }
    }
}

impl Options {
    pub(super) fn check(&self) -> Result<(), Error> {
        const MOST: f64 = 1e6;
        check_range("leaves", self.leaves, 1..=1 << 16)?;
        check_range("considered", self.considered, 1..=1 << 16)?;
        let numbers = [
            ("exploration", self.exploration, 0.0, MOST),
            ("noise", self.noise, 0.0, 1.0),
            ("alpha", self.alpha.unwrap_or(1.0), 1.0 / MOST, MOST),
            ("temperature", self.temperature, 0.0, MOST),
            ("gumbel_scale", self.gumbel_scale, 0.0, MOST),
        ];
        for (name, value, least, most) in numbers {
            if !(least..=most).contains(&value) {
                let why = format!("{name} is {value}, which is not from {least} to {most}");
                return Err(Error::Number(why));
            }
        }
        Ok(())
    }
}
