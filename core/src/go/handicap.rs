//! Handicap stones.

use super::{Game, PointSet, game::Edit};
use crate::{Color, Error, IllegalMove, Point, Size};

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
    /// The board must be empty and no move played. White is to move afterwards.
    pub fn fixed_handicap(&mut self, stones: usize) -> Result<(), Error> {
        self.free_handicap(&fixed_points(self.position().size(), stones)?)
    }

    /// Places two or more handicap stones on `points`.
    /// The board must be empty and no move played. White is to move afterwards.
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
        Ok(())
    }

    /// Gives Black a handicap of two or more `stones`, and places none: they are to be set up or
    /// played as moves, as on servers. Nothing may have been done to the game yet.
    pub fn declare_handicap(&mut self, stones: usize) -> Result<(), Error> {
        if self.moves().len() > 0 || !self.edits.is_empty() {
            return Err(Error::Handicap("it is declared before anything else".into()));
        }
        let area = self.position().size().area();
        if !(2..=area).contains(&stones) {
            return Err(Error::Handicap(format!("it takes 2 to {area} stones, not {stones}")));
        }
        self.log(Edit::HandicapCount(stones as u16));
        Ok(())
    }

    /// The number of handicap stones; 0 in an even game.
    pub fn handicap(&self) -> usize {
        match self.edits.first() {
            Some((_, Edit::Handicap(points))) => points.len(),
            Some(&(_, Edit::HandicapCount(stones))) => stones.into(),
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
