//! Go games under every rule set against the reference.

use flipko_core::{Color, Game, Move, Rng, Size, Verdict, go};
use flipko_testkit::Dice;

use crate::support::*;

#[test]
fn small_boards_match_the_reference_through_moves_setups_and_undo() {
    let (mut superkos, mut cycles) = (0, 0);
    for seed in 0..400 {
        let mut dice = Dice::new(seed);
        let (width, height) =
            dice.pick(&[(2, 1), (3, 1), (2, 2), (3, 2), (3, 3), (4, 1), (12, 1), (21, 1)]);
        let (size, rules) = (size(width, height), any_rules(&mut dice));
        let (mut game, mut plain) = (go::Game::new(size, rules), reference(size, rules));
        let mut past = Vec::new();
        for _ in 0..if seed % 40 == 0 { 1500 } else { 120 } {
            let (action, before) = (dice.below(size.area() + 1), (game.clone(), plain.clone()));
            match dice.below(40) {
                0..4 => {
                    let last = game.moves().last().map(|(_, mv)| mv);
                    assert_eq!(game.undo(), last);
                    let earlier;
                    (earlier, plain) = past.pop().unwrap_or(before);
                    assert_eq!(game, earlier);
                }
                4..10 => {
                    game.resume();
                    plain.resume();
                }
                10 if seed % 40 != 0 && action < size.area() => {
                    game.setup(&[(size.move_of(action).point().unwrap(), None)]).unwrap();
                    (plain.cells[action], plain.ko, plain.passes) = (0, None, 0);
                    plain.seen.clear();
                }
                roll => {
                    let sign = if roll == 11 { -plain.turn } else { plain.turn };
                    let result = game.play_as(color(sign), size.move_of(action));
                    let expected = plain.play(sign, action).map(drop);
                    assert_eq!(result.map(drop).map_err(|e| e.reason()), expected, "seed {seed}");
                    superkos += usize::from(expected == Err("superko"));
                    match expected {
                        Ok(()) => past.push(before),
                        Err(_) => assert_eq!(game, before.0),
                    }
                }
            }
            assert_eq!(cells(*game.position()), plain.cells);
            assert_eq!(Color::BOTH.map(|c| game.prisoners(c) as usize), plain.prisoners);
            let (any, legal, mut mask) =
                (Game::from(game.clone()), plain.legal(), vec![9; size.area() + 1]);
            assert_eq!((any.is_over(), any.turn()), (plain.is_over(), color(plain.turn)));
            assert_eq!(any.given_verdict(), plain.is_void().then_some(Verdict::VOID));
            cycles += usize::from(plain.is_void());
            let moves: Vec<_> = legal.iter().map(|&action| size.move_of(action)).collect();
            assert_eq!(any.legal_moves(), moves, "seed {seed}");
            any.legal_mask(&mut mask).unwrap();
            assert!(mask.iter().enumerate().all(|(i, &bit)| bit == u8::from(legal.contains(&i))));
            let drawn = any.random_move(&mut Rng::new(seed));
            assert!(drawn.map_or(moves.is_empty(), |mv| moves.contains(&mv)));
        }
    }
    assert!(superkos > 300, "only {superkos} superko refusals were tried");
    assert!(cycles > 20, "only {cycles} steps were after a cycle");
}

#[test]
fn superko_looks_back_through_a_long_game() {
    let mut game = go_game(".X.X. OOX.. .....", go::Rules::TROMP_TAYLOR);
    play(&mut game, "pass").unwrap();
    game.set_turn(Color::Black);
    play(&mut game, "A3 C3").unwrap();
    for _ in 0..1500 {
        play(&mut game, "pass pass").unwrap();
        game.resume();
    }
    assert_eq!(play(&mut game, "B3"), Err("superko"));
    while game.undo().is_some() {}
    play(&mut game, "A3 C3").unwrap();
}

