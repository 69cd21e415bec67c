//! The way of the samples: from records, through the shuffle, into arrays.

mod resuming;

use std::{collections::VecDeque, num::NonZeroU64, panic::AssertUnwindSafe, sync::Arc};

use flipko_core::{
    Error, Kind, Size, Symmetry,
    features::{Encoder, Features},
    go,
    internal::{Workers, interrupt},
};
use flipko_formats::records::{Illegal, Record};

use super::{
    Outputs, Symmetries,
    bookmark::Checkpoint,
    mixer::Mixer,
    recipe::{Facts, Prepared, Recipe, Sample},
    trail::{CHANGED_GAMES, Trail},
};
use crate::reading::{Location, Pass, Reader, Shard, ShardError, StreamError};

/// The samples that one thread writes at a time: few enough to stay in its cache, and for several
/// threads enough to be worth waking them.
const ROUND_ALONE: usize = 32;
const ROUND_A_THREAD: usize = 512;

/// What a [`Sampler`] does besides the usual.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Options {
    /// The samples that are held back and mixed, at under 512 bytes each. The last of them come only
    /// after [`Sampler::drain`]. The default, 0, keeps the order.
    pub shuffle: usize,
    /// The seed of that shuffle.
    pub seed: u64,
    /// The threads that read ahead and write planes; 0 means all cores. The default is 1. The samples
    /// do not depend on it.
    pub threads: usize,
    /// Whether to find the margin and the owners of each finished game. Where a record of Go marks no
    /// territory, that takes an [estimate](go::Position::estimate).
    pub endings: bool,
    /// Whether a game of another kind or size is an error, as it should be if the board was only taken
    /// from the first game. By default it is skipped and counted.
    pub refuses_other_boards: bool,
    /// Exactly this many samples, so that shards are of equal length. Games beyond it are left
    /// unread, and sources that have too few are [begun again](Sampler::wants_more).
    pub length: Option<NonZeroU64>,
}

impl Default for Options {
    fn default() -> Options {
        Options {
            shuffle: 0,
            seed: 0,
            threads: 1,
            endings: false,
            refuses_other_boards: false,
            length: None,
        }
    }
}

/// Turns games on one board into samples, one for each move, passes included.
pub struct Sampler {
    recipe: Recipe,
    /// For [`Symmetries::All`], the images to give of each position; otherwise none.
    images: Vec<Symmetry>,
    encoder: Encoder,
    /// The pool keeps no state of ours that a panic could leave half changed.
    workers: AssertUnwindSafe<Workers>,
    pass: AssertUnwindSafe<Pass<Recipe>>,
    options: Options,
    shard: Shard,
    trail: Trail,
    last_read: Option<Location>,
    /// What is left of the current game, and the images already given of its first position.
    current: VecDeque<Sample>,
    images_given: usize,
    /// A blank stands for a sample that was used before the epoch was resumed.
    mixer: Mixer<Option<Sample>>,
    is_draining: bool,
    /// Samples on their way into the arrays.
    round: Vec<Sample>,
    /// The samples written, and how many of them were in earlier arrays than the last.
    written: u64,
    written_before: u64,
    /// The oldest game that has a sample in the last arrays.
    oldest_written: Option<Arc<Facts>>,
    /// How far the epoch had come when the sources last ended, and how often in a row they have
    /// brought it no further.
    last_end: (u64, u64),
    idle_passes: usize,
}

impl Sampler {
    /// A sampler for games of one kind and size. Go masks follow `rules`, or else the record's, or
    /// else simple ko, with suicide allowed only in a game that has one.
    pub fn new(
        kind: Kind,
        size: Size,
        symmetries: Symmetries,
        rules: Option<go::Rules>,
    ) -> Sampler {
        let recipe =
            Recipe { kind, size, symmetries, rules, endings: false, refuses_other_boards: false };
        Sampler {
            recipe,
            images: if symmetries == Symmetries::All { recipe.images() } else { Vec::new() },
            encoder: Encoder::usual(kind, size),
            workers: AssertUnwindSafe(Workers::new(1).expect("one thread is there")),
            pass: AssertUnwindSafe(Pass::new(recipe, 1)),
            shard: Shard::WHOLE,
            options: Options::default(),
            trail: Trail::default(),
            last_read: None,
            current: VecDeque::new(),
            images_given: 0,
            mixer: Mixer::new(0, 0),
            is_draining: false,
            round: Vec::new(),
            written: 0,
            written_before: 0,
            oldest_written: None,
            last_end: (0, 0),
            idle_passes: 0,
        }
    }

