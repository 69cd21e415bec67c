//! The end of a game, written to a record and read back.

use std::fs;

use flipko_core::{
    Color, Ending, Game, Kind, Move, Point, Size, Verdict,
    go::{self, DeadFrom, Rules},
    reversi,
};
use flipko_corpus::training::{Options, Outputs, Sampler, Symmetries};
use flipko_formats::records::{Format, Info, Record};

use crate::support::*;

/// A wall for each player, and a white stone behind Black's.
const WALLS: &str = "SZ[9]AB[da:di]AW[ea:ei][be]";
const STRAY: Point = Point::new(4, 1);

fn sgf(record: &Record) -> String {
    record.write(Format::Sgf).unwrap().text
}

fn written(game: impl Into<Game>) -> String {
    sgf(&Record::from_game(&game.into(), Info::default()))
}

fn last(record: &Record) -> go::Game {
    let Ok(Game::Go(game)) = record.game_at(None, usize::MAX) else { panic!("{}", sgf(record)) };
    game
}

fn passed_out(rules: Rules) -> go::Game {
    let mut game = go::Game::new(Size::GO_9, rules);
    let position = *last(&one(format!("(;{WALLS})"))).position();
    game.setup(&Vec::from_iter(Size::GO_9.points().map(|it| (it, position.at(it))))).unwrap();
    game.replay([Move::Pass; 2]).unwrap();
    game
}

#[test]
fn every_given_end_is_written_and_read_back() {
    let loss = |loser, ending| Verdict::loss(loser, ending).unwrap();
    let ends = [
        (loss(Color::Black, Ending::Resignation), "RE[W+R]"),
        (loss(Color::White, Ending::Time), "RE[B+T]"),
        (loss(Color::White, Ending::Forfeit), "RE[B+F]"),
        (Verdict::DRAW, "RE[0]"),
        (Verdict::VOID, "RE[Void]"),
    ];
    let (live, passed) = (go::Game::new(Size::GO_9, Rules::AGA), passed_out(Rules::AGA));
    for start in [live.into(), passed.into(), Game::from(reversi::Game::default())] {
        for (verdict, text) in ends {
            let mut game = start.clone();
            game.end(verdict).unwrap();
            let mut record = one(written(game));
            assert!(sgf(&record).contains(text), "{}", sgf(&record));
            assert_eq!(record.replay(None).game.verdict(), Some(verdict));
            if let Some(&mv) = start.legal_moves().first() {
                let tip = record.main_line().last().unwrap().id();
                assert_eq!(
                    record.node_mut(tip).unwrap().add(mv).is_err(),
                    verdict.ending.is_loss()
                );
            }
        }
    }
}

#[test]
fn a_counted_game_is_written_with_its_rules_its_komi_its_marks_and_its_result() {
    for name in Rules::names() {
        for dead in [None, Some(&[][..]), Some(&[STRAY])] {
            let mut game = passed_out(Rules::named(name).unwrap());
            game.set_komi(go::Komi::new(-3.5).unwrap());
            game.set_dead(dead).unwrap();
            let record = one(written(game.clone()));
            let read = last(&record);
            assert_eq!((read.rules(), record.info().verdict()), (game.rules(), game.verdict()));
            assert_eq!(read.dead(), Some(game.settle().dead), "{name} {dead:?}");
            assert_eq!(record.settle(None).unwrap().margin(), game.settle().margin());
        }
    }
    let text = |name| written(go::Game::new(Size::GO_9, Rules::named(name).unwrap()));
    assert!(text("korean").contains("RU[Korean]") && text("chinese-kgs").contains("RU[Chinese]"));
}

#[test]
fn a_resumed_game_and_a_handicap_half_placed_read_back_as_going_on() {
    let mut resumed = passed_out(Rules::JAPANESE);
    resumed.resume();
    let mut placing = go::Game::new(Size::GO_9, Rules::CHINESE);
    placing.declare_handicap(3).unwrap();
    let mut games = vec![resumed, placing.clone()];
    for col in 0..4 {
        placing.play(Point::new(2, col).into()).unwrap();
        games.push(placing.clone());
    }
    // White's pass is no part of a handicap that is whole.
    placing.undo();
    placing.play(flipko_core::Move::Pass).unwrap();
    placing.play(Point::new(5, 5).into()).unwrap();
    games.push(placing);
    let state = |game: &go::Game| {
        (*game.position(), game.rules(), game.verdict(), game.handicap(), game.handicap_left())
    };
    for game in games {
        let text = written(game.clone());
        assert_eq!(state(&last(&one(&text))), state(&game), "{text}");
    }
}

#[test]
fn a_record_plays_on_through_a_cycle_or_ends_with_it() {
    let kos = "SZ[12:3]AB[ba][fa][ja][ab][eb][gb][ib][bc][fc][jc]AW[ca][ga][ka][bb][db][hb][jb][lb][cc][gc][kc]";
    let round = ";B[cb];W[fb];B[kb];W[bb];B[gb];W[jb]";
    let cycled = last(&one(format!("(;RU[Japanese]{kos}{})", round.repeat(2))));
    assert!(written(cycled).contains("RE[Void]"));
    let game = last(&one(format!("(;RU[Japanese]{kos}{};B[aa])", round.repeat(5))));
    assert_eq!((game.moves().len(), game.verdict()), (31, None));
}

