//! What the records of servers, tables and transcripts mean.

use flipko_core::{Color, Rng, reversi};
use flipko_formats::records::{Format, Record};

use crate::support::*;

const BOARD: &str = "---------------------------OX------XXX--------------------------";

fn words(record: &Record) -> String {
    let word = |(_, mv)| record.kind().format_move(record.size(), mv);
    record.moves().into_iter().map(word).collect::<Vec<_>>().join(" ")
}

/// The games of a file, each of which is the same after it is saved and loaded.
#[track_caller]
fn games(bytes: impl AsRef<[u8]>) -> Vec<Record> {
    let games: Vec<_> = read(bytes).into_iter().map(Result::unwrap).collect();
    games.iter().for_each(|game| assert_eq!(&Record::load(&game.save()).unwrap(), game));
    games
}

fn moves(bytes: impl AsRef<[u8]>) -> Vec<String> {
    games(bytes).iter().map(words).collect()
}

/// The names, the ranks, the result and the moves.
fn summary(record: &Record) -> String {
    let info = record.info();
    let texts =
        [&info.black_name, &info.black_rank, &info.white_name, &info.white_rank, &info.result];
    format!("{}|{}", texts.map(|text| text.as_deref().unwrap_or("")).join("|"), words(record))
}

fn summaries(bytes: impl AsRef<[u8]>) -> Vec<String> {
    games(bytes).iter().map(summary).collect()
}

fn result(text: &str) -> String {
    one(text).info().verdict().map(|verdict| verdict.to_string()).unwrap_or_default()
}

#[test]
fn the_shared_files_mean_what_their_table_says() {
    let Some(folder) = shared("data/meanings") else { return };
    let file = |name: &str| std::fs::read(folder.join(name)).unwrap();
    let cases: &[(&str, &[&str])] = &[
        ("gib-plus-for-space.gib", &["anneli|3K|borzo|2K|B+R|Q16 D4 R4"]),
        ("gib-level-only.gib", &["anneli|3D|borzo|4D|B+R|Q16 D4 R4"]),
        ("gib-disconnection.gib", &["anneli|3K|borzo|2K|W+F|Q16 D4 R4"]),
        ("ngf-result-with-counts.ngf", &["anneli|3K*|borzo|2K*|B+4.5|Q16 D4 R4"]),
        ("result-no-by.ngf", &["Varnok|5D*|Quill|5D*|B+4.5|R16 D16"]),
        ("ugf-winner-code.ugf", &["anneli|3k|borzo|2k|B+F|R16 D4 Q4"]),
        ("ugf-odd-data-line.ugf", &["anneli|3k|borzo|2k|B+R|R16 D4 pass"]),
        ("void.ugi", &["Varnok|3d|Quill|4d|Void|Q16 D4"]),
        ("members.ugi", &["Varnok|3d|Quill|4d|B+1.5|Q16 D4"]),
        ("plain-with-number.ugi", &["Varnok|3d|Quill|4d|B+1.5|Q16 D4"]),
        ("ogs-json.json", &["anneli||borzo||B+R|E5 G3 pass"]),
        ("quest-resign.json", &["Varnok||Quill||B+R|f5 d6 c3"]),
        ("quest-xot.json", &["Varnok||Quill|||f5 d6 c3 d3 c4 f4 f6 f3"]),
        ("edax-unfinished.ggf", &["Varnok||Quill|||f5 d6 c3"]),
        ("edax-unfinished.wtb", &["|||||f5 d6 c3"]),
        ("two-tags.pgn", &["Varnok||Quill|||f5"]),
        ("spaced-moves.csv", &["Varnok||Quill|||f5 d6 c3"]),
        ("title-above-header.csv", &["Varnok||Quill|||f5 d6 c3"]),
        (
            "breaks-in-fields.csv",
            &["Varnok\nthe elder||Quill|||f5 d6 c3", "Osk\tTam||Brill|||f5 f6 e6"],
        ),
        ("opening-names.txt", &["|||||f5 d6 c3 d3 c4", "|||||f5 f6 e6 f4 e3"]),
    ];
    for &(name, expected) in cases {
        assert_eq!(summaries(file(name)), expected, "{name}");
    }
    let ogs = one(file("ogs-json.json"));
    assert_eq!((ogs.handicap(), ogs.moves()[0].0), (2, Color::White));
    assert_eq!(one(file("wrapped-transcript.txt")).replay(None).moves, 60);
    assert_eq!(one(file("board-without-turn.txt")).replay(None).game.turn(), Color::White);
    assert_eq!(one(file("territory.gib")).settle(None).unwrap().verdict().to_string(), "B+1.5");
    let sgf = one(file("gib-commentary.gib")).write(Format::Sgf).unwrap().text;
    assert!(sgf.contains(";W[dp]C[A calm start.]"), "{sgf}");
}

