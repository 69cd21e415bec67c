//! Telling compressed files and archives by their first bytes.

use std::fmt;

/// A way to compress one stream.
#[derive(Clone, Copy, PartialEq)]
pub enum Compression {
    Gzip,
    Bzip2,
    Xz,
    Zstd,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Packing {
    Compressed(Compression),
    Tar,
    Zip,
    SevenZip,
    /// One that flipko cannot unpack, by name.
    Foreign(&'static str),
}

pub const TAR_BLOCK: usize = 512;

/// The endings of the names of compressed files, and then of archives.
const COMPRESSED: [&str; 6] = ["gz", "bz2", "xz", "zst", "lzma", "lz4"];
const ARCHIVES: [&str; 9] = ["zip", "7z", "rar", "tar", "tgz", "tbz", "tbz2", "txz", "tzst"];

impl Packing {
    pub fn of(head: &[u8]) -> Option<Packing> {
        Some(match head {
            [0x1F, 0x8B, ..] => Packing::Compressed(Compression::Gzip),
            // A block, or the end of an empty stream, follows the level.
            [b'B', b'Z', b'h', b'1'..=b'9', 0x31 | 0x17, 0x41 | 0x72, ..] => {
                Packing::Compressed(Compression::Bzip2)
            }
            [0xFD, b'7', b'z', b'X', b'Z', 0, ..] => Packing::Compressed(Compression::Xz),
            [0x28, 0xB5, 0x2F, 0xFD, ..] | [0x50..=0x5F, 0x2A, 0x4D, 0x18, ..] => {
                Packing::Compressed(Compression::Zstd)
            }
            [b'P', b'K', 3, 4, ..] | [b'P', b'K', 5, 6, ..] => Packing::Zip,
            // A zip that was written in order to be split has a mark before its first member.
            [b'P', b'K', 7, 8, b'P', b'K', 3, 4, ..]
            | [b'P', b'K', b'0', b'0', b'P', b'K', 3, 4, ..] => Packing::Zip,
            [b'7', b'z', 0xBC, 0xAF, 0x27, 0x1C, ..] => Packing::SevenZip,
            [b'R', b'a', b'r', b'!', 0x1A, 7, ..] => Packing::Foreign("RAR"),
            [0x04, 0x22, 0x4D, 0x18, ..] => Packing::Foreign("LZ4"),
            [b'L', b'Z', b'I', b'P', 0 | 1, ..] => Packing::Foreign("lzip"),
            [0x1F, 0x9D, ..] => Packing::Foreign("compress (.Z)"),
            [_, _, b'-', b'l', b'h', b'0'..=b'7', b'-', ..] => Packing::Foreign("LHA"),
            _ if is_tar_header(head) => Packing::Tar,
            _ => return None,
        })
    }
}

impl fmt::Display for Packing {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Packing::Compressed(Compression::Gzip) => "gzip",
            Packing::Compressed(Compression::Bzip2) => "bzip2",
            Packing::Compressed(Compression::Xz) => "xz",
            Packing::Compressed(Compression::Zstd) => "zstd",
            Packing::Tar => "tar",
            Packing::Zip => "zip",
            Packing::SevenZip => "7z",
            Packing::Foreign(name) => name,
        })
    }
}

/// A tar has no mark of its own, but each header has the sum of its bytes, in octal.
fn is_tar_header(head: &[u8]) -> bool {
    const SUM: std::ops::Range<usize> = 148..156;
    let Some(block) = head.get(..TAR_BLOCK) else { return false };
    let digits = block[SUM].split(|&byte| byte == 0).next().unwrap_or_default().trim_ascii();
    let written = str::from_utf8(digits).ok().and_then(|text| u32::from_str_radix(text, 8).ok());
    // The sum counts its own eight bytes as spaces.
    let bytes = || block[..SUM.start].iter().chain(&[b' '; 8]).chain(&block[SUM.end..]);
    written.is_some_and(|sum| sum == bytes().map(|&byte| u32::from(byte)).sum::<u32>())
}

fn without_ending<'a>(name: &'a str, endings: &[&str]) -> Option<&'a str> {
    let (stem, ending) = name.rsplit_once('.')?;
    endings.iter().any(|known| known.eq_ignore_ascii_case(ending)).then_some(stem)
}

/// Whether a file of this name should be compressed, or an archive.
pub fn is_archive_name(name: &str) -> bool {
    without_ending(name, &COMPRESSED).or(without_ending(name, &ARCHIVES)).is_some()
}

/// `name` without an ending such as `.gz`.
pub fn unpacked_name(name: &str) -> &str {
    without_ending(name, &COMPRESSED).unwrap_or(name)
}
