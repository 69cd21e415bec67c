//! The planes of a Reversi position.

use super::{PointSet, Position};
use crate::{
    Color, bytes,
    features::{Encoder, Features, Layers, PlanesOut},
    memory::{Out, with_places},
    planes::write_reversi,
    simd::Kernel,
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
    if encoder.is_default {
        with_places!(out.bytes, places => write_reversi(position, observer, places));
    } else {
        Layers::with(position.size(), |layers| {
            push_chosen(kernel, &encoder.features, position, observer, layers);
            layers.write(kernel, &encoder.features, out);
        });
    }
}

fn push_chosen(
    kernel: impl Kernel,
    features: &Features,
    position: &Position,
    observer: Color,
    layers: &mut Layers,
) {
    let mut push_both = |points_of: &dyn Fn(Color) -> PointSet| {
        for points in [observer, observer.opponent()].map(points_of) {
            kernel.enter(
                #[inline(always)]
                || layers.push_rows(kernel.simd(), |row| points.row(row)),
            );
        }
    };
    push_both(&|color| position.stones(color));
    if features.legal {
        push_both(&|color| position.with_turn(color).legal_points());
    }
    if features.stable {
        push_both(&|color| position.stable(color));
    }
}

/// The mask of a game that is not over.
pub(crate) fn write_mask(kernel: impl Kernel, position: &Position, out: Out<'_, u8>) {
    kernel.enter(
        #[inline(always)]
        || {
            let legal = position.legal_points_with(kernel);
            with_places!(out, places => {
                let pass = legal.is_empty();
                bytes::write_bitboard_mask(kernel.simd(), position.size(), legal.0, pass, places);
            });
        },
    );
}
