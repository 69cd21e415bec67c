//! Games and nodes as SVG.

use flipko_core::Game;
use flipko_formats::{Picture, records::Node};
use wasm_bindgen::prelude::*;

use super::record::RawRecord;
use crate::{
    failure::{Failure, Outcome},
    game::RawGame,
};

#[wasm_bindgen]
extern "C" {
    /// What `pictureOptions` of `js/src/picture.ts` gives.
    pub type PictureOptions;
    #[wasm_bindgen(method, getter)]
    fn numbers(this: &PictureOptions) -> bool;
    #[wasm_bindgen(method, getter = blackName)]
    fn black_name(this: &PictureOptions) -> Option<String>;
    #[wasm_bindgen(method, getter = whiteName)]
    fn white_name(this: &PictureOptions) -> Option<String>;
    #[wasm_bindgen(method, getter)]
    fn result(this: &PictureOptions) -> Option<String>;
    #[wasm_bindgen(method, getter)]
    fn crop(this: &PictureOptions) -> Option<String>;
    #[wasm_bindgen(method, getter)]
    fn first(this: &PictureOptions) -> Option<usize>;
    #[wasm_bindgen(method, getter)]
    fn last(this: &PictureOptions) -> Option<usize>;
}

/// Draws `game`, which is that of `node` if there is one.
fn draw(game: &Game, node: Option<Node<'_>>, options: &PictureOptions) -> Outcome<String> {
    let texts = [options.black_name(), options.white_name(), options.result()];
    let info = node.map(Node::info);
    let mut picture = Picture::new(game);
    picture.numbers = options.numbers();
    [picture.black_name, picture.white_name, picture.result] =
        texts.each_ref().map(Option::as_deref);
    if let Some((node, info)) = node.zip(info.as_deref()) {
        picture.describe(info);
        picture.annotate(node);
    }
    if let Some(area) = options.crop() {
        picture.crop(&area).map_err(|error| Failure::invalid(&error))?;
    }
    if let Some(first) = options.first() {
        picture.number_moves(first, options.last()).map_err(|error| Failure::invalid(&error))?;
    }
    Ok(picture.svg())
}

#[wasm_bindgen]
impl RawGame {
    pub fn svg(&self, options: &PictureOptions) -> Outcome<String> {
        draw(&self.0, None, options)
    }
}

#[wasm_bindgen]
impl RawRecord {
    pub fn svg(&self, node: u32, options: &PictureOptions) -> Outcome<String> {
        let node = self.node(node)?;
        draw(&node.game(self.rules)?, Some(node), options)
    }
}
