//! What may take a replay of the whole game to know.

use std::cell::OnceCell;

use flipko_core::Kind;

use flipko_formats::records::{Record, Replay};

/// Replays a record once at most, and only when that is needed.
pub(super) struct LazyReplay<'a> {
    record: &'a Record,
    replay: OnceCell<Box<Replay>>,
}

impl LazyReplay<'_> {
    pub fn of(record: &Record) -> LazyReplay<'_> {
        LazyReplay { record, replay: OnceCell::new() }
    }

    fn replay(&self) -> &Replay {
        self.replay.get_or_init(|| Box::new(self.record.replay(None)))
    }

    /// Counted as [`Replay::moves`] is.
    pub fn moves(&self) -> usize {
        self.replay().moves
    }

    /// For Black. Only Reversi can have one that is not recorded.
    pub fn outcome(&self) -> Option<i8> {
        let recorded = self.record.outcome();
        if recorded.is_some() || self.record.kind() == Kind::Go {
            return recorded;
        }
        let replay = self.replay();
        if replay.illegal.is_some() {
            return None;
        }
        replay.game.verdict()?.outcome()
    }
}