#[test]
fn gib_has_levels_for_ranks_and_keeps_its_remarks() {
    let gib = |header: &str, after: &str| {
        format!(
            "\\HS\n{header}\n\\HE\n\\GS\nINI 0 1 0\nSTO 0 2 1 0 0\nSTO 0 3 2 1 1\n\\GE\n{after}"
        )
    };
    for (level, rank) in [(0, "18K"), (17, "1K"), (18, "1D"), (26, "9D"), (35, "9P"), (99, "")] {
        let header = format!("\\[GAMEBLACKNAME=An (Oslo)\\]\n\\[BUSERINFO=BID:an,BLV:{level}\\]");
        assert_eq!(summaries(gib(&header, "")), [format!("An (Oslo)|{rank}||||A19 B18")]);
    }
    assert_eq!(result(&gib("\\[GAMEINFOMAIN=GRLT:5\\]", "")), "B+F");

    let block =
        |moves, entry: &str| format!("\\RS\n\\[REFSUSUN={moves}\\]\n\\[{entry}\n\\]\n\\RE\n");
    let blocks = [
        block(0, "REFEXPLAIN=\nBefore"),
        block(2, "REFEXPLAIN=\nOne [sic]\nTwo"),
        block(1, "REFGIBO=\nSTO 0 2 1 5 5"),
        block(9, "REFEXPLAIN=Three"),
    ];
    let record = one(gib("", &(blocks.concat() + "A footer\n")));
    let sgf = record.write(Format::Sgf).unwrap();
    assert!(sgf.text.contains("C[Before];B[aa];W[bb]C[One [sic\\]\nTwo\nThree])"), "{}", sgf.text);
    assert_eq!(sgf.lost[..2], ["variations", "the text after the game"]);
    assert!(record.write(Format::Triples).unwrap().lost.contains(&"comments".to_owned()));
}

#[test]
fn ngf_and_ugf_have_results_in_many_forms() {
    let ngf = [
        ("White Win by Resign!", "W+R"),
        ("White loses on time", "B+T"),
        ("Black Win 6.5 >> White(50):Black(63)", "B+6.5"),
        ("White 19Win  >> White(83):Black(64)", "W+19"),
        ("Black wins by 1win >> White(58):Black(59)", "B+1"),
        ("흑 1.5집 승", "B+1.5"),
        ("197手完、黒中押し勝ち", "B+R"),
        ("232手完、黒2目半勝ち", "B+2.5"),
        ("白時間切れ勝ち！", "W+T"),
        ("白棋12子 >> 白方(94):黑方(82)", "W+12"),
        ("ดำชนะด้วยแต้ม!7.5 >> ขาว(63):ดำ(77)", "B+7.5"),
        ("Progressing!", ""),
    ];
    for (line, expected) in ngf {
        let text =
            format!("Game\n19\na 1K\nb 1K\nsite\n0\n0\n6\n20200614\n5\n{line}\n1\nPMABBFCCF\n");
        assert_eq!(result(&text), expected, "{line}");
    }
    let ugf = [("W,F", "W+F"), ("B,c", "B+R"), ("B,2,50", "B+2.5"), ("N,", "Void"), ("P,", "")];
    for (code, expected) in ugf {
        assert_eq!(result(&format!("[Header]\nHdcp=0,0\nWinner={code}\n[Data]\n")), expected);
    }
    let pairs = "[Header]\nPlayerB=a,1d\nPlayerB2=b,2d\nWMemb1=c,3d\nWMemb2=d,4d\n[Data]\n\
        AA,B1,1,0 '00:00:31\nYZ,MK,2,0\n .Text,0,999,\n.EndFig\n";
    assert_eq!(summaries(pairs), ["a & b|1d & 2d|c & d|3d & 4d||A19 pass"]);
    assert_eq!(one(pairs).moves()[1].0, Color::White);
}

