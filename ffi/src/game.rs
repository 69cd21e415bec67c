//! Games of either kind.

use std::{ffi::c_char, mem, ptr};

use flipko_core::{Color, Game, IllegalMove, Out, Position, go, internal::memory, reversi};

use crate::{
    interrupt::guard_long,
    pointers::{Buffer, array, create, free, get, get_mut, offer, place, string},
    rng::flipko_rng,
    rules::{self, flipko_rules},
    sized::{report, sized},
    status::{FLIPKO_END, Failure, Outcome, flipko_status, guard},
    values::{self, COLOR, KIND, SYMMETRY, action, count, move_of, replayed},
};

/// The word of a game that holds the player to move.
pub const FLIPKO_WORD_TURN: usize = 0;
/// The word of a game that is 1 if it has ended, and otherwise 0.
pub const FLIPKO_WORD_IS_OVER: usize = 1;
/// The word of a game that holds the number of moves so far, passes included.
pub const FLIPKO_WORD_MOVE_COUNT: usize = 2;

/// A game of Go or Reversi, with its rules and its history. It starts with words that every call
/// keeps up to date, so that a language in which calls are slow can read them without one, as
/// `((const int64_t *)game)[FLIPKO_WORD_IS_OVER]`. They must not be written.
// cbindgen does not look into `cfg_attr`, and so leaves the struct opaque.
#[cfg_attr(true, repr(C))]
#[derive(Clone)]
pub struct flipko_game {
    words: [i64; 3],
    game: Game,
}

impl flipko_game {
    pub(crate) fn new(game: Game) -> flipko_game {
        flipko_game { words: words_of(&game), game }
    }

    #[inline]
    pub(crate) fn game(&self) -> &Game {
        &self.game
    }
}

#[inline]
fn words_of(game: &Game) -> [i64; 3] {
    let mut words = [0; 3];
    words[FLIPKO_WORD_TURN] = COLOR.code(game.turn()).into();
    words[FLIPKO_WORD_IS_OVER] = game.is_over().into();
    words[FLIPKO_WORD_MOVE_COUNT] = game.move_count() as i64;
    words
}

/// [`guard`] for a call that changes a game. There is no other way to change one, so its words are
/// never stale, even after a replay that fails half way.
#[inline]
pub(crate) unsafe fn change(
    game: *mut flipko_game,
    body: impl FnOnce(&mut Game) -> Outcome,
) -> flipko_status {
    guard(|| {
        // SAFETY: the caller's promise.
        let flipko_game { words, game } = unsafe { get_mut(game, "game")? };
        let outcome = body(game);
        *words = words_of(game);
        outcome
    })
}

/// The games of an array of handles.
pub(crate) unsafe fn games<'a>(
    handles: *const *const flipko_game,
    len: usize,
) -> Outcome<Vec<&'a Game>> {
    let mut games = memory::with_capacity(len)?;
    // SAFETY: the caller's promise, which covers each handle.
    unsafe {
        for &handle in array(handles, len, "the games")? {
            games.push(get(handle, "one of the games")?.game());
        }
    }
    Ok(games)
}

/// The state of a game or of a position. What does not apply is 0.
#[repr(C)]
#[derive(Clone, Copy, Default)]
pub struct flipko_state {
    /// The sizeof this struct.
    pub struct_size: u32,
    /// FLIPKO_GO or FLIPKO_REVERSI.
    pub kind: i32,
    /// The columns.
    pub width: i32,
    /// The rows.
    pub height: i32,
    /// The player to move.
    pub turn: i32,
    /// 1 if the game has ended. A Go position does not know.
    pub is_over: i32,
    /// The point that simple ko bars to the player to move, or -1.
    pub ko: i32,
    /// The number of handicap stones.
    pub handicap: i32,
    /// Go: the stones that Black has taken, White's suicides included.
    pub captured_by_black: u32,
    /// Go: the stones that White has taken.
    pub captured_by_white: u32,
    /// The moves so far, passes included.
    pub move_count: u64,
    /// A hash of the position, the same on every machine and in every release.
    pub hash: u64,
    /// The stones of a declared handicap that Black has yet to place.
    pub handicap_left: i32,
    /// 0.
    pub reserved: u32,
}

