//! Undo, symmetry, hashes and saved bytes, as properties of varied games.

use std::collections::HashMap;

use flipko_core::{Color, Game, Move, Position, Rng, Size, Symmetry, batch::Batch, go, reversi};

use crate::support::*;

/// All that can be seen of a game.
fn view(game: &Game) -> String {
    let go = match game {
        Game::Go(game) => {
            let handicap = (game.handicap(), game.handicap_left());
            format!("{:?}", (game.score(&[]), Color::BOTH.map(|c| game.prisoners(c)), handicap))
        }
        Game::Reversi(_) => String::new(),
    };
    let moves = (game.legal_moves(), game.moves(), game.last_taken(), game.given_verdict());
    format!("{:?}", (game.position(), game.position().hash(), moves, go))
}

#[test]
fn undo_restores_everything() {
    for seed in 0..100 {
        let (mut game, mut rng, mut past) = (any_game(seed), Rng::new(seed), Vec::new());
        // A move removes the marks for good.
        game.resume();
        while let Some(mv) = game.random_move(&mut rng).filter(|_| past.len() < 20) {
            past.push((mv, game.clone()));
            game.replay([mv]).unwrap();
            assert_eq!(game.moves().last(), Some(&(past[past.len() - 1].1.turn(), mv)));
        }
        for (mv, before) in past.into_iter().rev() {
            assert_eq!((game.undo(), view(&game), &game), (Some(mv), view(&before), &before));
        }
    }
}

#[test]
fn save_then_load_is_the_identity() {
    for seed in 0..200 {
        let mut game = any_game(seed);
        let mut loaded = Game::load(&game.save()).unwrap();
        for _ in 0..3 {
            assert_eq!((view(&loaded), &loaded), (view(&game), &game));
            assert_eq!(loaded.undo(), game.undo());
        }
    }
}

#[test]
fn damaged_bytes_are_refused() {
    for seed in 0..6 {
        let bytes = any_game(seed).save();
        for at in 0..bytes.len() {
            let mut damaged = bytes.clone();
            damaged[at] ^= 0x10;
            assert!(Game::load(&damaged).is_err() && Game::load(&bytes[..at]).is_err());
        }
    }
    let why = |bytes: &[u8]| go::Game::load(bytes).unwrap_err().to_string();
    assert!(why(b"FLPK\x02 later").contains("version 2"));
    assert!(why(b"(;GM[1])").contains("not a saved"));
    assert!(why(&reversi::Game::default().save()).contains("Reversi, not of Go"));
}

#[test]
fn forged_bytes_with_a_right_checksum_are_checked_too() {
    let why = |body: &[u8]| {
        let mut bytes = [b"FLPK\x01", body].concat();
        bytes.extend(crc32fast::hash(&bytes).to_le_bytes());
        Game::load(&bytes).unwrap_err().to_string()
    };
    let go = |events: &[u8]| why(&[&[0, 2, 2, 0, 0, 0, 0, 0, 0, 0], events].concat());
    assert!(go(&[0, 0, 0, 1, 0, 0]).ends_with("before byte 21: the point is occupied"));
    assert!(go(&[2, 255, 255, 255, 255]).contains("cut short"));
    assert!(go(&[3, 1, 0, 0, 0, 4, 0]).contains("off the board"));
    assert!(go(&[6, 5, 0]).contains("2 to 4 stones"));
    assert!(go(&[99]).contains("unknown code"));
    assert!(why(&[0, 26, 2]).contains("size"));
    assert!(why(&[0, 2, 2, 0, 0, 0, 0, 0, 255, 127]).contains("komi"));
    assert!(why(&[&[1, 4, 4, 0][..], &[1; 16]].concat()).contains("off the board"));
    assert!(why(&[&[1, 8, 8, 0][..], &[1; 16]].concat()).contains("occupied"));
}

#[test]
fn symmetries_move_each_corner_where_their_names_say() {
    let images = [
        "abc def", "da eb fc", "fed cba", "cf be ad", "cba fed", "def abc", "ad be cf", "fc eb da",
    ];
    for (symmetry, expected) in Symmetry::ALL.into_iter().zip(images) {
        let mut image = [0; 6];
        symmetry.transform_cells(size(3, 2), b"abcdef", &mut image);
        let rows: Vec<_> = image.chunks(symmetry.size(size(3, 2)).width()).collect();
        assert_eq!(rows.join(&b' '), expected.as_bytes());
        let outside = symmetry.transform(size(3, 2), Size::GO_9.move_of(18));
        assert_eq!(symmetry.size(size(3, 2)).action(outside), None);
    }
}

