//! Batches and planes against games stepped one at a time.

use flipko_core::{
    Color, Error, Game, Kind, Settlement,
    batch::{Batch, Options, Outputs},
    go, reversi,
};

use crate::support::*;

/// The planes, from their definition.
fn planes(game: &Game, observer: Color) -> Vec<u8> {
    let (mut earlier, mut boards) = (game.clone(), vec![cells(game.position())]);
    while boards.len() < 8 && earlier.undo().is_some() {
        boards.push(cells(earlier.position()));
    }
    let depth = if game.kind() == Kind::Go { 17 } else { 2 };
    let bit = |at: usize, plane: usize| match plane {
        16 => observer == Color::White,
        _ => boards.get(plane / 2).is_some_and(|b| b[at] * observer.sign() == [1, -1][plane % 2]),
    };
    (0..game.size().area() * depth).map(|i| u8::from(bit(i / depth, i % depth))).collect()
}

/// `game`, which has stopped, as a batch or a forest with or without the `estimate` hands it out.
pub fn marked(game: &Game, estimate: bool) -> Game {
    let mut game = game.clone();
    if let Game::Go(game) = &mut game
        && estimate
        && game.dead().is_none()
        && game.given_verdict().is_none()
    {
        game.set_dead(Some(&Vec::from_iter(game.position().estimate().dead.iter()))).unwrap();
    }
    game
}

/// What a game that has stopped says of itself.
#[derive(Clone)]
pub struct End {
    pub is_over: bool,
    pub count: Option<Settlement>,
    /// Black's.
    pub reward: f32,
}

impl End {
    pub fn of(game: &Game) -> End {
        let reward = game.verdict().and_then(|verdict| verdict.winner).map_or(0, Color::sign);
        End { is_over: game.is_over(), count: Some(game.settle()), reward: reward.into() }
    }
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Arrays {
    planes: Vec<u8>,
    masks: Vec<u8>,
    rewards: Vec<f32>,
    terminated: Vec<u8>,
    truncated: Vec<u8>,
    turns: Vec<i8>,
    margins: Vec<f32>,
    owners: Vec<i8>,
}

impl Arrays {
    /// Arrays of the same lengths, with no value that a row could have.
    pub fn scrambled(&self) -> Arrays {
        let mut arrays = self.clone();
        let Arrays { planes, masks, terminated, truncated, rewards, margins, turns, owners } =
            &mut arrays;
        [planes, masks, terminated, truncated].into_iter().for_each(|it| it.fill(9));
        [rewards, margins].into_iter().for_each(|it| it.fill(0.1));
        [turns, owners].into_iter().for_each(|it| it.fill(9));
        arrays
    }

    pub fn outputs(&mut self) -> Outputs<'_> {
        let mut out = Outputs::default();
        (out.planes, out.masks) = ((&mut self.planes).into(), (&mut self.masks).into());
        (out.rewards, out.turns) = ((&mut self.rewards).into(), (&mut self.turns).into());
        (out.terminated, out.truncated) =
            ((&mut self.terminated).into(), (&mut self.truncated).into());
        (out.margins, out.owners) = ((&mut self.margins).into(), (&mut self.owners).into());
        out
    }

    /// A row that shows `game`, and reports an `end`, which may be that of the game before.
    pub fn push(&mut self, game: &Game, finished: bool, reward: f32, end: Option<&End>) {
        let mut mask = vec![0; game.size().area() + 1];
        if !finished {
            game.legal_mask(&mut mask).unwrap();
        }
        self.planes.extend(planes(game, game.turn()));
        self.masks.extend(mask);
        self.rewards.extend([reward, -reward]);
        self.terminated.push(end.is_some_and(|end| end.is_over).into());
        self.truncated.push(end.is_some_and(|end| !end.is_over).into());
        self.turns.push(game.turn().sign());
        let count = end.and_then(|end| end.count.as_ref());
        self.margins.push(count.map_or(0.0, |count| count.margin() as f32));
        let owner = |point| count?.owner(point);
        self.owners.extend(game.size().points().map(|point| owner(point).map_or(0, Color::sign)));
    }
}

#[test]
fn a_batch_equals_its_games_stepped_alone() {
    let mut handicap = go::Game::new(size(7, 7), go::Rules::CHINESE);
    let mut declared = handicap.clone();
    handicap.fixed_handicap(4).unwrap();
    declared.declare_handicap(4).unwrap();
    let starts = (0..36).map(any_game).filter(|game| game.size().area() < 100);
    for (seed, start) in starts.chain([handicap.into(), declared.into()]).enumerate() {
        let (len, size, mut options) = (5, start.size(), Options::default());
        (options.auto_reset, options.threads, options.seed) =
            (seed % 2 == 0, 1 + seed % 3, seed as u64);
        options.max_moves = (seed % 4 != 1).then_some(14);
        let limit = start.move_count() + options.max_moves.unwrap_or(2 * size.area());
        let finished = |game: &Game| game.is_over() || game.move_count() == limit;

        let (mut batch, mut games) =
            (Batch::new(&start, len, options).unwrap(), vec![start.clone(); len]);
        let (mut first, stopped) = (Arrays::default(), finished(&start).then(|| End::of(&start)));
        (0..len).for_each(|_| first.push(&start, finished(&start), 0.0, stopped.as_ref()));
        let (mut found, mut actions) = (first.clone(), vec![0; len]);
        for _ in 0..40 {
            batch.random_actions(&mut actions).unwrap();
            batch.step(&actions, found.outputs()).unwrap();
            let mut expected = Arrays::default();
            for (game, &action) in games.iter_mut().zip(&actions) {
                let plays = !finished(game);
                if plays {
                    game.play(size.move_of(action as usize)).unwrap();
                }
                let stopped = finished(game).then(|| End::of(game));
                let reward = stopped.as_ref().filter(|_| plays).map_or(0.0, |end| end.reward);
                if options.auto_reset && finished(game) {
                    *game = start.clone();
                }
                expected.push(game, finished(game), reward, stopped.as_ref());
            }
            assert_eq!(found, expected, "seed {seed}");
        }
        batch.reset(found.outputs()).unwrap();
        assert_eq!(found, first);
    }
}

