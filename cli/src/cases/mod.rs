//! `flipko cases`, and the cases that `flipko grade` runs. Only inputs are made here: the library
//! gives every output.

mod common;
mod go;
mod go_diagram;
mod go_named;
mod reversi;
mod reversi_named;

use std::{collections::HashSet, fs, io::Write, path::Path};

use flipko_core::Rng;
use flipko_formats::records::Output;

use self::{go::Moves, reversi::Play};
use crate::{
    args::{CasesArgs, GoOptions, Kind, SuiteArgs},
    failure::Failure,
    output,
    report::count,
};

#[derive(Clone)]
pub enum Input {
    Reversi(Play),
    Go(Moves),
}

impl Input {
    pub fn text(&self) -> String {
        match self {
            Input::Reversi(play) => play.text(),
            Input::Go(moves) => moves.text(),
        }
    }

    /// The right output.
    pub fn answer(&self) -> String {
        let bytes = match self {
            Input::Reversi(play) => play.answer(),
            Input::Go(moves) => moves.answer(),
        };
        String::from_utf8(bytes).expect("boards are ASCII")
    }

    /// The characters that stand for points in the output.
    pub fn cell_marks(&self) -> &'static [u8] {
        match self {
            Input::Reversi(_) => b"_xo",
            Input::Go(_) => b"+o#",
        }
    }

    /// The parts that can be left out: its discs or its moves.
    pub fn parts(&self) -> usize {
        match self {
            Input::Reversi(play) => play.discs.len(),
            Input::Go(moves) => moves.stones.len(),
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
        }
        Some(smaller)
    }

    /// What its last move does, as a sentence.
    pub fn last_move(&self) -> String {
        match self {
            Input::Reversi(play) => play.describe(),
            Input::Go(moves) => moves.describe_last(),
        }
    }
}

pub struct Case {
    pub name: String,
    /// The rule that it is aimed at, as a sentence; none if it is random.
    pub rule: Option<String>,
    pub input: Input,
}

/// The named cases and then the random ones, with names that sort in that order.
pub fn suite(args: &SuiteArgs) -> Result<Vec<Case>, Failure> {
    let mut cases = match args.kind {
        Kind::Reversi if args.go != GoOptions::DEFAULT => {
            return Err(Failure::Usage("--size, --ko and --layout are for Go".to_owned()));
        }
        Kind::Reversi => reversi_named::all(),
        Kind::Go => go_named::all(args.go),
    };
    for index in 0..args.random {
        let mut rng = Rng::stream(args.seed, index.into());
        let input = match args.kind {
            Kind::Reversi => Input::Reversi(Play::random(&mut rng)),
            Kind::Go => Input::Go(Moves::random(args.go, &mut rng)),
        };
        cases.push(Case { name: "random".to_owned(), rule: None, input });
    }
    let digits = cases.len().to_string().len().max(3);
    for (number, case) in (1..).zip(&mut cases) {
        case.name = format!("{number:0digits$}-{}", case.name);
    }
    Ok(cases)
}

fn write(path: &Path, text: &str) -> Result<(), Failure> {
    let written = output::between_interrupts(|| {
        let mut file = Output::create(path)?;
        file.write_all(text.as_bytes())?;
        file.finish()
    });
    written.map_err(|error| Failure::writing(path.display(), error))
}

pub fn run(args: &CasesArgs) -> Result<(), Failure> {
    let cases = suite(&args.suite)?;
    let folder = &args.output;
    let refused = |error| Failure::writing(folder.display(), error);
    fs::create_dir_all(folder).map_err(refused)?;
    let mut inputs = HashSet::new();
    for case in &cases {
        let input = folder.join(format!("{}.in", case.name));
        write(&input, &case.input.text())?;
        write(&input.with_extension("out"), &case.input.answer())?;
        inputs.insert(input);
    }
    output::tell(format_args!("wrote {} to {}", count(cases.len(), "case"), folder.display()));

    let paths = fs::read_dir(folder).map_err(refused)?.flatten().map(|entry| entry.path());
    let others = paths
        .filter(|path| path.extension().is_some_and(|it| it == "in") && !inputs.contains(path));
    if let others @ 1.. = others.count() {
        output::tell(format_args!(
            "flipko: it also has {} from before",
            count(others, "other input")
        ));
    }
    Ok(())
}
