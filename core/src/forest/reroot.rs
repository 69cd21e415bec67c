//! Keeping some subtrees of a forest and freeing the rest.

use super::trees::Trees;
use crate::{
    Error, memory,
    simd::active,
    stepping::{Line, Link, Node},
};

/// What becomes of a place.
#[derive(Clone, Copy, PartialEq)]
enum Fate {
    Unknown,
    /// The caller named it, and whether it lies below another such is unknown.
    Named,
    Freed,
    /// It lives on, in the tree of this new line.
    Kept {
        line: u32,
    },
}

/// The line of a node that is to be a root.
fn line_of<L: Line>(node: Node<'_, L>) -> Result<L, Error> {
    let moves = node.moves();
    let mut line = node.root().copy_with_room(moves.len())?;
    active!(kernel => for mv in moves {
        line.play(kernel, mv);
    });
    Ok(line)
}

impl<L: Line> Trees<L> {
    pub fn reroot(&mut self, named: &[u64]) -> Result<(), Error> {
        let nodes = &self.places.nodes;
        let mut fates = memory::with_capacity(nodes.links.len())?;
        fates.resize(nodes.links.len(), Fate::Unknown);
        for place in self.places.find_all(named)? {
            fates[place as usize] = Fate::Named;
        }

        // A parent may stand after its child, so each node climbs to the first one whose fate is
        // known, and the way is then settled from the top.
        let mut lines = Vec::new();
        let mut way = Vec::new();
        for (start, link) in nodes.links.iter().enumerate() {
            if link.line == Link::NONE {
                continue;
            }
            let mut place = start;
            while let Some(Fate::Unknown | Fate::Named) = fates.get(place) {
                memory::reserve(&mut way, 1)?;
                way.push(place);
                place = nodes.links[place].parent as usize;
            }
            let mut fate = fates.get(place).copied().unwrap_or(Fate::Freed);
            while let Some(place) = way.pop() {
                if fate == Fate::Freed && fates[place] == Fate::Named {
                    fate = Fate::Kept { line: lines.len() as u32 };
                    memory::reserve(&mut lines, 1)?;
                    lines.push(line_of(nodes.get(place as u32))?);
                }
                fates[place] = fate;
            }
        }

        // Nothing can fail from here on. Going down makes the lowest place the first to be reused.
        self.places.nodes.lines = lines;
        for (place, &fate) in fates.iter().enumerate().rev() {
            match fate {
                Fate::Freed => self.places.release(place as u32),
                Fate::Kept { line } => {
                    let link = &mut self.places.nodes.links[place];
                    link.line = line;
                    if fates.get(link.parent as usize) == Some(&Fate::Freed) {
                        link.parent = Link::NONE;
                    }
                }
                Fate::Unknown | Fate::Named => {}
            }
        }
        Ok(())
    }
}
