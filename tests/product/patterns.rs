//! Patterns, against a search that tries every image at every place of every board.

use flipko_core::{Color, Game, Move, Point, Rng, Size, go, reversi};
use flipko_corpus::find::{Next, Pattern, Query, Selection};
use flipko_formats::records::{Info, Record};
use flipko_testkit::Dice;

/// Rows of `X`, `O`, `.` and `?`.
type Grid = Vec<Vec<char>>;

fn board(game: &Game) -> Grid {
    let (position, size) = (game.position(), game.size());
    let mark =
        |row, col| position.at(Point::new(row, col)).map_or('.', |it| ['X', 'O'][it as usize]);
    (0..size.height()).map(|row| (0..size.width()).map(|col| mark(row, col)).collect()).collect()
}

fn transposed(grid: &Grid) -> Grid {
    (0..grid[0].len()).map(|col| grid.iter().map(|row| row[col]).collect()).collect()
}

fn swapped(grid: &Grid) -> Grid {
    let other = |&mark: &char| "XO".find(mark).map_or(mark, |side| ['O', 'X'][side]);
    grid.iter().map(|row| row.iter().map(other).collect()).collect()
}

#[derive(Clone, Copy, Debug)]
struct Flags {
    corner: bool,
    turns: bool,
    swaps: bool,
}

/// It turns the board, where flipko turns the pattern.
fn stands(pattern: &Grid, board: &Grid, flags: Flags) -> bool {
    let mut boards = vec![board.clone()];
    for turn in 1..if flags.turns { 8 } else { 0 } {
        let last = boards.last().unwrap();
        boards.push(if turn % 2 == 1 {
            transposed(last)
        } else {
            last.iter().rev().cloned().collect()
        });
    }
    if flags.swaps {
        boards.extend(boards.clone().iter().map(swapped));
    }
    let reach = if flags.corner { 1 } else { Size::MAX_SIDE };
    let is_at = |board: &Grid, top: usize, left: usize| {
        pattern.iter().enumerate().all(|(row, marks)| {
            marks.iter().enumerate().all(|(col, &mark)| {
                let found = board.get(top + row).and_then(|row| row.get(left + col));
                found.is_some_and(|&found| mark == '?' || mark == found)
            })
        })
    };
    let places = |board: &Grid| (0..board.len().min(reach), 0..board[0].len().min(reach));
    boards.iter().any(|board| {
        let (mut tops, lefts) = places(board);
        tops.any(|top| lefts.clone().any(|left| is_at(board, top, left)))
    })
}

/// A game, and each board that it has had with the moves that `check` would count by then.
fn any_game(seed: u64, dice: &mut Dice) -> (Game, Vec<(usize, Grid)>) {
    let mut rng = Rng::new(seed);
    let mut game: Game = if seed.is_multiple_of(4) {
        let size = Size::square(dice.pick(&[4, 6, 8])).unwrap();
        reversi::Game::new(reversi::Position::new(size).unwrap()).into()
    } else {
        let size = Size::new(dice.pick(&[1, 3, 5, 7, 25]), dice.pick(&[2, 3, 5, 6])).unwrap();
        let size =
            if dice.below(2) == 0 { size } else { Size::new(size.height(), size.width()).unwrap() };
        go::Game::new(size, go::Rules::NEW_ZEALAND).into()
    };
    let mut boards = Vec::new();
    let mut moves = 0;
    for turn in 0..dice.below(50) {
        if let Game::Go(game) = &mut game
            && dice.below(if turn == 0 { 2 } else { 20 }) == 0
        {
            let point = dice.pick(&Vec::from_iter(game.position().size().points()));
            _ = game.setup(&[(point, dice.pick(&[None, Some(Color::Black), Some(Color::White)]))]);
        }
        boards.push((moves, board(&game)));
        let Some(mv) = game.random_move(&mut rng) else { break };
        game.play(mv).unwrap();
        moves += usize::from(mv != Move::Pass || matches!(game, Game::Go(_)));
        boards.push((moves, board(&game)));
    }
    boards.push((moves, board(&game)));
    (game, boards)
}