sized!(flipko_state: hash, reserved);

impl From<&Position> for flipko_state {
    fn from(position: &Position) -> flipko_state {
        let size = position.size();
        let (ko, is_over) = match position {
            Position::Go(position) => (position.ko(), false),
            Position::Reversi(position) => (None, position.is_over()),
        };
        flipko_state {
            kind: KIND.code(position.kind()),
            width: size.width() as i32,
            height: size.height() as i32,
            turn: COLOR.code(position.turn()),
            is_over: is_over.into(),
            ko: ko.map_or(-1, |point| action(size, point)),
            hash: position.hash(),
            ..flipko_state::default()
        }
    }
}

impl From<&Game> for flipko_state {
    fn from(game: &Game) -> flipko_state {
        let mut state = flipko_state::from(&game.position());
        state.is_over = game.is_over().into();
        state.move_count = game.move_count() as u64;
        if let Game::Go(game) = game {
            state.handicap = game.handicap() as i32;
            state.handicap_left = game.handicap_left() as i32;
            [state.captured_by_black, state.captured_by_white] =
                Color::BOTH.map(|color| game.prisoners(color));
        }
        state
    }
}

/// A game of Go on an empty board, with sides from 1 to 25. Null `rules` are "chinese".
#[unsafe(no_mangle)]
pub unsafe extern "C" fn flipko_game_new_go(
    width: i32,
    height: i32,
    rules: *const flipko_rules,
    out: *mut *mut flipko_game,
) -> flipko_status {
    guard(|| {
        let rules = rules::read(rules)?.unwrap_or_default();
        create(out, || {
            Ok(flipko_game::new(go::Game::new(values::size(width, height)?, rules).into()))
        })
    })
}

/// A game of Reversi with a side of 4, 6 or 8, and `turn` to move. It starts from the `len` points
/// of `board`, or from the usual four discs if `len` is 0.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn flipko_game_new_reversi(
    side: i32,
    board: *const i8,
    len: usize,
    turn: i32,
    out: *mut *mut flipko_game,
) -> flipko_status {
    guard(|| {
        let board = array(board, len, "board")?;
        let size = values::size(side, side)?;
        let mut start = reversi::Position::new(size)?;
        if len != 0 && len != size.area() {
            return Err(Failure::invalid(format!("a {size} board does not have {len} points")));
        }
        start.setup(&size.points().zip(values::contents(board)?).collect::<Vec<_>>())?;
        let game = reversi::Game::new(start.with_turn(COLOR.value(turn)?));
        create(out, || Ok(flipko_game::new(game.into())))
    })
}

/// An independent copy of a game.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn flipko_game_clone(
    game: *const flipko_game,
    out: *mut *mut flipko_game,
) -> flipko_status {
    guard(|| create(out, || Ok(get(game, "game")?.clone())))
}

/// Frees a game.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn flipko_game_free(game: *mut flipko_game) {
    free(game)
}

/// Frees the game in `*game`, and leaves null there. That is one step for a garbage collector,
/// whose finalizers can still reach the variable afterwards. `game` may be null.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn flipko_game_release(game: *mut *mut flipko_game) {
    if let Ok(game) = get_mut(game, "game") {
        free(mem::replace(game, ptr::null_mut()))
    }
}

/// Gives 1 if the same things were done to both games under the same rules, and otherwise 0.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn flipko_game_equal(
    game: *const flipko_game,
    other: *const flipko_game,
    out: *mut i32,
) -> flipko_status {
    guard(|| {
        let game = get(game, "game")?.game();
        let other = get(other, "other")?.game();
        let out = place(out, "out")?;
        out.write((game == other).into());
        Ok(())
    })
}

/// The turn, the hash and so on.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn flipko_game_state(
    game: *const flipko_game,
    out: *mut flipko_state,
) -> flipko_status {
    guard(|| report(out, get(game, "game")?.game().into()))
}

