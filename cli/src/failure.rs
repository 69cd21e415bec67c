//! How a command ends when it does not succeed.

use std::{fmt::Display, io, process::ExitCode};

#[derive(Debug, thiserror::Error)]
pub enum Failure {
    /// Exit 1: the input holds an illegal move or cannot be read, or the output cannot be written.
    #[error("{0}")]
    Input(String),
    /// Exit 1, with the problems already told.
    #[error("problems were found")]
    Reported,
    /// Exit 2.
    #[error("{0}")]
    Usage(String),
    /// Whoever read stdout has had enough, which is no fault.
    #[error("the pipe is closed")]
    ClosedPipe,
}

impl Failure {
    pub fn input(cause: impl Display) -> Failure {
        Failure::Input(cause.to_string())
    }

    pub fn usage(cause: impl Display) -> Failure {
        Failure::Usage(cause.to_string())
    }

    pub fn in_file(name: impl Display, cause: impl Display) -> Failure {
        Failure::Input(format!("{name}: {cause}"))
    }

    pub fn writing(name: impl Display, error: io::Error) -> Failure {
        match error.kind() {
            io::ErrorKind::BrokenPipe => Failure::ClosedPipe,
            _ => Failure::Input(format!("cannot write {name}: {error}")),
        }
    }

    /// A closed pipe does not make good the faults that were found before it.
    pub fn after_faults(self, has_faults: bool) -> Failure {
        if has_faults && matches!(self, Failure::ClosedPipe) { Failure::Reported } else { self }
    }

    /// Whether its message is still to be told.
    pub fn needs_telling(&self) -> bool {
        matches!(self, Failure::Input(_) | Failure::Usage(_))
    }

    pub fn exit_code(&self) -> ExitCode {
        ExitCode::from(match self {
            Failure::ClosedPipe => 0,
            Failure::Input(_) | Failure::Reported => 1,
            Failure::Usage(_) => 2,
        })
    }
}
