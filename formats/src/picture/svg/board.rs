//! The board of a diagram, and what stands on it.

use flipko_core::{Color, Kind, Point};

use super::shapes::{self, FILLS, RED, disc, label, path, ring};
use crate::picture::{Scene, Spot, wrap::columns};

/// From one point to the next.
pub const STEP: usize = 32;
/// Round the board, for the coordinates.
const BORDER: usize = 24;
/// The size of a label's letters, by its columns.
const LABEL_SIZES: [usize; Scene::LABEL_COLUMNS + 1] = [15, 15, 15, 12, 9, 8];

struct Colors {
    board: &'static str,
    lines: &'static str,
    coordinates: &'static str,
    /// Labels and marks on empty points.
    markup: &'static str,
    /// The points of a pattern that may hold anything.
    unknown: &'static str,
}

const GO: Colors = Colors {
    board: "#e9c583",
    lines: "#33260f",
    coordinates: "#5c4620",
    markup: "#161616",
    unknown: "#a98a50",
};
const REVERSI: Colors = Colors {
    board: "#2c8555",
    lines: "#10321f",
    coordinates: "#e4f3ea",
    markup: "#ffe66b",
    unknown: "#7fb898",
};

impl Scene {
    pub fn board_width(&self) -> usize {
        self.window.cols.len() * STEP + 2 * BORDER
    }

    pub fn board_height(&self) -> usize {
        self.window.rows.len() * STEP + 2 * BORDER
    }

    fn colors(&self) -> &'static Colors {
        if self.kind == Kind::Go { &GO } else { &REVERSI }
    }

    /// The middle of a column in the window.
    fn x(&self, col: usize) -> usize {
        BORDER + (col - self.window.cols.start) * STEP + STEP / 2
    }

    fn y(&self, row: usize) -> usize {
        BORDER + (row - self.window.rows.start) * STEP + STEP / 2
    }

    /// The top left of the square round a point in the window.
    pub fn corner(&self, point: Point) -> [usize; 2] {
        [self.x(point.col()) - STEP / 2, self.y(point.row()) - STEP / 2]
    }

    pub(super) fn draw_board(&self, parts: &mut Vec<String>) {
        self.draw_grid(parts);
        for point in self.window.points() {
            self.draw_spot(parts, self.spot(point), self.corner(point));
        }
        self.draw_links(parts);
    }

    /// The board with nothing on it.
    pub fn draw_grid(&self, parts: &mut Vec<String>) {
        let width = self.board_width();
        let height = self.board_height();
        let fill = self.colors().board;
        parts.push(format!(r#"<rect width="{width}" height="{height}" rx="4" fill="{fill}"/>"#));
        self.draw_lines(parts);
        self.draw_dots(parts);
        self.draw_coordinates(parts);
    }

    pub fn draw_links(&self, parts: &mut Vec<String>) {
        for link in &self.links {
            if self.window.contains(link.from) && self.window.contains(link.to) {
                let [from, to] =
                    [link.from, link.to].map(|end| [self.x(end.col()), self.y(end.row())]);
                parts.push(shapes::link(from, to, link.is_arrow));
            }
        }
    }

    fn draw_lines(&self, parts: &mut Vec<String>) {
        // Go's lines run through the points, and Reversi's between them.
        let first = if self.kind == Kind::Go { BORDER + STEP / 2 } else { BORDER };
        // Where the board goes on, its lines run out past the last one across them.
        let run_out = if self.kind == Kind::Go { 12 } else { 3 };
        let inset = |is_edge: bool| if is_edge { first } else { first - run_out };
        let width = self.board_width();
        let height = self.board_height();
        let edges = self.edges;
        let left = inset(edges.left);
        let right = width - inset(edges.right);
        let top = inset(edges.top);
        let bottom = height - inset(edges.bottom);
        let across = (first..=height - first).step_by(STEP).map(|y| format!("M{left} {y}H{right}"));
        let down = (first..=width - first).step_by(STEP).map(|x| format!("M{x} {top}V{bottom}"));
        parts.push(path(&String::from_iter(across.chain(down)), self.colors().lines, 1.0));

        let sides = [
            (edges.top, format!("M{} {top}H{}", left - 1, right + 1)),
            (edges.bottom, format!("M{} {bottom}H{}", left - 1, right + 1)),
            (edges.left, format!("M{left} {top}V{bottom}")),
            (edges.right, format!("M{right} {top}V{bottom}")),
        ];
        let frame: String =
            sides.into_iter().filter(|(is_edge, _)| *is_edge).map(|(_, side)| side).collect();
        if !frame.is_empty() {
            parts.push(path(&frame, self.colors().lines, 2.0));
        }
    }

    fn draw_dots(&self, parts: &mut Vec<String>) {
        let has_crossings = self.is_placed && self.kind == Kind::Reversi && self.size.width() == 8;
        for point in self.window.points() {
            let x = self.x(point.col());
            let y = self.y(point.row());
            let ink = self.colors().lines;
            if self.has_star(point) {
                parts.push(disc(x, y, 3.2, ink));
            } else if has_crossings && point.row() % 4 == 2 && point.col() % 4 == 2 {
                parts.push(disc(x - STEP / 2, y - STEP / 2, 3.2, ink));
            }
        }
    }

    fn draw_coordinates(&self, parts: &mut Vec<String>) {
        let near = BORDER / 2 + 1;
        let ink = self.colors().coordinates;
        for col in self.window.cols.clone() {
            for y in [near, self.board_height() - near] {
                parts.push(label(self.x(col), y, 12, ink, self.kind.col_label(col)));
            }
        }
        for row in self.window.rows.clone() {
            for x in [near, self.board_width() - near] {
                parts.push(label(x, self.y(row), 12, ink, self.kind.row_label(self.size, row)));
            }
        }
    }

    /// Draws `spot` in the square that has this top left.
    pub fn draw_spot(&self, parts: &mut Vec<String>, spot: &Spot, corner: [usize; 2]) {
        let colors = self.colors();
        let [x, y] = corner.map(|start| start + STEP / 2);
        let radius = if self.kind == Kind::Go { 15.2 } else { 13.0 };
        let is_written_on =
            spot.label.is_some() || spot.is_unknown || spot.mark.is_some() && !spot.is_territory();
        let ink = match spot.stone {
            Some(color) => {
                let draw = if spot.is_added {
                    shapes::added_stone
                } else if spot.looks_dead() {
                    shapes::dead_stone
                } else {
                    shapes::stone
                };
                parts.push(draw(x, y, radius, color));
                FILLS[Color::opponent(color) as usize]
            }
            None => {
                if is_written_on {
                    // Hides the lines.
                    parts.push(disc(x, y, 11.0, colors.board));
                }
                colors.markup
            }
        };
        if let Some(mark) = spot.mark {
            parts.push(shapes::mark(x, y, mark, if spot.label.is_some() { RED } else { ink }));
        }
        if let Some(text) = &spot.label {
            let size = LABEL_SIZES[columns(text).min(Scene::LABEL_COLUMNS)];
            parts.push(label(x, y, size, ink, text));
        } else if spot.is_unknown {
            parts.push(label(x, y, 12, colors.unknown, '?'));
        }
        if spot.is_last && spot.stone.is_some() {
            parts.push(ring(
                x,
                y,
                if is_written_on { radius - 0.7 } else { radius / 2.0 },
                RED,
                2.5,
            ));
        }
    }
}
