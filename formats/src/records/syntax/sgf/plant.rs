//! Building the tree of a text that has been read without fault.
//!
//! A repeated property becomes one. Where a node holds two moves, or sets up one point in two ways,
//! the later goes to a node of its own, which keeps what it means.

use std::{collections::HashMap, mem};

use compact_str::CompactString;
use flipko_core::Size;

use super::lexer::{Lexer, Token, normal};
use crate::records::model::{Few, NodeId, Property, Record, Tree, properties, values::Rectangle};

/// Up to this many properties in a node are searched one by one.
const FEW: usize = 16;

/// For each of the three setup properties, a bit for each point that it names, by row.
type SetUp = [[u32; Size::MAX_SIDE]; 3];

struct Planter<'a> {
    record: &'a Record,
    tree: Tree,
    /// None before the root.
    node: Option<NodeId>,
    /// The properties of that node, until it is finished.
    properties: Few<Property>,
    /// Their places by name, once there are more than a few.
    places: HashMap<CompactString, usize>,
    /// The place of the property that is being read.
    current: usize,
    has_move: bool,
    set_up: Option<Box<SetUp>>,
}

impl Planter<'_> {
    fn finish_node(&mut self) {
        if let Some(node) = self.node.filter(|_| !self.properties.is_empty()) {
            *self.tree.properties_mut(node) = mem::take(&mut self.properties);
        }
        if !self.places.is_empty() {
            self.places = HashMap::new();
        }
        self.has_move = false;
        self.set_up = None;
    }

    fn start_node(&mut self) {
        self.finish_node();
        let child = self.node.map(|parent| self.tree.add(parent, []));
        self.node = child.or(Some(NodeId::ROOT));
    }

    /// What `start_node` and `value` do for a node that starts with a move.
    fn start_move(&mut self, name: &str, value: &str) {
        self.start_node();
        self.properties.push(Property::new(name, value));
        (self.current, self.has_move) = (0, true);
    }

    /// Makes `name` the property that is being read.
    fn start_property(&mut self, name: &str) {
        let known = if self.properties.len() <= FEW {
            self.properties.iter().position(|property| &*property.name == name)
        } else {
            for (place, property) in self.properties.iter().enumerate().skip(self.places.len()) {
                self.places.insert(property.name.clone(), place);
            }
            self.places.get(name).copied()
        };
        self.current = known.unwrap_or(self.properties.len());
        if known.is_none() {
            self.properties.push(Property { name: name.into(), values: Few::new() });
        }
    }

    /// Notes the points of a setup's value, unless the node sets one of them up in another way.
    fn note_points(&mut self, which: usize, value: &str) -> bool {
        let Some(points) = Rectangle::read(value, self.record.kind(), self.record.size()) else {
            return true;
        };
        let bits = points.cols.fold(0, |bits, col| bits | 1 << col);
        let set_up = self.set_up.get_or_insert_default();
        let mut others = (0..set_up.len()).filter(|&other| other != which);
        if others.any(|other| set_up[other][points.rows.clone()].iter().any(|row| row & bits != 0))
        {
            return false;
        }
        set_up[which][points.rows].iter_mut().for_each(|row| *row |= bits);
        true
    }

    /// `is_first` tells whether the name was written just before this value.
    fn value(&mut self, name: &str, is_first: bool, value: &str) {
        let mut is_new_node = false;
        if properties::mover(name).is_some() {
            is_new_node = self.has_move;
            if is_new_node {
                self.start_node();
            }
            self.has_move = true;
        } else if let Some(which) = properties::SETUPS.iter().position(|&(known, _)| known == name)
            && !self.note_points(which, value)
        {
            // A node's move comes after all of its setup.
            let is_move = |property: &Property| properties::mover(&property.name).is_some();
            let played: Few<_>;
            (played, self.properties) =
                mem::take(&mut self.properties).into_iter().partition(is_move);
            self.start_node();
            self.has_move = !played.is_empty();
            self.properties = played;
            self.note_points(which, value);
            is_new_node = true;
        }
        if is_first || is_new_node {
            self.start_property(name);
        }
        self.properties[self.current].values.push(value.into());
    }
}

pub(super) fn tree(text: &str, record: &Record) -> Tree {
    let mut planter = Planter {
        record,
        tree: Tree::new(),
        node: None,
        properties: Few::new(),
        places: HashMap::new(),
        current: 0,
        has_move: false,
        set_up: None,
    };
    let mut lexer = Lexer::new(text);
    let mut name = normal("");
    let mut forks = Vec::new();
    let mut previous = Token::Close;
    while let Ok(Some(token)) = lexer.next() {
        // A branch needs a node.
        if previous == Token::Open && token != Token::Node {
            planter.start_node();
        }
        match token {
            Token::Open => {
                planter.finish_node();
                forks.push(planter.node);
            }
            Token::Close => {
                planter.finish_node();
                planter.node = forks.pop().flatten();
            }
            Token::Node => planter.start_node(),
            Token::Value("", value) => planter.value(&name, false, value),
            Token::Value(written, value) => {
                name = normal(written);
                planter.value(&name, true, value);
            }
        }
        // Anything after the game is a fault, which reading has ruled out.
        if forks.is_empty() {
            break;
        }
        previous = token;
        while let Some((mover, value)) = lexer.next_plain_move() {
            planter.start_move(mover, value);
            (name, previous) = (mover.into(), Token::Value(mover, value));
        }
    }
    planter.finish_node();
    planter.tree
}
