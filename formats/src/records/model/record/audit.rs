//! Holding a recorded result against the last board.
//!
//! Servers and players count in slightly different ways, so a result stands if any of the usual ways
//! gives it. `docs/command.md` lists them.

use flipko_core::{
    Ending, Game, Point, Verdict,
    go::{self, Rules, Scoring},
    reversi,
};

use super::{Record, Replay};
use crate::records::model::results;

/// What the last board says of a recorded result.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub enum Audit {
    /// It bears the result out.
    Agrees,
    /// It counts to this instead.
    Contradicts(Verdict),
    /// Nothing can be said: the game was not counted or not finished, has an illegal move, or has
    /// stones in doubt.
    NotJudged,
}

/// The points by which the players' way of finishing a game may differ from ours.
const FORCED_CONNECTIONS: usize = 3;

pub(super) fn of(record: &Record, replay: &Replay, rules: Option<Rules>) -> Audit {
    let Some(recorded) = record.info.verdict().filter(|_| replay.illegal.is_none()) else {
        return Audit::NotJudged;
    };
    match (&replay.game, recorded.ending) {
        (Game::Go(game), Ending::Margin | Ending::Draw) => {
            recorded.margin.map_or(Audit::NotJudged, |margin| of_go(record, game, rules, margin))
        }
        (Game::Reversi(game), Ending::Margin | Ending::Draw | Ending::Win)
            if game.position().is_over() =>
        {
            of_reversi(record, game, recorded)
        }
        _ => Audit::NotJudged,
    }
}

fn of_reversi(record: &Record, game: &reversi::Game, recorded: Verdict) -> Audit {
    let counted = game.counted();
    let discs = game.position().score();
    let both_counts = record.info.result.as_deref().and_then(results::counts);
    let fits = |score: reversi::Score| match (both_counts, recorded.margin) {
        (Some(counts), _) => counts == [score.black, score.white].map(f64::from),
        (None, Some(margin)) => {
            let lead = game.rules().margin(score);
            // A komi may have decimals.
            [lead, lead + game.rules().komi].iter().any(|&way| (way - margin).abs() < 0.01)
        }
        (None, None) => recorded.winner == counted.winner,
    };
    if fits(discs) || fits(discs.with_empties()) {
        Audit::Agrees
    } else {
        Audit::Contradicts(counted)
    }
}

fn of_go(record: &Record, game: &go::Game, rules: Option<Rules>, recorded: f64) -> Audit {
    if record.info.lacks_komi() {
        return Audit::NotJudged;
    }
    let games = ways_to_count(record, game, rules);
    let fits = |dead: &[Point]| games.iter().any(|game| fits(game, dead, recorded));
    let marked: Option<Vec<_>> = game.dead().map(|dead| dead.iter().collect());
    if marked.as_deref().is_some_and(fits) {
        return Audit::Agrees;
    }

    let score = game.settle();
    let estimate = score.estimate.as_deref().cloned().unwrap_or_else(|| game.estimate());
    let dead: Vec<_> = estimate.dead.iter().collect();
    let leeway = score.added.len().min(FORCED_CONNECTIONS) as f64;
    let is_played_out_so = !score.added.is_empty() && (score.margin() - recorded).abs() <= leeway;
    let is_as_it_stands = |game| is_counted_as_it_stands(game, recorded);
    if !estimate.is_finished {
        Audit::NotJudged
    } else if is_played_out_so || fits(&dead) || games.iter().any(is_as_it_stands) {
        Audit::Agrees
    } else if estimate.is_sure() {
        Audit::Contradicts(score.verdict())
    } else {
        Audit::NotJudged
    }
}

/// The game under its rules, or under each way of counting if those are not known.
fn ways_to_count(record: &Record, game: &go::Game, rules: Option<Rules>) -> Vec<go::Game> {
    if rules.is_some() || record.named_rules().is_some() && !record.has_unknown_rules() {
        return vec![game.clone()];
    }
    let counted_as = |named: Rules| {
        let mut rules = game.rules();
        rules.scoring = named.scoring;
        rules.compensation = named.compensation;
        match record.replay(Some(rules)).game {
            Game::Go(game) => Some(game),
            Game::Reversi(_) => None,
        }
    };
    let ways = [Rules::JAPANESE, Rules::CHINESE, Rules::AGA, Rules::NEW_ZEALAND];
    ways.into_iter().filter_map(counted_as).collect()
}

/// Programs often play until nothing is dead, and are counted so whatever still stands.
fn is_counted_as_it_stands(game: &go::Game, recorded: f64) -> bool {
    game.rules().scoring == Scoring::Area
        && game.score(&[]).is_ok_and(|score| score.margin() == recorded)
}

/// Whether the `recorded` margin is a way to count `game` without the `dead` stones.
fn fits(game: &go::Game, dead: &[Point], recorded: f64) -> bool {
    let Ok(score) = game.score(dead) else { return false };
    let lead =
        |item: fn(&go::Tally) -> u32| f64::from(item(&score.black)) - f64::from(item(&score.white));
    let in_seki = lead(|tally| tally.eyes_in_seki);
    let false_eyes = lead(|tally| tally.false_eyes);
    let extras = [0.0, in_seki, false_eyes, in_seki + false_eyes];

    // A record that stops without passes may leave out the filling of the neutral points.
    let neutral = game.position().size().points().filter(|&point| score.owner(point).is_none());
    let leeway = if game.is_passed_out() { 0 } else { neutral.count().min(FORCED_CONNECTIONS) };
    let is_near = |margin: f64| (margin - recorded).abs() <= leeway as f64;
    extras.iter().any(|extra| is_near(score.margin() + extra))
}
