//! `flipko score` and `flipko check --results`.

use serde_json::{Value, json};

use crate::support::*;

/// Black has 27 points behind a wall and a dead white stone on B5, and White has 36 points.
fn walls(root: &str, rest: &str) -> String {
    format!("(;SZ[9]{root}AB[da:di]AW[ea:ei][be];B[];W[]{rest})")
}

/// Black has wiped White out, 13 discs to none.
const WIPE_OUT: &str = "e6f4e3f6g5d6e7f5c5";

fn score(flags: &str, record: &str) -> Value {
    flipko(&format!("score --json {flags}"), record).rows().remove(0)
}

#[test]
fn the_count_is_itemised_and_says_what_it_assumed() {
    let text = flipko("score", walls("RU[Japanese]KM[6.5]RE[W+R]", "")).success();
    let lines = [
        " 5  b o b X O w w w w  5",
        "Territory                     27     36",
        "Prisoners                      1      0",
        "Total                         28   42.5",
        "Result: W+14.5 (the record says W+R)",
        "Dead: B5",
    ];
    for line in lines {
        assert!(text.lines().any(|it| it == line), "{line} is not in\n{text}");
    }
    let bare = flipko("score", walls("", "")).success();
    for words in ["names no rules: counted by territory", "gives no komi", "are estimated", "W+8"] {
        assert!(bare.contains(words), "{words} is not in\n{bare}");
    }
    assert!(flipko("score", walls("RU[Tang]", "")).success().contains("\"Tang\" are unknown"));
    assert!(flipko("score", "(;B[pd];W[dp])").success().contains("not finished"));
}

#[test]
fn a_false_eye_that_must_be_filled_is_no_territory() {
    let row = score(
        "",
        "(;SZ[9]KM[6.5]RU[Japanese]AB[ca][cb][db][eb][ec][ed][ee][ef][eg][eh][ei]\
         AW[ea][ga][fb][gb][fc][fd][fe][ff][fg][fh][fi];B[];W[])",
    );
    assert_eq!((&row["margin"], &row["white"]["false_eyes"]), (&json!(0.5), &json!(1)));
}

#[test]
fn marks_come_before_the_estimate_and_flags_before_both() {
    let root = "RU[Japanese]";
    let found = |flags, record: String| {
        let row = score(flags, &record);
        json!([row["dead"], row["dead_from"], row["margin"]])
    };
    assert_eq!(found("", walls(root, "")), json!([["B5"], "estimate", -8.0]));
    assert_eq!(found("", walls(root, "TB[aa:ci]")), json!([["B5"], "marks", -8.0]));
    assert_eq!(found("", walls(root, "TW[fa:ii]"))[0], json!([]));
    assert_eq!(found("--estimate", walls(root, "TW[fa:ii]"))[0], json!(["B5"]));
    // Marks are of the board that they stand on.
    assert_eq!(found("", walls(root, "TW[fa:ii];B[aa]"))[1], "estimate");
    assert_eq!(found("--alive b5", walls(root, ""))[0], json!([]));
    assert_eq!(found("--dead B5", walls(root, "TW[fa:ii]"))[2], -8.0);
    assert_eq!(found("--komi -2.5 --rules chinese", walls(root, ""))[2], -6.5);
    assert_eq!(found("", walls("RU[Tromp-Taylor]", "")), json!([[], "rules", -37.0]));
    assert_eq!(found("", walls("RU[GOE]", ""))[0], json!(["B5"]));
    flipko("score --rules ing", walls("", "")).fails(2, "no rule set is named");
}

#[test]
fn a_wrong_correction_or_record_is_named() {
    let record = walls("", "");
    flipko("score --dead A1", &record).fails(2, "--dead A1: there is no stone there");
    flipko("score --alive Z99", &record).fails(2, "--alive Z99");
    flipko("score --dead D1 --alive D9", &record).fails(2, "both --dead and --alive");
    flipko("score --komi 0.3", &record).fails(2, "--komi");
    flipko("score", walls("", "TB[zz]")).fails(1, "--estimate does without the marks");
    flipko("score", walls("", ";B[be]")).fails(1, "move 3, Black B5: the point is occupied");
    flipko("score --dead D4", WIPE_OUT).fails(2, "Reversi has no dead stones");
}

