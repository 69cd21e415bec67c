//! Shuffling a stream through a buffer of fixed size.

use flipko_core::{Error, Rng, internal::memory};

/// Memory is taken a page at a time, so a buffer may be asked for that is larger than the input. One
/// vector would need its size again whenever it grew. A page is far larger than a game's samples:
/// small ones would settle in the gaps that those leave on the heap, and waste the rest of each.
const PAGE: usize = 1 << 14;

pub(super) struct Mixer<T> {
    /// Item `n` is in page `n / PAGE`.
    pages: Vec<Vec<T>>,
    len: usize,
    /// The most that it holds; 0 lets everything straight through.
    most: usize,
    rng: Rng,
}

impl<T> Mixer<T> {
    pub fn new(most: usize, seed: u64) -> Mixer<T> {
        Mixer { pages: Vec::new(), len: 0, most, rng: Rng::new(seed) }
    }

    pub fn len(&self) -> usize {
        self.len
    }

    pub fn rng(&self) -> u64 {
        self.rng.save()
    }

    pub fn items(&self) -> impl Iterator<Item = &T> {
        self.pages.iter().flatten()
    }

    /// One that draws from the same places as a mixer did that held `len` items and had this
    /// [generator](Mixer::rng). Blanks stand for those items.
    pub fn of_blanks(most: usize, len: usize, rng: u64) -> Result<Mixer<T>, Error>
    where
        T: Default,
    {
        let mut mixer = Mixer { rng: Rng::load(rng), ..Mixer::new(most, 0) };
        for _ in 0..len.min(most) {
            mixer.make_room()?;
            mixer.exchange(T::default());
        }
        Ok(mixer)
    }

    /// Makes sure that [`Mixer::exchange`] has room.
    #[inline]
    pub fn make_room(&mut self) -> Result<(), Error> {
        if self.len < self.most && self.len == self.pages.len() * PAGE {
            memory::reserve(&mut self.pages, 1)?;
            self.pages.push(memory::with_capacity(PAGE.min(self.most - self.len))?);
        }
        Ok(())
    }

    /// Takes `item`. Once it is full, it gives one at random for it.
    #[inline]
    pub fn exchange(&mut self, item: T) -> Option<T> {
        if self.len < self.most {
            self.pages[self.len / PAGE].push(item);
            self.len += 1;
            return None;
        }
        Some(self.draw_with(item))
    }

    /// One of those that are left, at random.
    pub fn take(&mut self) -> Option<T> {
        self.len = self.len.checked_sub(1)?;
        let last = self.pages[self.len / PAGE].pop()?;
        Some(self.draw_with(last))
    }

    /// Draws from those that it holds and `item`, and keeps the others.
    #[inline]
    fn draw_with(&mut self, item: T) -> T {
        let drawn = self.rng.below(self.len + 1);
        if drawn == self.len {
            return item;
        }
        std::mem::replace(&mut self.pages[drawn / PAGE][drawn % PAGE], item)
    }
}
