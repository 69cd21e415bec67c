//! Files that a file of games refers to. Finding them is up to whoever supplies the bytes.

use std::io::Read;

/// Some companions to look for.
pub struct Wanted {
    /// The names that each may have, in capitals. The first is preferred.
    pub names: &'static [&'static [&'static str]],
    pub(super) most_bytes: u64,
}

/// The content of each companion; empty where there is none.
#[derive(Clone, Default)]
pub struct Companions(Vec<Vec<u8>>);

impl Companions {
    pub(super) fn get(&self, index: usize) -> &[u8] {
        self.0.get(index).map_or(&[], Vec::as_slice)
    }

    /// Games can be read without their companions, so an error only cuts one short.
    pub fn read(&mut self, index: usize, file: impl Read, wanted: &Wanted) {
        self.0.resize(wanted.names.len(), Vec::new());
        self.0[index].clear();
        _ = file.take(wanted.most_bytes).read_to_end(&mut self.0[index]);
    }
}
