//! Figures with numbered moves, nodes with their markup, and cropping.

use std::collections::BTreeSet;

use flipko_core::{Game, Rng, Size, go};
use flipko_formats::Picture;

use crate::support::*;

/// The lines of a diagram from its first row on.
fn shown(flags: &str, game: &str) -> String {
    let text = flipko(&format!("show {flags}"), game).success();
    text.lines().skip(4).map(|line| line.to_owned() + "\n").collect()
}

fn texts(svg: &str) -> Vec<&str> {
    svg.split("</text>").filter_map(|part| Some(part.rsplit_once('>')?.1)).collect()
}

#[test]
fn a_figure_keeps_captured_stones_and_lists_moves_on_them() {
    let ko = "(;SZ[4:3];B[ba];W[ca];B[ab];W[db];B[bc];W[cc];B[cb];W[bb];B[];W[cb];B[aa])";
    let expected = "\
\x203 (X11)X1  O2  .    3
 2  X3  O8  X7  O4   2
 1  .   X5  O6  .    1
    A   B   C   D

Moves 1 to 11
9 pass, 10 at 7
";
    assert_eq!(shown("--moves 1..", ko), expected);
    let later = shown("--moves 8-10", ko);
    assert!(later.contains(" 2  X  O8 X  O ") && later.ends_with("9 pass, 10 at C2\n"), "{later}");
    flipko("show --moves 12..", ko).fails(1, "the game has 11");
    flipko("show --moves 3..2", ko).fails(2, "51..100");
}

#[test]
fn no_number_of_a_long_game_is_lost_even_when_it_is_cropped() {
    let mut game = Game::from(go::Game::new(Size::square(13).unwrap(), go::Rules::CHINESE_OGS));
    let mut rng = Rng::new(1);
    while let Some(mv) = game.random_move(&mut rng) {
        game.play(mv).unwrap();
    }
    for area in ["none", "A1:E5"] {
        let mut picture = Picture::new(&game);
        picture.numbers = true;
        picture.crop(area).unwrap();
        let svg = picture.svg();
        let items = texts(&svg).into_iter().flat_map(|text| text.split(','));
        let numbers = items.filter_map(|item| item.split_whitespace().next()?.parse().ok());
        let numbers: BTreeSet<usize> = numbers.collect();
        assert!((1..=game.move_count()).all(|number| numbers.contains(&number)), "{area}");
    }
}

#[test]
fn a_disc_is_numbered_in_the_colour_that_played_it() {
    // White's fourth move turns over the third.
    let figure = shown("--moves 1..4 --crop c3:f6", "f5f6e6f4");
    assert!(figure.contains(" 5  .  X  O  X1  5") && figure.contains("X3 O2"), "{figure}");
}

const PROBLEM: &str = "(;CA[UTF-8]VW[aa:ed]AB[ba][bb]AW[ca][cb]C[Black <to> play.\n\n二眼]TR[ca]LB[aa:A][ab:a long label]\
    (;B[ac]C[Right.];W[bc])(;B[aa]C[Wrong.]SQ[bb]CR[zz](;W[ab]VW[])(;AE[aa]N[Again]AR[aa:cc])))";

#[test]
fn any_node_is_shown_with_its_markup_in_its_view() {
    let expected = "\
19  A  X  O△ .  .   19
18  .  X  O  .  .   18
17  .  .  .  .  .   17
16  .  .  .  +  .   16
    A  B  C  D  E

Black to move
label \"a long label\" at A18
Black <to> play.

二眼
";
    assert_eq!(shown("--move 0", PROBLEM), expected);
    assert_eq!(shown("--node 0", PROBLEM), expected);
    let wrong = shown("--variation 1 --move 1", PROBLEM);
    assert!(wrong.contains("X□") && wrong.contains("Wrong.\nNot drawn: CR: \"zz\""), "{wrong}");
    assert_eq!(wrong, shown("--node 3", PROBLEM));
    assert!(
        shown("--variation 1", PROBLEM).contains("\n 1  "),
        "an empty VW shows the whole board"
    );
    assert!(shown("--variation 2", PROBLEM).ends_with("Arrow from A19 to C17\nAgain\n"));
    flipko("show --variation 3", PROBLEM).fails(1, "no variation 3: it has 2");
    flipko("show --node 6", PROBLEM).fails(1, "no node 6: it has 6");
    flipko("show --variation 1 --move 3", PROBLEM).fails(1, "variation 1 has no move 3");

    let svg = flipko("show --move 0 -o -", PROBLEM).success();
    assert!(["A", "Black &lt;to&gt; play.", "二眼"].iter().all(|text| texts(&svg).contains(text)));
}

const LESSON: &str = "(;SZ[5]PB[Ann]BR[3k]PW[Ben]WR[1d]EV[Club <cup>]DT[2024-05-01]KM[6.5]RE[W+R]\
    ;B[aa];W[bb](;B[cc];W[dd]LB[ee:2][ae:12345678])(;B[cb];W[db](;B[eb])(;B[ea])))";

