//! The threads of a pass.
//!
//! A thread takes the earliest work that no other has: a source to open, or an open one to cut a
//! run of games from. It puts that source back before it works on the run, so that several threads
//! can share one large file, while small files are done side by side. The caller's thread does the
//! same whenever its next result is not there yet.

use std::{
    any::Any,
    cell::OnceCell,
    panic::{AssertUnwindSafe, catch_unwind, resume_unwind},
    sync::{
        Arc, Condvar, Mutex, MutexGuard, PoisonError,
        atomic::{AtomicBool, Ordering::Relaxed},
    },
    thread::{self, JoinHandle},
};

use flipko_core::internal::interrupt;
use flipko_formats::records::Entry;

use super::{
    feed::{Event, Feed, Plan, Stretch},
    key::Key,
    order::Order,
    pass::Work,
};
use crate::stream::system::Opener;

/// A run ends at this many events, or once its results would take this many bytes.
const RUN_EVENTS: usize = 1024;
const RUN_BYTES: usize = 128 << 10;
/// The same for slow work: a game or two of Go, or a handful of Reversi.
const SLOW_RUN_BYTES: usize = 2 << 10;
/// The full runs that each thread may do ahead of a caller who is slow to take them.
const RUNS_AHEAD: usize = 8;

thread_local! {
    /// On a helper's thread, whether its pass has been stopped.
    static IS_STOPPED: OnceCell<Arc<AtomicBool>> = const { OnceCell::new() };
}

/// What was made of some events that follow one another.
pub(super) type Run<W> = Vec<Event<<W as Work>::Done>>;

struct State<W: Work> {
    order: Order<Run<W>>,
    work: Arc<W>,
    helpers: Vec<JoinHandle<()>>,
    /// The helpers that may yet be started, and those that wait for work.
    unstarted: usize,
    idle: usize,
    is_caller_idle: bool,
    panic: Option<Box<dyn Any + Send>>,
}

struct Shared<W: Work> {
    plan: Arc<Plan>,
    state: Mutex<State<W>>,
    for_helpers: Condvar,
    for_caller: Condvar,
    is_stopped: Arc<AtomicBool>,
}

/// Dropping it stops the helpers, and waits for them.
pub(super) struct Threads<W: Work> {
    shared: Arc<Shared<W>>,
    opener: Opener,
}

impl<W: Work> Threads<W> {
    /// `threads` counts the caller's. The others are started as work for them turns up.
    pub fn new(feeds: Vec<Feed>, plan: Arc<Plan>, work: Arc<W>, threads: usize) -> Threads<W> {
        let mut state = State {
            order: Order::new(RUNS_AHEAD * RUN_BYTES * threads),
            work,
            helpers: Vec::new(),
            unstarted: threads - 1,
            idle: 0,
            is_caller_idle: false,
            panic: None,
        };
        feeds.into_iter().for_each(|feed| state.add(feed));
        let shared = Shared {
            plan,
            state: Mutex::new(state),
            for_helpers: Condvar::new(),
            for_caller: Condvar::new(),
            is_stopped: Arc::default(),
        };
        Threads { shared: Arc::new(shared), opener: Opener::this_process() }
    }

    /// False in a forked child, where what the helpers held stays locked or half changed.
    pub fn are_alive(&self) -> bool {
        self.opener.is_this_process()
    }

    pub fn set_work(&self, work: Arc<W>) {
        if self.are_alive() {
            self.shared.lock().work = work;
        }
    }

    /// The next run and the key of its first event; none after the last, or after an interruption.
    pub fn next_run(&self) -> Option<(Key, Run<W>)> {
        let shared = &self.shared;
        loop {
            // This may call the user's code, so the lock is not held.
            interrupt::check().ok()?;
            let mut state = shared.lock();
            if let Some(panic) = state.panic.take() {
                drop(state);
                resume_unwind(panic);
            }
            if let Some(run) = state.order.take_result() {
                shared.call_help(&mut state);
                return Some(run);
            }
            if let Some(feed) = shared.take_job(&mut state) {
                drop(shared.do_job(state, feed));
            } else if state.order.is_finished() {
                return None;
            } else if !state.order.has_result() {
                state.is_caller_idle = true;
                let woken = shared.for_caller.wait_timeout(state, interrupt::PERIOD);
                woken.unwrap_or_else(PoisonError::into_inner).0.is_caller_idle = false;
            }
        }
    }
}

impl<W: Work> Drop for Threads<W> {
    fn drop(&mut self) {
        if !self.are_alive() {
            return std::mem::forget(Arc::clone(&self.shared));
        }
        let mut state = self.shared.lock();
        self.shared.is_stopped.store(true, Relaxed);
        state.unstarted = 0;
        let helpers = std::mem::take(&mut state.helpers);
        drop(state);
        self.shared.for_helpers.notify_all();
        helpers.into_iter().for_each(|helper| _ = helper.join());
    }
}

