//! One recorded game, whatever its format.

use flipko_core::{Color, Game, Kind, Move, Point, Position, Size, go};

use super::{
    Format,
    error::{Fault, fault},
    limits,
    outcome::Outcome,
    provenance::Provenance,
};

/// What a record says about its game. Texts are as recorded, trimmed; an empty one is none.
#[derive(Clone, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct Info {
    /// The player of Black.
    pub black_name: Option<String>,
    /// The player of White.
    pub white_name: Option<String>,
    /// The result.
    pub result: Option<String>,
    /// When it was played.
    pub date: Option<String>,
    /// The tournament or match.
    pub event: Option<String>,
    /// The place or server.
    pub place: Option<String>,
    /// The name of the Go rules.
    pub rules: Option<String>,
    /// Go's komi, in points.
    pub komi: Option<f64>,
}

/// How many texts an [`Info`] has. Each format lists its keys for them in the order above.
pub(super) const TEXTS: usize = 7;

impl Info {
    pub(super) fn texts(&self) -> [&Option<String>; TEXTS] {
        let Info { black_name, white_name, result, date, event, place, rules, komi: _ } = self;
        [black_name, white_name, result, date, event, place, rules]
    }

    pub(super) fn texts_mut(&mut self) -> [&mut Option<String>; TEXTS] {
        let Info { black_name, white_name, result, date, event, place, rules, komi: _ } = self;
        [black_name, white_name, result, date, event, place, rules]
    }

    /// Keeps `value` as the text that `key` names among `keys`, unless there is one already.
    pub(super) fn note(&mut self, keys: &[&str; TEXTS], key: &str, value: impl FnOnce() -> String) {
        let texts = self.texts_mut();
        let found = keys.iter().zip(texts).find(|(known, _)| known.eq_ignore_ascii_case(key));
        if let Some((_, text @ None)) = found {
            *text = Some(value().trim().to_owned()).filter(|value| !value.is_empty());
        }
    }
}

/// Something that happens on the main line.
#[derive(Clone, Debug, PartialEq)]
pub(super) enum Step {
    /// With no colour, the move is that of whoever can move.
    Move(Option<Color>, Move),
    Setup(Box<[(Point, Option<Color>)]>),
    Turn(Color),
}

/// A recorded game. It may hold an illegal move, which only [`Record::replay`] finds.
#[derive(Clone, Debug, PartialEq)]
pub struct Record {
    pub(super) info: Info,
    /// For Go an empty board.
    pub(super) start: Position,
    pub(super) steps: Vec<Step>,
    /// The handicap that the record declares. It places no stones.
    pub(super) handicap: usize,
    /// Its format and its text, which holds all that the fields above do not.
    pub(super) source: Option<(Format, String)>,
    pub(super) provenance: Provenance,
}

impl Record {
    pub(super) fn new(start: impl Into<Position>) -> Record {
        let (info, start) = (Info::default(), start.into());
        Record {
            info,
            start,
            steps: Vec::new(),
            handicap: 0,
            source: None,
            provenance: Provenance::default(),
        }
    }

    /// Adds a step that stands at offset `at` of the text.
    #[inline]
    pub(super) fn push(&mut self, step: Step, at: usize) -> Result<(), Fault> {
        check_steps(self.steps.len(), at)?;
        self.steps.push(step);
        Ok(())
    }

    /// A record of `game`. For Go, the rules and komi in `info` are set from the game.
    pub fn from_game(game: &Game, mut info: Info) -> Record {
        let (mut earlier, mut positions) = (game.clone(), vec![game.position()]);
        while earlier.undo().is_some() {
            positions.push(earlier.position());
        }
        let mut record = Record::new(earlier.position());
        let mut board = go::Position::new(game.size()).with_suicide(true);
        if let Game::Go(game) = game {
            info.rules = game.rules().name().map(super::sgf::rules_name);
            info.komi = Some(game.rules().komi.points());
            (record.start, record.handicap) =
                (go::Position::new(board.size()).into(), game.handicap());
        }
        let mut moves = game.moves().into_iter();
        for position in positions.into_iter().rev() {
            let next = moves.next();
            if let Position::Go(position) = position {
                // Whatever the moves do not explain was set up.
                let changed = board.size().points().filter(|&p| board.at(p) != position.at(p));
                let changes: Box<[_]> = changed.map(|p| (p, position.at(p))).collect();
                record.steps.extend((!changes.is_empty()).then_some(Step::Setup(changes)));
                if next.is_none() && board.turn() != position.turn() {
                    record.steps.push(Step::Turn(position.turn()));
                }
                board = position;
                next.map(|(color, mv)| board.play_as(color, mv));
            }
            record.steps.extend(next.map(|(color, mv)| Step::Move(Some(color), mv)));
        }
        Record { info, ..record }
    }

    /// Which game it is.
    pub fn kind(&self) -> Kind {
        self.start.kind()
    }

    /// The board's size.
    pub fn size(&self) -> Size {
        self.start.size()
    }

    /// The players, the result and so on.
    pub fn info(&self) -> &Info {
        &self.info
    }

    /// The format that it was read from.
    pub fn format(&self) -> Option<Format> {
        self.source.as_ref().map(|&(format, _)| format)
    }

    /// What the recorded result is worth to Black: 1, -1, or 0 for a draw. None if the record
    /// does not say.
    pub fn outcome(&self) -> Option<i8> {
        Outcome::read(self.info.result.as_deref()?).map(|outcome| outcome.sign)
    }
}

/// Refuses one more step when there are `count`.
#[inline]
pub(super) fn check_steps(count: usize, at: usize) -> Result<(), Fault> {
    if count >= limits::STEPS {
        return fault(
            at,
            format!("the game passes the limit of {} moves and setup stones", limits::STEPS),
        );
    }
    Ok(())
}
