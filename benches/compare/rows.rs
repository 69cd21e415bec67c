//! What is compared with what.

use crate::row::{Agreement, Row, Side};

/// The table of `docs/performance.md`, in its order.
pub fn callers() -> Vec<Row> {
    use Side::{C, Given, GoGameBoard, Policy, Python, Solver};
    let rollouts = |title, load, target| {
        let peers = [Given("katago", "go-random"), Given("libego", "go-random")];
        Row::new(title, C("go-rollouts"), &peers, load, target)
    };
    let policy = |title, side, load| {
        Row::new(title, Policy("flipko", side), &[Policy("own board", side)], load, 1.0)
    };
    let steps = |title, load| {
        let peers = ["open_spiel-steps", "envpool-steps", "pgx-steps"].map(Python);
        Row::new(title, Python("flipko-steps"), &peers, load, 20.0)
    };
    let expand = |title, load| {
        let peers = ["open_spiel-expand", "pgx-expand"].map(Python);
        Row::new(title, Python("flipko-expand"), &peers, load, 10.0)
    };
    let python = |title, ours, theirs, load, target| {
        Row::new(title, Python(ours), &[Python(theirs)], load, target)
    };
    let by_action = |title, load| python(title, "flipko-games", "open_spiel-games", load, 1.0);
    let by_name =
        |title, load| python(title, "flipko-games-by-name", "open_spiel-games", load, 1.0);
    let copy = |title, load| python(title, "flipko-copy", "open_spiel-copy", load, 1.0);
    let one_game = |title, load| python(title, "flipko-child", "open_spiel-child", load, 1.5);
    let edax = [Given("edax", "reversi-perft")];
    let replayers =
        [Given("katago", "go-replay"), Given("libego", "go-replay"), GoGameBoard("go-replay")];
    vec![
        Row::new("C: Reversi perft 11", C("reversi-perft"), &edax, "perft", 3.5),
        Row::new("C: solver on FFO 1 to 19", Solver("flipko"), &[Solver("plain")], "ffo", 1.25),
        Row {
            targets: [4.5, 6.0],
            every_path: true,
            ..Row::new("C: Go 19x19 replay", C("go-replay"), &replayers, "real-19", 0.0)
        },
        rollouts("C: Go 9x9 rollouts", "random-9", 5.0),
        rollouts("C: Go 19x19 rollouts", "random-19", 2.0),
        policy("C: Go 9x9 policy games", 9, "random-9"),
        policy("C: Go 19x19 policy games", 19, "random-19"),
        steps("Python: Reversi steps", "steps-8"),
        steps("Python: Go 9x9 steps", "steps-9"),
        steps("Python: Go 19x19 steps", "steps-19"),
        expand("Python: expanding 256 nodes, Reversi", "real-8"),
        expand("Python: expanding 256 nodes, Go 9x9", "games-9"),
        expand("Python: expanding 256 nodes, Go 19x19", "real-19"),
        by_action("Python: a loop on `legal_actions`, Reversi", "steps-8"),
        by_action("Python: a loop on `legal_actions`, Go 9x9", "steps-9"),
        by_action("Python: a loop on `legal_actions`, Go 19x19", "steps-19"),
        by_name("Python: a loop on `legal_moves`, Reversi", "steps-8"),
        by_name("Python: a loop on `legal_moves`, Go 9x9", "steps-9"),
        by_name("Python: a loop on `legal_moves`, Go 19x19", "steps-19"),
        copy("Python: copy and play, Reversi", "real-8"),
        copy("Python: copy and play, Go 9x9", "games-9"),
        copy("Python: copy and play, Go 19x19", "real-19"),
        one_game("Python: one Game, Reversi", "real-8"),
        one_game("Python: one Game, Go 9x9", "games-9"),
        one_game("Python: one Game, Go 19x19", "real-19"),
        python("Python: one play", "flipko-play", "sgfmill-play", "real-19", 1.0),
        python(
            "Python: SGF to planes and masks",
            "flipko-samples",
            "sgfmill-samples",
            "sgf-19",
            20.0,
        ),
        whole_command("check: the whole command, one thread", "sgf-command"),
    ]
}

/// The rows that are not in that table.
pub fn others() -> Vec<Row> {
    [closed_loops(), tree_search(), whole_games(), single_calls(), training()]
        .into_iter()
        .flatten()
        .collect()
}

fn whole_command(title: &'static str, work: &'static str) -> Row {
    let sgfmill = [Side::Python("sgfmill-folder")];
    Row {
        agreement: Agreement::None,
        ..Row::new(title, Side::Rust(work, 1), &sgfmill, "records", 80.0)
    }
}

fn tree_search() -> Vec<Row> {
    use Side::Python;
    let puct =
        |title, load| Row::new(title, Python("flipko-puct"), &[Python("mctx-puct")], load, 30.0);
    let gumbel = |title, load| {
        Row::new(title, Python("flipko-gumbel"), &[Python("mctx-gumbel")], load, 30.0)
    };
    vec![
        puct("Python: PUCT, Reversi", "steps-8"),
        puct("Python: PUCT, Go 9x9", "steps-9"),
        puct("Python: PUCT, Go 19x19", "steps-19"),
        gumbel("Python: Gumbel, Reversi", "steps-8"),
        gumbel("Python: Gumbel, Go 9x9", "steps-9"),
        gumbel("Python: Gumbel, Go 19x19", "steps-19"),
    ]
}

