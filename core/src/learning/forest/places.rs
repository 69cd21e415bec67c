//! Handing out the places of nodes, taking them back, and naming them.
//!
//! A node's number is its place, and above that how often the place has been freed. So the number
//! of a node that is gone never names the next one there.

use crate::{
    Error, Move,
    basics::error::check_range,
    learning::stepping::{Link, NodeStore},
    machine::memory,
};

/// A place that has been freed this often is not used again. Numbers then fit signed 64 bits.
const LAST_GENERATION: u32 = i32::MAX as u32;

pub(super) struct Places<L> {
    pub nodes: NodeStore<L>,
    /// The first free place. The `parent` of each is the next.
    first_free: u32,
    free: usize,
    in_use: usize,
}

impl<L> Places<L> {
    pub fn new(stride: usize) -> Places<L> {
        let nodes =
            NodeStore { steppers: Vec::new(), links: Vec::new(), words: Vec::new(), stride };
        Places { nodes, first_free: Link::NONE, free: 0, in_use: 0 }
    }

    pub fn in_use(&self) -> usize {
        self.in_use
    }

    #[inline]
    pub fn number(&self, place: u32) -> u64 {
        u64::from(self.nodes.links[place as usize].generation) << 32 | u64::from(place)
    }

    /// The place of `node`, which stands at `index` of the caller's list.
    #[inline]
    pub fn find(&self, index: usize, node: u64) -> Result<u32, Error> {
        let generation = (node >> 32) as u32;
        let place = node as u32;
        match self.nodes.links.get(place as usize) {
            Some(link) if link.generation == generation && link.stepper != Link::NONE => Ok(place),
            Some(link) if link.generation > generation => Err(Error::StaleNode { index, node }),
            _ => Err(Error::UnknownNode { index, node }),
        }
    }

    pub fn find_all(&self, nodes: &[u64]) -> Result<Vec<u32>, Error> {
        let mut places = memory::with_capacity(nodes.len())?;
        for (index, &node) in nodes.iter().enumerate() {
            places.push(self.find(index, node)?);
        }
        Ok(places)
    }

    /// Makes sure that `count` places can be taken.
    pub fn reserve(&mut self, count: usize) -> Result<(), Error> {
        let NodeStore { links, words, stride, .. } = &mut self.nodes;
        let needed = links.len().saturating_add(count.saturating_sub(self.free));
        check_range("the number of nodes", needed, 0..=Link::NONE as usize - 1)?;
        if needed > links.capacity() || needed * *stride > words.capacity() {
            // Doubling would break the promise of 512 bytes a node on the largest boards.
            let places = needed.max(links.len() + links.len() / 8);
            memory::make_room_exactly(links, places)?;
            memory::make_room_exactly(words, places * *stride)?;
        }
        Ok(())
    }

    /// Puts a node in a place that was reserved.
    #[inline]
    pub fn take(&mut self, parent: u32, stepper: u32, mv: Move, packed: &[u64]) -> u32 {
        let NodeStore { links, words, stride, .. } = &mut self.nodes;
        self.in_use += 1;
        let depth = links.get(parent as usize).map_or(0, |link| link.depth.saturating_add(1));
        let place = self.first_free;
        let Some(link) = links.get_mut(place as usize) else {
            links.push(Link { parent, stepper, mv, generation: 0, depth });
            words.extend_from_slice(packed);
            return (links.len() - 1) as u32;
        };
        self.first_free = link.parent;
        self.free -= 1;
        *link = Link { parent, stepper, mv, generation: link.generation, depth };
        words[place as usize * *stride..][..*stride].copy_from_slice(packed);
        place
    }

    pub fn release(&mut self, place: u32) {
        let link = &mut self.nodes.links[place as usize];
        link.stepper = Link::NONE;
        link.generation += 1;
        self.in_use -= 1;
        if link.generation < LAST_GENERATION {
            link.parent = std::mem::replace(&mut self.first_free, place);
            self.free += 1;
        }
    }
}
