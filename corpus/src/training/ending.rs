//! How a game ended, as targets for a network.

use flipko_core::{Color, Ending, Game, Settlement};

/// The last board of a finished game.
pub(super) struct LastBoard {
    /// Black's count minus White's.
    pub margin: f32,
    /// Row by row: 1 for Black, -1 for White and 0 for nobody.
    pub owners: Box<[i8]>,
}

/// What `last` was worth to Black, and if that `is_wanted` and the game was counted, its last board.
/// A game with no result takes it from the count, if that `is_sound`.
pub(super) fn targets(
    last: &Game,
    is_wanted: bool,
    is_sound: impl FnOnce() -> bool,
) -> (Option<i8>, Option<LastBoard>) {
    let given = last.given_verdict();
    let is_counted = match last {
        Game::Go(game) => {
            let has_margin = given.is_some_and(|verdict| verdict.margin.is_some());
            let is_given_up = given.is_some_and(|it| it.ending != Ending::Win);
            has_margin || game.is_passed_out() && !is_given_up
        }
        Game::Reversi(game) => game.position().is_over(),
    };
    let needs_count = is_counted && if given.is_some() { is_wanted } else { is_sound() };
    let count = needs_count.then(|| last.settle()).filter(|count| !is_still_open(count));
    let verdict = given.or(count.as_ref().map(Settlement::verdict));

    let board = count.filter(|_| is_wanted).map(|count| {
        // Reversi's servers record margins in several ways, and its board leaves no doubt.
        let recorded = verdict.and_then(|it| it.margin).filter(|_| matches!(last, Game::Go(_)));
        let owners = last.size().points().map(|point| count.owner(point).map_or(0, Color::sign));
        LastBoard { margin: recorded.unwrap_or(count.margin()) as f32, owners: owners.collect() }
    });
    (verdict.and_then(|verdict| verdict.outcome()), board)
}

/// Whether the estimate finds much of the board still to be played out.
fn is_still_open(count: &Settlement) -> bool {
    matches!(count, Settlement::Go(score) if score.estimate.as_ref().is_some_and(|it| !it.is_finished))
}
