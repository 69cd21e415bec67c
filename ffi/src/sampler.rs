//! Records as training samples.

use std::{ffi::c_void, num::NonZeroU64};

use flipko_core::features::Features;
use flipko_corpus::training::{Options, Outputs, Sampler, Symmetries};

use crate::{
    features::{self, flipko_features, planes},
    interrupt::guard_long,
    pointers::{Buffer, array, create, free, get, get_mut, output, place},
    reader::flipko_reader,
    record::flipko_record,
    rules::{self, flipko_rules},
    sized::{self, sized},
    status::{FLIPKO_END, Failure, Outcome, flipko_status, guard},
    values::{self, FLAG, KIND},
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
    /// The seed of FLIPKO_SYMMETRIES_RANDOM and of the shuffle.
    pub seed: u64,
    /// The samples that are held back and mixed, at under 512 bytes each. The last of them come only
    /// after flipko_sampler_drain.
    pub shuffle: u64,
    /// The threads that read ahead and write planes, or FLIPKO_ALL_CORES; 0 means 1. The samples do
    /// not depend on it.
    pub threads: i32,
    /// 1 to find the margin and the owners of each finished game. Where a record of Go marks no
    /// territory, that takes a flipko_game_estimate.
    pub endings: i32,
    /// 1 if a game of another kind or size is FLIPKO_INVALID_ARGUMENT, as it should be if the board was
    /// only taken from the first game. Otherwise it is skipped and counted.
    pub refuses_other_boards: i32,
    /// Which of the `shards` this sampler is, from 0.
    pub shard: u32,
    /// The samplers that share out the same sources with flipko_sampler_begin; 0 means 1.
    pub shards: u32,
    /// 0.
    pub reserved: u32,
    /// Exactly this many samples, so that shards are of equal length; 0 means all that there are.
    /// Games beyond it are left unread. For too few, see flipko_sampler_wants_more.
    pub length: u64,
}

sized!(flipko_sampler_options: seed, endings, reserved, length);

/// The caller's arrays, each with the samples one after another. One of length 0 is skipped, but
/// for `actions`, whose length is the number of samples.
#[repr(C)]
#[derive(Clone, Copy, Default)]
pub struct flipko_sampler_outputs {
    /// The sizeof this struct.
    pub struct_size: u32,
    /// 0.
    pub reserved: u32,
    /// The planes before the move, as flipko_game_features gives them for the mover.
    pub planes: *mut c_void,
    /// The size of `planes` in bytes, whatever its elements are.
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
    /// 1 if endings were asked for and the game is finished. Otherwise margin and owners are 0.
    pub has_ending: *mut u8,
    /// The elements of `has_ending`.
    pub has_ending_len: usize,
    /// The game's flipko_record_id.
    pub game_ids: *mut u64,
    /// The elements of `game_ids`.
    pub game_ids_len: usize,
    /// The moves before this one, passes included.
    pub move_numbers: *mut i32,
    /// The elements of `move_numbers`.
    pub move_numbers_len: usize,
    /// The player who moves.
    pub movers: *mut i8,
    /// The elements of `movers`.
    pub movers_len: usize,
    /// The mover's final count minus the opponent's, with komi.
    pub margins: *mut f32,
    /// The elements of `margins`.
    pub margins_len: usize,
    /// For each point, turned like the planes: 1 if it is the mover's in the end, -1 if the opponent's.
    pub owners: *mut i8,
    /// The elements of `owners`.
    pub owners_len: usize,
    /// The global inputs before the move, as flipko_game_globals gives them for the mover.
    pub globals: *mut f32,
    /// The elements of `globals`.
    pub globals_len: usize,
}

sized!(flipko_sampler_outputs: has_outcome_len, owners_len, globals_len);

