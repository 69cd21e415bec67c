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

Move 1: White C3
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

/// The rows of a PNG, which must be opaque.
fn pixels(file: &[u8]) -> Vec<Vec<[u8; 3]>> {
    let mut reader = png::Decoder::new(std::io::Cursor::new(file)).read_info().unwrap();
    let mut bytes = vec![0; reader.output_buffer_size().unwrap()];
    let frame = reader.next_frame(&mut bytes).unwrap();
    assert_eq!(frame.color_type, png::ColorType::Rgba);
    let opaque = |&[red, green, blue, alpha]: &[u8; 4]| {
        assert_eq!(alpha, 0xff);
        [red, green, blue]
    };
    bytes
        .chunks(frame.line_size)
        .map(|row| row.as_chunks().0.iter().map(opaque).collect())
        .collect()
}

/// The picture of `game`, and what was said on stderr.
fn drawn(game: &str, environment: &str) -> (Vec<Vec<[u8; 3]>>, String) {
    let scratch = Scratch::new();
    scratch
        .write("g", game)
        .write("no-fonts.conf", "<fontconfig><dir>/nonexistent</dir></fontconfig>");
    let ran = scratch.sh(&format!("{environment} flipko show g --numbers -o a.png"));
    assert_eq!(ran.code, Some(0), "{ran:?}");
    (pixels(&std::fs::read(scratch.path("a.png")).unwrap()), ran.stderr)
}

#[test]
fn a_png_has_the_shapes_of_the_svg_at_twice_its_size() {
    let (rows, _) = drawn(GAME, "");
    assert_eq!((rows[0].len(), rows.len()), (640, 616));
    // The middle of C3 is at 160, 168 in the SVG, and points are 32 apart.
    let at = |x: usize, y: usize| rows[2 * y][2 * x];
    assert_eq!(at(160 - 16, 168 - 16), [0xe9, 0xc5, 0x83], "the board");
    assert_eq!(at(160 - 32, 168 - 16), [0x33, 0x26, 0x0f], "a line");
    assert_eq!(at(160 - 10, 168), [0xff; 3], "White's stone");
    assert_eq!(at(160 + 64, 168 + 64), [0x16; 3], "Black's setup stone");
    assert_eq!(at(160 + 32 + 14, 168), [0xe8, 0x40, 0x2f], "the last move's ring");
    assert!(drawn("f5d6", "").0.concat().contains(&[0x2c, 0x85, 0x55]), "Reversi's board");
}

#[test]
fn a_character_that_the_first_font_lacks_comes_from_another() {
    let named = |name| drawn(&format!("(;CA[UTF-8]SZ[2]PB[{name}])"), "").0;
    // DejaVu Sans Mono has this sign, and the plain DejaVu Sans, Arial and Helvetica do not.
    let (sign, unassigned) = ("\u{2350}", "\u{378}");
    if has_font("DejaVuSansMono.ttf") {
        assert!(named(sign) != named(unassigned));
        assert!(named(unassigned) != named(" "), "what no font has is drawn as a box");
    }
}

#[test]
fn another_font_serves_beside_a_ligature_or_a_character_that_none_has() {
    let named = |name: String| drawn(&format!("(;CA[UTF-8]SZ[2]PB[{name}])"), "").0;
    // DejaVu Sans joins "ffi", and has the Hebrew letter, which DejaVu Sans Mono lacks.
    if has_font("DejaVuSansMono.ttf") {
        for start in ["Griffin \u{5d0}", "\u{378} <&"] {
            assert!(
                named(format!("{start}\u{2350}")) != named(format!("{start}\u{378}")),
                "{start}"
            );
        }
    }
}

fn has_font(file: &str) -> bool {
    let found = Scratch::new().sh(&format!("find /usr/share/fonts -name {file}")).stdout;
    flipko_testkit::available(!found.is_empty(), file)
}

#[test]
fn hebrew_runs_from_right_to_left() {
    let named = |name| drawn(&format!("(;CA[UTF-8]SZ[2]PB[{name}])"), "").0;
    // The first letter of the name stands rightmost, so what follows it takes the left edge.
    let left_edge = |name| Vec::from_iter(named(name)[..72].iter().map(|row| row[..84].to_vec()));
    if has_font("DejaVuSans.ttf") {
        assert!(left_edge("אש") == left_edge("בש"));
        assert!(left_edge("שא") != left_edge("שב"));
    }
}

#[test]
fn without_fonts_a_png_has_no_text_and_says_so() {
    let (rows, said) = drawn(GAME, "FONTCONFIG_FILE=no-fonts.conf");
    assert!(said.contains("no fonts"), "{said}");
    assert!(rows[..120].iter().all(|row| row[72..].iter().all(|&pixel| pixel == [0xff; 3])));
}
