//! Colours, points and plain objects, to and from JavaScript.

use flipko_core::{Color, IllegalMove, Kind, Move, Point, Size};
use wasm_bindgen::prelude::*;

use crate::failure::{Failure, Outcome};

#[wasm_bindgen]
extern "C" {
    type Object;
    #[wasm_bindgen(constructor)]
    fn new() -> Object;
    #[wasm_bindgen(method, indexing_setter)]
    fn set(this: &Object, key: &str, value: &JsValue);
}

pub fn object(fields: &[(&str, JsValue)]) -> JsValue {
    let object = Object::new();
    for (key, value) in fields {
        object.set(key, value);
    }
    object.into()
}

pub fn array(items: impl Iterator<Item = JsValue>) -> JsValue {
    items.collect::<Vec<_>>().into()
}

pub fn or_null(value: Option<impl Into<JsValue>>) -> JsValue {
    value.map_or(JsValue::NULL, Into::into)
}

/// The colour of 1 or -1.
pub fn color(sign: i8) -> Color {
    if sign > 0 { Color::Black } else { Color::White }
}

pub fn content(sign: i8) -> Option<Color> {
    (sign != 0).then(|| color(sign))
}

pub fn sign(content: Option<Color>) -> i8 {
    content.map_or(0, Color::sign)
}

/// The one of `choices` that `word` names, for the field called `name`.
pub fn chosen<T: Copy>(name: &str, word: &str, choices: &[(T, &str)]) -> Outcome<T> {
    choices.iter().find(|choice| choice.1 == word).map(|choice| choice.0).ok_or_else(|| {
        let words: Vec<_> = choices.iter().map(|choice| choice.1).collect();
        Failure::invalid(&format_args!("{name} is {word:?}: choose from {}", words.join(", ")))
    })
}

/// A kind of game and a size, which together give each point its action and its name.
#[derive(Clone, Copy)]
pub struct Grid(pub Kind, pub Size);

impl Grid {
    pub fn of(is_go: bool, width: usize, height: usize) -> Outcome<Grid> {
        Ok(Grid(if is_go { Kind::Go } else { Kind::Reversi }, Size::new(width, height)?))
    }

    /// One number for each grid, as `js/src/grid.ts` takes it apart.
    pub fn key(self) -> usize {
        usize::from(self.0 == Kind::Go) << 16 | self.1.width() << 8 | self.1.height()
    }

    /// -1 for a point off the board.
    pub fn action(self, mv: Move) -> i32 {
        self.1.action(mv).map_or(-1, |action| action as i32)
    }

    pub fn points(self, actions: &[u32]) -> Outcome<Vec<Point>> {
        let point = |&action| self.1.move_of(action as usize).point();
        let on_board = |action| point(action).filter(|&point| self.1.contains(point));
        Ok(actions.iter().map(on_board).collect::<Option<_>>().ok_or(IllegalMove::OffBoard)?)
    }

    pub fn name(self, mv: Move) -> JsValue {
        self.1.action(mv).map_or("?".into(), |_| self.0.format_move(self.1, mv).into())
    }

    pub fn names(self, points: &mut dyn Iterator<Item = Point>) -> JsValue {
        array(points.map(|point| self.name(point.into())))
    }

    /// Two numbers for each move: its colour and its action.
    pub fn pairs(self, moves: &[(Color, Move)]) -> Vec<i32> {
        moves.iter().flat_map(|&(color, mv)| [color.sign().into(), self.action(mv)]).collect()
    }

    /// A value for each point, in reading order.
    pub fn board<T>(self, at: impl Fn(Point) -> T) -> Vec<T> {
        self.1.points().map(at).collect()
    }
}

/// The name of each action.
#[wasm_bindgen(js_name = moveNames)]
pub fn move_names(is_go: bool, width: usize, height: usize) -> Outcome<Vec<JsValue>> {
    let grid = Grid::of(is_go, width, height)?;
    Ok((0..=grid.1.area()).map(|action| grid.name(grid.1.move_of(action))).collect())
}

#[wasm_bindgen(js_name = parseMove)]
pub fn parse_move(is_go: bool, width: usize, height: usize, text: &str) -> Outcome<i32> {
    let grid = Grid::of(is_go, width, height)?;
    Ok(grid.action(grid.0.parse_move(grid.1, text)?))
}
