//! Playing a game on until every stone that can be taken has been.

use super::{answers::ANSWERS, shapes};
use crate::{
    Color, Move, Point, Rng,
    go::{AtariPosition, Chain, PointSet, Position, board::neighbourhood::beside},
};

/// Only a cycle of kos lasts this many moves for each point.
const MOVES_PER_POINT: usize = 3;

pub(super) struct Trial {
    position: AtariPosition,
    rng: Rng,
    /// The player who sacrifices nothing and gives up no liberty for nothing, as in a seki.
    cautious: Option<Color>,
}

impl Trial {
    /// The last position of one game from `start`.
    pub fn play(start: Position, cautious: Option<Color>, rng: Rng) -> Position {
        let mut trial = Trial { position: start.into(), rng, cautious };
        let mut last = None;
        let mut passes = 0;
        for _ in 0..MOVES_PER_POINT * start.size().area() {
            last = last.and_then(|point| trial.answer(point)).or_else(|| trial.play_elsewhere());
            if last.is_some() {
                passes = 0;
                continue;
            }
            // A pass that waits to retake a ko does not end the game.
            if trial.position.ko().is_none() {
                passes += 1;
            }
            trial.position.play(Move::Pass).expect("a pass is always legal");
            if passes == 2 {
                break;
            }
        }
        *trial.position
    }

    fn is_cautious(&self) -> bool {
        self.cautious == Some(self.position.turn())
    }

    fn answer(&mut self, last: Point) -> Option<Point> {
        ANSWERS.iter().find_map(|answer| {
            if self.rng.below(100) >= answer.percent {
                return None;
            }
            self.play_one_of((answer.points)(&self.position, last))
        })
    }

    fn play_elsewhere(&mut self) -> Option<Point> {
        let own = self.position.turn();
        let legal = self.position.legal_points();
        let eyes = legal - (!self.position.stones(own)).neighbours();
        let false_eyes = eyes - self.position.eyes();
        let plain = (legal - eyes) | (legal & self.position.atari_liberties(own));
        // A player who left connections to the last would lose each race that needs one.
        let mut points = if self.is_cautious() { plain } else { plain | false_eyes };
        while let Some(point) = points.draw(&mut self.rng) {
            let is_unwise = if plain.contains(point) {
                self.is_cautious() && self.is_cramping(point)
            } else {
                !self.needs_connecting(point)
            };
            if !is_unwise && self.try_play(point) {
                return Some(point);
            }
            points.remove(point);
        }
        let connections = false_eyes.iter().filter(|&eye| self.needs_connecting(eye));
        self.play_one_of(PointSet::of(self.position.size(), connections))
    }

    fn chains_beside(&self, point: Point) -> impl Iterator<Item = Chain> {
        beside(point).into_iter().filter_map(|side| self.position.chain(side))
    }

    /// Whether a move takes the mover's own chain down to two liberties, and threatens nothing.
    fn is_cramping(&self, point: Point) -> bool {
        let own = self.position.turn();
        let after = self.position.liberties_with(own, point);
        after <= 2
            && self.chains_beside(point).any(|it| it.color == own && it.liberties.len() > after)
            && !self.chains_beside(point).any(|it| it.color != own && it.liberties.len() <= 2)
    }

    /// Whether a false `eye` joins a chain that is too short of liberties to attack by itself.
    fn needs_connecting(&self, eye: Point) -> bool {
        let sides = PointSet::of(self.position.size(), [eye]).neighbours();
        let is_apart = |stones: PointSet| !(sides - stones).is_empty();
        self.chains_beside(eye).any(|it| it.liberties.len() <= 2 && is_apart(it.stones))
    }

    fn play_one_of(&mut self, mut points: PointSet) -> Option<Point> {
        while !points.is_empty() {
            let point = points.draw(&mut self.rng)?;
            if self.try_play(point) {
                return Some(point);
            }
            points.remove(point);
        }
        None
    }

    /// Plays on `point`, unless that is illegal or gives stones away for nothing.
    fn try_play(&mut self, point: Point) -> bool {
        let mut next = self.position;
        let Ok(captures) = next.play(point.into()) else { return false };
        let is_sacrifice =
            captures.captured == 0 && next.ataris(self.position.turn()).contains(point);
        if is_sacrifice && (self.is_cautious() || !could_kill(&next, point)) {
            return false;
        }
        self.position = next;
        true
    }
}

/// Whether the sacrifice of the chain on `point` can cost the opponent an eye: it is one stone thrown
/// in, or a killing shape inside a wall that is itself short of liberties.
fn could_kill(position: &AtariPosition, point: Point) -> bool {
    let stones = position.chain(point).expect("the stone was just played").stones;
    let walls = stones.neighbours() & position.stones(position.turn());
    stones.len() == 1
        || shapes::is_killing_shape(&stones)
            && position.chains_in(walls).any(|wall| wall.liberties.len() <= 2)
}
