//! Many search trees, grown by one call.

use flipko_core::{
    Out,
    forest::{Forest, Options},
};

use crate::{
    features::{self, flipko_features},
    game::{flipko_game, games},
    interrupt::guard_long,
    outputs::{flipko_batch_outputs, outputs_of, stepped},
    pointers::{array, create, free, get, get_mut, output, place},
    sized::{self, sized},
    status::{flipko_status, guard},
    values::{self, FLAG},
};

/// Search trees over games of one kind and size. A node is a number, which stays the same while the
/// node lives and never names another. Its low 32 bits are a place below the most nodes that the
/// forest has ever held. A stale or unknown node is FLIPKO_INVALID_ARGUMENT.
pub struct flipko_forest(Forest);

/// How a forest behaves.
#[repr(C)]
#[derive(Clone, Copy, Default)]
pub struct flipko_forest_options {
    /// The sizeof this struct.
    pub struct_size: u32,
    /// The moves, since its tree was planted, at which a node is truncated; 0 means twice the number
    /// of points.
    pub max_moves: i32,
    /// 1 if the estimate decides the dead stones, under any rules. A game that has stopped then comes
    /// with them marked.
    pub estimate: i32,
    /// The threads to use, or FLIPKO_ALL_CORES; 0 means 1. Results do not depend on it.
    pub threads: i32,
}

sized!(flipko_forest_options: threads);

/// A tree for each of the `len` games, with its rules and history; node i is `games[i]`. `threads`
/// may be FLIPKO_ALL_CORES, and results do not depend on it.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn flipko_forest_new(
    games: *const *const flipko_game,
    len: usize,
    threads: i32,
    out: *mut *mut flipko_forest,
) -> flipko_status {
    guard_long(|| {
        let games = self::games(games, len)?;
        create(out, || Ok(flipko_forest(Forest::new(&games, values::threads(threads)?)?)))
    })
}

/// flipko_forest_new, with all the `options`, which may be null.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn flipko_forest_new_with(
    games: *const *const flipko_game,
    len: usize,
    options: *const flipko_forest_options,
    out: *mut *mut flipko_forest,
) -> flipko_status {
    guard_long(|| {
        let games = self::games(games, len)?;
        let given = sized::options(options, "options")?.unwrap_or_default();
        let mut options = Options::default();
        options.max_moves = values::positive(given.max_moves, "max_moves")?;
        options.estimate = FLAG.value(given.estimate)?;
        options.threads = values::threads(given.threads)?;
        create(out, || Ok(flipko_forest(Forest::with_options(&games, options)?)))
    })
}

/// Frees a forest.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn flipko_forest_free(forest: *mut flipko_forest) {
    free(forest)
}

/// Chooses the planes of all later outputs.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn flipko_forest_set_features(
    forest: *mut flipko_forest,
    features: *const flipko_features,
) -> flipko_status {
    guard(|| Ok(get_mut(forest, "forest")?.0.set_features(features::read(features)?)?))
}

/// Plants a tree for each of `len` more games. `nodes` receives their roots.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn flipko_forest_add(
    forest: *mut flipko_forest,
    games: *const *const flipko_game,
    len: usize,
    nodes: *mut u64,
) -> flipko_status {
    guard_long(|| {
        let forest = &mut get_mut(forest, "forest")?.0;
        let mut nodes: Out<'_, u64> = output(nodes, len, "nodes")?;
        nodes.push(&forest.add(&self::games(games, len)?)?);
        Ok(())
    })
}

/// The number of nodes.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn flipko_forest_len(
    forest: *const flipko_forest,
    out: *mut usize,
) -> flipko_status {
    guard(|| {
        let forest = &get(forest, "forest")?.0;
        let out = place(out, "out")?;
        out.write(forest.len());
        Ok(())
    })
}

/// Makes a new node for each of `len` parents and actions. `nodes` receives them, and `outputs`,
/// which may be null, their rows. If an action is illegal nothing changes, and `refused`, which may
/// be null, receives the first such index.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn flipko_forest_expand(
    forest: *mut flipko_forest,
    parents: *const u64,
    actions: *const i32,
    len: usize,
    nodes: *mut u64,
    outputs: *const flipko_batch_outputs,
    refused: *mut usize,
) -> flipko_status {
    guard(|| {
        let forest = &mut get_mut(forest, "forest")?.0;
        let parents = array(parents, len, "parents")?;
        let actions = array(actions, len, "actions")?;
        let nodes = output(nodes, len, "nodes")?;
        stepped(
            forest.expand(parents, actions, nodes, outputs_of(outputs, forest.features())?),
            refused,
        )
    })
}

/// Fills `outputs` with a row for each of `len` nodes. A node whose game is over is terminated and
/// has its rewards, as in a batch. One at the limit on moves is truncated. Neither can be expanded.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn flipko_forest_observe(
    forest: *const flipko_forest,
    nodes: *const u64,
    len: usize,
    outputs: *const flipko_batch_outputs,
) -> flipko_status {
    guard(|| {
        let forest = &get(forest, "forest")?.0;
        Ok(forest.observe(array(nodes, len, "nodes")?, outputs_of(outputs, forest.features())?)?)
    })
}

/// The game that leads to `node`, with its whole history.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn flipko_forest_game(
    forest: *const flipko_forest,
    node: u64,
    out: *mut *mut flipko_game,
) -> flipko_status {
    guard(|| create(out, || Ok(flipko_game::new(get(forest, "forest")?.0.game(node)?))))
}

/// Keeps the `len` nodes and all below them, under the same numbers, and frees the rest.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn flipko_forest_reroot(
    forest: *mut flipko_forest,
    nodes: *const u64,
    len: usize,
) -> flipko_status {
    guard(|| Ok(get_mut(forest, "forest")?.0.reroot(array(nodes, len, "nodes")?)?))
}