    /// A new sampler like this one, with these options.
    pub fn with(self, options: Options) -> Result<Sampler, Error> {
        let Recipe { kind, size, symmetries, rules, .. } = self.recipe;
        let mut sampler = Sampler::new(kind, size, symmetries, rules);
        sampler.encoder = self.encoder;
        sampler.recipe.endings = options.endings;
        sampler.recipe.refuses_other_boards = options.refuses_other_boards;
        sampler.workers = AssertUnwindSafe(Workers::new(options.threads)?);
        sampler.pass = AssertUnwindSafe(Pass::new(sampler.recipe, options.threads));
        sampler.options = options;
        sampler.mixer = Mixer::new(options.shuffle, options.seed);
        Ok(sampler)
    }

    /// Chooses the planes of all the samples that are yet to be written.
    pub fn set_features(&mut self, features: Features) -> Result<(), Error> {
        self.encoder = Encoder::new(features, self.recipe.kind, self.recipe.size)?;
        Ok(())
    }

    /// The planes of its samples.
    pub fn features(&self) -> Features {
        self.encoder.features()
    }

    /// Changes the rules given to [`Sampler::new`], for the games loaded from now on.
    pub fn set_rules(&mut self, rules: Option<go::Rules>) {
        self.recipe.rules = rules;
        self.pass.set_work(self.recipe);
    }

    /// Makes this the sampler of shard `index` of `count`, from 0. Samplers that [begin](Sampler::begin)
    /// the same sources in the same order then give each sample once between them.
    pub fn keep_shard(&mut self, index: usize, count: usize) -> Result<(), ShardError> {
        self.shard = Shard::new(index, count)?;
        Ok(())
    }

    /// Makes `reader` the next source: leaves it only this shard's games, and mixes its files if the
    /// samples are [shuffled](Options::shuffle).
    pub fn begin(&mut self, reader: &mut Reader) -> Result<(), ShardError> {
        let files_hash = reader.files_hash();
        if let (index, count @ 2..) = self.turn().numbers() {
            reader.keep_shard(index, count)?;
        }
        if self.options.shuffle > 0 {
            reader.shuffle_files(self.options.seed);
        }
        if !self.trail.begin(files_hash, Some(reader)) || self.has_enough() {
            reader.end();
        }
        Ok(())
    }

    /// Makes a single record the next source, and says whether this sampler is to load it.
    pub fn begin_record(&mut self) -> bool {
        let is_ours = self.turn().has(&[], 0);
        self.trail.begin(0, None) && is_ours && !self.has_enough()
    }

    /// Each source starts with another shard, since it may be a single game.
    fn turn(&self) -> Shard {
        self.shard.shifted(self.trail.now.place.sources as usize)
    }

    /// Whether it has taken all the samples of its [length](Options::length).
    fn has_enough(&self) -> bool {
        let is_reached = |length: NonZeroU64| self.trail.now.taken >= length.get();
        self.options.length.is_some_and(is_reached) && self.trail.has_started()
    }

    /// To be asked when the sources have ended: whether to begin them all again, to reach the
    /// [length](Options::length). It fails if they give this shard nothing.
    pub fn wants_more(&mut self) -> Result<bool, Error> {
        self.trail.check()?;
        if self.options.length.is_none() || self.has_enough() {
            return Ok(false);
        }
        let end = (self.trail.now.taken, self.trail.sources_to_pass());
        let is_idle = std::mem::replace(&mut self.last_end, end) == end;
        self.idle_passes = if is_idle { self.idle_passes + 1 } else { 0 };
        // By then it has had every turn that it will ever have.
        if self.idle_passes >= self.shard.numbers().1 {
            return Err(Error::Misuse("the length cannot be reached: the shard has no samples"));
        }
        Ok(true)
    }

