//! The form that the values of a property must have.

use compact_str::CompactString;
use flipko_core::{Kind, Move, Point, go};

use crate::{
    records::model::{
        Node, NodeError, Record,
        properties::{self, Form, sets_stones},
        record::node::{not_a_point, points_in},
        values::{self, is_number},
    },
    text::quoted,
};

fn refuse<T>(why: String) -> Result<T, NodeError> {
    Err(NodeError::Property(why))
}

/// The values that stand for `texts`, if the property can have them.
pub(super) fn values_of_texts(
    record: &Record,
    name: &str,
    texts: &[impl AsRef<str>],
) -> Result<Vec<CompactString>, NodeError> {
    if texts.is_empty() {
        return Ok(Vec::new());
    }
    if !properties::is_name(name) {
        return refuse(format!("{} is no property: a name is in capitals", quoted(name)));
    }
    if texts.len() > 1 && !Form::of(name).is_list() {
        return refuse(format!("{name} takes one value, not {}", texts.len()));
    }
    texts.iter().map(|text| value_of_text(record, name, text.as_ref())).collect()
}

fn value_of_text(record: &Record, name: &str, text: &str) -> Result<CompactString, NodeError> {
    let kind = record.kind();
    let size = record.size();
    let expect = |is_right: bool, what: &str| {
        if is_right { Ok(()) } else { refuse(format!("{name}: {} is not {what}", quoted(text))) }
    };
    match Form::of(name) {
        Form::Move => {
            let mv = values::read_move(text, kind, size);
            let mv = mv.filter(|&mv| size.action(mv).is_some());
            return Ok(values::write_move(mv.ok_or_else(|| not_a_point(name, text))?, size).into());
        }
        Form::Color => expect(properties::mover(text).is_some(), "B or W")?,
        Form::Whole => expect(is_number(text, false), "a whole number")?,
        Form::Real => expect(is_number(text, true), "a number")?,
        Form::Points => expect(!points_in(record, name, text)?.is_empty(), "a point")?,
        Form::PointsOrNone => _ = points_in(record, name, text)?,
        Form::Labels => {
            let is_label = text.contains(':') && !points_in(record, name, text)?.is_empty();
            expect(is_label, "a point, a colon and a text")?;
        }
        Form::Lines | Form::Double | Form::Nothing | Form::Single | Form::Pairs | Form::Any => {}
    }
    match name {
        "FF" => expect(text == "4", "4, which is what flipko writes")?,
        "CA" => expect(text.eq_ignore_ascii_case("UTF-8"), "UTF-8, which flipko writes")?,
        "TM" | "HA" => expect(!text.starts_with('-'), "0 or more")?,
        "KM" if kind == Kind::Go => {
            let is_komi = values::real(text).is_some_and(|komi| go::Komi::new(komi).is_ok());
            expect(is_komi, "a multiple of 0.5 from -1000 to 1000")?;
        }
        _ => {}
    }
    Ok(values::escape(text).into())
}

pub(super) fn text_of_point(
    record: &Record,
    name: &str,
    point: Point,
) -> Result<String, NodeError> {
    if !record.size().contains(point) {
        let row = point.row();
        let col = point.col();
        return refuse(format!("{name}: row {row}, column {col} is off the board"));
    }
    Ok(values::write_move(Move::Place(point), record.size()))
}

/// Refuses a second move in the node, and a point that it sets up in two ways.
pub(super) fn check_company(
    node: Node<'_>,
    name: &str,
    values: &[CompactString],
) -> Result<(), NodeError> {
    let mut others = node.names().filter(|&other| other != name);
    if properties::mover(name).is_some()
        && let Some(other) = others.find(|other| properties::mover(other).is_some())
    {
        return refuse(format!("the node has a move already, {other}"));
    }
    if sets_stones(name) {
        for other in others.filter(|other| sets_stones(other)) {
            let taken = node.points(other)?;
            for raw in values {
                if points_in(node.record, name, raw)?.iter().any(|point| taken.contains(point)) {
                    return refuse(format!("{name}: the node has {raw} in {other} already"));
                }
            }
        }
    }
    Ok(())
}
