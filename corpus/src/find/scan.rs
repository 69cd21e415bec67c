//! Following a game until a pattern stands on its board.
//!
//! A pattern can only come about where a point has changed. So after a move, each image is lined up
//! with just those points, and most such tries are ruled out by the 3x3 points round them.

use flipko_core::{Color, Game, Point, Size};

use super::{
    images::{BOTH_COLORS, Image, Images, RowBits, bit, surroundings},
    pattern::Pattern,
    shape::Siting,
    watch::Change,
};

/// An image, and the point under its top left.
#[derive(Clone, Copy)]
pub(super) struct Placement<'a> {
    pub image: &'a Image,
    pub at: Point,
}

pub(super) struct Scan<'a> {
    images: &'a Images,
    size: Size,
    /// Row `n` is at `n + 1`, so that each has a row above and below it.
    rows: [RowBits; Size::MAX_SIDE + 2],
    /// Every placement, if there are few: in the corners, or as the whole board.
    fixed: Option<Vec<Placement<'a>>>,
    has_begun: bool,
    /// Those that stand now.
    pub standing: Vec<Placement<'a>>,
}

impl<'a> Scan<'a> {
    pub fn new(pattern: &'a Pattern, size: Size) -> Scan<'a> {
        let images = pattern.images();
        let fixed = (pattern.shape.siting != Siting::Anywhere).then(|| {
            let is_allowed =
                |image: &&Image| pattern.shape.siting == Siting::Corner || image.size == size;
            images
                .all
                .iter()
                .filter(is_allowed)
                .filter_map(|image| in_corner(image, size))
                .collect()
        });
        Scan { images, size, rows: [0; _], fixed, has_begun: false, standing: Vec::new() }
    }

    /// Takes the next board, and tells whether the pattern stands on it.
    #[inline]
    pub fn look(&mut self, game: &Game, change: Change) -> bool {
        match change {
            Change::Stone(color, point) => {
                self.rows[point.row() + 1] |= bit(color, point.col());
                if self.fixed.is_none() {
                    self.try_at(point);
                }
            }
            Change::Any => self.look_afresh(game),
        }
        for &placement in self.fixed.iter().flatten() {
            if self.stands(placement) {
                self.standing.push(placement);
            }
        }
        !self.standing.is_empty()
    }

    fn look_afresh(&mut self, game: &Game) {
        let before = self.rows;
        for row in 0..self.size.height() {
            let [black, white] = Color::BOTH.map(|color| match game {
                Game::Go(game) => game.position().stones(color).row(row),
                Game::Reversi(game) => {
                    game.position().stones(color).bits().to_le_bytes()[row].into()
                }
            });
            self.rows[row + 1] =
                RowBits::from(black) | (RowBits::from(white) * bit(Color::White, 0));
        }
        let is_first = !std::mem::replace(&mut self.has_begun, true);
        if self.fixed.is_some() {
            return;
        }
        // A pattern with no stone may stand from the start, where nothing has changed.
        if is_first && !self.images.needs_stone {
            for image in &self.images.all {
                self.size.points().for_each(|at| self.try_placement(Placement { image, at }));
            }
            return;
        }
        for row in 0..self.size.height() {
            let changed = before[row + 1] ^ self.rows[row + 1];
            for col in (0..self.size.width()).take_while(|_| changed != 0) {
                if changed & BOTH_COLORS << col != 0 {
                    self.try_at(Point::new(row, col));
                }
            }
        }
    }

    /// Tries each placement that asks something of `point`.
    #[inline]
    fn try_at(&mut self, point: Point) {
        let images = self.images;
        let rows = self.rows[point.row()..].first_chunk().expect("a row has two beside it");
        let near = surroundings(*rows, point.col());
        // With no early exit, the compiler tests many anchors at once.
        if !images.near.iter().fold(false, |any, test| any | (near & test.mask == test.wanted)) {
            return;
        }
        for (anchor, test) in images.anchors.iter().zip(&images.near) {
            if near & test.mask == test.wanted
                && let Some(row) = point.row().checked_sub(anchor.point.row())
                && let Some(col) = point.col().checked_sub(anchor.point.col())
            {
                let image = &images.all[anchor.image];
                self.try_placement(Placement { image, at: Point::new(row, col) });
            }
        }
    }

    fn try_placement(&mut self, placement: Placement<'a>) {
        if self.stands(placement) {
            self.standing.push(placement);
        }
    }

    #[inline]
    fn stands(&self, Placement { image, at }: Placement<'a>) -> bool {
        let fits = at.row() + image.size.height() <= self.size.height()
            && at.col() + image.size.width() <= self.size.width();
        let mut rows = image.rows.iter().zip(&self.rows[at.row() + 1..]);
        fits && rows.all(|(test, row)| (row >> at.col()) & test.mask == test.wanted)
    }
}

fn in_corner(image: &Image, board: Size) -> Option<Placement<'_>> {
    let row = image.corner.row() * board.height().checked_sub(image.size.height())?;
    let col = image.corner.col() * board.width().checked_sub(image.size.width())?;
    Some(Placement { image, at: Point::new(row, col) })
}
