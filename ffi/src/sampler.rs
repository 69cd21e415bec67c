//! Records as training samples.

use flipko_core::interrupt;
use flipko_formats::training::{Arrays, Sampler, Symmetries};

use crate::{
    interrupt::guard_long,
    pointers::{create, free, get, get_mut, output, place},
    reader::flipko_reader,
    record::flipko_record,
    rules::{self, flipko_rules},
    sized::{self, sized},
    status::{FLIPKO_END, Failure, Outcome, flipko_status, guard},
    values::{self, KIND},
};

/// Turns games of one kind and size into samples, one for each move.
pub struct flipko_sampler(Sampler);

/// Samples of each position as it was played.
pub const FLIPKO_SYMMETRIES_NONE: i32 = 0;
/// Samples of one image of each position, chosen from the seed and the game.
pub const FLIPKO_SYMMETRIES_RANDOM: i32 = 1;
/// Samples of every image that keeps the board's shape.
pub const FLIPKO_SYMMETRIES_ALL: i32 = 2;

/// How samples are made.
#[repr(C)]
#[derive(Clone, Copy, Default)]
pub struct flipko_sampler_options {
    /// The sizeof this struct.
    pub struct_size: u32,
    /// A FLIPKO_SYMMETRIES_ value.
    pub symmetries: i32,
    /// The seed of FLIPKO_SYMMETRIES_RANDOM.
    pub seed: u64,
}

sized!(flipko_sampler_options: seed);

/// The caller's arrays, each with the samples one after another. All are needed.
#[repr(C)]
#[derive(Clone, Copy, Default)]
pub struct flipko_sampler_outputs {
    /// The sizeof this struct.
    pub struct_size: u32,
    /// 0.
    pub reserved: u32,
    /// The planes before the move, as flipko_game_planes gives them for the mover.
    pub planes: *mut u8,
    /// The elements of `planes`.
    pub planes_len: usize,
    /// The legal mask.
    pub masks: *mut u8,
    /// The elements of `masks`.
    pub masks_len: usize,
    /// The action played.
    pub actions: *mut i32,
    /// The elements of `actions`.
    pub actions_len: usize,
    /// 1 if the mover won, -1 if the mover lost, and 0 for a draw or an unknown result.
    pub outcomes: *mut f32,
    /// The elements of `outcomes`.
    pub outcomes_len: usize,
    /// 1 if the result is known.
    pub has_outcome: *mut u8,
    /// The elements of `has_outcome`.
    pub has_outcome_len: usize,
}

sized!(flipko_sampler_outputs: has_outcome_len);

unsafe fn arrays<'a>(given: &flipko_sampler_outputs) -> Outcome<Arrays<'a>> {
    // SAFETY: the caller's promise, which covers the arrays in the struct.
    unsafe {
        Ok(Arrays {
            planes: output(given.planes, given.planes_len, "planes")?,
            masks: output(given.masks, given.masks_len, "masks")?,
            actions: output(given.actions, given.actions_len, "actions")?,
            outcomes: output(given.outcomes, given.outcomes_len, "outcomes")?,
            has_outcome: output(given.has_outcome, given.has_outcome_len, "has_outcome")?,
        })
    }
}

/// A sampler. Go masks follow `rules`, or if that is null the record's, or else simple ko.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn flipko_sampler_new(
    kind: i32,
    width: i32,
    height: i32,
    rules: *const flipko_rules,
    options: *const flipko_sampler_options,
    out: *mut *mut flipko_sampler,
) -> flipko_status {
    guard(|| {
        // SAFETY: the header's conventions.
        let (rules, options) = unsafe {
            (rules::read(rules)?, sized::options(options, "options")?.unwrap_or_default())
        };
        let symmetries = match options.symmetries {
            FLIPKO_SYMMETRIES_NONE => Symmetries::None,
            FLIPKO_SYMMETRIES_RANDOM => Symmetries::Random(options.seed),
            FLIPKO_SYMMETRIES_ALL => Symmetries::All,
            other => {
                return Err(Failure::invalid(format_args!(
                    "{other} is not a choice of symmetries"
                )));
            }
        };
        let sampler =
            Sampler::new(KIND.value(kind)?, values::size(width, height)?, symmetries, rules);
        // SAFETY: the header's conventions.
        unsafe { create(out, || Ok(flipko_sampler(sampler))) }
    })
}

/// Frees a sampler.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn flipko_sampler_free(sampler: *mut flipko_sampler) {
    // SAFETY: the header's conventions.
    unsafe { free(sampler) }
}

/// Changes the `rules` given to flipko_sampler_new, for the games loaded from now on.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn flipko_sampler_set_rules(
    sampler: *mut flipko_sampler,
    rules: *const flipko_rules,
) -> flipko_status {
    guard(|| {
        // SAFETY: the header's conventions.
        let (sampler, rules) =
            unsafe { (&mut get_mut(sampler, "sampler")?.0, rules::read(rules)?) };
        sampler.set_rules(rules);
        Ok(())
    })
}

/// Makes `record` the game to take samples from. One of another kind or size is skipped, and one
/// with an illegal move gives that status and no samples.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn flipko_sampler_load(
    sampler: *mut flipko_sampler,
    record: *const flipko_record,
) -> flipko_status {
    guard(|| {
        // SAFETY: the header's conventions.
        let (sampler, record) =
            unsafe { (&mut get_mut(sampler, "sampler")?.0, &get(record, "record")?.0) };
        Ok(sampler.load(record.clone())?)
    })
}

/// Writes samples from index `*count` on, and advances `*count`, whatever the status. FLIPKO_OK
/// means that the arrays are full. When a game ends the next comes from `reader`; FLIPKO_END means
/// that it has no more, or is null. Any other status is about a game that was passed over: call
/// again to go on.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn flipko_sampler_fill(
    sampler: *mut flipko_sampler,
    reader: *mut flipko_reader,
    outputs: *const flipko_sampler_outputs,
    count: *mut usize,
) -> flipko_status {
    guard_long(|| {
        // SAFETY: the header's conventions.
        let (sampler, mut reader, outputs, count) = unsafe {
            (
                &mut get_mut(sampler, "sampler")?.0,
                reader.as_mut(),
                sized::options(outputs, "outputs")?.unwrap_or_default(),
                get_mut(count, "count")?,
            )
        };
        loop {
            // SAFETY: the header's conventions.
            *count = sampler.fill_arrays(unsafe { arrays(&outputs)? }, *count)?;
            if *count >= outputs.actions_len {
                return Ok(());
            }
            let reader = reader
                .as_mut()
                .ok_or_else(|| Failure::new(FLIPKO_END, "the game has no more moves"))?;
            interrupt::check()?;
            sampler.load(reader.next()?)?;
        }
    })
}

/// The games skipped so far for being of another kind or size.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn flipko_sampler_skipped(
    sampler: *const flipko_sampler,
    out: *mut u64,
) -> flipko_status {
    guard(|| {
        // SAFETY: the header's conventions.
        let (sampler, out) = unsafe { (&get(sampler, "sampler")?.0, place(out, "out")?) };
        out.write(sampler.skipped() as u64);
        Ok(())
    })
}
