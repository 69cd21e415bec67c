//! The system's fonts, and which of them has a character.

use std::collections::{BTreeMap, BTreeSet};

use resvg::usvg::{
    Font, FontData, FontKey, FontResolver,
    fontdb::{Database, FaceInfo, Family, ID, Query, Stretch, Style, Weight},
};
use skrifa::{FontRef, MetadataProvider};

/// A font's place in the order of preference.
type Rank = usize;

/// The fonts for one picture.
pub struct Fonts {
    database: Database,
    ranked: Vec<ID>,
    /// For each character of the picture, the best font that has it.
    best: BTreeMap<char, Option<Rank>>,
}

impl Fonts {
    /// Every font that is installed. The first one found of `families`, an SVG's `font-family`,
    /// leads, and the rest serve for the `characters` that it lacks.
    pub fn of_the_system(families: &str, characters: impl Iterator<Item = char>) -> Fonts {
        let mut database = Database::new();
        database.load_system_fonts();
        let families: Vec<_> = families.split(',').map(family).collect();
        let wanted = database.query(&Query { families: &families, ..Query::default() });

        let mut faces: Vec<_> = database.faces().collect();
        faces.sort_by_key(|face| (Some(face.id) != wanted, !is_regular(face), !is_sans(face)));
        let ranked = faces.iter().map(|face| face.id).collect();
        let mut fonts = Fonts { database, ranked, best: BTreeMap::new() };
        for character in BTreeSet::from_iter(characters) {
            let best = (0..fonts.ranked.len()).find(|&font| fonts.has(font, character));
            fonts.best.insert(character, best);
        }
        fonts
    }

    pub fn is_empty(&self) -> bool {
        self.ranked.is_empty()
    }

    /// The characters that no font has, sorted.
    pub fn missing(&self) -> Vec<char> {
        let missing = self.best.iter().filter(|(_, font)| font.is_none());
        missing.map(|(&character, _)| character).collect()
    }

    /// Cuts `text` wherever the font changes.
    pub fn pieces<'a>(&self, mut text: &'a str) -> Vec<&'a str> {
        let mut pieces = Vec::new();
        while let Some(first) = text.chars().next() {
            let font = self.best_for(first);
            // Spaces, signs and accents stay with the letters that they follow.
            let stays = |next: char| {
                self.best_for(next) == font
                    || (!next.is_alphabetic() && font.is_some_and(|font| self.has(font, next)))
            };
            let (piece, rest) = text.split_at(text.find(|next| !stays(next)).unwrap_or(text.len()));
            pieces.push(piece);
            text = rest;
        }
        pieces
    }

    fn best_for(&self, character: char) -> Option<Rank> {
        *self.best.get(&character)?
    }

    /// Whether `font` has `character`, and as an outline: some fonts hold only bitmaps.
    fn has(&self, font: Rank, character: char) -> bool {
        let has_it = |bytes: &[u8], index| {
            FontRef::from_index(bytes, index).is_ok_and(|font| {
                font.charmap().map(character).is_some() && font.outline_glyphs().format().is_some()
            })
        };
        self.database.with_face_data(self.ranked[font], has_it) == Some(true)
    }
}

/// A font's key is its rank.
impl FontResolver for Fonts {
    fn select_font(&self, _: &Font) -> Option<FontKey> {
        (!self.is_empty()).then_some(FontKey(0))
    }

    fn select_fallback(&self, character: char, _: &Font, _: &[FontKey]) -> Option<FontKey> {
        self.best_for(character).map(|font| FontKey(font as u64))
    }

    fn load(&self, key: FontKey) -> Option<FontData> {
        let font = *self.ranked.get(key.0 as Rank)?;
        self.database.with_face_data(font, |bytes, index| FontData::new(bytes.to_vec(), index))
    }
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
