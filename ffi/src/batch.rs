//! Many games stepped by one call.

use flipko_core::{
    Error,
    batch::{Batch, Options, Outputs},
};

use crate::{
    game::flipko_game,
    pointers::{self, Sized32, array, array_mut, create, free, get, get_mut, offer},
    status::{Outcome, flipko_status, guard},
    values::{FLAG, count, threads},
};

/// Copies of one game that advance together.
pub struct flipko_batch(Batch);

/// How a batch behaves.
#[repr(C)]
#[derive(Clone, Copy, Default)]
pub struct flipko_batch_options {
    /// The sizeof this struct.
    pub struct_size: u32,
    /// The moves after which a game is truncated; 0 means twice the number of points.
    pub max_moves: i32,
    /// 1 if a finished game starts again in the same step. The rewards and flags are then the
    /// finished game's, and the rest is the new one's.
    pub auto_reset: i32,
    /// The threads to use, or FLIPKO_ALL_CORES; 0 means 1. Results do not depend on it.
    pub threads: i32,
    /// The seed of flipko_batch_random_actions.
    pub seed: u64,
}

// SAFETY: it starts with `struct_size` and has no padding.
unsafe impl Sized32 for flipko_batch_options {}

/// The caller's arrays, each with the games one after another. One of length 0 is skipped.
#[repr(C)]
#[derive(Clone, Copy, Default)]
pub struct flipko_batch_outputs {
    /// The sizeof this struct.
    pub struct_size: u32,
    /// 0.
    pub reserved: u32,
    /// Each game's planes, as flipko_game_planes gives them for the player to move.
    pub planes: *mut u8,
    /// The elements of `planes`.
    pub planes_len: usize,
    /// Each game's legal mask. A finished game has no legal action.
    pub masks: *mut u8,
    /// The elements of `masks`.
    pub masks_len: usize,
    /// Black's and White's: 1 and -1 on the step that finishes a game, otherwise 0.
    pub rewards: *mut f32,
    /// The elements of `rewards`.
    pub rewards_len: usize,
    /// 1 if the rules have ended the game.
    pub terminated: *mut u8,
    /// The elements of `terminated`.
    pub terminated_len: usize,
    /// 1 if the limit on moves has ended it.
    pub truncated: *mut u8,
    /// The elements of `truncated`.
    pub truncated_len: usize,
    /// The player to move.
    pub turns: *mut i8,
    /// The elements of `turns`.
    pub turns_len: usize,
}

// SAFETY: it starts with `struct_size` and has no padding.
unsafe impl Sized32 for flipko_batch_outputs {}

unsafe fn read_outputs<'a>(given: *const flipko_batch_outputs) -> Outcome<Outputs<'a>> {
    let mut outputs = Outputs::default();
    // SAFETY: the caller's promise, which covers the arrays in the struct.
    unsafe {
        let given = pointers::options(given, "outputs")?.unwrap_or_default();
        outputs.planes = array_mut(given.planes, given.planes_len, "planes")?;
        outputs.masks = array_mut(given.masks, given.masks_len, "masks")?;
        outputs.rewards = array_mut(given.rewards, given.rewards_len, "rewards")?;
        outputs.terminated = array_mut(given.terminated, given.terminated_len, "terminated")?;
        outputs.truncated = array_mut(given.truncated, given.truncated_len, "truncated")?;
        outputs.turns = array_mut(given.turns, given.turns_len, "turns")?;
    }
    Ok(outputs)
}

/// `len` copies of `start`, with its rules and its history.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn flipko_batch_new(
    start: *const flipko_game,
    len: usize,
    options: *const flipko_batch_options,
    out: *mut *mut flipko_batch,
) -> flipko_status {
    guard(|| {
        // SAFETY: the header's conventions.
        let (start, given) = unsafe {
            (&get(start, "start")?.0, pointers::options(options, "options")?.unwrap_or_default())
        };
        let mut options = Options::default();
        options.max_moves = Some(count(given.max_moves, "max_moves")?).filter(|&moves| moves > 0);
        options.auto_reset = FLAG.value(given.auto_reset)?;
        (options.threads, options.seed) = (threads(given.threads)?, given.seed);
        // SAFETY: the header's conventions.
        unsafe { create(out, || Ok(flipko_batch(Batch::new(start, len, options)?))) }
    })
}

/// Frees a batch.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn flipko_batch_free(batch: *mut flipko_batch) {
    // SAFETY: the header's conventions.
    unsafe { free(batch) }
}

/// Puts every game back to the start, and fills `outputs`, which may be null.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn flipko_batch_reset(
    batch: *mut flipko_batch,
    outputs: *const flipko_batch_outputs,
) -> flipko_status {
    // SAFETY: the header's conventions.
    guard(|| unsafe { Ok(get_mut(batch, "batch")?.0.reset(read_outputs(outputs)?)?) })
}

/// Plays one action in each of the `len` games, and fills `outputs`, which may be null. A finished
/// game ignores its action. If any other is illegal no game moves, and `refused`, which may be
/// null, receives the first such game's index. Go is counted by area, with every stone alive.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn flipko_batch_step(
    batch: *mut flipko_batch,
    actions: *const i32,
    len: usize,
    outputs: *const flipko_batch_outputs,
    refused: *mut usize,
) -> flipko_status {
    guard(|| {
        // SAFETY: the header's conventions.
        let (batch, actions, outputs) = unsafe {
            (
                &mut get_mut(batch, "batch")?.0,
                array(actions, len, "actions")?,
                read_outputs(outputs)?,
            )
        };
        let result = batch.step(actions, outputs);
        if let Err(Error::IllegalAction { index, .. }) = result {
            // SAFETY: the header's conventions.
            unsafe { offer(refused, index) };
        }
        Ok(result?)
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
    // SAFETY: the header's conventions.
    guard(|| unsafe {
        Ok(get_mut(batch, "batch")?.0.random_actions(array_mut(actions, len, "actions")?)?)
    })
}