#[test]
fn a_variation_counts_from_one_and_only_the_end_has_the_result() {
    let caption = |flags: &str| {
        let svg = flipko(&format!("show -o - {flags}"), LESSON).success();
        texts(&svg).into_iter().find(|text| text.starts_with("Move")).unwrap().to_owned()
    };
    assert_eq!(caption("--numbers"), "Moves 1 to 4. Result: W+R");
    assert_eq!(caption("--moves 1..3"), "Moves 1 to 3");
    assert_eq!(caption("--move 2"), "Move 2: White B4");
    assert_eq!(caption("--variation 1"), "Move 5: Black E4");
    assert_eq!(caption("--variation 2 --numbers"), "Moves 1 to 3");
    // With moves of the game beside them, they would repeat its numbers.
    assert_eq!(caption("--variation 1 --moves 2.."), "Moves 2 to 5");
    assert!(shown("--variation 1 --moves 3..", LESSON).contains(" 4  .  O  X1 O2(X3)"));

    let games = "(;SZ[5];B[aa](;RE[B+1];W[bb])(;RE[W+2];W[cc]))";
    assert!(shown("--variation 1 --moves 2..", games).contains("Move 2: White C3. Result: W+2"));
}

#[test]
fn a_figure_has_the_facts_and_a_title_and_no_label_like_a_move() {
    let svg = flipko("show -o - --numbers", LESSON).success();
    assert!(svg.contains("<title>Ann 3k against Ben 1d. Moves 1 to 4. Result: W+R</title>"));
    let body = svg.split_once("</title>").unwrap().1;
    let all: String = body.split('<').filter_map(|part| Some(part.split_once('>')?.1)).collect();
    let all = all.replace('\n', " ");
    for part in ["Ann 3k", "Ben 1d", "Club &lt;cup&gt;, 2024-05-01, Komi 6.5"] {
        assert!(all.contains(part), "{part}: {all}");
    }
    assert!(shown("--moves 1..", LESSON).contains("label \"2\" at E1, label \"12345678\" at A1"));
}

#[test]
fn a_page_has_what_can_be_shown_and_refuses_what_is_too_large() {
    let scratch = Scratch::new();
    scratch
        .write("some.sgf", "(;SZ[5];B[aa]C[Kept.];W[aa]C[Lost.])(;SZ[99])(;SZ[5]PB[Last];B[cc])");
    let ran = scratch.sh("flipko show some.sgf -o some.html");
    assert!(ran.stderr.contains("game 0: move 2, White A5") && ran.stderr.contains("game 1"));
    assert_eq!(ran.code, Some(1));
    let page = scratch.sh("cat some.html").success();
    assert!(["Kept.", "Not shown: move 2", "Last against"].iter().all(|it| page.contains(it)));
    assert!(!page.contains("Lost."));
    assert!(
        !scratch
            .sh("flipko show some.sgf --game 2 -o one.html && cat one.html")
            .success()
            .contains("Kept.")
    );

    scratch.sh("flipko show some.sgf --move 1 -o a.html").fails(2, "--move is only for");
    scratch.sh("flipko show some.sgf --crop Z9 -o a.html").fails(2, "cannot crop");
    scratch.sh("echo nothing | flipko show -o a.html").fails(1, "no game found");
    scratch.write("long.sgf", format!("(;{})", ";C[]".repeat(2000)));
    scratch.sh("flipko show long.sgf -o a.html").fails(1, "more than 2000 nodes");
    scratch.write("wide.sgf", format!("(;{})", "(;C[])".repeat(250_000)));
    scratch.sh("flipko show wide.sgf -o a.html").fails(1, "at most 250000 nodes");
    scratch.sh("test ! -e a.html").success();
}

#[test]
fn a_board_is_cropped_by_a_flag_or_to_its_stones() {
    let columns = |flags, game| shown(flags, game).lines().rev().nth(2).unwrap().replace(' ', "");
    assert_eq!(columns("--crop stones", "(;AB[qc][oc])"), "OPQRST");
    assert_eq!(columns("--crop stones", "(;AB[jj])"), "JKL");
    assert_eq!(columns("--crop q3:o1", "(;VW[aa:bb])"), "OPQ");
    assert_eq!(columns("--crop none", "(;SZ[5]VW[aa:bb])"), "ABCDE");
    flipko("show --crop A1:Z9", "(;SZ[9])").fails(2, "two corners on the board");
}

#[test]
fn a_png_names_the_characters_that_no_font_has() {
    let drawn = |comment| {
        let scratch = Scratch::new();
        scratch.write("g", format!("(;CA[UTF-8]SZ[2]AR[aa:bb]TR[aa]C[{comment}])"));
        scratch.sh("flipko show g -o a.png")
    };
    if flipko_testkit::available(drawn("plain").stderr.is_empty(), "a font") {
        drawn("a \u{378}").fails(0, "no font has \u{378} (U+0378)");
    }
    drawn(&"line\n".repeat(5000)).fails(1, "write an SVG instead");
}
