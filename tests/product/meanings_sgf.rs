//! What SGF records mean, and how they are written.

use flipko_core::{Color, Game, Move, go};
use flipko_formats::records::{Format, Info, Node, NodeId, Record};

use crate::support::*;

/// A ko that Black takes at C4, and that White may not retake at B4.
const KO: &str = "SZ[5]AB[ba][ab][bc]AW[ca][db][cc][bb]";

fn row(name: &str) -> Option<String> {
    Some(std::fs::read_to_string(shared(&format!("data/meanings/{name}"))?).unwrap())
}

fn node(record: &Record, number: u32) -> Node<'_> {
    record.node(NodeId::new(number)).unwrap()
}

fn at(record: &Record, text: &str) -> Move {
    record.kind().parse_move(record.size(), text).unwrap()
}

/// The record as SGF, without the properties that open every file, and what is lost.
fn written(record: &Record) -> (String, Vec<String>) {
    let written = record.write(Format::Sgf).unwrap();
    let again = one(&written.text).write(Format::Sgf).unwrap();
    assert_eq!((&again.text, again.lost), (&written.text, vec![]), "it is written alike again");
    let text = written.text.replace("\n;", ";").replace("\n(", "(");
    (text.trim_end().replace("CA[UTF-8]", "").replace("FF[4]", ""), written.lost)
}

fn verdict(record: &Record) -> String {
    record.info().verdict().map(|verdict| verdict.to_string()).unwrap_or_default()
}

fn go_game(game: Game) -> go::Game {
    let Game::Go(game) = game else { panic!("it is Reversi") };
    game
}

#[test]
fn without_pl_the_next_move_tells_whose_turn_it_is() {
    let cases = [
        ("(;SZ[9]AB[aa](;W[ba];B[cc])(;W[ca]))", 0, Color::White),
        ("(;SZ[9];AB[aa];C[Now?];W[ba])", 1, Color::White),
        ("(;SZ[9]AB[aa](;C[A hint])(;W[ba]))", 0, Color::White),
        ("(;SZ[9](;AB[aa];B[bb])(;AB[cc];W[ba]))", 3, Color::White),
        ("(;SZ[9];B[aa];AW[cc];B[bb])", 2, Color::Black),
        ("(;SZ[9];B[aa];AW[cc];B[bb])", 1, Color::White),
        ("(;SZ[9]AB[aa]PL[B];C[Now?];W[ba])", 1, Color::Black),
        ("(;SZ[9]AB[aa])", 0, Color::Black),
        ("(;GM[2]SZ[4]AB[ab];W[ba])", 0, Color::White),
    ];
    for (text, number, turn) in cases {
        assert_eq!(node(&one(text), number).game(None).unwrap().turn(), turn, "{text}");
    }
    let Some(text) = row("white-first-no-pl.sgf") else { return };
    let mut record = one(&text);
    assert_eq!(record.game_at(None, 0).unwrap().turn(), Color::White);
    let mv = at(&record, "A9");
    let added = record.root_mut().add(mv).unwrap();
    assert_eq!(record.node(added).unwrap().played(), Ok(Some((Color::White, mv))));
    for flags in ["--move 0", "--node 0", "--variation 1 --move 0"] {
        assert!(flipko(&format!("show {flags}"), &text).success().contains("White to move"));
    }
}

