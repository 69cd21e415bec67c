//! One record as its samples, which are positions until they are written.

use std::sync::{Arc, OnceLock};

use flipko_core::{Error, Game, Kind, Move, Rng, Size, Symmetry, features::Snapshot, go};
use flipko_formats::records::{Entry, Illegal, Record};

use super::{
    bookmark::Checkpoint,
    ending::{LastBoard, targets},
    trail::hash_of,
};
use crate::reading::{Location, StreamError, Work, with_record};

/// Which images of a position become samples. A board that is not square has four.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Symmetries {
    /// The position as it was played.
    None,
    /// One image, chosen from this seed and the game alone, not from its place in the input.
    Random(u64),
    /// Every image, one after another in the order of [`Symmetry::ALL`].
    All,
}

/// What the samples of one game share.
pub(super) struct Facts {
    pub id: u64,
    /// For Black.
    pub outcome: Option<i8>,
    pub ending: Option<LastBoard>,
    /// Of what decides the samples: the moves, the way up, the outcome and the rules of the masks.
    pub hash: u64,
    /// Where the epoch stood before this game. The sampler sets it.
    pub start: OnceLock<Checkpoint>,
}

#[derive(Clone)]
pub(super) struct Sample {
    pub snapshot: Snapshot,
    pub game: Arc<Facts>,
    pub played: Move,
    /// The moves before it.
    pub number: u32,
    pub symmetry: Symmetry,
}

// The manual promises under 512 bytes a sample, and a few have a little more on the heap.
const _: () = assert!(size_of::<Option<Sample>>() <= 448);

pub(super) enum Prepared {
    /// One for each move.
    Samples(Vec<Sample>),
    OtherBoard,
    AntiOthello,
}

impl Prepared {
    /// What its samples share, if it has any.
    pub fn facts(&self) -> Option<&Facts> {
        let Prepared::Samples(samples) = self else { return None };
        Some(&samples.first()?.game)
    }
}

/// How records become samples.
#[derive(Clone, Copy)]
pub(super) struct Recipe {
    pub kind: Kind,
    pub size: Size,
    pub symmetries: Symmetries,
    pub rules: Option<go::Rules>,
    pub endings: bool,
    pub refuses_other_boards: bool,
}

/// A position with the move that was played in it.
struct Moment {
    snapshot: Snapshot,
    played: Move,
}

impl Recipe {
    /// The symmetries that keep the board's shape.
    pub fn images(&self) -> Vec<Symmetry> {
        self.size.symmetries().collect()
    }

    fn is_for(&self, record: &Record) -> bool {
        (record.kind(), record.size()) == (self.kind, self.size)
    }

    /// Refuses a game on another board, unless those are to be skipped. `place` says where it stood.
    pub fn check_board(
        &self,
        record: &Record,
        place: impl FnOnce() -> String,
    ) -> Result<(), Error> {
        if self.is_for(record) || !self.refuses_other_boards {
            return Ok(());
        }
        Err(Error::MixedBoards {
            game: place(),
            found: format!("{} {}", record.kind(), record.size()),
            expected: format!("{} {}", self.kind, self.size),
        })
    }

    #[inline]
    pub fn prepare(&self, record: &Record) -> Result<Prepared, Illegal> {
        if !self.is_for(record) {
            return Ok(Prepared::OtherBoard);
        }
        if record.is_anti_othello() {
            return Ok(Prepared::AntiOthello);
        }
        let mut moments = Vec::new();
        let last = match self.rules.or(record.named_rules()) {
            // Masks should bar suicide, unless the game shows that it was allowed.
            None => {
                let mut strict = record.go_rules(None);
                strict.suicide = false;
                replay(record, Some(strict), &mut moments)
                    .or_else(|_| replay(record, None, &mut moments))?
            }
            Some(_) => replay(record, self.rules, &mut moments)?,
        };

        let has_rules = self.rules.is_some() || !record.has_unknown_rules();
        let is_sound = || has_rules && record.check_marks().is_ok();
        let (outcome, ending) = targets(&last, self.endings, is_sound);
        let rules = match &last {
            Game::Go(game) => 2 * game.rules().ko as u64 + u64::from(game.rules().suicide),
            Game::Reversi(_) => 0,
        };
        let id = record.id();
        let hash = hash_of([id, last.position().hash(), outcome.unwrap_or(2) as u64, rules]);
        let game = Arc::new(Facts { id, outcome, ending, hash, start: OnceLock::new() });
        let images = self.images();
        let mut rng = match self.symmetries {
            Symmetries::Random(seed) => Some(Rng::stream(seed, last.position().hash())),
            _ => None,
        };
        let samples = moments.into_iter().zip(0..).map(|(Moment { snapshot, played }, number)| {
            let image = rng.as_mut().map_or(0, |rng| rng.below(images.len()));
            Sample { snapshot, game: Arc::clone(&game), played, number, symmetry: images[image] }
        });
        Ok(Prepared::Samples(samples.collect()))
    }
}

impl Work for Recipe {
    type Done = Result<(Location, Prepared), StreamError>;

    #[inline]
    fn on(&self, entry: &Entry) -> Self::Done {
        let place = || format!("{}: game {}", entry.file(), entry.index());
        let (board, prepared) = with_record(entry, |record| {
            Ok((self.check_board(&record, place), self.prepare(&record)?))
        })?;
        Ok(board.map(|()| (Location::of(entry), prepared))?)
    }

    /// A sample is far larger than the few bytes of its move.
    fn weight(&self, entry: &Entry) -> usize {
        (32 * entry.byte_len()).max(4 << 10)
    }
}

/// Plays the main line into `moments`, and gives the game at its end.
#[inline]
fn replay(
    record: &Record,
    rules: Option<go::Rules>,
    moments: &mut Vec<Moment>,
) -> Result<Game, Illegal> {
    moments.clear();
    let mut walk = record.walk(rules);
    moments.reserve(walk.steps_left());
    while let Some((color, played)) = walk.peek()? {
        let snapshot = match moments.last() {
            Some(last) => last.snapshot.next(last.played, walk.game()),
            None => Snapshot::first(walk.game()),
        };
        moments.push(Moment { snapshot, played });
        walk.play((color, played))?;
    }
    Ok(walk.finish())
}
