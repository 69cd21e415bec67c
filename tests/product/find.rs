//! `flipko find`.

use crate::support::*;

const GAMES: &str = "\
(;CA[UTF-8]SZ[9]PB[Ann]BR[3d]PW[Émile]WR[2 kyu]DT[2016-03-09]RE[B+R]KM[6.5];B[cc];W[ec];B[cg])
(;SZ[9]PB[Bob]BR[1p]PW[ann]WR[9d]DT[1999]RE[W+2.5]KM[7.5];B[gg];W[ge];B[gc])
(;SZ[9]PB[Cy]DT[2016-11-30]RE[0];B[cg];W[ce];B[ee];W[ef])
(;GM[2]SZ[4]PB[Di]BR[2310];B[ba];W[aa];B[ab];W[ca];B[dd])
(;SZ[13]PW[Ann];B[aa])
";

fn scratch() -> Scratch {
    let scratch = Scratch::new();
    scratch.write("games.sgf", GAMES).write("approach", "? ? ? ? ?\n?????\n??X.O\n");
    scratch
}

/// The numbers of the games found.
fn found(flags: &str) -> Vec<u64> {
    let ran = scratch().sh(&format!("flipko find games.sgf --json {flags}"));
    assert_eq!(ran.code, Some(0), "{ran:?}");
    ran.rows().iter().map(|row| row["game"].as_u64().unwrap()).collect()
}

#[test]
fn games_are_chosen_by_their_facts() {
    let cases: [(&str, &[u64]); 19] = [
        ("", &[0, 1, 2, 3, 4]),
        ("--player ANN", &[0, 1, 4]),
        ("--player ann --player émile", &[0]),
        ("--white ann", &[1, 4]),
        ("--player nobody", &[]),
        ("--rank 2d..", &[0, 1]),
        ("--rank 5k..1k", &[0]),
        ("--black-rank 1p..", &[1]),
        ("--white-rank 1p..", &[]),
        ("--rank 2000..", &[3]),
        ("--date 2016", &[0, 2]),
        ("--date ..2016-03", &[0, 1]),
        ("--date 1999-01", &[]),
        ("--winner black", &[0]),
        ("--winner draw", &[2]),
        ("--size 13", &[4]),
        ("--kind reversi", &[3]),
        ("--komi 7..", &[1]),
        ("--length 2..3", &[0, 1]),
    ];
    for (flags, games) in cases {
        assert_eq!(found(flags), games, "{flags}");
    }
    for flags in ["--rank 5d-9d", "--rank 9d..5d", "--date 3/9/2016", "--winner ann", "--komi .."] {
        scratch().sh(&format!("flipko find games.sgf {flags}")).fails(2, ": give ");
    }
}

#[test]
fn a_row_is_that_of_check_with_the_move_that_matched() {
    let scratch = scratch();
    let checked = scratch.sh("flipko check games.sgf --json").rows();
    let mut rows = scratch.sh("flipko find games.sgf --pattern approach --corner --json").rows();
    for row in &mut rows {
        assert_eq!(row.as_object_mut().unwrap().remove("move").unwrap(), 2);
    }
    assert_eq!(rows, checked[..3]);
    assert_eq!(found("--pattern approach --corner --fixed-orientation"), [0]);
    assert_eq!(found("--position games.sgf --game 1"), [1]);
    assert_eq!(found("--position games.sgf --game 1 --move 2"), [0, 1, 2]);
    assert_eq!(
        scratch.sh("flipko find games.sgf --pattern approach --player bob").success(),
        "games.sgf: game 1: move 2: Bob (1p) against ann (9d), 1999, W+2.5\n"
    );
    for saved in resavings("?????\n?????\n??X.O\n") {
        let ran =
            scratch.write("saved", saved).sh("flipko find games.sgf --pattern saved --corner");
        assert_eq!(ran.success().lines().count(), 3);
    }
    scratch
        .write("bad", "XO\nX\n")
        .sh("flipko find games.sgf --pattern bad")
        .fails(1, "bad: line 2: ");
}

#[test]
fn next_moves_are_counted_as_the_pattern_sees_them() {
    let scratch = Scratch::new();
    // The same three moves as they are, turned, and with the colours exchanged; and two other games.
    scratch.write(
        "g",
        "(;SZ[5]RE[B+1];B[bb];W[cb];B[bc])(;SZ[5]RE[W+1];B[dd];W[dc];B[cd])\
        (;SZ[5]RE[W+1];W[bb];B[cb];W[bc])(;SZ[5]RE[B+1];B[bb];W[cb];B[ee])(;SZ[5];B[bb];W[cb])",
    );
    let shown =
        scratch.shell("flipko find g --pattern - --corner --next", "???\n?XO\n?..\n").success();
    let expected = "    A B C
 5  ? ? ?  5
 4  ? X O  4
 3  ? a +  3
    A B C

5 games
   Next             Games  Won  Lost
a  Black B3             3    2     1
   Black elsewhere      1    1     0
   No move              1    0     0
";
    assert_eq!(shown, expected);
    let rows = scratch.sh("flipko find g --position g --move 0 --next --json -o next.svg").rows();
    assert_eq!(rows.len(), 1, "on an empty board, all five first moves are one");
    assert_eq!((&rows[0]["next"], &rows[0]["games"]), (&"B4".into(), &5.into()));
    assert!(scratch.read("next.svg").contains(">a</text>"));
}

