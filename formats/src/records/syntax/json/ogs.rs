//! Go games as OGS gives them, alone or under the key `gamedata`.
//!
//! ```text
//! {"width": 9, "height": 9, "initial_player": "white", "initial_state": {"black": "gccg"},
//!  "moves": [[4, 4, 900], [-1, -1, 300]], "winner": 1, "outcome": "Resignation"}
//! ```
//!
//! A move is a column and a row, from 0 at the top left, and the time that it took. -1 is a pass.

use flipko_core::{Color, Ending, Kind, Move, Point, Size, Verdict, go};
use serde_json::Value;

use super::{lose_keys, text_of};
use crate::{
    records::{
        model::{Fault, Info, Line, Record, Step, Text, fault, values},
        syntax::{
            RawGame, Syntax, Written,
            servers::{note_date, note_player},
            sgf::Sgf,
        },
    },
    text::quoted,
};

const SIDES: [(Color, &str); 2] = [(Color::Black, "black"), (Color::White, "white")];

/// Keys that tell a game of OGS from any other object with a width and moves.
const OWN_KEYS: [&str; 4] = ["initial_player", "initial_state", "black_player_id", "komi"];

/// Whether `bytes` have the keys of a game.
pub(super) fn shows_in(bytes: &[u8]) -> bool {
    let has = |key: &str| memchr::memmem::find(bytes, format!("\"{key}\"").as_bytes()).is_some();
    let is_list =
        |after: &[u8]| after.iter().find(|byte| !b": \t\r\n".contains(byte)) == Some(&b'[');
    let key = b"\"moves\"";
    let has_moves =
        memchr::memmem::find_iter(bytes, key).any(|at| is_list(&bytes[at + key.len()..]));
    has("width") && (has_moves || has("original_sgf")) && OWN_KEYS.into_iter().any(has)
}

/// The game that `object` is or holds, if it is one of OGS.
pub(super) fn game_in(object: &Value) -> Option<&Value> {
    let game = object.get("gamedata").unwrap_or(object);
    let has = |key: &str| game.get(key).is_some();
    (has("width") && OWN_KEYS.into_iter().any(has)).then_some(game)
}

/// A number, which may be written as a string.
fn number(value: &Value) -> Option<f64> {
    values::real(&text_of(value))
}

fn whole_number(value: &Value) -> Option<i64> {
    number(value).filter(|number| number.fract() == 0.0).map(|number| number as i64)
}

/// Ranks count up from 0 for 30 kyu, and those of professionals from 37.
fn rank(player: &Value) -> Option<String> {
    let level = number(&player["rank"])?.floor();
    let is_professional = player["professional"] == true || player["pro"] == true;
    Some(match level {
        37.0.. if is_professional => format!("{}p", level - 36.0),
        30.0.. => format!("{}d", (level - 29.0).min(9.0)),
        _ => format!("{}k", 30.0 - level.max(0.0)),
    })
}

fn verdict(game: &Value) -> Option<Verdict> {
    let outcome = text_of(&game["outcome"]).to_lowercase();
    let points = outcome.split_once("point").and_then(|(points, _)| values::real(points));
    let named = &game["winner"];
    if outcome == "cancellation" {
        return Some(Verdict::VOID);
    }
    if points == Some(0.0) || named == "tie" {
        return Some(Verdict::DRAW);
    }
    let is_winner = |&(_, side): &(Color, &str)| {
        let ids = [&game[format!("{side}_player_id")], &game["players"][side]["id"]];
        named == side || number(named).is_some_and(|id| ids.map(number).contains(&Some(id)))
    };
    let (winner, _) = SIDES.into_iter().find(is_winner)?;
    let ending = match &*outcome {
        "resignation" => Ending::Resignation,
        "timeout" => Ending::Time,
        "disconnection" | "abandonment" | "disqualification" => Ending::Forfeit,
        _ => Ending::Win,
    };
    Some(points.map_or(Verdict::won(winner, ending), |points| Verdict::won_by(winner, points)))
}

fn read_info(game: &Value) -> Info {
    let mut info = Info::default();
    for (color, side) in SIDES {
        let player = &game["players"][side];
        let name = text_of(player.get("username").unwrap_or(&player["name"]));
        note_player(&mut info, color, &name, &rank(player).unwrap_or_default());
    }
    info.result = verdict(game).map(|verdict| verdict.to_string());
    note_date(&mut info, &text_of(&game["start_time"]));
    info.note(Text::Event, &text_of(&game["game_name"]));
    let rules = text_of(&game["rules"]);
    let names = ["Japanese", "Chinese", "Korean", "AGA", "NZ", "Ing"];
    let name = names.into_iter().find(|name| name.eq_ignore_ascii_case(rules.trim()));
    info.note(Text::Rules, name.unwrap_or(&rules));
    info.komi = number(&game["komi"]);
    let times = ["main_time", "initial_time", "total_time"];
    info.time = times.into_iter().find_map(|key| number(&game["time_control"][key]));
    info
}