unsafe fn outputs_of<'a>(
    given: &flipko_sampler_outputs,
    features: Features,
) -> Outcome<Outputs<'a>> {
    // SAFETY: the caller's promise, which covers the arrays in the struct.
    unsafe {
        let mut out = Outputs::default();
        out.planes = planes(given.planes, given.planes_len, features)?;
        out.masks = output(given.masks, given.masks_len, "masks")?;
        out.actions = output(given.actions, given.actions_len, "actions")?;
        out.outcomes = output(given.outcomes, given.outcomes_len, "outcomes")?;
        out.has_outcome = output(given.has_outcome, given.has_outcome_len, "has_outcome")?;
        out.game_ids = output(given.game_ids, given.game_ids_len, "game_ids")?;
        out.move_numbers = output(given.move_numbers, given.move_numbers_len, "move_numbers")?;
        out.movers = output(given.movers, given.movers_len, "movers")?;
        out.margins = output(given.margins, given.margins_len, "margins")?;
        out.owners = output(given.owners, given.owners_len, "owners")?;
        out.has_ending = output(given.has_ending, given.has_ending_len, "has_ending")?;
        out.globals = output(given.globals, given.globals_len, "globals")?;
        Ok(out)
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
        let rules = rules::read_for_record(rules)?.rules;
        let options = sized::options(options, "options")?.unwrap_or_default();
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
        let mut more = Options::default();
        more.shuffle = options.shuffle.try_into().unwrap_or(usize::MAX);
        more.seed = options.seed;
        more.threads = values::threads(options.threads)?;
        more.endings = FLAG.value(options.endings)?;
        more.refuses_other_boards = FLAG.value(options.refuses_other_boards)?;
        more.length = NonZeroU64::new(options.length);
        let size = values::size(width, height)?;
        let mut sampler = Sampler::new(KIND.value(kind)?, size, symmetries, rules).with(more)?;
        let shards = options.shards.max(1) as usize;
        sampler.keep_shard(options.shard as usize, shards).map_err(Failure::invalid)?;
        create(out, || Ok(flipko_sampler(sampler)))
    })
}

/// Frees a sampler.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn flipko_sampler_free(sampler: *mut flipko_sampler) {
    free(sampler)
}

/// Chooses the planes of all the samples that are yet to be written.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn flipko_sampler_set_features(
    sampler: *mut flipko_sampler,
    features: *const flipko_features,
) -> flipko_status {
    guard(|| Ok(get_mut(sampler, "sampler")?.0.set_features(features::read(features)?)?))
}

/// Changes the `rules` given to flipko_sampler_new, for the games loaded from now on.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn flipko_sampler_set_rules(
    sampler: *mut flipko_sampler,
    rules: *const flipko_rules,
) -> flipko_status {
    guard(|| {
        let sampler = &mut get_mut(sampler, "sampler")?.0;
        let rules = rules::read_for_record(rules)?.rules;
        sampler.set_rules(rules);
        Ok(())
    })
}

/// Makes `reader` the next source: leaves it only the games of this sampler's shard, and mixes its files
/// if the samples are shuffled. With null the source is a single record, and FLIPKO_END means that
/// this sampler is not to load it. Shards that begin the same sources give each sample once between them.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn flipko_sampler_begin(
    sampler: *mut flipko_sampler,
    reader: *mut flipko_reader,
) -> flipko_status {
    guard(|| {
        let sampler = &mut get_mut(sampler, "sampler")?.0;
        match reader.as_mut() {
            Some(reader) => sampler.begin(&mut reader.reader).map_err(Failure::invalid),
            None if sampler.begin_record() => Ok(()),
            None => Err(Failure::new(FLIPKO_END, "the record is not for this sampler")),
        }
    })
}

/// Makes `record` the game to take samples from. Anti-Othello and one of another kind or size are
/// skipped, and one with an illegal move gives that status and no samples.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn flipko_sampler_load(
    sampler: *mut flipko_sampler,
    record: *const flipko_record,
) -> flipko_status {
    guard(|| {
        let sampler = &mut get_mut(sampler, "sampler")?.0;
        let record = &get(record, "record")?.0;
        sampler.check_board(record)?;
        Ok(sampler.load(record.clone())?)
    })
}

/// flipko_sampler_load for the record that `reader` has just given. An epoch that is resumed then goes
/// straight to its place in the reader. Once the sampler's length is reached, the reader is ended.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn flipko_sampler_load_from(
    sampler: *mut flipko_sampler,
    reader: *mut flipko_reader,
    record: *const flipko_record,
) -> flipko_status {
    guard(|| {
        let sampler = &mut get_mut(sampler, "sampler")?.0;
        let reader = &mut get_mut(reader, "reader")?.reader;
        let record = &get(record, "record")?.0;
        sampler.check_board(record)?;
        Ok(sampler.load_from(reader, record)?)
    })
}

