//! Forests against the games that lead to their nodes.

use std::collections::BTreeMap;

use flipko_core::{
    Error, Game, IllegalMove, Move,
    batch::Outputs,
    forest::{Forest, Options},
    go, reversi,
};
use flipko_testkit::Dice;

use crate::{
    batch::{Arrays, End, marked},
    support::*,
};

/// A node as the test keeps it.
struct Known {
    parent: Option<u64>,
    game: Game,
    /// The moves that are left before the limit.
    left: usize,
    end: Option<End>,
}

impl Known {
    fn new(parent: Option<u64>, game: &Game, left: usize, options: Options) -> Known {
        let has_stopped = game.is_over() || left == 0;
        let game = marked(game, options.estimate && has_stopped);
        Known { parent, left, end: has_stopped.then(|| End::of(&game)), game }
    }
}

fn rows<'a>(nodes: impl IntoIterator<Item = &'a Known>) -> Arrays {
    let mut rows = Arrays::default();
    for Known { game, end, .. } in nodes {
        rows.push(game, end.is_some(), end.as_ref().map_or(0.0, |end| end.reward), end.as_ref());
    }
    rows
}

/// Grows and prunes a forest at random. Gives the number of moves that superko refused.
fn search(starts: &[Game], seed: u64, rounds: usize, estimate: bool) -> usize {
    let (mut dice, size) = (Dice::new(seed), starts[0].size());
    let mut options = Options::default();
    (options.threads, options.estimate) = (1 + seed as usize % 3, estimate);
    options.max_moves = [None, Some(6), Some(usize::MAX), Some(1000)][seed as usize % 4];
    let mut forest = Forest::with_options(starts, options).unwrap();
    let limit = options.max_moves.unwrap_or(2 * size.area());
    let root = |game: &Game| Known::new(None, game, limit, options);
    let mut known: BTreeMap<u64, _> = (0..).zip(starts.iter().map(root)).collect();
    let mut latest: Vec<u64> = known.keys().copied().collect();
    let mut superkos = 0;
    for round in 0..rounds {
        let all: Vec<_> = known.keys().copied().collect();
        let (mut parents, mut actions, mut games) = (Vec::new(), Vec::new(), Vec::new());
        for _ in 0..12 {
            let is_deep = !latest.is_empty() && dice.below(5) > 0;
            let parent = dice.pick(if is_deep { &latest } else { &all });
            let (mut game, left) = (known[&parent].game.clone(), known[&parent].left);
            let legal = game.legal_moves();
            let is_wild = legal.is_empty() || dice.below(2) == 0;
            let mv =
                if is_wild { size.move_of(dice.below(size.area())) } else { dice.pick(&legal) };
            parents.push(parent);
            actions.push(size.action(mv).unwrap() as i32);
            let played = if left == 0 { Err(IllegalMove::GameOver) } else { game.play(mv) };
            let Err(expected) = played else {
                games.push(Known::new(Some(parent), &game, left - 1, options));
                continue;
            };
            let mut nodes = vec![0; parents.len()];
            match forest.expand(&parents, &actions, &mut nodes, Outputs::default()) {
                Err(Error::IllegalAction { index, illegal, .. }) => {
                    assert_eq!((index, illegal), (games.len(), expected));
                }
                other => panic!("{other:?}"),
            }
            superkos += usize::from(expected.reason() == "superko");
            parents.pop();
            actions.pop();
        }
        let expected = rows(&games);
        let mut found = expected.scrambled();
        latest = vec![0; parents.len()];
        forest.expand(&parents, &actions, &mut latest, found.outputs()).unwrap();
        assert_eq!(found, expected, "seed {seed}");
        for (&node, child) in latest.iter().zip(games) {
            assert!(known.insert(node, child).is_none());
        }

        if round % 13 == 12 {
            let all: Vec<_> = known.keys().copied().collect();
            let kept: Vec<_> = (0..4).map(|_| dice.pick(&all)).collect();
            forest.reroot(&kept).unwrap();
            let lives = |node: &u64| {
                let parent = |node: &u64| known.get(node)?.parent;
                std::iter::successors(Some(*node), parent).any(|node| kept.contains(&node))
            };
            let (living, gone): (Vec<_>, Vec<_>) = all.into_iter().partition(lives);
            for node in gone {
                assert!(matches!(forest.game(node), Err(Error::StaleNode { .. })));
                known.remove(&node);
            }
            let expected = rows(known.values());
            let mut found = expected.scrambled();
            forest.observe(&living, found.outputs()).unwrap();
            assert_eq!(found, expected, "seed {seed}");
            assert!(living.iter().all(|node| forest.game(*node).unwrap() == known[node].game));
            latest = forest.add(&starts[..1]).unwrap();
            assert!(known.insert(latest[0], root(&starts[0])).is_none());
            latest.extend(kept);
        }
        assert_eq!(forest.len(), known.len());
    }
    superkos
}