/// Games of Go that are stepped to their ends, or counted.
fn whole_games() -> Vec<Row> {
    use Side::{C, Python};
    let steps = |title, ours: Side, load| Row {
        // A correction to the rules may end some random games sooner.
        agreement: Agreement::None,
        ..Row::new(title, ours.clone(), &[ours.released()], load, 0.9)
    };
    let count =
        |title, load| Row::new(title, C("go-score"), &[C("go-score").released()], load, 0.333);
    let superko = |title, ours, simple_ko, load| Row {
        agreement: Agreement::None,
        ..Row::new(title, ours, &[simple_ko], load, 0.667)
    };
    let superko_in_c = |title, load| superko(title, C("go-superko-steps"), C("go-steps"), load);
    let superko_in_python =
        |title, load| superko(title, Python("flipko-superko-steps"), Python("flipko-steps"), load);
    vec![
        steps("C: Go 9x9 batch of whole games", C("go-steps"), "whole-9"),
        steps("C: Go 19x19 batch of whole games", C("go-steps"), "whole-19"),
        steps("Python: Go 9x9 batch of whole games", Python("flipko-steps"), "whole-9"),
        steps("Python: Go 19x19 batch of whole games", Python("flipko-steps"), "whole-19"),
        count("C: Go 9x9 count of a random game", "games-9"),
        count("C: Go 19x19 count of a real game", "real-19"),
        superko_in_c("C: Go 9x9 batch, superko against simple ko", "whole-9"),
        superko_in_c("C: Go 19x19 batch, superko against simple ko", "whole-19"),
        superko_in_python("Python: Go 9x9 batch, superko against simple ko", "whole-9"),
        superko_in_python("Python: Go 19x19 batch, superko against simple ko", "whole-19"),
    ]
}

/// Planes and samples for a network.
fn training() -> Vec<Row> {
    use Side::{Given, Python, Rust};
    let samples = |title, ours, theirs, target| {
        Row::new(title, Python(ours), &[Python(theirs)], "sgf-19", target)
    };
    let packed = |title, work| {
        Row::new(title, Python(work), &[Python("flipko-steps").released()], "whole-19", 5.0)
    };
    let katago = [Given("katago", "go-ladders")];
    vec![
        Row {
            agreement: Agreement::Nearly,
            ..Row::new("Go 19x19 ladders", Rust("go-ladders", 1), &katago, "real-19-once", 2.0)
        },
        samples(
            "Python: samples, shuffled against in order",
            "flipko-shuffled",
            "flipko-ordered",
            0.5,
        ),
        samples("Python: samples as channels-first floats", "flipko-floats", "numpy-floats", 2.0),
        samples(
            "Python: the same samples into given arrays",
            "flipko-floats-out",
            "numpy-floats-out",
            2.0,
        ),
        packed("Python: Go 19x19 packed steps, channels first", "flipko-packed-first-steps"),
        packed("Python: Go 19x19 packed steps, channels last", "flipko-packed-last-steps"),
    ]
}

fn single_calls() -> Vec<Row> {
    use Side::{C, Rust};
    let against_move = |title, work, load, target| Row {
        agreement: Agreement::None,
        ..Row::new(title, C(work), &[C("go-play")], load, target)
    };
    let canonical =
        |title, ours: Side, load| Row::new(title, ours.clone(), &[ours.released()], load, 50.0);
    let masks =
        |title, load| Row::new(title, C("go-mask-bytes"), &[Rust("go-mask-bytes", 1)], load, 0.9);
    let (small, large) = ("games-9", "real-19-short");
    vec![
        against_move("C: Go 9x9 reading the board, against a move", "go-board", small, 0.5),
        against_move("C: Go 19x19 reading the board, against a move", "go-board", large, 0.5),
        against_move("C: Go 9x9 refused move, occupied", "go-play-occupied", small, 1.0),
        against_move("C: Go 19x19 refused move, occupied", "go-play-occupied", large, 1.0),
        against_move("C: Go 9x9 refused move, suicide or ko", "go-play-barred", small, 1.0),
        against_move("C: Go 19x19 refused move, suicide or ko", "go-play-barred", large, 1.0),
        canonical("C: Go 9x9 canonical", C("go-canonical-symmetry"), small),
        canonical("C: Go 19x19 canonical", C("go-canonical-symmetry"), large),
        canonical("Rust: Go 9x9 canonical", Rust("go-canonical", 1), small),
        canonical("Rust: Go 19x19 canonical", Rust("go-canonical", 1), large),
        masks("C: Go 9x9 replay with masks", small),
        masks("C: Go 19x19 replay with masks", large),
    ]
}

