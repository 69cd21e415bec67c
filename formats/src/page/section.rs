//! One game or one problem of a page.

use std::borrow::Cow;

use flipko_core::{Color, Game, Kind, go};

use crate::{
    Picture, PictureError,
    picture::Window,
    printable,
    records::{Info, Node, Record},
};

/// A main line with more moves than this is a game, whatever it starts from.
const LONGEST_ANSWER: usize = 50;
/// The properties whose points a problem's crop has to hold.
const PLACED: [&str; 9] = ["AB", "AW", "B", "W", "LB", "TR", "SQ", "CR", "MA"];

/// Where a section starts.
#[derive(Clone, Copy)]
pub(super) struct Start<'a> {
    node: Node<'a>,
    /// Whether the comments of the nodes above are its to show.
    is_first: bool,
}

fn is_blank(node: Node<'_>) -> bool {
    !node.sets_up() && matches!(node.played(), Ok(None))
}

/// The root, or past nodes that leave the board empty, the first that sets it up. Books of problems
/// are also saved as one tree, in which each branch sets up a problem.
pub(super) fn starts(record: &Record) -> Vec<Start<'_>> {
    let mut node = record.root();
    while is_blank(node) && node.children().len() > 0 {
        let mut children = node.children();
        if node.children().all(|child| child.sets_up() && !child.has_numbered_move()) {
            return children
                .enumerate()
                .map(|(at, node)| Start { node, is_first: at == 0 })
                .collect();
        }
        match (children.next(), children.next()) {
            (Some(only), None) if is_blank(only) => node = only,
            _ => break,
        }
    }
    vec![Start { node, is_first: true }]
}

/// A node that play reaches.
pub(super) struct Stop<'a> {
    pub node: Node<'a>,
    /// The numbered moves up to it, with its own.
    pub moves: usize,
    /// Their places among the stops. The first goes on with its line.
    pub children: Vec<usize>,
    /// Its comment, and what is wrong after it.
    pub text: Vec<String>,
    /// Whether a figure of moves would not show all that it has.
    pub needs_diagram: bool,
}

pub(super) struct Section<'a> {
    pub start: Node<'a>,
    pub info: Cow<'a, Info>,
    pub rules: Option<go::Rules>,
    pub is_problem: bool,
    /// The comments of the nodes above its start.
    pub preface: Vec<String>,
    /// In the order of the file, once [`survey`](super::screen::survey) has found them.
    pub stops: Vec<Stop<'a>>,
    /// From the picture of its start, likewise.
    pub players: Vec<String>,
    pub pairing: String,
    pub facts: String,
    crop: Option<&'a str>,
    window: Option<Window>,
}

impl<'a> Section<'a> {
    pub fn new(
        record: &Record,
        start: Start<'a>,
        rules: Option<go::Rules>,
        crop: Option<&'a str>,
    ) -> Section<'a> {
        let Start { node, is_first } = start;
        let info = node.info();
        let is_problem = info.verdict().is_none()
            && node.onwards().filter(|node| node.has_numbered_move()).count() <= LONGEST_ANSWER
            && node.game(rules).is_ok_and(|game| is_composed(&game));
        let above: Vec<_> = node.upwards().skip(1).collect();
        let comments = above.iter().rev().filter(|_| is_first).filter_map(|node| node.text("C"));
        Section {
            start: node,
            info,
            rules,
            is_problem,
            preface: comments
                .flat_map(|it| it.trim().lines().map(printable).collect::<Vec<_>>())
                .collect(),
            stops: Vec::new(),
            players: Vec::new(),
            pairing: String::new(),
            facts: String::new(),
            crop,
            window: (is_problem && record.kind() == Kind::Go)
                .then(|| window_of(record, node))
                .flatten(),
        }
    }

    /// The picture of `node`, whose game this is.
    pub fn picture<'g>(
        &'g self,
        node: Node<'_>,
        game: &'g Game,
    ) -> Result<Picture<'g>, PictureError> {
        let mut picture = Picture::new(game);
        picture.describe(&self.info);
        picture.annotate(node);
        match (self.crop, &self.window) {
            (Some(area), _) => picture.crop(area)?,
            (None, Some(window)) if picture.markup.view.is_empty() => {
                picture.crop_to(window.clone())
            }
            _ => {}
        }
        Ok(picture)
    }

    /// `number` is that of a problem.
    pub fn title(&self, number: usize) -> String {
        if !self.is_problem {
            return self.pairing.clone();
        }
        match self.start.text("GN").filter(|name| !name.trim().is_empty()) {
            Some(name) => format!("Problem {number}: {}", printable(&name)),
            None => format!("Problem {number}"),
        }
    }
}

/// Whether a game that has not begun stands at a position which is neither a usual start nor a handicap.
fn is_composed(game: &Game) -> bool {
    let [black, white] = Color::BOTH.map(|color| game.position().count(color));
    game.move_count() == 0 && if game.kind() == Kind::Go { white > 0 } else { black + white > 4 }
}

/// The part of the board in which anything happens below `start`.
fn window_of(record: &Record, start: Node<'_>) -> Option<Window> {
    let mut points = Vec::new();
    let mut waiting = vec![start];
    while let Some(node) = waiting.pop() {
        points.extend(PLACED.iter().flat_map(|name| node.points(name)).flatten());
        waiting.extend(node.children());
    }
    let on_board = points.into_iter().filter(|&point| record.size().contains(point));
    Some(Window::around(on_board)?.widened(record.size()))
}
