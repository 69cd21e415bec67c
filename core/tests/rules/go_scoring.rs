//! Counting finished games.

use flipko_core::{Color, Rng, Size, go, go::Rules};
use flipko_testkit::go::Go;

use crate::support::*;

fn items(tally: go::Tally) -> (u32, u32, u32, f64, u32) {
    (tally.stones, tally.territory, tally.prisoners, tally.komi, tally.compensation)
}

#[test]
fn area_owners_match_the_reference() {
    for seed in 0..30 {
        let size = size(3 + seed % 11, 2 + seed % 5);
        let (mut game, mut rng) = (go::Game::new(size, Rules::TROMP_TAYLOR), Rng::new(seed as u64));
        for _ in 0..seed * 3 {
            game.random_move(&mut rng).map(|mv| game.play(mv).unwrap());
        }
        let plain = Go { cells: cells(*game.position()), ..Go::new(size.width(), size.height()) };
        let score = game.score(&[]).unwrap();
        let owners: Vec<_> = size.points().map(|p| score.owner(p).map_or(0, Color::sign)).collect();
        assert_eq!(owners, plain.owners());
        assert_eq!(score.margin(), owners.into_iter().map(f64::from).sum::<f64>() - 7.5);
    }
}

#[test]
fn dead_stones_count_by_each_method() {
    let board = "O..XO...
                 X..XO.XX
                 ...XO...";
    let score = |rules| {
        let mut game = go_game(board, rules);
        play(&mut game, "B3").unwrap();
        game.score(&go_points(&game, "G2")).unwrap()
    };
    let (area, territory) = (score(Rules::CHINESE), score(Rules::JAPANESE));
    assert_eq!((items(area.black), items(area.white)), ((5, 7, 0, 0.0, 0), (3, 9, 0, 7.5, 0)));
    assert_eq!(
        (items(territory.black), items(territory.white)),
        ((0, 7, 1, 0.0, 0), (0, 9, 2, 6.5, 0))
    );
    assert_eq!((territory.margin(), territory.winner()), (-9.5, Some(Color::White)));

    let game = go_game(board, Rules::CHINESE);
    assert_eq!(
        game.score(&go_points(&game, "A1")).unwrap_err().to_string(),
        "there is no stone on A1"
    );
    let outside = Size::GO_19.move_of(360).point().unwrap();
    assert_eq!(game.score(&[outside]).unwrap_err().to_string(), "the point is off the board");
}

#[test]
fn white_is_compensated_for_a_handicap() {
    for (rules, points) in [(Rules::JAPANESE, 0), (Rules::CHINESE, 4), (Rules::AGA, 3)] {
        let mut game = go::Game::new(Size::GO_9, rules);
        assert_eq!(game.score(&[]).unwrap().white.compensation, 0);
        game.fixed_handicap(4).unwrap();
        assert_eq!(game.score(&[]).unwrap().white.total(), f64::from(points) + rules.komi.points());
    }
}

#[test]
fn equal_totals_are_a_draw() {
    let mut rules = Rules::CHINESE;
    rules.komi = go::Komi::default();
    assert_eq!(go_game(".XO.", rules).score(&[]).unwrap().winner(), None);
}

fn territory(board: &str, dead: &str) -> (u32, u32) {
    let game = go_game(board, Rules::JAPANESE);
    let score = game.score(&go_points(&game, dead)).unwrap();
    (score.black.territory, score.white.territory)
}

#[test]
fn eyes_in_seki_score_only_by_area() {
    let board = ".X.O.OX..
                 XXXOOOX..
                 OOOXXXX..
                 ..OX.....
                 ..OX.....
                 ..OX.....";
    assert_eq!(territory(board, ""), (21, 6));
    let game = go_game(board, Rules::JAPANESE);
    assert_eq!(game.score(&[]).unwrap().owner(go_points(&game, "A6")[0]), None);
    let area = go_game(board, Rules::CHINESE).score(&[]).unwrap();
    assert_eq!((area.black.territory, area.white.territory), (22, 7));
}

#[test]
fn a_group_with_two_eyes_keeps_them_beside_unfilled_neutral_points() {
    let cases = [
        (".X.X.O XXXX.O", "", 2),
        ("...X.O XXXX.O", "", 3),
        ("...X.O ...X.O", "", 6),
        ("OO..X.O ....X.O", "A2", 8),
        ("OOOOOO.X.O XXXXXXXX.O", "A2", 7),
        ("O...X.O XXXXX.O", "A2", 4),
        // One eye only: two points, a square, and a space whose vital point is taken.
        ("..X.O XXX.O", "", 0),
        ("..X.O ..X.O", "", 0),
        (".O.X.O XXXX.O", "B2", 0),
        (".O.X.O ...X.O", "B2", 0),
    ];
    for (board, dead, points) in cases {
        assert_eq!(territory(board, dead).0, points, "{board}");
    }
}

#[test]
fn stones_that_join_over_a_neutral_point_share_their_eyes() {
    assert_eq!(territory(".X.X.X. XX.XXXX OOOOOOO .O.O...", "").0, 3);
}

#[test]
fn a_false_eye_does_not_lift_a_group_out_of_seki() {
    assert_eq!(territory(".X.XX.O XXXOOOO", "").0, 0);
    assert_eq!(territory(".XXO. XX.XO XXXX. ..OOO", "").0, 2);
    assert_eq!(territory(".XXO. XX.XO XOXX. ..OOO", "").0, 0);
    for (board, points) in [
        ("XXXX.X X.XXXX OXO... OO....", 0),
        ("X.X.X OXXXX OOOO.", 0),
        ("XXXX.X X.XXXX OXX... OO....", 2),
    ] {
        assert_eq!(territory(board, "").0, points, "{board}");
    }
}

#[test]
fn a_group_with_no_neutral_point_and_no_atari_is_not_in_seki() {
    assert_eq!(territory(".XO. .XO.", ""), (2, 2));
}

#[test]
fn double_ko_seki_has_no_territory() {
    assert_eq!(territory(".XX.XOO. XXXXOOOO XXXO.OOO", ""), (0, 0));
}
