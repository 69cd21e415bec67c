//! Limits on input, all far above any real record. `docs/archives.md` states them for users.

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