#[test]
fn fixed_handicaps_follow_the_gtp_specification() {
    let cases = [
        (19, "D4 Q16"),
        (19, "D4 Q16 D16"),
        (19, "D4 Q16 D16 Q4"),
        (19, "D4 Q16 D16 Q4 K10"),
        (19, "D4 Q16 D16 Q4 D10 Q10"),
        (19, "D4 Q16 D16 Q4 D10 Q10 K10"),
        (19, "D4 Q16 D16 Q4 D10 Q10 K4 K16"),
        (19, "D4 Q16 D16 Q4 D10 Q10 K4 K16 K10"),
        (13, "D4 K10 D10 K4 G7"),
        (12, "C3 K10 C10 K3"),
        (9, "C3 G7 C7 G3 E5"),
        (7, "C3 E5 C5 E3"),
    ];
    for (side, text) in cases {
        let mut game = go::Game::new(size(side, side), go::Rules::JAPANESE);
        let mut points = go_points(&game, text);
        game.fixed_handicap(points.len()).unwrap();
        points.sort();
        assert_eq!(game.position().stones(Color::Black).iter().collect::<Vec<_>>(), points);
        assert_eq!((game.handicap(), game.position().turn()), (points.len(), Color::White));
        assert_eq!(game.undo(), None);
    }
    for (side, stones, why) in [
        (19, 1, "2 to 9"),
        (19, 10, "2 to 9"),
        (7, 5, "2 to 4"),
        (10, 5, "2 to 4"),
        (6, 2, "no fixed"),
    ] {
        let error = go::Game::new(size(side, side), go::Rules::AGA).fixed_handicap(stones);
        assert!(error.unwrap_err().to_string().contains(why));
    }
}

#[test]
fn a_declared_handicap_is_played_as_moves_and_compensated() {
    let mut game = go::Game::new(size(9, 9), go::Rules::CHINESE);
    assert!(game.declare_handicap(1).is_err() && game.declare_handicap(82).is_err());
    game.declare_handicap(2).unwrap();
    assert!(game.declare_handicap(3).is_err());
    for point in go_points(&game, "C3 G7") {
        game.play_as(Color::Black, point.into()).unwrap();
    }
    assert_eq!((game.moves().len(), game.score(&[]).unwrap().white.compensation), (2, 2));
    assert_eq!(go::Game::load(&game.save()).unwrap(), game);
    assert_eq!(game.transformed(flipko_core::Symmetry::ALL[3]).handicap(), 2);
    while game.undo().is_some() {}
    assert_eq!((game.handicap(), game.handicap_points()), (2, &[][..]));
}

#[test]
fn a_bad_handicap_or_setup_changes_nothing() {
    let empty = go::Game::new(size(2, 2), go::Rules::CHINESE);
    let mut game = empty.clone();
    for (text, why) in [("A1", "two stones"), ("A1 A1", "occupied"), ("A1 A2 B1 B2", "no liberty")]
    {
        let error = game.free_handicap(&go_points(&empty, text)).unwrap_err();
        assert!(error.to_string().contains(why), "{error}");
    }
    let outside = Size::GO_9.move_of(80).point().unwrap();
    assert!(
        game.free_handicap(&[outside, outside]).unwrap_err().to_string().contains("off the board")
    );
    assert_eq!(game.setup(&[(outside, None)]).unwrap_err().reason(), "off_board");
    assert_eq!((&game, game.handicap()), (&empty, 0));

    let points = go_points(&empty, "A1 B2");
    game.play(Move::Pass).unwrap();
    assert!(game.free_handicap(&points).is_err());
    assert!(go_game("X. ..", go::Rules::CHINESE).free_handicap(&points).is_err());
}

#[test]
fn games_are_equal_only_with_the_same_rules_and_past() {
    let game = |rules, moves| {
        let mut game = go::Game::new(Size::GO_9, rules);
        play(&mut game, moves).unwrap();
        game
    };
    let one = game(go::Rules::AGA, "A1 B2 C3");
    assert_ne!(one, game(go::Rules::AGA, "C3 B2 A1"));
    assert_ne!(one, game(go::Rules::CHINESE, "A1 B2 C3"));
    let mut other = one.clone();
    other.set_turn(Color::White);
    other.resume();
    assert_eq!(one, other);
    other.setup(&[]).unwrap();
    assert_ne!(one, other);
}

