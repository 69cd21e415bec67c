//! Playing out what players leave to the count: the neutral points, the connections that filling
//! them forces, and a last ko, which stays with the player who holds it.
//!
//! The players have stopped because no move gains a point, so any sound order gives the same count.
//! Ours is not always sound, so it is tried several times. An order that gives up stones, or leaves
//! more neutral points unfilled than another, is taken to have a slip in it. Of the others, the
//! middle result counts. Searching for each player's best order matches records less often: it finds
//! the slips of our own reading.

mod borders;
mod endgame;
mod filling;
mod reading;

use self::{endgame::Endgame, reading::Tactics};
use crate::{
    Color, Point, Rng,
    go::{Estimate, PointSet, Position},
};

/// The orders of filling that are tried.
const ORDERS: u64 = 13;
/// Any number would do. It is fixed so that a position is always played out in the same way.
const SEED: u64 = 0;
/// If more than one point in so many is neutral, the game has not reached its ending.
const POINTS_PER_NEUTRAL: usize = 8;

/// A board that has been played out.
pub(super) struct Finish {
    pub position: Position,
    pub moves: Vec<(Color, Point)>,
    /// The stones that each colour took with them.
    pub prisoners: [u32; 2],
    /// The dead stones at the start, and those of them that are left.
    pub dead_before: PointSet,
    pub dead: PointSet,
    /// The stones that count as alive, and yet could not be defended.
    pub lost: PointSet,
}

/// Plays `position` out, with these stones `dead` or else the estimate's. `margin` counts a board.
/// None if there is nothing to play, or too much.
pub(super) fn play_out(
    position: &Position,
    estimate: &Estimate,
    dead: Option<PointSet>,
    margin: impl Fn(&Finish) -> f64,
) -> Option<Finish> {
    let tactics = Tactics::default();
    let mut start = Endgame::new(position, dead.unwrap_or(estimate.dead), &tactics);
    let in_atari = start.position.ataris(Color::Black) | start.position.ataris(Color::White);
    let open = start.neutral() - estimate.seki.neighbours();
    if open.is_empty() && (in_atari - start.dead).is_empty() {
        return None;
    }
    if dead.is_none() {
        start.revive();
    }
    let dead_before = start.dead;
    start.close_borders(estimate);
    if start.neutral().len() * POINTS_PER_NEUTRAL > position.size().area() {
        return None;
    }

    let neutral = start.neutral();
    let fill = |order| {
        let mut board = start.clone();
        board.fill(position.turn(), estimate.seki, &mut Rng::stream(SEED, order));
        board.economise(&start);
        let Endgame { position, moves, prisoners, dead, lost, .. } = board;
        Finish { position: *position, moves, prisoners, dead_before, dead, lost }
    };
    let slips = |finish: &Finish| (finish.lost.len(), (neutral & finish.position.empty()).len());
    let finishes: Vec<_> = (0..ORDERS).map(fill).collect();
    let fewest = finishes.iter().map(slips).min()?;
    let soundest = finishes.into_iter().filter(|finish| slips(finish) == fewest);
    let mut counted: Vec<_> = soundest.map(|finish| (margin(&finish), finish)).collect();
    counted.sort_by(|(first, _), (second, _)| first.total_cmp(second));
    let (_, middle) = counted.swap_remove(counted.len() / 2);
    (!middle.moves.is_empty()).then_some(middle)
}
