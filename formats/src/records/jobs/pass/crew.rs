//! The threads of a pass.
//!
//! A thread takes the earliest work that no other has: a source to open, or an open one to cut a
//! run of games from. It puts that source back before it works on the run, so that several threads
//! can share one large file, while small files are done side by side.

use std::{
    ops::ControlFlow,
    panic::{AssertUnwindSafe, catch_unwind},
    sync::{Arc, Condvar, Mutex, MutexGuard, PoisonError},
    thread::{self, Scope},
    time::Instant,
};

use super::{
    Panicked, Passed,
    order::{Key, Order},
};
use crate::records::{
    jobs::{
        Entry,
        games::{Games, Settings},
    },
    source::{Common, Opened, Source},
};

/// A run ends at this many games or bytes.
const RUN_GAMES: usize = 1024;
const RUN_BYTES: usize = 128 << 10;

enum Feed {
    Sources(Box<dyn Iterator<Item = Source> + Send>),
    Games(Box<Games>),
}

enum Job {
    Open(Source),
    Cut(Box<Games>),
}

enum Done<R> {
    Run {
        result: Option<R>,
        skipped: usize,
    },
    /// All of a path has been delivered. It has its name if it is a file, which must hold a game.
    Path {
        file: Option<String>,
    },
}

struct State<R, D> {
    order: Order<Feed, Done<R>>,
    deliver: D,
    passed: Passed,
    /// Of the path that is being delivered.
    has_entries: bool,
    skipped: usize,
    /// The threads that may yet be started, and those that wait for work.
    unstarted: usize,
    idle: usize,
    is_stopped: bool,
    has_panicked: bool,
}

struct Crew<R, W, D> {
    common: Arc<Common>,
    settings: Settings,
    work: W,
    state: Mutex<State<R, D>>,
    changed: Condvar,
}

pub(super) fn run<R: Send>(
    sources: Vec<Source>,
    common: Arc<Common>,
    settings: Settings,
    threads: usize,
    work: impl Fn(&[Entry]) -> R + Sync,
    deliver: impl FnMut(R, Passed) -> ControlFlow<()> + Send,
) -> Result<Passed, Panicked> {
    let mut order = Order::new();
    let sources = Box::new(sources.into_iter());
    order.add_feed(Key::of_first_path(), Feed::Sources(sources));
    let state = State {
        order,
        deliver,
        passed: Passed::default(),
        has_entries: false,
        skipped: 0,
        unstarted: threads.saturating_sub(1),
        idle: 0,
        is_stopped: false,
        has_panicked: false,
    };
    let crew = Crew { common, settings, work, state: Mutex::new(state), changed: Condvar::new() };
    thread::scope(|scope| crew.serve(scope));
    let state = crew.lock();
    let passed = Passed { bytes_read: crew.common.meter.bytes(), ..state.passed };
    if state.has_panicked { Err(Panicked) } else { Ok(passed) }
}

