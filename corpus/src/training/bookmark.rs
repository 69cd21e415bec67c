//! Where an epoch stands, and the saved form of that.
//!
//! The samples that the shuffle holds are not saved. A bookmark names the point before the oldest
//! game that still has one, and resuming takes the games from there through the shuffle again.

use flipko_core::{
    Error,
    internal::{Frame, with_checksum},
};

use crate::reading::Key;

const FRAME: Frame = Frame { magic: b"FLPE", holds: "epoch" };
/// No count comes near this, so none that is loaded can overflow.
const MOST: u64 = 1 << 62;

/// A place in the sources.
#[derive(Clone, Default)]
pub(super) struct SourcePlace {
    /// The sources that have been begun, and a hash of their files.
    pub sources: u64,
    pub files_hash: u64,
    /// Where the last of them had been read to. None stands for its start.
    pub key: Option<Key>,
    /// The games that it has given since.
    pub games: u64,
}

/// All that a sampler knows between two games, but for the samples that it holds.
#[derive(Clone, Default)]
pub(super) struct Checkpoint {
    pub place: SourcePlace,
    /// The games so far, skipped ones included, and a hash of them.
    pub games: u64,
    pub games_hash: u64,
    pub skipped: u64,
    pub skipped_anti_othello: u64,
    /// The samples that have gone into the shuffle, those that it holds, and its generator.
    pub taken: u64,
    pub held: u64,
    pub rng: u64,
}

#[derive(Clone)]
pub(super) struct Bookmark {
    /// The samples that the caller has had.
    pub used: u64,
    /// A hash of the options that decide the samples and their order.
    pub options_hash: u64,
    pub length: Option<u64>,
    /// The games that had been read, their hash and the samples taken from them, to tell whether
    /// they are still the same.
    pub games: u64,
    pub games_hash: u64,
    pub taken: u64,
    pub start: Checkpoint,
}

impl Bookmark {
    /// None stands for the start of any epoch.
    pub fn save(bookmark: Option<&Bookmark>) -> Vec<u8> {
        let mut bytes = FRAME.start();
        bytes.extend(bookmark.into_iter().flat_map(Bookmark::numbers).flat_map(u64::to_le_bytes));
        with_checksum(bytes)
    }

    pub fn load(bytes: &[u8]) -> Result<Option<Bookmark>, Error> {
        let unsound = || Error::Resume("these are not the numbers of an epoch".to_owned());
        let (numbers, []) = FRAME.body(bytes).map_err(Error::Resume)?.as_chunks() else {
            return Err(unsound());
        };
        if numbers.is_empty() {
            return Ok(None);
        }
        let mut numbers = numbers.iter().copied().map(u64::from_le_bytes);
        Bookmark::of_numbers(&mut numbers).filter(Bookmark::is_sound).map(Some).ok_or_else(unsound)
    }

    fn numbers(&self) -> Vec<u64> {
        let (start, place) = (&self.start, &self.start.place);
        let mut numbers = vec![self.used, self.options_hash, self.length.unwrap_or(0)];
        numbers.extend([self.games, self.games_hash, self.taken, start.games, start.games_hash]);
        numbers.extend([start.skipped, start.skipped_anti_othello]);
        numbers.extend([start.taken, start.held, start.rng]);
        numbers.extend([place.sources, place.files_hash, place.games]);
        numbers.extend(place.key.iter().flat_map(Key::numbers));
        numbers
    }

    fn of_numbers(numbers: &mut impl Iterator<Item = u64>) -> Option<Bookmark> {
        Some(Bookmark {
            used: numbers.next()?,
            options_hash: numbers.next()?,
            length: Some(numbers.next()?).filter(|&length| length > 0),
            games: numbers.next()?,
            games_hash: numbers.next()?,
            taken: numbers.next()?,
            start: Checkpoint {
                games: numbers.next()?,
                games_hash: numbers.next()?,
                skipped: numbers.next()?,
                skipped_anti_othello: numbers.next()?,
                taken: numbers.next()?,
                held: numbers.next()?,
                rng: numbers.next()?,
                place: SourcePlace {
                    sources: numbers.next()?,
                    files_hash: numbers.next()?,
                    games: numbers.next()?,
                    key: Key::of_numbers(numbers),
                },
            },
        })
    }

    fn is_sound(&self) -> bool {
        let Checkpoint { games, skipped, skipped_anti_othello, taken, held, .. } = self.start;
        [self.used, self.games, taken].iter().all(|&count| count < MOST)
            && skipped.max(skipped_anti_othello) <= games
            && games <= self.games
            && taken.checked_sub(held).is_some_and(|drawn| drawn <= self.used)
    }
}