/// Writes samples from index `*count` on, and advances `*count`, whatever the status. FLIPKO_OK
/// means that the arrays are full. When a game ends the next comes from `reader`; FLIPKO_END means
/// that it has no more, or is null. Any other status is about a game that was passed over: call
/// again to go on. With several threads games are taken early, so keep to one reader until FLIPKO_END.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn flipko_sampler_fill(
    sampler: *mut flipko_sampler,
    reader: *mut flipko_reader,
    outputs: *const flipko_sampler_outputs,
    count: *mut usize,
) -> flipko_status {
    guard_long(|| {
        let sampler = &mut get_mut(sampler, "sampler")?.0;
        let reader = reader.as_mut();
        let outputs = sized::options(outputs, "outputs")?.unwrap_or_default();
        let count = get_mut(count, "count")?;
        let mut out = outputs_of(&outputs, sampler.features())?;
        match reader {
            Some(reader) => {
                reader.feed(|reader| sampler.fill_from(reader, &mut out, count))?;
                if let Some(last) = sampler.last_read() {
                    reader.set_place(last.file.as_bytes(), last.index);
                }
            }
            None => *count = sampler.fill(&mut out, *count)?,
        }
        full_or_end(*count, &outputs)
    })
}

fn full_or_end(count: usize, outputs: &flipko_sampler_outputs) -> Outcome {
    if count < outputs.actions_len {
        return Err(Failure::new(FLIPKO_END, "there are no more samples"));
    }
    Ok(())
}

/// To be called when the sources have ended: 1 if they are all to be begun again, to reach the length
/// in the options. FLIPKO_INVALID_ARGUMENT means that they give this shard nothing.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn flipko_sampler_wants_more(
    sampler: *mut flipko_sampler,
    out: *mut i32,
) -> flipko_status {
    guard(|| {
        let sampler = &mut get_mut(sampler, "sampler")?.0;
        let out = place(out, "out")?;
        out.write(sampler.wants_more()?.into());
        Ok(())
    })
}

/// The place in the epoch after the first `used` samples that this sampler has written, in under 200
/// bytes. Only samples of the last arrays may be unused. It works after FLIPKO_INTERRUPTED too.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn flipko_sampler_save(
    sampler: *const flipko_sampler,
    used: u64,
    out: *mut u8,
    capacity: usize,
    needed: *mut usize,
) -> flipko_status {
    guard(|| {
        let sampler = &get(sampler, "sampler")?.0;
        Buffer::new(out, capacity, needed)?.copy(&sampler.save(used)?)
    })
}

/// Makes a new sampler go on from what flipko_sampler_save gave. Give it the same sources, from the
/// first: it passes over what was used. Other options are FLIPKO_INVALID_ARGUMENT here, and changed
/// sources are that in flipko_sampler_fill. A sampler with a length takes the saved one.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn flipko_sampler_resume(
    sampler: *mut flipko_sampler,
    bytes: *const u8,
    len: usize,
) -> flipko_status {
    guard(|| Ok(get_mut(sampler, "sampler")?.0.resume(array(bytes, len, "bytes")?)?))
}

/// Says that no more games will come, so that flipko_sampler_fill gives what the shuffle holds back.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn flipko_sampler_drain(sampler: *mut flipko_sampler) -> flipko_status {
    guard(|| {
        get_mut(sampler, "sampler")?.0.drain();
        Ok(())
    })
}

/// The games skipped so far for being of another kind or size.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn flipko_sampler_skipped(
    sampler: *const flipko_sampler,
    out: *mut u64,
) -> flipko_status {
    guard(|| {
        let sampler = &get(sampler, "sampler")?.0;
        let out = place(out, "out")?;
        out.write(sampler.skipped() as u64);
        Ok(())
    })
}

/// The games skipped so far because fewer discs win them.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn flipko_sampler_skipped_anti_othello(
    sampler: *const flipko_sampler,
    out: *mut u64,
) -> flipko_status {
    guard(|| {
        let sampler = &get(sampler, "sampler")?.0;
        let out = place(out, "out")?;
        out.write(sampler.skipped_anti_othello() as u64);
        Ok(())
    })
}