/// A piece of one of the boards, so that many patterns match, with some points changed.
fn any_pattern(boards: &[(usize, Grid)], dice: &mut Dice) -> Grid {
    let mut board = boards[dice.below(boards.len())].1.clone();
    if dice.below(2) == 0 {
        board = swapped(&transposed(&board));
    }
    let (top, left) = (dice.below(board.len()), dice.below(board[0].len()));
    let (top, left) = if dice.below(3) == 0 { (0, 0) } else { (top, left) };
    let (height, width) = (1 + dice.below(5), 1 + dice.below(5));
    let mut change = |&mark: &char| match dice.below(16) {
        0..4 => '?',
        4 => dice.pick(&['X', 'O', '.']),
        _ => mark,
    };
    let rows = board[top..].iter().take(height);
    rows.map(|row| row[left..].iter().take(width).map(&mut change).collect()).collect()
}

fn query(text: &str, flags: Flags) -> Query {
    let mut pattern = Pattern::parse(text).unwrap();
    if flags.corner {
        pattern = pattern.in_corner().unwrap();
    }
    if !flags.turns {
        pattern = pattern.with_fixed_orientation();
    }
    if !flags.swaps {
        pattern = pattern.with_fixed_colors();
    }
    let mut query = Query::default();
    query.pattern = Some(pattern);
    query
}

#[test]
fn a_pattern_is_found_when_it_first_stands() {
    let mut outcomes = [0; 3];
    for seed in 0..400 {
        let mut dice = Dice::new(seed);
        let (game, boards) = any_game(seed, &mut dice);
        let record = Record::from_game(&game, Info::default());
        for _ in 0..4 {
            let pattern = any_pattern(&boards, &mut dice);
            let mut is = |one_in| dice.below(one_in) == 0;
            let flags = Flags { corner: is(3), turns: !is(4), swaps: !is(4) };
            let text: String = pattern.iter().map(|row| String::from_iter(row) + "\n").collect();
            let found = query(&text, flags).search(&record).unwrap().map(|it| it.moves.unwrap());
            let expected = boards.iter().find(|(_, board)| stands(&pattern, board, flags));
            assert_eq!(found, expected.map(|&(moves, _)| moves), "{seed} {flags:?}\n{text}");
            outcomes[found.map_or(0, |moves| 1 + moves.min(1))] += 1;
        }
    }
    assert!(outcomes.iter().all(|&count| count > 150), "never, at once, later: {outcomes:?}");
}

#[test]
fn a_position_and_its_next_move_are_found_in_every_image_of_a_game() {
    let mut game = Game::from(go::Game::new(Size::new(7, 5).unwrap(), go::Rules::CHINESE));
    let mut rng = Rng::new(1);
    let mut query = Query::default();
    for number in 0..12 {
        if number == 9 {
            query.pattern = Some(Pattern::of_position(&game.position()));
        }
        game.play(game.random_move(&mut rng).unwrap()).unwrap();
    }
    let mut selection = Selection::new(&query);
    for symmetry in flipko_core::Symmetry::ALL {
        let mut info = Info::default();
        info.result = Some("B+R".to_owned());
        let found = query.search(&Record::from_game(&game.transformed(symmetry), info));
        let found = found.unwrap().unwrap();
        let location = flipko_corpus::Location { file: String::new(), index: 0 };
        let game = flipko_corpus::find::Candidate::new(location, found, None, ());
        assert!(found.moves == Some(9) && selection.add(game).unwrap().is_some());
    }
    let [row] = &selection.explorer().unwrap().continuations()[..] else {
        panic!("not one way on")
    };
    let next = Next::Inside(Color::White, game.moves()[9].1.point().unwrap());
    assert_eq!((row.next, row.games, row.wins, row.losses), (next, 8, 0, 8));
}

#[test]
fn a_malformed_pattern_names_its_line() {
    let fault = |text: &str| Pattern::parse(text).unwrap_err().to_string();
    assert_eq!(fault("\nX O\nX # O"), "line 3: '#' in column 3 is none of X, O, . and ?");
    assert_eq!(fault("XO\r\nXO.\r\n"), "line 2: the row has 3 points, and the first 2");
    assert!(fault(&"X\n".repeat(26)).starts_with("line 26: no board"));
    assert!(fault(" \n").contains("empty"));
}
