//! The last board of a finished game, as targets for a network.

use flipko_core::{Color, Game, Point, Size, go};

use crate::records::{self, Record};

pub(super) struct Ending {
    /// Black's count minus White's.
    pub margin: f32,
    /// Row by row: 1 for Black, -1 for White and 0 for nobody.
    pub owners: Box<[i8]>,
}

impl Ending {
    /// None unless `record`, which leads to `last`, was played to its end.
    #[inline]
    pub fn of(record: &Record, last: &Game) -> Option<Ending> {
        match last {
            Game::Go(game) => Ending::of_go(record, game),
            Game::Reversi(game) if game.is_over() => {
                let margin = record.count_game(last, &[]).ok()?.margin?;
                Some(Ending::new(margin, last.size(), |point| game.position().at(point)))
            }
            Game::Reversi(_) => None,
        }
    }

    fn new(margin: f64, size: Size, owner: impl Fn(Point) -> Option<Color>) -> Ending {
        let owners = size.points().map(|point| owner(point).map_or(0, Color::sign));
        Ending { margin: margin as f32, owners: owners.collect() }
    }

    #[inline]
    fn of_go(record: &Record, game: &go::Game) -> Option<Ending> {
        let verdict = record.info().verdict();
        let recorded = verdict.and_then(|verdict| verdict.margin);
        let was_given_up = verdict.is_some_and(|verdict| verdict.ending != records::Ending::Win);
        if recorded.is_none() && (was_given_up || !game.is_over()) {
            return None;
        }
        let score = game.score(&dead_stones(record, game, recorded)?).ok()?;
        let margin = recorded.unwrap_or(score.margin());
        Some(Ending::new(margin, game.position().size(), |point| score.owner(point)))
    }
}

/// None if much of the board is still to be played out.
#[inline]
fn dead_stones(record: &Record, game: &go::Game, recorded: Option<f64>) -> Option<Vec<Point>> {
    if let Ok(Some(marked)) = record.marked_dead(game.position()) {
        return Some(marked);
    }
    if recorded.is_some_and(|margin| records::is_counted_as_it_stands(game, margin)) {
        return Some(Vec::new());
    }
    let estimate = game.position().estimate();
    estimate.is_finished.then(|| estimate.dead.iter().collect())
}
