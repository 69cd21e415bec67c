//! Writing a record in any format, and saying what that loses.

use flipko_core::{Color, Kind, Move, Position, reversi};

use super::{
    Format, Record, WriteError, ggf, obf, outcome::Outcome, pgn, record::TEXTS, sgf, transcript,
    triples,
};

/// A record as text.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Written {
    /// The game, ending in a line break. Games are joined by putting their texts end to end.
    pub text: String,
    /// What the format could not hold, such as `variations`.
    pub lost: Vec<String>,
}

const TEXT_NAMES: [&str; TEXTS] = [
    "player names",
    "player names",
    "the result",
    "the date",
    "the event",
    "the place",
    "the rules",
];

impl Written {
    pub(super) fn lose(&mut self, what: impl Into<String>) {
        let what = what.into();
        // A file can invent any number of property names; a few make the point.
        if self.lost.len() < 40 && !self.lost.contains(&what) {
            self.lost.push(what);
        }
    }

    /// The texts of `record` under the `keys` of `format`. One whose key is empty is lost.
    pub(super) fn texts(
        &mut self,
        record: &Record,
        format: Format,
        keys: &[&'static str; TEXTS],
    ) -> Vec<(&'static str, String)> {
        let mut pairs = Vec::new();
        for ((&key, name), text) in keys.iter().zip(TEXT_NAMES).zip(record.info.texts()) {
            let Some(text) = text.as_ref().filter(|&text| text != "?") else { continue };
            let text = match name {
                "the result" if record.kind() == Kind::Reversi => Outcome::read(text)
                    .and_then(|outcome| outcome.write(format, record.size().area())),
                _ => Some(crate::printable(text)),
            };
            match text.filter(|_| !key.is_empty()) {
                Some(text) => pairs.push((key, text)),
                None => self.lose(name),
            }
        }
        pairs
    }
}

impl Record {
    /// The record in `format`. In the format that it was read from, everything is kept.
    pub fn write(&self, format: Format) -> Result<Written, WriteError> {
        let mut out = Written::default();
        match &self.source {
            Some((Format::Sgf, text)) if format == Format::Sgf => {
                out.text = sgf::rewrite(text, self)
            }
            Some((own @ (Format::Ggf | Format::Obf | Format::Pgn), text)) if *own == format => {
                let lines: Vec<_> =
                    text.split(['\r', '\n']).filter(|l| !l.trim().is_empty()).collect();
                // With a NUL near its start, the file would pass for binary.
                out.text = lines.join("\n").replace('\0', "\u{FFFD}")
                    + if format == Format::Pgn { "\n\n" } else { "\n" };
            }
            source => {
                self.write_afresh(format, &mut out).map_err(|what| WriteError { format, what })?;
                match source {
                    Some((Format::Sgf, text)) => sgf::lose_extras(text, &mut out),
                    Some((Format::Ggf, text)) => ggf::lose_extras(text, &mut out),
                    Some((Format::Pgn, text)) => pgn::lose_extras(text, &mut out),
                    Some((Format::Obf, text)) => obf::lose_extras(text, &mut out),
                    Some((Format::Wthor, _)) => out.lose("the theoretical score"),
                    _ => {}
                }
            }
        }
        Ok(out)
    }

    fn write_afresh(&self, format: Format, out: &mut Written) -> Result<(), String> {
        if self.moves().iter().any(|&(_, mv)| self.size().action(mv).is_none()) {
            return Err("a move that is off the board".into());
        }
        match (format, &self.start) {
            (Format::Wthor, _) => return Err("anything new: flipko only reads it".into()),
            (Format::Sgf, _) if self.format() == Some(Format::Triples) => {
                sgf::write(&triples::without_skipped(self, out), out);
            }
            (Format::Sgf, _) => sgf::write(self, out),
            (Format::Triples, Position::Go(_)) => triples::write(self, out)?,
            (Format::Ggf, Position::Reversi(start)) => ggf::write(self, start, out),
            (Format::Obf, Position::Reversi(_)) => obf::write(self, out)?,
            (Format::Pgn, Position::Reversi(_)) => pgn::write(self, out)?,
            (Format::Transcript, Position::Reversi(_)) => transcript::write(self, out)?,
            _ => return Err(format!("a game of {}", self.kind())),
        }
        Ok(())
    }

    /// The moves of a Reversi game without its forced passes.
    pub(super) fn unforced_moves(&self) -> Vec<(Color, Move)> {
        let legal = self.replay(None).game.move_count();
        let moves = self.moves().into_iter().enumerate();
        moves
            .filter(|&(index, (_, mv))| mv != Move::Pass || index >= legal)
            .map(|(_, m)| m)
            .collect()
    }

    /// The same as words, for the formats that know only the usual start and name no colours.
    pub(super) fn words_from_usual_start(&self) -> Result<Vec<String>, String> {
        if self.start != reversi::Position::default().into() {
            return Err("a game from any start but the usual 8x8 one".into());
        }
        let word = |(_, mv)| Kind::Reversi.format_move(self.size(), mv);
        Ok(self.unforced_moves().into_iter().map(word).collect())
    }
}
