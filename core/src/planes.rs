//! Positions as the arrays that neural networks take, laid out as in pgx.

use crate::{
    Color, Error, Game, Kind, Position, Symmetry,
    error::check_len,
    go::planes::{self as go, Cells},
    memory::{Out, Place, put, with_places},
    reversi,
    simd::on_active,
};

const REVERSI_PLANES: usize = 2;

#[inline(always)]
pub(crate) fn write_reversi(
    position: &reversi::Position,
    observer: Color,
    out: &mut [impl Place<u8>],
) {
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
    let own = position.stones(observer);
    let other = position.stones(observer.opponent());
    let row =
        |row| (WIDE[own.row(row) as usize] | WIDE[other.row(row) as usize] << 8).to_le_bytes();
    match position.size().width() {
        8 => {
            out.as_chunks_mut::<16>().0.iter_mut().zip(0..8).for_each(|(out, r)| put(out, &row(r)))
        }
        width => {
            for (r, out) in out.chunks_exact_mut(width * REVERSI_PLANES).enumerate() {
                put(out, &row(r)[..width * REVERSI_PLANES]);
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
    /// Go's last boards.
    history: Option<Box<Cells>>,
}

impl Planes {
    /// The planes of a game that starts at `position`. The boards before it are empty.
    pub fn new(position: &Position) -> Planes {
        let history = match position {
            Position::Go(position) => Some(Box::new(Cells::new(position))),
            Position::Reversi(_) => None,
        };
        Planes { position: *position, history }
    }

    /// The planes of `game` as it stands.
    pub fn of(game: &Game) -> Planes {
        let history = match game {
            Game::Go(game) => Some(Box::new(Cells::of(game))),
            Game::Reversi(_) => None,
        };
        Planes { position: game.position(), history }
    }

    /// The number of planes in a game of `kind`.
    pub const fn depth(kind: Kind) -> usize {
        match kind {
            Kind::Go => go::DEPTH,
            Kind::Reversi => REVERSI_PLANES,
        }
    }

    /// Adds the position after the next move. One of another game or size starts afresh.
    pub fn push(&mut self, position: &Position) {
        if (position.kind(), position.size()) != (self.position.kind(), self.position.size()) {
            *self = Planes::new(position);
            return;
        }
        if let (Position::Go(last), Position::Go(next)) = (&self.position, position)
            && let Some(history) = &mut self.history
        {
            history.push(last, next);
        }
        self.position = *position;
    }

    /// Writes the planes as `observer` sees them, on a board turned by `symmetry`.
    pub fn write(&self, observer: Color, symmetry: Symmetry, out: &mut [u8]) -> Result<(), Error> {
        let out = Out::Values(out);
        let size = self.position.size();
        check_len("the planes", out.len(), size.area() * Planes::depth(self.position.kind()))?;
        let write = |cells: &Cells, out| {
            on_active!(kernel => go::write(kernel, cells.padded(), observer, out));
        };
        match (&self.position, &self.history) {
            (Position::Reversi(position), _) => {
                let image = position.transformed(symmetry);
                with_places!(out, places => write_reversi(&image, observer, places));
            }
            (_, Some(history)) if symmetry == Symmetry::Identity => write(history, out),
            (_, Some(history)) => write(&history.transformed(symmetry), out),
            (Position::Go(_), None) => unreachable!("Go has a history"),
        }
        Ok(())
    }
}
