//! Batches and planes against games stepped one at a time.

use flipko_core::{
    Color, Error, Game, Kind, Planes, Size, Symmetry,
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

pub fn black_reward(game: &Game) -> f32 {
    let winner = match game {
        Game::Reversi(game) => game.position().score().winner(),
        Game::Go(game) => {
            let mut by_area = go::Game::new(game.position().size(), go::Rules::CHINESE);
            by_area.setup(&changes(game.position().size(), &cells(*game.position()))).unwrap();
            let (area, white) = (by_area.score(&[]).unwrap(), game.score(&[]).unwrap().white);
            let margin = area.margin() + 7.5 - white.komi - f64::from(white.compensation);
            (margin != 0.0).then(|| color(margin.signum() as i8))
        }
    };
    winner.map_or(0, Color::sign).into()
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Arrays(Vec<u8>, Vec<u8>, Vec<f32>, Vec<u8>, Vec<u8>, Vec<i8>);

impl Arrays {
    /// Arrays of the same lengths, with no value that a row could have.
    pub fn scrambled(&self) -> Arrays {
        let nines = |array: &Vec<u8>| vec![9; array.len()];
        let (rewards, turns) = (vec![9.0; self.2.len()], vec![9; self.5.len()]);
        Arrays(nines(&self.0), nines(&self.1), rewards, nines(&self.3), nines(&self.4), turns)
    }

    pub fn outputs(&mut self) -> Outputs<'_> {
        let mut out = Outputs::default();
        (out.planes, out.masks, out.rewards) = (&mut self.0, &mut self.1, &mut self.2);
        (out.terminated, out.truncated, out.turns) = (&mut self.3, &mut self.4, &mut self.5);
        out
    }

    pub fn push(&mut self, game: &Game, finished: bool, reward: f32, ends: (bool, bool)) {
        let mut mask = vec![0; game.size().area() + 1];
        if !finished {
            game.legal_mask(&mut mask).unwrap();
        }
        self.0.extend(planes(game, game.turn()));
        self.1.extend(mask);
        self.2.extend([reward, -reward]);
        self.3.push(ends.0.into());
        self.4.push(ends.1.into());
        self.5.push(game.turn().sign());
    }
}

#[test]
fn a_batch_equals_its_games_stepped_alone() {
    let mut handicap = go::Game::new(size(7, 7), go::Rules::CHINESE);
    handicap.fixed_handicap(4).unwrap();
    let starts =
        (0..36).map(any_game).filter(|game| game.size().area() < 100).chain([handicap.into()]);
    for (seed, start) in starts.enumerate() {
        let (len, size, mut options) = (5, start.size(), Options::default());
        (options.auto_reset, options.threads, options.seed) =
            (seed % 2 == 0, 1 + seed % 3, seed as u64);
        options.max_moves = (seed % 4 != 1).then_some(14);
        let limit = start.move_count() + options.max_moves.unwrap_or(2 * size.area());
        let ends = |game: &Game| (game.is_over(), !game.is_over() && game.move_count() == limit);
        let finished = |game: &Game| ends(game) != (false, false);

        let (mut batch, mut games) =
            (Batch::new(&start, len, options).unwrap(), vec![start.clone(); len]);
        let mut first = Arrays::default();
        (0..len).for_each(|_| first.push(&start, finished(&start), 0.0, ends(&start)));
        let (mut found, mut actions) = (first.clone(), vec![0; len]);
        for _ in 0..40 {
            batch.random_actions(&mut actions).unwrap();
            batch.step(&actions, found.outputs()).unwrap();
            let mut expected = Arrays::default();
            for (game, &action) in games.iter_mut().zip(&actions) {
                let mut reward = 0.0;
                if !finished(game) {
                    game.play(size.move_of(action as usize)).unwrap();
                    reward = if finished(game) { black_reward(game) } else { 0.0 };
                }
                let flags = ends(game);
                if options.auto_reset && finished(game) {
                    *game = start.clone();
                }
                expected.push(game, finished(game), reward, flags);
            }
            assert_eq!(found, expected, "seed {seed}");
        }
        batch.reset(found.outputs()).unwrap();
        assert_eq!(found, first);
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
    let mut short = Arrays { 1: vec![0; 129], ..Arrays::default() };
    assert_eq!(
        batch.reset(short.outputs()).unwrap_err().to_string(),
        "masks has 129 elements, where 130 are needed"
    );
    assert!(batch.step(&[19, 19], short.outputs()).is_err());
    options.max_moves = Some(0);
    assert!(Batch::new(&start, 2, options).is_err());
}

#[test]
fn planes_match_their_definition_for_each_observer_and_symmetry() {
    for seed in 0..24 {
        let mut game = any_game(seed);
        let mut built = Planes::of(&game);
        if let Some(&mv) = game.legal_moves().first() {
            game.play(mv).unwrap();
            built.push(&game.position());
        }
        for (symmetry, observer) in Symmetry::ALL.into_iter().zip(Color::BOTH.into_iter().cycle()) {
            let expected = planes(&game.transformed(symmetry), observer);
            let mut found = vec![9; expected.len()];
            built.write(observer, symmetry, &mut found).unwrap();
            assert_eq!(found, expected, "seed {seed}");
            assert!(built.write(observer, symmetry, &mut found[1..]).is_err());
        }
        let mut other = go::Game::new(Size::GO_19, go::Rules::CHINESE);
        other.fixed_handicap(2).unwrap();
        let mut found = vec![9; 361 * 17];
        built.push(&(*other.position()).into());
        built.write(Color::Black, Symmetry::Identity, &mut found).unwrap();
        assert_eq!(found, planes(&other.into(), Color::Black));
    }
}
