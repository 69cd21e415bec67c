//! The attributes of an SVG element.

use roxmltree::Node;
use zeno::Transform;

use super::{canvas::Rgb, error::Error};

/// What an element is drawn with, and hands down to its children.
#[derive(Clone, Copy)]
pub struct Style {
    /// From the element's units to pixels.
    pub transform: Transform,
    pub fill: Option<Rgb>,
    pub stroke: Option<Rgb>,
    pub stroke_width: f32,
    pub font_size: f32,
    /// The share of a text's width that lies to the left of its `x`.
    pub anchor: f32,
}

impl Style {
    /// SVG's defaults.
    pub fn new(transform: Transform) -> Style {
        Style {
            transform,
            fill: Some([0; 3]),
            stroke: None,
            stroke_width: 1.0,
            font_size: 16.0,
            anchor: 0.0,
        }
    }

    /// This style, with what `element` changes in it.
    pub fn for_element(mut self, element: Node) -> Result<Style, Error> {
        for attribute in element.attributes() {
            let name = attribute.name();
            let value = attribute.value();
            let refused = || unsupported(name, value);
            match name {
                "fill" if value == "none" => self.fill = None,
                "fill" => self.fill = Some(color(value).ok_or_else(refused)?),
                "stroke" if value == "none" => self.stroke = None,
                "stroke" => self.stroke = Some(color(value).ok_or_else(refused)?),
                "stroke-width" => self.stroke_width = number(element, name)?,
                "font-size" => self.font_size = number(element, name)?,
                "text-anchor" => self.anchor = anchor(value).ok_or_else(refused)?,
                "transform" => {
                    self.transform = translation(value).ok_or_else(refused)?.then(&self.transform);
                }
                "viewBox" if is_whole_view(element, value) => {}
                // The fonts are chosen once for a picture.
                "font-family" if element.parent_element().is_none() => {}
                // These give an element its shape.
                "x" | "y" | "width" | "height" | "rx" | "cx" | "cy" | "r" | "d" => {}
                _ => return Err(refused()),
            }
        }
        Ok(self)
    }
}

/// An attribute that is a plain number, or 0 if it is absent.
pub fn number(element: Node, name: &str) -> Result<f32, Error> {
    let value = element.attribute(name).unwrap_or("0");
    value.parse().map_err(|_| unsupported(name, value))
}

fn unsupported(name: &str, value: &str) -> Error {
    Error::Attribute { name: name.to_owned(), value: value.to_owned() }
}

/// Whether a `viewBox` neither moves nor scales what is inside.
fn is_whole_view(element: Node, value: &str) -> bool {
    let side = |name| element.attribute(name).unwrap_or_default();
    value == format!("0 0 {} {}", side("width"), side("height"))
}

/// Reads `#rgb` or `#rrggbb`.
fn color(value: &str) -> Option<Rgb> {
    let digit = |letter: char| letter.to_digit(16).map(|digit| digit as u8);
    let digits: Vec<u8> = value.strip_prefix('#')?.chars().map(digit).collect::<Option<_>>()?;
    match digits.len() {
        3 => Some([0, 1, 2].map(|at| digits[at] * 0x11)),
        6 => Some([0, 2, 4].map(|at| digits[at] * 0x10 + digits[at + 1])),
        _ => None,
    }
}

fn anchor(value: &str) -> Option<f32> {
    match value {
        "start" => Some(0.0),
        "middle" => Some(0.5),
        "end" => Some(1.0),
        _ => None,
    }
}

/// Reads `translate(X Y)`.
fn translation(value: &str) -> Option<Transform> {
    let (x, y) = value.strip_prefix("translate(")?.strip_suffix(')')?.split_once(' ')?;
    Some(Transform::translation(x.parse().ok()?, y.parse().ok()?))
}
