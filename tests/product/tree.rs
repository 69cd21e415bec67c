//! A record's tree: reading it, changing it, and replaying its variations.

use flipko_core::{Color, Game, IllegalMove, Kind, Move, Point};
use flipko_formats::records::{Format, Node, NodeError, NodeId, Record};
use flipko_testkit::Dice;

use crate::support::*;

const REVIEW: &str = "(;SZ[5]KM[0.5]PB[Bo]C[a \\] b\\\nc\r\nd]XY[1\\:2];B[aa]BL[9.5]TR[aa:bb]LB[cc:x\\:y]\
    (;W[bb];B[cc])(;W[dd]C[side](;B[ee])(;B[ea])))";

fn at(record: &Record, text: &str) -> Move {
    record.kind().parse_move(record.size(), text).unwrap()
}

fn text_of(record: &Record, format: Format) -> String {
    record.write(format).unwrap().text
}

fn sgf(record: &Record) -> String {
    text_of(record, Format::Sgf).replace('\n', "")
}

fn reason(result: Result<impl std::fmt::Debug, NodeError>) -> IllegalMove {
    match result.unwrap_err() {
        NodeError::Illegal(illegal) => illegal.illegal,
        other => panic!("{other}"),
    }
}

#[test]
fn nodes_give_texts_points_moves_and_games() {
    let record = one(REVIEW);
    let root = record.root();
    assert_eq!(root.names().collect::<Vec<_>>(), ["SZ", "KM", "PB", "C", "XY"]);
    assert_eq!(root.text("C").unwrap(), "a ] bc\nd");
    assert_eq!((root.played(), root.text("GN")), (Ok(None), None));

    let first = root.children().next().unwrap();
    let square = [(0, 0), (0, 1), (1, 0), (1, 1)].map(|(row, col)| Point::new(row, col));
    assert_eq!(first.points("TR").unwrap(), square);
    assert_eq!(first.labels().unwrap(), [(Point::new(2, 2), "x:y".to_owned())]);
    assert!(first.points("BL").unwrap_err().to_string().contains("BL: \"9.5\" is not a point"));

    let last = first.children().last().unwrap().children().last().unwrap();
    assert_eq!(last.played(), Ok(Some((Color::Black, at(&record, "E5")))));
    let played: Vec<_> = last.game(None).unwrap().moves().into_iter().map(|(_, mv)| mv).collect();
    assert_eq!(played, ["A5", "D2", "E5"].map(|text| at(&record, text)));
    assert_eq!(last.parent().unwrap().text("C").unwrap(), "side");
    assert_eq!((record.main_line().count(), record.variation_count()), (4, 2));
}

#[test]
fn an_edit_reaches_the_file_and_changes_nothing_else() {
    let mut record = one(REVIEW);
    let before = sgf(&record);
    let mut info = record.info().clone();
    info.black_name = Some("A]nn".into());
    info.komi = Some(6.5);
    record.set_info(&info).unwrap();
    assert_eq!(record.info(), &info);
    let mut expected = before.replace("PB[Bo]", "PB[A\\]nn]").replace("KM[0.5]", "KM[6.5]");
    assert_eq!(sgf(&record), expected);

    let mut node = record.node_mut(NodeId::new(1)).unwrap();
    node.set_points("TR", &[Point::new(4, 0)]).unwrap();
    node.set_labels(&[(Point::new(0, 1), "a:]")]).unwrap();
    node.unset("BL").unwrap();
    expected = expected.replace("BL[9.5]TR[aa:bb]LB[cc:x\\:y]", "TR[ae]LB[ba:a\\:\\]]");
    assert_eq!(sgf(&record), expected);

    record.root_mut().set_text("PW", "Cy").unwrap();
    assert_eq!(record.info().white_name.as_deref(), Some("Cy"));
    assert_eq!(Record::load(&record.save()).unwrap(), record);
    assert_ne!(record, one(REVIEW));
}

#[test]
fn an_edit_keeps_what_only_its_own_format_has() {
    let ggf = "(;GM[Othello]PB[Bo]PW[Cy]TI[5:00//2:00]TY[s4r]RE[+2.5:r]XX[y]\
        BO[4 -----O*--*O----- *]B[b1/1.5/2]W[a1/-1/3];)\n";
    let pgn = "[Event \"E\"]\n[Round \"2\"]\n[Black \"Bo\"]\n[Result \"4-1\"]\n1. f5 {good} (1. d3) 4-1\n\n";
    for (text, format) in [(ggf, Format::Ggf), (pgn, Format::Pgn)] {
        let mut record = one(text);
        let mut info = record.info().clone();
        info.black_name = Some("Ann".into());
        record.set_info(&info).unwrap();
        let written = record.write(format).unwrap();
        assert_eq!((written.text, written.lost), (text.replace("Bo", "Ann"), vec![]));
        record.root_mut().set_text("C", "new").unwrap();
        assert_eq!(record.write(format).unwrap().lost, ["comments"]);
    }
    let mv = at(&one(ggf), "a2");
    assert!(one(ggf).node_mut(NodeId::new(2)).unwrap().add(mv).is_err(), "White has resigned");
    let ggf = ggf.replace(":r", "");
    let mut record = one(&ggf);
    record.node_mut(NodeId::new(2)).unwrap().add(mv).unwrap();
    assert_eq!(text_of(&record, Format::Ggf), ggf.replace(";)", "B[A2];)"));
}

