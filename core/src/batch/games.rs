//! Stepping the games of a batch, a share on each thread.

use std::sync::Mutex;

use super::{Options, Outputs, env::Env};
use crate::{Color, Error, Move, Rng, workers::Workers};

struct Slot<E> {
    env: E,
    rng: Rng,
    moves: usize,
    terminated: bool,
    truncated: bool,
}

impl<E: Env> Slot<E> {
    fn is_finished(&self) -> bool {
        self.terminated || self.truncated
    }

    fn reset(&mut self, start: &E) {
        self.env.clone_from(start);
        (self.moves, self.terminated, self.truncated) = (0, start.is_over(), false);
    }

    fn move_of(&self, action: i32) -> Move {
        self.env.size().move_of(usize::try_from(action).unwrap_or(usize::MAX))
    }

    fn accepts(&self, action: i32) -> bool {
        self.is_finished() || self.env.allows(self.move_of(action))
    }

    /// Plays an accepted action, and returns the winner if that ended the game.
    fn step(&mut self, action: i32, max_moves: usize) -> Option<Color> {
        if self.is_finished() {
            return None;
        }
        self.env.play(self.move_of(action)).expect("the action was checked");
        self.moves += 1;
        self.terminated = self.env.is_over();
        self.truncated = !self.terminated && self.moves >= max_moves;
        if self.is_finished() { self.env.winner() } else { None }
    }

    fn write_outcome(&self, winner: Option<Color>, out: &mut Outputs<'_>) {
        let black = winner.map_or(0, Color::sign);
        put(out.rewards, [black, -black].map(f32::from));
        put(out.terminated, [self.terminated.into()]);
        put(out.truncated, [self.truncated.into()]);
    }

    fn write_position(&self, out: &mut Outputs<'_>) {
        if !out.planes.is_empty() {
            self.env.write_planes(out.planes);
        }
        match out.masks {
            [] => {}
            _ if self.is_finished() => out.masks.fill(0),
            _ => self.env.write_mask(out.masks),
        }
        put(out.turns, [self.env.turn().sign()]);
    }
}

/// Fills one game's part of an array, unless the array is skipped.
#[inline]
fn put<T, const N: usize>(part: &mut [T], values: [T; N]) {
    if let Some(part) = part.first_chunk_mut() {
        *part = values;
    }
}

/// What a batch does, whichever game it holds.
pub(super) trait Stepper: Send + Sync {
    fn reset(&mut self, out: Outputs<'_>);
    fn step(&mut self, actions: &[i32], out: Outputs<'_>) -> Result<(), Error>;
    fn random_actions(&mut self, actions: &mut [i32]);
}

pub(super) struct Games<E> {
    start: E,
    slots: Vec<Slot<E>>,
    max_moves: usize,
    auto_reset: bool,
    workers: Workers,
    /// The elements of planes and of masks for one game.
    widths: (usize, usize),
}

impl<E: Env> Games<E> {
    pub fn new(
        start: E,
        len: usize,
        widths: (usize, usize),
        options: Options,
    ) -> Result<Self, Error> {
        let mut slots = Vec::new();
        if slots.try_reserve_exact(len).is_err() {
            return Err(Error::Limit(format!("there is not enough memory for {len} games")));
        }
        slots.extend((0..len).map(|index| Slot {
            env: start.clone(),
            rng: Rng::stream(options.seed, index as u64),
            moves: 0,
            terminated: start.is_over(),
            truncated: false,
        }));
        Ok(Games {
            max_moves: options.max_moves.unwrap_or(2 * start.size().area()),
            auto_reset: options.auto_reset,
            workers: Workers::new(options.threads)?,
            start,
            slots,
            widths,
        })
    }

    /// The games for each thread.
    fn share(&self) -> usize {
        self.slots.len().div_ceil(self.workers.threads())
    }

    /// Runs `work` with the start, and each game's index, slot and part of `out`.
    fn for_each(
        &mut self,
        mut out: Outputs<'_>,
        work: impl Fn(&E, usize, &mut Slot<E>, &mut Outputs<'_>) + Sync,
    ) {
        let (share, widths) = (self.share(), self.widths);
        let jobs = self.slots.chunks_mut(share).enumerate().map(|(job, slots)| {
            let part = out.split_off(slots.len(), widths);
            (job * share, slots, part)
        });
        self.workers.run(jobs, |(first, slots, mut out)| {
            for (index, slot) in (first..).zip(slots) {
                work(&self.start, index, slot, &mut out.split_off(1, widths));
            }
        });
    }

    /// The first game that does not accept its action.
    fn first_refusal(&self, actions: &[i32]) -> Option<usize> {
        let (share, refusals) = (self.share(), Mutex::new(Vec::new()));
        let jobs = self.slots.chunks(share).zip(actions.chunks(share)).enumerate();
        self.workers.run(jobs, |(job, (slots, actions))| {
            if let Some(index) = slots.iter().zip(actions).position(|(slot, &a)| !slot.accepts(a)) {
                refusals.lock().expect("no holder panics").push(job * share + index);
            }
        });
        refusals.into_inner().expect("no holder panics").into_iter().min()
    }
}

impl<E: Env> Stepper for Games<E> {
    fn reset(&mut self, out: Outputs<'_>) {
        self.for_each(out, |start, _, slot, out| {
            slot.reset(start);
            slot.write_outcome(None, out);
            slot.write_position(out);
        });
    }

    fn step(&mut self, actions: &[i32], out: Outputs<'_>) -> Result<(), Error> {
        if let Some(index) = self.first_refusal(actions) {
            let (slot, action) = (&self.slots[index], actions[index]);
            let illegal =
                slot.env.clone().play(slot.move_of(action)).expect_err("it is not allowed");
            return Err(Error::IllegalAction { index, action, illegal });
        }
        let (max_moves, auto_reset) = (self.max_moves, self.auto_reset);
        self.for_each(out, |start, index, slot, out| {
            let winner = slot.step(actions[index], max_moves);
            slot.write_outcome(winner, out);
            if auto_reset && slot.is_finished() {
                slot.reset(start);
            }
            slot.write_position(out);
        });
        Ok(())
    }

    fn random_actions(&mut self, actions: &mut [i32]) {
        let (share, size) = (self.share(), self.start.size());
        let jobs = self.slots.chunks_mut(share).zip(actions.chunks_mut(share));
        self.workers.run(jobs, |(slots, actions)| {
            for (slot, action) in slots.iter_mut().zip(actions) {
                let mv = if slot.is_finished() { Move::Pass } else { slot.env.draw(&mut slot.rng) };
                *action = size.action(mv).expect("a legal move is on the board") as i32;
            }
        });
    }
}
