//! Many games stepped by one call.

use flipko_core::{
    Game,
    batch::{Batch, Options},
};

use crate::{
    features::{self, flipko_features},
    game::{flipko_game, games},
    interrupt::guard_long,
    outputs::{flipko_batch_outputs, outputs_of, stepped},
    pointers::{Buffer, array, create, free, get, get_mut, output, place},
    sized::{self, sized},
    status::{FLIPKO_END, Failure, Outcome, flipko_status, guard},
    values::{FLAG, positive, threads},
};

/// Games of one kind and size that advance together.
pub struct flipko_batch(Batch);

/// How a batch behaves.
#[repr(C)]
#[derive(Clone, Copy, Default)]
pub struct flipko_batch_options {
    /// The sizeof this struct.
    pub struct_size: u32,
    /// The moves after which a game is truncated, with no result; 0 means twice the number of points.
    pub max_moves: i32,
    /// 1 if a finished game starts again in the same step. The rewards and flags are then the
    /// finished game's, and the rest is the new one's.
    pub auto_reset: i32,
    /// The threads to use, or FLIPKO_ALL_CORES; 0 means 1. Results do not depend on it.
    pub threads: i32,
    /// The seed of flipko_batch_random_actions.
    pub seed: u64,
    /// 1 if the estimate decides the dead stones, under any rules. A game that has stopped then comes
    /// with them marked.
    pub estimate: i32,
    /// 0.
    pub reserved: u32,
}

sized!(flipko_batch_options: seed, reserved);

unsafe fn new(
    starts: &[&Game],
    len: usize,
    given: *const flipko_batch_options,
) -> Outcome<flipko_batch> {
    // SAFETY: the caller's promise.
    let given = unsafe { sized::options(given, "options")? }.unwrap_or_default();
    let mut options = Options::default();
    options.max_moves = positive(given.max_moves, "max_moves")?;
    options.auto_reset = FLAG.value(given.auto_reset)?;
    options.threads = threads(given.threads)?;
    options.estimate = FLAG.value(given.estimate)?;
    options.seed = given.seed;
    Ok(flipko_batch(Batch::from_starts(starts, len, options)?))
}

/// `len` copies of `start`, with its rules and its history.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn flipko_batch_new(
    start: *const flipko_game,
    len: usize,
    options: *const flipko_batch_options,
    out: *mut *mut flipko_batch,
) -> flipko_status {
    guard_long(|| create(out, || new(&[get(start, "start")?.game()], len, options)))
}

/// `len` games that take the `starts_len` starts in turn, each with its own rules and history.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn flipko_batch_new_from(
    starts: *const *const flipko_game,
    starts_len: usize,
    len: usize,
    options: *const flipko_batch_options,
    out: *mut *mut flipko_batch,
) -> flipko_status {
    guard_long(|| create(out, || new(&games(starts, starts_len)?, len, options)))
}

/// Frees a batch.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn flipko_batch_free(batch: *mut flipko_batch) {
    free(batch)
}

/// Chooses the planes of all later outputs.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn flipko_batch_set_features(
    batch: *mut flipko_batch,
    features: *const flipko_features,
) -> flipko_status {
    guard(|| Ok(get_mut(batch, "batch")?.0.set_features(features::read(features)?)?))
}

/// The features of its outputs, which a saved batch keeps.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn flipko_batch_features(
    batch: *const flipko_batch,
    out: *mut flipko_features,
) -> flipko_status {
    guard(|| sized::report(out, get(batch, "batch")?.0.features().into()))
}

/// The number of games.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn flipko_batch_len(
    batch: *const flipko_batch,
    out: *mut usize,
) -> flipko_status {
    guard(|| {
        let batch = &get(batch, "batch")?.0;
        let out = place(out, "out")?;
        out.write(batch.len());
        Ok(())
    })
}

/// Puts every game back to its start, and fills `outputs`, which may be null.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn flipko_batch_reset(
    batch: *mut flipko_batch,
    outputs: *const flipko_batch_outputs,
) -> flipko_status {
    guard(|| {
        let batch = &mut get_mut(batch, "batch")?.0;
        Ok(batch.reset(outputs_of(outputs, batch.features())?)?)
    })
}

