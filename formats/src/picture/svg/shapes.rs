//! The elements that a diagram is made of.

use std::fmt::Display;

use flipko_core::Color;

use crate::picture::Mark;

/// Black and White.
pub const FILLS: [&str; 2] = ["#161616", "#fff"];
pub const RED: &str = "#e8402f";
const BLUE: &str = "#1f5fd0";

pub fn escaped(text: &str) -> String {
    text.replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;")
}

pub fn stone(x: usize, y: usize, radius: f64, color: Color) -> String {
    let fill = FILLS[color as usize];
    format!(r##"<circle cx="{x}" cy="{y}" r="{radius}" fill="{fill}" stroke="#161616"/>"##)
}

/// A stone that has half faded into the board.
pub fn dead_stone(x: usize, y: usize, radius: f64, color: Color) -> String {
    let fill = ["#80704f", "#f6e6c8"][color as usize];
    format!(r##"<circle cx="{x}" cy="{y}" r="{radius}" fill="{fill}" stroke="#80704f"/>"##)
}

/// A stone in a blue ring.
pub fn added_stone(x: usize, y: usize, radius: f64, color: Color) -> String {
    const RING: f64 = 3.0;
    let radius = (radius - RING / 2.0).round();
    disc(x, y, radius, FILLS[color as usize]) + &ring(x, y, radius, BLUE, RING)
}

pub fn disc(x: usize, y: usize, radius: f64, fill: &str) -> String {
    format!(r#"<circle cx="{x}" cy="{y}" r="{radius}" fill="{fill}"/>"#)
}

pub fn ring(x: usize, y: usize, radius: f64, ink: &str, thickness: f64) -> String {
    format!(
        r#"<circle cx="{x}" cy="{y}" r="{radius:.1}" fill="none" stroke="{ink}" stroke-width="{thickness}"/>"#
    )
}

pub fn path(steps: &str, ink: &str, thickness: f64) -> String {
    format!(r#"<path d="{steps}" fill="none" stroke="{ink}" stroke-width="{thickness}"/>"#)
}

/// Text centred on a place.
pub fn label(x: usize, y: usize, size: usize, fill: &str, text: impl Display) -> String {
    let y = y as f64 + (size * 36) as f64 / 100.0;
    let text = escaped(&text.to_string());
    format!(
        r#"<text x="{x}" y="{y:.1}" font-size="{size}" fill="{fill}" text-anchor="middle">{text}</text>"#
    )
}

pub fn mark(x: usize, y: usize, mark: Mark, ink: &str) -> String {
    let outline = |steps: &str| path(&format!("M{x} {y}{steps}"), ink, 2.0);
    match mark {
        Mark::Triangle => outline("m0 -10l8.7 15h-17.4z"),
        Mark::Square => outline("m-7 -7h14v14h-14z"),
        Mark::Cross => outline("m-7 -7l14 14m0 -14l-14 14"),
        Mark::Circle => ring(x, y, 8.0, ink, 2.0),
        Mark::Territory(color) => {
            let x = x - 6;
            let y = y - 6;
            let fill = FILLS[color as usize];
            format!(r#"<rect x="{x}" y="{y}" width="12" height="12" fill="{fill}"/>"#)
        }
    }
}

/// A line between two places, each an x and a y.
pub fn link(from: [usize; 2], to: [usize; 2], is_arrow: bool) -> String {
    const BARB: f64 = 11.0;
    const SPREAD: f64 = 0.45;
    let mut steps = format!("M{} {}L{} {}", from[0], from[1], to[0], to[1]);
    let back = (from[1] as f64 - to[1] as f64).atan2(from[0] as f64 - to[0] as f64);
    if is_arrow {
        for angle in [back - SPREAD, back + SPREAD] {
            let right = BARB * angle.cos();
            let down = BARB * angle.sin();
            steps += &format!("M{} {}l{right:.1} {down:.1}", to[0], to[1]);
        }
    }
    path(&steps, BLUE, 2.5)
}
