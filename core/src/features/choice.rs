//! The caller's choice of planes.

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

/// Which planes are written, in the order of these fields, and how. The default gives
/// [`Planes`](crate::Planes).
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
}

/// The planes of one feature.
struct Group {
    /// The field that asks for it.
    field: &'static str,
    /// The game that has it; none if both have.
    only_in: Option<Kind>,
    /// A name for each plane, or one name for planes that are numbered.
    names: &'static [&'static str],
    planes: usize,
}

impl Features {
    /// The boards of history in a game of `kind`.
    #[inline]
    pub(crate) fn boards(&self, kind: Kind) -> usize {
        self.history.unwrap_or(most_boards(kind))
    }

    /// What follows the boards.
    fn groups(&self, kind: Kind) -> [Group; 8] {
        let switch = |field, only_in, names: &'static [_], is_on| Group {
            field,
            only_in,
            names,
            planes: if is_on { names.len() } else { 0 },
        };
        let go = Some(Kind::Go);
        let reversi = Some(Kind::Reversi);
        let legal: &[_] = if kind == Kind::Go { &["legal"] } else { &["own_legal", "other_legal"] };
        [
            switch("history", go, &["white"], kind == Kind::Go),
            Group {
                field: "liberties",
                only_in: go,
                names: &["liberties_"],
                planes: self.liberties,
            },
            switch("ko", go, &["ko", "superko"], self.ko),
            switch("legal", None, legal, self.legal),
            switch("ladders", go, &["ladders"], self.ladders),
            switch("pass_alive", go, &["own_pass_alive", "other_pass_alive"], self.pass_alive),
            Group { field: "last_moves", only_in: go, names: &["move_"], planes: self.last_moves },
            switch("stable", reversi, &["own_stable", "other_stable"], self.stable),
        ]
    }

    /// The number of planes, if a game of `kind` has them all.
    pub fn depth(&self, kind: Kind) -> Result<usize, Error> {
        let boards = self.boards(kind);
        let most = most_boards(kind);
        if !(1..=most).contains(&boards) {
            return Err(Error::Features(format!("history is {boards}, not from 1 to {most}")));
        }
        let mut depth = 2 * boards;
        for Group { field, only_in, planes, .. } in self.groups(kind) {
            if planes > 0 && only_in.is_some_and(|only| only != kind) {
                return Err(Error::Features(format!("{kind} has no planes for {field}")));
            }
            if planes > MOST {
                return Err(Error::Features(format!("{field} is {planes}, not from 0 to {MOST}")));
            }
            depth += planes;
        }
        Ok(depth)
    }

    /// A name for each plane, such as `own_0`, `liberties_2` or `ladders`.
    pub fn names(&self, kind: Kind) -> Result<Vec<String>, Error> {
        let mut all = Vec::with_capacity(self.depth(kind)?);
        for age in 0..self.boards(kind) {
            all.extend([format!("own_{age}"), format!("other_{age}")]);
        }
        for Group { names, planes, .. } in self.groups(kind) {
            for plane in 0..planes {
                all.push(match names {
                    [stem] if stem.ends_with('_') => format!("{stem}{}", plane + 1),
                    _ => names[plane].to_owned(),
                });
            }
        }
        Ok(all)
    }

    /// The shape of one position's array. It has two axes for bits with channels first, and otherwise
    /// three.
    pub fn shape(&self, kind: Kind, size: Size) -> Result<Vec<usize>, Error> {
        let depth = self.depth(kind)?;
        Ok(match (self.element, self.channels_first) {
            (Element::Bit, true) => vec![depth, size.area().div_ceil(8)],
            (Element::Bit, false) => vec![size.height(), size.width(), depth.div_ceil(8)],
            (_, true) => vec![depth, size.height(), size.width()],
            (_, false) => vec![size.height(), size.width(), depth],
        })
    }
}

#[inline]
fn most_boards(kind: Kind) -> usize {
    if kind == Kind::Go { MOST } else { 1 }
}
