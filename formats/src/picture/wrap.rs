//! Breaking text into lines.

use unicode_width::UnicodeWidthChar;

/// The columns that `text` takes. A character of no width counts too, in case a font draws it.
pub(super) fn columns(text: &str) -> usize {
    text.chars().map(|c| c.width().unwrap_or(1).max(1)).sum()
}

/// Lines of up to `room` columns that hold `pieces` in order, with a space between each two.
pub(super) fn lines<'a>(pieces: impl Iterator<Item = &'a str>, room: usize) -> Vec<String> {
    let mut lines = vec![String::new()];
    let mut used = 0;
    for piece in pieces {
        if used > 0 && used + 1 + columns(piece) > room {
            lines.push(String::new());
            used = 0;
        }
        let space = (used > 0).then_some(' ');
        // A piece longer than a line is broken anywhere, as Chinese and Japanese have to be.
        for character in space.into_iter().chain(piece.chars()) {
            let width = columns(character.encode_utf8(&mut [0; 4]));
            if used + width > room {
                lines.push(String::new());
                used = 0;
            }
            lines.last_mut().expect("there is a line").push(character);
            used += width;
        }
    }
    lines
}

impl super::Scene {
    /// The notes, the facts and the prose, in lines of up to `room` columns.
    pub(super) fn text_below(&self, room: usize) -> Vec<String> {
        let mut below = Vec::new();
        if let Some((last, others)) = self.notes.split_last() {
            let others: Vec<_> = others.iter().map(|note| format!("{note},")).collect();
            below = lines(others.iter().chain([last]).map(String::as_str), room);
        }
        let facts = Some(&self.facts).filter(|facts| !facts.is_empty());
        for line in facts.into_iter().chain(&self.prose) {
            below.extend(lines(line.split_whitespace(), room));
        }
        below
    }
}
