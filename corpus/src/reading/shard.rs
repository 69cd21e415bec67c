//! Sharing input out among workers that never talk to each other.
//!
//! Each works out the same plan from the names and sizes of the files, and opens only its own.

use std::{cmp::Reverse, collections::BinaryHeap};

use crate::source::Input;

/// Why a reader cannot keep a shard.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum ShardError {
    /// The index is not below the count.
    #[error("there is no shard {index} of {count}: they are numbered from 0")]
    #[non_exhaustive]
    Unknown {
        /// The shard asked for.
        index: usize,
        /// The number of shards.
        count: usize,
    },
    /// It has one already.
    #[error("this reader has been given a shard before")]
    Second,
}

/// One of several parts of the input, which together hold each game once.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Shard {
    index: usize,
    count: usize,
}

/// Something to read, and which of its entries to give.
#[derive(Clone)]
pub(super) struct Part {
    pub input: Input,
    pub share: Shard,
}

/// A smaller file is shared by game only if it is more than a whole shard's due.
const LARGE_BYTES: u64 = 1 << 20;
/// A large file is shared by game if it is more than one in so many parts of a shard's due.
const PARTS_OF_DUE: u64 = 8;

impl Shard {
    pub const WHOLE: Shard = Shard { index: 0, count: 1 };

    pub fn new(index: usize, count: usize) -> Result<Shard, ShardError> {
        if index >= count {
            return Err(ShardError::Unknown { index, count });
        }
        Ok(Shard { index, count })
    }

    /// Whether it has the entry of this number in a file. `members` are the numbers that lead to the
    /// file, as through a zip.
    pub fn has(self, members: &[usize], entry: usize) -> bool {
        if self.count == 1 {
            return true;
        }
        // Steps of the golden ratio spread evenly, even if only every second member is a record.
        let step = (members.iter().sum::<usize>() as u64).wrapping_mul(0x9E37_79B9_7F4A_7C15);
        let first = (u128::from(step) * self.count as u128) >> u64::BITS;
        (first + entry as u128) % self.count as u128 == self.index as u128
    }

    /// Its index and the count.
    pub fn numbers(self) -> (usize, usize) {
        (self.index, self.count)
    }

    /// This shard's parts of `files`, in their order.
    pub(super) fn choose(self, files: Vec<Input>) -> Vec<Part> {
        let sizes: Vec<_> = files.iter().map(Input::byte_len).collect();
        let due = sizes.iter().flatten().sum::<u64>() / self.count as u64;
        let is_whole =
            |size: u64| size <= due && (size < LARGE_BYTES || size <= due / PARTS_OF_DUE);

        // By name, so that workers agree even if they were given the paths in different orders.
        let mut order: Vec<_> = (0..files.len()).collect();
        order.sort_by_key(|&file| files[file].path());
        let mut lightest: BinaryHeap<_> =
            (0..self.count.min(files.len())).map(|shard| Reverse((0, shard))).collect();
        let mut shares = vec![None; files.len()];
        for (rank, file) in order.into_iter().enumerate() {
            match sizes[file] {
                Some(size) if is_whole(size) => {
                    let Reverse((load, shard)) = lightest.pop().expect("there is a shard");
                    // An empty file weighs something, or one shard would get them all.
                    lightest.push(Reverse((load + size + 1, shard)));
                    shares[file] = (shard == self.index).then_some(Shard::WHOLE);
                }
                // Each file starts with another shard, in case it has fewer games than there are.
                _ => shares[file] = Some(self.shifted(rank)),
            }
        }
        let parts = files.into_iter().zip(shares);
        parts.filter_map(|(input, share)| Some(Part { input, share: share? })).collect()
    }

    pub fn shifted(self, by: usize) -> Shard {
        let index = (self.index as u128 + by as u128) % self.count as u128;
        Shard { index: index as usize, ..self }
    }
}
