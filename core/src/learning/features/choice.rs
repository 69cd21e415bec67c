//! The caller's choice of planes.

use super::{
    katago,
    table::{Feature, TABLE},
};
use crate::{Error, Kind, Size};

/// The most boards of history, counts of liberties and last moves.
pub(crate) const MOST: usize = 8;

/// What stands for one point of one plane.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Element {
    /// A byte, 0 or 1.
    #[default]
    Byte,
    /// An `f32`, 0 or 1.
    Float,
    /// A bit, eight to a byte with the first in the highest, as NumPy's `packbits` gives them. With
    /// channels first each plane is packed, and otherwise the planes of each point.
    Bit,
}

/// A public Go network, whose inputs are fixed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Network {
    /// 22 planes and 19 [globals](Features::write_globals): version 7 of KataGo's inputs.
    KataGo,
    /// 18 planes.
    LeelaZero,
}

/// Which planes are written, in the order of these fields, and how. The default is the
/// history alone, as bytes with channels last: what pgx gives.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Features {
    /// The boards shown, newest first, each as the observer's stones and the opponent's. Go has 1 to
    /// 8, by default 8, and after them a plane that is 1 if the observer is White. Reversi has 1.
    pub history: Option<usize>,
    /// Go: up to 8 planes, for the stones whose chain has 1 liberty, 2, and so on. The last also has
    /// those with more.
    pub liberties: usize,
    /// Go: the point that simple ko bars to the player to move, and those that only superko bars.
    pub ko: bool,
    /// In Go, the legal points of the player to move. In Reversi, the observer's and the opponent's.
    pub legal: bool,
    /// Go: the stones that a [ladder](crate::go::Position::ladders) captures.
    pub ladders: bool,
    /// Go: the observer's pass-alive stones and territory, and the opponent's.
    pub pass_alive: bool,
    /// Go: up to 8 planes, for the point of the last move, of the one before, and so on.
    pub last_moves: usize,
    /// Reversi: the observer's [stable](crate::reversi::Position::stable) discs, and the opponent's.
    pub stable: bool,
    /// Whether the shape is `(depth, height, width)` rather than `(height, width, depth)`.
    pub channels_first: bool,
    /// The type of the array.
    pub element: Element,
    /// Go: the inputs of this network, in place of all the planes above.
    pub network: Option<Network>,
}

impl Features {
    /// The inputs of KataGo's networks, as floats with channels first.
    pub fn katago() -> Features {
        Features::of(Network::KataGo)
    }

    /// The inputs of Leela Zero's networks, as floats with channels first.
    pub fn leela_zero() -> Features {
        Features::of(Network::LeelaZero)
    }

    fn of(network: Network) -> Features {
        let network = Some(network);
        Features { network, channels_first: true, element: Element::Float, ..Features::default() }
    }

    /// The number of global inputs: floats that describe the whole game, and not a point.
    #[inline]
    pub fn globals(&self) -> usize {
        if self.network == Some(Network::KataGo) { katago::GLOBALS } else { 0 }
    }

    /// The boards of history in a game of `kind`.
    #[inline]
    pub(crate) fn boards(&self, kind: Kind) -> usize {
        let usual = if kind == Kind::Go { MOST } else { 1 };
        self.history.unwrap_or(if self.network.is_some() { 0 } else { usual })
    }

    /// The features that are asked for, each with its count.
    #[inline]
    pub(crate) fn rows(&self, kind: Kind) -> impl Iterator<Item = (usize, &'static Feature)> {
        TABLE.iter().map(move |row| ((row.count)(self, kind), row)).filter(|&(count, _)| count > 0)
    }

    /// The number of planes, if a game of `kind` has them all.
    pub fn depth(&self, kind: Kind) -> Result<usize, Error> {
        if self.history == Some(0) {
            return Err(Error::Features("history is 0, but it starts from 1".to_owned()));
        }
        let mut fields = self.rows(kind).map(|(_, row)| row.field);
        if self.network.is_some()
            && let (Some(field), Some(_)) = (fields.next(), fields.next())
        {
            return Err(Error::Features(format!(
                "{field} is set, but a network's planes are fixed"
            )));
        }
        self.rows(kind).try_fold(0, |depth, (count, row @ Feature { field, .. })| {
            let lacking = || Error::Features(format!("{kind} has no planes for {field}"));
            let names = row.names(kind).ok_or_else(lacking)?;
            if count > names.most() {
                return Err(Error::Features(format!(
                    "{field} is {count}, but at most {}",
                    names.most()
                )));
            }
            Ok(depth + names.len(count))
        })
    }

    /// A name for each plane, such as `own_0`, `liberties_2` or `ladders`.
    pub fn names(&self, kind: Kind) -> Result<Vec<String>, Error> {
        let mut all = Vec::with_capacity(self.depth(kind)?);
        for (count, names) in
            self.rows(kind).filter_map(|(count, row)| Some((count, row.names(kind)?)))
        {
            all.extend((0..names.len(count)).map(|plane| names.get(count, plane)));
        }
        Ok(all)
    }

    /// The shape of one position's array. It has two axes for bits with channels first, and otherwise
    /// three.
    pub fn shape(&self, kind: Kind, size: Size) -> Result<Vec<usize>, Error> {
        Ok(self.axes(kind, size)?.collect())
    }

    /// The same, without allocating.
    pub(crate) fn axes(
        &self,
        kind: Kind,
        size: Size,
    ) -> Result<impl Iterator<Item = usize>, Error> {
        let depth = self.depth(kind)?;
        let (axes, len) = match (self.element, self.channels_first) {
            (Element::Bit, true) => ([depth, size.area().div_ceil(8), 0], 2),
            (Element::Bit, false) => ([size.height(), size.width(), depth.div_ceil(8)], 3),
            (_, true) => ([depth, size.height(), size.width()], 3),
            (_, false) => ([size.height(), size.width(), depth], 3),
        };
        Ok(axes.into_iter().take(len))
    }
}
