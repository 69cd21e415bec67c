//! `flipko reversi` and `flipko go`.

use std::{
    io::{self, BufRead, BufWriter, IsTerminal, Read, Write},
    path::Path,
};

use flipko_core::{Size, go::Position};
use flipko_formats::exercise::{Error, go, reversi};
use flipko_judge::cases::GoOptions;

use crate::{
    args::{GoArgs, ReversiArgs},
    failure::Failure,
    input, output,
};

const END_KEY: &str = if cfg!(windows) { "Ctrl-Z" } else { "Ctrl-D" };

fn is_typed(path: &Path) -> bool {
    input::is_standard(path) && io::stdin().is_terminal()
}

/// The next line that is typed, with its end; none after the last.
fn typed_line() -> io::Result<Option<Vec<u8>>> {
    let mut line = Vec::new();
    io::stdin().lock().read_until(b'\n', &mut line)?;
    Ok(Some(line).filter(|line| !line.is_empty()))
}

fn tell_slip(error: &Error) {
    let cause = match error {
        Error::Syntax { message, .. } => message.clone(),
        Error::Illegal { text, illegal, .. } => format!("{text} is illegal: {illegal}"),
        other => other.to_string(),
    };
    output::tell(format_args!("flipko: {cause}. Type that line again."));
}

pub fn reversi(args: &ReversiArgs) -> Result<(), Failure> {
    let fault = |error| Failure::in_file(input::name(&args.file), error);
    if !is_typed(&args.file) {
        let cells = reversi::replay(input::stream(&args.file)?).map_err(fault)?;
        return output::print(&reversi::print(&cells));
    }

    output::tell("Type or paste the board: 8 rows of 8 cells, each _, x or o.");
    let mut session = reversi::Session::default();
    for number in 1.. {
        let Some(line) = typed_line().map_err(|error| fault(error.into()))? else { break };
        let before = session.clone();
        if let Err(error) = session.type_line(number, &line) {
            tell_slip(&error);
        } else if session.moves() > before.moves() {
            output::print(&reversi::print(&session.finish().map_err(fault)?))?;
            output::tell(format_args!("Type another move, or {END_KEY} to end."));
        } else if session.rows() == Size::REVERSI.height() && session.rows() > before.rows() {
            output::tell("Type a move: x or o, the row and the column from 0, as in x 2 3.");
        }
    }
    session.finish().map(drop).map_err(fault)
}

/// Typed triples, in which a line with a slip has been told and left blank.
struct TypedTriples {
    size: Size,
    line: io::Cursor<Vec<u8>>,
}

impl Read for TypedTriples {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        if self.line.fill_buf()?.is_empty()
            && let Some(mut line) = typed_line()?
        {
            let tried = go::replay(&line[..], &Position::new(self.size), go::Ko::Vacated, |_| {});
            if let Err(error) = tried {
                tell_slip(&error);
                line = b"\n".to_vec();
            }
            self.line = io::Cursor::new(line);
        }
        self.line.read(buffer)
    }
}

pub fn go(args: &GoArgs) -> Result<(), Failure> {
    let GoOptions { size, ko, layout } = args.go.options();
    let is_typed = is_typed(&args.file);
    let triples = if is_typed {
        output::tell(format_args!(
            "Type moves: 1 for White or 2 for Black, the row and the column from 1, as in 2 3 3. \
             {END_KEY} prints the board."
        ));
        Box::new(TypedTriples { size, line: io::Cursor::default() })
    } else {
        input::stream(&args.file)?
    };
    let mut stderr = BufWriter::new(io::stderr());
    let mut explains = args.explain;
    let explain = |step: &go::Attempt<'_>| {
        // Someone who types the moves gets each answer at once.
        explains =
            explains && writeln!(stderr, "{step}").is_ok() && (!is_typed || stderr.flush().is_ok());
    };
    let replayed = go::replay(triples, &Position::new(size), ko, explain);
    drop(stderr);
    let last = replayed.map_err(|error| Failure::in_file(input::name(&args.file), error))?;
    output::print(&go::print(size, layout, |point| go::cell(last.at(point))))
}
