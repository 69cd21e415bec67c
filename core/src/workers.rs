//! The threads behind `perft` and `Batch`.

use crate::Error;

/// More threads than this is a mistake, and starting them would take long.
const MAX_THREADS: usize = 1024;

/// The caller's thread, and a pool for the others.
pub(crate) struct Workers {
    threads: usize,
    /// With the id of the process that started it: a forked child has none of its threads.
    #[cfg(feature = "threads")]
    pool: Option<(rayon::ThreadPool, u32)>,
}

impl Workers {
    /// `threads` workers in all; 0 means one for each core.
    pub fn new(threads: usize) -> Result<Workers, Error> {
        if threads > MAX_THREADS {
            return Err(Error::Limit(format!("{threads} threads: the limit is {MAX_THREADS}")));
        }
        #[cfg(feature = "threads")]
        {
            let cores = || std::thread::available_parallelism().map_or(1, usize::from);
            let threads = if threads == 0 { cores() } else { threads };
            let pool = (threads > 1).then(|| {
                let pool = rayon::ThreadPoolBuilder::new().num_threads(threads - 1).build();
                pool.map(|pool| (pool, std::process::id()))
            });
            let failed = |error| Error::Limit(format!("cannot start {threads} threads: {error}"));
            Ok(Workers { threads, pool: pool.transpose().map_err(failed)? })
        }
        #[cfg(not(feature = "threads"))]
        Ok(Workers { threads: 1 })
    }

    pub fn threads(&self) -> usize {
        self.threads
    }

    /// Runs `work` on each of `jobs`, the first on the caller's thread, and waits for all.
    pub fn run<T: Send>(&self, mut jobs: impl Iterator<Item = T>, work: impl Fn(T) + Sync) {
        #[cfg(feature = "threads")]
        if let Some((pool, process)) = &self.pool
            && *process == std::process::id()
        {
            use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
            /// A sleeping thread wakes more slowly than a batch steps, so spin this long first.
            const SPINS: usize = 4000;

            let (work, running) = (&work, &AtomicUsize::new(0));
            return pool.in_place_scope(|scope| {
                let first = jobs.next();
                for job in jobs {
                    running.fetch_add(1, Relaxed);
                    scope.spawn(move |_| {
                        work(job);
                        running.fetch_sub(1, Relaxed);
                    });
                }
                first.map(work);
                (0..SPINS)
                    .take_while(|_| running.load(Relaxed) > 0)
                    .for_each(|_| std::hint::spin_loop());
            });
        }
        jobs.by_ref().for_each(work);
    }
}

#[cfg(feature = "threads")]
impl Drop for Workers {
    fn drop(&mut self) {
        // In a forked child the pool's locks may be held by threads that no longer exist.
        std::mem::forget(self.pool.take_if(|(_, process)| *process != std::process::id()));
    }
}
