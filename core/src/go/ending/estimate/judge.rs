//! From the trials to the dead stones, the sekis and the doubts.
//!
//! The thresholds are in the percent of [`Trials::hold`], and were tuned on finished games.

use super::{
    bent_four::{self, BentFour},
    trials::Trials,
};
use crate::{
    Color, Point,
    go::{Chain, PointSet, Position, ending::territory},
};

/// The trials of each series: at first, and if any chain is then not clear.
const FEW: i32 = 12;
const MANY: i32 = 48;
/// The trials of each series if a large group is mostly captured, but not clearly.
const MOST: i32 = 144;
/// The stones of a group whose fate decides a game.
const LARGE_GROUP: usize = 12;
/// A hold that needs no more trials.
const CLEAR: i32 = 75;
/// Stones with a hold in this range are judged by how the board looks without them too.
const WEAK: std::ops::Range<i32> = -30..60;
/// What each neutral point that their death would do away with counts against them.
const PER_NEUTRAL_POINT: i32 = 10;
/// A living group may well border one neutral point for so many stones. Those count for nothing.
const STONES_PER_NEUTRAL_POINT: i32 = 4;
/// A hold that is reported as doubtful.
const DOUBTFUL: std::ops::Range<i32> = -45..55;
/// So many neutral points in one place mean that the game is not finished.
const OPEN_POINTS: usize = 10;
/// A point whose mean owner is nearer to 0 than this is nobody's yet.
const CONTESTED: f32 = 0.5;

pub(super) struct Judge<'a> {
    position: &'a Position,
    chains: Vec<Chain>,
    trials: Trials,
    /// The stones that cannot be captured, and the spaces between them, for each colour.
    certain: [PointSet; 2],
    pub dead: PointSet,
}

