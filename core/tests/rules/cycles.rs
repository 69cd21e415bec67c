//! The third repetition under simple ko: games, batches and forests against the reference.

use flipko_core::{
    Game, IllegalMove, Symmetry, Verdict,
    batch::{self, Batch, Outputs},
    forest::{self, Forest},
    go,
};
use flipko_testkit::{Dice, go::Go};

use crate::support::*;

/// Three kos, and a round of six moves that takes each of them twice.
const TRIPLE_KO: &str = ".XO..XO..XO. XO.OX.XOXO.O .XO..XO..XO.";
const ROUND: &str = "C2 F2 L2 B2 G2 K2";

#[test]
fn a_triple_ko_ends_the_game_in_its_second_round() {
    let mut game = go_game(TRIPLE_KO, go::Rules::CHINESE);
    play(&mut game, &format!("{ROUND} {ROUND}")).unwrap();
    assert_eq!((game.verdict(), play(&mut game, "pass")), (Some(Verdict::VOID), Err("game_over")));
    assert_eq!(game.end(Verdict::DRAW), Err(IllegalMove::GameOver));
    for copy in [go::Game::load(&game.save()).unwrap(), game.transformed(Symmetry::ALL[1])] {
        assert_eq!(copy.verdict(), Some(Verdict::VOID));
    }
    game.undo();
    assert_eq!((game.verdict(), play(&mut game, "K2"), game.is_over()), (None, Ok(()), true));
    game.resume();
    play(&mut game, &format!("{ROUND} {ROUND}")).unwrap();
    assert_eq!(go::Game::load(&game.save()).unwrap().verdict(), Some(Verdict::VOID));
}

/// A legal action, which is seldom a second pass.
fn any_action(plain: &Go, dice: &mut Dice) -> usize {
    let legal = plain.legal();
    let is_shy = plain.passes == 1 && legal.len() > 1 && dice.below(30) > 0;
    legal[dice.below(legal.len() - usize::from(is_shy))]
}

/// Whether the one game that `fill` reports is terminated, its legal actions, and its rewards.
fn row(area: usize, fill: impl FnOnce(Outputs)) -> (bool, Vec<usize>, [f32; 2]) {
    let (mut terminated, mut mask, mut rewards) = ([9], vec![9; area + 1], [9.0; 2]);
    let mut out = Outputs::default();
    (out.terminated, out.masks, out.rewards) =
        ((&mut terminated).into(), (&mut mask).into(), (&mut rewards).into());
    fill(out);
    (terminated == [1], (0..=area).filter(|&action| mask[action] == 1).collect(), rewards)
}

#[test]
fn games_batches_and_forests_end_where_the_reference_does() {
    let (mut cycles, mut longest) = (0, 0);
    for seed in 0..60 {
        let (mut dice, mut rules) = (Dice::new(seed), go::Rules::CHINESE);
        let (width, height) = [(2, 1), (3, 1), (2, 2), (5, 1), (3, 2), (3, 3)][seed as usize % 6];
        let size = size(width, height);
        rules.suicide = seed % 5 == 0;
        let (mut plain, mut past) = (reference(size, rules), Vec::new());
        let mut game = go::Game::new(size, rules);
        let (mut of_batch, mut of_forest) = (batch::Options::default(), forest::Options::default());
        (of_batch.max_moves, of_forest.max_moves) = (Some(usize::MAX), Some(usize::MAX));
        let mut batch = Batch::new(&game.clone().into(), 1, of_batch).unwrap();
        let mut forest = Forest::with_options(&[Game::from(game.clone())], of_forest).unwrap();
        let mut node = 0;

        for _ in 0..600 {
            if plain.is_over() || dice.below(100) == 0 {
                // The batch and the forest take the game over with its past.
                match dice.below(8) {
                    0 => {
                        game.setup(&[]).unwrap();
                        (plain.ko, plain.passes, plain.seen) = (None, 0, Vec::new());
                    }
                    1 | 2 => {
                        game.resume();
                        plain.resume();
                    }
                    _ => (0..=dice.below(4)).for_each(|_| {
                        assert_eq!(game.undo().is_some(), past.pop().map(|it| plain = it).is_some())
                    }),
                }
                batch.set_game(0, &game.clone().into(), Outputs::default()).unwrap();
                node = forest.add(&[Game::from(game.clone())]).unwrap()[0];
            }
            match dice.below(40) {
                0 => batch = Batch::load(&batch.save().unwrap()).unwrap(),
                1 => game = go::Game::load(&game.save()).unwrap(),
                2..9 => forest.reroot(&[node]).unwrap(),
                _ => {}
            }

            let action = any_action(&plain, &mut dice);
            past.push(plain.clone());
            plain.play(plain.turn, action).unwrap();
            game.play(size.move_of(action)).unwrap();
            assert_eq!(game.given_verdict(), plain.is_void().then_some(Verdict::VOID), "{seed}");
            let (actions, mut child) = ([action as i32], [0]);
            let rows = [
                row(size.area(), |out| batch.step(&actions, out).unwrap()),
                row(size.area(), |out| forest.expand(&[node], &actions, &mut child, out).unwrap()),
            ];
            [node] = child;
            for (is_over, legal, rewards) in rows {
                assert_eq!((is_over, legal), (plain.is_over(), plain.legal()), "seed {seed}");
                assert_eq!(rewards != [0.0; 2], plain.passes == 2, "seed {seed}");
            }
            if plain.is_void() {
                assert_eq!(batch.game(0).unwrap(), game.clone().into());
                assert_eq!(forest.game(node).unwrap(), game.clone().into());
                cycles += 1;
                longest = longest.max(plain.seen.len());
            }
        }
    }
    assert!(cycles > 300 && longest > 100, "{cycles} cycles, the longest of {longest} moves");
}