fn read_size(game: &Value) -> Result<Size, Fault> {
    let side = |key: &str| match whole_number(game.get(key).unwrap_or(&game["width"])) {
        Some(side) => Ok(usize::try_from(side).unwrap_or(0)),
        None => fault(0, format!("{key}: expected a whole number")),
    };
    Size::new(side("width")?, side("height")?).or_else(|error| fault(0, error.to_string()))
}

/// The stones that stand before the first move. Each is two letters, as in SGF.
fn read_stones(game: &Value, size: Size) -> Result<Vec<(Point, Option<Color>)>, Fault> {
    let mut stones = Vec::new();
    for (color, side) in SIDES {
        for letters in text_of(&game["initial_state"][side]).as_bytes().chunks(2) {
            let letters = String::from_utf8_lossy(letters);
            let point = values::read_move(&letters, Kind::Go, size).and_then(Move::point);
            let Some(point) = point.filter(|&point| size.contains(point)) else {
                let found = quoted(&letters);
                return fault(0, format!("initial_state: expected a point, found {found}"));
            };
            if stones.len() == size.area() {
                return fault(0, "initial_state: more stones are set up than the board has points");
            }
            stones.push((point, Some(color)));
        }
    }
    Ok(stones)
}

/// One of the moves, which is a list or an object. A stone that was `edited` in is set up.
fn read_step(entry: &Value, turn: Color, size: Size) -> Option<Step> {
    let part = |index: usize, key: &str| entry.get(index).unwrap_or(&entry[key]);
    let mv = match [whole_number(part(0, "x"))?, whole_number(part(1, "y"))?] {
        [-1, -1] => Move::Pass,
        [col, row] => Point::new(row.try_into().ok()?, col.try_into().ok()?).into(),
    };
    let color = values::color(&text_of(part(3, "color")));
    if entry["edited"] == true || entry[4]["edited"] == true {
        let point = mv.point().filter(|&point| size.contains(point))?;
        return Some(Step::Setup([(point, color)].into()));
    }
    Some(Step::Move(Some(color.unwrap_or(turn)), mv))
}

pub(super) fn read(game: &Value, raw: &RawGame) -> Result<Record, Fault> {
    let moves = game["moves"].as_array();
    // A game that was uploaded is kept as its file.
    if let Some(sgf) = game["original_sgf"].as_str().filter(|_| moves.is_none_or(Vec::is_empty)) {
        let read = Sgf.parse(&sgf[sgf.find('(').unwrap_or(0)..], raw);
        let read = read.or_else(|why| fault(0, format!("original_sgf: {}", why.message)))?;
        return Ok(Record::new(read.line, read.info));
    }
    let Some(moves) = moves else { return fault(0, "the object has no list under moves") };
    let size = read_size(game)?;
    let mut line = Line::new(go::Position::new(size));
    let handicap = number(&game["handicap"]).filter(|&stones| stones >= 2.0);
    line.declared = handicap.map_or(0, |stones| size.area().min(stones as usize));
    let is_free = game["free_handicap_placement"] == true;
    let stones = read_stones(game, size)?;
    // The stones of a free handicap are Black's first moves.
    let mut to_place = if stones.is_empty() { line.declared } else { 0 };
    if to_place > 0 && !is_free {
        return fault(0, format!("initial_state lacks the {to_place} stones of the handicap"));
    }
    let mut turn = match game["initial_player"].as_str() {
        Some("white") if to_place == 0 => Color::White,
        None if line.declared > to_place => Color::White,
        _ => Color::Black,
    };
    if !stones.is_empty() {
        line.push(Step::Setup(stones.into()), 0)?;
    }
    if moves.is_empty() && turn == Color::White {
        line.push(Step::Turn(turn), 0)?;
    }
    for (index, entry) in moves.iter().enumerate() {
        let Some(step) = read_step(entry, turn, size) else {
            let found = quoted(&entry.to_string());
            return fault(
                0,
                format!("moves[{index}]: expected a move such as [3,3], found {found}"),
            );
        };
        if let Step::Move(Some(color), _) = step {
            to_place = to_place.saturating_sub(1);
            turn = if to_place > 0 { Color::Black } else { color.opponent() };
        }
        line.push(step, 0)?;
    }
    Ok(Record::new(line, read_info(game)))
}

pub(super) fn lose_extras(game: &Value, out: &mut Written) {
    const KEPT: [&str; 17] = [
        "width",
        "height",
        "rules",
        "komi",
        "handicap",
        "free_handicap_placement",
        "initial_player",
        "initial_state",
        "moves",
        "players",
        "black_player_id",
        "white_player_id",
        "winner",
        "outcome",
        "phase",
        "game_name",
        "start_time",
    ];
    out.lose("the players' accounts on the server");
    if game["moves"].as_array().into_iter().flatten().any(|entry| entry[2].is_number()) {
        out.lose("the times of the moves");
    }
    lose_keys(game, &KEPT, out);
}
