//! The records of servers and programs, in forms that the test data does not have.

use flipko_core::{Color, Move};
use flipko_formats::records::{Format, Record};

use crate::support::*;

const GIB: &str = "\\HS\n\\[GAMEBLACKNAME=An (Oslo) (2D)\\]\n\\[WUSERINFO=WID:bo,WLV:3\\]\n\
    \\[GAMEINFOMAIN=GTIME:600-30-3,GRLT:1,ZIPSU:25,GONGJE:5,LINE:9\\]\n\\HE\n\\GS\n2 1 0\n\
    INI 0 1 2 &4\nSTO 0 2 2 4 1\nSKI 0 3\nSTO 0 4 2 0 8\n\\GE\n";
const NGF: &str = "Rated game\n9\nbo     1K*\nAn (Oslo)  2D\nsite\n2\n0\n0\n20200614 [01:26]\n5\n\
    White wins by 2.5!\n3\nPMABWFCCF\nPMACBAAAA\nPMADWBJJB\n";
const UGF: &str = "[Header]\nVer=UGF3,200\nSize=9\nHdcp=2,0.50\nWinner=W,2.50\nCoordinateType=IGS\n\
    PlayerB=An (Oslo),2D,,\nPlayerW=bo,1k,,\n[Data]\nCC,B1,0,0\nGG,B1,0,0\nEH,W1,1,0\nYA,B1,2,0\nAA,W1,3,0\n";
const START: &str = "---------------------------OX------XO---------------------------";

fn words(record: &Record) -> String {
    let word = |(_, mv)| record.kind().format_move(record.size(), mv);
    record.moves().into_iter().map(word).collect::<Vec<_>>().join(" ")
}

fn error(text: impl AsRef<[u8]>) -> String {
    read(text).pop().unwrap().unwrap_err()
}

#[test]
fn the_three_servers_give_the_game_that_sgf_would() {
    let sgf = one("(;SZ[9]HA[2]AB[cg][gc];W[eb];B[];W[ai])").replay(None).game;
    for (text, format) in [(GIB, Format::Gib), (NGF, Format::Ngf), (UGF, Format::Ugf)] {
        let resaved = resavings(text).into_iter().chain([text.repeat(2).into_bytes()]);
        // NGF goes by the places of its lines, so it cannot have empty ones added.
        let is_spaced = |bytes: &Vec<u8>| format == Format::Ngf && bytes.ends_with(b" \n\n");
        let records: Vec<_> = resaved.filter(|bytes| !is_spaced(bytes)).flat_map(read).collect();
        assert!(records.len() >= 8);
        for record in records.into_iter().map(Result::unwrap) {
            let (game, info) = (record.replay(None).game, record.info());
            assert_eq!((game.position(), game.moves()), (sgf.position(), sgf.moves()), "{format}");
            assert_eq!((record.format(), record.handicap()), (Some(format), 2));
            let texts = [&info.black_name, &info.black_rank, &info.white_name, &info.result];
            assert_eq!(
                texts.map(|text| text.as_deref().unwrap()),
                ["An (Oslo)", "2D", "bo", "W+2.5"]
            );
            assert!(record.write(format).is_err());
            assert_eq!(Record::load(&record.save()).unwrap(), record);
        }
    }
}

#[test]
fn their_faults_have_a_line() {
    let cases = [
        (GIB.replace("\\GE", ""), "line 11, column 14: the closing \\GE is missing"),
        (GIB.replace("2 4 1", "3 4 1"), "line 9, column 1: expected STO"),
        (GIB.replace("0 1 2 &4", "0 1 12"), "line 8, column 1: "),
        (NGF.replace("\n3\nPM", "\n30\nPM"), "line 15, column 10: the header counts 30 moves"),
        (NGF.replace("WBJJB", "W"), "line 15, column 1: expected a move"),
        (UGF.replace("EH,W1,1,0", "EH"), "line 12, column 1: expected a move"),
        (UGF.replace("Size=9", "Size=40"), "line 3, column 1: "),
        (UGF.replace("Ver=", "Crypt=1\nVer="), "line 2, column 1: the moves are encrypted"),
        (UGF.replace("[Data]", "[Dat"), "line 14, column 10: the section [Data] is missing"),
    ];
    for (text, why) in cases {
        assert!(error(&text).starts_with(why), "{}", error(&text));
    }
}

#[test]
fn a_board_is_followed_by_moves_to_play_or_by_scores() {
    for rest in [" X;F5D6", " X F5D6", "X; f5 d6", " B f5d6 +4", " X;F5D6 % remark", " X;\"F5D6\""]
    {
        assert_eq!(words(&one(format!("{START}{rest}\n"))), "f5 d6", "{rest}");
    }
    for rest in [" X;", " X; F5:+0; D3:+0;", " X F5:+0 D3:+0", " X; a remark", " -12", " X 4"] {
        assert_eq!(words(&one(format!("{START}{rest}\n"))), "", "{rest}");
    }
    let mixed = read(format!("f5d6c3\n{START} O;F4\nd3\n"));
    let mixed: Vec<_> = mixed.iter().map(|record| words(record.as_ref().unwrap())).collect();
    assert_eq!(mixed, ["f5 d6 c3", "f4", "d3"]);
    assert!(error(format!("{START} X\n{START} X;F5D6??")).contains("line 2, column 72"));
    assert_eq!(one("4 ---- -O*- -*O- ---- O").replay(None).game.turn(), Color::White);
}

