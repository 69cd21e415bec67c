//! Going through games on all cores, with the results in the order of the input.

use std::{iter, sync::Arc, vec};

use flipko_core::internal::interrupt;
use flipko_formats::records::Entry;

use super::{
    Reader,
    feed::Event,
    reader::{Accepted, Loan},
    threads::Threads,
};
use crate::source::Gaps;

/// What a [`Pass`] does with each game, on any thread. Any function of an [`Entry`] will do.
pub trait Work: Send + Sync + 'static {
    /// What is made of a game.
    type Done: Send + 'static;

    /// Does the work.
    fn on(&self, entry: &Entry) -> Self::Done;

    /// About the bytes that the result for `entry` will take, which limits how far the pass reads
    /// ahead. The default is the entry's own.
    fn weight(&self, entry: &Entry) -> usize {
        entry.byte_len()
    }

    /// Whether a game may take milliseconds. The threads then take very few games at a time, so
    /// that they share even a small file, and results come steadily.
    fn is_slow(&self) -> bool {
        false
    }
}

impl<T: Send + 'static, F: Fn(&Entry) -> T + Send + Sync + 'static> Work for F {
    type Done = T;

    #[inline]
    fn on(&self, entry: &Entry) -> T {
        self(entry)
    }
}

/// Does some [`Work`] on each game of a [`Reader`], ahead of the caller and on several threads.
///
/// The threads themselves list folders, and open, unpack and cut the files and the members of zips.
/// Memory does not grow with the input. A panic on any of them reaches the caller.
///
/// The reader stays at the last result that was taken. If it is then used without this pass, or in
/// a forked child, it finds that place again by reading the start of one file twice. A pipe cannot
/// be, so its rest is then a fault.
pub struct Pass<W: Work> {
    work: Arc<W>,
    threads: usize,
    running: Option<Running<W>>,
    /// Of all the readers that it has been over.
    gaps: Gaps,
}

struct Running<W: Work> {
    threads: Threads<W>,
    loan: Loan,
    /// What is left of the last run.
    events: vec::IntoIter<Event<W::Done>>,
}

impl<W: Work> Pass<W> {
    /// A pass on up to so many `threads`, with the caller's; 0 means all cores.
    pub fn new(work: W, threads: usize) -> Pass<W> {
        let threads = flipko_core::internal::useful_threads(threads);
        Pass { work: Arc::new(work), threads, running: None, gaps: Gaps::default() }
    }

    /// The work, as it now is.
    pub(crate) fn work(&self) -> &W {
        &self.work
    }

    /// Changes the work for the games that no thread has begun.
    pub(crate) fn set_work(&mut self, work: W) {
        self.work = Arc::new(work);
        if let Some(running) = &self.running {
            running.threads.set_work(Arc::clone(&self.work));
        }
    }

    /// The results for the games of `reader`, in order. A later call goes on where this one stops.
    pub fn over<'a>(&'a mut self, reader: &'a mut Reader) -> impl Iterator<Item = W::Done> + 'a {
        iter::from_fn(move || self.next(reader))
    }

    /// The result for the next game of `reader`; none after the last, or after an interruption.
    pub fn next(&mut self, reader: &mut Reader) -> Option<W::Done> {
        reader.join(&self.gaps);
        if self.threads > 1 && !reader.has_peeked() {
            return self.next_of_threads(reader);
        }
        let entry = reader.next().filter(|_| !interrupt::has_happened())?;
        Some(self.work.on(&entry))
    }

    fn next_of_threads(&mut self, reader: &mut Reader) -> Option<W::Done> {
        self.running.take_if(|running| !reader.is_lent_as(&running.loan));
        loop {
            let running = self.running.get_or_insert_with(|| {
                let (loan, feeds, plan) = reader.lend();
                let threads = Threads::new(feeds, plan, Arc::clone(&self.work), self.threads);
                Running { threads, loan, events: vec::IntoIter::default() }
            });
            if let Some(event) = running.events.next() {
                match reader.accept_from_pass(event) {
                    Accepted::Game(done) => return Some(done),
                    Accepted::Fault(entry) => return Some(self.work.on(&entry)),
                    Accepted::Nothing => {}
                }
            } else if !running.threads.are_alive() {
                self.running = None;
            } else if let Some((key, run)) = running.threads.next_run() {
                running.events = run.into_iter();
                reader.reach(key);
            } else {
                // After an interruption, what the caller's thread was cutting is spoilt.
                self.running = None;
                if !interrupt::has_happened() {
                    reader.end();
                }
                return None;
            }
        }
    }
}