#[test]
fn results_are_read_in_words_and_fractions() {
    let cases: [(&str, &[&str]); 11] = [
        ("B+6.5", &["Black wins by 6 1/2", "B+6½", "B+6-1/2 points", "B+6.5.", "Black by 6,5"]),
        ("B+6.5", &["B wins by six and a half", "黒六目半勝ち", "흑 6집반승", "Ｂ＋６．５"]),
        ("B+6.5", &["黑胜3又1/4子", "共250手 黑胜三又四分之一子", "B+3 1/4", "B+3¼ stones"]),
        ("W+0.5", &["W+½", "W+1/2", "White won by half a point", "白半目勝ち", "백 반집승"]),
        ("W+0.5", &["白胜1/4子", "黑贴3又3/4子,白胜1/4子", "黑负半目", "白胜半目"]),
        ("W+23", &["白二十三目勝", "白胜11子半", "White wins 23 points", "백 23집 승 (280수)"]),
        ("B+R", &["B+R (move 123)", "黒(コミ6目半)中押し勝ち", "白投了", "181手 黑中盘胜"]),
        ("B+", &["B+61/2", "B+6 2/3", "Black wins 40-24", "黑185子胜", "黑胜 181手", "持碁黒勝ち"]),
        ("0", &["Jigo.", "Draw (agreed)", "和棋", "持碁", "ジゴ", "무승부", "0 (jigo)"]),
        ("Void", &["Void (triple ko)", "No result.", "三劫無勝負", "黑白无胜负", "Game suspended"]),
        ("", &["Withdrawn", "Both lost", "? (No further moves known)", "Avoided"]),
    ];
    for (expected, texts) in cases {
        for text in texts {
            let record = one(format!("(;CA[UTF-8]SZ[9]RE[{text}])"));
            assert_eq!(verdict(&record), expected, "{text}");
            assert_eq!(verdict(&one(written(&record).0)), expected, "{text}");
        }
    }
    assert_eq!(verdict(&one("(;CA[UTF-8]GM[2]RE[黑胜10子])")), "B+10", "a disc is one point");
}

#[test]
fn a_komi_and_a_time_are_read_in_words_and_fractions() {
    let komis = ["5 1/2", "5½", "5.5 points", "五目半", "5집반", "2又3/4子", "黑贴2¾子", "2 3/4"];
    for text in komis {
        let record = one(format!("(;CA[UTF-8]KM[{text}])"));
        assert_eq!(record.info().komi, Some(5.5), "{text}");
        assert!(written(&record).0.contains("KM[5.5]"));
    }
    for (text, komi) in [("-5 1/2", Some(-5.5)), ("逆コミ3目", Some(-3.0)), ("5 or 6", None)] {
        assert_eq!(one(format!("(;CA[UTF-8]KM[{text}])")).info().komi, komi, "{text}");
    }
    for text in ["1h30m", "1,5 h", "1 1/2 hours each", "各1時間半", "90분", "1:30:00", "89m 60s"]
    {
        let record = one(format!("(;CA[UTF-8]TM[{text}])"));
        assert_eq!(written(&record), ("(;TM[5400])".to_owned(), vec![]), "{text}");
    }
}

#[test]
fn the_shared_results_komi_and_ranks_hold() {
    let rows = [
        ("result-fraction.sgf", "/verdict/margin", 6.5),
        ("komi-fraction.sgf", "/komi", 5.5),
        ("result-trailing-words.sgf", "/verdict/margin", 0.0),
        ("margin-in-stones.sgf", "/verdict/margin", 1.5),
    ];
    for (name, key, expected) in rows {
        let Some(text) = row(name) else { return };
        for text in [written(&one(&text)).0, text] {
            assert_eq!(*flipko("check --json", &text).rows()[0].pointer(key).unwrap(), expected);
        }
    }
    let others = ["职业九段", "Pro 9d", "프로 9단"].map(|it| format!("(;CA[UTF-8]BR[{it}])"));
    for text in others.into_iter().chain(row("fox-ranks.sgf")) {
        let found = |rank| flipko(&format!("find --json --rank {rank}"), &text).rows().len();
        assert_eq!([found("8p..9p"), found("1d..9d")], [1, 0], "{text}");
    }
}

#[test]
fn a_new_komi_leaves_the_margin_as_it_was() {
    let by_info = |record: &mut Record| {
        let mut info = record.info().clone();
        info.komi = Some(6.5);
        record.set_info(&info).unwrap();
    };
    let by_node = |record: &mut Record| record.root_mut().set_text("KM", "6.5").unwrap();
    let anew = |record: &mut Record| {
        *record = Record::from_game(&record.replay(None).game, record.info().clone());
    };
    let cases = [("KM[6.75]RE[B+0.25]", "B+0.25"), ("AP[foxwq]KM[350]RE[B+2]", "B+4")];
    for (facts, expected) in cases {
        for change in [by_info, by_node, anew] {
            let mut record = one(format!("(;SZ[9]{facts})"));
            change(&mut record);
            let copies = [one(written(&record).0), Record::load(&record.save()).unwrap()];
            assert_eq!([&record, &copies[0], &copies[1]].map(verdict), [expected; 3]);
            record.root_mut().set_text("RE", "W+0.75").unwrap();
            assert_eq!(verdict(&record), "W+1.5");
        }
    }
}

