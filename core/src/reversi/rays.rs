//! Moves and flips of one Reversi position, with an axis in each of four lanes.
//!
//! The way into a vector and back takes as long as finding the flips, and the next position waits
//! for them. So a CPU that packs bits quickly looks them up in ordinary registers instead.

use fearless_simd::{i64x4, prelude::*, u64x4};

use super::lanes::{INNER, runs};
use crate::simd::leading_zeros;
#[cfg(target_arch = "x86_64")]
use {super::lines::Line, crate::simd::Packer};

const STEPS: [u64; 4] = [1, 7, 8, 9];

/// For a square and each axis, the squares from it to the edge.
#[derive(Clone, Copy)]
#[repr(align(64))]
struct Rays {
    higher: [u64; 4],
    lower: [u64; 4],
}

static RAYS: [Rays; 64] = {
    let mut rays = [Rays { higher: [0; 4], lower: [0; 4] }; 64];
    let mut pair = 0;
    while pair < 64 * 64 {
        let (from, to): (usize, usize) = (pair / 64, pair % 64);
        let down = (to / 8) as i32 - (from / 8) as i32;
        let right = (to % 8) as i32 - (from % 8) as i32;
        let on_axis = [down == 0, down == -right, right == 0, down == right];
        let mut axis = 0;
        while axis < 4 {
            if on_axis[axis] && from < to {
                rays[from].higher[axis] |= 1 << to;
                rays[to].lower[axis] |= 1 << from;
            }
            axis += 1;
        }
        pair += 1;
    }
    rays
};

/// For a square and each axis, both rays as one line.
#[cfg(target_arch = "x86_64")]
static LINES: [[Line; 4]; 64] = {
    let mut lines = [[Line::new(0, 0); 4]; 64];
    let mut index = 0;
    while index < 64 * 4 {
        let (square, axis) = (index / 4, index % 4);
        lines[square][axis] = Line::new(RAYS[square].higher[axis], RAYS[square].lower[axis]);
        index += 1;
    }
    lines
};

#[inline(always)]
fn union<S: Simd>(lanes: u64x4<S>) -> u64 {
    let (low, high) = lanes.split();
    let pair = low | high;
    (pair | pair.slide::<1>(pair))[0]
}

/// The squares just past a line of `other` from `own`. Those that are empty are the legal moves.
#[inline(always)]
pub(crate) fn ends<S: Simd>(simd: S, own: u64, other: u64) -> u64 {
    let step = u64x4::from_slice(simd, &STEPS);
    let through = u64x4::from_slice(simd, &[INNER, INNER, u64::MAX, INNER]) & other;
    let (up, down) = runs(u64x4::splat(simd, own), through, step, step + step);
    union((up << step) | (down >> step))
}

/// The discs of `other` that a disc on `square` turns over.
#[inline(always)]
pub(crate) fn flips<S: Simd>(simd: S, own: u64, other: u64, square: usize) -> u64 {
    #[cfg(target_arch = "x86_64")]
    if let Some(packer) = Packer::if_fast(simd) {
        let mut flips = 0;
        for line in &LINES[square % 64] {
            flips |= line.flips(packer, own, other);
        }
        return flips;
    }
    let (up, down) = flips_by_ray(u64x4::splat(simd, own), u64x4::splat(simd, other), square);
    union(up | down)
}

/// [`flips`] on each axis, towards higher bits and towards lower bits. Every lane has all the discs.
#[inline(always)]
pub(crate) fn flips_by_ray<S: Simd>(
    own: u64x4<S>,
    other: u64x4<S>,
    square: usize,
) -> (u64x4<S>, u64x4<S>) {
    let simd = own.simd;
    let rays = &RAYS[square % 64];
    let none = u64x4::splat(simd, 0);

    // Upwards, the run ends at the lowest square that is not the opponent's. One less than that
    // bit is the run; if the square is not the mover's, one less than nothing is negative.
    let ray = u64x4::from_slice(simd, &rays.higher);
    let stops = ray & !other;
    let end = stops & own & (none - stops);
    let up = (end - 1).bitcast::<i64x4<S>>().max(0).bitcast::<u64x4<S>>() & ray;

    // Downwards it ends at the highest.
    let ray = u64x4::from_slice(simd, &rays.lower);
    let stops = ray & !other;
    let down = match leading_zeros(stops) {
        Some(zeros) => {
            let end = (u64x4::splat(simd, 1 << 63) >> zeros) & own;
            (none - end) & ray & other
        }
        None => {
            let step = u64x4::from_slice(simd, &STEPS);
            let two = stops | (stops >> step);
            let four = two | (two >> (step << 1));
            let beyond = four | (four >> (step << 2));
            // The highest stop is the mover's if the mover's stops make the greater number. No
            // lower ray has bit 63, so a signed comparison will do.
            let ours = (stops & own).bitcast::<i64x4<S>>();
            let rest = (stops & !own).bitcast::<i64x4<S>>();
            ours.simd_gt(rest).select(ray & !beyond, none)
        }
    };
    (up, down)
}
