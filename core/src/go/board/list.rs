//! A set of Go points as C takes it: a list of actions, or a bit for each action.

use super::{
    bits::{Bits, Half},
    layout::{Layout, with_constant},
};
use crate::{
    Size,
    go::PointSet,
    machine::memory::{Out, Place, with_places},
};

/// The words that hold a bit for each point of any board.
pub(crate) const ACTION_WORDS: usize = Size::MAX_AREA.div_ceil(64);

/// Writes the actions of `points` in rising order, to the array that `room` gives for their number.
#[inline(always)]
pub(crate) fn write_list<'a, H: Half, E>(
    points: Bits<H>,
    size: Size,
    room: impl FnOnce(usize) -> Result<Out<'a, i32>, E>,
) -> Result<(), E> {
    if let Some(point) = points.only() {
        let action = point.row() * size.width() + point.col();
        room(1)?.push(&[action as i32]);
        return Ok(());
    }
    let words = points.words();
    with_places!(room(points.len())?, places => {
        let mut rows = words.rows(H::LAYOUT);
        let mut done = 0;
        for place in places {
            let row = rows.trailing_zeros() as usize;
            let cols = words.row(H::LAYOUT, row) & !done;
            let action = row * size.width() + cols.trailing_zeros() as usize;
            *place = Place::holding(action as i32);
            let is_last_in_row = cols & (cols - 1) == 0;
            done = if is_last_in_row { 0 } else { cols ^ (cols - 1) };
            // Drops the lowest row after its last point. A branch there could not be predicted.
            rows &= rows - u32::from(is_last_in_row);
        }
    });
    Ok(())
}

impl PointSet {
    /// Action `a` is bit `a % 64` of word `a / 64`.
    pub fn action_bits(&self) -> [u64; ACTION_WORDS] {
        let mut bits = [0; ACTION_WORDS];
        let mut pending = 0u128;
        let mut pending_len = 0;
        let mut index = 0;
        with_constant!(Layout::of(self.size), LAYOUT => for row in 0..self.size.height() {
            pending |= u128::from(self.words.row(LAYOUT, row)) << (pending_len % 64);
            pending_len += self.size.width();
            if pending_len >= 64 {
                bits[index] = pending as u64;
                pending >>= 64;
                pending_len -= 64;
                index += 1;
            }
        });
        bits[index] = pending as u64;
        bits
    }
}
