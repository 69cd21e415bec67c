//! The commands that bring an engine to a position.

use flipko_core::{Color, Game, Kind, Move, go};

use crate::gtp::{Engine, Fault};

/// Every command that is sent only to an engine that knows it.
pub const OPTIONAL: [&str; 9] = [
    "set_game",
    "rectangular_boardsize",
    "kata-set-rules",
    "set_free_handicap",
    "time_settings",
    "kgs-time_settings",
    "kata-time_settings",
    "time_left",
    "final_score",
];

pub fn letter(color: Color) -> char {
    if color == Color::Black { 'b' } else { 'w' }
}

/// Tells an engine of a move of `game`. Engines of Othello are told of no pass: gtp-rhino and Egaroucid
/// refuse it, and all expect the other colour simply to move.
pub fn play(engine: &mut Engine, game: &Game, color: Color, mv: Move) -> Result<(), Fault> {
    if game.kind().counts(mv) {
        engine.ask(&format!(
            "play {} {}",
            letter(color),
            game.kind().format_move(game.size(), mv)
        ))?;
    }
    Ok(())
}

/// Gives an engine the board of `start`, a game with no move.
pub fn set_up(engine: &mut Engine, start: &Game) -> Result<(), Fault> {
    if engine.knows("set_game") {
        engine.ask(if start.kind() == Kind::Go { "set_game Go" } else { "set_game Othello" })?;
    }
    let (width, height) = (start.size().width(), start.size().height());
    if width == height {
        engine.ask(&format!("boardsize {width}"))?;
    } else if engine.knows("rectangular_boardsize") {
        engine.ask(&format!("rectangular_boardsize {width} {height}"))?;
    } else {
        return Err(Fault::Other(
            "does not know rectangular_boardsize, so it plays only on squares".to_owned(),
        ));
    }
    engine.ask("clear_board")?;
    if let Game::Go(game) = start {
        if let Some(name) = game.rules().name() {
            engine.offer(&format!("kata-set-rules {name}"))?;
        }
        engine.ask(&format!("komi {}", game.rules().komi.points()))?;
        place_stones(engine, start, game)?;
    }
    Ok(())
}

/// Stones that stand together capture nothing, in whichever order they are played.
fn place_stones(engine: &mut Engine, start: &Game, game: &go::Game) -> Result<(), Fault> {
    let handicap = if engine.knows("set_free_handicap") { game.handicap_points() } else { &[] };
    if !handicap.is_empty() {
        let names: Vec<_> =
            handicap.iter().map(|&it| Kind::Go.format_move(start.size(), it.into())).collect();
        engine.ask(&format!("set_free_handicap {}", names.join(" ")))?;
    }
    for color in Color::BOTH {
        for point in game.position().stones(color).iter().filter(|it| !handicap.contains(it)) {
            play(engine, start, color, point.into())?;
        }
    }
    Ok(())
}
