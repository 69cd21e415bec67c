//! Single games of a batch: starts, setting, resetting, finishing and saving.

use flipko_core::{
    Error, Game,
    batch::{Batch, Options, Outputs},
    go, reversi,
};
use flipko_testkit::Dice;

use crate::{
    batch::{Arrays, End, marked},
    support::*,
};

/// A slot as the test keeps it.
#[derive(Clone)]
struct Known {
    game: Game,
    moves: usize,
    reward: f32,
    end: Option<End>,
    finished: Option<Game>,
}

impl Known {
    fn at(game: &Game, options: Options) -> Known {
        let game = marked(game, options.estimate && game.is_over());
        let end = game.is_over().then(|| End::of(&game));
        Known { game, moves: 0, reward: 0.0, end, finished: None }
    }

    fn step(&mut self, action: i32, start: &Game, options: Options, limit: usize) {
        let plays = !self.game.is_over() && self.moves < limit;
        if plays {
            self.game.play(self.game.size().move_of(action as usize)).unwrap();
            self.moves += 1;
        }
        let is_end = self.game.is_over() || self.moves == limit;
        if plays {
            self.game = marked(&self.game, options.estimate && is_end);
            self.end = is_end.then(|| End::of(&self.game));
        }
        self.finished = (plays && is_end).then(|| self.game.clone());
        self.reward = self.end.as_ref().filter(|_| plays).map_or(0.0, |end| end.reward);
        if is_end && options.auto_reset {
            let next = Known::at(start, options);
            (self.game, self.moves) = (next.game, 0);
            // A game that was over already has been counted before.
            if !plays {
                let count = next.end.and_then(|end| end.count);
                self.end = Some(End { is_over: true, count, reward: 0.0 });
            }
        }
    }
}

fn run(starts: &[Game], seed: u64, steps: usize, estimate: bool) {
    const LEN: usize = 7;
    let (mut dice, mut options) = (Dice::new(seed), Options::default());
    let limit = dice.pick(&[9, 2 * starts[0].size().area(), usize::MAX]);
    options.max_moves = Some(limit);
    options.auto_reset = !seed.is_multiple_of(4);
    options.estimate = estimate;
    options.threads = 1 + dice.below(3);
    let start = |index: usize| &starts[index % starts.len()];
    let rows = |known: &[Known]| {
        let mut rows = Arrays::default();
        for slot in known {
            let is_finished = slot.game.is_over() || slot.moves == limit;
            rows.push(&slot.game, is_finished, slot.reward, slot.end.as_ref());
        }
        rows
    };

    let mut batch = Batch::from_starts(starts, LEN, options).unwrap();
    let mut known: Vec<_> = (0..LEN).map(|index| Known::at(start(index), options)).collect();
    let mut found = rows(&known).scrambled();
    batch.observe(found.outputs()).unwrap();
    for _ in 0..steps {
        assert_eq!(found, rows(&known), "seed {seed}");
        let [first, second] = [(); 2].map(|()| dice.below(LEN));
        let mut actions = [0; LEN];
        match dice.below(25) {
            0 => {
                batch.reset_games(&[first, second, first], found.outputs()).unwrap();
                for index in [first, second] {
                    known[index] = Known::at(start(index), options);
                }
            }
            1 => {
                known[first] = Known::at(&known[second].game, options);
                batch.set_game(first, &known[first].game, found.outputs()).unwrap();
            }
            2 => {
                let mut loaded = Batch::load(&batch.save().unwrap()).unwrap();
                let mut theirs = actions;
                batch.random_actions(&mut actions).unwrap();
                loaded.random_actions(&mut theirs).unwrap();
                assert_eq!(actions, theirs);
                (batch, found) = (loaded, found.scrambled());
                batch.observe(found.outputs()).unwrap();
            }
            _ => {
                batch.random_actions(&mut actions).unwrap();
                batch.step(&actions, found.outputs()).unwrap();
                for (index, slot) in known.iter_mut().enumerate() {
                    slot.step(actions[index], start(index), options, limit);
                }
            }
        }
        assert_eq!(batch.game(first).unwrap(), known[first].game);
        assert!(batch.finished().eq((0..LEN).filter(|&index| known[index].finished.is_some())));
        assert!((0..LEN).all(|index| batch.finished_game(index).unwrap() == known[index].finished));
    }
}

#[test]
fn single_games_behave_as_games_alone_from_any_starts() {
    for seed in 0..24 {
        let start = any_game(seed);
        let mut earlier = start.clone();
        earlier.undo();
        let steps = if start.size().area() > 100 { 12 } else { 60 };
        run(&[start, earlier], seed, steps, false);
    }
}

#[test]
fn masks_follow_each_games_own_ko_rule_where_superko_is_common() {
    for seed in 0..40 {
        let mut dice = Dice::new(seed);
        let size = dice.pick(&[size(2, 2), size(4, 1), size(3, 2), size(3, 3), size(1, 12)]);
        run(&[(); 3].map(|()| go::Game::new(size, any_rules(&mut dice)).into()), seed, 150, false);
    }
}

#[test]
fn a_declared_handicap_is_placed_in_a_batch_as_in_a_game() {
    for seed in 0..8 {
        let mut start = go::Game::new(size(4, 3), any_rules(&mut Dice::new(seed)));
        start.declare_handicap(2 + seed as usize).unwrap();
        run(&[start.into()], seed, 80, false);
    }
}

#[test]
fn the_estimate_decides_under_territory_rules_and_on_request() {
    for (seed, rules) in [(1, go::Rules::JAPANESE), (2, go::Rules::CHINESE), (4, go::Rules::AGA)] {
        run(&[go_game("O.X. ..XO", rules).into()], seed, 30, seed > 1);
    }
}

#[test]
fn wrong_indices_games_and_bytes_are_refused_and_change_nothing() {
    let start = Game::from(reversi::Game::default());
    let other = Game::from(go::Game::new(size(8, 8), go::Rules::CHINESE));
    assert!(Batch::from_starts(&[&start, &other], 2, Options::default()).is_err());
    assert!(Batch::from_starts(&[&start, &start], 1, Options::default()).is_err());
    let mut batch = Batch::new(&start, 2, Options::default()).unwrap();
    batch.step(&[19, 19], Outputs::default()).unwrap();
    let saved = batch.save().unwrap();
    assert!(matches!(batch.reset_games(&[0, 2], Outputs::default()), Err(Error::NoGame { .. })));
    assert!(matches!(batch.set_game(0, &other, Outputs::default()), Err(Error::Mismatch { .. })));
    assert!(batch.set_game(2, &start, Outputs::default()).is_err() && batch.game(2).is_err());
    assert_eq!(batch.save().unwrap(), saved);
    assert!((0..saved.len()).all(|len| Batch::load(&saved[..len]).is_err()));
    assert!(Batch::load(&start.save()).is_err() && Game::load(&saved).is_err());
}
