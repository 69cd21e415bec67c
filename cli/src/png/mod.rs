//! A diagram's SVG as a PNG, with the system's fonts.

mod fonts;

use std::error::Error;

use resvg::{
    tiny_skia::{Pixmap, Transform},
    usvg::{
        ImageHrefResolver, Options, Resolvers, Tree,
        roxmltree::{Document, Node},
    },
};

use self::fonts::Fonts;
use crate::{failure::Failure, output};

/// Pixels for each unit of the SVG.
const SCALE: f32 = 2.0;
/// A comment of some thousand lines would pass this.
const MOST_PIXELS: f32 = 50e6;

pub fn render(svg: &str) -> Result<Vec<u8>, Failure> {
    to_png(svg).map_err(|why| Failure::Input(format!("cannot draw the picture: {why}")))
}

fn to_png(svg: &str) -> Result<Vec<u8>, Box<dyn Error>> {
    let document = Document::parse(svg)?;
    let root = document.root_element();
    let mut pixels = canvas(root)?;
    let lines = Vec::from_iter(root.descendants().filter(|node| node.has_tag_name("text")));
    let characters = lines.iter().filter_map(Node::text).flat_map(str::chars);
    let fonts = Fonts::of_the_system(root.attribute("font-family").unwrap_or_default(), characters);
    tell_what_is_missing(&fonts);

    // By default, an `<image>` would be read from the file that it names.
    let image_href = ImageHrefResolver {
        resolve_data: Box::new(|_, _, _, _| None),
        resolve_string: Box::new(|_, _, _| None),
    };
    let resolvers = Resolvers { image_href, font: &fonts };
    let tree = Tree::from_str(&cut_by_font(svg, &lines, &fonts), &Options::default(), &resolvers)?;
    resvg::render(&tree, Transform::from_scale(SCALE, SCALE), &mut pixels.as_mut());
    Ok(pixels.encode_png()?)
}

/// The size is checked here, before the slow work on the text.
fn canvas(root: Node) -> Result<Pixmap, Box<dyn Error>> {
    let side = |name| root.attribute(name).unwrap_or_default().parse::<f32>();
    let width = side("width")? * SCALE;
    let height = side("height")? * SCALE;
    if width * height > MOST_PIXELS {
        return Err(format!("it would be {width} by {height} pixels; write an SVG instead").into());
    }
    Ok(Pixmap::new(width as u32, height as u32).ok_or("it is empty")?)
}

/// `svg`, with each line cut into pieces that need one font each.
///
/// resvg gives up on mixing fonts in a line that has a ligature, or a character that no font has. But a
/// `<tspan>` with its own `y` is shaped alone, and goes on where the last one ended. It is also
/// anchored alone, so only lines that are anchored at their start are cut.
fn cut_by_font(svg: &str, lines: &[Node], fonts: &Fonts) -> String {
    let mut cut = String::new();
    let mut copied = 0;
    for line in lines.iter().filter(|line| starts_at_its_anchor(line)) {
        let Some(content) = line.first_child().filter(Node::is_text) else { continue };
        let y = line.attribute("y").unwrap_or("0");
        cut += &svg[copied..content.range().start];
        for piece in fonts.pieces(content.text().unwrap_or_default()) {
            let piece = piece.replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;");
            cut += &format!(r#"<tspan y="{y}">{piece}</tspan>"#);
        }
        copied = content.range().end;
    }
    cut + &svg[copied..]
}

fn starts_at_its_anchor(line: &Node) -> bool {
    let anchor = line.ancestors().find_map(|node| node.attribute("text-anchor"));
    anchor.is_none_or(|anchor| anchor == "start")
}

fn tell_what_is_missing(fonts: &Fonts) {
    const MOST_NAMED: usize = 8;
    if fonts.is_empty() {
        return output::tell("flipko: this system has no fonts, so the picture has no text");
    }
    let missing = fonts.missing();
    if missing.is_empty() {
        return;
    }
    let named = missing.iter().take(MOST_NAMED).map(|&c| format!("{c} (U+{:04X})", u32::from(c)));
    let mut named = Vec::from_iter(named).join(", ");
    if missing.len() > MOST_NAMED {
        named += &format!(" and {} more", missing.len() - MOST_NAMED);
    }
    output::tell(format_args!(
        "flipko: no font has {named}; the PNG shows a box for each, and an SVG would keep them"
    ));
}
