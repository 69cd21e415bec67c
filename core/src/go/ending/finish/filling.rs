//! Filling the neutral points in turn, in an order that players might choose.

use super::endgame::Endgame;
use crate::{Color, Point, Rng, go::PointSet};

// What makes a point urgent. The weights were tuned on professional games.
/// It touches the opponent. Other points may yet turn out to be territory.
const IN_CONTACT: usize = 400;
/// For each point that a stone there costs the opponent, and that theirs would cost the mover.
/// A neutral point that would become the opponent's is a loss too.
const PER_GAIN: usize = 200;
const PER_LOSS: usize = 100;
/// For each of the opponent's chains that a stone there strands, and each that theirs would.
const PER_STRANDING: usize = 250;
const PER_STRANDED: usize = 100;
/// The opponent's stone there would cut a group off from its eyes.
const CUTS: usize = 1000;
/// It answers the last move. Neutral points often come in pairs, of which each player needs one.
const ANSWERS: usize = 50;
/// It connects a chain that will be short of liberties.
const JOINS: usize = 30;
/// It keeps the opponent from pushing further.
const BLOCKS: usize = 20;
/// The most that is added at random, so that the orders differ.
const CHANCE: usize = 10;

/// A chain with no more liberties than this, neutral points aside, will be short of them.
const FEW_LIBERTIES: usize = 2;
/// A group with less space than this is not sure to live by itself.
const ROOM_TO_LIVE: usize = 8;

impl<'a> Endgame<'a> {
    /// Plays until no neutral point is left but those of the `seki`, and no living stone is in danger.
    pub fn fill(&mut self, mut turn: Color, seki: PointSet, rng: &mut Rng) {
        let all = PointSet::all(self.position.size());
        loop {
            self.secure(turn, all);
            self.secure(turn.opponent(), all);
            let played = self.moves.len();
            while let Some(next) = [turn, turn.opponent()]
                .into_iter()
                .find_map(|color| self.after_most_urgent(color, rng))
            {
                *self = next;
                turn = self.position.turn();
            }
            if self.moves.len() == played {
                let Some(next) = self.after_awkward(seki) else { return };
                *self = next;
            }
        }
    }

    /// The moves since `earlier` that `color` had to make in its own territory.
    fn cost(&self, earlier: &Endgame, color: Color, neutral: PointSet) -> usize {
        let moves = self.moves[earlier.moves.len()..].iter();
        moves.filter(|&&(mover, point)| mover == color && !neutral.contains(point)).count()
    }

    /// After a safe move and the answers that it forces, with what those cost the opponent.
    fn filled(
        &self,
        color: Color,
        point: Point,
        neutral: PointSet,
    ) -> Option<(Endgame<'a>, usize)> {
        let mut next = self.after_safe(color, point)?;
        next.secure(color.opponent(), self.round(point));
        let cost = next.cost(self, color.opponent(), neutral) + (next.lost - self.lost).len();
        Some((next, cost))
    }

    fn after_most_urgent(&self, color: Color, rng: &mut Rng) -> Option<Endgame<'a>> {
        let neutral = self.neutral();
        let own = self.living(color).neighbours();
        let other = self.living(color.opponent()).neighbours();
        let blocks = own & other & (neutral - other).neighbours();
        let needy = |stones| {
            self.position
                .chains_in(stones)
                .filter(move |it| (it.liberties - neutral).len() <= FEW_LIBERTIES)
        };
        let answers = self.moves.last().map_or(neutral, |&(_, last)| {
            let round = self.round(last);
            needy(round - self.position.empty()).fold(round, |all, it| all | it.liberties)
        });

