//! Looking at each board of the main line.

use flipko_core::{Color, Game, Move, Point};

use super::{Cursor, Illegal, Record};

/// How a board differs from the one before.
#[derive(Clone, Copy)]
pub(crate) enum Change {
    /// It has one more stone, and no other point has changed.
    Stone(Color, Point),
    /// In any way, or not at all.
    Any,
}

/// Where a watch has stopped.
pub(crate) struct Sighting {
    /// Counted as [`Replay::moves`](super::Replay::moves) is.
    pub moves: usize,
    /// The next move, not counting Reversi's passes; none if the line ends.
    pub next: Option<(Color, Move)>,
}

fn stones_taken(game: &Game) -> Option<u32> {
    let Game::Go(game) = game else { return None };
    Some(game.prisoners(Color::Black).wrapping_add(game.prisoners(Color::White)))
}

impl Record {
    /// Shows `is_wanted` the board after the first setup, and after each move and later setup, until
    /// it says yes.
    #[inline]
    pub(crate) fn watch(
        &self,
        mut is_wanted: impl FnMut(&Game, Change) -> bool,
    ) -> Result<Option<Sighting>, Illegal> {
        let mut cursor = self.cursor(None);
        let mut is_start = true;
        loop {
            let step = cursor.next;
            let next = cursor.peek(&self.line)?;
            if (is_start || cursor.next != step) && is_wanted(&cursor.game, Change::Any) {
                return Ok(Some(self.sighting(cursor)));
            }
            is_start = false;

            let Some((color, mv)) = next else { return Ok(None) };
            let taken = stones_taken(&cursor.game);
            cursor.play(&self.line, (color, mv))?;
            let Move::Place(point) = mv else { continue };
            let is_quiet = taken.is_some() && taken == stones_taken(&cursor.game);
            let change = if is_quiet { Change::Stone(color, point) } else { Change::Any };
            if is_wanted(&cursor.game, change) {
                return Ok(Some(self.sighting(cursor)));
            }
        }
    }

    fn sighting(&self, mut cursor: Cursor) -> Sighting {
        let moves = cursor.moves;
        while let Ok(Some(next)) = cursor.peek(&self.line)
            && cursor.play(&self.line, next).is_ok()
        {
            if self.kind().counts(next.1) {
                return Sighting { moves, next: Some(next) };
            }
        }
        Sighting { moves, next: None }
    }
}
