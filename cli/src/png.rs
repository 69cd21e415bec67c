//! A diagram's SVG as a PNG, with the system's fonts.
//!
//! A general SVG renderer takes longer to compile than all the rules, so this one knows only what
//! diagrams use. It refuses the rest by name, and so nothing can be left out of a PNG unnoticed.

mod canvas;
mod encode;
mod error;
mod fonts;
mod style;
mod text;

use roxmltree::{Document, Node};
use zeno::{Command, Fill, PathBuilder, PathData, Stroke, Transform};

use crate::{failure::Failure, output};
use canvas::Canvas;
use error::Error;
use fonts::Fonts;
use style::{Style, number};
use text::Typesetter;

/// Pixels for each unit of the SVG.
const SCALE: f32 = 2.0;
/// A comment of some thousand lines would pass this.
const MOST_PIXELS: f32 = 50e6;

pub fn render(svg: &str) -> Result<Vec<u8>, Failure> {
    to_png(svg).map_err(|why| Failure::Input(format!("cannot draw the picture: {why}")))
}

fn to_png(svg: &str) -> Result<Vec<u8>, Error> {
    let document = Document::parse(svg)?;
    let root = document.root_element();
    let fonts = Fonts::of_the_system(root.attribute("font-family").unwrap_or_default());
    if fonts.is_empty() {
        output::tell("flipko: this system has no fonts, so the picture has no text");
    }
    let width = number(root, "width")? * SCALE;
    let height = number(root, "height")? * SCALE;
    if width * height > MOST_PIXELS {
        return Err(Error::TooLarge { width, height });
    }
    let mut painter = Painter {
        canvas: Canvas::new(width as usize, height as usize),
        typesetter: Typesetter::new(&fonts),
    };
    painter.draw(root, Style::new(Transform::scale(SCALE, SCALE)))?;
    let missing = painter.typesetter.missing();
    if !missing.is_empty() && !fonts.is_empty() {
        output::tell(format_args!(
            "flipko: no font has {}; the PNG shows a box for each, and an SVG would keep them",
            listed(&missing)
        ));
    }
    Ok(encode::png(&painter.canvas)?)
}

fn listed(characters: &[char]) -> String {
    const MOST: usize = 8;
    let named = characters.iter().take(MOST).map(|&c| format!("{c} (U+{:04X})", u32::from(c)));
    let named = Vec::from_iter(named).join(", ");
    match characters.len().saturating_sub(MOST) {
        0 => named,
        more => format!("{named} and {more} more"),
    }
}

struct Painter<'a> {
    canvas: Canvas,
    typesetter: Typesetter<'a>,
}

impl Painter<'_> {
    fn draw(&mut self, element: Node, inherited: Style) -> Result<(), Error> {
        let style = inherited.for_element(element)?;
        let outline = self.outline(element, &style)?;
        if let Some(color) = style.fill {
            self.canvas.paint(&outline, Fill::NonZero.into(), style.transform, color);
        }
        if let Some(color) = style.stroke {
            let pen = Stroke::new(style.stroke_width);
            self.canvas.paint(&outline, pen.into(), style.transform, color);
        }
        element.children().filter(Node::is_element).try_for_each(|child| self.draw(child, style))
    }

    /// The element's own shape, without its children.
    fn outline(&mut self, element: Node, style: &Style) -> Result<Vec<Command>, Error> {
        let get = |name| number(element, name);
        let mut path = Vec::new();
        match element.tag_name().name() {
            "svg" | "g" => {}
            "path" => path.extend(element.attribute("d").unwrap_or_default().commands()),
            "circle" => {
                path.add_circle([get("cx")?, get("cy")?], get("r")?);
            }
            "rect" => {
                let corner = [get("x")?, get("y")?];
                let radius = get("rx")?;
                path.add_round_rect(corner, get("width")?, get("height")?, radius, radius);
            }
            "text" => {
                let line = self.typesetter.set(element.text().unwrap_or_default(), style.font_size);
                let left = get("x")? - line.width * style.anchor;
                let to_place = Transform::translation(left, get("y")?);
                path.extend(line.outline.iter().map(|command| command.transform(&to_place)));
            }
            other => return Err(Error::Element(other.to_owned())),
        }
        Ok(path)
    }
}
