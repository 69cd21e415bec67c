//! The rules of a Go move, for a game in each lane.
//!
//! Finding every legal point would need every chain's liberties. So a game draws from its
//! *candidates*, which include all the legal points, and a move that proves illegal is barred and
//! drawn again. That is still a uniform draw from the legal ones.
//!
//! While there is room, every empty point is a candidate, and the mover's own eyes are barred in the
//! same way. Only on a crowded board is it cheaper to sift the candidates first.

use fearless_simd::prelude::*;

use super::sets::{Lanes, Links, Sets, all_zero, where_zero};
use crate::go::board::shifts::{Shifts, areas, beside_several, false_eyes};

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
    /// The empty points that are not barred. For the games that are `crowded`, they lack the mover's
    /// eyes and most of the opponent's too.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub fn candidates(
        &self,
        crowded: Lanes<S>,
        setting: &Setting<S, WORDS, STRIDE>,
    ) -> Sets<S, WORDS, STRIDE> {
        let Boards { own, other, barred } = *self;
        let empty = setting.area - (own | other);
        if all_zero::<S>(crowded) {
            return empty - barred;
        }
        let no_eye = (empty | other).neighbours() | false_eyes(other, setting.edge);
        let may_live = (empty | own | (other - self.surely_safe(empty))).neighbours();
        (empty - barred) & ((no_eye & may_live) | Sets([!crowded; WORDS]))
    }

    /// Most of the opponent's stones whose chain has two liberties or more, and no others.
    #[cfg_attr(not(debug_assertions), inline(always))]
    fn surely_safe(&self, empty: Sets<S, WORDS, STRIDE>) -> Sets<S, WORDS, STRIDE> {
        // Neighbours share no liberty, so two neighbours that each have one make two.
        let with_liberty = empty.neighbours() & self.other;
        let pairs = with_liberty & (with_liberty.right() | with_liberty.down());
        let mut safe = (beside_several(empty) & self.other) | pairs;
        let links = Links::among(self.other);
        for _ in 0..SPREADS {
            links.spread(&mut safe);
        }
        safe
    }

    /// Plays each game's `stone`, or passes where it has none. Gives all ones for the games whose
    /// move was suicide or filled an eye: those only bar the point.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub fn play(
        &mut self,
        stone: Sets<S, WORDS, STRIDE>,
        crowded: Lanes<S>,
        setting: &Setting<S, WORDS, STRIDE>,
    ) -> Lanes<S> {
        let own = self.own | stone;
        let other = self.other;
        let empty = setting.area - (own | other);
        let beside_empty = empty.neighbours();
        let around = stone.neighbours();
        let doubtful = (stone | (around & other)) - beside_empty;
        if doubtful.is_empty() {
            // Nothing is barred and nothing is refused, and `doubtful` is nothing.
            *self = Boards { own: other, other: own, barred: doubtful };
            return doubtful.0[0];
        }

        // A pass has nothing around it either, and on a crowded board an eye is never drawn.
        let is_enclosed = where_zero::<S>((around & (empty | other)).folded());
        let mut is_eye = is_enclosed & !where_zero::<S>(stone.folded()) & !crowded;
        if !all_zero::<S>(is_eye) {
            is_eye &= where_zero::<S>((stone & false_eyes(other, setting.edge)).folded());
        }

        // Life spreads from the liberties, until it has reached the doubtful stones or can go no
        // further. A lone stone need not wait for that.
        let links = Links::among(own).and(Links::among(other));
        let waiting = doubtful & links.stones();
        let mut alive = beside_empty;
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
        let is_refused = is_eye | (is_suicide & (is_lone | !setting.suicide));
        let ko = captured.only_in(is_lone & captured.at_most_one());

        let next_own = other - captured;
        let next_other = own - dead.only_in(is_suicide);
        // `a ^ (a ^ b).only_in(lanes)` is `b` in those lanes, and `a` in the others.
        *self = Boards {
            own: next_own ^ (next_own ^ self.own).only_in(is_refused),
            other: next_other ^ (next_other ^ other).only_in(is_refused),
            barred: ko | (self.barred | stone).only_in(is_refused),
        };
        is_refused
    }

    /// The area of the player to move, and the other's.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub fn areas(&self, setting: &Setting<S, WORDS, STRIDE>) -> [Sets<S, WORDS, STRIDE>; 2] {
        let empty = setting.area - (self.own | self.other);
        areas(self.own, self.other, empty)
    }
}

/// How far safety is followed. The games of a seed depend on it, so it can never change.
const SPREADS: usize = 2;