#[test]
fn the_picture_has_a_square_on_each_point_of_territory() {
    let scratch = Scratch::new();
    scratch.write("a.sgf", walls("", "")).sh("flipko score a.sgf -o a.svg").success();
    let squares =
        |fill| scratch.read("a.svg").matches(&format!(r#"height="12" fill="{fill}""#)).count();
    assert_eq!([squares("#161616"), squares("#fff")], [27, 36]);
}

#[test]
fn reversi_is_counted_too() {
    let row = score("", WIPE_OUT);
    let items =
        json!([row["black"]["stones"], row["black"]["territory"], row["margin"], row["finished"]]);
    assert_eq!(items, json!([13, 51, 64.0, true]));
    let row = score("", "f5");
    assert_eq!(json!([row["margin"], row["finished"]]), json!([3.0, false]));
}

#[test]
fn many_games_get_a_row_each_in_order() {
    let scratch = Scratch::new();
    let good = walls("RU[Japanese]KM[6.5]RE[W+R\x1b]", "");
    let illegal = walls("", ";B[be]");
    scratch.write("in/a.sgf", [&*good, &illegal, "(;B[aa]])", &walls("", "TB[zz]")].concat());
    scratch.write("in/notes.md", "No game").write("in/z.txt", "f5d6").write("b.sgf", &good);
    scratch.sh("gzip b.sgf").success();

    let summary = "6 games: 3 counted, 1 illegal, 2 unreadable; skipped 1 file";
    let text = scratch.sh("flipko score in b.sgf.gz").fails(1, summary).stdout;
    let starts = [
        "in/a.sgf: game 0: W+14.5 (the record says W+R",
        "in/a.sgf: game 1: move 3, Black B5: the point is occupied",
        "in/a.sgf:1:",
        "in/a.sgf: game 3: TB",
        "in/z.txt: game 0: a draw; not finished",
        "b.sgf",
    ];
    assert_eq!(text.lines().count(), starts.len());
    assert!(text.lines().zip(starts).all(|(line, start)| line.starts_with(start)), "{text}");
    assert!(!text.contains('\x1b'));

    let rows = scratch.sh("flipko score --json in b.sgf.gz").fails(1, summary).rows();
    let statuses = Vec::from_iter(rows.iter().map(|row| &row["status"]));
    assert_eq!(statuses, ["ok", "illegal", "error", "error", "ok", "ok"]);
    assert_eq!(rows[1]["illegal"], json!({"move": 3, "reason": "occupied"}));
    assert_eq!(rows[0], scratch.sh("flipko score --json in/a.sgf --game 0").rows()[0]);

    for flag in ["--game 0", "-o a.svg", "--dead B5", "--alive B5"] {
        for paths in ["in", "b.sgf.gz in/a.sgf"] {
            scratch.sh(&format!("flipko score {paths} {flag}")).fails(2, "is for one game");
        }
    }
    scratch.sh("flipko score in --komi 0.3").fails(2, "--komi");
}

#[test]
fn a_collection_has_the_same_rows_on_any_number_of_threads() {
    let game = |komi| walls(&format!("RU[Japanese]KM[{komi}]"), "TB[aa:ci]");
    let games = String::from_iter((0..60).map(game));
    let row = |komi| format!("<stdin>: game {komi}: W+{}\n", komi + 8);
    for jobs in [1, 3] {
        let ran = flipko(&format!("score --jobs {jobs}"), &games).fails(0, "60 counted");
        assert_eq!(ran.stdout, String::from_iter((0..60).map(row)));
    }
    let open = flipko("score", "(;SZ[9]B[cc];W[gg])".repeat(2)).success();
    assert!(open.lines().all(|row| row.ends_with("2 stones in doubt; not finished")), "{open}");
}

#[test]
fn half_a_point_without_komi_names_the_flag() {
    let cases = [
        ("", "RE[W+14.5]", true),
        ("", "KM[0]RE[B+0.5]", true),
        ("", "KM[0]RE[W+8]", false),
        ("", "RE[W+R]", false),
        ("", "KM[6.5]RE[W+14.5]", false),
        ("--komi 0", "RE[W+14.5]", false),
    ];
    for (flags, root, is_said) in cases {
        let record = walls(root, "");
        let sheet = flipko(&format!("score {flags}"), &record).success();
        let rows = flipko(&format!("score {flags}"), record.repeat(2)).success();
        for text in [sheet, rows, score(flags, &record)["assumed"].to_string()] {
            let says = |line: &str| line.contains("half a point") && line.contains("--komi");
            assert_eq!(text.lines().any(says), is_said, "{root}: {text}");
        }
    }
}

#[test]
fn the_added_moves_are_shown() {
    // Only E9 is left to fill.
    let open = |rest| format!("(;SZ[9]RU[Chinese]PL[B]AB[da:di]AW[eb:ei][fa:fb][be]{rest})");
    let added = json!([{"color": "black", "move": "E9"}]);
    for flags in ["", "--estimate", "--dead B5"] {
        let row = score(flags, &open(""));
        assert_eq!((&row["added"], &row["margin"]), (&added, &json!(37.0 - 44.0)), "{flags}");
    }
    // If A5 lives, the points beside it are neutral too.
    let narrow = "(;SZ[9]RU[Chinese]PL[B]AB[ba:bi]AW[ca:ci][ae])";
    assert_eq!(score("", narrow)["added"], json!([]));
    let row = score("--alive A5", narrow);
    assert!(row["dead"] == json!([]) && row["added"][0]["color"].is_string(), "{row}");
    assert_eq!(row["finished"], true);
    for (flags, rest) in [("", ";B[];W[]"), ("--estimate", ";B[];W[]"), ("", "TB[aa:ci]")] {
        assert_eq!(score(flags, &open(rest))["added"], json!([]), "{flags} {rest}");
    }

    let text = flipko("score", open("")).success();
    for words in [" 9  b  b  b  X  X1 O  w", "Added: 1 black E9\n"] {
        assert!(text.contains(words), "{words} is not in\n{text}");
    }
    let rings = |rest| flipko("score -o -", open(rest)).success().matches("#1f5fd0").count();
    assert_eq!([rings(""), rings(";B[];W[]")], [1, 0]);
}

fn audit(record: &str) -> Value {
    flipko("check --results --json", record).rows()[0]["audit"].clone()
}

#[test]
fn a_result_of_go_is_held_against_the_last_board() {
    // The dead stone is in the corner, and in atari.
    let plain = |root| walls(root, "").replace("[be]", "[aa]AB[ab]AW[ii]");
    let cases = [
        ("RU[Japanese]KM[6.5]RE[W+14.5]", "agrees"),
        ("RU[Japanese]KM[6.5]RE[W+15.5]", "contradicts"),
        ("RU[Japanese]KM[6.5]RE[B+14.5]", "contradicts"),
        ("RU[Japanese]KM[6.5]RE[0]", "contradicts"),
        ("RU[Chinese]KM[6.5]RE[W+15.5]", "agrees"),
        ("RU[Chinese]KM[6.5]RE[W+7.75]", "agrees"),
        ("KM[6.5]RE[W+14.5]", "agrees"),
        ("KM[6.5]RE[W+15.5]", "agrees"),
        ("KM[6.5]RE[W+16.5]", "contradicts"),
        ("RU[Japanese]RE[W+14.5]", "not_judged"),
        ("RU[Japanese]KM[0]RE[W+14.5]", "not_judged"),
        ("KM[6.5]RE[B+R]", "not_judged"),
        ("KM[6.5]", "not_judged"),
    ];
    for (root, expected) in cases {
        assert_eq!(audit(&plain(root)), expected, "{root}");
    }
    assert_eq!(audit("(;KM[6.5]RE[B+90.5];B[pd];W[dp];B[];W[])"), "not_judged");
    assert_eq!(audit("(;KM[6.5]RE[B+90.5])"), "not_judged");

    // With so much room, the stone on B5 might live.
    assert_eq!(audit(&walls("KM[6.5]RE[B+90.5]", "")), "not_judged");

    let wrong = plain("RU[Japanese]KM[6.5]RE[B+1.5]");
    let ran = flipko("check --results", &wrong).fails(1, "1 with a wrong result of 1 judged");
    assert!(ran.stdout.contains("the result is B+1.5, but the last board gives W+14.5"));
    flipko("check", &wrong).success();
}

#[test]
fn so_is_a_result_of_reversi() {
    let cases = [
        ("0-64", "contradicts"),
        ("63-1", "contradicts"),
        ("W+13", "contradicts"),
        ("64-0", "agrees"),
        ("13-0", "agrees"),
        ("B+13", "agrees"),
        ("W+T", "not_judged"),
    ];
    let pgn = |result, moves| format!("[Event \"?\"]\n[Result \"{result}\"]\n1. {moves}\n");
    for (result, expected) in cases {
        assert_eq!(audit(&pgn(result, WIPE_OUT)), expected, "{result}");
    }
    assert_eq!(audit(&pgn("0-64", "f5")), "not_judged");
}

#[test]
fn bent_four_in_the_corner_is_dead_under_territory_rules() {
    let Some(path) = shared("data/meanings/bent-four.sgf") else { return };
    let straight = std::fs::read_to_string(path).unwrap();
    // The other way to lie in wait, and a second eye that saves the group.
    let bent = "(;SZ[9]RU[Japanese]KM[0.5]AB[aa][ba][ab][ea:ed][cc:cd][dc][ae:ee][ga:gi]AW[da:db][bb:cb][bc:bd][ad][ha:hi])";
    let alive = "(;SZ[9]RU[Japanese]KM[0.5]AB[aa:ca][ha:hc][cc:gc][ad:cd]AW[ea][ga][bb:gb][ac:bc])";
    for (text, dead) in [(&*straight, 7), (bent, 7), (alive, 3)] {
        let game = one(text).game_at(None, usize::MAX).unwrap();
        for symmetry in flipko_core::Symmetry::ALL {
            let flipko_core::Game::Go(game) = game.transformed(symmetry) else { unreachable!() };
            assert_eq!(game.estimate().dead.len(), dead, "{text} {symmetry:?}");
        }
    }
    assert_eq!(flipko("score --json", &straight).rows()[0]["result"], "B+39.5");
    assert_eq!(flipko("score --json --rules chinese", &straight).rows()[0]["dead"], json!([]));
}

#[test]
fn a_row_tells_what_the_record_leaves_in_doubt() {
    let games = "(;SZ[5]KM[0]RU[Foo];B[cc])(;SZ[5]KM[0]HA[4];W[cc])(;SZ[5]KM[abc];B[cc])";
    let rows = Scratch::new().shell("flipko score", games).success();
    let words = ["the rules \"Foo\" are unknown", "a handicap of 4", "\"abc\" cannot be read"];
    assert_eq!(rows.lines().count(), words.len());
    assert!(rows.lines().zip(words).all(|(row, words)| row.contains(words)), "{rows}");
}