    /// Where the last game stood that came from a reader and was sound.
    pub fn last_read(&self) -> Option<&Location> {
        self.last_read.as_ref()
    }

    /// The games skipped so far for being of another kind or size.
    pub fn skipped(&self) -> usize {
        self.trail.now.skipped as usize
    }

    /// The games skipped so far because fewer discs win them.
    pub fn skipped_anti_othello(&self) -> usize {
        self.trail.now.skipped_anti_othello as usize
    }

    /// The samples that `out` holds, if its arrays agree on that.
    pub fn capacity(&self, out: &Outputs<'_>) -> Result<usize, Error> {
        out.capacity(&self.encoder)
    }

    /// Refuses `record` if it is on another board and the [options](Options::refuses_other_boards) say so.
    pub fn check_board(&self, record: &Record) -> Result<(), Error> {
        self.recipe.check_board(record, || "a record".to_owned())
    }

    /// Makes `record` the game to take samples from, in place of any other. Anti-Othello and one of
    /// another kind or size are skipped, and one with an illegal move gives no samples at all.
    #[inline]
    pub fn load(&mut self, record: Record) -> Result<(), Illegal> {
        self.current.clear();
        self.start_game(self.recipe.prepare(&record)?, None);
        Ok(())
    }

    /// [`Sampler::load`] for the record that `reader` has just given. An epoch that is resumed then
    /// goes straight to its place in the reader. Once the [length](Options::length) is reached, the
    /// reader is ended.
    pub fn load_from(&mut self, reader: &mut Reader, record: &Record) -> Result<(), Illegal> {
        self.current.clear();
        if self.has_enough() {
            reader.end();
        } else {
            self.start_game(self.recipe.prepare(record)?, Some(reader));
        }
        Ok(())
    }

    fn start_game(&mut self, game: Prepared, reader: Option<&Reader>) {
        if self.has_enough() {
            return;
        }
        self.images_given = 0;
        self.is_draining = false;
        let facts = game.facts();
        let Some(before) = self.trail.pass(facts.map_or(0, |it| it.hash), reader) else { return };
        if let Some(facts) = facts {
            facts.start.get_or_init(|| self.with_shuffle(before));
        }
        match game {
            Prepared::Samples(samples) => self.current = samples.into(),
            Prepared::OtherBoard => self.trail.now.skipped += 1,
            Prepared::AntiOthello => self.trail.now.skipped_anti_othello += 1,
        }
    }

    fn with_shuffle(&self, point: Checkpoint) -> Checkpoint {
        Checkpoint { held: self.mixer.len() as u64, rng: self.mixer.rng(), ..point }
    }

    /// Says that no more games will come, so that [`Sampler::fill`] gives what the shuffle holds back.
    pub fn drain(&mut self) {
        self.is_draining = true;
    }

    /// Writes samples from index `start` on, until the game or the arrays end. Gives the
    /// index after the last one written.
    #[inline]
    pub fn fill(&mut self, out: &mut Outputs<'_>, start: usize) -> Result<usize, Error> {
        let mut count = start;
        self.fill_arrays(None, out, &mut count).map_err(|error| {
            let StreamError::Refused(error) = error else { unreachable!("no game was read") };
            error
        })?;
        Ok(count)
    }

    /// Writes samples from index `count` on, and takes game after game from `reader`, until that or
    /// the arrays end. It advances `count` even if it fails.
    pub fn fill_from(
        &mut self,
        reader: &mut Reader,
        out: &mut Outputs<'_>,
        count: &mut usize,
    ) -> Result<(), StreamError> {
        self.fill_arrays(Some(reader), out, count)
    }

