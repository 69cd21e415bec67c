//! `flipko show`.

use crate::support::*;

const GAME: &str = "(;SZ[5]PB[<Ann> & \x1b[31m\u{9b}co]RE[W+R]AB[ee];W[cc];B[dc])";

#[test]
fn the_terminal_board_marks_the_last_move_and_obeys_no_escape_code() {
    let expected = "\
X <Ann> & \u{FFFD}[31m\u{FFFD}co
O White

    A B C D E
 5  . . . . .  5
 4  . . . . .  4
 3  . .(O). .  3
 2  . . . . .  2
 1  . . . . X  1
    A B C D E

Move 1: White C3. Result: W+R
";
    assert_eq!(flipko("show --move 1", GAME).success(), expected);
    assert!(!flipko("check --json", GAME).success().contains(['\x1b', '\u{9b}']));
}

#[test]
fn colour_is_for_terminals_without_no_color() {
    if has_program("script") {
        let scratch = Scratch::new();
        scratch.write("g", "(;B[aa])");
        let shown = |env| {
            scratch
                .sh(&format!(
                    "env -u CI TERM=xterm NO_COLOR={env} script -qec 'flipko show g' /dev/null"
                ))
                .success()
        };
        assert_eq!(["", "1"].map(|env| shown(env).contains('\x1b')), [true, false]);
    }
}

#[test]
fn pictures_are_svg_and_png() {
    let scratch = Scratch::new();
    scratch
        .write("g", GAME)
        .sh("flipko show g --numbers -o a.svg; flipko show g -o a.PNG")
        .success();
    let svg = scratch.read("a.svg");
    assert!(svg.contains(">&lt;Ann&gt; &amp; ") && !svg.contains('\x1b'));
    assert_eq!(svg.matches(r#"r="15.2""#).count(), 3);
    assert!(svg.contains(r##"fill="#fff" text-anchor="middle">2<"##));
    assert!(std::fs::read(scratch.path("a.PNG")).unwrap().starts_with(b"\x89PNG"));
    scratch.sh("flipko show g -o a.jpg").fails(2, ".svg or .png");
}

#[test]
fn a_missing_game_or_move_is_named_and_an_illegal_move_stops_the_replay() {
    flipko("show --game 1", GAME).fails(1, "no game 1: it holds 1");
    flipko("show --move 3", GAME).fails(1, "no move 3");
    assert!(
        flipko("show", "f5 f5").fails(1, "move 2, White f5").stdout.contains("Move 1: Black f5")
    );
}
