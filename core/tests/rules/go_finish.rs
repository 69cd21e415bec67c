//! Playing the ending out before the count.

use flipko_core::{Color, Kind, go, go::Rules};

use crate::support::*;

/// Two black stones hang on by C4, and F4 is their other liberty.
const CUTTING_POINT: &str = "
    ..XO.....
    ..XO.....
    ..XOOO...
    .X.XX.O..
    ..XOOO...
    ..XO.....
    ..XO.....";

fn stopped(board: &str, rules: Rules) -> go::Game {
    let mut game = go_game(board, rules);
    game.estimate_dead();
    game
}

fn added(game: &go::Game, score: &go::Score) -> Vec<(Color, String)> {
    let name =
        |point: flipko_core::Point| Kind::Go.format_move(game.position().size(), point.into());
    score.added.iter().map(|&(color, point)| (color, name(point))).collect()
}

#[test]
fn filling_a_neutral_point_forces_a_connection() {
    let game = stopped(CUTTING_POINT, Rules::JAPANESE);
    let score = game.settle();
    assert_eq!(added(&game, &score), [(Color::White, "F4".into()), (Color::Black, "C4".into())]);
    assert_eq!((score.black.territory, score.white.territory), (13, 28));
    assert!(score.dead.is_empty());
}

#[test]
fn a_count_by_the_estimate_ignores_the_marks_and_a_corrected_one_keeps_them() {
    let mut game = go_game(CUTTING_POINT, Rules::JAPANESE);
    game.set_dead(Some(&[])).unwrap();
    assert_eq!(
        game.estimated_score(&[], &[]),
        Ok(stopped(CUTTING_POINT, Rules::JAPANESE).settle())
    );
    assert_eq!(game.corrected_score(&[], &[]), game.score(&[]));
}

#[test]
fn stones_that_are_named_dead_stay_dead_although_one_move_would_save_them() {
    let game = stopped(CUTTING_POINT, Rules::JAPANESE);
    let hanging = [3, 4].map(|col| flipko_core::Point::new(3, col));
    let score = game.corrected_score(&hanging[..1], &[]).unwrap();
    assert!(score.dead.iter().eq(hanging));
    assert_eq!(score.white.prisoners, 2);
    assert!(game.corrected_score(&hanging, &hanging).unwrap().dead.is_empty());
}

#[test]
fn by_area_the_added_stones_count() {
    let score = stopped(CUTTING_POINT, Rules::CHINESE).settle();
    let area = |tally: &go::Tally| tally.stones + tally.territory;
    assert_eq!((area(&score.black), area(&score.white)), (23, 40));
}

#[test]
fn the_last_ko_is_filled_by_the_player_who_holds_it() {
    let board = "
        ..XO.....
        ..XO.....
        ..XOO....
        .X.XO....
        ..XOO....
        ..XO.....
        ..XO.....";
    let game = stopped(board, Rules::JAPANESE);
    let score = game.settle();
    assert_eq!(added(&game, &score), [(Color::Black, "C4".into())]);
    assert_eq!((score.black.territory, score.white.territory, score.white.prisoners), (13, 32, 0));
}

#[test]
fn after_two_passes_or_with_marks_the_board_is_counted_as_it_stands() {
    let mut game = go_game(CUTTING_POINT, Rules::JAPANESE);
    assert!(game.score(&[]).unwrap().added.is_empty());
    play(&mut game, "pass").unwrap();
    play(&mut game, "pass").unwrap();
    assert!(game.settle().added.is_empty());
    assert!(game.estimated_score(&[], &[]).unwrap().added.is_empty());
}

/// Two living walls with a corridor of neutral points between them, `length` long.
fn corridor(length: usize) -> String {
    let row = |row| if row < length { "..X.O..\n" } else { "..XOO..\n" };
    (0..12).map(row).collect()
}

#[test]
fn ten_neutral_points_in_one_place_are_an_open_board() {
    let is_finished = |length| go_game(&corridor(length), Rules::JAPANESE).estimate().is_finished;
    assert!(is_finished(9) && !is_finished(10));
}

#[test]
fn a_board_is_played_out_only_if_an_eighth_of_it_at_most_is_neutral() {
    let added = |length| stopped(&corridor(length), Rules::JAPANESE).settle().added.len();
    assert_eq!([0, 10, 11].map(added), [0, 10, 0]);
}
