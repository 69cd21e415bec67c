//! Status codes, the last error, and the guard round every export.

use std::{
    any::Any,
    cell::{Cell, RefCell},
    ffi::{CStr, CString, c_char},
    fmt::{self, Display},
    io,
    panic::{AssertUnwindSafe, catch_unwind},
    ptr,
    sync::LazyLock,
};

use flipko_core::{Error, IllegalMove, simd::Simd};
use flipko_formats::{exercise, records};

/// What came of a call: FLIPKO_OK, or why not. Later releases may add codes.
pub type flipko_status = i32;

/// Done.
pub const FLIPKO_OK: flipko_status = 0;
/// A pointer that is needed is null.
pub const FLIPKO_NULL_POINTER: flipko_status = 1;
/// A size, code, name or count is out of range.
pub const FLIPKO_INVALID_ARGUMENT: flipko_status = 2;
/// The result does not fit; `needed` says what would.
pub const FLIPKO_BUFFER_TOO_SMALL: flipko_status = 3;
/// The function is for the other game.
pub const FLIPKO_WRONG_KIND: flipko_status = 4;
/// Text or bytes are not what they should be, or a file cannot be read.
pub const FLIPKO_UNREADABLE: flipko_status = 5;
/// The format cannot hold the game.
pub const FLIPKO_UNWRITABLE: flipko_status = 6;
/// There is nothing more: no move to take back, or no game to read.
pub const FLIPKO_END: flipko_status = 7;
/// A fault in flipko. Please report it, and use the handles no more except to free them.
pub const FLIPKO_INTERNAL: flipko_status = 8;
/// The memory that a count asks for cannot be had.
pub const FLIPKO_OUT_OF_MEMORY: flipko_status = 9;
/// The function given to flipko_set_interrupt has stopped the call.
pub const FLIPKO_INTERRUPTED: flipko_status = 10;
/// The system refused to write a file; flipko_last_errno() has its reason.
pub const FLIPKO_SYSTEM: flipko_status = 11;
/// The rules refuse a move. The codes from this one to 199 all say so; the others say why.
pub const FLIPKO_ILLEGAL: flipko_status = 100;
/// The point holds a stone.
pub const FLIPKO_OCCUPIED: flipko_status = 101;
/// Go: the stone's chain would have no liberty.
pub const FLIPKO_SUICIDE: flipko_status = 102;
/// Go: the move retakes a ko at once.
pub const FLIPKO_KO: flipko_status = 103;
/// Go: the move repeats an earlier position.
pub const FLIPKO_SUPERKO: flipko_status = 104;
/// Reversi: the move flips no disc.
pub const FLIPKO_NO_FLIPS: flipko_status = 105;
/// The point is outside the board.
pub const FLIPKO_OFF_BOARD: flipko_status = 106;
/// The game has ended.
pub const FLIPKO_GAME_OVER: flipko_status = 107;
/// Reversi: a pass by a player who has a move.
pub const FLIPKO_MUST_MOVE: flipko_status = 108;
/// Reversi: the other player is to move, and can.
pub const FLIPKO_WRONG_TURN: flipko_status = 109;
/// Go: setup stones would leave a chain without a liberty.
pub const FLIPKO_NO_LIBERTY: flipko_status = 110;

/// The name and the text of each status that is not one of the [`REFUSALS`].
const WORDS: [(flipko_status, &CStr, &CStr); 13] = [
    (FLIPKO_OK, c"ok", c"the call succeeded"),
    (FLIPKO_NULL_POINTER, c"null_pointer", c"a pointer that is needed is null"),
    (FLIPKO_INVALID_ARGUMENT, c"invalid_argument", c"an argument is not valid"),
    (FLIPKO_BUFFER_TOO_SMALL, c"buffer_too_small", c"the result does not fit in the buffer"),
    (FLIPKO_WRONG_KIND, c"wrong_kind", c"the function is for the other game"),
    (FLIPKO_UNREADABLE, c"unreadable", c"the input cannot be read"),
    (FLIPKO_UNWRITABLE, c"unwritable", c"the game cannot be written as asked"),
    (FLIPKO_END, c"end", c"there is nothing more"),
    (FLIPKO_INTERNAL, c"internal", c"internal error in flipko"),
    (FLIPKO_OUT_OF_MEMORY, c"out_of_memory", c"there is not enough memory"),
    (FLIPKO_INTERRUPTED, c"interrupted", c"the call was interrupted"),
    (FLIPKO_SYSTEM, c"system", c"the system refused to write a file"),
    (FLIPKO_ILLEGAL, c"illegal", c"the rules refuse the move"),
];

/// The refusals that have a status of their own. Their words are the core's.
const REFUSALS: [IllegalMove; 10] = [
    IllegalMove::Occupied,
    IllegalMove::Suicide,
    IllegalMove::Ko,
    IllegalMove::Superko,
    IllegalMove::NoFlips,
    IllegalMove::OffBoard,
    IllegalMove::GameOver,
    IllegalMove::MustMove,
    IllegalMove::WrongTurn,
    IllegalMove::NoLiberty,
];

