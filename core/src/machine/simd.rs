//! Choosing the instruction set at run time.
//!
//! Every method picks the [active](Simd::active) path by itself, once for each call. A search loop
//! can pick once for the whole search: [`dispatch!`](crate::dispatch) gives it a [`Kernel`], which
//! the `_with` methods take.
//!
//! ```
//! use flipko_core::{dispatch, reversi::Position, simd::{Kernel, Simd}};
//!
//! fn leaves<K: Kernel>(kernel: K, position: Position, depth: u32) -> usize {
//!     // Compiles the body for the kernel's instruction set, so that the moves are inlined.
//!     kernel.enter(#[inline(always)] || {
//!         let points = position.legal_points_with(kernel);
//!         if depth == 1 {
//!             return points.len();
//!         }
//!         let mut sum = 0;
//!         for point in points.iter() {
//!             let mut child = position;
//!             child.play_with(kernel, point.into()).unwrap();
//!             sum += leaves(kernel, child, depth - 1);
//!         }
//!         sum
//!     })
//! }
//!
//! let count = dispatch!(Simd::active(), kernel => leaves(kernel, Position::default(), 5));
//! assert_eq!(count, 1396);
//! ```

#[cfg(target_arch = "x86_64")]
use std::sync::atomic::{AtomicBool, Ordering};
use std::{fmt, sync::OnceLock};

use fearless_simd::u64x4;

use internal::{Path, Token};

/// An instruction set that this CPU can run. Every one gives the same results.
#[derive(Clone, Copy)]
pub struct Simd(Path);

static ACTIVE: OnceLock<Simd> = OnceLock::new();

impl Simd {
    /// The names of all paths, whether or not this CPU has them: those of x86-64, slowest first, and
    /// then the one path of ARM and of WebAssembly. More may be added.
    pub fn names() -> impl Iterator<Item = &'static str> + Clone {
        ["portable", "avx2", "avx512", "neon", "simd128"].into_iter()
    }

    /// The paths that this CPU can run, slowest first.
    pub fn available() -> Vec<Simd> {
        #[cfg(target_arch = "x86_64")]
        Packer::detect();
        let portable = Some(Path::Portable(internal::portable()));
        #[cfg(target_arch = "x86_64")]
        let paths = [
            portable,
            fearless_simd::Level::new().as_avx2().map(|simd| Path::Avx2(Token(simd))),
            fearless_simd::Level::new().as_avx512().map(|simd| Path::Avx512(Token(simd))),
        ];
        #[cfg(not(target_arch = "x86_64"))]
        let paths = [portable];
        paths.into_iter().flatten().map(Simd).collect()
    }

    /// The fastest available path, or the one that the environment variable `FLIPKO_SIMD` names
    /// if that is slower. The variable is read once; a value that names no path caps nothing.
    #[inline]
    pub fn active() -> Simd {
        *ACTIVE.get_or_init(|| Simd::capped(&std::env::var("FLIPKO_SIMD").unwrap_or_default()))
    }

    /// The active path, if a call has asked for it before.
    #[inline]
    pub(crate) fn chosen() -> Option<Simd> {
        ACTIVE.get().copied()
    }

    fn capped(cap: &str) -> Simd {
        let paths = Simd::available();
        let named = paths.iter().find(|path| path.name().eq_ignore_ascii_case(cap.trim()));
        *named.or(paths.last()).expect("the portable path is always available")
    }

    /// One of [`Simd::names`].
    pub const fn name(self) -> &'static str {
        match self.0 {
            Path::Portable(_) => internal::PORTABLE_NAME,
            #[cfg(target_arch = "x86_64")]
            Path::Avx2(_) => "avx2",
            #[cfg(target_arch = "x86_64")]
            Path::Avx512(_) => "avx512",
        }
    }

    #[doc(hidden)]
    #[inline]
    pub fn __path(self) -> Path {
        self.0
    }
}

impl fmt::Debug for Simd {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.name())
    }
}

/// Proof, of no size, that the CPU has one instruction set. [`dispatch!`](crate::dispatch) makes it.
pub trait Kernel: Copy + Send + Sync + sealed::Sealed {
    /// Runs `body` compiled for this instruction set. Mark the closure `#[inline(always)]`, and
    /// likewise any function between it and the `_with` methods.
    #[inline(always)]
    fn enter<R>(self, body: impl FnOnce() -> R) -> R {
        fearless_simd::Simd::vectorize(self.simd(), body)
    }
}

