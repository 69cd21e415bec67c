//! What the files that a writer makes lack of those that were read.

use flipko_formats::{
    internal::add_loss,
    records::{Record, Written},
};

use crate::source::Provenance;

const DROPPED_TEXT: &str = "text outside the games";

#[derive(Default)]
pub(super) struct Lost {
    list: Vec<String>,
    /// The file of the last game. What follows that game there is found only after it is written.
    source: Provenance,
}

impl Lost {
    /// Notes that `record` has been written as `game`.
    pub fn note(&mut self, record: &Record, game: Written) {
        game.lost.into_iter().for_each(|what| add_loss(&mut self.list, what));
        let source = Provenance::of_record(record);
        if self.source.identity() != source.identity()
            && std::mem::replace(&mut self.source, source).has_dropped_text()
        {
            add_loss(&mut self.list, DROPPED_TEXT.to_owned());
        }
    }

    pub fn list(&self) -> Vec<String> {
        let mut list = self.list.clone();
        if self.source.has_dropped_text() {
            add_loss(&mut list, DROPPED_TEXT.to_owned());
        }
        list
    }
}
