//! The itemised count, for a reader and as JSON.

use std::fmt;

use flipko_core::{
    Color, Game, Kind, Point, Settlement, Tally,
    go::{self, DeadFrom, PointSet, Scoring},
};
use flipko_formats::{
    printable,
    records::{Entry, Record},
};
use serde::Serialize;

use super::counted::Counted;
use crate::{
    args::ScoreArgs,
    report::{self, GameRow, Status},
    table::Columns,
};

/// Programs depend on these keys: add to them, and change none.
#[derive(Serialize)]
pub struct Sheet<'a> {
    file: &'a str,
    game: usize,
    kind: &'static str,
    status: Status,
    black_name: Option<&'a str>,
    white_name: Option<&'a str>,
    date: Option<&'a str>,
    event: Option<&'a str>,
    place: Option<&'a str>,
    result: String,
    margin: f64,
    recorded: Option<&'a str>,
    finished: bool,
    black: Items,
    white: Items,
    dead: Vec<String>,
    seki: Vec<String>,
    doubtful: Vec<String>,
    dead_from: Option<&'static str>,
    scoring: Option<&'static str>,
    added: Vec<Added>,
    assumed: Vec<String>,
    /// What may make the count wrong, in few words.
    #[serde(skip)]
    cautions: Vec<String>,
}

/// A move that was played before the count.
#[derive(Serialize)]
struct Added {
    color: &'static str,
    #[serde(rename = "move")]
    point: String,
}

#[derive(Serialize)]
struct Items {
    stones: u32,
    territory: u32,
    prisoners: u32,
    komi: f64,
    compensation: u32,
    total: f64,
    eyes_in_seki: u32,
    false_eyes: u32,
}

impl From<Tally> for Items {
    fn from(tally: Tally) -> Items {
        Items {
            stones: tally.stones,
            territory: tally.territory,
            prisoners: tally.prisoners,
            komi: tally.komi,
            compensation: tally.compensation,
            total: tally.total(),
            eyes_in_seki: tally.eyes_in_seki,
            false_eyes: tally.false_eyes,
        }
    }
}

