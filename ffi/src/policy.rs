//! What a playout policy asks of a position, by calls that check their arguments.

use flipko_core::{
    Color, IllegalMove, Out,
    go::{PointSet, SearchPosition},
};

use crate::{
    pointers::{Buffer, array, get, get_mut, output, place},
    position::{Searched, flipko_position},
    status::{Failure, Outcome, flipko_status, guard},
    values::{move_of, point_on, replayed, sign},
};

/// A set of points: where the player to move may play.
pub const FLIPKO_SET_LEGAL: i32 = 0;
/// A set of points: those with no stone.
pub const FLIPKO_SET_EMPTY: i32 = 1;
/// A set of points: the stones of the player to move.
pub const FLIPKO_SET_OWN: i32 = 2;
/// A set of points: the opponent's stones.
pub const FLIPKO_SET_OTHER: i32 = 3;
/// A set of points: the stones of the player to move whose chain has one liberty.
pub const FLIPKO_SET_OWN_ATARIS: i32 = 4;
/// A set of points: the opponent's stones whose chain has one liberty.
pub const FLIPKO_SET_OTHER_ATARIS: i32 = 5;
/// A set of points: the liberties of FLIPKO_SET_OWN_ATARIS, where they would run. Some may be suicide.
pub const FLIPKO_SET_OWN_ATARI_LIBERTIES: i32 = 6;
/// A set of points: the liberties of FLIPKO_SET_OTHER_ATARIS, which capture. Ko may bar one.
pub const FLIPKO_SET_OTHER_ATARI_LIBERTIES: i32 = 7;
/// A set of points: the stones that the last move took off the board, by capture or by suicide.
pub const FLIPKO_SET_CAPTURED: i32 = 8;
/// A set of points: the stones of both colours that a ladder captures. It takes a search.
pub const FLIPKO_SET_LADDERS: i32 = 9;

#[inline]
pub(crate) unsafe fn as_go<'a>(position: *const flipko_position) -> Outcome<&'a SearchPosition> {
    // SAFETY: the caller's promise.
    match unsafe { &get(position, "position")?.searched } {
        Searched::Go(position) => Ok(position),
        Searched::Reversi(_) => Err(Failure::not_go()),
    }
}

/// The sets that the position keeps as bitboards, or works out from those.
fn set_of(position: &SearchPosition, set: i32) -> Outcome<PointSet> {
    let own = position.turn();
    let other = position.turn().opponent();
    Ok(match set {
        FLIPKO_SET_LEGAL => position.legal_points(),
        FLIPKO_SET_OWN => position.stones(own),
        FLIPKO_SET_OTHER => position.stones(other),
        FLIPKO_SET_OWN_ATARI_LIBERTIES => position.atari_liberties(own),
        FLIPKO_SET_OTHER_ATARI_LIBERTIES => position.atari_liberties(other),
        FLIPKO_SET_CAPTURED => position.captured(),
        FLIPKO_SET_LADDERS => position.ladders(),
        _ => return Err(Failure::invalid(format_args!("{set} is not a set of points"))),
    })
}

/// The words of a set as bits.
#[inline]
fn with_bits(position: &SearchPosition, set: i32, take: impl FnOnce(&[u64]) -> Outcome) -> Outcome {
    match set {
        FLIPKO_SET_EMPTY => take(position.empty_bits()),
        FLIPKO_SET_OWN_ATARIS => take(position.atari_bits(position.turn())),
        FLIPKO_SET_OTHER_ATARIS => take(position.atari_bits(position.turn().opponent())),
        _ => take(&set_of(position, set)?.action_bits()[..position.size().area().div_ceil(64)]),
    }
}

/// Writes the actions of a set in rising order.
fn list(bits: &[u64], out: Buffer<i32>) -> Outcome {
    let len = bits.iter().filter(|&&word| word != 0).map(|word| word.count_ones() as usize).sum();
    let mut places = out.room(len)?.iter_mut();
    for (first, mut word) in (0..).step_by(64).zip(bits.iter().copied()) {
        while word != 0
            && let Some(place) = places.next()
        {
            place.write(first + word.trailing_zeros() as i32);
            word &= word - 1;
        }
    }
    Ok(())
}

/// Out of line, since a set on the stack would slow the calls that need none.
#[inline(never)]
fn list_set(position: &SearchPosition, set: i32, out: Buffer<i32>) -> Outcome {
    with_bits(position, set, |bits| list(bits, out))
}

/// The stone on a point: FLIPKO_BLACK, FLIPKO_WHITE or FLIPKO_EMPTY.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn flipko_position_at(
    position: *const flipko_position,
    action: i32,
    out: *mut i32,
) -> flipko_status {
    guard(|| {
        let position = &get(position, "position")?.searched;
        let out = place(out, "out")?;
        let content = match position {
            Searched::Go(position) => position.at(point_on(position.size(), action)?),
            Searched::Reversi(position) => position.at(point_on(position.size(), action)?),
        };
        out.write(sign(content).into());
        Ok(())
    })
}

