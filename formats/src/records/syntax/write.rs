//! What the writers of all formats share: the text, and the list of what it loses.

use flipko_core::{Color, Ending, Kind, Position, Verdict, reversi};

use crate::records::model::{
    Info, Keys, NodeId, Property, Record, Step, Text, Tree, properties, results,
};

/// A record as text.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Written {
    /// The game, ending in a line break. Games are joined by putting their texts end to end.
    pub text: String,
    /// What the format could not hold, such as `variations`.
    pub lost: Vec<String>,
}

/// A file can invent any number of property names; a few make the point.
const MOST_LOSSES: usize = 40;

/// Adds `what` to a list such as [`Written::lost`], unless that has it or is full.
pub fn add_loss(lost: &mut Vec<String>, what: String) {
    if lost.len() < MOST_LOSSES && !lost.contains(&what) {
        lost.push(what);
    }
}

/// The facts that a format has a place for.
pub(super) struct Places {
    pub keys: &'static Keys,
    pub komi: Option<&'static str>,
    pub time: Option<&'static str>,
    /// A text as the format writes it; none if it cannot.
    pub write_text: fn(Text, &str, &Record, &mut Written) -> Option<String>,
    pub write_time: fn(f64) -> String,
}

impl Places {
    /// Those of a format that holds no facts.
    pub const NONE: Places = Places {
        keys: &[],
        komi: None,
        time: None,
        write_text: |_, text, _, _| Some(text.to_owned()),
        write_time: |seconds| seconds.to_string(),
    };
}

/// A fact under its key. With no value, the key is to be left out.
pub(super) struct Fact {
    pub key: &'static str,
    pub value: Option<String>,
}

fn name_of(text: Text, record: &Record) -> &'static str {
    match text {
        Text::BlackName | Text::WhiteName => "player names",
        Text::Result => "the result",
        Text::Date => "the date",
        Text::Event => "the event",
        Text::Place => "the place",
        Text::Rules if record.is_anti_othello() => "the rules (anti-Othello)",
        Text::Rules => "the rules",
        Text::BlackRank | Text::WhiteRank => "ranks",
        Text::Overtime => "the overtime",
    }
}

impl Written {
    pub(in crate::records) fn lose(&mut self, what: impl Into<String>) {
        add_loss(&mut self.lost, what.into());
    }

    /// The facts of `record` under their keys. Those that have no place are lost.
    pub(super) fn facts(&mut self, record: &Record, places: &Places) -> Vec<Fact> {
        self.changed_facts(&Info::default(), record, places)
    }

    /// The same, for those that are no longer as in `before`.
    pub(super) fn changed_facts(
        &mut self,
        before: &Info,
        record: &Record,
        places: &Places,
    ) -> Vec<Fact> {
        let info = &record.info;
        let mut facts = Vec::new();
        for text in Text::ALL.into_iter().filter(|&text| info.text(text) != before.text(text)) {
            let key = text.key(places.keys);
            let recorded = info.text(text);
            let value = recorded.filter(|_| key.is_some());
            let value = value.and_then(|value| (places.write_text)(text, value, record, self));
            if value.is_none() && recorded.is_some_and(|recorded| recorded != "?") {
                self.lose(name_of(text, record));
            }
            let shown = value.as_deref().map(crate::printable);
            if shown != value {
                self.lose("control characters in texts");
            }
            facts.extend(key.map(|key| Fact { key, value: shown }));
        }
        let mut number = |key: Option<&'static str>, value: Option<String>, name: &str| match key {
            Some(key) => facts.push(Fact { key, value }),
            None if value.is_some() => self.lose(name),
            None => {}
        };
        if info.time != before.time {
            number(places.time, info.time.map(places.write_time), "the time limit");
        }
        if info.komi != before.komi {
            number(places.komi, info.komi.map(|komi| komi.to_string()), "the komi");
        }
        if record.handicap() > 0 {
            self.lose("the handicap");
        }
        facts
    }

    /// Names what a tree has beyond the facts and the main line.
    pub(super) fn lose_branches(&mut self, tree: &Tree) {
        for id in tree.nodes() {
            if tree.children(id).len() > 1 {
                self.lose("variations");
            }
            for Property { name, values } in tree.properties(id) {
                let is_kept = properties::is_play(name)
                    || properties::is_fact(name)
                    || id == NodeId::ROOT && ["FF", "CA", "AP"].contains(&&**name);
                if is_kept || values.iter().all(|value| value.is_empty()) {
                    continue;
                }
                match &**name {
                    "C" => self.lose("comments"),
                    _ => self.lose(format!("the property {name}")),
                }
            }
        }
    }

    /// A Reversi result as a verdict. If it gives both counts, they are lost unless the verdict and
    /// the last board give them back.
    pub(super) fn without_counts(&mut self, text: &str, record: &Record) -> Option<Verdict> {
        let verdict = results::read(text)?;
        if results::counts(text).is_some_and(|counts| Some(counts) != counts_of(verdict, record)) {
            self.lose("the two counts of the result");
        }
        Some(verdict)
    }
}

/// Black's discs and White's for a counted result: those on the last board if they differ by the
/// margin, and otherwise with the empty squares given to the winner.
pub(super) fn counts_of(verdict: Verdict, record: &Record) -> Option<[f64; 2]> {
    let margin = verdict.margin?;
    let Position::Reversi(last) = record.replay(None).game.position() else { return None };
    let [black, white] = Color::BOTH.map(|color| last.stones(color).len() as f64);
    if last.is_over() && black - white == margin && verdict.ending == Ending::Margin {
        return Some([black, white]);
    }
    let squares = record.size().area() as f64;
    let black = (squares + margin) / 2.0;
    (black.fract() == 0.0 && (0.0..=squares).contains(&black)).then_some([black, squares - black])
}

/// The start, for a format that holds only Reversi.
pub(super) fn reversi_start(record: &Record) -> Result<reversi::Position, String> {
    match record.line.start {
        Position::Reversi(start) => Ok(start),
        Position::Go(_) => Err(format!("a game of {}", record.kind())),
    }
}

/// The moves without the forced passes, for the formats that name no colours.
pub(super) fn words(record: &Record, out: &mut Written) -> Vec<String> {
    let names_colors = matches!(record.line.steps.first(), Some(Step::Move(Some(_), _)));
    if names_colors && record.replay(None).illegal.is_some() {
        out.lose("the colours of the moves, from the illegal one on");
    }
    let word = |(_, mv)| Kind::Reversi.format_move(record.size(), mv);
    record.unforced_moves().into_iter().map(word).collect()
}

/// The same, for the formats that know only the usual start.
pub(super) fn words_from_usual_start(
    record: &Record,
    out: &mut Written,
) -> Result<Vec<String>, String> {
    if reversi_start(record)? != reversi::Position::default() {
        return Err("a game from any start but the usual 8x8 one".into());
    }
    Ok(words(record, out))
}

/// Whether it has the start and the moves of `other`.
pub(super) fn is_played_as(record: &Record, other: &Record) -> bool {
    record.line == other.line
        || record.line.start == other.line.start && record.moves() == other.moves()
}

/// `text` without its empty lines, and ending in a line break.
pub(super) fn tidied(text: &str) -> String {
    let lines =
        text.trim_end_matches('\0').split(['\r', '\n']).filter(|line| !line.trim().is_empty());
    let text: String = lines.flat_map(|line| [line, "\n"]).collect();
    // With a NUL near its start, the file would pass for binary.
    text.replace('\0', "\u{FFFD}")
}
