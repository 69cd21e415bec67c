//! An SVG rendered with the system's fonts.

use resvg::{
    tiny_skia::{Pixmap, Transform},
    usvg::{FontdbResolver, Options, Resolvers, Tree, fontdb},
};

use crate::{failure::Failure, output};

/// Pixels for each unit of the SVG.
const SCALE: f32 = 2.0;

pub fn render(svg: &str) -> Result<Vec<u8>, Failure> {
    let failed = |why: String| Failure::Input(format!("cannot draw the picture: {why}"));
    let mut fonts = fontdb::Database::new();
    fonts.load_system_fonts();
    let usual =
        fontdb::Query { families: &[fontdb::Family::SansSerif], ..fontdb::Query::default() };
    if fonts.query(&usual).is_none() {
        let families = || fonts.faces().flat_map(|face| &face.families).map(|(name, _)| name);
        let found = families().find(|name| name.ends_with("Sans")).or(families().next()).cloned();
        match found {
            Some(family) => fonts.set_sans_serif_family(family),
            None => output::tell("flipko: this system has no fonts, so the picture has no text"),
        }
    }
    let resolvers = Resolvers { font: &FontdbResolver::new(|| fonts), ..Resolvers::default() };
    let tree = Tree::from_str(svg, &Options::default(), &resolvers)
        .map_err(|error| failed(error.to_string()))?;
    let [width, height] =
        [tree.size().width(), tree.size().height()].map(|side| (side * SCALE) as u32);
    let mut pixels = Pixmap::new(width, height).ok_or_else(|| failed("it has no size".into()))?;
    resvg::render(&tree, Transform::from_scale(SCALE, SCALE), &mut pixels.as_mut());
    pixels.encode_png().map_err(|error| failed(error.to_string()))
}