impl<R, W, D> Crew<R, W, D>
where
    R: Send,
    W: Fn(&[Entry]) -> R + Sync,
    D: FnMut(R, Passed) -> ControlFlow<()> + Send,
{
    fn lock(&self) -> MutexGuard<'_, State<R, D>> {
        self.state.lock().unwrap_or_else(|poisoned| {
            let mut state = poisoned.into_inner();
            state.is_stopped = true;
            state
        })
    }

    fn serve<'scope>(&'scope self, scope: &'scope Scope<'scope, '_>) {
        let served = catch_unwind(AssertUnwindSafe(|| {
            let mut next = self.exchange(scope, |_| {});
            while let Some((key, job)) = next {
                next = self.do_job(scope, key, job);
            }
        }));
        // A result that will never come must not be waited for.
        let mut state = self.lock();
        state.has_panicked |= served.is_err();
        state.is_stopped = true;
        self.changed.notify_all();
    }

    /// Does a job, and gives the next.
    fn do_job<'scope>(
        &'scope self,
        scope: &'scope Scope<'scope, '_>,
        key: Key,
        job: Job,
    ) -> Option<(Key, Job)> {
        // The key of a source stands for its first run too.
        let is_first_run = matches!(job, Job::Open(_));
        let mut games = match job {
            Job::Cut(games) => games,
            Job::Open(source) => {
                let source = source.held(&self.common);
                if key.is_of_path() {
                    let end = Done::Path { file: source.file_name().map(str::to_owned) };
                    self.lock().order.add_result(key.end(), end, 0);
                }
                match source.open(&self.common) {
                    Opened::Files(files) => Box::new(Games::new(files, &self.settings)),
                    Opened::Listing(listing) => {
                        return self.exchange(scope, |order| {
                            order.finish(&key);
                            order.add_feed(key.first_inside(), Feed::Sources(Box::new(listing)));
                        });
                    }
                }
            }
        };

        let mut entries = Vec::new();
        let mut bytes = 0;
        let is_full = games.any(|entry| {
            bytes += entry.byte_len() + size_of::<Entry>();
            entries.push(entry);
            entries.len() == RUN_GAMES || bytes >= RUN_BYTES
        });
        let skipped = std::mem::take(&mut games.skipped);
        if is_full {
            let next = if is_first_run { key.first_inside() } else { key.next() };
            let mut state = self.lock();
            state.order.add_feed(next, Feed::Games(games));
            self.call_help(scope, &mut state);
        } else {
            drop(games);
        }
        let result = (!entries.is_empty()).then(|| (self.work)(&entries));
        drop(entries);
        self.exchange(scope, |order| {
            order.finish(&key);
            order.add_result(key, Done::Run { result, skipped }, bytes);
        })
    }

    /// Hands in what a thread has done, delivers what is due, and waits for the thread's next job.
    fn exchange<'scope>(
        &'scope self,
        scope: &'scope Scope<'scope, '_>,
        hand_in: impl FnOnce(&mut Order<Feed, Done<R>>),
    ) -> Option<(Key, Job)> {
        let mut state = self.lock();
        let mut since = Instant::now();
        hand_in(&mut state.order);
        loop {
            self.deliver_due(&mut state);
            if state.is_stopped {
                return None;
            }
            let job = match state.order.take_feed() {
                Some((key, Feed::Games(games))) => Some((key, Job::Cut(games))),
                Some((key, Feed::Sources(mut sources))) => {
                    // The end of a listing may make results due.
                    let Some(source) = sources.next() else { continue };
                    state.order.add_feed(key.next(), Feed::Sources(sources));
                    Some((key, Job::Open(source)))
                }
                None => None,
            };
            state.passed.serial += since.elapsed();
            if let Some((key, _)) = &job {
                state.order.start(key.clone());
                self.call_help(scope, &mut state);
                return job;
            }
            if state.order.is_finished() {
                return None;
            }
            state.idle += 1;
            state = self.changed.wait(state).unwrap_or_else(PoisonError::into_inner);
            state.idle -= 1;
            since = Instant::now();
        }
    }

    /// Wakes or starts a thread if there may be work for it, so a small input starts few. If no thread
    /// can be had, the work still gets done.
    fn call_help<'scope>(&'scope self, scope: &'scope Scope<'scope, '_>, state: &mut State<R, D>) {
        if !state.order.has_feed() {
            return;
        }
        if state.idle > 0 {
            self.changed.notify_one();
        } else if state.unstarted > 0 {
            state.unstarted -= 1;
            _ = thread::Builder::new().spawn_scoped(scope, || self.serve(scope));
        }
    }

    fn deliver_due(&self, state: &mut State<R, D>) {
        while !state.is_stopped
            && let Some(done) = state.order.take_result()
        {
            let result = match done {
                Done::Run { result, skipped } => {
                    state.has_entries |= result.is_some();
                    state.skipped += skipped;
                    result
                }
                Done::Path { file } => {
                    let has_entries = std::mem::take(&mut state.has_entries);
                    let skipped = std::mem::take(&mut state.skipped);
                    let empty = file.filter(|_| !has_entries);
                    // It is an error, and so no file was merely skipped.
                    if empty.is_none() {
                        state.passed.skipped += skipped;
                    }
                    empty.map(|name| (self.work)(&[Entry::no_game(&name, &self.common.provenance)]))
                }
            };
            if let Some(result) = result {
                let passed = Passed { bytes_read: self.common.meter.bytes(), ..state.passed };
                state.is_stopped = (state.deliver)(result, passed).is_break();
            }
        }
    }
}
