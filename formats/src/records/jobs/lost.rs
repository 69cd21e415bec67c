//! What the files that a writer makes lack of those that were read.

use crate::records::{
    model::{Provenance, Record},
    syntax::Written,
};

const DROPPED_TEXT: &str = "text outside the games";

#[derive(Default)]
pub(super) struct Lost {
    /// Only its losses are used.
    written: Written,
    /// The file of the last game. What follows that game there is found only after it is written.
    source: Provenance,
}

impl Lost {
    /// Notes that `record` has been written as `game`.
    pub fn note(&mut self, record: &Record, game: Written) {
        for lost in game.lost {
            self.written.lose(lost);
        }
        if self.source.identity() != record.provenance.identity()
            && std::mem::replace(&mut self.source, record.provenance.clone()).has_dropped_text()
        {
            self.written.lose(DROPPED_TEXT);
        }
    }

    pub fn list(&self) -> Vec<String> {
        let mut written = self.written.clone();
        if self.source.has_dropped_text() {
            written.lose(DROPPED_TEXT);
        }
        written.lost
    }
}
