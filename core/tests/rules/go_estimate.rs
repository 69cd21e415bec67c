//! Finding the dead stones.

use flipko_core::{Color, Rng, go, go::Rules};

use crate::support::*;

/// The board, with dead stones in lower case and `s` for those in seki.
fn judged(board: &str) -> String {
    let game = go_game(&board.to_uppercase(), Rules::JAPANESE);
    let (position, estimate) = (game.position(), game.position().estimate());
    let mark = |point| match position.at(point) {
        Some(color) if estimate.dead.contains(point) => ['x', 'o'][color as usize],
        Some(_) if estimate.seki.contains(point) => 's',
        Some(color) => ['X', 'O'][color as usize],
        None => '.',
    };
    position.size().points().map(mark).collect()
}

fn squeezed(board: &str) -> String {
    board.split_whitespace().collect()
}

#[test]
fn dead_shapes_die_and_living_ones_live() {
    let boards = [
        // A square of four is one eye, and a straight four is two.
        "..oX.XO.
         ..oXXXO.
         oooX.XO.
         XXXXXXOO
         OOOOOOO.",
        "....OX.X
         OOOOOXXX
         XXXXXX.X",
        // A stone on the vital point of three
        ".X.oX.X
         ooooXXX
         XXXXX.X",
        // Five stones in a rabbity six, which Black can complete
        "XXooX.X
         XX.oXXX
         oXooX.X
         oooXXXX",
        // One eye, and a false one
        ".o.ooX.X
         oooXXXXX
         XXXX.XXX",
    ];
    for board in boards {
        assert_eq!(judged(board), squeezed(board), "\n{board}");
    }
}

#[test]
fn a_seki_is_left_standing() {
    let with_eyes = ".X.O.OX.X
                     XXXOOOXXX
                     OOOXXXX.X
                     .OOXXXXXX
                     O.OXXXXXX";
    assert_eq!(judged(with_eyes), squeezed(".s.s.sX.X ssssssXXX OOOXXXX.X .OOXXXXXX O.OXXXXXX"));
    let three_inside_five = ".XXX.OX.X
                             OOOOOOXXX
                             XXXXXXX.X";
    assert_eq!(judged(three_inside_five), squeezed(".sss.sX.X ssssssXXX XXXXXXX.X"));
}

#[test]
fn a_race_is_won_by_liberties_even_if_a_connection_must_come_first() {
    // Black has six or eight liberties. White's one eye takes three moves: K, H and F on the top row.
    for more_rows in [2, 4] {
        let board = ".O.Xo.o.X.X.
                     OO.XoooooXXX
                     .O.XoXXXXXX.
                     OO.XoXXXXXXX"
            .to_owned()
            + &" OO.XoXXXXXXX".repeat(more_rows);
        assert_eq!(judged(&board), squeezed(&board));
        assert!(go_game(&board.to_uppercase(), Rules::JAPANESE).estimate().is_sure());
    }
}

#[test]
fn of_two_groups_in_an_even_race_one_is_dead_and_both_are_in_doubt() {
    let board = ".O.XXOO.X.
                 OO.XXOO.XX
                 .OOXXOOXX.
                 OOOXXOOXXX
                 OOOXXOOXXX";
    let estimate = go_game(board, Rules::JAPANESE).estimate();
    assert_eq!((estimate.dead.len(), estimate.doubtful.len()), (10, 20));
}

fn random_position(seed: u64, share: usize) -> go::Position {
    let size = size(1 + seed as usize % 11, 1 + seed as usize % 7);
    let mut position = go::Position::new(size).with_suicide(seed.is_multiple_of(3));
    let mut rng = Rng::new(seed);
    for _ in 0..size.area() * share / 100 {
        position.play(position.random_move(&mut rng)).unwrap();
    }
    position
}

#[test]
fn on_any_board_whole_chains_are_judged_and_pass_alive_ones_live() {
    let mut pass_alive_stones = 0;
    for seed in 0..80 {
        let position = random_position(seed, 70 + seed as usize);
        let estimate = position.estimate();
        for chain in position.chains() {
            for set in [estimate.dead, estimate.seki, estimate.doubtful] {
                assert!(
                    [0, chain.stones.len()].contains(&(set & chain.stones).len()),
                    "{position}"
                );
            }
            for point in chain.stones.iter() {
                let lean = estimate.owner(point) * f32::from(chain.color.sign());
                assert!(if estimate.dead.contains(point) { lean <= 0.0 } else { lean >= 0.0 });
            }
        }
        assert!(((estimate.dead | estimate.doubtful) & position.empty()).is_empty());
        assert!((estimate.dead & estimate.seki).is_empty());
        for color in Color::BOTH {
            let alive = position.pass_alive(color).stones;
            assert!((alive & (estimate.dead | estimate.doubtful | estimate.seki)).is_empty());
            pass_alive_stones += alive.len();
        }
    }
    assert!(pass_alive_stones > 100);
}

#[test]
fn a_settled_board_is_sure_and_an_unsettled_group_is_in_doubt() {
    // Only on the first are the groups pass-alive.
    for board in [".XXO. XXXOO .XOO.", &"...XO... ".repeat(7)] {
        let settled = go_game(board, Rules::JAPANESE).position().estimate();
        assert!(settled.is_sure() && settled.dead.is_empty(), "{board}");
    }
    // Whoever takes the middle of Black's three points decides.
    let game = go_game("...XO.O XXXXOOO OOOOO.O", Rules::JAPANESE);
    let unsettled = game.position().estimate();
    assert!(unsettled.is_finished && !unsettled.is_sure());
    assert_eq!(unsettled.doubtful, game.position().stones(Color::Black));
}

#[test]
fn an_unfinished_game_gets_a_rough_map_and_is_unsure() {
    let mut game = go::Game::new(size(9, 9), Rules::CHINESE);
    assert!(!game.position().estimate().is_sure());
    play(&mut game, "C3").unwrap();
    assert!(!game.position().estimate().is_sure());
    for mv in ["G3", "C5", "G5", "C7", "G7"] {
        play(&mut game, mv).unwrap();
    }
    let estimate = game.position().estimate();
    assert!(!estimate.is_finished && estimate.doubtful.len() == 6 && estimate.dead.is_empty());
    let [left, right] = ["B5", "H5"].map(|name| estimate.owner(go_points(&game, name)[0]));
    assert!(left > 0.3 && right < -0.3, "{left} {right}");
}

/// CI runs this on every path. A better estimate may change the digest, but not between machines.
#[test]
fn every_machine_gives_the_same_answer() {
    let mut digest = 0u32;
    for seed in [9, 20, 32, 76] {
        let position = random_position(seed, 80);
        let estimate = position.estimate();
        assert_eq!(estimate, position.with_turn(position.turn().opponent()).estimate());
        for point in position.size().points() {
            digest = digest.wrapping_mul(31).wrapping_add(estimate.owner(point).to_bits());
        }
    }
    assert_eq!(digest, 1418533036);
}
