//! Planes on their way to the caller's array, in a form from which every layout is quick to write.
//!
//! A *layer* has a byte for each point, row by row, and holds eight planes: plane `p` is bit `p % 8`
//! of layer `p / 8`. With channels first, a plane is one test of each byte of a layer. With channels
//! last, a point is its byte of each layer, spread out.

use std::cell::RefCell;

use fearless_simd::{mask8x32, prelude::*, u8x32};

use super::{Element, Features, PlanesOut};
use crate::{
    Point, Size,
    machine::memory::{Place, put, with_places},
    simd::Kernel,
};

const VECTOR: usize = 32;
/// The points of the largest board, in whole vectors.
const POINTS: usize = Size::MAX_AREA.next_multiple_of(VECTOR);
/// Enough for every feature at once.
const LAYERS: usize = 5;

#[repr(align(32))]
pub(crate) struct Layers {
    /// In the layers in use, the bytes past the board are zero to the end of their vector.
    layers: [[u8; POINTS]; LAYERS],
    size: Size,
    depth: usize,
}

/// For each byte, its bits as eight numbers, lowest first.
macro_rules! spread_bits {
    ($number:ty) => {{
        let mut table = [[0 as $number; 8]; 256];
        let mut index = 0;
        while index < 256 * 8 {
            let byte = index / 8;
            let bit = index % 8;
            table[byte][bit] = (byte >> bit & 1) as $number;
            index += 1;
        }
        table
    }};
}
static AS_BYTES: [[u8; 8]; 256] = spread_bits!(u8);
static AS_FLOATS: [[f32; 8]; 256] = spread_bits!(f32);

impl Layers {
    /// Lends `work` layers with no plane. Each thread keeps one set, since clearing a new one would
    /// take as long as writing packed planes does.
    #[inline]
    pub fn with(size: Size, work: impl FnOnce(&mut Layers)) {
        thread_local! {
            static SPARE: RefCell<Layers> = const {
                RefCell::new(Layers { layers: [[0; POINTS]; LAYERS], size: Size::GO_9, depth: 0 })
            };
        }
        SPARE.with_borrow_mut(|layers| {
            layers.size = size;
            layers.depth = 0;
            work(layers);
        });
    }

    /// The points, in whole vectors.
    #[inline(always)]
    fn padded_len(&self) -> usize {
        self.size.area().next_multiple_of(VECTOR)
    }

    /// Sets the first `depth` planes, up to 16, from the bits of `planes_of` each cell. The cells go
    /// on with zeros to the end of a vector.
    #[inline(always)]
    pub fn start_with(&mut self, cells: &[u16], depth: usize, planes_of: impl Fn(u16) -> u16) {
        let wanted = u16::MAX >> (16 - depth);
        let cells = &cells[..self.padded_len()];
        let [low, high, ..] = &mut self.layers;
        for ((low, high), &cell) in low.iter_mut().zip(high).zip(cells) {
            let planes = planes_of(cell) & wanted;
            *low = planes as u8;
            *high = (planes >> 8) as u8;
        }
        self.depth = depth;
    }

    /// Adds a plane of zeros. Gives its layer and its bit.
    #[inline(always)]
    fn add(&mut self) -> (&mut [u8], u8) {
        let plane = self.depth;
        let len = self.padded_len();
        self.depth += 1;
        let layer = &mut self.layers[plane / 8][..len];
        if plane.is_multiple_of(8) {
            layer.fill(0);
        }
        (layer, 1 << (plane % 8))
    }

    /// Adds a plane that is the same on every point.
    #[inline(always)]
    pub fn push_constant(&mut self, is_set: bool) {
        let area = self.size.area();
        let (layer, bit) = self.add();
        if is_set {
            for byte in &mut layer[..area] {
                *byte |= bit;
            }
        }
    }

    /// Adds a plane with one point, or none.
    #[inline]
    pub fn push_point(&mut self, point: Option<Point>) {
        let width = self.size.width();
        let (layer, bit) = self.add();
        if let Some(point) = point {
            layer[point.row() * width + point.col()] |= bit;
        }
    }

    /// Adds a plane from the columns that are set in each row.
    #[inline(always)]
    pub fn push_rows<S: Simd>(&mut self, simd: S, cols: impl Fn(usize) -> u32) {
        let size = self.size;
        let (layer, bit) = self.add();
        // The rows are joined into runs of a vector's length, since vectors that overlap would
        // each wait for the one before.
        let mut waiting = 0u64;
        let mut waiting_len = 0;
        let mut next_row = 0;
        for bytes in layer.as_chunks_mut::<VECTOR>().0 {
            while waiting_len < VECTOR && next_row < size.height() {
                waiting |= u64::from(cols(next_row)) << waiting_len;
                waiting_len += size.width();
                next_row += 1;
            }
            let points = mask8x32::from_bitmask(simd, waiting & u64::from(u32::MAX));
            let added = points.to_vector().cast_unsigned() & bit;
            *bytes = (u8x32::from_slice(simd, bytes) | added).to_array();
            waiting >>= VECTOR;
            waiting_len = waiting_len.saturating_sub(VECTOR);
        }
    }

