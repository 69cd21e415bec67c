//! What the records of Tygem, WBaduk, PandaNet and other servers have in common.

use flipko_core::{Color, Size, go};

use super::lines::{find_line, skip_to_line, trimmed_bytes};
use crate::{
    records::{
        model::{Date, Fault, Info, Line, Step, Text, fault},
        stream::Buffer,
    },
    text::quoted,
};

/// Skips to the next line that is `opening`, and gives the length from there to the one after it.
pub(super) fn cut_at(input: &mut Buffer, opening: &str) -> Option<usize> {
    let opens = |line: &[u8]| is_line(line, opening);
    let len = skip_to_line(input, opens)?;
    Some(find_line(input, len, opens))
}

/// Whether `line` is `word`. The zero that ends one file may stand before it.
pub(super) fn is_line(line: &[u8], word: &str) -> bool {
    let line = line.strip_prefix(b"\0").unwrap_or(line);
    trimmed_bytes(line).eq_ignore_ascii_case(word.as_bytes())
}

pub(super) fn read_size(text: &str, at: usize) -> Result<Size, Fault> {
    let side = read_number(text, "the size of the board", at)?;
    Size::square(side).or_else(|error| fault(at, error.to_string()))
}

pub(super) fn read_number(text: &str, what: &str, at: usize) -> Result<usize, Fault> {
    text.trim().parse().or_else(|_| fault(at, format!("expected {what}, found {}", quoted(text))))
}

/// Places a handicap that is only given as a number. One stone is just Black's first move.
pub(super) fn place_handicap(line: &mut Line, stones: usize, at: usize) -> Result<(), Fault> {
    if stones < 2 {
        return Ok(());
    }
    let mut game = go::Game::new(line.size(), go::Rules::JAPANESE);
    game.fixed_handicap(stones).or_else(|error| fault(at, error.to_string()))?;
    let changes = game.handicap_points().iter().map(|&point| (point, Some(Color::Black)));
    line.declared = stones;
    line.push(Step::Setup(changes.collect()), at)
}

/// Notes the date in the form that SGF has for it.
pub(super) fn note_date(info: &mut Info, text: &str) {
    let date = Date::read(text).map(|date| date.to_string());
    info.note(Text::Date, date.as_deref().unwrap_or(text));
}

/// Whether a word after a name is a rank, such as `2D*` or `九段`.
pub(super) fn is_rank(word: &str) -> bool {
    word.starts_with(|c: char| c.is_ascii_digit()) || word.contains(['段', '级', '級', '단', '급'])
}

pub(super) fn note_player(info: &mut Info, color: Color, name: &str, rank: &str) {
    let is_black = color == Color::Black;
    info.note(if is_black { Text::BlackName } else { Text::WhiteName }, name);
    info.note(if is_black { Text::BlackRank } else { Text::WhiteRank }, rank);
}