impl<W: Work> State<W> {
    fn add(&mut self, feed: Feed) {
        match feed.stretch {
            Stretch::End(name) => {
                let run = vec![Event::End(feed.key.part(), name)];
                self.order.add_result(feed.key, run, 0);
            }
            _ => self.order.add_feed(feed),
        }
    }
}

impl<W: Work> Shared<W> {
    fn lock(&self) -> MutexGuard<'_, State<W>> {
        self.state.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// A helper's whole life. Stopping the pass interrupts whatever it is reading.
    fn help(self: Arc<Self>) {
        IS_STOPPED.with(|flag| _ = flag.set(Arc::clone(&self.is_stopped)));
        let is_stopped = || IS_STOPPED.with(|flag| flag.get().is_some_and(|it| it.load(Relaxed)));
        let serve = AssertUnwindSafe(|| interrupt::watch(is_stopped, || self.serve()));
        if let Err(panic) = catch_unwind(serve) {
            self.lock().panic = Some(panic);
            self.for_caller.notify_one();
        }
    }

    fn serve(self: &Arc<Self>) {
        let mut state = self.lock();
        while !self.is_stopped.load(Relaxed) {
            let job = self.take_job(&mut state);
            if state.is_caller_idle && (state.order.has_result() || state.order.is_finished()) {
                self.for_caller.notify_one();
            }
            state = match job {
                Some(feed) => self.do_job(state, feed),
                None => {
                    state.idle += 1;
                    state = self.for_helpers.wait(state).unwrap_or_else(PoisonError::into_inner);
                    state.idle -= 1;
                    state
                }
            };
        }
    }

    /// The earliest source to open or to cut from, if there may be more work now.
    fn take_job(self: &Arc<Self>, state: &mut State<W>) -> Option<Feed> {
        loop {
            let feed = state.order.take_feed()?;
            if !feed.is_list() {
                state.order.start(feed.key.clone());
                self.call_help(state);
                return Some(feed);
            }
            feed.open(&self.plan, |feed| state.add(feed));
        }
    }

    /// Works without the lock, and takes it again to hand in what was done.
    fn do_job<'a>(
        self: &'a Arc<Self>,
        state: MutexGuard<'a, State<W>>,
        feed: Feed,
    ) -> MutexGuard<'a, State<W>> {
        let work = Arc::clone(&state.work);
        drop(state);
        let job = feed.key.clone();
        let mut feeds = Vec::new();
        feed.open(&self.plan, |feed| feeds.push(feed));
        let games = feeds.pop_if(|feed| matches!(feed.stretch, Stretch::Games(_)));
        let run = games.map(|games| self.do_run(games, &work));

        let mut state = self.lock();
        state.order.finish(&job);
        feeds.into_iter().for_each(|feed| state.add(feed));
        if let Some((key, run, weight)) = run.filter(|(_, run, _)| !run.is_empty()) {
            state.order.add_result(key, run, weight);
        }
        state
    }

    /// Gives the key of the run, the run and its weight.
    fn do_run(self: &Arc<Self>, mut feed: Feed, work: &W) -> (Key, Run<W>, usize) {
        let first = feed.key.clone();
        let mut events = Vec::new();
        let mut weight = 0;
        let most_weight = if work.is_slow() { SLOW_RUN_BYTES } else { RUN_BYTES };
        while let Stretch::Games(games) = &mut feed.stretch
            && let Some(event) = games.next(&mut feed.key, &self.plan)
        {
            if let Event::Game(entry) = &event {
                weight += work.weight(entry);
            }
            weight += size_of::<Entry>();
            events.push(event);
            if events.len() == RUN_EVENTS || weight >= most_weight {
                let mut state = self.lock();
                state.order.add_feed(feed);
                self.call_help(&mut state);
                break;
            }
        }
        let is_wanted = |_: &Event<Entry>| !self.is_stopped.load(Relaxed);
        let run = events.into_iter().take_while(is_wanted).map(|it| it.map(|it| work.on(&it)));
        (first, run.collect(), weight)
    }

    /// Wakes or starts a thread if there is work for it, so a small input starts few. If no thread
    /// can be had, the work still gets done.
    fn call_help(self: &Arc<Self>, state: &mut State<W>) {
        if !state.order.has_work() {
            return;
        }
        if state.is_caller_idle {
            self.for_caller.notify_one();
        } else if state.idle > 0 {
            self.for_helpers.notify_one();
        } else if state.unstarted > 0 {
            state.unstarted -= 1;
            let shared = Arc::clone(self);
            state.helpers.extend(thread::Builder::new().spawn(|| shared.help()));
        }
    }
}
