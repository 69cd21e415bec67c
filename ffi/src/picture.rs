//! Games as text, as SVG and as planes.

use std::ffi::c_char;

use flipko_core::{Game, Planes, memory::Out};
use flipko_formats::Picture;

use crate::{
    game::flipko_game,
    pointers::{Buffer, get, optional_string},
    sized::{self, sized},
    status::{Outcome, flipko_status, guard},
    values::{CONTENT, FLAG, SYMMETRY},
};

/// What a diagram shows besides the board.
#[repr(C)]
#[derive(Clone, Copy, Default)]
pub struct flipko_picture_options {
    /// The sizeof this struct.
    pub struct_size: u32,
    /// 1 to number the stones of an SVG by their moves.
    pub numbers: i32,
    /// The player of Black, or null.
    pub black_name: *const c_char,
    /// The player of White, or null.
    pub white_name: *const c_char,
    /// The result, or null.
    pub result: *const c_char,
}

sized!(flipko_picture_options: result);

unsafe fn draw(
    game: &Game,
    options: *const flipko_picture_options,
    style: fn(&Picture<'_>) -> String,
) -> Outcome<String> {
    // SAFETY: the caller's promise, which covers the texts in the struct.
    let (options, texts) = unsafe {
        let options = sized::options(options, "options")?.unwrap_or_default();
        (
            options,
            [options.black_name, options.white_name, options.result]
                .map(|text| optional_string(text)),
        )
    };
    let mut picture = Picture::new(game);
    picture.numbers = FLAG.value(options.numbers)?;
    [picture.black_name, picture.white_name, picture.result] =
        texts.each_ref().map(Option::as_deref);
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
    // SAFETY: the header's conventions.
    guard(|| unsafe {
        Buffer::new(out, capacity, needed)?
            .text(draw(&get(game, "game")?.0, options, |picture| picture.text(false))?)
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
    // SAFETY: the header's conventions.
    guard(|| unsafe {
        Buffer::new(out, capacity, needed)?
            .text(draw(&get(game, "game")?.0, options, |picture| picture.svg())?)
    })
}

/// What a network sees as `observer`, on a board turned by `symmetry`: 0 and 1 in the shape
/// (height, width, depth). In Go the depth is 17: planes 2k and 2k + 1 are the observer's and the
/// opponent's stones k moves ago, and plane 16 is 1 for White. In Reversi it is 2. FLIPKO_EMPTY as
/// the observer stands for the player to move.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn flipko_game_planes(
    game: *const flipko_game,
    observer: i32,
    symmetry: i32,
    out: *mut u8,
    capacity: usize,
    needed: *mut usize,
) -> flipko_status {
    guard(|| {
        // SAFETY: the header's conventions.
        let (game, out) = unsafe { (&get(game, "game")?.0, Buffer::new(out, capacity, needed)?) };
        let (observer, symmetry) =
            (CONTENT.value(observer)?.unwrap_or(game.turn()), SYMMETRY.value(symmetry)?);
        Ok(Planes::of(game).write_out(
            observer,
            symmetry,
            Out::Room(out.room(game.size().area() * Planes::depth(game.kind()))?),
        )?)
    })
}