impl<'a> Sheet<'a> {
    pub fn new(entry: &'a Entry, counted: &'a Counted, args: &ScoreArgs) -> Sheet<'a> {
        let Counted { record, game, count } = counted;
        let mut sheet = Sheet {
            file: entry.file(),
            game: entry.index(),
            kind: record.kind().name(),
            status: Status::Ok,
            black_name: record.info().black_name.as_deref(),
            white_name: record.info().white_name.as_deref(),
            date: record.info().date.as_deref(),
            event: record.info().event.as_deref(),
            place: record.info().place.as_deref(),
            result: count.verdict().to_string(),
            margin: count.margin(),
            recorded: record.info().result.as_deref(),
            finished: false,
            black: count.tally(Color::Black).into(),
            white: count.tally(Color::White).into(),
            dead: Vec::new(),
            seki: Vec::new(),
            doubtful: Vec::new(),
            dead_from: None,
            scoring: None,
            added: Vec::new(),
            assumed: Vec::new(),
            cautions: Vec::new(),
        };
        match (game, count) {
            (Game::Go(game), Settlement::Go(score)) => {
                sheet.fill_go(game, score);
                sheet.note_rules(record, game.rules(), score.dead_from, args);
            }
            (_, Settlement::Reversi(last, _)) => sheet.finished = last.is_over(),
            (Game::Reversi(_), Settlement::Go(_)) => unreachable!("the count is the game's"),
        }
        if record.is_anti_othello() {
            sheet.assumed.push("This is anti-Othello: fewer discs win.".into());
        }
        if !sheet.added.is_empty() {
            sheet.assumed.push("The ending is played out with the added moves.".into());
        }
        if !sheet.finished {
            sheet.assumed.push("The game is not finished, so this only counts what stands.".into());
        }
        sheet
    }

    /// The columns of a table of sheets, among which the bad games have rows too.
    pub fn columns() -> Columns {
        let game = "file game kind status black_name white_name date event place \
            result margin recorded finished scoring";
        let items = "total stones territory prisoners komi compensation eyes_in_seki false_eyes";
        let items =
            String::from_iter(items.split(' ').map(|key| format!("black/{key} white/{key} ")));
        let stones = "dead seki doubtful dead_from added assumed";
        Columns::new(&[game, &items, stones, GameRow::FAULT_KEYS])
    }

    /// The count in one line.
    pub fn row(&self) -> String {
        let mut row = format!("{}: game {}: {}", self.file, self.game, self.outcome());
        if !self.doubtful.is_empty() {
            row += &format!("; {} in doubt", report::count(self.doubtful.len(), "stone"));
        }
        if !self.finished {
            row += "; not finished";
        }
        row.extend(self.cautions.iter().map(|caution| format!("; {caution}")));
        printable(&row)
    }

    /// The result of the count, and that of the record.
    fn outcome(&self) -> String {
        let counted = if self.margin == 0.0 { "a draw" } else { &self.result };
        match self.recorded {
            Some(recorded) => format!("{counted} (the record says {})", printable(recorded)),
            None => counted.to_owned(),
        }
    }

    fn fill_go(&mut self, game: &go::Game, score: &go::Score) {
        let size = game.position().size();
        let name = |point: Point| Kind::Go.format_move(size, point.into());
        let names = |set: PointSet| set.iter().map(name).collect();
        let added = |&(color, point)| Added { color: report::color(color), point: name(point) };
        self.added = score.added.iter().map(added).collect();
        self.dead = names(score.dead);
        self.dead_from = Some(score.dead_from.name());
        if let Some(estimate) = &score.estimate {
            self.seki = names(estimate.seki);
            self.doubtful = names(estimate.doubtful);
            self.finished = estimate.is_finished;
        }
        self.scoring =
            Some(if game.rules().scoring == Scoring::Area { "area" } else { "territory" });
    }

    fn note_rules(&mut self, record: &Record, rules: go::Rules, from: DeadFrom, args: &ScoreArgs) {
        let scoring = self.scoring.unwrap_or_default();
        let counted_by = match (args.rules, &record.info().rules) {
            (Some(_), _) => format!("Counted by {scoring}, as --rules says."),
            (None, None) => {
                format!("The record names no rules: counted by {scoring}. --rules gives others.")
            }
            (None, Some(name)) if record.has_unknown_rules() => {
                self.cautions.push(format!("the rules {name:?} are unknown"));
                format!(
                    "The rules {name:?} are unknown: counted by {scoring}. --rules gives others."
                )
            }
            (None, Some(name)) => {
                format!("Counted by {scoring}, under the record's rules {name:?}.")
            }
        };
        self.assumed.push(counted_by);
        let declared = record.root().text("HA").and_then(|it| it.trim().parse::<usize>().ok());
        if let Some(stones @ 2..) = declared.filter(|_| record.handicap() == 0) {
            let lack = format!("declares a handicap of {stones}, but has no such stones");
            self.assumed.push(format!("The record {lack}."));
            self.cautions.push(format!("the record {lack}"));
        }
        let komi = record.info().komi;
        let is_komi_left_out = args.komi.is_none() && record.info().lacks_komi();
        if is_komi_left_out {
            self.cautions
                .push("the record has half a point but no komi, which --komi gives".into());
        }
        match komi {
            _ if is_komi_left_out => self.assumed.push(format!(
                "The record's result has half a point, but it gives {}: none is counted. --komi gives one.",
                if komi.is_some() { "a komi of 0" } else { "no komi" }
            )),
            None => {
                let lack = match record.root().text("KM").filter(|it| !it.trim().is_empty()) {
                    Some(text) => {
                        self.cautions.push(format!("the komi {text:?} cannot be read"));
                        format!("The komi {text:?} cannot be read")
                    }
                    None => "The record gives no komi".to_owned(),
                };
                self.assumed.push(format!("{lack}: none is counted. --komi gives one."));
            }
            Some(komi) if komi != rules.komi.points() => {
                self.assumed.push(format!("The komi of {komi} is counted as {}.", rules.komi));
            }
            Some(_) => {}
        }
        let source = match from {
            DeadFrom::Marks => "The dead stones are from the record's marks.",
            DeadFrom::Estimate => "The dead stones are estimated.",
            _ => "Tromp-Taylor rules take no stones off.",
        };
        self.assumed.push(format!("{source} --dead and --alive correct that."));
    }
}

impl fmt::Display for Sheet<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let is_go = self.scoring.is_some();
        type Item = fn(&Items) -> f64;
        let rows: [(&str, Item); 8] = [
            (if is_go { "Stones" } else { "Discs" }, |items| items.stones.into()),
            (if is_go { "Territory" } else { "Empty squares" }, |items| items.territory.into()),
            ("Prisoners", |items| items.prisoners.into()),
            ("Komi", |items| items.komi),
            ("For the handicap", |items| items.compensation.into()),
            ("Total", |items| items.total),
            ("Not counted: eyes in seki", |items| items.eyes_in_seki.into()),
            ("Not counted: false eyes", |items| items.false_eyes.into()),
        ];
        writeln!(f, "{:25} {:>6} {:>6}", "", "Black", "White")?;
        for (name, item) in rows {
            let black = item(&self.black);
            let white = item(&self.white);
            if black != 0.0 || white != 0.0 || name == "Total" {
                writeln!(f, "{name:25} {black:6} {white:6}")?;
            }
        }

        writeln!(f, "\nResult: {}", self.outcome())?;
        for (name, points) in
            [("Dead", &self.dead), ("In seki", &self.seki), ("In doubt", &self.doubtful)]
        {
            if !points.is_empty() {
                writeln!(f, "{name}: {}", points.join(" "))?;
            }
        }
        if !self.added.is_empty() {
            let numbered = (1..).zip(&self.added);
            let moves = numbered.map(|(number, it)| format!("{number} {} {}", it.color, it.point));
            writeln!(f, "Added: {}", Vec::from_iter(moves).join(", "))?;
        }
        self.assumed.iter().try_for_each(|line| writeln!(f, "{}", printable(line)))
    }
}