#[test]
fn tables_json_and_signed_moves_are_games() {
    let texts = [
        "moves\twinner\tid\nf5d6c3\t-1\t7\n",
        "\"id\",\"Black\",\"game moves\",result\n7,\"A, \"\"n\"\"\",\"F5D6C3\",W+2\n",
        "Games of 2026\nsep=;\nid;;winner;moves\n7;;-1.0;f5d6c3\n",
        "+f5-d6+c3: -02 10\n",
        "f5d6c3 -2\n",
    ];
    for text in texts {
        for record in resavings(text).into_iter().map(one) {
            assert_eq!((words(&record), record.outcome()), ("f5 d6 c3".into(), Some(-1)), "{text}");
        }
    }
    assert_eq!(one(texts[1]).info().black_name.as_deref(), Some("A, \"n\""));
    assert_eq!(words(&one("7,1,f5d6c3")), "f5 d6 c3");
    assert!(error("id,moves\n1,f5d6c3\n2,f5d6!\n").starts_with("line 3, column 7"));
    assert!(error("id,moves\n1,f5d6c3\nTotal,\n").contains("no moves"));
    assert!(one("+f5+d6-c3").replay(None).illegal.is_some());

    let game = r#"{"players": [{"name": "a}"}], "position": {"moves": [{"t": 1, "m": "f5"}, {"s": "LOSE"}]}}"#;
    for text in [format!("[{game},\n{game}]"), format!("{game}\n{game}\n").replace(", ", ",\n ")] {
        let games: Vec<_> = read(text).iter().map(|game| words(game.as_ref().unwrap())).collect();
        assert_eq!(games, ["f5", "f5"]);
    }
    let cut = read(format!("{}\n{game}", &game[..70]));
    assert!(cut[0].as_ref().unwrap_err().contains("cut off") && cut[1].is_ok());
}

#[test]
fn diagrams_need_all_their_rows() {
    let row = |number: usize| format!("{number} {}\n", &START[8 * number - 8..][..8]);
    let diagram: String = (1..=8).map(row).collect();
    let two = read(format!("White to move\n{diagram}\n  A B C D E F G H\n{diagram}X to play\n"));
    let turns: Vec<_> =
        two.into_iter().map(|record| record.unwrap().replay(None).game.turn()).collect();
    assert_eq!(turns, [Color::White, Color::Black]);
    assert_eq!(one(diagram.replace("1 -", "1 X")).replay(None).game.turn(), Color::White);
    assert!(error(diagram.replace("5 -", "5 ?")).starts_with("line 5, column 1: expected row 5"));
}

#[test]
fn pgn_passes_over_comments_variations_and_annotations() {
    let text = "[Date \"2024.??.??\"]\n[Date \"2024.3.9\"]\n\n1. f5! $1 {a (\n[%clk 1]} (1. d3 (1. c4 {)}) c3)\n\
        1... d6?! ; c4 {\n2. c3 3-4\n\n[Date \"?\"]\n\n[Date \"?\"]\n";
    for bytes in resavings(text).into_iter().filter(|bytes| !bytes.ends_with(b" \n\n")) {
        let games: Vec<_> = read(bytes).into_iter().map(Result::unwrap).collect();
        assert_eq!(games.iter().map(words).collect::<Vec<_>>(), ["f5 d6 c3", "", ""]);
        assert_eq!(games[0].info().date.as_deref(), Some("2024.3.9"));
        let lost = games[0].write(Format::Ggf).unwrap().lost;
        assert!(
            ["comments", "variations", "annotations"]
                .iter()
                .all(|what| lost.contains(&what.to_string()))
        );
    }
    assert!(
        error("[Event \"?\"]\n1. f5 (1. d3")
            .contains("line 2, column 7: the variation is not closed")
    );
    assert!(error("[FEN \"8/8 b\"]\n").contains("no Othello position"));
}

#[test]
fn prose_and_programs_are_no_games() {
    let prose = [
        "It is saved as SGF (FF[4]).",
        "See (FF[4] GM[1]) and (SZ[19] is the size).",
        "    for (;;) {",
        "for(;;);",
        "for (; a[i]; i++)",
        "[Header]\nname=1",
        r#"{"moves": [{"m": "Nf3"}]}"#,
        "id,name\n1,Ann",
    ];
    for text in prose {
        assert!(error(text).starts_with("no game found"), "{text}");
        let between = read(format!("(;B[aa])\n{text}\n(;B[bb])\n{text}"));
        assert!(between.len() == 2 && between.iter().all(Result::is_ok), "{text}");
    }
    for game in ["(;)", "(GM[1];B[])", "(SZ[9]AB[aa])", "text (;;B[])"] {
        assert!(one(game).moves().iter().all(|&(_, mv)| mv == Move::Pass));
    }
}
