//! `flipko convert`.

use crate::support::*;

const GO: &str = "(;SZ[9]PB[Ann]XY[own]AB[ee];W[aa]C[a \\] b](;B[ba];W[];B[ab])(;B[cc]))";

#[test]
fn go_goes_to_triples_and_back_and_losses_are_told() {
    let scratch = Scratch::new();
    let ran = scratch.write("g.sgf", GO).sh("flipko convert g.sgf -o g.txt");
    for lost in ["comments", "variations", "passes", "player names", "the property XY"] {
        assert!(ran.stderr.contains(lost), "{ran:?}");
    }
    assert_eq!(scratch.read("g.txt"), "2 5 5\n1 1 1\n2 1 2\n2 2 1\n");
    let back = scratch
        .sh("echo 1 5 5 >> g.txt; flipko convert g.txt -o - --format sgf")
        .fails(0, "illegal moves");
    assert_eq!(back.stdout, "(;CA[UTF-8]FF[4]GM[1]SZ[9];B[ee];W[aa];B[ba];B[ab])\n");
    let same = scratch.sh("flipko convert g.sgf -o - --format sgf");
    assert_eq!(
        (same.stdout.replace(['\n'], "").replace("CA[UTF-8]FF[4]", ""), same.stderr),
        (GO.into(), String::new())
    );
}

#[test]
fn reversi_goes_round_every_format() {
    let line = "flipko convert - -o a.sgf; flipko convert a.sgf -o b.ggf; flipko convert b.ggf -o c.pgn; flipko convert c.pgn -o d.txt; cat d.txt";
    assert_eq!(Scratch::new().shell(line, "1. F5 D6 2. C3\nd3").success(), "f5d6c3\nd3\n");
}

#[test]
fn a_failure_leaves_the_old_file_and_no_other() {
    let scratch = Scratch::new();
    scratch.write("g.sgf", GO.repeat(200)).write("bad.sgf", "(;B[aa]").write("old.sgf", "old");
    let cases = [
        ("flipko convert bad.sgf -o old.sgf", 1, "nothing written"),
        ("flipko convert g.sgf -o old.sgf --format pgn", 1, "PGN cannot hold a game of Go"),
        ("flipko convert g.sgf -o new.txt", 1, "--game"),
        ("flipko convert g.sgf -o new.wtb", 2, "--format"),
        ("flipko convert g.sgf -o ./g.sgf", 2, "is the input"),
        ("flipko convert -o g.sgf < g.sgf", 2, "is the input"),
        ("flipko convert . -o g.sgf", 2, "is the input"),
        ("flipko convert g.sgf -o /dev/full --format sgf", 1, "No space left"),
        ("trap '' XFSZ; ulimit -f 1; flipko convert g.sgf -o old.sgf", 1, "cannot write old.sgf"),
        // Ctrl-C, while it waits for more input.
        (
            "set -m; flipko convert -o old.sgf < <(cat g.sgf; exec sleep 3 2>&-) & until ls .flipko-*; do sleep 0.05; done; kill -INT $!; wait $!",
            130,
            "",
        ),
    ];
    for (line, code, words) in cases {
        scratch.sh(line).fails(code, words);
        assert_eq!(scratch.names(), ["bad.sgf", "g.sgf", "old.sgf"], "{line}");
        assert_eq!(
            (scratch.read("old.sgf"), scratch.read("g.sgf")),
            ("old".into(), GO.repeat(200))
        );
    }
}

#[test]
fn one_bad_game_does_not_stop_the_rest() {
    let ran =
        flipko("convert -o - --format sgf", "(;B[aa])(;SZ[0])(;B[bb])").fails(1, "game 1: error");
    assert_eq!(ran.stdout.lines().count(), 2);
}

#[test]
fn several_inputs_go_to_one_file_or_to_a_file_for_each_game() {
    let scratch = Scratch::new();
    scratch.write("a/1.sgf", "(;PB[../../x]GN[/etc/x];B[aa])(;B[bb])").write("b/1.txt", "f5");
    scratch.write("out/000001.sgf", "kept");
    scratch.sh("flipko convert a missing b -o all.sgf").fails(1, "wrote 3 of the games");
    assert_eq!(scratch.sh("flipko check all.sgf --json").rows().len(), 3);

    scratch.sh("flipko convert a b -o out; flipko convert b -o new/deep/ --format pgn").success();
    let files = scratch.sh("find . -type f -not -path './[ab]/*' | sort | xargs").success();
    let numbered = "./out/000000.sgf ./out/000001.sgf ./out/000002.sgf ./out/000003.sgf";
    assert_eq!(files.trim(), format!("./all.sgf ./new/deep/000000.pgn {numbered}"));
    assert_eq!(scratch.read("out/000001.sgf"), "kept");
    assert!(scratch.read("out/000002.sgf").contains("B[bb]"));
    scratch.sh("flipko convert b a -o a/more/").fails(2, "part of the input");
    scratch.sh("flipko convert b all.sgf -o all.sgf").fails(2, "is the input");
}
