//! Limits on archives, all far above any real one. `docs/archives.md` states them for users.

const MIB: usize = 1 << 20;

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