/// The board.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn flipko_game_board(
    game: *const flipko_game,
    out: *mut i8,
    capacity: usize,
    needed: *mut usize,
) -> flipko_status {
    guard(|| {
        let game = get(game, "game")?.game();
        let out = Buffer::new(out, capacity, needed)?;
        let out = Out::Room(out.room(game.size().area())?);
        match game {
            Game::Go(game) => game.position().write_board(out),
            Game::Reversi(game) => game.position().write_board(out),
        }
        Ok(())
    })
}

/// Plays a move for the player to move. In Reversi a forced pass is played like any other move.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn flipko_game_play(game: *mut flipko_game, action: i32) -> flipko_status {
    change(game, |game| Ok(game.play(move_of(game.size(), action))?))
}

/// Plays a move for `color`: in Go whoever was to move, and in Reversi also if the opponent must
/// pass, which is then played first.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn flipko_game_play_as(
    game: *mut flipko_game,
    color: i32,
    action: i32,
) -> flipko_status {
    change(game, |game| Ok(game.play_as(COLOR.value(color)?, move_of(game.size(), action))?))
}

/// Plays `len` moves in turn. If one is refused, those before it stand. `played`, which may be
/// null, receives their number.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn flipko_game_replay(
    game: *mut flipko_game,
    actions: *const i32,
    len: usize,
    played: *mut usize,
) -> flipko_status {
    change(game, |game| {
        let actions = array(actions, len, "actions")?;
        let size = game.size();
        let result = game.replay(actions.iter().map(|&action| move_of(size, action)));
        replayed(result, len, played)
    })
}

/// Takes back the last move, with any setup, resumption, marks or end since, or gives FLIPKO_END.
/// `out`, which may be null, receives the move.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn flipko_game_undo(game: *mut flipko_game, out: *mut i32) -> flipko_status {
    change(game, |game| {
        let mv = game.undo().ok_or_else(|| Failure::new(FLIPKO_END, "there is no move to undo"))?;
        offer(out, action(game.size(), mv));
        Ok(())
    })
}

/// The moves so far, two numbers for each: its colour and its action.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn flipko_game_moves(
    game: *const flipko_game,
    out: *mut i32,
    capacity: usize,
    needed: *mut usize,
) -> flipko_status {
    guard(|| {
        let game = get(game, "game")?.game();
        let out = Buffer::new(out, capacity, needed)?;
        out.fill(values::colored_moves(game.size(), game.moves()))
    })
}

/// The colour and the action of the last move, or FLIPKO_END. Either pointer may be null.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn flipko_game_last_move(
    game: *const flipko_game,
    color: *mut i32,
    out: *mut i32,
) -> flipko_status {
    guard(|| {
        let game = get(game, "game")?.game();
        let none = || Failure::new(FLIPKO_END, "no move has been played");
        let (mover, mv) = game.last_move().ok_or_else(none)?;
        offer(color, COLOR.code(mover));
        offer(out, action(game.size(), mv));
        Ok(())
    })
}

/// The actions of the stones that the last move took off the board, or of the discs that it turned
/// over.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn flipko_game_last_taken(
    game: *const flipko_game,
    out: *mut i32,
    capacity: usize,
    needed: *mut usize,
) -> flipko_status {
    guard(|| {
        let game = get(game, "game")?.game();
        let out = Buffer::new(out, capacity, needed)?;
        out.fill(game.last_taken().into_iter().map(|point| action(game.size(), point)))
    })
}

/// The legal actions, in rising order; none once the game is over.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn flipko_game_legal_moves(
    game: *const flipko_game,
    out: *mut i32,
    capacity: usize,
    needed: *mut usize,
) -> flipko_status {
    guard(|| {
        let game = get(game, "game")?.game();
        let out = Buffer::new(out, capacity, needed)?;
        out.fill(game.legal_moves().into_iter().map(|mv| action(game.size(), mv)))
    })
}

/// For each action, the pass included, 1 if it is legal and otherwise 0.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn flipko_game_legal_mask(
    game: *const flipko_game,
    out: *mut u8,
    capacity: usize,
    needed: *mut usize,
) -> flipko_status {
    guard(|| {
        let game = get(game, "game")?.game();
        let out = Buffer::new(out, capacity, needed)?;
        Ok(game.legal_mask(out.take(game.size().area() + 1)?)?)
    })
}

