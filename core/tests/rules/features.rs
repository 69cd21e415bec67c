//! Chosen planes in every layout, against planes built point by point.

use flipko_core::{
    Color, Game, Kind, Move, Position, Rng, Symmetry,
    batch::{Batch, Options, Outputs},
    features::{Element, Encoder, Features, Snapshot},
    forest::{self, Forest},
    go,
};
use flipko_testkit::Dice;

use crate::support::*;

type Plane = Vec<bool>;

fn any_features(dice: &mut Dice, kind: Kind) -> Features {
    let mut features = Features::default();
    features.legal = dice.below(2) == 0;
    features.channels_first = dice.below(2) == 0;
    features.element = dice.pick(&[Element::Byte, Element::Float, Element::Bit]);
    if kind == Kind::Reversi {
        features.stable = dice.below(2) == 0;
        return features;
    }
    features.history = Some(1 + dice.below(8));
    features.liberties = dice.below(9);
    features.last_moves = dice.below(9);
    features.ko = dice.below(2) == 0;
    features.ladders = dice.below(2) == 0;
    features.pass_alive = dice.below(2) == 0;
    features
}

/// The plane of this name, from calls that other tests hold to the reference.
fn plane(name: &str, game: &Game, observer: Color, features: &Features) -> Plane {
    let size = game.size();
    let of = |has: &dyn Fn(flipko_core::Point) -> bool| size.points().map(has).collect::<Plane>();
    let color = if name.starts_with("other") { observer.opponent() } else { observer };
    let stem = name.trim_start_matches("own_").trim_start_matches("other_");
    let number = name.rsplit('_').next().unwrap().parse::<usize>().ok();
    if let Ok(age) = stem.parse::<usize>() {
        let mut earlier = game.clone();
        let has_stood = (0..age).all(|_| earlier.undo().is_some());
        return of(&|point| has_stood && earlier.position().at(point) == Some(color));
    }
    let is_legal = |point| game.clone().play(Move::Place(point));
    match (game.position(), stem.trim_end_matches(char::is_numeric)) {
        (Position::Reversi(it), "legal") => of(&|p| it.with_turn(color).play(p.into()).is_ok()),
        (Position::Reversi(it), "stable") => of(&|point| it.stable(color).contains(point)),
        (_, "white") => of(&|_| observer == Color::White),
        (_, "legal") => of(&|point| is_legal(point).is_ok()),
        (it, "ko") => of(&|point| { it }.play(point.into()) == Err(flipko_core::IllegalMove::Ko)),
        (_, "superko") => of(&|point| is_legal(point) == Err(flipko_core::IllegalMove::Superko)),
        (Position::Go(it), "ladders") => {
            let caught = it.ladders();
            of(&|point| caught.contains(point))
        }
        (Position::Go(it), "pass_alive") => {
            let life = it.pass_alive(color);
            of(&|point| life.stones.contains(point) || life.territory.contains(point))
        }
        (Position::Go(it), "liberties_") => {
            let count = |chain: go::Chain| chain.liberties.len().min(features.liberties);
            of(&|point| it.chain(point).map(count) == number)
        }
        (_, "move_") => {
            let played = game.moves().into_iter().rev().nth(number.unwrap() - 1);
            of(&|point| played.is_some_and(|(_, mv)| mv == point.into()))
        }
        _ => panic!("no plane is named {name}"),
    }
}

fn packed(bits: &[bool]) -> Vec<f32> {
    let byte = |bits: &[bool]| (0..bits.len()).map(|n| u8::from(bits[n]) << (7 - n)).sum::<u8>();
    bits.chunks(8).map(|bits| byte(bits).into()).collect()
}

fn expected(game: &Game, observer: Color, features: &Features) -> Vec<f32> {
    let names = features.names(game.kind()).unwrap();
    let mut runs: Vec<_> = names.iter().map(|name| plane(name, game, observer, features)).collect();
    if !features.channels_first {
        let of_point = |point| runs.iter().map(|plane: &Plane| plane[point]).collect();
        runs = (0..game.size().area()).map(of_point).collect();
    }
    if features.element == Element::Bit {
        return runs.iter().flat_map(|run| packed(run)).collect();
    }
    runs.concat().into_iter().map(f32::from).collect()
}

