//! Numbering moves as books do.
//!
//! A figure starts from the board before its first move, and takes nothing off it: a stone that is
//! captured stays with its number, and a disc keeps the colour that played it. A move on a point that
//! has a stone in the figure is listed below.

use std::{
    collections::{BTreeMap, HashMap},
    ops::RangeInclusive,
};

use flipko_core::{Color, Game, Move, Point};

use super::Scene;

/// The numbers that a record gives its moves, by their places in the game, from 1.
#[derive(Clone, Debug, Default)]
pub(crate) struct Numbering(BTreeMap<usize, u16>);

impl Numbering {
    /// Gives the move at `place` this number. Later moves count on from it.
    pub fn set(&mut self, place: usize, number: u16) {
        self.0.insert(place, number);
    }

    /// Gives the move at `place` the number 1, unless the record has given it another.
    pub fn restart(&mut self, place: usize) {
        self.0.entry(place).or_insert(1);
    }

    pub fn of(&self, place: usize) -> usize {
        let given = self.0.range(..=place).next_back();
        given.map_or(place, |(first, &number)| usize::from(number) + place - first)
    }
}

/// The moves that players number: all of them in Go, and the discs in Reversi.
pub(super) fn numbered_moves(game: &Game) -> Vec<(Color, Move)> {
    let mut moves = game.moves();
    moves.retain(|&(_, mv)| game.kind().counts(mv));
    moves
}

/// `game` with only its first `count` numbered moves.
pub(super) fn cut(game: &Game, count: usize) -> Game {
    let mut game = game.clone();
    let mut later = numbered_moves(&game).len().saturating_sub(count);
    while later > 0
        && let Some(mv) = game.undo()
    {
        if game.kind().counts(mv) {
            later -= 1;
        }
    }
    game
}

/// The stones that were set up after each move of Go from `first` on, with that move's place. The
/// latest come first.
fn set_up_after(game: &Game, first: usize) -> Vec<(usize, Point, Color)> {
    let Game::Go(mut game) = game.clone() else { return Vec::new() };
    let mut stones = Vec::new();
    let last = game.moves().len();
    for place in (first..=last).rev() {
        let after = *game.position();
        let played = game.moves().next_back();
        game.undo();
        let mut board = *game.position();
        _ = played.map(|(color, mv)| board.play_as(color, mv));
        for color in Color::BOTH {
            let added = after.stones(color) - board.stones(color);
            stones.extend(added.iter().map(|point| (place, point, color)));
        }
    }
    stones
}

/// Puts on `scene` the stones of a figure of `game`, which ends with the last of `places`.
pub(super) fn lay_out(
    scene: &mut Scene,
    game: &Game,
    places: RangeInclusive<usize>,
    numbering: &Numbering,
) {
    let before = cut(game, places.start() - 1).position();
    for point in scene.size.points() {
        scene.spot_mut(point).stone = before.at(point);
    }
    let mut set_up = set_up_after(game, *places.start());
    let mut shown = HashMap::new();
    for (place, (color, mv)) in (1..).zip(numbered_moves(game)).skip(places.start() - 1) {
        let number = numbering.of(place);
        if let Move::Place(point) = mv {
            let is_free = scene.spot(point).stone.is_none();
            scene.spot_mut(point).stone.get_or_insert(color);
            if let Some(first) = shown.get(&point) {
                scene.notes.push(format!("{number} at {first}"));
            } else if is_free && scene.window.contains(point) {
                scene.spot_mut(point).label = Some(number.to_string());
                scene.spot_mut(point).is_last = place == *places.end();
                shown.insert(point, number);
            } else {
                scene.notes.push(format!("{number} at {}", scene.name(point)));
            }
        } else {
            scene.notes.push(format!("{number} pass"));
        }
        while let Some((_, point, color)) = set_up.pop_if(|&mut (after, ..)| after == place) {
            if scene.spot(point).stone.is_some() {
                scene.notes.push(format!("{color} set up at {}", scene.name(point)));
            }
            scene.spot_mut(point).stone.get_or_insert(color);
        }
    }
}

/// Numbers on `scene` the `moves` that were played before the count.
pub(super) fn add_ending(scene: &mut Scene, moves: &[(Color, Point)]) {
    let size = scene.size;
    for (number, &(color, point)) in (1..).zip(moves).filter(|(_, it)| size.contains(it.1)) {
        let is_shown = scene.window.contains(point);
        let spot = scene.spot_mut(point);
        // A point that is filled is no territory.
        spot.mark = None;
        if spot.stone.is_none() && is_shown {
            spot.stone = Some(color);
            spot.is_added = true;
            spot.label = Some(format!("{number}"));
        } else {
            scene.notes.push(format!("{color} {number} at {}", scene.name(point)));
        }
    }
    if !moves.is_empty() {
        scene.prose.push("The numbered moves were added before the count.".to_owned());
    }
}
