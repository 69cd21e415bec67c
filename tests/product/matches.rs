//! `flipko match`, with engines that each have one vice, and with real ones.

use flipko_formats::records::Record;
use flipko_testkit::available;
use serde_json::{Value, json};

use crate::support::*;

/// The options for an engine of `engine.py`.
fn engine(name: &str, habits: &str) -> String {
    format!(r#"--engine "{name}=python3 -S '$ROOT/tests/product/engine.py' {habits}""#)
}

/// A folder with the manual's engine as `./engine`.
fn with_example() -> Scratch {
    let scratch = Scratch::new();
    scratch
        .sh(&format!(r#"{} -I"$ROOT/include" "$ROOT/examples/engine.c" {SHARED} -o engine"#, cc()))
        .success();
    scratch
}

/// The rows of the games and the table of a match into `out`, whose records must pass `check`.
fn play(scratch: &Scratch, args: &str) -> (Vec<Value>, Value) {
    let ran = scratch.sh(&format!("flipko match {args} --json -o out"));
    let mut rows = ran.rows();
    ran.success();
    scratch.sh("flipko check out").success();
    let table = rows.pop().unwrap();
    rows.sort_by_key(|row| row["game"].as_u64());
    (rows, table)
}

fn record(scratch: &Scratch, number: usize) -> Record {
    one(scratch.read(&format!("out/{number:06}.sgf")))
}

fn results(table: &Value, name: &str) -> [u64; 3] {
    ["wins", "losses", "draws"].map(|key| table["engines"][name][key].as_u64().unwrap())
}

#[test]
fn the_table_is_that_of_the_records_and_a_pair_shares_its_opening() {
    for (kind, size) in [("go", 5), ("reversi", 6)] {
        let scratch = with_example();
        let engines = format!("--engine 'a=./engine {kind} 1' --engine 'b]=./engine {kind} 2'");
        let (_, table) = play(
            &scratch,
            &format!("{kind} {engines} --size {size} --games 21 --jobs 3 --opening-moves 4"),
        );
        let (mut expected, mut openings) = ([0; 3], Vec::new());
        for number in 0..21 {
            let record = record(&scratch, number);
            let (info, sign) = (record.info(), [1, -1][number % 2]);
            assert_eq!(info.black_name.as_deref(), Some(["a", "b]"][number % 2]));
            assert_eq!(info.verdict(), Some(record.settle(None).unwrap().verdict()));
            expected[[1, 2, 0][(1 + sign * record.outcome().unwrap()) as usize]] += 1;
            openings.push(record.moves()[..4].to_vec());
        }
        assert_eq!(results(&table, "a"), expected);
        assert_eq!(results(&table, "b]"), [expected[1], expected[0], expected[2]]);
        assert!(openings.chunks_exact(2).all(|pair| pair[0] == pair[1]));
        openings.dedup();
        assert!(openings.len() > 8, "{openings:?}");
    }
}

#[test]
fn every_rule_set_gives_records_that_replay_to_their_results() {
    let scratch = with_example();
    let mut endings = Vec::new();
    for rules in flipko_core::go::Rules::names() {
        let engines = "--engine 'a=./engine go 1' 'b=./engine go 2'";
        let (rows, _) = play(
            &scratch,
            &format!("go {engines} --size 2 --rules {rules} --games 20 --max-moves 99"),
        );
        for (number, row) in rows.iter().enumerate() {
            let verdict = record(&scratch, number).replay(None).game.verdict().unwrap();
            assert_eq!(row["result"], verdict.to_string());
            endings.push(verdict.ending.name());
        }
        scratch.sh("rm -r out").success();
    }
    assert!(endings.contains(&"void") && !endings.contains(&"forfeit"), "{endings:?}");
}

#[test]
fn each_vice_loses_its_game_and_the_match_goes_on() {
    let mark = format!("987.{}", std::process::id());
    let vices = [
        ("illegal", "made the illegal move \"Z99\""),
        ("crash", "crashed with signal 6"),
        ("exit", "ended, with \"genmove"),
        ("orphan", "exit code 3"),
        ("mute", "closed its output"),
        ("hang", "did not answer"),
        ("chatter", "did not answer"),
        ("garbage", "wrote \"thinking\""),
        ("twice", "wrote \"= A2\""),
        ("flood", "flooded"),
        ("blanks", "flooded"),
        ("refuse", "refused \"genmove"),
        ("refuse at=play", "refused \"play"),
    ];
    std::thread::scope(|scope| {
        for (vice, cause) in vices {
            let engines = engine("bad", &format!("vice={vice} mark={mark}"))
                + " "
                + &engine("good", "crlf plays=C3");
            scope.spawn(move || {
                let scratch = Scratch::new();
                let timeout = if cause == "did not answer" { 8 } else { 30 };
                let jobs = 1 + usize::from(timeout == 8);
                let (rows, table) = play(
                    &scratch,
                    &format!("go --size 5 {engines} --games 2 --timeout {timeout} --jobs {jobs}"),
                );
                assert_eq!(
                    (results(&table, "bad"), &table["engines"]["bad"]["faults"]),
                    ([0, 2, 0], &json!(2)),
                    "{vice}"
                );
                for (number, result) in ["W+F", "B+F"].into_iter().enumerate() {
                    let comment =
                        record(&scratch, number).main_line().last().unwrap().text("C").unwrap();
                    assert!(
                        comment.contains(cause) && comment.contains("last words"),
                        "{vice}: {comment}"
                    );
                    assert!(comment.len() < 40_000);
                    assert_eq!(rows[number]["result"], result);
                }
            });
        }
    });
    Scratch::new()
        .sh(&format!("! grep -qas '[{}]{}' /proc/[0-9]*/cmdline", &mark[..1], &mark[1..]))
        .success();
}

#[test]
fn an_engine_that_cannot_play_stops_the_match_before_any_game() {
    let scratch = Scratch::new();
    let others = engine("a", "") + " " + &engine("b", "");
    let fails = |third: &str, words| {
        scratch.sh(&format!("flipko match go {others} {third} --games 2 -o out")).fails(1, words)
    };
    fails("--engine c=./missing", "the engine c cannot start: ./missing");
    fails("--engine 'c=true; touch ran'", "cannot start: true;");
    fails("--engine 'c=echo hello'", "wrote \"hello\"");
    fails("--size 5x7", "rectangular_boardsize");
    let ran =
        fails(&engine("c", "vice=refuse at=boardsize"), "the engine c refused \"boardsize 19\"");
    assert!(ran.stderr.contains("c: last words"));
    assert_eq!(scratch.sh("ls -A . out").success(), ".:\nout\n\nout:\nsettings\n");
    scratch.write("settings", "mine");
    scratch
        .sh(&format!("flipko match go {others} --games 2 -o ."))
        .fails(2, "not those of a match");
    for (args, words) in [
        ("--engine a=x", "two engines are called a"),
        ("--engine x", "NAME=COMMAND"),
        ("--sprt 5,0", "the lower first"),
    ] {
        scratch.sh(&format!("flipko match go {others} {args} --games 2 -o out")).fails(2, words);
    }
}

#[test]
fn a_match_goes_on_after_a_signal_and_grows_but_keeps_its_settings() {
    for signal in ["INT", "KILL"] {
        let scratch = Scratch::new();
        let args = format!("go --size 5 {} {} --jobs 2", engine("a", "sleep=0.2"), engine("b", ""));
        let wait = "until [ -e out/000001.sgf ]; do sleep 0.02; done";
        let second = format!("! flipko match {args} --games 999 -o out 2> second");
        let line = format!(
            "set -m; flipko match {args} --games 999 -o out & {wait}; {second}; kill -{signal} $!; ! wait"
        );
        scratch.sh(&line);
        assert!(scratch.read("second").contains("another match is running"));
        scratch.sh("rm -f out/000000.sgf").success();
        let kept = scratch.sh("ls out | grep -c sgf").success().trim().parse::<usize>().unwrap();
        let before = scratch.sh("stat -c %i out/000001.sgf").success();

        let games = 2 * kept + 4;
        let (rows, table) = play(&scratch, &format!("{args} --games {games}"));
        assert_eq!((rows.len(), &table["games"]), (games - kept, &json!(games)));
        // With passes alone all pairs are alike, so any other is one that the signal spoilt.
        assert_eq!(table["engines"]["a"]["pairs"], json!([0, 0, 1, 0, 0]));
        assert_eq!(
            (&table["engines"]["a"]["faults"], &table["engines"]["b"]["faults"]),
            (&json!(0), &json!(0))
        );
        assert_eq!(table["repeats"], games - 2);
        assert_eq!(scratch.sh("stat -c %i out/000001.sgf").success(), before);
        assert_eq!(play(&scratch, &format!("{args} --games {games}")), (Vec::new(), table));
        scratch
            .sh(&format!("flipko match {args} --games 9 --komi 3 -o out"))
            .fails(2, "it has `komi: 7.5`, and this one `komi: 3`");
    }
}

#[test]
fn optional_commands_go_only_to_engines_that_know_them() {
    let scratch = Scratch::new();
    let knows = "knows=set_free_handicap,time_settings,kgs-time_settings,time_left";
    let engines = engine("a", &format!("log=a unlisted {knows}")) + " " + &engine("b", "log=b");
    play(
        &scratch,
        &format!("go --size 9 --handicap 2 {engines} --games 1 --time 60 --byoyomi 10 --periods 3"),
    );
    let sent = |name| {
        let log = scratch.read(name);
        log[log.find("boardsize 9").unwrap()..].replace('\n', "; ")
    };
    let start = "boardsize 9; clear_board; komi 0.5;";
    let end = "set_free_handicap C3 G7; kgs-time_settings byoyomi 60 10 3; play w pass; time_left b 60 0; genmove b; quit; ";
    assert!(sent("a").ends_with(&format!("{start} {end}")), "{}", sent("a"));
    assert!(
        sent("b")
            .ends_with(&format!("{start} play b G7; play b C3; genmove w; play b pass; quit; ")),
        "{}",
        sent("b")
    );
    let record = record(&scratch, 0);
    let info = record.info();
    assert_eq!(
        (record.handicap(), info.time, info.overtime.as_deref()),
        (2, Some(60.0), Some("3x10 byo-yomi"))
    );
    let left: f64 = record.main_line().last().unwrap().text("BL").unwrap().parse().unwrap();
    assert!((30.0..=60.0).contains(&left));
}

#[test]
fn a_slow_engine_loses_on_time() {
    let engines = engine("slow", "sleep=1000") + " " + &engine("b", "");
    let (rows, _) =
        play(&Scratch::new(), &format!("go {engines} --games 1 --time 0.2 --increment 5"));
    assert_eq!(rows[0]["result"], "W+T");
}

#[test]
fn dead_stones_are_taken_off_and_a_score_that_differs_is_reported() {
    let scratch = Scratch::new();
    scratch.write("wall.sgf", "(;SZ[7]AB[da:dg]AW[ea:eg][bd]PL[B])");
    let engines = engine("right", "knows=final_score score=B+6.5")
        + " "
        + &engine("naive", "knows=final_score score=W+15.5");
    let args = format!("go {engines} --games 2 --openings wall.sgf --komi 0.5");
    let (rows, table) = play(&scratch, &args);
    assert_eq!(
        (&rows[1]["result"], &rows[1]["disagreements"]),
        (&json!("B+6.5"), &json!({"naive": "W+15.5"}))
    );
    assert_eq!(table["engines"]["right"]["disagreements"], 0);
    assert!(scratch.read("out/000000.sgf").contains("TB["));
    let text = scratch.sh(&format!("flipko match {args} -o out")).success();
    assert!(text.contains("naive disagrees with the result in 2 games"), "{text}");
}

#[test]
fn openings_come_from_any_record_and_games_stop_at_the_limit() {
    let scratch = with_example();
    scratch.write("book.txt", "f5d6c3d3\nf5f6e6f4\n").write("bad.sgf", "(;SZ[9];B[aa];W[];B[])");
    let engines = "--engine 'a=./engine reversi' --engine 'b=./engine reversi'";
    let (rows, _) = play(
        &scratch,
        &format!("reversi {engines} --games 6 --openings book.txt --opening-moves 3 --max-moves 7"),
    );
    assert_eq!(rows[5]["cause"], "counted at the limit on moves");
    for (number, opening) in [(1, "f5d6c3"), (2, "f5f6e6"), (5, "f5d6c3")] {
        let record = record(&scratch, number);
        assert_eq!((record.moves().len(), &record.moves()[..3]), (7, &one(opening).moves()[..]));
        assert_eq!(record.info().verdict(), Some(record.settle(None).unwrap().verdict()));
    }
    scratch
        .sh(&format!("flipko match go {engines} --games 2 --openings bad.sgf -o other"))
        .fails(1, "bad.sgf: game 0 is no opening: the game is over");
    scratch
        .sh(&format!("flipko match go {engines} --games 2 --openings book.txt -o other"))
        .fails(1, "it is Reversi on 8x8");
}

#[test]
fn each_variation_is_an_opening_and_repeated_pairs_add_no_certainty() {
    let scratch = Scratch::new();
    scratch.write("book.sgf", "(;SZ[9](;B[ee];W[cc](;B[aa])(;B[bb]))(;B[cc];W[gg])(;B[dd];W[ff]))");
    let engines = engine("a", "") + " " + &engine("b", "plays=resign");
    let args = format!("go {engines} --openings book.sgf --opening-moves 2 --sprt 0,200");
    scratch.sh(&format!("flipko match {args} --games 20 -o out | head -1")).success();
    let (rows, table) = play(&scratch, &format!("{args} --games 20"));
    for (number, opening) in [(1, "B[ee];W[cc]"), (2, "B[cc];W[gg]"), (5, "B[dd];W[ff]")] {
        let expected = one(format!("(;SZ[9];{opening})")).moves();
        assert_eq!(record(&scratch, number).moves()[..2], expected);
    }
    assert_eq!((rows.len(), &table["repeats"]), (0, &json!(14)));
    assert_eq!(table["engines"]["a"]["pairs"], json!([0, 0, 0, 0, 3]));
    assert_eq!(table["sprt"]["decision"], Value::Null);
}

#[test]
fn an_engine_is_never_told_of_more_time_than_it_has() {
    let scratch = Scratch::new();
    let engines = engine("a", "log=a knows=time_settings") + " " + &engine("b", "");
    play(&scratch, &format!("go {engines} --games 1 --time 60.9 --byoyomi 1.5"));
    assert!(scratch.read("a").contains("time_settings 60 1 1\n"));
    scratch
        .sh(&format!("flipko match go {engines} --games 1 --byoyomi 0.5 -o other"))
        .fails(1, "the engine a takes only whole seconds");
}

#[test]
fn all_meet_unless_it_is_a_gauntlet() {
    let engines = [engine("a", ""), engine("b", ""), engine("c", "plays=resign")].join(" ");
    let of = |flag| {
        let (_, table) = play(&Scratch::new(), &format!("go --size 5 {engines} --games 2 {flag}"));
        ["a", "b", "c"].map(|name| results(&table, name))
    };
    assert_eq!(of(""), [[3, 1, 0], [3, 1, 0], [0, 4, 0]]);
    assert_eq!(of("--gauntlet"), [[3, 1, 0], [1, 1, 0], [0, 2, 0]]);
}

#[test]
fn a_sequential_test_ends_the_match() {
    let engines = [engine("a", ""), engine("b", "plays=resign")];
    // Each pair that is won adds ln(0.76 / 0.5), so the eighth passes ln(19). Five lost ones pass -ln(19).
    for (order, decision, games) in [([0, 1], "H1", 16), ([1, 0], "H0", 10)] {
        let args = format!(
            "go --size 9 --opening-moves 4 {} --games 1000 --sprt 0,200",
            order.map(|it| &*engines[it]).join(" ")
        );
        let scratch = Scratch::new();
        let (_, table) = play(&scratch, &args);
        assert_eq!(table["sprt"]["decision"], decision);
        // The next games may have ended while the last was being counted.
        assert!((games..games + 3).contains(&table["games"].as_u64().unwrap()), "{table}");
        assert_eq!(play(&scratch, &args), (Vec::new(), table));
    }
}

#[test]
fn gnu_go_and_rhino_beat_random_play_and_agree_with_the_count() {
    let real = [
        ("go --size 7 --komi 0.5", "gnugo", "--mode gtp --level 1 --chinese-rules --seed 1"),
        ("reversi", "gtp-rhino", "-l 1 -b 0"),
    ];
    for (game, program, flags) in real {
        let path = format!("/usr/games/{program}");
        if !available(std::path::Path::new(&path).exists(), program) {
            continue;
        }
        let kind = game.split(' ').next().unwrap();
        let engines = format!("--engine 'real={path} {flags}' --engine 'random=./engine {kind} 1'");
        let (rows, table) =
            play(&with_example(), &format!("{game} {engines} --games 4 --time 100"));
        assert_eq!(results(&table, "real"), [4, 0, 0]);
        assert!(
            rows.iter().all(|row| row["ending"] == "margin" && row["disagreements"] == json!({})),
            "{rows:#?}"
        );
    }
}