/// Gives 1 if flipko_position_play would take `action`, and otherwise 0.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn flipko_position_is_legal(
    position: *const flipko_position,
    action: i32,
    out: *mut i32,
) -> flipko_status {
    guard(|| {
        let position = &get(position, "position")?.searched;
        let out = place(out, "out")?;
        let is_legal = match position {
            Searched::Go(position) => position.is_legal(move_of(position.size(), action)),
            Searched::Reversi(position) => {
                let mut next = *position;
                next.play(move_of(position.size(), action)).is_ok()
            }
        };
        out.write(is_legal.into());
        Ok(())
    })
}

/// Go: the actions of a FLIPKO_SET_ value, in rising order. The pass is in no set.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn flipko_position_points(
    position: *const flipko_position,
    set: i32,
    out: *mut i32,
    capacity: usize,
    needed: *mut usize,
) -> flipko_status {
    guard(|| {
        let position = as_go(position)?;
        let mut out = Buffer::new(out, capacity, needed)?;
        let color = match set {
            FLIPKO_SET_OWN_ATARI_LIBERTIES => position.turn(),
            FLIPKO_SET_OTHER_ATARI_LIBERTIES => position.turn().opponent(),
            _ => return list_set(position, set, out),
        };
        // Copying the buffer's fields just after they were written would stall, so it is lent.
        let out = &mut out;
        position.write_atari_liberties(color, move |len| Ok(Out::Room({ out }.lend(len)?)))
    })
}

/// Go: the same as bits. Action a is bit a % 64 of word a / 64; 10 words are always enough.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn flipko_position_bits(
    position: *const flipko_position,
    set: i32,
    out: *mut u64,
    capacity: usize,
    needed: *mut usize,
) -> flipko_status {
    guard(|| {
        let position = as_go(position)?;
        let out = Buffer::new(out, capacity, needed)?;
        with_bits(position, set, |bits| out.copy(bits))
    })
}

/// Go: the stones of the chain at `action`, in rising order; none if the point is empty.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn flipko_position_chain(
    position: *const flipko_position,
    action: i32,
    out: *mut i32,
    capacity: usize,
    needed: *mut usize,
) -> flipko_status {
    guard(|| {
        let position = as_go(position)?;
        let out = Buffer::new(out, capacity, needed)?;
        list(&position.chain_bits(point_on(position.size(), action)?), out)
    })
}

/// Go: the liberties of the chain at `action`, in rising order; none if the point is empty.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn flipko_position_liberties(
    position: *const flipko_position,
    action: i32,
    out: *mut i32,
    capacity: usize,
    needed: *mut usize,
) -> flipko_status {
    guard(|| {
        let position = as_go(position)?;
        let out = Buffer::new(out, capacity, needed)?;
        list(position.liberty_bits(point_on(position.size(), action)?), out)
    })
}

/// Go: the 3x3 pattern round a point. Its eight neighbours take two bits each, row by row from the
/// top left in the lowest: 0 empty, 1 Black, 2 White, 3 off the board.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn flipko_position_pattern(
    position: *const flipko_position,
    action: i32,
    out: *mut u16,
) -> flipko_status {
    guard(|| {
        let position = as_go(position)?;
        let out = place(out, "out")?;
        let pattern = move_of(position.size(), action).point().and_then(|at| position.pattern(at));
        out.write(pattern.ok_or(IllegalMove::OffBoard)?);
        Ok(())
    })
}

/// Each player's count: discs, or in Go the area with every stone alive and no komi.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn flipko_position_count(
    position: *const flipko_position,
    black: *mut i32,
    white: *mut i32,
) -> flipko_status {
    guard(|| {
        let position = &get(position, "position")?.searched;
        let places = [place(black, "black")?, place(white, "white")?];
        let counts = match position {
            Searched::Go(position) => {
                let area = position.area();
                [area.black as i32, area.white as i32]
            }
            Searched::Reversi(position) => {
                Color::BOTH.map(|color| position.stones(color).len() as i32)
            }
        };
        for (place, count) in places.into_iter().zip(counts) {
            place.write(count);
        }
        Ok(())
    })
}

/// Like flipko_position_replay, and writes the legal mask before each move that it tries. `masks`
/// has `masks_len` elements: for each of the `len` moves, one for each point and one for the pass.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn flipko_position_replay_with_masks(
    position: *mut flipko_position,
    actions: *const i32,
    len: usize,
    masks: *mut u8,
    masks_len: usize,
    played: *mut usize,
) -> flipko_status {
    guard(|| {
        let position = &mut get_mut(position, "position")?.searched;
        let actions = array(actions, len, "actions")?;
        let mut masks = output(masks, masks_len, "masks")?;
        let size = position.size();
        let width = size.area() + 1;
        if len.checked_mul(width) != Some(masks_len) {
            let why =
                format_args!("masks has {masks_len} elements, not {width} for each of {len} moves");
            return Err(Failure::invalid(why));
        }
        let moves = actions.iter().map(|&action| move_of(size, action));
        let result = match position {
            Searched::Go(position) => position.replay_with_masks(moves, |legal| {
                legal.write_actions(true, masks.split_off(width));
            }),
            Searched::Reversi(position) => position.replay_with_masks(moves, |legal, pass| {
                legal.write_actions(size, pass, masks.split_off(width));
            }),
        };
        replayed(result, len, played)
    })
}
