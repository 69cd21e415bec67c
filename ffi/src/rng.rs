//! Seeded random numbers.

use flipko_core::Rng;

use crate::{
    pointers::{create, free, get, place},
    status::{flipko_status, guard},
};

/// A seeded generator of random numbers, the same on every machine.
#[derive(Clone)]
pub struct flipko_rng(pub(crate) Rng);

/// Generator number `stream` for `seed`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn flipko_rng_new(
    seed: u64,
    stream: u64,
    out: *mut *mut flipko_rng,
) -> flipko_status {
    guard(|| create(out, || Ok(flipko_rng(Rng::stream(seed, stream)))))
}

/// An independent copy of a generator.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn flipko_rng_clone(
    rng: *const flipko_rng,
    out: *mut *mut flipko_rng,
) -> flipko_status {
    guard(|| create(out, || Ok(get(rng, "rng")?.clone())))
}

/// All that a generator knows, as one number that means the same in every release.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn flipko_rng_save(rng: *const flipko_rng, out: *mut u64) -> flipko_status {
    guard(|| {
        let rng = &get(rng, "rng")?.0;
        let out = place(out, "out")?;
        out.write(rng.save());
        Ok(())
    })
}

/// The generator that goes on where the one that gave `saved` stood.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn flipko_rng_load(saved: u64, out: *mut *mut flipko_rng) -> flipko_status {
    guard(|| create(out, || Ok(flipko_rng(Rng::load(saved)))))
}

/// Frees a generator.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn flipko_rng_free(rng: *mut flipko_rng) {
    free(rng)
}
