//! Stepping the games of a batch, a share on each thread.

use std::ops::Range;

use super::slot::{Settings, Slot};
use crate::{
    Error, Game, Rng,
    learning::stepping::{Arrays, Stepper},
    machine::{
        memory::{self, Out},
        workers::Workers,
    },
    simd::active,
};

pub(super) struct Games<L> {
    /// Slot `i` starts from the one at `i % starts.len()`.
    pub starts: Vec<L>,
    pub slots: Vec<Slot<L>>,
    pub settings: Settings,
    workers: Workers,
}

impl<L: Stepper> Games<L> {
    pub fn new(
        games: &[&Game],
        len: usize,
        settings: Settings,
        seed: u64,
        workers: Workers,
    ) -> Result<Games<L>, Error> {
        let mut starts = memory::with_capacity(games.len())?;
        for game in games {
            starts.push(L::new(game)?);
        }
        let mut slots = memory::with_capacity(len)?;
        for (index, start) in starts.iter().cycle().take(len).enumerate() {
            crate::machine::interrupt::check()?;
            slots.push(Slot::new(start, Rng::stream(seed, index as u64), settings)?);
        }
        Ok(Games { starts, slots, settings, workers })
    }

    pub fn reset(&mut self, index: usize) {
        self.slots[index].reset(&self.starts[index % self.starts.len()], self.settings);
    }

    /// Writes the rows of these games to the front of `out`.
    pub fn observe(&self, games: Range<usize>, mut out: Arrays<'_>) {
        let slots = &self.slots[games];
        let shares = slots.chunks(self.workers.share_of(slots.len()));
        let jobs = shares.map(|slots| (slots, out.split_off(slots.len())));
        self.workers.run(jobs, |(slots, mut out)| {
            active!(kernel => for slot in slots {
                slot.observe(kernel, self.settings, &mut out);
            });
        });
    }

    pub fn step(&mut self, actions: &[i32], mut out: Arrays<'_>) -> Result<(), Error> {
        let share = self.workers.share_of(self.slots.len());
        let settings = self.settings;
        let firsts = (0..).step_by(share);

        let jobs = firsts.clone().zip(self.slots.chunks_mut(share));
        self.workers.try_run(jobs, |(first, slots)| {
            let mut slots = (first..).zip(slots);
            slots.try_for_each(|(index, slot)| slot.prepare(index, actions[index], settings))
        })?;

        let shares = firsts.zip(self.slots.chunks_mut(share));
        let jobs = shares.map(|(first, slots)| (first, out.split_off(slots.len()), slots));
        self.workers.run(jobs, |(first, mut out, slots)| {
            let starts = self.starts.iter().cycle().skip(first % self.starts.len());
            active!(kernel => for ((slot, &action), start) in slots.iter_mut().zip(&actions[first..]).zip(starts) {
                slot.step(kernel, action, start, settings, out.wants_count);
                slot.observe(kernel, settings, &mut out);
            });
        });
        Ok(())
    }

    pub fn random_actions(&mut self, mut actions: Out<'_, i32>) {
        let share = self.workers.share_of(self.slots.len());
        let settings = self.settings;
        let size = self.starts[0].size();
        let jobs =
            self.slots.chunks_mut(share).map(|slots| (actions.split_off(slots.len()), slots));
        self.workers.run(jobs, |(mut actions, slots)| {
            active!(kernel => for slot in slots {
                let action = size.action(slot.draw(kernel, settings));
                actions.push(&[action.expect("a legal move is on the board") as i32]);
            });
        });
    }
}