#[test]
fn unique_drops_turned_copies_and_the_rest_are_written() {
    let scratch = Scratch::new();
    scratch.write("a/1.sgf", "(;SZ[9];B[cc];W[ec])(;SZ[9];B[cc];W[dc])").write("a/2.txt", "f5d6");
    scratch
        .write("b/1.sgf", "(;SZ[9]PB[Ann];B[gg];W[ge])(;GM[2];B[d3];W[c5])(;SZ[13];B[cc];W[ec])");
    let ran = scratch.sh("flipko find a b --unique -o all.sgf; flipko check --json all.sgf");
    assert!(ran.stderr.contains("4 of 6 games found; 2 more dropped"), "{ran:?}");
    assert_eq!(Vec::from_iter(ran.rows().iter().map(|row| row["width"].clone())), [9, 9, 8, 13]);

    let before = scratch.read("all.sgf");
    scratch.sh("flipko find a --player nobody -o all.sgf").fails(0, "nothing was written");
    scratch.sh("flipko find a all.sgf -o all.sgf").fails(2, "is the input");
    assert_eq!(scratch.read("all.sgf"), before);
}

#[test]
fn unique_keeps_the_fullest_copy_and_games_between_other_players() {
    let games = [
        "(;B[pd];W[dp])",
        "(;PB[Ann Lee]PW[?];B[pd];W[dp])",
        "(;PB[lee, ann]PW[Bob];B[dd];W[pp]C[Good.])",
        "(;PB[Ann Lee]PW[Bob]EV[Cup]DT[2020];B[pd];W[dp])",
        "(;PB[Ann Lee]PW[Cid];B[pd];W[dp])",
        "(;PW[Cid];B[pd];W[dp])",
        "(;PB[Dee];B[pd];W[dp])",
    ];
    let scratch = Scratch::new();
    scratch.write("a.sgf", games.concat());
    let column = |line: &str, key: &str| {
        Vec::from_iter(scratch.sh(line).rows().iter().map(|row| row[key].as_u64().unwrap()))
    };
    assert_eq!(column("flipko find a.sgf --unique --json", "game"), [2, 4, 6]);
    let dropped = "flipko find a.sgf --unique --dropped --json -o b.sgf";
    assert_eq!(column(dropped, "game"), [0, 1, 3, 5]);
    assert_eq!(column(dropped, "kept_game"), [2, 2, 2, 4]);
    assert!(scratch.read("b.sgf").contains("C[Good.]"));
}

#[test]
fn records_with_no_move_differ_by_their_day_and_their_turn() {
    let games = "(;PB[A]DT[2020-01-01])(;PB[A]DT[2021-05-05])(;PB[A]DT[2021-05-05])\
        (;AB[aa]AW[bb]PL[B])(;AB[aa]AW[bb]PL[W])";
    Scratch::new().shell("flipko find --unique", games).fails(0, "4 of 5 games");
}

#[test]
fn a_position_cannot_match_in_a_corner() {
    let scratch = Scratch::new();
    scratch.write("a.sgf", "(;B[pd])");
    scratch.sh("flipko find a.sgf --position a.sgf --corner").fails(2, "--corner");
}

#[test]
fn a_bad_game_is_told_and_stops_nothing() {
    let games = "(;B[aa];W[aa];B[cc])(;B[zz!])(;B[cc])";
    let scratch = Scratch::new();
    let ran = scratch.write("p", "...\n.X.\n...").shell("flipko find --pattern p", games);
    assert!(ran.stdout.starts_with("<stdin>: game 2: move 1: "), "{ran:?}");
    ran.fails(1, "game 0: move 2, White A19: the point is occupied").fails(1, "game 1: error");
}

#[test]
fn the_order_is_the_inputs_on_any_number_of_threads() {
    let Some(data) = shared("data/go/records") else { return };
    let scratch = Scratch::new();
    scratch.write("p", "XO\nOX");
    let on =
        |jobs| scratch.sh(&format!("flipko find {} --pattern p --jobs {jobs}", data.display()));
    let alone = on(1).stdout;
    assert!(alone.lines().count() > 200 && alone == on(4).stdout);
}

#[test]
fn unique_games_past_32_mib_wait_in_a_temporary_file() {
    let game = |number: usize, size: usize| {
        format!("(;PB[n{number}]PW[w]C[{}];B[aa])", "x".repeat(size + number))
    };
    let fuller: String = (0..36).map(|number| game(number, 1 << 20)).collect();
    let scratch = Scratch::new();
    scratch.write("a.sgf", (0..36).map(|number| game(number, 1)).collect::<String>());
    scratch.write("b.sgf", fuller).write("tmp/only", "");
    let find = "flipko find a.sgf b.sgf --unique -o out.sgf";
    scratch.sh(&format!("TMPDIR=missing {find}")).fails(1, "temporary file in missing");
    assert!(!scratch.path("out.sgf").exists());
    scratch.sh(&format!("TMPDIR=tmp {find} && flipko convert b.sgf -o all.sgf")).success();
    assert!(scratch.read("out.sgf") == scratch.read("all.sgf"));
    assert_eq!(scratch.sh("ls -A tmp").success(), "only\n");
}
