//! Reading the games in some bytes.

use flipko_core::{Size, go::Rules};
use flipko_formats::records::{Doubts, Encoding, Entry, Reader};
use wasm_bindgen::prelude::*;

use super::{chosen_rules, record::RawRecord};
use crate::{
    failure::{Failure, Outcome},
    rules::GivenRules,
};

#[wasm_bindgen]
pub struct RawReader {
    entries: Reader,
    entry: Option<Entry>,
    doubts: Doubts,
    rules: Option<Rules>,
}

#[wasm_bindgen]
impl RawReader {
    #[wasm_bindgen(constructor)]
    pub fn new(
        bytes: Vec<u8>,
        width: usize,
        height: usize,
        encoding: Option<String>,
        rules: Option<GivenRules>,
    ) -> Outcome<RawReader> {
        let encoding = encoding.map(|name| name.parse::<Encoding>()).transpose();
        let doubts = Doubts::default();
        let entries = Reader::from_bytes("", bytes)
            .with_size(Size::new(width, height)?)
            .with_encoding(encoding.map_err(|error| Failure::invalid(&error))?)
            .with_doubts(&doubts);
        Ok(RawReader { entries, entry: None, doubts, rules: chosen_rules(rules)? })
    }

    /// Goes on to the next game, and gives its place: -1 for a fault of the whole input, and none at
    /// the end.
    pub fn advance(&mut self) -> Option<i32> {
        self.entry = self.entries.next();
        self.entry.as_ref().map(|entry| if entry.ends_file() { -1 } else { entry.index() as i32 })
    }

    /// The game that it has come to. With `check`, its main line is replayed.
    pub fn parse(&self, check: bool) -> Outcome<RawRecord> {
        let entry = self.entry.as_ref().ok_or_else(|| Failure::new("end", &"there is no game"))?;
        let record = entry.parse().map_err(|error| Failure::new("unreadable", &error))?;
        if check {
            record.check(self.rules)?;
        }
        Ok(RawRecord { record, rules: self.rules })
    }

    /// What had to be guessed or assumed.
    pub fn doubts(&self) -> Vec<String> {
        self.doubts.lines("the option encoding")
    }
}
