//! Within a release, a seed gives the same games on every machine and SIMD path.

use std::{env, process::Command};

use flipko_core::{
    Game, Rng,
    batch::{self, Batch},
    rollouts,
    simd::Simd,
};
use sha2::{Digest, Sha256};

use crate::starts::{advance, starts};

/// What this release gives on x86-64. A new release may change it.
const DIGEST: &str = "82f5e5082dd6cd73";
const SEEDS: [u64; 2] = [7, u64::MAX];
/// More than two of the widest vectors, and a rest.
const GAMES: usize = 19;

fn rollout_actions(start: &Game, seed: u64) -> Vec<i32> {
    let mut actions = vec![0; GAMES * rollouts::max_moves(start.kind(), start.size())];
    let (mut options, mut outputs) = (rollouts::Options::default(), rollouts::Outputs::default());
    options.seed = seed;
    outputs.actions = actions.as_mut_slice().into();
    start.position().rollouts(GAMES, options, outputs).unwrap();
    actions
}

/// Steps a batch for longer than a game can last.
fn batch_actions(start: &Game, seed: u64) -> Vec<i32> {
    let mut options = batch::Options::default();
    options.seed = seed;
    options.auto_reset = true;
    let mut batch = Batch::new(start, 3, options).unwrap();
    let mut actions = vec![0; 3 * (2 * start.size().area() + 10)];
    for step in actions.chunks_mut(3) {
        batch.random_actions(&mut *step).unwrap();
        batch.step(step, Default::default()).unwrap();
    }
    actions
}

fn random_actions(start: &Game, seed: u64) -> Vec<i32> {
    let (mut game, size) = (start.clone(), start.size());
    advance(&mut game, &mut Rng::stream(seed, 3), 3 * size.area());
    game.moves().into_iter().map(|(_, mv)| size.action(mv).unwrap() as i32).collect()
}

#[test]
fn seeds_give_the_same_games_everywhere() {
    let mut digest = Sha256::new();
    for (_, start) in starts() {
        for seed in SEEDS {
            for play in [rollout_actions, batch_actions, random_actions] {
                play(&start, seed).iter().for_each(|action| digest.update(action.to_le_bytes()));
            }
        }
    }
    assert_eq!(format!("{:.16x}", digest.finalize()), DIGEST, "on {}", Simd::active().name());

    // A process chooses its path once, so the next slower path needs a process of its own.
    let paths = Simd::available();
    if let Some(pair) = paths.windows(2).find(|pair| pair[1].name() == Simd::active().name()) {
        let mut test = Command::new(env::current_exe().unwrap());
        let ran = test.arg("seeds::").env("FLIPKO_SIMD", pair[0].name()).output().unwrap();
        let report = String::from_utf8_lossy(&ran.stdout);
        assert!(report.contains("ok. 1 passed"), "{report}");
    }
}
