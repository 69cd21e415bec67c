//! Following the main line of an SGF game: the first variation at every branch.

use flipko_core::{Color, Kind, Point, Position, Size, go, reversi};

use super::{
    KEYS,
    lexer::{Lexer, Token, normal},
    values,
};
use crate::{
    records::{
        Info, Record,
        error::{Fault, fault},
        record::{Step, check_steps},
    },
    text::quoted,
};

#[derive(Clone, Copy, PartialEq)]
enum Action {
    Setup(Option<Color>),
    Turn,
    Move(Color),
}

/// A value, and the offset of its property.
type Raw<'a> = (&'a str, usize);

/// The main line as written. Its values can be read only once the game and the size are known,
/// which may come later.
#[derive(Default)]
struct MainLine<'a> {
    actions: Vec<(Action, Raw<'a>)>,
    info: Info,
    game: Option<Raw<'a>>,
    size: Option<Raw<'a>>,
    komi: Option<&'a str>,
    handicap: Option<&'a str>,
    is_fox: bool,
}

impl<'a> MainLine<'a> {
    fn read(text: &'a str) -> Result<MainLine<'a>, Fault> {
        let mut line = MainLine {
            actions: Vec::with_capacity((text.len() / 6).min(512)),
            ..MainLine::default()
        };
        let mut lexer = Lexer::new(text);
        // The action of the property being read, and where the moves of this node start.
        let (mut action, mut first_move) = (None, 0);
        loop {
            match lexer.next()? {
                None | Some(Token::Close) => break,
                Some(Token::Open | Token::Node) => first_move = line.actions.len(),
                Some(Token::Value(name, value)) => {
                    let raw = (value, lexer.start);
                    action = match name.as_bytes() {
                        [] => action,
                        [b'B'] => Some(Action::Move(Color::Black)),
                        [b'W'] => Some(Action::Move(Color::White)),
                        _ => line.property(&normal(name), raw),
                    };
                    let Some(action) = action else { continue };
                    check_steps(line.actions.len(), lexer.start)?;
                    line.actions.push((action, raw));
                    // In one node, the setup comes before the move wherever it is written.
                    if !matches!(action, Action::Move(_)) && line.actions.len() - first_move <= 3 {
                        line.actions[first_move..].rotate_right(1);
                        first_move += 1;
                    }
                }
            }
        }
        while lexer.next()?.is_some() {}
        Ok(line)
    }

    /// Notes a property's first value, or gives the action that its values are.
    fn property(&mut self, name: &str, raw: Raw<'a>) -> Option<Action> {
        match name {
            "B" => return Some(Action::Move(Color::Black)),
            "W" => return Some(Action::Move(Color::White)),
            "AB" => return Some(Action::Setup(Some(Color::Black))),
            "AW" => return Some(Action::Setup(Some(Color::White))),
            "AE" => return Some(Action::Setup(None)),
            "PL" => return Some(Action::Turn),
            "GM" => _ = self.game.get_or_insert(raw),
            "SZ" => _ = self.size.get_or_insert(raw),
            "KM" => _ = self.komi.get_or_insert(raw.0),
            "HA" => _ = self.handicap.get_or_insert(raw.0),
            "AP" => self.is_fox |= raw.0.starts_with("foxwq"),
            "C" | "BL" | "WL" => {}
            _ => self.info.note(&KEYS, name, || values::simple_text(raw.0)),
        }
        None
    }

    fn start(&self) -> Result<Position, Fault> {
        let kind = match self.game.map(|(value, at)| (value.trim(), at)) {
            None | Some(("" | "1", _)) => Kind::Go,
            Some(("2", _)) => Kind::Reversi,
            Some((other, at)) => {
                return fault(
                    at,
                    format!("the game is GM {}, not Go (1) or Othello (2)", quoted(other)),
                );
            }
        };
        let usual = if kind == Kind::Go { Size::GO_19 } else { Size::REVERSI };
        let (written, at) = self.size.filter(|(value, _)| !value.trim().is_empty()).unzip();
        let start = written
            .map_or(Ok(usual), |value| value.chars().take(40).collect::<String>().parse())
            .and_then(|size| match kind {
                Kind::Go => Ok(go::Position::new(size).into()),
                Kind::Reversi => reversi::Position::new(size).map(Position::from),
            });
        start.or_else(|error| fault(at.unwrap_or(0), error.to_string()))
    }
}

pub(in crate::records) fn parse(text: &str) -> Result<Record, Fault> {
    let line = MainLine::read(text)?;
    let mut record = Record::new(line.start()?);
    let (kind, size) = (record.kind(), record.size());
    record.steps.reserve(line.actions.len());
    let (mut changes, mut stones) = (Vec::new(), 0);
    for (index, &(action, (value, at))) in line.actions.iter().enumerate() {
        let not_a_point = || fault(at, format!("{} is not a point of the board", quoted(value)));
        match action {
            Action::Move(color) => match values::read_move(value, kind, size) {
                Some(mv) => record.steps.push(Step::Move(Some(color), mv)),
                None => return not_a_point(),
            },
            Action::Turn => record.steps.extend(values::color(value).map(Step::Turn)),
            Action::Setup(content) => {
                let points = values::read_points(value, kind, size);
                let Some(points) = points.filter(|all| all.iter().all(|&p| size.contains(p)))
                else {
                    return not_a_point();
                };
                stones += points.len();
                check_steps(record.steps.len() + stones, at)?;
                changes.extend(points.into_iter().map(|point| (point, content)));
            }
        }
        let is_setup_over =
            matches!(line.actions.get(index + 1), None | Some((Action::Move(_), _)));
        if is_setup_over && !changes.is_empty() {
            add_setup(&mut record, std::mem::take(&mut changes), at)?;
        }
    }
    record.info = line.info;
    match &mut record.start {
        Position::Go(_) => {
            let is_chinese = record.named_rules() == Some(go::Rules::CHINESE);
            record.info.komi = line.komi.and_then(|raw| values::komi(raw, line.is_fox, is_chinese));
            record.handicap = line.handicap.and_then(|raw| raw.trim().parse().ok()).unwrap_or(0);
        }
        Position::Reversi(start) => {
            match record.steps.first() {
                Some(&Step::Turn(color)) => *start = start.with_turn(color),
                Some(&Step::Move(Some(color), _)) if stones > 0 => *start = start.with_turn(color),
                _ => {}
            }
            record.steps.retain(|step| matches!(step, Step::Move(..)));
        }
    }
    Ok(record)
}

/// Adds a setup: in Go as a step, and in Reversi to the start, over the four centre discs.
fn add_setup(
    record: &mut Record,
    changes: Vec<(Point, Option<Color>)>,
    at: usize,
) -> Result<(), Fault> {
    match &mut record.start {
        Position::Go(_) => {
            // A `PL` among the stones is to hold after them.
            let turns =
                record.steps.iter().rev().take_while(|step| matches!(step, Step::Turn(_))).count();
            record.steps.insert(record.steps.len() - turns, Step::Setup(changes.into()));
        }
        Position::Reversi(_) if record.steps.iter().any(|step| matches!(step, Step::Move(..))) => {
            return fault(at, "discs are set up after the first move, which is not supported");
        }
        Position::Reversi(start) => start.setup(&changes).expect("the points are on the board"),
    }
    Ok(())
}
