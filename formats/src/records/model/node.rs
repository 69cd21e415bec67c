//! Reading a node of a record.

use std::{borrow::Cow, fmt};

use flipko_core::{Color, Game, Move, Point, Position, go};

use super::{
    Cursor, Info, Line, NodeError, NodeId, Reading, Record, Step,
    properties::{self, Form},
    reading::usual_start,
    values::{self, Rectangle},
};
use crate::text::quoted;

/// A node of a record's tree. Its properties have the names that SGF gives them, such as `C` for the
/// comment, `TR` for triangles and `BL` for Black's clock.
#[derive(Clone, Copy)]
pub struct Node<'a> {
    pub(super) record: &'a Record,
    pub(super) id: NodeId,
}

impl Record {
    /// The first node.
    pub fn root(&self) -> Node<'_> {
        Node { record: self, id: NodeId::ROOT }
    }

    /// The node with this id.
    pub fn node(&self, id: NodeId) -> Result<Node<'_>, NodeError> {
        if !self.tree().contains(id) {
            return Err(NodeError::Unknown(id));
        }
        Ok(Node { record: self, id })
    }

    /// The root, and from there each first child.
    pub fn main_line(&self) -> impl Iterator<Item = Node<'_>> {
        self.tree().main_line().map(|id| Node { record: self, id })
    }

    /// A line on the record's board in which nothing has happened yet.
    pub(super) fn blank_line(&self) -> Line {
        let start = usual_start(self.kind(), self.size()).expect("the record has this board");
        Line { declared: self.line.declared, ..Line::new(start) }
    }

    /// The points of one value of the property `name`.
    pub(super) fn points_in(&self, name: &str, raw: &str) -> Result<Vec<Point>, NodeError> {
        let form = Form::of(name);
        let place = match raw.split_once(':') {
            Some((point, _)) if form == Form::Labels => point,
            _ => raw,
        };
        let kind = self.kind();
        let size = self.size();
        let is_pass = form == Form::Move && values::read_move(raw, kind, size) == Some(Move::Pass);
        if place.trim().is_empty() || is_pass {
            return Ok(Vec::new());
        }
        match Rectangle::read(place, kind, size) {
            Some(rectangle) => Ok(rectangle.points().collect()),
            None => Err(not_a_point(name, raw)),
        }
    }
}

pub(super) fn not_a_point(name: &str, raw: &str) -> NodeError {
    NodeError::Property(format!("{name}: {} is not a point of the board", quoted(raw)))
}

impl<'a> Node<'a> {
    /// What names it in [`Record::node`] and [`Record::node_mut`].
    pub fn id(self) -> NodeId {
        self.id
    }

