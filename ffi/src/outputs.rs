//! The arrays that a batch or a forest fills.

use std::ffi::c_void;

use flipko_core::{Error, batch::Outputs, features::Features};

use crate::{
    features::planes,
    pointers::{offer, output},
    sized::{self, sized},
    status::Outcome,
};

/// The caller's arrays, each with the games one after another. One of length 0 is skipped.
#[repr(C)]
#[derive(Clone, Copy, Default)]
pub struct flipko_batch_outputs {
    /// The sizeof this struct.
    pub struct_size: u32,
    /// 0.
    pub reserved: u32,
    /// Each game's planes, as flipko_game_features gives them for the player to move.
    pub planes: *mut c_void,
    /// The size of `planes` in bytes, whatever its elements are.
    pub planes_len: usize,
    /// Each game's legal mask. A finished game has no legal action.
    pub masks: *mut u8,
    /// The elements of `masks`.
    pub masks_len: usize,
    /// Black's and White's: 1 and -1 by the verdict, on the step that ends a game, and otherwise 0.
    /// A game that is truncated has no verdict.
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
    /// Black's lead by flipko_game_settle in a game that is terminated or truncated, otherwise 0.
    pub margins: *mut f32,
    /// The elements of `margins`.
    pub margins_len: usize,
    /// A board for each game, with the owners by that count.
    pub owners: *mut i8,
    /// The elements of `owners`.
    pub owners_len: usize,
    /// Each game's global inputs, as flipko_game_globals gives them for the player to move.
    pub globals: *mut f32,
    /// The elements of `globals`.
    pub globals_len: usize,
}

sized!(flipko_batch_outputs: turns_len, margins_len, owners_len, globals_len);

/// The arrays that C passed; none for null.
pub(crate) unsafe fn outputs_of<'a>(
    given: *const flipko_batch_outputs,
    features: Features,
) -> Outcome<Outputs<'a>> {
    // SAFETY: the caller's promise, which covers the arrays in the struct.
    unsafe {
        let given = sized::options(given, "outputs")?.unwrap_or_default();
        let mut out = Outputs::default();
        out.planes = planes(given.planes, given.planes_len, features)?;
        out.masks = output(given.masks, given.masks_len, "masks")?;
        out.rewards = output(given.rewards, given.rewards_len, "rewards")?;
        out.terminated = output(given.terminated, given.terminated_len, "terminated")?;
        out.truncated = output(given.truncated, given.truncated_len, "truncated")?;
        out.turns = output(given.turns, given.turns_len, "turns")?;
        out.margins = output(given.margins, given.margins_len, "margins")?;
        out.owners = output(given.owners, given.owners_len, "owners")?;
        out.globals = output(given.globals, given.globals_len, "globals")?;
        Ok(out)
    }
}

/// Tells through `refused`, which may be null, the index of an illegal action.
pub(crate) unsafe fn stepped(result: Result<(), Error>, refused: *mut usize) -> Outcome {
    if let Err(Error::IllegalAction { index, .. }) = result {
        // SAFETY: the caller's promise.
        unsafe { offer(refused, index) };
    }
    Ok(result?)
}
