//! A diagram as SVG. It uses attributes only, and no styles or ids, so that any number of
//! diagrams can stand in one page.

use std::collections::HashMap;

use flipko_core::{Color, Kind, Point};
use unicode_width::UnicodeWidthChar;

use super::{Picture, is_star};

/// From one point to the next.
const STEP: usize = 32;
/// Round the board, for the coordinates.
const BORDER: usize = 24;
const MARGIN: usize = 12;
/// The height of a line of text.
const LINE: usize = 24;
const FONT: usize = 14;
/// Leaves room for the names beside a tiny board.
const LEAST_WIDTH: usize = 320;

/// `text`, escaped, and cut short if it would be wider than `width`.
fn fitted(text: &str, width: usize) -> String {
    // A generous average for one column of a proportional font.
    let (room, columns) = (width * 100 / (FONT * 58), |c: char| c.width().unwrap_or(1).max(1));
    let fits = text.chars().map(columns).sum::<usize>() <= room;
    let (mut out, mut used) = (String::new(), 0);
    for c in text.chars() {
        used += columns(c);
        match c {
            _ if !fits && used >= room => return out + "…",
            '&' => out += "&amp;",
            '<' => out += "&lt;",
            '>' => out += "&gt;",
            _ => out.push(c),
        }
    }
    out
}