/// What `fill` writes for so many `rows`, into arrays that start full of rubbish.
fn written(
    game: &Game,
    features: &Features,
    rows: usize,
    fill: impl FnOnce(Outputs<'_>),
) -> Vec<f32> {
    let len = rows * features.shape(game.kind(), game.size()).unwrap().iter().product::<usize>();
    let (mut bytes, mut floats) = (vec![0xA5u8; len], vec![7f32; len]);
    let mut outputs = Outputs::default();
    if features.element == Element::Float {
        outputs.planes = floats.as_mut_slice().into();
        fill(outputs);
        return floats;
    }
    outputs.planes = bytes.as_mut_slice().into();
    fill(outputs);
    bytes.into_iter().map(f32::from).collect()
}

fn of_game(game: &Game, observer: Color, symmetry: Symmetry, features: &Features) -> Vec<f32> {
    written(game, features, 1, |out| features.write(game, observer, symmetry, out.planes).unwrap())
}

#[test]
fn a_game_gives_each_plane_in_each_layout_and_image() {
    for seed in 0..400 {
        let (game, mut dice) = (any_game(seed), Dice::new(seed));
        let features = any_features(&mut dice, game.kind());
        let (observer, symmetry) = (dice.pick(&Color::BOTH), dice.pick(&Symmetry::ALL));
        let found = of_game(&game, observer, symmetry, &features);
        let image = game.transformed(symmetry);
        assert!(found == expected(&image, observer, &features), "{seed}: {features:?}");
    }
}

#[test]
fn ko_and_superko_have_a_plane_each() {
    let mut features = Features::default();
    features.ko = true;
    features.channels_first = true;
    let mut seen = [0.0; 2];
    for seed in 0..400 {
        let mut game = Game::from(go::Game::new(size(3, 2), go::Rules::TROMP_TAYLOR));
        let mut rng = Rng::new(seed);
        while let Some(mv) = game.random_move(&mut rng).filter(|_| game.move_count() < 30) {
            game.play(mv).unwrap();
            let found = of_game(&game, game.turn(), Symmetry::Identity, &features);
            assert_eq!(found, expected(&game, game.turn(), &features));
            seen[0] += found[17 * 6..18 * 6].iter().sum::<f32>();
            seen[1] += found[18 * 6..].iter().sum::<f32>();
        }
    }
    assert!(seen[0] > 10.0 && seen[1] > 10.0, "{seen:?}");
}

#[test]
fn batches_and_forests_give_the_planes_of_their_games() {
    for seed in 0..120 {
        let (mut game, mut dice) = (any_game(seed), Dice::new(seed + 1000));
        let features = any_features(&mut dice, game.kind());
        let mut options = Options::default();
        options.seed = seed;
        options.max_moves = Some(100);
        let mut batch = Batch::new(&game, 1, options).unwrap();
        let mut unlimited = forest::Options::default();
        unlimited.max_moves = Some(usize::MAX);
        let mut forest = Forest::with_options(&[&game], unlimited).unwrap();
        batch.set_features(features).unwrap();
        forest.set_features(features).unwrap();
        let start = of_game(&game, game.turn(), Symmetry::Identity, &features);

        let mut node = [0];
        while !game.is_over() && dice.below(25) > 0 {
            let mut action = [0];
            batch.random_actions(&mut action).unwrap();
            game.play(game.size().move_of(action[0] as usize)).unwrap();
            let wanted = of_game(&game, game.turn(), Symmetry::Identity, &features);
            let stepped = written(&game, &features, 1, |out| batch.step(&action, out).unwrap());
            let parent = node;
            let grow = |out: Outputs<'_>| forest.expand(&parent, &action, &mut node, out).unwrap();
            assert!(stepped == wanted, "{seed}: {features:?}");
            assert!(written(&game, &features, 1, grow) == wanted, "{seed}: {features:?}");
            if dice.below(6) == 0 {
                forest.reroot(&node).unwrap();
            }
        }
        assert!(written(&game, &features, 1, |out| batch.reset(out).unwrap()) == start, "{seed}");
    }
}

#[test]
fn a_snapshot_gives_the_planes_and_the_mask_of_its_game() {
    for seed in 0..150 {
        let (mut game, mut dice, mut rng) = (any_game(seed), Dice::new(seed), Rng::new(seed));
        while game.undo().is_some() {}
        let features =
            if seed % 2 == 0 { Features::default() } else { any_features(&mut dice, game.kind()) };
        let encoder = Encoder::new(features, game.kind(), game.size()).unwrap();
        let mut snapshot = Snapshot::first(&game);
        while !game.is_over() && game.move_count() < 40 {
            let symmetry = dice.pick(&Symmetry::ALL);
            let mut masks = [9, 9].map(|rubbish| vec![rubbish; game.size().area() + 1]);
            let found = written(&game, &features, 1, |out| {
                snapshot.write(&encoder, symmetry, out.planes, (&mut masks[0]).into());
            });
            assert!(found == of_game(&game, game.turn(), symmetry, &features), "{seed}");
            game.transformed(symmetry).legal_mask(&mut masks[1]).unwrap();
            assert_eq!(masks[0], masks[1], "{seed}");

            let mv = game.random_move(&mut rng).unwrap();
            game.play(mv).unwrap();
            snapshot = snapshot.next(mv, &game);
        }
    }
}

#[test]
fn a_saved_batch_keeps_its_features() {
    for seed in 0..60 {
        let (game, mut dice) = (any_game(seed), Dice::new(seed));
        let mut features = any_features(&mut dice, game.kind());
        if game.kind() == Kind::Go {
            features = dice.pick(&[features, Features::katago(), Features::leela_zero()]);
        }
        let mut batch = Batch::new(&game, 1, Options::default()).unwrap();
        batch.set_features(features).unwrap();
        assert_eq!(Batch::load(&batch.save().unwrap()).unwrap().features(), features);
    }
}

#[test]
fn planes_are_named_and_the_wrong_kind_of_array_is_refused() {
    let mut features = Features::default();
    features.history = Some(1);
    features.liberties = 2;
    features.legal = true;
    let names = ["own_0", "other_0", "white", "liberties_1", "liberties_2", "legal"];
    assert_eq!(features.names(Kind::Go).unwrap(), names);

    let game = Game::from(go::Game::new(size(2, 2), go::Rules::CHINESE));
    let floats = features.write(&game, Color::Black, Symmetry::Identity, &mut [0f32; 24]);
    assert!(floats.unwrap_err().to_string().contains("the array is of floats"));
    features.element = Element::Float;
    let bytes = features.write(&game, Color::Black, Symmetry::Identity, &mut [0u8; 24]);
    assert!(bytes.unwrap_err().to_string().contains("the array is of bytes"));
}

#[test]
fn features_that_do_not_fit_are_refused_by_name() {
    let refusal = |kind, change: fn(&mut Features)| {
        let mut features = Features::default();
        change(&mut features);
        features.depth(kind).unwrap_err().to_string()
    };
    assert!(refusal(Kind::Go, |it| it.history = Some(9)).contains("history is 9"));
    assert!(refusal(Kind::Go, |it| it.history = Some(0)).contains("history is 0"));
    assert!(refusal(Kind::Go, |it| it.liberties = usize::MAX).contains("liberties is"));
    assert!(refusal(Kind::Go, |it| it.stable = true).contains("stable"));
    assert!(refusal(Kind::Reversi, |it| it.ladders = true).contains("ladders"));
    assert!(refusal(Kind::Reversi, |it| it.history = Some(2)).contains("history is 2"));

    let (game, features) = (any_game(1), Features::default());
    let mut floats = vec![0f32; game.size().area() * 17];
    assert!(features.write(&game, Color::Black, Symmetry::Identity, &mut floats).is_err());
    assert!(features.write(&game, Color::Black, Symmetry::Identity, &mut [0u8; 0]).is_err());
}
