//! Recognising, parsing and writing in any format, by handing on to its module.

use flipko_core::{Error, Kind, Move};

use super::{Cutter, Format, Head, RawGame, Written, save};
use crate::records::{
    model::{Fault, Original, Record, Step, Tree},
    stream::{FilePlace, ReadError},
};

/// A format cannot hold a game at all.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{format} cannot hold {what}")]
pub struct WriteError {
    format: Format,
    what: String,
}

impl Format {
    pub(in crate::records) fn cutter(self) -> Box<dyn Cutter> {
        self.syntax().cutter()
    }

    /// The format of a file that starts with `bytes`.
    pub(in crate::records) fn of(bytes: &[u8]) -> Option<Format> {
        let head = Head::new(bytes);
        Format::all().find(|format| format.syntax().recognises(&head))
    }

    /// Notes in `record` that it was read from this format, as `text`.
    pub(super) fn mark(self, mut record: Record, text: String) -> Record {
        fn plant(record: &Record) -> Tree {
            record.format().expect("it has a text").syntax().plant(record)
        }
        record.original = Some(Original { format: self.name(), text, plant });
        record
    }
}

impl RawGame {
    pub fn parse(&self) -> Result<Record, ReadError> {
        if let Some(fault) = &self.fault {
            return Err(ReadError::clone(fault));
        }
        let text = self.format.syntax().decode(self);
        match self.format.syntax().parse(&text, self) {
            Ok(mut record) => {
                record.stamp.has_lost_bytes = self.lost_bytes_in(&text);
                Ok(self.format.mark(record, text))
            }
            Err(Fault { at, message }) => {
                let place = match self.place {
                    FilePlace::Byte(start) => FilePlace::Byte(start + at as u64),
                    place => place.after(text.get(..at).unwrap_or(&text)),
                };
                Err(ReadError::new(place, message))
            }
        }
    }
}

impl Record {
    /// The format that it was read from.
    pub fn format(&self) -> Option<Format> {
        let name = self.original.as_ref()?.format;
        Format::all().find(|format| format.name() == name)
    }

    /// The record in `format`. In the format that it was read from, everything is kept.
    pub fn write(&self, format: Format) -> Result<Written, WriteError> {
        let mut out = Written::default();
        let original = self.format().zip(self.original.as_ref().map(|original| &original.text));
        let syntax = format.syntax();
        let written = match original {
            Some((own, text)) if own == format => syntax.rewrite(text, self, &mut out),
            _ => self.check_on_board().and_then(|()| syntax.write(self, &mut out)),
        };
        written.map_err(|what| WriteError { format, what })?;

        if let Some((own, text)) = original.filter(|&(own, _)| own != format) {
            own.syntax().lose_extras(text, self.size(), &mut out);
        }
        let has_tree = matches!(self.format(), Some(Format::Sgf | Format::Gib))
            || self.edited_tree().is_some();
        if has_tree && format != Format::Sgf {
            out.lose_branches(self.tree());
        }
        if original.is_none() && self.info.result.is_none() && self.ends_in_two_passes() {
            out.lose("the result (the game is finished, but its record has none)");
        }
        if self.stamp.has_lost_bytes {
            out.lose("bytes that could not be decoded");
        }
        Ok(out)
    }

    /// The whole record, as bytes that every later release loads.
    pub fn save(&self) -> Vec<u8> {
        save::save(self)
    }

    /// Loads what [`Record::save`] wrote.
    pub fn load(bytes: &[u8]) -> Result<Record, Error> {
        save::load(bytes)
    }

    fn check_on_board(&self) -> Result<(), String> {
        let is_off =
            |step: &Step| matches!(*step, Step::Move(_, mv) if self.size().action(mv).is_none());
        if self.line.steps.iter().any(is_off) {
            return Err("a move that is off the board".into());
        }
        Ok(())
    }

    fn ends_in_two_passes(&self) -> bool {
        let steps = self.line.steps.iter().filter(|step| !matches!(step, Step::Turn(_)));
        let is_pass = |step: &&Step| matches!(step, Step::Move(_, Move::Pass));
        self.kind() == Kind::Go && steps.rev().take(2).filter(is_pass).count() == 2
    }
}
