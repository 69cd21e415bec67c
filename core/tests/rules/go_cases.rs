//! The rules of Go, a diagram for each.

use flipko_core::{Color, go::Rules};

use crate::support::*;

const KO: &str = ".XO.
                  XO.O
                  .XO.";

#[test]
fn snapback_is_legal_under_every_rule() {
    for name in Rules::names() {
        let mut game = go_game("..OX. OOOX. XXX..", Rules::named(name).unwrap());
        play(&mut game, "B3 A3 B3").unwrap();
        assert_eq!(cells(*game.position()), diagram(".X.X. ...X. XXX..").1);
        assert_eq!(Color::BOTH.map(|color| game.prisoners(color)), [5, 1]);
    }
}

#[test]
fn an_immediate_retake_is_ko_under_every_rule() {
    for name in Rules::names() {
        let mut game = go_game(KO, Rules::named(name).unwrap());
        assert_eq!(play(&mut game, "C2 B2"), Err("ko"));
        game.play_as(Color::Black, go_move(&game, "B2")).expect("the taker may fill");
    }
}

#[test]
fn ko_retaken_after_passes() {
    let cases = [
        (Rules::JAPANESE, Ok(())),
        (Rules::AGA, Err("superko")),
        (Rules::CHINESE_OGS, Err("superko")),
    ];
    for (rules, expected) in cases {
        let mut game = go_game(KO, rules);
        assert_eq!(play(&mut game, "C2 pass pass B2"), Err("game_over"));
        game.resume();
        assert_eq!(play(&mut game, "B2"), expected);
    }
}

#[test]
fn send_two_return_one_is_refused_by_positional_superko_alone() {
    let cases =
        [(Rules::CHINESE, Ok(())), (Rules::AGA, Ok(())), (Rules::CHINESE_OGS, Err("superko"))];
    for (rules, expected) in cases {
        let mut game = go_game(".X.X. OOX.. .....", rules);
        play(&mut game, "A3 C3").unwrap();
        assert_eq!(play(&mut game, "B3"), expected);
    }
}

#[test]
fn triple_ko_cycles_only_under_simple_ko() {
    let board = ".XO..
                 XO.O.
                 .XO..
                 .....
                 .XO..
                 X.XO.
                 .XO..
                 .....
                 .XO..
                 XO.O.
                 .XO..";
    let cases = [
        (Rules::JAPANESE, Ok(())),
        (Rules::AGA, Err("superko")),
        (Rules::TROMP_TAYLOR, Err("superko")),
    ];
    for (rules, expected) in cases {
        let mut game = go_game(board, rules);
        play(&mut game, "C10 B6 C2 B10 C6").unwrap();
        assert_eq!(play(&mut game, "B2"), expected);
        assert_eq!(cells(*game.position()) == diagram(board).1, expected.is_ok());
    }
}

#[test]
fn suicide_of_several_stones_depends_on_the_rules() {
    let board = "XX.O. OOO..";
    assert_eq!(play(&mut go_game(board, Rules::AGA), "C2"), Err("suicide"));
    let mut game = go_game(board, Rules::NEW_ZEALAND);
    assert_eq!(game.play(go_move(&game, "C2")).unwrap().lost, 3);
    assert_eq!(cells(*game.position()), diagram("...O. OOO..").1);
    assert_eq!(game.prisoners(Color::White), 3);
}

#[test]
fn suicide_of_one_stone_is_never_allowed() {
    assert_eq!(play(&mut go_game(".O. O..", Rules::NEW_ZEALAND), "A2"), Err("suicide"));
}

#[test]
fn four_chains_are_captured_at_once() {
    let mut game = go_game("..X.. .XOX. XO.OX .XOX. ..X..", Rules::JAPANESE);
    assert_eq!(game.play(go_move(&game, "C3")).unwrap().captured, 4);
    assert_eq!(cells(*game.position()), diagram("..X.. .X.X. X.X.X .X.X. ..X..").1);
}