/// Work that one call does from beginning to end.
fn closed_loops() -> Vec<Row> {
    use Side::{C, Given, GoGameBoard, Python, Rust};
    let kernel = |title, work, load, peers: &[&'static str], targets| {
        let mut theirs: Vec<_> = peers.iter().map(|&name| Given(name, work)).collect();
        theirs.extend(peers.contains(&"libego").then_some(GoGameBoard(work)));
        Row { targets, every_path: true, ..Row::new(title, Rust(work, 1), &theirs, load, 0.0) }
    };
    let rollouts = |title, work, peers_work, load, peers, targets| Row {
        ours: Rust(work, 1),
        ..kernel(title, peers_work, load, peers, targets)
    };
    let other = Row::new;
    let through_c = |title, work, load| other(title, C(work), &[Rust(work, 1)], load, 0.9);
    let two =
        |title, work, load, target| other(title, Rust(work, 2), &[Rust(work, 1)], load, target);
    let (edax, both) = (&["edax"][..], &["katago", "libego"][..]);
    let go_rollouts =
        |title, load, targets| rollouts(title, "go-rollouts", "go-random", load, both, targets);
    vec![
        kernel("Reversi perft 11", "reversi-perft", "perft", edax, [3.5, 6.0]),
        kernel("Reversi moves and flips", "reversi-masks", "real-8", edax, [1.0, 1.0]),
        kernel("Go 19x19 replay", "go-replay", "real-19", both, [4.0, 6.0]),
        kernel("Go 19x19 replay with masks", "go-masks", "real-19-short", both, [3.0, 5.0]),
        kernel(
            "Go 19x19 replay with superko",
            "go-superko",
            "real-19-short",
            &["katago"],
            [15.0, 15.0],
        ),
        kernel("Go 9x9 replay with masks", "go-masks", "games-9", &["libego"], [3.0, 4.0]),
        go_rollouts("Go 9x9 rollouts", "random-9", [5.0, 8.0]),
        go_rollouts("Go 13x13 rollouts", "random-13", [3.0, 5.0]),
        go_rollouts("Go 19x19 rollouts", "random-19", [2.0, 3.0]),
        rollouts(
            "Reversi rollouts",
            "reversi-rollouts",
            "reversi-random",
            "random-8",
            edax,
            [0.0; 2],
        ),
        kernel("Reversi flips alone", "reversi-replay", "real-8", edax, [1.0, 1.0]),
        kernel("Go 19x19 masks from scratch", "go-masks-afresh", "real-19-short", both, [0.0; 2]),
        kernel("Go 9x9 masks from scratch", "go-masks-afresh", "games-9", &["libego"], [3.0, 4.0]),
        kernel("Go 25x25 replay of random games", "go-replay", "games-25", &[], [0.0; 2]),
        Row { theirs: Vec::new(), ..go_rollouts("Go 25x25 rollouts", "random-25", [0.0; 2]) },
        kernel("Go 19x19 spirals, mask and move", "go-worst", "spiral-19", &[], [0.0; 2]),
        kernel("Go 25x25 spirals, mask and move", "go-worst", "spiral-25", &[], [0.0; 2]),
        through_c("C: Go 19x19 replay, against Rust", "go-replay", "real-19"),
        through_c("C: Reversi replay", "reversi-replay", "real-8"),
        through_c("C: Reversi rollouts", "reversi-rollouts", "random-8"),
        through_c("C: Go 9x9 batch steps", "go-batch", "steps-9"),
        two("Two threads: perft 11", "reversi-perft", "perft", 1.8),
        two("Two threads: Reversi batch steps", "reversi-batch", "steps-8", 1.8),
        two("Two threads: Go 9x9 batch steps", "go-batch", "steps-9", 1.8),
        two("Two threads: Go 19x19 batch steps", "go-batch", "steps-19", 1.8),
        two("Two threads: check, 100 corpora", "sgf-check", "corpus-100", 1.7),
        Row {
            loads: ["corpus-100/0", "corpus-100/0/0"],
            ..other(
                "check, 10 corpora against 1",
                Rust("sgf-check", 1),
                &[Rust("sgf-check", 1)],
                "",
                0.0,
            )
        },
        whole_command("check --json: the whole command, one thread", "sgf-command-json"),
        Row {
            agreement: Agreement::None,
            ..other(
                "find: a pattern anywhere, against check",
                Rust("sgf-find", 1),
                &[Rust("sgf-check", 1)],
                "corpus-100",
                0.5,
            )
        },
        other(
            "Go 19x19 dead stones",
            Rust("go-estimate", 1),
            &[Rust("gnugo-estimate", 1)],
            "endings",
            20.0,
        ),
        other(
            "Go 19x19 count of a professional game",
            Rust("go-count-estimate", 1),
            &[Rust("gnugo-count-estimate", 1)],
            "professional",
            20.0,
        ),
        other("SGF parsing", Rust("sgf-parse", 1), &[Rust("sgf-parse-crate", 1)], "sgf", 1.0),
        other(
            "SGF parsing and replay",
            Rust("sgf-replay", 1),
            &[Python("sgfmill-records")],
            "sgf",
            50.0,
        ),
    ]
}