    /// Writes the planes as `features` lay them out. `out` has their length.
    pub fn write(&self, kernel: impl Kernel, features: &Features, out: PlanesOut<'_>) {
        kernel.enter(
            #[inline(always)]
            || match (out, features.element == Element::Bit, features.channels_first) {
                (PlanesOut::Bytes(bytes), false, true) => {
                    with_places!(bytes, out => self.by_planes([0u8, 1], out))
                }
                (PlanesOut::Bytes(bytes), false, false) => {
                    with_places!(bytes, out => self.by_points(&AS_BYTES, out))
                }
                (PlanesOut::Floats(floats), _, true) => {
                    with_places!(floats, out => self.by_planes([0f32, 1.0], out));
                }
                (PlanesOut::Floats(floats), _, false) => {
                    with_places!(floats, out => self.by_points(&AS_FLOATS, out));
                }
                (PlanesOut::Bytes(bytes), true, true) => {
                    with_places!(bytes, out => self.bits_by_planes(kernel.simd(), out));
                }
                // With the number of layers as a constant, the compiler interleaves whole vectors.
                (PlanesOut::Bytes(bytes), true, false) => {
                    with_places!(bytes, out => match self.depth.div_ceil(8) {
                        1 => self.bits_by_points::<1>(out),
                        2 => self.bits_by_points::<2>(out),
                        3 => self.bits_by_points::<3>(out),
                        4 => self.bits_by_points::<4>(out),
                        _ => self.bits_by_points::<LAYERS>(out),
                    })
                }
            },
        );
    }

    #[inline(always)]
    fn by_planes<T: Copy>(&self, [off, on]: [T; 2], out: &mut [impl Place<T>]) {
        for (plane, out) in out.chunks_exact_mut(self.size.area()).enumerate() {
            let bit = 1 << (plane % 8);
            for (place, &byte) in out.iter_mut().zip(&self.layers[plane / 8]) {
                *place = Place::holding(if byte & bit != 0 { on } else { off });
            }
        }
    }

    #[inline(always)]
    fn by_points<T: Copy>(&self, spread: &[[T; 8]; 256], out: &mut [impl Place<T>]) {
        let layers = &self.layers[..self.depth.div_ceil(8)];
        for point in 0..self.size.area() {
            for (index, layer) in layers.iter().enumerate() {
                let out = &mut out[point * self.depth + 8 * index..];
                put_up_to(out, &spread[usize::from(layer[point])]);
            }
        }
    }

    #[inline(always)]
    fn bits_by_planes<S: Simd>(&self, simd: S, out: &mut [impl Place<u8>]) {
        let plane_len = self.size.area().div_ceil(8);
        // A place of fixed size needs no checks, which would cost more than the packing.
        let mut planes = [[[0; 4]; POINTS / VECTOR]; 8];
        for (index, layer) in self.layers[..self.depth.div_ceil(8)].iter().enumerate() {
            let count = (self.depth - 8 * index).min(8);
            let vectors = layer[..self.padded_len()].as_chunks::<VECTOR>().0;
            if count == 1 {
                pack::<S, 1>(simd, vectors, &mut planes);
            } else {
                pack::<S, 8>(simd, vectors, &mut planes);
            }
            for (plane, bits) in (8 * index..).zip(&planes[..count]) {
                let out = &mut out[plane * plane_len..];
                let bits = bits.as_flattened();
                match bits.first_chunk::<48>().filter(|_| plane_len <= 48) {
                    Some(start) => put_up_to(out, start),
                    None => put(out, &bits[..plane_len]),
                }
            }
        }
    }

    #[inline(always)]
    fn bits_by_points<const USED: usize>(&self, out: &mut [impl Place<u8>]) {
        for (point, out) in (0..POINTS).zip(out.as_chunks_mut::<USED>().0) {
            for (place, layer) in out.iter_mut().zip(&self.layers) {
                *place = Place::holding(layer[point].reverse_bits());
            }
        }
    }
}

/// Packs the first `COUNT` planes of a layer, four bytes for each of its vectors.
#[inline(always)]
fn pack<S: Simd, const COUNT: usize>(
    simd: S,
    vectors: &[[u8; VECTOR]],
    planes: &mut [[[u8; 4]; POINTS / VECTOR]; 8],
) {
    for (index, bytes) in (0..POINTS / VECTOR).zip(vectors) {
        // A vector's mask has the first point in its lowest bit, and a packed byte in its highest.
        let backwards: [u8; VECTOR] = std::array::from_fn(|index| bytes[index ^ 7]);
        // Doubling brings each plane in turn to the sign bit, which is what a mask is made of.
        let mut points = u8x32::from_slice(simd, &backwards) << (8 - COUNT) as u32;
        for plane in planes[..COUNT].iter_mut().rev() {
            plane[index] = (points.cast_signed().simd_lt(0).to_bitmask() as u32).to_le_bytes();
            points = points + points;
        }
    }
}

/// Writes as many of `values` as fit. A copy of constant length is much the faster, so callers write
/// too many, and overwrite the excess with what comes next.
#[inline(always)]
fn put_up_to<T: Copy, const LEN: usize>(out: &mut [impl Place<T>], values: &[T; LEN]) {
    if out.len() >= LEN {
        put(out, values);
    } else {
        put(out, &values[..out.len()]);
    }
}
