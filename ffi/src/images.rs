//! Turning and mirroring whole arrays.

use std::{ffi::c_void, mem::MaybeUninit};

use flipko_corpus::training::Row;

use crate::{
    pointers::{array, room},
    status::{Outcome, flipko_status, guard},
    values::{self, FLAG, SYMMETRY},
};

/// Copies the `len` bytes of `rows` to `out`, which must not overlap them, turned by one symmetry for
/// all rows or by one for each. A row is `boards` boards of `width` by `height` points, and a point has
/// `cell` bytes. So planes with channels first have a board for each plane, and those with channels last
/// have one board with all the planes in a cell. `has_pass` is 1 if a cell for the pass follows each
/// board, as in a mask or a policy.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn flipko_transform(
    width: i32,
    height: i32,
    boards: u32,
    cell: u32,
    has_pass: i32,
    symmetries: *const i32,
    symmetries_len: usize,
    rows: *const c_void,
    out: *mut c_void,
    len: usize,
) -> flipko_status {
    guard(|| {
        let mut row = Row::new(values::size(width, height)?);
        (row.boards, row.cell) = (boards as usize, cell as usize);
        row.has_pass = FLAG.value(has_pass)?;
        let codes = array(symmetries, symmetries_len, "symmetries")?.iter();
        let symmetries = codes.map(|&code| SYMMETRY.value(code)).collect::<Outcome<Vec<_>>>()?;
        let rows = array(rows.cast::<MaybeUninit<u8>>(), len, "rows")?;
        Ok(row.transform(&symmetries, rows, room(out.cast::<u8>(), len, "out")?)?)
    })
}
