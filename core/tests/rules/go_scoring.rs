//! Counting finished games.

use flipko_core::{Color, Move, Point, Rng, Size, go, go::Rules};
use flipko_testkit::{Dice, go::Go};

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
        assert_eq!(game.score(&[]).unwrap().white.total(), f64::from(points) + 0.5);
    }
}

#[test]
fn aga_rules_give_one_margin_by_territory_and_by_area() {
    let mut by_territory = Rules::AGA;
    by_territory.scoring = go::Scoring::Territory;
    for seed in 0..200 {
        let [area, territory] = [Rules::AGA, by_territory].map(|rules| {
            let (mut dice, mut rng) = (Dice::new(seed), Rng::new(seed));
            let mut game = go::Game::new(size(7, 7), rules);
            let stones = dice.below(5);
            _ = if seed % 2 == 0 {
                game.fixed_handicap(stones)
            } else {
                game.declare_handicap(stones)
            };
            for _ in 0..dice.below(150) {
                game.resume();
                let mv = game.random_move(&mut rng).filter(|_| dice.below(9) > 0);
                game.play(mv.unwrap_or(Move::Pass)).unwrap();
            }
            while game.play(Move::Pass).is_ok() {}
            let dead = (!game.position().empty()).iter().filter(|_| dice.below(12) == 0);
            game.score(&dead.collect::<Vec<_>>()).unwrap()
        });
        assert_eq!((territory.margin(), territory.black.stones), (area.margin(), 0), "seed {seed}");
    }

    // Black passes last, and so White hands over a second stone.
    let mut game = go::Game::new(size(3, 3), by_territory);
    play(&mut game, "B2 pass pass").unwrap();
    let score = game.score(&[]).unwrap();
    assert_eq!((items(score.black), items(score.white)), ((0, 8, 2, 0.0, 0), (0, 0, 1, 7.5, 0)));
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

/// Black's territory where `inside` is walled in as a group's only space, beside a neutral point.
fn walled_in(inside: &str) -> u32 {
    let rows: Vec<_> = inside.split_whitespace().collect();
    let wall = "X".repeat(rows[0].len());
    let all = [&*wall].into_iter().chain(rows).chain([&*wall]);
    let board: String = all.map(|row| format!("X{row}X.O ")).collect();
    let game = go_game(&board, Rules::JAPANESE);
    let is_inside = |point: &Point| point.col() <= wall.len();
    let dead: Vec<_> = game.position().stones(Color::White).iter().filter(is_inside).collect();
    game.score(&dead).unwrap().black.territory
}

#[test]
fn dead_stones_leave_two_eyes_unless_they_have_a_killing_shape() {
    let killing = [
        ("three", "OOO."),
        ("square four", "OO. OOX"),
        ("pyramid four", "OOO. XOXX"),
        ("bulky five", "OOO. OOXX"),
        ("crossed five", "XOXX OOO. XOXX"),
        ("rabbity six", "OOXX OOO. XOXX"),
    ];
    for (name, inside) in killing {
        assert_eq!(walled_in(inside), 0, "{name}");
    }
    let living = [
        ("straight four", "OOOO."),
        ("bent four", "OOO. OXXX"),
        ("twisted four", "OOXX XOO."),
        ("rectangular six", "OOO. OOOX"),
        ("seven with one vital point", "OOXX OOO. XOOX"),
        ("rectangular six with a corner taken", "O.. ..."),
        ("rectangular six with two corners taken", "O.. ..O"),
    ];
    for (name, inside) in living {
        assert_eq!(walled_in(inside) as usize, inside.matches(['O', '.']).count(), "{name}");
    }
}

#[test]
fn a_tally_says_what_it_leaves_out() {
    let left_out = |board, dead| {
        let game = go_game(board, Rules::JAPANESE);
        let black = game.score(&go_points(&game, dead)).unwrap().black;
        [black.territory, black.false_eyes, black.eyes_in_seki]
    };
    assert_eq!(left_out(".X.XXXXO. XXXXXXOO.", ""), [2, 0, 0]);
    assert_eq!(left_out(".X.XX.XO. XXXXXXOO.", ""), [2, 1, 0]);
    // Taking a stone that was thrown into a false eye costs the point beside it too.
    assert_eq!(left_out(".X.XX.OXX.O XXXXXXXOOOO", "G2"), [2, 2, 0]);
    assert_eq!(left_out("..X.O XXX.O", ""), [0, 0, 2]);
}
