//! The rules of a Go move, for a game in each lane.
//!
//! Finding every legal point would need every chain's liberties. So a game draws from its
//! *candidates*, which include all the legal points, and a move that proves illegal is barred and
//! drawn again. That is still a uniform draw from the legal ones.

use fearless_simd::prelude::*;

use super::sets::{Lanes, Links, Sets, all_zero, where_zero};

/// What is the same in every game.
pub(super) struct Setting<S: Simd, const WORDS: usize, const STRIDE: u32> {
    pub area: Sets<S, WORDS, STRIDE>,
    pub edge: Sets<S, WORDS, STRIDE>,
    /// All ones if suicide of several stones is allowed.
    pub suicide: Lanes<S>,
}

/// Boards, each as its player to move sees it.
#[derive(Clone, Copy)]
pub(super) struct Boards<T> {
    pub own: T,
    pub other: T,
    /// The ko, and the points that have been refused in this turn.
    pub barred: T,
}

impl<S: Simd, const WORDS: usize, const STRIDE: u32> Boards<Sets<S, WORDS, STRIDE>> {
    /// The empty points that are not the mover's eyes, less some that are illegal.
    #[inline(always)]
    pub fn candidates(&self, setting: &Setting<S, WORDS, STRIDE>) -> Sets<S, WORDS, STRIDE> {
        let Boards { own, other, barred } = *self;
        let empty = setting.area - (own | other);

        // An eye is false if the opponent holds two of its diagonals, or one at the edge.
        let (one, both) = (other.left() | other.right(), other.left() & other.right());
        let (below, above) = (one.up(), one.down());
        let false_eyes =
            both.up() | both.down() | (below & above) | (setting.edge & (below | above));
        let candidates = (empty - barred) & ((empty | other).neighbours() | false_eyes);

        // Late in a game most of what is left are the opponent's eyes, which are worth sifting.
        let roomy = (empty | own).neighbours();
        if all_zero::<S>((candidates - roomy).folded()) {
            return candidates;
        }
        candidates & (roomy | (other - self.surely_safe(empty)).neighbours())
    }

    /// Most of the opponent's stones whose chain has two liberties or more, and no others.
    #[inline(always)]
    fn surely_safe(&self, empty: Sets<S, WORDS, STRIDE>) -> Sets<S, WORDS, STRIDE> {
        let (left, right, up, down) = (empty.left(), empty.right(), empty.up(), empty.down());
        let two_liberties = (left & right) | (up & down) | ((left | right) & (up | down));
        // Neighbours share no liberty, so two neighbours that each have one make two.
        let breathing = (left | right | up | down) & self.other;
        let pairs = breathing & (breathing.right() | breathing.down());
        let mut safe = (two_liberties & self.other) | pairs;
        let links = Links::among(self.other);
        for _ in 0..SPREADS {
            links.spread(&mut safe);
        }
        safe
    }

    /// Plays each game's `stone`, or passes where it has none. Gives all ones for the games whose
    /// move was suicide: those only bar the point.
    #[inline(always)]
    pub fn play(
        &mut self,
        stone: Sets<S, WORDS, STRIDE>,
        setting: &Setting<S, WORDS, STRIDE>,
    ) -> Lanes<S> {
        let (own, other) = (self.own | stone, self.other);
        let empty = setting.area - (own | other);
        let breathing = empty.neighbours();
        let beside = stone.neighbours() & other;
        let doubtful = (stone | beside) - breathing;
        if all_zero::<S>(doubtful.folded()) {
            *self = Boards { own: other, other: own, barred: doubtful };
            return doubtful.0[0];
        }

        // Life spreads from the liberties, until it has reached the doubtful stones or can go no
        // further. A lone stone need not wait for that.
        let links = Links::among(own).and(Links::among(other));
        let waiting = doubtful & links.stones();
        let mut alive = breathing;
        let all_reached = loop {
            let before = alive;
            links.spread(&mut alive);
            let all_reached = where_zero::<S>((waiting - alive).folded());
            if all_zero::<S>((alive ^ before).folded() & !all_reached) {
                break all_reached;
            }
        };
        let lone = doubtful - waiting;
        let dead = lone | ((own | other) - alive).only_in(!all_reached);

        let captured = dead & other;
        let is_suicide = where_zero::<S>(captured.folded()) & !where_zero::<S>(dead.folded());
        let is_lone = !where_zero::<S>((lone & stone).folded());
        let is_refused = is_suicide & (is_lone | !setting.suicide);
        let ko = captured.only_in(is_lone & captured.at_most_one());

        let next_own = other - captured;
        let next_other = own - dead.only_in(is_suicide);
        *self = Boards {
            own: next_own ^ (next_own ^ self.own).only_in(is_refused),
            other: next_other ^ (next_other ^ other).only_in(is_refused),
            barred: ko | (self.barred | stone).only_in(is_refused),
        };
        is_refused
    }

    /// The area of the player to move, and the other's.
    #[inline(always)]
    pub fn areas(&self, setting: &Setting<S, WORDS, STRIDE>) -> [Sets<S, WORDS, STRIDE>; 2] {
        let empty = setting.area - (self.own | self.other);
        let mut reached = [self.own, self.other];
        for points in &mut reached {
            loop {
                let new = points.neighbours() & (empty - *points);
                if all_zero::<S>(new.folded()) {
                    break;
                }
                *points = *points | new;
            }
        }
        [reached[0] - reached[1], reached[1] - reached[0]]
    }
}

/// How far safety is followed. The games of a seed depend on it, so it can never change.
const SPREADS: usize = 2;
