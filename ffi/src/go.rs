//! What only games of Go can do.

use flipko_core::{Error, Game, Kind, Size, go};

use crate::{
    game::{change, flipko_game},
    pointers::{Buffer, array, get},
    rules::flipko_rules,
    sized::report,
    status::{Failure, Outcome, flipko_status, guard},
    values::{COLOR, contents, count, point_on, points},
};

pub(crate) unsafe fn as_go<'a>(game: *const flipko_game) -> Outcome<&'a go::Game> {
    // SAFETY: the caller's promise.
    if let Game::Go(game) = unsafe { get(game, "game")?.game() } {
        Ok(game)
    } else {
        Err(Failure::not_go())
    }
}

/// [`change`] for a game of Go.
pub(crate) unsafe fn change_go(
    game: *mut flipko_game,
    body: impl FnOnce(&mut go::Game) -> Outcome,
) -> flipko_status {
    let if_go = |game: &mut Game| match game {
        Game::Go(game) => body(game),
        Game::Reversi(_) => Err(Failure::not_go()),
    };
    // SAFETY: the caller's promise.
    unsafe { change(game, if_go) }
}

/// Go: the rules.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn flipko_game_rules(
    game: *const flipko_game,
    out: *mut flipko_rules,
) -> flipko_status {
    guard(|| report(out, as_go(game)?.rules().into()))
}

/// Go: gives the turn to `color`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn flipko_game_set_turn(game: *mut flipko_game, color: i32) -> flipko_status {
    change_go(game, |game| {
        game.set_turn(COLOR.value(color)?);
        Ok(())
    })
}

/// Go: puts `colors[i]`, which may be FLIPKO_EMPTY, on `actions[i]` for each of `len` points,
/// without capturing. Earlier boards then no longer count as repetitions.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn flipko_game_setup(
    game: *mut flipko_game,
    actions: *const i32,
    colors: *const i8,
    len: usize,
) -> flipko_status {
    change_go(game, |game| {
        let actions = array(actions, len, "actions")?;
        let colors = array(colors, len, "colors")?;
        let changes = points(game.position().size(), actions)?.into_iter().zip(contents(colors)?);
        Ok(game.setup(&changes.collect::<Vec<_>>())?)
    })
}

/// Go: places 2 to 9 handicap stones on an empty board, as GTP does. White is then to move.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn flipko_game_fixed_handicap(
    game: *mut flipko_game,
    stones: i32,
) -> flipko_status {
    change_go(game, |game| Ok(game.fixed_handicap(count(stones, "stones")?)?))
}

/// Go: places `len` handicap stones, two or more, on an empty board. White is then to move.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn flipko_game_free_handicap(
    game: *mut flipko_game,
    actions: *const i32,
    len: usize,
) -> flipko_status {
    change_go(game, |game| {
        let actions = array(actions, len, "actions")?;
        Ok(game.free_handicap(&points(game.position().size(), actions)?)?)
    })
}

/// Go: gives Black a handicap of two or more `stones` to place one at a time. Black's next moves
/// are those stones, and White moves after the last. Nothing may have been done to the game yet.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn flipko_game_declare_handicap(
    game: *mut flipko_game,
    stones: i32,
) -> flipko_status {
    change_go(game, |game| Ok(game.declare_handicap(count(stones, "stones")?)?))
}

/// Go: a board with 1 on the stones of the chain at `action`, 2 on its liberties, and otherwise 0.
/// An empty point is FLIPKO_INVALID_ARGUMENT.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn flipko_game_chain(
    game: *const flipko_game,
    action: i32,
    out: *mut i8,
    capacity: usize,
    needed: *mut usize,
) -> flipko_status {
    guard(|| {
        let position = as_go(game)?.position();
        let out = Buffer::new(out, capacity, needed)?;
        let size = position.size();
        let point = point_on(size, action)?;
        let chain = position
            .chain(point)
            .ok_or_else(|| Error::NoStone(Kind::Go.format_move(size, point.into())))?;
        out.fill(marks(size, chain.stones, chain.liberties))
    })
}

/// Go: for each point, the number of liberties of its chain, or 0 if it is empty.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn flipko_game_liberties(
    game: *const flipko_game,
    out: *mut i32,
    capacity: usize,
    needed: *mut usize,
) -> flipko_status {
    guard(|| {
        let position = as_go(game)?.position();
        let out = Buffer::new(out, capacity, needed)?;
        Ok(position.liberties(out.take(position.size().area())?)?)
    })
}

/// Go: a board with 1 on the stones that a ladder captures, whoever is to move: chains with one
/// liberty that cannot escape though they move first, and chains with two that can be caught.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn flipko_game_ladders(
    game: *const flipko_game,
    out: *mut i8,
    capacity: usize,
    needed: *mut usize,
) -> flipko_status {
    guard(|| {
        let position = as_go(game)?.position();
        let out = Buffer::new(out, capacity, needed)?;
        let size = position.size();
        out.fill(marks(size, position.ladders(), go::PointSet::none(size)))
    })
}

/// Go: a board with 1 on the stones of `color` that live even if it always passes (Benson), 2 on
/// the territory that goes with them, and otherwise 0.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn flipko_game_pass_alive(
    game: *const flipko_game,
    color: i32,
    out: *mut i8,
    capacity: usize,
    needed: *mut usize,
) -> flipko_status {
    guard(|| {
        let position = as_go(game)?.position();
        let out = Buffer::new(out, capacity, needed)?;
        let life = position.pass_alive(COLOR.value(color)?);
        out.fill(marks(position.size(), life.stones, life.territory))
    })
}

/// A board with 1 on the `first` points and 2 on the `second`.
fn marks(size: Size, first: go::PointSet, second: go::PointSet) -> impl Iterator<Item = i8> {
    size.points()
        .map(move |point| i8::from(first.contains(point)) + 2 * i8::from(second.contains(point)))
}
