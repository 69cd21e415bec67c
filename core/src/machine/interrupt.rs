//! Stopping a long call from outside, as Ctrl-C does.
//!
//! A caller runs its work inside [`watch`]. Whatever can take long calls [`check`] often, which
//! costs a look at the clock, and only now and then asks the caller.

use std::{
    cell::Cell,
    time::{Duration, Instant},
};

use crate::Error;

/// The time between two questions. Whoever waits for something else wakes this often.
pub const PERIOD: Duration = Duration::from_millis(50);

#[derive(Clone, Copy)]
enum Watch {
    None,
    Asking { ask: fn() -> bool, last: Option<Instant> },
    Interrupted,
}

thread_local! {
    static WATCH: Cell<Watch> = const { Cell::new(Watch::None) };
}

/// Runs `work` on this thread, and lets it be interrupted once `ask` gives true.
pub fn watch<R>(ask: fn() -> bool, work: impl FnOnce() -> R) -> R {
    struct Restore(Watch);

    impl Drop for Restore {
        fn drop(&mut self) {
            WATCH.set(self.0);
        }
    }

    let _restore = Restore(WATCH.replace(Watch::Asking { ask, last: None }));
    work()
}

/// Fails if this thread's work is to stop, and from then on always.
pub fn check() -> Result<(), Error> {
    match WATCH.get() {
        Watch::None => {}
        Watch::Asking { ask, last: None } => {
            WATCH.set(Watch::Asking { ask, last: Some(Instant::now()) });
        }
        Watch::Asking { last: Some(last), .. } if last.elapsed() < PERIOD => {}
        Watch::Asking { ask, .. } => {
            if ask() {
                WATCH.set(Watch::Interrupted);
                return Err(Error::Interrupted);
            }
            WATCH.set(Watch::Asking { ask, last: Some(Instant::now()) });
        }
        Watch::Interrupted => return Err(Error::Interrupted),
    }
    Ok(())
}

/// Whether a [`check`] has failed. It asks nobody.
pub fn has_happened() -> bool {
    matches!(WATCH.get(), Watch::Interrupted)
}