#[test]
fn ending_by_the_count_goes_by_the_marks_that_are_there() {
    let mut record = one(format!("(;{WALLS}RU[Chinese]KM[0.5];B[];W[]TW[fa:ii])"));
    assert_eq!(record.end_by_count(None, None).unwrap().to_string(), "W+37.5");
    assert_eq!(record.end_by_count(None, Some(&[STRAY])).unwrap().to_string(), "W+9.5");
    let verdict = record.end_by_count(Some(Rules::JAPANESE), None).unwrap();
    let read = one(sgf(&record));
    assert_eq!((&*verdict.to_string(), read.settle(None).unwrap().verdict()), ("W+8.5", verdict));
}

/// The outcome and the margin of the first sample of a 5x5 game, which is Black's.
fn trained(record: Record) -> [f32; 2] {
    let mut options = Options::default();
    options.endings = true;
    let sampler = Sampler::new(Kind::Go, record.size(), Symmetries::None, None);
    let mut sampler = sampler.with(options).unwrap();
    sampler.load(record).unwrap();
    let (mut outcome, mut margin, mut out) = ([9.0], [9.0], Outputs::default());
    let (mut planes, mut mask, mut action, mut known) = ([0u8; 25 * 17], [0; 26], [0], [0]);
    (out.planes, out.masks, out.has_outcome) =
        ((&mut planes).into(), (&mut mask).into(), (&mut known).into());
    (out.actions, out.outcomes, out.margins) =
        ((&mut action).into(), (&mut outcome).into(), (&mut margin).into());
    assert_eq!(sampler.fill(&mut out, 0).unwrap(), 1);
    [outcome[0], margin[0]]
}

#[test]
fn tromp_taylor_rules_take_no_stone_off_in_a_record_or_in_training() {
    let record = one("(;SZ[5]RU[Tromp-Taylor]KM[0.5]AB[ca:ce][ab][ad][bd]AW[da:de][aa];B[];W[])");
    let score = last(&record).settle();
    assert_eq!((score.dead_from, score.margin()), (DeadFrom::Rules, -1.5));
    assert_eq!(trained(record), [-1.0, -1.5]);
}

#[test]
fn a_record_without_rules_is_counted_by_territory_unless_its_komi_or_program_says_area() {
    for (facts, margin) in [("KM[6.5]", -14.5), ("KM[7.5]", -16.5), ("KM[6.5]AP[KataGo]", -15.5)] {
        let record = one(format!("(;{WALLS}{facts};B[];W[])"));
        assert_eq!(record.settle(None).unwrap().margin(), margin, "{facts}");
    }
    let Some(path) = shared("data/meanings/territory.gib") else { return };
    let gib = fs::read_to_string(path).unwrap();
    for (komi, margin) in [("GONGJE:65", 1.5), ("GONGJE:75", 0.5)] {
        let record = one(gib.replace("GONGJE:65", komi));
        for record in [one(sgf(&record)), Record::load(&record.save()).unwrap(), record] {
            assert_eq!(record.settle(None).unwrap().margin(), margin, "{komi}");
        }
    }
}

#[test]
fn a_margin_in_stones_is_doubled_and_no_file_mixes_the_units() {
    let cases = [
        ("AP[foxwq]RU[Chinese]KM[375]RE[B+22.75]", 7.5, 45.5),
        ("RU[Chinese]KM[3.75]RE[W+0.25]", 7.5, -0.5),
        ("KM[7.5]RE[黑胜2子]", 7.5, 4.0),
        ("RU[Chinese]KM[3.75]RE[B+2.5]", 7.5, 2.5),
    ];
    for (facts, komi, margin) in cases {
        let record = one(format!("(;CA[UTF-8]SZ[9]{facts};B[aa])"));
        let (mut edited, mut info) = (record.clone(), record.info().clone());
        info.komi = Some(5.5);
        edited.set_info(&info).unwrap();
        let loaded = Record::load(&record.save()).unwrap();
        let copies = [(one(sgf(&record)), komi), (loaded, komi), (one(sgf(&edited)), 5.5)];
        for (copy, komi) in copies.into_iter().chain([(record, komi)]) {
            let found = (copy.info().komi, copy.info().verdict().unwrap().margin);
            assert_eq!(found, (Some(komi), Some(margin)), "{}", sgf(&copy));
        }
    }
    let odd_komi = one("(;KM[6.75]RE[B+0.25])");
    assert_eq!(odd_komi.info().verdict(), Some(Verdict::of_margin(0.25)));
    let Some(path) = shared("data/meanings/margin-in-stones.sgf") else { return };
    let record = one(fs::read(path).unwrap());
    assert!(sgf(&record).contains("KM[3.5]") && sgf(&record).contains("RE[B+1.5]"));
    assert_eq!((record.settle(None).unwrap().margin(), trained(record)), (1.5, [1.0, 1.5]));
}
