//! An input of the Reversi exercise.

use flipko_core::{Color, Point, Rng, Size, reversi::Position};
use flipko_formats::exercise::reversi;

use super::common::pick;

/// A board, and a legal move on it.
#[derive(Clone)]
pub struct ReversiInput {
    pub(super) discs: Vec<(Point, Color)>,
    pub(super) mover: Color,
    pub(super) point: Point,
}

/// Rows down and columns to the right.
const DIRECTIONS: [(isize, isize); 8] =
    [(-1, -1), (-1, 0), (-1, 1), (0, -1), (0, 1), (1, -1), (1, 0), (1, 1)];

fn letter(color: Color) -> u8 {
    if color == Color::Black { b'x' } else { b'o' }
}

impl ReversiInput {
    pub(super) fn text(&self) -> String {
        let mut cells = [[b'_'; 8]; 8];
        for &(point, color) in &self.discs {
            cells[point.row()][point.col()] = letter(color);
        }
        format!("{}{}\n", String::from_utf8_lossy(&reversi::print(&cells)), self.move_text())
    }

    fn move_text(&self) -> String {
        format!("{} {} {}", char::from(letter(self.mover)), self.point.row(), self.point.col())
    }

    /// The discs that the move turns over; none if it is illegal.
    pub(super) fn flips(&self) -> Option<usize> {
        let mut position = Position::empty(Size::REVERSI).ok()?.with_turn(self.mover);
        let discs: Vec<_> = self.discs.iter().map(|&(point, color)| (point, Some(color))).collect();
        position.setup(&discs).ok()?;
        Some(position.play(self.point.into()).ok()?.len())
    }

    pub(super) fn describe(&self) -> String {
        let flips = self.flips().unwrap_or(0);
        let discs = if flips == 1 { "disc" } else { "discs" };
        format!("The move {} flips {flips} {discs}.", self.move_text())
    }

    /// Evenly drawn discs seldom make a long run, so one is laid in each direction from the move, and
    /// is closed by the mover's disc, or left open.
    pub(super) fn random(rng: &mut Rng) -> ReversiInput {
        loop {
            let mover = pick(rng, &Color::BOTH);
            let point = Point::new(rng.below(8), rng.below(8));
            let contents = [None, Some(Color::Black), Some(Color::White)];
            let fullness = rng.below(5);
            let mut cells: [[Option<Color>; 8]; 8] = Default::default();
            for cell in cells.as_flattened_mut() {
                *cell = pick(rng, &contents[usize::from(fullness == 4)..]).filter(|_| fullness > 0);
            }
            cells[point.row()][point.col()] = None;
            for (down, right) in DIRECTIONS {
                let along = |steps: isize| {
                    let row =
                        point.row().checked_add_signed(steps * down).filter(|&row| row < 8)?;
                    let col =
                        point.col().checked_add_signed(steps * right).filter(|&col| col < 8)?;
                    Some(Point::new(row, col))
                };
                let line: Vec<_> = (1..8).map_while(along).collect();
                let run = rng.below(line.len() + 1);
                for (index, at) in line.iter().enumerate().take(run + 1) {
                    let end = pick(rng, &[Some(mover), Some(mover), None]);
                    cells[at.row()][at.col()] =
                        if index < run { Some(mover.opponent()) } else { end };
                }
            }
            let disc = |at: Point| Some((at, cells[at.row()][at.col()]?));
            let play = ReversiInput {
                discs: Size::REVERSI.points().filter_map(disc).collect(),
                mover,
                point,
            };
            if play.flips().is_some() {
                return play;
            }
        }
    }
}