#[test]
fn branches_are_added_removed_and_promoted() {
    let mut record = one("(;SZ[5];B[aa](;W[bb])(;W[cc])(;W[dd];B[ee]))");
    let mv = at(&record, "B5");
    let added = record.node_mut(NodeId::new(5)).unwrap().add(mv).unwrap();
    assert_eq!(record.moves().len(), 2);
    record.node_mut(added).unwrap().promote().unwrap();
    assert!(sgf(&record).ends_with(";B[aa](;W[dd];B[ee];W[ba])(;W[bb])(;W[cc]))"));
    assert_eq!(record.moves().len(), 4);

    record.node_mut(NodeId::new(4)).unwrap().remove().unwrap();
    assert!(sgf(&record).ends_with(";B[aa](;W[bb])(;W[cc]))"));
    assert_eq!(record.moves()[1], (Color::White, at(&record, "B4")));
    assert_eq!(record.node(added).unwrap_err(), NodeError::Unknown(added));
    assert_eq!(record.root_mut().remove(), Err(NodeError::Root));
}

#[test]
fn a_refused_edit_changes_nothing() {
    let text = "(;SZ[4]RU[Japanese]AB[ba][ab][bc]AW[ca][db][cc][bb];B[cb](;W[dd])(;W[?]))";
    let mut record = one(text);
    let (ko, outside) = (at(&record, "B3"), Move::Place(Point::new(0, 9)));
    let mut node = record.node_mut(NodeId::new(1)).unwrap();
    assert_eq!(reason(node.add(ko)), IllegalMove::Ko);
    assert_eq!(reason(node.add(outside)), IllegalMove::OffBoard);
    assert_eq!(reason(node.set_text("B", "ba")), IllegalMove::Occupied);
    assert_eq!(reason(node.set_text("AB", "dd")), IllegalMove::Occupied);
    let faults = [
        ("W", "aa", "has a move already"),
        ("c", "x", "capitals"),
        ("BL", "soon", "not a number"),
        ("TR", "ee", "not a point"),
        ("KM", "0.3", "multiple of 0.5"),
        ("CA", "GBK", "UTF-8"),
    ];
    for (name, value, why) in faults {
        assert!(node.set_text(name, value).unwrap_err().to_string().contains(why), "{name}");
    }
    assert!(node.set_texts("C", &["a", "b"]).is_err());
    assert!(record.root_mut().set_text("SZ", "3").is_err());
    assert!(record.root_mut().set_text("AE", "ba").is_err());
    // Either would put a value that cannot be read on the main line.
    assert!(record.node_mut(NodeId::new(3)).unwrap().promote().is_err());
    assert!(record.node_mut(NodeId::new(2)).unwrap().remove().is_err());
    assert_eq!((sgf(&record), &record), (sgf(&one(text)), &one(text)));
}

#[test]
fn a_reversi_pass_may_be_left_out_and_nothing_follows_the_end() {
    let mut record = one("(;GM[2]SZ[4]AE[bb:cb][cc]AB[aa][ac]AW[ba][bc]PL[B])");
    let moves = ["c1", "c3"].map(|text| at(&record, text));
    let first = record.root_mut().add(moves[0]).unwrap();
    let second = record.node_mut(first).unwrap().add(moves[1]).unwrap();
    assert!(sgf(&record).ends_with(";B[ca];B[cc])"));
    assert_eq!(reason(record.node_mut(second).unwrap().add(Move::Pass)), IllegalMove::GameOver);
}

#[test]
fn what_is_written_is_valid_ff4() {
    let loose = "(;FF[3]SZ[5]AB[aa]AW[bb]AB[cc][aa]AE[]PB[x]PB[y]C[a]C[b]X1[z]PL[2]\
        ;B[pass]W[d d];AW[ee]B[ae]BL[3]C[c];AB[ea]AW[ea])";
    let written = one(loose).write(Format::Sgf).unwrap();
    let valid = "(;CA[UTF-8]FF[4]SZ[5]AB[aa][cc]AW[bb]PB[x]C[a\nb]PL[W];B[];W[dd];AW[ee];B[ae]\
        BL[3]C[c]\n;AB[ea];AW[ea])\n";
    assert_eq!(written.text, valid);
    assert_eq!(written.lost.len(), 2, "{:?}", written.lost);
    let [valid_game, loose_game] = [valid, loose].map(|text| one(text).replay(None).game);
    assert_eq!(valid_game.position(), loose_game.position());
    assert_eq!(valid_game.moves(), loose_game.moves());
    let tree = &sgf_parse::go::parse(valid).unwrap()[0];
    assert_eq!(tree.validate(), Ok(()));
}

