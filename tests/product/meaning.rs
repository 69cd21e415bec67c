//! What records mean: rules, komi, handicap, results, dates and times.

use flipko_core::{Color, Game, go};
use flipko_formats::records::{Ending, Record};
use serde_json::json;

use crate::support::*;

fn go_game(record: &Record) -> go::Game {
    let Game::Go(game) = record.replay(None).game else { panic!("it is Reversi") };
    game
}

fn with(properties: &str) -> Record {
    one(format!("(;SZ[9]{properties})"))
}

#[test]
fn rule_sets_are_known_spelt_out_and_abbreviated() {
    let json =
        r#"{"ko":"SITUATIONAL","scoring":"AREA","suicide":false,"whiteHandicapBonus":"N-1"}"#;
    let spellings = [
        (
            "japanese",
            &["JP", "Japanese rules", "JPN", "日本", "koSIMPLEscoreTERRITORYtaxSEKIsui0"][..],
        ),
        (
            "chinese",
            &["CN", "zh", "Chinese, pair go", "中国规则", "koSIMPLEscoreAREAtaxNONEsui0whbN"],
        ),
        ("aga", &["BGA", "French", "koSITUATIONALscoreAREAtaxNONEsui0whbN-1fpok1", json]),
        ("tromp-taylor", &["GOE", "Ing", "koPOSITIONALscoreAREAtaxNONEsui1komi7.5"]),
    ];
    for (name, texts) in spellings {
        for record in texts.iter().map(|text| with(&format!("RU[{text}]"))) {
            assert_eq!(go_game(&record).rules().name(), Some(name), "{:?}", record.info().rules);
            assert!(!record.has_unknown_rules());
        }
    }
    let taxed = "koPOSITIONALscoreAREAtaxALLsui0";
    for text in ["Old Chinese", "koSPIGHTscoreAREA", "aga-button", "1989", taxed] {
        assert!(with(&format!("RU[{text}]")).has_unknown_rules(), "{text}");
    }
    assert_eq!(go_game(&with(&format!("RU[{taxed}]"))).rules().ko, go::Ko::Positional);
    assert!(!with("").has_unknown_rules());
}

#[test]
fn check_says_which_rules_it_does_not_know() {
    let text = "(;RU[Tang])(;RU[Tang])(;RU[JP])";
    flipko("check", text).fails(0, "unknown rules \"Tang\" in 2 games");
    assert!(!flipko("check --rules aga", text).stderr.contains("unknown"));
    let rows = flipko("check --json", text).rows();
    assert_eq!([&rows[1]["unknown_rules"], &rows[2]["unknown_rules"]], [true, false]);
}

#[test]
fn a_komi_in_stones_or_hundredths_is_given_in_points() {
    let cases = [
        ("KM[3.75]RU[Chinese]", 7.5),
        ("KM[2.75]RU[CN]", 5.5),
        ("KM[3.5]RU[Chinese]", 3.5),
        ("KM[6.75]RU[Chinese]", 6.75),
        ("KM[3.75]RU[Japanese]", 3.75),
        ("KM[375]RU[Japanese]AP[foxwq]", 7.5),
        ("KM[750]RU[Chinese]AP[foxwq]", 7.5),
        ("KM[650]RU[Chinese]AP[foxwq]", 6.5),
        ("KM[50]RU[Japanese]AP[foxwq]", 0.5),
        ("KM[350]RU[Chinese]AP[SGFC]", 7.0),
        ("KM[50]", 50.0),
        ("KM[350.0]", 350.0),
    ];
    for (properties, points) in cases {
        assert_eq!(with(properties).info().komi, Some(points), "{properties}");
    }
    for record in [with(""), with("RU[Chinese]"), with("RU[Japanese]HA[2]")] {
        assert_eq!((record.info().komi, go_game(&record).rules().komi.points()), (None, 0.0));
    }
}

#[test]
fn a_handicap_counts_whether_it_is_set_up_or_played() {
    let played = with("RU[Chinese]HA[2]KM[0.5];B[cg];B[gc];W[ee]");
    assert_eq!(go_game(&played).score(&[]).unwrap().margin(), -1.5);
    assert_eq!(played.replay(None).moves, 3);
    let cases = [
        ("HA[2]AB[cg][gc];B[aa];W[ee]", 2),
        ("HA[2];AB[cg][gc];AB[aa]AW[bb];W[ee]", 2),
        ("HA[3];B[cg];W[];B[gc];W[];B[cc];W[ee]", 3),
        ("HA[2]AB[cg][gc][cc];W[ee]", 3),
        ("HA[4];B[cg];B[gc];W[ee]", 2),
        ("HA[3]AB[cg][gc];B[cc];W[ee]", 3),
        ("HA[2];B[cg];W[ee]", 0),
        ("HA[2]AB[cg][gc]AW[aa];W[ee]", 0),
        ("HA[1];B[cg];W[ee]", 0),
        ("AB[cg][gc];W[ee]", 0),
        ("HA[500]", 81),
    ];
    for (properties, stones) in cases {
        let record = with(properties);
        assert_eq!(
            (record.handicap(), go_game(&record).handicap()),
            (stones, stones),
            "{properties}"
        );
    }
}

