//! Games as text and as SVG.

use std::ffi::c_char;

use flipko_core::Game;
use flipko_formats::{Picture, records::Node};

use crate::{
    game::flipko_game,
    node::id_of,
    pointers::{Buffer, get, optional_string},
    record::flipko_record,
    rules::{self, flipko_rules},
    sized::{self, sized},
    status::{Failure, Outcome, flipko_status, guard},
    values::{FLAG, count, positive},
};

/// What a diagram shows besides the board.
#[repr(C)]
#[derive(Clone, Copy, Default)]
pub struct flipko_picture_options {
    /// The sizeof this struct.
    pub struct_size: u32,
    /// 1 to make an SVG a figure of all the moves.
    pub numbers: i32,
    /// The player of Black, or null.
    pub black_name: *const c_char,
    /// The player of White, or null.
    pub white_name: *const c_char,
    /// The result, or null.
    pub result: *const c_char,
    /// The first move of a figure, from 1; 0 for none. A figure is the board before that move with
    /// the moves numbered on it, as in books, and lists below those on a point that has a stone.
    pub first_move: i32,
    /// Its last move; 0 for the game's last.
    pub last_move: i32,
    /// The part of the board to show: two corners as in "A1:H8", "stones" or "none". Null shows all,
    /// or what a node's VW says.
    pub crop: *const c_char,
}

sized!(flipko_picture_options: result, crop);

/// Draws `game`, which is that of the `node` of a record if there is one.
unsafe fn draw(
    game: &Game,
    node: Option<Node<'_>>,
    options: *const flipko_picture_options,
    style: fn(&Picture<'_>) -> String,
) -> Outcome<String> {
    // SAFETY: the caller's promise.
    let options = unsafe { sized::options(options, "options")? }.unwrap_or_default();
    // SAFETY: that promise covers the texts in the struct.
    let [black_name, white_name, result, crop] =
        [options.black_name, options.white_name, options.result, options.crop]
            .map(|text| unsafe { optional_string(text) });
    let info = node.map(Node::info);

    let mut picture = Picture::new(game);
    picture.numbers = FLAG.value(options.numbers)?;
    picture.black_name = black_name.as_deref();
    picture.white_name = white_name.as_deref();
    picture.result = result.as_deref();
    if let Some((node, info)) = node.zip(info.as_deref()) {
        picture.describe(info);
        picture.annotate(node);
    }
    if let Some(area) = crop {
        picture.crop(&area).map_err(Failure::invalid)?;
    }
    if options.first_move != 0 || options.last_move != 0 {
        let last = positive(options.last_move, "last_move")?;
        picture
            .number_moves(count(options.first_move, "first_move")?, last)
            .map_err(Failure::invalid)?;
    }
    Ok(style(&picture))
}

/// A diagram as lines of plain text.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn flipko_game_text(
    game: *const flipko_game,
    options: *const flipko_picture_options,
    out: *mut c_char,
    capacity: usize,
    needed: *mut usize,
) -> flipko_status {
    guard(|| {
        let out = Buffer::new(out, capacity, needed)?;
        let game = get(game, "game")?.game();
        out.text(draw(game, None, options, |picture| picture.text(false))?)
    })
}

/// A diagram as an SVG document.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn flipko_game_svg(
    game: *const flipko_game,
    options: *const flipko_picture_options,
    out: *mut c_char,
    capacity: usize,
    needed: *mut usize,
) -> flipko_status {
    guard(|| {
        let out = Buffer::new(out, capacity, needed)?;
        let game = get(game, "game")?.game();
        out.text(draw(game, None, options, |picture| picture.svg())?)
    })
}

/// The board at a node of a record as an SVG document, with the node's labels, marks and comment.
/// The names and the result are by default the record's, and `rules` are as in flipko_node_game.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn flipko_node_svg(
    record: *const flipko_record,
    node: i32,
    rules: *const flipko_rules,
    options: *const flipko_picture_options,
    out: *mut c_char,
    capacity: usize,
    needed: *mut usize,
) -> flipko_status {
    guard(|| {
        let record = &get(record, "record")?.0;
        let out = Buffer::new(out, capacity, needed)?;
        let node = record.node(id_of(node)?)?;
        let game = node.game(rules::read_for_record(rules)?.rules)?;
        out.text(draw(&game, Some(node), options, |picture| picture.svg())?)
    })
}
