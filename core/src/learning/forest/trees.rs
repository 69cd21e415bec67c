//! Growing and observing the nodes of a forest, a share on each thread.

use super::places::Places;
use crate::{
    Error, Game, IllegalMove, Move, Size, Symmetry,
    learning::stepping::{Arrays, Limits, Link, Stepper, move_of},
    machine::{
        interrupt,
        memory::{self, Out},
        workers::Workers,
    },
    simd::active,
};

pub(super) struct Trees<L> {
    pub places: Places<L>,
    size: Size,
    limits: Limits,
    workers: Workers,
}

impl<L: Stepper> Trees<L> {
    pub fn new(size: Size, limits: Limits, workers: Workers) -> Trees<L> {
        Trees { places: Places::new(L::packed_len(size)), size, limits, workers }
    }

    pub fn len(&self) -> usize {
        self.places.in_use()
    }

    pub fn add(&mut self, games: &[&Game]) -> Result<Vec<u64>, Error> {
        let mut steppers = memory::with_capacity(games.len())?;
        for game in games {
            interrupt::check()?;
            steppers.push(L::new(game)?);
        }
        let mut roots = memory::with_capacity(games.len())?;
        memory::reserve(&mut self.places.nodes.steppers, games.len())?;
        self.places.reserve(games.len())?;

        let mut packed = vec![0; self.places.nodes.stride];
        for stepper in steppers {
            stepper.pack(&mut packed);
            let index = self.places.nodes.steppers.len() as u32;
            let place = self.places.take(Link::NONE, index, Move::Pass, &packed);
            self.places.nodes.steppers.push(stepper);
            roots.push(self.places.number(place));
        }
        Ok(roots)
    }

    pub fn game(&self, node: u64) -> Result<Game, Error> {
        let node = self.places.nodes.get(self.places.find(0, node)?);
        let game = node.game();
        let has_stopped = game.is_over() || node.is_at_limit(self.limits);
        Ok(if has_stopped { self.limits.marked(game) } else { game })
    }

    pub fn expand(
        &mut self,
        parents: &[u64],
        actions: &[i32],
        mut numbers: Out<'_, u64>,
        out: Arrays<'_>,
    ) -> Result<(), Error> {
        let mut places = self.places.find_all(parents)?;
        let children = self.grow(&places, actions)?;
        self.places.reserve(places.len())?;

        // Nothing can fail from here on. Each parent's place gives way to its child's.
        let children = children.chunks_exact(self.places.nodes.stride);
        for ((place, &action), child) in places.iter_mut().zip(actions).zip(children) {
            let stepper = self.places.nodes.links[*place as usize].stepper;
            *place = self.places.take(*place, stepper, move_of(self.size, action), child);
            numbers.push(&[self.places.number(*place)]);
        }
        self.observe_places(&places, &[], out);
        Ok(())
    }

    /// The packed positions after the actions, one after another.
    fn grow(&self, parents: &[u32], actions: &[i32]) -> Result<Vec<u64>, Error> {
        let nodes = &self.places.nodes;
        let size = self.size;
        let mut children = memory::filled(parents.len().saturating_mul(nodes.stride), 0)?;
        let share = self.workers.share_of(parents.len());
        let jobs = (0..).step_by(share).zip(children.chunks_mut(share * nodes.stride));
        self.workers.try_run(jobs, |(first, children)| {
            active!(kernel => {
                for (index, child) in (first..).zip(children.chunks_exact_mut(nodes.stride)) {
                    let action = actions[index];
                    let parent = nodes.get(parents[index]);
                    let grown = if parent.is_at_limit(self.limits) {
                        Err(IllegalMove::GameOver)
                    } else {
                        L::grow(kernel, parent, move_of(size, action), child)
                    };
                    grown.map_err(|illegal| Error::IllegalAction { index, action, illegal })?;
                }
                Ok(())
            })
        })?;
        Ok(children)
    }

    pub fn observe(
        &self,
        nodes: &[u64],
        symmetries: &[Symmetry],
        out: Arrays<'_>,
    ) -> Result<(), Error> {
        self.observe_places(&self.places.find_all(nodes)?, symmetries, out);
        Ok(())
    }

    /// The planes of a place that has one of `symmetries` are turned by it.
    fn observe_places(&self, places: &[u32], symmetries: &[Symmetry], mut out: Arrays<'_>) {
        let nodes = &self.places.nodes;
        let share = self.workers.share_of(places.len());
        let shares = (0..).step_by(share).zip(places.chunks(share));
        let jobs = shares.map(|(first, places)| (first, places, out.split_off(places.len())));
        self.workers.run(jobs, |(first, places, mut out)| {
            active!(kernel => for (index, &place) in (first..).zip(places) {
                let symmetry = symmetries.get::<usize>(index).copied().unwrap_or(Symmetry::Identity);
                L::observe(kernel, nodes.get(place), self.limits, symmetry, &mut out);
            });
        });
    }
}
