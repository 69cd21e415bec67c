//! Making a record of a game that was played.

use flipko_core::{Game, IllegalMove, Settlement, go};

use super::facts::{set_marks, set_rules};
use crate::records::model::{
    ANTI_OTHELLO, Illegal, Info, NodeError, Record, Step, facts::rules, play::line_of,
    record::replay::cursor_at,
};

pub(super) fn record_of(game: &Game, mut info: Info) -> Record {
    match game {
        Game::Go(game) => {
            info.rules = Some(rules::write(game.rules()).0);
            info.komi = Some(game.rules().komi.points());
        }
        Game::Reversi(reversi) => {
            let rules = reversi.rules();
            info.rules = rules.is_anti.then(|| ANTI_OTHELLO.to_owned()).or(info.rules);
            info.komi = Some(rules.komi).filter(|&komi| komi != 0.0).or(info.komi);
        }
    }

    let is_marked = matches!(game, Game::Go(game) if game.dead().is_some());
    let given = game.given_verdict();
    let is_counted = game.is_over() && given.is_none_or(|verdict| verdict.margin.is_some());
    let count = (is_marked || is_counted).then(|| game.settle());
    let counted = count.as_ref().filter(|_| is_counted).map(|count| count.verdict());
    // The komi is in points, and so the margin has to be.
    if info.is_result_in_stones {
        info.result = info.verdict().map(|verdict| verdict.to_string()).or(info.result);
        info.is_result_in_stones = false;
    }
    if info.result.as_deref().is_none_or(|text| text.trim().is_empty()) {
        info.result = given.or(counted).map(|verdict| verdict.to_string());
    }

    let count = count.filter(|_| is_marked || counted == info.verdict());
    let mut record = Record::new(line_of(game), info);
    if let Game::Go(game) = game {
        force_repetitions(&mut record, game.rules());
    }
    // Only a game past the limits of a record is refused here, and reading it says so.
    _ = annotate(&mut record, game, count.as_ref());
    record
}

/// Forces each move that repeats a board. The game allowed it after a setup that left no trace.
fn force_repetitions(record: &mut Record, rules: go::Rules) {
    if record.check(Some(rules)).is_ok() {
        return;
    }
    let mut cursor = cursor_at(record, record.line.start, Some(rules));
    while let Err(Illegal { illegal: IllegalMove::Ko | IllegalMove::Superko, .. }) =
        cursor.run(&record.line, |_, _| false)
    {
        record.line.steps.insert(cursor.next, Step::Setup(Box::default()));
    }
}

/// Adds what only the nodes can hold.
fn annotate(record: &mut Record, game: &Game, count: Option<&Settlement>) -> Result<(), NodeError> {
    if let Game::Go(game) = game {
        set_rules(record, &mut Info::default(), game.rules())?;
    }
    count.map_or(Ok(()), |count| set_marks(record, game, count))
}
