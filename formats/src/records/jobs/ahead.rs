//! Working on games on other threads, before they are asked for.
//!
//! The caller's thread cuts the games out of their files and offers runs of them to the others.
//! Whoever comes to a run first does it, so nothing ever waits for a thread that is not working.

use std::{
    collections::VecDeque,
    sync::{Arc, Mutex, PoisonError},
};

use flipko_core::internal::{Workers, interrupt};

use super::Entry;
use crate::records::model::Gaps;

/// A run ends at this many games or bytes.
const RUN_GAMES: usize = 32;
const RUN_BYTES: usize = 8 << 10;
/// The runs that are cut ahead for each thread.
const RUNS_A_THREAD: usize = 4;

/// What is done with each game.
pub(crate) trait Work: Clone + Send + Sync + 'static {
    type Done: Send;

    fn on(&self, entry: &Entry) -> Self::Done;
}

enum Progress<T> {
    Waiting,
    Done(Vec<T>),
    Taken,
}

struct Run<W: Work> {
    work: W,
    entries: Vec<Entry>,
    /// Locked while a thread is working on it.
    progress: Mutex<Progress<W::Done>>,
}

impl<W: Work> Run<W> {
    fn read(&self) -> Vec<W::Done> {
        self.entries.iter().map(|entry| self.work.on(entry)).collect()
    }

    /// Does the run, unless another thread is at it. Tells whether it is then done.
    fn try_to_finish(&self) -> bool {
        let Ok(mut progress) = self.progress.try_lock() else { return false };
        if let Progress::Waiting = *progress {
            *progress = Progress::Done(self.read());
        }
        true
    }

    fn take(&self) -> Vec<W::Done> {
        // After a panic on another thread, the same panic is to reach the caller.
        let mut progress = self.progress.lock().unwrap_or_else(PoisonError::into_inner);
        match std::mem::replace(&mut *progress, Progress::Taken) {
            Progress::Done(games) => games,
            Progress::Waiting | Progress::Taken => self.read(),
        }
    }
}

pub(crate) struct Ahead<W: Work> {
    runs: VecDeque<Arc<Run<W>>>,
    ready: std::vec::IntoIter<W::Done>,
    /// Of all the readers that it has been fed from.
    gaps: Gaps,
}

impl<W: Work> Ahead<W> {
    pub fn new() -> Ahead<W> {
        Ahead { runs: VecDeque::new(), ready: Vec::new().into_iter(), gaps: Gaps::default() }
    }

    /// What `work` gives for the next game of `entries`; none after the last.
    pub fn next(
        &mut self,
        entries: &mut impl Iterator<Item = Entry>,
        work: &W,
        workers: &Workers,
    ) -> Option<W::Done> {
        if let Some(game) = self.ready.next() {
            return Some(game);
        }
        let gaps = self.gaps.clone();
        let entries = &mut entries.inspect(|entry| entry.provenance.join(&gaps));
        let has_help = workers.has_help();
        if has_help {
            self.offer_runs(entries, work, workers);
        }
        let Some(run) = self.runs.pop_front() else {
            return entries.next().map(|entry| work.on(&entry));
        };
        // In a forked child, the lock may be held by a thread that is gone.
        let games = if has_help { self.wait_for(&run) } else { run.read() };
        self.ready = games.into_iter();
        self.ready.next()
    }

    fn offer_runs(
        &mut self,
        source: &mut impl Iterator<Item = Entry>,
        work: &W,
        workers: &Workers,
    ) {
        while self.runs.len() < RUNS_A_THREAD * workers.threads() {
            let mut entries = Vec::new();
            let mut bytes = 0;
            while entries.len() < RUN_GAMES
                && bytes < RUN_BYTES
                && let Some(entry) = source.next()
            {
                bytes += entry.byte_len();
                entries.push(entry);
            }
            if entries.is_empty() {
                return;
            }
            let run = Arc::new(Run {
                work: work.clone(),
                entries,
                progress: Mutex::new(Progress::Waiting),
            });
            let wanted = Arc::downgrade(&run);
            workers.offer(move || _ = wanted.upgrade().map(|run| run.try_to_finish()));
            self.runs.push_back(run);
        }
    }

    /// Does later runs while another thread is at `run`.
    fn wait_for(&self, run: &Run<W>) -> Vec<W::Done> {
        for later in &self.runs {
            if run.try_to_finish() || interrupt::check().is_err() {
                break;
            }
            later.try_to_finish();
        }
        run.take()
    }
}
