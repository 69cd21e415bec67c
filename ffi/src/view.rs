//! A position's arrays, shown to the inline functions of `ffi/readers.h`.

use crate::{
    pointers::get_mut,
    policy::as_go,
    position::flipko_position,
    sized::{declared_size, report, sized},
    status::{Failure, flipko_status, guard},
};

/// What the arrays of a flipko_go_view hold, as this header's inline functions read them. A library
/// serves every layout that a release with its SONAME had, and refuses any other.
pub const FLIPKO_GO_LAYOUT: i32 = 1;

/// A window on a position of Go, for the inline flipko_go_ functions. It may be copied, and needs no
/// freeing. Use the first three numbers freely, and leave the rest to those functions.
#[repr(C)]
#[derive(Clone, Copy)]
pub struct flipko_go_view {
    /// The sizeof this struct.
    pub struct_size: u32,
    /// The number of columns.
    pub width: i32,
    /// The number of points, which is also the action of the pass.
    pub area: i32,
    /// The words in a set of points.
    pub words: i32,
    /// The words from one set to the next.
    pub stride: usize,
    /// By point: its pattern, its stone and what its legality depends on.
    pub cells: *const u32,
    /// By point: the number of its chain.
    pub numbers: *const u16,
    /// By point: the next stone of its chain.
    pub rings: *const u16,
    /// By chain, four numbers: its liberties, its stones, its last liberty, and one not in use.
    pub chains: *const u16,
    /// By chain: the set of its liberties.
    pub liberties: *const u64,
    /// The set of empty points.
    pub empty: *const u64,
    /// The sets of Black's stones in atari and of White's.
    pub ataris: *const u64,
    /// The bits of a cell that matter to the player to move.
    pub legality: *const u32,
    /// The stones that Black has taken, and White.
    pub prisoners: *const u32,
}

sized!(flipko_go_view: prisoners);

/// Go: fills `out` in, so that it shows the position as it stands at any later time, until it is
/// freed. From now on the position keeps its game and its size. `layout` is FLIPKO_GO_LAYOUT.
/// flipko_go_look is the short way to call this.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn flipko_position_view(
    position: *mut flipko_position,
    layout: i32,
    out: *mut flipko_go_view,
) -> flipko_status {
    guard(|| {
        as_go(position)?;
        declared_size(out, "out")?;
        if layout != FLIPKO_GO_LAYOUT {
            return Err(Failure::invalid(format_args!(
                "the program reads layout {layout} of a position, and this library has layout {FLIPKO_GO_LAYOUT}"
            )));
        }
        get_mut(position, "position")?.is_viewed = true;
        let position = as_go(position)?;
        let (size, (arrays, prisoners)) = (position.size(), position.__arrays());
        let view = flipko_go_view {
            struct_size: 0,
            width: size.width() as i32,
            area: size.area() as i32,
            words: size.area().div_ceil(64) as i32,
            stride: arrays.stride,
            cells: arrays.cells.as_ptr(),
            numbers: arrays.numbers.as_ptr(),
            rings: arrays.rings.as_ptr(),
            chains: arrays.summaries.as_ptr().cast(),
            liberties: arrays.liberties.as_ptr(),
            empty: arrays.empty.as_ptr(),
            ataris: arrays.ataris.as_ptr(),
            legality: arrays.legality,
            prisoners: prisoners.as_ptr(),
        };
        report(out, view)
    })
}