fn stone(x: usize, y: usize, radius: f64, color: Color) -> String {
    let fill = ["#161616", "#fff"][color as usize];
    format!(r##"<circle cx="{x}" cy="{y}" r="{radius}" fill="{fill}" stroke="#161616"/>"##)
}

/// A stone that has half faded into the board.
fn dead_stone(x: usize, y: usize, radius: f64, color: Color) -> String {
    let fill = ["#80704f", "#f6e6c8"][color as usize];
    format!(r##"<circle cx="{x}" cy="{y}" r="{radius}" fill="{fill}" stroke="#80704f"/>"##)
}

/// Text centred on a place.
fn label(x: usize, y: usize, size: usize, fill: &str, text: impl std::fmt::Display) -> String {
    let y = y as f64 + (size * 36) as f64 / 100.0;
    format!(
        r#"<text x="{x}" y="{y:.1}" font-size="{size}" fill="{fill}" text-anchor="middle">{text}</text>"#
    )
}

impl Picture<'_> {
    /// The diagram as an SVG document.
    pub fn svg(&self) -> String {
        let size = self.game.size();
        let [board_width, board_height] =
            [size.width(), size.height()].map(|n| n * STEP + 2 * BORDER);
        let width = (board_width + 2 * MARGIN).max(LEAST_WIDTH);
        let (top, text_width) = (MARGIN + 2 * LINE + 4, width - 2 * MARGIN);
        let height = top + board_height + LINE + MARGIN;

        let mut parts = vec![
            format!(
                r#"<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}" viewBox="0 0 {width} {height}" font-family="Helvetica, Arial, 'DejaVu Sans', sans-serif" font-size="{FONT}">"#
            ),
            format!(r##"<rect width="{width}" height="{height}" fill="#fff"/>"##),
        ];
        for color in Color::BOTH {
            let ((name, count), y) =
                (self.player(color), MARGIN + LINE * color as usize + LINE / 2);
            let name = fitted(&name, text_width - LINE - count.len() * FONT * 6 / 10);
            parts.push(stone(MARGIN + 8, y, 7.5, color));
            parts.push(format!(r#"<text x="{}" y="{}">{name}</text>"#, MARGIN + LINE, y + 5));
            let (x, y) = (width - MARGIN, y + 5);
            parts.push(format!(
                r##"<text x="{x}" y="{y}" fill="#555" text-anchor="end">{count}</text>"##
            ));
        }
        parts.push(format!(r#"<g transform="translate({} {top})">"#, (width - board_width) / 2));
        self.draw_board(&mut parts, board_width, board_height);
        self.draw_stones(&mut parts);
        self.draw_territory(&mut parts);
        let caption = fitted(&self.caption(), text_width);
        parts.push(format!(
            r#"</g><text x="{MARGIN}" y="{}">{caption}</text>"#,
            height - MARGIN - 2
        ));
        parts.join("\n") + "\n</svg>\n"
    }

    fn draw_board(&self, parts: &mut Vec<String>, width: usize, height: usize) {
        let (kind, size) = (self.game.kind(), self.game.size());
        // Go's lines run through the points, and Reversi's between them.
        let (fill, ink, text, first) = match kind {
            Kind::Go => ("#e9c583", "#33260f", "#5c4620", centre(0)),
            Kind::Reversi => ("#2c8555", "#10321f", "#e4f3ea", BORDER),
        };
        let (right, bottom) = (width - first, height - first);
        parts.push(format!(r#"<rect width="{width}" height="{height}" rx="4" fill="{fill}"/>"#));
        let across = (first..=bottom).step_by(STEP).map(|y| format!("M{first} {y}H{right}"));
        let down = (first..=right).step_by(STEP).map(|x| format!("M{x} {first}V{bottom}"));
        let (grid, frame) = (
            String::from_iter(across.chain(down)),
            format!("M{first} {first}H{right}V{bottom}H{first}Z"),
        );
        for (path, thickness) in [(grid, 1), (frame, 2)] {
            parts.push(format!(
                r#"<path d="{path}" fill="none" stroke="{ink}" stroke-width="{thickness}"/>"#
            ));
        }
        for point in size.points() {
            let (row, col) = (point.row(), point.col());
            let dot = match kind {
                Kind::Go => is_star(size, point),
                Kind::Reversi => size.width() == 8 && row % 4 == 2 && col % 4 == 2,
            };
            if dot {
                let (x, y) = (first + col * STEP, first + row * STEP);
                parts.push(format!(r#"<circle cx="{x}" cy="{y}" r="3.2" fill="{ink}"/>"#));
            }
        }
        let near = BORDER / 2 + 1;
        for col in 0..size.width() {
            parts.extend(
                [near, height - near].map(|y| label(centre(col), y, 12, text, kind.col_label(col))),
            );
        }
        for row in 0..size.height() {
            let number = kind.row_label(size, row);
            parts.extend([near, width - near].map(|x| label(x, centre(row), 12, text, number)));
        }
    }

    fn draw_territory(&self, parts: &mut Vec<String>) {
        const SIDE: usize = 12;
        for point in self.game.size().points() {
            let Some(color) = self.territory(point) else { continue };
            let (x, y) = (centre(point.col()) - SIDE / 2, centre(point.row()) - SIDE / 2);
            let fill = ["#161616", "#fff"][color as usize];
            parts.push(format!(
                r#"<rect x="{x}" y="{y}" width="{SIDE}" height="{SIDE}" fill="{fill}"/>"#
            ));
        }
    }

    fn draw_stones(&self, parts: &mut Vec<String>) {
        let (position, last) = (self.game.position(), self.last_point());
        let moves = (1..).zip(self.numbered_moves());
        let numbers: HashMap<Point, usize> =
            moves.filter_map(|(n, (_, mv))| Some((mv.point()?, n))).collect();
        let radius = if self.game.kind() == Kind::Go { 15.2 } else { 13.0 };
        for (point, color) in position.size().points().filter_map(|p| Some((p, position.at(p)?))) {
            let (x, y) = (centre(point.col()), centre(point.row()));
            let draw = if self.is_dead(point) { dead_stone } else { stone };
            parts.push(draw(x, y, radius, color));
            let number = numbers.get(&point).filter(|_| self.numbers);
            if let Some(&number) = number {
                let size = [15, 15, 12].get(number.ilog10() as usize).unwrap_or(&9);
                parts.push(label(x, y, *size, ["#fff", "#161616"][color as usize], number));
            }
            if last == Some(point) {
                let radius = if number.is_some() { radius - 0.7 } else { radius / 2.0 };
                parts.push(format!(
                    r##"<circle cx="{x}" cy="{y}" r="{radius:.1}" fill="none" stroke="#e8402f" stroke-width="2.5"/>"##
                ));
            }
        }
    }
}

/// The middle of a row or column.
fn centre(index: usize) -> usize {
    BORDER + index * STEP + STEP / 2
}
