//! The keys of the Go hash. Users store hashes, so no key can ever change.

use crate::{Color, Point, Size, basics::rng::mix};

/// A colour and a point of the board in one number.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct Stone(u16);

const STONES: usize = 2048;
const KO: u64 = 2048;
const WHITE_TO_MOVE: u64 = 4096;
const SIZE: u64 = 8192;

static KEYS: [u64; STONES] = {
    let mut keys = [0; STONES];
    let mut index = 0;
    while index < STONES {
        keys[index] = mix(index as u64);
        index += 1;
    }
    keys
};

/// The stones in a hash table by their keys, with linear probing. It is an eighth full.
static BY_KEY: [Stone; 8 * STONES] = {
    let mut table = [Stone::NONE; _];
    let mut index = 0;
    while index < STONES {
        let mut slot = KEYS[index] as usize % table.len();
        while table[slot].0 != Stone::NONE.0 {
            slot = (slot + 1) % table.len();
        }
        table[slot] = Stone(index as u16);
        index += 1;
    }
    table
};

impl Stone {
    /// Equal to no real stone. Cheaper to compare on every move than an `Option`.
    pub const NONE: Stone = Stone(u16::MAX);

    #[inline(always)]
    pub fn new(color: Color, point: Point) -> Stone {
        Stone((color as usize * 1024 + point.row() * 32 + point.col()) as u16)
    }

    #[inline(always)]
    pub fn get(self) -> Option<(Color, Point)> {
        let index = usize::from(self.0);
        Some((*Color::BOTH.get(index / 1024)?, Point::new(index / 32 % 32, index % 32)))
    }

    #[inline]
    pub fn number(self) -> u16 {
        self.0
    }

    #[inline]
    pub fn numbered(number: u16) -> Stone {
        Stone(number)
    }

    /// The stone that has this key, or [`Stone::NONE`].
    #[inline]
    pub fn with_key(key: u64) -> Stone {
        let mut slot = key as usize;
        loop {
            let stone = BY_KEY[slot % BY_KEY.len()];
            if stone == Stone::NONE || stone.key() == key {
                return stone;
            }
            slot = slot.wrapping_add(1);
        }
    }

    #[inline(always)]
    pub fn key(self) -> u64 {
        let index = usize::from(self.0) % STONES;
        // Random numbers do not compress, and a web page would have to download the table.
        if cfg!(target_family = "wasm") { mix(index as u64) } else { KEYS[index] }
    }
}

/// The key of all that a position has besides its stones.
pub(crate) fn state_key(size: Size, turn: Color, ko: Stone) -> u64 {
    let size = mix(SIZE + (size.height() * 32 + size.width()) as u64);
    let turn = if turn == Color::White { mix(WHITE_TO_MOVE) } else { 0 };
    let ko = if ko == Stone::NONE { 0 } else { mix(KO + u64::from(ko.0)) };
    size ^ turn ^ ko
}
