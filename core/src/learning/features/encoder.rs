//! Features that have been checked against one board, and the arrays that they go to.

use super::{
    Element, Features,
    go::{self, LastMoves},
    katago,
    ledger::Ledger,
    reversi,
};
use crate::{
    Color, Error, Game, Kind, Size, Symmetry, basics::error::check_len, machine::memory::Out,
    simd::on_active,
};

/// The caller's array of planes, of the type that the features' [`Element`] needs.
#[derive(Debug)]
pub enum PlanesOut<'a> {
    /// For bytes and for bits.
    Bytes(Out<'a, u8>),
    /// For floats.
    Floats(Out<'a, f32>),
}

impl Default for PlanesOut<'_> {
    fn default() -> Self {
        PlanesOut::Bytes(Out::default())
    }
}

macro_rules! from_arrays {
    ($($variant:ident $element:ty),*) => {$(
        impl<'a> From<&'a mut [$element]> for PlanesOut<'a> {
            fn from(array: &'a mut [$element]) -> Self {
                PlanesOut::$variant(array.into())
            }
        }

        impl<'a, const LEN: usize> From<&'a mut [$element; LEN]> for PlanesOut<'a> {
            fn from(array: &'a mut [$element; LEN]) -> Self {
                array.as_mut_slice().into()
            }
        }

        impl<'a> From<&'a mut Vec<$element>> for PlanesOut<'a> {
            fn from(array: &'a mut Vec<$element>) -> Self {
                array.as_mut_slice().into()
            }
        }
    )*};
}
from_arrays!(Bytes u8, Floats f32);

impl<'a> PlanesOut<'a> {
    /// The number of elements.
    #[inline]
    pub fn len(&self) -> usize {
        match self {
            PlanesOut::Bytes(out) => out.len(),
            PlanesOut::Floats(out) => out.len(),
        }
    }

    /// Whether no planes are wanted.
    #[inline]
    pub fn is_empty(&self) -> bool {
        self.len() == 0
    }

    /// The same array, for as long as this is borrowed.
    pub fn reborrow(&mut self) -> PlanesOut<'_> {
        match self {
            PlanesOut::Bytes(out) => PlanesOut::Bytes(out.reborrow()),
            PlanesOut::Floats(out) => PlanesOut::Floats(out.reborrow()),
        }
    }

    /// Takes `len` elements off the front.
    #[inline]
    pub fn split_off(&mut self, len: usize) -> PlanesOut<'a> {
        match self {
            PlanesOut::Bytes(out) => PlanesOut::Bytes(out.split_off(len)),
            PlanesOut::Floats(out) => PlanesOut::Floats(out.split_off(len)),
        }
    }
}

/// [`Features`] that have been checked against one kind and size of game.
#[derive(Clone, Copy, Debug)]
pub struct Encoder {
    pub(crate) features: Features,
    /// Whether these are the default planes, which have kernels of their own.
    pub(crate) is_default: bool,
    /// The elements for one position.
    pub width: usize,
    /// The global inputs for one position.
    pub globals: usize,
    /// The board.
    pub size: Size,
}

impl Encoder {
    /// The encoder of the default features.
    #[inline]
    pub fn usual(kind: Kind, size: Size) -> Encoder {
        Encoder::new(Features::default(), kind, size).expect("both games have the default")
    }

    /// Refuses features that a game of `kind` lacks.
    pub fn new(features: Features, kind: Kind, size: Size) -> Result<Encoder, Error> {
        let width = features.axes(kind, size)?.product();
        let is_default = features.boards(kind) == Features::default().boards(kind)
            && Features { history: None, ..features } == Features::default();
        Ok(Encoder { features, is_default, width, globals: features.globals(), size })
    }

    /// The features.
    pub fn features(&self) -> Features {
        self.features
    }

    /// Checks that `out` is empty, or of the right type.
    #[inline]
    pub fn check_type(&self, out: &PlanesOut<'_>) -> Result<(), Error> {
        let why = match (self.features.element == Element::Float, out) {
            (true, PlanesOut::Bytes(out)) if !out.is_empty() => {
                "they are floats, and the array is of bytes"
            }
            (false, PlanesOut::Floats(out)) if !out.is_empty() => {
                "they are no floats, and the array is of floats"
            }
            _ => return Ok(()),
        };
        Err(Error::Features(why.to_owned()))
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
        self.check_type(&out)?;
        check_len("planes", out.len(), self.width)?;
        on_active!(kernel => match game {
            Game::Go(game) => go::write_game(kernel, self, game, observer, symmetry, out),
            Game::Reversi(game) => {
                let image = game.position().transformed(symmetry);
                reversi::write(kernel, self, &image, observer, out);
            }
        });
        Ok(())
    }

    /// `out` is empty, or has the length for one position.
    #[inline]
    pub(crate) fn write_globals(
        &self,
        last_moves: LastMoves,
        ledger: &Ledger,
        observer: Color,
        mut out: Out<'_, f32>,
    ) {
        if !out.is_empty() {
            out.push(&katago::globals(self.size, last_moves, ledger, observer));
        }
    }
}

impl Features {
    /// Writes the planes of `game` as `observer` sees it, on a board turned by `symmetry`. `out` is
    /// a slice of bytes, or of `f32` for [`Element::Float`].
    #[inline]
    pub fn write<'a>(
        &self,
        game: &Game,
        observer: Color,
        symmetry: Symmetry,
        out: impl Into<PlanesOut<'a>>,
    ) -> Result<(), Error> {
        Encoder::new(*self, game.kind(), game.size())?.write(game, observer, symmetry, out.into())
    }

    /// Writes the [global inputs](Features::globals) of `game` as `observer` sees it. No symmetry
    /// changes them.
    #[inline]
    pub fn write_globals<'a>(
        &self,
        game: &Game,
        observer: Color,
        out: impl Into<Out<'a, f32>>,
    ) -> Result<(), Error> {
        let encoder = Encoder::new(*self, game.kind(), game.size())?;
        let out = out.into();
        check_len("globals", out.len(), encoder.globals)?;
        if let Game::Go(game) = game {
            encoder.write_globals(LastMoves::of(game), &Ledger::of(game), observer, out);
        }
        Ok(())
    }
}
