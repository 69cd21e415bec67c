//! Why something was refused. A refused call changes nothing.

use std::ops::RangeInclusive;

use super::rule_names::RULE_NAMES;
use crate::{Ending, Size};

/// Why the rules refuse a move or a setup.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, thiserror::Error)]
#[non_exhaustive]
pub enum IllegalMove {
    /// The point holds a stone.
    #[error("the point is occupied")]
    Occupied,
    /// Go: the stone's chain would have no liberty, and the rules do not allow that.
    #[error("suicide: the stone would have no liberty")]
    Suicide,
    /// Go: the move retakes a ko at once.
    #[error("the ko may not be retaken at once")]
    Ko,
    /// Go: the move repeats an earlier position.
    #[error("superko: the move repeats an earlier position")]
    Superko,
    /// Reversi: the disc would turn nothing over.
    #[error("the move flips no disc")]
    NoFlips,
    /// The point is outside the board.
    #[error("the point is off the board")]
    OffBoard,
    /// The game has ended.
    #[error("the game is over")]
    GameOver,
    /// Reversi: a pass by a player who has a move.
    #[error("a player who has a move may not pass")]
    MustMove,
    /// Reversi: the other player is to move, and can.
    #[error("it is the other player's turn")]
    WrongTurn,
    /// Go: setup stones would leave a chain without a liberty.
    #[error("the setup leaves a chain with no liberty")]
    NoLiberty,
}

impl IllegalMove {
    /// The name that JSON and every language use, such as `no_flips`. It never changes.
    pub const fn reason(self) -> &'static str {
        match self {
            IllegalMove::Occupied => "occupied",
            IllegalMove::Suicide => "suicide",
            IllegalMove::Ko => "ko",
            IllegalMove::Superko => "superko",
            IllegalMove::NoFlips => "no_flips",
            IllegalMove::OffBoard => "off_board",
            IllegalMove::GameOver => "game_over",
            IllegalMove::MustMove => "must_move",
            IllegalMove::WrongTurn => "wrong_turn",
            IllegalMove::NoLiberty => "no_liberty",
        }
    }
}

/// The first refused move of a sequence. The moves before it stand.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("move {}: {illegal}", index + 1)]
#[non_exhaustive]
pub struct ReplayError {
    /// The move's place in the sequence, from 0.
    pub index: usize,
    /// Why it was refused.
    pub illegal: IllegalMove,
}

