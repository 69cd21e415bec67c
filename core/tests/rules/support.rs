use flipko_core::{
    Color, Ending, Game, Kind, Move, Point, Position, Rng, Size, Verdict, go, reversi,
};
use flipko_testkit::{Dice, go::Go, go::Repetition};

pub fn size(width: usize, height: usize) -> Size {
    Size::new(width, height).unwrap()
}

pub fn color(sign: i8) -> Color {
    if sign > 0 { Color::Black } else { Color::White }
}

pub fn cells(position: impl Into<Position>) -> Vec<i8> {
    let position = position.into();
    let (size, mut cells) = (position.size(), vec![0; position.size().area()]);
    for color in Color::BOTH {
        let stones = match position {
            Position::Go(position) => actions(size, position.stones(color).iter()),
            Position::Reversi(position) => actions(size, position.stones(color).iter()),
        };
        stones.into_iter().for_each(|at| cells[at] += color.sign());
    }
    cells
}

pub fn actions(size: Size, points: impl Iterator<Item = Point>) -> Vec<usize> {
    points.map(|p| p.row() * size.width() + p.col()).collect()
}

pub fn changes(size: Size, cells: &[i8]) -> Vec<(Point, Option<Color>)> {
    size.points().zip(cells).map(|(p, &cell)| (p, (cell != 0).then(|| color(cell)))).collect()
}

/// Reads rows parted by white space: `X` black, `O` white, anything else empty.
pub fn diagram(text: &str) -> (Size, Vec<i8>) {
    let rows: Vec<_> = text.split_whitespace().collect();
    let cell = |c| i8::from(c == 'X') - i8::from(c == 'O');
    (size(rows[0].len(), rows.len()), rows.concat().chars().map(cell).collect())
}

pub fn go_game(text: &str, rules: go::Rules) -> go::Game {
    let (size, cells) = diagram(text);
    let mut game = go::Game::new(size, rules);
    game.setup(&changes(size, &cells)).unwrap();
    game
}

pub fn reversi_position(size: Size, cells: &[i8]) -> reversi::Position {
    let mut position = reversi::Position::new(size).unwrap();
    position.setup(&changes(size, cells)).unwrap();
    position
}

pub fn go_move(game: &go::Game, text: &str) -> Move {
    Kind::Go.parse_move(game.position().size(), text).unwrap()
}

pub fn go_points(game: &go::Game, text: &str) -> Vec<Point> {
    text.split_whitespace().map(|word| go_move(game, word).point().unwrap()).collect()
}

/// Plays moves in turn, and gives the reason for the first refusal.
pub fn play(game: &mut go::Game, text: &str) -> Result<(), &'static str> {
    let moves: Vec<_> = text.split_whitespace().map(|word| go_move(game, word)).collect();
    game.replay(moves).map_err(|error| error.illegal.reason())
}

pub fn reference(size: Size, rules: go::Rules) -> Go {
    let repetition = match rules.ko {
        go::Ko::Positional => Repetition::Positional,
        go::Ko::Situational => Repetition::Situational,
        _ => Repetition::EndsAtThird,
    };
    Go { suicide: rules.suicide, repetition, ..Go::new(size.width(), size.height()) }
}

pub fn any_rules(dice: &mut Dice) -> go::Rules {
    let mut rules = go::Rules::named(dice.pick(&go::Rules::names().collect::<Vec<_>>())).unwrap();
    rules.suicide = dice.below(2) == 0;
    // Each game that ends under territory scoring costs an estimate.
    if dice.below(12) > 0 {
        rules.scoring = go::Scoring::Area;
    }
    rules.komi = go::Komi::new(dice.below(41) as f64 / 2.0 - 10.0).unwrap();
    rules
}

/// A game of either kind with a varied past, and now and then with marks or an end that was given.
pub fn any_game(seed: u64) -> Game {
    let (mut game, mut dice) = (any_past(seed), Dice::new(!seed));
    if let Game::Go(game) = &mut game {
        let stones = (!game.position().empty()).iter().filter(|_| dice.below(9) == 0);
        let stones: Vec<_> = stones.collect();
        match dice.below(8) {
            0 | 1 => game.set_dead(Some(&stones)).unwrap(),
            2 if game.position().size().area() < 10 => game.estimate_dead(),
            _ => {}
        }
    }
    let loss = Verdict::loss(dice.pick(&Color::BOTH), Ending::Time).unwrap();
    if let Some(&verdict) = [loss, Verdict::DRAW, Verdict::VOID].get(dice.below(15)) {
        _ = game.end(verdict);
    }
    game
}

/// Handicaps, setups, passes and colours out of turn.
fn any_past(seed: u64) -> Game {
    let (mut dice, mut rng) = (Dice::new(seed), Rng::new(seed));
    if seed.is_multiple_of(3) {
        let side = dice.pick(&[4, 6, 8]);
        let start = reversi::Position::new(size(side, side)).unwrap();
        let mut game = Game::from(reversi::Game::new(start.with_turn(dice.pick(&Color::BOTH))));
        for _ in 0..dice.below(70) {
            game.random_move(&mut rng).inspect(|&mv| game.play(mv).unwrap());
        }
        return game;
    }
    let sides = [1, 2, 3, 4, 5, 9, 13, 25];
    let size = size(dice.pick(&sides), dice.pick(&sides));
    let mut game = go::Game::new(size, any_rules(&mut dice));
    let stones = dice.below(5);
    _ = if seed % 4 == 1 { game.declare_handicap(stones) } else { game.fixed_handicap(stones) };
    for _ in 0..dice.below(150) {
        let (mv, color) = (size.move_of(dice.below(size.area() + 1)), dice.pick(&Color::BOTH));
        match (dice.below(20), mv) {
            (0, Move::Place(p)) => _ = game.setup(&[(p, dice.pick(&[None, Some(color)]))]),
            (1, _) => game.set_turn(color),
            (2, _) => game.resume(),
            (3, _) => _ = game.play(Move::Pass),
            (4, _) => _ = game.play_as(color, mv),
            _ => _ = game.play(mv),
        }
    }
    game.into()
}
