//! The one way in which games reach a file.

use std::io::{self, Write};

use flipko_core::{Kind, internal::interrupt};
use flipko_formats::records::{Format, Record, WriteError};

use super::{
    Output,
    loss::{Ledger, Loss},
    lost::Lost,
};

/// Why a [`Writer`] did not write. It does not name the file.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum SaveError {
    /// No format that can be written has this name.
    #[error("{}", Format::unknown(.0))]
    UnknownFormat(String),
    /// The format cannot hold this game. Others may still be added.
    #[error(transparent)]
    Game(#[from] WriteError),
    /// The format holds one game, and has it.
    #[error("{0} holds one game, and there are several")]
    Full(Format),
    /// Replacing the file would destroy games.
    #[error(
        "it holds games, and {0}; it is left as it was: write to another file, or remove it first"
    )]
    Loss(Loss),
    /// The system refused.
    #[error(transparent)]
    Io(#[from] io::Error),
}

/// The name of a format that can be written. What `txt` stands for depends on the game.
pub(super) struct FormatName(String);

impl FormatName {
    pub fn new(name: &str) -> Result<FormatName, SaveError> {
        let known = Format::named(name, Kind::Go).map(|_| FormatName(name.to_owned()));
        known.ok_or_else(|| SaveError::UnknownFormat(name.to_owned()))
    }

    pub fn format_for(&self, record: &Record) -> Format {
        Format::named(&self.0, record.kind()).expect("the name was checked")
    }
}

/// Writes games to an [`Output`], and never destroys games by a slip.
///
/// A file that holds games is not replaced with none, with what could be read of a damaged stream,
/// with its own games less some, or with fewer games after a gap in any input. The inputs are the
/// readers and searches that its games come from, and all that its thread reads while it is open.
pub struct Writer {
    output: Output,
    name: FormatName,
    /// Known from the first game on.
    format: Option<Format>,
    lost: Lost,
    ledger: Option<Ledger>,
}

impl Writer {
    /// A writer of the format that [`Format::named`] finds for `format`.
    pub fn new(output: Output, format: &str) -> Result<Writer, SaveError> {
        let name = FormatName::new(format)?;
        let ledger = output.replaces().map(Ledger::new);
        Ok(Writer { output, name, format: None, lost: Lost::default(), ledger })
    }

    /// Adds a game. If that fails, the game has not been added.
    pub fn add(&mut self, record: &Record) -> Result<(), SaveError> {
        let format = match self.format {
            Some(format) if !format.holds_several() => return Err(SaveError::Full(format)),
            Some(format) => format,
            None => self.name.format_for(record),
        };
        let game = record.write(format)?;
        self.output.write_all(game.text.as_bytes())?;
        self.format = Some(format);
        self.lost.note(record, game);
        if let Some(ledger) = &mut self.ledger {
            ledger.note(record);
        }
        Ok(())
    }

    /// Notes that games are missing for a reason that no reader has seen.
    pub fn note_gap(&mut self) {
        if let Some(ledger) = &mut self.ledger {
            ledger.has_gap = true;
        }
    }

    /// The format, once a game has been added.
    pub fn format(&self) -> Option<Format> {
        self.format
    }

    /// What the format could not hold of the games so far, and what reading has dropped.
    pub fn lost(&self) -> Vec<String> {
        self.lost.list()
    }

    /// Puts the file in its place. If that fails, the old one stays.
    pub fn finish(self) -> Result<(), SaveError> {
        let loss = self.ledger.and_then(Ledger::loss);
        interrupt::check().map_err(io::Error::other)?;
        match loss {
            Some(loss) => Err(SaveError::Loss(loss)),
            None => Ok(self.output.finish()?),
        }
    }
}
