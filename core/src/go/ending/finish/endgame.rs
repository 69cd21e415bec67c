//! A board on which the ending is played, and the defence of its living stones.

use std::cmp::Reverse;

use super::reading::{Tactics, WEAK, defences};
use crate::{
    Color, Point,
    go::{AtariPosition, Chain, PointSet, Position, ending::territory},
};

#[derive(Clone)]
pub(super) struct Endgame<'a> {
    tactics: &'a Tactics,
    pub position: AtariPosition,
    /// The dead stones that are still on the board.
    pub dead: PointSet,
    /// The living stones that can be captured whatever their owner does.
    pub lost: PointSet,
    pub moves: Vec<(Color, Point)>,
    pub prisoners: [u32; 2],
}

/// A living chain that can be captured, and the first move of the attack.
#[derive(Clone, Copy)]
struct Threat {
    chain: Chain,
    attack: Point,
}

impl<'a> Endgame<'a> {
    pub fn new(position: &Position, dead: PointSet, tactics: &'a Tactics) -> Endgame<'a> {
        let lost = PointSet::none(position.size());
        let position = position.afresh().into();
        Endgame { tactics, position, dead, lost, moves: Vec::new(), prisoners: [0; 2] }
    }

    pub fn living(&self, color: Color) -> PointSet {
        self.position.stones(color) - self.dead
    }

    pub fn neutral(&self) -> PointSet {
        territory::neutral(&self.position, self.dead)
    }

    pub fn round(&self, point: Point) -> PointSet {
        PointSet::round(self.position.size(), point)
    }

    /// The board after a move that neither takes living stones nor joins dead ones.
    pub fn after(&self, color: Color, point: Point) -> Option<Endgame<'a>> {
        let mut next = self.clone();
        next.position.set_turn(color);
        next.prisoners[color as usize] += next.position.play(point.into()).ok()?.captured as u32;
        next.dead -= next.position.captured();
        next.moves.push((color, point));
        let joins_dead = self.round(point).meets(self.dead & self.position.stones(color));
        let takes_living = next.position.captured().meets(self.living(color.opponent()));
        (!joins_dead && !takes_living).then_some(next)
    }

    /// The same, if the stone and the chains beside it are then safe.
    pub fn after_safe(&self, color: Color, point: Point) -> Option<Endgame<'a>> {
        self.after(color, point).filter(|next| next.is_safe(color, self.round(point)))
    }

    /// The threats to the chains of `color` on these points.
    /// Only stones on a border matter: those further in may be given up to kill what is dead.
    fn threats(&self, color: Color, points: PointSet) -> impl Iterator<Item = Threat> {
        let outside = self.living(color.opponent()).flood(self.position.empty() | self.dead);
        let living = self.living(color) - self.lost;
        let targets = (outside.neighbours() & living).flood(living);
        let chains = self.position.chains_in(targets & points);
        chains.filter(|it| it.liberties.len() <= WEAK).filter_map(move |chain| {
            Some(Threat { chain, attack: self.tactics.attack(&self.position, targets, &chain)? })
        })
    }

    pub fn is_safe(&self, color: Color, points: PointSet) -> bool {
        self.threats(color, points).next().is_none()
    }

    /// Defends the chains of `color` on these points, with as many moves as that takes.
    pub fn secure(&mut self, color: Color, points: PointSet) {
        loop {
            let threats: Vec<_> = self.threats(color, points).collect();
            let weakest = threats.iter().min_by_key(|it| it.chain.liberties.len());
            let Some(&Threat { chain, attack }) = weakest else { return };
            let threatened = threats.iter().fold(chain.stones, |all, it| all | it.chain.stones);
            match self.defended(&chain, attack, threatened).or_else(|| self.defended_twice(&chain))
            {
                Some(next) => *self = next,
                None => self.lost |= chain.stones,
            }
        }
    }

    /// After the cheapest move that saves `chain`. One on a neutral point is free, and one that
    /// saves other `threatened` stones as well spares a move.
    fn defended(&self, chain: &Chain, attack: Point, threatened: PointSet) -> Option<Endgame<'a>> {
        let neutral = self.neutral();
        let others = defences(&self.position, chain).iter().filter(|&point| point != attack);
        let saved = [attack].into_iter().chain(others).filter_map(|point| {
            let next = self.after(chain.color, point)?;
            next.is_safe(chain.color, chain.stones).then_some(())?;
            let left = next.threats(chain.color, threatened | self.round(point)).count();
            let cost = left + usize::from(!neutral.contains(point));
            let liberties = (next.position.chain(point)?.liberties - neutral).len();
            Some(((cost, left, Reverse(liberties.min(WEAK + 1))), next))
        });
        saved.min_by_key(|&(rank, _)| rank).map(|(_, next)| next)
    }

    /// After two moves that save `chain`. A player would have seen the need one move earlier.
    fn defended_twice(&self, chain: &Chain) -> Option<Endgame<'a>> {
        defences(&self.position, chain).iter().find_map(|first| {
            let half = self.after(chain.color, first)?;
            let grown = half.position.chains_in(chain.stones).next()?;
            defences(&half.position, &grown).iter().find_map(|second| {
                let next = half.after_safe(chain.color, second)?;
                next.is_safe(chain.color, chain.stones | self.round(first)).then_some(next)
            })
        })
    }
}
