//! Numbering moves as books do.
//!
//! A figure starts from the board before its first move, and takes nothing off it: a stone that is
//! captured stays with its number, and a disc keeps the colour that played it. A move on a point that
//! has a stone in the figure is listed below.

use std::{collections::HashMap, ops::RangeInclusive};

use flipko_core::{Color, Game, Move};

use super::Scene;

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

/// Puts on `scene` the stones of a figure of `game`, which ends with the last of `numbers`.
pub(super) fn lay_out(scene: &mut Scene, game: &Game, numbers: RangeInclusive<usize>) {
    let before = cut(game, numbers.start() - 1).position();
    for point in scene.size.points() {
        scene.spot_mut(point).stone = before.at(point);
    }
    let mut shown = HashMap::new();
    for (number, (color, mv)) in (1..).zip(numbered_moves(game)).skip(numbers.start() - 1) {
        let Move::Place(point) = mv else {
            scene.notes.push(format!("{number} pass"));
            continue;
        };
        let is_free = scene.spot(point).stone.is_none();
        if is_free {
            scene.spot_mut(point).stone = Some(color);
        }
        if let Some(first) = shown.get(&point) {
            scene.notes.push(format!("{number} at {first}"));
        } else if is_free && scene.window.contains(point) {
            scene.spot_mut(point).label = Some(number.to_string());
            scene.spot_mut(point).is_last = number == *numbers.end();
            shown.insert(point, number);
        } else {
            scene.notes.push(format!("{number} at {}", scene.name(point)));
        }
    }
    // Stones that were set up among the moves.
    let last = game.position();
    for point in scene.size.points() {
        let spot = scene.spot_mut(point);
        spot.stone = spot.stone.or(last.at(point));
    }
}
