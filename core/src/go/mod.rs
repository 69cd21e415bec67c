//! Go: a small [`Position`], a [`SearchPosition`] that also knows its chains, and a [`Game`] with
//! history on top.

// Each folder uses only those that stand before it.
pub(crate) mod board;

pub(crate) mod rules;

pub(crate) mod search;

pub(crate) mod ending;

pub(crate) mod game;

pub use board::{
    area::Area,
    placing::Captures,
    position::{Chain, Position},
    set::PointSet,
};
pub use ending::{
    benson::PassAlive,
    estimate::Estimate,
    score::{DeadFrom, Score},
};
pub use game::Game;
pub use rules::{Compensation, Ko, Komi, Placement, Rules, Scoring, spelling::RulesText};
pub(crate) use search::ataris::AtariPosition;

pub use search::position::SearchPosition;

pub use crate::Tally;