#[test]
fn old_and_loose_properties_are_written_as_ff4() {
    let cases = [
        (";B[cc];W[ee]PL[B]C[Slow.]", ";B[cc];PL[B];W[ee]C[Slow.]"),
        (";C[x]W[aa]TR[aa]N[n]AB[cc]", ";N[n]AB[cc];C[x]W[aa]TR[aa]"),
        ("PB[a]AB[cc]W[aa]C[x]SZ[9]", "PB[a]AB[cc]SZ[9];W[aa]C[x]"),
        ("FF[3]VW[ee][aa];B[cc]L[bb][dd]M[ab]", "VW[aa:ee];B[cc]LB[bb:A][dd:B]MA[ab]"),
        ("FF[4]VW[aa][ee]", "VW[aa][ee]"),
        ("(;B[cc]M[cc]TR[aa])(;M[cc]LB[aa:x]L[bb])", "(;B[cc]TR[cc][aa])(;MA[cc]LB[aa:x][bb:A])"),
        (";B[aa]TE[1]BM[1];W[bb]BM[]TE[];B[cc]TE[]", ";B[aa]IT[];W[bb]DO[];B[cc]TE[1]"),
        ("TR[aa:aa][aa:ba][cc:bb]FG[259]", "TR[aa][ba][bb:cc]FG[259:]"),
        (";SZ[9];B[aa]BL[1:30]", "SZ[9];;B[aa]BL[90]"),
        ("DT[2016.3.9]HA[ 2]KM[]", "DT[2016-03-09]HA[2]"),
        ("DT[1996-12-27,28,1997-01-03]", "DT[1996-12-27,28,1997-01-03]"),
        ("GC[x]TM[30:00(5x1:00)]", "GC[x\nTM: 30:00(5x1:00)]TM[1800]"),
        ("DT[1951-04-24/25]TM[none]", "DT[1951-04-24]GC[DT: 1951-04-24/25\nTM: none]"),
        ("AP[foxwq](;KM[650])(;KM[375]RE[B+0.75])", "AP[foxwq](;KM[6.5])(;KM[7.5]RE[B+1.5])"),
    ];
    for (loose, valid) in cases {
        assert_eq!(written(&one(format!("(;{loose})"))), (format!("(;{valid})"), vec![]));
    }
    let (text, lost) = written(&one("(;SZ[5]KO[7.5]TE[Cup];B[aa]TR[zz][bb]LB[cc]BL[soon]AR[aa])"));
    assert_eq!(text, "(;SZ[5]GC[KO: 7.5\nTE: Cup];B[aa]TR[bb])");
    let names = lost.iter().map(|lost| lost.split(' ').nth(3).unwrap());
    assert_eq!(names.collect::<Vec<_>>(), ["TR", "LB", "BL", "AR"]);

    let rows = [
        ("comment-leaves-move.sgf", ";W[ee]C[Too slow.]"),
        ("setup-and-move.sgf", ";AB[cc];W[aa]C[about the move]TR[aa]"),
        ("ff3-markup.sgf", "VW[aa:ee];B[cc]LB[bb:A][dd:B]MA[ab]"),
        ("time-in-words.sgf", "TM[3600]"),
        ("date.ggf", "DT[2003-12-15]"),
    ];
    for (name, part) in rows {
        let Some(text) = row(name) else { return };
        assert!(written(&one(text)).0.contains(part), "{name}");
    }
}

