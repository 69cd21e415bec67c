//! The caller's arrays, filled a sample at a time.

use flipko_core::{
    Error, Size,
    features::{Encoder, PlanesOut},
    memory::Out,
};

use super::recipe::Sample;

/// The caller's arrays, each with the samples one after another. Those from `game_ids` on may be
/// left empty.
#[derive(Debug, Default)]
#[non_exhaustive]
pub struct Outputs<'a> {
    /// The planes before the move, as the mover sees them.
    pub planes: &'a mut [u8],
    /// The planes instead, if the [`Features`](flipko_core::features::Features) are floats.
    pub float_planes: &'a mut [f32],
    /// The legal [actions](Size::action), as 0 and 1.
    pub masks: &'a mut [u8],
    /// The action played.
    pub actions: &'a mut [i32],
    /// 1 if the mover won, -1 if the mover lost, and 0 for a draw or an unknown result.
    pub outcomes: &'a mut [f32],
    /// 1 if the record gives a result.
    pub has_outcome: &'a mut [u8],
    /// The game's [id](crate::records::Record::id).
    pub game_ids: &'a mut [u64],
    /// The moves before this one, passes included.
    pub move_numbers: &'a mut [i32],
    /// 1 for Black, -1 for White.
    pub movers: &'a mut [i8],
    /// The mover's final count minus the opponent's, with komi.
    pub margins: &'a mut [f32],
    /// For each point, turned like the planes: 1 if it is the mover's in the end, and -1 if the
    /// opponent's.
    pub owners: &'a mut [i8],
    /// 1 if [endings](super::Options::endings) were asked for and the game is finished. Otherwise
    /// the margin and the owners are 0.
    pub has_ending: &'a mut [u8],
}

/// [`Outputs`] that may be uninitialised. Not part of the interface.
#[doc(hidden)]
#[derive(Default)]
pub struct Arrays<'a> {
    pub planes: PlanesOut<'a>,
    pub masks: Out<'a, u8>,
    pub actions: Out<'a, i32>,
    pub outcomes: Out<'a, f32>,
    pub has_outcome: Out<'a, u8>,
    pub game_ids: Out<'a, u64>,
    pub move_numbers: Out<'a, i32>,
    pub movers: Out<'a, i8>,
    pub margins: Out<'a, f32>,
    pub owners: Out<'a, i8>,
    pub has_ending: Out<'a, u8>,
}

/// The length of one of the arrays.
pub(super) struct Length {
    name: &'static str,
    len: usize,
    /// The elements for each sample.
    width: usize,
    is_optional: bool,
}

/// The lengths of `$out`, an [`Outputs`] or an [`Arrays`], but for its planes.
macro_rules! lengths {
    ($out:expr, $size:expr) => {
        [
            Length { name: "masks", len: $out.masks.len(), width: $size.area() + 1, ..NEEDED },
            Length { name: "outcomes", len: $out.outcomes.len(), ..NEEDED },
            Length { name: "has_outcome", len: $out.has_outcome.len(), ..NEEDED },
            Length { name: "game_ids", len: $out.game_ids.len(), ..OPTIONAL },
            Length { name: "move_numbers", len: $out.move_numbers.len(), ..OPTIONAL },
            Length { name: "movers", len: $out.movers.len(), ..OPTIONAL },
            Length { name: "margins", len: $out.margins.len(), ..OPTIONAL },
            Length { name: "owners", len: $out.owners.len(), width: $size.area(), ..OPTIONAL },
            Length { name: "has_ending", len: $out.has_ending.len(), ..OPTIONAL },
        ]
    };
}
const NEEDED: Length = Length { name: "", len: 0, width: 1, is_optional: false };
const OPTIONAL: Length = Length { is_optional: true, ..NEEDED };

