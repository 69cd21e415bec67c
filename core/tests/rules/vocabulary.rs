//! Sizes, actions, notation and printing.

use flipko_core::{
    Color, Error, Game, IllegalMove, Kind, Move, Point, Position, Size, batch::Batch,
    forest::Forest, go, reversi, rollouts,
};

use crate::support::*;

#[test]
fn actions_and_notation_round_trip_on_every_size() {
    for (width, height) in (1..=25).flat_map(|w| [(w, 25), (25, w)]) {
        let size = size(width, height);
        for (action, mv) in size.points().map(Move::Place).chain([Move::Pass]).enumerate() {
            assert_eq!((size.action(mv), size.move_of(action)), (Some(action), mv));
            for kind in [Kind::Go, Kind::Reversi] {
                assert_eq!(kind.parse_move(size, &kind.format_move(size, mv)), Ok(mv));
            }
        }
        assert_eq!(size.action(size.move_of(size.area() + 1)), None);
    }
    assert_eq!(Size::GO_19.action(Point::new(256, 0).into()), None);
}

#[test]
fn notation_is_what_players_write() {
    let go = |text| Kind::Go.parse_move(Size::GO_19, text);
    assert_eq!(
        (go("D4"), go(" j19 ")),
        (Ok(Point::new(15, 3).into()), Ok(Point::new(0, 8).into()))
    );
    assert_eq!(go("PASS"), Ok(Move::Pass));
    assert_eq!(Kind::Reversi.format_move(Size::REVERSI, Point::new(4, 5).into()), "f5");
    for text in ["I5", "", "D", "4", "D+4", "D4x", "é4", "DD4"] {
        assert!(matches!(go(text), Err(Error::Notation(_))), "{text}");
    }
    for text in ["D0", "D20", "U1", "A99999999999999999999"] {
        assert_eq!(go(text), Err(IllegalMove::OffBoard.into()));
    }
}

#[test]
fn sizes_are_read_and_bounded() {
    assert_eq!(
        ["19", "9x13", " 9 : 13"].map(str::parse),
        [Size::GO_19, size(9, 13), size(9, 13)].map(Ok)
    );
    assert_eq!((size(9, 13).to_string().as_str(), Size::square(8)), ("9x13", Ok(Size::REVERSI)));
    for text in ["0", "26", "9x", "9x26", "nine", "-1"] {
        assert!(text.parse::<Size>().is_err());
    }
}

#[test]
fn positions_print_as_diagrams() {
    let game = go_game("X.. .O.", go::Rules::CHINESE);
    let go = Position::from(*game.position());
    assert_eq!(go.to_string(), "   A B C\n 2 X . .\n 1 . O .");
    assert!(format!("{game:?}").starts_with("Go after 0 moves, Black to move\n   A"));
    assert_eq!(format!("{:?}", game.position().stones(Color::White)), "{(1, 1)}");
    let small = reversi::Position::new(size(4, 4)).unwrap();
    assert_eq!(
        format!("{small:?}"),
        "Black to move\n   a b c d\n 1 . . . .\n 2 . O X .\n 3 . X O .\n 4 . . . ."
    );
    assert_eq!(format!("{:?}", small.stones(Color::White)), "{(1, 1), (2, 2)}");
    assert_eq!([go.kind().name(), Position::from(small).kind().name()], ["go", "reversi"]);
}

#[test]
fn a_position_of_either_game_does_what_its_own_type_does() {
    let (go, reversi) = (go::Position::new(size(5, 5)), reversi::Position::default());
    let cases = [(Position::from(go), 26, 1), (reversi.into(), 4, 4)];
    for (mut position, legal, stones) in cases {
        let size = position.size();
        let mut mask = vec![0; size.area() + 1];
        position.legal_mask(&mut mask).unwrap();
        assert_eq!(mask.iter().sum::<u8>(), legal);
        assert!(position.legal_mask(&mut mask[1..]).is_err());
        position.replay([Point::new(2, 3).into()]).unwrap();
        assert_eq!((position.count(Color::Black), position.turn()), (stones, Color::White));
    }
}

#[test]
fn only_go_counts_a_pass_as_a_move() {
    let stone = Move::from(Point::new(0, 0));
    assert!(Kind::Go.counts(stone) && Kind::Go.counts(Move::Pass));
    assert!(Kind::Reversi.counts(stone) && !Kind::Reversi.counts(Move::Pass));
}

#[test]
fn collections_tell_their_lengths_and_limits() {
    let game = Game::from(reversi::Game::default());
    assert_eq!(Batch::new(&game, 3, Default::default()).unwrap().len(), 3);
    assert!(!Forest::new(&[&game], 1).unwrap().is_empty());
    assert!(matches!(Forest::new(&[] as &[Game], 1), Err(Error::NoRoots)));
    let too_many = Batch::from_starts(&[&game, &game], 1, Default::default());
    assert!(matches!(too_many, Err(Error::Starts { starts: 2, games: 1, .. })));
    assert_eq!(rollouts::max_moves(Kind::Reversi, Size::REVERSI), 128);
    assert_eq!(rollouts::max_moves(Kind::Go, Size::GO_9), 324);
}
