//! Nothing changes silently: between any two formats, whatever differs afterwards is in `lost`.

use flipko_core::{Color, Game, Move, Point, Rng, Size, go, reversi};
use flipko_corpus::Reader;
use flipko_formats::records::{Format, Info, Record, Verdict};
use flipko_testkit::Dice;

use crate::support::*;

fn any_go(dice: &mut Dice) -> Game {
    let mut rules = go::Rules::named(dice.pick(&["japanese", "chinese", "aga"])).unwrap();
    if dice.below(2) == 0 {
        use go::{Compensation::*, Ko::*, Placement::*, Scoring::*};
        rules.ko = dice.pick(&[Simple, Positional, Situational]);
        rules.suicide = dice.pick(&[false, true]);
        rules.scoring = dice.pick(&[Area, Territory]);
        rules.compensation = dice.pick(&[None, PerStone, PerStoneAfterFirst]);
        rules.placement = dice.pick(&[Fixed, Free]);
    }
    rules.komi = go::Komi::new(dice.pick(&[0.0, 6.5, -3.0, 350.0])).unwrap();
    let mut game = go::Game::new(Size::square(dice.pick(&[7, 9, 9])).unwrap(), rules);
    match dice.below(4) {
        0 => game.fixed_handicap(2 + dice.below(3)).unwrap(),
        1 => game.declare_handicap(2).unwrap(),
        _ => {}
    }
    let mut rng = Rng::new(dice.below(1000) as u64);
    for _ in 0..dice.pick(&[0, 2, 9, 300]) {
        let point = Point::new(dice.below(7), dice.below(7));
        match dice.below(if game.moves().len() < 2 { 4 } else { 60 }) {
            0 => {
                _ = game
                    .setup(&[(point, dice.pick(&[None, Some(Color::Black), Some(Color::White)]))])
            }
            1 => game.set_turn(game.position().turn().opponent()),
            _ => _ = game.random_move(&mut rng).map(|mv| game.play(mv)),
        }
    }
    game.into()
}

fn any_reversi(dice: &mut Dice) -> Game {
    let size = Size::square(dice.pick(&[4, 8, 8, 8])).unwrap();
    let mut game = Game::from(reversi::Game::new(reversi::Position::new(size).unwrap()));
    let mut rng = Rng::new(dice.below(1000) as u64);
    for _ in 0..dice.pick(&[0, 7, 200]) {
        _ = game.random_move(&mut rng).map(|mv| game.play(mv));
    }
    game
}

fn any_info(dice: &mut Dice) -> Info {
    let mut text = |texts: &[&str]| (dice.below(3) > 0).then(|| dice.pick(texts).to_owned());
    let mut info = Info::default();
    info.black_name = text(&["Ann", "[a] \\ \"b\"", "李"]);
    info.white_name = text(&["Bo", "a\u{1B}b"]);
    info.result = text(&["B+R", "W+T", "B+F", "W", "W+3", "B+20", "40-20", "32-32", "1-0", "Void"]);
    info.date = text(&["2016-03-09"]);
    info.event = text(&["Cup"]);
    info.place = text(&["Oslo"]);
    info.rules = text(&["anti-Othello"]);
    info.black_rank = text(&["3k", "1500.5"]);
    info.overtime = text(&["3x30"]);
    info.komi = dice.pick(&[None, Some(2.25)]);
    info.time = dice.pick(&[None, Some(90.5), Some(7200.0)]);
    info
}

/// All that can be told of a record, each under the words by which `lost` may name it.
fn aspects(record: &Record) -> Vec<(&'static [&'static str], String)> {
    let (info, game) = (record.info(), record.replay(None).game);
    let result = info.verdict().map(|verdict: Verdict| verdict.to_string()).or(info.result.clone());
    let stones = game.size().points().map(|point| game.position().at(point));
    let discs: Vec<_> = game.moves().into_iter().filter(|&(_, mv)| mv != Move::Pass).collect();
    let text = |value: &dyn std::fmt::Debug| format!("{value:?}");
    let mut aspects: Vec<(&[&str], _)> = vec![
        (&["names", "control"], text(&[&info.black_name, &info.white_name])),
        (&["ranks"], text(&[&info.black_rank, &info.white_rank])),
        (&["the result"], text(&result.filter(|result| result != "?"))),
        (&["the date"], text(&(info.date.is_some(), info.parsed_date()))),
        (&["the event"], text(&info.event)),
        (&["the place"], text(&info.place)),
        (&["the rules"], text(&info.rules)),
        (&["the komi"], text(&info.komi)),
        (&["the time"], text(&info.time)),
        (&["overtime"], text(&info.overtime)),
        (&["the handicap"], text(&record.handicap())),
        (&["the moves", "setup", "illegal"], text(&discs)),
        (&["the size", "illegal"], text(&stones.collect::<Vec<_>>())),
        (&["variations"], text(&record.variation_count())),
        (&["comments"], text(&record.main_line().flat_map(|node| node.text("C")).count())),
    ];
    if let Game::Go(game) = game {
        let counted = &["the rules", "the komi", "the handicap", "the size", "setup", "illegal"];
        aspects.push((counted, text(&(game.rules(), game.score(&[])))));
        aspects.push((&["passes", "setup", "illegal"], text(&game.moves().len())));
        aspects.push((&["whose turn", "illegal"], text(&game.position().turn())));
    }
    aspects
}