    fn fill_arrays(
        &mut self,
        mut reader: Option<&mut Reader>,
        out: &mut Outputs<'_>,
        count: &mut usize,
    ) -> Result<(), StreamError> {
        let capacity = out.capacity(&self.encoder)?;
        if reader.is_some() && self.shard.numbers().1 > 1 && self.trail.now.place.sources == 0 {
            return Err(Error::Misuse("a sampler with shards has to begin each source").into());
        }
        if *count == 0 {
            (self.written_before, self.oldest_written) = (self.written, None);
        }
        let mut out = out.reborrow();
        out.split_off(capacity.min(*count), &self.encoder);
        let threads = self.workers.threads();
        let most = if threads == 1 { ROUND_ALONE } else { ROUND_A_THREAD * threads };
        while *count < capacity {
            interrupt::check()?;
            let wanted = most.min(capacity - *count);
            let gathered = self.gather(reader.as_deref_mut(), wanted);
            let written = self.write_round(&mut out);
            *count += written;
            gathered?;
            if written < wanted {
                break;
            }
        }
        Ok(())
    }

    /// Takes samples for the round until it has `wanted`, or there are no more.
    fn gather(
        &mut self,
        mut reader: Option<&mut Reader>,
        wanted: usize,
    ) -> Result<(), StreamError> {
        self.trail.check()?;
        while self.round.len() < wanted {
            self.mixer.make_room()?;
            let due = if self.has_enough() {
                self.take_held()?
            } else if let Some(sample) = self.next_of_game() {
                self.trail.now.taken += 1;
                let Some(due) = self.mixer.exchange(Some(sample)) else { continue };
                Some(due)
            } else if let Some(game) = self.next_game(reader.as_deref_mut())? {
                self.start_game(game, reader.as_deref());
                self.trail.check()?;
                continue;
            } else if self.is_draining {
                self.take_held()?
            } else {
                None
            };
            let Some(due) = due else { break };
            if self.drawn() > self.trail.used_before() {
                self.trail.check()?;
                self.round.push(due.ok_or(CHANGED_GAMES)?);
            }
        }
        Ok(())
    }

    /// One of those that the shuffle still holds, when no more games will come.
    fn take_held(&mut self) -> Result<Option<Option<Sample>>, Error> {
        if self.trail.has_caught_up() { Ok(self.mixer.take()) } else { Err(CHANGED_GAMES) }
    }

    /// The samples that have come out of the shuffle since the start of the epoch.
    fn drawn(&self) -> u64 {
        self.trail.now.taken - self.mixer.len() as u64
    }

    #[inline]
    fn next_of_game(&mut self) -> Option<Sample> {
        let Some(&symmetry) = self.images.get(self.images_given) else {
            return self.current.pop_front();
        };
        let sample = Sample { symmetry, ..self.current.front()?.clone() };
        self.images_given += 1;
        if self.images_given == self.images.len() {
            self.images_given = 0;
            self.current.pop_front();
        }
        Some(sample)
    }

    fn next_game(&mut self, reader: Option<&mut Reader>) -> Result<Option<Prepared>, StreamError> {
        let Some(reader) = reader else { return Ok(None) };
        interrupt::check()?;
        let done = self.pass.next(reader);
        // An interruption may have spoilt the game.
        interrupt::check()?;
        let Some(done) = done else { return Ok(None) };
        let (location, game) = done?;
        self.last_read = Some(location);
        Ok(Some(game))
    }

    /// Gives the number of samples.
    #[inline]
    fn write_round(&mut self, out: &mut Outputs<'_>) -> usize {
        let encoder = &self.encoder;
        let shares = self.round.chunks(self.workers.share_of(self.round.len()));
        let jobs = shares.map(|samples| (samples, out.split_off(samples.len(), encoder)));
        self.workers.run(jobs, |(samples, mut out)| {
            for sample in samples {
                out.push(sample, encoder);
            }
        });
        let games = self.round.iter().map(|sample| &sample.game).chain(&self.oldest_written);
        self.oldest_written = resuming::oldest(games).cloned();
        let written = self.round.len();
        self.written += written as u64;
        self.round.clear();
        written
    }
}