/// Any refusal by this crate.
#[derive(Clone, Debug, PartialEq, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    /// The rules refuse a move or a setup.
    #[error(transparent)]
    Illegal(#[from] IllegalMove),
    /// No such board.
    #[error("no board of size {0}: width and height go from 1 to 25")]
    Size(String),
    /// No such Reversi board.
    #[error("no Reversi board of size {0}: there are 4x4, 6x6 and 8x8")]
    ReversiSize(Size),
    /// Text that is no move.
    #[error("{0:?} is not a move: write a column letter and a row number, like D4, or pass")]
    Notation(String),
    /// No rule set has this name.
    #[error("no rule set is named {0:?}: choose from {names}", names = RULE_NAMES.join(", "))]
    RulesName(String),
    /// Rules that flipko can read, but not count by.
    #[error("the rules {0:?} have a group tax or a button, which flipko does not count")]
    RulesUncounted(String),
    /// A number that is no komi.
    #[error("{0} is not a komi: it is a multiple of 0.5, from -1000 to 1000")]
    Komi(f64),
    /// Handicap stones cannot be placed so.
    #[error("no such handicap: {0}")]
    Handicap(String),
    /// A point that should hold a stone holds none.
    #[error("there is no stone on {0}")]
    NoStone(String),
    /// An ending that is no way to lose.
    #[error("a loss is by resignation, time or forfeit, not {}", .0.name())]
    NoLoss(Ending),
    /// Bytes that are not a saved game.
    #[error("cannot load the game: {0}")]
    Load(String),
    /// Bytes that are not a saved epoch.
    #[error("cannot resume: {0}")]
    Resume(String),
    /// The features do not fit the game, or the array.
    #[error("cannot write these features: {0}")]
    Features(String),
    /// An array has the wrong number of elements.
    #[error("{name} has {len} elements, where {expected} are needed")]
    #[non_exhaustive]
    Length {
        /// The array's name.
        name: &'static str,
        /// Its length.
        len: usize,
        /// The length that it should have.
        expected: usize,
    },
    /// An action for one game of a batch or one parent in a forest is illegal, so nothing changed.
    #[error("action {action} is illegal in game {index}: {illegal}")]
    #[non_exhaustive]
    IllegalAction {
        /// Its place among the actions.
        index: usize,
        /// The action.
        action: i32,
        /// Why it was refused.
        illegal: IllegalMove,
    },
    /// A game is not of the kind and size of the others in its batch or forest.
    #[error("game {index} is {found}, and the others are {expected}")]
    #[non_exhaustive]
    Mismatch {
        /// Its place among the games.
        index: usize,
        /// Its kind and size.
        found: String,
        /// Those of the others.
        expected: String,
    },
    /// Games that are to give samples are on different boards.
    #[error(
        "{game} is {found}, but the first game is {expected}: choose a board to train on, in Python with game="
    )]
    MixedBoards {
        /// Where the game stood.
        game: String,
        /// Its kind and size.
        found: String,
        /// Those of the first game.
        expected: String,
    },
    /// A batch has no start, or more starts than games.
    #[error("{games} games take 1 to {games} starts, not {starts}")]
    #[non_exhaustive]
    Starts {
        /// The starts given.
        starts: usize,
        /// The number of games.
        games: usize,
    },
    /// A forest was given no game to start from.
    #[error("a forest starts from one game or more")]
    NoRoots,
    /// A batch or a search has no game in this place.
    #[error("there is no game {index}: there are {len}")]
    #[non_exhaustive]
    NoGame {
        /// The place.
        index: usize,
        /// The number of games.
        len: usize,
    },
    /// A forest has freed this node.
    #[error("node {node}, at index {index}, is stale: rerooting has freed it")]
    #[non_exhaustive]
    StaleNode {
        /// Its place among the nodes given.
        index: usize,
        /// The node.
        node: u64,
    },
    /// A forest has never had this node.
    #[error("node {}, at index {index}, is unknown to this forest", node.cast_signed())]
    #[non_exhaustive]
    UnknownNode {
        /// Its place among the nodes given.
        index: usize,
        /// The node.
        node: u64,
    },
    /// The memory that a call needs cannot be had.
    #[error("there is not enough memory: {bytes} more bytes are needed")]
    #[non_exhaustive]
    Memory {
        /// The request that was refused.
        bytes: usize,
    },
    /// The program that embeds flipko has stopped the call.
    #[error("the call was interrupted")]
    Interrupted,
    /// A count or a depth is not within its limits.
    #[error("{name} is {value}, which is not from {least} to {most}")]
    OutOfRange {
        /// What it counts.
        name: &'static str,
        /// The number.
        value: usize,
        /// The least that it may be.
        least: usize,
        /// The most.
        most: usize,
    },
    /// A number of a search, or of its network, is not what it must be.
    #[error("{0}")]
    Number(String),
    /// The system has refused to start threads, for this reason.
    #[error("cannot start the threads: {0}")]
    Threads(String),
    /// A call does not fit the object that it is made on.
    #[error("{0}")]
    Misuse(&'static str),
}

impl Error {
    /// The name that C, Python and JavaScript give this kind of refusal, such as `unreadable`.
    pub const fn reason(&self) -> &'static str {
        match self {
            Error::Illegal(illegal) | Error::IllegalAction { illegal, .. } => illegal.reason(),
            Error::Notation(_) | Error::Load(_) => "unreadable",
            Error::Memory { .. } => "out_of_memory",
            Error::Interrupted => "interrupted",
            _ => "invalid_argument",
        }
    }
}

/// Checks that the array called `name` has `expected` elements.
pub fn check_len(name: &'static str, len: usize, expected: usize) -> Result<(), Error> {
    if len == expected { Ok(()) } else { Err(Error::Length { name, len, expected }) }
}

/// The same for an array that the caller may leave empty.
#[inline]
pub fn check_len_or_empty(name: &'static str, len: usize, expected: usize) -> Result<(), Error> {
    if len == 0 { Ok(()) } else { check_len(name, len, expected) }
}

/// Checks that the count called `name` is within its limits.
#[inline]
pub(crate) fn check_range(
    name: &'static str,
    value: usize,
    limits: RangeInclusive<usize>,
) -> Result<(), Error> {
    let (least, most) = limits.into_inner();
    if (least..=most).contains(&value) {
        Ok(())
    } else {
        Err(Error::OutOfRange { name, value, least, most })
    }
}

/// Checks that `index` is that of one of `len` games.
pub(crate) fn check_index(index: usize, len: usize) -> Result<(), Error> {
    if index < len { Ok(()) } else { Err(Error::NoGame { index, len }) }
}

/// Plays `moves` up to the first that `play` refuses.
#[inline(always)]
pub(crate) fn replay<M, T>(
    moves: impl IntoIterator<Item = M>,
    mut play: impl FnMut(M) -> Result<T, IllegalMove>,
) -> Result<(), ReplayError> {
    for (index, mv) in moves.into_iter().enumerate() {
        if let Err(illegal) = play(mv) {
            return Err(ReplayError { index, illegal });
        }
    }
    Ok(())
}
