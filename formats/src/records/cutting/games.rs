//! The games of one file, in order.

use std::sync::Arc;

use flipko_core::Size;

use super::{Entry, file_fault};
use crate::records::{
    limits,
    model::FileTag,
    stream::{Buffer, Doubt, Doubts, Encoding, FilePlace, ReadError},
    syntax::{Companions, Context, Cutter, Format, RawGame, Wanted},
};

const PADDING: &str = "a file ends in zero bytes, which are taken for padding but could hide games";

/// How games are read.
#[derive(Clone)]
pub struct Settings {
    /// The board of a format that does not say its own.
    pub size: Size,
    /// That of text which declares none.
    pub encoding: Option<Encoding>,
    /// Where to note what is guessed or assumed.
    pub doubts: Doubts,
}

impl Default for Settings {
    fn default() -> Settings {
        Settings { size: Size::GO_9, encoding: None, doubts: Doubts::default() }
    }
}

/// What reading has found wrong with a file.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Flaw {
    /// It has text which is part of no game.
    DroppedText,
    /// Any number of games may have been missed.
    Gap,
    /// What it holds cannot be read to its end.
    Damage,
    /// Its stream has failed.
    Failure,
}

/// The supplier of a file's bytes. The defaults are for bytes that stand alone.
pub trait Host {
    /// What the records of the file are to carry.
    fn tag(&self) -> Option<FileTag> {
        None
    }

    /// Learns of a flaw in the file.
    fn note(&mut self, _: Flaw) {}

    /// The wanted files from beside the file.
    fn companions(&self, _: &Wanted) -> Arc<Companions> {
        Arc::default()
    }
}

/// A file of records that is being read.
pub struct FileGames {
    name: Arc<str>,
    input: Buffer,
    format: Format,
    /// None once the file has ended.
    cutter: Option<Box<dyn Cutter>>,
    games: usize,
    /// A game that waits while the damage before it is told.
    waiting: Option<RawGame>,
}

impl FileGames {
    /// Starts on a file, or gives its bytes back if they are in no known format.
    pub fn open(name: &str, input: Buffer, settings: &Settings) -> Result<FileGames, Box<Buffer>> {
        let input = input.transcoded(settings.encoding);
        let Some(format) = Format::of(input.data()) else { return Err(Box::new(input)) };
        let cutter = Some(format.cutter());
        Ok(FileGames { name: name.into(), input, format, cutter, games: 0, waiting: None })
    }

    /// The next game, or the fault that ends the file; none after the last.
    pub fn next(&mut self, host: &mut dyn Host, settings: &Settings) -> Option<Entry> {
        let game = self.next_game(host, settings).transpose();
        if !matches!(game, Some(Ok(_))) {
            self.cutter = None;
        }
        let index = self.games;
        self.games += 1;
        let game = game?;
        if let Err(error) = &game {
            host.note(Flaw::Damage);
            if error.is_of_file() {
                return Some(file_fault(&self.name, error.message.clone()));
            }
        }
        let file = Arc::clone(&self.name);
        Some(Entry { file, tag: host.tag(), index, game, is_no_game: false })
    }

    fn next_game(
        &mut self,
        host: &mut dyn Host,
        settings: &Settings,
    ) -> Result<Option<RawGame>, ReadError> {
        if let Some(game) = self.waiting.take() {
            return Ok(Some(game));
        }
        let game = self.cut(host, settings)?;
        let dropped = std::mem::take(&mut self.input.dropped);
        if !self.format.is_text() {
            return Ok(game);
        }
        if dropped.has_words {
            host.note(Flaw::DroppedText);
        }
        if dropped.zeros.is_some() || game.as_ref().is_some_and(|game| game.hides_games) {
            host.note(Flaw::Gap);
        }
        let Some(place) = dropped.zeros else { return Ok(game) };
        if game.is_none() && dropped.ends_in_zero {
            settings.doubts.note(Doubt::Assumed(PADDING));
            return Ok(None);
        }
        self.waiting = game;
        Ok(Some(RawGame::of_zeros(self.format, place)))
    }

    fn cut(
        &mut self,
        host: &mut dyn Host,
        settings: &Settings,
    ) -> Result<Option<RawGame>, ReadError> {
        let input = &mut self.input;
        let Some(cutter) = &mut self.cutter else {
            input.dropped = Default::default();
            return Ok(None);
        };
        let companions = &|wanted: &Wanted| host.companions(wanted);
        let cut = cutter.next(input, Context { companions, games: self.games });
        let found = cut.as_ref().ok().and_then(Option::as_ref);
        // After a failure, a game that reaches the end of the data may be only part of one.
        if found.is_none_or(|cut| cut.len == input.data().len())
            && let Some(failure) = input.failure.take()
        {
            host.note(Flaw::Failure);
            return Err(ReadError::new(FilePlace::Whole, format!("cannot read on: {failure}")));
        }
        let Some(cut) = cut? else { return Ok(None) };
        if cut.len > limits::GAME_BYTES {
            let why = format!("the game passes the limit of {} MiB", limits::GAME_BYTES >> 20);
            return Err(ReadError::new(cut.place(input), why));
        }
        // Where nothing marks the end of a game, a last line that breaks off shows a cut.
        let breaks_off = cut.len == input.data().len()
            && !matches!(input.data().last(), Some(b'\n' | b'\r' | b')'));
        let mut game = cut.take(input, settings.size, &settings.doubts);
        game.hides_games |= breaks_off && game.parse().is_err();
        Ok(Some(game))
    }
}
