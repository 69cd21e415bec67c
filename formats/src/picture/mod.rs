//! A game as a diagram.

mod figure;
mod scene;
mod sketch;
mod svg;
mod terminal;
mod wrap;

use std::{borrow::Cow, ops::RangeInclusive};

pub(crate) use figure::Numbering;
use flipko_core::{Color, Game, Point, go};
pub(crate) use scene::{Connector, Edges, Mark, Scene, Spot, Window};
pub use sketch::Sketch;
pub(crate) use svg::{STEP, escaped};

use self::{figure::numbered_moves, scene::Player};
use crate::{printable, text::quoted};

/// A diagram of a game as it stands, for a page or a terminal. Its texts may hold anything: they
/// are made [`printable`] and escaped.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Picture<'a> {
    pub(crate) game: &'a Game,
    /// Whether the SVG is a figure of all the moves, or of those of its variation: see [`Picture::number_moves`].
    pub numbers: bool,
    /// The player of Black.
    pub black_name: Option<&'a str>,
    /// The player of White.
    pub white_name: Option<&'a str>,
    /// The result of the game. A picture that stops short of the game's end leaves it out.
    pub result: Option<&'a str>,
    /// The count of a game of Go, whose dead stones, territory and added moves are then shown.
    pub score: Option<&'a go::Score>,
    pub(crate) ranks: [Option<&'a str>; 2],
    /// The event, the date and the komi.
    pub(crate) facts: Vec<String>,
    range: Option<RangeInclusive<usize>>,
    crop: Option<Crop>,
    pub(crate) markup: Markup,
}

#[derive(Clone, Debug)]
enum Crop {
    To(Window),
    ToStones,
}

/// What a node of a record adds.
#[derive(Clone, Debug, Default)]
pub(crate) struct Markup {
    pub labels: Vec<(Point, String)>,
    pub marks: Vec<(Point, Mark)>,
    pub links: Vec<Connector>,
    /// The points to show; none for all.
    pub view: Vec<Point>,
    pub texts: Vec<String>,
    pub numbering: Numbering,
    /// In a variation: the place of the move with which it leaves the game.
    pub fork: Option<usize>,
    /// Whether the game goes on after the node.
    pub goes_on: bool,
}

impl Markup {
    /// The numbers in a figure that starts at the place `first`. A variation counts from 1, unless the
    /// figure also has moves of the game, whose numbers it would repeat.
    pub fn numbering_from(&self, first: usize) -> Numbering {
        let mut numbering = self.numbering.clone();
        if let Some(fork) = self.fork.filter(|&fork| fork <= first) {
            numbering.restart(fork);
        }
        numbering
    }
}

/// Why a picture cannot be drawn as asked.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum PictureError {
    /// The game does not have these moves.
    #[error("there are no moves {first} to {last}: the game has {count}, numbered from 1")]
    #[non_exhaustive]
    Moves {
        /// The first that was asked for.
        first: usize,
        /// The last.
        last: usize,
        /// Those that the game has.
        count: usize,
    },
    /// A text is no part of the board.
    #[error("cannot crop to {}: give two corners on the board, as in A1:H8, or stones, or none", quoted(.0))]
    Crop(String),
}

