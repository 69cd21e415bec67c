//! An input of the Go exercise.

use flipko_core::{
    Color, Point, Rng, Size, Symmetry,
    go::{Position, SearchPosition},
};
use flipko_formats::exercise::go;

use super::{
    GoOptions,
    common::pick,
    go_diagram::{self, KO, KO_IN_THE_MIDDLE, SNAPBACK, Stones},
};

/// So many fit any system's pipe, whether or not the solution reads them.
const MOST_MOVES: usize = 1500;

/// Moves of either colour, legal or not.
#[derive(Clone)]
pub struct GoInput {
    pub(super) options: GoOptions,
    pub(super) stones: Stones,
}

impl GoInput {
    pub(super) fn text(&self) -> String {
        let line = |&(color, point): &(Color, Point)| {
            let number = if color == Color::White { 1 } else { 2 };
            format!("{number} {} {}\n", point.row() + 1, point.col() + 1)
        };
        self.stones.iter().map(line).collect()
    }

    pub(super) fn describe_last(&self) -> String {
        let mut last = "There is no move.".to_owned();
        let start = Position::new(self.options.size);
        let explain = |step: &go::Attempt<'_>| last = format!("On {step}.");
        go::replay(self.text().as_bytes(), &start, self.options.ko, explain)
            .expect("it is triples");
        last
    }

    /// A fight. Evenly drawn moves hardly ever retake a ko, so these keep to a part of the board, and
    /// favour last liberties and the points that have just been emptied.
    pub(super) fn random(options: GoOptions, rng: &mut Rng) -> GoInput {
        let size = options.size;
        let mut stones = if rng.below(2) == 0 { seed_shape(size, rng) } else { Vec::new() };
        let mut arena = any_rectangle(size, rng);
        let mut length = (arena.len() * (1 + rng.below(5))).min(MOST_MOVES);
        if !stones.is_empty() {
            arena = near(&stones, size);
            length = 1 + rng.below(4);
        }
        // With one colour ahead, chains grow long before they are taken.
        let favourite = pick(rng, &[None, None, Some(Color::Black), Some(Color::White)]);

        let mut position = Position::new(size);
        let mut emptied = Vec::new();
        for &(color, point) in &stones {
            emptied = play(&mut position, color, point).unwrap_or_default();
        }
        for _ in 0..length {
            let search = SearchPosition::from(position);
            let ataris =
                search.atari_liberties(Color::Black) | search.atari_liberties(Color::White);
            let mut wanted: Vec<_> = match rng.below(10) {
                0..5 if !emptied.is_empty() => emptied.clone(),
                0..5 => ataris.iter().collect(),
                5..9 => arena.iter().copied().filter(|&at| position.at(at).is_none()).collect(),
                _ => Vec::new(),
            };
            if wanted.is_empty() {
                wanted.clone_from(&arena);
            }
            let color = match rng.below(4) {
                0 => pick(rng, &Color::BOTH),
                1 => favourite.unwrap_or(position.turn()),
                _ => position.turn(),
            };
            let point = pick(rng, &wanted);
            stones.push((color, point));

            if let Some(captured) = play(&mut position, color, point) {
                emptied = captured;
            } else if rng.below(4) == 0 && position.at(point).is_none() {
                // Ending on a refused move leaves no later capture to hide a wrong stone.
                break;
            }
        }
        GoInput { options, stones }
    }
}

/// Gives the stones that the move captures; none if it is refused.
fn play(position: &mut Position, color: Color, point: Point) -> Option<Vec<Point>> {
    let before = position.stones(color.opponent());
    position.play_as(color, point.into()).ok()?;
    Some((before - position.stones(color.opponent())).iter().collect())
}

/// A ko or a snapback just taken, in a corner and in either colours; no stone if the board has no room.
fn seed_shape(size: Size, rng: &mut Rng) -> Stones {
    let diagram = pick(rng, &[KO, KO_IN_THE_MIDDLE, SNAPBACK]);
    let symmetry = pick(rng, &Symmetry::ALL);
    let unturned = symmetry.size(size);
    let mut stones = go_diagram::stones(diagram, "#a");
    if !stones.iter().all(|&(_, point)| unturned.contains(point)) {
        return Vec::new();
    }
    go_diagram::turn_all(&mut stones, unturned, symmetry);
    if rng.below(2) == 0 {
        stones.iter_mut().for_each(|(color, _)| *color = color.opponent());
    }
    stones
}

/// The points of `stones`, and those that touch them.
fn near(stones: &Stones, size: Size) -> Vec<Point> {
    let touches = |a: Point, b: Point| a.row().abs_diff(b.row()) + a.col().abs_diff(b.col()) <= 1;
    size.points().filter(|&at| stones.iter().any(|&(_, stone)| touches(at, stone))).collect()
}

/// The points of a rectangle: mostly a small one that touches an edge, and sometimes the whole board.
fn any_rectangle(size: Size, rng: &mut Rng) -> Vec<Point> {
    let is_whole = rng.below(5) == 0;
    let mut span = |side: usize| {
        let len = if is_whole { side } else { (3 + rng.below(3)).min(side) };
        let anywhere = rng.below(side - len + 1);
        let start = pick(rng, &[0, side - len, anywhere]);
        start..start + len
    };
    let rows = span(size.height());
    let cols = span(size.width());
    size.points().filter(|at| rows.contains(&at.row()) && cols.contains(&at.col())).collect()
}
