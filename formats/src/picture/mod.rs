//! A game as a diagram.

mod svg;
mod terminal;

use flipko_core::{Color, Game, Kind, Move, Point, Size, go};

/// A diagram of a game as it stands, for a page or a terminal. Its texts may hold anything: they
/// are made [`printable`](crate::printable) and escaped.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Picture<'a> {
    game: &'a Game,
    /// Whether the SVG writes on each stone the number of the move that placed it.
    pub numbers: bool,
    /// The player of Black.
    pub black_name: Option<&'a str>,
    /// The player of White.
    pub white_name: Option<&'a str>,
    /// The result of the game.
    pub result: Option<&'a str>,
    /// The count of a game of Go, whose dead stones and territory are then shown.
    pub score: Option<&'a go::Score>,
}

impl<'a> Picture<'a> {
    /// A diagram with no names, result or move numbers.
    pub fn new(game: &'a Game) -> Picture<'a> {
        Picture {
            game,
            numbers: false,
            black_name: None,
            white_name: None,
            result: None,
            score: None,
        }
    }

    /// The moves that players number: all of them in Go, and the discs in Reversi.
    fn numbered_moves(&self) -> Vec<(Color, Move)> {
        let mut moves = self.game.moves();
        moves.retain(|&(_, mv)| self.game.kind() == Kind::Go || mv != Move::Pass);
        moves
    }

    /// The last move's point, which a count does not mark.
    fn last_point(&self) -> Option<Point> {
        self.numbered_moves().last()?.1.point().filter(|_| self.score.is_none())
    }

    fn is_dead(&self, point: Point) -> bool {
        self.score.is_some_and(|score| score.dead.contains(point))
    }

    /// Whose territory `point` is, if it is empty or has a dead stone.
    fn territory(&self, point: Point) -> Option<Color> {
        let owner = self.score?.owner(point);
        owner.filter(|_| self.is_dead(point) || self.game.position().at(point).is_none())
    }

    /// A player's name, with the discs in Reversi and any captures in Go.
    fn player(&self, color: Color) -> (String, String) {
        let name = [self.black_name, self.white_name][color as usize];
        let count = match self.game {
            Game::Go(game) if game.prisoners(color) == 0 => String::new(),
            Game::Go(game) => format!("{} captured", game.prisoners(color)),
            Game::Reversi(game) => match game.position().stones(color).len() {
                1 => "1 disc".to_owned(),
                discs => format!("{discs} discs"),
            },
        };
        (name.map_or_else(|| color.to_string(), crate::printable), count)
    }

    /// The last move, and the result.
    fn caption(&self) -> String {
        let moves = self.numbered_moves();
        let last = match moves.last() {
            Some(&(color, mv)) => {
                let text = self.game.kind().format_move(self.game.size(), mv);
                format!("Move {}: {color} {text}", moves.len())
            }
            None => format!("{} to move", self.game.turn()),
        };
        match self.result {
            Some(result) => format!("{last}. Result: {}", crate::printable(result)),
            None => last,
        }
    }
}

/// Whether a Go board marks `point` with a dot.
fn is_star(size: Size, point: Point) -> bool {
    let places = [(point.row(), size.height()), (point.col(), size.width())];
    let on_corner_line = places.map(|(at, side)| {
        let inset = if side < 13 { 2 } else { 3 };
        side >= 7 && (at == inset || at + inset + 1 == side)
    });
    let on_middle = places.map(|(at, side)| side >= 5 && 2 * at + 1 == side);
    let on_side_line =
        |axis: usize| on_middle[axis] && places[axis].1 >= 15 && on_corner_line[1 - axis];
    on_corner_line == [true; 2] || on_middle == [true; 2] || on_side_line(0) || on_side_line(1)
}
