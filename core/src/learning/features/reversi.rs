//! The planes of a Reversi position.

use super::{Encoder, Layers, PlanesOut};
use crate::{
    Color, Kind,
    machine::memory::{Out, Place, put, with_places},
    reversi::{PointSet, Position},
    simd::{Kernel, on_active, sealed::Sealed},
};

/// `out` has the length for one position.
#[inline(always)]
pub(crate) fn write(
    kernel: impl Kernel,
    encoder: &Encoder,
    position: &Position,
    observer: Color,
    out: PlanesOut<'_>,
) {
    match out {
        PlanesOut::Bytes(out) if encoder.is_default => {
            with_places!(out, places => write_default(position, observer, places));
        }
        out => Layers::with(position.size(), |layers| {
            let view = View { position, observer };
            for (count, row) in encoder.features.rows(Kind::Reversi) {
                row.reversi.inspect(|planes| (planes.push)(&view, count, layers));
            }
            layers.write(kernel, &encoder.features, out);
        }),
    }
}

const DEPTH: usize = 2;

/// The default planes, which have a kernel of their own.
#[inline(always)]
fn write_default(position: &Position, observer: Color, out: &mut [impl Place<u8>]) {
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
            for (r, out) in out.chunks_exact_mut(width * DEPTH).enumerate() {
                put(out, &row(r)[..width * DEPTH]);
            }
        }
    }
}

/// A position as an observer is to see it.
pub(crate) struct View<'a> {
    position: &'a Position,
    observer: Color,
}

impl View<'_> {
    /// Adds a plane for the observer, and one for the opponent.
    fn push_both(&self, layers: &mut Layers, points_of: impl Fn(Color) -> PointSet) {
        for points in [self.observer, self.observer.opponent()].map(points_of) {
            on_active!(kernel => kernel.enter(
                #[inline(always)]
                || layers.push_rows(kernel.simd(), |row| points.row(row)),
            ));
        }
    }
}

pub(crate) fn discs(view: &View<'_>, _: usize, layers: &mut Layers) {
    view.push_both(layers, |color| view.position.stones(color));
}

pub(crate) fn legal(view: &View<'_>, _: usize, layers: &mut Layers) {
    view.push_both(layers, |color| view.position.with_turn(color).legal_points());
}

pub(crate) fn stable(view: &View<'_>, _: usize, layers: &mut Layers) {
    view.push_both(layers, |color| view.position.stable(color));
}

/// The mask of a game that is not over.
pub(crate) fn write_mask(kernel: impl Kernel, position: &Position, out: Out<'_, u8>) {
    kernel.enter(
        #[inline(always)]
        || {
            let legal = position.legal_points_with(kernel);
            legal.write_mask(kernel, position.size(), legal.is_empty(), out);
        },
    );
}
