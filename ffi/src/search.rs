//! Tree search for many games at once, with the network left to the caller.

use std::ffi::c_void;

use flipko_core::{
    Error, Out,
    search::{Found, Method, Options, Search},
};

use crate::{
    features::{self, flipko_features},
    game::{flipko_game, games},
    interrupt::guard_long,
    outputs::{flipko_batch_outputs, outputs_of, stepped},
    pointers::{array, create, free, get, get_mut, output, place},
    sized::{self, sized},
    status::{FLIPKO_NULL_POINTER, Failure, Outcome, flipko_status, guard},
    values::{self, Codes, FLAG, positive},
};

/// A search tree for each of some games of one kind and size.
pub struct flipko_search(Search);

/// A method of search: AlphaZero's upper bound.
pub const FLIPKO_METHOD_PUCT: i32 = 0;
/// A method of search: Gumbel sampling with sequential halving.
pub const FLIPKO_METHOD_GUMBEL: i32 = 1;

const METHOD: Codes<Method> = Codes(
    "a method of search",
    &[(FLIPKO_METHOD_PUCT, Method::Puct), (FLIPKO_METHOD_GUMBEL, Method::Gumbel)],
);

/// How a search behaves. All zeros give PUCT's strongest moves. For self-play, set `auto_reset` to 1,
/// and `noise` to 0.25 and `temperature` to 1, or with Gumbel `gumbel_scale` to 1.
#[repr(C)]
#[derive(Clone, Copy, Default)]
pub struct flipko_search_options {
    /// The sizeof this struct.
    pub struct_size: u32,
    /// A FLIPKO_METHOD_ value.
    pub method: i32,
    /// Tree i depends on this, its game, i and the network alone.
    pub seed: u64,
    /// The most leaves that one tree hands out at once; 0 means 1. Virtual loss keeps them apart.
    pub leaves: i32,
    /// 1 to show each leaf under a random symmetry, which is undone on its logits.
    pub symmetries: i32,
    /// 1 to replace a game that ends with its start.
    pub auto_reset: i32,
    /// As in flipko_forest_options.
    pub max_moves: i32,
    /// As in flipko_forest_options.
    pub estimate: i32,
    /// The threads that make positions and planes, or FLIPKO_ALL_CORES; 0 means 1.
    pub threads: i32,
    /// PUCT: the weight of the priors against the values; 0 means 1.25.
    pub exploration: f64,
    /// PUCT: the share of Dirichlet noise in the root's priors, from 0 to 1.
    pub noise: f64,
    /// PUCT: the noise's concentration; 0 means 10 divided by the number of legal moves.
    pub alpha: f64,
    /// PUCT: an action is drawn by its visits to the power of 1 over this. With 0 it is the most visited.
    pub temperature: f64,
    /// PUCT: the moves of each game after which the temperature is 0; 0 for never.
    pub temperature_moves: i32,
    /// Gumbel: the most actions that halving starts from; 0 means 16.
    pub considered: i32,
    /// Gumbel: the scale of the noise on the root's logits.
    pub gumbel_scale: f64,
}

sized!(flipko_search_options: gumbel_scale);

impl flipko_search_options {
    fn read(&self) -> Outcome<Options> {
        let nonzero = |number: f64| (number != 0.0).then_some(number);
        let mut options = Options::default();
        options.method = METHOD.value(self.method)?;
        options.seed = self.seed;
        options.leaves = positive(self.leaves, "leaves")?.unwrap_or(options.leaves);
        options.symmetries = FLAG.value(self.symmetries)?;
        options.auto_reset = FLAG.value(self.auto_reset)?;
        options.forest.max_moves = positive(self.max_moves, "max_moves")?;
        options.forest.estimate = FLAG.value(self.estimate)?;
        options.forest.threads = values::threads(self.threads)?;
        options.exploration = nonzero(self.exploration).unwrap_or(options.exploration);
        options.noise = self.noise;
        options.alpha = nonzero(self.alpha);
        options.temperature = self.temperature;
        options.temperature_moves = positive(self.temperature_moves, "temperature_moves")?;
        options.considered = positive(self.considered, "considered")?.unwrap_or(options.considered);
        options.gumbel_scale = self.gumbel_scale;
        Ok(options)
    }
}

