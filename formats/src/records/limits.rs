//! Limits on input, all far above any real record. `docs/formats.md` states them for users.

const MIB: usize = 1 << 20;

/// The bytes of one game.
pub(super) const GAME_BYTES: usize = 32 * MIB;
/// The moves and setup stones on one game's main line.
pub(super) const STEPS: usize = 200_000;
/// Variations inside one another.
pub(super) const NESTING: usize = 1_000_000;

#[cfg(feature = "archives")]
pub(super) mod archive {
    use super::MIB;

    /// Archives and compressed streams inside one another.
    pub const NESTING: usize = 8;
    /// A file may expand to this many bytes, plus [`RATIO`] times its own size.
    pub const ALLOWANCE: u64 = 128 * MIB as u64;
    pub const RATIO: u64 = 200;
    /// A zip's index is at its end, so one that is not a file of its own is held in memory.
    pub const ZIP_IN_MEMORY: usize = 64 * MIB;
    /// The bytes of a long name in a tar.
    pub const TAR_HEADER: u64 = MIB as u64;
}