#[test]
fn nothing_recurses_on_depth() {
    const DEPTH: usize = 60_000;
    let small_stack = std::thread::Builder::new().stack_size(1 << 20);
    let deep = move || {
        let comb = ["(;SZ[3]", &"(;B[]".repeat(DEPTH), &")(;W[aa];B[aa])".repeat(DEPTH), ")"];
        let mut record = one(comb.concat());
        assert_eq!(record.bad_variations(None).len(), DEPTH);
        let mut last = record.main_line().last().unwrap().id();
        for _ in 0..DEPTH {
            last = record.node_mut(last).unwrap().add(Move::Pass).unwrap();
        }
        assert_eq!(record.node(last).unwrap().game(None).unwrap().move_count(), 2 * DEPTH);
        assert_eq!(Record::load(&record.save()).unwrap(), record);
        assert_eq!(one(sgf(&record)).moves(), record.moves());
        record.node_mut(NodeId::new(1)).unwrap().remove().unwrap();
    };
    small_stack.spawn(deep).unwrap().join().unwrap();
}

/// A random tree on a small board, whose moves are often illegal.
fn any_tree(dice: &mut Dice, kind: Kind) -> String {
    let mut text = match kind {
        Kind::Go => format!("(;SZ[3]RU[{}]", dice.pick(&["Japanese", "NZ", "Tromp-Taylor"])),
        Kind::Reversi => "(;GM[2]SZ[4]".to_owned(),
    };
    let letters = if kind == Kind::Go { &["a", "b", "c"][..] } else { &["a", "b", "c", "d"] };
    let mut depth = 0;
    for _ in 0..60 {
        let point = [dice.pick(letters), dice.pick(letters)].concat();
        text += &match dice.below(12) {
            0 | 1 => {
                depth += 1;
                "(;".to_owned()
            }
            2..=4 if depth > 0 => {
                let closed = 1 + dice.below(depth.min(2));
                depth -= closed - 1;
                ")".repeat(closed) + "(;"
            }
            5 if kind == Kind::Go => format!(";{}[{point}];B[]", dice.pick(&["AB", "AW", "AE"])),
            _ => format!(";{}[{point}]", dice.pick(&["B", "W"])),
        };
    }
    text + &")".repeat(depth + 1)
}

/// The line to a node, as a record of its own with no variation.
fn line_to(node: Node<'_>) -> Record {
    let mut text = ")".to_owned();
    for node in std::iter::successors(Some(node), |node| node.parent()) {
        let property = |name| format!("{name}[{}]", node.text(name).unwrap());
        text = format!(";{}{text}", node.names().map(property).collect::<String>());
    }
    one(format!("({text}"))
}

#[test]
fn every_branch_replays_as_it_would_by_itself() {
    let mut faults = 0;
    for seed in 0..400 {
        let kind = if seed % 4 == 0 { Kind::Reversi } else { Kind::Go };
        let record = one(any_tree(&mut Dice::new(seed), kind));
        let main_line: Vec<_> = record.main_line().map(Node::id).collect();
        let mut expected = Vec::new();
        let mut waiting = vec![record.root()];
        while let Some(node) = waiting.pop() {
            let mut replay = line_to(node).replay(None);
            // The line by itself lacks the next move, which tells whose turn it is.
            if let (Game::Go(alone), Ok(game)) = (&mut replay.game, node.game(None))
                && node.children().len() > 0
            {
                alone.set_turn(game.turn());
            }
            let game: Result<Game, _> = replay.illegal.map_or(Ok(replay.game), Err);
            assert_eq!(node.game(None), game.clone().map_err(NodeError::Illegal));
            match game {
                Ok(_) => waiting.extend(node.children().rev()),
                Err(_) if main_line.contains(&node.id()) => {}
                Err(illegal) => expected.push(NodeError::Illegal(illegal)),
            }
        }
        let found: Vec<_> = record.bad_variations(None).into_iter().map(|bad| bad.error).collect();
        assert_eq!(found, expected, "{}", sgf(&record));
        faults += found.len();
    }
    assert!(faults > 300, "{faults}");
}

#[test]
fn check_replays_the_variations_when_asked() {
    let text = "(;SZ[5];B[aa](;W[bb])(;W[cc](;B[dd])(;B[cc]))(;W[?]))";
    flipko("check", text).success();
    let ran = flipko("check --variations", text).fails(1, "1 illegal");
    let lines = [
        "<stdin>: game 0: variation 2: move 3, Black C3: the point is occupied [occupied]",
        "<stdin>: game 0: error: variation 3: \"?\" is not a point of the board",
    ];
    assert_eq!(ran.stdout.lines().collect::<Vec<_>>(), lines);
    let row = &flipko("check --variations --json", text).rows()[0];
    let first = serde_json::json!({"move": 3, "reason": "occupied", "variation": 2});
    assert_eq!((&row["status"], &row["illegal"]), (&"illegal".into(), &first));
    assert_eq!(
        (&row["variations"], &row["bad_variations"][1]["variation"]),
        (&3.into(), &3.into())
    );
}
