//! Playing a finished game on to the bitter end, as careful players would.

use super::{
    Chain, PointSet, SearchPosition,
    shapes::{self, beside, single},
};
use crate::{Color, Move, Point, Rng, k};

pub struct Replies(pub [[Option<Point>; 1024]; 2]);
pub fn index(point: Point) -> usize { point.row() * 32 + point.col() }

pub struct Playout<'a> {
    pub position: SearchPosition,
    pub rng: Rng,
    pub wary: Option<Color>,
    pub replies: &'a Replies,
    pub moves: Vec<(Color, Option<Point>)>,
}

impl Playout<'_> {
    pub fn finish(&mut self) {
        let mut last = None;
        let mut passes = 0;
        for _ in 0..3 * self.position.size().area() {
            let color = self.position.turn();
            let ko = self.position.ko().is_some();
            last = last.and_then(|point| self.answer(point)).or_else(|| self.play_elsewhere());
            self.moves.push((color, last));
            if last.is_some() {
                passes = 0;
            } else {
                self.position.play(Move::Pass).expect("a pass is always legal");
                if !ko { passes += 1; }
                if passes == 2 {
                    break;
                }
            }
        }
    }

    fn chance(&mut self, percent: i32) -> bool {
        (self.rng.below(100) as i32) < percent
    }

    fn answer(&mut self, last: Point) -> Option<Point> {
        if self.chance(k('A', 0)) && let Some(point) = self.replies.0[self.position.turn() as usize][index(last)]
            && !self.is_eye(point) && self.try_play(point) { return Some(point); }
        if self.chance(k('B', 95)) && let Some(point) = self.answer_atari(last) { return Some(point); }
        if self.chance(k('C', 95)) && let Some(point) = self.take_vital_point(last) { return Some(point); }
        if self.chance(k('D', 80)) && let Some(point) = self.fight_for_liberties(last) { return Some(point); }
        if self.chance(k('E', 90)) && let Some(point) = self.answer_contact(last) { return Some(point); }
        if self.chance(k('F', 0)) {
            let near = PointSet::of(self.position.size(), beside(last).into_iter().chain(shapes::diagonals(last)).filter(|&it| self.position.size().contains(it) && self.position.at(it).is_none() && !self.is_eye(it)));
            return self.play_one_of(near);
        }
        None
    }

    fn none(&self) -> PointSet { PointSet::none(self.position.size()) }

    fn answer_atari(&mut self, last: Point) -> Option<Point> {
        let (own, other) = (self.position.turn(), self.position.turn().opponent());
        let (own_ataris, other_ataris) = (self.position.ataris(own), self.position.ataris(other));
        let mut captures = self.none();
        let mut escapes = self.none();
        if other_ataris.contains(last) {
            captures |= self.position.chain(last)?.liberties;
        }
        for stone in beside(last).into_iter().filter(|&it| own_ataris.contains(it)) {
            let chain = self.position.chain(stone)?;
            let attackers = chain.stones.neighbours() & other_ataris;
            captures |= attackers.flood(other_ataris).neighbours() & self.position.empty();
            for point in chain.liberties.iter() {
                if self.liberties_after(own, point) >= k('G', 2) as usize { escapes |= chain.liberties; }
            }
        }
        self.play_one_of(captures).or_else(|| self.play_one_of(escapes))
    }

    fn liberties_after(&self, color: Color, point: Point) -> usize {
        let stone = single(&self.position, point);
        let chain = stone.flood(self.position.stones(color));
        ((chain.neighbours() & self.position.empty()) - stone).len()
    }

    /// The small space that only `color` encloses round `start`.
    fn eye_space(&self, color: Color, start: Point, most: usize) -> Option<PointSet> {
        let walls = self.position.stones(color);
        let size = self.position.size();
        let mut found = [start; 16];
        let (mut len, mut done) = (1, 0);
        while done < len {
            for next in beside(found[done]) {
                if size.contains(next) && !walls.contains(next) && !found[..len].contains(&next) {
                    if len == most { return None; }
                    found[len] = next;
                    len += 1;
                }
            }
            done += 1;
        }
        (len >= 3).then(|| PointSet::of(size, found[..len].iter().copied()))
    }

    fn vital_points(&self, space: PointSet) -> PointSet {
        let mut best = self.none();
        let mut widest = 2;
        let empty = space & self.position.empty();
        for point in empty.iter() {
            let degree = shapes::degree(&space, point);
            if degree > widest { widest = degree; best = self.none(); }
            if degree == widest { best.put(point, true); }
        }
        best
    }

    fn take_vital_point(&mut self, last: Point) -> Option<Point> {
        let (own, other) = (self.position.turn(), self.position.turn().opponent());
        if let Some(space) = self.eye_space(own, last, k('H', 8) as usize)
            && let Some(point) = self.play_one_of(self.vital_points(space)) { return Some(point); }
        for start in beside(last) {
            if self.position.size().contains(start) && self.position.at(start).is_none()
                && let Some(space) = self.eye_space(other, start, k('I', 6) as usize)
                && (k('J',0)==1 || !space.meets(self.position.stones(own)))
                && let Some(point) = self.play_one_of(self.vital_points(space)) { return Some(point); }
        }
        None
    }

    fn fight_for_liberties(&mut self, last: Point) -> Option<Point> {
        let (own, other) = (self.position.turn(), self.position.turn().opponent());
        let mut moves = self.none();
        let mut seen = self.none();
        let most = k('K', 2) as usize;
        for stone in beside(last) {
            if self.position.at(stone) != Some(own) || seen.contains(stone) { continue; }
            let chain = self.position.chain(stone)?;
            seen |= chain.stones;
            let count = chain.liberties.len();
            if count < 2 || count > most { continue; }
            for point in chain.liberties.iter() {
                if self.liberties_after(own, point) > count && !self.is_eye(point) { moves.put(point, true); }
            }
            let mut attackers = chain.stones.neighbours() & self.position.stones(other);
            while let Some(attacker) = attackers.iter().next() {
                let attacker = self.position.chain(attacker)?;
                attackers -= attacker.stones;
                if attacker.liberties.len() <= count { moves |= self.attacks(&attacker); }
            }
        }
        let chain = self.position.chain(last)?;
        if chain.liberties.len() == 2 && self.chance(k('L', 100)) { moves |= self.attacks(&chain); }
        self.play_one_of(moves)
    }

    fn attacks(&self, chain: &Chain) -> PointSet {
        let gains: Vec<_> = chain.liberties.iter().map(|it| (it, self.liberties_after(chain.color, it))).collect();
        let best = gains.iter().map(|it| it.1).max().unwrap_or(0);
        let own = chain.color.opponent();
        PointSet::of(self.position.size(), gains.iter().filter(|it| it.1 == best && (gains.len() == 1 || self.liberties_after(own, it.0) >= 2)).map(|it| it.0))
    }

    fn answer_contact(&mut self, last: Point) -> Option<Point> {
        let position = &self.position;
        let near = beside(last).into_iter().chain(shapes::diagonals(last));
        let answers = near.filter(|&it| position.at(it).is_none() && shapes::is_contact_answer(position, position.turn(), it) && !self.is_eye(it)
           && (shapes::beside(it).into_iter().filter(|&n| position.size().contains(n) && position.at(n).is_none()).count() >= 2 || self.liberties_after(position.turn(), it) >= 2));
        self.play_one_of(PointSet::of(position.size(), answers))
    }

    fn is_eye(&self, point: Point) -> bool {
        let position = &self.position;
        beside(point).into_iter().all(|it| !position.size().contains(it) || position.at(it) == Some(position.turn()))
    }

    fn play_elsewhere(&mut self) -> Option<Point> {
        let own = self.position.turn();
        if self.chance(k('M', 0)) && let Some(point) = self.play_one_of(self.position.atari_liberties(own.opponent())) { return Some(point); }
        let legal = self.position.legal_points();
        let open = (!self.position.stones(own)).neighbours();
        let rescues = self.position.atari_liberties(own);
        let mut points = legal & (open | rescues);
        let mut spared = self.none();
        while let Some(mut point) = points.draw(&mut self.rng) {
            points.put(point, false);
            if k('N', 1) > 0 && let Some(space) = self.eye_space(own, point, k('O', 7) as usize) {
                let vital = self.vital_points(space);
                if !space.meets(self.position.stones(own.opponent())) || k('N', 1) == 2 {
                    point = vital.draw(&mut self.rng).unwrap_or(point);
                }
            }
            if k('P', 0) > 0 && let Some(space) = self.eye_space(own.opponent(), point, 6) {
                point = self.vital_points(space).draw(&mut self.rng).unwrap_or(point);
            }
            if k('Q', 0) & 1 > 0 && self.spoils_eye(point) { spared.put(point, true); continue; }
            if k('Q', 0) & 2 > 0 && self.wary == Some(own) && self.is_cramping(point) { continue; }
            if self.try_play(point) { return Some(point); }
        }
        if let Some(point) = self.play_one_of(spared) { return Some(point); }
        let false_eyes = (legal - open).iter().filter(|&it| self.needs_connecting(it));
        self.play_one_of(PointSet::of(self.position.size(), false_eyes))
    }

    fn is_cramping(&self, point: Point) -> bool {
        let position = &self.position;
        let own = position.turn();
        let gaps = beside(point).into_iter().filter(|&it| position.size().contains(it) && position.at(it).is_none()).count();
        if gaps >= 2 { return false; }
        let after = self.liberties_after(own, point);
        if after > 2 { return false; }
        let chains = || beside(point).into_iter().filter_map(|it| position.chain(it));
        chains().any(|it| it.color == own && it.liberties.len() > after) && !chains().any(|it| it.color != own && it.liberties.len() <= 2)
    }

    fn spoils_eye(&self, point: Point) -> bool {
        let position = &self.position;
        let own = position.turn();
        let mut gaps = 0;
        for it in beside(point) {
            if position.size().contains(it) { match position.at(it) { None => gaps += 1, Some(c) if c != own => return false, _ => {} } }
        }
        gaps == 1 && shapes::diagonals(point).into_iter().all(|it| position.at(it) != Some(own.opponent()))
    }

    fn needs_connecting(&self, eye: Point) -> bool {
        let position = &self.position;
        if !shapes::is_false_eye(position, position.turn(), eye) { return false; }
        let sides = single(position, eye).neighbours();
        sides.iter().filter_map(|it| position.chain(it)).any(|chain| chain.liberties.len() <= k('R', 2) as usize && !(sides - chain.stones).is_empty())
    }

    fn play_one_of(&mut self, mut points: PointSet) -> Option<Point> {
        while !points.is_empty() {
            let point = points.draw(&mut self.rng)?;
            if self.try_play(point) { return Some(point); }
            points.put(point, false);
        }
        None
    }

    fn try_play(&mut self, point: Point) -> bool {
        let own = self.position.turn();
        let mut next = self.position;
        let Ok(captures) = next.play(point.into()) else { return false };
        if next.ataris(own).contains(point) && captures.captured == 0 {
            let chain = next.chain(point).expect("the stone was just played");
            if self.wary == Some(own) { return false; }
            if chain.stones.len() > 1 {
                if !shapes::is_killing_shape(&chain.stones) { return false; }
                let mut walls = chain.stones.neighbours() & next.stones(own.opponent());
                let (mut least, mut most) = (99, 0);
                while let Some(stone) = walls.iter().next() {
                    let wall = next.chain(stone).expect("a stone");
                    walls -= wall.stones;
                    least = least.min(wall.liberties.len()); most = most.max(wall.liberties.len());
                }
                if most > k('S', 2) as usize || least > k('T', 2) as usize { return false; }
            }
        } else if next.ataris(own).contains(point) && captures.captured == 1 && k('U', 1) == 1 {
            let chain = next.chain(point).expect("the stone was just played");
            if chain.stones.len() > 1 && !self.position.ataris(own).meets(chain.stones) { return false; }
        }
        self.position = next;
        true
    }
}
