//! The games of one source, in order.

use std::sync::Arc;

use flipko_core::{Size, internal::interrupt};

use super::Entry;
use crate::records::{
    limits,
    source::{
        Buffer, Doubt, Doubts, Encoding, File, Files, Place, ReadError, is_archive_name,
        unpacked_name,
    },
    syntax::{COMPANIONS, Context, Cutter, Format, Piece},
};

/// How the files start in which macOS keeps the attributes of others, under the same endings.
const APPLE_DOUBLE: [u8; 4] = [0, 5, 0x16, 7];

const PADDING: &str = "a file ends in zero bytes, which are taken for padding but could hide games";

/// How a reader or a pass reads.
#[derive(Clone)]
pub(super) struct Settings {
    /// The board of a format that does not say its own.
    pub size: Size,
    /// That of text which declares none.
    pub encoding: Option<Encoding>,
    pub doubts: Doubts,
}

impl Default for Settings {
    fn default() -> Settings {
        Settings { size: Size::GO_9, encoding: None, doubts: Doubts::default() }
    }
}

/// A file of records that is being read.
struct Open {
    name: Arc<str>,
    input: Buffer,
    format: Format,
    cutter: Box<dyn Cutter>,
    games: usize,
    /// A game that waits while the damage before it is told.
    waiting: Option<Piece>,
}

impl Open {
    /// The next game; none after the last. An error ends the file.
    fn next(&mut self, files: &mut Files, settings: &Settings) -> Result<Option<Piece>, ReadError> {
        if let Some(piece) = self.waiting.take() {
            return Ok(Some(piece));
        }
        let piece = self.cut(files, settings)?;
        let dropped = std::mem::take(&mut self.input.dropped);
        if !self.format.is_text() {
            return Ok(piece);
        }
        if dropped.has_words {
            files.provenance().note_dropped_text();
        }
        if dropped.zeros.is_some() || piece.as_ref().is_some_and(|piece| piece.hides_games) {
            files.provenance().note_gap();
        }
        let Some(place) = dropped.zeros else { return Ok(piece) };
        if piece.is_none() && dropped.ends_in_zero {
            settings.doubts.note(Doubt::Assumed(PADDING));
            return Ok(None);
        }
        self.waiting = piece;
        Ok(Some(Piece::of_zeros(self.format, place)))
    }

    fn cut(&mut self, files: &mut Files, settings: &Settings) -> Result<Option<Piece>, ReadError> {
        let input = &mut self.input;
        let cut = self.cutter.next(input, Context { files, games: self.games });
        let found = cut.as_ref().ok().and_then(Option::as_ref);
        let place = match &cut {
            Ok(Some(cut)) => cut.place(input),
            Ok(None) => input.place(),
            Err(error) => error.place,
        };
        // After a failure, a game that reaches the end of the data may be only part of one.
        if found.is_none_or(|cut| cut.len == input.data().len())
            && let Some(failure) = input.failure.take()
        {
            files.note_failure();
            return Err(ReadError::new(Place::File, format!("cannot read on: {failure}")));
        }
        let Some(cut) = cut? else { return Ok(None) };
        if cut.len > limits::GAME_BYTES {
            let limit = limits::GAME_BYTES >> 20;
            return Err(ReadError::new(place, format!("the game passes the limit of {limit} MiB")));
        }
        // Where nothing marks the end of a game, a last line that breaks off shows a cut.
        let breaks_off = cut.len == input.data().len()
            && !matches!(input.data().last(), Some(b'\n' | b'\r' | b')'));
        let mut piece = cut.take(input, settings.size, &settings.doubts);
        piece.hides_games |= breaks_off && piece.parse().is_err();
        Ok(Some(piece))
    }
}

pub(super) struct Games {
    files: Box<Files>,
    open: Option<Open>,
    settings: Settings,
    /// The files passed over because they are no records.
    pub skipped: usize,
}

/// Why a file with no game in it is a fault: its name promises some. `head` is none if it is a pipe
/// or a device.
fn broken_promise(name: &str, was_packed: bool, head: Option<&[u8]>) -> Option<String> {
    let expected = match Format::promised_by(unpacked_name(name)) {
        Some(format) => format.to_string(),
        None if is_archive_name(name) && !was_packed => "an archive that flipko reads".to_owned(),
        None => return None,
    };
    let why = match head {
        Some(head) if head.starts_with(&APPLE_DOUBLE) => return None,
        Some([]) => "the file is empty".to_owned(),
        Some(head) if head.iter().all(|&byte| byte == 0) => {
            "the file has only zero bytes".to_owned()
        }
        Some(_) => format!("expected {expected}"),
        None => "a pipe or a device is read only when it is named".to_owned(),
    };
    Some(format!("no game found: {why}"))
}

impl Games {
    pub fn new(files: Box<Files>, settings: &Settings) -> Games {
        Games { files, open: None, settings: settings.clone(), skipped: 0 }
    }

    fn entry(&self, file: Arc<str>, index: usize, piece: Result<Piece, ReadError>) -> Entry {
        let provenance = self.files.provenance().clone();
        if piece.is_err() {
            provenance.note_damage();
        }
        let index = if piece.as_ref().is_err_and(ReadError::is_of_file) { 0 } else { index };
        Entry { file, provenance, index, piece, is_empty_file: false }
    }

    fn fault(&mut self, name: &str, message: String) -> Option<Entry> {
        self.files.note_failure();
        Some(self.entry(name.into(), 0, Err(ReadError::new(Place::File, message))))
    }

    /// Opens a file, or passes over it. Gives the fault, if it has one.
    fn start(&mut self, File { name, content, was_packed }: File) -> Option<Entry> {
        if let Err(interrupted) = interrupt::check() {
            return self.fault(&name, interrupted.to_string());
        }
        let mut input = match content {
            Some(Ok(input)) => Some(input.transcoded(self.settings.encoding)),
            Some(Err(failure)) => return self.fault(&name, format!("cannot read: {failure}")),
            None => None,
        };
        if let Some(format) = input.as_ref().and_then(|input| Format::of(input.data())) {
            self.open = Some(Open {
                name: name.into(),
                input: input?,
                format,
                cutter: format.cutter(),
                games: 0,
                waiting: None,
            });
            return None;
        }
        if let Some(failure) = input.as_mut().and_then(|input| input.failure.take()) {
            return self.fault(&name, format!("cannot read: {failure}"));
        }
        if let Some(why) = broken_promise(&name, was_packed, input.as_ref().map(Buffer::data)) {
            return Some(Entry::of_empty_file(&name, why, self.files.provenance()));
        }
        self.skipped += 1;
        self.files.pass_over(&name, input?, &COMPANIONS);
        None
    }
}

impl Iterator for Games {
    type Item = Entry;

    fn next(&mut self) -> Option<Entry> {
        loop {
            if let Some(open) = &mut self.open {
                let file = Arc::clone(&open.name);
                let index = open.games;
                let piece = open.next(&mut self.files, &self.settings).transpose();
                open.games += 1;
                if !matches!(piece, Some(Ok(_))) {
                    self.open = None;
                }
                if let Some(piece) = piece {
                    return Some(self.entry(file, index, piece));
                }
            }
            let file = self.files.next()?;
            if let Some(fault) = self.start(file) {
                return Some(fault);
            }
        }
    }
}