/// The caller's arrays for what a search has found, with a row for each game. One of length 0 is
/// skipped. A game that has stopped has the action -1, no policy, and its reward as the value.
#[repr(C)]
#[derive(Clone, Copy, Default)]
pub struct flipko_found_outputs {
    /// The sizeof this struct.
    pub struct_size: u32,
    /// 0.
    pub reserved: u32,
    /// The action to play.
    pub actions: *mut i32,
    /// The elements of `actions`.
    pub actions_len: usize,
    /// The policy to train on: a share for each action, which add up to 1.
    pub policies: *mut f32,
    /// The elements of `policies`.
    pub policies_len: usize,
    /// The root's value for the player to move: the mean of its simulations, or with Gumbel by the policy.
    pub values: *mut f32,
    /// The elements of `values`.
    pub values_len: usize,
    /// The visits of each action, with those that were kept from the move before.
    pub visits: *mut u32,
    /// The elements of `visits`.
    pub visits_len: usize,
}

sized!(flipko_found_outputs: visits_len);

/// Fills all the arrays or none.
unsafe fn report_found(found: &Found, outputs: *const flipko_found_outputs) -> Outcome {
    unsafe fn fitting<'a, T: Copy>(
        at: *mut T,
        len: usize,
        name: &'static str,
        values: &[T],
    ) -> Outcome<Out<'a, T>> {
        flipko_core::internal::check_len_or_empty(name, len, values.len())?;
        // SAFETY: the caller's promise.
        unsafe { output(at, len, name) }
    }
    // SAFETY: the caller's promise, which covers the arrays in the struct.
    unsafe {
        let out = sized::options(outputs, "outputs")?.unwrap_or_default();
        let mut actions = fitting(out.actions, out.actions_len, "actions", &found.actions)?;
        let mut policies = fitting(out.policies, out.policies_len, "policies", &found.policies)?;
        let mut values = fitting(out.values, out.values_len, "values", &found.values)?;
        let mut visits = fitting(out.visits, out.visits_len, "visits", &found.visits)?;
        actions.push(&found.actions);
        policies.push(&found.policies);
        values.push(&found.values);
        visits.push(&found.visits);
    }
    Ok(())
}

/// A tree for each of the `len` games. `options` may be null.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn flipko_search_new(
    games: *const *const flipko_game,
    len: usize,
    options: *const flipko_search_options,
    out: *mut *mut flipko_search,
) -> flipko_status {
    guard_long(|| {
        let games = self::games(games, len)?;
        let options = sized::options(options, "options")?.unwrap_or_default().read()?;
        create(out, || Ok(flipko_search(Search::new(&games, options)?)))
    })
}

/// Frees a search.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn flipko_search_free(search: *mut flipko_search) {
    free(search)
}

/// Chooses the planes of all later outputs.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn flipko_search_set_features(
    search: *mut flipko_search,
    features: *const flipko_features,
) -> flipko_status {
    guard(|| Ok(get_mut(search, "search")?.0.set_features(features::read(features)?)?))
}

/// A network. It reads the `rows` of `leaves`, and writes `logits` and `values` as
/// flipko_search_backup takes them. It returns 0, or anything else to stop the search. It must not
/// use that search.
pub type flipko_evaluate = Option<
    unsafe extern "C" fn(
        context: *mut c_void,
        rows: usize,
        leaves: *const flipko_batch_outputs,
        logits: *mut f32,
        values: *mut f32,
    ) -> i32,
>;

