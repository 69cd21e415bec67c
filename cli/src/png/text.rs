//! A line of text as outlines, in any script and either direction.

use std::collections::HashMap;

use rustybuzz::{
    Direction, Face, UnicodeBuffer,
    ttf_parser::{GlyphId, OutlineBuilder},
};
use unicode_bidi::{Level, ParagraphBidiInfo};
use unicode_script::{Script, UnicodeScript};
use zeno::{Command, PathBuilder, Transform};

use super::fonts::{Fonts, Rank};

/// Text that starts at the origin, on the baseline.
#[derive(Default)]
pub struct Line {
    pub outline: Vec<Command>,
    pub width: f32,
}

/// Neighbouring characters of one font.
struct Run {
    font: Rank,
    text: String,
}

pub struct Typesetter<'a> {
    fonts: &'a Fonts,
    chosen: HashMap<char, Option<Rank>>,
    opened: HashMap<Rank, Option<Face<'a>>>,
}

impl<'a> Typesetter<'a> {
    pub fn new(fonts: &'a Fonts) -> Typesetter<'a> {
        Typesetter { fonts, chosen: HashMap::new(), opened: HashMap::new() }
    }

    pub fn set(&mut self, text: &str, size: f32) -> Line {
        // SVG drops the spaces at both ends, and draws several in a row as one.
        let text = Vec::from_iter(text.split_ascii_whitespace()).join(" ");
        let mut line = Line::default();
        if text.is_empty() {
            return line;
        }
        let bidi = ParagraphBidiInfo::new(&text, Some(Level::ltr()));
        let (levels, stretches) = bidi.visual_runs(0..text.len());
        for stretch in stretches {
            let is_backwards = levels[stretch.start].is_rtl();
            let mut runs = self.runs(&text[stretch]);
            let mut direction = Direction::LeftToRight;
            if is_backwards {
                runs.reverse();
                direction = Direction::RightToLeft;
            }
            for run in runs {
                if let Some(face) = self.face(run.font) {
                    line.append(face, &run.text, direction, size);
                }
            }
        }
        line
    }

    /// The characters so far that no font has, sorted.
    pub fn missing(&self) -> Vec<char> {
        let missing = self.chosen.iter().filter(|(_, font)| font.is_none());
        let mut missing: Vec<_> = missing.map(|(&character, _)| character).collect();
        missing.sort_unstable();
        missing
    }

    /// Cuts `text` wherever the font changes.
    fn runs(&mut self, text: &str) -> Vec<Run> {
        let mut runs: Vec<Run> = Vec::new();
        for character in text.chars() {
            let font = self.font_for(character, runs.last().map(|run| run.font));
            match runs.last_mut() {
                Some(run) if run.font == font => run.text.push(character),
                _ => runs.push(Run { font, text: character.into() }),
            }
        }
        runs
    }

    fn font_for(&mut self, character: char, previous: Option<Rank>) -> Rank {
        // An accent or a joiner is placed by the font of the letter that it follows.
        if character.script() == Script::Inherited
            && let Some(previous) = previous
            && self.face(previous).is_some_and(|face| face.glyph_index(character).is_some())
        {
            return previous;
        }
        let found =
            self.chosen.entry(character).or_insert_with(|| self.fonts.first_with(character));
        // What no font has is drawn as the first font's empty box.
        found.unwrap_or(0)
    }

    fn face(&mut self, font: Rank) -> Option<&Face<'a>> {
        self.opened.entry(font).or_insert_with(|| self.fonts.open(font)).as_ref()
    }
}

impl Line {
    fn append(&mut self, face: &Face, text: &str, direction: Direction, size: f32) {
        let mut characters = UnicodeBuffer::new();
        characters.push_str(text);
        characters.set_direction(direction);
        let glyphs = rustybuzz::shape(face, &[], characters);

        let scale = size / face.units_per_em() as f32;
        for (glyph, place) in glyphs.glyph_infos().iter().zip(glyphs.glyph_positions()) {
            let mut pen = Pen(Vec::new());
            face.outline_glyph(GlyphId(glyph.glyph_id as u16), &mut pen);
            // A font's y grows upwards, and a picture's downwards.
            let to_line = Transform::translation(place.x_offset as f32, place.y_offset as f32)
                .then_scale(scale, -scale)
                .then_translate(self.width, 0.0);
            self.outline.extend(pen.0.iter().map(|command| command.transform(&to_line)));
            self.width += place.x_advance as f32 * scale;
        }
    }
}

/// Takes down a glyph's outline.
struct Pen(Vec<Command>);

impl OutlineBuilder for Pen {
    fn move_to(&mut self, x: f32, y: f32) {
        self.0.move_to([x, y]);
    }

    fn line_to(&mut self, x: f32, y: f32) {
        self.0.line_to([x, y]);
    }

    fn quad_to(&mut self, x1: f32, y1: f32, x: f32, y: f32) {
        self.0.quad_to([x1, y1], [x, y]);
    }

    fn curve_to(&mut self, x1: f32, y1: f32, x2: f32, y2: f32, x: f32, y: f32) {
        self.0.curve_to([x1, y1], [x2, y2], [x, y]);
    }

    fn close(&mut self) {
        self.0.close();
    }
}
