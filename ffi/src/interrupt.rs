//! Stopping long calls.

use std::{cell::Cell, ffi::c_void};

use flipko_core::internal::interrupt;

use crate::status::{Failure, Outcome, flipko_status, guard};

/// Gives 0 to let the call go on, and anything else to stop it.
pub type flipko_interrupt_check = Option<unsafe extern "C" fn(context: *mut c_void) -> i32>;

#[derive(Clone, Copy)]
struct Hook {
    check: unsafe extern "C" fn(*mut c_void) -> i32,
    context: *mut c_void,
}

thread_local! {
    static HOOK: Cell<Option<Hook>> = const { Cell::new(None) };
}

/// From now on, this thread's long calls call `check` with `context` about 20 times a second, on
/// this thread, and stop with FLIPKO_INTERRUPTED if it says so. Null turns that off. `check` must
/// not use the handles of the call. The long calls are perft, random games, making a batch or a
/// forest, a search, reading, sampling and writing; their results are then unfinished, and a reader
/// or writer can only be freed.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn flipko_set_interrupt(check: flipko_interrupt_check, context: *mut c_void) {
    HOOK.set(check.map(|check| Hook { check, context }));
}

fn ask() -> bool {
    // Taken out meanwhile, so that a long call made by the hook does not call it again.
    let Some(hook) = HOOK.take() else { return false };
    // SAFETY: the promise made to `flipko_set_interrupt`.
    let answer = unsafe { (hook.check)(hook.context) };
    HOOK.set(HOOK.get().or(Some(hook)));
    answer != 0
}

/// [`guard`] for a call that can take long.
pub(crate) fn guard_long(body: impl FnOnce() -> Outcome) -> flipko_status {
    guard(|| {
        if HOOK.get().is_none() {
            return body();
        }
        // An interruption reaches the top as whatever fault it made on the way.
        let explain = |failure| unless_interrupted().err().unwrap_or(failure);
        interrupt::watch(ask, || body().map_err(explain))
    })
}

/// Fails if this call has been interrupted.
pub(crate) fn unless_interrupted() -> Outcome {
    if interrupt::has_happened() {
        return Err(Failure::from(flipko_core::Error::Interrupted));
    }
    Ok(())
}