/// Writes `record` and reads it back; none if the format cannot hold it at all.
fn through(record: &Record, format: Format) -> Option<Record> {
    let written = record.write(format).ok()?;
    // With no stone, triples are an empty file.
    let bytes = Some(written.text.clone().into_bytes()).filter(|bytes| !bytes.is_empty())?;
    let mut reader = Reader::from_bytes("", bytes).with_size(record.size());
    let again = reader.next().unwrap().parse().unwrap();
    assert!(reader.next().is_none());
    let is_named =
        |words: &[&str]| written.lost.iter().any(|lost| words.iter().any(|w| lost.contains(w)));
    for ((words, before), (_, after)) in aspects(record).into_iter().zip(aspects(&again)) {
        assert!(before == after || is_named(words), "{before} became {after}: {written:#?}");
    }
    // Two counts may become a margin, but never two others.
    let counts = |record: &Record| record.info().result.clone().filter(|text| text.contains("0-"));
    assert!(counts(&again).is_none() || counts(record).is_none_or(|c| Some(c) == counts(&again)));
    Some(again)
}

#[test]
fn whatever_differs_after_any_pair_of_formats_is_lost() {
    let mut pairs = std::collections::HashSet::new();
    for seed in 0..400 {
        let dice = &mut Dice::new(seed);
        let game = if seed % 2 == 0 { any_go(dice) } else { any_reversi(dice) };
        let mut record = Record::from_game(&game, any_info(dice));
        if dice.below(4) == 0 && record.handicap() == 0 {
            record.root_mut().set_text("C", "A comment").unwrap();
            record.root_mut().add_empty().unwrap();
        }
        for first in Format::writable() {
            let Some(read) = through(&record, first) else { continue };
            let seconds = Format::writable().filter(|&second| through(&read, second).is_some());
            pairs.extend(seconds.map(|second| (first, second)));
        }
    }
    // Five formats hold Reversi, less a position as a transcript, and two hold Go.
    assert_eq!(pairs.len(), 5 * 5 - 1 + 3);
}

#[test]
fn the_same_holds_for_real_records_in_every_format() {
    let paths = ["habits", "go/quirks", "reversi/quirks", "reversi/records/ggf"];
    let folders = paths.into_iter().filter_map(|path| shared(&format!("data/{path}")));
    for record in folders.flat_map(Reader::open).flat_map(|entry| entry.parse()) {
        if record.replay(None).illegal.is_none() {
            Format::writable().for_each(|format| _ = through(&record, format));
        }
    }
}

#[test]
fn a_game_of_go_comes_back_from_sgf_with_its_rules_handicap_and_score() {
    for seed in 0..600 {
        let Game::Go(game) = any_go(&mut Dice::new(seed)) else { unreachable!() };
        let written = Record::from_game(&game.clone().into(), Info::default()).write(Format::Sgf);
        let written = written.unwrap();
        let Game::Go(again) = one(&written.text).replay(None).game else { unreachable!() };
        // A handicap that is only declared need not have been played.
        if written.lost.iter().any(|lost| lost.contains("handicap")) {
            assert!(game.handicap_points().is_empty());
            continue;
        }
        let facts = |game: &go::Game| (game.rules(), game.handicap(), game.score(&[]).unwrap());
        assert_eq!(facts(&again), facts(&game), "{}", written.text);
        assert_eq!(again.verdict(), game.verdict(), "{}", written.text);
        assert!(!game.is_over() || written.lost.is_empty(), "{written:?}");
    }
}

#[test]
fn reversi_results_keep_their_meaning() {
    let ggf = |pairs: &str| one(format!("(;GM[Othello]{pairs}BO[4 -----O*--*O----- *];)"));
    let pgn = "[Result \"40-20\"]\n1. f5";
    let cases = [
        (ggf("RE[+64.000:r]"), Format::Sgf, "RE[B+R]", ""),
        (ggf("RE[-64.000:t]KM[-1.5]TY[4a]"), Format::Sgf, "RE[W+T]RU[anti-Othello]KM[-1.5]", ""),
        (one("(;GM[2]RE[B+R]RU[anti-Othello])"), Format::Ggf, "RE[+64.000:r]TY[8a]", ""),
        (
            one("(;GM[2]RE[B+R]RU[anti-Othello])"),
            Format::Pgn,
            "\"B+R\"",
            "the rules (anti-Othello)",
        ),
        (one("(;GM[2]KM[2])"), Format::Pgn, "*\n", "the komi"),
        (one("f5 40-20"), Format::Pgn, "\"40-20\"]\n1. f5\n40-20\n", ""),
        (one(pgn), Format::Pgn, "1. f5\n40-20\n", ""),
        (one(pgn), Format::Sgf, "RE[B+20]", "the two counts of the result"),
    ];
    for (record, format, part, lost) in cases {
        let written = record.write(format).unwrap();
        assert!(written.text.contains(part) && written.lost.concat() == lost, "{written:#?}");
    }
}
