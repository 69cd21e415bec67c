//! Looking at each board of the main line.

use flipko_core::{Color, Game, Move, Point};

use flipko_formats::records::{Illegal, Record, Walk};

/// How a board differs from the one before.
#[derive(Clone, Copy)]
pub(super) enum Change {
    /// It has one more stone, and no other point has changed.
    Stone(Color, Point),
    /// In any way, or not at all.
    Any,
}

/// Where a watch has stopped.
pub(super) struct Sighting {
    /// Counted as [`Replay::moves`](flipko_formats::records::Replay::moves) is.
    pub moves: usize,
    /// The next move, not counting Reversi's passes; none if the line ends.
    pub next: Option<(Color, Move)>,
}

fn stones_taken(game: &Game) -> Option<u32> {
    let Game::Go(game) = game else { return None };
    Some(game.prisoners(Color::Black).wrapping_add(game.prisoners(Color::White)))
}

/// Shows `is_wanted` the board after the first setup, and after each move and later setup, until
/// it says yes.
#[inline]
pub(super) fn watch(
    record: &Record,
    mut is_wanted: impl FnMut(&Game, Change) -> bool,
) -> Result<Option<Sighting>, Illegal> {
    let mut walk = record.walk(None);
    let mut is_start = true;
    loop {
        let left = walk.steps_left();
        let next = walk.peek()?;
        if (is_start || walk.steps_left() != left) && is_wanted(walk.game(), Change::Any) {
            return Ok(Some(sighting(walk)));
        }
        is_start = false;

        let Some((color, mv)) = next else { return Ok(None) };
        let taken = stones_taken(walk.game());
        walk.play((color, mv))?;
        let Move::Place(point) = mv else { continue };
        let is_quiet = taken.is_some() && taken == stones_taken(walk.game());
        let change = if is_quiet { Change::Stone(color, point) } else { Change::Any };
        if is_wanted(walk.game(), change) {
            return Ok(Some(sighting(walk)));
        }
    }
}

fn sighting(mut walk: Walk<'_>) -> Sighting {
    let moves = walk.moves();
    while let Ok(Some(next)) = walk.peek()
        && walk.play(next).is_ok()
    {
        if walk.game().kind().counts(next.1) {
            return Sighting { moves, next: Some(next) };
        }
    }
    Sighting { moves, next: None }
}