#[test]
fn ogs_has_free_handicaps_and_several_outcomes() {
    let ogs = |rest: &str| {
        let players = r#"{"black": {"id": 7, "rank": 29.5}, "white": {"id": 8, "rank": 30.1}}"#;
        format!(r#"{{"width": 9, "height": 7, "komi": 0.5, "players": {players}, {rest}}}"#)
    };
    let free = ogs(r#""handicap": 2, "free_handicap_placement": true, "rules": "aga",
        "start_time": 1700000000, "moves": [[0, 0], [8, 6], {"x": 1, "y": 1}, [2, 2]]"#);
    for text in [format!("[{free}]"), format!(r#"{{"id": 1, "gamedata": {free}}}"#)] {
        assert_eq!(summaries(&text), ["|1k||1d||A7 J1 B6 C5"]);
        let sgf = one(&text).write(Format::Sgf).unwrap().text.replace('\n', "");
        for part in ["SZ[9:7]", "DT[2023-11-14]", "RU[AGA]", "HA[2]", "B[aa];B[ig];W[bb];B[cc]"] {
            assert!(sgf.contains(part), "{sgf}");
        }
    }
    let outcomes = [
        ("8", "12.5 points", "W+12.5"),
        ("7", "1 point", "B+1"),
        ("\"white\"", "Timeout", "W+T"),
        ("7", "Disconnection", "B+F"),
        ("7", "Cancellation", "Void"),
        ("null", "", ""),
    ];
    for (winner, outcome, expected) in outcomes {
        let text = ogs(&format!(r#""moves": [], "winner": {winner}, "outcome": "{outcome}""#));
        assert_eq!(result(&text), expected);
    }
    assert_eq!(moves(ogs(r#""moves": [], "original_sgf": "(;SZ[9]\n;B[aa])""#)), ["A9"]);
    assert_eq!(moves(ogs(r#""moves": [[1.0, "2"]]"#)), ["B5"]);
    assert!(read(ogs(r#""moves": 3"#))[0].as_ref().unwrap_err().starts_with("no game found"));
    let error = |rest| read(ogs(rest)).remove(0).unwrap_err();
    assert!(error(r#""moves": [[0, 0], [-3, 1]]"#).contains("moves[1]: expected a move"));
    assert!(error(r#""moves": [], "handicap": 3"#).contains("lacks the 3 stones"));
    assert!(one(ogs(r#""moves": [[256, 0]]"#)).check(None).is_err());
}

#[test]
fn othello_quest_tells_the_end_for_the_player_to_move() {
    let quest = |start: &str, last: &str| {
        format!(r#"{{"position": {{"startPos": "{start}", "moves": [{last}]}}}}"#)
    };
    assert_eq!(result(&quest("f5", r#"{"m": "d6"}, {"s": "LOSE:TIMEUP"}"#)), "W+T");
    assert_eq!(result(&quest("", r#"{"m": "f5"}, {"s": "WIN:DISCONNECT"}"#)), "W+F");
    // The shortest game.
    assert_eq!(result(&quest("e6f4e3f6g5d6e7f5", r#"{"m": "c5", "s": "SCORE:64"}"#)), "B+64");
}

#[test]
fn pgn_may_have_any_spaces_and_comments_between_its_parts() {
    let texts = [
        "[Black \"a\"][White \"b\"] 1. f5 d6 *",
        "[ Black\n\"a\" ] {one} [White \"b\"] ; two\n% three\n1.f5 1...d6 *\n",
        "[Black \"a\"]\n{[White \"c\"]}\n\n[White \"b\"]\nf5\nd6\n",
    ];
    for text in texts {
        for bytes in resavings(&format!("{text} {text}")) {
            assert_eq!(summaries(bytes), ["a||b|||f5 d6"; 2], "{text}");
        }
        let written = one(text).write(Format::Pgn).unwrap().text;
        assert_eq!(summaries(&written), ["a||b|||f5 d6"]);
        assert_eq!(written.contains('{'), text.contains('{'));
    }
    assert_eq!(summaries(r#"[Black "a \"]\" b"] [White "c "d"\"]"#), [r#"a "]" b||c "d"\|||"#]);
}

#[test]
fn tables_are_read_as_spreadsheets_save_them() {
    let texts = [
        "Club night,Round 2,\n,,\nBlack player,White player,Moves\nA; B,C,1. F5 D6 2. C3\n,,\n",
        "\"Club\nnight\"\n#;black;white;moves;;\n1;\"A; B\";C;f5,d6,c3\n\"\";\"\";\"\"\n",
        "black\twhite\t\"the\ngame\"\nA; B\tC\t\"f5 d6\nc3\"\t\n",
        "black, white, note, moves\nA; B, \"C\", \"x, y\", f5d6c3\n",
    ];
    for bytes in texts.into_iter().flat_map(resavings) {
        let text = String::from_utf8_lossy(&bytes);
        assert_eq!(summaries(&bytes), ["A; B||C|||f5 d6 c3"], "{text}");
    }
    assert_eq!(moves("moves\nf5\n\"d3 c5\"\n"), ["f5", "d3 c5"]);
    let dated = one("```\ndate,winner,moves\n45360,(1),f5\n```\n");
    assert_eq!((dated.info().date.as_deref(), dated.outcome()), (Some("2024-03-09"), Some(-1)));
    assert_eq!(moves("A,B,F5 D6 C3\n"), ["f5 d6 c3"]);

    let stray = read("black,moves\nA,f5d6c3\n\"B,f5f6\n\"C\",d3\n6\" D,c4\nE 7\",e6\n");
    let stray: Vec<_> = stray.iter().map(|game| game.as_ref().map(words).ok()).collect();
    let expected = [Some("f5 d6 c3"), None, Some("d3"), Some("c4"), Some("e6")];
    assert_eq!(stray.iter().map(Option::as_deref).collect::<Vec<_>>(), expected);
}

#[test]
fn wrapped_transcripts_are_whole_games() {
    let mut rng = Rng::new(23);
    let mut game = || {
        let mut position = reversi::Position::default();
        let mut text = String::new();
        while let Some(mv) = position.random_move(&mut rng) {
            position.play(mv).unwrap();
            if let Some(point) = mv.point() {
                text += &format!("{}{}", char::from(b'a' + point.col() as u8), point.row() + 1);
            }
        }
        text
    };
    let lines: Vec<_> = (0..20).map(|_| game()).collect();
    let expected = moves(lines.join("\n"));
    assert_eq!(expected.len(), lines.len());
    for (width, end) in
        [(20, "\n"), (40, "\r\n"), (72, "\n"), (75, "\r\n"), (79, "\n"), (80, "\n\n")]
    {
        let parts = lines.iter().flat_map(|line| line.as_bytes().chunks(width));
        let wrapped: Vec<_> = parts.flat_map(|part| [part, end.as_bytes()].concat()).collect();
        assert_eq!(moves(wrapped), expected, "{width}");
    }
    assert_eq!(moves("f5 d6\nc3 d3\nc4\n\nf5\nd3\n"), ["f5 d6 c3 d3 c4", "f5", "d3"]);
}

#[test]
fn words_beside_a_transcript_are_no_moves() {
    let lines = [
        "F5d6C3 Parallel Opening",
        "f5d6c3\tSnake, Peasant 2",
        "f5 d6 c3 (X-square)",
        "f5d6c3 # Tiger with c4",
        "f5d6c3 虎定石",
        "Game 1: f5 d6 c3",
        "No-Kung    f5d6c3",
    ];
    for line in lines {
        assert_eq!(moves(format!("{line}\n{line}\n")), ["f5 d6 c3"; 2], "{line}");
        assert_eq!(one(line).info().result, None);
        assert!(!one(line).write(Format::Pgn).unwrap().lost.is_empty());
    }
    for typo in ["f5 d6 ccc d3", "f5d6 cc", "f5d6 cxd3c4", "f5d6Tiger", "fff d6 c3"] {
        assert!(read(format!("f5d6c3\n{typo}\n"))[1].is_err(), "{typo}");
    }
}

#[test]
fn a_board_without_its_turn_gets_one_from_its_discs() {
    let turns = |text: String| -> Vec<_> {
        games(text).iter().map(|game| game.replay(None).game.turn()).collect()
    };
    let even = BOARD.replacen("X---", "XO--", 1);
    assert_eq!(turns(format!("{BOARD}\n{even};\n")), [Color::White, Color::Black]);
    assert_eq!(turns(format!("{BOARD}\r\nBlack to move\r\n{even}\nO\n")), Color::BOTH);
    assert!(read(format!("{BOARD} X\n{} X\n", &BOARD[1..]))[1].is_err());
    assert!(read("-".repeat(64))[0].as_ref().unwrap_err().starts_with("no game found"));

    let said = |text: String| flipko("check -", text).stderr.matches("is assumed").count();
    assert_eq!(said(format!("{BOARD}\n{even}\n")), 1);
    assert_eq!(said(format!("{BOARD} X\n{even}\nO\n")), 0);
}

#[test]
fn a_game_of_ggf_without_its_parenthesis_is_an_error() {
    let game = format!("(;GM[Othello]BO[8 {BOARD} O]W[d6];)\n");
    let read = read(format!("{game}{}{game}", &game[1..]));
    assert_eq!(read.iter().map(Result::is_ok).collect::<Vec<_>>(), [true, false, true]);
}