        let open = neutral & self.position.empty() & (own | other);
        let moves = open.iter().filter_map(|point| {
            let (next, gain) = self.filled(color, point, neutral)?;
            let theirs = self.filled(color.opponent(), point, neutral);
            let loss = theirs.map(|(next, cost)| cost + next.shut_out(color, neutral).len());
            let friends = self.round(point) & self.living(color);
            let joins = self.position.chains_in(friends).count() > 1 && needy(friends).count() > 0;
            let reasons = [
                (IN_CONTACT, other.contains(point).into()),
                (PER_GAIN, gain),
                (PER_LOSS, loss.unwrap_or(0)),
                (PER_STRANDING, self.stranded(color.opponent(), point, neutral)),
                (PER_STRANDED, self.stranded(color, point, neutral)),
                (CUTS, (loss.is_some() && self.is_cut_at(color, point, neutral)).into()),
                (ANSWERS, answers.contains(point).into()),
                (JOINS, joins.into()),
                (BLOCKS, blocks.contains(point).into()),
            ];
            let urgency: usize = reasons.iter().map(|(weight, times)| weight * times).sum();
            Some((urgency + rng.below(CHANCE), next))
        });
        moves.max_by_key(|&(urgency, _)| urgency).map(|(_, next)| next)
    }

    /// The points that were `neutral`, and that `color` can no longer get to.
    fn shut_out(&self, color: Color, neutral: PointSet) -> PointSet {
        let open = neutral & self.position.empty();
        open - self.living(color).flood(open)
    }

    /// How many more parts of `color` end in atari if it loses `point`, even with every other
    /// neutral point to connect on. Each costs a move in the end, though none is in danger yet.
    fn stranded(&self, color: Color, point: Point, neutral: PointSet) -> usize {
        let living = self.living(color);
        let inside = (self.position.empty() | self.dead) - neutral;
        let stone = PointSet::of(neutral.size(), [point]);
        let whole = stone.flood(living | (neutral & self.position.empty()));
        let is_short = |it: &PointSet| it.meets(living) && (it.neighbours() & inside).len() <= 1;
        (whole - stone).parts().filter(is_short).count().saturating_sub(is_short(&whole).into())
    }

    /// Whether losing `point` would split a group of `color`, and leave a part without room to live.
    fn is_cut_at(&self, color: Color, point: Point, neutral: PointSet) -> bool {
        let living = self.living(color);
        let space = living.flood(self.position.empty() | self.dead) - living - neutral;
        let stone = PointSet::of(neutral.size(), [point]);
        let group = stone.flood(living | space | (neutral & living.neighbours())) - stone;
        let parts: Vec<_> = group.parts().filter(|it| it.meets(living)).collect();
        parts.len() > 1 && parts.iter().any(|&it| (it & space).len() < ROOM_TO_LIVE)
    }

    /// After filling a point that neither player can take without a move of preparation. It falls
    /// to the one whom it costs less, and stays open if it costs both the same.
    fn after_awkward(&self, seki: PointSet) -> Option<Endgame<'a>> {
        let neutral = self.neutral();
        let prepared = |color: Color, point| {
            let mut next = self.after(color, point)?;
            next.secure(color, self.round(point));
            next.moves[self.moves.len()..].rotate_left(1);
            next.secure(color.opponent(), self.round(point));
            let [own, other] = [color, color.opponent()].map(|it| next.cost(self, it, neutral));
            let cost = own as isize - other as isize;
            (next.lost == self.lost && cost <= 1).then_some((cost, next))
        };
        let cheaper = |point| match Color::BOTH.map(|color| prepared(color, point)) {
            [Some((black, _)), Some((white, _))] if black == white && black != 0 => None,
            both => both.into_iter().flatten().min_by_key(|&(cost, _)| cost),
        };
        let open = (neutral & self.position.empty()) - seki.neighbours();
        open.iter().filter_map(cheaper).min_by_key(|&(cost, _)| cost).map(|(_, next)| next)
    }

    /// Does without each defensive move since `start`, and each pair of them, where fewer will do
    /// on the full board. A player who sees two needs coming meets both with one move.
    pub fn economise(&mut self, start: &Endgame<'a>) {
        let neutral = start.neutral();
        let since = start.moves.len();
        let inside: Vec<_> = self.moves[since..]
            .iter()
            .copied()
            .filter(|&(_, point)| !neutral.contains(point))
            .collect();
        for (index, first @ &(color, _)) in inside.iter().enumerate() {
            for second in inside[index..].iter().filter(|&&(mover, _)| mover == color) {
                let mut kept = self.moves[since..].iter().filter(|&it| it != first && it != second);
                let rest = kept
                    .try_fold(start.clone(), |board, &(mover, point)| board.after(mover, point));
                let Some(mut rest) = rest else { continue };
                rest.lost = self.lost;
                rest.secure(color, PointSet::all(neutral.size()));
                if rest.moves.len() < self.moves.len() && rest.lost == self.lost {
                    *self = rest;
                }
            }
        }
    }
}
