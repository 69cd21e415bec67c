//! How a game ends: its marks, its result, and what the players can do about them.

use flipko_core::{Ending, Verdict, go::Komi};

use crate::{
    game::{change, flipko_game},
    go::{as_go, change_go},
    pointers::{Buffer, get, offer},
    score::named_dead,
    sized::{report, sized},
    status::{Failure, Outcome, flipko_status, guard},
    values::{COLOR, Codes, action, sign},
};

/// How a game ended: it has not, or its record has no result that can be understood.
pub const FLIPKO_ENDING_UNKNOWN: i32 = 0;
/// How a game ended: it was counted, and one side was ahead.
pub const FLIPKO_ENDING_MARGIN: i32 = 1;
/// How a game ended: the loser resigned.
pub const FLIPKO_ENDING_RESIGNATION: i32 = 2;
/// How a game ended: the loser ran out of time.
pub const FLIPKO_ENDING_TIME: i32 = 3;
/// How a game ended: the loser forfeited, or made an illegal move.
pub const FLIPKO_ENDING_FORFEIT: i32 = 4;
/// How a game ended: the record names the winner, and no more.
pub const FLIPKO_ENDING_WIN: i32 = 5;
/// How a game ended: it was drawn.
pub const FLIPKO_ENDING_DRAW: i32 = 6;
/// How a game ended: it has no result, or was suspended.
pub const FLIPKO_ENDING_VOID: i32 = 7;

const ENDING: Codes<Option<Ending>> = Codes(
    "an ending",
    &[
        (FLIPKO_ENDING_UNKNOWN, None),
        (FLIPKO_ENDING_MARGIN, Some(Ending::Margin)),
        (FLIPKO_ENDING_RESIGNATION, Some(Ending::Resignation)),
        (FLIPKO_ENDING_TIME, Some(Ending::Time)),
        (FLIPKO_ENDING_FORFEIT, Some(Ending::Forfeit)),
        (FLIPKO_ENDING_WIN, Some(Ending::Win)),
        (FLIPKO_ENDING_DRAW, Some(Ending::Draw)),
        (FLIPKO_ENDING_VOID, Some(Ending::Void)),
    ],
);

/// The result of a game.
#[repr(C)]
#[derive(Clone, Copy, Default)]
pub struct flipko_verdict {
    /// The sizeof this struct.
    pub struct_size: u32,
    /// One of the FLIPKO_ENDING_ values.
    pub ending: i32,
    /// The winner, or FLIPKO_EMPTY.
    pub winner: i32,
    /// 1 if the game was counted or drawn.
    pub has_margin: i32,
    /// Black's count minus White's.
    pub margin: f64,
}

sized!(flipko_verdict: margin);

impl From<Option<Verdict>> for flipko_verdict {
    fn from(verdict: Option<Verdict>) -> flipko_verdict {
        let margin = verdict.and_then(|verdict| verdict.margin);
        flipko_verdict {
            struct_size: 0,
            ending: ENDING.code(verdict.map(|verdict| verdict.ending)),
            winner: sign(verdict.and_then(|verdict| verdict.winner)).into(),
            has_margin: margin.is_some().into(),
            margin: margin.unwrap_or(0.0),
        }
    }
}

/// The ending of a loss.
pub(crate) fn way_to_lose(ending: i32) -> Outcome<Ending> {
    ENDING.value(ending)?.ok_or_else(|| Failure::invalid("a loss needs an ending"))
}

/// The result; its ending is FLIPKO_ENDING_UNKNOWN until the game is over. A game that was played
/// to its end has the result of flipko_game_settle.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn flipko_game_verdict(
    game: *const flipko_game,
    out: *mut flipko_verdict,
) -> flipko_status {
    guard(|| report(out, get(game, "game")?.game().verdict().into()))
}

/// Ends the game with a loss for the colour `loser`. `ending` is FLIPKO_ENDING_RESIGNATION,
/// FLIPKO_ENDING_TIME or FLIPKO_ENDING_FORFEIT. A game that has ended is FLIPKO_GAME_OVER, unless
/// two passes in Go ended it: its players have yet to agree on the count.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn flipko_game_end_by_loss(
    game: *mut flipko_game,
    loser: i32,
    ending: i32,
) -> flipko_status {
    change(game, |game| Ok(game.end(Verdict::loss(COLOR.value(loser)?, way_to_lose(ending)?)?)?))
}

/// Ends the game in a draw, when flipko_game_end_by_loss could end it.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn flipko_game_end_by_draw(game: *mut flipko_game) -> flipko_status {
    change(game, |game| Ok(game.end(Verdict::DRAW)?))
}

/// Ends the game with no result, when flipko_game_end_by_loss could end it.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn flipko_game_end_without_result(game: *mut flipko_game) -> flipko_status {
    change(game, |game| Ok(game.end(Verdict::VOID)?))
}

/// Lets play go on, however the game has ended, and removes its marks. A game of Reversi in which
/// nobody has a move stays over.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn flipko_game_resume(game: *mut flipko_game) -> flipko_status {
    change(game, |game| {
        game.resume();
        Ok(())
    })
}

/// Go: marks the chains of the `len` stones in `dead` as dead, and all others as alive. A null
/// `dead` removes the marks, as a move, a setup, undo and resumption do.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn flipko_game_set_dead(
    game: *mut flipko_game,
    dead: *const i32,
    len: usize,
) -> flipko_status {
    change_go(game, |game| {
        let dead = named_dead(game.position().size(), dead, len)?;
        Ok(game.set_dead(dead.as_deref())?)
    })
}

/// Go: the actions of the stones that are marked dead. `is_marked`, which may be null, gets 0 if
/// the game has no marks.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn flipko_game_dead(
    game: *const flipko_game,
    out: *mut i32,
    capacity: usize,
    needed: *mut usize,
    is_marked: *mut i32,
) -> flipko_status {
    guard(|| {
        let game = as_go(game)?;
        let out = Buffer::new(out, capacity, needed)?;
        let stones = game.dead().into_iter().flat_map(|dead| dead.iter());
        out.fill(stones.map(|point| action(game.position().size(), point)))?;
        offer(is_marked, game.dead().is_some().into());
        Ok(())
    })
}

/// Go: sets the komi, at any time. A handicap that is placed later does not change it.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn flipko_game_set_komi(
    game: *mut flipko_game,
    points: f64,
) -> flipko_status {
    change_go(game, |game| {
        game.set_komi(Komi::new(points)?);
        Ok(())
    })
}