    /// The node before it; none for the root.
    pub fn parent(self) -> Option<Node<'a>> {
        self.record.tree().parent(self.id).map(|id| Node { id, ..self })
    }

    /// The nodes after it. The first goes on with its line, and the others start variations.
    pub fn children(self) -> impl ExactSizeIterator<Item = Node<'a>> + DoubleEndedIterator {
        self.record.tree().children(self.id).iter().map(move |&id| Node { id, ..self })
    }

    /// The names of its properties.
    pub fn names(self) -> impl ExactSizeIterator<Item = &'a str> {
        self.record.tree().properties(self.id).iter().map(|property| &*property.name)
    }

    fn values(self, name: &str) -> &'a [Box<str>] {
        self.record.tree().values(self.id, name)
    }

    /// A property's values as texts; none if the node lacks it.
    pub fn texts(self, name: &str) -> Vec<String> {
        self.values(name).iter().map(|raw| values::unescape(raw, '\n')).collect()
    }

    /// A property's first value as a text.
    pub fn text(self, name: &str) -> Option<String> {
        self.values(name).first().map(|raw| values::unescape(raw, '\n'))
    }

    /// The points that a property names; none if the node lacks it.
    pub fn points(self, name: &str) -> Result<Vec<Point>, NodeError> {
        let mut points = Vec::new();
        let mut seen = go::PointSet::none(self.record.size());
        for raw in self.values(name) {
            for point in self.record.points_in(name, raw)? {
                if !seen.contains(point) {
                    _ = seen.insert(point);
                    points.push(point);
                }
            }
        }
        Ok(points)
    }

    /// The texts that `LB` puts on points.
    pub fn labels(self) -> Result<Vec<(Point, String)>, NodeError> {
        let mut labels = Vec::new();
        for raw in self.values("LB") {
            let text = raw.split_once(':').map_or("", |(_, text)| text);
            for point in self.record.points_in("LB", raw)? {
                labels.push((point, values::unescape(text, ' ')));
            }
        }
        Ok(labels)
    }

    /// The move that it holds, and whose it is.
    pub fn played(self) -> Result<Option<(Color, Move)>, NodeError> {
        for color in Color::BOTH {
            let name = properties::of_move(color);
            if let Some(raw) = self.values(name).first() {
                let mv = values::read_move(raw, self.record.kind(), self.record.size());
                return Ok(Some((color, mv.ok_or_else(|| not_a_point(name, raw))?)));
            }
        }
        Ok(None)
    }

    /// The facts of the game that it belongs to: the record's, unless its branch has its own.
    pub fn info(self) -> Cow<'a, Info> {
        self.other_game().map_or(Cow::Borrowed(&self.record.info), |game| Cow::Owned(game.info))
    }

    fn other_game(self) -> Option<Record> {
        self.record.other_game(&self.record.tree().line_through(self.id))
    }

    /// The game after this node, under the rules that [`Record::replay`] would take. Unless `PL` says
    /// whose turn it is, the next move does. At the end of the main line the game has the record's
    /// marks and result. A branch with [facts of its own](Node::info) has its rules, komi and result.
    pub fn game(self, rules: Option<go::Rules>) -> Result<Game, NodeError> {
        let other = self.other_game();
        let record = other.as_ref().unwrap_or(self.record);
        let mut game = self.cursor_in(record, rules)?.game;
        let is_end = || match other {
            Some(_) => self.follows_result(),
            None => self.id == record.last_node(),
        };
        if self.children().len() == 0 && is_end() {
            record.close(&mut game, rules);
        }
        Ok(game)
    }

    /// Whether first children lead to it from a node with a result.
    fn follows_result(self) -> bool {
        let tree = self.record.tree();
        let up = |node: &Node<'a>| node.parent().filter(|it| tree.children(it.id)[0] == node.id);
        std::iter::successors(Some(self), up).any(|node| !node.values("RE").is_empty())
    }

    /// It, and each node before it.
    pub(super) fn upwards(self) -> impl Iterator<Item = Node<'a>> {
        std::iter::successors(Some(self), |node| node.parent())
    }

    pub(super) fn cursor(self, rules: Option<go::Rules>) -> Result<Cursor, NodeError> {
        self.cursor_in(self.other_game().as_ref().unwrap_or(self.record), rules)
    }

    /// Stands after it, in a game with the facts of `game`.
    fn cursor_in(self, game: &Record, rules: Option<go::Rules>) -> Result<Cursor, NodeError> {
        let tree = self.record.tree();
        let mut line = game.blank_line();
        let usual = line.start;
        Reading::of(tree, tree.path(self.id))?.extend(&mut line)?;
        let is_unplayed = !line.steps.iter().any(|step| matches!(step, Step::Move(..)));
        let turn = self.implied_turn(is_unplayed);
        // In Reversi only a start that was set up leaves the turn open.
        if let (Some(color), Position::Reversi(start)) = (turn, line.start)
            && is_unplayed
            && line.start != usual
        {
            line.start = start.with_turn(color).into();
        }
        let mut cursor = game.cursor_at(line.start, rules);
        cursor.run(&line, |_, _| false)?;
        if let (Some(color), Game::Go(game)) = (turn, &mut cursor.game) {
            game.set_turn(color);
        }
        Ok(cursor)
    }

    fn mover(self) -> Option<Color> {
        self.names().find_map(properties::mover)
    }

    fn named_turn(self) -> Option<Color> {
        self.values("PL").iter().rev().find_map(|raw| values::color(raw))
    }

    /// Whose turn the nodes below say that it is; none if a `PL` since the last move has said so.
    /// Once play has begun, what follows a new setup says nothing of the board before it.
    fn implied_turn(self, is_unplayed: bool) -> Option<Color> {
        let mut since_last_move = self.upwards().take_while(|node| node.mover().is_none());
        if since_last_move.any(|node| node.named_turn().is_some()) {
            return None;
        }
        let tree = self.record.tree();
        let goes_on = |id| {
            let sets_stones = |&(name, _): &(&str, _)| !tree.values(id, name).is_empty();
            is_unplayed || !properties::SETUPS.iter().any(sets_stones)
        };
        let below = tree.below(tree.children(self.id), goes_on).filter(|&id| goes_on(id));
        below.map(|id| Node { id, ..self }).find_map(|node| node.mover().or(node.named_turn()))
    }
}

impl fmt::Debug for Node<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let properties = self.record.tree().properties(self.id);
        f.debug_struct("Node").field("id", &self.id).field("properties", &properties).finish()
    }
}
