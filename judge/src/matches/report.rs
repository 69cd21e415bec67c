//! A game of a match as its record has it. The record is all that a later run knows of it.

use flipko_core::{Color, Ending, Verdict};
use flipko_formats::records::{Info, Node, NodeError, Record};

use super::{
    Overtime, Settings,
    referee::{End, Finished},
};

/// The properties for the own score of Black's engine and of White's, where that is not the result.
const DISPUTES: [&str; 2] = ["BLACKSCORE", "WHITESCORE"];

/// What a match says of one game.
#[derive(Clone, Debug)]
pub struct Report {
    /// From 0. It names the record.
    pub number: usize,
    /// Black's player and White's, as places in [`Settings::players`].
    pub players: [usize; 2],
    /// The result.
    pub verdict: Verdict,
    /// Why it ended early, unless by resignation.
    pub cause: Option<String>,
    /// The own score of Black's engine and of White's, if it is another.
    pub disputes: [Option<String>; 2],
    /// The record's id, which is the same for the same moves.
    pub(super) id: u64,
}

impl Report {
    /// None if the record has no result.
    pub(super) fn of(settings: &Settings, number: usize, record: &Record) -> Option<Report> {
        Some(Report {
            number,
            players: settings.fixture(number).players,
            verdict: record.info().verdict()?,
            cause: record.root().text("GC"),
            disputes: DISPUTES.map(|name| record.root().text(name)),
            id: record.id(),
        })
    }

    /// Whether a fault or the clock lost it.
    pub fn is_by_fault(&self) -> bool {
        matches!(self.verdict.ending, Ending::Forfeit | Ending::Time)
    }
}

/// `stderr` is that of an engine that has lost by a fault.
pub(super) fn record(
    settings: &Settings,
    players: [usize; 2],
    finished: &Finished,
    stderr: &str,
) -> Result<Record, NodeError> {
    let names = players.map(|player| settings.players[player].name.as_str());
    let mut info = Info::default();
    [info.black_name, info.white_name] = names.map(|name| Some(name.to_owned()));
    info.time = settings.clock.map(|clock| clock.main.as_secs_f64());
    info.overtime = settings
        .clock
        .map(|it| it.overtime)
        .filter(|&it| it != Overtime::None)
        .map(|it| it.to_string());
    let mut record = Record::from_game(&finished.game, info);

    // The engines' moves are the last ones, after those of the opening.
    let kind = record.kind();
    let counted = |node: Node<'_>| {
        let (color, _) = node.played().ok()?.filter(|&(_, mv)| kind.counts(mv))?;
        Some((node.id(), color))
    };
    let moves: Vec<_> = record.main_line().filter_map(counted).collect();
    for (&(id, color), clock) in moves.iter().rev().zip(finished.clocks.iter().rev()) {
        let [time_name, periods_name] =
            if color == Color::Black { ["BL", "OB"] } else { ["WL", "OW"] };
        let (time, periods) = clock.face();
        let mut node = record.node_mut(id)?;
        node.set_text(time_name, &format!("{:.3}", time.as_secs_f64()))?;
        if let Some(periods) = periods {
            node.set_text(periods_name, &periods.to_string())?;
        }
    }

    for (name, score) in DISPUTES.into_iter().zip(&finished.disputes) {
        if let Some(score) = score {
            record.root_mut().set_text(name, score)?;
        }
    }
    let cause = match &finished.end {
        End::Plain => return Ok(record),
        End::Limit => "counted at the limit on moves".to_owned(),
        End::Fault(color, fault) => format!("{} {fault}", names[*color as usize]),
    };
    record.root_mut().set_text("GC", &cause)?;
    let comment = if stderr.is_empty() {
        cause
    } else {
        format!("{cause}\n\nThe end of its stderr:\n{stderr}")
    };
    let last = record.main_line().last().unwrap_or(record.root()).id();
    record.node_mut(last)?.set_text("C", &comment)?;
    Ok(record)
}
