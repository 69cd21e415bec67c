//! The threads behind every call that can use several.

use std::sync::{
    Mutex,
    atomic::{AtomicBool, Ordering::Relaxed},
};

use super::interrupt;
use crate::Error;

/// More threads than this is a mistake.
const MAX_THREADS: usize = 1024;

/// How many threads to start when `wanted` are asked for; 0 means one for each core. Many more
/// than there are cores would only take turns, so they are not started.
pub fn useful_threads(wanted: usize) -> usize {
    const PER_CORE: usize = 4;
    if wanted == 1 {
        return 1;
    }
    let cores = std::thread::available_parallelism().map_or(1, usize::from);
    if wanted == 0 { cores } else { wanted.min(PER_CORE * cores) }
}

/// Tells all the threads of a call that the caller's has been interrupted.
#[derive(Default)]
pub(crate) struct Stop(AtomicBool);

impl Stop {
    pub fn is_due(&self) -> bool {
        if interrupt::check().is_err() {
            self.0.store(true, Relaxed);
        }
        self.0.load(Relaxed)
    }
}

/// The caller's thread, and a pool for the others.
pub struct Workers {
    threads: usize,
    #[cfg(feature = "threads")]
    pool: Option<pool::Pool>,
}

impl Workers {
    /// Up to `threads` workers in all; 0 means one for each core.
    pub fn new(threads: usize) -> Result<Workers, Error> {
        if threads > MAX_THREADS {
            return Err(Error::OutOfRange {
                name: "the number of threads",
                value: threads,
                least: 0,
                most: MAX_THREADS,
            });
        }
        #[cfg(feature = "threads")]
        {
            let threads = useful_threads(threads);
            let pool = (threads > 1).then(|| pool::Pool::new(threads - 1));
            Ok(Workers { threads, pool: pool.transpose()? })
        }
        #[cfg(not(feature = "threads"))]
        Ok(Workers { threads: 1 })
    }

    /// The threads, with the caller's.
    pub fn threads(&self) -> usize {
        self.threads
    }

    /// Runs `work` on each of `jobs`, and waits for all.
    ///
    /// Each thread starts on its own part of them, which its cache may hold from the last call, and
    /// then takes what is left of the others' from their ends. Cores differ in speed, as do a shared
    /// host's, and fixed parts would hold all of them to the slowest.
    pub fn run<T: Send>(&self, jobs: impl Iterator<Item = T>, work: impl Fn(T) + Sync) {
        if !cfg!(feature = "threads") || self.threads == 1 {
            return jobs.for_each(work);
        }
        let jobs: Vec<_> = jobs.map(|job| Mutex::new(Some(job))).collect();
        let part = jobs.len().div_ceil(self.threads).max(1);
        let from = |first| {
            let (before, rest) = jobs.split_at(first);
            let (own, after) = rest.split_at(part.min(rest.len()));
            let in_turn = own.iter().chain(before.iter().rev()).chain(after.iter().rev());
            in_turn.filter_map(|job| job.lock().expect("no holder panics").take()).for_each(&work);
        };
        self.run_and_wait((0..jobs.len()).step_by(part), from, || ());
    }

    /// How many of `len` things make one job; at least one.
    pub fn share_of(&self, len: usize) -> usize {
        const JOBS_A_THREAD: usize = 16;
        /// Fewer would take too little time to be worth handing over.
        const LEAST: usize = 64;
        let part = len.div_ceil(self.threads).max(1);
        if self.threads == 1 { part } else { part.div_ceil((part / LEAST).clamp(1, JOBS_A_THREAD)) }
    }

    /// [`Workers::run`], giving the error of the first job that has one.
    pub fn try_run<T: Send>(
        &self,
        jobs: impl Iterator<Item = T>,
        work: impl Fn(T) -> Result<(), Error> + Sync,
    ) -> Result<(), Error> {
        let first = Mutex::new(None);
        self.run(jobs.enumerate(), |(number, job)| {
            let Err(error) = work(job) else { return };
            let mut first = first.lock().expect("no holder panics");
            if first.as_ref().is_none_or(|&(earliest, _)| number < earliest) {
                *first = Some((number, error));
            }
        });
        first.into_inner().expect("no holder panics").map_or(Ok(()), |(_, error)| Err(error))
    }

