//! Benson's algorithm against its definition.

use std::collections::HashSet;

use flipko_core::{Color, Rng, go};
use flipko_testkit::{Dice, go::Go};

use crate::support::*;

/// The black stones that survive every sequence of white moves, by trying them all.
fn survivors(start: &Go) -> Vec<usize> {
    let mut alive: Vec<_> = (0..start.cells.len()).filter(|&at| start.cells[at] == 1).collect();
    let (mut seen, mut todo) = (HashSet::new(), vec![start.clone()]);
    while let Some(board) = todo.pop().filter(|_| !alive.is_empty()) {
        alive.retain(|&at| board.cells[at] == 1);
        for at in 0..board.cells.len() {
            let mut next = board.clone();
            if next.play(-1, at).is_ok() && seen.insert(next.cells.clone()) {
                todo.push(next);
            }
        }
    }
    alive
}

#[test]
fn pass_alive_stones_are_those_that_cannot_be_captured() {
    let mut living = 0;
    for seed in 0..300 {
        let (size, suicide) = (size(4, 3 + seed as usize % 2), seed % 3 == 0);
        let (mut position, mut rng) =
            (go::Position::new(size).with_suicide(suicide), Rng::new(seed));
        for _ in 0..12 + seed % 14 {
            position.play(position.random_move(&mut rng)).unwrap();
        }
        let plain = Go { cells: cells(position), suicide, ..Go::new(4, size.height()) };
        let found = actions(size, position.pass_alive(Color::Black).stones.iter());
        assert_eq!(found, survivors(&plain), "{position:?}");
        living += usize::from(!found.is_empty());
    }
    assert!(living > 20);
}

#[test]
fn pass_alive_areas_and_the_stones_caught_in_them_match_the_reference() {
    let mut caught = 0;
    for seed in 0..240 {
        let (mut dice, mut rng) = (Dice::new(seed), Rng::new(seed));
        let boards = [(9, 1), (4, 3), (5, 5), (7, 6), (9, 9), (13, 4), (21, 3), (3, 25), (19, 19)];
        let (width, height) = boards[dice.below(if seed < 40 { 9 } else { 8 })];
        let rules = dice.pick(&[go::Rules::CHINESE, go::Rules::NEW_ZEALAND]);
        let mut game = go::Game::new(size(width, height), rules);
        let size = game.position().size();
        while let Some(mv) = game.random_move(&mut rng) {
            game.play(mv).unwrap();
            if dice.below(size.area() / 4) > 0 && !game.is_over() {
                continue;
            }
            let position = *game.position();
            let plain = Go { cells: cells(position), ..reference(size, rules) };
            for color in Color::BOTH {
                let life = position.pass_alive(color);
                let found = [life.stones, life.territory].map(|set| actions(size, set.iter()));
                assert_eq!(found, plain.pass_alive(color.sign()), "{position:?}");
            }
            assert_eq!(actions(size, game.settle().dead.iter()), plain.caught(), "{position:?}");
            caught += usize::from(!game.settle().dead.is_empty());
        }
    }
    assert!(caught > 50, "{caught}");
}

fn drawn(board: &str, rules: go::Rules) -> String {
    let game = go_game(board, rules);
    let (life, size) = (game.position().pass_alive(Color::White), game.position().size());
    let mark = |p| match (life.stones.contains(p), life.territory.contains(p)) {
        (true, _) => 'O',
        (_, true) => 'o',
        _ => '.',
    };
    let marks: Vec<_> = size.points().map(mark).collect();
    marks.chunks(size.width()).map(String::from_iter).collect::<Vec<_>>().join(" ")
}

#[test]
fn territory_is_where_the_opponent_cannot_make_two_eyes() {
    let rules = go::Rules::CHINESE;
    assert_eq!(drawn(".O.XO... OOOOO...", rules), "oOooO... OOOOO...");
    assert_eq!(drawn(".O.O.. OOOO.. ....O.", rules), "oOoO.. OOOO.. ......");
    assert_eq!(drawn("..O.O ..OOO OOO.O", rules), "ooOoO ooOOO OOOoO");
    assert_eq!(drawn(".", rules), ".");
}

#[test]
fn suicide_lets_the_opponent_empty_a_big_eye() {
    let board = "X.O.O ..OOO OOOOO";
    assert_eq!(drawn(board, go::Rules::CHINESE), "ooOoO ooOOO OOOOO");
    assert_eq!(drawn(board, go::Rules::NEW_ZEALAND), "..... ..... .....");
}
