//! Counting games.

use flipko_core::{Game, go};

use crate::{
    game::flipko_game,
    go::as_go,
    pointers::{Buffer, array, get},
    sized::{declared_size, report, sized},
    status::{FLIPKO_WRONG_KIND, Failure, Outcome, flipko_status, guard},
    values::{FLAG, points, sign},
};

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
    /// The opponent's captured and dead stones, under territory scoring.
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

impl From<go::Tally> for flipko_tally {
    fn from(tally: go::Tally) -> flipko_tally {
        let go::Tally { stones, territory, prisoners, compensation, komi, .. } = tally;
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

/// Go: counts the board once the `len` stones in `dead` are taken off. One stone marks its whole
/// chain.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn flipko_game_score_go(
    game: *const flipko_game,
    dead: *const i32,
    len: usize,
    black: *mut flipko_tally,
    white: *mut flipko_tally,
) -> flipko_status {
    guard(|| {
        let game = as_go(game)?;
        let dead = array(dead, len, "dead")?;
        let score = game.score(&points(game.position().size(), dead)?)?;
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
        let dead = array(dead, len, "dead")?;
        let out = Buffer::new(out, capacity, needed)?;
        let size = game.position().size();
        let score = game.score(&points(size, dead)?)?;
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
        let game = &get(game, "game")?.0;
        let Game::Reversi(game) = game else {
            return Err(Failure::new(FLIPKO_WRONG_KIND, "this is only for games of Reversi"));
        };
        let discs = game.position().score();
        let score = if FLAG.value(with_empties)? { discs.with_empties() } else { discs };
        let tallies =
            [(discs.black, score.black), (discs.white, score.white)].map(|(stones, total)| {
                flipko_tally {
                    stones,
                    territory: total - stones,
                    total: total.into(),
                    ..Default::default()
                }
            });
        report_both([black, white], tallies)
    })
}
