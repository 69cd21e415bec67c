//! Places in an input, when nobody knows in advance what it holds.

/// The number of a part, then that of each folder, file and member on the way down, and last that of
/// a game. Keys sort as the input does.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Key(Vec<usize>);

/// The number that stands for the end of a part.
pub(super) const END: usize = usize::MAX;

impl Key {
    pub fn of_part(part: usize) -> Key {
        Key(vec![part])
    }

    /// The key of a place between two games, if these are its [numbers](Key::numbers).
    pub fn of_numbers(numbers: impl Iterator<Item = u64>) -> Option<Key> {
        let numbers = numbers.map(|number| number.try_into().ok().filter(|&it| it < END / 2));
        numbers.collect::<Option<Vec<_>>>().filter(|numbers| numbers.len() > 1).map(Key)
    }

    pub fn numbers(&self) -> impl Iterator<Item = u64> {
        self.0.iter().map(|&number| number as u64)
    }

    pub fn part(&self) -> usize {
        self.0[0]
    }

    /// The numbers after that of the part.
    pub fn within_part(&self) -> &[usize] {
        &self.0[1..]
    }

    /// Moves on past this, and all that it holds.
    pub fn advance(&mut self) {
        match &mut self.0[..] {
            [part, END] => *self = Key::of_part(*part + 1),
            [.., last] => *last += 1,
            [] => unreachable!("no key is empty"),
        }
    }

    /// The key of something that this holds.
    pub fn inside(&self, number: usize) -> Key {
        Key([&self.0[..], &[number]].concat())
    }
}
