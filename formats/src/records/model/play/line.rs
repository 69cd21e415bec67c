//! One line of play: a start, and what is done from there.

use flipko_core::{Color, Kind, Move, Point, Position, Size, go, reversi};

use crate::records::{
    limits,
    model::{Fault, fault},
};

/// Something that happens on a line.
#[derive(Clone, Debug, PartialEq)]
pub(in crate::records) enum Step {
    /// With no colour, the move is that of whoever can move.
    Move(Option<Color>, Move),
    /// Play starts afresh after it. So one that changes nothing lifts ko and superko, as SGF's `KO`
    /// does for its move.
    Setup(Box<[(Point, Option<Color>)]>),
    Turn(Color),
}

#[derive(Clone, Debug, PartialEq)]
pub(in crate::records) struct Line {
    /// For Go an empty board.
    pub start: Position,
    pub steps: Vec<Step>,
    /// The handicap that the record declares. It places no stones.
    pub declared: usize,
}

impl Line {
    pub fn new(start: impl Into<Position>) -> Line {
        Line { start: start.into(), steps: Vec::new(), declared: 0 }
    }

    pub fn kind(&self) -> Kind {
        self.start.kind()
    }

    pub fn size(&self) -> Size {
        self.start.size()
    }

    /// A line on the same board in which nothing has happened yet.
    pub fn blank(&self) -> Line {
        let start = usual_start(self.kind(), self.size()).expect("the line has this board");
        Line { declared: self.declared, ..Line::new(start) }
    }

    /// Adds a step that stands at offset `at` of the text.
    #[inline]
    pub fn push(&mut self, step: Step, at: usize) -> Result<(), Fault> {
        check_steps(self.steps.len(), at)?;
        self.steps.push(step);
        Ok(())
    }

    /// Black's handicap: if one is declared, the stones that Black has before White plays.
    pub fn handicap(&self) -> usize {
        if self.declared < 2 {
            return 0;
        }
        let mut stones = Vec::new();
        let mut has_white_played = false;
        for step in &self.steps {
            match step {
                Step::Setup(changes) if changes.is_empty() => {}
                Step::Setup(changes) if stones.is_empty() && are_black(changes) => {
                    if changes.len() == self.declared {
                        return self.declared.min(self.size().area());
                    }
                    stones.extend(changes.iter().map(|&(point, _)| point));
                }
                &Step::Move(Some(Color::Black), Move::Place(point)) => stones.push(point),
                Step::Move(Some(Color::White), Move::Pass) if stones.len() == self.declared => {
                    break;
                }
                // Where turns must alternate, White passes between the stones.
                Step::Move(_, Move::Pass) | Step::Turn(_) => {}
                Step::Move(..) | Step::Setup(_) => {
                    has_white_played = true;
                    break;
                }
            }
        }
        stones.sort_unstable();
        stones.dedup();
        // Until White plays, the rest of the stones may yet come.
        let count = if has_white_played { stones.len() } else { stones.len().max(self.declared) };
        Some(count.min(self.size().area())).filter(|&count| count >= 2).unwrap_or(0)
    }
}

/// The board before any setup.
pub fn usual_start(kind: Kind, size: Size) -> Result<Position, flipko_core::Error> {
    match kind {
        Kind::Go => Ok(go::Position::new(size).into()),
        Kind::Reversi => reversi::Position::new(size).map(Position::from),
    }
}

/// Whether a setup does nothing but add black stones.
pub fn are_black(changes: &[(Point, Option<Color>)]) -> bool {
    changes.iter().all(|&(_, content)| content == Some(Color::Black))
}

/// Refuses one more step when there are `count`.
#[inline]
pub fn check_steps(count: usize, at: usize) -> Result<(), Fault> {
    if count >= limits::STEPS {
        return fault(
            at,
            format!("the game passes the limit of {} moves and setup stones", limits::STEPS),
        );
    }
    Ok(())
}
