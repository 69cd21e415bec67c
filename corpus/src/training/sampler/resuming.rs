//! Saving a sampler's place in its epoch, and going on from there.

use std::{num::NonZeroU64, sync::Arc};

use flipko_core::{Error, Kind};

use super::Sampler;
use crate::training::{
    Symmetries,
    bookmark::Bookmark,
    mixer::Mixer,
    recipe::Facts,
    trail::{Trail, hash_of},
};

const OTHER_OPTIONS: Error = Error::Misuse(
    "cannot resume: the epoch was saved with another board, or with other symmetries, seed, \
     shuffle, shard or length",
);

/// The game that was read first.
pub(super) fn oldest<'a>(games: impl Iterator<Item = &'a Arc<Facts>>) -> Option<&'a Arc<Facts>> {
    games.min_by_key(|game| game.start.get().map(|start| start.games))
}

impl Sampler {
    /// The place in the epoch after the first `used` samples that this sampler has written. Only
    /// samples of the last arrays may be unused.
    pub fn save(&self, used: u64) -> Result<Vec<u8>, Error> {
        if !(self.written_before..=self.written).contains(&used) {
            return Err(Error::Misuse("the samples used must end within the last arrays filled"));
        }
        let used = used + self.trail.used_before();
        Ok(Bookmark::save((used > 0).then(|| self.bookmark(used)).as_ref()))
    }

    fn bookmark(&self, used: u64) -> Bookmark {
        let is_sure = self.trail.has_caught_up() && self.trail.check().is_ok() && self.written > 0;
        if let Some(resumed) = self.trail.resumed.as_ref().filter(|_| !is_sure) {
            return Bookmark { used, ..resumed.clone() };
        }
        let waiting = self.mixer.items().flatten().chain(self.current.front());
        let unused = self.oldest_written.as_ref().filter(|_| used < self.drawn());
        let oldest = oldest(waiting.map(|sample| &sample.game).chain(unused));
        let start = oldest.and_then(|game| game.start.get().cloned());
        let now = &self.trail.now;
        Bookmark {
            used,
            options_hash: self.options_hash(),
            length: self.options.length.map(NonZeroU64::get),
            games: now.games,
            games_hash: now.games_hash,
            taken: now.taken,
            start: start.unwrap_or_else(|| self.with_shuffle(now.clone())),
        }
    }

    /// Makes a new sampler go on from what [`Sampler::save`] gave. Give it the same sources, from
    /// the first: it passes over what was used, and filling fails if they have changed. A sampler
    /// with a [length](super::Options::length) takes the saved one.
    pub fn resume(&mut self, saved: &[u8]) -> Result<(), Error> {
        let now = &self.trail.now;
        if now.place.sources > 0 || now.games > 0 || self.trail.resumed.is_some() {
            return Err(Error::Misuse("only a new sampler can resume an epoch"));
        }
        let Some(bookmark) = Bookmark::load(saved)? else { return Ok(()) };
        let (start, shuffle) = (&bookmark.start, self.options.shuffle);
        if bookmark.options_hash != self.options_hash()
            || bookmark.length.is_some() != self.options.length.is_some()
            || start.held > shuffle as u64
        {
            return Err(OTHER_OPTIONS);
        }
        self.mixer = Mixer::of_blanks(shuffle, start.held as usize, start.rng)?;
        self.options.length = bookmark.length.and_then(NonZeroU64::new);
        self.trail = Trail::back_to(bookmark);
        Ok(())
    }

    fn options_hash(&self) -> u64 {
        let (size, (shard, shards)) = (self.recipe.size, self.shard.numbers());
        let is_go = usize::from(self.recipe.kind == Kind::Go);
        let counts = [is_go, size.width(), size.height(), shard, shards, self.options.shuffle];
        let symmetries = match self.recipe.symmetries {
            Symmetries::None => [0, 0],
            Symmetries::Random(seed) => [1, seed],
            Symmetries::All => [2, 0],
        };
        let counts = counts.into_iter().map(|count| count as u64);
        hash_of(counts.chain(symmetries).chain([self.options.seed]))
    }
}
