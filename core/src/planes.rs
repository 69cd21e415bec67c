//! Positions as the arrays that neural networks take, laid out as in pgx.

use crate::{Color, Error, Game, Kind, Position, Size, Symmetry, error::check_len, go, reversi};

/// For each byte, its bits as eight bytes, lowest first. The second table swaps each pair.
static BYTES: [[[u8; 8]; 256]; 2] = {
    let mut tables = [[[0; 8]; 256]; 2];
    let mut index = 0;
    while index < 256 * 8 {
        let (byte, bit) = (index / 8, index % 8);
        tables[0][byte][bit] = (byte >> bit) as u8 & 1;
        tables[1][byte][bit ^ 1] = (byte >> bit) as u8 & 1;
        index += 1;
    }
    tables
};

/// Writes the lowest `width` of `bits` as bytes. It may overwrite some bytes after them.
#[inline(always)]
pub(crate) fn write_row(bits: u32, width: usize, out: &mut [u8]) {
    let mut bytes = [[0; 8]; 4];
    for (bytes, byte) in bytes.iter_mut().zip(bits.to_le_bytes()) {
        *bytes = BYTES[0][usize::from(byte)];
    }
    // A copy of constant length is much the faster, where there is room for it.
    match (width, out.len()) {
        (..=8, 8..) => out[..8].copy_from_slice(&bytes[0]),
        (..=16, 16..) => out[..16].copy_from_slice(bytes[..2].as_flattened()),
        (_, 32..) => out[..32].copy_from_slice(bytes.as_flattened()),
        _ => out[..width].copy_from_slice(&bytes.as_flattened()[..width]),
    }
}

const GO_PLANES: usize = 17;
const REVERSI_PLANES: usize = 2;

/// The last eight boards of a Go game.
#[derive(Clone, Debug)]
pub(crate) struct GoPlanes {
    /// For each point, bit `2k` says that Black had it `k` moves ago, and bit `2k + 1` White.
    cells: Vec<u16>,
    newest: go::Position,
}

impl GoPlanes {
    /// A history of empty boards.
    fn new(size: Size) -> GoPlanes {
        GoPlanes { cells: vec![0; size.area()], newest: go::Position::new(size) }
    }

    pub fn of(game: &go::Game) -> GoPlanes {
        let mut planes = GoPlanes::new(game.position().size());
        game.recent_positions(GO_PLANES / 2).for_each(|position| planes.push(&position));
        planes
    }

    pub fn push(&mut self, position: &go::Position) {
        self.cells.iter_mut().for_each(|cell| *cell = *cell << 2 | *cell & 0b11);
        let size = position.size();
        for color in Color::BOTH {
            position.stones(color).for_each_difference(&self.newest.stones(color), |point| {
                self.cells[point.row() * size.width() + point.col()] ^= 1 << color as usize;
            });
        }
        self.newest = *position;
    }

    pub fn write(&self, observer: Color, out: &mut [u8]) {
        let bytes = &BYTES[observer as usize];
        for (out, cell) in out.as_chunks_mut::<GO_PLANES>().0.iter_mut().zip(&self.cells) {
            let [recent, older] = cell.to_le_bytes();
            out[..8].copy_from_slice(&bytes[usize::from(recent)]);
            out[8..16].copy_from_slice(&bytes[usize::from(older)]);
            out[16] = observer as u8;
        }
    }
}

pub(crate) fn write_reversi(position: &reversi::Position, observer: Color, out: &mut [u8]) {
    /// For each byte, its bits as eight 16-bit numbers.
    static WIDE: [u128; 256] = {
        let mut table = [0; 256];
        let mut index = 0;
        while index < 256 * 8 {
            table[index / 8] |= ((index / 8) as u128 >> (index % 8) & 1) << (index % 8 * 16);
            index += 1;
        }
        table
    };
    let (own, other) = (position.stones(observer), position.stones(observer.opponent()));
    let row =
        |row| (WIDE[own.row(row) as usize] | WIDE[other.row(row) as usize] << 8).to_le_bytes();
    match position.size().width() {
        8 => out.as_chunks_mut().0.iter_mut().zip(0..8).for_each(|(out, r)| *out = row(r)),
        width => {
            for (r, out) in out.chunks_exact_mut(width * REVERSI_PLANES).enumerate() {
                out.copy_from_slice(&row(r)[..out.len()]);
            }
        }
    }
}

/// What a network sees of a game: an array of 0 and 1, of shape `(height, width, depth)`.
///
/// In Go the depth is 17. Planes `2k` and `2k + 1` are the observer's and the opponent's stones
/// `k` moves ago, and plane 16 is 1 when the observer is White. In Reversi the depth is 2: the
/// observer's discs, and the opponent's.
#[derive(Clone, Debug)]
pub struct Planes {
    position: Position,
    history: Option<GoPlanes>,
}

impl Planes {
    /// The planes of a game that starts at `position`. The boards before it are empty.
    pub fn new(position: &Position) -> Planes {
        let history = (position.kind() == Kind::Go).then(|| GoPlanes::new(position.size()));
        let mut planes = Planes { position: *position, history };
        planes.push(position);
        planes
    }

    /// The planes of `game` as it stands.
    pub fn of(game: &Game) -> Planes {
        let history = if let Game::Go(game) = game { Some(GoPlanes::of(game)) } else { None };
        Planes { position: game.position(), history }
    }

    /// The number of planes in a game of `kind`.
    pub const fn depth(kind: Kind) -> usize {
        match kind {
            Kind::Go => GO_PLANES,
            Kind::Reversi => REVERSI_PLANES,
        }
    }

    /// Adds the position after the next move. One of another game or size starts afresh.
    pub fn push(&mut self, position: &Position) {
        if (position.kind(), position.size()) != (self.position.kind(), self.position.size()) {
            *self = Planes::new(position);
            return;
        }
        if let (Position::Go(position), Some(history)) = (position, &mut self.history) {
            history.push(position);
        }
        self.position = *position;
    }

    /// Writes the planes as `observer` sees them, on a board turned by `symmetry`.
    pub fn write(&self, observer: Color, symmetry: Symmetry, out: &mut [u8]) -> Result<(), Error> {
        let size = self.position.size();
        check_len("the planes", out.len(), size.area() * Planes::depth(self.position.kind()))?;
        if let Position::Reversi(position) = &self.position {
            write_reversi(&position.transformed(symmetry), observer, out);
        }
        match &self.history {
            Some(history) if symmetry == Symmetry::Identity => history.write(observer, out),
            Some(history) => {
                let mut image = history.clone();
                symmetry.transform_cells(size, &history.cells, &mut image.cells);
                image.write(observer, out);
            }
            None => {}
        }
        Ok(())
    }
}