#[test]
fn results_are_typed() {
    let (black, white) = (Some(Color::Black), Some(Color::White));
    let cases = [
        ("B+3.5", Ending::Margin, black, Some(3.5)),
        ("W+0,5 points", Ending::Margin, white, Some(-0.5)),
        ("20-44", Ending::Margin, white, Some(-24.0)),
        ("White wins by 2.5!", Ending::Margin, white, Some(-2.5)),
        ("211수 흑2집반승", Ending::Margin, black, Some(2.5)),
        ("B+Resign", Ending::Resignation, black, None),
        ("+64.000:r", Ending::Resignation, black, None),
        ("Black resigns. W 3.5 B 2.0", Ending::Resignation, white, None),
        ("黑中盘胜", Ending::Resignation, black, None),
        ("W+T", Ending::Time, white, None),
        ("-64:t", Ending::Time, white, None),
        ("B+F", Ending::Forfeit, black, None),
        ("B", Ending::Win, black, None),
        ("W", Ending::Win, white, None),
        ("W+", Ending::Win, white, None),
        ("0", Ending::Draw, None, Some(0.0)),
        ("Jigo", Ending::Draw, None, Some(0.0)),
        ("Void", Ending::Void, None, None),
    ];
    for (text, ending, winner, margin) in cases {
        let record = with(&format!("RE[{text}]"));
        let found = record.info().verdict().unwrap();
        assert_eq!((found.ending, found.winner, found.margin), (ending, winner, margin), "{text}");
        let outcome = (ending != Ending::Void).then(|| winner.map_or(0, Color::sign));
        assert_eq!(record.outcome(), outcome);
    }
    for text in ["?", "1-0", "Both lost", "Bob"] {
        assert_eq!(with(&format!("RE[{text}]")).info().verdict(), None, "{text}");
    }
}

#[test]
fn dates_and_times_are_parsed() {
    let dates = [
        ("1996-12-27,28,1997-01-03", "1996-12-27"),
        ("2003.12.15_13:24:03.MST", "2003-12-15"),
        ("2020- 6-14- 1-26-14", "2020-06-14"),
        ("2012年11月22日", "2012-11-22"),
        ("20170316 09:37", "2017-03-16"),
        ("Published 1846-07", "1846-07"),
        ("2024.??.??", "2024"),
        ("2023-02-29", "2023-02"),
        ("March 9, 2016", "2016-03-09"),
        ("25.12.2016", "2016-12-25"),
        ("03/04/1999", "1999"),
        // By `date -u -d @1078099199`.
        ("1078099199", "2004-02-29"),
        ("long ago", ""),
    ];
    for (text, expected) in dates {
        let date = with(&format!("DT[{text}]")).info().parsed_date();
        assert_eq!(date.map(|date| date.to_string()).unwrap_or_default(), expected);
    }
    let times =
        [("3600.0", 3600.0), ("30:00(5x1:00)", 1800.0), ("1h 30m", 5400.0), ("3시간", 10800.0)];
    for (text, seconds) in times {
        assert_eq!(with(&format!("TM[{text}]")).info().time, Some(seconds));
    }
    assert_eq!(with("TM[-]").info().time, None);
}

#[test]
fn check_gives_the_facts_as_json() {
    let text = "(;BR[3k]WR[1d]HA[2]AB[aa][bb]TM[600]OT[3x30]DT[2016.3.9]RE[W+2.5]RU[JP])";
    let row = &flipko("check --json", text).rows()[0];
    let expected = json!({
        "black_rank": "3k", "white_rank": "1d", "handicap": 2, "time": 600.0, "overtime": "3x30",
        "date": "2016.3.9", "parsed_date": "2016-03-09", "rules": "JP",
        "verdict": {"ending": "margin", "winner": "white", "margin": -2.5},
    });
    for (key, value) in expected.as_object().unwrap() {
        assert_eq!(&row[key], value, "{key}");
    }
}