/// Draws a legal move, without playing it. Go leaves out the mover's own one-point eyes, and
/// passes only when nothing else is left.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn flipko_game_random_move(
    game: *const flipko_game,
    rng: *mut flipko_rng,
    out: *mut i32,
) -> flipko_status {
    guard(|| {
        let game = get(game, "game")?.game();
        let rng = &mut get_mut(rng, "rng")?.0;
        let out = place(out, "out")?;
        out.write(action(game.size(), game.random_move(rng).ok_or(IllegalMove::GameOver)?));
        Ok(())
    })
}

/// Reads a move as players write it: "D4" in Go, "f5" in Reversi, or "pass".
#[unsafe(no_mangle)]
pub unsafe extern "C" fn flipko_game_parse_move(
    game: *const flipko_game,
    text: *const c_char,
    out: *mut i32,
) -> flipko_status {
    guard(|| {
        let game = get(game, "game")?.game();
        let text = string(text, "text")?;
        let out = place(out, "out")?;
        out.write(action(game.size(), game.kind().parse_move(game.size(), &text)?));
        Ok(())
    })
}

/// Writes a move as players do. 5 bytes are always enough.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn flipko_game_format_move(
    game: *const flipko_game,
    action: i32,
    out: *mut c_char,
    capacity: usize,
    needed: *mut usize,
) -> flipko_status {
    guard(|| {
        let game = get(game, "game")?.game();
        let out = Buffer::new(out, capacity, needed)?;
        out.text(game.kind().format_move(game.size(), values::move_on(game.size(), action)?))
    })
}

/// The same game, history included, on a board turned or mirrored by `symmetry`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn flipko_game_transformed(
    game: *const flipko_game,
    symmetry: i32,
    out: *mut *mut flipko_game,
) -> flipko_status {
    guard(|| {
        create(out, || {
            Ok(flipko_game::new(get(game, "game")?.game().transformed(SYMMETRY.value(symmetry)?)))
        })
    })
}

/// The action that `action` becomes in flipko_game_transformed.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn flipko_game_transform_move(
    game: *const flipko_game,
    symmetry: i32,
    action: i32,
    out: *mut i32,
) -> flipko_status {
    guard(|| {
        let game = get(game, "game")?.game();
        let out = place(out, "out")?;
        let size = game.size();
        let symmetry = SYMMETRY.value(symmetry)?;
        out.write(values::action(
            symmetry.size(size),
            symmetry.transform(size, values::move_on(size, action)?),
        ));
        Ok(())
    })
}

/// The symmetry that leads to the canonical form: the one position that stands for all eight
/// images of this one.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn flipko_game_canonical(
    game: *const flipko_game,
    out: *mut i32,
) -> flipko_status {
    guard(|| {
        let game = get(game, "game")?.game();
        let out = place(out, "out")?;
        out.write(SYMMETRY.code(game.position().canonical_symmetry()));
        Ok(())
    })
}

/// Counts the leaves of the move tree, `depth` moves down. A pass is a move, and a finished game
/// is a leaf. `threads` may be FLIPKO_ALL_CORES.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn flipko_game_perft(
    game: *const flipko_game,
    depth: i32,
    threads: i32,
    out: *mut u64,
) -> flipko_status {
    guard_long(|| {
        let game = get(game, "game")?.game();
        let out = place(out, "out")?;
        out.write(game.perft(count(depth, "depth")?, values::threads(threads)?)?);
        Ok(())
    })
}

/// The game with its history, as bytes that every later release loads.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn flipko_game_save(
    game: *const flipko_game,
    out: *mut u8,
    capacity: usize,
    needed: *mut usize,
) -> flipko_status {
    guard(|| {
        let game = get(game, "game")?.game();
        let out = Buffer::new(out, capacity, needed)?;
        out.fill(game.save())
    })
}

/// The game that flipko_game_save wrote as these `len` bytes.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn flipko_game_load(
    bytes: *const u8,
    len: usize,
    out: *mut *mut flipko_game,
) -> flipko_status {
    guard(|| create(out, || Ok(flipko_game::new(Game::load(array(bytes, len, "bytes")?)?))))
}
