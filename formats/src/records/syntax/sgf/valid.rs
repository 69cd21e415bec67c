//! Giving each value the form that FF[4] asks of its property.
//!
//! A fact that says more than its form can hold is also kept whole, as a line of the game's comment.
//! Any other value that has no such form is named as lost.

use std::{borrow::Cow, collections::HashSet};

use compact_str::CompactString;
use flipko_core::{Kind, Move, Point, go::PointSet};

use crate::records::{
    model::{
        Date, Info, NodeId, Property, Record, facts_in, is_only_komi, is_only_time,
        properties::{self, Form},
        results, seconds,
        values::{self, Rectangle, is_number},
    },
    syntax::{Format, Written},
};

type Value<'v> = Cow<'v, str>;

/// A property as it is written, with one value or more.
pub(super) struct Valid<'v> {
    pub name: &'v str,
    pub values: Vec<Value<'v>>,
}

/// Takes the nodes of a record in the order of the file.
pub(super) struct Validator<'a> {
    record: &'a Record,
    out: &'a mut Written,
    node: NodeId,
    is_on_main_line: bool,
    /// Whether the komi that counts, the first on the main line, is behind.
    is_komi_written: bool,
    /// The lines that the node's `GC` gains.
    remarks: Vec<String>,
}

impl<'a> Validator<'a> {
    pub fn new(record: &'a Record, out: &'a mut Written) -> Validator<'a> {
        Validator {
            record,
            out,
            node: NodeId::ROOT,
            is_on_main_line: true,
            is_komi_written: false,
            remarks: Vec::new(),
        }
    }

    pub fn leave_main_line(&mut self) {
        self.is_on_main_line = false;
        self.is_komi_written = true;
    }

    pub fn node<'v>(&mut self, id: NodeId, all: &'v [Property]) -> Vec<Valid<'v>> {
        self.node = id;
        let mut valid = if id == NodeId::ROOT { self.missing_from_root() } else { Vec::new() };
        for Property { name, values } in all {
            let values = self.values(name, values);
            if !values.is_empty() {
                valid.push(Valid { name, values });
            }
        }
        if !self.remarks.is_empty() {
            let remarks = std::mem::take(&mut self.remarks).join("\n");
            match valid.iter_mut().find(|property| property.name == "GC") {
                Some(comment) => comment.values[0].to_mut().extend(["\n", &remarks]),
                None => valid.push(Valid { name: "GC", values: vec![remarks.into()] }),
            }
        }
        valid
    }

    /// The encoding and the version; and the game and the size, if only a later node gives them.
    fn missing_from_root(&self) -> Vec<Valid<'static>> {
        let tree = self.record.tree();
        let is_missing = |&name: &&'static str| match name {
            "CA" => true,
            "FF" => !tree.has(NodeId::ROOT, name),
            _ => !tree.has(NodeId::ROOT, name) && tree.holders(name).next().is_some(),
        };
        let names = ["CA", "FF", "GM", "SZ"].into_iter().filter(is_missing);
        names.map(|name| Valid { name, values: vec![self.of_root(name).into()] }).collect()
    }

    fn of_root(&self, name: &str) -> String {
        match name {
            "CA" => "UTF-8".to_owned(),
            "FF" => "4".to_owned(),
            "GM" => values::write_kind(self.record.kind()).to_owned(),
            _ => values::write_size(self.record.size()),
        }
    }

    /// Leaves out a value that its property cannot have.
    fn refuse<T>(&mut self, name: &str, value: &str) -> Option<T> {
        self.remark(name, value);
        None
    }

    /// Keeps a fact as it was written, or names any other value as lost. Servers put facts in the
    /// root under names that FF[4] uses otherwise, such as `TE` for the event.
    fn remark(&mut self, name: &str, value: &str) {
        if value.trim().is_empty() {
            return;
        }
        let is_misnamed = self.node == NodeId::ROOT && !Form::of(name).is_list();
        if properties::is_game_info(name) || is_misnamed {
            self.remarks.push(format!("{name}: {value}"));
        } else {
            self.out.lose(format!("a value of {name} that FF[4] does not allow"));
        }
    }

    /// The values that say in FF[4] what the `written` ones say.
    fn values<'v>(&mut self, name: &str, written: &'v [CompactString]) -> Vec<Value<'v>> {
        let form = Form::of(name);
        if form == Form::Move {
            return vec![self.played(&written[0])];
        }
        if !properties::is_name(name) {
            self.out.lose(format!("the property {name}, whose name is not all letters"));
            return Vec::new();
        }
        let mut seen = HashSet::new();
        let given = written.iter().map(|value| &**value).filter(|value| !value.trim().is_empty());
        let mut given = given.filter(|&value| written.len() == 1 || seen.insert(value));
        match form {
            Form::Any => written.iter().map(|value| Cow::from(&**value)).collect(),
            Form::Points => self.points(name, given),
            Form::PointsOrNone if given.next().is_none() => vec!["".into()],
            Form::PointsOrNone => self.points(name, written.iter().map(|value| &**value)),
            Form::Labels | Form::Pairs => given
                .filter_map(|value| self.pair(form, value).or_else(|| self.refuse(name, value)))
                .collect(),
            Form::Color => {
                let color = written.iter().rev().find_map(|value| values::color(value));
                let color = color.or_else(|| self.refuse(name, given.next()?));
                color.map(|color| properties::of_move(color).into()).into_iter().collect()
            }
            Form::Lines if written.len() > 1 => vec![given.collect::<Vec<_>>().join("\n").into()],
            _ => {
                // Of a text, the first that says anything counts; of a number, the very first.
                let is_text = form == Form::Single && name != "SZ";
                let first = given.next();
                let value = first.filter(|_| is_text).unwrap_or(&written[0]);
                let has_second = given.next().is_some() || first.is_some_and(|it| it != value);
                if has_second && !matches!(name, "CA" | "FF") {
                    self.out.lose(format!("a second value of {name}"));
                }
                self.single(name, form, value).into_iter().collect()
            }
        }
    }

    /// A move that cannot be read stays, since the moves after it depend on it.
    fn played<'v>(&self, value: &'v str) -> Value<'v> {
        let is_word = value != "tt"
            && values::read_move(value, self.record.kind(), self.record.size()) == Some(Move::Pass);
        if is_word { "".into() } else { without_spaces(value) }
    }

    fn rectangle(&self, value: &str) -> Option<Rectangle> {
        Rectangle::read(value, self.record.kind(), self.record.size())
    }

    /// Each point is named once, and a rectangle by its first corner and its last.
    fn points<'v>(&mut self, name: &str, given: impl Iterator<Item = &'v str>) -> Vec<Value<'v>> {
        let size = self.record.size();
        let letters = |point: Point| values::write_move(point.into(), size);
        let mut seen = PointSet::none(size);
        let mut valid = Vec::new();
        for value in given.filter(|value| !value.trim().is_empty()) {
            let Some(rectangle) = self.rectangle(value) else {
                // A setup stays for the reason that a move does.
                valid.extend(if properties::is_setup(name) {
                    Some(value.into())
                } else {
                    self.refuse(name, value)
                });
                continue;
            };
            let area = rectangle.rows.clone().count() * rectangle.cols.clone().count();
            let new: Vec<_> = rectangle.points().filter(|&point| !seen.contains(point)).collect();
            new.iter().for_each(|&point| _ = seen.insert(point));
            match new[..] {
                [_] if !value.contains(':') => valid.push(without_spaces(value)),
                [first, .., last] if new.len() == area => {
                    valid.push(format!("{}:{}", letters(first), letters(last)).into());
                }
                _ => valid.extend(new.into_iter().map(|point| letters(point).into())),
            }
        }
        valid
    }

    /// A point and a label, or two points.
    fn pair<'v>(&self, form: Form, value: &'v str) -> Option<Value<'v>> {
        let (first, second) = value.split_once(':')?;
        self.rectangle(first)?;
        if form == Form::Labels {
            return Some(format!("{}:{second}", without_spaces(first)).into());
        }
        self.rectangle(second).filter(|_| !second.contains(':')).map(|_| without_spaces(value))
    }

    fn single<'v>(&mut self, name: &str, form: Form, value: &'v str) -> Option<Value<'v>> {
        let trimmed = value.trim();
        match (name, form) {
            ("CA", _) => None,
            ("FF" | "GM" | "SZ", _) if self.node == NodeId::ROOT => Some(self.of_root(name).into()),
            ("FF", _) => None,
            ("GM" | "SZ", _) if trimmed == self.of_root(name) => None,
            ("GM" | "SZ", _) => self.refuse(name, value),
            ("KM", _) => self.komi(value),
            ("DT", _) => self.date(value),
            ("RE", _) => self.result(value),
            ("FG", _) if is_number(trimmed, false) => Some(format!("{trimmed}:").into()),
            ("FG", _) => match trimmed.split_once(':') {
                Some((flags, _)) if is_number(flags, false) => Some(value.into()),
                _ if trimmed.is_empty() => Some("".into()),
                _ => self.refuse(name, value).or(Some("".into())),
            },
            ("KO", _) if !self.record.tree().has_move(self.node) => self.refuse(name, value),
            (_, Form::Nothing) => self.refuse(name, value).or(Some("".into())),
            (_, Form::Double) if matches!(trimmed, "1" | "2") => Some(trimmed.into()),
            (_, Form::Double) if trimmed.is_empty() => Some("1".into()),
            (_, Form::Double) if is_number(trimmed, false) => {
                self.refuse(name, value).or(Some("1".into()))
            }
            (_, Form::Double) => self.refuse(name, value),
            (_, Form::Whole | Form::Real) => self.number(name, form, value),
            _ => Some(value.into()),
        }
    }

    fn number<'v>(&mut self, name: &str, form: Form, value: &'v str) -> Option<Value<'v>> {
        let trimmed = Some(value.trim()).filter(|trimmed| !trimmed.is_empty())?;
        if is_number(trimmed, form == Form::Real) {
            return Some(trimmed.into());
        }
        let text = values::unescape(value, ' ');
        let (number, is_all) = match name {
            "TM" | "BL" | "WL" => (seconds(&text), is_only_time(&text)),
            "V" => (values::real(&text), true),
            _ => (None, false),
        };
        if number.is_none() || !is_all {
            self.remark(name, value);
        }
        number.map(|number| number.to_string().into())
    }

    /// The record's facts if they are this node's, or else those that it gives.
    fn facts(&self, are_records: bool) -> Cow<'a, Info> {
        let record = self.record;
        if are_records {
            Cow::Borrowed(&record.info)
        } else {
            Cow::Owned(facts_in(record, self.node))
        }
    }

    fn komi<'v>(&mut self, value: &'v str) -> Option<Value<'v>> {
        let is_first = !std::mem::replace(&mut self.is_komi_written, true);
        let komi = self.facts(is_first).komi;
        if komi.is_none() || !is_only_komi(value) {
            self.remark("KM", value);
        }
        let is_right = is_number(value, true) && value.parse().ok() == komi;
        komi.map(|komi| if is_right { value.into() } else { values::write_komi(komi).into() })
    }

    /// A text with no date in it stays as it is.
    fn date<'v>(&mut self, value: &'v str) -> Option<Value<'v>> {
        let text = values::unescape(value, ' ');
        match Date::read(&text) {
            Some(date) if !are_days(&text) => {
                if !date.is_all_of(&text) {
                    self.remark("DT", value);
                }
                Some(date.to_string().into())
            }
            _ => Some(value.into()),
        }
    }

    fn result<'v>(&mut self, value: &'v str) -> Option<Value<'v>> {
        let record = self.record;
        let text = values::unescape(value, ' ');
        if record.kind() == Kind::Reversi && record.format() != Some(Format::Sgf) {
            let verdict = self.out.without_counts(&text, record);
            if verdict.is_none() && text != "?" {
                self.out.lose("the result");
                return None;
            }
            return Some(verdict.map_or(text, |verdict| verdict.to_string()).into());
        }
        // The komi is written in points, and a file does not mix its units.
        let is_first = self.is_on_main_line && record.info.result.as_deref() == Some(text.trim());
        let facts = self.facts(is_first);
        let Some(verdict) = facts.verdict().filter(|_| facts.is_result_in_stones) else {
            return Some(value.into());
        };
        if results::says_stones(&text) {
            self.remark("RE", value);
        }
        Some(verdict.to_string().into())
    }
}

/// Whether `text` is a list of dates as FF[4] has them, such as `1996-12-27,28,1997-01-03`.
fn are_days(text: &str) -> bool {
    text.split(',').enumerate().all(|(index, date)| {
        let shape = date.replace(|c: char| c.is_ascii_digit(), "0");
        matches!(&*shape, "0000" | "0000-00" | "0000-00-00")
            && Date::read(date).is_some_and(|read| read.to_string() == date)
            || index > 0 && matches!(&*shape, "00" | "00-00")
    })
}

fn without_spaces(value: &str) -> Cow<'_, str> {
    // An escape may be what keeps a bracket from closing the value.
    if value.contains('\\') || !value.contains(char::is_whitespace) {
        return value.into();
    }
    value.replace(char::is_whitespace, "").into()
}
