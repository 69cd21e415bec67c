//! SGF, in layers: [`split`] finds where a game ends and which encoding it has, [`lexer`] knows
//! brackets and names, [`read`] follows the main line, [`plant`] builds the tree for whoever asks, and
//! [`write`] writes it, once [`upgrade`] and [`valid`] have made FF[4] of each node. Nothing recurses.

mod lexer;
mod plant;
mod read;
mod split;
mod upgrade;
mod valid;
mod write;

use self::split::Splitter;
use super::{Cutter, Head, RawGame, Syntax, Written};
use crate::records::{
    model::{Fault, Record, Tree},
    stream::Buffer,
};

pub(super) struct Sgf;

impl Syntax for Sgf {
    fn recognises(&self, head: &Head<'_>) -> bool {
        head.tree.is_some()
    }

    fn cutter(&self) -> Box<dyn Cutter> {
        let mut splitter = Splitter::default();
        Box::new(move |input: &mut Buffer| splitter.cut(input))
    }

    fn decode(&self, raw: &RawGame) -> String {
        split::decode(raw)
    }

    fn parse(&self, text: &str, _: &RawGame) -> Result<Record, Fault> {
        read::main_line(text)
    }

    fn plant(&self, record: &Record) -> Tree {
        plant::tree(&record.original.as_ref().expect("it was read").text, record)
    }

    fn write(&self, record: &Record, out: &mut Written) -> Result<(), String> {
        write::write(record, out);
        Ok(())
    }
}
