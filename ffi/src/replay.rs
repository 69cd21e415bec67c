//! The two exercises from one buffer into another.

use std::{ffi::c_char, fmt::Write};

use flipko_core::go::Position;
use flipko_formats::exercise::{go, reversi};

use crate::{
    pointers::{Buffer, array},
    rules::KO,
    sized::{self, sized},
    status::{flipko_status, guard},
    values::{Codes, FLAG, size_or_nine},
};

/// Only for flipko_go_replay: points just emptied are barred, as in the exercise's original program.
pub const FLIPKO_KO_VACATED: i32 = 3;
/// A layout: that of the Go exercise's sample.
pub const FLIPKO_LAYOUT_COMPACT: i32 = 0;
/// A layout: that of the Go exercise's original program.
pub const FLIPKO_LAYOUT_WIDE: i32 = 1;

const LAYOUT: Codes<go::Layout> = Codes(
    "a layout",
    &[(FLIPKO_LAYOUT_COMPACT, go::Layout::Compact), (FLIPKO_LAYOUT_WIDE, go::Layout::Wide)],
);

/// The options of `flipko go`.
#[repr(C)]
#[derive(Clone, Copy, Default)]
pub struct flipko_go_replay_options {
    /// The sizeof this struct.
    pub struct_size: u32,
    /// The columns; 0 means 9.
    pub width: i32,
    /// The rows; 0 means as many as columns.
    pub height: i32,
    /// A FLIPKO_KO_ value.
    pub ko: i32,
    /// A FLIPKO_LAYOUT_ value.
    pub layout: i32,
    /// 1 to put a line for each move before the board: what it captured, or why it was skipped.
    pub explain: i32,
}

sized!(flipko_go_replay_options: explain);

/// Does what `flipko reversi` does: reads a board and moves from the `len` bytes of `input`, and
/// gives the last board as text. An illegal move is refused with its reason.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn flipko_reversi_replay(
    input: *const c_char,
    len: usize,
    out: *mut c_char,
    capacity: usize,
    needed: *mut usize,
) -> flipko_status {
    guard(|| {
        let input = array(input.cast::<u8>(), len, "input")?;
        let out = Buffer::new(out, capacity, needed)?;
        out.text(reversi::print(&reversi::replay(input)?))
    })
}

/// Does what `flipko go` does: reads triples from the `len` bytes of `input`, and gives the last
/// board as text.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn flipko_go_replay(
    input: *const c_char,
    len: usize,
    options: *const flipko_go_replay_options,
    out: *mut c_char,
    capacity: usize,
    needed: *mut usize,
) -> flipko_status {
    guard(|| {
        let options = sized::options(options, "options")?.unwrap_or_default();
        let input = array(input.cast::<u8>(), len, "input")?;
        let out = Buffer::new(out, capacity, needed)?;
        let size = size_or_nine(options.width, options.height)?;
        let ko = if options.ko == FLIPKO_KO_VACATED {
            go::Ko::Vacated
        } else {
            go::Ko::Rule(KO.value(options.ko)?)
        };
        let layout = LAYOUT.value(options.layout)?;
        let explain = FLAG.value(options.explain)?;
        let mut lines = String::new();
        let last = go::replay(input, &Position::new(size), ko, |step| {
            if explain {
                _ = writeln!(lines, "{step}");
            }
        })?;
        out.text(
            [lines.into_bytes(), go::print(size, layout, |point| go::cell(last.at(point)))]
                .concat(),
        )
    })
}
