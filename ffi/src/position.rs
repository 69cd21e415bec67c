//! Small positions for search, and random numbers for them.

use flipko_core::{IllegalMove, Playout, Position, Rng};

use crate::{
    game::{flipko_game, flipko_state},
    pointers::{Buffer, array, array_mut, create, free, get, get_mut, place, report},
    status::{Failure, flipko_status, guard},
    values::{self, SYMMETRY, action, move_of, replayed},
};

/// A seeded generator of random numbers, the same on every machine.
#[derive(Clone)]
pub struct flipko_rng(pub(crate) Rng);

/// A position without a history: cheap to copy, and never allocating in a move. In Go it knows
/// capture, suicide and simple ko, but neither superko nor the end of the game.
#[derive(Clone)]
pub struct flipko_position(Position);

/// Generator number `stream` for `seed`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn flipko_rng_new(
    seed: u64,
    stream: u64,
    out: *mut *mut flipko_rng,
) -> flipko_status {
    // SAFETY: the header's conventions.
    guard(|| unsafe { create(out, || Ok(flipko_rng(Rng::stream(seed, stream)))) })
}

/// An independent copy of a generator.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn flipko_rng_clone(
    rng: *const flipko_rng,
    out: *mut *mut flipko_rng,
) -> flipko_status {
    // SAFETY: the header's conventions.
    guard(|| unsafe { create(out, || Ok(get(rng, "rng")?.clone())) })
}

/// Frees a generator.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn flipko_rng_free(rng: *mut flipko_rng) {
    // SAFETY: the header's conventions.
    unsafe { free(rng) }
}

/// The position of a game as it stands.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn flipko_position_new(
    game: *const flipko_game,
    out: *mut *mut flipko_position,
) -> flipko_status {
    // SAFETY: the header's conventions.
    guard(|| unsafe { create(out, || Ok(flipko_position(get(game, "game")?.0.position()))) })
}

/// An independent copy of a position.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn flipko_position_clone(
    position: *const flipko_position,
    out: *mut *mut flipko_position,
) -> flipko_status {
    // SAFETY: the header's conventions.
    guard(|| unsafe { create(out, || Ok(get(position, "position")?.clone())) })
}

/// Frees a position.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn flipko_position_free(position: *mut flipko_position) {
    // SAFETY: the header's conventions.
    unsafe { free(position) }
}

/// Makes `position` equal to `source`, without allocating.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn flipko_position_copy(
    position: *mut flipko_position,
    source: *const flipko_position,
) -> flipko_status {
    guard(|| {
        // SAFETY: the header's conventions.
        let (source, position) =
            unsafe { (get(source, "source")?.0, &mut get_mut(position, "position")?.0) };
        *position = source;
        Ok(())
    })
}

/// The turn, the hash and so on.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn flipko_position_state(
    position: *const flipko_position,
    out: *mut flipko_state,
) -> flipko_status {
    // SAFETY: the header's conventions.
    guard(|| unsafe { report(out, (&get(position, "position")?.0).into()) })
}

/// The board.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn flipko_position_board(
    position: *const flipko_position,
    out: *mut i8,
    capacity: usize,
    needed: *mut usize,
) -> flipko_status {
    guard(|| {
        // SAFETY: the header's conventions.
        let (position, out) =
            unsafe { (&get(position, "position")?.0, Buffer::new(out, capacity, needed)?) };
        out.fill(values::board(*position))
    })
}

/// Plays a move for the player to move.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn flipko_position_play(
    position: *mut flipko_position,
    action: i32,
) -> flipko_status {
    guard(|| {
        // SAFETY: the header's conventions.
        let position = unsafe { &mut get_mut(position, "position")?.0 };
        Ok(position.play(move_of(position.size(), action))?)
    })
}

/// Like flipko_game_replay.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn flipko_position_replay(
    position: *mut flipko_position,
    actions: *const i32,
    len: usize,
    played: *mut usize,
) -> flipko_status {
    guard(|| {
        // SAFETY: the header's conventions.
        let (position, actions) =
            unsafe { (&mut get_mut(position, "position")?.0, array(actions, len, "actions")?) };
        let size = position.size();
        let result = position.replay(actions.iter().map(move |&action| move_of(size, action)));
        // SAFETY: the header's conventions.
        unsafe { replayed(result, len, played) }
    })
}

/// Like flipko_game_legal_mask.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn flipko_position_legal_mask(
    position: *const flipko_position,
    out: *mut u8,
    capacity: usize,
    needed: *mut usize,
) -> flipko_status {
    guard(|| {
        // SAFETY: the header's conventions.
        let (position, out) =
            unsafe { (&get(position, "position")?.0, Buffer::new(out, capacity, needed)?) };
        Ok(position.legal_mask(out.take(position.size().area() + 1)?)?)
    })
}

/// Like flipko_game_random_move.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn flipko_position_random_move(
    position: *const flipko_position,
    rng: *mut flipko_rng,
    out: *mut i32,
) -> flipko_status {
    guard(|| {
        // SAFETY: the header's conventions.
        let (position, rng, out) = unsafe {
            (&get(position, "position")?.0, &mut get_mut(rng, "rng")?.0, place(out, "out")?)
        };
        out.write(action(position.size(), position.random_move(rng).ok_or(IllegalMove::GameOver)?));
        Ok(())
    })
}

/// Turns or mirrors the position in place.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn flipko_position_transform(
    position: *mut flipko_position,
    symmetry: i32,
) -> flipko_status {
    guard(|| {
        // SAFETY: the header's conventions.
        let position = unsafe { &mut get_mut(position, "position")?.0 };
        *position = position.transformed(SYMMETRY.value(symmetry)?);
        Ok(())
    })
}

/// Like flipko_game_canonical.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn flipko_position_canonical(
    position: *const flipko_position,
    out: *mut i32,
) -> flipko_status {
    guard(|| {
        // SAFETY: the header's conventions.
        let (position, out) = unsafe { (&get(position, "position")?.0, place(out, "out")?) };
        out.write(SYMMETRY.code(position.canonical().1));
        Ok(())
    })
}

/// Plays `len` random games to the end, game i with stream i of `seed`. `moves` receives their
/// lengths, and `margins` Black's count minus White's: discs, or the area with every stone alive
/// and no komi. A game of Go ends at two passes, or at four moves for each point.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn flipko_position_playouts(
    position: *const flipko_position,
    seed: u64,
    moves: *mut u32,
    margins: *mut i32,
    len: usize,
) -> flipko_status {
    guard(|| {
        // SAFETY: the header's conventions.
        let (position, moves, margins) = unsafe {
            (
                &get(position, "position")?.0,
                array_mut(moves, len, "moves")?,
                array_mut(margins, len, "margins")?,
            )
        };
        let mut results = Vec::new();
        results.try_reserve_exact(len).map_err(Failure::invalid)?;
        results.resize(len, Playout::default());
        position.playouts(seed, &mut results);
        for ((moves, margin), result) in moves.iter_mut().zip(margins).zip(results) {
            (*moves, *margin) = (result.moves, result.margin);
        }
        Ok(())
    })
}
