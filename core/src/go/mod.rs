//! Go: a small [`Position`], a [`SearchPosition`] that also knows its ataris, and a [`Game`] with
//! history on top.

mod area;
mod atari;
mod benson;
mod bits;
mod board;
mod cycles;
mod end;
mod estimate;
pub(crate) mod features;
mod game;
mod handicap;
mod history;
mod images;
mod ladder;
mod layout;
mod line;
mod list;
mod moment;
mod neighbourhood;
pub(crate) mod planes;
mod playout;
mod position;
mod repeats;
pub(crate) mod rollout;
pub(crate) mod rule_names;
mod rules;
mod save;
mod score;
mod screen;
mod search;
mod set;
mod shifts;
mod snapshot;
mod spelling;
mod state;
mod territory;
mod zobrist;

pub use area::Area;
pub use benson::PassAlive;
pub use board::Captures;
pub use estimate::Estimate;
pub use game::Game;
pub(crate) use line::GoLine;
pub use position::{Chain, Position};
pub use rules::{Compensation, Ko, Komi, Placement, Rules, Scoring};
pub(crate) use save::move_tag;
pub use score::{DeadFrom, Score};
pub use search::SearchPosition;
pub use set::PointSet;
pub(crate) use snapshot::Snapshot;
pub use spelling::RulesText;

pub use crate::Tally;
