//! Writing SGF: always UTF-8, and valid FF[4].

use super::{
    upgrade::Upgrader,
    valid::{Valid, Validator},
};
use crate::records::{
    model::{Record, Visit, properties},
    syntax::Written,
};

/// A line is broken at the first node after this many bytes.
const LINE: usize = 72;

/// The properties that belong to a move. FF[4] forbids them in a node with a setup.
const OF_MOVE: [&str; 12] = ["B", "W", "KO", "MN", "BM", "DO", "IT", "TE", "BL", "WL", "OB", "OW"];

/// The properties that FF[4] allows only in the root.
const OF_ROOT: [&str; 6] = ["AP", "CA", "FF", "GM", "ST", "SZ"];

#[derive(Default)]
struct Printer {
    text: String,
    line_start: usize,
}

pub(super) fn write(record: &Record, out: &mut Written) {
    let tree = record.tree();
    let mut printer = Printer::default();
    let mut upgrader = Upgrader::new(record);
    let mut validator = Validator::new(record, out);
    for visit in tree.walk() {
        upgrader.follow(visit);
        match visit {
            Visit::Open => printer.open('('),
            Visit::Node(id) => printer.node(&validator.node(id, &upgrader.properties(id))),
            Visit::Close => {
                printer.text.push(')');
                validator.leave_main_line();
            }
        }
    }
    out.text.extend([&printer.text, "\n"]);
    if record.original.is_none() && record.handicap() != record.line.declared {
        out.lose("the handicap, which the stones contradict");
    }
}

impl Printer {
    fn open(&mut self, mark: char) {
        let text = &mut self.text;
        if text.len() - self.line_start > LINE && !text.ends_with('(') {
            text.push('\n');
            self.line_start = text.len();
        }
        text.push(mark);
    }

    /// A node with both a setup and a move becomes two, as FF[4] says. The first has the setup, the
    /// node's name and the game's facts; all the rest, such as the comment, stays with the move.
    fn node(&mut self, all: &[Valid<'_>]) {
        let has = |is_wanted: fn(&str) -> bool| all.iter().any(|property| is_wanted(property.name));
        if !has(properties::is_setup) || !has(|name| OF_MOVE.contains(&name)) {
            return self.properties(all.iter());
        }
        let has_move = has(|name| properties::mover(name).is_some());
        let is_first = |&&Valid { name, .. }: &&Valid<'_>| {
            if !has_move {
                return !OF_MOVE.contains(&name);
            }
            properties::is_setup(name)
                || properties::is_game_info(name)
                || OF_ROOT.contains(&name)
                || name == "N"
        };
        self.properties(all.iter().filter(is_first));
        self.properties(all.iter().filter(|property| !is_first(property)));
    }

    fn properties<'a>(&mut self, properties: impl Iterator<Item = &'a Valid<'a>>) {
        self.open(';');
        for Valid { name, values } in properties {
            self.text += name;
            for value in values {
                self.text.extend(["[", value, "]"]);
            }
        }
    }
}
