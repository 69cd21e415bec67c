//! The moves that answer the opponent's last one, in order of urgency.

use super::shapes;
use crate::{
    Point,
    go::{
        AtariPosition, Chain, PointSet,
        board::neighbourhood::{around, beside},
    },
};

/// One kind of answer.
pub(super) struct Answer {
    /// The points that answer a stone on this point.
    pub points: fn(&AtariPosition, Point) -> PointSet,
    /// How often it is tried. None always is, so that where one is wrong the games differ, and the
    /// estimate is in doubt.
    pub percent: usize,
}

pub(super) const ANSWERS: [Answer; 7] = [
    Answer { points: captures, percent: 97 },
    Answer { points: escapes, percent: 97 },
    Answer { points: eye_making, percent: 95 },
    Answer { points: eye_spoiling, percent: 95 },
    Answer { points: liberty_fights, percent: 90 },
    Answer { points: races, percent: 90 },
    Answer { points: contact, percent: 90 },
];

/// A chain is in a capturing race if it has no more liberties than this, and at least so many stones.
const RACE_LIBERTIES: usize = 4;
const RACE_STONES: usize = 4;
/// A smaller chain than this is seldom what a race is about.
const TARGET_STONES: usize = 3;

fn none(position: &AtariPosition) -> PointSet {
    PointSet::none(position.size())
}

/// Whether the player to move has a stone on every side of `point`.
fn is_own_eye(position: &AtariPosition, point: Point) -> bool {
    let is_wall =
        |side| !position.size().contains(side) || position.at(side) == Some(position.turn());
    beside(point).into_iter().all(is_wall)
}

fn among(
    position: &AtariPosition,
    points: impl IntoIterator<Item = Point>,
    set: PointSet,
) -> PointSet {
    PointSet::of(position.size(), points.into_iter().filter(|&point| set.contains(point)))
}

/// The chains of the player to move that `last` has put in atari.
fn threatened(position: &AtariPosition, last: Point) -> impl Iterator<Item = Chain> {
    position.chains_in(among(position, beside(last), position.ataris(position.turn())))
}

/// Taking the stone just played, or any that holds a threatened chain in.
fn captures(position: &AtariPosition, last: Point) -> PointSet {
    let ataris = position.ataris(position.turn().opponent());
    let mut prey = among(position, [last], ataris);
    for chain in threatened(position, last) {
        prey |= chain.stones.neighbours() & ataris;
    }
    if prey.is_empty() { prey } else { prey.flood(ataris).neighbours() & position.empty() }
}

fn escapes(position: &AtariPosition, last: Point) -> PointSet {
    let liberties = threatened(position, last).flat_map(|chain| chain.liberties.iter());
    let gets_out = |&point: &Point| position.liberties_with(position.turn(), point) >= 2;
    PointSet::of(position.size(), liberties.filter(gets_out))
}

/// Splitting the small space that the opponent has played in.
fn eye_making(position: &AtariPosition, last: Point) -> PointSet {
    let space = shapes::space(position, position.turn(), last, shapes::LARGEST_SMALL_SPACE);
    space.map_or(none(position), |space| shapes::vital_points(position, space))
}

/// Keeping whole a small empty space that the opponent has just closed, or captured in.
fn eye_spoiling(position: &AtariPosition, last: Point) -> PointSet {
    let owner = position.turn().opponent();
    let mut points = none(position);
    for start in beside(last) {
        if position.size().contains(start)
            && position.at(start).is_none()
            && let Some(space) = shapes::space(position, owner, start, shapes::LARGEST_BIG_EYE)
            && !space.meets(position.stones(position.turn()))
        {
            points |= shapes::vital_points(position, space);
        }
    }
    points
}

/// For a chain that is down to two liberties: gaining more, or attacking one as weak as itself.
fn liberty_fights(position: &AtariPosition, last: Point) -> PointSet {
    let own = position.turn();
    let mut points = none(position);
    let mut targets = PointSet::of(position.size(), [last]);
    let touched = position.chains_in(among(position, beside(last), position.stones(own)));
    for chain in touched.filter(|chain| chain.liberties.len() == 2) {
        let gains = |&it: &Point| position.liberties_with(own, it) > 2 && !is_own_eye(position, it);
        points |= PointSet::of(position.size(), chain.liberties.iter().filter(gains));
        targets |= chain.stones.neighbours() & position.stones(own.opponent());
    }
    for target in position.chains_in(targets) {
        points |= attacks(position, &target);
    }
    points
}

/// Taking a chain with one liberty, or putting one with two in atari from the side it would run to.
fn attacks(position: &AtariPosition, target: &Chain) -> PointSet {
    match target.liberties.len() {
        1 => target.liberties,
        2 => {
            let gain = |point| position.liberties_with(target.color, point);
            let best = target.liberties.iter().map(gain).max();
            let is_safe = |point| position.liberties_with(position.turn(), point) >= 2;
            let points =
                target.liberties.iter().filter(|&it| Some(gain(it)) == best && is_safe(it));
            PointSet::of(position.size(), points)
        }
        _ => none(position),
    }
}

/// For a chain that has lost a liberty in a race: taking an outside liberty from a chain beside it
/// that has no more than itself.
fn races(position: &AtariPosition, last: Point) -> PointSet {
    let own = position.turn();
    let is_racing =
        |it: &Chain| it.liberties.len() <= RACE_LIBERTIES && it.stones.len() >= RACE_STONES;
    let touched = position.chains_in(among(position, beside(last), position.stones(own)));
    let mut points = none(position);
    for chain in touched.filter(is_racing) {
        let is_target = |it: &Chain| {
            it.liberties.len() <= chain.liberties.len() && it.stones.len() >= TARGET_STONES
        };
        let rivals = chain.stones.neighbours() & position.stones(own.opponent());
        for target in position.chains_in(rivals).filter(is_target) {
            let attack = |point| {
                let is_safe =
                    target.liberties.len() == 1 || position.liberties_with(own, point) >= 2;
                if is_safe { Some(point) } else { approach(position, point) }
            };
            let outside = target.liberties - chain.liberties;
            points |= PointSet::of(position.size(), outside.iter().filter_map(attack));
        }
    }
    points
}

/// The connection that has to come first, where a stone on `point` would be in atari.
fn approach(position: &AtariPosition, point: Point) -> Option<Point> {
    let own = position.stones(position.turn());
    let stone = PointSet::of(position.size(), [point]);
    let chain = stone.flood(own);
    let link = ((chain.neighbours() & position.empty()) - stone).iter().next()?;
    let joins = PointSet::of(position.size(), [link]).neighbours().meets(own - chain);
    (joins && !position.eyes().contains(link)).then_some(link)
}

fn contact(position: &AtariPosition, last: Point) -> PointSet {
    let empty = position.empty();
    let is_safe =
        |point| empty.degree(point) >= 2 || position.liberties_with(position.turn(), point) >= 2;
    let is_answer = |&point: &Point| {
        empty.contains(point)
            && shapes::is_contact_answer(position, point)
            && !is_own_eye(position, point)
            && is_safe(point)
    };
    PointSet::of(position.size(), around(last).into_iter().filter(is_answer))
}
