//! The system's fonts, and which of them has a character.

use std::cell::OnceCell;

use fontdb::{Database, FaceInfo, Family, ID, Query, Stretch, Style, Weight};
use rustybuzz::{Face, ttf_parser};

/// A font's place in the order of preference.
pub type Rank = usize;

pub struct Fonts {
    database: Database,
    ranked: Vec<Font>,
}

struct Font {
    id: ID,
    /// Which face of a collection it is.
    index: u32,
    /// The file, read when the font is first used.
    bytes: OnceCell<Option<Vec<u8>>>,
}

impl Fonts {
    /// Every font that is installed. The first one found of `families`, an SVG's `font-family`,
    /// leads, and the rest serve for the characters that it lacks.
    pub fn of_the_system(families: &str) -> Fonts {
        let mut database = Database::new();
        database.load_system_fonts();
        let families: Vec<_> = families.split(',').map(family).collect();
        let wanted = database.query(&Query { families: &families, ..Query::default() });

        let mut faces: Vec<_> = database.faces().collect();
        faces.sort_by_key(|face| (Some(face.id) != wanted, !is_regular(face), !is_sans(face)));
        let unread =
            |face: &FaceInfo| Font { id: face.id, index: face.index, bytes: OnceCell::new() };
        let ranked = faces.into_iter().map(unread).collect();
        Fonts { database, ranked }
    }

    pub fn is_empty(&self) -> bool {
        self.ranked.is_empty()
    }

    /// The best font that can draw `character`.
    pub fn first_with(&self, character: char) -> Option<Rank> {
        let has_it = |bytes: &[u8], index| {
            ttf_parser::Face::parse(bytes, index).is_ok_and(|face| can_draw(&face, character))
        };
        self.ranked
            .iter()
            .position(|font| self.database.with_face_data(font.id, has_it) == Some(true))
    }

    pub fn open(&self, rank: Rank) -> Option<Face<'_>> {
        let font = self.ranked.get(rank)?;
        let read = || self.database.with_face_data(font.id, |bytes, _| bytes.to_vec());
        Face::from_slice(font.bytes.get_or_init(read).as_ref()?, font.index)
    }
}

/// Whether `face` has `character`, and as an outline: some fonts hold only bitmaps.
fn can_draw(face: &ttf_parser::Face, character: char) -> bool {
    let tables = face.tables();
    let has_outlines = tables.glyf.is_some() || tables.cff.is_some() || tables.cff2.is_some();
    has_outlines && face.glyph_index(character).is_some()
}

fn family(name: &str) -> Family<'_> {
    match name.trim() {
        "sans-serif" => Family::SansSerif,
        name => Family::Name(name.trim_matches('\'')),
    }
}

fn is_regular(face: &FaceInfo) -> bool {
    face.style == Style::Normal && face.weight == Weight::NORMAL && face.stretch == Stretch::Normal
}

fn is_sans(face: &FaceInfo) -> bool {
    !face.monospaced && face.families.iter().any(|(name, _)| name.contains("Sans"))
}
