//! Ladders, on diagrams and against a search with no shortcuts.

use flipko_core::{Rng, Symmetry, go};
use flipko_testkit::{go::Go, ladder};

use crate::support::*;

/// `x` and `o` are the stones that a ladder captures. The diagram is tried in all its images.
fn check(text: &str) {
    let game = go_game(&text.to_uppercase(), go::Rules::CHINESE);
    let size = game.position().size();
    let marks = text.chars().filter(|mark| !mark.is_whitespace());
    let caught: Vec<_> = size.points().zip(marks).filter(|(_, mark)| mark.is_lowercase()).collect();
    let plain = Go { cells: cells(*game.position()), ..reference(size, game.rules()) };
    assert_eq!(ladder::ladders(&plain), actions(size, caught.iter().map(|&(point, _)| point)));
    for symmetry in Symmetry::ALL {
        let image = |&(point, _): &(flipko_core::Point, _)| symmetry.transform(size, point.into());
        let mut expected: Vec<_> = caught.iter().map(image).collect();
        expected.sort();
        let found = game.position().transformed(symmetry).ladders();
        assert_eq!(
            found.iter().map(Into::into).collect::<Vec<flipko_core::Move>>(),
            expected,
            "{symmetry:?}"
        );
    }
}

#[test]
fn a_ladder_runs_to_the_edge() {
    check(
        "........
         ..XX....
         .Xo.....
         ........
         ........
         ........
         ........
         ........",
    );
}

#[test]
fn a_stone_on_its_path_breaks_it() {
    check(
        "........
         ..XX....
         .XO.....
         ........
         ........
         ........
         ......O.
         ........",
    );
}

#[test]
fn a_stone_beside_its_path_does_not() {
    check(
        "........
         ..XX....
         .Xo.....
         ........
         ........
         ........
         ..O.....
         ........",
    );
}

#[test]
fn the_attacker_chooses_the_way_that_has_no_breaker() {
    check(
        ".........
         .........
         ...X.....
         ..Xo.....
         ....X....
         .........
         .O.......
         .........",
    );
}

#[test]
fn a_stone_in_atari_moves_first_and_is_still_caught() {
    check(
        ".......
         ..XX...
         .Xo....
         ..X....
         .......
         .......
         .......",
    );
}

#[test]
fn a_stone_in_atari_escapes_to_three_liberties() {
    check(
        ".......
         ..X....
         .XO....
         ..X....
         .......",
    );
}

/// White has two stones round the place of Black's first chaser, and takes it.
#[test]
fn capturing_a_chasing_stone_escapes() {
    check(
        "........
         ..XX....
         .xO.....
         .O......
         ..O.....
         ........
         ........
         ........",
    );
}

/// White can take the stone in the corner, but is then taken at that very point.
#[test]
fn a_snapback_is_no_escape() {
    check(
        "X.X...
         ooX...
         XXX...
         ......",
    );
}

/// B5 cannot run to A5. It takes the ko at D5 instead, and Black may not take it back.
#[test]
fn a_ko_goes_to_the_defender() {
    check(
        ".OX.O..
         XXOOO..
         .X.....
         .......
         .......",
    );
}

#[test]
fn the_search_agrees_with_one_that_takes_no_shortcut() {
    let mut caught = 0;
    // Every layout, and boards with no middle.
    let boards = [(2, 5, 6), (5, 5, 20), (9, 9, 12), (13, 7, 5), (19, 19, 1), (25, 9, 1)];
    for (width, height, games) in boards {
        for seed in 0..games {
            let (size, rules) = (size(width, height), go::Rules::NEW_ZEALAND);
            let (mut game, mut plain) = (go::Game::new(size, rules), reference(size, rules));
            let mut rng = Rng::new(seed);
            while game.moves().len() < size.area()
                && let Some(mv) = game.random_move(&mut rng)
            {
                game.play(mv).unwrap();
                plain.play(plain.turn, size.action(mv).unwrap()).unwrap();
                if game.moves().len().is_multiple_of(1 + size.area() / 30) {
                    let found = actions(size, game.position().ladders().iter());
                    assert_eq!(found, ladder::ladders(&plain), "{game:?}");
                    caught += found.len();
                }
            }
        }
    }
    assert!(caught > 3000, "{caught}");
}
