//! What is compared with what.

/// A program, and the work that it is told to do.
#[derive(Clone, Copy)]
pub enum Side {
    /// flipko or a peer that is a crate, in this program: the work and the threads.
    Rust(&'static str, usize),
    GoGameBoard(&'static str),
    /// flipko through the C ABI.
    C(&'static str),
    Python(&'static str),
    /// A program given with `--peer NAME=PATH`: the name and the work.
    Given(&'static str, &'static str),
}

pub struct Row {
    pub title: &'static str,
    pub ours: Side,
    /// The fastest of those present counts.
    pub theirs: Vec<Side>,
    /// The workloads of our side and of theirs.
    pub loads: [&'static str; 2],
    /// The ratio aimed at on AVX2 and on AVX-512; 0 for none.
    pub targets: [f64; 2],
    /// Whether it is run on every SIMD path, or only on the fastest.
    pub every_path: bool,
}

pub fn all() -> Vec<Row> {
    use Side::{C, Given, GoGameBoard, Python, Rust};
    let kernel = |title, work, load, peers: &[&'static str], targets| {
        let mut theirs: Vec<_> = peers.iter().map(|&name| Given(name, work)).collect();
        theirs.extend(peers.contains(&"libego").then_some(GoGameBoard(work)));
        Row { title, ours: Rust(work, 1), theirs, loads: [load; 2], targets, every_path: true }
    };
    let other = |title, ours, theirs: &[Side], load, target| Row {
        title,
        ours,
        theirs: theirs.to_vec(),
        loads: [load; 2],
        targets: [target; 2],
        every_path: false,
    };
    let through_c = |title, work, load| other(title, C(work), &[Rust(work, 1)], load, 0.9);
    let two =
        |title, work, load, target| other(title, Rust(work, 2), &[Rust(work, 1)], load, target);
    let steps = |title, load| {
        other(
            title,
            Python("flipko-steps"),
            &[Python("open_spiel-steps"), Python("envpool-steps")],
            load,
            20.0,
        )
    };
    let pgx = |title, load| other(title, Python("flipko-steps"), &[Python("pgx-steps")], load, 1.0);
    let (edax, both) = (&["edax"][..], &["katago", "libego"][..]);
    vec![
        kernel("Reversi perft 11", "reversi-perft", "perft", edax, [3.0, 6.0]),
        kernel("Reversi random games", "reversi-random", "random-8", edax, [2.0, 4.0]),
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
        kernel("Go 9x9 random games", "go-random", "random-9", both, [1.5, 2.0]),
        kernel("Go 19x19 random games", "go-random", "random-19", both, [1.5, 2.0]),
        kernel("Reversi flips alone", "reversi-replay", "real-8", edax, [0.0; 2]),
        kernel("Go 19x19 masks from scratch", "go-masks-afresh", "real-19-short", both, [0.0; 2]),
        kernel("Go 9x9 masks from scratch", "go-masks-afresh", "games-9", &["libego"], [0.0; 2]),
        kernel("Go 25x25 replay of random games", "go-replay", "games-25", &[], [0.0; 2]),
        kernel("Go 25x25 random games", "go-random", "random-25", &[], [0.0; 2]),
        kernel("Go 19x19 spirals, mask and move", "go-worst", "spiral-19", &[], [0.0; 2]),
        kernel("Go 25x25 spirals, mask and move", "go-worst", "spiral-25", &[], [0.0; 2]),
        through_c("C: Go 19x19 replay", "go-replay", "real-19"),
        through_c("C: Reversi replay", "reversi-replay", "real-8"),
        through_c("C: Reversi random games", "reversi-random", "random-8"),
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
        other("SGF parsing", Rust("sgf-parse", 1), &[Rust("sgf-parse-crate", 1)], "sgf", 1.0),
        other(
            "SGF parsing and replay",
            Rust("sgf-replay", 1),
            &[Python("sgfmill-records")],
            "sgf",
            50.0,
        ),
        steps("Python: Reversi steps", "steps-8"),
        steps("Python: Go 9x9 steps", "steps-9"),
        steps("Python: Go 19x19 steps", "steps-19"),
        pgx("Python: Reversi steps", "steps-8"),
        pgx("Python: Go 9x9 steps", "steps-9"),
        pgx("Python: Go 19x19 steps", "steps-19"),
        other(
            "Python: SGF to planes and masks",
            Python("flipko-samples"),
            &[Python("sgfmill-samples")],
            "sgf-19",
            20.0,
        ),
        other("Python: one play", Python("flipko-play"), &[Python("sgfmill-play")], "real-19", 1.0),
    ]
}
