//! Counting games.

use flipko_core::{
    Color, Game, Point, Settlement, Size, Tally,
    go::{self, DeadFrom},
};

use crate::{
    game::flipko_game,
    go::as_go,
    pointers::{Buffer, array, get, room},
    sized::{declared_size, report, sized},
    status::{FLIPKO_WRONG_KIND, Failure, Outcome, flipko_status, guard},
    values::{Codes, FLAG, action, colored_moves, points, sign},
};

/// Where dead stones come from: the caller, or the marks on the game.
pub const FLIPKO_DEAD_FROM_MARKS: i32 = 0;
/// Where dead stones come from: rules that take none off, which are Tromp-Taylor's and Reversi's.
pub const FLIPKO_DEAD_FROM_RULES: i32 = 1;
/// Where dead stones come from: the estimate.
pub const FLIPKO_DEAD_FROM_ESTIMATE: i32 = 2;
/// Where dead stones come from: they lie in the opponent's pass-alive territory.
pub const FLIPKO_DEAD_FROM_PASS_ALIVE: i32 = 3;

const DEAD_FROM: Codes<DeadFrom> = Codes(
    "a source of dead stones",
    &[
        (FLIPKO_DEAD_FROM_MARKS, DeadFrom::Marks),
        (FLIPKO_DEAD_FROM_RULES, DeadFrom::Rules),
        (FLIPKO_DEAD_FROM_ESTIMATE, DeadFrom::Estimate),
        (FLIPKO_DEAD_FROM_PASS_ALIVE, DeadFrom::PassAlive),
    ],
);

/// One player's points. An item that the rules do not count is 0.
#[repr(C)]
#[derive(Clone, Copy, Default)]
pub struct flipko_tally {
    /// The sizeof this struct.
    pub struct_size: u32,
    /// Living stones under area scoring, or discs.
    pub stones: u32,
    /// Surrounded points, or in Reversi the empty squares awarded.
    pub territory: u32,
    /// The opponent's captured and dead stones under territory scoring, with any pass stones.
    pub prisoners: u32,
    /// White's points for a handicap.
    pub compensation: u32,
    /// 0.
    pub reserved: u32,
    /// White's komi.
    pub komi: f64,
    /// The sum of the items above.
    pub total: f64,
    /// Surrounded points that territory scoring leaves out because they are in seki.
    pub eyes_in_seki: u32,
    /// Those that it leaves out because they will have to be filled.
    pub false_eyes: u32,
}

sized!(flipko_tally: total, false_eyes);

impl From<Tally> for flipko_tally {
    fn from(tally: Tally) -> flipko_tally {
        let Tally { stones, territory, prisoners, compensation, komi, .. } = tally;
        flipko_tally {
            stones,
            territory,
            prisoners,
            compensation,
            komi,
            total: tally.total(),
            eyes_in_seki: tally.eyes_in_seki,
            false_eyes: tally.false_eyes,
            ..Default::default()
        }
    }
}

/// Fills both tallies or neither.
unsafe fn report_both(places: [*mut flipko_tally; 2], tallies: [flipko_tally; 2]) -> Outcome {
    // SAFETY: the caller's promise.
    unsafe {
        declared_size(places[1], "white")?;
        report(places[0], tallies[0])?;
        report(places[1], tallies[1])
    }
}

/// What a count finds besides the tallies.
#[repr(C)]
#[derive(Clone, Copy, Default)]
pub struct flipko_count {
    /// The sizeof this struct.
    pub struct_size: u32,
    /// A FLIPKO_DEAD_FROM_ value.
    pub dead_from: i32,
    /// Black's lead, komi included. In anti-Othello it is for the fewer discs.
    pub margin: f64,
    /// The number of dead stones.
    pub dead_count: u64,
    /// The number of moves that were played before the count.
    pub added_count: u64,
    /// 0 if the estimate decided, and found stones in doubt or the board unfinished. Otherwise 1.
    pub is_sure: i32,
    /// Always 0.
    pub reserved: i32,
}

sized!(flipko_count: reserved);

/// The dead stones that C named; none for null.
pub(crate) unsafe fn named_dead(
    size: Size,
    dead: *const i32,
    len: usize,
) -> Outcome<Option<Vec<Point>>> {
    // SAFETY: the caller's promise.
    let actions = unsafe { array(dead, len, "dead")? };
    (!dead.is_null()).then(|| points(size, actions)).transpose()
}