/// The name and the text of `status`.
fn words_of(status: flipko_status) -> (&'static CStr, &'static CStr) {
    static OF_REFUSALS: LazyLock<[(flipko_status, CString, CString); REFUSALS.len()]> =
        LazyLock::new(|| {
            let for_c = |words: String| CString::new(words).unwrap_or_default();
            REFUSALS.map(|it| (status_of(it), for_c(it.reason().into()), for_c(it.to_string())))
        });
    let refusals = OF_REFUSALS.iter().map(|(code, name, text)| (*code, &**name, &**text));
    let found = WORDS.into_iter().chain(refusals).find(|&(code, ..)| code == status);
    found.map_or((c"unknown", c"the status is unknown"), |(_, name, text)| (name, text))
}

// The tag is a whole word, since reading a word just after a byte of it was written stalls the CPU,
// and every call would do that with its `Outcome`.
#[repr(usize)]
pub(crate) enum Failure {
    /// A search meets these all the time, so their text is made only if someone asks for it.
    Rule(IllegalMove),
    Told(Box<Told>),
}

pub(crate) struct Told {
    status: flipko_status,
    message: String,
    errno: i32,
}

pub(crate) type Outcome<T = ()> = Result<T, Failure>;

impl Told {
    #[cold]
    #[inline(never)]
    pub fn new(status: flipko_status, message: impl Display) -> Box<Told> {
        Box::new(Told { status, message: message.to_string(), errno: 0 })
    }
}

impl Failure {
    // Inlined, so that the caller is seen to fail, and keeps nothing for going on afterwards.
    #[inline(always)]
    pub fn new(status: flipko_status, message: impl Display) -> Failure {
        Failure::Told(Told::new(status, message))
    }

    #[inline]
    fn status(&self) -> flipko_status {
        match self {
            Failure::Rule(illegal) => status_of(*illegal),
            Failure::Told(told) => told.status,
        }
    }

    #[inline]
    pub fn not_go() -> Failure {
        Failure::new(FLIPKO_WRONG_KIND, "this is only for games of Go")
    }

    pub fn system(error: &io::Error, message: impl Display) -> Failure {
        let errno = match error.kind() {
            io::ErrorKind::PermissionDenied => error.raw_os_error().unwrap_or(libc::EACCES),
            io::ErrorKind::NotFound => libc::ENOENT,
            _ => error.raw_os_error().unwrap_or(libc::EIO),
        };
        Failure::Told(Box::new(Told { status: FLIPKO_SYSTEM, message: message.to_string(), errno }))
    }

    #[cold]
    fn of_panic(payload: Box<dyn Any + Send>) -> Failure {
        let formatted = payload.downcast_ref::<String>().map(String::as_str);
        let text = formatted.or(payload.downcast_ref::<&str>().copied()).unwrap_or("a panic");
        Failure::new(FLIPKO_INTERNAL, format_args!("internal error in flipko: {text}"))
    }

    pub fn invalid(message: impl Display) -> Failure {
        Failure::new(FLIPKO_INVALID_ARGUMENT, message)
    }

    pub fn illegal(illegal: IllegalMove, message: impl Display) -> Failure {
        Failure::new(status_of(illegal), message)
    }

    /// The same failure, told after `name`.
    pub fn within(self, name: &str) -> Failure {
        Failure::new(self.status(), format_args!("{name}: {self}"))
    }
}

impl Display for Failure {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Failure::Rule(illegal) => illegal.fmt(f),
            Failure::Told(told) => f.write_str(&told.message),
        }
    }
}

#[inline]
fn status_of(illegal: IllegalMove) -> flipko_status {
    match illegal {
        IllegalMove::Occupied => FLIPKO_OCCUPIED,
        IllegalMove::Suicide => FLIPKO_SUICIDE,
        IllegalMove::Ko => FLIPKO_KO,
        IllegalMove::Superko => FLIPKO_SUPERKO,
        IllegalMove::NoFlips => FLIPKO_NO_FLIPS,
        IllegalMove::OffBoard => FLIPKO_OFF_BOARD,
        IllegalMove::GameOver => FLIPKO_GAME_OVER,
        IllegalMove::MustMove => FLIPKO_MUST_MOVE,
        IllegalMove::WrongTurn => FLIPKO_WRONG_TURN,
        IllegalMove::NoLiberty => FLIPKO_NO_LIBERTY,
        _ => FLIPKO_ILLEGAL,
    }
}

impl From<IllegalMove> for Failure {
    #[inline]
    fn from(illegal: IllegalMove) -> Failure {
        Failure::Rule(illegal)
    }
}

