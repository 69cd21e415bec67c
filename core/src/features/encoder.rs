//! Features that have been checked against one board, and the arrays that they go to.

use super::{Element, Features};
use crate::{
    Color, Error, Game, Kind, Planes, Size, Symmetry, error::check_len, go, memory::Out, reversi,
    simd::on_active,
};

/// The caller's array of planes. Only the one for the features' [`Element`] is used.
#[derive(Default)]
pub struct PlanesOut<'a> {
    /// For bytes and for bits.
    pub bytes: Out<'a, u8>,
    /// For floats.
    pub floats: Out<'a, f32>,
}

impl<'a> PlanesOut<'a> {
    /// Whether no planes are wanted.
    #[inline]
    pub fn is_empty(&self) -> bool {
        self.bytes.is_empty() && self.floats.is_empty()
    }

    /// Takes `len` elements off the front.
    #[inline]
    pub fn split_off(&mut self, len: usize) -> PlanesOut<'a> {
        PlanesOut { bytes: self.bytes.split_off(len), floats: self.floats.split_off(len) }
    }
}

/// [`Features`] for one kind and size of game. Not part of the interface.
#[derive(Clone, Copy, Debug)]
pub struct Encoder {
    pub(crate) features: Features,
    /// Whether these are the default planes, which have kernels of their own.
    pub(crate) is_default: bool,
    /// The elements for one position.
    pub width: usize,
}

impl Encoder {
    /// The encoder of the default features.
    #[inline]
    pub fn usual(kind: Kind, size: Size) -> Encoder {
        let width = size.area() * Planes::depth(kind);
        Encoder { features: Features::default(), is_default: true, width }
    }

    /// Refuses features that a game of `kind` lacks.
    pub fn new(features: Features, kind: Kind, size: Size) -> Result<Encoder, Error> {
        let depth = features.depth(kind)?;
        let width = match (features.element, features.channels_first) {
            (Element::Bit, true) => depth * size.area().div_ceil(8),
            (Element::Bit, false) => size.area() * depth.div_ceil(8),
            _ => size.area() * depth,
        };
        let is_default = features.boards(kind) == Features::default().boards(kind)
            && Features { history: None, ..features } == Features::default();
        Ok(Encoder { features, is_default, width })
    }

    /// Checks that `out` is of the right type, and holds just so many positions.
    #[inline]
    pub fn check(&self, out: &PlanesOut<'_>, rows: usize) -> Result<(), Error> {
        self.check_lengths(out.bytes.len(), out.floats.len(), rows)
    }

    /// The same, given the lengths of its two arrays.
    pub fn check_lengths(&self, bytes: usize, floats: usize, rows: usize) -> Result<(), Error> {
        let expected = self.width.saturating_mul(rows);
        if self.features.element == Element::Float {
            if bytes > 0 {
                return Err(Error::Features("they are floats, and the array is of bytes".into()));
            }
            return check_len("float_planes", floats, expected);
        }
        if floats > 0 {
            return Err(Error::Features("they are no floats, and the array is of floats".into()));
        }
        check_len("planes", bytes, expected)
    }

    /// Writes the planes of `game`, which is of this encoder's kind and size.
    #[inline]
    pub fn write(
        &self,
        game: &Game,
        observer: Color,
        symmetry: Symmetry,
        out: PlanesOut<'_>,
    ) -> Result<(), Error> {
        self.check(&out, 1)?;
        on_active!(kernel => match game {
            Game::Go(game) => go::features::write_game(kernel, self, game, observer, symmetry, out),
            Game::Reversi(game) => {
                let image = game.position().transformed(symmetry);
                reversi::features::write(kernel, self, &image, observer, out);
            }
        });
        Ok(())
    }
}

impl Features {
    /// Writes bytes or bits for `game` as `observer` sees it, on a board turned by `symmetry`.
    #[inline]
    pub fn write(
        &self,
        game: &Game,
        observer: Color,
        symmetry: Symmetry,
        out: &mut [u8],
    ) -> Result<(), Error> {
        let out = PlanesOut { bytes: Out::Values(out), floats: Out::default() };
        Encoder::new(*self, game.kind(), game.size())?.write(game, observer, symmetry, out)
    }

    /// The same for [`Element::Float`].
    #[inline]
    pub fn write_floats(
        &self,
        game: &Game,
        observer: Color,
        symmetry: Symmetry,
        out: &mut [f32],
    ) -> Result<(), Error> {
        let out = PlanesOut { bytes: Out::default(), floats: Out::Values(out) };
        Encoder::new(*self, game.kind(), game.size())?.write(game, observer, symmetry, out)
    }
}
