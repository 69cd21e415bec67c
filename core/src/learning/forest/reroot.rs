//! Keeping some subtrees of a forest and freeing the rest.

use std::ops::Range;

use super::trees::Trees;
use crate::{
    Error, Move,
    learning::stepping::{Link, Stepper},
    machine::memory,
    simd::active,
};

/// What becomes of a place.
#[derive(Clone, Copy, PartialEq)]
enum Fate {
    Unknown,
    /// The caller named it, and whether it lies below another such is unknown.
    Named,
    Freed,
    /// It lives on, under the new root of this number.
    Kept {
        root: u32,
    },
}

/// A node that is to be a root.
struct Heir {
    /// The stepper that it will have: its old root's, or a copy if another heir takes that.
    stepper: usize,
    /// Where its moves from the old root are.
    moves: Range<usize>,
}

impl<L: Stepper> Trees<L> {
    pub fn reroot(&mut self, named: &[u64]) -> Result<(), Error> {
        let (fates, roots) = self.fates(named)?;
        let nodes = &mut self.places.nodes;
        let old_steppers = nodes.steppers.len();

        let mut heirs = memory::with_capacity(roots.len())?;
        let mut moves: Vec<Move> = Vec::new();
        let mut copies = Vec::new();
        let mut is_taken = memory::filled(old_steppers, false)?;
        for &place in &roots {
            let start = moves.len();
            for mv in nodes.get(place).moves_backwards() {
                memory::push(&mut moves, mv)?;
            }
            moves[start..].reverse();
            let mut stepper = nodes.links[place as usize].stepper as usize;
            if std::mem::replace(&mut is_taken[stepper], true) {
                memory::push(
                    &mut copies,
                    nodes.steppers[stepper].copy_with_room(moves.len() - start)?,
                )?;
                stepper = old_steppers + copies.len() - 1;
            } else {
                nodes.steppers[stepper].make_room(moves.len() - start)?;
            }
            heirs.push(Heir { stepper, moves: start..moves.len() });
        }
        memory::reserve(&mut nodes.steppers, copies.len())?;
        let mut new_places = memory::filled(old_steppers + copies.len(), 0)?;

        // Nothing can fail from here on.
        nodes.steppers.append(&mut copies);
        active!(kernel => for heir in &heirs {
            for &mv in &moves[heir.moves.clone()] {
                nodes.steppers[heir.stepper].play(kernel, mv);
            }
        });
        let mut old_place = 0;
        let mut kept = 0;
        nodes.steppers.retain(|_| {
            let stays = is_taken.get(old_place).copied().unwrap_or(true);
            new_places[old_place] = kept;
            old_place += 1;
            kept += u32::from(stays);
            stays
        });
        self.settle(&fates, |root| new_places[heirs[root as usize].stepper]);
        Ok(())
    }

    /// The fate of each place, and the places of the new roots.
    fn fates(&self, named: &[u64]) -> Result<(Vec<Fate>, Vec<u32>), Error> {
        let links = &self.places.nodes.links;
        let mut fates = memory::filled(links.len(), Fate::Unknown)?;
        for place in self.places.find_all(named)? {
            fates[place as usize] = Fate::Named;
        }

        // A parent may stand after its child, so each node climbs to the first one whose fate is
        // known, and the way is then settled from the top.
        let mut roots = memory::with_capacity(named.len())?;
        let mut way = Vec::new();
        for (start, link) in links.iter().enumerate() {
            if link.stepper == Link::NONE {
                continue;
            }
            let mut place = start;
            while let Some(Fate::Unknown | Fate::Named) = fates.get(place) {
                memory::push(&mut way, place)?;
                place = links[place].parent as usize;
            }
            let mut fate = fates.get(place).copied().unwrap_or(Fate::Freed);
            while let Some(place) = way.pop() {
                if fate == Fate::Freed && fates[place] == Fate::Named {
                    fate = Fate::Kept { root: roots.len() as u32 };
                    roots.push(place as u32);
                }
                fates[place] = fate;
            }
        }
        Ok((fates, roots))
    }

    /// Frees places, and gives the others the stepper that `stepper_of` has for their new root.
    fn settle(&mut self, fates: &[Fate], stepper_of: impl Fn(u32) -> u32) {
        // Going down makes the lowest place the first to be reused.
        for (place, &fate) in fates.iter().enumerate().rev() {
            match fate {
                Fate::Freed => self.places.release(place as u32),
                Fate::Kept { root } => {
                    let link = &mut self.places.nodes.links[place];
                    link.stepper = stepper_of(root);
                    if fates.get(link.parent as usize) == Some(&Fate::Freed) {
                        link.parent = Link::NONE;
                    }
                }
                Fate::Unknown | Fate::Named => {}
            }
        }
    }
}