impl From<records::Illegal> for Failure {
    fn from(error: records::Illegal) -> Failure {
        Failure::illegal(error.illegal, error)
    }
}

impl From<Error> for Failure {
    fn from(error: Error) -> Failure {
        match error {
            Error::Illegal(illegal) | Error::IllegalAction { illegal, .. } => {
                Failure::illegal(illegal, error)
            }
            _ => {
                let word = WORDS.iter().find(|word| word.1.to_bytes() == error.reason().as_bytes());
                Failure::new(word.map_or(FLIPKO_INTERNAL, |word| word.0), error)
            }
        }
    }
}

impl From<exercise::Error> for Failure {
    fn from(error: exercise::Error) -> Failure {
        match error {
            exercise::Error::Illegal { illegal, .. } => Failure::illegal(illegal, error),
            _ => Failure::new(FLIPKO_UNREADABLE, error),
        }
    }
}

const MESSAGE_BYTES: usize = 1024;

/// How this thread's last call ended.
#[derive(Clone, Copy)]
enum Last {
    Succeeded,
    Refused(IllegalMove),
    /// Its text is in [`MESSAGE`].
    Told {
        errno: i32,
    },
}

// A fixed buffer needs no destructor, so it works at any point of a thread's life.
thread_local! {
    static LAST: Cell<Last> = const { Cell::new(Last::Succeeded) };
    static MESSAGE: RefCell<[u8; MESSAGE_BYTES]> = const { RefCell::new([0; MESSAGE_BYTES]) };
}

#[cold]
#[expect(clippy::boxed_local, reason = "freeing the box here keeps that out of every export")]
fn remember(told: Box<Told>) {
    let text = flipko_formats::printable(&told.message);
    let len = (0..MESSAGE_BYTES.min(text.len() + 1))
        .rfind(|&len| text.is_char_boundary(len))
        .unwrap_or(0);
    MESSAGE.with_borrow_mut(|message| {
        message[..len].copy_from_slice(&text.as_bytes()[..len]);
        message[len] = 0;
    });
    LAST.set(Last::Told { errno: told.errno });
}

/// Runs the body of an export: catches a panic, and keeps any failure as the last error.
#[inline(always)]
pub(crate) fn guard(body: impl FnOnce() -> Outcome) -> flipko_status {
    let outcome = catch_unwind(AssertUnwindSafe(body));
    let Err(failure) = outcome.unwrap_or_else(|payload| Err(Failure::of_panic(payload))) else {
        LAST.set(Last::Succeeded);
        return FLIPKO_OK;
    };
    let status = failure.status();
    match failure {
        Failure::Rule(illegal) => LAST.set(Last::Refused(illegal)),
        Failure::Told(told) => remember(told),
    }
    status
}

/// Why this thread's last call failed, as one line, or null if it succeeded. The text lasts until
/// the thread's next call, not counting those that return no status.
#[unsafe(no_mangle)]
pub extern "C" fn flipko_last_error() -> *const c_char {
    match LAST.get() {
        Last::Succeeded => return ptr::null(),
        Last::Refused(illegal) => remember(Told::new(status_of(illegal), illegal)),
        Last::Told { .. } => {}
    }
    MESSAGE.with(|message| message.as_ptr().cast())
}

/// The `errno` behind this thread's last call if that gave FLIPKO_SYSTEM, and otherwise 0.
#[unsafe(no_mangle)]
pub extern "C" fn flipko_last_errno() -> i32 {
    if let Last::Told { errno } = LAST.get() { errno } else { 0 }
}

/// The name of a status, such as "no_flips", or "unknown". For an illegal move it is the reason
/// that JSON and Python give. The text lasts for ever.
#[unsafe(no_mangle)]
pub extern "C" fn flipko_status_name(status: flipko_status) -> *const c_char {
    words_of(status).0.as_ptr()
}

/// What a status means, as one line, such as "the move flips no disc". It is the same on every
/// thread, and lacks the details of flipko_last_error(), such as a file's name. It lasts for ever.
#[unsafe(no_mangle)]
pub extern "C" fn flipko_status_text(status: flipko_status) -> *const c_char {
    words_of(status).1.as_ptr()
}

/// The version of the library that is running, in the form of FLIPKO_VERSION. It lasts for ever.
#[unsafe(no_mangle)]
pub extern "C" fn flipko_version() -> *const c_char {
    concat!(env!("CARGO_PKG_VERSION"), "\0").as_ptr().cast()
}

/// The kernels in use: "portable", "avx2", "avx512" or "neon". The text lasts for ever.
#[unsafe(no_mangle)]
pub extern "C" fn flipko_simd() -> *const c_char {
    let is_active = |name: &&CStr| name.to_bytes() == Simd::active().name().as_bytes();
    [c"avx2", c"avx512", c"neon"].into_iter().find(is_active).unwrap_or(c"portable").as_ptr()
}
