//! Games of every kind, size and ko rule, for the tests that take a digest of them.

use flipko_core::{
    Game, Rng, Size,
    go::{self, Ko, Rules},
    reversi,
};

/// Both sides of each boundary between Go's layouts, the usual boards, and narrow ones.
const GO_SIZES: &str =
    "2x2 3x3 5x5 9x9 11x10 11x11 12x10 13x13 19x19 20x24 21x5 25x25 5x1 4x7 3x25";

/// Plays random moves, up to `limit` or the end.
pub fn advance(game: &mut Game, rng: &mut Rng, limit: usize) {
    for _ in 0..limit {
        let Some(mv) = game.random_move(rng) else { break };
        game.play(mv).unwrap();
    }
}

/// Named games of every kind, size and ko rule: new ones, and some with a history.
pub fn starts() -> Vec<(String, Game)> {
    let mut starts = Vec::new();
    for size in GO_SIZES.split_whitespace() {
        for (name, ko, suicide) in [
            ("simple", Ko::Simple, false),
            ("positional", Ko::Positional, true),
            ("situational", Ko::Situational, false),
        ] {
            let mut rules = Rules::CHINESE;
            rules.ko = ko;
            rules.suicide = suicide;
            let game = go::Game::new(size.parse().unwrap(), rules);
            starts.push((format!("go {size} {name}"), Game::from(game)));
        }
    }
    for side in [4, 6, 8] {
        let position = reversi::Position::new(Size::square(side).unwrap()).unwrap();
        starts.push((format!("reversi {side}x{side}"), reversi::Game::new(position).into()));
    }
    for (name, mut game) in starts.clone() {
        if ["5x5", "8x8", "9x9", "13x13", "19x19"].iter().any(|size| name.contains(size)) {
            let moves = game.size().area() * 2 / 3;
            advance(&mut game, &mut Rng::new(1), moves);
            starts.push((format!("{name} under way"), game));
        }
    }
    starts
}
