//! What is asked of games.

use std::ffi::c_char;

use flipko_corpus::find::{By, Pattern, Query};

use crate::{
    game::flipko_game,
    pointers::{create, free, get, get_mut, string},
    status::{FLIPKO_UNREADABLE, Failure, Outcome, flipko_status, guard},
    values::Codes,
};

/// Which games are wanted. A new one wants all.
pub struct flipko_query(pub(crate) Query);

/// A fact to find games by: a part of either player's name, or its words in any order.
/// Letter case and accents do not matter.
pub const FLIPKO_BY_PLAYER: i32 = 0;
/// A fact to find games by: a part of Black's name.
pub const FLIPKO_BY_BLACK: i32 = 1;
/// A fact to find games by: a part of White's name.
pub const FLIPKO_BY_WHITE: i32 = 2;
/// A fact to find games by: a range that either player's rank or rating is in, such as "5d.." or "2200..2400".
pub const FLIPKO_BY_RANK: i32 = 3;
/// A fact to find games by: the same for Black.
pub const FLIPKO_BY_BLACK_RANK: i32 = 4;
/// A fact to find games by: the same for White.
pub const FLIPKO_BY_WHITE_RANK: i32 = 5;
/// A fact to find games by: a range of dates, such as "2016-03" or "1990..1999".
pub const FLIPKO_BY_DATE: i32 = 6;
/// A fact to find games by: "black", "white" or "draw".
pub const FLIPKO_BY_WINNER: i32 = 7;
/// A fact to find games by: "go" or "reversi".
pub const FLIPKO_BY_KIND: i32 = 8;
/// A fact to find games by: the board, such as "19" or "9x13".
pub const FLIPKO_BY_SIZE: i32 = 9;
/// A fact to find games by: a range of komi.
pub const FLIPKO_BY_KOMI: i32 = 10;
/// A fact to find games by: a range of the number of moves.
pub const FLIPKO_BY_LENGTH: i32 = 11;
/// A fact to find games by: the tournament or match, matched as a name is.
pub const FLIPKO_BY_EVENT: i32 = 12;
/// A fact to find games by: the place or server, matched as a name is.
pub const FLIPKO_BY_PLACE: i32 = 13;

const BY: Codes<By> = Codes(
    "a fact to find games by",
    &[
        (FLIPKO_BY_PLAYER, By::Player),
        (FLIPKO_BY_BLACK, By::Black),
        (FLIPKO_BY_WHITE, By::White),
        (FLIPKO_BY_RANK, By::Rank),
        (FLIPKO_BY_BLACK_RANK, By::BlackRank),
        (FLIPKO_BY_WHITE_RANK, By::WhiteRank),
        (FLIPKO_BY_DATE, By::Date),
        (FLIPKO_BY_WINNER, By::Winner),
        (FLIPKO_BY_KIND, By::Kind),
        (FLIPKO_BY_SIZE, By::Size),
        (FLIPKO_BY_KOMI, By::Komi),
        (FLIPKO_BY_LENGTH, By::Length),
        (FLIPKO_BY_EVENT, By::Event),
        (FLIPKO_BY_PLACE, By::Place),
    ],
);

/// A flag of a pattern: match it only with its top left in a corner.
pub const FLIPKO_MATCH_CORNER: i32 = 1;
/// A flag of a pattern: do not match it turned or mirrored.
pub const FLIPKO_MATCH_FIXED_ORIENTATION: i32 = 2;
/// A flag of a pattern: do not match it with the colours exchanged.
pub const FLIPKO_MATCH_FIXED_COLORS: i32 = 4;

fn flagged(mut pattern: Pattern, flags: i32) -> Outcome<Pattern> {
    let known = FLIPKO_MATCH_CORNER | FLIPKO_MATCH_FIXED_ORIENTATION | FLIPKO_MATCH_FIXED_COLORS;
    if flags & !known != 0 {
        return Err(Failure::invalid(format_args!("{flags} is not a sum of FLIPKO_MATCH_ flags")));
    }
    if flags & FLIPKO_MATCH_CORNER != 0 {
        pattern = pattern.in_corner().map_err(Failure::invalid)?;
    }
    if flags & FLIPKO_MATCH_FIXED_ORIENTATION != 0 {
        pattern = pattern.with_fixed_orientation();
    }
    if flags & FLIPKO_MATCH_FIXED_COLORS != 0 {
        pattern = pattern.with_fixed_colors();
    }
    Ok(pattern)
}

/// A query that wants every game.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn flipko_query_new(out: *mut *mut flipko_query) -> flipko_status {
    guard(|| create(out, || Ok(flipko_query(Query::default()))))
}

/// Frees a query.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn flipko_query_free(query: *mut flipko_query) {
    free(query)
}

/// Adds a condition on a FLIPKO_BY_ fact. A range is "A", "A..B", "A.." or "..B", with its ends. A
/// game must meet every condition, and never meets one on a fact that it does not state.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn flipko_query_require(
    query: *mut flipko_query,
    by: i32,
    text: *const c_char,
) -> flipko_status {
    guard(|| {
        let query = &mut get_mut(query, "query")?.0;
        let text = string(text, "text")?;
        query.require(BY.value(by)?, &text).map_err(Failure::invalid)
    })
}

/// Sets what must stand at some time in the main line: rows of X, O, . for empty and ? for anything.
/// With no `flags` it matches anywhere, in all eight images, and with the colours either way.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn flipko_query_set_pattern(
    query: *mut flipko_query,
    text: *const c_char,
    flags: i32,
) -> flipko_status {
    guard(|| {
        let query = &mut get_mut(query, "query")?.0;
        let text = string(text, "text")?;
        let unreadable = |error| Failure::new(FLIPKO_UNREADABLE, format_args!("pattern: {error}"));
        query.pattern = Some(flagged(Pattern::parse(&text).map_err(unreadable)?, flags)?);
        Ok(())
    })
}

/// Sets the pattern to the whole board of `game`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn flipko_query_set_position(
    query: *mut flipko_query,
    game: *const flipko_game,
    flags: i32,
) -> flipko_status {
    guard(|| {
        let query = &mut get_mut(query, "query")?.0;
        let game = get(game, "game")?.game();
        query.pattern = Some(flagged(Pattern::of_position(&game.position()), flags)?);
        Ok(())
    })
}
