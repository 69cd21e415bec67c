//! What a game knows of its end: marks, komi, a handicap to place, and the verdict.

use flipko_core::{
    Color, Ending, Game, IllegalMove, Move, Rng, Size, Symmetry, Verdict,
    go::{self, DeadFrom, Komi, Rules},
    reversi, rollouts,
};

use crate::support::*;

/// A wall for each player, and a white stone on B5 behind Black's.
fn walls(rules: Rules) -> go::Game {
    let rows = "...XO.... ".repeat(4);
    go_game(&format!("{rows} .O.XO.... {rows}"), rules)
}

fn result(game: &go::Game) -> String {
    game.verdict().map_or("none".to_owned(), |verdict| verdict.to_string())
}

#[test]
fn dead_stones_come_from_marks_then_rules_then_the_estimate_then_pass_alive_territory() {
    let cases = [
        (Rules::JAPANESE, DeadFrom::Estimate, "W+14.5", "W+14.5"),
        (Rules::CHINESE, DeadFrom::PassAlive, "W+44.5", "W+16.5"),
        (Rules::TROMP_TAYLOR, DeadFrom::Rules, "W+44.5", "W+16.5"),
    ];
    for (rules, dead_from, unmarked, marked) in cases {
        let mut game = walls(rules);
        assert!(game.verdict().is_none() && game.settle().dead.is_empty());
        play(&mut game, "pass pass").unwrap();
        assert_eq!((game.settle().dead_from, &*result(&game)), (dead_from, unmarked));
        game.set_dead(Some(&go_points(&game, "B5"))).unwrap();
        assert!(game.set_dead(Some(&go_points(&game, "A1"))).is_err());
        assert_eq!((game.settle().dead_from, &*result(&game)), (DeadFrom::Marks, marked));
        game.set_dead(Some(&[])).unwrap();
        assert!(game.settle().dead.is_empty());
        game.set_dead(None).unwrap();
        assert_eq!(result(&game), unmarked);
        game.estimate_dead();
        assert_eq!((game.settle().dead_from, &*result(&game)), (DeadFrom::Estimate, marked));
    }
}

#[test]
fn marks_are_saved_and_turned_and_last_until_the_game_changes() {
    let mut game = walls(Rules::CHINESE);
    play(&mut game, "B6").unwrap();
    game.set_dead(Some(&go_points(&game, "B5"))).unwrap();
    assert_eq!(go::Game::load(&game.save()).unwrap().dead(), game.dead());
    for symmetry in Symmetry::ALL {
        let stone = symmetry.transform(Size::GO_9, go_move(&game, "B5")).point();
        assert!(game.transformed(symmetry).dead().unwrap().iter().eq(stone));
    }
    let changes: [fn(&mut go::Game); 4] = [
        |game| _ = game.play(Move::Pass),
        |game| _ = game.undo(),
        |game| _ = game.setup(&[]),
        go::Game::resume,
    ];
    for change in changes {
        let mut changed = game.clone();
        change(&mut changed);
        assert_eq!(changed.dead(), None);
    }
}

#[test]
fn every_end_stops_play_is_saved_and_is_lifted_by_undo_and_resumption() {
    let loss = |loser, ending| Verdict::loss(loser, ending).unwrap();
    let ends = [
        (loss(Color::Black, Ending::Resignation), "W+R", Some(-1)),
        (loss(Color::White, Ending::Time), "B+T", Some(1)),
        (loss(Color::White, Ending::Forfeit), "B+F", Some(1)),
        (Verdict::DRAW, "0", Some(0)),
        (Verdict::VOID, "Void", None),
    ];
    for start in [walls(Rules::AGA).into(), Game::from(reversi::Game::default())] {
        let (mut live, mv) = (start.clone(), start.legal_moves()[0]);
        live.play(mv).unwrap();
        for (verdict, text, outcome) in ends {
            assert_eq!((&*verdict.to_string(), verdict.outcome()), (text, outcome));
            let mut ended = live.clone();
            ended.end(verdict).unwrap();
            assert_ne!(ended, live);
            let turned = ended.transformed(Symmetry::ALL[2]).transformed(Symmetry::ALL[2]);
            for mut game in [Game::load(&ended.save()).unwrap(), turned, ended] {
                assert_eq!((game.verdict(), game.legal_moves()), (Some(verdict), Vec::new()));
                assert_eq!(game.play(live.legal_moves()[0]), Err(IllegalMove::GameOver));
                assert_eq!(game.end(Verdict::DRAW), Err(IllegalMove::GameOver));
                let mut resumed = game.clone();
                resumed.resume();
                assert_eq!((&resumed, game.undo(), &game), (&live, Some(mv), &start));
            }
        }
    }
    assert!(Verdict::loss(Color::Black, Ending::Draw).is_err());
}

#[test]
fn a_player_may_resign_after_two_passes_but_not_after_the_last_disc() {
    let resigned = Verdict::loss(Color::White, Ending::Resignation).unwrap();
    let mut game = walls(Rules::CHINESE);
    play(&mut game, "pass pass").unwrap();
    assert_eq!((game.end(resigned), &*result(&game)), (Ok(()), "B+R"));

    let (size, cells) = diagram("XXX. XXX. XXX. ....");
    let mut game = Game::from(reversi::Game::new(reversi_position(size, &cells)));
    game.resume();
    assert_eq!(game.end(resigned), Err(IllegalMove::GameOver));
    assert_eq!(
        game.verdict(),
        Some(Verdict::of_margin(16.0)),
        "the empty squares are the winner's"
    );
}