impl<'a> Picture<'a> {
    /// A diagram of the whole board with no names, result or move numbers.
    pub fn new(game: &'a Game) -> Picture<'a> {
        Picture {
            game,
            numbers: false,
            black_name: None,
            white_name: None,
            result: None,
            score: None,
            ranks: [None; 2],
            facts: Vec::new(),
            range: None,
            crop: None,
            markup: Markup::default(),
        }
    }

    /// Makes it a figure of the moves from `first` to `last` or to the end, as in a book: the board
    /// before the first, and on it each move with its number, in the colour that played it. Nothing
    /// is taken off, and a move on a point that has a stone is listed below, as `38 at 15`. Moves
    /// count from 1, with passes only in Go.
    pub fn number_moves(&mut self, first: usize, last: Option<usize>) -> Result<(), PictureError> {
        let count = numbered_moves(self.game).len();
        let last = last.unwrap_or(count.max(first));
        if first == 0 || first > last || last > count {
            return Err(PictureError::Moves { first, last, count });
        }
        self.range = Some(first..=last);
        Ok(())
    }

    /// Shows only a part of the board: that between two corners, as in `A1:H8`; that with the
    /// `stones`, labels and marks; or with `none`, the whole of it whatever a node says.
    pub fn crop(&mut self, area: &str) -> Result<(), PictureError> {
        let kind = self.game.kind();
        let size = self.game.size();
        let corner = |text| kind.parse_move(size, text).ok()?.point();
        let between = || {
            let (first, second) = area.split_once(':')?;
            Window::around([corner(first)?, corner(second)?].into_iter())
        };
        self.crop = Some(match area {
            "stones" => Crop::ToStones,
            "none" => Crop::To(Window::whole(size)),
            _ => Crop::To(between().ok_or_else(|| PictureError::Crop(area.to_owned()))?),
        });
        Ok(())
    }

    pub(crate) fn crop_to(&mut self, window: Window) {
        self.crop = Some(Crop::To(window));
    }

    /// The diagram as an SVG document.
    pub fn svg(&self) -> String {
        let count = numbered_moves(self.game).len();
        let first = self.markup.fork.filter(|&fork| fork <= count).unwrap_or(1);
        let all = (self.numbers && count > 0).then_some(first..=count);
        self.scene(self.range.clone().or(all)).svg()
    }

    /// The diagram as lines of text, with the last move in parentheses. With `ansi` it is in
    /// colour; without, Black is `X` and White `O`, their dead stones are `x` and `o`, and their
    /// territory is `b` and `w`. A number, a label or a mark follows its stone.
    pub fn text(&self, ansi: bool) -> String {
        self.scene(self.range.clone()).text(ansi)
    }

    pub(crate) fn scene(&self, range: Option<RangeInclusive<usize>>) -> Scene {
        let game = match &range {
            Some(range) => Cow::Owned(figure::cut(self.game, *range.end())),
            None => Cow::Borrowed(self.game),
        };
        let whole = Window::whole(game.size());
        let window = match &self.crop {
            Some(Crop::To(window)) => window.clone(),
            Some(Crop::ToStones) => whole,
            None => Window::around(self.markup.view.iter().copied()).unwrap_or(whole),
        };
        let mut scene = Scene::empty(game.kind(), game.size(), window);
        scene.players = Color::BOTH.map(|color| self.player(&game, color)).into();
        let numbering =
            self.markup.numbering_from(range.as_ref().map_or(0, |range| *range.start()));
        scene.caption = self.caption(&game, range.as_ref(), &numbering);
        scene.facts = printable(&self.facts.join(", "));
        let is_figure = range.is_some();
        match range {
            Some(range) => figure::lay_out(&mut scene, &game, range, &numbering),
            None => self.lay_out_stones(&mut scene),
        }
        self.add_markup(&mut scene, is_figure);
        if let Some(Crop::ToStones) = self.crop {
            crop_to_stones(&mut scene);
        }
        scene
    }

    fn lay_out_stones(&self, scene: &mut Scene) {
        let position = self.game.position();
        let last = numbered_moves(self.game).last().and_then(|(_, mv)| mv.point());
        for point in scene.size.points() {
            let spot = scene.spot_mut(point);
            spot.stone = position.at(point);
            let Some(score) = self.score else {
                spot.is_last = last == Some(point);
                continue;
            };
            spot.is_dead = score.dead.contains(point);
            if spot.is_dead || spot.stone != score.owner(point) {
                spot.mark = score.owner(point).map(Mark::Territory);
            }
        }
        if let Some(score) = self.score {
            figure::add_ending(scene, &score.added);
        }
    }

    fn add_markup(&self, scene: &mut Scene, is_figure: bool) {
        let size = scene.size;
        for &(point, mark) in self.markup.marks.iter().filter(|(point, _)| size.contains(*point)) {
            // Territory is of the last board, which a figure does not show.
            if !(is_figure && matches!(mark, Mark::Territory(_))) {
                scene.spot_mut(point).mark = Some(mark);
            }
        }
        for (point, label) in self.markup.labels.iter().filter(|(point, _)| size.contains(*point)) {
            let label = printable(label.trim());
            let is_like_a_move = is_figure && label.parse::<u32>().is_ok();
            let is_too_long = wrap::columns(&label) > Scene::LABEL_COLUMNS;
            if scene.spot(*point).label.is_some() || is_too_long || is_like_a_move {
                scene.notes.push(format!("label \"{label}\" at {}", scene.name(*point)));
            } else if !label.is_empty() {
                scene.spot_mut(*point).label = Some(label);
            }
        }
        scene.links.clone_from(&self.markup.links);
        scene
            .prose
            .extend(self.markup.texts.iter().flat_map(|it| it.trim().lines()).map(printable));
    }

    fn player(&self, game: &Game, color: Color) -> Player {
        let name = [self.black_name, self.white_name][color as usize];
        let count = match game {
            Game::Go(game) if game.prisoners(color) == 0 => String::new(),
            Game::Go(game) => format!("{} captured", game.prisoners(color)),
            Game::Reversi(game) => match game.position().stones(color).len() {
                1 => "1 disc".to_owned(),
                discs => format!("{discs} discs"),
            },
        };
        let name = name.map_or_else(|| color.to_string(), printable);
        let rank = self.ranks[color as usize].map_or(String::new(), printable);
        Player { color, name, rank, count }
    }

    /// The moves or the last move, and the result.
    fn caption(
        &self,
        game: &Game,
        range: Option<&RangeInclusive<usize>>,
        numbering: &Numbering,
    ) -> String {
        let moves = numbered_moves(game);
        let number = |place| numbering.of(place);
        let last = match (range, moves.last()) {
            (Some(range), _) if range.start() < range.end() => {
                format!("Moves {} to {}", number(*range.start()), number(*range.end()))
            }
            (_, Some(&(color, mv))) => {
                let text = game.kind().format_move(game.size(), mv);
                format!("Move {}: {color} {text}", number(moves.len()))
            }
            (_, None) => format!("{} to move", game.turn()),
        };
        let is_end = self.markup.fork.is_none()
            && !self.markup.goes_on
            && moves.len() == numbered_moves(self.game).len();
        match self.result.filter(|_| is_end) {
            Some(result) => format!("{last}. Result: {}", printable(result)),
            None => last,
        }
    }
}

fn crop_to_stones(scene: &mut Scene) {
    let has_something = |&point: &Point| {
        let spot = scene.spot(point);
        spot.stone.is_some() || spot.label.is_some() || spot.mark.is_some()
    };
    let mut points: Vec<_> = scene.size.points().filter(has_something).collect();
    points.extend(scene.links.iter().flat_map(|link| [link.from, link.to]));
    if let Some(window) = Window::around(points.into_iter()) {
        scene.crop(window.widened(scene.size));
    }
}