unsafe fn score_of(game: &go::Game, dead: *const i32, len: usize) -> Outcome<go::Score> {
    // SAFETY: the caller's promise.
    Ok(match unsafe { named_dead(game.position().size(), dead, len)? } {
        Some(dead) => game.score(&dead)?,
        None => game.settle(),
    })
}

/// Counts a game of either kind. In Go the dead stones are the first of these that applies: those
/// that are marked; none under Tromp-Taylor rules; the estimate's, once a game under territory
/// scoring or from a record has ended; those in the opponent's pass-alive territory. In Reversi the
/// empty squares of a finished game go to the winner. `dead` receives the actions of the dead
/// stones. Where the estimate decides and two passes did not end the game, its ending is played out
/// before the count, and `added` receives those moves, two numbers for each: its colour and its
/// action. Each array gets as many numbers as fit in its capacity, which may be 0.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn flipko_game_settle(
    game: *const flipko_game,
    out: *mut flipko_count,
    black: *mut flipko_tally,
    white: *mut flipko_tally,
    dead: *mut i32,
    dead_capacity: usize,
    added: *mut i32,
    added_capacity: usize,
) -> flipko_status {
    guard(|| {
        let game = get(game, "game")?.game();
        let places = room(dead, dead_capacity, "dead")?;
        let move_places = room(added, added_capacity, "added")?;
        declared_size(out, "out")?;
        let count = game.settle();
        report_both([black, white], Color::BOTH.map(|color| count.tally(color).into()))?;

        let (stones, dead_from, moves) = match &count {
            Settlement::Go(score) => (score.dead, score.dead_from, &score.added[..]),
            Settlement::Reversi(..) => (go::PointSet::none(game.size()), DeadFrom::Rules, &[][..]),
        };
        for (place, point) in places.iter_mut().zip(stones.iter()) {
            place.write(action(game.size(), point));
        }
        let numbers = colored_moves(game.size(), moves.iter().copied());
        for (place, number) in move_places.iter_mut().zip(numbers) {
            place.write(number);
        }
        let found = flipko_count {
            struct_size: 0,
            dead_from: DEAD_FROM.code(dead_from),
            margin: count.margin(),
            dead_count: stones.len() as u64,
            added_count: moves.len() as u64,
            is_sure: count.as_go().is_none_or(go::Score::is_sure).into(),
            reserved: 0,
        };
        report(out, found)
    })
}

/// Go: counts the board with exactly the chains of the `len` stones in `dead` taken off. If `dead`
/// is null, the dead stones are those of flipko_game_settle.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn flipko_game_score_go(
    game: *const flipko_game,
    dead: *const i32,
    len: usize,
    black: *mut flipko_tally,
    white: *mut flipko_tally,
) -> flipko_status {
    guard(|| {
        let score = score_of(as_go(game)?, dead, len)?;
        report_both([black, white], [score.black.into(), score.white.into()])
    })
}

/// Go: a board with the owner of each point, as flipko_game_score_go counts it.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn flipko_game_owners(
    game: *const flipko_game,
    dead: *const i32,
    len: usize,
    out: *mut i8,
    capacity: usize,
    needed: *mut usize,
) -> flipko_status {
    guard(|| {
        let game = as_go(game)?;
        let out = Buffer::new(out, capacity, needed)?;
        let size = game.position().size();
        let score = score_of(game, dead, len)?;
        out.fill(size.points().map(|point| sign(score.owner(point))))
    })
}

/// Reversi: counts the discs. If `with_empties` is 1, the empty squares go to the winner, and are
/// shared in a draw.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn flipko_game_score_reversi(
    game: *const flipko_game,
    with_empties: i32,
    black: *mut flipko_tally,
    white: *mut flipko_tally,
) -> flipko_status {
    guard(|| {
        let game = get(game, "game")?.game();
        let Game::Reversi(game) = game else {
            return Err(Failure::new(FLIPKO_WRONG_KIND, "this is only for games of Reversi"));
        };
        let with_empties = FLAG.value(with_empties)?;
        let tallies = Color::BOTH.map(|color| game.position().tally(color, with_empties).into());
        report_both([black, white], tallies)
    })
}
