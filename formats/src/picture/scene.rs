//! All that a diagram shows, before it is drawn for a page or for a terminal.

use std::ops::Range;

use flipko_core::{Color, Kind, Point, Size};

/// The empty lines that cropping leaves beside the stones.
const MARGIN: usize = 1;
/// An edge that is no further off than this is kept, since it matters to the stones.
const NEAR_EDGE: usize = 3;

/// A shape on a point.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Mark {
    Triangle,
    Square,
    Circle,
    Cross,
    Territory(Color),
}

/// A line from one point to another.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Connector {
    pub from: Point,
    pub to: Point,
    pub is_arrow: bool,
}

/// What is drawn on one point.
#[derive(Clone, Default, PartialEq, Eq, Hash)]
pub(crate) struct Spot {
    pub stone: Option<Color>,
    pub is_dead: bool,
    pub is_last: bool,
    /// The stone is not the game's own: it was played before the count.
    pub is_added: bool,
    /// In a pattern, it may hold anything.
    pub is_unknown: bool,
    pub label: Option<String>,
    pub mark: Option<Mark>,
}

impl Spot {
    pub fn is_territory(&self) -> bool {
        matches!(self.mark, Some(Mark::Territory(_)))
    }

    /// Whether its stone is drawn as dead, as one under a mark of territory is.
    pub fn looks_dead(&self) -> bool {
        self.is_dead || self.is_territory()
    }
}

/// The part of a board that is shown.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Window {
    pub rows: Range<usize>,
    pub cols: Range<usize>,
}

impl Window {
    pub fn whole(size: Size) -> Window {
        Window { rows: 0..size.height(), cols: 0..size.width() }
    }

    /// The least that has all of `points`, if there are any.
    pub fn around(points: impl Iterator<Item = Point> + Clone) -> Option<Window> {
        let span = |of: fn(Point) -> usize| {
            Some(points.clone().map(of).min()?..points.clone().map(of).max()? + 1)
        };
        Some(Window { rows: span(Point::row)?, cols: span(Point::col)? })
    }

    /// With a margin, and out to any edge of the board that is near.
    pub fn widened(self, size: Size) -> Window {
        let widened = |span: Range<usize>, side: usize| {
            let start = if span.start <= NEAR_EDGE { 0 } else { span.start - MARGIN };
            let end = if span.end + NEAR_EDGE >= side { side } else { span.end + MARGIN };
            start..end
        };
        Window { rows: widened(self.rows, size.height()), cols: widened(self.cols, size.width()) }
    }

    pub fn contains(&self, point: Point) -> bool {
        self.rows.contains(&point.row()) && self.cols.contains(&point.col())
    }

    pub fn points(&self) -> impl Iterator<Item = Point> {
        self.rows.clone().flat_map(|row| self.cols.clone().map(move |col| Point::new(row, col)))
    }
}

/// The sides of a window at which the board ends.
#[derive(Clone, Copy, Default)]
pub(crate) struct Edges {
    pub top: bool,
    pub bottom: bool,
    pub left: bool,
    pub right: bool,
}

pub(crate) struct Player {
    pub color: Color,
    pub name: String,
    /// Empty if it is unknown.
    pub rank: String,
    /// The discs in Reversi, and any captures in Go.
    pub count: String,
}

impl Player {
    /// The name, and any rank.
    pub fn title(&self) -> String {
        format!("{} {}", self.name, self.rank).trim_end().to_owned()
    }
}

/// Every text in it is [`printable`](crate::printable).
pub(crate) struct Scene {
    pub kind: Kind,
    pub size: Size,
    pub window: Window,
    pub edges: Edges,
    /// False for a pattern that may stand anywhere, and so has no star points.
    pub is_placed: bool,
    spots: Vec<Spot>,
    pub links: Vec<Connector>,
    pub players: Vec<Player>,
    pub caption: String,
    /// Short items below the caption, such as `38 at 15`, none of which is broken across lines.
    pub notes: Vec<String>,
    /// Below those: the event, the date and the komi.
    pub facts: String,
    /// Below those: lines of prose, to be wrapped.
    pub prose: Vec<String>,
    /// Below that: two columns of text, and then numbers.
    pub table: Vec<Vec<String>>,
}

impl Scene {
    /// A longer label would cover its neighbours, and is listed below instead.
    pub const LABEL_COLUMNS: usize = 5;

    pub fn empty(kind: Kind, size: Size, window: Window) -> Scene {
        let mut scene = Scene {
            kind,
            size,
            window: Window::whole(size),
            edges: Edges::default(),
            is_placed: true,
            spots: vec![Spot::default(); size.area()],
            links: Vec::new(),
            players: Vec::new(),
            caption: String::new(),
            notes: Vec::new(),
            facts: String::new(),
            prose: Vec::new(),
            table: Vec::new(),
        };
        scene.crop(window);
        scene
    }

    pub fn crop(&mut self, window: Window) {
        self.edges = Edges {
            top: window.rows.start == 0,
            bottom: window.rows.end == self.size.height(),
            left: window.cols.start == 0,
            right: window.cols.end == self.size.width(),
        };
        self.window = window;
    }

    pub fn spot(&self, point: Point) -> &Spot {
        &self.spots[point.row() * self.size.width() + point.col()]
    }

    pub fn spot_mut(&mut self, point: Point) -> &mut Spot {
        &mut self.spots[point.row() * self.size.width() + point.col()]
    }

    pub fn name(&self, point: Point) -> String {
        self.kind.format_move(self.size, point.into())
    }

    /// Who plays whom, if the diagram is of a game.
    pub fn pairing(&self) -> Option<String> {
        let [black, white] = &self.players[..] else { return None };
        Some(format!("{} against {}", black.title(), white.title()))
    }

    pub fn has_star(&self, point: Point) -> bool {
        self.is_placed && self.kind == Kind::Go && is_star(self.size, point)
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
