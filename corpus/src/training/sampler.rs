//! The way of the samples: from records, through the shuffle, into arrays.

use std::{collections::VecDeque, panic::AssertUnwindSafe};

use flipko_core::{
    Error, Kind, Size, Symmetry,
    features::{Encoder, Features},
    go,
    internal::{Workers, interrupt},
};
use flipko_formats::records::{Illegal, Record};

use super::{
    Outputs, Symmetries,
    mixer::Mixer,
    recipe::{Prepared, Recipe, Sample},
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
}

impl Default for Options {
    fn default() -> Options {
        Options { shuffle: 0, seed: 0, threads: 1, endings: false, refuses_other_boards: false }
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
    /// This shard's turn at the next source.
    shard: Shard,
    /// The seed of the order of the files, if they are mixed.
    file_seed: Option<u64>,
    last_read: Option<Location>,
    /// What is left of the current game, and the images already given of its first position.
    current: VecDeque<Sample>,
    images_given: usize,
    mixer: Mixer<Sample>,
    is_draining: bool,
    /// Samples on their way into the arrays.
    round: Vec<Sample>,
    skipped: usize,
    skipped_anti_othello: usize,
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
            file_seed: None,
            last_read: None,
            current: VecDeque::new(),
            images_given: 0,
            mixer: Mixer::new(0, 0),
            is_draining: false,
            round: Vec::new(),
            skipped: 0,
            skipped_anti_othello: 0,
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
        sampler.file_seed = (options.shuffle > 0).then_some(options.seed);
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
        if let (index, count @ 2..) = self.take_turn().numbers() {
            reader.keep_shard(index, count)?;
        }
        if let Some(seed) = self.file_seed {
            reader.shuffle_files(seed);
        }
        Ok(())
    }

    /// Makes a single record the next source, and says whether this shard is to load it.
    pub fn begin_record(&mut self) -> bool {
        self.take_turn().has(&[], 0)
    }

    /// Each source starts with another shard, since it may be a single game.
    fn take_turn(&mut self) -> Shard {
        let next = self.shard.shifted(1);
        std::mem::replace(&mut self.shard, next)
    }

    /// Where the last game stood that came from a reader and was sound.
    pub fn last_read(&self) -> Option<&Location> {
        self.last_read.as_ref()
    }

    /// The games skipped so far for being of another kind or size.
    pub fn skipped(&self) -> usize {
        self.skipped
    }

    /// The games skipped so far because fewer discs win them.
    pub fn skipped_anti_othello(&self) -> usize {
        self.skipped_anti_othello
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
        self.start_game(self.recipe.prepare(&record)?);
        Ok(())
    }

    fn start_game(&mut self, game: Prepared) {
        self.images_given = 0;
        self.is_draining = false;
        match game {
            Prepared::Samples(samples) => self.current = samples.into(),
            Prepared::OtherBoard => self.skipped += 1,
            Prepared::AntiOthello => self.skipped_anti_othello += 1,
        }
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
        while self.round.len() < wanted {
            self.mixer.make_room()?;
            if let Some(sample) = self.next_of_game() {
                if let Some(due) = self.mixer.exchange(sample) {
                    self.round.push(due);
                }
            } else if let Some(game) = self.next_game(reader.as_deref_mut())? {
                self.start_game(game);
            } else if self.is_draining
                && let Some(left) = self.mixer.take()
            {
                self.round.push(left);
            } else {
                break;
            }
        }
        Ok(())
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
        let Some(done) = self.pass.next(reader) else {
            interrupt::check()?;
            return Ok(None);
        };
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
        let written = self.round.len();
        self.round.clear();
        written
    }
}
