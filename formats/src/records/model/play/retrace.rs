//! The line that has led to a game.

use flipko_core::{Color, Game, Position, go};

use super::{Line, Step};

pub(in crate::records) fn line_of(game: &Game) -> Line {
    match game {
        Game::Go(game) => line_of_go(game),
        Game::Reversi(_) => line_of_reversi(game),
    }
}

fn line_of_reversi(game: &Game) -> Line {
    let mut start = game.clone();
    while start.undo().is_some() {}
    let steps = game.moves().into_iter().map(|(color, mv)| Step::Move(Some(color), mv));
    Line { steps: steps.collect(), ..Line::new(start.position()) }
}

fn line_of_go(game: &go::Game) -> Line {
    let mut earlier = game.clone();
    let mut positions = vec![*game.position()];
    while earlier.undo().is_some() {
        positions.push(*earlier.position());
    }

    let size = game.position().size();
    let mut line = Line::new(Position::from(go::Position::new(size)));
    let mut board = go::Position::new(size).with_suicide(true);
    line.declared = game.handicap();
    if !game.handicap_points().is_empty() {
        let stones = game.handicap_points().iter().map(|&point| (point, Some(Color::Black)));
        let stones: Box<[_]> = stones.collect();
        board.setup(&stones).expect("the game took them");
        board = board.with_turn(Color::White);
        line.steps.push(Step::Setup(stones));
    }

    let mut moves = game.moves();
    for position in positions.into_iter().rev() {
        // Whatever the moves do not explain was set up.
        let changed = size.points().filter(|&point| board.at(point) != position.at(point));
        let changes: Box<[_]> = changed.map(|point| (point, position.at(point))).collect();
        if !changes.is_empty() {
            line.steps.push(Step::Setup(changes));
        }
        match moves.next() {
            Some((color, mv)) => {
                board = position;
                _ = board.play_as(color, mv);
                line.steps.push(Step::Move(Some(color), mv));
            }
            None if board.turn() != position.turn() || game.is_resumed() => {
                line.steps.push(Step::Turn(position.turn()));
            }
            None => {}
        }
    }
    line
}
