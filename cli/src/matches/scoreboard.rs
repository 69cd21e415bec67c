//! The games and the table of a match, as text and as JSON.
//!
//! Programs depend on the keys: add to them, and change none.

use std::path::Path;

use flipko_judge::matches::{Elo, Pairs, Report, Results, Settings, Sprt, Standings, file_name};
use serde_json::{Map, Value, json};

use crate::report::{count, json_line};

pub struct Scoreboard<'a> {
    pub settings: &'a Settings,
    pub folder: &'a Path,
}

fn results_text(results: Results) -> String {
    format!("{}-{}-{}", results.wins, results.losses, results.draws)
}

fn results_json(results: Results) -> Value {
    json!({"wins": results.wins, "losses": results.losses, "draws": results.draws})
}

/// The Elo, its interval, and the likelihood of superiority.
fn elo_text(pairs: &Pairs) -> [String; 3] {
    pairs.elo().map_or_else(Default::default, |Elo { value, low, high, superiority }| {
        [
            format!("{value:+.0}"),
            format!("{low:+.0} to {high:+.0}"),
            format!("{:.1}%", 100.0 * superiority),
        ]
    })
}

/// `object` with the same. An infinite number is null.
fn with_elo(mut object: Value, pairs: &Pairs) -> Value {
    let elo = pairs.elo();
    object["pairs"] = json!(pairs.0);
    object["elo"] = json!(elo.map(|it| it.value));
    object["elo_low"] = json!(elo.map(|it| it.low));
    object["elo_high"] = json!(elo.map(|it| it.high));
    object["los"] = json!(elo.map(|it| it.superiority));
    object
}

/// Lines in which the first column is set left, and the others right.
fn aligned<const N: usize>(rows: &[[String; N]]) -> Vec<String> {
    let widths: [usize; N] =
        std::array::from_fn(|at| rows.iter().map(|row| row[at].chars().count()).max().unwrap_or(0));
    let line = |row: &[String; N]| {
        let rest = row.iter().zip(widths).skip(1).map(|(cell, width)| format!("  {cell:>width$}"));
        format!("{:1$}", row[0], widths[0]) + &rest.collect::<String>()
    };
    rows.iter().map(line).collect()
}

impl Scoreboard<'_> {
    fn name(&self, player: usize) -> &str {
        &self.settings.players[player].name
    }

    fn path(&self, report: &Report) -> String {
        self.folder.join(file_name(report.number)).display().to_string()
    }

    pub fn game_text(&self, report: &Report) -> String {
        let names = report.players.map(|player| self.name(player));
        let mut line =
            format!("{}: {} against {}: {}", self.path(report), names[0], names[1], report.verdict);
        line.extend(report.cause.iter().map(|cause| format!("; {cause}")));
        for (name, score) in names.into_iter().zip(&report.disputes) {
            line.extend(
                score.iter().map(|score| format!("; {name} disagrees, and counts {score}")),
            );
        }
        flipko_formats::printable(&line)
    }

    pub fn game_json(&self, report: &Report) -> String {
        let names = report.players.map(|player| self.name(player));
        let disputes = names.into_iter().zip(&report.disputes);
        let disputes: Map<_, _> = disputes
            .filter_map(|(name, score)| Some((name.to_owned(), json!(score.as_ref()?))))
            .collect();
        json_line(&json!({
            "game": report.number,
            "file": self.path(report),
            "black": names[0],
            "white": names[1],
            "result": report.verdict.to_string(),
            "winner": report.verdict.winner.map(|color| names[color as usize]),
            "ending": report.verdict.ending.name(),
            "cause": report.cause,
            "disagreements": disputes,
        }))
    }

    /// The test, with the pairs that it has seen and its decision.
    fn sprt(&self, standings: &Standings) -> Option<(Sprt, Pairs, Option<bool>)> {
        let pairs = standings.decision.map_or(standings.players[0].pairs, |it| it.pairs);
        Some((self.settings.sprt?, pairs, standings.decision.map(|it| it.is_for_elo1)))
    }

    pub fn text(&self, standings: &Standings) -> String {
        let mut lines = vec![
            String::new(),
            format!("{} of {}", standings.games, count(self.settings.total(), "game")),
        ];
        let titles = [
            "Engine",
            "Won-lost-drawn",
            "As Black",
            "As White",
            "Faults",
            "Elo",
            "95% interval",
            "LOS",
        ];
        let mut rows = vec![titles.map(str::to_owned)];
        for (player, it) in standings.players.iter().enumerate() {
            let [all, black, white] =
                [it.results(), it.by_color[0], it.by_color[1]].map(results_text);
            let [elo, interval, los] = elo_text(&it.pairs);
            rows.push([
                self.name(player).to_owned(),
                all,
                black,
                white,
                it.faults.to_string(),
                elo,
                interval,
                los,
            ]);
        }
        lines.extend(aligned(&rows));
        if standings.meetings.len() > 1 {
            let mut rows = vec![["Meeting", "Elo", "95% interval", "LOS"].map(str::to_owned)];
            for it in &standings.meetings {
                let [elo, interval, los] = elo_text(&it.pairs);
                rows.push([
                    it.players.map(|player| self.name(player)).join(" against "),
                    elo,
                    interval,
                    los,
                ]);
            }
            lines.extend([String::new()].into_iter().chain(aligned(&rows)));
        }

        for (player, it) in standings.players.iter().enumerate().filter(|(_, it)| it.disputes > 0) {
            lines.push(format!(
                "The own score of {} disagrees with the result in {}.",
                self.name(player),
                count(it.disputes as usize, "game")
            ));
        }
        if standings.repeats > 0 {
            let games = count(standings.repeats, "game");
            lines.push(format!("{games} repeated earlier ones, and are left out of the Elo. For more openings, see --opening-moves and --openings."));
        }
        if let Some((sprt, pairs, decision)) = self.sprt(standings) {
            let [low, high] = sprt.elos();
            let state = match decision {
                Some(true) => {
                    format!("H1 accepted, {} is nearer {high:+} Elo than {low:+}", self.name(0))
                }
                Some(false) => {
                    format!("H0 accepted, {} is nearer {low:+} Elo than {high:+}", self.name(0))
                }
                None => "undecided".to_owned(),
            };
            lines.push(format!(
                "SPRT: {state} (LLR {:.2}, bounds ±{:.2})",
                sprt.ratio(&pairs),
                Sprt::bound()
            ));
        }
        lines.join("\n")
    }

    pub fn json(&self, standings: &Standings) -> String {
        let engines = standings.players.iter().enumerate().map(|(player, it)| {
            let mut engine = with_elo(results_json(it.results()), &it.pairs);
            engine["black"] = results_json(it.by_color[0]);
            engine["white"] = results_json(it.by_color[1]);
            engine["faults"] = json!(it.faults);
            engine["disagreements"] = json!(it.disputes);
            (self.name(player).to_owned(), engine)
        });
        let meetings = standings.meetings.iter().map(|it| {
            with_elo(json!({"engines": it.players.map(|player| self.name(player))}), &it.pairs)
        });
        let sprt = self.sprt(standings).map(|(sprt, pairs, decision)| {
            let [low, high] = sprt.elos();
            let decision = decision.map(|it| if it { "H1" } else { "H0" });
            json!({"elo0": low, "elo1": high, "llr": sprt.ratio(&pairs), "bound": Sprt::bound(), "decision": decision})
        });
        json_line(&json!({
            "games": standings.games,
            "engines": engines.collect::<Map<_, _>>(),
            "meetings": meetings.collect::<Vec<_>>(),
            "repeats": standings.repeats,
            "sprt": sprt,
        }))
    }
}
