//! What was played next, over all the games in which a pattern stood.

use std::collections::HashMap;

use flipko_core::{Color, Kind, Size};
use flipko_formats::internal::Sketch;

use super::{
    sequel::{Next, Sequel},
    shape::{Cell, Shape, Siting},
};

/// One way in which games went on.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Continuation {
    /// The move.
    pub next: Next,
    /// The moves after it, in a search with a [depth](super::Query::set_depth).
    pub later: Vec<Next>,
    /// The move as text: a point such as `D4`, with the pattern at the top left of its first game's
    /// board; or `elsewhere`, `pass` or `end`. The later moves follow, parted by spaces; one by the
    /// player who has just moved has the colour before it.
    pub name: String,
    /// The letter of its point on the diagram. Only the first 52 points have one.
    pub label: Option<char>,
    /// The games that went on so.
    pub games: u64,
    /// Those that its player won; after [`Next::End`], that `X` won.
    pub wins: u64,
    /// Those that the other won.
    pub losses: u64,
}

#[derive(Clone, Copy, Debug, Default)]
struct Counts {
    games: u64,
    wins: u64,
    losses: u64,
}

/// An opening explorer: the continuations of a pattern, and their diagram.
#[derive(Clone, Debug)]
pub struct Explorer {
    shape: Shape,
    /// Those of the first game, or else the likeliest.
    kind: Kind,
    board: Size,
    counts: HashMap<Vec<Next>, Counts>,
}

impl Explorer {
    pub(super) fn new(shape: Shape) -> Explorer {
        let (kind, board) = match shape.siting {
            Siting::Board(kind) => (kind, shape.size),
            _ => (Kind::Go, Size::GO_19),
        };
        Explorer { shape, kind, board, counts: HashMap::new() }
    }

    pub(super) fn add(&mut self, sequel: Sequel) {
        let Sequel { outcome, kind, board, .. } = sequel;
        if self.counts.is_empty() && !matches!(self.shape.siting, Siting::Board(_)) {
            self.kind = kind;
            self.board = board;
        }
        let line = sequel.line();
        let row = self.counts.entry(line.to_vec()).or_default();
        let outcome = outcome.unwrap_or(0) * line[0].color().map_or(1, Color::sign);
        row.games += 1;
        row.wins += u64::from(outcome > 0);
        row.losses += u64::from(outcome < 0);
    }

    /// The board that the pattern is drawn on. It may have been turned to fit that of its game.
    fn board(&self) -> Size {
        let width = self.board.width().max(self.shape.size.width());
        let height = self.board.height().max(self.shape.size.height());
        Size::new(width, height).expect("both are boards")
    }

    /// The most often played first.
    pub fn continuations(&self) -> Vec<Continuation> {
        let mut lines = Vec::from_iter(&self.counts);
        lines.sort_by(|(a, of_a), (b, of_b)| {
            let [a, b] = [a, b].map(|line| line.iter().map(|next| next.order()));
            of_b.games.cmp(&of_a.games).then_with(|| a.cmp(b))
        });
        let mut letters = ('a'..='z').chain('A'..='Z');
        let mut labels = HashMap::new();
        let row = |(line, &Counts { games, wins, losses }): (&Vec<Next>, &Counts)| {
            let next = line[0];
            let label = match next {
                Next::Inside(_, point) => *labels.entry(point).or_insert_with(|| letters.next()),
                _ => None,
            };
            let name = self.name_of_line(line);
            Continuation { next, later: line[1..].to_vec(), name, label, games, wins, losses }
        };
        lines.into_iter().map(row).collect()
    }

    fn name_of_line(&self, line: &[Next]) -> String {
        let mut words = Vec::new();
        let mut last_mover = None;
        for &next in line {
            let moves_again = next.color().filter(|&color| Some(color) == last_mover);
            words.extend(moves_again.map(|color| color.to_string()));
            last_mover = next.color();
            words.push(match next {
                Next::Inside(_, point) => self.kind.format_move(self.board(), point.into()),
                Next::Elsewhere(_) => "elsewhere".to_owned(),
                Next::Pass(_) => "pass".to_owned(),
                Next::End => "end".to_owned(),
            });
        }
        words.join(" ")
    }

    fn sketch(&self) -> Sketch {
        let rows = self.continuations();
        let games: u64 = rows.iter().map(|row| row.games).sum();
        let caption = format!("{games} game{}", if games == 1 { "" } else { "s" });
        let is_placed = self.shape.siting != Siting::Anywhere;
        let mut sketch = Sketch::new(self.kind, self.board(), self.shape.size, is_placed, caption);
        for (point, &cell) in self.shape.size.points().zip(&self.shape.cells) {
            match cell {
                Cell::Stone(color) => sketch.put(point, Some(color)),
                Cell::Any => sketch.put(point, None),
                Cell::Empty => {}
            }
        }

        if games > 0 {
            sketch.add_row(["", "Next", "Games", "Won", "Lost"].map(String::from).into());
        }
        for row in rows {
            let label = row.label.map(String::from);
            if let Next::Inside(_, point) = row.next {
                sketch.label(point, label.clone());
            }
            let next = match row.next.color() {
                Some(color) => format!("{color} {}", row.name),
                None => "No move".to_owned(),
            };
            let counts = [row.games, row.wins, row.losses].map(|count| count.to_string());
            sketch.add_row([label.unwrap_or_default(), next].into_iter().chain(counts).collect());
        }
        sketch
    }

    /// The pattern with a letter on each next move, and the table of them, as an SVG document.
    pub fn svg(&self) -> String {
        self.sketch().svg()
    }

    /// The same for a terminal, in colour with `ansi`.
    pub fn text(&self, ansi: bool) -> String {
        self.sketch().text(ansi)
    }
}