#[test]
fn nodes_equal_their_games_from_any_start() {
    for seed in 0..40 {
        let start = any_game(seed);
        let mut earlier = start.clone();
        earlier.undo();
        let rounds = if start.size().area() > 100 { 14 } else { 30 };
        search(&[start, earlier], seed, rounds, false);
    }
}

#[test]
fn nodes_equal_their_games_where_superko_is_common() {
    let mut superkos = 0;
    for seed in 0..30 {
        let mut dice = Dice::new(seed);
        let size = dice.pick(&[size(2, 2), size(3, 1), size(4, 1), size(3, 2)]);
        let starts = [(); 3].map(|()| go::Game::new(size, any_rules(&mut dice)).into());
        superkos += search(&starts, seed, 80, false);
    }
    assert!(superkos > 50, "{superkos}");
}

#[test]
fn a_declared_handicap_is_placed_in_a_forest_as_in_a_game() {
    for seed in 0..8 {
        let mut start = go::Game::new(size(4, 3), any_rules(&mut Dice::new(seed)));
        start.declare_handicap(2 + seed as usize).unwrap();
        search(&[start.into()], seed, 30, false);
    }
}

#[test]
fn the_estimate_decides_under_territory_rules_and_on_request() {
    for (seed, rules) in [(0, go::Rules::JAPANESE), (1, go::Rules::CHINESE)] {
        search(&[go_game("O.X. ..XO", rules).into()], seed, 14, seed == 1);
    }
}

#[test]
fn wrong_nodes_games_and_lengths_are_refused_and_change_nothing() {
    let start = Game::from(reversi::Game::default());
    let other = Game::from(go::Game::new(size(8, 8), go::Rules::CHINESE));
    assert!(Forest::new(&[] as &[Game], 1).is_err());
    let mismatch = Forest::new(&[&start, &other], 1).err().unwrap();
    assert_eq!(mismatch.to_string(), "game 1 is Go 8x8, and the others are Reversi 8x8");

    let mut forest = Forest::new(&[&start], 1).unwrap();
    for node in [1, 1 << 32, u64::MAX] {
        let refused = forest.expand(&[0, node], &[19, 19], &mut [0; 2], Outputs::default());
        assert!(matches!(refused, Err(Error::UnknownNode { index: 1, .. })));
        assert!(forest.reroot(&[node]).is_err());
    }
    assert!(forest.expand(&[0], &[19, 19], &mut [0], Outputs::default()).is_err());
    assert!(forest.expand(&[0], &[19], &mut [], Outputs::default()).is_err());
    let mut one_row = rows([&Known::new(None, &start, 1, Options::default())]);
    assert!(forest.observe(&[0, 0], one_row.outputs()).is_err());
    assert!(forest.add(&[&start, &other]).is_err());
    assert_eq!(forest.len(), 1);
    forest.reroot(&[]).unwrap();
    assert!(forest.is_empty());
}

#[test]
fn places_are_reused_so_that_self_play_needs_no_more() {
    let start = Game::from(go::Game::new(size(3, 3), go::Rules::CHINESE));
    let mut options = Options::default();
    options.max_moves = Some(usize::MAX);
    let mut forest = Forest::with_options(&[&start], options).unwrap();
    let (mut game, mut root, mut dice) = (start.clone(), 0, Dice::new(1));
    for _ in 0..3000 {
        let mut moves = game.legal_moves();
        if game.moves().last().is_some_and(|&(_, mv)| mv == Move::Pass) && moves.len() > 1 {
            moves.pop();
        }
        if moves.is_empty() {
            (game, root) = (start.clone(), forest.add(&[&start]).unwrap()[0]);
            continue;
        }
        let actions: Vec<_> =
            moves.iter().map(|&mv| game.size().action(mv).unwrap() as i32).collect();
        let mut nodes = vec![0; moves.len()];
        forest.expand(&vec![root; moves.len()], &actions, &mut nodes, Outputs::default()).unwrap();
        assert!(nodes.iter().all(|&node| (node as u32) < 12));
        let chosen = dice.below(moves.len());
        game.play(moves[chosen]).unwrap();
        root = nodes[chosen];
        forest.reroot(&[root]).unwrap();
    }
    assert_eq!(forest.game(root).unwrap(), game);
}