/// Gives `samples` if every array has the length for so many.
fn check(samples: usize, lengths: &[Length]) -> Result<usize, Error> {
    for &Length { name, len, width, is_optional } in lengths {
        let expected = width.saturating_mul(samples);
        if len != expected && !(is_optional && len == 0) {
            let why = format!("for {samples} actions, {name} needs {expected} elements, not {len}");
            return Err(Error::Limit(why));
        }
    }
    Ok(samples)
}

impl Outputs<'_> {
    /// The samples that they hold, if they agree on that.
    pub(super) fn capacity(&self, size: Size, encoder: &Encoder) -> Result<usize, Error> {
        encoder.check_lengths(self.planes.len(), self.float_planes.len(), self.actions.len())?;
        check(self.actions.len(), &lengths!(self, size))
    }

    pub(super) fn arrays(&mut self) -> Arrays<'_> {
        let floats = Out::Values(self.float_planes);
        Arrays {
            planes: PlanesOut { bytes: Out::Values(self.planes), floats },
            masks: Out::Values(self.masks),
            actions: Out::Values(self.actions),
            outcomes: Out::Values(self.outcomes),
            has_outcome: Out::Values(self.has_outcome),
            game_ids: Out::Values(self.game_ids),
            move_numbers: Out::Values(self.move_numbers),
            movers: Out::Values(self.movers),
            margins: Out::Values(self.margins),
            owners: Out::Values(self.owners),
            has_ending: Out::Values(self.has_ending),
        }
    }
}

impl<'a> Arrays<'a> {
    /// The samples that they hold, if they agree on that.
    pub(super) fn capacity(&self, size: Size, encoder: &Encoder) -> Result<usize, Error> {
        encoder.check(&self.planes, self.actions.len())?;
        check(self.actions.len(), &lengths!(self, size))
    }

    /// Takes the first `rows` off the front.
    #[inline]
    pub(super) fn split_off(&mut self, rows: usize, size: Size, encoder: &Encoder) -> Arrays<'a> {
        Arrays {
            planes: self.planes.split_off(rows * encoder.width),
            masks: self.masks.split_off(rows * (size.area() + 1)),
            actions: self.actions.split_off(rows),
            outcomes: self.outcomes.split_off(rows),
            has_outcome: self.has_outcome.split_off(rows),
            game_ids: self.game_ids.split_off(rows),
            move_numbers: self.move_numbers.split_off(rows),
            movers: self.movers.split_off(rows),
            margins: self.margins.split_off(rows),
            owners: self.owners.split_off(rows * size.area()),
            has_ending: self.has_ending.split_off(rows),
        }
    }

    /// Writes `sample` to the first row, and takes that off.
    #[inline]
    pub(super) fn push(&mut self, sample: &Sample, size: Size, encoder: &Encoder) {
        let Sample { snapshot, game, symmetry, .. } = sample;
        let planes = self.planes.split_off(encoder.width);
        snapshot.write(encoder, *symmetry, planes, self.masks.split_off(size.area() + 1));

        let action = size.action(symmetry.transform(size, sample.played));
        let sign = snapshot.turn().sign();
        self.actions.push(&[action.expect("the move is legal") as i32]);
        self.outcomes.push(&[(game.outcome.unwrap_or(0) * sign).into()]);
        self.has_outcome.push(&[game.outcome.is_some().into()]);
        self.game_ids.push(&[game.id]);
        self.move_numbers.push(&[sample.number as i32]);
        self.movers.push(&[sign]);

        let margin = game.ending.as_ref().map_or(0.0, |ending| ending.margin * f32::from(sign));
        self.margins.push(&[margin]);
        self.has_ending.push(&[game.ending.is_some().into()]);
        if !self.owners.is_empty() {
            let mut owners = [0; Size::MAX_SIDE * Size::MAX_SIDE];
            if let Some(ending) = &game.ending {
                symmetry.transform_cells(size, &ending.owners, &mut owners);
            }
            self.owners.push(&owners.map(|owner| owner * sign)[..size.area()]);
        }
    }
}