#[test]
fn changing_a_rule_does_not_give_a_komi() {
    let changes: [fn(&mut Rules); 3] = [
        |rules| rules.scoring = go::Scoring::Area,
        |rules| rules.compensation = go::Compensation::PerStone,
        |rules| rules.ko = go::Ko::Simple,
    ];
    for name in Rules::names() {
        for change in changes {
            let mut rules = Rules::named(name).unwrap();
            change(&mut rules);
            let mut game = go::Game::new(Size::GO_9, rules);
            game.fixed_handicap(2).unwrap();
            assert_eq!(game.rules().komi.points(), 0.5, "{rules:?}");
        }
    }
}

#[test]
fn a_handicap_has_half_a_point_of_komi_unless_one_is_given() {
    let handicaps: [fn(&mut go::Game); 3] = [
        |game| game.fixed_handicap(2).unwrap(),
        |game| game.free_handicap(&go_points(game, "A1 B2")).unwrap(),
        |game| game.declare_handicap(2).unwrap(),
    ];
    for rules in Rules::names().map(|name| Rules::named(name).unwrap()) {
        let (usual, mut other) = (go::Game::new(Size::GO_9, rules), rules);
        other.komi = Komi::new(3.0).unwrap();
        let mut set = usual.clone();
        set.set_komi(rules.komi);
        let other = (go::Game::new(Size::GO_9, other), 3.0);
        for (start, komi) in [(usual, 0.5), other, (set, rules.komi.points())] {
            let copies = |game: go::Game| {
                [go::Game::load(&game.save()).unwrap(), game.transformed(Symmetry::ALL[1]), game]
            };
            for (mut game, place) in copies(start).into_iter().zip(handicaps) {
                place(&mut game);
                assert_eq!(copies(game).map(|game| game.rules().komi.points()), [komi; 3]);
            }
        }
    }
}

#[test]
fn the_result_follows_the_komi() {
    let mut game = walls(Rules::CHINESE);
    play(&mut game, "pass pass").unwrap();
    game.set_komi(Komi::new(-37.0).unwrap());
    assert_eq!(go::Game::load(&game.save()).unwrap().verdict(), Some(Verdict::DRAW));
    game.overrule(Verdict::of_margin(3.0));
    game.set_komi(Komi::new(-37.5).unwrap());
    assert_eq!(result(&game), "B+0.5");
}

#[test]
fn black_keeps_the_turn_until_a_declared_handicap_is_placed() {
    let mut game = go::Game::new(Size::GO_9, Rules::CHINESE);
    game.declare_handicap(3).unwrap();
    let state = |game: &go::Game| (game.handicap_left(), game.position().turn());
    let steps = [("C3", 2, Color::Black), ("G7", 1, Color::Black), ("E5", 0, Color::White)];
    for (mv, left, turn) in steps {
        play(&mut game, mv).unwrap();
        let copies = [go::Game::load(&game.save()).unwrap(), game.transformed(Symmetry::ALL[5])];
        assert_eq!([&game, &copies[0], &copies[1]].map(state), [(left, turn); 3]);
    }
    game.undo();
    assert_eq!((state(&game), game.handicap()), ((1, Color::Black), 3));
    play(&mut game, "pass E5 D4").unwrap();
    assert_eq!((state(&game), game.settle().white.compensation), ((0, Color::White), 2));
}

#[test]
fn the_last_move_and_what_it_took_are_the_change_on_the_board() {
    let mut taken = 0;
    for seed in 0..60 {
        let (mut game, mut rng) = (any_game(seed), Rng::new(seed));
        for _ in 0..30 {
            let Some(mv) = game.random_move(&mut rng) else { break };
            let (mover, size, mut before) = (game.turn(), game.size(), cells(game.position()));
            actions(size, mv.point().into_iter()).iter().for_each(|&at| before[at] = mover.sign());
            game.play(mv).unwrap();
            let after = cells(game.position());
            let changed: Vec<_> = (0..size.area()).filter(|&at| before[at] != after[at]).collect();
            assert_eq!(game.last_move(), Some((mover, mv)));
            assert_eq!(actions(size, game.last_taken().into_iter()), changed, "seed {seed}");
            taken += changed.len();
        }
    }
    assert!(taken > 300);
}

#[test]
fn rollouts_from_a_finished_game_have_no_moves() {
    let mut passed = walls(Rules::CHINESE);
    play(&mut passed, "pass pass").unwrap();
    let mut void = Game::from(reversi::Game::default());
    void.play(void.legal_moves()[0]).unwrap();
    void.end(Verdict::VOID).unwrap();
    for (game, margin) in [(passed.into(), 9 - 46), (void, 4 - 1)] {
        let (mut moves, mut margins) = ([9; 3], [9; 3]);
        let mut boards = vec![9; 3 * game.size().area()];
        let mut out = rollouts::Outputs::default();
        (out.moves, out.margins, out.boards) =
            ((&mut moves).into(), (&mut margins).into(), (&mut boards).into());
        game.rollouts(3, rollouts::Options::default(), out).unwrap();
        assert_eq!(
            (moves, margins, boards),
            ([0; 3], [margin; 3], cells(game.position()).repeat(3))
        );
    }
}