#[test]
fn the_named_rule_sets_are_as_published() {
    let table = [
        ("japanese", "Simple false Territory None Fixed 6.5"),
        ("Korean", "Simple false Territory None Fixed 6.5"),
        ("CHINESE", "Simple false Area PerStone Free 7.5"),
        ("chinese-ogs", "Positional false Area PerStone Free 7.5"),
        ("chinese_kgs", "Positional false Area PerStone Free 7.5"),
        ("AGA", "Situational false Area PerStoneAfterFirst Fixed 7.5"),
        ("New Zealand", "Situational true Area None Free 7"),
        ("NZ", "Situational true Area None Free 7"),
        ("Tromp/Taylor", "Positional true Area None Free 7.5"),
    ];
    for (name, expected) in table {
        let mut r = go::Rules::named(name).unwrap();
        let (ko, scoring, compensation) = (r.ko, r.scoring, r.compensation);
        let found = format!(
            "{ko:?} {} {scoring:?} {compensation:?} {:?} {}",
            r.suicide, r.placement, r.komi
        );
        assert_eq!(found, expected, "{name}");
        let name = r.name().unwrap();
        assert_eq!(go::Rules::named(name), Ok(r));
        r.komi = go::Komi::default();
        assert_eq!(r.name(), Some(name));
    }
    assert!(go::Rules::named("Old Chinese").unwrap_err().to_string().contains("tromp-taylor"));
    assert_eq!(go::Rules::default(), go::Rules::CHINESE);
    for points in [6.25, 1000.5, -1000.5, f64::NAN, f64::INFINITY] {
        assert!(go::Komi::new(points).is_err());
    }
    assert_eq!(go::Komi::new(-1000.0).unwrap().points(), -1000.0);
}

#[test]
fn rules_keep_the_name_that_they_were_asked_for_by() {
    let spellings = [
        ("JP", "japanese"),
        ("한국", "korean"),
        ("Chinese rules", "chinese"),
        ("Chinese (KGS)", "chinese-kgs"),
        ("BGA", "aga"),
        ("koPOSITIONALscoreAREAtaxNONEsui1", "tromp-taylor"),
    ];
    for (text, name) in spellings.into_iter().chain(go::Rules::names().map(|name| (name, name))) {
        let game = go::Game::new(Size::GO_9, go::Rules::named(text).unwrap());
        assert_eq!(go::Game::load(&game.save()).unwrap().rules().name(), Some(name));
    }
    let taxed = go::Rules::named("koPOSITIONALscoreAREAtaxALLsui0");
    assert!(taxed.unwrap_err().to_string().contains("group tax"));
}

#[test]
fn a_setup_keeps_the_prisoners_and_forgets_the_earlier_boards() {
    let mut game = go::Game::new(size(3, 3), go::Rules::TROMP_TAYLOR);
    play(&mut game, "A2 A1 B1").unwrap();
    let points = go_points(&game, "A2 B1");
    game.setup(&[(points[0], None), (points[1], None)]).unwrap();
    assert_eq!(game.prisoners(Color::Black), 1);
    game.set_turn(Color::Black);
    assert_eq!(play(&mut game, "A2 A1 B1"), Ok(()));
}

#[test]
fn a_handicap_is_declared_first_and_only_a_placed_one_has_points() {
    let mut game = go::Game::new(size(9, 9), go::Rules::CHINESE);
    play(&mut game, "E5").unwrap();
    assert!(game.declare_handicap(2).is_err());
    game.undo();
    let points = go_points(&game, "C3 G7");
    game.free_handicap(&points).unwrap();
    assert_eq!(game.handicap_points(), points);
}
