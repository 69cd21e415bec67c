//! Reading out whether living stones can be captured, once they have few liberties.

use std::{
    cell::{Cell, RefCell},
    collections::HashMap,
};

use crate::{
    Color, Move, Point,
    go::{AtariPosition, Chain, PointSet},
};

/// The most liberties of a chain that is worth attacking.
pub(super) const WEAK: usize = 3;
/// The attacker's moves in a line. All but one must be ataris.
const ATTACKS: usize = 6;
/// The attacking moves that are tried against one chain, and in all. After that an attack fails.
const TRIES: usize = 3_000;
const ALL_TRIES: usize = 500_000;

/// Reads fights, and remembers them by the stones round each chain: most moves change nothing for
/// most chains.
#[derive(Default)]
pub(super) struct Tactics {
    known: RefCell<HashMap<[PointSet; 4], Option<Point>>>,
    tried: Cell<usize>,
}

impl Tactics {
    /// A move with which the opponent starts a fight at `chain` and captures one of the `targets`.
    pub fn attack(
        &self,
        position: &AtariPosition,
        targets: PointSet,
        chain: &Chain,
    ) -> Option<Point> {
        let empty = position.empty();
        let room = chain.liberties | (chain.liberties.neighbours() & empty);
        let mut zone = room | (chain.stones | room).neighbours();
        for near in position.chains_in(zone - empty).filter(|it| it.liberties.len() <= WEAK + 1) {
            zone |= near.liberties | near.liberties.neighbours();
        }
        let black = position.stones(Color::Black);
        let key = [chain.stones, zone & empty, zone & black, zone & targets];

        *self.known.borrow_mut().entry(key).or_insert_with(|| {
            let tries = TRIES.min(ALL_TRIES - self.tried.get());
            let mut fight = Fight { attacker: chain.color.opponent(), targets, tries };
            let mut position = *position;
            position.set_turn(fight.attacker);
            let attack = [false, true].into_iter().find_map(|may_prepare| {
                fight.win(&Variation {
                    position,
                    near: chain.stones,
                    attacks: ATTACKS,
                    may_prepare,
                })
            });
            self.tried.set(self.tried.get() + tries - fight.tries);
            attack
        })
    }
}

/// One line of play.
#[derive(Clone, Copy)]
struct Variation {
    position: AtariPosition,
    /// The first chain, the moves, and the points beside them.
    near: PointSet,
    attacks: usize,
    /// Whether the attacker still has the move that is no atari.
    may_prepare: bool,
}

impl Variation {
    fn after(&self, point: Point) -> Option<Variation> {
        let mut next = *self;
        next.position.play(point.into()).ok()?;
        next.near |= PointSet::round(self.position.size(), point);
        Some(next)
    }

    /// The chains of `color` in the fight.
    fn chains(&self, color: Color) -> impl Iterator<Item = Chain> {
        let touched = self.near | (self.near & self.position.empty()).neighbours();
        self.position.chains_in(touched & self.position.stones(color))
    }

    /// The move that takes `chain`, unless that is a snapback.
    fn capture(&self, chain: &Chain) -> Option<Point> {
        let point = chain.liberties.iter().next().filter(|_| chain.liberties.len() == 1)?;
        let mut next = self.position;
        let captured = next.play(point.into()).ok()?.captured as usize;
        let taker = next.chain(point)?;
        (taker.liberties.len() > 1 || taker.stones.len() <= captured).then_some(point)
    }
}

struct Fight {
    attacker: Color,
    /// The stones that the defender must not lose.
    targets: PointSet,
    tries: usize,
}

impl Fight {
    /// The attacker's winning move.
    fn win(&mut self, line: &Variation) -> Option<Point> {
        let position = &line.position;
        let none = PointSet::none(position.size());
        let [mut forcing, mut quiet] = [none; 2];
        for chain in line.chains(self.attacker.opponent()) {
            let is_target = chain.stones.meets(self.targets);
            if is_target && let Some(capture) = line.capture(&chain) {
                return Some(capture);
            }
            match (chain.liberties.len(), is_target) {
                (1, _) => forcing |= chain.liberties,
                (2, true) => {
                    forcing |= chain.liberties;
                    quiet |= chain.liberties.neighbours() & position.empty();
                    let in_atari = chain.stones.neighbours() & position.ataris(self.attacker);
                    quiet |= rescues(position, in_atari);
                }
                (2, false) | (WEAK, true) => quiet |= chain.liberties,
                _ => {}
            }
        }
        let attacks = line.attacks.checked_sub(1)?;
        let quiet = if line.may_prepare { quiet - forcing } else { none };
        forcing.iter().chain(quiet.iter()).find(|&point| {
            let Some(next) = line.after(point).filter(|_| self.tries > 0) else { return false };
            self.tries -= 1;
            let may_prepare = line.may_prepare && !quiet.contains(point);
            !self.holds(&Variation { attacks, may_prepare, ..next }, point)
        })
    }

    /// Whether the defender has an answer to the attacker's `last` move.
    fn holds(&mut self, line: &Variation, last: Point) -> bool {
        let position = &line.position;
        let none = PointSet::none(position.size());
        let mut passed = *line;
        passed.position.play(Move::Pass).expect("a pass is always legal");
        let own = line.chains(self.attacker.opponent());
        let weak: Vec<_> = own.filter(|it| it.liberties.len() <= WEAK).collect();
        let is_urgent = |it: &&Chain| it.stones.meets(self.targets) && passed.capture(it).is_some();
        if let Some(chain) = weak.iter().find(is_urgent) {
            let captures = rescues(position, chain.stones) - chain.liberties;
            return self.holds_with(line, captures) || self.holds_with(line, chain.liberties);
        }

        // The likeliest answers come first: against the stone just played, and at its threat.
        let liberties = position.chain(last).map_or(none, |it| it.liberties);
        let counters = if liberties.len() <= 2 { liberties } else { none };
        if self.holds_with(line, counters) {
            return true;
        }
        let Some(threat) = self.win(&passed) else { return true };
        let threat = PointSet::of(position.size(), [threat]) - counters;
        let rest = weak.iter().fold(liberties & line.near, |all, it| all | defences(position, it));
        self.holds_with(line, threat) || self.holds_with(line, rest - counters - threat)
    }

    fn holds_with(&mut self, line: &Variation, answers: PointSet) -> bool {
        answers.iter().filter_map(|point| line.after(point)).any(|next| self.win(&next).is_none())
    }
}

/// The moves that get `stones` out of atari: running, and taking a neighbour.
fn rescues(position: &AtariPosition, stones: PointSet) -> PointSet {
    let mut points = PointSet::none(position.size());
    for chain in position.chains_in(stones) {
        let prey = position.ataris(chain.color.opponent());
        points |= chain.liberties | (chain.stones.neighbours() & prey).flood(prey).neighbours();
    }
    points & position.empty()
}

/// The moves that may help a weak chain: on and beside its liberties, and against weak neighbours.
pub(super) fn defences(position: &AtariPosition, chain: &Chain) -> PointSet {
    let opposing = chain.stones.neighbours() & position.stones(chain.color.opponent());
    let is_weak = |other: &Chain| other.liberties.len() <= chain.liberties.len() + 1;
    let near = chain.liberties | (chain.liberties.neighbours() & position.empty());
    position.chains_in(opposing).filter(is_weak).fold(near, |all, other| all | other.liberties)
}
