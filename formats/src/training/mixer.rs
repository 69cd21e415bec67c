//! Shuffling a stream through a buffer of fixed size.

use flipko_core::{Error, Rng, memory};

pub(super) struct Mixer<T> {
    held: Vec<T>,
    /// The most that it holds; 0 lets everything straight through.
    most: usize,
    rng: Rng,
}

impl<T> Mixer<T> {
    pub fn new(most: usize, seed: u64) -> Mixer<T> {
        Mixer { held: Vec::new(), most, rng: Rng::new(seed) }
    }

    /// Makes sure that [`Mixer::exchange`] has room. Memory is taken only as items come, so a buffer
    /// may be asked for that is larger than the input.
    #[inline]
    pub fn make_room(&mut self) -> Result<(), Error> {
        let len = self.held.len();
        if len < self.held.capacity() || len == self.most {
            return Ok(());
        }
        let grown = len.saturating_mul(2).max(1024).min(self.most);
        memory::make_room_exactly(&mut self.held, grown)
    }

    /// Takes `item`. Once it is full, it gives one at random for it.
    #[inline]
    pub fn exchange(&mut self, item: T) -> Option<T> {
        if self.held.len() < self.most {
            self.held.push(item);
            return None;
        }
        // The item itself may be drawn, so that a buffer of one mixes too.
        match self.held.get_mut(self.rng.below(self.most + 1)) {
            Some(place) => Some(std::mem::replace(place, item)),
            None => Some(item),
        }
    }

    /// One of those that are left, at random.
    pub fn take(&mut self) -> Option<T> {
        if self.held.is_empty() {
            return None;
        }
        Some(self.held.swap_remove(self.rng.below(self.held.len())))
    }
}
