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
         AW[ea][ga][fb][gb][fc][fd][fe][ff][fg][fh][fi])",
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
