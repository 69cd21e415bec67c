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
a long label at A18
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
