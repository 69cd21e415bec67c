//! A diagram of part of a board that belongs to no game.

use flipko_core::{Color, Kind, Point, Size};

use super::{Edges, Scene, Window};

/// A pattern at the top left of a board, with a caption and a table.
pub struct Sketch(Scene);

impl Sketch {
    /// Shows `part` of `board`. Unless it `is_placed` there, it has no edges and no star points.
    pub fn new(kind: Kind, board: Size, part: Size, is_placed: bool, caption: String) -> Sketch {
        let mut scene = Scene::empty(kind, board, Window::whole(part));
        if !is_placed {
            scene.edges = Edges::default();
        }
        scene.is_placed = is_placed;
        scene.caption = caption;
        Sketch(scene)
    }

    /// Puts a stone on a point, or with none shows that it may hold anything.
    pub fn put(&mut self, point: Point, stone: Option<Color>) {
        let spot = self.0.spot_mut(point);
        spot.stone = stone;
        spot.is_unknown = stone.is_none();
    }

    /// Puts a letter on a point.
    pub fn label(&mut self, point: Point, label: Option<String>) {
        self.0.spot_mut(point).label = label;
    }

    /// Adds a row to the table: two texts, and then numbers.
    pub fn add_row(&mut self, row: Vec<String>) {
        self.0.table.push(row);
    }

    /// As an SVG document.
    pub fn svg(&self) -> String {
        self.0.svg()
    }

    /// For a terminal, in colour with `ansi`.
    pub fn text(&self, ansi: bool) -> String {
        self.0.text(ansi)
    }
}
