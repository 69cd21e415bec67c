//! Handicap stones.

use super::Edit;
use crate::{
    Color, Error, IllegalMove, Move, Point, Size,
    go::{Game, Komi, PointSet, Position},
};

/// How far the placing of a declared handicap has come.
#[derive(Clone, Copy, Default)]
pub(crate) struct HandicapPlacing {
    /// The stones that Black has yet to place.
    pub left: u16,
    /// Those that Black gave up, by passing and letting White play.
    forgone: u16,
}

impl HandicapPlacing {
    pub fn of(left: u16) -> HandicapPlacing {
        HandicapPlacing { left, forgone: 0 }
    }

    /// Notes a move, and tells whether Black then moves again.
    #[inline]
    pub fn keeps_turn_after(&mut self, color: Color, mv: Move) -> bool {
        if self.left == 0 || mv == Move::Pass {
            return false;
        }
        match color {
            Color::Black => self.left -= 1,
            Color::White => self.forgone = std::mem::take(&mut self.left),
        }
        self.left > 0
    }

    /// Notes a setup that has led to `position`, in a game with this `handicap`.
    pub fn after_setup(mut self, position: &Position, handicap: usize) -> HandicapPlacing {
        let missing = handicap.saturating_sub(position.stones(Color::Black).len());
        let is_open = position.stones(Color::White).is_empty();
        self.left = if is_open { self.left.min(missing as u16) } else { 0 };
        self
    }
}

/// The fixed points for `stones`, as the GTP specification places them.
fn fixed_points(size: Size, stones: usize) -> Result<Vec<Point>, Error> {
    let sides = [size.height(), size.width()];
    let most = match sides {
        _ if sides.iter().any(|&side| side < 7) => 0,
        _ if sides.iter().any(|&side| side == 7 || side % 2 == 0) => 4,
        _ => 9,
    };
    if !(2..=most).contains(&stones) {
        return Err(Error::Handicap(match most {
            0 => format!("a {size} board has no fixed handicap points"),
            _ => format!("a {size} board takes 2 to {most} fixed stones, not {stones}"),
        }));
    }
    let [[top, middle, bottom], [left, centre, right]] = sides.map(|side| {
        let inset = if side < 13 { 2 } else { 3 };
        [inset, side / 2, side - 1 - inset]
    });
    let corners = [(bottom, left), (top, right), (top, left), (bottom, right)];
    let edges = [(middle, left), (middle, right), (bottom, centre), (top, centre)];
    let on_centre = stones >= 5 && stones % 2 == 1;
    let outer = corners.into_iter().chain(edges).take(stones - usize::from(on_centre));
    let points = outer.chain(on_centre.then_some((middle, centre)));
    Ok(points.map(|(row, col)| Point::new(row, col)).collect())
}

impl Game {
    /// Places 2 to 9 handicap stones on the star points, as the GTP specification does.
    /// The board must be empty and no move played. White is to move afterwards, and the komi is
    /// 0.5 unless [one was given](Game::set_komi).
    pub fn fixed_handicap(&mut self, stones: usize) -> Result<(), Error> {
        self.free_handicap(&fixed_points(self.position().size(), stones)?)
    }

    /// Places two or more handicap stones on `points`.
    /// The board must be empty and no move played. White is to move afterwards, and the komi is
    /// 0.5 unless [one was given](Game::set_komi).
    pub fn free_handicap(&mut self, points: &[Point]) -> Result<(), Error> {
        let size = self.position().size();
        if self.moves().len() > 0 || self.position().empty().len() < size.area() {
            return Err(Error::Handicap("it goes on an empty board, before any move".into()));
        }
        if points.len() < 2 {
            return Err(Error::Handicap("it takes two stones or more".into()));
        }
        if !points.iter().all(|&point| size.contains(point)) {
            return Err(IllegalMove::OffBoard.into());
        }
        if PointSet::of(size, points.iter().copied()).len() < points.len() {
            return Err(IllegalMove::Occupied.into());
        }
        self.setup(&points.iter().map(|&point| (point, Some(Color::Black))).collect::<Vec<_>>())?;
        self.set_turn(Color::White);
        // The board was empty, so this one edit stands for all that came before.
        self.edits.clear();
        self.log(Edit::Handicap(points.to_vec()));
        self.take_handicap(HandicapPlacing::default());
        Ok(())
    }

    /// Gives Black a handicap of two or more `stones` to place one at a time: Black keeps the turn
    /// until that many are played or set up. Nothing may have been done to the game yet.
    pub fn declare_handicap(&mut self, stones: usize) -> Result<(), Error> {
        if self.moves().len() > 0 || !self.edits.is_empty() {
            return Err(Error::Handicap("it is declared before anything else".into()));
        }
        let area = self.position().size().area();
        if !(2..=area).contains(&stones) {
            return Err(Error::Handicap(format!("it takes 2 to {area} stones, not {stones}")));
        }
        self.log(Edit::HandicapCount(stones as u16));
        self.take_handicap(HandicapPlacing::of(stones as u16));
        Ok(())
    }

    fn take_handicap(&mut self, placing: HandicapPlacing) {
        self.counters.placing = placing;
        if !self.is_komi_given {
            self.rules.komi = Komi::HANDICAP;
        }
    }

    /// The stones of a [declared](Game::declare_handicap) handicap that Black has yet to place.
    pub fn handicap_left(&self) -> usize {
        self.counters.placing.left.into()
    }

    /// The number of handicap stones; 0 in an even game.
    pub fn handicap(&self) -> usize {
        match self.edits.first() {
            Some((_, Edit::Handicap(points))) => points.len(),
            Some(&(_, Edit::HandicapCount(declared))) => {
                let stones = usize::from(declared - self.counters.placing.forgone);
                if stones >= 2 { stones } else { 0 }
            }
            _ => 0,
        }
    }

    /// Where the handicap stones were placed; nowhere if they were only declared.
    pub fn handicap_points(&self) -> &[Point] {
        match self.edits.first() {
            Some((_, Edit::Handicap(points))) => points,
            _ => &[],
        }
    }
}
