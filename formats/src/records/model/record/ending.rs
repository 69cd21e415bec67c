//! The end of a recorded game: its territory marks and its result.

use flipko_core::{Color, Game, Move, Point, go};

use super::{NodeError, Record, replay::cursor_at};
use crate::records::model::properties::TERRITORY;

/// The points that are marked as Black's, and as White's.
pub(in crate::records) struct Territory(pub [Vec<Point>; 2]);

impl Territory {
    /// The marks of the main line, unless the board has changed since.
    pub fn marked_in(record: &Record) -> Result<Option<Territory>, NodeError> {
        if !record.customs.has_marks && !record.is_edited {
            return Ok(None);
        }
        let mut last = None;
        for node in record.main_line() {
            if node.sets_up() || matches!(node.played()?, Some((_, Move::Place(_)))) {
                last = None;
            }
            if node.names().any(|name| TERRITORY.contains(&name)) {
                let marks = Territory([node.points(TERRITORY[0])?, node.points(TERRITORY[1])?]);
                if last.is_none() || !marks.is_blank() {
                    last = Some(marks);
                }
            }
        }
        Ok(last)
    }

    /// For each colour, its territory, and the opponent's dead stones even where they lie on none.
    pub fn counted(position: &go::Position, score: &go::Score) -> Territory {
        Territory(Color::BOTH.map(|color| {
            let is_marked = |&point: &Point| match position.at(point) {
                Some(stone) => stone != color && score.dead.contains(point),
                None => score.owner(point) == Some(color),
            };
            position.size().points().filter(is_marked).collect()
        }))
    }

    pub fn is_blank(&self) -> bool {
        self.0.iter().all(Vec::is_empty)
    }

    /// The stones of `position` that lie under the opponent's marks.
    pub fn dead(&self, position: &go::Position) -> Vec<Point> {
        let dead = |color: Color| {
            let marks = self.0[color.opponent() as usize].iter().copied();
            marks.filter(move |&point| position.at(point) == Some(color))
        };
        Color::BOTH.into_iter().flat_map(dead).collect()
    }
}

/// Gives `last`, which the main line has led to under `chosen` rules, the end that the record tells:
/// its dead stones and its result. Marks that cannot be read count as none, and their fault is given.
pub(super) fn close(
    record: &Record,
    last: &mut Game,
    chosen: Option<go::Rules>,
) -> Option<NodeError> {
    let mut fault = None;
    let mut is_cheap_to_count = true;
    if let Game::Go(game) = last {
        let marks = Territory::marked_in(record).map_err(|error| fault = Some(error));
        mark(record, game, marks.unwrap_or_default(), chosen);
        is_cheap_to_count = game.dead().is_some();
    }
    // A result that is the game's own count stays one, and so follows a change of komi.
    if let Some(recorded) = record.info.verdict()
        && !(is_cheap_to_count && last.verdict() == Some(recorded))
    {
        last.overrule(recorded);
    }
    fault
}

/// People stop before they have captured what is dead, so without marks the estimate decides.
fn mark(record: &Record, game: &mut go::Game, marks: Option<Territory>, chosen: Option<go::Rules>) {
    let named = || record.rules_text().is_some_and(|text| text.is_tromp_taylor);
    let has_nothing_to_mark = || {
        game.score(&[]).is_ok_and(|score| Territory::counted(game.position(), &score).is_blank())
    };
    // Empty lists are marks only where the board has nothing to mark.
    if let Some(marks) = marks.filter(|marks| !marks.is_blank() || has_nothing_to_mark()) {
        game.set_dead(Some(&marks.dead(game.position()))).expect("the points hold stones");
    } else if !chosen.map_or_else(named, |rules| rules.is_tromp_taylor()) {
        game.estimate_dead();
    }
}

/// The game at the end, with these stones `dead` if any are named.
pub(in crate::records) fn last_game(
    record: &Record,
    rules: Option<go::Rules>,
    dead: Option<&[Point]>,
) -> Result<Game, NodeError> {
    let mut cursor = cursor_at(record, record.line.start, rules);
    cursor.run(&record.line, |_, _| false)?;
    let mut last = cursor.game;
    let bad_marks = close(record, &mut last, rules);
    match (&mut last, dead) {
        (Game::Go(game), Some(_)) => game.set_dead(dead)?,
        (Game::Reversi(_), Some([_, ..])) => {
            return Err(NodeError::Property("Reversi has no dead stones".to_owned()));
        }
        _ => bad_marks.map_or(Ok(()), Err)?,
    }
    Ok(last)
}
