//! Limits on input, all far above any real record. `docs/formats.md` states them for users.

const MIB: usize = 1 << 20;

/// The bytes of one game.
pub(super) const GAME_BYTES: usize = 32 * MIB;
/// The moves and setup stones on one game's main line.
pub(super) const STEPS: usize = 200_000;
/// Variations inside one another.
pub(super) const NESTING: usize = 1_000_000;
/// The nodes of one game, in all its variations.
pub(super) const NODES: usize = 4_000_000;
/// The moves and setup stones that are played to replay all the variations of one game.
pub(super) const REPLAYED: usize = 50_000_000;

#[cfg(feature = "archives")]
pub(super) mod archive {
    use super::MIB;

    /// Archives and compressed streams inside one another.
    pub const NESTING: usize = 8;
    /// A file may expand to this many bytes, plus [`RATIO`] times its own size.
    pub const ALLOWANCE: u64 = 128 * MIB as u64;
    pub const RATIO: u64 = 200;
    /// A zip or a 7z has its index at its end, so one that is not a file of its own is held in memory.
    pub const IN_MEMORY: usize = 64 * MIB;
    /// What unpacks to no more than this is held back until its checksum has been seen.
    pub const HELD: usize = 4 * MIB;
    /// All the headers of one member of a tar, with its long name and any map of its holes.
    pub const TAR_HEADER: u64 = MIB as u64;
    /// The bytes of the index of a 7z, and its members.
    pub const INDEX_BYTES: u64 = 256 * MIB as u64;
    pub const INDEX_MEMBERS: usize = 4_000_000;
}
