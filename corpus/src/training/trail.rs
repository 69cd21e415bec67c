//! Following an epoch through its sources, and finding the way back to a bookmark.

use flipko_core::{Error, internal::mix};

use super::bookmark::{Bookmark, Checkpoint, SourcePlace};
use crate::reading::Reader;

pub(super) const CHANGED_GAMES: Error = Error::Misuse(
    "cannot resume: the games, their rules or the choice among them have changed since the epoch \
     was saved",
);
const CHANGED_FILES: Error = Error::Misuse(
    "cannot resume: the sources have changed since the epoch was saved: a file was added, removed, \
     renamed or resized, or they are in another order",
);

pub(super) fn hash_of(numbers: impl IntoIterator<Item = u64>) -> u64 {
    numbers.into_iter().fold(0, |hash, number| mix(hash ^ number))
}

#[derive(Default)]
pub(super) struct Trail {
    /// The shuffle itself has what this lacks: `held` and `rng`.
    pub now: Checkpoint,
    /// Whether a place in the current source can be found again.
    can_seek: bool,
    /// The bookmark that the epoch was resumed from.
    pub resumed: Option<Bookmark>,
    /// The games still to be passed over, in the source in which that starts.
    to_pass: u64,
    /// How the sources differ from that bookmark's.
    fault: Option<Error>,
}

impl Trail {
    pub fn back_to(bookmark: Bookmark) -> Trail {
        let now = Checkpoint { place: SourcePlace::default(), ..bookmark.start.clone() };
        let to_pass = bookmark.start.place.games;
        Trail { now, to_pass, resumed: Some(bookmark), ..Trail::default() }
    }

    /// The sources still to be begun before any game is wanted.
    pub fn sources_to_pass(&self) -> u64 {
        let wanted = self.resumed.as_ref().map_or(0, |it| it.start.place.sources);
        wanted.saturating_sub(self.now.place.sources)
    }

    /// Whether the next game is one to take samples from.
    pub fn has_started(&self) -> bool {
        self.sources_to_pass() == 0 && self.to_pass == 0
    }

    /// Whether all the games have been seen that the bookmark knows of.
    pub fn has_caught_up(&self) -> bool {
        self.has_started() && self.resumed.as_ref().is_none_or(|it| self.now.games >= it.games)
    }

    /// The samples that were used before the epoch was resumed.
    pub fn used_before(&self) -> u64 {
        self.resumed.as_ref().map_or(0, |it| it.used)
    }

    /// Fails if the sources have been found to differ from the bookmark's.
    pub fn check(&self) -> Result<(), Error> {
        let is_overtaken = self.resumed.as_ref().is_some_and(|it| self.now.taken > it.taken);
        match &self.fault {
            Some(fault) => Err(fault.clone()),
            None if is_overtaken && !self.has_caught_up() => Err(CHANGED_GAMES),
            None => Ok(()),
        }
    }

    /// Notes the next source, whose files have this hash. `reader` is taken to the bookmark if that
    /// is in it. Says whether the source is to be read.
    pub fn begin(&mut self, files_hash: u64, reader: Option<&mut Reader>) -> bool {
        let has_bookmark = self.sources_to_pass() == 1;
        self.can_seek = reader.as_ref().is_some_and(|reader| reader.can_seek());
        let place = &mut self.now.place;
        let files_hash = hash_of([place.files_hash, files_hash]);
        *place = SourcePlace { sources: place.sources + 1, files_hash, key: None, games: 0 };
        if let Some(Bookmark { start, .. }) = self.resumed.as_ref().filter(|_| has_bookmark) {
            place.key.clone_from(&start.place.key);
            let is_found = files_hash == start.place.files_hash
                && place.key.as_ref().is_none_or(|key| reader.is_some_and(|it| it.seek(key)));
            if !is_found {
                self.fault = Some(CHANGED_FILES);
            }
        }
        self.sources_to_pass() == 0 && self.fault.is_none()
    }

    /// Moves on past a game, which `reader` has just given. Gives the point before it, unless it
    /// comes before the bookmark.
    pub fn pass(&mut self, game_hash: u64, reader: Option<&Reader>) -> Option<Checkpoint> {
        let before = self.has_started().then(|| self.now.clone());
        let place = &mut self.now.place;
        match reader.filter(|_| self.can_seek) {
            Some(reader) => (place.key, place.games) = (Some(reader.place()), 0),
            None => place.games += 1,
        }
        if before.is_none() {
            self.to_pass -= u64::from(self.sources_to_pass() == 0);
            return None;
        }
        let now = &mut self.now;
        now.games += 1;
        now.games_hash = hash_of([now.games_hash, now.place.files_hash, now.taken, game_hash]);
        let differs = |it: &Bookmark| it.games == now.games && it.games_hash != now.games_hash;
        if self.resumed.as_ref().is_some_and(differs) {
            self.fault = Some(CHANGED_GAMES);
        }
        before
    }
}