#[test]
fn ko_forces_its_move_and_no_other() {
    for rules in ["", "RU[Japanese]", "RU[AGA]", "RU[Tromp-Taylor]"] {
        let game = |moves: &str| one(format!("(;{rules}{KO};B[cb]{moves})"));
        for moves in [";W[bb]", ";KO[];W[bb]", ";W[bb]KO[];B[cb]", ";W[cb]KO[]"] {
            assert!(game(moves).check(None).is_err(), "{rules}{moves}");
        }
        for moves in [";W[bb]KO[];B[ee]", ";KO[]W[bb];B[ee]"] {
            let record = game(moves);
            assert_eq!((record.check(None), record.replay(None).moves), (Ok(()), 3));
            assert_eq!(record.id(), game(";W[bb];B[ee]").id());
            let played = record.replay(None).game;
            assert_eq!(Game::load(&played.save()).unwrap(), played);
            let made = Record::from_game(&played, Info::default());
            let made = Record::load(&made.save()).unwrap();
            assert!(written(&made).0.ends_with(";B[cb];W[bb]KO[];B[ee])"));
        }
        let tree = game("(;W[ee])(;W[bb]KO[];B[ee])(;W[bb])(;W[bb]KO[])");
        let bad: Vec<_> = tree.bad_variations(None).iter().map(|bad| bad.number).collect();
        assert_eq!(bad, [2]);
        assert!(game(";W[bb]KO[]").node_mut(NodeId::new(2)).unwrap().unset("KO").is_err());
    }
    let Some(text) = row("forced-by-ko.sgf") else { return };
    flipko("check --variations", text).success();
}

#[test]
fn a_figure_follows_mn_and_keeps_stones_that_were_set_up() {
    let shown = |flags: &str, text: &str| flipko(&format!("show {flags}"), text).success();
    let renumbered = "(;SZ[3];B[aa](;W[bb];B[cc])(;MN[1]W[cc];B[];MN[50];W[ab]))";
    let figure = shown("--variation 1 --moves 2..", renumbered);
    assert!(
        ["O1 ", "O50", "Moves 1 to 50\n2 pass"].iter().all(|it| figure.contains(it)),
        "{figure}"
    );
    assert!(shown("", renumbered).contains("Move 3: Black"));
    let refilled = shown("--moves 1..", "(;SZ[3];B[ba];AW[aa];B[ab];AW[ba];B[aa])");
    assert!(refilled.ends_with("White set up at B3, 3 at A3\n"), "{refilled}");

    let Some(text) = row("move-number-mn.sgf") else { return };
    let figure = shown("--moves 1..3", &text);
    assert!(["X101", "O102", "X103"].iter().all(|it| figure.contains(it)), "{figure}");
    let figure = shown("--moves 1..2", &row("figure-setup-captured.sgf").unwrap());
    assert!(figure.contains(" 7  O  X1"), "{figure}");
}

#[test]
fn a_branch_with_facts_is_a_game_of_its_own() {
    let ko = ";B[cb];W[];B[];W[bb]";
    let record = one(format!("(;{KO}(;RU[JP]{ko})(;RU[Tromp-Taylor]{ko})(;RU[JP]{ko}))"));
    let bad: Vec<_> = record.bad_variations(None).iter().map(|bad| bad.number).collect();
    assert_eq!(bad, [1]);

    let mut record = one("(;SZ[9];B[ee](;W[aa])(;PB[Quill];W[bb]))");
    record.end_by_loss(Color::White, flipko_core::Ending::Time).unwrap();
    assert_eq!(written(&record).0, "(;SZ[9];B[ee](;W[aa]RE[B+T])(;PB[Quill];W[bb]))");

    let Some(text) = row("two-game-infos.sgf") else { return };
    let mut record = one(&text);
    let facts = |number| {
        let game = go_game(node(&record, number).game(None).unwrap());
        (game.rules().komi.points(), game.verdict().map(|verdict| verdict.to_string()))
    };
    assert_eq!([2, 3, 4].map(facts), [(0.5, None), (7.5, None), (7.5, Some("W+R".into()))]);
    assert!(flipko("show --variation 1", text).success().contains("Quill"));
    record.end_by_loss(Color::White, flipko_core::Ending::Time).unwrap();
    assert!(written(&record).0.starts_with("(;SZ[9](;PB[Varnok]KM[0.5]RE[B+T];B[aa])"));
}
