//! Uniform random games from a position, many at once.

use flipko_core::rollouts::{Options, Outputs, max_moves};

use crate::{
    interrupt::guard_long,
    pointers::{get, output, place},
    position::flipko_position,
    sized::{self, sized},
    status::{flipko_status, guard},
    values::threads,
};

/// How random games are played.
#[repr(C)]
#[derive(Clone, Copy, Default)]
pub struct flipko_rollout_options {
    /// The sizeof this struct.
    pub struct_size: u32,
    /// The threads to use, or FLIPKO_ALL_CORES; 0 means 1. Results do not depend on it.
    pub threads: i32,
    /// Game i depends on this, the position and i alone, on every machine.
    pub seed: u64,
}

sized!(flipko_rollout_options: seed);

/// The caller's arrays. One of length 0 is skipped.
#[repr(C)]
#[derive(Clone, Copy, Default)]
pub struct flipko_rollout_outputs {
    /// The sizeof this struct.
    pub struct_size: u32,
    /// 0.
    pub reserved: u32,
    /// For each game, the moves played, passes included.
    pub moves: *mut u32,
    /// The elements of `moves`.
    pub moves_len: usize,
    /// For each game, Black's count minus White's, as flipko_position_count counts.
    pub margins: *mut i32,
    /// The elements of `margins`.
    pub margins_len: usize,
    /// For each point, its mean owner by that count, from 1 for Black to -1 for White.
    pub owners: *mut f32,
    /// The elements of `owners`.
    pub owners_len: usize,
    /// For each game, flipko_position_max_moves elements: its actions, and then -1.
    pub actions: *mut i32,
    /// The elements of `actions`.
    pub actions_len: usize,
    /// For each game, its last board.
    pub boards: *mut i8,
    /// The elements of `boards`.
    pub boards_len: usize,
}

sized!(flipko_rollout_outputs: boards_len);

/// The most moves of a random game: four for each point in Go, and two in Reversi.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn flipko_position_max_moves(
    position: *const flipko_position,
    out: *mut usize,
) -> flipko_status {
    guard(|| {
        let position = get(position, "position")?.searched.plain();
        let out = place(out, "out")?;
        out.write(max_moves(position.kind(), position.size()));
        Ok(())
    })
}

/// Plays `count` random games to the end, and fills `outputs`. Each move is drawn uniformly from
/// those that flipko_position_random_move draws from. From the position of a game that was over,
/// none has a move.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn flipko_position_rollouts(
    position: *const flipko_position,
    count: usize,
    options: *const flipko_rollout_options,
    outputs: *const flipko_rollout_outputs,
) -> flipko_status {
    guard_long(|| {
        let position = get(position, "position")?;
        let given = sized::options(options, "options")?.unwrap_or_default();
        let mut options = Options::default();
        options.is_over = position.is_at_end();
        options.seed = given.seed;
        options.threads = threads(given.threads)?;

        let given = sized::options(outputs, "outputs")?.unwrap_or_default();
        let mut out = Outputs::default();
        out.moves = output(given.moves, given.moves_len, "moves")?;
        out.margins = output(given.margins, given.margins_len, "margins")?;
        out.owners = output(given.owners, given.owners_len, "owners")?;
        out.actions = output(given.actions, given.actions_len, "actions")?;
        out.boards = output(given.boards, given.boards_len, "boards")?;
        Ok(position.searched.plain().rollouts(count, options, out)?)
    })
}