pub(crate) mod sealed {
    /// Keeps the SIMD library out of the public interface.
    pub trait Sealed {
        type Simd: fearless_simd::Simd;
        fn simd(self) -> Self::Simd;
    }
}

impl<S: fearless_simd::Simd> sealed::Sealed for Token<S> {
    type Simd = S;

    #[inline(always)]
    fn simd(self) -> S {
        self.0
    }
}

impl<S: fearless_simd::Simd> Kernel for Token<S> {}

/// What `dispatch!` expands to. Not part of the interface.
#[doc(hidden)]
pub mod internal {
    #[derive(Clone, Copy)]
    pub struct Token<S>(pub(super) S);

    #[cfg(target_arch = "x86_64")]
    pub(crate) type Portable = fearless_simd::Sse2;
    #[cfg(target_arch = "aarch64")]
    pub(crate) type Portable = fearless_simd::Neon;
    #[cfg(target_feature = "simd128")]
    pub(crate) type Portable = fearless_simd::WasmSimd128;
    #[cfg(not(any(target_arch = "x86_64", target_arch = "aarch64", target_feature = "simd128")))]
    pub(crate) type Portable = fearless_simd::Fallback;

    pub(super) const PORTABLE_NAME: &str = if cfg!(target_arch = "aarch64") {
        "neon"
    } else if cfg!(target_feature = "simd128") {
        "simd128"
    } else {
        "portable"
    };

    /// What every CPU of the architecture has.
    #[inline(always)]
    pub(crate) fn portable() -> Token<Portable> {
        #[cfg(target_arch = "x86_64")]
        let simd = fearless_simd::Level::baseline().as_sse2().expect("x86-64 includes SSE2");
        #[cfg(target_arch = "aarch64")]
        let simd = fearless_simd::Level::baseline().as_neon().expect("AArch64 includes NEON");
        #[cfg(target_feature = "simd128")]
        let simd = fearless_simd::Level::baseline().as_wasm_simd128().expect("it was built for it");
        #[cfg(not(any(
            target_arch = "x86_64",
            target_arch = "aarch64",
            target_feature = "simd128"
        )))]
        let simd = fearless_simd::Fallback::new();
        Token(simd)
    }

    #[derive(Clone, Copy)]
    pub enum Path {
        Portable(Token<Portable>),
        #[cfg(target_arch = "x86_64")]
        Avx2(Token<fearless_simd::Avx2>),
        #[cfg(target_arch = "x86_64")]
        Avx512(Token<fearless_simd::Avx512>),
    }
}

/// Evaluates an expression with a [`Kernel`](crate::simd::Kernel) for a [`Simd`](crate::simd::Simd)
/// path, compiled once for each instruction set. The expression stands in a closure, so `return`
/// and `?` leave only it. The [`simd`](crate::simd) module has an example.
#[macro_export]
macro_rules! dispatch {
    ($simd:expr, $kernel:ident => $body:expr) => {
        match $crate::simd::Simd::__path($simd) {
            $crate::simd::internal::Path::Portable($kernel) => $crate::simd::Kernel::enter(
                $kernel,
                #[inline(always)]
                || $body,
            ),
            #[cfg(target_arch = "x86_64")]
            $crate::simd::internal::Path::Avx2($kernel) => $crate::simd::Kernel::enter(
                $kernel,
                #[inline(always)]
                || $body,
            ),
            #[cfg(target_arch = "x86_64")]
            $crate::simd::internal::Path::Avx512($kernel) => $crate::simd::Kernel::enter(
                $kernel,
                #[inline(always)]
                || $body,
            ),
        }
    };
}

/// `dispatch!` on the active path.
macro_rules! active {
    ($kernel:ident => $body:expr) => {
        $crate::dispatch!($crate::simd::Simd::active(), $kernel => $body)
    };
}
pub(crate) use active;

/// Evaluates an expression with the active path's kernel, without entering it: the expression
/// calls a function that does.
macro_rules! on_active {
    ($kernel:ident => $body:expr) => {
        match $crate::simd::Simd::active().__path() {
            $crate::simd::internal::Path::Portable($kernel) => $body,
            #[cfg(target_arch = "x86_64")]
            $crate::simd::internal::Path::Avx2($kernel) => $body,
            #[cfg(target_arch = "x86_64")]
            $crate::simd::internal::Path::Avx512($kernel) => $body,
        }
    };
}
pub(crate) use on_active;

/// Whether the CPU shuffles bytes in one instruction, and gives zero for an index from 0x80 up.
#[inline(always)]
pub(crate) fn has_byte_shuffle<S: fearless_simd::Simd>(simd: S) -> bool {
    #[cfg(target_arch = "x86_64")]
    if simd.level().as_avx2().is_some() {
        return true;
    }
    _ = simd;
    false
}