#[test]
fn a_stone_in_pass_alive_territory_is_dead_and_a_game_that_is_cut_off_has_no_winner() {
    let board = ".X.O.X.O. XXXXXXOOO";
    let cases = [
        (go::Rules::CHINESE, None, 1.0, 12.0 - 5.0 - 4.5),
        (go::Rules::TROMP_TAYLOR, None, -1.0, 9.0 - 6.0 - 4.5),
        (go::Rules::CHINESE, Some(1), 0.0, 12.0 - 5.0 - 4.5),
    ];
    for (rules, max_moves, reward, margin) in cases {
        let (mut start, mut options) = (go_game(board, rules), Options::default());
        start.set_komi(go::Komi::new(4.5).unwrap());
        options.max_moves = max_moves;
        let mut batch = Batch::new(&start.into(), 1, options).unwrap();
        let mut found = Arrays { rewards: vec![9.0; 2], margins: vec![9.0], ..Arrays::default() };
        (0..max_moves.unwrap_or(2)).for_each(|_| batch.step(&[18], found.outputs()).unwrap());
        assert_eq!((found.rewards, found.margins), (vec![reward, -reward], vec![margin]));
    }
}

#[test]
fn a_batch_remembers_its_moves_for_superko() {
    let start = go_game(".X.X. OOX.. .....", go::Rules::CHINESE_OGS);
    let mut batch = Batch::new(&start.into(), 1, Options::default()).unwrap();
    let results = [0, 2, 1].map(|action| batch.step(&[action], Outputs::default()));
    assert!(results[0].is_ok() && results[1].is_ok());
    assert!(results[2].as_ref().unwrap_err().to_string().contains("superko"));
}

#[test]
fn an_illegal_action_is_reported_with_its_index_and_nothing_moves() {
    let go = Game::from(go_game("X.. ... ...", go::Rules::CHINESE));
    let reversi = Game::from(reversi::Game::default());
    let cases = [(&go, 4, 0, "occupied"), (&go, 4, -1, "off_board"), (&go, 4, 10, "off_board")];
    for (start, good, bad, reason) in
        cases.into_iter().chain([(&reversi, 19, 64, "must_move"), (&reversi, 19, 0, "no_flips")])
    {
        let mut options = Options::default();
        options.threads = 3;
        let mut batch = Batch::new(start, 8, options).unwrap();
        match batch.step(&[good, good, good, good, good, bad, good, bad], Outputs::default()) {
            Err(Error::IllegalAction { index: 5, illegal, .. }) => {
                assert_eq!(illegal.reason(), reason)
            }
            other => panic!("{other:?}"),
        }
        batch.step(&[good; 8], Outputs::default()).unwrap();
    }
}

#[test]
fn random_actions_cover_the_mask_evenly() {
    let mut batch =
        Batch::new(&go_game("X.. ...", go::Rules::CHINESE).into(), 1200, Options::default())
            .unwrap();
    let (mut actions, mut counts) = ([0; 1200], [0; 7]);
    batch.random_actions(&mut actions).unwrap();
    actions.iter().for_each(|&action| counts[action as usize] += 1);
    assert!(counts[0] == 0 && counts[1..].iter().all(|n| (150..250).contains(n)), "{counts:?}");
}

#[test]
fn wrong_lengths_and_counts_are_refused() {
    let (start, mut options) = (Game::from(reversi::Game::default()), Options::default());
    assert!(
        Batch::new(&start, 0, options).is_err()
            && Batch::new(&start, (1 << 20) + 1, options).is_err()
    );
    let mut batch = Batch::new(&start, 2, options).unwrap();
    assert!(
        batch.step(&[19], Outputs::default()).is_err()
            && batch.random_actions(&mut [0; 3]).is_err()
    );
    let mut short = Arrays { masks: vec![0; 129], ..Arrays::default() };
    assert_eq!(
        batch.reset(short.outputs()).unwrap_err().to_string(),
        "masks has 129 elements, where 130 are needed"
    );
    assert!(batch.step(&[19, 19], short.outputs()).is_err());
    options.max_moves = Some(0);
    assert!(Batch::new(&start, 2, options).is_err());
}
