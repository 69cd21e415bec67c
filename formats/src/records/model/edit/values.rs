//! Setting a node's properties, each in the form that it must have.

use flipko_core::{Kind, Move, Point, go};

use super::NodeMut;
use crate::{
    records::model::{
        NodeError, Record,
        node::not_a_point,
        properties::{self, Form},
        values::{self, is_number},
    },
    text::quoted,
};

fn refuse<T>(why: String) -> Result<T, NodeError> {
    Err(NodeError::Property(why))
}

impl Record {
    /// The values that stand for `texts`, if the property can have them.
    pub(super) fn values_of_texts(
        &self,
        name: &str,
        texts: &[impl AsRef<str>],
    ) -> Result<Vec<Box<str>>, NodeError> {
        if texts.is_empty() {
            return Ok(Vec::new());
        }
        if !properties::is_name(name) {
            return refuse(format!("{} is no property: a name is in capitals", quoted(name)));
        }
        if texts.len() > 1 && !Form::of(name).is_list() {
            return refuse(format!("{name} takes one value, not {}", texts.len()));
        }
        texts.iter().map(|text| self.value_of_text(name, text.as_ref())).collect()
    }

    fn value_of_text(&self, name: &str, text: &str) -> Result<Box<str>, NodeError> {
        let kind = self.kind();
        let size = self.size();
        let expect = |is_right: bool, what: &str| {
            if is_right {
                Ok(())
            } else {
                refuse(format!("{name}: {} is not {what}", quoted(text)))
            }
        };
        match Form::of(name) {
            Form::Move => {
                let mv = values::read_move(text, kind, size);
                let mv = mv.filter(|&mv| size.action(mv).is_some());
                return Ok(
                    values::write_move(mv.ok_or_else(|| not_a_point(name, text))?, size).into()
                );
            }
            Form::Color => expect(properties::mover(text).is_some(), "B or W")?,
            Form::Whole => expect(is_number(text, false), "a whole number")?,
            Form::Real => expect(is_number(text, true), "a number")?,
            Form::Points => expect(!self.points_in(name, text)?.is_empty(), "a point")?,
            Form::PointsOrNone => _ = self.points_in(name, text)?,
            Form::Labels => {
                let is_label = text.contains(':') && !self.points_in(name, text)?.is_empty();
                expect(is_label, "a point, a colon and a text")?;
            }
            Form::Lines | Form::Double | Form::Nothing | Form::Single | Form::Pairs | Form::Any => {
            }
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

    fn text_of_point(&self, name: &str, point: Point) -> Result<String, NodeError> {
        if !self.size().contains(point) {
            let row = point.row();
            let col = point.col();
            return refuse(format!("{name}: row {row}, column {col} is off the board"));
        }
        Ok(values::write_move(Move::Place(point), self.size()))
    }
}

impl NodeMut<'_> {
    /// Gives a property one value.
    ///
    /// A known property takes only values of its form. A move, a setup or a size is refused if it is
    /// illegal, or makes a later move so.
    pub fn set_text(&mut self, name: &str, text: &str) -> Result<(), NodeError> {
        self.set_texts(name, &[text])
    }

    /// Gives a property any number of values. With none, it is removed.
    pub fn set_texts(&mut self, name: &str, texts: &[impl AsRef<str>]) -> Result<(), NodeError> {
        let values = self.record.values_of_texts(name, texts)?;
        if !values.is_empty() {
            self.check_company(name, &values)?;
        }
        self.set(name, values)
    }

    /// Refuses a second move in the node, and a point that it sets up in two ways.
    fn check_company(&self, name: &str, values: &[Box<str>]) -> Result<(), NodeError> {
        let node = self.as_node();
        let mut others = node.names().filter(|&other| other != name);
        if properties::mover(name).is_some()
            && let Some(other) = others.find(|other| properties::mover(other).is_some())
        {
            return refuse(format!("the node has a move already, {other}"));
        }
        let sets_stones = |name: &str| properties::SETUPS.iter().any(|&(known, _)| known == name);
        if sets_stones(name) {
            for other in others.filter(|other| sets_stones(other)) {
                let taken = node.points(other)?;
                for raw in values {
                    if self.record.points_in(name, raw)?.iter().any(|point| taken.contains(point)) {
                        return refuse(format!("{name}: the node has {raw} in {other} already"));
                    }
                }
            }
        }
        Ok(())
    }

    /// Removes a property, if the node has it.
    pub fn unset(&mut self, name: &str) -> Result<(), NodeError> {
        self.set(name, Vec::new())
    }

    /// Gives a property these points. With none it is removed, but for `DD`, `VW`, `TB` and `TW`,
    /// which may be empty.
    pub fn set_points(&mut self, name: &str, points: &[Point]) -> Result<(), NodeError> {
        if points.is_empty() && Form::of(name) == Form::PointsOrNone {
            return self.set_text(name, "");
        }
        let texts = points.iter().map(|&point| self.record.text_of_point(name, point));
        self.set_texts(name, &texts.collect::<Result<Vec<_>, _>>()?)
    }

    /// Puts these texts on their points, in place of any others.
    pub fn set_labels(&mut self, labels: &[(Point, impl AsRef<str>)]) -> Result<(), NodeError> {
        let mut values = Vec::new();
        for (point, text) in labels {
            let point = self.record.text_of_point("LB", *point)?;
            let text = values::escape(text.as_ref()).replace(':', "\\:");
            values.push(format!("{point}:{text}").into());
        }
        self.set("LB", values)
    }
}
