//! A diagram as SVG. It uses attributes only, and no styles or ids, so that any number of
//! diagrams can stand in one page.

mod board;
mod shapes;

use self::shapes::stone;
pub(crate) use self::{board::STEP, shapes::escaped};
use super::{Scene, wrap};

const MARGIN: usize = 12;
/// The height of a line of text, and of one in a paragraph or a table.
const LINE: usize = 24;
const CLOSE_LINE: usize = 19;
const FONT: usize = 14;
/// Leaves room for the names beside a tiny board.
const LEAST_WIDTH: usize = 320;
/// From the margin: where a table's columns of text start, and where those of numbers end.
const TABLE_COLUMNS: [usize; 5] = [0, 20, 184, 240, 296];

/// The columns that fit in `width`, at a generous average for a proportional font.
fn room_in(width: usize) -> usize {
    width * 100 / (FONT * 58)
}

/// `text`, escaped, and cut short if it would be wider than `width`.
fn fitted(text: &str, width: usize) -> String {
    let room = room_in(width);
    if wrap::columns(text) <= room {
        return escaped(text);
    }
    let mut used = 0;
    let start = text.chars().take_while(|character| {
        used += wrap::columns(character.encode_utf8(&mut [0; 4]));
        used < room
    });
    escaped(&String::from_iter(start)) + "…"
}

impl Scene {
    pub fn svg(&self) -> String {
        let board_width = self.board_width();
        let board_height = self.board_height();
        let width = (board_width + 2 * MARGIN).max(LEAST_WIDTH);
        let text_width = width - 2 * MARGIN;
        let top = if self.players.is_empty() { MARGIN } else { MARGIN + 2 * LINE + 4 };
        let below = self.text_below(room_in(text_width));
        let caption_end = top + board_height + LINE;
        let height = caption_end + (below.len() + self.table.len()) * CLOSE_LINE + MARGIN;

        let title = self.pairing().map_or(String::new(), |pairing| pairing + ". ") + &self.caption;
        let mut parts = vec![
            format!(
                r#"<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}" viewBox="0 0 {width} {height}" font-family="Helvetica, Arial, 'DejaVu Sans', sans-serif" font-size="{FONT}">"#
            ),
            format!("<title>{}</title>", escaped(&title)),
            format!(r##"<rect width="{width}" height="{height}" fill="#fff"/>"##),
        ];
        self.draw_players(&mut parts, width);
        parts.push(format!(r#"<g transform="translate({} {top})">"#, (width - board_width) / 2));
        self.draw_board(&mut parts);

        let mut y = caption_end - 2;
        let caption = fitted(&self.caption, text_width);
        parts.push(format!(r#"</g><text x="{MARGIN}" y="{y}">{caption}</text>"#));
        for line in below {
            y += CLOSE_LINE;
            parts.push(format!(r#"<text x="{MARGIN}" y="{y}">{}</text>"#, escaped(&line)));
        }
        for row in &self.table {
            y += CLOSE_LINE;
            for (column, (text, x)) in row.iter().zip(TABLE_COLUMNS).enumerate() {
                let anchor = if column < 2 { "start" } else { "end" };
                let x = MARGIN + x;
                let text = escaped(text);
                parts
                    .push(format!(r#"<text x="{x}" y="{y}" text-anchor="{anchor}">{text}</text>"#));
            }
        }
        parts.join("\n") + "\n</svg>\n"
    }

    fn draw_players(&self, parts: &mut Vec<String>, width: usize) {
        for (line, player) in self.players.iter().enumerate() {
            let middle = MARGIN + LINE * line + LINE / 2;
            let y = middle + 5;
            let count = &player.count;
            let room = width - 2 * MARGIN - LINE - count.len() * FONT * 6 / 10;
            let rank = fitted(&player.rank, room / 3);
            let mut name =
                fitted(&player.name, room.saturating_sub(wrap::columns(&rank) * FONT * 6 / 10));
            if !rank.is_empty() {
                name += &format!(r##"<tspan fill="#555"> {rank}</tspan>"##);
            }
            parts.push(stone(MARGIN + 8, middle, 7.5, player.color));
            parts.push(format!(r#"<text x="{}" y="{y}">{name}</text>"#, MARGIN + LINE));
            let x = width - MARGIN;
            parts.push(format!(
                r##"<text x="{x}" y="{y}" fill="#555" text-anchor="end">{count}</text>"##
            ));
        }
    }
}
