//! The test cases of the two exercises. Only inputs are made here: the rules give their outputs.

mod common;
mod given;
mod go;
mod go_diagram;
mod go_named;
mod reversi;
mod reversi_named;

use flipko_core::{Rng, Size, go::Position};
use flipko_formats::exercise::{
    self,
    go::{Ko, Layout},
};

pub use self::{given::GivenInput, go::GoInput, reversi::ReversiInput};

/// What a solution has to do.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Exercise {
    /// Play one move on a board.
    Reversi,
    /// Replay moves from an empty board.
    Go(GoOptions),
}

impl Exercise {
    /// The right output for `input`; none if that is no input of this exercise.
    pub fn answer(self, input: &[u8]) -> Option<String> {
        let bytes = match self {
            Exercise::Reversi => exercise::reversi::print(&exercise::reversi::replay(input).ok()?),
            Exercise::Go(GoOptions { size, ko, layout }) => {
                let last = exercise::go::replay(input, &Position::new(size), ko, |_| {}).ok()?;
                exercise::go::print(size, layout, |point| exercise::go::cell(last.at(point)))
            }
        };
        String::from_utf8(bytes).ok()
    }
}

/// The choices that the Go exercise leaves to the teacher.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct GoOptions {
    /// The board.
    pub size: Size,
    /// Which repetitions are skipped.
    pub ko: Ko,
    /// How the board is printed.
    pub layout: Layout,
}

/// What a solution is given.
#[derive(Clone)]
pub enum Input {
    /// A board and a move.
    Reversi(ReversiInput),
    /// Moves.
    Go(GoInput),
    /// A teacher's own text, which has no parts.
    Given(GivenInput),
}

impl Input {
    /// As it comes on stdin.
    pub fn text(&self) -> String {
        match self {
            Input::Reversi(play) => play.text(),
            Input::Go(moves) => moves.text(),
            Input::Given(given) => given.text.clone(),
        }
    }

    /// The right output.
    pub fn answer(&self) -> String {
        let exercise = match self {
            Input::Reversi(_) => Exercise::Reversi,
            Input::Go(moves) => Exercise::Go(moves.options),
            Input::Given(given) => return given.answer.clone(),
        };
        exercise.answer(self.text().as_bytes()).expect("it is an input")
    }

    /// The characters that stand for points in the output.
    pub fn cell_marks(&self) -> &'static [u8] {
        if self.is_go() { b"+o#" } else { b"_xo" }
    }

    /// Whether it is for the exercise of Go.
    pub fn is_go(&self) -> bool {
        matches!(self, Input::Go(_) | Input::Given(GivenInput { exercise: Exercise::Go(_), .. }))
    }

    /// The parts that can be left out: its discs or its moves.
    pub fn parts(&self) -> usize {
        match self {
            Input::Reversi(play) => play.discs.len(),
            Input::Go(moves) => moves.stones.len(),
            Input::Given(_) => 0,
        }
    }

    /// The input without some of those, unless that is no input.
    pub fn without(&self, parts: std::ops::Range<usize>) -> Option<Input> {
        let mut smaller = self.clone();
        match &mut smaller {
            Input::Reversi(play) => {
                play.discs.drain(parts);
                play.flips()?;
            }
            Input::Go(moves) => _ = moves.stones.drain(parts),
            Input::Given(_) => return None,
        }
        Some(smaller)
    }

    /// What its last move does, as a sentence.
    pub fn last_move(&self) -> String {
        match self {
            Input::Reversi(play) => play.describe(),
            Input::Go(moves) => moves.describe_last(),
            Input::Given(_) => String::new(),
        }
    }
}

/// One test of a solution.
pub struct Case {
    /// Its number and what it is about, such as `001-white-stone`.
    pub name: String,
    /// The rule that it is aimed at, as a sentence; none if it is random.
    pub rule: Option<String>,
    /// What the solution is given.
    pub input: Input,
}

/// The cases of an exercise.
pub struct Suite {
    /// The named cases and then the random ones, with names that sort in that order.
    pub cases: Vec<Case>,
    /// How many named cases the board is too small for.
    pub left_out: usize,
}

impl Suite {
    /// The named cases, and `random` more that `seed` decides.
    pub fn new(exercise: Exercise, random: u32, seed: u64) -> Suite {
        let mut suite = match exercise {
            Exercise::Reversi => Suite { cases: reversi_named::all(), left_out: 0 },
            Exercise::Go(options) => go_named::all(options),
        };
        for index in 0..random {
            let mut rng = Rng::stream(seed, index.into());
            let input = match exercise {
                Exercise::Reversi => Input::Reversi(ReversiInput::random(&mut rng)),
                Exercise::Go(options) => Input::Go(GoInput::random(options, &mut rng)),
            };
            suite.cases.push(Case { name: "random".to_owned(), rule: None, input });
        }
        let digits = suite.cases.len().to_string().len().max(3);
        for (number, case) in (1..).zip(&mut suite.cases) {
            case.name = format!("{number:0digits$}-{}", case.name);
        }
        suite
    }
}