    /// Runs `work` once on each thread. It is to return soon after its [`Stop`] is due.
    pub(crate) fn run_until_interrupted(&self, work: impl Fn(&Stop) + Sync) -> Result<(), Error> {
        let stop = Stop::default();
        self.run_and_wait(0..self.threads, |_| work(&stop), || _ = stop.is_due());
        if stop.0.into_inner() { Err(Error::Interrupted) } else { Ok(()) }
    }

    /// Gives each job a thread, the first the caller's, which then calls `meanwhile` now and then until
    /// the others are done.
    fn run_and_wait<T: Send>(
        &self,
        jobs: impl Iterator<Item = T>,
        work: impl Fn(T) + Sync,
        meanwhile: impl Fn(),
    ) {
        #[cfg(feature = "threads")]
        if let Some(pool) = self.pool.as_ref().filter(|pool| pool.has_its_threads()) {
            return pool.run(jobs, work, meanwhile);
        }
        _ = meanwhile;
        jobs.for_each(work);
    }
}

#[cfg(feature = "threads")]
mod pool {
    use std::{
        sync::atomic::{AtomicUsize, Ordering::Relaxed},
        thread::{self, Thread},
    };

    use crate::{Error, machine::interrupt};

    /// A sleeping thread wakes more slowly than a batch steps, so the caller's spins this long.
    const SPINS: usize = 4000;

    pub struct Pool {
        /// Taken only by `drop`.
        threads: Option<rayon::ThreadPool>,
        process: u32,
    }

    /// Counts a job as running until it returns or panics.
    struct Running<'a> {
        count: &'a AtomicUsize,
        caller: &'a Thread,
    }

    impl Drop for Running<'_> {
        fn drop(&mut self) {
            self.count.fetch_sub(1, Relaxed);
            self.caller.unpark();
        }
    }

    impl Pool {
        pub fn new(threads: usize) -> Result<Pool, Error> {
            match rayon::ThreadPoolBuilder::new().num_threads(threads).build() {
                Ok(pool) => Ok(Pool { threads: Some(pool), process: std::process::id() }),
                Err(error) => Err(Error::Threads(error.to_string())),
            }
        }

        /// False in a forked child.
        pub fn has_its_threads(&self) -> bool {
            self.process == std::process::id()
        }

        pub fn run<T: Send>(
            &self,
            mut jobs: impl Iterator<Item = T>,
            work: impl Fn(T) + Sync,
            meanwhile: impl Fn(),
        ) {
            let work = &work;
            let count = &AtomicUsize::new(0);
            let caller = &thread::current();
            self.threads.as_ref().expect("it has not been dropped").in_place_scope(|scope| {
                let first = jobs.next();
                for job in jobs {
                    count.fetch_add(1, Relaxed);
                    scope.spawn(move |_| {
                        let _running = Running { count, caller };
                        work(job);
                    });
                }
                if let Some(job) = first {
                    work(job);
                }
                let mut spins = 0;
                while count.load(Relaxed) > 0 {
                    if spins < SPINS {
                        spins += 1;
                        std::hint::spin_loop();
                    } else {
                        thread::park_timeout(interrupt::PERIOD);
                        meanwhile();
                    }
                }
            });
        }
    }

    impl Drop for Pool {
        fn drop(&mut self) {
            // In a forked child the pool's locks may be held by threads that no longer exist.
            if !self.has_its_threads() {
                std::mem::forget(self.threads.take());
            }
        }
    }
}

#[cfg(all(test, feature = "threads"))]
mod tests {
    use std::{
        sync::atomic::{AtomicUsize, Ordering::SeqCst},
        time::{Duration, Instant},
    };

    use super::Workers;

    #[test]
    fn a_thread_that_is_held_up_leaves_its_jobs_to_the_other() {
        for slow in [0, 8] {
            let (done, start) = (AtomicUsize::new(0), Instant::now());
            Workers::new(2).unwrap().run(0..16, |job| {
                while job == slow && done.load(SeqCst) < 15 {
                    assert!(
                        start.elapsed() < Duration::from_secs(60),
                        "the other jobs wait for it"
                    );
                    std::thread::yield_now();
                }
                done.fetch_add(1, SeqCst);
            });
            assert_eq!(done.into_inner(), 16);
        }
    }
}
