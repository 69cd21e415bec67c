//! The drawings that a page is put together from. Each empty board, and each thing that can stand on a
//! point, is in the file once.

use std::collections::HashMap;

use flipko_core::{Kind, Point, Size};
use serde_json::{Value, json};

use crate::picture::{STEP, Scene, Spot, Window};

#[derive(Default)]
pub(super) struct Shapes {
    boards: HashMap<(Kind, Size, Window), usize>,
    spots: HashMap<(Kind, Spot), usize>,
    /// For each board, where its points are.
    views: Vec<Value>,
    definitions: String,
}

impl Shapes {
    /// The number of the empty board of `scene`. Its element has the id `b` and that number.
    pub fn board(&mut self, scene: &Scene) -> usize {
        *self.boards.entry((scene.kind, scene.size, scene.window.clone())).or_insert_with(|| {
            let number = self.views.len();
            define(&mut self.definitions, 'b', number, |parts| scene.draw_grid(parts));
            let Window { rows, cols } = &scene.window;
            self.views.push(json!({
                "size": [scene.board_width(), scene.board_height()],
                "corner": scene.corner(Point::new(rows.start, cols.start)),
                "cell": STEP,
                "rows": [rows.start, rows.end],
                "cols": [cols.start, cols.end],
                "width": scene.size.width(),
            }));
            number
        })
    }

    /// The number of what stands on `point`, whose id starts with `s`; 0 for nothing.
    pub fn spot(&mut self, scene: &Scene, point: Point) -> usize {
        let spot = scene.spot(point);
        if *spot == Spot::default() {
            return 0;
        }
        let number = self.spots.len() + 1;
        *self.spots.entry((scene.kind, spot.clone())).or_insert_with(|| {
            define(&mut self.definitions, 's', number, |parts| {
                scene.draw_spot(parts, spot, [0, 0])
            });
            number
        })
    }

    /// The board of `scene`, as an element that refers to the definitions.
    pub fn svg(&mut self, scene: &Scene) -> String {
        let (width, height) = (scene.board_width(), scene.board_height());
        let board = self.board(scene);
        let mut parts = vec![format!(
            r##"<svg role="img" viewBox="0 0 {width} {height}" style="--width:{width}"><use href="#b{board}"/>"##
        )];
        for point in scene.window.points() {
            let [x, y] = scene.corner(point);
            if let spot @ 1.. = self.spot(scene, point) {
                parts.push(format!(r##"<use href="#s{spot}" x="{x}" y="{y}"/>"##));
            }
        }
        scene.draw_links(&mut parts);
        parts.concat() + "</svg>"
    }

    pub fn views(&self) -> &[Value] {
        &self.views
    }

    pub fn definitions(&self) -> &str {
        &self.definitions
    }
}

fn define(
    definitions: &mut String,
    letter: char,
    number: usize,
    draw: impl FnOnce(&mut Vec<String>),
) {
    let mut parts = vec![format!(r#"<g id="{letter}{number}">"#)];
    draw(&mut parts);
    definitions.extend(parts);
    definitions.push_str("</g>\n");
}
