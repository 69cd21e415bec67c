//! Work spread over threads, with its results in the order of the input.
//!
//! Each thread in turn takes a job, does it alone, and hands in the result, which is delivered
//! once all earlier ones have been.

use std::{
    collections::BTreeMap,
    ops::ControlFlow,
    panic::{AssertUnwindSafe, catch_unwind},
    sync::{Condvar, Mutex, MutexGuard},
    thread::{self, Scope},
};

/// How many jobs each thread may be ahead of the one to deliver next. It bounds the memory.
const LEAD: usize = 4;
/// How often a thread tries for the input before it sleeps: it is soon free, and waking is slow.
const TRIES: usize = 2000;

/// A thread panicked. The panic has printed its own text.
#[derive(Debug, PartialEq, Eq)]
pub struct Panicked;

struct Intake<N> {
    next: N,
    taken: usize,
}

struct Outlet<D, R> {
    deliver: D,
    waiting: BTreeMap<usize, R>,
    delivered: usize,
    is_closed: bool,
    has_panicked: bool,
}

struct Pass<N, W, D, R> {
    threads: usize,
    intake: Mutex<Intake<N>>,
    work: W,
    outlet: Mutex<Outlet<D, R>>,
    moved_on: Condvar,
}

/// Does `work` on each job that `next` gives, on up to `threads` threads, and gives the results to
/// `deliver` in order until it has had enough.
pub fn run<J, R: Send>(
    threads: usize,
    next: impl FnMut() -> Option<J> + Send,
    work: impl Fn(J) -> R + Sync,
    deliver: impl FnMut(R) -> ControlFlow<()> + Send,
) -> Result<(), Panicked> {
    let waiting = BTreeMap::new();
    let outlet = Outlet { deliver, waiting, delivered: 0, is_closed: false, has_panicked: false };
    let pass = Pass {
        threads,
        intake: Mutex::new(Intake { next, taken: 0 }),
        work,
        outlet: Mutex::new(outlet),
        moved_on: Condvar::new(),
    };
    thread::scope(|scope| pass.serve(scope));
    if pass.outlet().has_panicked { Err(Panicked) } else { Ok(()) }
}

impl<J, R, N, W, D> Pass<N, W, D, R>
where
    R: Send,
    N: FnMut() -> Option<J> + Send,
    W: Fn(J) -> R + Sync,
    D: FnMut(R) -> ControlFlow<()> + Send,
{
    fn serve<'scope>(&'scope self, scope: &'scope Scope<'scope, '_>) {
        let served = catch_unwind(AssertUnwindSafe(|| while self.do_one_job(scope).is_some() {}));
        if served.is_err() {
            // The job's result will never come, so nobody may wait for it.
            let mut outlet = self.outlet();
            outlet.is_closed = true;
            outlet.has_panicked = true;
            self.moved_on.notify_all();
        }
    }

    /// Gives none when there is no more to do.
    fn do_one_job<'scope>(&'scope self, scope: &'scope Scope<'scope, '_>) -> Option<()> {
        let mut intake = self.intake()?;
        let job = (intake.next)()?;
        let number = intake.taken;
        intake.taken += 1;
        drop(intake);

        // Each of the first jobs starts a thread for the next, so a small input starts few. If no
        // thread can be had, the work still gets done.
        if number + 1 < self.threads {
            _ = thread::Builder::new().spawn_scoped(scope, || self.serve(scope));
        }
        let result = (self.work)(job);

        let mut outlet = self.outlet();
        outlet.hand_in(number, result);
        self.moved_on.notify_all();
        let is_too_far = |outlet: &mut Outlet<D, R>| {
            !outlet.is_closed && number > outlet.delivered + LEAD * self.threads
        };
        let outlet = self.moved_on.wait_while(outlet, is_too_far).ok()?;
        (!outlet.is_closed).then_some(())
    }

    /// None if a thread has panicked while it took a job.
    fn intake(&self) -> Option<MutexGuard<'_, Intake<N>>> {
        for _ in 0..TRIES {
            match self.intake.try_lock() {
                Ok(intake) => return Some(intake),
                Err(_) => thread::yield_now(),
            }
        }
        self.intake.lock().ok()
    }

    fn outlet(&self) -> MutexGuard<'_, Outlet<D, R>> {
        self.outlet.lock().unwrap_or_else(|poisoned| {
            let mut outlet = poisoned.into_inner();
            outlet.is_closed = true;
            outlet
        })
    }
}

impl<R, D: FnMut(R) -> ControlFlow<()>> Outlet<D, R> {
    fn hand_in(&mut self, number: usize, result: R) {
        self.waiting.insert(number, result);
        while !self.is_closed
            && let Some(result) = self.waiting.remove(&self.delivered)
        {
            self.delivered += 1;
            self.is_closed = (self.deliver)(result).is_break();
        }
    }
}