/// Puts the games at the `len` indices back to their starts, and fills their rows of `outputs`,
/// which are for the whole batch and may be null.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn flipko_batch_reset_games(
    batch: *mut flipko_batch,
    indices: *const usize,
    len: usize,
    outputs: *const flipko_batch_outputs,
) -> flipko_status {
    guard(|| {
        let batch = &mut get_mut(batch, "batch")?.0;
        let indices = array(indices, len, "indices")?;
        Ok(batch.reset_games(indices, outputs_of(outputs, batch.features())?)?)
    })
}

/// Plays one action in each of the `len` games, and fills `outputs`, which may be null. A finished
/// game ignores its action. If any other is illegal no game moves, and `refused`, which may be
/// null, receives the first such game's index.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn flipko_batch_step(
    batch: *mut flipko_batch,
    actions: *const i32,
    len: usize,
    outputs: *const flipko_batch_outputs,
    refused: *mut usize,
) -> flipko_status {
    guard(|| {
        let batch = &mut get_mut(batch, "batch")?.0;
        let actions = array(actions, len, "actions")?;
        stepped(batch.step(actions, outputs_of(outputs, batch.features())?), refused)
    })
}

/// Fills `outputs` again, as the calls so far have left them.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn flipko_batch_observe(
    batch: *const flipko_batch,
    outputs: *const flipko_batch_outputs,
) -> flipko_status {
    guard(|| {
        let batch = &get(batch, "batch")?.0;
        Ok(batch.observe(outputs_of(outputs, batch.features())?)?)
    })
}

/// Draws an action for each of the `len` games, uniformly from its mask. A finished game gets the
/// pass.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn flipko_batch_random_actions(
    batch: *mut flipko_batch,
    actions: *mut i32,
    len: usize,
) -> flipko_status {
    guard(|| Ok(get_mut(batch, "batch")?.0.random_actions(output(actions, len, "actions")?)?))
}

/// Game `index` as it stands, with its whole history.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn flipko_batch_game(
    batch: *const flipko_batch,
    index: usize,
    out: *mut *mut flipko_game,
) -> flipko_status {
    guard(|| create(out, || Ok(flipko_game::new(get(batch, "batch")?.0.game(index)?))))
}

/// Puts a copy of `game` in place of game `index`, and fills that row of `outputs`, which are for
/// the whole batch and may be null. The limit on moves counts from here. A reset still leads to the
/// old start.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn flipko_batch_set_game(
    batch: *mut flipko_batch,
    index: usize,
    game: *const flipko_game,
    outputs: *const flipko_batch_outputs,
) -> flipko_status {
    guard(|| {
        let batch = &mut get_mut(batch, "batch")?.0;
        let game = get(game, "game")?.game();
        Ok(batch.set_game(index, game, outputs_of(outputs, batch.features())?)?)
    })
}

/// The indices at which the last step finished a game, in rising order.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn flipko_batch_finished(
    batch: *const flipko_batch,
    out: *mut usize,
    capacity: usize,
    needed: *mut usize,
) -> flipko_status {
    guard(|| Buffer::new(out, capacity, needed)?.fill(get(batch, "batch")?.0.finished()))
}

/// The game that the last step finished at `index`, with its whole history, even if it has been
/// reset automatically; FLIPKO_END if there is none.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn flipko_batch_finished_game(
    batch: *const flipko_batch,
    index: usize,
    out: *mut *mut flipko_game,
) -> flipko_status {
    let none =
        || Failure::new(FLIPKO_END, format_args!("the last step did not finish game {index}"));
    guard(|| {
        create(out, || {
            get(batch, "batch")?.0.finished_game(index)?.map(flipko_game::new).ok_or_else(none)
        })
    })
}

/// All that the batch knows, as bytes that every later release loads.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn flipko_batch_save(
    batch: *const flipko_batch,
    out: *mut u8,
    capacity: usize,
    needed: *mut usize,
) -> flipko_status {
    guard(|| Buffer::new(out, capacity, needed)?.copy(&get(batch, "batch")?.0.save()?))
}

/// The batch that goes on exactly where the one that gave these `len` bytes stood.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn flipko_batch_load(
    bytes: *const u8,
    len: usize,
    out: *mut *mut flipko_batch,
) -> flipko_status {
    guard_long(|| create(out, || Ok(flipko_batch(Batch::load(array(bytes, len, "bytes")?)?))))
}
