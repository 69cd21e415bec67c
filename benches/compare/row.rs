//! One comparison: its two sides, their work and the target.

/// A program, and the work that it is told to do.
#[derive(Clone)]
pub enum Side {
    /// flipko or a peer that is a crate, in this program: the work and the threads.
    Rust(&'static str, usize),
    GoGameBoard(&'static str),
    /// flipko through the C ABI.
    C(&'static str),
    Python(&'static str),
    /// The example solver, on the bitboards of this name.
    Solver(&'static str),
    /// The shared playout policy, on the board of this name and side.
    Policy(&'static str, usize),
    /// A program given with `--peer NAME=PATH`: the name and the work.
    Given(&'static str, &'static str),
    /// One of flipko's sides, done by the last release.
    Released(Box<Side>),
}

/// The name of the last release as a peer.
pub const RELEASE: &str = "released";

impl Side {
    pub fn name(&self) -> &'static str {
        match self {
            Side::Rust("sgf-parse-crate", _) => "sgf-parse",
            Side::Rust("gnugo-estimate" | "gnugo-count-estimate", _) => "gnugo",
            Side::Rust(..) | Side::C(_) => "flipko",
            Side::GoGameBoard(_) => "go_game_board",
            Side::Python(work) => work.split('-').next().unwrap(),
            Side::Given(name, _) | Side::Solver(name) | Side::Policy(name, _) => name,
            Side::Released(_) => RELEASE,
        }
    }

    pub fn released(&self) -> Side {
        Side::Released(Box::new(self.clone()))
    }
}

/// What shows that two sides did the same work.
#[derive(Clone, Copy, PartialEq)]
pub enum Agreement {
    Checksums,
    /// The checksums, and for games drawn at random the mean lengths, within 1%.
    Lengths,
    /// The checksums, within 0.1%.
    Nearly,
    /// The row weighs one kind of work against another.
    None,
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
    pub agreement: Agreement,
}

impl Row {
    /// A row on the fastest path alone.
    pub fn new(
        title: &'static str,
        ours: Side,
        theirs: &[Side],
        load: &'static str,
        target: f64,
    ) -> Row {
        let is_random = load.starts_with("random");
        Row {
            title,
            ours,
            theirs: theirs.to_vec(),
            loads: [load; 2],
            targets: [target; 2],
            every_path: false,
            agreement: if is_random { Agreement::Lengths } else { Agreement::Checksums },
        }
    }

    pub fn is_against_release(&self) -> bool {
        matches!(self.theirs[..], [Side::Released(_)])
    }

    /// Our side of this row against the same in the last release, unless the row is that already.
    pub fn against_release(&self) -> Option<Row> {
        if self.is_against_release() {
            return None;
        }
        let theirs = [self.ours.released()];
        let row = Row::new(self.title, self.ours.clone(), &theirs, self.loads[0], 1.0);
        Some(Row { every_path: self.every_path, ..row })
    }
}