impl Judge<'_> {
    pub fn new(position: &Position) -> Judge<'_> {
        let certain = Color::BOTH.map(|color| {
            let pass_alive = position.pass_alive(color);
            pass_alive.stones | pass_alive.territory
        });
        let mut judge = Judge {
            position,
            chains: position.chains().collect(),
            trials: Trials::new(position),
            certain,
            dead: PointSet::none(position.size()),
        };
        judge.trials.extend_to(FEW);
        if !judge.stones_where(|chain| judge.hold(chain).abs() < CLEAR).is_empty() {
            judge.trials.extend_to(MANY);
        }
        if !judge.large_and_unclear().is_empty() {
            judge.trials.extend_to(MOST);
        }
        judge.dead = judge.stones_where(|chain| judge.hold(chain) < 0);
        if !judge.is_most_of_the_board(judge.open()) {
            judge.settle_weak_groups();
        }
        judge
    }

    fn hold(&self, chain: &Chain) -> i32 {
        if chain.stones.meets(self.certain[chain.color as usize]) {
            100
        } else if chain.stones.meets(self.certain[chain.color.opponent() as usize]) {
            -100
        } else {
            self.trials.hold(chain.color, chain.stones)
        }
    }

    fn stones_where(&self, is_chosen: impl Fn(&Chain) -> bool) -> PointSet {
        let chosen = self.chains.iter().filter(|chain| is_chosen(chain));
        chosen.fold(PointSet::none(self.position.size()), |all, chain| all | chain.stones)
    }

    /// These stones, gathered by colour and by the liberties that they share.
    fn groups(&self, stones: PointSet) -> impl Iterator<Item = (Color, PointSet)> {
        Color::BOTH.into_iter().flat_map(move |color| {
            let stones = stones & self.position.stones(color);
            let with_liberties = stones | (stones.neighbours() & self.position.empty());
            with_liberties.parts().map(move |group| (color, group & stones))
        })
    }

    /// The large groups that most trials capture, but not nearly all. A long chain gives random
    /// players many chances to go wrong, so such a group may well be alive.
    fn large_and_unclear(&self) -> PointSet {
        let unclear = self.stones_where(|chain| (-CLEAR..0).contains(&self.hold(chain)));
        let large = self.groups(unclear).filter(|(_, stones)| stones.len() >= LARGE_GROUP);
        large.fold(PointSet::none(unclear.size()), |all, (_, stones)| all | stones)
    }

    /// Where the trials are split, a group lives if its hold outweighs what else speaks against it.
    fn settle_weak_groups(&mut self) {
        let weak = self.stones_where(|chain| WEAK.contains(&self.hold(chain)));
        let mut groups: Vec<_> = self.groups(weak).collect();
        groups.sort_by_key(|&(color, stones)| self.trials.hold(color, stones));

        for (color, stones) in groups {
            let hold = self.trials.hold(color, stones);
            let is_dead = match self.rival_hold(color, stones) {
                Some(rival) => hold <= rival,
                None => hold < self.untidiness(stones),
            };
            if is_dead && !self.trials.ends_in_seki(color, stones) {
                self.dead |= stones;
            } else {
                self.dead -= stones;
            }
        }
    }

    /// Players close their borders before they stop. So it counts against `stones` if their life
    /// would leave many points neutral, and for them if their death would.
    fn untidiness(&self, stones: PointSet) -> i32 {
        let neutral = |dead| territory::neutral(self.position, dead).len() as i32;
        let against =
            PER_NEUTRAL_POINT * (neutral(self.dead - stones) - neutral(self.dead | stones));
        let excused = PER_NEUTRAL_POINT * stones.len() as i32 / STONES_PER_NEUTRAL_POINT;
        against - against.clamp(0, excused)
    }

    /// The hold of the weak group that `stones` are in a race with. Neither has two eyes, and they
    /// share no liberty to make a seki of, so only one of them lives.
    fn rival_hold(&self, color: Color, stones: PointSet) -> Option<i32> {
        let dead = self.dead - stones;
        let eyeless = |color| territory::uncounted(self.position, dead, color).seki;
        let others = eyeless(color.opponent());
        let living = self.position.stones(color.opponent()) - dead;
        let rival = (stones.neighbours() & living & others).flood(others) & living;
        let is_race = !rival.is_empty()
            && !(stones.neighbours() & self.position.empty()).meets(rival.neighbours())
            && (stones - eyeless(color)).is_empty();
        is_race.then(|| self.trials.hold(color.opponent(), rival)).filter(|it| WEAK.contains(it))
    }

    /// Takes each bent four in the corner as dead, unless what holds it in is itself in a seki.
    pub fn rule_on_bent_fours(&mut self) {
        for BentFour { attacker, space, group } in bent_four::find(self.position, self.dead) {
            let outside = (group.neighbours() - space) & self.position.stones(attacker);
            let is_weak = |chain: &Chain| {
                chain.stones.meets(outside) && self.trials.ends_in_seki(attacker, chain.stones)
            };
            // If the trials mostly take the three stones, the group has found a second eye.
            let is_standing = !space.meets(self.dead);
            if is_standing && !outside.is_empty() && self.stones_where(is_weak).is_empty() {
                self.dead |= group;
                self.certain[attacker as usize] |= space | group;
            }
        }
    }

    /// The groups that lack two eyes by their shape, with their spaces.
    fn short_of_eyes(&self, color: Color) -> PointSet {
        territory::uncounted(self.position, self.dead, color).seki - self.certain[color as usize]
    }

    /// The groups that lack two eyes, and that the trials leave standing in seki.
    pub fn seki(&self) -> PointSet {
        let standing =
            self.stones_where(|chain| self.trials.ends_in_seki(chain.color, chain.stones));
        // The other side of a seki may have been freed in the trials, by a sacrifice.
        let standing = standing | (standing.neighbours() & self.position.empty()).neighbours();
        let of = |color| {
            let living = self.position.stones(color) - self.dead;
            let groups = self.short_of_eyes(color);
            (standing & living & groups).flood(groups) & living
        };
        of(Color::Black) | of(Color::White)
    }

    /// The parts of the board that are still to be played out: those with many neutral points, and one
    /// that is most of the board and that the trials share out evenly.
    pub fn open(&self) -> PointSet {
        let neutral = territory::neutral(self.position, self.dead);
        let is_open = |&part: &PointSet| {
            if part.meets(neutral) {
                return part.len() >= OPEN_POINTS;
            }
            let is_contested = |&point: &Point| self.trials.owner(point).abs() < CONTESTED;
            self.is_most_of_the_board(part)
                && 2 * part.iter().filter(is_contested).count() > part.len()
        };
        let parts = (self.position.empty() | self.dead).parts().filter(is_open);
        parts.fold(PointSet::none(self.position.size()), |all, part| all | part)
    }

    fn is_most_of_the_board(&self, points: PointSet) -> bool {
        2 * points.len() > self.position.size().area()
    }

    /// The chains that the trials are split on, that live with neither two eyes nor a `seki`, or that
    /// border on the `open` parts.
    pub fn doubtful(&self, seki: PointSet, open: PointSet) -> PointSet {
        let unexplained = Color::BOTH.map(|color| self.short_of_eyes(color) - self.dead - seki);
        let large = self.large_and_unclear();
        self.stones_where(|chain| {
            let hold = self.hold(chain);
            let is_certain = chain.stones.meets(self.certain[0] | self.certain[1]);
            let is_overruled = chain.stones.meets(self.dead) != (hold < 0);
            !is_certain
                && (DOUBTFUL.contains(&hold)
                    || is_overruled
                    || chain.stones.meets(large)
                    || chain.stones.meets(unexplained[chain.color as usize])
                    || chain.liberties.meets(open))
        })
    }

    /// The owner of each point, row by row: half by the trials, and half by the judgement where that
    /// gives the point to somebody. So no stone leans against its own verdict.
    pub fn owners(&self, open: PointSet) -> Vec<f32> {
        let free = self.position.empty() | self.dead;
        let neutral = territory::neutral(self.position, self.dead);
        let held = Color::BOTH
            .map(|color| (self.position.stones(color) - self.dead).flood(free) - neutral);
        let holder = |sets: &[PointSet; 2], point| {
            let color = Color::BOTH.into_iter().find(|&color| sets[color as usize].contains(point));
            color.map(|color| f32::from(color.sign()))
        };
        let owner = |point| {
            let judged = match self.position.at(point) {
                Some(color) if self.dead.contains(point) => Some(-f32::from(color.sign())),
                _ => holder(&held, point).filter(|_| !open.contains(point)),
            };
            let tried = self.trials.owner(point);
            holder(&self.certain, point)
                .or(judged.map(|sign| (sign + tried) / 2.0))
                .unwrap_or(tried)
        };
        self.position.size().points().map(owner).collect()
    }
}
