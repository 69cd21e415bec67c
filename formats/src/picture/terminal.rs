//! A diagram for a terminal.

use flipko_core::{Color, Kind, Point};

use super::{Picture, is_star};

impl Picture<'_> {
    /// The diagram as lines of text, with the last move in parentheses. With `ansi` it is in
    /// colour; without, Black is `X` and White `O`, their dead stones are `x` and `o`, and their
    /// territory is `b` and `w`.
    pub fn text(&self, ansi: bool) -> String {
        let (kind, size, position) = (self.game.kind(), self.game.size(), self.game.position());
        let (board, ink) = if kind == Kind::Go { (179, 94) } else { (29, 22) };
        let paint = |shade: u8, mark: &str| match ansi {
            true => format!("\x1b[48;5;{board}m\x1b[38;5;{shade}m{mark}"),
            false => mark.to_owned(),
        };
        let mark = |color: Color, in_colour: &str, plain: [&str; 2]| {
            let shade = [16, 231][color as usize];
            paint(shade, if ansi { in_colour } else { plain[color as usize] })
        };
        let stone = |color| mark(color, "●", ["X", "O"]);
        let reset = if ansi { "\x1b[0m" } else { "" };

        let mut out = String::new();
        for color in Color::BOTH {
            let (name, count) = self.player(color);
            let count = if count.is_empty() { count } else { format!(" ({count})") };
            out += &format!("{}{reset} {name}{count}\n", stone(color));
        }
        let letters: String =
            (0..size.width()).map(|col| format!(" {}", kind.col_label(col))).collect();
        out += &format!("\n   {letters}\n");
        let last = self.last_point();
        for row in 0..size.height() {
            let label = kind.row_label(size, row);
            out += &format!("{label:2} ");
            for col in 0..=size.width() {
                let point = Point::new(row, col);
                let follows_last = col > 0 && last == Some(Point::new(row, col - 1));
                let gap = if last == Some(point) {
                    "("
                } else if follows_last {
                    ")"
                } else {
                    " "
                };
                out += &paint(160, gap);
                out += &match (position.at(point), self.territory(point)) {
                    (Some(color), _) if self.is_dead(point) => mark(color, "×", ["x", "o"]),
                    (Some(color), _) => stone(color),
                    (None, Some(color)) => mark(color, "▪", ["b", "w"]),
                    _ if col == size.width() => format!("{reset} {label}\n"),
                    _ if kind == Kind::Go && is_star(size, point) => paint(ink, "+"),
                    _ => paint(ink, "."),
                };
            }
        }
        out + &format!("   {letters}\n\n{}\n", self.caption())
    }
}
