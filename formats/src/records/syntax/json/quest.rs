//! Reversi games as Othello Quest gives them.
//!
//! ```text
//! {"players": [{"name": "black"}, {"name": "white"}],
//!  "position": {"moves": [{"m": "e6"}, ..., {"s": "LOSE:RESIGN"}]}}
//! ```

use flipko_core::{Color, Ending, Move, Verdict, reversi};
use serde_json::Value;

use super::{lose_keys, text_of};
use crate::{
    records::{
        model::{Fault, Info, Line, Record, Step, Text, fault, values::whole_move},
        syntax::{
            Written, obf,
            reversi_text::{MoveText, is_packed},
            servers::note_player,
        },
    },
    text::quoted,
};

/// Whether `bytes` have a key `moves`, and soon after it a key `m` with a square.
pub(super) fn shows_in(bytes: &[u8]) -> bool {
    memchr::memmem::find_iter(bytes, b"\"moves\"").any(|at| {
        let soon = String::from_utf8_lossy(&bytes[at..bytes.len().min(at + 300)]);
        let words: Vec<_> = soon.split('"').skip(1).step_by(2).collect();
        words.windows(2).any(|pair| pair[0] == "m" && pair[1].len() == 2 && is_packed(pair[1], 1))
    })
}

/// The object that has the moves.
fn position(game: &Value) -> &Value {
    game.get("position").filter(|position| position.is_object()).unwrap_or(game)
}

fn read_info(game: &Value) -> Info {
    let mut info = Info::default();
    for color in Color::BOTH {
        let player = &game["players"][color as usize];
        note_player(&mut info, color, &text_of(&player["name"]), &text_of(&player["oldR"]));
    }
    info.note(Text::Date, &text_of(&game["created"]));
    info
}

/// The game before its list of moves. `startPos` is a board, or the moves of a random opening.
fn read_start(game: &Value) -> Result<Record, Fault> {
    let size = text_of(&position(game)["size"]);
    let text = position(game)["startPos"].as_str().unwrap_or_default().trim();
    let of_start = |why: Fault| Fault { at: 0, message: format!("startPos: {}", why.message) };
    if !text.is_empty() && !is_packed(text, 1) {
        let start = obf::read_board(text, 0).map_err(of_start)?;
        return Ok(Record::new(Line::new(start), read_info(game)));
    }
    let usual = if size.is_empty() { "8" } else { &size }.parse().and_then(reversi::Position::new);
    let usual = usual.or_else(|error| fault(0, error.to_string()))?;
    let mut record = Record::new(Line::new(usual), read_info(game));
    MoveText { text, is_pgn: false }.read(0, &mut record).map_err(of_start)?;
    Ok(record)
}

/// The result that the `last` entry tells, for the player whose entry it is.
fn verdict(last: &Value, record: &Record) -> Option<Verdict> {
    let status = last["s"].as_str()?;
    let (what, how) = status.split_once(':').unwrap_or((status, ""));
    let replay = record.replay(None);
    let game = replay.illegal.is_none().then_some(replay.game)?;
    let player = if last.get("m").is_some() { game.moves().last()?.0 } else { game.turn() };
    let ending = match how {
        "RESIGN" => Ending::Resignation,
        "TIMEUP" | "TIMEOUT" | "TIME" => Ending::Time,
        "DISCONNECT" | "ILLEGAL" => Ending::Forfeit,
        _ => Ending::Win,
    };
    match what {
        "LOSE" => Some(Verdict::won(player.opponent(), ending)),
        "WIN" => Some(Verdict::won(player, ending)),
        "DRAW" => Some(Verdict::DRAW),
        "SCORE" => game.verdict(),
        _ => None,
    }
}

pub(super) fn read(game: &Value) -> Result<Record, Fault> {
    let Some(moves) = position(game)["moves"].as_array() else {
        return fault(0, "the object has no list of moves under position.moves");
    };
    let mut record = read_start(game)?;
    for (index, entry) in moves.iter().enumerate() {
        // An entry with no move tells how the game ended.
        if entry.is_object() && entry.get("m").is_none() {
            continue;
        }
        let word = entry.get("m").unwrap_or(entry).as_str().unwrap_or_default();
        let Some(mv) = whole_move(word).or((word == "-").then_some(Move::Pass)) else {
            let found = quoted(&entry.to_string());
            return fault(0, format!("moves[{index}]: expected a move such as f5, found {found}"));
        };
        record.line.push(Step::Move(None, mv), 0)?;
    }
    let verdict = moves.last().and_then(|last| verdict(last, &record));
    record.info.result = verdict.map(|verdict| verdict.to_string());
    Ok(record)
}

pub(super) fn lose_extras(game: &Value, out: &mut Written) {
    let mut kept =
        vec!["players", "name", "oldR", "created", "position", "size", "startPos", "moves", "m"];
    if read(game).is_ok_and(|record| record.info.result.is_some()) {
        kept.push("s");
    }
    let lists = [&game["players"], &position(game)["moves"]];
    let listed = lists.into_iter().filter_map(Value::as_array).flatten();
    for object in [game, position(game)].into_iter().chain(listed) {
        lose_keys(object, &kept, out);
    }
}