/// Adds `simulations` to each tree, and fills `outputs`, which may be null. It stands for
/// flipko_search_start, then leaves and backup in turn, and then found. `evaluate` gets `context`, and
/// the planes, globals, masks and turns of the leaves. If it stops the search, the status is
/// FLIPKO_INTERRUPTED, and the same call goes on from there.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn flipko_search_run(
    search: *mut flipko_search,
    simulations: usize,
    evaluate: flipko_evaluate,
    context: *mut c_void,
    outputs: *const flipko_found_outputs,
) -> flipko_status {
    guard_long(|| {
        let search = &mut get_mut(search, "search")?.0;
        let evaluate =
            evaluate.ok_or_else(|| Failure::new(FLIPKO_NULL_POINTER, "evaluate is null"))?;
        let found = search.run(simulations, |leaves, logits, values| {
            let planes = match leaves.floats {
                [] => leaves.planes.as_ptr().cast::<c_void>(),
                floats => floats.as_ptr().cast(),
            };
            let shown = flipko_batch_outputs {
                struct_size: size_of::<flipko_batch_outputs>() as u32,
                planes: planes.cast_mut(),
                planes_len: leaves.planes.len() + size_of_val(leaves.floats),
                globals: leaves.globals.as_ptr().cast_mut(),
                globals_len: leaves.globals.len(),
                masks: leaves.masks.as_ptr().cast_mut(),
                masks_len: leaves.masks.len(),
                turns: leaves.turns.as_ptr().cast_mut(),
                turns_len: leaves.turns.len(),
                ..Default::default()
            };
            match evaluate(context, values.len(), &shown, logits.as_mut_ptr(), values.as_mut_ptr())
            {
                0 => Ok(()),
                _ => Err(Error::Interrupted),
            }
        })?;
        report_found(&found, outputs)
    })
}

/// Starts a search that adds this many simulations to each tree, from 1 to 2^24. One of as many that
/// is under way goes on instead.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn flipko_search_start(
    search: *mut flipko_search,
    simulations: usize,
) -> flipko_status {
    guard(|| Ok(get_mut(search, "search")?.0.start(simulations)?))
}

/// Writes a row for each position that the network is to judge. `outputs` have room for the games
/// times the option `leaves`, and `rows` gets the number written: 0 once the search is done. Until
/// flipko_search_backup takes them, it gives the same again.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn flipko_search_leaves(
    search: *mut flipko_search,
    outputs: *const flipko_batch_outputs,
    rows: *mut usize,
) -> flipko_status {
    guard_long(|| {
        let search = &mut get_mut(search, "search")?.0;
        let rows = place(rows, "rows")?;
        rows.write(search.leaves(outputs_of(outputs, search.features())?)?);
        Ok(())
    })
}

/// Takes the network's word on those rows: for each a logit for every action, and a value for the
/// player to move, from -1 for a loss to 1 for a win. The logits of illegal actions do not count, and
/// any may be -INFINITY. A NaN or a wrong length changes nothing, and is an error.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn flipko_search_backup(
    search: *mut flipko_search,
    logits: *const f32,
    logits_len: usize,
    values: *const f32,
    values_len: usize,
) -> flipko_status {
    guard(|| {
        let search = &mut get_mut(search, "search")?.0;
        Ok(search
            .backup(array(logits, logits_len, "logits")?, array(values, values_len, "values")?)?)
    })
}

/// Fills `outputs` with what the search has found. It may be asked before the search is done, once
/// that has handed out leaves below the roots.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn flipko_search_found(
    search: *const flipko_search,
    outputs: *const flipko_found_outputs,
) -> flipko_status {
    guard(|| report_found(&get(search, "search")?.0.found()?, outputs))
}

/// Plays an action in each game, as flipko_batch_step does with these arguments. Each tree keeps what
/// it has found below its action: at most as many nodes as the last search had simulations.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn flipko_search_play(
    search: *mut flipko_search,
    actions: *const i32,
    len: usize,
    outputs: *const flipko_batch_outputs,
    refused: *mut usize,
) -> flipko_status {
    guard(|| {
        let search = &mut get_mut(search, "search")?.0;
        let outputs = outputs_of(outputs, search.features())?;
        stepped(search.play(array(actions, len, "actions")?, outputs), refused)
    })
}

/// Fills `outputs` with a row for each game as it stands, under no symmetry.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn flipko_search_observe(
    search: *const flipko_search,
    outputs: *const flipko_batch_outputs,
) -> flipko_status {
    guard(|| {
        let search = &get(search, "search")?.0;
        Ok(search.observe(outputs_of(outputs, search.features())?)?)
    })
}

/// One game as it stands, with its whole history.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn flipko_search_game(
    search: *const flipko_search,
    index: usize,
    out: *mut *mut flipko_game,
) -> flipko_status {
    guard(|| create(out, || Ok(flipko_game::new(get(search, "search")?.0.game(index)?))))
}
