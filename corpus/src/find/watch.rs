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
    /// The next moves, not counting Reversi's passes; fewer than were asked for if the line ends.
    pub next: Vec<(Color, Move)>,
}

fn stones_taken(game: &Game) -> Option<u32> {
    let Game::Go(game) = game else { return None };
    Some(game.prisoners(Color::Black).wrapping_add(game.prisoners(Color::White)))
}

/// Shows `is_wanted` the board after the first setup, and after each move and later setup, until
/// it says yes. Then it follows `depth` more moves.
#[inline]
pub(super) fn watch(
    record: &Record,
    depth: usize,
    mut is_wanted: impl FnMut(&Game, Change) -> bool,
) -> Result<Option<Sighting>, Illegal> {
    let mut walk = record.walk(None);
    let mut is_start = true;
    loop {
        let left = walk.steps_left();
        let next = walk.peek()?;
        if (is_start || walk.steps_left() != left) && is_wanted(walk.game(), Change::Any) {
            return Ok(Some(sighting(walk, depth)));
        }
        is_start = false;

        let Some((color, mv)) = next else { return Ok(None) };
        let taken = stones_taken(walk.game());
        walk.play((color, mv))?;
        let Move::Place(point) = mv else { continue };
        let is_quiet = taken.is_some() && taken == stones_taken(walk.game());
        let change = if is_quiet { Change::Stone(color, point) } else { Change::Any };
        if is_wanted(walk.game(), change) {
            return Ok(Some(sighting(walk, depth)));
        }
    }
}

fn sighting(mut walk: Walk<'_>, depth: usize) -> Sighting {
    let moves = walk.moves();
    let mut next = Vec::with_capacity(depth);
    while next.len() < depth
        && let Ok(Some(played)) = walk.peek()
        && walk.play(played).is_ok()
    {
        if walk.game().kind().counts(played.1) {
            next.push(played);
        }
    }
    Sighting { moves, next }
}
