//! `flipko check`.

use serde_json::json;

use crate::support::*;

const GAMES: &str =
    "(;SZ[3:2]KM[0.5]PB[Ann]RE[B+R];B[ba];W[aa];B[ab])\n(;SZ[3];B[bb];W[bb])\n(;SZ[0])";

#[test]
fn problems_read_like_a_compilers() {
    let ran = flipko("check", GAMES).fails(1, "3 games: 1 ok, 1 illegal, 1 unreadable\n");
    let lines: Vec<_> = ran.stdout.lines().collect();
    assert_eq!(lines[0], "<stdin>: game 1: move 2, White B2: the point is occupied [occupied]");
    assert!(lines[1].starts_with("<stdin>:3:3: game 2: error: no board of size 0x0"));
    flipko("check", "hello").fails(1, "0 illegal, 1 unreadable\n");
    flipko("check --rules tang", "").fails(2, "tromp-taylor");
}

#[test]
fn json_rows_have_the_documented_keys() {
    let rows = flipko("check --json", GAMES).rows();
    let expected = json!({
        "file": "<stdin>", "game": 0, "kind": "go", "status": "ok", "width": 3, "height": 2,
        "moves": 3, "board": ".X.X..", "black": 2, "white": 0, "captured_by_black": 1,
        "captured_by_white": 0, "komi": 0.5, "black_name": "Ann", "white_name": null, "result": "B+R",
        "verdict": {"ending": "resignation", "winner": "black", "margin": null},
        "black_rank": null, "white_rank": null, "date": null, "parsed_date": null, "time": null,
        "overtime": null, "rules": null, "unknown_rules": false, "handicap": 0,
        "event": null, "place": null,
    });
    assert_eq!(
        (&rows[0], &rows[1]["illegal"]),
        (&expected, &json!({"move": 2, "reason": "occupied"}))
    );
    assert!(rows[2]["error"].as_str().unwrap().starts_with("line 3, column 3: "));
    let reversi = flipko("check --json", "f5 a9\nd3c3b3d2e1d6d7e3f4 pass a1").rows();
    assert_eq!(reversi[0]["illegal"], json!({"move": 2, "reason": "off_board"}));
    assert_eq!(reversi[1]["illegal"], json!({"move": 10, "reason": "game_over"}));
}

#[test]
fn output_is_in_input_order_on_any_number_of_threads() {
    let games: String =
        (0..6000).map(|n| format!("(;PB[{n}]{})", ";B[]".repeat(n % 700 / 2))).collect();
    let alone = flipko("check --json --jobs 1", &games).success();
    assert_eq!(alone.lines().count(), 6000);
    assert!(flipko("check --json --jobs 5", &games).success() == alone);
}

#[test]
fn a_closed_pipe_stops_an_endless_check() {
    let ran = Scratch::new().sh("(yes '(;)' || true) | flipko check --json | head -n 1");
    assert_eq!((ran.code, ran.stderr.as_str(), ran.rows().len()), (Some(0), "", 1));
}

#[test]
fn a_thousand_jobs_on_four_games_take_next_to_no_processor_time() {
    let line = r#"ulimit -t 2; flipko check --jobs 1024 "$ROOT/examples/games.sgf""#;
    Scratch::new().sh(line).fails(0, "4 ok");
}

#[test]
fn the_quick_check_finds_what_a_replay_does() {
    let mut dice = flipko_testkit::Dice::new(5);
    let mut reasons = std::collections::BTreeSet::new();
    for _ in 0..20_000 {
        let mut text = format!("(;SZ[3:2]RU[{}]", dice.pick(&["Japanese", "NZ", "AGA", ""]));
        text += dice.pick(&["", "", "HA[2]", "HA[2]AB[aa][cb]"]);
        for turn in 0..dice.pick(&[3, 6, 9]) {
            let in_turn = ["B", "W"][turn % 2];
            let name = dice.pick(&[in_turn, in_turn, in_turn, in_turn, "B", "AW", "AE"]);
            text += &format!(";{name}[{}]", dice.pick(&["aa", "ba", "ca", "ab", "bb", "cb", ""]));
            text += dice.pick(&["", "", "", "", "", ";PL[B]", ";PL[W]"]);
        }
        let record = one(text.clone() + ")");
        let flipko_formats::records::Replay { game, moves, illegal, .. } = record.replay(None);
        let flipko_core::Game::Go(go) = &game else { panic!("it is Go") };
        let prisoners = flipko_core::Color::BOTH.map(|color| go.prisoners(color));
        let reached = record.reach(None);
        assert_eq!(
            (reached.position, reached.prisoners, reached.moves),
            (game.position(), prisoners, moves),
            "{text}"
        );
        assert_eq!(record.check(None).err(), illegal, "{text}");
        reasons.insert(illegal.map(|it| it.illegal.reason()));
    }
    let expected = [None, Some("occupied"), Some("suicide"), Some("ko"), Some("no_liberty")];
    assert!(expected.iter().all(|reason| reasons.contains(reason)), "{reasons:?}");
}
