//! Writing SGF: always UTF-8, and valid FF[4].

use std::{borrow::Cow, collections::HashSet};

use flipko_core::{Kind, Move};

use crate::records::{
    model::{
        NodeId, Property, Record, Visit,
        properties::{self, Form},
        values,
    },
    syntax::{Format, Written},
};

/// A line is broken at the first node after this many bytes.
const LINE: usize = 72;

/// The properties that belong to a move. FF[4] forbids them in a node with a setup.
const OF_MOVE: [&str; 12] = ["B", "W", "KO", "MN", "BM", "DO", "IT", "TE", "BL", "WL", "OB", "OW"];

struct Printer<'a> {
    record: &'a Record,
    out: &'a mut Written,
    line_start: usize,
    is_root: bool,
    /// Whether the komi that counts, the first on the main line, is behind.
    is_komi_written: bool,
}

pub(super) fn write(record: &Record, out: &mut Written) {
    let tree = record.tree();
    let mut printer = Printer { record, out, line_start: 0, is_root: true, is_komi_written: false };
    for visit in tree.walk() {
        match visit {
            Visit::Open => printer.open('('),
            Visit::Node(id) => printer.node(id, tree.properties(id)),
            Visit::Close => {
                printer.out.text.push(')');
                printer.is_komi_written = true;
            }
        }
    }
    out.text.push('\n');
    if record.original.is_none() && record.handicap() != record.line.declared {
        out.lose("the handicap, which the stones contradict");
    }
}

impl Printer<'_> {
    fn open(&mut self, mark: char) {
        let text = &mut self.out.text;
        if text.len() - self.line_start > LINE && !text.ends_with('(') {
            text.push('\n');
            self.line_start = text.len();
        }
        text.push(mark);
    }

    fn node(&mut self, id: NodeId, all: &[Property]) {
        self.open(';');
        self.is_root = id == NodeId::ROOT;
        if self.is_root {
            let has_version = all.iter().any(|property| &*property.name == "FF");
            self.out.text += if has_version { "CA[UTF-8]" } else { "CA[UTF-8]FF[4]" };
        }
        let has_setup = all.iter().any(|property| properties::is_setup(&property.name));
        let has_move = all.iter().any(|property| properties::mover(&property.name).is_some());
        let is_later =
            |property: &&Property| has_setup && has_move && OF_MOVE.contains(&&*property.name);
        all.iter()
            .filter(|property| !is_later(property))
            .for_each(|property| self.property(property));
        if has_setup && has_move {
            self.open(';');
            all.iter().filter(is_later).for_each(|property| self.property(property));
        }
    }

    fn property(&mut self, Property { name, values }: &Property) {
        match &**name {
            "FF" if self.is_root => return self.out.text.push_str("FF[4]"),
            "FF" | "CA" => return,
            _ => {}
        }
        if !properties::is_name(name) {
            return self.out.lose(format!("the property {name}, whose name is not all letters"));
        }
        let values = self.valid_values(name, values);
        if !values.is_empty() {
            self.out.text += name;
        }
        for value in values {
            self.out.text.extend(["[", &value, "]"]);
        }
    }

    /// The values that say in FF[4] what the `written` ones say.
    fn valid_values<'v>(&mut self, name: &str, written: &'v [Box<str>]) -> Vec<Cow<'v, str>> {
        let form = Form::of(name);
        let mut seen = HashSet::new();
        let given = written.iter().map(|value| &**value).filter(|value| !value.trim().is_empty());
        let mut given = given.filter(|&value| written.len() == 1 || seen.insert(value));
        match form {
            Form::Move => vec![self.valid_move(&written[0])],
            Form::Points => given.map(without_spaces).collect(),
            Form::Color => {
                let color = written.iter().rev().find_map(|value| values::color(value));
                color.map(|color| properties::of_move(color).into()).into_iter().collect()
            }
            Form::Lines if written.len() > 1 => vec![given.collect::<Vec<_>>().join("\n").into()],
            Form::Any | Form::Labels => written.iter().map(|value| Cow::from(&**value)).collect(),
            Form::PointsOrNone => {
                let points: Vec<_> = given.map(without_spaces).collect();
                if points.is_empty() { vec!["".into()] } else { points }
            }
            Form::Whole | Form::Real | Form::Single | Form::Lines => {
                // Of a text, the first that says anything counts; of a number, the very first.
                let is_text = form == Form::Single && name != "SZ";
                let first = given.next();
                let value = first.filter(|_| is_text).unwrap_or(&written[0]);
                if given.next().is_some() || first.is_some_and(|first| first != value) {
                    self.out.lose(format!("a second value of {name}"));
                }
                self.valid_fact(name, value).into_iter().collect()
            }
        }
    }

    fn valid_move<'v>(&self, value: &'v str) -> Cow<'v, str> {
        let is_word = value != "tt"
            && values::read_move(value, self.record.kind(), self.record.size()) == Some(Move::Pass);
        if is_word { "".into() } else { without_spaces(value) }
    }

    fn valid_fact<'v>(&mut self, name: &str, value: &'v str) -> Option<Cow<'v, str>> {
        let record = self.record;
        match name {
            "KM" if !std::mem::replace(&mut self.is_komi_written, true) => {
                let komi = record.info.komi.filter(|&komi| value.parse() != Ok(komi));
                Some(komi.map_or(value.into(), |komi| values::write_komi(komi).into()))
            }
            // The komi is written in points, and a file does not mix its units.
            "RE" if record.info.is_result_in_stones
                && record.info.result.as_deref() == Some(value.trim()) =>
            {
                record.info.verdict().map(|verdict| verdict.to_string().into())
            }
            "RE" if record.kind() == Kind::Reversi && record.format() != Some(Format::Sgf) => {
                let text = values::unescape(value, ' ');
                let verdict = self.out.without_counts(&text, record);
                if verdict.is_none() && text != "?" {
                    self.out.lose("the result");
                    return None;
                }
                Some(verdict.map_or(text, |verdict| verdict.to_string()).into())
            }
            _ => Some(value.into()),
        }
    }
}

fn without_spaces(value: &str) -> Cow<'_, str> {
    // An escape may be what keeps a bracket from closing the value.
    if value.contains('\\') || !value.contains(char::is_whitespace) {
        return value.into();
    }
    value.replace(char::is_whitespace, "").into()
}
