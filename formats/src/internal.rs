//! What `flipko-corpus` needs beyond the public interface. It pins this crate's version, so all of
//! this may change in any release.

use crate::records::{Date, Format, Record};
pub use crate::{
    picture::Sketch,
    records::{
        cutting::{FileGames, Flaw, Host, Settings, file_fault, is_no_game, no_game},
        model::{FileTag, Stamp},
        stream::{Buffer, Stream, encoding::decode},
        syntax::{COMPANIONS, Companions, Wanted, add_loss},
    },
    text::{plain, quoted},
};

/// What `record` knows of its reading.
pub fn stamp(record: &Record) -> &Stamp {
    &record.stamp
}

/// Gives a record that was saved and loaded the stamp that it had.
pub fn restamp(record: &mut Record, stamp: Stamp) {
    record.stamp = stamp;
}

/// The format that a file of this name should have.
pub fn promised_format(name: &str) -> Option<Format> {
    Format::promised_by(name)
}

/// The date that `text` starts with.
pub fn read_date(text: &str) -> Option<Date> {
    Date::read(text)
}