/// The widest vector of words that a kernel has.
pub(crate) type Vector<K> = <<K as sealed::Sealed>::Simd as fearless_simd::Simd>::u64s;

/// The lanes of the widest [`Vector`] of any kernel.
pub(crate) const WIDEST: usize = 8;

/// The leading zeros of each lane, where the CPU has an instruction for it.
#[inline(always)]
pub(crate) fn leading_zeros<S: fearless_simd::Simd>(lanes: u64x4<S>) -> Option<u64x4<S>> {
    #[cfg(target_arch = "x86_64")]
    if let Some(avx512) = lanes.simd.level().as_avx512() {
        use std::arch::x86_64::{__m256i, _mm256_lzcnt_epi64};
        fearless_simd::kernel!(
            #[inline(always)]
            fn count(_avx512: Avx512, lanes: __m256i) -> __m256i {
                _mm256_lzcnt_epi64(lanes)
            }
        );
        return Some(fearless_simd::SimdFrom::simd_from(lanes.simd, count(avx512, lanes.into())));
    }
    let _ = lanes;
    None
}

/// BMI2's instructions that pack the bits under a mask together, and unpack them again.
#[cfg(target_arch = "x86_64")]
#[derive(Clone, Copy)]
pub(crate) struct Packer(fearless_simd::Avx2);

/// Set before any kernel for AVX2 exists. It decides only the speed, never a result.
#[cfg(target_arch = "x86_64")]
static PACKS_FAST: AtomicBool = AtomicBool::new(false);

#[cfg(target_arch = "x86_64")]
impl Packer {
    /// Before Zen 3, AMD's CPUs pack in microcode, at several cycles for each bit of the mask. Only
    /// AMD's designs have SSE4a, and they have VAES from Zen 3 on.
    fn detect() {
        let is_slow = is_x86_feature_detected!("sse4a") && !is_x86_feature_detected!("vaes");
        PACKS_FAST.store(!is_slow, Ordering::Relaxed);
    }

    /// The instructions, if the path has them and the CPU takes only a few cycles for each.
    #[inline(always)]
    pub fn if_fast<S: fearless_simd::Simd>(simd: S) -> Option<Packer> {
        let avx2 = simd.level().as_avx2()?;
        let is_fast = simd.level().as_avx512().is_some() || PACKS_FAST.load(Ordering::Relaxed);
        is_fast.then_some(Packer(avx2))
    }

    /// The bits of `word` under `mask`, side by side from bit 0.
    #[inline(always)]
    pub fn pack(self, word: u64, mask: u64) -> u64 {
        fearless_simd::kernel!(
            #[inline(always)]
            fn extract(_avx2: Avx2, word: u64, mask: u64) -> u64 {
                std::arch::x86_64::_pext_u64(word, mask)
            }
        );
        extract(self.0, word, mask)
    }

    /// The lowest of `bits`, moved to the places of `mask`.
    #[inline(always)]
    pub fn unpack(self, bits: u64, mask: u64) -> u64 {
        fearless_simd::kernel!(
            #[inline(always)]
            fn deposit(_avx2: Avx2, bits: u64, mask: u64) -> u64 {
                std::arch::x86_64::_pdep_u64(bits, mask)
            }
        );
        deposit(self.0, bits, mask)
    }
}

/// Bit number `n` among those set in `word`, counted from the lowest; 0 if there are too few.
#[inline(always)]
pub(crate) fn nth_bit<S: fearless_simd::Simd>(simd: S, word: u64, n: usize) -> u64 {
    #[cfg(target_arch = "x86_64")]
    if let Some(avx2) = simd.level().as_avx2() {
        return Packer(avx2).unpack(1 << n, word);
    }
    let _ = simd;
    let rest = (0..n).fold(word, |rest, _| rest & rest.wrapping_sub(1));
    rest & rest.wrapping_neg()
}

#[cfg(test)]
mod tests {
    use super::Simd;

    #[test]
    fn a_cap_names_a_path_or_leaves_the_fastest() {
        let names: Vec<_> = Simd::available().into_iter().map(Simd::name).collect();
        let known: Vec<_> = Simd::names().filter(|name| names.contains(name)).collect();
        assert_eq!(names, known);
        for name in &names {
            assert_eq!(format!("{:?}", Simd::capped(&name.to_uppercase())), *name);
        }
        assert_eq!(Simd::capped("").name(), *names.last().unwrap());
    }
}
