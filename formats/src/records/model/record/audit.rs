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
    /// stones in doubt and a margin that does not fit the other player either.
    NotJudged,
}

/// The points by which the players' way of finishing a game may differ from ours.
const FORCED_CONNECTIONS: usize = 3;
/// A played-out count is often off by a point or two, which turns a close game round. So it shows a
/// swap only if it is this many times further from the result than from its opposite, or than a point.
const CLEARLY: f64 = 3.0;
/// Players who pass with so many neutral points open may still have filled them before they counted.
const LEFT_OPEN: usize = 6;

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
    let marked: Option<Vec<_>> = game.dead().map(|dead| dead.iter().collect());
    let fits_marks = |margin| marked.as_ref().is_some_and(|dead| any_fits(&games, dead, margin));
    if fits_marks(recorded) {
        return Audit::Agrees;
    }

    let score = game.settle();
    let estimate = score.estimate.as_deref().cloned().unwrap_or_else(|| game.estimate());
    let dead: Vec<_> = estimate.dead.iter().collect();
    let stands_at = |margin| {
        fits_marks(margin)
            || any_fits(&games, &dead, margin)
            || games.iter().any(|game| is_counted_as_it_stands(game, margin))
    };
    let leeway = score.added.len().min(FORCED_CONNECTIONS) as f64;
    let plays_out_to = |margin: f64| leeway > 0.0 && (score.margin() - margin).abs() <= leeway;
    let stands = stands_at(recorded);

    // A wrong guess about life seldom gives the very margin with the other sign, so doubt is no excuse.
    let is_swapped = score.margin() * recorded < 0.0
        && if score.added.is_empty() {
            !stands && stands_at(-recorded)
        } else {
            // Had the players counted by area, the stones of a handicap might make up the gap.
            let handicap = if games.len() > 1 { game.handicap() as f64 } else { 0.0 };
            let [gap, miss] = [recorded, -recorded].map(|it| (score.margin() - it).abs());
            plays_out_to(-recorded)
                && gap - handicap >= CLEARLY * miss.max(1.0)
                && !fits(game, &dead, recorded, 0)
        };
    let is_left_open = game.is_passed_out()
        && marked.is_none()
        && game.rules().scoring == Scoring::Territory
        && neutral(game, &score) >= LEFT_OPEN;

    if !stands && is_left_open {
        let mut stopped = game.clone();
        stopped.resume();
        stopped.estimate_dead();
        of_go(record, &stopped, rules, recorded)
    } else if !estimate.is_finished {
        Audit::NotJudged
    } else if is_swapped {
        Audit::Contradicts(score.verdict())
    } else if stands || plays_out_to(recorded) {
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

/// The points that are nobody's in a count of `game`.
fn neutral(game: &go::Game, score: &go::Score) -> usize {
    game.position().size().points().filter(|&point| score.owner(point).is_none()).count()
}

/// Whether the `recorded` margin is a way to count one of the `games` without the `dead` stones.
fn any_fits(games: &[go::Game], dead: &[Point], recorded: f64) -> bool {
    // A record that stops without passes may leave out the filling of the neutral points.
    let most = |game: &go::Game| if game.is_passed_out() { 0 } else { FORCED_CONNECTIONS };
    games.iter().any(|game| fits(game, dead, recorded, most(game)))
}

/// The same for one game, which may be off by a point for each neutral one, up to `most`.
fn fits(game: &go::Game, dead: &[Point], recorded: f64, most: usize) -> bool {
    let Ok(score) = game.score(dead) else { return false };
    let lead =
        |item: fn(&go::Tally) -> u32| f64::from(item(&score.black)) - f64::from(item(&score.white));
    let in_seki = lead(|tally| tally.eyes_in_seki);
    let false_eyes = lead(|tally| tally.false_eyes);
    let extras = [0.0, in_seki, false_eyes, in_seki + false_eyes];

    let leeway = neutral(game, &score).min(most);
    let is_near = |margin: f64| (margin - recorded).abs() <= leeway as f64;
    extras.iter().any(|extra| is_near(score.margin() + extra))
}
