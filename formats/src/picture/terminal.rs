//! A diagram for a terminal.

use flipko_core::{Color, Kind, Point};

use super::{Mark, Scene, wrap::columns};

/// Where text below the board is wrapped.
const COLUMNS: usize = 78;

/// Colours, by their numbers among a terminal's 256.
const STONES: [u8; 2] = [16, 231];
const RED: u8 = 160;

/// What stands on one point.
struct Glyph {
    text: String,
    shade: u8,
}

impl Scene {
    pub fn text(&self, ansi: bool) -> String {
        let board = if self.kind == Kind::Go { 179 } else { 29 };
        let paint = |shade: u8, text: &str| match ansi {
            true => format!("\x1b[48;5;{board}m\x1b[38;5;{shade}m{text}"),
            false => text.to_owned(),
        };
        let reset = if ansi { "\x1b[0m" } else { "" };

        let mut out = String::new();
        for player in &self.players {
            let side = player.color as usize;
            let stone = paint(STONES[side], if ansi { "●" } else { ["X", "O"][side] });
            let count = if player.count.is_empty() { "" } else { &format!(" ({})", player.count) };
            out += &format!("{stone}{reset} {}{count}\n", player.title());
        }
        if !self.players.is_empty() {
            out += "\n";
        }

        let widths = self.window.points().map(|point| columns(&self.cell(point, ansi).text));
        let width = widths.max().unwrap_or(1);
        let letter = |col| format!(" {:width$}", self.kind.col_label(col));
        let letters =
            format!("   {}\n", String::from_iter(self.window.cols.clone().map(letter)).trim_end());
        out += &letters;
        for row in self.window.rows.clone() {
            let label = self.kind.row_label(self.size, row);
            out += &format!("{label:2} ");
            let mut follows_last = false;
            for col in self.window.cols.clone() {
                let point = Point::new(row, col);
                let Glyph { text, shade } = self.cell(point, ansi);
                let is_last = self.spot(point).is_last;
                out += &paint(RED, gap(follows_last, is_last));
                out += &paint(shade, &text);
                out += &" ".repeat(width - columns(&text));
                follows_last = is_last;
            }
            out += &format!("{}{reset} {label}\n", paint(RED, gap(follows_last, false)));
        }
        out += &format!("{letters}\n{}\n", self.caption);

        for link in &self.links {
            let shape = if link.is_arrow { "Arrow" } else { "Line" };
            out += &format!("{shape} from {} to {}\n", self.name(link.from), self.name(link.to));
        }
        for line in self.text_below(COLUMNS) {
            out += &format!("{line}\n");
        }
        out + &self.table_as_text()
    }

    fn cell(&self, point: Point, ansi: bool) -> Glyph {
        let spot = self.spot(point);
        let ink = if self.kind == Kind::Go { 94 } else { 22 };
        let colored = |color: Color, in_colour: &str, plain: [&str; 2]| Glyph {
            text: if ansi { in_colour } else { plain[color as usize] }.to_owned(),
            shade: STONES[color as usize],
        };
        let shape = match spot.mark {
            Some(Mark::Triangle) => "△",
            Some(Mark::Square) => "□",
            Some(Mark::Circle) => "○",
            Some(Mark::Cross) => "×",
            Some(Mark::Territory(_)) | None => "",
        };
        let added = format!("{}{shape}", spot.label.as_deref().unwrap_or_default());
        let base = match (spot.stone, spot.mark) {
            (Some(color), _) if spot.looks_dead() => colored(color, "×", ["x", "o"]),
            (Some(color), _) => colored(color, "●", ["X", "O"]),
            (None, _) if !added.is_empty() => Glyph { text: String::new(), shade: RED },
            (None, Some(Mark::Territory(color))) => colored(color, "▪", ["b", "w"]),
            _ if spot.is_unknown => Glyph { text: "?".to_owned(), shade: ink },
            _ if self.has_star(point) => Glyph { text: "+".to_owned(), shade: ink },
            _ => Glyph { text: ".".to_owned(), shade: ink },
        };
        Glyph { text: base.text + &added, ..base }
    }

    fn table_as_text(&self) -> String {
        let width =
            |column: usize| self.table.iter().map(|row| row[column].len()).max().unwrap_or(0);
        let mut out = String::new();
        for row in &self.table {
            for (column, text) in row.iter().enumerate() {
                let width = width(column);
                out += &match column {
                    0 => format!("{text:width$}"),
                    1 => format!("  {text:width$}"),
                    _ => format!("  {text:>width$}"),
                };
            }
            out.push('\n');
        }
        out
    }
}

/// What stands between two points: the last move is in parentheses.
fn gap(follows_last: bool, is_last: bool) -> &'static str {
    if is_last {
        "("
    } else if follows_last {
        ")"
    } else {
        " "
    }
}