#[test]
fn images_play_alike_and_share_one_canonical_form() {
    let mut with_ko = go_game(".XO. XO.O .XO. ....", go::Rules::NEW_ZEALAND);
    play(&mut with_ko, "C3").unwrap();
    for game in (0..40).map(any_game).chain([with_ko.into()]) {
        let (position, size) = (game.position(), game.size());
        for symmetry in Symmetry::ALL {
            let (image, mut expected) = (game.transformed(symmetry), cells(position));
            symmetry.transform_cells(size, &cells(position), &mut expected);
            assert_eq!(
                (cells(image.position()), image.position()),
                (expected, position.transformed(symmetry))
            );
            let mut legal: Vec<_> =
                game.legal_moves().iter().map(|&m| symmetry.transform(size, m)).collect();
            legal.sort();
            assert_eq!(image.legal_moves(), legal);
            assert_eq!(image.transformed(symmetry.inverse()), game);
            let (canonical, way) = image.position().canonical();
            assert_eq!(
                (canonical, canonical),
                (position.canonical().0, image.position().transformed(way))
            );
        }
    }
}

/// The expected values follow the recipe in `docs/stability.md`.
#[test]
fn hashes_are_as_documented() {
    let mix = |n: u64| {
        let n = n.wrapping_add(0x9E37_79B9_7F4A_7C15);
        let n = (n ^ n >> 30).wrapping_mul(0xBF58_476D_1CE4_E5B9);
        let n = (n ^ n >> 27).wrapping_mul(0x94D0_49BB_1331_11EB);
        n ^ n >> 31
    };
    assert_eq!(mix(0), 0xE220_A839_7B1D_CDAF, "SplitMix64's first output for seed 0");
    let mut ko = go_game(".XO. XO.O .XO.", go::Rules::CHINESE);
    play(&mut ko, "C2").unwrap();
    let keys =
        [1, 32, 34, 65, 1024 + 2, 1024 + 35, 1024 + 66, 2048 + 1024 + 33, 4096, 8192 + 3 * 32 + 4];
    assert_eq!(ko.position().hash(), keys.into_iter().fold(0, |hash, key| hash ^ mix(key)));
    let reversi = reversi::Position::default().with_turn(Color::White);
    assert_eq!(reversi.hash(), mix(mix(mix(17) ^ 0x8_1000_0000) ^ 0x10_0800_0000));
}

#[test]
fn different_positions_have_different_hashes() {
    let mut seen: HashMap<u64, Position> = HashMap::new();
    for seed in 0..400 {
        let start = any_game(seed).position();
        let (mut position, mut rng) = (start, Rng::new(seed));
        for _ in 0..30 {
            let plain = if let Position::Go(p) = position {
                p.with_suicide(false).into()
            } else {
                position
            };
            assert_eq!(*seen.entry(position.hash()).or_insert(plain), plain);
            _ = position.play(position.random_move(&mut rng).unwrap_or(Move::Pass));
        }
    }
    assert!(seen.len() > 5000);
}

#[test]
fn a_saved_batch_with_a_byte_too_many_is_refused() {
    let batch = Batch::new(&any_game(0), 1, Default::default()).unwrap();
    let mut bytes = batch.save().unwrap();
    bytes.truncate(bytes.len() - 4);
    bytes.push(0);
    bytes.extend(crc32fast::hash(&bytes).to_le_bytes());
    assert!(Batch::load(&bytes).is_err_and(|error| error.to_string().contains("left over")));
}

#[test]
fn a_saved_generator_goes_on_where_it_stood() {
    let game = go::Game::new(size(19, 19), go::Rules::CHINESE);
    let draws = |rng: &mut Rng| Vec::from_iter((0..20).map(|_| game.random_move(rng)));
    let mut rng = Rng::new(7);
    let first = draws(&mut rng);
    let mut loaded = Rng::load(rng.save());
    let next = draws(&mut rng);
    assert_eq!(draws(&mut loaded), next);
    assert_ne!(first, next);
}
